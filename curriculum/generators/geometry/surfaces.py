"""Surface areas of cuboids and prisms."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Problem, china
from curriculum.generators.geometry.areas import FORGOT_THE_HALF
from curriculum.generators.geometry.measuring import measure, right_triangle_sides
from curriculum.generators.geometry.prisms import (
    CUBOID,
    MISSED_FACES,
    TRIANGULAR_PRISM,
    VOLUME_OR_AREA,
    edges,
    wedge,
)
from curriculum.generators.geometry.rectangles import STOPPED_EARLY, WHOLE_SHAPE
from curriculum.generators.geometry.working import combined, marked, solved, stated
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.cubes import stack
from questions.figures.nets import cuboid_net, prism_net
from questions.figures.sketch import box

ADD_THE_FACES = _("The surface area is the total of all the faces.")
CUBOID_NET = _("The net of a cuboid. AB is its length, BC its height and DE its width.")
PRISM_NET = _(
    "A net of three rectangles in a row, and two right-angled triangles. One triangle is ABC, and PQ is the prism's "
    "length."
)
_ONE_FACE = _("Find the area of one square face.")
_SIX_FACES = _("A cube has six equal square faces.")

surface_area = Generator(
    "surface-area",
    pgettext_lazy("skill", "Surface area"),
    topic="area-and-volume",
    grade=6,
    common_core="6.G.A.4",
    china_standard=china(3, "shapes-and-measurement"),
    prerequisites=("area-of-triangles",),
    has_figures=True,
    version=3,
    also_called=pgettext_lazy(
        "also called", "surface area of cuboids, surface area of prisms, total surface area, lateral area"
    ),
)


def faces_in_pairs(
    draw: Draw, length: int, width: int, height: int, unit: str = "cm"
) -> list[tuple[Message, str] | tuple[Message, str, Figure]]:
    net = marked(draw, cuboid_net(length, width, height, shows_areas=True), CUBOID_NET, unit)
    return [
        (_("The top and the bottom are equal."), f"2*{length}*{width}"),
        (_("So are the front and the back."), f"2*{length}*{height}"),
        (_("So are the two sides."), f"2*{width}*{height}"),
        (ADD_THE_FACES, "@1+@2+@3", net),
    ]


def faces_of_a_prism(base: int, height: int, slope: int, length: int) -> list[tuple[Message, str]]:
    return [
        (_("The two ends are equal triangles."), f"2*({base}*{height}/2)"),
        (
            _("The three rectangles make one long rectangle, which goes right round the end."),
            f"({base}+{height}+{slope})*{length}",
        ),
        (ADD_THE_FACES, "@1+@2"),
    ]


@surface_area.lesson(
    _(
        "The surface area of a solid is the total area of its faces: the paper needed to cover it. Unfold the solid "
        "to see them all, including the hidden ones. A cuboid has three pairs of equal faces."
    )
)
def an_unfolded_cuboid(draw: Draw) -> tuple[Figure, Message]:
    figure = marked(draw, cuboid_net(5, 3, 2, shows_areas=True), CUBOID_NET)
    return figure, _(r"A cuboid 5 by 3 by 2 has surface area $2\times(15+10+6)=62$.")


@surface_area.difficulty(1)
def surface_of_a_cube(draw: Draw) -> Problem:
    edge, unit = draw.integer(2, 15, but=(6,)), draw.shape(("cm", "m"))
    return solved(
        draw,
        _("Find the surface area of the cube."),
        marked(draw, box(edge, edge, edge), _("A cube with edge AB."), unit, AB=edge),
        unit=f"{unit}^2",
        check=measure("cube", "surface", edge=edge),
        steps=[ADD_THE_FACES, (_ONE_FACE, f"{edge}*{edge}"), (_SIX_FACES, "@*6")],
        mistakes=[VOLUME_OR_AREA.gives(edge**3), MISSED_FACES.gives("3*@1"), MISSED_FACES.gives("4*@1")],
    )


@surface_area.difficulty(1)
def surface_of_a_cuboid(draw: Draw) -> Problem:
    length, width, height = edges(draw)
    return solved(
        draw,
        _("Find the surface area of the cuboid."),
        marked(draw, box(length, width, height), CUBOID, AB=length, BC=width, CG=height),
        unit="cm^2",
        check=measure("cuboid", "surface", length=length, width=width, height=height),
        steps=faces_in_pairs(draw, length, width, height),
        mistakes=[MISSED_FACES.gives("@/2"), VOLUME_OR_AREA.gives(length * width * height)],
    )


@surface_area.difficulty(2)
def a_tank_with_no_lid(draw: Draw) -> Problem:
    length, width, height = (5 * edge for edge in edges(draw))
    return solved(
        draw,
        _(
            "A glass tank with no lid is {length} long, {width} wide and {height} high. What area of glass does it "
            "have?",
            **stated(draw, "cm", length=length, width=width, height=height),
        ),
        unit="cm^2",
        check=combined(
            "s-t",
            s=measure("cuboid", "surface", length=length, width=width, height=height),
            t=measure("rectangle", "area", length=length, width=width),
        ),
        steps=[
            (_("There is a bottom, but no top."), f"{length}*{width}"),
            (_("The front and the back are equal."), f"2*{length}*{height}"),
            (_("So are the two sides."), f"2*{width}*{height}"),
            (_("Add the five faces."), "@1+@2+@3"),
        ],
        mistakes=[
            WHOLE_SHAPE.gives("@+@1"),
            MISSED_FACES.gives("@2+@3"),
            VOLUME_OR_AREA.gives(length * width * height),
        ],
    )


@surface_area.difficulty(2)
def surface_of_a_prism(draw: Draw) -> Problem:
    base, height, slope = right_triangle_sides(draw, 17)
    draw.require(Fraction(1, 2) < Fraction(base, height) < 2)
    length = draw.integer(slope + 1, slope + 9)
    ends, (reason, around), total = faces_of_a_prism(base, height, slope, length)
    return solved(
        draw,
        _("The ends of this prism are right-angled triangles. Find its surface area."),
        marked(draw, wedge(base, height, length), TRIANGULAR_PRISM, AB=base, AC=height, BE=length, EF=slope),
        unit="cm^2",
        check=measure("triangular prism", "surface", base=base, height=height, length=length, slope=slope),
        steps=[ends, (reason, around, marked(draw, prism_net(base, height, length), PRISM_NET, "", PQ=length)), total],
        mistakes=[MISSED_FACES.gives("@2"), FORGOT_THE_HALF.gives("@+@1"), VOLUME_OR_AREA.gives(f"@1*{length}/2")],
    )


@surface_area.difficulty(3)
def volume_from_surface_area(draw: Draw) -> Problem:
    edge = draw.integer(2, 12, but=(6,))
    return solved(
        draw,
        _("A cube has a surface area of {area}. Find its volume.", area=draw.measure(6 * edge**2, "cm^2")),
        unit="cm^3",
        check=measure("cube", "volume", surface=6 * edge**2),
        steps=[
            (_SIX_FACES, f"{6 * edge**2}/6"),
            _("The edge times itself makes that, so the edge is {edge}.", edge=draw.measure(edge, "cm")),
            (_("A cube's volume is edge times edge times edge."), f"{edge}*{edge}*{edge}"),
        ],
        mistakes=[STOPPED_EARLY.gives(edge), STOPPED_EARLY.gives("@1")],
    )


@surface_area.difficulty(3)
def cubes_glued_in_a_row(draw: Draw) -> Problem:
    count, edge = draw.integer(2, 5), draw.integer(2, 9)
    return solved(
        draw,
        _(
            "{count} cubes of edge {edge} are glued in a row. Find the surface area of the cuboid that they make.",
            count=count,
            edge=draw.measure(edge, "cm"),
        ),
        stack([[1] * count], draw.language),
        unit="cm^2",
        check=combined("s", s=measure("cuboid", "surface", length=f"{count}*{edge}", width=edge, height=edge)),
        steps=[
            (_ONE_FACE, f"{edge}*{edge}"),
            (
                _("Each cube has six faces, but each join hides two. Count the faces that show."),
                f"6*{count}-2*{count - 1}",
            ),
            (ADD_THE_FACES, "@1*@2"),
        ],
        mistakes=[
            WHOLE_SHAPE.gives(f"@1*{6 * count}"),
            WHOLE_SHAPE.gives(f"@1*{5 * count + 1}"),
            VOLUME_OR_AREA.gives(count * edge**3),
        ],
    )
