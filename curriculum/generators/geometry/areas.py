"""Areas of triangles, parallelograms and trapeziums."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china
from curriculum.generators.geometry.measuring import TRIANGLE, measure, right_triangle, right_triangle_sides, size
from curriculum.generators.geometry.rectangles import AREA_OR_PERIMETER
from curriculum.generators.notation import decimal
from mathcore.wording import Words
from questions.content import Figure
from questions.figures.diagram import Diagram

FORGOT_THE_HALF = Mistake(
    "half-in-area-formula",
    Words("Misplaces the half in an area formula", "面积公式中漏除或多除以 2"),
    Words("Check whether the formula for this shape has a half in it.", "想一想这个图形的面积公式里要不要除以 2。"),
)
SLANT_FOR_HEIGHT = Mistake(
    "slant-for-height",
    Words("Uses a sloping side as the height", "把斜边当作高"),
    Words(
        "The height is at right angles to the base. A sloping side is not the height.",
        "高必须与底垂直，斜着的边不是高。",
    ),
)

TRIANGLE_RULE = Words("A triangle's area is half its base times its height.", "三角形的面积＝底×高÷2。")
_TRAPEZIUM_RULE = Words(
    "A trapezium's area is half the sum of the parallel sides, times the height.", "梯形的面积＝（上底＋下底）×高÷2。"
)
_FIND_THE_HEIGHT = Words("Which length is at right angles to the base?", "哪条线段与底垂直？")

triangle_area = Generator(
    "area-of-triangles",
    Words("Area of triangles", "三角形的面积"),
    topic="triangles",
    grade=5,
    common_core="6.G.A.1",
    china_standard=china(3, "图形的认识与测量"),
    prerequisites=("area-of-rectangles",),
    has_figures=True,
)


def _area_of_triangle(draw: Draw, base: int, height: int, figure: Figure, slant: int = 0) -> Problem:
    area = Fraction(base * height, 2)
    return Problem(
        Words("Find the area of triangle $ABC$.", "求三角形 $ABC$ 的面积。"),
        figure=figure,
        answer=decimal(area),
        unit=draw.unit("cm^2"),
        check=measure("triangle", "area", base=base, height=height),
        hints=[_FIND_THE_HEIGHT, TRIANGLE_RULE],
        solution=[(TRIANGLE_RULE, rf"{base}\times{height}\div2={decimal(area)}")],
        mistakes=[
            FORGOT_THE_HALF.gives(base * height),
            SLANT_FOR_HEIGHT.gives(decimal(Fraction(base * slant, 2)) if slant else None),
        ],
    )


@triangle_area.difficulty(1)
def right_angled(draw: Draw) -> Problem:
    base, height = draw.integer(4, 14), draw.integer(3, 10)
    draw.require(base * height % 2 == 0 and base <= 3 * height)
    diagram = right_triangle(draw, base, height).length("BC", size(draw, base)).length("AC", size(draw, height))
    return _area_of_triangle(draw, base, height, diagram.figure(draw.language, TRIANGLE))


def _with_height(draw: Draw, base: int, height: int, foot: float) -> Diagram:
    diagram = Diagram({"A": (foot, height), "B": (0, 0), "C": (base, 0), "D": (foot, 0)}).polygon("ABC", shaded=True)
    return diagram.lines("AD", dashed=True).right_angle("ADC").name("ABC").length("BC", size(draw, base))


_HEIGHT_DRAWN = Words("Triangle ABC, with the height AD drawn to BC.", "三角形 ABC，AD 是 BC 边上的高。")


@triangle_area.difficulty(2)
def with_a_sloping_side(draw: Draw) -> Problem:
    foot, height, slant = right_triangle_sides(draw, 20)
    draw.require(foot < height)
    base = draw.integer(3 * foot, 3 * foot + 7)
    diagram = _with_height(draw, base, height, foot).length("AD", size(draw, height)).length("AB", size(draw, slant))
    return _area_of_triangle(draw, base, height, diagram.figure(draw.language, _HEIGHT_DRAWN), slant)


@triangle_area.difficulty(3)
def height_from_area(draw: Draw) -> Problem:
    base = draw.integer(6, 20)
    height = draw.integer(base // 2, base - 1)
    draw.require(base * height % 2 == 0)
    area = base * height // 2
    return Problem(
        Words(
            f"The area of triangle $ABC$ is {draw.measure(area, 'cm^2')}. Find its height.",
            f"三角形 $ABC$ 的面积是{draw.measure(area, 'cm^2')}，求 $BC$ 边上的高。",
        ),
        figure=_with_height(draw, base, height, base / 4).length("AD", "?").figure(draw.language, _HEIGHT_DRAWN),
        answer=height,
        unit=draw.unit("cm"),
        check=measure("triangle", "height", base=base, area=area),
        hints=[TRIANGLE_RULE, Words("Work backwards: first undo the halving.", "倒着想：先求出底与高的积。")],
        solution=[
            (
                Words("Double the area, then divide by the base.", "高＝面积×2÷底。"),
                rf"{area}\times2\div{base}={height}",
            )
        ],
        mistakes=[FORGOT_THE_HALF.gives(decimal(Fraction(height, 2)))],
    )


quadrilateral_area = Generator(
    "area-of-quadrilaterals",
    Words("Area of parallelograms and trapeziums", "平行四边形和梯形的面积"),
    topic="area-and-volume",
    grade=6,
    common_core="6.G.A.1",
    china_standard=china(3, "图形的认识与测量"),
    prerequisites=("area-of-triangles",),
    has_figures=True,
)


def _on_a_base(draw: Draw, base: int, top: int, height: int, foot: float) -> Diagram:
    points = {"A": (0, 0), "B": (base, 0), "C": (foot + top, height), "D": (foot, height), "E": (foot, 0)}
    diagram = Diagram(points).polygon("ABCD", shaded=True).lines("DE", dashed=True).right_angle("DEB")
    return diagram.length("AB", size(draw, base)).length("DE", size(draw, height))


@quadrilateral_area.difficulty(1)
def parallelogram(draw: Draw) -> Problem:
    foot, height, slant = right_triangle_sides(draw, 17)
    draw.require(foot < height)
    base = draw.integer(2 * foot + 2, 2 * foot + 12, but=(slant, height))
    description = Words("Parallelogram ABCD, with the height DE drawn to AB.", "平行四边形 ABCD，DE 是 AB 边上的高。")
    rule = Words("A parallelogram's area is its base times its height.", "平行四边形的面积＝底×高。")
    diagram = _on_a_base(draw, base, base, height, foot).length("BC", size(draw, slant))
    return Problem(
        Words("Find the area of the parallelogram.", "求这个平行四边形的面积。"),
        figure=diagram.figure(draw.language, description),
        answer=base * height,
        unit=draw.unit("cm^2"),
        check=measure("parallelogram", "area", base=base, height=height),
        hints=[_FIND_THE_HEIGHT, rule],
        solution=[(rule, rf"{base}\times{height}={base * height}")],
        mistakes=[
            SLANT_FOR_HEIGHT.gives(base * slant),
            FORGOT_THE_HALF.gives(decimal(Fraction(base * height, 2))),
            AREA_OR_PERIMETER.gives(2 * (base + slant)),
        ],
    )


def _trapezium(draw: Draw, *, hides_top: bool) -> tuple[int, int, int, Figure]:
    top, height = draw.integer(4, 12), draw.integer(4, 10)
    base = top + draw.integer(3, 8)
    draw.require((top + base) * height % 2 == 0)
    diagram = _on_a_base(draw, base, top, height, (base - top) * 0.35).parallel("AB", "DC", along=0.8)
    diagram.length("DC", "?" if hides_top else size(draw, top))
    description = Words("Trapezium ABCD, with the height DE drawn to AB.", "梯形 ABCD，DE 是它的高。")
    return top, base, height, diagram.figure(draw.language, description)


@quadrilateral_area.difficulty(2)
def trapezium(draw: Draw) -> Problem:
    top, base, height, figure = _trapezium(draw, hides_top=False)
    area = (top + base) * height // 2
    return Problem(
        Words("Find the area of the trapezium.", "求这个梯形的面积。"),
        figure=figure,
        answer=area,
        unit=draw.unit("cm^2"),
        check=measure("trapezium", "area", top=top, base=base, height=height),
        hints=[Words("Pick out the parallel sides and the height.", "先找出上底、下底和高。"), _TRAPEZIUM_RULE],
        solution=[(_TRAPEZIUM_RULE, rf"({top}+{base})\times{height}\div2={area}")],
        mistakes=[FORGOT_THE_HALF.gives(2 * area)],
    )


@quadrilateral_area.difficulty(3)
def side_of_a_trapezium(draw: Draw) -> Problem:
    top, base, height, figure = _trapezium(draw, hides_top=True)
    area = (top + base) * height // 2
    stated = draw.measure(area, "cm^2")
    return Problem(
        Words(
            f"The area of this trapezium is {stated}. Find the length of its top side.",
            f"这个梯形的面积是{stated}，求它的上底。",
        ),
        figure=figure,
        answer=top,
        unit=draw.unit("cm"),
        check=measure("trapezium", "top", area=area, base=base, height=height),
        hints=[
            _TRAPEZIUM_RULE,
            Words("Work backwards to the sum of the parallel sides.", "倒着想：先求上底与下底的和。"),
        ],
        solution=[
            (
                Words("Find the sum of the parallel sides.", "先求上底与下底的和。"),
                rf"{area}\times2\div{height}={top + base}",
            ),
            (Words("Take away the base.", "再减去下底。"), f"{top + base}-{base}={top}"),
        ],
        mistakes=[
            FORGOT_THE_HALF.gives(decimal(Fraction(top + base, 2))),
            FORGOT_THE_HALF.gives(2 * (top + base) - base),
        ],
    )
