"""Statements reduced to "and" and "or" of two-sided comparisons, and their truth at a point."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise, product
from math import prod

from mathcore import tree
from mathcore.algebra.approximation import Values, order, value_or_none
from mathcore.algebra.effort import TooHard
from mathcore.tree import And, Node, Or, Relation

TRUE = And(())
FALSE = Or(())

ORDERS = {"=": (0,), "~=": (0,), "!=": (-1, 1), "<": (-1,), "<=": (-1, 0), ">": (1,), ">=": (0, 1)}
_OPPOSITES = {"=": "!=", "!=": "=", "<": ">=", "<=": ">", ">": "<=", ">=": "<"}
_MAX_CASES = 128


def comparison(left: Node, operator: str, right: Node) -> Relation:
    return Relation((left, right), (operator,))


def normalise(statement: Node) -> Node:
    """Raises TooHard for a tree that states nothing."""
    match statement:
        case tree.Brackets(inner):
            return normalise(inner)
        case Relation(sides, operators):
            links = zip(pairwise(sides), operators, strict=True)
            return joined(And, [_link(left, operator, right) for (left, right), operator in links])
        case Or(items):
            return joined(Or, [normalise(item) for item in _with_subjects(items)])
        case And(items) | tree.Listing(items):
            items = _with_subjects(items)
            kind = Or if _are_alternatives(items, isinstance(statement, tree.Listing)) else And
            return joined(kind, [normalise(item) for item in items])
        case tree.AllReals():
            return TRUE
        case tree.SetOf(()):
            return FALSE
        case tree.SetBuilder(_, condition):
            return normalise(condition)
    raise TooHard


def joined(kind: type[And | Or | tree.Listing], items: Sequence[Node]) -> Node:
    return items[0] if len(items) == 1 else kind(tuple(items))


def _with_subjects(items: tuple[Node, ...]) -> tuple[Node, ...]:
    """Reads "x = 2 or 3" as "x = 2 or x = 3"."""
    completed: list[Node] = []
    for item in items:
        is_bare = not any(isinstance(part, Relation | And | Or) for part in tree.walk(item))
        if is_bare and completed and isinstance(previous := completed[-1], Relation):
            item = comparison(previous.sides[0], previous.operators[0], item)
        completed.append(item)
    return tuple(completed)


def _are_alternatives(items: Sequence[Node], is_listing: bool) -> bool:
    """Whether a list such as "x = 2, x = 3" gives several values of one letter."""
    equations = [item for item in items if isinstance(item, Relation) and set(item.operators) <= {"=", "~="}]
    if len(equations) != len(items) or not items:
        return False
    if all(isinstance(each.sides[0], tree.Symbol) for each in equations):
        is_listing = is_listing or not any(tree.variables(each.sides[-1]) for each in equations)
    return is_listing and all(map(tree.variables, items)) and len(frozenset().union(*map(tree.variables, items))) == 1


def _link(left: Node, operator: str, right: Node) -> Node:
    if operator == "in":
        return membership(left, right)
    if isinstance(left, tree.Point) and isinstance(right, tree.Point) and len(left.items) == len(right.items):
        return And(tuple(_link(a, operator, b) for a, b in zip(left.items, right.items, strict=True)))
    if operator not in ORDERS or any(
        isinstance(side, tree.Point | tree.SetOf | tree.Interval) for side in (left, right)
    ):
        raise TooHard
    if _is_infinite(left) or _is_infinite(right):
        return TRUE
    choices = tree.sign_choices(comparison(left, "=" if operator == "~=" else operator, right))
    return joined(And if operator == "!=" else Or, choices)


def _is_infinite(node: Node) -> bool:
    return node == tree.Constant("infinity") or (isinstance(node, tree.Negative) and _is_infinite(node.operand))


def membership(member: Node, collection: Node) -> Node:
    match tree.unbracket(collection):
        case tree.Interval(low, high, low_closed, high_closed):
            below, above = "<=" if low_closed else "<", "<=" if high_closed else "<"
            return And((_link(low, below, member), _link(member, above, high)))
        case tree.Point((low, high)):
            return membership(member, tree.Interval(low, high, False, False))
        case tree.SetOf(items):
            return Or(tuple(_link(member, "=", item) for item in items))
        case tree.AllReals():
            return TRUE
        case tree.SetBuilder(tree.Symbol(name), condition):
            return normalise(tree.substitute(condition, {name: member}))
        case tree.SetOperation(operator, items):
            first, *rest = (membership(member, item) for item in items)
            if operator == "union":
                return Or((first, *rest))
            return And((first, *(rest if operator == "intersection" else map(negation, rest))))
    raise TooHard


def negation(normal: Node) -> Node:
    if isinstance(normal, Relation):
        return Relation(normal.sides, (_OPPOSITES[normal.operators[0]],))
    return (Or if isinstance(normal, And) else And)(tuple(map(negation, tree.children(normal))))


def comparisons(normal: Node) -> list[Relation]:
    if isinstance(normal, Relation):
        return [normal]
    return [each for item in tree.children(normal) for each in comparisons(item)]


def cases(normal: Node) -> list[tuple[Relation, ...]]:
    """The statement holds when every comparison of some one case does."""
    if isinstance(normal, Relation):
        return [(normal,)]
    parts = [cases(item) for item in tree.children(normal)]
    if isinstance(normal, Or):
        return [case for part in parts for case in part]
    if prod(map(len, parts)) > _MAX_CASES:
        raise TooHard
    return [sum(choice, ()) for choice in product(*parts)]


def holds_at(normal: Node, values: Values) -> bool:
    if isinstance(normal, Relation):
        left, right = (value_or_none(side, values) for side in normal.sides)
        return left is not None and right is not None and order(left, right) in ORDERS[normal.operators[0]]
    verdicts = (holds_at(item, values) for item in tree.children(normal))
    return all(verdicts) if isinstance(normal, And) else any(verdicts)


def are_defined(relations: Iterable[Relation], values: Values) -> bool:
    return all(value_or_none(side, values) is not None for relation in relations for side in relation.sides)


def is_true(statement: Node, values: Values) -> bool:
    """A statement with an undefined side is false, and so is a tree that states nothing."""
    try:
        return holds_at(_normalise_once(statement), values)
    except TooHard:
        return False


_normalise_once = lru_cache(maxsize=256)(normalise)
