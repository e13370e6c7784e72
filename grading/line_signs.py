"""Ticks and crosses for working that may not be finished."""

from collections.abc import Sequence

from grading.graders.protocol import Marking
from grading.outcomes import Finding
from grading.working import lines_of
from mathcore.tree import variables
from mathcore.working import LineFinding, Slip, Status, Working, check_working, starting_line
from mathcore.working.shapes import is_expression, is_result_under_a_sum
from questions.calculations import calculation_of
from questions.parts.typed import TypedPart

_VAGUE_SLIPS = frozenset((Slip.UNKNOWN, Slip.ARITHMETIC, Slip.ROUNDING, Slip.SIGN, Slip.SIGN_ON_MOVING))


def ticks_of(marking: Marking[TypedPart]) -> list[Finding]:
    """A tick says that a line is true, or follows from those above. No line is compared with the key."""
    return [_tick(number, line) for number, line in enumerate(working_so_far(marking).lines)]


def working_so_far(marking: Marking[TypedPart]) -> Working:
    """A line that later ones may make good is unsure, not wrong."""
    asked = calculation_of(marking.question, marking.part)
    given = starting_line(asked.given, asked.key, asked.may_round)
    working = check_working(
        lines_of(marking),
        given=given,
        language=marking.language,
        story=not given,
        may_round=asked.may_round,
        text=asked.text,
        key="" if asked.has_unit else asked.key,
        is_finished=False,
    )
    for number in working.wrong_lines:
        if _may_be_made_good(working.lines[number], working.lines[:number]):
            working = working.with_line(number, Status.UNSURE)
    return working


def _tick(number: int, line: LineFinding) -> Finding:
    if line.status is Status.WRONG:
        return Finding(
            status="wrong", text=line.text, latex=line.latex, message=line.message, line=number, slip=line.slip or ""
        )
    return Finding(
        status="right" if line.status is Status.RIGHT else "note", text=line.text, latex=line.latex, line=number
    )


def _may_be_made_good(line: LineFinding, above: Sequence[LineFinding]) -> bool:
    """The lines still to come may show it to be side working, one case of several, or rounded for a reason."""
    if line.slip in (Slip.ROOT_LOST, Slip.UNMARKED_ROUNDING):
        return True
    if not (line.line.is_bare and line.maths and line.slip in _VAGUE_SLIPS):
        return False
    sums = [each for each in above[-1].maths[-1:] if is_expression(each) and not variables(each)] if above else []
    return not (sums and is_result_under_a_sum(line.maths[0], sums[0]) and line.slip is not Slip.UNKNOWN)
