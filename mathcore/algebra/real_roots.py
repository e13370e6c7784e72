"""Every real root of a polynomial in one letter.

A polynomial is monotonic between the roots of its derivative, so each such stretch holds at most one root.
"""

from decimal import Context, Decimal, localcontext
from fractions import Fraction
from itertools import pairwise

from mathcore.algebra.approximation import ascending, from_approximation
from mathcore.algebra.effort import check_allowance
from mathcore.algebra.polynomial import Polynomial
from mathcore.reals import Real

_DIGITS = 150
_CONVERGED = Decimal("1e-105")
_TOUCHES_WHEN_EXACT = Decimal("1e-95")
_TOUCHES_WHEN_INEXACT = Decimal("1e-65")
_MAX_STEPS = 2000


def real_roots(polynomial: Polynomial, name: str) -> list[Real]:
    """In ascending order, each once. The zero polynomial has none."""
    coefficients = [each.constant_term for each in polynomial.coefficients(name)]
    roots: list[Real] = []
    while len(coefficients) > 1 and not coefficients[0]:
        del coefficients[0]
        roots = [Fraction(0)]
    if len(coefficients) == 2:
        root = -coefficients[0] / coefficients[1]
        roots.append(root if polynomial.exact else from_approximation(root))
    elif len(coefficients) > 2:
        with localcontext(Context(prec=_DIGITS)):
            decimals = [Decimal(each.numerator) / each.denominator for each in coefficients]
            found = _roots(decimals, _TOUCHES_WHEN_EXACT if polynomial.exact else _TOUCHES_WHEN_INEXACT)
        roots.extend(from_approximation(Fraction(root)) for root in found)
    return ascending(roots)


def _roots(coefficients: list[Decimal], touching: Decimal) -> list[Decimal]:
    if len(coefficients) == 2:
        return [-coefficients[0] / coefficients[1]]
    if not coefficients[0]:
        return sorted({Decimal(0), *_roots(coefficients[1:], touching)})
    slope = [power * coefficient for power, coefficient in enumerate(coefficients)][1:]
    sizes = [abs(coefficient) for coefficient in coefficients]
    bound = 1 + max(sizes) / sizes[-1]

    def sign_at(x: Decimal) -> int:
        height = _height(coefficients, x)
        return 0 if abs(height) <= touching * _height(sizes, abs(x)) else 1 if height > 0 else -1

    signs = [(x, sign_at(x)) for x in (-bound, *_roots(slope, touching), bound)]
    roots = [x for x, sign in signs if not sign]
    for (low, low_sign), (high, high_sign) in pairwise(signs):
        if low_sign * high_sign < 0:
            roots.append(_crossing(coefficients, slope, *((low, high) if low_sign < 0 else (high, low))))
    return sorted(roots)


def _crossing(coefficients: list[Decimal], slope: list[Decimal], below: Decimal, above: Decimal) -> Decimal:
    """Newton's method, falling back on bisection whenever it would leave the bracket."""
    check_allowance()
    x = (below + above) / 2
    for _ in range(_MAX_STEPS):
        height, gradient = _height(coefficients, x), _height(slope, x)
        below, above = (x, above) if height < 0 else (below, x)
        guess = x - height / gradient if gradient else (below + above) / 2
        if abs(guess - x) <= _CONVERGED * abs(x):
            return guess
        x = guess if min(below, above) < guess < max(below, above) else (below + above) / 2
    return x


def _height(coefficients: list[Decimal], x: Decimal) -> Decimal:
    total = Decimal(0)
    for coefficient in reversed(coefficients):
        total = total * x + coefficient
    return total
