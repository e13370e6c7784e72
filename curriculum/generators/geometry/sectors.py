"""Arcs and sectors."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Problem, china
from curriculum.generators.geometry.circles import RADIUS_OR_DIAMETER
from curriculum.generators.geometry.measuring import DEGREES, about_pi, pi, round_measure, size, times_pi
from curriculum.generators.geometry.rectangles import AREA_OR_PERIMETER, WHOLE_SHAPE
from i18n import gettext_lazy as _
from i18n import pgettext_lazy
from questions.content import Figure
from questions.figures.diagram import Diagram
from questions.figures.plane import polar

_SHARE = _("What fraction of the whole circle is the sector?")

sectors = Generator(
    "arcs-and-sectors",
    pgettext_lazy("skill", "Arcs and sectors"),
    topic="circles",
    grade=9,
    common_core="HSG-C.B.5",
    china_standard=china(4, "properties-of-shapes"),
    prerequisites=("area-of-circles",),
    has_figures=True,
)


def _sector(draw: Draw, *, hides_angle: bool = False) -> tuple[int, int, Figure]:
    """A radius and an angle whose arc is a whole multiple of π."""
    radius, angle = draw.integer(3, 24), draw.pick((40, 45, 60, 72, 80, 100, 120, 135, 150, 210, 240, 270))
    draw.require(radius * angle % 180 == 0)
    extremes = {f"{turn}°": polar(radius, turn) for turn in range(90, angle, 90)}
    diagram = Diagram({"O": 0j, "A": (radius, 0), "B": polar(radius, angle), **extremes}).lines("AOB").name("OAB")
    diagram.arc("O", radius, 0, angle).shade_sector("O", radius, 0, angle).length("OA", size(draw, radius))
    diagram.angle("AOB", "?" if hides_angle else f"{angle}°", reflex=angle > 180)
    return radius, angle, diagram.figure(draw.language, _("A sector AOB with centre O."))


@sectors.difficulty(1)
def arc_length(draw: Draw) -> Problem:
    radius, angle, figure = _sector(draw)
    arc = radius * angle // 180
    return Problem(
        draw.sentences(_("Find the length of this sector's arc."), about_pi(draw)),
        figure=figure,
        answer=times_pi(draw, arc),
        unit=draw.unit("cm"),
        check=round_measure(draw, "sector", "arc", radius=radius, angle=angle),
        hints=[_SHARE, _("The arc is that fraction of the circumference.")],
        solution=[
            (
                _("Take the sector's share of the circumference."),
                rf"\frac{{{angle}}}{{360}}\times2\times{pi(draw)}\times{radius}={times_pi(draw, arc)}",
            )
        ],
        mistakes=[
            RADIUS_OR_DIAMETER.gives(times_pi(draw, Fraction(arc, 2))),
            AREA_OR_PERIMETER.gives(times_pi(draw, Fraction(arc * radius, 2))),
            WHOLE_SHAPE.gives(times_pi(draw, 2 * radius)),
        ],
    )


@sectors.difficulty(2)
def sector_area(draw: Draw) -> Problem:
    radius, angle, figure = _sector(draw)
    area = times_pi(draw, Fraction(radius**2 * angle, 360))
    return Problem(
        draw.sentences(_("Find the area of the sector."), about_pi(draw)),
        figure=figure,
        answer=area,
        unit=draw.unit("cm^2"),
        check=round_measure(draw, "sector", "area", radius=radius, angle=angle),
        hints=[_SHARE, _("Take that fraction of the circle's area.")],
        solution=[
            (
                _("Take the sector's share of the circle's area."),
                rf"\frac{{{angle}}}{{360}}\times{pi(draw)}\times{radius}^2={area}",
            )
        ],
        mistakes=[
            AREA_OR_PERIMETER.gives(times_pi(draw, radius * angle // 180)),
            WHOLE_SHAPE.gives(times_pi(draw, radius**2)),
        ],
    )


@sectors.difficulty(3)
def angle_from_arc(draw: Draw) -> Problem:
    radius, angle, figure = _sector(draw, hides_angle=True)
    arc, whole = times_pi(draw, radius * angle // 180), times_pi(draw, 2 * radius)
    stated = _(
        "This sector's arc is ${arc}$ {unit} long. Find the angle of the sector.", arc=arc, unit=draw.unit_name("cm")
    )
    return Problem(
        draw.sentences(stated, about_pi(draw) if draw.pi else ""),
        figure=figure,
        answer=angle,
        unit=DEGREES,
        check=round_measure(draw, "sector", "angle", radius=radius, arc=arc),
        hints=[_("Find the circumference of the whole circle."), _SHARE],
        solution=[
            (_("Find the circumference."), rf"2\times{pi(draw)}\times{radius}={whole}"),
            (_("The angle is the same share of a full turn."), rf"\frac{{{arc}}}{{{whole}}}\times360={angle}"),
        ],
        mistakes=[RADIUS_OR_DIAMETER.gives(2 * angle)],
    )
