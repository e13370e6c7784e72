"""Amounts with units, as plain numbers in the question's unit."""

from mathcore import tree
from mathcore.tree import Node, Quantity
from mathcore.units.vocabulary import Vocabulary


class WrongKindOfUnit(ValueError):
    """A length for an area, say."""


def converted(node: Node, vocabulary: Vocabulary) -> Node:
    match node:
        case tree.Sum((Quantity(_, "h" | "hr") as hours, Quantity(minutes, "m"), *rest)):
            return converted(tree.Sum((hours, Quantity(minutes, "min"), *rest)), vocabulary)
        case Quantity(amount, unit):
            if any(isinstance(part, Quantity) for part in tree.walk(amount)):
                raise WrongKindOfUnit
            return _in_own_unit(amount, unit, vocabulary)
        case tree.Negative(tree.Degrees(amount)):
            return _in_own_unit(tree.Negative(amount), "°", vocabulary)
        case tree.Degrees(amount):
            return _in_own_unit(amount, "°", vocabulary)
        case tree.Percent(amount) if vocabulary.meaning("%"):
            return _in_own_unit(amount, "%", vocabulary)
        case tree.Call():
            return node
    return tree.map_children(node, lambda child: converted(child, vocabulary))


def without_units(node: Node) -> Node:
    return without_units(node.amount) if isinstance(node, Quantity) else tree.map_children(node, without_units)


def has_unit(node: Node) -> bool:
    return isinstance(node, Quantity | tree.Degrees | tree.Percent) or (
        not isinstance(node, tree.Call) and any(map(has_unit, tree.children(node)))
    )


def _in_own_unit(amount: Node, written: str, vocabulary: Vocabulary) -> Node:
    source, target = vocabulary.meaning(written), vocabulary.unit
    if source is None:
        raise WrongKindOfUnit
    if source == target:
        return amount
    factors = [tree.Sum((amount, tree.number(source.offset))), tree.number(source.size / target.size)]
    if source.pi_power != target.pi_power:
        factors.append(tree.Power(tree.Constant("pi"), tree.number(source.pi_power - target.pi_power)))
    return tree.Sum((tree.Product(tuple(factors)), tree.number(-target.offset)))
