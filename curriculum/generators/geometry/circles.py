"""Lengths and areas of circles and their parts."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china
from curriculum.generators.geometry.measuring import about_pi, pi, round_measure, size, times_pi
from curriculum.generators.geometry.rectangles import AREA_OR_PERIMETER, MISSED_SIDES, WHOLE_SHAPE
from i18n import gettext_lazy as _
from i18n import pgettext_lazy
from questions.content import Figure
from questions.figures.diagram import Diagram
from questions.figures.plane import polar

RADIUS_OR_DIAMETER = Mistake(
    "radius-or-diameter",
    _("Confuses radius and diameter"),
    _("Check which length the formula needs. The radius is half the diameter."),
)
SQUARED_THE_DIFFERENCE = Mistake(
    "squared-the-difference",
    _("Subtracts radii before squaring"),
    _("Subtract the areas of the circles, not their radii."),
)

_CIRCUMFERENCE_RULE = _(r"The circumference is $\pi$ times the diameter.")
_AREA_RULE = _(r"A circle's area is $\pi$ times the square of its radius.")
_WHICH_LENGTH = _("Is the marked length a radius or a diameter?")


def _circle(draw: Draw, radius: int, label: str, *, across: bool = False) -> Figure:
    end = polar(radius, draw.pick((0, 20, 160, 180)))
    diagram = Diagram({"O": 0j, "A": end, "B": -end}, [("O", radius)], height=170).shade_sector("O", radius).dots("O")
    line = "AB" if across else "OA"
    description = _("A circle with the diameter AB drawn.") if across else _("A circle with the radius OA drawn.")
    return diagram.lines(line).length(line, label).figure(draw.language, description)


def _semicircle(draw: Draw, radius: int, unit: str) -> Figure:
    diagram = Diagram({"O": 0j, "A": (-radius, 0), "B": (radius, 0), "T": (0, radius)}).lines("AB")
    diagram.arc("O", radius, 0, 180).shade_sector("O", radius, 0, 180).length("AB", size(draw, 2 * radius, unit))
    return diagram.figure(draw.language, _("A semicircle on the diameter AB."))


circumference = Generator(
    "circumference",
    pgettext_lazy("skill", "Circumference of a circle"),
    topic="circles",
    grade=6,
    common_core="7.G.B.4",
    china_standard=china(3, "shapes-and-measurement"),
    prerequisites=("perimeter", "multiplying-decimals"),
    has_figures=True,
)


@circumference.difficulty(1)
def round_a_circle(draw: Draw) -> Problem:
    radius, across, unit = draw.integer(2, 15), draw.chance(), draw.shape(("cm", "m"))
    marked, answer = 2 * radius if across else radius, times_pi(draw, 2 * radius)
    working = rf"{pi(draw)}\times{marked}" if across else rf"2\times{pi(draw)}\times{marked}"
    return Problem(
        draw.sentences(_("Find the circumference of the circle."), about_pi(draw)),
        figure=_circle(draw, radius, size(draw, marked, unit), across=across),
        answer=answer,
        unit=draw.unit(unit),
        check=round_measure(draw, "circle", "circumference", **{"diameter" if across else "radius": marked}),
        hints=[_WHICH_LENGTH, _CIRCUMFERENCE_RULE],
        solution=[(_CIRCUMFERENCE_RULE, f"{working}={answer}")],
        mistakes=[
            RADIUS_OR_DIAMETER.gives(times_pi(draw, 4 * radius if across else radius)),
            AREA_OR_PERIMETER.gives(times_pi(draw, radius**2)),
        ],
    )


@circumference.difficulty(2)
def radius_from_circumference(draw: Draw) -> Problem:
    radius, unit = draw.integer(3, 25), draw.shape(("cm", "m"))
    length = times_pi(draw, 2 * radius)
    stated = _(
        "The circumference of this circle is ${length}$ {unit}. Find its radius.",
        length=length,
        unit=draw.unit_name(unit),
    )
    return Problem(
        draw.sentences(stated, about_pi(draw) if draw.pi else ""),
        figure=_circle(draw, radius, "?"),
        answer=radius,
        unit=draw.unit(unit),
        check=round_measure(draw, "circle", "radius", circumference=length),
        hints=[_CIRCUMFERENCE_RULE, _("Find the diameter first.")],
        solution=[
            (_(r"Divide by $\pi$ to find the diameter."), rf"\frac{{{length}}}{{{pi(draw)}}}={2 * radius}"),
            (_("Halve it."), rf"{2 * radius}\div2={radius}"),
        ],
        mistakes=[RADIUS_OR_DIAMETER.gives(2 * radius)],
    )


@circumference.difficulty(3)
def round_a_semicircle(draw: Draw) -> Problem:
    radius, unit = draw.integer(2, 20), draw.shape(("cm", "m"))
    arc, answer = times_pi(draw, radius), times_pi(draw, radius, 2 * radius)
    return Problem(
        draw.sentences(_("Find the perimeter of the semicircle."), about_pi(draw)),
        figure=_semicircle(draw, radius, unit),
        answer=answer,
        unit=draw.unit(unit),
        check=round_measure(draw, "semicircle", "perimeter", diameter=2 * radius),
        hints=[_("The edge has a curved part and a straight part."), _("The curved part is half of a circumference.")],
        solution=[
            (_("Find the curved part."), rf"{pi(draw)}\times{2 * radius}\div2={arc}"),
            (_("Add the diameter."), f"{arc}+{2 * radius}={answer}" if draw.pi else answer),
        ],
        mistakes=[MISSED_SIDES.gives(arc), WHOLE_SHAPE.gives(times_pi(draw, 2 * radius, 2 * radius))],
    )


circle_area = Generator(
    "area-of-circles",
    pgettext_lazy("skill", "Area of a circle"),
    topic="circles",
    grade=7,
    common_core="7.G.B.4",
    china_standard=china(3, "shapes-and-measurement"),
    prerequisites=("circumference", "area-of-rectangles", "powers"),
    has_figures=True,
)


@circle_area.difficulty(1)
def inside_a_circle(draw: Draw) -> Problem:
    radius, unit = draw.integer(3, 15), draw.shape(("cm", "m"))
    answer = times_pi(draw, radius**2)
    return Problem(
        draw.sentences(_("Find the area of the circle."), about_pi(draw)),
        figure=_circle(draw, radius, size(draw, radius, unit)),
        answer=answer,
        unit=draw.unit(f"{unit}^2"),
        check=round_measure(draw, "circle", "area", radius=radius),
        hints=[_WHICH_LENGTH, _AREA_RULE],
        solution=[(_AREA_RULE, rf"{pi(draw)}\times{radius}^2={answer}")],
        mistakes=[
            AREA_OR_PERIMETER.gives(times_pi(draw, 2 * radius)),
            RADIUS_OR_DIAMETER.gives(times_pi(draw, 4 * radius**2)),
        ],
    )


@circle_area.difficulty(2)
def inside_a_semicircle(draw: Draw) -> Problem:
    radius, unit = draw.integer(2, 16), draw.shape(("cm", "m"))
    answer = times_pi(draw, Fraction(radius**2, 2))
    return Problem(
        draw.sentences(_("Find the area of the semicircle."), about_pi(draw)),
        figure=_semicircle(draw, radius, unit),
        answer=answer,
        unit=draw.unit(f"{unit}^2"),
        check=round_measure(draw, "semicircle", "area", diameter=2 * radius),
        hints=[_WHICH_LENGTH, _("Find the area of the whole circle, then halve it.")],
        solution=[
            (_("Find the radius."), rf"{2 * radius}\div2={radius}"),
            (_("Halve the area of the circle."), rf"{pi(draw)}\times{radius}^2\div2={answer}"),
        ],
        mistakes=[
            WHOLE_SHAPE.gives(times_pi(draw, radius**2)),
            RADIUS_OR_DIAMETER.gives(times_pi(draw, 2 * radius**2)),
        ],
    )


@circle_area.difficulty(3)
def inside_a_ring(draw: Draw) -> Problem:
    outer = draw.integer(5, 16)
    inner = draw.integer(outer // 2 + 1, outer - 1)
    diagram = Diagram({"O": 0j, "A": polar(inner, 140), "B": (outer, 0)}, [("O", inner), ("O", outer)], height=210)
    diagram.shade_sector("O", outer, inner=inner).lines("OA", "OB").dots("O")
    diagram.length("OA", size(draw, inner)).length("OB", size(draw, outer))
    answer = times_pi(draw, outer**2 - inner**2)
    radii = draw.measure(inner, "cm"), draw.measure(outer, "cm")
    ring = _(
        "Two circles with the same centre have radii {inner} and {outer}. Find the area of the shaded ring.",
        inner=radii[0],
        outer=radii[1],
    )
    return Problem(
        draw.sentences(ring, about_pi(draw)),
        figure=diagram.figure(draw.language, _("A ring with radii OA and OB.")),
        answer=answer,
        unit=draw.unit("cm^2"),
        check=round_measure(draw, "ring", "area", outer=outer, inner=inner),
        hints=[_("The ring is a large circle with a small circle taken out."), _AREA_RULE],
        solution=[
            (
                _("Take the small circle's area from the large circle's."),
                rf"{pi(draw)}\times({outer}^2-{inner}^2)={answer}",
            )
        ],
        mistakes=[
            SQUARED_THE_DIFFERENCE.gives(times_pi(draw, (outer - inner) ** 2)),
            WHOLE_SHAPE.gives(times_pi(draw, outer**2)),
        ],
    )
