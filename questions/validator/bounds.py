"""How far an unknown can range under linear inequalities, by Fourier-Motzkin elimination."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from questions.validator.report import undecided

MOST_INEQUALITIES = 400


class Inequality(NamedTuple):
    """The sum of coefficient × unknown, plus `constant`, is at least zero, or above zero if `is_strict`."""

    coefficients: dict[str, Fraction]
    constant: Fraction
    is_strict: bool = False


class Range(NamedTuple):
    """Its ends are included, whether or not they can be reached. None is no end."""

    low: Fraction | None
    high: Fraction | None


def range_of(name: str, inequalities: Iterable[Inequality]) -> Range | None:
    """None if no real values satisfy them all."""
    remaining = list(inequalities)
    for other in sorted({letter for each in remaining for letter in each.coefficients} - {name}):
        remaining = _without(other, remaining)
    if not all(each.constant > 0 if each.is_strict else each.constant >= 0 for each in _without(name, remaining)):
        return None
    ends = [(slope, -each.constant / slope) for each in remaining if (slope := each.coefficients.get(name))]
    return Range(
        max((end for slope, end in ends if slope > 0), default=None),
        min((end for slope, end in ends if slope < 0), default=None),
    )


def _without(name: str, inequalities: list[Inequality]) -> list[Inequality]:
    from_below = [each for each in inequalities if each.coefficients.get(name, 0) > 0]
    from_above = [each for each in inequalities if each.coefficients.get(name, 0) < 0]
    untouched = [each for each in inequalities if not each.coefficients.get(name)]
    # An equation is a pair of opposites. Substituting it adds no inequalities, where pairing them all would.
    for lower in from_below:
        opposite = Inequality({letter: -size for letter, size in lower.coefficients.items()}, -lower.constant)
        if not lower.is_strict and opposite in from_above:
            return [
                *untouched,
                *(_cancelling(name, lower, upper) for upper in from_above),
                *(_cancelling(name, each, opposite) for each in from_below),
            ]
    if len(from_below) * len(from_above) > MOST_INEQUALITIES:
        raise undecided()
    return untouched + [_cancelling(name, lower, upper) for lower in from_below for upper in from_above]


def _cancelling(name: str, lower: Inequality, upper: Inequality) -> Inequality:
    scale = -lower.coefficients[name] / upper.coefficients[name]
    coefficients = {
        letter: lower.coefficients.get(letter, Fraction(0)) + scale * upper.coefficients.get(letter, 0)
        for letter in lower.coefficients.keys() | upper.coefficients.keys()
    }
    # Scaled to a standard size, so that the two halves of an equation stay exact opposites.
    size = max(map(abs, coefficients.values())) or 1
    return Inequality(
        {letter: each / size for letter, each in coefficients.items() if each},
        (lower.constant + scale * upper.constant) / size,
        lower.is_strict or upper.is_strict,
    )
