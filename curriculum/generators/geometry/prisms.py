"""Volume and surface area of cuboids and triangular prisms."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china
from curriculum.generators.geometry.areas import FORGOT_THE_HALF
from curriculum.generators.geometry.measuring import measure, right_triangle_sides, size
from mathcore.wording import Words
from questions.content import Figure
from questions.figures import solids

VOLUME_OR_AREA = Mistake(
    "volume-or-area",
    Words("Confuses volume and area", "混淆体积与面积"),
    Words("Volume is the space inside a solid. Area measures its faces.", "体积是物体所占空间的大小，面积是面的大小。"),
)
MISSED_FACES = Mistake(
    "missed-faces",
    Words("Leaves faces out of a surface area", "求表面积时漏算了面"),
    Words("Count every face, including those that you cannot see.", "每个面都要算，别漏掉看不见的面。"),
)

_CUBOID_RULE = Words("Volume is length times width times height.", "长方体的体积＝长×宽×高。")
_CUBOID = Words("A cuboid with length AB, width BC and height CG.", "一个长方体，AB 是长，BC 是宽，CG 是高。")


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
    description = Words(
        "A prism of length BE. Its ends are the triangles ABC and DEF.",
        "一个直三棱柱，底面是三角形 ABC 和 DEF，BE 是侧棱。",
    )
    return diagram.figure(draw.language, description)


volume = Generator(
    "volume-of-prisms",
    Words("Volume of cuboids and prisms", "长方体和直棱柱的体积"),
    topic="area-and-volume",
    grade=5,
    common_core="5.MD.C.5",
    china_standard=china(3, "图形的认识与测量"),
    prerequisites=("area-of-rectangles", "area-of-triangles"),
    has_figures=True,
)


@volume.difficulty(1)
def volume_of_a_cuboid(draw: Draw) -> Problem:
    length, width, height, figure = _cuboid(draw)
    return Problem(
        Words("Find the volume of the cuboid.", "求这个长方体的体积。"),
        figure=figure,
        answer=length * width * height,
        unit=draw.unit("cm^3"),
        check=measure("cuboid", "volume", length=length, width=width, height=height),
        hints=[
            Words("How many unit cubes make a layer? How many layers are there?", "每层能摆几个体积单位？能摆几层？"),
            _CUBOID_RULE,
        ],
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
        Words(
            f"The volume of this cuboid is {draw.measure(total, 'cm^3')}. Find its height.",
            f"这个长方体的体积是{draw.measure(total, 'cm^3')}，求它的高。",
        ),
        figure=figure,
        answer=height,
        unit=draw.unit("cm"),
        check=measure("cuboid", "height", length=length, width=width, volume=total),
        hints=[_CUBOID_RULE, Words("Find the area of the base, then work backwards.", "先求底面积，再倒着求高。")],
        solution=[
            (Words("Find the area of the base.", "先求底面积。"), rf"{length}\times{width}={base}"),
            (Words("Divide the volume by it.", "高＝体积÷底面积。"), rf"{total}\div{base}={height}"),
        ],
        mistakes=[VOLUME_OR_AREA.gives(width * height), VOLUME_OR_AREA.gives(total - base)],
    )


@volume.difficulty(3)
def volume_of_a_prism(draw: Draw) -> Problem:
    base, height, length = draw.integer(4, 10), draw.integer(4, 9), draw.integer(7, 15)
    draw.require(base * height % 2 == 0)
    end = base * height // 2
    return Problem(
        Words(
            "The ends of this prism are right-angled triangles. Find its volume.",
            "这个直三棱柱的底面是直角三角形，求它的体积。",
        ),
        figure=_prism(draw, base, height, length),
        answer=end * length,
        unit=draw.unit("cm^3"),
        check=measure("triangular prism", "volume", base=base, height=height, length=length),
        hints=[
            Words("Find the area of the triangular end.", "先求三角形底面的面积。"),
            Words("Multiply that area by the length of the prism.", "再用底面积乘侧棱的长。"),
        ],
        solution=[
            (Words("Find the area of the end.", "先求底面积。"), rf"{base}\times{height}\div2={end}"),
            (Words("Multiply by the length.", "再乘侧棱的长。"), rf"{end}\times{length}={end * length}"),
        ],
        mistakes=[FORGOT_THE_HALF.gives(2 * end * length), VOLUME_OR_AREA.gives(end)],
    )


surface_area = Generator(
    "surface-area",
    Words("Surface area", "表面积"),
    topic="area-and-volume",
    grade=6,
    common_core="6.G.A.4",
    china_standard=china(3, "图形的认识与测量"),
    prerequisites=("area-of-triangles",),
    has_figures=True,
)

_ADD_THE_FACES = Words("Find the area of each face, then add them.", "求出每个面的面积，再相加。")


@surface_area.difficulty(1)
def surface_of_a_cube(draw: Draw) -> Problem:
    edge, unit = draw.integer(2, 15, but=(6,)), draw.shape(("cm", "m"))
    diagram = solids.cuboid(edge, edge, edge).length("AB", size(draw, edge, unit))
    return Problem(
        Words("Find the surface area of the cube.", "求这个正方体的表面积。"),
        figure=diagram.figure(draw.language, Words("A cube with edge AB.", "一个正方体，AB 是它的一条棱。")),
        answer=6 * edge**2,
        unit=draw.unit(f"{unit}^2"),
        check=measure("cube", "surface", edge=edge),
        hints=[
            Words("How many faces has a cube? What shape are they?", "正方体有几个面？每个面是什么形状？"),
            _ADD_THE_FACES,
        ],
        solution=[
            (
                Words("A cube has six equal square faces.", "正方体有 6 个相同的正方形面。"),
                rf"{edge}\times{edge}\times6={6 * edge**2}",
            )
        ],
        mistakes=[VOLUME_OR_AREA.gives(edge**3), MISSED_FACES.gives(3 * edge**2), MISSED_FACES.gives(4 * edge**2)],
    )


@surface_area.difficulty(2)
def surface_of_a_cuboid(draw: Draw) -> Problem:
    length, width, height, figure = _cuboid(draw)
    half = length * width + length * height + width * height
    return Problem(
        Words("Find the surface area of the cuboid.", "求这个长方体的表面积。"),
        figure=figure,
        answer=2 * half,
        unit=draw.unit("cm^2"),
        check=measure("cuboid", "surface", length=length, width=width, height=height),
        hints=[Words("Opposite faces are the same.", "长方体相对的面完全相同。"), _ADD_THE_FACES],
        solution=[
            (
                Words("Add the top, the front and one side.", "先求上面、前面和右面的面积之和。"),
                rf"{length}\times{width}+{length}\times{height}+{width}\times{height}={half}",
            ),
            (Words("Each has a matching face opposite.", "相对的面面积相等。"), rf"{half}\times2={2 * half}"),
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
        Words(
            "The ends of this prism are right-angled triangles. Find its surface area.",
            "这个直三棱柱的底面是直角三角形，求它的表面积。",
        ),
        figure=_prism(draw, base, height, length, slope),
        answer=ends + sides,
        unit=draw.unit("cm^2"),
        check=measure("triangular prism", "surface", base=base, height=height, length=length, slope=slope),
        hints=[
            Words("The faces are two triangles and three rectangles.", "它的表面由两个三角形和三个长方形组成。"),
            _ADD_THE_FACES,
        ],
        solution=[
            (Words("The two triangles:", "两个三角形的面积："), rf"{base}\times{height}\div2\times2={ends}"),
            (Words("The three rectangles:", "三个长方形的面积："), rf"({base}+{height}+{slope})\times{length}={sides}"),
            (Words("Add them.", "相加。"), f"{ends}+{sides}={ends + sides}"),
        ],
        mistakes=[
            MISSED_FACES.gives(sides),
            FORGOT_THE_HALF.gives(2 * ends + sides),
            VOLUME_OR_AREA.gives(ends * length // 2),
        ],
    )
