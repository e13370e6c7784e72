"""The equations that one use of a theorem gives, from what is known."""

from collections.abc import Iterator
from itertools import combinations, permutations
from typing import NamedTuple

from mathcore.proofs.deduction.knowledge import Knowledge
from mathcore.proofs.facts import (
    Congruent,
    Equation,
    Names,
    Quadrilateral,
    Similar,
    equal,
    equation,
    matched_angles,
    matched_ratios,
    matched_sides,
    proportion,
    total,
    turns,
)
from mathcore.proofs.figure import Figure, Line
from mathcore.proofs.rules import PARALLEL_ANGLES, Rule


class Use(NamedTuple):
    gives: Equation
    # Any of these names it.
    rules: frozenset[Rule]


def use(gives: Equation, *rules: Rule) -> Use:
    return Use(gives, frozenset(rules))


def uses_on_lines(known: Knowledge) -> Iterator[Use]:
    figure = known.figure
    for corners in figure.triangles:
        yield use(total(turns(corners), 180), Rule.TRIANGLE_SUM, Rule.EXTERIOR_ANGLE)
        for one, apex, other in turns(corners):
            yield from _isosceles(known, one, apex, other)
            yield from _right_angled(known, one, apex, other)
            yield from _cut_across(known, one, apex, other)
            yield from _kites(known, one, apex, other)
    for corners in figure.convex_quadrilaterals:
        yield use(total([turn[:3] for turn in turns(corners)], 360), Rule.QUADRILATERAL_SUM)
    for first, second in known.parallels:
        if sorted(first) < sorted(second):
            yield from (Use(angles, PARALLEL_ANGLES) for angles in across(figure, first, second))
            yield from _distances(known, first, second)
        yield from _crossed_intercepts(known, first, second)
    for fact in known.facts:
        if isinstance(fact, Congruent):
            parts = matched_sides(fact) + matched_angles(fact)
            yield from (use(equal(*pair), Rule.CONGRUENT_PARTS) for pair in parts)
        elif isinstance(fact, Similar):
            equations = matched_ratios(fact) + [equal(*pair) for pair in matched_angles(fact)]
            yield from (use(each, Rule.SIMILAR_PARTS) for each in equations)
        elif isinstance(fact, Quadrilateral):
            yield from _parallelogram(figure, fact)


def across(figure: Figure, first: Line, second: Line) -> Iterator[Equation]:
    """For each transversal, the equation between its angles that is true just when the two lines are parallel."""
    for p in sorted(first - second):
        for q in sorted(second - first):
            if figure.is_drawn(p, q):
                a, b = min(first - {p}), min(second - {q})
                same_side = figure.is_left(a, (p, q)) == figure.is_left(b, (p, q))
                yield total([(a, p, q), (p, q, b)], 180) if same_side else equal((a, p, q), (p, q, b))


def _distances(known: Knowledge, first: Line, second: Line) -> Iterator[Use]:
    rungs = [
        (p, q)
        for p in sorted(first)
        for q in sorted(second)
        if known.knows_right(min(first - {p}), p, q) or known.knows_right(p, q, min(second - {q}))
    ]
    yield from (use(equal(*pair), Rule.PARALLEL_DISTANCE) for pair in combinations(rungs, 2))


def _isosceles(known: Knowledge, b: str, a: str, c: str) -> Iterator[Use]:
    sides, angles = equal((a, b), (a, c)), equal((a, b, c), (a, c, b))
    if known.knows(angles):
        yield use(sides, Rule.ISOSCELES_CONVERSE, *[Rule.EQUILATERAL] * known.knows_equal((b, a, c), (a, b, c)))
    for foot in known.figure.between(b, c):
        if known.knows_equal((b, foot), (foot, c)) and known.knows_right(a, foot, b):
            yield use(sides, Rule.PERPENDICULAR_BISECTOR)
    if not known.knows(sides):
        return
    yield use(angles, Rule.ISOSCELES, *[Rule.RADII] * ({b, c} <= set(known.figure.circles.get(a, ()))))
    if known.knows_equal((a, b), (b, c)) or any(known.knows(total([turn], 60)) for turn in turns((a, b, c))):
        yield from (use(total([turn], 60), Rule.EQUILATERAL) for turn in turns((a, b, c)))
        yield from (use(each, Rule.EQUILATERAL) for each in (angles, equal((a, b), (b, c))))
    for foot in known.figure.between(b, c):
        axis = [equal((b, foot), (foot, c)), total([(a, foot, b)], 90), equal((b, a, foot), (foot, a, c))]
        if any(map(known.knows, axis)):
            yield from (use(each, Rule.AXIS, Rule.PERPENDICULAR_BISECTOR) for each in axis)
        elif any(known.knows_equal((p, b), (p, c)) for p in known.figure.line((a, foot)) - {a, foot}):
            yield from (use(each, Rule.PERPENDICULAR_BISECTOR) for each in axis[:2])


def _right_angled(known: Knowledge, a: str, c: str, b: str) -> Iterator[Use]:
    squares = equation([([(a, c)] * 2, 1), ([(b, c)] * 2, 1), ([(a, b)] * 2, -1)])
    if not known.knows_right(a, c, b):
        if known.knows(squares):
            yield use(total([(a, c, b)], 90), Rule.PYTHAGORAS_CONVERSE)
        return
    yield use(squares, Rule.PYTHAGORAS)
    if middle := known.midpoint_of(a, b):
        yield use(equal((a, b), (c, middle), 2), Rule.HYPOTENUSE_MEDIAN)
    for near, far in ((a, b), (b, a)):
        if known.knows(total([(c, near, far)], 30)):
            yield use(equal((a, b), (c, far), 2), Rule.THIRTY_DEGREES)


def _cut_across(known: Knowledge, b: str, a: str, c: str) -> Iterator[Use]:
    for d in known.figure.between(a, b):
        for e in known.figure.between(a, c):
            if known.knows_equal((a, d), (d, b)) and known.knows_equal((a, e), (e, c)):
                yield use(equal((b, c), (d, e), 2), Rule.MIDSEGMENT)
            if known.knows_parallel((d, e), (b, c)):
                yield from _intercepts(a, (d, e), (b, c))


def _crossed_intercepts(known: Knowledge, first: Line, second: Line) -> Iterator[Use]:
    figure = known.figure
    for d, e in combinations(sorted(first), 2):
        for b, c in permutations(sorted(second), 2):
            if (a := figure.meeting((d, b), (e, c))) and a in figure.between(d, b):
                yield from _intercepts(a, (d, e), (b, c))


def _intercepts(a: str, cut: Names, base: Names) -> Iterator[Use]:
    (d, e), (b, c) = cut, base
    yield use(proportion((a, d), (d, b), (a, e), (e, c)), Rule.INTERCEPTS, Rule.MIDSEGMENT)
    yield use(proportion((a, d), (a, b), (a, e), (a, c)), Rule.INTERCEPTS)
    yield use(proportion((d, b), (a, b), (e, c), (a, c)), Rule.INTERCEPTS)
    yield use(proportion((a, d), (a, b), (d, e), (b, c)), Rule.INTERCEPTS)


def _kites(known: Knowledge, vertex: str, foot: str, point: str) -> Iterator[Use]:
    """A point and the feet of its perpendiculars to the two arms of an angle."""
    figure = known.figure
    if not known.knows_right(vertex, foot, point):
        return
    for tip, inside in ((vertex, point), (point, vertex)):
        for other in sorted(set(figure.at) - {vertex, foot, point}):
            is_opposite = figure.is_left(other, (tip, inside)) != figure.is_left(foot, (tip, inside))
            if is_opposite and known.knows_right(tip, other, inside):
                halves, distances = (
                    equal((foot, tip, inside), (inside, tip, other)),
                    equal((inside, foot), (inside, other)),
                )
                for premise, result in ((halves, distances), (distances, halves)):
                    if known.knows(premise):
                        yield use(result, Rule.BISECTOR_DISTANCES)


def _parallelogram(figure: Figure, shape: Quadrilateral) -> Iterator[Use]:
    rules = Rule.PARALLELOGRAM, shape.kind
    centre = figure.meeting(shape.corners[::2], shape.corners[1::2])
    for a, b, c, d in turns(shape.corners):
        yield use(equal((a, b), (c, d)), *rules)
        yield use(equal((a, b, c), (c, d, a)), *rules)
        yield use(total([(a, b, c), (b, c, d)], 180), *rules)
        if centre:
            yield use(equal((a, centre), (centre, c)), *rules)
        if shape.kind in (Rule.RECTANGLE, Rule.SQUARE):
            yield use(equal((a, c), (b, d)), shape.kind)
            yield from [use(equal((a, centre), (b, centre)), shape.kind)] if centre else []
        if shape.kind in (Rule.RHOMBUS, Rule.SQUARE):
            yield use(equal((a, b, d), (d, b, c)), shape.kind)
            yield from [use(total([(a, centre, b)], 90), shape.kind)] if centre else []
