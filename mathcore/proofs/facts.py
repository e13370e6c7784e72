"""What a proof can say about a figure, and whether it is true of the figure's coordinates."""

import cmath
import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations

from mathcore.proofs.rules import Rule

Names = tuple[str, ...]
Places = Mapping[str, complex]
# A product of measures. Two names are a length, three are an angle in degrees, and the empty product is 1.
Product = tuple[Names, ...]

TOLERANCE = 1e-7


@dataclass(frozen=True)
class Equation:
    """The terms add up to zero. `wording` is the definition that it was stated by, such as a midpoint's."""

    terms: tuple[tuple[Product, float], ...]
    wording: Rule | None = field(default=None, compare=False)

    @property
    def measures(self) -> list[Names]:
        return [measure for product, _ in self.terms for measure in product]

    @property
    def is_about_angles(self) -> bool:
        return any(len(measure) == 3 for measure in self.measures)


@dataclass(frozen=True)
class Pair:
    first: Names
    second: Names


class Parallel(Pair):
    pass


class Perpendicular(Pair):
    pass


class Similar(Pair):
    """Corners match in the order written."""


class Congruent(Pair):
    """Corners match in the order written."""


@dataclass(frozen=True)
class Collinear:
    points: Names
    # The points must lie in this order, as when a line is extended.
    in_order: bool = False


@dataclass(frozen=True)
class Quadrilateral:
    """`kind` is PARALLELOGRAM, RECTANGLE, RHOMBUS or SQUARE."""

    kind: Rule
    corners: Names


Fact = Equation | Pair | Collinear | Quadrilateral


def equation(terms: Iterable[tuple[Sequence[Names], float]], wording: Rule | None = None) -> Equation:
    gathered: dict[Product, float] = defaultdict(float)
    for product, coefficient in terms:
        gathered[tuple(sorted(min(measure, measure[::-1]) for measure in product))] += coefficient
    return Equation(tuple(sorted(term for term in gathered.items() if abs(term[1]) > 1e-12)), wording)


def equal(one: Names, other: Names, times: float = 1, wording: Rule | None = None) -> Equation:
    return equation([([one], 1), ([other], -times)], wording)


def total(measures: Iterable[Names], value: float, wording: Rule | None = None) -> Equation:
    return equation([*(([measure], 1) for measure in measures), ([], -value)], wording)


def proportion(top: Names, bottom: Names, other_top: Names, other_bottom: Names) -> Equation:
    return equation([([top, other_bottom], 1), ([other_top, bottom], -1)])


def turns(corners: Names) -> list[Names]:
    """The same polygon, starting from each corner."""
    return [corners[start:] + corners[:start] for start in range(len(corners))]


def matched_sides(triangles: Pair) -> list[tuple[Names, Names]]:
    """Each lies opposite the angle at the same place in `matched_angles`."""
    return [(one[::2], other[::2]) for one, other in matched_angles(triangles)]


def matched_angles(triangles: Pair) -> list[tuple[Names, Names]]:
    return list(zip(turns(triangles.first), turns(triangles.second), strict=True))


def matched_ratios(triangles: Pair) -> list[Equation]:
    """Each is about the two sides that enclose the angle at the same place in `matched_angles`."""
    return [proportion(one[:2], other[:2], one[1:], other[1:]) for one, other in matched_angles(triangles)]


def definition_of(shape: Quadrilateral) -> list[Fact]:
    a, b, c, d = shape.corners
    facts: list[Fact] = [Parallel((a, b), (d, c)), Parallel((a, d), (b, c))]
    if shape.kind in (Rule.RECTANGLE, Rule.SQUARE):
        facts += [total([turn[:3]], 90, shape.kind) for turn in turns(shape.corners)]
    if shape.kind in (Rule.RHOMBUS, Rule.SQUARE):
        facts += [equal(turn[:2], turn[1:3], wording=shape.kind) for turn in turns(shape.corners)]
    return facts


def segments_of(fact: Fact) -> list[Names]:
    """The segments that must be drawn for it to be seen."""
    match fact:
        case Equation():
            return [measure[start : start + 2] for measure in fact.measures for start in range(len(measure) - 1)]
        case Congruent() | Similar():
            return [side for sides in matched_sides(fact) for side in sides]
        case Pair(first, second):
            return [first, second]
        case Quadrilateral(_, corners):
            return [turn[:2] for turn in turns(corners)]
    return []


def points_of(fact: Fact) -> Names:
    groups = [fact.points] if isinstance(fact, Collinear) else segments_of(fact)
    return tuple(dict.fromkeys(name for group in groups for name in group))


def size_of(measure: Names, at: Places) -> float:
    if len(measure) == 2:
        return abs(at[measure[0]] - at[measure[1]])
    return abs(math.degrees(turn_of(measure, at)))


def turn_of(angle: Names, at: Places) -> float:
    """In radians, anticlockwise from the first arm to the second."""
    first, vertex, last = (at[name] for name in angle)
    return cmath.phase((last - vertex) * (first - vertex).conjugate())


def is_flat(corners: Names, at: Places) -> bool:
    return abs(math.sin(turn_of(corners, at))) < 1e-5


def errors_of(fact: Fact, at: Places) -> list[float]:
    """All are zero where the fact is true. None depends on the figure's scale."""
    match fact:
        case Equation(terms):
            values = [times * math.prod(size_of(measure, at) for measure in product) for product, times in terms]
            scale = 60 * max(abs(times) for product, times in terms if product) if fact.is_about_angles else 0
            return [sum(values) / (scale or sum(map(abs, values)) or 1)]
        case Congruent():
            return [error for sides in matched_sides(fact) for error in errors_of(equal(*sides), at)]
        case Similar():
            return [error for ratio in matched_ratios(fact)[:2] for error in errors_of(ratio, at)]
        case Pair((a, b), (c, d)):
            between = cmath.phase((at[b] - at[a]) * (at[d] - at[c]).conjugate())
            return [math.sin(between) if isinstance(fact, Parallel) else math.cos(between)]
        case Collinear((a, b, *others)):
            reach = max(abs(at[one] - at[other]) for one, other in combinations(fact.points, 2)) or 1
            return [((at[name] - at[a]) * (at[b] - at[a]).conjugate()).imag / reach**2 for name in others]
        case Quadrilateral():
            return [error for part in definition_of(fact) for error in errors_of(part, at)]
    return []


def holds(fact: Fact, at: Places) -> bool:
    match fact:
        case Congruent() | Similar() if is_flat(fact.first, at) or is_flat(fact.second, at):
            return False
        case Quadrilateral(_, corners) if is_flat(corners[:3], at):
            return False
        case Collinear(points, True) if size_of(points[:3], at) < 90:
            return False
    return all(abs(error) < TOLERANCE for error in errors_of(fact, at))
