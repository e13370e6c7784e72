"""Polynomials in any number of letters, with fractions for coefficients."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from math import gcd, lcm

from mathcore.algebra.approximation import ROUNDING_ERROR, Values, as_fraction, from_approximation, is_exact
from mathcore.algebra.effort import TooHard, check_allowance
from mathcore.reals import Real

Monomial = tuple[tuple[str, int], ...]

MAX_DEGREE = 200
_MAX_TERM_PAIRS = 20_000
_MAX_COEFFICIENT_BITS = 20_000
_ZERO = Fraction(0)


@dataclass(frozen=True, slots=True)
class Polynomial:
    """When it is not `exact`, its coefficients stand for irrational numbers, and near cancellation counts as zero."""

    terms: dict[Monomial, Fraction]
    exact: bool = True

    @staticmethod
    def constant(value: Real) -> "Polynomial":
        return Polynomial({(): as_fraction(value)} if value else {}, is_exact(value))

    @staticmethod
    def letter(name: str) -> "Polynomial":
        return Polynomial({((name, 1),): Fraction(1)})

    @staticmethod
    def collect(terms: Iterable[tuple[Monomial, Fraction]], exact: bool) -> "Polynomial":
        totals: dict[Monomial, Fraction] = {}
        for monomial, coefficient in terms:
            if monomial not in totals:
                totals[monomial] = coefficient
                continue
            total = totals[monomial] + coefficient
            totals[monomial] = total if exact or abs(total) > ROUNDING_ERROR * abs(coefficient) else _ZERO
        return Polynomial({monomial: total for monomial, total in totals.items() if total}, exact)

    def __bool__(self) -> bool:
        return bool(self.terms)

    def __add__(self, other: "Polynomial") -> "Polynomial":
        return Polynomial.collect([*self.terms.items(), *other.terms.items()], self.exact and other.exact)

    def __neg__(self) -> "Polynomial":
        return Polynomial({monomial: -coefficient for monomial, coefficient in self.terms.items()}, self.exact)

    def __sub__(self, other: "Polynomial") -> "Polynomial":
        return self + -other

    def __mul__(self, other: "Polynomial") -> "Polynomial":
        if other.terms == ONE.terms:
            return self
        if self.terms == ONE.terms:
            return other
        pairs = len(self.terms) * len(other.terms)
        if pairs > _MAX_TERM_PAIRS or self._bits() + other._bits() > _MAX_COEFFICIENT_BITS:
            raise TooHard
        if pairs > 8:
            check_allowance()
        products = ((_times(m, n), a * b) for m, a in self.terms.items() for n, b in other.terms.items())
        return Polynomial.collect(products, self.exact and other.exact)

    def __pow__(self, exponent: int) -> "Polynomial":
        if exponent * max(self.degree(), 1) > MAX_DEGREE:
            raise TooHard
        result = ONE
        for _ in range(exponent):
            result *= self
        return result

    def _bits(self) -> int:
        return max((c.numerator.bit_length() + c.denominator.bit_length() for c in self.terms.values()), default=0)

    def scaled(self, factor: Fraction) -> "Polynomial":
        return Polynomial({m: c * factor for m, c in self.terms.items()} if factor else {}, self.exact)

    @property
    def letters(self) -> frozenset[str]:
        return frozenset(name for monomial in self.terms for name, _ in monomial)

    @property
    def constant_term(self) -> Fraction:
        return self.terms.get((), _ZERO)

    def coefficient(self, name: str) -> Fraction:
        """Of the term that is just this letter."""
        return self.terms.get(((name, 1),), _ZERO)

    def degree(self, name: str | None = None) -> int:
        """In one letter, or in all together."""
        return max((sum(power for each, power in m if name in (None, each)) for m in self.terms), default=0)

    def coefficients(self, name: str) -> list["Polynomial"]:
        """Of each power of the letter, from the constant upward."""
        groups: list[dict[Monomial, Fraction]] = [{} for _ in range(self.degree(name) + 1)]
        for monomial, coefficient in self.terms.items():
            rest = tuple(pair for pair in monomial if pair[0] != name)
            groups[dict(monomial).get(name, 0)][rest] = coefficient
        return [Polynomial(group, self.exact) for group in groups]

    def replace(self, name: str, replacement: "Polynomial") -> "Polynomial":
        *lower, result = self.coefficients(name)
        for coefficient in reversed(lower):
            result = result * replacement + coefficient
        return result

    def given(self, values: Values) -> "Polynomial":
        result = self
        for name in self.letters.intersection(values):
            result = result.replace(name, Polynomial.constant(values[name]))
        return result

    def at(self, values: Values) -> Real:
        result = self.given(values)
        return result.constant_term if result.exact else from_approximation(result.constant_term)

    def derivative(self, name: str) -> "Polynomial":
        terms = {_times(m, ((name, -1),)): c * dict(m)[name] for m, c in self.terms.items() if name in dict(m)}
        return Polynomial(terms, self.exact)

    def content(self) -> Fraction:
        """The positive number whose removal leaves whole coefficients with no common factor."""
        values = self.terms.values()
        return Fraction(gcd(*(c.numerator for c in values)) or 1, lcm(*(c.denominator for c in values)))

    def tidied(self) -> "Polynomial":
        """A positive multiple with short coefficients."""
        if self.exact or not self:
            return self.scaled(1 / self.content())
        largest = max(map(abs, self.terms.values()))
        return Polynomial({m: as_fraction(from_approximation(c / largest)) for m, c in self.terms.items()}, False)

    def ratio_to(self, other: "Polynomial") -> Fraction | None:
        """The number k, not zero, for which this is k times `other`."""
        if self.terms.keys() != other.terms.keys():
            return None
        if not self:
            return Fraction(1)
        monomial = next(iter(self.terms))
        ratio = self.terms[monomial] / other.terms[monomial]
        return None if self - other.scaled(ratio) else ratio

    def remainder(self, divisor: "Polynomial", name: str) -> "Polynomial":
        """A pseudo-remainder: of lower degree in the letter than `divisor`, and zero wherever both are zero."""
        *_, leading = divisor.coefficients(name)
        rest, lowest = self, divisor.degree(name)
        while rest and (degree := rest.degree(name)) >= lowest:
            check_allowance()
            top = rest.coefficients(name)[-1] * Polynomial.letter(name) ** (degree - lowest)
            rest = (rest * leading - divisor * top).tidied()
        return rest


ONE = Polynomial({(): Fraction(1)})


def _times(first: Monomial, second: Monomial) -> Monomial:
    if not first or not second:
        return first or second
    powers = dict(first)
    for name, power in second:
        powers[name] = powers.get(name, 0) + power
    return tuple(sorted(pair for pair in powers.items() if pair[1]))


def common_factor(first: Polynomial, second: Polynomial, name: str) -> Polynomial:
    """The highest common factor, up to a number, of two polynomials in one letter."""
    while second:
        first, second = second, first.remainder(second, name)
    return first
