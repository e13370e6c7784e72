"""A measure of a figure: the rules of each shape, rearranged one at a time until the wanted quantity is known."""

from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from typing import Any

from i18n import gettext_lazy as _
from mathcore.errors import Undefined
from mathcore.evaluation import close, evaluate
from mathcore.printing import to_latex
from mathcore.reading import parse
from mathcore.tree import (
    Brackets,
    Negative,
    Node,
    Number,
    Power,
    Product,
    Quotient,
    Root,
    Sum,
    Symbol,
    number,
    substitute,
    variables,
    walk,
)
from questions.validator.marking import read
from questions.validator.registry import derives_key
from questions.validator.report import Code, Unsound
from questions.validator.shapes import SHAPES, quantities_in

Rule = tuple[Node, Node]


@derives_key("measure", settings=("figure", "find"))
def measure(figure: str, find: str, given: Mapping[str, Any]) -> Fraction | str:
    """`given` may include `pi`, where the text says what to take it as, and expressions in the wanted letter."""
    values = {name: Brackets(read(str(value))) for name, value in given.items() if name != "pi"}
    known: dict[str, Node] = {name: value for name, value in values.items() if not variables(value)}
    rules: list[Rule] = [(Symbol(name), value) for name, value in values.items() if name not in known]
    rules += rules_of(figure, str(given.get("pi", "pi")))
    while find not in known:
        name, value = _next_quantity(rules, known, find)
        known[name] = Brackets(value)
    _check_possible(rules, known)
    answer = evaluate(known[find])
    return answer if isinstance(answer, Fraction) else to_latex(known[find])


@cache
def rules_of(figure: str, pi: str) -> list[Rule]:
    sides = [rule.replace("π", f"({pi})").split("=") for rule in SHAPES[figure]]
    names = quantities_in(figure)
    return [(parse(left, names=names), parse(right, names=names)) for left, right in sides]


def _next_quantity(rules: list[Rule], known: Mapping[str, Node], wanted: str) -> tuple[str, Node]:
    """A quantity that some rule settles: the wanted one if possible."""
    settled = []
    for left, right in rules:
        unknown = [
            node.name
            for side in (left, right)
            for node in walk(side)
            if isinstance(node, Symbol) and node.name not in known
        ]
        if len(unknown) == 1:
            side, other = (left, right) if unknown[0] in variables(left) else (right, left)
            if (value := _isolated(unknown[0], side, other)) is not None:
                settled.append((unknown[0], value))
    if not settled:
        raise Unsound(Code.INSUFFICIENT_CONDITION, _("The values given do not settle {wanted}.", wanted=wanted))
    name, value = min(settled, key=lambda found: found[0] != wanted)
    return name, substitute(value, known)


def _isolated(name: str, side: Node, other: Node) -> Node | None:
    """Undoes `side = other` down to the one place where `name` stands. Measures are positive, and so are roots."""

    def holds_it(node: Node) -> bool:
        return name in variables(node)

    match side:
        case Symbol():
            return other
        case Brackets(inner):
            return _isolated(name, inner, other)
        case Negative(operand):
            return _isolated(name, operand, Negative(Brackets(other)))
        case Sum(terms):
            rest = (Negative(Brackets(term)) for term in terms if not holds_it(term))
            return _isolated(name, next(filter(holds_it, terms)), Sum((other, *rest)))
        case Product(factors):
            divisor = Product((number(1), *(factor for factor in factors if not holds_it(factor))), explicit=True)
            return _isolated(name, next(filter(holds_it, factors)), Quotient(other, divisor))
        case Quotient(top, bottom) if holds_it(top):
            return _isolated(name, top, Product((Brackets(other), bottom), explicit=True))
        case Quotient(top, bottom):
            return _isolated(name, bottom, Quotient(top, other))
        case Power(base, Number(exponent)):
            return _isolated(name, base, Root(other, int(exponent)))
    return None


def _check_possible(rules: list[Rule], known: Mapping[str, Node]) -> None:
    impossible = Unsound(Code.OUT_OF_DOMAIN, _("No such figure can be drawn."))
    try:
        values = {name: evaluate(value) for name, value in known.items()}
    except Undefined as error:
        raise impossible from error
    if any(value <= 0 for value in values.values()):
        raise impossible
    for left, right in rules:
        is_settled = variables(left) | variables(right) <= values.keys()
        if is_settled and not close(evaluate(left, values), evaluate(right, values)):
            raise Unsound(Code.CONTRADICTION, _("The figure's measures contradict each other."))
