"""Tangents to a circle, and regular polygons drawn in one."""

import math

from curriculum.generators import Draw, Generator, Problem, china
from curriculum.generators.geometry.angles import ASSUMED_EQUAL, WRONG_TOTAL
from curriculum.generators.geometry.measuring import measure, right_triangle_sides
from curriculum.generators.geometry.polygons import ANGLE_SUM
from curriculum.generators.geometry.pythagoras import NO_SQUARE_ROOT, NO_SQUARES, WRONG_HYPOTENUSE
from curriculum.generators.geometry.working import marked, solved
from curriculum.generators.notation import worked
from curriculum.generators.problem import SolutionLine
from curriculum.generators.shapes.asking import (
    EQUAL_RADII,
    HALF_OR_WHOLE,
    IN_A_CIRCLE,
    PYTHAGORAS,
    STOPPED_EARLY,
    TAKE_THE_ROOT,
    angle_wanted,
    known,
    length_wanted,
    round_about_o,
)
from curriculum.generators.shapes.chords import placed
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.diagram import Diagram
from questions.figures.plane import polar
from questions.validator.tasks import classifying as kinds

AT_RIGHT_ANGLES = _("A tangent is perpendicular to the radius at the point of contact.")
EQUAL_TANGENTS = _("The two tangents from one point are equal.")
ONE_TANGENT = _("$PA$ is a tangent at $A$ to the circle with centre $O$.")
TWO_TANGENTS = _("$PA$ and $PB$ are tangents at $A$ and $B$ to the circle with centre $O$.")

tangents = Generator(
    "tangents",
    pgettext_lazy("skill", "Tangents to a circle"),
    topic="circles",
    grade=9,
    common_core="HSG-C.A.2",
    china_standard=china(4, "properties-of-shapes"),
    prerequisites=("circle-theorems", "pythagoras"),
    has_figures=True,
    also_called=pgettext_lazy("also called", "tangent and radius, alternate segment theorem, incircle"),
)


def _from_p(half_angle: float, names: str = "A", **more: complex) -> Diagram:
    """The tangents from P to a unit circle, each at `half_angle` to OP."""
    ends = {"A": polar(1, 90 - half_angle), "B": polar(1, half_angle - 90)}
    points = {"P": complex(1 / math.sin(math.radians(half_angle))), **{name: ends[name] for name in names}, **more}
    return round_about_o(1, points, 270).lines(*(f"P{name}" for name in names))


@tangents.lesson(
    _(
        "A tangent touches a circle at one point, and there it is at right angles to the radius. So whenever you see "
        "a tangent, draw that radius. From a point outside there are two tangents, and they are the same length."
    ),
    drag=_("Move the point closer"),
    values=(22, 28, 35, 42),
)
def two_tangents(draw: Draw, half: int) -> tuple[Figure, Message]:
    diagram = _from_p(half, "AB").lines("AOB").right_angle("OAP").right_angle("OBP").equal_sides("PA", "PB")
    return diagram.figure(draw.language, IN_A_CIRCLE), _(
        "The angles at $P$ and $O$ are {outer}° and {inner}°. They add up to 180°.",
        outer=2 * half,
        inner=180 - 2 * half,
    )


@tangents.difficulty(1)
def does_the_line_touch(draw: Draw) -> Problem:
    text = _(
        "A circle has a diameter of {diameter}. A line passes {distance} from its centre. How does the line meet the "
        "circle?"
    )
    return placed(draw, text, kinds.LINE_PLACES, is_line=True)


@tangents.difficulty(1)
def the_length_of_a_tangent(draw: Draw) -> Problem:
    radius, length, far = right_triangle_sides(draw, 30)
    draw.require(0.7 * radius < length < 2.5 * radius)
    figure = _from_p(math.degrees(math.asin(radius / far))).lines("AOP").figure(draw.language, IN_A_CIRCLE)
    steps: list[SolutionLine] = [AT_RIGHT_ANGLES, (PYTHAGORAS, f"{far}^2-{radius}^2"), (TAKE_THE_ROOT, r"\sqrt{@}")]
    facts, check = (
        draw.sentences(ONE_TANGENT, known(draw, OA=radius, OP=far)),
        measure("right triangle", "adjacent", hypotenuse=far, opposite=radius),
    )
    return length_wanted(
        draw,
        facts,
        "PA",
        figure,
        check,
        steps,
        NO_SQUARES.gives(far - radius),
        WRONG_HYPOTENUSE.gives(rf"\sqrt{{{far}^2+{radius}^2}}"),
    )


@tangents.difficulty(2)
def beside_the_chord_of_contact(draw: Draw) -> Problem:
    half = draw.integer(22, 36, but=(30,))
    figure = _from_p(half, "AB").lines("OAB").angle("APB", f"{2 * half}°").figure(draw.language, IN_A_CIRCLE)
    steps: list[SolutionLine] = [
        EQUAL_TANGENTS,
        (_("So triangle $PAB$ is isosceles. Find a base angle."), f"(180-{2 * half})/2"),
        (AT_RIGHT_ANGLES, "90-@"),
    ]
    return angle_wanted(
        draw,
        TWO_TANGENTS,
        "OAB",
        figure,
        measure("two tangents", "OAB", outside=2 * half),
        steps,
        WRONG_TOTAL.gives(90 - half),
        ASSUMED_EQUAL.gives(2 * half),
    )


@tangents.difficulty(2)
def in_the_alternate_segment(draw: Draw) -> Problem:
    angle = draw.integer(46, 68, but=(60,))
    points = {"A": -1j, "B": polar(1, 2 * angle - 90), "C": polar(1, 160), "P": 1.4 - 1j}
    diagram = round_about_o(1, points, 240).polygon("ABC").lines("AP").angle("PAB", f"{angle}°").angle("ACB", "?")
    steps = [
        (AT_RIGHT_ANGLES, f"90-{angle}"),
        (EQUAL_RADII, "180-2*@"),
        (_("The angle at the centre is twice the angle at the circumference."), "@/2"),
    ]
    facts = draw.sentences(ONE_TANGENT, _("$B$ and $C$ lie on the circle."))
    return angle_wanted(
        draw,
        facts,
        "ACB",
        diagram.figure(draw.language, IN_A_CIRCLE),
        measure("tangent and chord", "edge", between=angle),
        steps,
        WRONG_TOTAL.gives(90 - angle),
    )


@tangents.difficulty(3)
def from_two_tangents_to_the_circumference(draw: Draw) -> Problem:
    half = draw.integer(22, 38, but=(30,))
    figure = (
        _from_p(half, "AB", C=polar(1, 190))
        .lines("ACB")
        .angle("APB", f"{2 * half}°")
        .angle("ACB", "?")
        .figure(draw.language, IN_A_CIRCLE)
    )
    joined = (
        _from_p(half, "AB")
        .lines("AOB", dashed=True)
        .right_angle("OAP")
        .right_angle("OBP")
        .figure(draw.language, IN_A_CIRCLE)
    )
    steps: list[SolutionLine] = [
        (AT_RIGHT_ANGLES, "", joined),
        (_("The angles of $OAPB$ add up to 360°."), f"360-90-90-{2 * half}"),
        (_("The angle at the centre is twice the angle at the circumference."), "@/2"),
    ]
    return angle_wanted(
        draw,
        TWO_TANGENTS,
        "ACB",
        figure,
        measure("two tangents", "edge", outside=2 * half),
        steps,
        WRONG_TOTAL.gives(180 - 2 * half),
        ASSUMED_EQUAL.gives(2 * half),
    )


@tangents.difficulty(3)
def the_circle_inside_a_right_triangle(draw: Draw) -> Problem:
    a, b, c = right_triangle_sides(draw, 34)
    r = (a + b - c) // 2
    diagram = (
        Diagram({"A": b * 1j, "B": complex(a), "C": 0j, "O": complex(r, r)}, [("O", r)])
        .polygon("ABC")
        .name("ABC")
        .dots("O")
        .right_angle("ACB")
    )
    return solved(
        draw,
        _("The circle touches all three sides of the triangle. Find its radius."),
        marked(draw, diagram, _("Triangle ABC."), AC=b, BC=a),
        unit="cm",
        check=measure("incircle", "radius", first=a, second=b),
        steps=[
            (PYTHAGORAS, rf"\sqrt{{{a}^2+{b}^2}}"),
            (
                _("Tangents from one point are equal, so the legs exceed the hypotenuse by the two tangents from $C$."),
                f"{a}+{b}-@",
            ),
            (_("Each of those is a side of a square, and equals the radius."), "@/2"),
        ],
        mistakes=[HALF_OR_WHOLE.gives(2 * r), STOPPED_EARLY.gives(c)],
    )


polygons = Generator(
    "polygons-and-circles",
    pgettext_lazy("skill", "Regular polygons in circles"),
    topic="circles",
    grade=9,
    common_core="HSG-CO.D.13",
    china_standard=china(4, "properties-of-shapes"),
    prerequisites=("circle-theorems", "chords"),
    has_figures=True,
    also_called=pgettext_lazy("also called", "inscribed polygons, apothem, central angle"),
)
SHARED_TURN = _("The equal sides share the full turn at the centre.")
POLYGON_IN_A_CIRCLE = _("A regular polygon with its corners on a circle with centre O.")


def _regular(sides: int, named: int = 2, **more: complex) -> Diagram:
    """AB is along the bottom."""
    corners = {"ABCDEFGHIJKL"[place]: polar(1, 360 * (place - 0.5) / sides - 90) for place in range(sides)}
    diagram = Diagram({"O": 0j, **corners, **more}, [("O", 1)], height=210).polygon(list(corners)).dots("O")
    return diagram.name(["O", *list(corners)[:named], *more])


def _inscribed(sides: int) -> Message:
    names = {
        4: pgettext_lazy("in a sentence", "square"),
        5: _("regular pentagon"),
        6: _("regular hexagon"),
        8: _("regular octagon"),
        9: _("regular nonagon"),
        10: _("regular decagon"),
        12: _("regular dodecagon"),
    }
    return _("A {polygon} has its {sides} corners on a circle with centre $O$.", polygon=names[sides], sides=sides)


@polygons.lesson(
    _(
        "Cut a circle into equal arcs and join their ends: you get a regular polygon. The radii split it into equal "
        "isosceles triangles, which share the 360° at the centre. Work in one triangle, or in half of one, which is "
        "right-angled."
    ),
    drag=_("Change the number of sides"),
    values=(3, 4, 5, 6, 8),
)
def sharing_the_turn(draw: Draw, sides: int) -> tuple[Figure, Message]:
    figure = _regular(sides).lines("AOB").angle("AOB", f"{360 // sides}°").figure(draw.language, POLYGON_IN_A_CIRCLE)
    return figure, _("The angle at the centre is ${share}$ degrees.", share=worked(rf"360\div{sides}"))


@polygons.difficulty(1)
def a_radius_and_a_side(draw: Draw) -> Problem:
    sides = draw.pick((5, 8, 9, 10, 12))
    figure = _regular(sides).lines("AOB").figure(draw.language, POLYGON_IN_A_CIRCLE)
    steps: list[SolutionLine] = [(SHARED_TURN, f"360/{sides}"), EQUAL_RADII, (ANGLE_SUM, "(180-@)/2")]
    return angle_wanted(
        draw,
        _inscribed(sides),
        "OAB",
        figure,
        measure("inscribed polygon", "base", sides=sides),
        steps,
        WRONG_TOTAL.gives(180 - 360 // sides),
        ASSUMED_EQUAL.gives(360 // sides),
    )


@polygons.difficulty(1)
def round_a_hexagon(draw: Draw) -> Problem:
    radius = draw.integer(3, 15, but=(6,))
    return solved(
        draw,
        draw.sentences(_inscribed(6), known(draw, OA=radius), _("Find the polygon's perimeter.")),
        _regular(6).lines("AOB").figure(draw.language, POLYGON_IN_A_CIRCLE),
        unit="cm",
        check=measure("inscribed hexagon", "perimeter", radius=radius),
        steps=[
            (SHARED_TURN, "360/6"),
            _("So triangle $AOB$ is equilateral, and each side equals the radius."),
            (_("Add up the sides."), f"6*{radius}"),
        ],
        mistakes=[STOPPED_EARLY.gives(radius), HALF_OR_WHOLE.gives(12 * radius)],
    )


@polygons.difficulty(2)
def between_two_diagonals(draw: Draw) -> Problem:
    sides = draw.pick((5, 6, 9, 10, 12))
    span = 1 if sides < 7 else draw.integer(1, 2)
    name = f"CA{'DE'[span - 1]}"
    figure = _regular(sides, 5).lines(name).figure(draw.language, POLYGON_IN_A_CIRCLE)
    steps: list[SolutionLine] = [
        (SHARED_TURN, f"360/{sides}"),
        *[(_("The angle stands on two sides."), "2*@")] * (span - 1),
        (_("The angle at the centre is twice the angle at the circumference."), "@/2"),
    ]
    check = measure("inscribed polygon", ("edge", "wider")[span - 1], sides=sides)
    return angle_wanted(draw, _inscribed(sides), name, figure, check, steps, ASSUMED_EQUAL.gives(span * 360 // sides))


@polygons.difficulty(2)
def the_side_of_a_square(draw: Draw) -> Problem:
    radius = draw.integer(3, 12, but=(4,))
    steps = [(SHARED_TURN, "360/4"), (PYTHAGORAS, f"{radius}^2+{radius}^2"), (TAKE_THE_ROOT, r"\sqrt{@}")]
    facts = draw.sentences(_inscribed(4), known(draw, OA=radius))
    figure = _regular(4).lines("AOB").figure(draw.language, POLYGON_IN_A_CIRCLE)
    return length_wanted(
        draw,
        facts,
        "AB",
        figure,
        measure("square", "side", diagonal=f"2*{radius}"),
        steps,
        NO_SQUARES.gives(2 * radius),
        NO_SQUARE_ROOT.gives(2 * radius**2),
    )


@polygons.difficulty(3)
def from_the_centre_to_a_side(draw: Draw) -> Problem:
    radius = 2 * draw.integer(2, 9, but=(3,))
    figure = _regular(6, M=-1j * math.sqrt(3) / 2).lines("AOM").figure(draw.language, POLYGON_IN_A_CIRCLE)
    facts = draw.sentences(_inscribed(6), known(draw, OA=radius), _("$M$ is the midpoint of $AB$."))
    steps: list[SolutionLine] = [
        (SHARED_TURN, "360/6"),
        (_("So $AB$ equals the radius, and $AM$ is half of it."), f"{radius}/2"),
        (PYTHAGORAS, f"{radius}^2-@^2"),
        (TAKE_THE_ROOT, r"\sqrt{@}"),
    ]
    return length_wanted(
        draw,
        facts,
        "OM",
        figure,
        measure("inscribed hexagon", "apothem", radius=radius),
        steps,
        STOPPED_EARLY.gives(radius // 2),
    )
