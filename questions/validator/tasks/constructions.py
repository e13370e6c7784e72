"""Tasks about a drawing to scale. Each measures it, and knows nothing of how it was made.

A measure is a number, perhaps to scale as `12÷4`, a length `AB`, an angle `<ABC`, a bearing `^AB`,
a distance from a line `A|BC`, or a distance along it `A/BC`.
"""

import cmath
import math
from collections.abc import Mapping, Sequence
from typing import Any

from i18n import Message
from i18n import gettext_lazy as _
from questions.geometry.curves import Circle
from questions.parts import ConstructionPart, MeasurementPart
from questions.validator.registry import derives_key, judges_part
from questions.validator.report import the_only

POINT_NAMED = _("Point {name}")
TRIANGLE_COUNTS = (
    _("No triangle"),
    _("Exactly one triangle"),
    _("More than one different triangle"),
)
_HEADINGS = {"north": 1j, "east": 1 + 0j, "south": -1j, "west": -1 + 0j}


def size_of(measure: str, at: Mapping[str, complex]) -> float:
    if measure[0].isdigit():
        length, _sign, scale = measure.partition("÷")
        return float(length) / float(scale or 1)
    first, second, *third = (at[name] for name in measure if name.isalpha())
    if measure[0] == "^":
        return math.degrees(math.atan2((second - first).real, (second - first).imag)) % 360
    if measure[0] == "<":
        return abs(math.degrees(cmath.phase((third[0] - second) / (first - second))))
    if third:
        seen = (first - second) / (third[0] - second) * abs(third[0] - second)
        return abs(seen.imag) if "|" in measure else seen.real
    return abs(second - first)


def _placed(points: Mapping[str, Sequence[Any]]) -> dict[str, complex]:
    return {name: complex(x, y) for name, (x, y) in points.items()}


@judges_part("construct", settings=("points",))
def construct(part: ConstructionPart, points: Mapping[str, Sequence[Any]], facts: Sequence[str]) -> bool:
    """The key is carried out. Every fact, such as `XA=XB`, must hold with X as its point, or anywhere on its line."""
    at = _placed(points)
    drawing = part.read(part.right_answer().text)
    if drawing.mark is not None:
        results = [drawing.mark]
    elif isinstance(last := drawing.drawn[-1], Circle):
        results = [last.at(degrees) for degrees in (10, 130, 250)]
    else:
        results = [last.start + share * (last.end - last.start) for share in (0.37, 0.81, 1.23)]
    sides = [[size_of(side, at | {"X": result}) for side in fact.split("=")] for fact in facts for result in results]
    return at == _placed(part.sheet.points) and bool(sides) and all(max(each) - min(each) < 0.005 for each in sides)


@judges_part("measure the drawing", settings=("points", "is_reflex"))
def measure_the_drawing(
    part: MeasurementPart,
    points: Mapping[str, Sequence[Any]],
    measures: Sequence[str],
    scale: float = 1,
    is_reflex: bool = False,
) -> bool:
    """The key is the sum of the measures, times the scale."""
    total = sum(size_of(measure, _placed(part.sheet.points)) for measure in measures)
    size = (360 - total if is_reflex else total) * scale
    is_key = part.key is not None and abs(float(part.key.answers[0]) - size) < 0.02 * scale
    return is_key and _placed(points) == _placed(part.sheet.points)


@derives_key("nearest measure", settings=("points", "offered"))
def nearest_measure(points: Mapping[str, Sequence[Any]], measure: str, offered: Sequence[int]) -> int:
    return min(offered, key=lambda size: abs(size - size_of(measure, _placed(points))))


def _heading(given: Any) -> complex:
    """A bearing, a compass point such as `north-east`, or `["south", 30, "west"]` for 30° west of south."""
    if isinstance(given, str):
        total = sum(_HEADINGS[word] for word in given.split("-"))
        return total / abs(total)
    start, degrees, towards = given if isinstance(given, list) else ("north", given, "east")
    return _HEADINGS[start] * math.cos(math.radians(degrees)) + _HEADINGS[towards] * math.sin(math.radians(degrees))


@derives_key("draw and measure")
def draw_and_measure(steps: Sequence[Sequence[Any]], measures: Sequence[str]) -> float:
    """The sum of the measures of what the steps draw, starting from O.

    `["go", new, start, heading, length]` travels, and `["turn", new, point, centre, degrees]` turns anticlockwise.
    """
    at = {"O": 0j}
    for kind, new, point, second, third in steps:
        if kind == "go":
            at[new] = at[point] + _heading(second) * third
        else:
            at[new] = at[second] + (at[point] - at[second]) * cmath.rect(1, math.radians(third))
    return round(sum(size_of(measure, at) for measure in measures), 8)


@derives_key("least triangle in an angle")
def least_triangle_in_an_angle(degrees: int) -> int:
    """The angle at P, inside the angle, of the triangle of least perimeter with a corner on each arm. By search."""
    point, arm = cmath.rect(1, math.radians(degrees / 3)), cmath.rect(1, math.radians(degrees))

    def perimeter(along: tuple[float, float]) -> float:
        return abs(point - along[0]) + abs(along[0] - along[1] * arm) + abs(along[1] * arm - point)

    best, stride = (0.5, 0.5), 0.25
    while stride > 1e-6:
        nearby = [(best[0] + stride * x, best[1] + stride * y) for x in (0, -1, 1) for y in (0, -1, 1)]
        found = min(nearby, key=perimeter)
        best, stride = found, stride / 2 if found == best else stride
    return round(size_of("<MPN", {"M": complex(best[0]), "P": point, "N": best[1] * arm}))


@derives_key("point in a region", settings=("points",))
def point_in_a_region(points: Mapping[str, Sequence[Any]], offered: str, less: Sequence[Sequence[str]]) -> Message:
    """The one that, as X, makes the first measure of each pair less than the second."""

    def is_inside(name: str) -> bool:
        at = _placed({**points, "X": points[name]})
        return all(size_of(small, at) < size_of(large, at) for small, large in less)

    return POINT_NAMED.with_values(name=the_only([*filter(is_inside, offered)]))


@derives_key("how many triangles")
def how_many_triangles(sides: Sequence[int] = (), angles: Sequence[int] = ()) -> Message:
    """From three sides, three angles, two angles and the side between them, or two sides and the angle between."""
    is_possible = 2 * max(sides) < sum(sides) if len(sides) == 3 else sum(angles) < 180 if sides else sum(angles) == 180
    return TRIANGLE_COUNTS[0 if not is_possible else 1 if sides else 2]


@derives_key("third side", settings=("find",))
def third_side(find: str, sides: Sequence[int]) -> int:
    fitting = [side for side in range(1, 200) if how_many_triangles([*sides, side]) is TRIANGLE_COUNTS[1]]
    return {"longest": max(fitting), "shortest": min(fitting)}[find]
