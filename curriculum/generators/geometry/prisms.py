"""Volume and surface area of cuboids and triangular prisms."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china
from curriculum.generators.geometry.areas import FORGOT_THE_HALF
from curriculum.generators.geometry.measuring import measure, right_triangle_sides, size
from i18n import gettext_lazy as _
from i18n import pgettext_lazy
from questions.content import Figure
from questions.figures import solids

VOLUME_OR_AREA = Mistake(
    "volume-or-area", _("Confuses volume and area"), _("Volume is the space inside a solid. Area measures its faces.")
)
MISSED_FACES = Mistake(
    "missed-faces", _("Leaves faces out of a surface area"), _("Count every face, including those that you cannot see.")
)

_CUBOID_RULE = _("Volume is length times width times height.")
_CUBOID = _("A cuboid with length AB, width BC and height CG.")


def _cuboid(draw: Draw, *, hides_height: bool = False) -> tuple[int, int, int, Figure]:
    length, width, height = draw.integer(5, 12), draw.integer(3, 7), draw.integer(3, 9)
    draw.require(length > width)
    diagram = solids.cuboid(length, width, height).length("AB", size(draw, length)).length("BC", size(draw, width))
    diagram.length("CG", "?" if hides_height else size(draw, height))
    return length, width, height, diagram.figure(draw.language, _CUBOID)


def _prism(draw: Draw, base: int, height: int, length: int, slope: int = 0) -> Figure:
    diagram = solids.triangular_prism(base, height, length).length("AB", size(draw, base))
    diagram.length("AC", size(draw, height)).length("BE", size(draw, length))
    if slope:
        diagram.length("EF", size(draw, slope))
    description = _("A prism of length BE. Its ends are the triangles ABC and DEF.")
    return diagram.figure(draw.language, description)


volume = Generator(
    "volume-of-prisms",
    pgettext_lazy("skill", "Volume of cuboids and prisms"),
    topic="area-and-volume",
    grade=5,
    common_core="5.MD.C.5",
    china_standard=china(3, "shapes-and-measurement"),
    prerequisites=("area-of-rectangles", "area-of-triangles"),
    has_figures=True,
)


@volume.difficulty(1)
def volume_of_a_cuboid(draw: Draw) -> Problem:
    length, width, height, figure = _cuboid(draw)
    return Problem(
        _("Find the volume of the cuboid."),
        figure=figure,
        answer=length * width * height,
        unit=draw.unit("cm^3"),
        check=measure("cuboid", "volume", length=length, width=width, height=height),
        hints=[_("How many unit cubes make a layer? How many layers are there?"), _CUBOID_RULE],
        solution=[(_CUBOID_RULE, rf"{length}\times{width}\times{height}={length * width * height}")],
        mistakes=[
            VOLUME_OR_AREA.gives(length * width),
            VOLUME_OR_AREA.gives(2 * (length * width + width * height + height * length)),
        ],
    )


@volume.difficulty(2)
def height_of_a_cuboid(draw: Draw) -> Problem:
    length, width, height, figure = _cuboid(draw, hides_height=True)
    base, total = length * width, length * width * height
    return Problem(
        _("The volume of this cuboid is {total}. Find its height.", total=draw.measure(total, "cm^3")),
        figure=figure,
        answer=height,
        unit=draw.unit("cm"),
        check=measure("cuboid", "height", length=length, width=width, volume=total),
        hints=[_CUBOID_RULE, _("Find the area of the base, then work backwards.")],
        solution=[
            (_("Find the area of the base."), rf"{length}\times{width}={base}"),
            (_("Divide the volume by it."), rf"{total}\div{base}={height}"),
        ],
        mistakes=[VOLUME_OR_AREA.gives(width * height), VOLUME_OR_AREA.gives(total - base)],
    )


@volume.difficulty(3)
def volume_of_a_prism(draw: Draw) -> Problem:
    base, height, length = draw.integer(4, 10), draw.integer(4, 9), draw.integer(7, 15)
    draw.require(base * height % 2 == 0)
    end = base * height // 2
    return Problem(
        _("The ends of this prism are right-angled triangles. Find its volume."),
        figure=_prism(draw, base, height, length),
        answer=end * length,
        unit=draw.unit("cm^3"),
        check=measure("triangular prism", "volume", base=base, height=height, length=length),
        hints=[_("Find the area of the triangular end."), _("Multiply that area by the length of the prism.")],
        solution=[
            (_("Find the area of the end."), rf"{base}\times{height}\div2={end}"),
            (_("Multiply by the length."), rf"{end}\times{length}={end * length}"),
        ],
        mistakes=[FORGOT_THE_HALF.gives(2 * end * length), VOLUME_OR_AREA.gives(end)],
    )


surface_area = Generator(
    "surface-area",
    pgettext_lazy("skill", "Surface area"),
    topic="area-and-volume",
    grade=6,
    common_core="6.G.A.4",
    china_standard=china(3, "shapes-and-measurement"),
    prerequisites=("area-of-triangles",),
    has_figures=True,
)

_ADD_THE_FACES = _("Find the area of each face, then add them.")


@surface_area.difficulty(1)
def surface_of_a_cube(draw: Draw) -> Problem:
    edge, unit = draw.integer(2, 15, but=(6,)), draw.shape(("cm", "m"))
    diagram = solids.cuboid(edge, edge, edge).length("AB", size(draw, edge, unit))
    return Problem(
        _("Find the surface area of the cube."),
        figure=diagram.figure(draw.language, _("A cube with edge AB.")),
        answer=6 * edge**2,
        unit=draw.unit(f"{unit}^2"),
        check=measure("cube", "surface", edge=edge),
        hints=[_("How many faces has a cube? What shape are they?"), _ADD_THE_FACES],
        solution=[(_("A cube has six equal square faces."), rf"{edge}\times{edge}\times6={6 * edge**2}")],
        mistakes=[VOLUME_OR_AREA.gives(edge**3), MISSED_FACES.gives(3 * edge**2), MISSED_FACES.gives(4 * edge**2)],
    )


@surface_area.difficulty(2)
def surface_of_a_cuboid(draw: Draw) -> Problem:
    length, width, height, figure = _cuboid(draw)
    half = length * width + length * height + width * height
    return Problem(
        _("Find the surface area of the cuboid."),
        figure=figure,
        answer=2 * half,
        unit=draw.unit("cm^2"),
        check=measure("cuboid", "surface", length=length, width=width, height=height),
        hints=[_("Opposite faces are the same."), _ADD_THE_FACES],
        solution=[
            (
                _("Add the top, the front and one side."),
                rf"{length}\times{width}+{length}\times{height}+{width}\times{height}={half}",
            ),
            (_("Each has a matching face opposite."), rf"{half}\times2={2 * half}"),
        ],
        mistakes=[MISSED_FACES.gives(half), VOLUME_OR_AREA.gives(length * width * height)],
    )


@surface_area.difficulty(3)
def surface_of_a_prism(draw: Draw) -> Problem:
    base, height, slope = right_triangle_sides(draw, 17)
    draw.require(Fraction(1, 2) < Fraction(base, height) < 2)
    length = draw.integer(slope + 1, slope + 9)
    ends, sides = base * height, (base + height + slope) * length
    return Problem(
        _("The ends of this prism are right-angled triangles. Find its surface area."),
        figure=_prism(draw, base, height, length, slope),
        answer=ends + sides,
        unit=draw.unit("cm^2"),
        check=measure("triangular prism", "surface", base=base, height=height, length=length, slope=slope),
        hints=[_("The faces are two triangles and three rectangles."), _ADD_THE_FACES],
        solution=[
            (_("The two triangles:"), rf"{base}\times{height}\div2\times2={ends}"),
            (_("The three rectangles:"), rf"({base}+{height}+{slope})\times{length}={sides}"),
            (_("Add them."), f"{ends}+{sides}={ends + sides}"),
        ],
        mistakes=[
            MISSED_FACES.gives(sides),
            FORGOT_THE_HALF.gives(2 * ends + sides),
            VOLUME_OR_AREA.gives(ends * length // 2),
        ],
    )
