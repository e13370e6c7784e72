"""Recasts any skill's question as one that asks for a mistake or a reason. Each gives None where it cannot."""

from collections.abc import Callable

from curriculum.generators.reasoning.reasons import give_the_reason
from curriculum.generators.reasoning.slips import name_the_slip
from curriculum.generators.reasoning.source import Source
from curriculum.generators.reasoning.wrong_lines import find_the_wrong_line
from questions.content import Question
from questions.request import Asking

RECASTS: dict[Asking, Callable[[Source], Question | None]] = {
    Asking.SLIP: name_the_slip,
    Asking.WRONG_LINE: find_the_wrong_line,
    Asking.REASON: give_the_reason,
}
