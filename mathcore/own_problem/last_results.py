"""Whether the number that some working ends on is the one that its problem asks for."""

from enum import Enum, auto
from fractions import Fraction

from mathcore import tree
from mathcore.methods.tracing import rounds_to, value_of
from mathcore.own_problem.textbook import Sought
from mathcore.tree import Node
from mathcore.working import LineFinding, Working
from mathcore.working.shapes import is_plain_number

BETWEEN_UNITS = (10, 60, 100, 1000)
_FIGURES_IN_A_FAIR_ROUNDING = 3


class Fit(Enum):
    ANSWERS = auto()
    # It has the right value but is still a sum, or is only some of what is asked.
    PARTLY = auto()
    TOO_LARGE = auto()
    TOO_SMALL = auto()
    # It may be roughly rounded, or in another unit.
    UNKNOWN = auto()


def ends_of(line: LineFinding) -> list[Node]:
    """The numbers that it comes to, or that its sentence gives."""
    nodes = [each for node in line.maths for each in (node.items if isinstance(node, tree.Listing) else (node,))]
    ends = [node.sides[-1] if isinstance(node, tree.Relation) else node for node in nodes] or line.line.mentions
    terms = [each for end in ends for each in (end.terms if isinstance(end, tree.Ratio) else (end,))]
    return [each for each in terms if not tree.variables(each) and value_of(each) is not None]


def fit_of(sought: Sought, working: Working) -> Fit:
    lines = [line for line in working.lines if ends_of(line) and not line.is_check]
    if not lines or working.unsure_lines:
        return Fit.UNKNOWN
    if len(sought.answers) > 1:
        found = [end for line in lines for end in ends_of(line)]
        fits = [{_fit(end, answer, sought) for end in found} for answer in sought.answers]
        if all(Fit.ANSWERS in each for each in fits):
            return Fit.ANSWERS
        return Fit.UNKNOWN if any(Fit.UNKNOWN in each for each in fits) else Fit.PARTLY
    (answer,), last = sought.answers, lines[-1]
    ends = ends_of(last)
    if len(ends) > 1 and not any(isinstance(node, tree.Relation) for node in last.maths):
        # A list, or a sentence that repeats the problem's numbers.
        is_a_sentence = not last.maths and _fit(ends[-1], answer, sought) is Fit.ANSWERS
        return Fit.ANSWERS if is_a_sentence else Fit.UNKNOWN
    fit = _fit(ends[-1], answer, sought)
    if fit not in (Fit.TOO_LARGE, Fit.TOO_SMALL):
        return fit
    value = value_of(ends[-1]) or Fraction(0)
    is_rescaled = any(value * scale in answer or value / scale in answer for scale in BETWEEN_UNITS)
    was_reached = any(_fit(end, answer, sought) is Fit.ANSWERS for line in lines for end in ends_of(line))
    if was_reached and value in sought.stated:
        return Fit.ANSWERS
    return Fit.UNKNOWN if is_rescaled and last.line.has_words else fit


def _fit(end: Node, answer: tuple[Fraction, ...], sought: Sought) -> Fit:
    number = end.operand if sought.is_a_percentage and isinstance(end, tree.Percent) else end
    value = value_of(number) or Fraction(0)
    if value in answer:
        is_exact = any(isinstance(part, tree.Constant | tree.Root) for part in tree.walk(number))
        is_undivided = isinstance(number, tree.Quotient) and (number.obelus or value.denominator == 1)
        return Fit.ANSWERS if is_exact or (is_plain_number(number) and not is_undivided) else Fit.PARTLY
    if sought.is_a_percentage and number is end and (value * 100 in answer or rounds_to(answer[0] / 100, value)):
        return Fit.PARTLY
    if near := [each for each in answer if rounds_to(each, value)]:
        text = number.text if isinstance(number, tree.Number) else ""
        is_nearest = any(abs(each - value) * 2 * 10 ** len(text.partition(".")[2]) <= 1 for each in near)
        is_fair = is_nearest and len(text.replace(".", "").lstrip("0")) >= _FIGURES_IN_A_FAIR_ROUNDING
        return Fit.ANSWERS if is_fair else Fit.UNKNOWN
    return Fit.TOO_LARGE if value > answer[0] else Fit.TOO_SMALL
