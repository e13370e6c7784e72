"""What the policy is given, and what it decides."""

from dataclasses import dataclass
from enum import StrEnum

from practice.choosing.syllabus import Syllabus
from profiles.knowledge.learner import Learner
from profiles.knowledge.shared_ratings import SharedRatings


class Reason(StrEnum):
    PLACEMENT = "placement"
    NEW_SKILL = "new_skill"
    KEEP_GOING = "keep_going"
    EASIER = "easier"
    TOWARDS_MASTERY = "towards_mastery"
    CONFIRM = "confirm"
    REVIEW = "review"
    MISCONCEPTION = "misconception"
    WORKED_EXAMPLE = "worked_example"
    PREREQUISITE = "prerequisite"
    CHOSEN = "chosen"
    RETRY = "retry"


@dataclass(frozen=True)
class Pace:
    """How much of a student's time goes on what they can already do."""

    # Success over the latest answers is steered back between these.
    low_success: float
    high_success: float
    review_every: int
    # One success leads to a harder question only if it is at least this likely to be answered rightly.
    chance_to_step_up: float
    largest_step_up: int
    misses_to_step_down: int


STEADY = Pace(0.6, 0.95, review_every=5, chance_to_step_up=0.6, largest_step_up=1, misses_to_step_down=1)
BRISK = Pace(0.25, 0.95, review_every=16, chance_to_step_up=0, largest_step_up=2, misses_to_step_down=2)


@dataclass(frozen=True)
class Situation:
    """`taught` is None where the class is not confined. `topic` is a topic or a skill that the student chose."""

    learner: Learner
    shared: SharedRatings
    syllabus: Syllabus
    now: float
    grade: int | None = None
    taught: frozenset[str] | None = None
    topic: str = ""
    pace: Pace = STEADY
    # Skills on which an answer is with the teacher: more of them would teach the profile nothing yet.
    awaiting_marks: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Choice:
    skill: str
    difficulty: int
    reason: Reason
