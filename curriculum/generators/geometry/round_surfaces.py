"""Surface areas of cylinders, cones and spheres."""

import math

from curriculum.generators import Draw, Generator, Mistake, Problem, china
from curriculum.generators.geometry.circles import RADIUS_OR_DIAMETER
from curriculum.generators.geometry.measuring import DEGREES, measure, right_triangle_sides
from curriculum.generators.geometry.prisms import MISSED_FACES, VOLUME_OR_AREA
from curriculum.generators.geometry.pythagoras import NO_SQUARE_ROOT, ROOT, by_pythagoras
from curriculum.generators.geometry.rectangles import WHOLE_SHAPE
from curriculum.generators.geometry.round_solids import CONE, CYLINDER
from curriculum.generators.geometry.sectors import SECTOR, sector
from curriculum.generators.geometry.surfaces import ADD_THE_FACES
from curriculum.generators.geometry.working import combined, marked, solved, stated
from curriculum.generators.notation import fraction
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures import solids
from questions.figures.nets import cylinder_net
from questions.figures.sketch import Sketch

HEIGHT_FOR_SLANT = Mistake(
    "height-for-slant-height",
    _("Uses the vertical height where the slant height is needed"),
    _("A sloping surface is measured along its slope. Find the slant height first."),
)

CYLINDER_NET = _("The net of a cylinder: a rectangle ABCD and two circles.")
_UNROLLED = _("The curved surface unrolls into a rectangle. Its length is the circumference.")
_TIMES_THE_HEIGHT = _("Multiply by the height to get the curved area.")
_CURVED_CONE = _(r"A cone's curved area is $\pi rl$, where $l$ is the slant height.")
_SPHERE_RULE = _(r"A sphere's surface area is $4\pi r^2$.")
_ARC_IS_THE_RIM = _("The sector's arc becomes the circumference of the cone's base.")

round_surfaces = Generator(
    "surface-area-of-round-solids",
    pgettext_lazy("skill", "Surface area of cylinders, cones and spheres"),
    topic="area-and-volume",
    grade=9,
    common_core="HSG-MG.A.1",
    china_standard=china(4, "properties-of-shapes"),
    prerequisites=("surface-area", "arcs-and-sectors", "pythagoras"),
    has_figures=True,
    also_called=pgettext_lazy("also called", "curved surface area, lateral area of a cone, slant height, hemisphere"),
)


@round_surfaces.lesson(
    _(
        r"Unroll a curved surface to find its area. A cylinder's is a rectangle, $2\pi r$ long and $h$ high. A cone's "
        r"is a sector whose radius is the slant height $l$, and its area is $\pi rl$. Then add any flat circles. A "
        r"sphere's surface area is $4\pi r^2$."
    )
)
def an_unrolled_cylinder(draw: Draw) -> tuple[Figure, Message]:
    figure = marked(draw, cylinder_net(2, 5).lines("OP"), CYLINDER_NET, AB="2πr", BC="h", OP="r")
    return figure, _(r"The cylinder's surface area is $2\pi rh+2\pi r^2$.")


@round_surfaces.difficulty(1)
def the_label_on_a_tin(draw: Draw) -> Problem:
    diameter, height = draw.integer(6, 10), draw.integer(8, 14)
    net = marked(draw, cylinder_net(diameter / 2, height), CYLINDER_NET, BC=height)
    return solved(
        draw,
        _(
            "A label covers the curved surface of a tin, with no overlap. The tin's diameter is {diameter} and its "
            "height is {height}. Find the area of the label.",
            **stated(draw, "cm", diameter=diameter, height=height),
        ),
        unit="cm^2",
        check=measure("cylinder", "curved", diameter=diameter, height=height),
        steps=[
            _("The label does not cover the ends."),
            (_UNROLLED, f"π*{diameter}", net),
            (_TIMES_THE_HEIGHT, f"@*{height}"),
        ],
        mistakes=[RADIUS_OR_DIAMETER.gives("2*@"), VOLUME_OR_AREA.gives(f"@*{diameter}/4")],
    )


@round_surfaces.difficulty(1)
def curved_surface_of_a_cone(draw: Draw) -> Problem:
    radius = draw.integer(3, 10)
    slant = draw.integer(3 * radius // 2 + 1, 5 * radius // 2)
    return solved(
        draw,
        _("Find the curved surface area of the cone."),
        marked(draw, solids.cone(radius, math.sqrt(slant**2 - radius**2)), CONE, OA=radius, VA=slant),
        unit="cm^2",
        check=measure("cone", "curved", radius=radius, slant=slant),
        steps=[
            _("The curved surface unrolls into a sector, whose radius is the slant height."),
            _("The base is flat, so it is not included."),
            (_CURVED_CONE, f"π*{radius}*{slant}"),
        ],
        mistakes=[RADIUS_OR_DIAMETER.gives("2*@"), WHOLE_SHAPE.gives(f"@+π*{radius}^2")],
    )


@round_surfaces.difficulty(2)
def a_closed_cylinder(draw: Draw) -> Problem:
    radius = draw.integer(3, 10)
    height = draw.integer(radius + 1, 2 * radius + 1)
    return solved(
        draw,
        _("Find the total surface area of this solid cylinder."),
        marked(draw, solids.cylinder(radius, height), CYLINDER, OA=radius, AB=height),
        unit="cm^2",
        check=measure("cylinder", "surface", radius=radius, height=height),
        steps=[
            (_UNROLLED, f"2*π*{radius}", marked(draw, cylinder_net(radius, height), CYLINDER_NET, BC=height)),
            (_TIMES_THE_HEIGHT, f"@*{height}"),
            (_("There is a circle at each end."), f"2*π*{radius}^2"),
            (ADD_THE_FACES, "@2+@3"),
        ],
        mistakes=[
            MISSED_FACES.gives("@2"),
            MISSED_FACES.gives("@2+@3/2"),
            VOLUME_OR_AREA.gives(f"π*{radius}^2*{height}"),
        ],
    )


@round_surfaces.difficulty(2)
def a_solid_hemisphere(draw: Draw) -> Problem:
    radius = draw.integer(3, 15)
    sketch = (
        Sketch({"O": 0j, "A": (radius, 0), "B": (-radius, 0), "T": (0, -radius)})
        .oval("O", radius, 0.36)
        .arc("O", radius, 180, 180)
    )
    return solved(
        draw,
        draw.sentences(_SPHERE_RULE, _("Find the total surface area of this solid hemisphere.")),
        marked(draw, sketch.lines("OA").dots("O"), _("A hemisphere with radius OA."), OA=radius),
        unit="cm^2",
        check=combined(
            "s/2+c", s=measure("sphere", "surface", radius=radius), c=measure("circle", "area", radius=radius)
        ),
        steps=[
            (_("The curved part is half of a sphere."), f"4*π*{radius}^2/2"),
            (_("The flat face is a circle."), f"π*{radius}^2"),
            (ADD_THE_FACES, "@1+@2"),
        ],
        mistakes=[MISSED_FACES.gives("@1"), WHOLE_SHAPE.gives("2*@1")],
    )


@round_surfaces.difficulty(2)
def the_angle_of_an_unrolled_cone(draw: Draw) -> Problem:
    radius, slant = draw.integer(2, 10), draw.integer(5, 30)
    draw.require(1.3 * radius < slant <= 6 * radius and 360 * radius % slant == 0)
    return solved(
        draw,
        _(
            "A cone has base radius {radius} and slant height {slant}. Its curved surface unrolls into a sector. Find "
            "the angle of the sector.",
            **stated(draw, "cm", radius=radius, slant=slant),
        ),
        unit=DEGREES,
        check=measure("cone", "angle", radius=radius, slant=slant),
        steps=[
            (
                _ARC_IS_THE_RIM,
                f"2*π*{radius}",
                marked(draw, sector(slant, 360 * radius // slant, "?"), SECTOR, OA=slant),
            ),
            (
                _("The sector is part of a circle whose radius is the slant height. Find that circumference."),
                f"2*π*{slant}",
            ),
            (_("The angle is the same share of a full turn."), f"{fraction('@1', '@2')}*360"),
        ],
        mistakes=[RADIUS_OR_DIAMETER.gives("@/2")],
    )


@round_surfaces.difficulty(3)
def a_cone_from_its_height(draw: Draw) -> Problem:
    radius, height, _slant = right_triangle_sides(draw, 45)
    draw.require(radius < height)
    return solved(
        draw,
        _("Find the total surface area of this solid cone."),
        marked(draw, solids.cone(radius, height), CONE, OA=radius, VO=height),
        unit="cm^2",
        check=measure("cone", "surface", radius=radius, height=height),
        steps=[
            *by_pythagoras("l", radius, "+", height),
            (_CURVED_CONE, f"π*{radius}*@"),
            (_("Add the circular base."), f"@+π*{radius}^2"),
        ],
        hints=[_("Find the slant height first."), _CURVED_CONE],
        mistakes=[HEIGHT_FOR_SLANT.gives(f"π*{radius * (radius + height)}"), MISSED_FACES.gives("@3")],
    )


@round_surfaces.difficulty(3)
def a_sector_rolled_into_a_cone(draw: Draw) -> Problem:
    slant, angle = draw.integer(6, 30), draw.pick((60, 90, 120, 135, 150, 216, 240))
    draw.require(slant * angle % 360 == 0)
    return solved(
        draw,
        _(
            "This sector is rolled up, with no overlap, into the curved surface of a cone. Find the radius of the "
            "cone's base."
        ),
        marked(draw, sector(slant, angle), SECTOR, OA=slant),
        unit="cm",
        check=measure("cone", "radius", slant=slant, angle=angle),
        steps=[
            (_("Find the length of this sector's arc."), f"{fraction(angle, 360)}*2*π*{slant}"),
            _ARC_IS_THE_RIM,
            (_(r"Divide by $2\pi$ to get the radius."), "@/(2*π)"),
        ],
        mistakes=[RADIUS_OR_DIAMETER.gives("2*@")],
    )


@round_surfaces.difficulty(3)
def radius_of_a_sphere(draw: Draw) -> Problem:
    area = 10 * draw.integer(8, 150)
    return solved(
        draw,
        draw.sentences(
            _SPHERE_RULE, _("A ball has a surface area of {area}. Find its diameter.", area=draw.measure(area, "cm^2"))
        ),
        unit="cm",
        places=1,
        check=measure("sphere", "diameter", surface=area),
        steps=[
            (_(r"Divide by $4\pi$ to get the square of the radius."), f"{area}/(4*π)"),
            (ROOT, r"\sqrt{@}"),
            (_("The diameter is twice the radius."), "2*@"),
        ],
        mistakes=[RADIUS_OR_DIAMETER.gives("@2"), NO_SQUARE_ROOT.gives("2*@1")],
    )
