"""Real arithmetic that is exact while it can be, and carries a hundred digits when it cannot."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

import mpmath

from mathcore.errors import Imprecise, TooLarge, Undefined
from mathcore.limits import MAX_EXACT_BITS, MAX_POWER_OF_TEN

# A Fraction, or an mpf of `context`.
Real = Any

# Threads share this context, so only call those of its functions that leave its precision alone.
context = mpmath.MPContext()
context.dps = 100
# mpmath's caches of constants are not safe while they grow, so fill them now.
for _constant in (mpmath.libmp.mpf_pi, mpmath.libmp.mpf_ln2, mpmath.libmp.mpf_e):
    _constant(2000)

ZERO, ONE = Fraction(0), Fraction(1)
PI, E = +context.pi, +context.e
# Values that agree to this many bits (78 digits) are equal; no typed number has that many digits.
_AGREEMENT_BITS = 260
# A term this many bits smaller than its neighbour would be lost in that comparison.
_VISIBLE_BITS = 240
_MAX_MAGNITUDE_BITS = int(MAX_POWER_OF_TEN * math.log2(10)) + 2


def inexact(value: Real) -> Real:
    return context.mpf(value.numerator) / value.denominator if isinstance(value, Fraction | int) else value


def magnitude(value: Real) -> int:
    """About log2 of a value that is not zero."""
    if type(value) is Fraction:
        return value.numerator.bit_length() - value.denominator.bit_length()
    return int(context.mag(value))


def bounded(value: Real) -> Real:
    if type(value) is Fraction:
        if value.numerator.bit_length() + value.denominator.bit_length() <= MAX_EXACT_BITS:
            return value
        value = inexact(value)
    if not value:
        return ZERO
    if abs(magnitude(value)) > _MAX_MAGNITUDE_BITS:
        raise TooLarge
    return value


def close(first: Real, second: Real) -> bool:
    """Equal exactly, or to every digit that can be trusted where one is irrational."""
    if isinstance(first, Fraction | int) and isinstance(second, Fraction | int):
        return first == second
    first, second = inexact(first), inexact(second)
    gap = first - second
    return not gap or (bool(first) and magnitude(first) - magnitude(gap) > _AGREEMENT_BITS)


def compare(first: Real, second: Real) -> int:
    """-1, 0 or 1 as `first` is below, close to or above `second`."""
    if close(first, second):
        return 0
    if type(first) is not type(second):
        first, second = inexact(first), inexact(second)
    return -1 if first < second else 1


def add(terms: Sequence[Real]) -> Real:
    exact, rest = None, []
    for term in terms:
        if type(term) is Fraction:
            exact = term if exact is None else _bounded_sum(exact, term, rest)
        else:
            rest.append(term)
    if not rest:
        return exact
    if exact:
        rest.append(inexact(exact))
    sizes = [magnitude(term) for term in rest]
    if max(sizes) - min(sizes) > _VISIBLE_BITS:
        raise Imprecise
    total = sum(rest[1:], rest[0])
    # What is left when terms cancel is rounding error, not a value.
    return ZERO if not total or max(sizes) - magnitude(total) > _AGREEMENT_BITS else total


def _bounded_sum(first: Fraction, second: Fraction, overflow: list[Real]) -> Fraction:
    """The exact sum; or zero, with the sum put in `overflow`, once it is too long to keep exact."""
    total = bounded(first + second)
    if type(total) is Fraction:
        return total
    overflow += inexact(first), inexact(second)
    return ZERO


def multiply(first: Real, second: Real) -> Real:
    if type(first) is not type(second):
        first, second = inexact(first), inexact(second)
    return bounded(first * second)


def divide(first: Real, second: Real) -> Real:
    if not second:
        raise Undefined
    if type(first) is not type(second):
        first, second = inexact(first), inexact(second)
    return bounded(first / second)


def whole(value: Real) -> int | None:
    """The whole number that `value` is, if it is one."""
    if type(value) is Fraction:
        return value.numerator if value.denominator == 1 else None
    if magnitude(value) > _VISIBLE_BITS // 2:
        raise Imprecise
    nearest = int(context.nint(value))
    return nearest if close(value, nearest) else None


def power(base: Real, exponent: Real) -> Real:
    if not base:
        if exponent <= 0:
            raise Undefined
        return ZERO
    if type(exponent) is not Fraction and (rounded := whole(exponent)) is not None:
        exponent = Fraction(rounded)
    is_rational = type(exponent) is Fraction
    if is_rational and type(base) is Fraction:
        root = base if exponent.denominator == 1 else _exact_root(base, exponent.denominator)
        if root is not None:
            length = (abs(root.numerator) * root.denominator - 1).bit_length()
            if length * abs(exponent.numerator) <= MAX_EXACT_BITS:
                return root**exponent.numerator if length else root ** (exponent.numerator % 2)
    if base < 0:
        if not is_rational or exponent.denominator % 2 == 0:
            raise Undefined
        size = power(-base, exponent)
        return -size if exponent.numerator % 2 else size
    if is_rational and exponent.denominator <= 2 and abs(exponent.numerator) <= 64:
        root = inexact(base) if exponent.denominator == 1 else context.sqrt(inexact(base))
        return bounded(root**exponent.numerator)
    return exponential(multiply(logarithm(base), exponent))


def exponential(value: Real) -> Real:
    if not value:
        return ONE
    if abs(value) > MAX_POWER_OF_TEN * math.log(10) + 1:
        raise TooLarge
    if magnitude(value) < -_VISIBLE_BITS:
        raise Imprecise
    return context.exp(inexact(value))


def logarithm(value: Real) -> Real:
    if value <= 0:
        raise Undefined
    if close(value, ONE):
        return ZERO
    if type(value) is Fraction and magnitude(value - 1) < -_VISIBLE_BITS // 4:
        raise Imprecise
    return context.ln(inexact(value))


def _exact_root(value: Fraction, degree: int) -> Fraction | None:
    if value < 0:
        root = _exact_root(-value, degree) if degree % 2 else None
        return None if root is None else -root
    top = _whole_root(value.numerator, degree)
    bottom = top and _whole_root(value.denominator, degree)
    return Fraction(top, bottom) if top and bottom else None


def _whole_root(value: int, degree: int) -> int | None:
    if value == 1:
        return 1
    if degree > value.bit_length() or (degree > 2 and value.bit_length() > 40 * degree):
        return None
    root = math.isqrt(value) if degree == 2 else round(math.exp(math.log(value) / degree))
    return root if root**degree == value else None
