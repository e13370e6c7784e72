"""Perimeter and area of rectangles, and of shapes made from them."""

from dataclasses import replace

from curriculum.generators import Draw, Generator, Mistake, Problem, SeveralParts, china
from curriculum.generators.geometry.measuring import measure, size
from mathcore.wording import Words
from questions.content import Figure
from questions.figures.diagram import Diagram

AREA_OR_PERIMETER = Mistake(
    "area-or-perimeter",
    Words("Confuses area and perimeter", "混淆面积与周长"),
    Words(
        "Perimeter is the distance round the edge. Area is the space inside.",
        "周长是图形一周的长度，面积是图形所占平面的大小。",
    ),
)
MISSED_SIDES = Mistake(
    "missed-sides",
    Words("Leaves sides out of a perimeter", "求周长时漏算了边"),
    Words(
        "A perimeter goes all the way round. Count every side, labelled or not.",
        "周长是一整圈的长度，没有标数的边也要算。",
    ),
)
WHOLE_SHAPE = Mistake(
    "missing-piece-counted",
    Words("Counts a piece that is not part of the shape", "多算了空缺的部分"),
    Words("That includes a piece that is not part of the shape.", "你把不属于这个图形的部分也算进去了。"),
)

_RECTANGLE = Words("A rectangle ABCD.", "长方形 ABCD。")
_AREA_RULE = Words("Area is length times width.", "长方形的面积＝长×宽。")
_PERIMETER_RULE = Words("The perimeter is two lengths and two widths.", "长方形的周长＝（长＋宽）×2。")


def _sides(draw: Draw, longest: int) -> tuple[int, int]:
    length = draw.integer(5, longest)
    return length, draw.integer(max(2, length // 3), length - 1)


def _rectangle(draw: Draw, length: int, width: int, unit: str, *, hides_width: bool = False) -> Figure:
    diagram = Diagram({"A": (0, 0), "B": (length, 0), "C": (length, width), "D": (0, width)}, height=140)
    diagram.polygon("ABCD", shaded=True).length("AB", size(draw, length, unit))
    return diagram.length("BC", "?" if hides_width else size(draw, width, unit)).figure(draw.language, _RECTANGLE)


def _l_shape(draw: Draw) -> tuple[dict[str, int], Figure]:
    length, height = draw.integer(8, 15), draw.integer(7, 12)
    top, side = draw.integer(3, length - 3), draw.integer(3, height - 3)
    corners = [(0, 0), (length, 0), (length, side), (top, side), (top, height), (0, height)]
    diagram = Diagram(dict(zip("ABCDEF", corners, strict=True)), width=210).polygon("ABCDEF", shaded=True)
    for ends, value in (("AB", length), ("BC", side), ("EF", top), ("FA", height)):
        diagram.length(ends, size(draw, value))
    description = Words(
        "An L shape ABCDEF: a rectangle with its top right corner cut away. AB is the base and FA the left side.",
        "L 形 ABCDEF，由长方形去掉右上角得到。AB 是底边，FA 是左边。",
    )
    return {"length": length, "height": height, "top": top, "side": side}, diagram.figure(draw.language, description)


def _perimeter(draw: Draw, length: int, width: int, unit: str) -> Problem:
    return Problem(
        Words("Find the perimeter of the rectangle.", "求这个长方形的周长。"),
        answer=2 * (length + width),
        unit=draw.unit(unit),
        check=measure("rectangle", "perimeter", length=length, width=width),
        hints=[
            Words("The perimeter is the distance all the way round.", "周长是绕图形一周的长度。"),
            Words("Opposite sides are equal. Add up all the sides.", "长方形的对边相等，把每条边的长加起来。"),
        ],
        solution=[(_PERIMETER_RULE, rf"({length}+{width})\times2={2 * (length + width)}")],
        mistakes=[AREA_OR_PERIMETER.gives(length * width), MISSED_SIDES.gives(length + width)],
    )


perimeter = Generator(
    "perimeter",
    Words("Perimeter", "周长"),
    topic="area-and-volume",
    grade=4,
    common_core="4.MD.A.3",
    china_standard=china(2, "图形的认识与测量"),
    prerequisites=("multiplying-whole-numbers",),
    has_figures=True,
)


@perimeter.difficulty(1)
def round_a_rectangle(draw: Draw) -> Problem:
    (length, width), unit = _sides(draw, 20), draw.shape(("cm", "m"))
    return replace(_perimeter(draw, length, width, unit), figure=_rectangle(draw, length, width, unit))


@perimeter.difficulty(2)
def width_from_perimeter(draw: Draw) -> Problem:
    (length, width), unit = _sides(draw, 24), draw.shape(("cm", "m"))
    total = 2 * (length + width)
    return Problem(
        Words(
            f"The perimeter of this rectangle is {draw.measure(total, unit)}. Find its width.",
            f"这个长方形的周长是{draw.measure(total, unit)}，求它的宽。",
        ),
        figure=_rectangle(draw, length, width, unit, hides_width=True),
        answer=width,
        unit=draw.unit(unit),
        check=measure("rectangle", "width", length=length, perimeter=total),
        hints=[
            Words("A length and a width together go halfway round.", "一条长加一条宽，正好是周长的一半。"),
            Words("Halve the perimeter, then take away the length.", "先求周长的一半，再减去长。"),
        ],
        solution=[
            (Words("Halve the perimeter.", "先求长与宽的和。"), rf"{total}\div2={length + width}"),
            (Words("Take away the length.", "再减去长。"), f"{length + width}-{length}={width}"),
        ],
        mistakes=[MISSED_SIDES.gives(total - length), MISSED_SIDES.gives(2 * width)],
    )


@perimeter.difficulty(3)
def round_an_l_shape(draw: Draw) -> Problem:
    given, figure = _l_shape(draw)
    length, height, top, side = given.values()
    across, up, total = length - top, height - side, 2 * (length + height)
    return Problem(
        Words(
            "All the sides of this shape meet at right angles. Find its perimeter.",
            "图中相邻的边都互相垂直，求这个图形的周长。",
        ),
        figure=figure,
        answer=total,
        unit=draw.unit("cm"),
        check=measure("L shape", "perimeter", **given),
        hints=[
            Words("Some sides have no label. Work them out first.", "有的边没有标出长度，先把它们求出来。"),
            Words(
                "The shorter sides across add up to the base. The same goes for the height.",
                "较短的横边合起来和底边一样长，竖边也是这样。",
            ),
        ],
        solution=[
            (Words("Find the missing side across.", "求未标出的横边。"), f"{length}-{top}={across}"),
            (Words("Find the missing upright side.", "求未标出的竖边。"), f"{height}-{side}={up}"),
            (Words("Add all the sides.", "把各边相加。"), f"{length}+{side}+{across}+{up}+{top}+{height}={total}"),
        ],
        mistakes=[MISSED_SIDES.gives(sum(given.values())), AREA_OR_PERIMETER.gives(length * height - across * up)],
    )


rectangle_area = Generator(
    "area-of-rectangles",
    Words("Area of rectangles", "长方形的面积"),
    topic="area-and-volume",
    grade=4,
    common_core="4.MD.A.3",
    china_standard=china(2, "图形的认识与测量"),
    prerequisites=("perimeter",),
    has_figures=True,
)


@rectangle_area.difficulty(1)
def inside_a_rectangle(draw: Draw) -> Problem:
    (length, width), unit = _sides(draw, 14), draw.shape(("cm", "m"))
    return Problem(
        Words("Find the area of the rectangle.", "求这个长方形的面积。"),
        figure=_rectangle(draw, length, width, unit),
        answer=length * width,
        unit=draw.unit(f"{unit}^2"),
        check=measure("rectangle", "area", length=length, width=width),
        hints=[
            Words("How many unit squares fit in a row? How many rows are there?", "每行能摆几个面积单位？能摆几行？"),
            _AREA_RULE,
        ],
        solution=[(_AREA_RULE, rf"{length}\times{width}={length * width}")],
        mistakes=[AREA_OR_PERIMETER.gives(2 * (length + width)), AREA_OR_PERIMETER.gives(length + width)],
    )


@rectangle_area.difficulty(2)
def from_area_to_perimeter(draw: Draw) -> SeveralParts:
    (length, width), unit = _sides(draw, 13), draw.shape(("cm", "m"))
    area = length * width
    first = Problem(
        Words("Find the width of the rectangle.", "求这个长方形的宽。"),
        answer=width,
        unit=draw.unit(unit),
        check=measure("rectangle", "width", length=length, area=area),
        hints=[_AREA_RULE, Words("What must the length be multiplied by to make the area?", "长乘几等于面积？")],
        solution=[(Words("Divide the area by the length.", "宽＝面积÷长。"), rf"{area}\div{length}={width}")],
        mistakes=[AREA_OR_PERIMETER.gives(area - length)],
    )
    second = replace(
        _perimeter(draw, length, width, unit),
        check=measure("rectangle", "perimeter", length=length, area=area),
        follow_through=f"2*({length}+a)",
        skill="perimeter",
    )
    stated = draw.measure(area, f"{unit}^2")
    stem = Words(f"The area of this rectangle is {stated}.", f"这个长方形的面积是{stated}。")
    return SeveralParts(stem, [first, second], _rectangle(draw, length, width, unit, hides_width=True))


@rectangle_area.difficulty(3)
def inside_an_l_shape(draw: Draw) -> Problem:
    given, figure = _l_shape(draw)
    length, height, top, side = given.values()
    lower, upper = length * side, top * (height - side)
    return Problem(
        Words(
            "All the sides of this shape meet at right angles. Find its area.",
            "图中相邻的边都互相垂直，求这个图形的面积。",
        ),
        figure=figure,
        answer=lower + upper,
        unit=draw.unit("cm^2"),
        check=measure("L shape", "area", **given),
        hints=[
            Words("Cut the shape into rectangles.", "把这个图形分割成长方形。"),
            Words("Work out any side that you need, then add the areas.", "求出需要的边长，再把各部分的面积相加。"),
        ],
        solution=[
            (
                Words("Cut across. The lower rectangle:", "横着分割，下面长方形的面积："),
                rf"{length}\times{side}={lower}",
            ),
            (Words("The upper rectangle:", "上面长方形的面积："), rf"{top}\times({height}-{side})={upper}"),
            (Words("Add them.", "两部分相加。"), f"{lower}+{upper}={lower + upper}"),
        ],
        mistakes=[WHOLE_SHAPE.gives(length * height), AREA_OR_PERIMETER.gives(2 * (length + height))],
    )
