"""A little working in the answer box: 3 + 4 = 7, x = 6/2 = 3, √2 ≈ 1.41."""

from contextlib import suppress

from mathcore import tree
from mathcore.equivalence import same_value
from mathcore.judging.precision import is_rounding_of
from mathcore.judging.solutions import REGIONS, name_of
from mathcore.judging.values import Standard
from mathcore.judging.verdicts import worst
from mathcore.tree import Node, Relation
from mathcore.units.conversion import WrongKindOfUnit, without_units


class FalseChain(ValueError):
    """Numbers that are not equal were joined by an equals sign."""


def final_answers(response: Node, standard: Standard, *, key_is_a_value: bool) -> list[Node]:
    """`response` with each chain cut to its last side; and to its last exact side, if it ends in a rounding."""

    def cut(node: Node, keep_rounding: bool) -> Node:
        if isinstance(node, tree.Or | tree.And | tree.Listing):
            return tree.map_children(node, lambda item: cut(item, keep_rounding))
        if not isinstance(node, Relation) or not set(node.operators) <= {"=", "~="}:
            return node
        count = next((at for at, side in enumerate(node.sides) if not name_of(side)), len(node.sides))
        names, steps = node.sides[:count], node.sides[count:]
        if len(steps) < 2 or not (names or key_is_a_value) or any(isinstance(step, REGIONS) for step in steps):
            return node
        if not names and len(set(steps)) == 1:
            return node  # 1 = 1 is true, and works nothing out.
        last = _last_side(steps, standard, keep_rounding)
        if last is None:
            return node
        return Relation((*names, last), ("=",) * len(names)) if names else last

    rounded, exact = cut(response, True), cut(response, False)
    return [rounded] if exact == rounded else [rounded, exact]


def as_hundredths(before: Node, after: Node) -> Node:
    """`after`, less its sign if that is only a unit, as in 20/80 × 100 = 25% and 100 - 15 = 85%."""
    ends_in_a_hundred = isinstance(before, tree.Product) and before.factors[-1] == tree.number(100)
    starts_at_a_hundred = isinstance(before, tree.Sum) and before.terms[0] == tree.number(100)
    return after.operand if (ends_in_a_hundred or starts_at_a_hundred) and isinstance(after, tree.Percent) else after


def _last_side(steps: tuple[Node, ...], standard: Standard, keep_rounding: bool) -> Node | None:
    """None if the chain is an equation in some letter, not a calculation."""
    last = steps[0]
    for step in steps[1:]:
        if _are_equal(last, as_hundredths(last, step), standard):
            last = step
        elif is_rounding_of(without_units(step), without_units(last)):
            if not keep_rounding:
                return tree.Quantity(without_units(last), step.unit) if isinstance(step, tree.Quantity) else last
            last = step
        elif any(map(tree.variables, steps)):
            return None
        else:
            raise FalseChain
    return last


def _are_equal(before: Node, after: Node, standard: Standard) -> bool:
    match without_units(before), without_units(after):
        case tree.Quotient(dividend, divisor), tree.Remainder(quotient, remainder):
            return bool(same_value(dividend, tree.Sum((tree.Product((quotient, divisor)), remainder))))
    with suppress(WrongKindOfUnit):
        befores, afters = tree.sign_choices(before), tree.sign_choices(after)
        exactly = Standard(units=standard.units)
        if len(befores) == len(afters) and worst(map(exactly.judge, befores, afters)).has_right_value:
            return True
    # In 3 cm × 4 cm = 12 cm², and in 2 × 3 = 6 cm, only the numbers are compared.
    if not standard.units or (isinstance(before, tree.Quantity) and without_units(before) == before.amount):
        return False
    return bool(same_value(without_units(before), without_units(after)))
