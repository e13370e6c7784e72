"""Angles in triangles and other polygons."""

import math
from collections.abc import Sequence
from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, SeveralParts, china
from curriculum.generators.geometry.angles import ASSUMED_EQUAL, WRONG_TOTAL, find_angle
from curriculum.generators.geometry.measuring import DEGREES, TRIANGLE, measure, triangle_with_angles
from curriculum.generators.notation import decimal
from i18n import gettext_lazy as _
from i18n import pgettext_lazy
from questions.content import Figure
from questions.figures.diagram import Diagram
from questions.figures.plane import apex, meet, polar

WRONG_BASE_ANGLES = Mistake(
    "wrong-base-angles",
    _("Picks the wrong equal angles in an isosceles triangle"),
    _("The two equal angles are opposite the two equal sides."),
)
INTERIOR_OR_EXTERIOR = Mistake(
    "interior-or-exterior",
    _("Confuses interior and exterior angles"),
    _("An interior angle is inside the shape. The exterior angle beside it completes a straight line."),
)

ANGLE_SUM = _("The angles of a triangle add up to 180°.")
_RECALL_THE_SUM = _("What do the angles of a triangle add up to?")

triangle_angles = Generator(
    "angles-in-triangles",
    pgettext_lazy("skill", "Angles in triangles"),
    topic="triangles",
    grade=7,
    common_core="8.G.A.5",
    china_standard=china(4, "properties-of-shapes"),
    prerequisites=("angles-at-a-point",),
    has_figures=True,
)


def _third_angle(name: str, first: int, second: int, diagram: Diagram | None = None, language: str = "") -> Problem:
    third = 180 - first - second
    return Problem(
        find_angle(name),
        figure=diagram.figure(language, TRIANGLE) if diagram else None,
        answer=third,
        unit=DEGREES,
        check=measure("triangle angles", "third", first=first, second=second),
        hints=[_RECALL_THE_SUM, _("Take both known angles away from that total.")],
        solution=[(ANGLE_SUM, f"180-{first}-{second}={third}")],
        mistakes=[WRONG_TOTAL.gives(180 + third), INTERIOR_OR_EXTERIOR.gives(first + second)],
    )


@triangle_angles.difficulty(1)
def missing_angle(draw: Draw) -> Problem:
    b, c = draw.integer(32, 105), draw.integer(32, 80)
    draw.require(b + c <= 148 and b != 90)
    diagram = triangle_with_angles(b, c).angle("ABC", f"{b}°").angle("ACB", f"{c}°").angle("BAC", "?")
    return _third_angle("BAC", b, c, diagram, draw.language)


@triangle_angles.difficulty(2)
def isosceles(draw: Draw) -> Problem:
    base = draw.integer(33, 74, but=(45, 60))
    top = 180 - 2 * base
    diagram = triangle_with_angles(base, base).equal_sides("AB", "AC")
    if draw.chance():
        name, answer, working = "ABC", base, rf"(180-{top})\div2={base}"
        check, wrong = measure("isosceles angles", "base", apex=top), Fraction(180 - 2 * top if top < 90 else top)
        diagram.angle("BAC", f"{top}°")
    else:
        name, answer, working = "BAC", top, rf"180-2\times{base}={top}"
        check, wrong = measure("isosceles angles", "apex", base=base), Fraction(180 - base, 2)
        diagram.angle("ABC", f"{base}°")
    equal = _("In triangle $ABC$, $AB=AC$.")
    return Problem(
        draw.sentences(equal, find_angle(name)),
        figure=diagram.angle(name, "?").figure(draw.language, TRIANGLE),
        answer=answer,
        unit=DEGREES,
        check=check,
        hints=[_("Which angles of this triangle are equal?"), _RECALL_THE_SUM],
        solution=[_("The base angles at $B$ and $C$ are equal."), (ANGLE_SUM, working)],
        mistakes=[WRONG_BASE_ANGLES.gives(decimal(wrong)), WRONG_TOTAL.gives(answer + (180 if name == "BAC" else 90))],
    )


@triangle_angles.difficulty(3)
def with_a_bisector(draw: Draw) -> SeveralParts:
    b, half = draw.integer(34, 62), draw.integer(28, 46)
    c = 180 - b - 2 * half
    draw.require(34 <= c <= 70 and abs(b - c) > 6)
    a = apex(0, 1, b, c)
    points = {"A": a, "B": 0j, "C": 1 + 0j, "D": meet((a, a - polar(1, b + half)), (0, 1))}
    diagram = Diagram(points, width=260).polygon("ABC").lines("AD").name("ABCD")
    diagram.angle("ABC", f"{b}°").angle("ACB", f"{c}°").equal_angles("BAD", "CAD")
    second = Problem(
        find_angle("ADC"),
        answer=b + half,
        unit=DEGREES,
        follow_through=f"{b}+a/2",
        check=measure("bisected triangle", "ADC", B=b, C=c),
        hints=[_(r"$\angle BAD$ is half of $\angle BAC$."), _(r"$\angle ADC$ is an exterior angle of triangle $ABD$.")],
        solution=[
            (_(r"Halve $\angle BAC$ to find $\angle BAD$."), rf"{2 * half}\div2={half}"),
            (_("An exterior angle is the sum of the two opposite interior angles."), f"{b}+{half}={b + half}"),
        ],
        mistakes=[INTERIOR_OR_EXTERIOR.gives(180 - b - half)],
    )
    return SeveralParts(
        _(r"In triangle $ABC$, $AD$ bisects $\angle BAC$."),
        [_third_angle("BAC", b, c), second],
        diagram.figure(draw.language, _("Triangle ABC, with D on BC.")),
    )


polygon_angles = Generator(
    "angles-in-polygons",
    pgettext_lazy("skill", "Angles in polygons"),
    topic="angles",
    grade=8,
    common_core="8.G.A.5",
    china_standard=china(4, "properties-of-shapes"),
    prerequisites=("angles-in-triangles",),
    has_figures=True,
)

_POLYGONS = {
    4: pgettext_lazy("polygon", "quadrilateral"),
    5: pgettext_lazy("polygon", "pentagon"),
    6: pgettext_lazy("polygon", "hexagon"),
}


def _polygon(angles: Sequence[int]) -> Diagram:
    """A polygon whose sides all touch one circle, so that any angles with the right sum will close."""
    points, normal = {}, angles[0] - 270.0
    for name, angle in zip("ABCDEF", angles, strict=False):
        points[name] = polar(1 / math.sin(math.radians(angle / 2)), normal + (180 - angle) / 2)
        normal += 180 - angle
    return Diagram(points, width=260, height=200).polygon(list(points)).name(list(points))


def _last_angle(draw: Draw, sides: int, low: int, high: int) -> Problem:
    known, total = [draw.integer(low, high, but=(90,)) for _ in range(sides - 1)], 180 * (sides - 2)
    last, names = total - sum(known), "ABCDEF"[:sides]
    draw.require(low <= last <= high)
    diagram = _polygon([*known, last])
    for place, text in enumerate([*(f"{angle}°" for angle in known), "?"]):
        diagram.angle(names[place - 1] + names[place] + names[(place + 1) % sides], text)
    shape = _POLYGONS[sides]
    return Problem(
        draw.sentences(_("${corners}$ is a {shape}.", corners=names, shape=shape), find_angle(names[-1])),
        figure=diagram.figure(draw.language, _("A {shape} {corners}.", shape=shape, corners=names)),
        answer=last,
        unit=DEGREES,
        check=measure(f"{shape.text} angles", names[-1], **dict(zip(names, known, strict=False))),
        hints=[
            _("Split the shape into triangles from one corner."),
            _("Find the sum of all its angles, then take away those you know."),
        ],
        solution=[
            (_("Find the sum of the interior angles."), rf"({sides}-2)\times180={total}"),
            (_("Take away the known angles."), f"{total}-({'+'.join(map(str, known))})={last}"),
        ],
        mistakes=[WRONG_TOTAL.gives(last + 180), ASSUMED_EQUAL.gives(known[1])],
    )


@polygon_angles.difficulty(1)
def in_a_quadrilateral(draw: Draw) -> Problem:
    return _last_angle(draw, 4, 62, 125)


@polygon_angles.difficulty(2)
def in_a_larger_polygon(draw: Draw) -> Problem:
    return _last_angle(draw, draw.shape((5, 6)), 85, 140)


_EXTERIOR_SUM = _("The exterior angles of any polygon add up to 360°.")
_EXTERIOR_HINTS = (
    _("Work with the exterior angles first."),
    _("The exterior angles are all equal, and together they make a full turn."),
)
_REGULAR_SIDES = (5, 6, 8, 9, 10, 12, 15, 18, 20, 24, 30, 36, 40)


def _part_of_regular_polygon(draw: Draw, exterior: int, label: str) -> Figure:
    a, c = -polar(1, -exterior / 2), polar(1, exterior / 2)
    points = {"P": a - polar(0.6, -1.5 * exterior), "A": a, "B": 0j, "C": c, "Q": c + polar(0.6, 1.5 * exterior)}
    diagram = Diagram(points, width=260).lines("ABC").lines("PA", "CQ", dashed=True).name("ABC")
    description = _("Sides AB and BC of a regular polygon.")
    return diagram.equal_sides("AB", "BC").angle("ABC", label).figure(draw.language, description)


@polygon_angles.difficulty(3)
def sides_of_a_regular_polygon(draw: Draw) -> Problem:
    sides = draw.pick(_REGULAR_SIDES)
    exterior = 360 // sides
    return Problem(
        _("The figure shows part of a regular polygon. How many sides does the polygon have?"),
        figure=_part_of_regular_polygon(draw, exterior, f"{180 - exterior}°"),
        answer=sides,
        check=measure("regular polygon", "sides", interior=180 - exterior),
        hints=_EXTERIOR_HINTS,
        solution=[
            (_("Find one exterior angle."), f"180-{180 - exterior}={exterior}"),
            (_EXTERIOR_SUM, rf"360\div{exterior}={sides}"),
        ],
        mistakes=[
            WRONG_TOTAL.gives(decimal(Fraction(sides, 2))),
            INTERIOR_OR_EXTERIOR.gives(Fraction(360, 180 - exterior)),
        ],
    )


@polygon_angles.difficulty(3)
def angle_of_a_regular_polygon(draw: Draw) -> Problem:
    sides = draw.pick(_REGULAR_SIDES)
    exterior = 360 // sides
    polygon = _("The figure shows part of a regular polygon with {sides} sides.", sides=sides)
    return Problem(
        draw.sentences(polygon, find_angle("ABC")),
        figure=_part_of_regular_polygon(draw, exterior, "?"),
        answer=180 - exterior,
        unit=DEGREES,
        check=measure("regular polygon", "interior", sides=sides),
        hints=_EXTERIOR_HINTS,
        solution=[
            (_EXTERIOR_SUM, rf"360\div{sides}={exterior}"),
            (_("The interior angle completes a straight line."), f"180-{exterior}={180 - exterior}"),
        ],
        mistakes=[INTERIOR_OR_EXTERIOR.gives(exterior), WRONG_TOTAL.gives(decimal(180 - Fraction(exterior, 2)))],
    )
