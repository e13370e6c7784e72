"""Loci, and the regions that they bound."""

from fractions import Fraction

from curriculum.generators import Draw, Mistake, Problem, task
from curriculum.generators.constructions.compasses import BISECT_A_LINE, BISECT_AN_ANGLE, corner_sheet, segment_sheet
from curriculum.generators.constructions.sheets import (
    RULED,
    WRONG_LOCUS,
    centred,
    constructed,
    construction_skill,
    sheet_of,
    tenths,
)
from curriculum.generators.geometry.measuring import about_pi, pi, size, times_pi
from curriculum.generators.notation import decimal
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.diagram import Diagram
from questions.figures.plane import Point, polar
from questions.geometry.curves import Circle, Line
from questions.validator.tasks.constructions import POINT_NAMED

ONE_CONDITION = Mistake(
    "one-locus-of-two",
    _("Meets only one of two conditions"),
    _("That point meets one condition. Check the other too."),
)
SQUARE_ENDS = Mistake(
    "locus-with-square-ends",
    _("Leaves the round ends off the locus of a line"),
    _("Beyond each end of the line, the points within reach make a semicircle."),
)
WHOLE_CIRCLE = Mistake(
    "locus-through-a-wall",
    _("Takes a whole circle where part of it is blocked"),
    _("Part of the circle is out of reach. Sketch what is left."),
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
    curve = (Circle(b, 2), Line(5.5 + 1j, 5.5 + 7j), Line(b, b + polar(6, 38)))[rule]
    sheet = sheet_of({"A": a, "B": b, "C": b + polar(4.5, 76)}, "ABC")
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
        segment_sheet(draw),
        "perpendicular-bisector AB",
        ["XA=XB"],
        [_FROM_TWO_POINTS, *BISECT_A_LINE],
        mistakes=slips,
    )


@loci.difficulty(2)
def as_far_from_two_lines(draw: Draw) -> Problem:
    text = _("A path crosses the field $ABC$, always as far from the fence $BA$ as from the fence $BC$. Construct it.")
    slips = [WRONG_LOCUS.gives("perpendicular-bisector AC")]
    return constructed(
        draw,
        text,
        corner_sheet(draw, "ABCA"),
        "angle-bisector ABC",
        ["X|BA=X|BC"],
        [_FROM_TWO_LINES, *BISECT_AN_ANGLE],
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
    edges: list[Circle | Line] = [Circle(a, radius), Line(5 + 1.2j, 5 + 6.8j)]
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


@loci.difficulty(2)
def edge_of_the_band_round_a_line(draw: Draw) -> Problem:
    reach = draw.integer(2, 5)
    length = draw.integer(2 * reach + 1, 4 * reach)
    points = {
        "A": (0, 0),
        "B": (length, 0),
        "P": (0, reach),
        "Q": (length, reach),
        "R": (0, -reach),
        "S": (length, -reach),
    }
    band = Diagram(points | {"T": (-reach, 0), "U": (length + reach, 0)}).lines("AB").name("AB").dots("AB")
    band.lines("PQ", "RS", dashed=True).arc("A", reach, 90, 180, dashed=True).arc("B", reach, -90, 180, dashed=True)
    ends = times_pi(draw, 2 * reach)
    total = times_pi(draw, 2 * reach, 2 * length)
    return Problem(
        draw.sentences(
            _(
                "A straight hedge $AB$ is {length} long. A path goes all the way round it, always {reach} from the "
                "nearest point of the hedge. Ignoring their widths, how long is the path?",
                length=draw.measure(length, "m"),
                reach=draw.measure(reach, "m"),
            ),
            about_pi(draw),
        ),
        answer=total,
        unit=draw.unit("m"),
        check=task("calculate", expression=f"{length}+{length}+{pi(draw)}*({reach}+{reach})"),
        solution=[
            (
                _("The locus is a parallel line on each side, and a semicircle round each end."),
                "",
                band.figure(draw.language, _("The line AB, with a dashed track round it.")),
            ),
            (_("The two semicircles make one circle."), rf"2\times{pi(draw)}\times{reach}={ends}"),
            (_("Add the two straight parts."), rf"2\times{length}+{ends}={total}"),
        ],
        mistakes=[SQUARE_ENDS.gives(2 * length), SQUARE_ENDS.gives(2 * length + 8 * reach)],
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
