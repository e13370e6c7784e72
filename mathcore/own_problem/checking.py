"""Ticks only what is certainly sound, crosses only what is certainly not, and stops at the first cross."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction

from i18n import SOURCE_LANGUAGE
from i18n import gettext_lazy as _
from mathcore import tree
from mathcore.algebra import is_true, same_solutions
from mathcore.algebra.effort import undecided_if_too_hard
from mathcore.equivalence import same_value
from mathcore.evaluation import evaluate
from mathcore.judging.checking import check_answer
from mathcore.judging.verdicts import Verdict
from mathcore.next_move import next_move_after
from mathcore.own_problem.problem import OwnProblem
from mathcore.printing import to_latex, to_plain
from mathcore.tree import Node
from mathcore.working import SLIP_MESSAGES, LineFinding, Slip, Status, Working, check_working
from mathcore.working.shapes import has_decimal, is_expression, is_plain_number, relations

_SET_UP = _("This is your set-up. Compare it with the problem yourself: it could not be checked.")
_NEW_FACT = _("This does not follow from the lines above. If it is a new fact from the problem, that is fine.")
_OTHER_EQUATION = _(
    "This does not say the same as the problem’s equation. Unless a different one is asked for, look again."
)
_ROOT_DROPPED = _("A solution is left out here. That is fine only if the problem rules it out.")
_ROUNDED = _("This is not exact. If you meant to round, write ≈.")
_SAYS_NOTHING = _("It is not clear what this stands for, so it was not checked.")


class Mark(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    UNCHECKED = "unsure"
    # Words, and whatever comes after the first wrong line.
    NONE = "note"


class Ending(StrEnum):
    WRONG_LINE = "wrong_line"
    FINISHED = "finished"
    # Nothing is wrong, but the last line is not the answer.
    UNFINISHED = "unfinished"
    # Nothing is wrong, and whether that is the answer is not known.
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class CheckedLine:
    text: str
    latex: str
    mark: Mark
    message: str = ""


@dataclass(frozen=True)
class Report:
    """It holds nothing that the student did not write, but for fixed sentences and the hint."""

    lines: tuple[CheckedLine, ...]
    ending: Ending
    hint: str = ""


def check_own_working(problem: OwnProblem, lines: Sequence[str], *, language: str = SOURCE_LANGUAGE) -> Report:
    given = to_plain(problem.start) if problem.start else ""

    def followed(*, may_round: bool) -> Working:
        return check_working(
            lines, given=given, text=problem.text, story=not given, may_round=may_round, language=language
        )

    # The strict reading names slips better, and the other tells which of them are only rounding.
    strict = followed(may_round=False)
    lenient = followed(may_round=True) if strict.wrong_lines else strict
    checked: list[CheckedLine] = []
    for line, rounded in zip(strict.lines, lenient.lines, strict=True):
        is_after_a_cross = any(each.mark is Mark.WRONG for each in checked)
        mark, message = (Mark.NONE, "") if is_after_a_cross else _marked(problem, line, rounded, language)
        checked.append(CheckedLine(line.text, "" if line.line.has_words else line.latex, mark, message))
    if any(each.mark is Mark.WRONG for each in checked):
        return Report(tuple(checked), Ending.WRONG_LINE, _hint(problem, strict, checked, language))
    ending = _ending(problem, lenient)
    if (
        problem.instruction
        and problem.instruction.tolerance
        and checked[-1].mark is Mark.UNCHECKED
        and strict.lines[-1].maths
    ):
        # The problem says how to round, so the last line can be held to that.
        if ending is Ending.FINISHED:
            checked[-1] = replace(checked[-1], mark=Mark.RIGHT, message="")
        elif ending is Ending.UNFINISHED and checked[-1].message == _ROUNDED.say(language):
            checked[-1] = replace(checked[-1], mark=Mark.WRONG, message=SLIP_MESSAGES[Slip.ROUNDING].say(language))
            ending = Ending.WRONG_LINE
    is_under_way = ending in (Ending.UNFINISHED, Ending.UNKNOWN)
    return Report(tuple(checked), ending, _hint(problem, lenient, checked, language) if is_under_way else "")


def _hint(problem: OwnProblem, working: Working, checked: Sequence[CheckedLine], language: str) -> str:
    """The move after the last sound line. There is none where a doubtful line leaves that unknown."""
    if (first := working.first_wrong) is not None and checked[first].mark is not Mark.WRONG:
        return ""
    given = to_plain(problem.start) if problem.start else ""
    move = next_move_after(working, given=given, form=problem.instruction.form if problem.instruction else None)
    # Bare algebra may be there to be expanded or to be factorised.
    is_a_guess = problem.instruction is None and problem.start is not None and is_expression(problem.start)
    if move is None or (is_a_guess and first is None) or (move.is_finished and first is not None):
        return ""
    return move.message.say(language)


def _marked(problem: OwnProblem, line: LineFinding, rounded: LineFinding, language: str) -> tuple[Mark, str]:
    match line.status:
        case Status.NOTE:
            return Mark.NONE, ""
        case Status.UNSURE | Status.UNREADABLE:
            return Mark.UNCHECKED, line.message
        case Status.RIGHT if _is_vouched_for(problem, line):
            return Mark.RIGHT, ""
        case Status.GIVEN if problem.start is None and line.maths:
            alike = [each for each in problem.equations if tree.variables(each) == tree.variables(line.maths[-1])]
            if len(line.maths) == 1 and any(_says_the_same(each, line.maths[0]) for each in alike):
                return Mark.RIGHT, ""
            return Mark.UNCHECKED, (_OTHER_EQUATION if len(alike) == 1 else _SET_UP).say(language)
        case Status.RIGHT | Status.GIVEN:
            return Mark.UNCHECKED, _SAYS_NOTHING.say(language)
    if rounded.status is not Status.WRONG and _may_be_rounded(problem, line):
        return Mark.UNCHECKED, _ROUNDED.say(language)
    if problem.start is None and any(_has_a_lone_percentage(each) for node in line.maths for each in relations(node)):
        # In 10% = 8, the whole may be an amount that was worked out in the head.
        return Mark.UNCHECKED, _SAYS_NOTHING.say(language)
    if problem.start is None and line.slip is Slip.ROOT_LOST:
        return Mark.UNCHECKED, _ROOT_DROPPED.say(language)
    if problem.start is None and line.slip is Slip.UNKNOWN and any(map(tree.variables, line.maths)):
        return Mark.UNCHECKED, _NEW_FACT.say(language)
    return Mark.WRONG, line.message


def _may_be_rounded(problem: OwnProblem, line: LineFinding) -> bool:
    """A story may want whole coaches or whole pence. 23 × 14 is never 321."""
    if line.slip is Slip.UNMARKED_ROUNDING or (problem.instruction and problem.instruction.tolerance):
        return True
    inexact = (tree.Quotient, tree.Root, tree.Call, tree.Constant, tree.Symbol, tree.Percent)
    parts = (part for node in line.maths for part in tree.walk(node))
    return problem.start is None and any(isinstance(part, inexact) or has_decimal(part) for part in parts)


_says_the_same = undecided_if_too_hard(same_solutions)


@undecided_if_too_hard
def _is_vouched_for(problem: OwnProblem, line: LineFinding) -> bool:
    """Marking for credit lets jottings and shorthand pass, such as a lone 230 or 10% = 8. A tick here says more."""
    for claim in line.line.claims:
        node = claim.node
        if tree.variables(node) or claim.is_approximate or claim.is_denied:
            continue
        if any(_has_a_lone_percentage(each) and not is_true(each, {}) for each in relations(node)):
            return False
        is_a_jotting = is_expression(node) and not claim.continues
        if is_a_jotting and not _is_what_is_asked(problem, node):
            return False
    return True


def _has_a_lone_percentage(relation: tree.Relation) -> bool:
    return any(isinstance(side, tree.Percent) for side in relation.sides)


def _is_what_is_asked(problem: OwnProblem, value: Node) -> bool:
    if problem.start and is_expression(problem.start):
        return bool(same_value(problem.start, value))
    letters = tree.variables(problem.start) if problem.start else ()
    return (
        problem.start is not None
        and len(letters) == 1
        and is_true(tree.substitute(problem.start, dict.fromkeys(letters, value)), {})
    )


def _ending(problem: OwnProblem, working: Working) -> Ending:
    asked = problem.instruction
    if asked is None or working.result is None:
        return Ending.UNKNOWN
    given = to_plain(asked.given) if asked.given else ""
    verdict = check_answer(
        to_latex(asked.answer),
        to_plain(working.result),
        form=asked.form,
        tolerance=asked.tolerance,
        given=given,
        marks_any_kind=True,
    ).verdict
    if verdict is Verdict.CORRECT:
        is_a_sum = asked.form is None and is_expression(working.result) and not is_plain_number(working.result)
        return Ending.UNFINISHED if is_a_sum and isinstance(evaluate(asked.answer), Fraction) else Ending.FINISHED
    is_rounded = has_decimal(working.result) and not has_decimal(asked.given or asked.answer) and not asked.tolerance
    return Ending.UNKNOWN if verdict is Verdict.UNDECIDED or working.unsure_lines or is_rounded else Ending.UNFINISHED
