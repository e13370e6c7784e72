"""What may follow ≈."""

from fractions import Fraction

from mathcore import tree
from mathcore.algebra.approximation import as_fraction, value_or_none
from mathcore.algebra.statements import comparison
from mathcore.tree import Node

_ESTIMATE_WITHIN = Fraction(1, 4)
_CARRIED_ROUNDING_WITHIN = Fraction(1, 100)
_SCHOOL_PI = (tree.number(Fraction(314, 100)), tree.number(Fraction(3142, 1000)), tree.number(Fraction(22, 7)))


def rounding_range(rounded: Node, *, is_loose: bool, may_estimate: bool = True) -> tuple[Fraction, Fraction] | None:
    """The values that round to this one. It `is_loose` when it may have been worked out from other rounded values."""
    value = value_or_none(rounded, {})
    if value is None:
        return None
    centre = as_fraction(value)
    step = _last_place(rounded)
    within = _ESTIMATE_WITHIN if may_estimate else _CARRIED_ROUNDING_WITHIN
    reach = abs(centre) * within if step is None else step / 2
    if is_loose:
        reach = max(reach, abs(centre) * _CARRIED_ROUNDING_WITHIN)
    return centre - reach, centre + reach


def _last_place(node: Node) -> Fraction | None:
    """None for a calculation, which after ≈ is an estimate."""
    match tree.unbracket(node):
        case tree.Negative(inner) | tree.Degrees(inner):
            return _last_place(inner)
        case tree.Percent(inner):
            return (_last_place(inner) or 0) / Fraction(100)
        case tree.Number(_, text) if "." in text:
            return Fraction(1, 10 ** len(text.partition(".")[2]))
        case tree.Number(value, text):
            return Fraction(10 ** (len(text) - len(text.rstrip("0"))) if value else 1)
        case tree.Product((tree.Number() as digits, tree.Power(tree.Number(10)) as scale)):
            return (_last_place(digits) or 0) * as_fraction(value_or_none(scale, {}) or 0)
    return None


def rounds_to(exact: Node, rounded: Node, *, is_loose: bool = False, to_whole: bool = False) -> bool:
    """With `to_whole`, as for coaches or tins of paint, a whole number may be rounded either up or down."""
    bounds = rounding_range(rounded, is_loose=is_loose)
    if bounds is None:
        return False
    low, high = bounds
    centre = (low + high) / 2
    for reading in (exact, *(_with_pi(exact, pi) for pi in _SCHOOL_PI)):
        if (found := value_or_none(reading, {})) is None:
            return False
        value = as_fraction(found)
        if low < value < high or value == (low if centre > 0 else high):
            return True
        if to_whole and centre.denominator == 1 and abs(value - centre) < 1:
            return True
    return False


def uses_school_pi(exact: Node, decimal: Node) -> bool:
    """Whether they are equal once π is taken as 3.14, as questions often say to."""
    value = value_or_none(decimal, {})
    return value is not None and any(value_or_none(_with_pi(exact, pi), {}) == value for pi in _SCHOOL_PI)


def _with_pi(node: Node, pi: Node) -> Node:
    return pi if node == tree.Constant("pi") else tree.map_children(node, lambda child: _with_pi(child, pi))


def as_range(expression: Node, rounded: Node, *, is_loose: bool) -> Node | None:
    """Reads x ≈ 1.4 as 1.35 ≤ x ≤ 1.45."""
    ranges = [rounding_range(choice, is_loose=is_loose, may_estimate=False) for choice in tree.sign_choices(rounded)]
    if not all(ranges):
        return None
    return tree.Or(
        tuple(
            tree.And((comparison(expression, ">=", tree.number(low)), comparison(expression, "<=", tree.number(high))))
            for low, high in filter(None, ranges)
        )
    )
