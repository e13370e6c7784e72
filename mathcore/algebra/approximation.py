"""Roots that were found by approximation: recognising the rational ones, and comparing the rest more loosely."""

from collections.abc import Iterable, Mapping
from fractions import Fraction

from mathcore.errors import Undefined
from mathcore.evaluation import evaluate
from mathcore.reals import Real, inexact
from mathcore.tree import Node

Values = Mapping[str, Real]

ROUNDING_ERROR = Fraction(1, 10**60)
_SAME_RELATIVE = inexact(Fraction(1, 10**50))
_SAME_ABSOLUTE = inexact(Fraction(1, 10**75))
_SIMPLE_DENOMINATOR = 10**12


def is_exact(value: Real) -> bool:
    return isinstance(value, Fraction | int)


def as_fraction(value: Real) -> Fraction:
    if isinstance(value, Fraction):
        return value
    if isinstance(value, int):
        return Fraction(value)
    negative, mantissa, exponent, _ = value._mpf_
    return Fraction(-int(mantissa) if negative else int(mantissa)) * Fraction(2) ** exponent


def from_approximation(value: Fraction) -> Real:
    """The simple fraction that `value` agrees with to sixty digits, or else an inexact number."""
    simple = value.limit_denominator(_SIMPLE_DENOMINATOR)
    if abs(simple - value) <= ROUNDING_ERROR * min(abs(value), Fraction(1)):
        return simple
    return inexact(value)


def order(left: Real, right: Real) -> int:
    """-1, 0 or 1, as `left` is less than, equal to or more than `right`."""
    if is_exact(left) and is_exact(right):
        return (left > right) - (left < right)
    first, second = inexact(left), inexact(right)
    if abs(first - second) <= _SAME_RELATIVE * max(abs(first), abs(second)) + _SAME_ABSOLUTE:
        return 0
    return 1 if first > second else -1


def ascending(values: Iterable[Real]) -> list[Real]:
    """Without repeats. Of two spellings of one number the exact one is kept, or else the first."""
    kept: list[tuple[int, Real]] = []
    for position, value in sorted(enumerate(values), key=lambda pair: as_fraction(pair[1])):
        if not kept or order(kept[-1][1], value):
            kept.append((position, value))
        elif (not is_exact(value), position) < (not is_exact(kept[-1][1]), kept[-1][0]):
            kept[-1] = (position, value)
    return [value for _, value in kept]


def value_or_none(expression: Node, values: Values) -> Real | None:
    try:
        return evaluate(expression, values)
    except Undefined:
        return None
