"""Angles in polygons."""

import math
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate

from curriculum.generators import Draw, Generator, Mistake, Problem, china, conditions, task
from curriculum.generators.geometry.angles import ASSUMED_EQUAL, WRONG_TOTAL, find_angle
from curriculum.generators.geometry.measuring import DEGREES, measure
from curriculum.generators.notation import decimal
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.diagram import Diagram
from questions.figures.plane import polar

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
TRIANGLES_MISCOUNTED = Mistake(
    "triangles-in-a-polygon-miscounted",
    _("Miscounts the triangles in a polygon"),
    _("A polygon splits into two fewer triangles than it has sides."),
)
DIAGONALS_MISCOUNTED = Mistake(
    "diagonals-miscounted",
    _("Miscounts the diagonals of a polygon"),
    _("Count from every corner, leave out the sides, and count each diagonal once."),
)

ANGLE_SUM = _("The angles of a triangle add up to 180°.")

polygon_angles = Generator(
    "angles-in-polygons",
    pgettext_lazy("skill", "Angles in polygons"),
    topic="angles",
    grade=8,
    common_core="8.G.A.5",
    china_standard=china(4, "properties-of-shapes"),
    prerequisites=("angles-in-triangles",),
    has_figures=True,
    version=3,
    also_called=pgettext_lazy(
        "also called",
        "interior and exterior angles, angle sum of a polygon, regular polygons, (n-2)180, diagonals, tessellation",
    ),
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


@polygon_angles.lesson(
    _(
        r"The diagonals from one corner cut a polygon with $n$ sides into $n-2$ triangles, so its angles add up to "
        r"$(n-2)\times180^\circ$. Walk once round any polygon and you make one full turn, so its exterior angles add "
        r"up to 360°. In a regular polygon they are all equal."
    ),
    drag=_("Change the number of sides"),
    values=(4, 5, 6, 7, 8),
)
def cut_into_triangles(draw: Draw, sides: int) -> tuple[Figure, Message]:
    caption = _(
        r"{sides} sides make {count} triangles: ${count}\times180={total}$.",
        sides=sides,
        count=sides - 2,
        total=180 * (sides - 2),
    )
    return _in_triangles(draw, _regular(sides), sides), caption


def _regular(sides: int) -> Diagram:
    points = {name: polar(1, 90 + 360 * place / sides) for place, name in enumerate("ABCDEFGHIJKL"[:sides])}
    return Diagram(points).polygon(list(points)).name(list(points))


def _in_triangles(draw: Draw, polygon: Diagram, sides: int) -> Figure:
    polygon.lines(*("A" + corner for corner in "CDEFGHIJK"[: sides - 3]), dashed=True)
    return polygon.figure(draw.language, _("A polygon, cut into triangles by the diagonals from A."))


def _triangles(sides: int) -> Message:
    return _("The diagonals from one corner make {count} triangles, each with 180°.", count=sides - 2)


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
            (_triangles(sides), rf"{sides - 2}\times180={total}", _in_triangles(draw, _polygon([*known, last]), sides)),
            (_("Add the known angles."), f"{'+'.join(map(str, known))}={sum(known)}"),
            (_("Take away the known angles."), f"{total}-{sum(known)}={last}"),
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


@polygon_angles.difficulty(2)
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
            (
                _("An exterior angle completes a straight line with the interior angle."),
                f"180-{180 - exterior}={exterior}",
            ),
            (_EXTERIOR_SUM, rf"360\div{exterior}={sides}"),
        ],
        mistakes=[
            WRONG_TOTAL.gives(decimal(Fraction(sides, 2))),
            INTERIOR_OR_EXTERIOR.gives(Fraction(360, 180 - exterior)),
        ],
    )


@polygon_angles.difficulty(2)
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


@polygon_angles.difficulty(1)
def sum_of_the_angles(draw: Draw) -> Problem:
    sides = draw.integer(5, 12)
    total = 180 * (sides - 2)
    return Problem(
        _("Find the sum of the interior angles of a polygon with {sides} sides.", sides=sides),
        answer=total,
        unit=DEGREES,
        check=conditions(f"s=({sides}-2)*180", unknowns={"s": "positive"}, answer={"s": total}),
        solution=[
            (
                _("Split the shape into triangles from one corner."),
                f"{sides}-2={sides - 2}",
                _in_triangles(draw, _regular(sides), sides),
            ),
            (ANGLE_SUM, rf"{sides - 2}\times180={total}"),
        ],
        mistakes=[
            TRIANGLES_MISCOUNTED.gives(total + 360),
            TRIANGLES_MISCOUNTED.gives(total + 180),
            INTERIOR_OR_EXTERIOR.gives(360),
        ],
    )


def _how_many_sides(text: Message, sides: int, total: str, before: Sequence[SolutionLine] = ()) -> Problem:
    """`total` is the sum of the interior angles, as the text gives it."""
    let = _(r"With $n$ sides, the interior angles add up to $(n-2)\times180^\circ$.")
    return Problem(
        text,
        answer=sides,
        check=conditions(f"(n-2)*180={total}", unknowns={"n": "positive_integer"}, answer={"n": sides}),
        solution=[
            *before,
            (let, f"180(n-2)={180 * (sides - 2)}"),
            (_("Divide by 180 to count the triangles."), f"n-2={sides - 2}"),
            (_("There are two more sides than triangles."), f"n={sides}"),
        ],
        mistakes=[TRIANGLES_MISCOUNTED.gives(sides - 2), TRIANGLES_MISCOUNTED.gives(sides - 4 if sides > 6 else None)],
    )


@polygon_angles.difficulty(2)
def sides_from_the_sum(draw: Draw) -> Problem:
    sides = draw.integer(7, 20)
    text = _("The interior angles of a polygon add up to {total}°. How many sides has it?", total=180 * (sides - 2))
    return _how_many_sides(text, sides, str(180 * (sides - 2)))


@polygon_angles.difficulty(2)
def count_the_diagonals(draw: Draw) -> Problem:
    sides = draw.integer(6, 15)
    ends = sides * (sides - 3)
    return Problem(
        _("How many diagonals has a polygon with {sides} sides?", sides=sides),
        answer=ends // 2,
        check=task("diagonals", sides=sides),
        solution=[
            (_("A corner is joined to every corner but itself and its two neighbours."), f"{sides}-3={sides - 3}"),
            (_("Count that for every corner."), rf"{sides}\times{sides - 3}={ends}"),
            (_("Each diagonal was counted from both its ends."), rf"{ends}\div2={ends // 2}"),
        ],
        mistakes=[DIAGONALS_MISCOUNTED.gives(count) for count in (ends, sides - 3, ends // 2 + sides)],
    )


@polygon_angles.difficulty(3)
def interior_against_exterior(draw: Draw) -> Problem:
    times, plus = draw.integer(2, 6), draw.pick((180, -180))
    more = _(
        "The sum of a polygon's interior angles is 180° more than {times} times the sum of its exterior angles. How "
        "many sides has it?"
    )
    less = _(
        "The sum of a polygon's interior angles is 180° less than {times} times the sum of its exterior angles. How "
        "many sides has it?"
    )
    total = 360 * times + plus
    before = [(_EXTERIOR_SUM, rf"{times}\times360{plus:+}={total}")]
    return _how_many_sides(
        (more if plus > 0 else less).with_values(times=times), total // 180 + 2, f"{times}*360{plus:+}", before
    )


@polygon_angles.difficulty(3)
def gap_between_two_tiles(draw: Draw) -> Problem:
    first, second = draw.pick(((4, 5), (4, 6), (5, 6), (5, 8), (6, 8), (4, 8), (5, 9), (6, 9), (5, 10), (6, 10)))
    one, other = 180 - 360 // first, 180 - 360 // second
    points, outlines = {"O": 0j, "P": 1j}, []
    for letter, sides, way in (("A", first, 1), ("B", second, -1)):
        corners = list(accumulate(polar(1, -90 - way * 360 * step / sides) for step in range(1, sides - 1)))
        names = [letter, *(f"{letter}{place}" for place in range(1, sides - 2))]
        points |= dict(zip(names, corners, strict=True))
        outlines.append(["P", "O", *names])
    diagram = Diagram(points, width=260).polygon(outlines[0]).polygon(outlines[1]).angle("AOB", "?").name("AB")
    inside = _("An angle of the tile with {sides} sides is 180° less its exterior angle.")
    return Problem(
        _(
            "Two tiles are regular polygons with {first} and {second} sides. They share a side. Find the marked angle "
            "between them.",
            first=first,
            second=second,
        ),
        figure=diagram.figure(
            draw.language, _("Two regular polygons share a side that ends at O. Their next corners are A and B.")
        ),
        answer=360 - one - other,
        unit=DEGREES,
        check=conditions(
            f"x+({first}-2)*180/{first}+({second}-2)*180/{second}=360",
            unknowns={"x": "positive"},
            answer={"x": 360 - one - other},
        ),
        solution=[
            (inside.with_values(sides=first), rf"180-360\div{first}={one}"),
            (inside.with_values(sides=second), rf"180-360\div{second}={other}"),
            (_("Angles at a point add up to 360°."), f"360-{one}-{other}={360 - one - other}"),
        ],
        mistakes=[INTERIOR_OR_EXTERIOR.gives(one + other), ASSUMED_EQUAL.gives(one)],
    )
