"""Questions about expressions: what words describe, what their parts are, and what holds for every value."""

import math
from collections.abc import Sequence
from fractions import Fraction

from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from mathcore.algebra import solve_system
from mathcore.equivalence import same_value
from mathcore.evaluation import evaluate
from mathcore.tree import Node, Number, Relation, Sum, substitute, variables
from questions.validator.marking import read
from questions.validator.registry import derives_key
from questions.validator.report import the_only, undecided
from questions.validator.tasks.formulas import value_of

EXPRESSION = pgettext_lazy("in algebra", "An expression")
EQUATION = pgettext_lazy("in algebra", "An equation that is true for only some values")
IDENTITY = pgettext_lazy("in algebra", "An identity")
INEQUALITY = pgettext_lazy("in algebra", "An inequality")
ALWAYS_EVEN = _("Always even")
ALWAYS_ODD = _("Always odd")
EVEN_OR_ODD = _("Sometimes even and sometimes odd")
# A polynomial of lower degree than this is settled by its values here.
_TRIED = range(1, 13)


@derives_key("expression")
def described(expression: str) -> str:
    """For an expression that the text describes in words."""
    return expression


@derives_key("after-operations")
def after_operations(start: str, operations: Sequence[str]) -> str:
    """Each operation, such as `+3` or `/2`, acts on the whole of what came before."""
    for operation in operations:
        start = f"({start}){operation}"
    return start


@derives_key("always-equal", verbatim=("left", "right"))
def always_equal(left: str, right: str) -> bool:
    return _is_same(read(left), read(right))


def _is_same(left: Node, right: Node) -> bool:
    if (is_same := same_value(left, right)) is None:
        raise undecided()
    return is_same


@derives_key("kind-of-statement", verbatim=("statement",))
def kind_of_statement(statement: str) -> Message:
    tree = read(statement)
    if not isinstance(tree, Relation):
        return EXPRESSION
    if tree.operators != ("=",):
        return INEQUALITY
    return IDENTITY if _is_same(*tree.sides) else EQUATION


def _terms(expression: str) -> list[tuple[Fraction, dict[str, int]]]:
    """Each term's coefficient, and the power of each of its letters."""
    tree, found = read(expression), []
    for term in tree.terms if isinstance(tree, Sum) else (tree,):
        ones = dict.fromkeys(variables(term), Fraction(1))
        coefficient = Fraction(str(evaluate(term, ones)))
        doubled = {name: Fraction(str(evaluate(term, {**ones, name: Fraction(2)}))) for name in ones}
        found.append((coefficient, {name: round(math.log2(value / coefficient)) for name, value in doubled.items()}))
    return found


@derives_key("coefficient", settings=("of",), verbatim=("expression",))
def coefficient_of(expression: str, of: str) -> Fraction:
    """`of` is a term's letters, or 1 for the constant."""
    ((_one, wanted),) = _terms(of)
    return sum((coefficient for coefficient, powers in _terms(expression) if powers == wanted), Fraction(0))


@derives_key("degree", verbatim=("expression",))
def degree(expression: str) -> int:
    return max(sum(powers.values()) for _coefficient, powers in _terms(expression))


@derives_key("count-terms", verbatim=("expression",))
def count_terms(expression: str) -> int:
    return len(_terms(expression))


@derives_key("like-term", settings=("offered",), verbatim=("term",))
def like_term(term: str, offered: Sequence[str]) -> str:
    return str(the_only([each for each in offered if _terms(each)[0][1] == _terms(term)[0][1]]))


@derives_key("true-for-every-x", verbatim=("left", "right"))
def true_for_every_x(left: str, right: str, find: str) -> Fraction | str:
    """The value of `find`, in the other letters, that makes two expressions in x the same."""
    equation = read(f"{left}={right}")
    names = sorted(variables(equation) - {"x"})
    solutions = solve_system([substitute(equation, {"x": Number(Fraction(x), str(x))}) for x in _TRIED[:5]], names)
    if solutions is None or solutions.free:
        raise undecided()
    return value_of(find, the_only(solutions.points))


def _whole_values(expression: str) -> list[int]:
    values = [Fraction(value_of(expression, {"n": n})) for n in _TRIED]
    if any(value.denominator > 1 for value in values):
        raise undecided()
    return [int(value) for value in values]


@derives_key("always-a-multiple")
def always_a_multiple(expression: str) -> int:
    """The greatest number that divides it for every whole n."""
    return math.gcd(*_whole_values(expression))


@derives_key("even-or-odd", verbatim=("expression",))
def even_or_odd(expression: str) -> Message:
    remainders = {value % 2 for value in _whole_values(expression)}
    return EVEN_OR_ODD if len(remainders) > 1 else ALWAYS_ODD if 1 in remainders else ALWAYS_EVEN


@derives_key("free-of-x", verbatim=("expression",))
def free_of_x(expression: str) -> Fraction:
    """The value of the other letter that makes an expression the same for every x."""
    tree = read(expression)
    first, *others = (substitute(tree, {"x": Number(Fraction(x), str(x))}) for x in _TRIED[:5])
    (name,) = variables(tree) - {"x"}
    solutions = solve_system([Relation((first, other), ("=",)) for other in others], [name])
    if solutions is None or solutions.free:
        raise undecided()
    return Fraction(the_only(solutions.points)[name])
