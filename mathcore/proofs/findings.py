"""What the checker says of a proof and of each of its lines."""

from dataclasses import dataclass
from enum import StrEnum

from i18n import SOURCE_LANGUAGE, Message, say
from i18n import gettext_lazy as _


class Status(StrEnum):
    """From best to worst. A line takes the worst that any of its statements has."""

    NOTE = "note"
    FOLLOWS = "follows"
    BAD_REASON = "bad_reason"
    NOT_UNDERSTOOD = "not_understood"
    NOT_SHOWN = "not_shown"
    FALSE = "false"


class Flaw(StrEnum):
    MISSING_REASON = "proof-reason-missing"
    WRONG_REASON = "proof-reason-wrong"
    UNKNOWN_REASON = "proof-reason-unknown"
    BEYOND_THE_RULES = "proof-beyond-the-rules"
    RESTS_ON_UNSHOWN = "proof-rests-on-unshown"
    SKIPS_STEPS = "proof-skips-steps"
    READ_FROM_FIGURE = "proof-read-from-figure"
    ONLY_THE_GOAL = "proof-only-the-goal"
    CIRCULAR = "proof-circular"
    SSA = "proof-ssa"
    WRONG_ORDER = "proof-vertices-mismatched"
    UNTRUE = "proof-untrue"


MESSAGES = {
    Flaw.MISSING_REASON: _("{text} follows. Give the reason."),
    Flaw.WRONG_REASON: _("{text} follows, but not for that reason."),
    Flaw.UNKNOWN_REASON: _("{text} follows. Your teacher will read the reason."),
    Flaw.BEYOND_THE_RULES: _("Your teacher will check {text}."),
    Flaw.RESTS_ON_UNSHOWN: _("{text} rests on an earlier statement that has not been shown."),
    Flaw.SKIPS_STEPS: _("Write out the steps that lead to {text}."),
    Flaw.READ_FROM_FIGURE: _("{text} is true in the figure, but it is not given and has not been shown."),
    Flaw.ONLY_THE_GOAL: _("{text} is what you must prove. Write the steps that lead to it, with their reasons."),
    Flaw.CIRCULAR: _("{text} is what you must prove, so you cannot argue from it."),
    Flaw.SSA: _("Two sides and an angle that is not between them (SSA) do not prove {text}."),
    Flaw.WRONG_ORDER: _("In {text}, the vertices do not match. Write matching vertices in the same order."),
    Flaw.UNTRUE: _("{text} is not true in the figure."),
}
# What a teacher's report calls the flaws that are habits of thought.
FLAW_LABELS = {
    Flaw.MISSING_REASON: _("Leaves out the reason for a step"),
    Flaw.WRONG_REASON: _("Names the wrong theorem"),
    Flaw.SKIPS_STEPS: _("Skips steps in a proof"),
    Flaw.READ_FROM_FIGURE: _("Assumes what the figure seems to show"),
    Flaw.CIRCULAR: _("Argues from what is to be proved"),
    Flaw.SSA: _("Uses SSA for congruence"),
    Flaw.WRONG_ORDER: _("Matches the wrong vertices"),
}


@dataclass(frozen=True)
class CheckedLine:
    text: str
    status: Status
    flaw: Flaw | None = None
    explanation: Message | str = ""
    # The statements as they were read, in symbols.
    statements: tuple[str, ...] = ()
    # Why some of the line could not be read. It says nothing of whether the line is right.
    unread: str = ""
    # Some of it was not understood, whatever the rest is.
    needs_teacher: bool = False
    language: str = SOURCE_LANGUAGE

    @property
    def message(self) -> str:
        return say(self.explanation, self.language)


@dataclass(frozen=True)
class CheckedProof:
    lines: tuple[CheckedLine, ...]
    # The goal follows from the givens by lines that all follow.
    is_proved: bool
    # The goal would be proved if the steps that were skipped were granted.
    is_proved_with_gaps: bool
    # From 0 to 1: how much of a proof the sound lines amount to.
    progress: float
    # How many statements followed by a theorem.
    theorems_used: int

    def lines_that_are(self, status: Status) -> list[int]:
        return [number for number, line in enumerate(self.lines) if line.status is status]
