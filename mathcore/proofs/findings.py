"""What the checker says of a proof and of each of its lines."""

from dataclasses import dataclass
from enum import StrEnum

from mathcore.wording import Words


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
    Flaw.MISSING_REASON: Words("{text} follows. Give the reason.", "{text} 成立，请写出理由。"),
    Flaw.WRONG_REASON: Words("{text} follows, but not for that reason.", "{text} 成立，但所写的理由不对。"),
    Flaw.UNKNOWN_REASON: Words(
        "{text} follows. Your teacher will read the reason.", "{text} 成立，所写的理由由老师判断。"
    ),
    Flaw.BEYOND_THE_RULES: Words("Your teacher will check {text}.", "{text} 由老师判断。"),
    Flaw.RESTS_ON_UNSHOWN: Words(
        "{text} rests on an earlier statement that has not been shown.", "{text} 依赖于前面尚未证明的结论。"
    ),
    Flaw.SKIPS_STEPS: Words("Write out the steps that lead to {text}.", "请写出得到 {text} 的中间步骤。"),
    Flaw.READ_FROM_FIGURE: Words(
        "{text} is true in the figure, but it is not given and has not been shown.",
        "{text} 在图中成立，但它不是已知条件，也还没有证明。",
    ),
    Flaw.ONLY_THE_GOAL: Words(
        "{text} is what you must prove. Write the steps that lead to it, with their reasons.",
        "{text} 是要证明的结论，请写出推理的步骤和理由。",
    ),
    Flaw.CIRCULAR: Words(
        "{text} is what you must prove, so you cannot argue from it.", "{text} 是要证明的结论，不能当作条件使用。"
    ),
    Flaw.SSA: Words(
        "Two sides and an angle that is not between them (SSA) do not prove {text}.",
        "两边及其中一边的对角分别相等（SSA）不能证明 {text}。",
    ),
    Flaw.WRONG_ORDER: Words(
        "In {text}, the vertices do not match. Write matching vertices in the same order.",
        "{text} 的顶点没有对应好，对应顶点要写在对应的位置上。",
    ),
    Flaw.UNTRUE: Words("{text} is not true in the figure.", "{text} 在图中不成立。"),
}
# What a teacher's report calls the flaws that are habits of thought.
FLAW_LABELS = {
    Flaw.MISSING_REASON: Words("Leaves out the reason for a step", "推理不写理由"),
    Flaw.WRONG_REASON: Words("Names the wrong theorem", "推理依据写错"),
    Flaw.SKIPS_STEPS: Words("Skips steps in a proof", "证明跳步"),
    Flaw.READ_FROM_FIGURE: Words("Assumes what the figure seems to show", "把图形的直观当作条件"),
    Flaw.CIRCULAR: Words("Argues from what is to be proved", "循环论证"),
    Flaw.SSA: Words("Uses SSA for congruence", "用“边边角”判定全等"),
    Flaw.WRONG_ORDER: Words("Matches the wrong vertices", "对应顶点写错"),
}


@dataclass(frozen=True)
class CheckedLine:
    text: str
    status: Status
    flaw: Flaw | None = None
    message: str = ""
    # The statements as they were read, in symbols.
    statements: tuple[str, ...] = ()
    # Why some of the line could not be read. It says nothing of whether the line is right.
    unread: str = ""
    # Some of it was not understood, whatever the rest is.
    needs_teacher: bool = False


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
