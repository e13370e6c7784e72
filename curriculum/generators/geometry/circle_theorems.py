"""Angles in circles."""

import math
from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, SeveralParts, china
from curriculum.generators.geometry.angles import ASSUMED_EQUAL, SUPPLEMENT, WRONG_TOTAL, find_angle
from curriculum.generators.geometry.measuring import DEGREES, measure
from curriculum.generators.geometry.polygons import ANGLE_SUM
from curriculum.generators.notation import decimal
from curriculum.generators.problem import SolutionLine
from curriculum.generators.shapes.asking import (
    EQUAL_RADII,
    IN_A_CIRCLE,
    angle_wanted,
    on_a_circle,
)
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.diagram import Diagram
from questions.figures.plane import meet, polar

DOUBLED_THE_WRONG_ANGLE = Mistake(
    "centre-or-circumference",
    _("Confuses the angles at the centre and the circumference"),
    _("The angle at the centre is the larger of the two."),
)

_TWICE = _("The angle at the centre is twice the angle at the circumference.")
_SAME_ARC = _("How is the angle at the centre related to an angle at the circumference on the same arc?")

circle_theorems = Generator(
    "circle-theorems",
    pgettext_lazy("skill", "Circle theorems"),
    topic="circles",
    grade=9,
    common_core="HSG-C.A.2",
    china_standard=china(4, "properties-of-shapes"),
    prerequisites=("angles-in-triangles",),
    has_figures=True,
    also_called=pgettext_lazy(
        "also called", "inscribed angles, angles in the same segment, cyclic quadrilaterals, angle in a semicircle"
    ),
)


def _on_a_circle(**bearings: float) -> Diagram:
    points = {"O": 0j} | {name: polar(1, degrees) for name, degrees in bearings.items()}
    return Diagram(points, [("O", 1)], width=220, height=220).name(list(bearings))


@circle_theorems.difficulty(1)
def at_the_centre(draw: Draw) -> Problem:
    edge, from_centre = draw.integer(30, 72, but=(45,)), draw.chance()
    diagram = _on_a_circle(A=270 - edge, B=270 + edge, C=draw.integer(75, 105)).lines("AOB", "ACB").dots("O").name("O")
    diagram.angle("AOB", f"{2 * edge}°" if from_centre else "?").angle("ACB", "?" if from_centre else f"{edge}°")
    if from_centre:
        answer, working, check = edge, rf"{2 * edge}\div2", measure("inscribed angle", "edge", centre=2 * edge)
        mistakes = [DOUBLED_THE_WRONG_ANGLE.gives(4 * edge), ASSUMED_EQUAL.gives(2 * edge)]
    else:
        answer, working, check = 2 * edge, rf"2\times{edge}", measure("inscribed angle", "centre", edge=edge)
        mistakes = [DOUBLED_THE_WRONG_ANGLE.gives(decimal(Fraction(edge, 2))), ASSUMED_EQUAL.gives(edge)]
    points = _("$A$, $B$ and $C$ lie on a circle with centre $O$.")
    return Problem(
        draw.sentences(points, find_angle("ACB" if from_centre else "AOB")),
        figure=diagram.figure(draw.language, _("C is on the major arc AB.")),
        answer=answer,
        unit=DEGREES,
        check=check,
        hints=[_("Both angles stand on the arc $AB$."), _SAME_ARC],
        solution=[_("Both angles stand on the arc $AB$."), (_TWICE, f"{working}={answer}")],
        mistakes=mistakes,
    )


@circle_theorems.difficulty(2)
def in_a_semicircle(draw: Draw) -> Problem:
    known = draw.integer(27, 63, but=(45,))
    diagram = _on_a_circle(A=180, B=0, C=2 * known).polygon("ABC").dots("O").name("O")
    diagram.angle("BAC", f"{known}°").angle("ABC", "?")
    diameter = _("$AB$ is a diameter of the circle, and $C$ lies on the circle.")
    return Problem(
        draw.sentences(diameter, find_angle("ABC")),
        figure=diagram.figure(draw.language, _("Triangle ABC in a circle with centre O.")),
        answer=90 - known,
        unit=DEGREES,
        check=measure("angle in a semicircle", "second", first=known),
        hints=[_("What do you know about the angle in a semicircle?"), _("Then use the angle sum of triangle $ABC$.")],
        solution=[
            _(r"$\angle ACB$ is in a semicircle, so it is a right angle."),
            (ANGLE_SUM, f"180-90-{known}={90 - known}"),
        ],
        mistakes=[ASSUMED_EQUAL.gives(known), WRONG_TOTAL.gives(180 - known)],
    )


@circle_theorems.difficulty(2)
def in_a_cyclic_quadrilateral(draw: Draw) -> Problem:
    known, start = draw.integer(62, 118, but=range(86, 95)), draw.integer(0, 50)
    diagram = _on_a_circle(A=start + 180 + draw.integer(-20, 20), B=start - known, C=start, D=start + known)
    diagram.polygon("ABCD").angle("BAD", f"{known}°").angle("BCD", "?")
    points = _("$A$, $B$, $C$ and $D$ lie on a circle.")
    return Problem(
        draw.sentences(points, find_angle("BCD")),
        figure=diagram.figure(draw.language, _("Quadrilateral ABCD in a circle.")),
        answer=180 - known,
        unit=DEGREES,
        check=measure("cyclic quadrilateral", "opposite", angle=known),
        hints=[
            _("The two angles are opposite each other."),
            _("What do opposite angles of a cyclic quadrilateral add up to?"),
        ],
        solution=[
            _("The two angles are opposite each other."),
            (_("Opposite angles of a cyclic quadrilateral add up to 180°."), f"180-{known}={180 - known}"),
        ],
        mistakes=[SUPPLEMENT.gives(known), WRONG_TOTAL.gives(360 - known)],
    )


@circle_theorems.difficulty(3)
def with_a_tangent(draw: Draw) -> SeveralParts:
    edge, side = draw.integer(23, 34), draw.pick((1, -1))
    centre, known = 2 * edge, 90 - 2 * edge
    points = {"O": 0j, "A": polar(1, side * centre), "B": -1 + 0j, "P": complex(1 / math.cos(math.radians(centre)))}
    facing = draw.pick((1, -1))
    diagram = Diagram({name: point * facing for name, point in points.items()}, [("O", 1)], width=276, height=220)
    diagram.polygon("ABP").lines("OA").dots("O").name("OABP").angle("APB", f"{known}°")
    first = Problem(
        find_angle("AOP"),
        answer=centre,
        unit=DEGREES,
        check=measure("tangent and secant", "centre", outside=known),
        hints=[_("At what angle does a tangent meet the radius?"), _("Then use the angle sum of triangle $OAP$.")],
        solution=[
            _("A tangent is perpendicular to the radius at the point of contact."),
            (ANGLE_SUM, f"180-90-{known}={centre}"),
        ],
        mistakes=[WRONG_TOTAL.gives(180 - known), ASSUMED_EQUAL.gives(known)],
    )
    second = Problem(
        find_angle("ABP"),
        answer=edge,
        unit=DEGREES,
        follow_through="a/2",
        check=measure("tangent and secant", "edge", outside=known),
        hints=[_(r"This angle and $\angle AOP$ stand on the same arc."), _SAME_ARC],
        solution=[(_TWICE, rf"{centre}\div2={edge}")],
        mistakes=[DOUBLED_THE_WRONG_ANGLE.gives(2 * centre), ASSUMED_EQUAL.gives(known)],
    )
    stem = _("$PA$ is a tangent at $A$ to the circle with centre $O$. $PO$ is extended to meet the circle at $B$.")
    description = _("A circle with centre O, and the triangle ABP with O on BP.")
    return SeveralParts(stem, [first, second], diagram.figure(draw.language, description))


_SAME_SEGMENT = _("Angles at the circumference that stand on the same arc are equal.")


@circle_theorems.lesson(
    _(
        "Two points on a circle make one angle at the centre, and another at any point of the far arc. The one at the "
        "circumference is always half the one at the centre. So it stays the same as its point moves, and on a "
        "diameter it is 90°."
    ),
    drag=_("Move the point round the circle"),
    values=(130, 110, 90, 70, 50),
)
def the_angle_stays_the_same(draw: Draw, place: int) -> tuple[Figure, Message]:
    diagram = on_a_circle(A=215, B=325, C=place).lines("AOB", "ACB").angle("AOB", "110°").angle("ACB", "55°")
    return diagram.figure(draw.language, IN_A_CIRCLE), _TWICE


@circle_theorems.difficulty(1)
def in_the_same_segment(draw: Draw) -> Problem:
    first, same = draw.sample(range(34, 56), 2)
    a, b, c, d = (polar(1, each) for each in (170, 170 + 2 * same, 10 + same - first, 10 + same + first))
    diagram = Diagram({"O": 0j, "A": a, "B": b, "C": c, "D": d, "E": meet((a, c), (b, d))}, [("O", 1)], height=220)
    diagram.lines("ADBCA").name("ABCDE").angle("CAD", f"{first}°").angle("ACB", f"{same}°")
    steps: list[SolutionLine] = [
        _SAME_SEGMENT,
        _(r"So $\angle ADB$ is also {angle}°.", angle=same),
        (ANGLE_SUM, f"180-{first}-{same}"),
    ]
    facts = _("The chords $AC$ and $BD$ cross at $E$.")
    figure, check = (
        diagram.figure(draw.language, _("A circle through A, B, C and D.")),
        measure("angles on one arc", "crossing", first=first, same=same),
    )
    return angle_wanted(
        draw, facts, "AED", figure, check, steps, SUPPLEMENT.gives(first + same), ASSUMED_EQUAL.gives(180 - 2 * first)
    )


@circle_theorems.difficulty(2)
def from_the_circumference_to_a_radius(draw: Draw) -> Problem:
    edge = draw.integer(34, 58, but=(45,))
    diagram = (
        on_a_circle(A=270 - edge, B=270 + edge, C=draw.integer(80, 100))
        .polygon("ABC")
        .lines("AOB")
        .angle("ACB", f"{edge}°")
    )
    steps: list[SolutionLine] = [(_TWICE, f"2*{edge}"), EQUAL_RADII, (ANGLE_SUM, "(180-@)/2")]
    facts, check = (
        _("$A$, $B$ and $C$ lie on a circle with centre $O$."),
        measure("diameter and a chord", "beside", edge=edge),
    )
    return angle_wanted(
        draw,
        facts,
        "OAB",
        diagram.figure(draw.language, IN_A_CIRCLE),
        check,
        steps,
        ASSUMED_EQUAL.gives(edge),
        WRONG_TOTAL.gives(180 - 2 * edge),
    )


@circle_theorems.difficulty(3)
def across_a_diameter(draw: Draw) -> Problem:
    edge = draw.integer(28, 62, but=(45,))
    places = {"A": 180, "B": 0, "C": 180 - 2 * edge, "D": 285}
    figure = on_a_circle(**places).lines("BAC", "ADC").angle("ADC", f"{edge}°").figure(draw.language, IN_A_CIRCLE)
    joined = (
        on_a_circle(**places)
        .lines("BAC", "ADC")
        .lines("BC", dashed=True)
        .right_angle("ACB")
        .figure(draw.language, IN_A_CIRCLE)
    )
    steps: list[SolutionLine] = [
        (_(r"Join $BC$. $\angle ACB$ is in a semicircle, so it is a right angle."), "", joined),
        _(r"$\angle ABC$ equals $\angle ADC$, as they stand on the same arc."),
        (ANGLE_SUM, f"180-90-{edge}"),
    ]
    facts = _("$AB$ is a diameter, and $C$ and $D$ lie on the circle.")
    return angle_wanted(
        draw,
        facts,
        "BAC",
        figure,
        measure("diameter and a chord", "beside", edge=edge),
        steps,
        ASSUMED_EQUAL.gives(edge),
    )
