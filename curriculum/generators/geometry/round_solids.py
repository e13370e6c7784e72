"""Volumes of cylinders, cones and spheres."""

from dataclasses import replace

from curriculum.generators import Draw, Generator, Mistake, Problem, SeveralParts, china
from curriculum.generators.geometry.areas import SLANT_FOR_HEIGHT
from curriculum.generators.geometry.circles import RADIUS_OR_DIAMETER
from curriculum.generators.geometry.measuring import (
    about_pi,
    measure,
    pi,
    right_triangle_sides,
    round_measure,
    size,
    times_pi,
)
from curriculum.generators.geometry.prisms import VOLUME_OR_AREA
from curriculum.generators.geometry.pythagoras import shorter_side
from i18n import gettext_lazy as _
from i18n import pgettext_lazy
from questions.figures import solids

FORGOT_THE_THIRD = Mistake(
    "third-in-volume-formula",
    _("Leaves the third out of a volume formula"),
    _("The formula for this solid has a division by three in it."),
)

_CONE = _("A cone with apex V, height VO and base radius OA.")
_BASE_FIRST = _("Find the area of the circular base first.")

round_solids = Generator(
    "volume-of-round-solids",
    pgettext_lazy("skill", "Volume of cylinders, cones and spheres"),
    topic="area-and-volume",
    grade=8,
    common_core="8.G.C.9",
    china_standard=china(3, "shapes-and-measurement"),
    prerequisites=("area-of-circles", "volume-of-prisms", "pythagoras"),
    has_figures=True,
)


@round_solids.difficulty(1)
def cylinder(draw: Draw) -> Problem:
    radius = draw.integer(3, 10)
    height = draw.integer(radius + 1, 2 * radius + 1)
    diagram = solids.cylinder(radius, height).length("OA", size(draw, radius)).length("AB", size(draw, height))
    answer = times_pi(draw, radius**2 * height)
    rule = _("A cylinder's volume is its base area times its height.")
    return Problem(
        draw.sentences(_("Find the volume of the cylinder."), about_pi(draw)),
        figure=diagram.figure(draw.language, _("A cylinder with radius OA and height AB.")),
        answer=answer,
        unit=draw.unit("cm^3"),
        check=round_measure(draw, "cylinder", "volume", radius=radius, height=height),
        hints=[_BASE_FIRST, rule],
        solution=[(rule, rf"{pi(draw)}\times{radius}^2\times{height}={answer}")],
        mistakes=[
            VOLUME_OR_AREA.gives(times_pi(draw, 2 * radius * height)),
            RADIUS_OR_DIAMETER.gives(times_pi(draw, 4 * radius**2 * height)),
        ],
    )


def _volume_of_cone(draw: Draw, radius: int, height: int, slant: int = 0) -> Problem:
    draw.require(radius * height % 3 == 0)
    answer = times_pi(draw, radius**2 * height // 3)
    rule = _("A cone's volume is a third of its base area times its height.")
    uses_slant = slant and radius * slant % 3 == 0
    return Problem(
        draw.sentences(_("Find the volume of the cone."), about_pi(draw)),
        answer=answer,
        unit=draw.unit("cm^3"),
        check=round_measure(
            draw, "cone", "volume", radius=radius, **({"slant": slant} if slant else {"height": height})
        ),
        hints=[_BASE_FIRST, rule],
        solution=[(rule, rf"\frac{{1}}{{3}}\times{pi(draw)}\times{radius}^2\times{height}={answer}")],
        mistakes=[
            FORGOT_THE_THIRD.gives(times_pi(draw, radius**2 * height)),
            SLANT_FOR_HEIGHT.gives(times_pi(draw, radius**2 * slant // 3) if uses_slant else None),
        ],
    )


@round_solids.difficulty(2)
def cone(draw: Draw) -> Problem:
    radius = draw.integer(3, 12)
    height = draw.integer(radius + 1, 2 * radius)
    diagram = solids.cone(radius, height).length("OA", size(draw, radius)).length("VO", size(draw, height))
    return replace(_volume_of_cone(draw, radius, height), figure=diagram.figure(draw.language, _CONE))


@round_solids.difficulty(3)
def sphere(draw: Draw) -> Problem:
    radius, unit = 3 * draw.integer(1, 5), draw.shape(("cm", "mm", "m"))
    diagram = solids.sphere(radius).length("OA", size(draw, radius, unit))
    answer = times_pi(draw, 4 * radius**3 // 3)
    rule = _(r"A sphere's volume is $\frac{4}{3}\pi r^3$.")
    return Problem(
        draw.sentences(rule, _("Find the volume of this sphere."), about_pi(draw)),
        figure=diagram.figure(draw.language, _("A sphere with radius OA.")),
        answer=answer,
        unit=draw.unit(f"{unit}^3"),
        check=round_measure(draw, "sphere", "volume", radius=radius),
        hints=[_("In the formula, $r$ is the radius."), _("Cube the radius before you multiply.")],
        solution=[
            (_("Put the radius into the formula."), rf"\frac{{4}}{{3}}\times{pi(draw)}\times{radius}^3={answer}")
        ],
        mistakes=[
            FORGOT_THE_THIRD.gives(times_pi(draw, 4 * radius**3)),
            VOLUME_OR_AREA.gives(times_pi(draw, 4 * radius**2 // 3)),
        ],
    )


@round_solids.difficulty(3)
def cone_from_its_slant_height(draw: Draw) -> SeveralParts:
    radius, height, slant = right_triangle_sides(draw, 45)
    draw.require(radius < height)
    diagram = solids.cone(radius, height).length("OA", size(draw, radius)).length("VA", size(draw, slant))
    first = replace(
        shorter_side(draw, _("Find the height of the cone."), radius, slant),
        check=measure("cone", "height", radius=radius, slant=slant),
        skill="pythagoras",
    )
    second = replace(_volume_of_cone(draw, radius, height, slant), follow_through=f"{draw.pi or 'pi'}*{radius}^2*a/3")
    stem = _("The figure shows a cone's base radius and slant height.")
    return SeveralParts(stem, [first, second], diagram.figure(draw.language, _CONE))
