"""Angles in circles."""

import math
from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, SeveralParts, china
from curriculum.generators.geometry.angles import ASSUMED_EQUAL, SUPPLEMENT, WRONG_TOTAL, find_angle
from curriculum.generators.geometry.measuring import DEGREES, measure
from curriculum.generators.geometry.polygons import ANGLE_SUM
from curriculum.generators.notation import decimal
from i18n import gettext_lazy as _
from i18n import pgettext_lazy
from questions.figures.diagram import Diagram
from questions.figures.plane import polar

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
        solution=[(_TWICE, f"{working}={answer}")],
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
        solution=[(_("Opposite angles of a cyclic quadrilateral add up to 180°."), f"180-{known}={180 - known}")],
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
