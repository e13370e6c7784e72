"""Volumes of cuboids and prisms."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china
from curriculum.generators.geometry.areas import FORGOT_THE_HALF, SLANT_FOR_HEIGHT, TRAPEZIUM_RULE
from curriculum.generators.geometry.measuring import measure, right_triangle_sides
from curriculum.generators.geometry.rectangles import STOPPED_EARLY, SUBTRACTED_TO_UNDO, WHOLE_SHAPE, l_corners, l_shape
from curriculum.generators.geometry.working import combined, marked, solved, stated
from curriculum.generators.notation import mixed, number
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.cubes import stack
from questions.figures.sketch import Sketch, box, outline, prism

VOLUME_OR_AREA = Mistake(
    "volume-or-area", _("Confuses volume and area"), _("Volume is the space inside a solid. Area measures its faces.")
)
MISSED_FACES = Mistake(
    "missed-faces", _("Leaves faces out of a surface area"), _("Count every face, including those that you cannot see.")
)

WHOLE_PARTS_ONLY = Mistake(
    "fraction-of-an-edge-dropped",
    _("Leaves out the fractional part of an edge"),
    _("The whole of each edge counts. Write a mixed number as an improper fraction first."),
)

CUBOID = _("A cuboid with length AB, width BC and height CG.")
TRIANGULAR_PRISM = _("A prism of length BE. Its ends are the triangles ABC and DEF.")
CUBOID_RULE = _("Volume is length times width times height.")
BASE_AREA = _("Find the area of the base.")
_LAYERS = _("The solid is a pile of equal layers, so multiply by the height.")
_PRISM_RULE = _("A prism's volume is the area of its cross-section times its length.")
_LENGTH_FROM_VOLUME = _("Divide the volume by that area to get the length.")
_ALONG = _("The cross-section is the same all the way along, so multiply by the length.")


def edges(draw: Draw) -> tuple[int, int, int]:
    length, width, height = draw.integer(5, 12), draw.integer(3, 7), draw.integer(3, 9)
    draw.require(length > width)
    return length, width, height


def wedge(base: float, height: float, length: float) -> Sketch:
    """The end ABC has its right angle at A: AB is the base, AC the height and BE the length."""
    return prism([(0, 0), (base, 0), (0, height)], length).right_angle("BAC")


cuboids = Generator(
    "volume-of-cuboids",
    pgettext_lazy("skill", "Volume of cuboids"),
    topic="area-and-volume",
    grade=5,
    common_core="6.G.A.2",
    china_standard=china(3, "shapes-and-measurement"),
    prerequisites=("area-of-rectangles",),
    has_figures=True,
    also_called=pgettext_lazy(
        "also called",
        "volume of rectangular prisms, volume of a cube, counting cubes, capacity, fractional edge lengths",
    ),
)


@cuboids.lesson(
    _(
        "Volume counts the unit cubes that fill a solid. In a cuboid, length times width gives the cubes in one "
        "layer, and the height is the number of layers. So the volume is length times width times height, even when "
        "the edges are fractions."
    ),
    drag=_("Add layers"),
    values=(1, 2, 3, 4),
)
def layers_of_cubes(draw: Draw, layers: int) -> tuple[Figure, Message]:
    caption = _(r"There are $4\times3\times{layers}={total}$ cubes.", layers=layers, total=12 * layers)
    return stack([[layers] * 4] * 3, draw.language), caption


@cuboids.difficulty(1)
def counting_cubes(draw: Draw) -> Problem:
    length, width, height = draw.integer(3, 6), draw.integer(2, 4), draw.integer(2, 4)
    return solved(
        draw,
        _("This solid cuboid is built from cubes of volume {one}. Find its volume.", one=draw.measure(1, "cm^3")),
        stack([[height] * length] * width, draw.language),
        unit="cm^3",
        check=measure("cuboid", "volume", length=length, width=width, height=height),
        steps=[
            _("Some cubes are hidden, so count in layers."),
            (_("Count the cubes in one layer."), f"{length}*{width}", stack([[1] * length] * width, draw.language)),
            (_("Multiply by the number of layers."), f"@*{height}"),
        ],
        mistakes=[VOLUME_OR_AREA.gives(length * width + width * height + height * length), STOPPED_EARLY.gives("@1")],
    )


@cuboids.difficulty(1)
def volume_of_a_cuboid(draw: Draw) -> Problem:
    length, width, height = edges(draw)
    base = marked(draw, box(length, width, height).tint("ABCD"), CUBOID, AB=length, BC=width)
    return solved(
        draw,
        _("Find the volume of the cuboid."),
        marked(draw, box(length, width, height), CUBOID, AB=length, BC=width, CG=height),
        unit="cm^3",
        check=measure("cuboid", "volume", length=length, width=width, height=height),
        steps=[CUBOID_RULE, (BASE_AREA, f"{length}*{width}", base), (_LAYERS, f"@*{height}")],
        mistakes=[
            VOLUME_OR_AREA.gives("@1"),
            VOLUME_OR_AREA.gives(2 * (length * width + width * height + height * length)),
        ],
    )


@cuboids.difficulty(2)
def height_of_a_cuboid(draw: Draw) -> Problem:
    length, width, height = edges(draw)
    total = length * width * height
    return solved(
        draw,
        _("The volume of this cuboid is {total}. Find its height.", total=draw.measure(total, "cm^3")),
        marked(draw, box(length, width, height), CUBOID, AB=length, BC=width, CG="?"),
        unit="cm",
        check=measure("cuboid", "height", length=length, width=width, volume=total),
        steps=[CUBOID_RULE, (BASE_AREA, f"{length}*{width}"), (_("Divide the volume by it."), f"{total}/@")],
        mistakes=[VOLUME_OR_AREA.gives(width * height), SUBTRACTED_TO_UNDO.gives(f"{total}-@1")],
    )


@cuboids.difficulty(2)
def litres_in_a_tank(draw: Draw) -> Problem:
    length, width, depth = 10 * draw.integer(4, 9), 10 * draw.integer(2, 4), 5 * draw.integer(3, 8)
    text = _(
        "A fish tank is {length} cm long and {width} cm wide inside. The water is {depth} cm deep. How many litres of "
        "water is that? One litre is 1000 cm³."
    )
    return solved(
        draw,
        text.with_values(length=length, width=width, depth=depth),
        unit=None,
        check=combined("v/k", v=measure("cuboid", "volume", length=length, width=width, height=depth), k=1000),
        steps=[
            (BASE_AREA, f"{length}*{width}"),
            (_("The water is a cuboid, so multiply by its depth."), f"@*{depth}"),
            (_("Change cubic centimetres to litres."), "@/1000"),
        ],
        mistakes=[STOPPED_EARLY.gives("@2")],
    )


@cuboids.difficulty(3)
def fractional_edges(draw: Draw) -> Problem:
    length, width, height = draw.integer(2, 5) + Fraction(1, 2), draw.integer(2, 4), 1 + draw.proper_fraction((2, 3, 4))
    return solved(
        draw,
        _(
            "A box is ${length}$ {unit} long, {width} {unit} wide and ${height}$ {unit} high. Find its volume.",
            length=mixed(length),
            width=width,
            height=mixed(height),
            unit=draw.unit_name("cm"),
        ),
        unit="cm^3",
        check=measure("cuboid", "volume", length=mixed(length), width=width, height=mixed(height)),
        steps=[
            _(
                "Write the mixed numbers as improper fractions: ${length}$ and ${height}$.",
                length=number(length),
                height=number(height),
            ),
            (BASE_AREA, f"{number(length)}*{width}"),
            (_LAYERS, f"@*{number(height)}"),
        ],
        mistakes=[WHOLE_PARTS_ONLY.gives(int(length) * width), VOLUME_OR_AREA.gives("@1")],
    )


@cuboids.difficulty(3)
def packing_small_cubes(draw: Draw) -> Problem:
    parts, counts = draw.pick((2, 3, 4)), [draw.integer(5, 9), draw.integer(3, 6), draw.integer(3, 5)]
    length, width, height = (mixed(Fraction(count, parts)) for count in counts)
    edge = number(Fraction(1, parts))
    draw.require(min(counts) > parts and any(count % parts for count in counts))
    text = _("A cuboid measures ${length}$ by ${width}$ by ${height}$ {unit}. How many cubes of edge ${edge}$ fill it?")
    return solved(
        draw,
        text.with_values(length=length, width=width, height=height, edge=edge, unit=draw.unit_name("cm")),
        unit=None,
        check=combined(
            "b/c",
            b=measure("cuboid", "volume", length=length, width=width, height=height),
            c=measure("cube", "volume", edge=edge),
        ),
        steps=[
            (_("Find how many fit along the length."), f"{length}/{edge}"),
            (_("Find how many fit across the width."), f"{width}/{edge}"),
            (_("Find how many layers there are."), f"{height}/{edge}"),
            (_("Multiply the three counts."), "@1*@2*@3"),
        ],
        mistakes=[
            VOLUME_OR_AREA.gives(f"@/{parts**2}", _("Divide by the volume of a small cube, not by its edge.")),
            STOPPED_EARLY.gives(f"@/{parts**3}"),
        ],
    )


@cuboids.difficulty(3)
def a_stone_under_water(draw: Draw) -> Problem:
    length, width, before, rise = (
        5 * draw.integer(4, 8),
        5 * draw.integer(2, 3),
        draw.integer(8, 14),
        draw.integer(2, 4),
    )
    return solved(
        draw,
        _(
            "A tank has a base {length} by {width}. A stone sinks right under the water, which rises from {before} "
            "deep to {after} deep. Find the volume of the stone.",
            **stated(draw, "cm", length=length, width=width, before=before, after=before + rise),
        ),
        unit="cm^3",
        check=combined(
            "a-b",
            a=measure("cuboid", "volume", length=length, width=width, height=before + rise),
            b=measure("cuboid", "volume", length=length, width=width, height=before),
        ),
        steps=[
            (_("Find how far the water rises."), f"{before + rise}-{before}"),
            (BASE_AREA, f"{length}*{width}"),
            (_("The stone has the same volume as the extra layer."), "@2*@1"),
        ],
        mistakes=[WHOLE_SHAPE.gives(f"@2*{before + rise}"), VOLUME_OR_AREA.gives("@2")],
    )


volume = Generator(
    "volume-of-prisms",
    pgettext_lazy("skill", "Volume of prisms"),
    topic="area-and-volume",
    grade=6,
    common_core="7.G.B.6",
    china_standard=china(3, "shapes-and-measurement"),
    prerequisites=("volume-of-cuboids", "compound-shapes"),
    has_figures=True,
    version=3,
    also_called=pgettext_lazy("also called", "triangular prism, right prism, cross-sectional area, V=Bh"),
)


@volume.lesson(
    _(
        "A prism has the same cross-section all the way along, like a sliced loaf. A slice one unit thick holds as "
        "many cubes as the cross-section has squares. So the volume is the area of the cross-section times the length."
    ),
    drag=_("Change the length"),
    values=(2, 3, 4, 5, 6),
)
def a_growing_prism(draw: Draw, length: int) -> tuple[Figure, Message]:
    figure = marked(draw, wedge(4, 3, length).tint("ABC"), TRIANGULAR_PRISM, "", AB=4, AC=3, BE=length)
    return figure, _(
        r"The end has area 6, so the volume is $6\times{length}={total}$.", length=length, total=6 * length
    )


@volume.difficulty(1)
def from_the_area_of_the_end(draw: Draw) -> Problem:
    scale, length = draw.integer(2, 4), draw.integer(6, 15)
    end = [(scale * x, scale * y) for x, y in ((0, 0), (3, 0), (3, 1.5), (1.5, 2.5), (0, 1.5))]
    area = 6 * scale**2
    return solved(
        draw,
        _(
            "The shaded end of this prism has an area of {area}. Find the volume of the prism.",
            area=draw.measure(area, "cm^2"),
        ),
        marked(draw, prism(end, length).tint("ABCDE"), _("A prism of length BG, whose ends are pentagons."), BG=length),
        unit="cm^3",
        check=measure("prism", "volume", section=area, length=length),
        steps=[
            _("The shaded end is the cross-section. Its shape does not matter, only its area."),
            (_ALONG, f"{area}*{length}"),
        ],
        mistakes=[FORGOT_THE_HALF.gives("@/2"), VOLUME_OR_AREA.gives(area**2 * length)],
    )


@volume.difficulty(1)
def volume_of_a_prism(draw: Draw) -> Problem:
    base, height, length = draw.integer(4, 10), draw.integer(4, 9), draw.integer(7, 15)
    draw.require(base * height % 2 == 0)
    end = marked(draw, wedge(base, height, length).tint("ABC"), TRIANGULAR_PRISM, AB=base, AC=height)
    return solved(
        draw,
        _("The ends of this prism are right-angled triangles. Find its volume."),
        marked(draw, wedge(base, height, length), TRIANGULAR_PRISM, AB=base, AC=height, BE=length),
        unit="cm^3",
        check=measure("triangular prism", "volume", base=base, height=height, length=length),
        steps=[
            _PRISM_RULE,
            (_("Find the area of the triangular end."), f"{base}*{height}/2", end),
            (_ALONG, f"@*{length}"),
        ],
        mistakes=[FORGOT_THE_HALF.gives("2*@"), VOLUME_OR_AREA.gives("@1")],
    )


@volume.difficulty(2)
def length_of_a_prism(draw: Draw) -> Problem:
    (base, height, slope), length = right_triangle_sides(draw, 17), draw.integer(8, 20)
    total = base * height * length // 2
    return solved(
        draw,
        _("The volume of this prism is {total}. Find its length.", total=draw.measure(total, "cm^3")),
        marked(draw, wedge(base, height, length), TRIANGULAR_PRISM, AB=base, AC=height, EF=slope, BE="?"),
        unit="cm",
        check=measure("triangular prism", "length", base=base, height=height, volume=total),
        steps=[
            _PRISM_RULE,
            (_("Find the area of the triangular end."), f"{base}*{height}/2"),
            (_LENGTH_FROM_VOLUME, f"{total}/@"),
        ],
        mistakes=[FORGOT_THE_HALF.gives("@/2"), SLANT_FOR_HEIGHT.gives(f"2*{total}/{base * slope}")],
    )


@volume.difficulty(2)
def an_l_shaped_prism(draw: Draw) -> Problem:
    (across, height, top, side), length = l_shape(draw), draw.integer(5, 10)
    described = _("A prism of length BH. Its end is the L shape ABCDEF, with base AB and left side FA.")
    corners = l_corners(across, height, top, side)
    cut = prism(corners, length, P=(0, side, 0)).tint("PDEF")
    return solved(
        draw,
        _("All the edges of this prism meet at right angles. Find its volume."),
        marked(draw, prism(corners, length), described, AB=across, HI=side, KL=top, FA=height, BH=length),
        unit="cm^3",
        check=combined(
            "v",
            s=measure("L shape", "area", length=across, height=height, top=top, side=side),
            v=measure("prism", "volume", section="s", length=length),
        ),
        steps=[
            (
                _("Cut the end into two rectangles. Find the area of the lower one."),
                f"{across}*{side}",
                marked(draw, cut, described),
            ),
            (_("Add the area of the upper one."), f"@+{top}*({height}-{side})"),
            (_ALONG, f"@*{length}"),
        ],
        mistakes=[WHOLE_SHAPE.gives(across * height * length), VOLUME_OR_AREA.gives("@2")],
    )


@volume.difficulty(3)
def water_in_a_channel(draw: Draw) -> Problem:
    bottom, depth, length = draw.integer(2, 5), draw.integer(2, 4), 10 * draw.integer(3, 12)
    top = bottom + draw.integer(2, 4)
    lean = (top - bottom) / 2
    end = (
        outline([(0, 0), (bottom, 0), (bottom + lean, depth), (-lean, depth)], E=(0, depth))
        .lines("AE", dashed=True)
        .right_angle("AEC")
    )
    return solved(
        draw,
        _(
            "A straight canal is {length} long. Its cross-section is this trapezium. Find the volume of water that "
            "fills it.",
            length=draw.measure(length, "m"),
        ),
        marked(draw, end, _("Trapezium ABCD, with the height AE drawn to DC."), "m", AB=bottom, CD=top, AE=depth),
        unit="m^3",
        check=combined(
            "v",
            s=measure("trapezium", "area", top=top, base=bottom, height=depth),
            v=measure("prism", "volume", section="s", length=length),
        ),
        steps=[
            _("The water is a prism that lies on its side."),
            (TRAPEZIUM_RULE, f"({top}+{bottom})*{depth}/2"),
            (_ALONG, f"@*{length}"),
        ],
        mistakes=[FORGOT_THE_HALF.gives("2*@"), WHOLE_SHAPE.gives(top * depth * length), VOLUME_OR_AREA.gives("@1")],
    )


@volume.difficulty(3)
def a_cube_recast_as_a_prism(draw: Draw) -> Problem:
    edge, base, height = draw.pick((4, 6, 8, 9, 10, 12)), draw.integer(3, 10), draw.integer(2, 9)
    draw.require(2 * edge**3 % (base * height) == 0 and edge < 2 * edge**3 / (base * height) < 100)
    return solved(
        draw,
        _(
            "A metal cube of edge {edge} is melted and made into a prism. Its cross-section is a triangle with base "
            "{base} and height {height}. How long is the prism?",
            **stated(draw, "cm", edge=edge, base=base, height=height),
        ),
        unit="cm",
        check=combined(
            "l",
            v=measure("cube", "volume", edge=edge),
            l=measure("triangular prism", "length", base=base, height=height, volume="v"),
        ),
        steps=[
            (_("The volume does not change. Find it from the cube."), f"{edge}*{edge}*{edge}"),
            (_("Find the area of the triangular end."), f"{base}*{height}/2"),
            (_LENGTH_FROM_VOLUME, "@1/@2"),
        ],
        mistakes=[FORGOT_THE_HALF.gives("@/2"), STOPPED_EARLY.gives("@1")],
    )
