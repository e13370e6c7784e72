"""The value of an expression, and the truth of a statement, at given values of the letters."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from types import MappingProxyType
from typing import Any

from mathcore import reals, tree
from mathcore.errors import Undefined
from mathcore.functions import FUNCTIONS, TRIGONOMETRIC
from mathcore.reals import Real, close, compare
from mathcore.tree import Node

__all__ = ["Real", "close", "compare", "evaluate", "holds", "in_radians"]

Values = Mapping[str, Real]
_NO_VALUES: Values = MappingProxyType({})
_ORDERS = {"=": (0,), "~=": (0,), "!=": (-1, 1), "<": (-1,), "<=": (-1, 0), ">": (1,), ">=": (0, 1)}
_INFINITY = tree.Constant("infinity")


def evaluate(node: Node, values: Values = _NO_VALUES) -> Real:
    """A Fraction where the arithmetic is exact, or else an mpf. Raises `Undefined` or `TooLarge`."""
    if type(node) is tree.Number:
        return node.value
    rule = _RULES.get(type(node))
    if rule is None:
        raise Undefined
    return rule(node, values)


def in_radians(node: Node) -> Node:
    """`node` with every 30° written as 30π/180."""
    if isinstance(node, tree.Degrees):
        return tree.Quotient(tree.Product((node.operand, tree.Constant("pi"))), tree.number(180))
    return tree.map_children(node, in_radians)


def holds(statement: Node, values: Values = _NO_VALUES) -> bool:
    """Whether a relation is true. It is not where a side has no value. A list is read as "and"."""
    if isinstance(statement, tree.Or):
        return any(holds(item, values) for item in statement.items)
    if isinstance(statement, tree.And | tree.Listing):
        return all(holds(item, values) for item in statement.items)
    if not isinstance(statement, tree.Relation):
        raise Undefined
    return any(_chain_holds(choice, values) for choice in tree.sign_choices(statement))


def _chain_holds(chain: Any, values: Values) -> bool:
    try:
        return all(
            _contains(right, evaluate(left, values), values)
            if operator == "in"
            else _order(left, right, values) in _ORDERS[operator]
            for left, operator, right in zip(chain.sides, chain.operators, chain.sides[1:], strict=False)
        )
    except Undefined:
        return False


def _order(left: Node, right: Node, values: Values) -> int:
    if _INFINITY in (left, right) or tree.Negative(_INFINITY) in (left, right):
        return 1 if left == _INFINITY or right == tree.Negative(_INFINITY) else -1
    return compare(evaluate(left, values), evaluate(right, values))


def _contains(collection: Node, value: Real, values: Values) -> bool:
    member, known = tree.Symbol(""), {**values, "": value}
    match collection:
        case tree.AllReals():
            return True
        case tree.SetOf(items):
            return any(close(evaluate(choice, values), value) for item in items for choice in tree.sign_choices(item))
        case tree.Interval(low, high, low_closed, high_closed):
            operators = ("<=" if low_closed else "<", "<=" if high_closed else "<")
            return holds(tree.Relation((low, member, high), operators), known)
        case tree.SetBuilder(tree.Symbol(name), condition):
            return holds(condition, {**values, name: value})
        case tree.SetOperation(operator, items):
            first, *rest = (_contains(item, value, values) for item in items)
            if operator == "union":
                return first or any(rest)
            return first and (all(rest) if operator == "intersection" else not any(rest))
    raise Undefined


def _symbol(node: tree.Symbol, values: Values) -> Real:
    value = values.get(node.name)
    if value is None:
        raise Undefined
    if type(value) is Fraction:
        return value
    return Fraction(value) if isinstance(value, int) else reals.bounded(reals.context.convert(value))


def _constant(node: tree.Constant, values: Values) -> Real:
    if node.name == "infinity":
        raise Undefined
    return reals.PI if node.name == "pi" else reals.E


def _product(node: tree.Product, values: Values) -> Real:
    total = evaluate(node.factors[0], values)
    for factor in node.factors[1:]:
        total = reals.multiply(total, evaluate(factor, values))
    return total


def _ratio(node: tree.Ratio, values: Values) -> Real:
    if len(node.terms) != 2:
        raise Undefined
    return reals.divide(evaluate(node.terms[0], values), evaluate(node.terms[1], values))


def _call(node: tree.Call, values: Values) -> Real:
    arguments = node.arguments
    if node.name in TRIGONOMETRIC and tree.Degrees in map(type, tree.walk(arguments[0])):
        arguments = (in_radians(arguments[0]),)
    return reals.bounded(FUNCTIONS[node.name](*[evaluate(argument, values) for argument in arguments]))


_RULES: dict[type, Callable[[Any, Values], Real]] = {
    tree.Symbol: _symbol,
    tree.Constant: _constant,
    tree.Mixed: lambda node, _: node.whole + reals.divide(Fraction(node.numerator), Fraction(node.denominator)),
    tree.Negative: lambda node, values: -evaluate(node.operand, values),
    tree.Sum: lambda node, values: reals.add([evaluate(term, values) for term in node.terms]),
    tree.Product: _product,
    tree.Quotient: lambda node, values: reals.divide(
        evaluate(node.numerator, values), evaluate(node.denominator, values)
    ),
    tree.Power: lambda node, values: reals.power(evaluate(node.base, values), evaluate(node.exponent, values)),
    tree.Root: lambda node, values: reals.power(evaluate(node.radicand, values), Fraction(1, node.degree)),
    tree.Call: _call,
    tree.Brackets: lambda node, values: evaluate(node.inner, values),
    tree.Percent: lambda node, values: reals.divide(evaluate(node.operand, values), Fraction(100)),
    tree.Degrees: lambda node, values: evaluate(node.operand, values),
    tree.Ratio: _ratio,
}
