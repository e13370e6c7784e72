"""Amounts with units, as plain numbers in the question's unit."""

from mathcore import tree
from mathcore.tree import Node, Quantity
from mathcore.units.table import Unit
from mathcore.units.vocabulary import Vocabulary, vocabulary_for

# As in 1h 30m, where a time is asked for.
_SHORT_TIMES = {"m": "min", "'": "min", "''": "s"}


class WrongKindOfUnit(ValueError):
    """A length for an area, say."""


def converted(node: Node, vocabulary: Vocabulary) -> Node:
    match node:
        case tree.Sum((Quantity(), Quantity(), *_) as terms) if vocabulary.meaning("min"):
            return tree.Sum(tuple(converted(as_time(term), vocabulary) for term in terms))
        case tree.Product() | tree.Quotient() | tree.Power() if [each for _, each in _units(node)] not in ([], [1]):
            return _scaled(_numbers(node), vocabulary.meaning_of_product(_units(node)), vocabulary.unit)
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


def as_time(term: Node) -> Node:
    return Quantity(term.amount, _SHORT_TIMES.get(term.unit, term.unit)) if isinstance(term, Quantity) else term


def _units(node: Node, power: int = 1) -> list[tuple[str, int]]:
    """The units of a product, each with its power. A sum has those of its first term."""
    match node:
        case Quantity(_, unit):
            return [(unit, power)]
        case tree.Quotient(top, bottom):
            return _units(top, power) + _units(bottom, -power)
        case tree.Power(base, tree.Number(exponent)) if exponent in (2, 3) and abs(power) == 1:
            return _units(base, power * int(exponent))
        case tree.Product() | tree.Brackets() | tree.Negative():
            return [each for child in tree.children(node) for each in _units(child, power)]
        case tree.Sum(terms):
            return _units(terms[0], power)
    return []


def _numbers(node: Node) -> Node:
    """The amount of a product, in its `_units`."""
    if isinstance(node, tree.Sum) and len(units := _units(node)) == 1 and units[0][1] == 1:
        return converted(node, vocabulary_for(units[0][0]))
    if isinstance(node, tree.Sum) and any(_units(term) != _units(node) for term in node.terms):
        raise WrongKindOfUnit
    return _numbers(node.amount) if isinstance(node, Quantity) else tree.map_children(node, _numbers)


def _in_own_unit(amount: Node, written: str, vocabulary: Vocabulary) -> Node:
    return _scaled(amount, vocabulary.meaning(written), vocabulary.unit)


def _scaled(amount: Node, source: Unit | None, target: Unit) -> Node:
    if source is None:
        raise WrongKindOfUnit
    if source == target:
        return amount
    factors = [tree.Sum((amount, tree.number(source.offset))), tree.number(source.size / target.size)]
    if source.pi_power != target.pi_power:
        factors.append(tree.Power(tree.Constant("pi"), tree.number(source.pi_power - target.pi_power)))
    return tree.Sum((tree.Product(tuple(factors)), tree.number(-target.offset)))
