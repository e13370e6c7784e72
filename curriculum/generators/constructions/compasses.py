"""Constructions with a straight edge and compasses, and loci."""

from fractions import Fraction

from curriculum.generators import Draw, Mistake, Problem, conditions, task
from curriculum.generators.constructions.sheets import (
    RULED,
    WRONG_LOCUS,
    centred,
    constructed,
    construction_skill,
    in_progress,
    sheet_of,
    tenths,
)
from curriculum.generators.geometry.measuring import DEGREES, about_pi, pi, size, times_pi
from curriculum.generators.notation import decimal, worked
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.diagram import Diagram
from questions.figures.plane import Point, polar
from questions.geometry.curves import Circle, Line
from questions.geometry.sheet import Instrument, Sheet
from questions.parts import ConstructionPart
from questions.validator.tasks.constructions import POINT_NAMED

NOT_HALVED = Mistake(
    "angle-not-bisected",
    _("Leaves an angle whole that should be bisected"),
    _("That is the whole angle. It still has to be cut in half."),
)
ONE_CONDITION = Mistake(
    "one-locus-of-two",
    _("Meets only one of two conditions"),
    _("That point meets one condition. Check the other too."),
)
WHOLE_CIRCLE = Mistake(
    "locus-through-a-wall",
    _("Takes a whole circle where part of it is blocked"),
    _("Part of the circle is out of reach. Sketch what is left."),
)

_BISECT_A_LINE = (
    _("Open the compasses to more than half of $AB$, and draw a circle with centre $A$."),
    _("With the same radius, draw one with centre $B$. Each crossing is as far from $A$ as from $B$."),
    _("Draw the line through the two crossings."),
)
_BISECT_AN_ANGLE = (
    _("Draw a circle with centre $B$. It cuts both arms at the same distance from $B$."),
    _("From each of those two points, draw a circle with the same radius."),
    _("Draw the line from $B$ through their crossing. It makes two congruent triangles, so it halves the angle."),
)
_PERPENDICULAR = (
    _("Draw a circle with centre $P$ that cuts the line twice."),
    _("From each of those two points, draw a circle. Give both the same radius, large enough for them to cross."),
    _(
        "$P$ and the crossing are each as far from one point as from the other, so the line through them is "
        "perpendicular."
    ),
)
_EQUILATERAL = (
    _("Draw a circle with centre $A$ that cuts $AB$."),
    _(
        "From that point, draw a circle with the same radius. The two centres and a crossing make an equilateral "
        "triangle."
    ),
)

constructions = construction_skill(
    "ruler-and-compass-constructions",
    pgettext_lazy("skill", "Ruler and compass constructions"),
    8,
    "HSG-CO.D.12",
    ("constructing-triangles",),
    pgettext_lazy(
        "also called",
        "straightedge and compass, compasses, perpendicular bisector, angle bisector, construct a perpendicular, "
        "copy an angle",
    ),
)


def _segment(draw: Draw, *lines: str) -> Sheet:
    return sheet_of(centred({"A": 0j, "B": complex(tenths(draw, 4, 5.5))}, draw.integer(-40, 40)), *lines)


def _corner(draw: Draw, *lines: str, instruments: tuple[Instrument, ...] = ("compasses",)) -> Sheet:
    arms = {"A": complex(tenths(draw, 6, 7)), "B": 0j, "C": polar(tenths(draw, 3.8, 4.8), draw.integer(45, 100))}
    return sheet_of(centred(arms, draw.integer(-10, 15)), *lines, instruments=instruments)


def _line_and_point(draw: Draw, height: float) -> Sheet:
    points = {"A": -3.8 + 0j, "B": 3.8 + 0j, "P": complex(tenths(draw, -1.5, 1), height)}
    turn = polar(1, draw.integer(-20, 20))
    return sheet_of({name: 5 + 3.7j + point * turn for name, point in points.items()}, "AB")


@constructions.lesson(
    _(
        "A construction uses only a straight edge and compasses, with no measuring. Every point of a circle is "
        "the same distance from its centre. So where two circles of the same radius cross, the point is as far "
        "from one centre as from the other. Always draw through crossings, never by eye, and leave your arcs "
        "showing."
    ),
    drag=_("Step through the construction"),
    values=(1, 2, 3),
)
def bisecting(draw: Draw, steps: int) -> tuple[Figure, Message]:
    part = ConstructionPart(sheet=sheet_of({"A": 3 + 4j, "B": 7 + 4j}, "AB"), loci="perpendicular-bisector AB")
    return in_progress(draw, part, steps), _BISECT_A_LINE[steps - 1]


@constructions.difficulty(1)
def bisect_a_line(draw: Draw) -> Problem:
    text = _("Construct the perpendicular bisector of $AB$.")
    slips = [WRONG_LOCUS.gives(f"perpendicular {end}AB") for end in "AB"]
    return constructed(
        draw, text, _segment(draw, "AB"), "perpendicular-bisector AB", ["XA=XB"], _BISECT_A_LINE, mistakes=slips
    )


@constructions.difficulty(1)
def bisect_an_angle(draw: Draw) -> Problem:
    text = _("Construct the bisector of angle $ABC$.")
    slips = [WRONG_LOCUS.gives("perpendicular-bisector AC")]
    return constructed(
        draw, text, _corner(draw, "ABC"), "angle-bisector ABC", ["<XBA=<XBC"], _BISECT_AN_ANGLE, mistakes=slips
    )


@constructions.difficulty(1)
def copy_a_length(draw: Draw) -> Problem:
    start = complex(tenths(draw, 1.5, 4), 6)
    points = {
        "A": 1.2 + 2.5j,
        "B": 8.8 + 2.5j,
        "C": start,
        "D": start + polar(tenths(draw, 2.5, 5), draw.integer(-12, 12)),
    }
    reasons = [
        _("Open the compasses from $C$ to $D$. They now hold that length."),
        _("Without changing them, draw a circle with centre $A$."),
        _("Mark the point where it cuts $AB$."),
    ]
    text = _("With compasses, find and mark the point $P$ on $AB$ for which $AP=CD$.")
    slips = [WRONG_LOCUS.gives("distance BCD; line AB")]
    return constructed(
        draw,
        text,
        sheet_of(points, "AB", "CD"),
        "line AB; distance ACD",
        ["XA=CD", "X|AB=0"],
        reasons,
        marks_point=True,
        mistakes=slips,
    )


def _perpendicular(draw: Draw, text: Message, height: float) -> Problem:
    slips = [WRONG_LOCUS.gives("perpendicular-bisector AB", _("Your line must go through $P$."))]
    return constructed(
        draw, text, _line_and_point(draw, height), "perpendicular PAB", ["X/AB=P/AB"], _PERPENDICULAR, mistakes=slips
    )


@constructions.difficulty(2)
def perpendicular_from_a_point(draw: Draw) -> Problem:
    text = _("Construct the shortest line from $P$ to $AB$: the perpendicular.")
    return _perpendicular(draw, text, tenths(draw, 1.6, 2.4))


@constructions.difficulty(2)
def perpendicular_at_a_point(draw: Draw) -> Problem:
    return _perpendicular(draw, _("Construct the line at right angles to $AB$ at $P$."), 0)


def _special_angle(draw: Draw, degrees: int, reasons: list[Message]) -> Problem:
    start = complex(tenths(draw, 3, 4), tenths(draw, 2, 3))
    sheet = sheet_of({"A": start, "B": start + polar(5, draw.integer(-10, 10))}, "AB")
    text = _("Without a protractor, construct a line from $A$ at {degrees}° to $AB$.", degrees=degrees)
    slips = [NOT_HALVED.gives(f"angle AB {2 * degrees}")]
    return constructed(draw, text, sheet, f"angle AB {degrees}", [f"<XAB={degrees}"], reasons, mistakes=slips)


@constructions.difficulty(2)
def construct_sixty_degrees(draw: Draw) -> Problem:
    return _special_angle(
        draw, 60, [*_EQUILATERAL, _("Each of its angles is 60°, so draw the line from $A$ through the crossing.")]
    )


@constructions.difficulty(2)
def angle_after_a_construction(draw: Draw) -> Problem:
    half = draw.integer(22, 38)
    foot = polar(1, half) / polar(1, half).real
    diagram = Diagram(
        {"A": 1 + 0j, "B": 0j, "C": complex(1, (polar(1, 2 * half) / polar(1, 2 * half).real).imag), "D": foot}
    )
    diagram.polygon("ABC").lines("BD", dashed=True).name("ABCD").right_angle("BAC")
    return Problem(
        _(
            "In triangle $ABC$, angle $A$ is 90° and angle $C$ is {top}°. An arc with centre $B$ cuts $BA$ and "
            "$BC$. Equal arcs from those two points cross, and the line from $B$ through the crossing meets $AC$ "
            "at $D$. Find angle $ABD$.",
            top=90 - 2 * half,
        ),
        figure=diagram.figure(draw.language, _("Triangle ABC, with D on AC.")),
        answer=half,
        unit=DEGREES,
        check=conditions(f"90+{90 - 2 * half}+x+x=180", unknowns={"x": "positive"}, answer={"x": half}),
        solution=[
            _("These steps construct the bisector of angle $ABC$."),
            (
                _("The angles of the triangle add up to 180°, which gives angle $ABC$."),
                worked(f"180-90-{90 - 2 * half}"),
            ),
            (_("The bisector halves it."), worked(rf"{2 * half}\div2")),
        ],
        mistakes=[NOT_HALVED.gives(2 * half)],
    )


@constructions.difficulty(3)
def construct_half_of_a_known_angle(draw: Draw) -> Problem:
    degrees = draw.pick((30, 45))
    square = _("45° is half of 90°. Extend $BA$, and construct the perpendicular at $A$.")
    sixty = _("30° is half of 60°. Construct 60° at $A$, with the two equal circles of an equilateral triangle.")
    halve = _("Bisect that angle: cut both arms with one circle, and draw equal circles from those two points.")
    return _special_angle(
        draw, degrees, [sixty if degrees == 30 else square, halve, _("Draw the line from $A$ through their crossing.")]
    )


@constructions.difficulty(3)
def copy_an_angle(draw: Draw) -> Problem:
    vertex = 1 + 4.2j
    points = {
        "A": 5.4 + 1.5j,
        "B": 9.2 + 1.5j,
        "P": vertex + 3.2,
        "Q": vertex,
        "R": vertex + polar(3.2, draw.integer(35, 80)),
    }
    reasons = [
        _("Draw a circle with centre $Q$ that cuts both arms. Draw one with the same radius and centre $A$."),
        _("Copy the distance between the two cuts at $Q$. Draw it from the cut on $AB$."),
        _(
            "Draw the line from $A$ through the crossing. The two triangles have the same three sides, so the "
            "angles are equal."
        ),
    ]
    text = _("Construct a line from $A$ that makes with $AB$ an angle equal to angle $PQR$.")
    return constructed(
        draw,
        text,
        sheet_of(points, "AB", "PQR"),
        "angle ABPQR",
        ["<XAB=<PQR"],
        reasons,
        mistakes=[WRONG_LOCUS.gives("angle BAPQR")],
    )


@constructions.difficulty(3)
def parallel_through_a_point(draw: Draw) -> Problem:
    reasons = [
        _(
            "Opposite sides of a parallelogram are parallel, so make one with corners at $A$ and $P$. Choose a "
            "third corner on $AB$."
        ),
        _("Copy its distance from $A$ to a circle about $P$. Copy $AP$ to a circle about that corner."),
        _("They cross at the fourth corner. Draw the line through it and $P$."),
    ]
    text = _("Construct the line through $P$ that is parallel to $AB$.")
    sheet = _line_and_point(draw, tenths(draw, 1.8, 2.6))
    return constructed(
        draw, text, sheet, "parallel PAB", ["X|AB=P|AB"], reasons, mistakes=[WRONG_LOCUS.gives("perpendicular PAB")]
    )


loci = construction_skill(
    "loci",
    pgettext_lazy("skill", "Loci"),
    9,
    "HSG-CO.D.12",
    ("ruler-and-compass-constructions",),
    pgettext_lazy("also called", "locus, loci and regions, equidistant, set of points, circumcentre"),
)

_FROM_A_POINT = _("The points at one distance from a point make a circle round it.")
_FROM_TWO_POINTS = _(
    "The points that are as far from one point as from another make the perpendicular bisector between them."
)
_FROM_TWO_LINES = _("The points that are as far from one arm of an angle as from the other make its bisector.")
_WHERE_THEY_CROSS = _("The point must be on both, so mark where they cross.")


@loci.lesson(
    _(
        "A locus is all the points that obey a rule. A fixed distance from one point gives a circle. Equal "
        "distances from two points give their perpendicular bisector. Equal distances from two lines give the "
        "bisector of their angle. With two rules, draw both loci and look where they cross."
    ),
    drag=_("Change the rule"),
    values=(0, 1, 2),
)
def three_loci(draw: Draw, rule: int) -> tuple[Figure, Message]:
    a, b = 8 + 2.5j, 3 + 2.5j
    curve = (Circle(b, 2), Line(5.5 + 1j, 5.5 + 7j), Line(b, b + polar(6, 30)))[rule]
    sheet = sheet_of({"A": a, "B": b, "C": b + polar(5, 60)}, "ABC")
    return sheet.figure(draw.language, [curve]), (_FROM_A_POINT, _FROM_TWO_POINTS, _FROM_TWO_LINES)[rule]


@loci.difficulty(1)
def within_reach_of_a_point(draw: Draw) -> Problem:
    scale, radius = draw.pick((2, 4, 10, 20)), Fraction(draw.integer(4, 7), 2)
    shown = decimal(radius)
    reasons = [
        _FROM_A_POINT,
        _("Divide the real distance by {scale} for the radius on the plan: {radius} cm.", scale=scale, radius=shown),
        _("Lay the ruler from $A$, and draw the circle through that mark."),
    ]
    text = _(
        "A sprinkler at $A$ waters everything within {reach} m. On this plan, 1 cm stands for {scale} m. Draw "
        "the edge of the watered ground.",
        reach=decimal(radius * scale),
        scale=scale,
    )
    sheet = sheet_of({"A": complex(tenths(draw, 4, 6), 4)}, instruments=RULED)
    slips = [
        WRONG_LOCUS.gives(f"distance A {decimal(radius / 2)}", _("That distance is the radius, not the diameter."))
    ]
    return constructed(
        draw, text, sheet, f"distance A {shown}", [f"XA={decimal(radius * scale)}÷{scale}"], reasons, mistakes=slips
    )


@loci.difficulty(1)
def as_far_from_two_points(draw: Draw) -> Problem:
    text = _("A ship sails so that it is always as far from rock $A$ as from rock $B$. Construct its course.")
    slips = [WRONG_LOCUS.gives("line AB")]
    return constructed(
        draw,
        text,
        _segment(draw),
        "perpendicular-bisector AB",
        ["XA=XB"],
        [_FROM_TWO_POINTS, *_BISECT_A_LINE],
        mistakes=slips,
    )


@loci.difficulty(2)
def as_far_from_two_lines(draw: Draw) -> Problem:
    text = _("A path crosses the field $ABC$, always as far from the fence $BA$ as from the fence $BC$. Construct it.")
    slips = [WRONG_LOCUS.gives("perpendicular-bisector AC")]
    return constructed(
        draw,
        text,
        _corner(draw, "ABCA"),
        "angle-bisector ABC",
        ["X|BA=X|BC"],
        [_FROM_TWO_LINES, *_BISECT_AN_ANGLE],
        mistakes=slips,
    )


@loci.difficulty(2)
def which_point_is_in_the_region(draw: Draw) -> Problem:
    a, b, radius = 3.4 + 4j, 6.6 + 4j, draw.integer(5, 7) / 2
    lattice = draw.shuffled(complex(x, y) / 2 for x in range(2, 19) for y in range(2, 15))
    found: dict[tuple[bool, bool], Point] = {}
    for point in lattice:
        is_clear = abs(abs(point - a) - radius) > 0.4 and abs(point.real - 5) > 0.4
        if is_clear and all(abs(point - other) > 1 for other in (a, b, *found.values())):
            found.setdefault((abs(point - a) < radius, point.real > 5), point)
    draw.require(len(found) == 4)
    names = dict(zip(found, draw.shuffled("PQRS"), strict=True))
    sheet = sheet_of({"A": a, "B": b} | dict(sorted((names[kind], point) for kind, point in found.items())))
    edges = [Circle(a, radius), Line(5 + 1.2j, 5 + 6.8j)]
    return Problem(
        _(
            "The circle has centre $A$ and radius {radius} cm. The line is the perpendicular bisector of $AB$. "
            "Which point is less than {radius} cm from $A$, and also nearer to $B$ than to $A$?",
            radius=f"{radius:g}",
        ),
        figure=sheet.figure(draw.language, edges),
        answer=POINT_NAMED.with_values(name=names[True, True]),
        other_options=[POINT_NAMED.with_values(name=names[False, False])],
        check=task(
            "point in a region", points=sheet.points, offered="PQRS", less=[["XA", f"{radius:g}"], ["XB", "XA"]]
        ),
        solution=[
            _("The points nearer to $A$ than the radius are inside the circle."),
            _("The points nearer to $B$ than to $A$ are on $B$'s side of the bisector."),
            _("Only ${name}$ is in both regions.", name=names[True, True]),
        ],
        mistakes=[
            ONE_CONDITION.gives(POINT_NAMED.with_values(name=names[kind])) for kind in ((True, False), (False, True))
        ],
    )


@loci.difficulty(3)
def where_two_loci_cross(draw: Draw) -> Problem:
    text = _(
        "A mast must be as far from the road $BA$ as from the road $BC$, between them. It must also be as far "
        "from $A$ as from $B$. Construct and mark its place."
    )
    sheet = sheet_of(
        centred(
            {"A": complex(tenths(draw, 4.5, 5.5)), "B": 0j, "C": polar(3.6, draw.integer(50, 85))}, draw.integer(0, 12)
        ),
        "ABC",
    )
    slips = [ONE_CONDITION.gives("line AB; perpendicular-bisector AB")]
    reasons = [_FROM_TWO_LINES, _FROM_TWO_POINTS, _WHERE_THEY_CROSS]
    return constructed(
        draw,
        text,
        sheet,
        "angle-bisector ABC; perpendicular-bisector AB",
        ["X|BA=X|BC", "XA=XB"],
        reasons,
        marks_point=True,
        mistakes=slips,
    )


@loci.difficulty(3)
def as_far_from_three_points(draw: Draw) -> Problem:
    start, centre = draw.integer(0, 359), complex(tenths(draw, 4.5, 5.5), 4)
    villages = {
        name: centre + polar(2.4, start + 110 * place + draw.integer(-15, 15)) for place, name in enumerate("ABC")
    }
    text = _("A well must be the same distance from the villages $A$, $B$ and $C$. Construct and mark its place.")
    reasons = [_FROM_TWO_POINTS, _("Construct the perpendicular bisectors of $AB$ and of $BC$."), _WHERE_THEY_CROSS]
    slips = [ONE_CONDITION.gives("line AB; perpendicular-bisector AB")]
    return constructed(
        draw,
        text,
        sheet_of(villages),
        "perpendicular-bisector AB; perpendicular-bisector BC",
        ["XA=XB=XC"],
        reasons,
        marks_point=True,
        mistakes=slips,
    )


@loci.difficulty(3)
def area_within_reach_of_a_rope(draw: Draw) -> Problem:
    rope = 2 * draw.integer(1, 5)
    wall = rope + draw.integer(1, 4)
    corners = {"P": (0, 0), "Q": (wall, 0), "R": (wall, wall), "S": (0, wall), "T": (-rope, 0), "U": (0, -rope)}

    def barn() -> Diagram:
        return Diagram(corners).polygon("PQRS").name("P").dots("P").length("SR", size(draw, wall, "m"))

    described = _("A square barn, with P at a corner.")
    reached = barn().shade_sector("P", rope, 90, 270).arc("P", rope, 90, 270).figure(draw.language, described)
    return Problem(
        draw.sentences(
            _(
                "A goat is tied outside a square barn, to the corner $P$. Its rope is {rope} long. Find the area "
                "that it can reach.",
                rope=draw.measure(rope, "m"),
            ),
            about_pi(draw),
        ),
        figure=barn().figure(draw.language, described),
        answer=times_pi(draw, 3 * rope**2 // 4),
        unit=draw.unit("m^2"),
        check=task("calculate", expression=f"{pi(draw)}*{rope}^2-{pi(draw)}*({rope}/(1+1))^2"),
        solution=[
            (_("The rope sweeps out a circle, but the barn takes up a quarter of it."), "", reached),
            (_("Find the area of the whole circle."), rf"{pi(draw)}\times{rope}^2={times_pi(draw, rope**2)}"),
            (
                _("The goat can reach three quarters of it."),
                rf"\frac{{3}}{{4}}\times{times_pi(draw, rope**2)}={times_pi(draw, 3 * rope**2 // 4)}",
            ),
        ],
        mistakes=[WHOLE_CIRCLE.gives(times_pi(draw, rope**2))],
    )
