"""Arcs and sectors."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Problem, china
from curriculum.generators.geometry.circles import CIRCLE_RULE, RADIUS_OR_DIAMETER, SQUARED_THE_DIFFERENCE
from curriculum.generators.geometry.compound_shapes import SHADED_AREA, TAKE_THE_PIECE
from curriculum.generators.geometry.measuring import DEGREES, measure, times_pi
from curriculum.generators.geometry.rectangles import AREA_OR_PERIMETER, MISSED_SIDES, STOPPED_EARLY, WHOLE_SHAPE
from curriculum.generators.geometry.working import combined, marked, solved
from curriculum.generators.notation import fraction, number
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.canvas import BLUE
from questions.figures.diagram import Place
from questions.figures.plane import arc_points, polar
from questions.figures.sketch import Sketch

_SHARE = _("The angle's share of a full turn is the sector's share of the circle.")
_WHOLE_WAY_ROUND = _("Find the circumference of the whole circle.")
_OF_THE_CIRCUMFERENCE = _("The arc is that fraction of the circumference.")
_OF_THE_AREA = _("Take that fraction of the circle's area.")
SECTOR = _("A sector AOB with centre O.")

sectors = Generator(
    "arcs-and-sectors",
    pgettext_lazy("skill", "Arcs and sectors"),
    topic="circles",
    grade=9,
    common_core="HSG-C.B.5",
    china_standard=china(4, "properties-of-shapes"),
    prerequisites=("area-of-circles",),
    has_figures=True,
    version=3,
    also_called=pgettext_lazy(
        "also called", "arc length, sector area, perimeter of a sector, area of a segment, central angle"
    ),
)


def sector(radius: float, angle: float, label: str = "") -> Sketch:
    extremes = {f"{turn}°": polar(radius, turn) for turn in range(90, int(angle), 90)}
    sketch = Sketch({"O": 0j, "A": (radius, 0), "B": polar(radius, angle), **extremes}).lines("AOB").name("OAB")
    sketch.arc("O", radius, 0, angle).shade_sector("O", radius, 0, angle)
    return sketch.angle("AOB", label or f"{angle}°", reflex=angle > 180)


def _radius_and_angle(draw: Draw) -> tuple[int, int]:
    """Their arc is a whole multiple of π."""
    radius, angle = draw.integer(3, 24), draw.pick((40, 45, 60, 72, 80, 100, 120, 135, 150, 210, 240, 270))
    draw.require(radius * angle % 180 == 0)
    return radius, angle


@sectors.lesson(
    _(
        r"A sector is a slice of a circle. If its angle is $n^\circ$, it is $\frac{n}{360}$ of the circle. Its arc is "
        r"that fraction of the circumference $2\pi r$, and its area is that fraction of $\pi r^2$."
    ),
    drag=_("Change the angle"),
    values=(60, 90, 120, 150, 240, 300),
)
def opening_a_sector(draw: Draw, angle: int) -> tuple[Figure, Message]:
    sketch = (
        Sketch({"O": 0j, "A": (6, 0), "B": polar(6, angle)}, [("O", 6)]).lines("AOB").shade_sector("O", 6, 0, angle)
    )
    figure = marked(draw, sketch.angle("AOB", f"{angle}°", reflex=angle > 180), SECTOR, "", OA=6)
    caption = _(r"This is ${share}$ of the circle: its arc is ${arc}\pi$ and its area is ${area}\pi$.")
    return figure, caption.with_values(share=number(Fraction(angle, 360)), arc=angle // 30, area=angle // 10)


@sectors.difficulty(1)
def arc_length(draw: Draw) -> Problem:
    radius, angle = _radius_and_angle(draw)
    return solved(
        draw,
        _("Find the length of this sector's arc."),
        marked(draw, sector(radius, angle), SECTOR, OA=radius),
        unit="cm",
        check=measure("sector", "arc", radius=radius, angle=angle),
        steps=[(_SHARE, fraction(angle, 360)), (_WHOLE_WAY_ROUND, f"2*π*{radius}"), (_OF_THE_CIRCUMFERENCE, "@1*@2")],
        mistakes=[
            RADIUS_OR_DIAMETER.gives("@/2"),
            AREA_OR_PERIMETER.gives(f"@1*π*{radius}^2"),
            WHOLE_SHAPE.gives("@2"),
        ],
    )


@sectors.difficulty(1)
def sector_area(draw: Draw) -> Problem:
    radius, angle = _radius_and_angle(draw)
    return solved(
        draw,
        _("Find the area of the sector."),
        marked(draw, sector(radius, angle), SECTOR, OA=radius),
        unit="cm^2",
        check=measure("sector", "area", radius=radius, angle=angle),
        steps=[(_SHARE, fraction(angle, 360)), (CIRCLE_RULE, f"π*{radius}^2"), (_OF_THE_AREA, "@1*@2")],
        mistakes=[AREA_OR_PERIMETER.gives(f"@1*2*π*{radius}"), WHOLE_SHAPE.gives("@2")],
    )


@sectors.difficulty(2)
def perimeter_of_a_sector(draw: Draw) -> Problem:
    radius, angle = draw.integer(4, 18), 5 * draw.integer(8, 32)
    return solved(
        draw,
        _("Find the perimeter of the sector."),
        marked(draw, sector(radius, angle), SECTOR, OA=radius),
        unit="cm",
        places=1,
        check=measure("sector", "perimeter", radius=radius, angle=angle),
        steps=[
            (_SHARE, fraction(angle, 360)),
            (_OF_THE_CIRCUMFERENCE, f"@*2*π*{radius}"),
            (_("The edge has two radii as well as the arc."), f"@+2*{radius}"),
        ],
        mistakes=[MISSED_SIDES.gives("@2"), MISSED_SIDES.gives(f"@2+{radius}")],
    )


@sectors.difficulty(2)
def the_tip_of_a_minute_hand(draw: Draw) -> Problem:
    hand, minutes = draw.integer(4, 15), 5 * draw.integer(2, 10, but=(6,))
    draw.require(hand * minutes % 15 == 0)
    return solved(
        draw,
        _(
            "The minute hand of a clock is {hand} long. How far does its tip travel in {minutes} minutes?",
            hand=draw.measure(hand, "cm"),
            minutes=minutes,
        ),
        unit="cm",
        check=combined("c*m/60", c=measure("circle", "circumference", radius=hand), m=minutes),
        steps=[
            (
                _("A full turn takes an hour. Find what fraction of a turn this is."),
                fraction(minutes, 60),
                marked(draw, sector(hand, 6 * minutes), SECTOR, OA=hand),
            ),
            (_WHOLE_WAY_ROUND, f"2*π*{hand}"),
            (_OF_THE_CIRCUMFERENCE, "@1*@2"),
        ],
        mistakes=[RADIUS_OR_DIAMETER.gives("@/2"), AREA_OR_PERIMETER.gives(f"@1*π*{hand}^2"), WHOLE_SHAPE.gives("@2")],
    )


@sectors.difficulty(2)
def angle_from_arc(draw: Draw) -> Problem:
    radius, angle = _radius_and_angle(draw)
    arc = times_pi(draw, radius * angle // 180)
    return solved(
        draw,
        _(
            "This sector's arc is ${arc}$ {unit} long. Find the angle of the sector.",
            arc=arc,
            unit=draw.unit_name("cm"),
        ),
        marked(draw, sector(radius, angle, "?"), SECTOR, OA=radius),
        unit=DEGREES,
        check=measure("sector", "angle", radius=radius, arc=arc),
        steps=[
            (_WHOLE_WAY_ROUND, f"2*π*{radius}"),
            (_("Find the arc's share of it."), fraction(arc, "@")),
            (_("The angle is the same share of a full turn."), "@*360"),
        ],
        mistakes=[RADIUS_OR_DIAMETER.gives(2 * angle)],
    )


@sectors.difficulty(3)
def area_from_arc_and_angle(draw: Draw) -> Problem:
    radius, angle = _radius_and_angle(draw)
    arc = times_pi(draw, radius * angle // 180)
    return solved(
        draw,
        _("This sector's arc is ${arc}$ {unit} long. Find its area.", arc=arc, unit=draw.unit_name("cm")),
        marked(draw, sector(radius, angle), SECTOR),
        unit="cm^2",
        check=measure("sector", "area", arc=arc, angle=angle),
        steps=[
            (_SHARE, fraction(angle, 360)),
            (_("Divide the arc by that share to get the whole circumference."), f"{arc}/@"),
            (_(r"Divide by $2\pi$ to get the radius."), "@/(2*π)"),
            (_OF_THE_AREA, "@1*π*@3^2"),
        ],
        mistakes=[STOPPED_EARLY.gives(radius), RADIUS_OR_DIAMETER.gives("4*@"), WHOLE_SHAPE.gives(f"π*{radius}^2")],
    )


@sectors.difficulty(3)
def area_of_a_segment(draw: Draw) -> Problem:
    radius = 2 * draw.integer(2, 12)
    rim = {f"P{at}": point for at, point in enumerate(arc_points(0, radius, 0, 90))}
    shown, cut = (
        Sketch({"O": 0j, "A": (radius, 0), "B": (0, radius), **rim}, height=150)
        .lines("AOBA")
        .arc("O", radius, 0, 90)
        .right_angle("AOB")
        .tint(list(rim), colour=BLUE)
        .name("OAB")
        for _copy in range(2)
    )
    described = _("A quarter circle AOB. The part between the chord AB and the arc is shaded.")
    return solved(
        draw,
        draw.sentences(_("$AOB$ is a quarter of a circle."), SHADED_AREA),
        marked(draw, shown, described, OA=radius),
        unit="cm^2",
        check=combined(
            "s-t",
            s=measure("sector", "area", radius=radius, angle=90),
            t=measure("triangle", "area", base=radius, height=radius),
        ),
        steps=[
            (_("Find the area of the sector."), f"π*{radius}^2/4"),
            (
                _("The triangle's base and height are both radii."),
                f"{radius}*{radius}/2",
                marked(draw, cut.tint("AOB"), described, OA=radius, OB=radius),
            ),
            (TAKE_THE_PIECE, "@1-@2"),
        ],
        mistakes=[WHOLE_SHAPE.gives("@1"), STOPPED_EARLY.gives("@2")],
    )


@sectors.difficulty(3)
def the_paper_of_a_fan(draw: Draw) -> Problem:
    inner, paper, angle = 3 * draw.integer(3, 4), 3 * draw.integer(4, 7), draw.pick((120, 135, 150, 160))
    outer = inner + paper
    points: dict[str, Place] = {"O": 0j, "A": (inner, 0), "B": (outer, 0), "C": polar(outer, angle), "T": (0, outer)}
    sketch = (
        Sketch(points, width=270)
        .lines("BOC")
        .arc("O", inner, 0, angle)
        .arc("O", outer, 0, angle)
        .shade_sector("O", outer, 0, angle, inner)
    )
    described = _("A fan with centre O. The band between the arcs through A and B is shaded.")
    return solved(
        draw,
        _("The shaded part of this fan is paper. Find its area."),
        marked(draw, sketch.angle("BOC", f"{angle}°"), described, OA=inner, AB=paper),
        unit="cm^2",
        check=combined(
            "l-s",
            l=measure("sector", "area", radius=f"{inner}+{paper}", angle=angle),
            s=measure("sector", "area", radius=inner, angle=angle),
        ),
        steps=[
            (_("Find the radius of the large sector."), f"{inner}+{paper}"),
            (_("The paper is part of a ring. Find the area of the whole ring."), f"π*(@^2-{inner}^2)"),
            (_SHARE, f"{fraction(angle, 360)}*@"),
        ],
        mistakes=[
            SQUARED_THE_DIFFERENCE.gives(f"{fraction(angle, 360)}*π*{paper}^2"),
            WHOLE_SHAPE.gives(f"{fraction(angle, 360)}*π*{outer}^2"),
        ],
    )
