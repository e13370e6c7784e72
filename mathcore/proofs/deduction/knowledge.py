"""What is known at one point of a proof, with all that follows from it by arithmetic alone.

An angle is the difference of two directions at its vertex, and a length is the difference of two positions on its
line. So adding neighbouring angles or lengths, and naming an angle by other points on its arms, need no rule.
Constant terms are mostly dropped: if the known facts fix a value, the figure says what that value is.
"""

from collections.abc import Hashable, Iterable, Iterator
from enum import Enum, auto
from functools import cached_property
from itertools import product

from mathcore.proofs.deduction.spans import Span, Vector, summed
from mathcore.proofs.facts import (
    Equation,
    Fact,
    Names,
    Parallel,
    Perpendicular,
    Quadrilateral,
    definition_of,
    equal,
    equation,
    holds,
    total,
    turn_of,
)
from mathcore.proofs.figure import Figure, Line
from mathcore.proofs.rules import Rule


class Arithmetic(Enum):
    ANGLES = auto()
    LENGTHS = auto()
    RATIOS = auto()
    SQUARES = auto()


class Knowledge:
    def __init__(self, figure: Figure, facts: Iterable[Fact]) -> None:
        self.figure = figure
        self.facts = list(facts)
        self.facts += [part for fact in self.facts if isinstance(fact, Quadrilateral) for part in definition_of(fact)]
        self._spans: dict[Arithmetic, Span] = {}
        self._lengths: dict[Names, Vector] = {}

    @cached_property
    def equations(self) -> list[Equation]:
        circles = self.figure.circles.items()
        radii = [
            equal((centre, on[0]), (centre, name), wording=Rule.RADII) for centre, on in circles for name in on[1:]
        ]
        return [found for fact in self.facts if (found := self.as_equation(fact))] + radii

    @cached_property
    def parallels(self) -> list[tuple[Line, Line]]:
        """Each pair in both orders."""
        line = self.figure.line
        pairs = [(line(fact.first), line(fact.second)) for fact in self.facts if isinstance(fact, Parallel)]
        return list(dict.fromkeys(order for pair in pairs if pair[0] != pair[1] for order in (pair, pair[::-1])))

    def as_equation(self, fact: Fact) -> Equation | None:
        if isinstance(fact, Perpendicular) and (corner := self.figure.meeting(fact.first, fact.second)):
            one, other = (min(set(ends) - {corner}) for ends in (fact.first, fact.second))
            return total([(one, corner, other)], 90, Rule.PERPENDICULAR)
        return fact if isinstance(fact, Equation) else None

    def knows(self, claim: Equation) -> bool:
        if not holds(claim, self.figure.at):
            return False
        return any(not self.span(kind).remainder(vector) for kind, vector in self.vectors(claim))

    def knows_equal(self, one: Names, other: Names) -> bool:
        return self.knows(equal(one, other))

    def knows_right(self, *angle: str) -> bool:
        return self.knows(total([angle], 90))

    def knows_parallel(self, one: Names, other: Names) -> bool:
        return (self.figure.line(one), self.figure.line(other)) in self.parallels

    def are_parallel_to_a_third(self, first: Line, second: Line) -> bool:
        return any(one == first and (middle, second) in self.parallels for one, middle in self.parallels)

    def midpoint_of(self, one: str, other: str) -> str | None:
        inside = self.figure.between(one, other)
        return next((name for name in inside if self.knows_equal((one, name), (name, other))), None)

    def span(self, kind: Arithmetic) -> Span:
        if kind not in self._spans:
            vectors = (self.vector(known, kind) for known in self.equations)
            self._spans[kind] = Span(vector for vector in vectors if vector)
        return self._spans[kind]

    def vectors(self, claim: Equation) -> Iterator[tuple[Arithmetic, Vector]]:
        for kind in Arithmetic:
            if (vector := self.vector(claim, kind)) is not None:
                yield kind, vector

    def vector(self, claim: Equation, kind: Arithmetic) -> Vector | None:
        """None where the equation cannot be put in that form."""
        if claim.is_about_angles != (kind is Arithmetic.ANGLES):
            return None
        terms = claim.terms
        degree = max((len(measures) for measures, _ in terms), default=0)
        if kind is Arithmetic.ANGLES:
            return summed((key, times * sign) for angles, times in terms for a in angles for key, sign in self._turn(a))
        if kind is Arithmetic.LENGTHS and degree <= 1:
            return summed((key, times * sign) for lengths, times in terms for key, sign in self._stretch(*lengths))
        if kind is Arithmetic.RATIOS and len(terms) == 2:
            powers = zip(terms, (1, -1), strict=True)
            return summed((key, power) for (lengths, _), power in powers for key in map(self._unit, lengths) if key)
        if kind is Arithmetic.SQUARES and degree == 1 and len(terms) == 2:
            (one, x), (other, y) = terms
            return self.vector(equation([(one * 2, x * x), (other * 2, -y * y)]), kind)
        if kind is Arithmetic.SQUARES and degree == 2:
            return summed(term for lengths, times in terms for term in self._expanded(lengths, times))
        return None

    def _turn(self, angle: Names) -> list[tuple[Hashable, float]]:
        sign = 1 if turn_of(angle, self.figure.at) > 0 else -1
        return [((angle[1], self.figure.line(angle[1:])), sign), ((angle[1], self.figure.line(angle[:2])), -sign)]

    def _stretch(self, ends: Names = ()) -> list[tuple[Hashable, float]]:
        if not ends:
            return [((), 1)]
        line = self.figure.line(ends)
        near, far = sorted(ends, key=self.figure.along(line).index)
        return [((far, line), 1), ((near, line), -1)]

    def _length(self, ends: Names) -> Vector:
        """In terms that are the same for lengths that are known to be equal."""
        if ends not in self._lengths:
            self._lengths[ends] = self.span(Arithmetic.LENGTHS).remainder(dict(self._stretch(ends)))
        return self._lengths[ends]

    def _unit(self, ends: Names) -> Hashable:
        """The same for lengths that are in a known ratio, and empty for a length that is known."""
        length = self._length(ends)
        largest = max(map(abs, length.values()), default=1)
        return frozenset((key, round(value / largest, 7)) for key, value in length.items() if set(length) != {()})

    def _expanded(self, lengths: tuple[Names, ...], times: float) -> Iterator[tuple[Hashable, float]]:
        unit: Vector = {(): 1.0}
        one, other = [*map(self._length, lengths), unit, unit][:2]
        for (a, x), (b, y) in product(one.items(), other.items()):
            if (a, b) != ((), ()):
                yield frozenset((a, b)), times * x * y
