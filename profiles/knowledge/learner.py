"""Everything that is remembered about one student. Its size is bounded by the skills, not by the answers."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

import pydantic_core

DAY_SECONDS = 86_400
FIRST_REVIEW_DAYS = 2.0
USUAL_RELAPSE_RATE = 0.2


@dataclass
class Trace:
    """One student on one skill. Stored by position, so a new field goes last."""

    # The lasting rating, and `grasp`: a quick one, which follows the last few answers.
    mean: float = 0.0
    variance: float = 0.0
    grasp: float = 0.0
    grasp_variance: float = 0.0
    right: float = 0.0
    wrong: float = 0.0
    recent_outcomes: float = 0.0
    last_outcome: float = 0.0
    last_at: float | None = None
    review_days: float = FIRST_REVIEW_DAYS
    items_seen: list[str] = field(default_factory=list)

    # What the student is shown. The counts are of first tries.
    level: float = 0.0
    answers: int = 0
    unaided: int = 0
    unaided_at_top: int = 0
    hinted: int = 0
    streak: int = 0
    misses: int = 0
    last_difficulty: int = 0
    last_turn: int = 0
    usual_seconds: float = 0.0
    was_laboured: bool = False
    is_mastered: bool = False
    mastered_at: float | None = None
    # A running score that success raises and failure lowers, never below 0: early struggles are soon left behind.
    footing: int = 0

    def days_idle(self, now: float | None) -> float:
        return 0.0 if now is None or self.last_at is None else max(0.0, now - self.last_at) / DAY_SECONDS


@dataclass
class Learner:
    ability: float = 0.0
    ability_variance: float = 1.5
    form: float = 0.0
    form_variance: float = 0.6
    trend: float = 0.0
    previous_skill: str = ""
    # Outcome less prediction, for the last few answers, newest first.
    surprises: list[float] = field(default_factory=lambda: [0.0, 0.0, 0.0])
    traces: dict[str, Trace] = field(default_factory=dict)

    # First tries so far; and as [skill, is_right], the first on each of the earliest skills, and the latest.
    turns: int = 0
    opening: list[list[Any]] = field(default_factory=list)
    latest: list[list[Any]] = field(default_factory=list)
    # How often a skill that had begun to go well then goes wrong.
    relapse_rate: float = USUAL_RELAPSE_RATE
    # For each misconception not yet overcome: {"skill", "times", "right_since"}.
    misconceptions: dict[str, dict[str, Any]] = field(default_factory=dict)
    # The evidence for habits: see `habits`.
    tallies: dict[str, list[float]] = field(default_factory=dict)

    def to_json(self) -> dict[str, Any]:
        """Each trace is a string of its own, so that an answer decodes and encodes only those that it moves."""
        traces = {skill: json.dumps(list(vars(trace).values())) for skill, trace in self.traces.items()}
        return vars(self) | {"traces": traces}

    @classmethod
    def from_json(cls, stored: dict[str, Any], only: Iterable[str] | None = None) -> "Learner":
        packed = stored.get("traces", {})
        skills = list(packed) if only is None else [skill for skill in only if skill in packed]
        values = pydantic_core.from_json(f"[{','.join(packed[skill] for skill in skills)}]")
        fields: dict[str, Any] = stored | {
            "traces": {skill: Trace(*each) for skill, each in zip(skills, values, strict=True)}
        }
        return cls(**fields)
