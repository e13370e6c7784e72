"""Whether a polynomial factorises over the rationals, and so whether a product is factorised fully."""

import cmath
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import combinations
from math import prod
from random import Random

from mathcore import tree
from mathcore.algebra.effort import TooHard, check_allowance, undecided_if_too_hard
from mathcore.algebra.polynomial import Polynomial, common_factor
from mathcore.algebra.rational import polynomial_of
from mathcore.algebra.real_roots import real_roots
from mathcore.algebra.sympy_process import ask_sympy
from mathcore.tree import Node

# Not a name that the parser can give.
_T = "t!"
_LINES_TRIED = 8
_MAX_FLOAT_DEGREE = 12
_MAX_FLOAT_COEFFICIENT = 1e11


def is_fully_factored(expression: Node) -> bool | None:
    """No bracket has a common factor left in it, whether a whole number, a letter or a polynomial."""
    for factor in _factors(expression):
        if not tree.variables(factor):
            continue
        if (polynomial := polynomial_of(factor)) is None:
            return False
        content = polynomial.content()
        if content.denominator == 1 and content > 1:
            return False
        if not (irreducible := is_irreducible(polynomial)):
            return irreducible
    return True


def _factors(node: Node) -> Iterator[Node]:
    match node:
        case tree.Brackets(inner) | tree.Negative(inner):
            yield from _factors(inner)
        case tree.Power(base, exponent) if not tree.variables(exponent):
            yield from _factors(base)
        case tree.Product() | tree.Quotient():
            for part in tree.children(node):
                yield from _factors(part)
        case _:
            yield node


@undecided_if_too_hard
def is_irreducible(polynomial: Polynomial) -> bool:
    """A number taken out is not a factor here.

    Factors survive along any straight line, and by Hilbert's theorem few lines make new ones.
    """
    if polynomial.degree() <= 1:
        return True
    return any(_is_irreducible_in_t(restricted) for (restricted,) in _along_lines([polynomial]))


@undecided_if_too_hard
def have_common_factor(first: Polynomial, second: Polynomial) -> bool:
    """Other than a number."""
    if not first.letters & second.letters:
        return False
    return all(common_factor(a, b, _T).degree() for a, b in _along_lines([first, second]))


def _along_lines(polynomials: Sequence[Polynomial]) -> Iterator[list[Polynomial]]:
    letters = sorted(frozenset().union(*(each.letters for each in polynomials)))
    t = Polynomial.letter(_T)
    if len(letters) == 1:
        yield [each.replace(letters[0], t) for each in polynomials]
        return
    random, tried = Random(0), 0
    while tried < _LINES_TRIED:
        check_allowance()
        restricted = list(polynomials)
        for name in letters:
            line = t.scaled(Fraction(random.randint(-2 - tried, 3))) + Polynomial.constant(random.randint(-5, 7))
            restricted = [each.replace(name, line) for each in restricted]
        if all(after.degree() == before.degree() for after, before in zip(restricted, polynomials, strict=True)):
            tried += 1
            yield restricted


def _is_irreducible_in_t(polynomial: Polynomial) -> bool:
    polynomial, degree = polynomial.tidied(), polynomial.degree()
    if any(isinstance(root, Fraction) for root in real_roots(polynomial, _T)):
        return False
    if degree <= 3:
        return True
    if common_factor(polynomial, polynomial.derivative(_T), _T).degree():
        return False
    coefficients = [int(each.constant_term) for each in reversed(polynomial.coefficients(_T))]
    roots = _complex_roots(coefficients)
    if roots is None:
        if (verdict := ask_sympy("is_irreducible", coefficients)) is None:
            raise TooHard
        return verdict
    groups = (group for size in range(2, degree // 2 + 1) for group in combinations(roots, size))
    factors = (_whole_polynomial(coefficients[0], group) for group in groups)
    return all(polynomial.remainder(factor, _T) for factor in factors if factor)


def _complex_roots(coefficients: Sequence[int]) -> list[complex] | None:
    """By the Durand-Kerner method. None where floats are too coarse to rebuild the factors from them."""
    degree = len(coefficients) - 1
    if degree > _MAX_FLOAT_DEGREE or max(map(abs, coefficients)) > _MAX_FLOAT_COEFFICIENT:
        return None
    monic = [each / coefficients[0] for each in coefficients]
    radius = abs(monic[-1]) ** (1 / degree)
    roots = [cmath.rect(radius * (1 + place / 10), 0.4 + 6 * place / degree) for place in range(degree)]
    for _ in range(300):
        largest_step = 0.0
        for place, root in enumerate(roots):
            height = sum(each * root ** (degree - power) for power, each in enumerate(monic))
            step = height / (prod(root - other for index, other in enumerate(roots) if index != place) or 1)
            roots[place] -= step
            largest_step = max(largest_step, abs(step))
        if largest_step * abs(coefficients[0]) * (1 + max(map(abs, roots))) ** (degree // 2) < 1e-5:
            return roots
    return None


def _whole_polynomial(leading: int, roots: Sequence[complex]) -> Polynomial | None:
    """The polynomial with these roots, if its coefficients are whole."""
    coefficients = [complex(leading)]
    for root in roots:
        coefficients = [a - root * b for a, b in zip([*coefficients, 0], [0, *coefficients], strict=True)]
    if any(abs(each - round(each.real)) > 0.01 for each in coefficients):
        return None
    terms = enumerate(reversed(coefficients))
    return Polynomial.collect(((((_T, n),) if n else (), Fraction(round(c.real))) for n, c in terms), exact=True)
