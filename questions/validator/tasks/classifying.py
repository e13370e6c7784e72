"""What kind of figure something is, found by measuring it or an example of each kind."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.validator.registry import derives_key
from questions.validator.report import Code, Unsound

EQUILATERAL = pgettext_lazy("kind of triangle", "Equilateral")
ISOSCELES = pgettext_lazy("kind of triangle", "Isosceles, but not equilateral")
SCALENE = pgettext_lazy("kind of triangle", "Scalene")
ACUTE = pgettext_lazy("kind of triangle", "Acute-angled")
RIGHT = pgettext_lazy("kind of triangle", "Right-angled")
OBTUSE = pgettext_lazy("kind of triangle", "Obtuse-angled")

# Each has no property beyond those of its kind. The general ones come first.
EXAMPLES: dict[str, tuple[complex, ...]] = {
    "trapezium": (1 + 3j, 0, 7, 4 + 3j),
    "kite": (2 + 2j, 0, 2 - 2j, 7),
    "parallelogram": (1 + 3j, 0, 5, 6 + 3j),
    "rectangle": (3j, 0, 5, 5 + 3j),
    "rhombus": (3 + 4j, 0, 5, 8 + 4j),
    "square": (4j, 0, 4, 4 + 4j),
}
QUADRILATERALS = {
    "trapezium": pgettext_lazy("kind of quadrilateral", "Trapezium"),
    "kite": pgettext_lazy("kind of quadrilateral", "Kite"),
    "parallelogram": pgettext_lazy("kind of quadrilateral", "Parallelogram"),
    "rectangle": pgettext_lazy("kind of quadrilateral", "Rectangle"),
    "rhombus": pgettext_lazy("kind of quadrilateral", "Rhombus"),
    "square": pgettext_lazy("kind of quadrilateral", "Square"),
}
PARTS = {
    "radius": pgettext_lazy("part of a circle", "A radius"),
    "diameter": pgettext_lazy("part of a circle", "A diameter"),
    "chord": pgettext_lazy("part of a circle", "A chord that is not a diameter"),
    "tangent": pgettext_lazy("part of a circle", "A tangent"),
    "sector": pgettext_lazy("part of a circle", "A sector"),
    "segment": pgettext_lazy("part of a circle", "A segment"),
    "semicircle": pgettext_lazy("part of a circle", "A semicircle"),
}
POINT_PLACES = (_("Inside the circle"), _("On the circle"), _("Outside the circle"))
LINE_PLACES = (
    _("It crosses the circle twice"),
    _("It is a tangent"),
    _("It misses the circle"),
)


def _impossible() -> Unsound:
    return Unsound(Code.OUT_OF_DOMAIN, _("No such figure can be drawn."))


@derives_key("triangle-by-sides")
def triangle_by_sides(sides: Sequence[int], perimeter: int = 0) -> Message:
    lengths = sorted([*sides, perimeter - sum(sides)] if perimeter else sides)
    if lengths[0] + lengths[1] <= lengths[2]:
        raise _impossible()
    return (EQUILATERAL, ISOSCELES, SCALENE)[len(set(lengths)) - 1]


@derives_key("triangle-by-angles")
def triangle_by_angles(angles: Sequence[int]) -> Message:
    if sum(angles) >= 180:
        raise _impossible()
    largest = max(*angles, 180 - sum(angles))
    return RIGHT if largest == 90 else OBTUSE if largest > 90 else ACUTE


def properties_of(kind: str) -> set[str]:
    a, b, c, d = EXAMPLES[kind]
    sides = [b - a, c - b, d - c, a - d]
    lengths = [round(abs(side), 9) for side in sides]
    parallels = sum(not (sides[place] * sides[place + 2].conjugate()).imag for place in (0, 1))
    holds = {
        "one pair parallel": parallels == 1,
        "two pairs parallel": parallels == 2,
        "four equal sides": len(set(lengths)) == 1,
        "neighbours equal": lengths[0] == lengths[1] and lengths[2] == lengths[3],
        "right angles": parallels == 2 and not (sides[0] * sides[1].conjugate()).real,
        "diagonals bisect": a + c == b + d,
        "diagonals equal": math.isclose(abs(c - a), abs(d - b)),
        "diagonals perpendicular": not ((c - a) * (d - b).conjugate()).real,
    }
    return {name for name, is_true in holds.items() if is_true}


@derives_key("quadrilateral-with", settings=("properties",))
def quadrilateral_with(properties: Sequence[str]) -> Message:
    """The most general kind that has them all."""
    for kind, name in QUADRILATERALS.items():
        if set(properties) <= properties_of(kind):
            return name
    raise _impossible()


@derives_key("always-has", settings=("shape", "feature"))
def always_has(shape: str, feature: str) -> bool:
    return feature in properties_of(shape)


@derives_key("always-is", settings=("shape", "other"))
def always_is(shape: str, other: str) -> bool:
    return properties_of(other) <= properties_of(shape)


@derives_key("part-of-a-circle", settings=("corners", "is_region"))
def part_of_a_circle(corners: Sequence[Sequence[float]], is_region: bool = False) -> Message:
    """Of the unit circle: a straight line between two points, or the region that an arc closes behind some."""
    points = [complex(*each) for each in corners]
    first, last = points[0], points[-1]
    from_centre = abs((first.conjugate() * last).imag) / abs(last - first)
    on_circle = sum(math.isclose(abs(each), 1, abs_tol=0.01) for each in points)
    if is_region:
        return PARTS["semicircle" if from_centre < 0.01 else "sector" if 0 in points else "segment"]
    if math.isclose(from_centre, 1, abs_tol=0.01):
        return PARTS["tangent"]
    if on_circle == 2:
        return PARTS["diameter" if from_centre < 0.01 else "chord"]
    if on_circle and 0 in points:
        return PARTS["radius"]
    raise _impossible()


@derives_key("beside-a-circle", settings=("is_line",))
def beside_a_circle(diameter: Any, distance: Any, is_line: bool) -> Message:
    excess = 2 * Fraction(distance) - Fraction(diameter)
    return (LINE_PLACES if is_line else POINT_PLACES)[1 + (excess > 0) - (excess < 0)]


@derives_key("are-similar")
def are_similar(first: Sequence[int], second: Sequence[int]) -> bool:
    """Two triangles or two rectangles, by their sides."""
    return len({Fraction(a, b) for a, b in zip(sorted(first), sorted(second), strict=True)}) == 1
