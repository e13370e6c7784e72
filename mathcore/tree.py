"""Mathematics as it was typed: frozen, hashable nodes that keep brackets, order and spelling."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, dataclass_transform

Scalar = Fraction | int


@dataclass_transform(frozen_default=True)
def _node(cls: type[Any]) -> Any:
    return dataclass(frozen=True, slots=True)(cls)


class Node:
    __slots__ = ()


@_node
class Number(Node):
    """Never negative. `text` is the digits without grouping: "12", "2.50", or "0.1(6)" when recurring."""

    value: Fraction
    text: str


@_node
class Symbol(Node):
    """A real variable: "x", "x_1", "theta"."""

    name: str


@_node
class Constant(Node):
    """One of "pi", "e" and "infinity"."""

    name: str


@_node
class Mixed(Node):
    whole: int
    numerator: int
    denominator: int


@_node
class Negative(Node):
    """A leading minus covers its whole term: -2x is Negative(Product(2, x))."""

    operand: Node


@_node
class PlusMinus(Node):
    """±operand. The sign ∓ is Negative(PlusMinus(...))."""

    operand: Node


@_node
class Sum(Node):
    """a - b is Sum((a, Negative(b)))."""

    terms: tuple[Node, ...]


@_node
class Product(Node):
    """`explicit` when written with a multiplication sign."""

    factors: tuple[Node, ...]
    explicit: bool = False


@_node
class Quotient(Node):
    """`obelus` when written with ÷."""

    numerator: Node
    denominator: Node
    obelus: bool = False


@_node
class Power(Node):
    base: Node
    exponent: Node


@_node
class Root(Node):
    radicand: Node
    degree: int = 2


@_node
class Call(Node):
    """abs, factorial, exp, ln, sin, arcsin and so on. "log" has (argument,) for base ten, or (argument, base)."""

    name: str
    arguments: tuple[Node, ...]


@_node
class Brackets(Node):
    inner: Node


@_node
class Percent(Node):
    operand: Node


@_node
class Degrees(Node):
    """Worth `operand` alone, and operand × π/180 inside a trigonometric function or beside π."""

    operand: Node


@_node
class Quantity(Node):
    """Read only where a question has a unit. 2 m 30 cm is a Sum of two."""

    amount: Node
    unit: str


@_node
class Ratio(Node):
    terms: tuple[Node, ...]


@_node
class Remainder(Node):
    quotient: Node
    remainder: Node


@_node
class Relation(Node):
    """A chain with one operator fewer than it has sides. Operators: = != < <= > >= ~= (for ≈) and in."""

    sides: tuple[Node, ...]
    operators: tuple[str, ...]


@_node
class Or(Node):
    items: tuple[Node, ...]


@_node
class And(Node):
    """Joined by "and" or a cases brace. Students also write "x=2 and x=3" for two solutions."""

    items: tuple[Node, ...]


@_node
class Listing(Node):
    """Items between commas or semicolons, with no brackets round them."""

    items: tuple[Node, ...]


@_node
class Point(Node):
    """(a, b, ...). A pair may also be an open interval: what it is compared with decides."""

    items: tuple[Node, ...]


@_node
class Interval(Node):
    low: Node
    high: Node
    low_closed: bool
    high_closed: bool


@_node
class SetOf(Node):
    """{a, b}. With no items it is ∅, or "no solution"."""

    items: tuple[Node, ...]


@_node
class SetBuilder(Node):
    variable: Node
    condition: Node


@_node
class SetOperation(Node):
    """`operator` is "union", "intersection" or "difference"."""

    operator: str
    items: tuple[Node, ...]


@_node
class AllReals(Node):
    pass


@_node
class Matrix(Node):
    rows: tuple[Point, ...]


_NODE_TYPES = (Node, tuple[Node, ...], tuple[Point, ...])
# For each kind of node, the fields that hold nodes, and whether each holds several.
_CHILD_FIELDS = {
    kind: [(name, held is not Node) for name, held in kind.__annotations__.items() if held in _NODE_TYPES]
    for kind in Node.__subclasses__()
}


def children(node: Node) -> list[Node]:
    found: list[Node] = []
    for name, is_many in _CHILD_FIELDS[type(node)]:
        if is_many:
            found += getattr(node, name)
        else:
            found.append(getattr(node, name))
    return found


def walk(node: Node) -> Iterator[Node]:
    """The node and everything under it, in reading order."""
    waiting = [node]
    while waiting:
        current = waiting.pop()
        yield current
        if type(current) is not Number and type(current) is not Symbol:
            waiting += children(current)[::-1]


def map_children(node: Node, change: Callable[[Node], Node]) -> Node:
    changed: dict[str, object] = {}
    for name, is_many in _CHILD_FIELDS[type(node)]:
        field = getattr(node, name)
        changed[name] = tuple(map(change, field)) if is_many else change(field)
    return replace(node, **changed) if changed else node  # type: ignore[type-var]


def variables(node: Node) -> frozenset[str]:
    return frozenset([part.name for part in walk(node) if type(part) is Symbol])


def substitute(node: Node, values: Mapping[str, Node]) -> Node:
    if isinstance(node, Symbol):
        return values.get(node.name, node)
    return map_children(node, lambda child: substitute(child, values))


def replaced(node: Node, old: Node, new: Node) -> Node:
    """`old` is one place in the tree: an equal node elsewhere is kept."""
    return new if node is old else map_children(node, lambda child: replaced(child, old, new))


def unbracket(node: Node) -> Node:
    while isinstance(node, Brackets):
        node = node.inner
    return node


def number(value: Scalar) -> Node:
    """The tree of a whole number, or of a fraction in lowest terms."""
    if value < 0:
        return Negative(number(-value))
    if value.denominator == 1:
        return Number(Fraction(value), str(value))
    return Quotient(number(value.numerator), number(value.denominator))


def sign_choices(node: Node) -> list[Node]:
    """The upper and lower readings of every ± together, or just the node if it has none."""
    if PlusMinus not in map(type, walk(node)):
        return [node]

    def choose(part: Node, upper: bool) -> Node:
        if isinstance(part, PlusMinus):
            operand = choose(part.operand, upper)
            return operand if upper else Negative(operand)
        return map_children(part, lambda child: choose(child, upper))

    return [choose(node, True), choose(node, False)]
