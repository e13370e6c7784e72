"""Tasks about quadrants, polygons, circles and regions of the coordinate plane."""

import math
from collections.abc import Sequence
from fractions import Fraction
from itertools import product
from typing import Any

from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.grids import write_points
from questions.parts import GridPart
from questions.validator.registry import derives_key, judges_part
from questions.validator.report import the_only
from questions.validator.tasks.coordinates import Points, places
from questions.validator.tasks.formulas import value_of
from questions.validator.tasks.graphs import height, lies_on, line_beside, meetings, option

QUADRANTS = (_("First quadrant"), _("Second quadrant"), _("Third quadrant"), _("Fourth quadrant"))
SQUARE = pgettext_lazy("quadrilateral on a grid", "Square")
RECTANGLE = pgettext_lazy("quadrilateral on a grid", "Rectangle")
PARALLELOGRAM = pgettext_lazy("quadrilateral on a grid", "Parallelogram")
TRAPEZIUM = pgettext_lazy("quadrilateral on a grid", "Trapezium (trapezoid)")
INSIDE, ON_IT, OUTSIDE = _("Inside the circle"), _("On the circle"), _("Outside the circle")

# No question's region reaches further from the origin.
_FURTHEST = 12


@derives_key("quadrant")
def quadrant(point: Sequence[Any]) -> Message:
    x, y = (Fraction(value_of(str(each))) for each in point)
    return QUADRANTS[[(1, 1), (-1, 1), (-1, -1), (1, -1)].index((int(x / abs(x)), int(y / abs(y))))]


@derives_key("quadrant missed", verbatim=("equation",))
def quadrant_missed(equation: str) -> Message:
    left, right = sorted([0, the_only(meetings(equation))])
    visited = [quadrant((x, height(equation, x))) for x in (left - 1, Fraction(left + right, 2), right + 1)]
    return the_only(each for each in QUADRANTS if each not in visited)


def _sides(corners: Points) -> list[tuple[Fraction, Fraction]]:
    points = places(corners)
    return [(b[0] - a[0], b[1] - a[1]) for a, b in zip(points, [*points[1:], points[0]], strict=True)]


@derives_key("area from corners")
def area_from_corners(corners: Points) -> Fraction:
    swept = (x * up - y * across for (x, y), (across, up) in zip(places(corners), _sides(corners), strict=True))
    return abs(sum(swept, Fraction(0))) / 2


@derives_key("perimeter from corners")
def perimeter_from_corners(corners: Points) -> str:
    return "+".join(rf"\sqrt{{{across**2 + up**2}}}" for across, up in _sides(corners))


@derives_key("name from corners")
def name_from_corners(corners: Points) -> Message:
    a, b, c, d = (complex(*side) for side in _sides(corners))
    parallel_pairs = sum((one * other.conjugate()).imag == 0 for one, other in ((a, c), (b, d)))
    if parallel_pairs == 2 and (a * b.conjugate()).real == 0:
        return SQUARE if abs(a) == abs(b) else RECTANGLE
    return {1: TRAPEZIUM, 2: PARALLELOGRAM}[parallel_pairs]


@derives_key("apex for area")
def apex_for_area(base: Points, area: Any) -> str:
    """The point of the positive y-axis that makes a triangle of this area."""
    apexes = ((0, y) for y in range(1, 2 * _FURTHEST))
    return write_points([the_only(apex for apex in apexes if area_from_corners([*base, apex]) == Fraction(area))])


@derives_key("point at distances", settings=("number",))
def point_at_distances(from_x_axis: int, from_y_axis: int, number: int) -> str:
    points = product((from_y_axis, -from_y_axis), (from_x_axis, -from_x_axis))
    return write_points([the_only(point for point in points if quadrant(point) == QUADRANTS[number - 1])])


@derives_key("moved point", settings=("signs",))
def moved_point(point: Sequence[Any], moves: Points = (), signs: Sequence[int] = (1, 1)) -> str:
    """Each coordinate is multiplied by its sign, and then the moves are made."""
    start = [Fraction(value) * sign for value, sign in zip(point, signs, strict=True)]
    return write_points([map(sum, zip(start, *places(moves), strict=True))])


@derives_key("place against circle", verbatim=("equation",))
def place_against_circle(equation: str, point: Sequence[Any]) -> Message:
    signs = {"<": INSIDE, "=": ON_IT, ">": OUTSIDE}
    return the_only(place for sign, place in signs.items() if lies_on(equation.replace("=", sign), point))


@derives_key("tangent to circle", settings=("find",), verbatim=("equation",))
def tangent_to_circle(equation: str, point: Sequence[Any], find: str) -> Any:
    """The circle's centre is the origin."""
    touching = the_only(each for each in [point] if lies_on(equation, each))
    return line_beside([(0, 0), touching], [touching], find, is_perpendicular=True)


@derives_key("choose region", settings=("offered", "is_dashed"))
def choose_region(offered: list[str], edge: Points, inside: Sequence[Any], is_dashed: bool) -> Message:
    """The statement that is true inside, false just as far beyond the edge, and true on the edge unless dashed."""
    (x, y), (other_x, other_y) = places(edge)
    beyond = (2 * x - Fraction(inside[0]), 2 * y - Fraction(inside[1]))
    far = [(x + (other_x - x) * count, y + (other_y - y) * count) for count in (-_FURTHEST, 0, _FURTHEST)]
    return option(
        each
        for each in offered
        if lies_on(each, inside) and not lies_on(each, beyond) and all(lies_on(each, p) != is_dashed for p in far)
    )


def _whole_points(statements: Sequence[str]) -> list[tuple[int, ...]]:
    grid = product(range(-_FURTHEST, _FURTHEST + 1), repeat=2)
    points = [point for point in grid if all(lies_on(each, point) for each in statements)]
    if any(math.hypot(*point) >= _FURTHEST for point in points):
        raise ValueError("the region is too large to list")
    return points


@judges_part("plot region")
def plot_region(part: GridPart, statements: Sequence[str]) -> bool:
    return part.grid.key == set(_whole_points(statements))


@derives_key("greatest in region")
def greatest_in_region(expression: str, corners: Points) -> Fraction:
    """A linear expression, or a quadratic that opens upwards, is greatest at a corner."""
    return max(Fraction(value_of(expression, {"x": x, "y": y})) for x, y in corners)
