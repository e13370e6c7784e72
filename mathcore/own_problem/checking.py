"""Ticks only what is certainly sound, crosses only what is certainly not, and stops at the first cross."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction

from i18n import SOURCE_LANGUAGE, Message
from i18n import gettext_lazy as _
from i18n.languages import writing_of
from mathcore import tree
from mathcore.algebra import is_true, same_solutions
from mathcore.algebra.effort import undecided_if_too_hard
from mathcore.equivalence import same_value
from mathcore.evaluation import evaluate
from mathcore.judging.checking import check_answer
from mathcore.judging.verdicts import Verdict
from mathcore.methods import value_of
from mathcore.methods.tracing import rounds_to
from mathcore.next_move import next_move_after
from mathcore.own_problem.last_results import Fit, ends_of, fit_of
from mathcore.own_problem.problem import OwnProblem
from mathcore.own_problem.shares import judge_share
from mathcore.own_problem.textbook import Sought
from mathcore.printing import to_latex, to_plain
from mathcore.tree import Node
from mathcore.working import SLIP_MESSAGES, LineFinding, Slip, Status, Working, check_working
from mathcore.working.shapes import has_decimal, is_equation, is_expression, is_plain_number, relations

_SET_UP = _("This is your set-up. Compare it with the problem yourself: it could not be checked.")
_NEW_FACT = _("This does not follow from the lines above. If it is a new fact from the problem, that is fine.")
_OTHER_EQUATION = _(
    "This does not say the same as the problem’s equation. Unless a different one is asked for, look again."
)
_ROOT_DROPPED = _("A solution is left out here. That is fine only if the problem rules it out.")
_ROUNDED = _("This is not exact. If you meant to round, write ≈.")
_SAYS_NOTHING = _("It is not clear what this stands for, so it was not checked.")
_SIZES = {
    Fit.TOO_LARGE: _("Your last result is too large to be the answer."),
    Fit.TOO_SMALL: _("Your last result is too small to be the answer."),
}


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
        return Report(tuple(checked), Ending.WRONG_LINE, _hint(problem, strict, checked, language, Ending.WRONG_LINE))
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
    if not is_under_way:
        return Report(tuple(checked), ending)
    objection = _objection(problem, lenient) if ending is Ending.UNFINISHED else None
    said = (objection.say(language) if objection else "", _hint(problem, lenient, checked, language, ending))
    return Report(tuple(checked), ending, writing_of(language).between_sentences.join(filter(None, said)))


def _objection(problem: OwnProblem, working: Working) -> Message | None:
    """Why the number that the working ends on is not the answer."""
    if problem.sought:
        return _SIZES.get(fit_of(problem.sought, working))
    last, start = _last_sum(working), problem.start
    if last is None or start is None or not is_equation(start) or len(letters := tree.variables(start)) != 1:
        return None
    if _solves(tree.substitute(start, dict.fromkeys(letters, tree.Brackets(last))), {}) is not False:
        return None
    values = f"${to_latex(tree.Relation((tree.Symbol(min(letters)), last), ('=',)))}$"
    return _("Put {values} back in, and work out each side: they are not equal.", values=values)


def _last_sum(working: Working) -> Node | None:
    """The result of the last line, if that is arithmetic alone."""
    lines = [line for line in working.lines if line.maths and not line.is_check]
    is_arithmetic = lines and not any(map(tree.variables, lines[-1].maths))
    return next(reversed(ends_of(lines[-1])), None) if is_arithmetic else None


def _hint(problem: OwnProblem, working: Working, checked: Sequence[CheckedLine], language: str, ending: Ending) -> str:
    """The move after the last sound line. There is none where a doubtful line leaves that unknown."""
    if problem.sought and problem.sought.method and ending is not Ending.UNKNOWN:
        return problem.sought.method.say(language)
    if (first := working.first_wrong) is not None and checked[first].mark is not Mark.WRONG:
        return ""
    given = to_plain(problem.start) if problem.start else ""
    form = problem.instruction.form if problem.instruction else None
    move = next_move_after(working, given=given, form=form, unknown=problem.subject)
    if move and move.is_finished and ending is Ending.UNFINISHED and _last_sum(working):
        # The sums have not reached the answer, so the move is from the algebra above them, or from the problem.
        algebra = tuple(line for line in working.lines if any(map(tree.variables, line.maths)))
        move = next_move_after(Working(algebra), given=given, form=form)
    # Bare algebra may be there to be expanded or to be factorised.
    is_a_guess = problem.instruction is None and problem.start is not None and is_expression(problem.start)
    if move and move.is_finished and problem.sought and _objection(problem, working):
        return ""
    if move is None or (is_a_guess and first is None) or (move.is_finished and first is not None):
        return ""
    return move.message.say(language)


def _marked(problem: OwnProblem, line: LineFinding, rounded: LineFinding, language: str) -> tuple[Mark, str]:
    if share := judge_share(problem, line):
        is_true_share, said = share
        return Mark.RIGHT if is_true_share else Mark.WRONG, said.say(language) if said else ""
    if line.status is not Status.WRONG and _states_the_answer(problem, line):
        return Mark.RIGHT, ""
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


def _states_the_answer(problem: OwnProblem, line: LineFinding) -> bool:
    """As 6, HCF = 6 or 0.35 × 80 does. A sum must still be true."""
    is_stated = len(line.maths) == 1 and (is_expression(line.maths[0]) or bool(line.line.claims[0].label))
    return bool(problem.sought and is_stated and _fits(problem.sought, line))


def _fits(sought: Sought, line: LineFinding) -> bool:
    return fit_of(sought, Working((line,))) is Fit.ANSWERS or value_of(line.maths[0]) in sought.answers[0]


def _may_be_rounded(problem: OwnProblem, line: LineFinding) -> bool:
    """A story may want whole coaches or whole pence. 23 × 14 is never 321."""
    if line.slip is Slip.UNMARKED_ROUNDING or (problem.instruction and problem.instruction.tolerance):
        return True
    inexact = (tree.Quotient, tree.Root, tree.Call, tree.Constant, tree.Symbol, tree.Percent)
    parts = (part for node in line.maths for part in tree.walk(node))
    return problem.start is None and any(isinstance(part, inexact) or has_decimal(part) for part in parts)


_solves = undecided_if_too_hard(is_true)
_says_the_same = undecided_if_too_hard(same_solutions)


@undecided_if_too_hard
def _is_vouched_for(problem: OwnProblem, line: LineFinding) -> bool:
    """Marking for credit lets jottings and shorthand pass, such as a lone 230 or 10% = 8. A tick here says more."""
    for claim in line.line.claims:
        node = claim.node
        if tree.variables(node) or claim.is_approximate or claim.is_denied:
            continue
        # In 0.45 × 100 = 45%, the sign is only a unit.
        chains = [each for each in relations(node) if not _ends_in_a_percent_sign(each)]
        if any(_has_a_lone_percentage(each) and not is_true(each, {}) for each in chains):
            return False
        is_a_jotting = is_expression(node) and not claim.continues
        if is_a_jotting and not _is_what_is_asked(problem, node):
            return False
    return True


def _has_a_lone_percentage(relation: tree.Relation) -> bool:
    return any(isinstance(side, tree.Percent) or _adds_to_a_percentage(side) for side in relation.sides)


def _adds_to_a_percentage(side: Node) -> bool:
    """As 15% + 60 does, where the percentage stands for an amount."""
    return isinstance(side, tree.Sum) and [*map(type, side.terms)] == [tree.Percent, tree.Number]


def _ends_in_a_percent_sign(chain: tree.Relation) -> bool:
    first, last = chain.sides[0], chain.sides[-1]
    if not (isinstance(first, tree.Product) and isinstance(last, tree.Percent) and len(chain.sides) == 2):
        return False
    exact, written = value_of(first), value_of(last.operand)
    return exact is not None and written is not None and (exact == written or rounds_to(exact, written))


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
    if problem.sought and (asked is None or problem.sought.method):
        endings = {Fit.ANSWERS: Ending.FINISHED, Fit.UNKNOWN: Ending.UNKNOWN}
        return endings.get(fit_of(problem.sought, working), Ending.UNFINISHED)
    last = next((line.maths[-1] for line in reversed(working.lines) if line.maths), None)
    if problem.subject and isinstance(last, tree.Relation) and _says_the_same(problem.equations[0], last):
        sides = [side for side in last.sides if problem.subject in tree.variables(side)]
        return Ending.FINISHED if sides == [tree.Symbol(problem.subject)] else Ending.UNFINISHED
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
    if is_rounded and (last := _last_sum(working)) and (written := value_of(last)) is not None:
        exact = [value_of(each.sides[-1]) for each in relations(asked.answer)] or [value_of(asked.answer)]
        is_rounded = any(each is None or rounds_to(each, written) for each in exact)
    return Ending.UNKNOWN if verdict is Verdict.UNDECIDED or working.unsure_lines or is_rounded else Ending.UNFINISHED
