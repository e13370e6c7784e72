"""Pythagoras' theorem."""

import math
from dataclasses import replace

from curriculum.generators import Draw, Generator, Mistake, Problem, SeveralParts, china
from curriculum.generators.geometry.areas import FORGOT_THE_HALF, SLANT_FOR_HEIGHT, TRIANGLE_RULE
from curriculum.generators.geometry.measuring import TRIANGLE, measure, right_triangle, right_triangle_sides, size
from curriculum.generators.notation import surd
from mathcore.wording import Words
from questions.figures.diagram import Diagram

NO_SQUARE_ROOT = Mistake(
    "forgot-the-square-root",
    Words("Stops before the square root", "忘记开平方"),
    Words("That is the square of the length. Take its square root.", "这是边长的平方，还需要开平方。"),
)
NO_SQUARES = Mistake(
    "sides-not-squared",
    Words("Combines sides without squaring them", "没有平方就直接加减边长"),
    Words(
        "The theorem is about the squares of the sides, not the sides themselves.", "勾股定理说的是边长平方之间的关系。"
    ),
)
WRONG_HYPOTENUSE = Mistake(
    "wrong-hypotenuse",
    Words("Takes the wrong side as the hypotenuse", "找错斜边"),
    Words("The hypotenuse is opposite the right angle, and is the longest side.", "斜边是直角所对的边，是最长的边。"),
)

_HINTS = (
    Words("Which side is the hypotenuse?", "先确定哪条边是斜边。"),
    Words(
        "The square of the hypotenuse is the sum of the squares of the other sides.",
        "两条直角边的平方和等于斜边的平方。",
    ),
)
_ROOT = Words("Take the square root.", "再开平方。")


def _root_of(square: int) -> str:
    written = rf"\sqrt{{{square}}}"
    return written if surd(square) == written else f"{written}={surd(square)}"


def shorter_side(draw: Draw, text: Words | str, leg: int, hypotenuse: int) -> Problem:
    square = hypotenuse**2 - leg**2
    return Problem(
        text,
        answer=surd(square),
        unit=draw.unit("cm"),
        check=measure("right triangle", "opposite", adjacent=leg, hypotenuse=hypotenuse),
        hints=_HINTS,
        solution=[
            (
                Words("By Pythagoras' theorem, subtract the squares.", "由勾股定理，先求平方差。"),
                f"{hypotenuse}^2-{leg}^2={square}",
            ),
            (_ROOT, _root_of(square)),
        ],
        mistakes=[
            WRONG_HYPOTENUSE.gives(surd(hypotenuse**2 + leg**2)),
            NO_SQUARE_ROOT.gives(square),
            NO_SQUARES.gives(hypotenuse - leg),
        ],
    )


pythagoras = Generator(
    "pythagoras",
    Words("Pythagoras' theorem", "勾股定理"),
    topic="right-triangles",
    grade=8,
    common_core="8.G.B.7",
    china_standard=china(4, "图形的性质"),
    prerequisites=("area-of-triangles", "square-and-cube-roots"),
    has_figures=True,
)


@pythagoras.difficulty(1)
def the_hypotenuse(draw: Draw) -> Problem:
    a, b, c = right_triangle_sides(draw)
    diagram = right_triangle(draw, a, b).length("BC", size(draw, a)).length("AC", size(draw, b)).length("AB", "?")
    return Problem(
        Words("Find the length of $AB$ in this right-angled triangle.", r"如图，在直角三角形 $ABC$ 中，求 $AB$ 的长。"),
        figure=diagram.figure(draw.language, TRIANGLE),
        answer=c,
        unit=draw.unit("cm"),
        check=measure("right triangle", "hypotenuse", adjacent=a, opposite=b),
        hints=_HINTS,
        solution=[
            (Words("By Pythagoras' theorem, add the squares.", "由勾股定理，先求平方和。"), f"{a}^2+{b}^2={c**2}"),
            (_ROOT, _root_of(c**2)),
        ],
        mistakes=[NO_SQUARES.gives(a + b), NO_SQUARE_ROOT.gives(c**2), WRONG_HYPOTENUSE.gives(surd(abs(a**2 - b**2)))],
    )


@pythagoras.difficulty(2)
def a_shorter_side(draw: Draw) -> Problem:
    if draw.chance():
        leg, _, hypotenuse = right_triangle_sides(draw)
        exactly = Words("", "")
    else:
        hypotenuse = draw.integer(4, 12)
        leg = draw.integer(hypotenuse // 2, hypotenuse - 1)
        exactly = Words(
            "Give an exact answer, with any square root in its simplest form.", "（结果若含根号，化为最简二次根式）"
        )
    diagram = right_triangle(draw, leg, math.sqrt(hypotenuse**2 - leg**2))
    diagram.length("BC", size(draw, leg)).length("AB", size(draw, hypotenuse)).length("AC", "?")
    question = Words(
        "Find the length of $AC$ in this right-angled triangle.", "如图，在直角三角形 $ABC$ 中，求 $AC$ 的长。"
    )
    problem = shorter_side(draw, draw.sentences(question, exactly), leg, hypotenuse)
    return replace(problem, figure=diagram.figure(draw.language, TRIANGLE))


@pythagoras.difficulty(3)
def area_of_an_isosceles_triangle(draw: Draw) -> SeveralParts:
    half, height, side = right_triangle_sides(draw, 50)
    draw.require(height < 3 * half < 7 * height)
    diagram = Diagram({"A": (0, height), "B": (-half, 0), "C": (half, 0), "D": (0, 0)}).polygon("ABC").name("ABCD")
    diagram.lines("AD", dashed=True).right_angle("ADC").equal_sides("AB", "AC").length("AC", size(draw, side))
    first = shorter_side(draw, Words("Find the height $AD$.", "求高 $AD$。"), half, side)
    halving = Words("The height cuts the base in half.", "等腰三角形底边上的高平分底边。")
    first = replace(
        first,
        check=measure("isosceles triangle", "height", base=2 * half, side=side),
        hints=[halving, *first.hints],
        solution=[(halving, rf"{2 * half}\div2={half}"), *first.solution],
    )
    second = Problem(
        Words("Find the area of triangle $ABC$.", r"求 $\triangle ABC$ 的面积。"),
        answer=half * height,
        unit=draw.unit("cm^2"),
        follow_through=f"{2 * half}*a/2",
        check=measure("isosceles triangle", "area", base=2 * half, side=side),
        hints=[Words("Use the height that you have found.", "利用上一问求出的高。"), TRIANGLE_RULE],
        solution=[(TRIANGLE_RULE, rf"{2 * half}\times{height}\div2={half * height}")],
        mistakes=[FORGOT_THE_HALF.gives(2 * half * height), SLANT_FOR_HEIGHT.gives(half * side)],
        skill="area-of-triangles",
    )
    equal, base = draw.measure(side, "cm"), draw.measure(2 * half, "cm")
    stem = Words(
        f"In triangle $ABC$, $AB$ and $AC$ are both {equal} long, and $BC$ is {base} long.",
        rf"如图，等腰 $\triangle ABC$ 的腰 $AB$、$AC$ 长{equal}，底边 $BC$ 长{base}。",
    )
    description = Words("Triangle ABC, with the height AD drawn to BC.", "三角形 ABC，AD 是 BC 边上的高。")
    return SeveralParts(stem, [first, second], diagram.figure(draw.language, description))
