"""Lengths and areas in similar triangles."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china
from curriculum.generators.geometry.measuring import measure, size
from curriculum.generators.notation import number
from mathcore.wording import Words
from questions.figures.diagram import Diagram
from questions.figures.plane import Point, polar

ADDED_INSTEAD_OF_SCALING = Mistake(
    "added-instead-of-scaling",
    Words("Adds a difference instead of scaling", "用加减代替按比例缩放"),
    Words(
        "Sides of similar shapes are multiplied by the same number, not increased by it.",
        "相似图形的对应边成比例，而不是相差同一个数。",
    ),
)
WRONG_SIDES_MATCHED = Mistake(
    "wrong-corresponding-sides",
    Words("Matches the wrong sides of similar shapes", "找错对应边"),
    Words("Compare each whole side with the whole side that matches it.", "要用完整的对应边来写比例式，并注意顺序。"),
)
AREA_SCALED_AS_LENGTH = Mistake(
    "area-scaled-as-length",
    Words("Scales an area by the length scale factor", "把面积比当作相似比"),
    Words("Areas are multiplied by the square of the scale factor.", "相似图形的面积比等于相似比的平方。"),
)

_SIMILAR = Words("Triangle $ABC$ is similar to triangle $DEF$.", r"如图，$\triangle ABC \sim \triangle DEF$。")
_SIDE_BY_SIDE = Words("Triangles ABC and DEF, side by side.", "并排的三角形 ABC 和三角形 DEF。")
_FIND_THE_FACTOR = Words("Use a pair of matching sides to find the scale factor.", "先用一组对应边求出相似比。")
_FACTOR = Words("Find the scale factor.", "先求对应边的比。")

similarity = Generator(
    "similar-triangles",
    Words("Similar triangles", "相似三角形"),
    topic="similarity",
    grade=9,
    common_core="HSG-SRT.B.5",
    china_standard=china(4, "图形的变化"),
    prerequisites=("enlargements", "angles-in-parallel-lines", "solving-proportions"),
    has_figures=True,
)


def _pair(a: Point, base: int, factor: Fraction) -> Diagram:
    """Triangle ABC with B at the origin and BC along the base, and its enlargement DEF beside it."""
    scale = float(factor)
    e = base * (1.2 + 0.35 * scale)
    points = {"A": a, "B": 0j, "C": complex(base), "D": e + a * scale, "E": complex(e), "F": complex(e + base * scale)}
    return Diagram(points, width=256).polygon("ABC").polygon("DEF").name("ABCDEF")


def _scale_factor(draw: Draw) -> Fraction:
    return Fraction(draw.pick(("2", "3", "3/2", "5/2", "4/3", "5/3")))


@similarity.difficulty(1)
def matching_side(draw: Draw) -> Problem:
    factor = _scale_factor(draw)
    base, side = (factor.denominator * units for units in draw.sample(range(2, 8), 2))
    draw.require(base < 2 * side < 3 * base)
    large_base, answer = int(base * factor), int(side * factor)
    diagram = _pair(polar(side, 65), base, factor).length("BC", size(draw, base)).length("AB", size(draw, side))
    diagram.length("EF", size(draw, large_base)).length("DE", "?")
    return Problem(
        draw.sentences(_SIMILAR, Words("Find the length of $DE$.", "求 $DE$ 的长。")),
        figure=diagram.figure(draw.language, _SIDE_BY_SIDE),
        answer=answer,
        unit=draw.unit("cm"),
        check=measure("similar triangles", "DE", AB=side, BC=base, EF=large_base),
        hints=[_FIND_THE_FACTOR, Words("$DE$ matches $AB$.", "$DE$ 与 $AB$ 是对应边。")],
        solution=[
            (_FACTOR, rf"{large_base}\div{base}={number(factor)}"),
            (Words("Multiply $AB$ by it.", "再用 $AB$ 乘这个比。"), rf"{side}\times{number(factor)}={answer}"),
        ],
        mistakes=[ADDED_INSTEAD_OF_SCALING.gives(side + large_base - base), WRONG_SIDES_MATCHED.gives(side / factor)],
    )


@similarity.difficulty(2)
def one_inside_another(draw: Draw) -> Problem:
    factor = _scale_factor(draw)
    upper, inner = (factor.denominator * units for units in draw.sample(range(2, 8), 2))
    draw.require(upper < 1.3 * inner < 2 * upper)
    whole, answer = int(upper * factor), int(inner * factor)
    a, share = polar(whole, 62), float(1 / factor)
    points = {"A": a, "B": 0j, "C": complex(answer), "D": a - a * share, "E": a + (answer - a) * share}
    diagram = Diagram(points, height=200).polygon("ABC").lines("DE").name("ABCDE").parallel("DE", "BC", along=0.8)
    diagram.length("AD", size(draw, upper)).length("DB", size(draw, whole - upper))
    diagram.length("DE", size(draw, inner)).length("BC", "?")
    return Problem(
        Words("$DE$ is parallel to $BC$. Find the length of $BC$.", r"如图，$DE \parallel BC$，求 $BC$ 的长。"),
        figure=diagram.figure(
            draw.language,
            Words("Triangle ABC, with D on AB and E on AC.", "三角形 ABC，点 D 在 AB 上，点 E 在 AC 上。"),
        ),
        answer=answer,
        unit=draw.unit("cm"),
        check=measure("nested triangles", "BC", AD=upper, DB=whole - upper, DE=inner),
        hints=[
            Words("Triangles $ADE$ and $ABC$ are similar.", r"$\triangle ADE \sim \triangle ABC$。"),
            Words("$AD$ matches the whole of $AB$.", "$AD$ 的对应边是整条 $AB$。"),
        ],
        solution=[
            (Words("Find $AB$.", "先求 $AB$。"), f"{upper}+{whole - upper}={whole}"),
            (
                Words(
                    "Triangles $ADE$ and $ABC$ are similar, so scale $DE$.",
                    r"由 $\triangle ADE \sim \triangle ABC$，对应边成比例。",
                ),
                rf"{inner}\times\frac{{{whole}}}{{{upper}}}={answer}",
            ),
        ],
        mistakes=[
            WRONG_SIDES_MATCHED.gives(inner * (factor - 1)),
            ADDED_INSTEAD_OF_SCALING.gives(inner + whole - upper),
        ],
    )


@similarity.difficulty(3)
def matching_area(draw: Draw) -> Problem:
    factor = _scale_factor(draw)
    base = factor.denominator * draw.integer(2, 6)
    area = factor.denominator**2 * draw.integer(1, 20)
    draw.require(base**2 <= 4 * area <= 2.4 * base**2)
    large_base, answer = int(base * factor), int(area * factor**2)
    diagram = _pair(complex(0.35 * base, 2 * area / base), base, factor)
    diagram.length("BC", size(draw, base)).length("EF", size(draw, large_base))
    question = Words(
        f"The area of triangle $ABC$ is {draw.measure(area, 'cm^2')}. Find the area of triangle $DEF$.",
        rf"$\triangle ABC$ 的面积是{draw.measure(area, 'cm^2')}，求 $\triangle DEF$ 的面积。",
    )
    return Problem(
        draw.sentences(_SIMILAR, question),
        figure=diagram.figure(draw.language, _SIDE_BY_SIDE),
        answer=answer,
        unit=draw.unit("cm^2"),
        check=measure("similar triangles", "DEF", ABC=area, BC=base, EF=large_base),
        hints=[_FIND_THE_FACTOR, Words("Both the base and the height are scaled.", "底和高都按相似比放大了。")],
        solution=[
            (_FACTOR, rf"{large_base}\div{base}={number(factor)}"),
            (
                Words("Multiply the area by the square of the scale factor.", "面积比等于相似比的平方。"),
                rf"{area}\times{number(factor**2)}={answer}",
            ),
        ],
        mistakes=[AREA_SCALED_AS_LENGTH.gives(area * factor), ADDED_INSTEAD_OF_SCALING.gives(area + large_base - base)],
    )
