"""Answers that are equal to the key only because they are the question, or a thin disguise of it."""

from fractions import Fraction

from i18n import Message
from mathcore import tree
from mathcore.errors import Unreadable
from mathcore.evaluation import evaluate
from mathcore.judging import messages
from mathcore.judging.forms import form_problem, values_in
from mathcore.judging.precision import as_written
from mathcore.judging.simplest import is_plain_number, outline, unsigned
from mathcore.judging.solutions import STATEMENTS
from mathcore.reading import parse_answer
from mathcore.tree import Node
from mathcore.units.vocabulary import Vocabulary


def copying_problem(answer: Node, given: str, key: Node, form: str | None, units: Vocabulary | None) -> Message | None:
    """What to tell a student whose right value has not done what `given` sets, or None."""
    try:
        question = parse_answer(given, units)
    except Unreadable:
        return None
    copy = outline(question)
    if any(outline(part) == copy for part in tree.walk(key)):
        return None
    if outline(answer) == copy or any(outline(value) == copy for value in values_in(answer)):
        return messages.COPIED
    if form:
        return None
    if isinstance(question, STATEMENTS) and not form_problem(key, "solved") and form_problem(answer, "solved", key):
        return messages.SOLVE
    if all(map(_is_worked_out, values_in(key))) and not all(map(_is_worked_out, values_in(answer))):
        return messages.WORK_IT_OUT
    is_padded = tree.children(question) and any(outline(part) == copy for part in tree.walk(answer))
    return messages.COPIED if is_padded else None


def _is_worked_out(value: Node) -> bool:
    if not is_plain_number(value):
        return as_written(unsigned(value)) is not None or isinstance(value, tree.Percent)
    try:
        # 12/4 is a division still to do.
        return not isinstance(unsigned(value), tree.Quotient) or Fraction(evaluate(unsigned(value))).denominator > 1
    except ArithmeticError:
        return False
