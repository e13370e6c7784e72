"""The vertex of a parabola."""

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.graphs.functions import INPUT_OR_OUTPUT
from curriculum.generators.graphs.placing import REACH, SWAPPED_COORDINATES, off_the_axes, pair
from curriculum.generators.notation import polynomial, signed, term
from mathcore.wording import Words
from questions.figures.axes import Axes

VERTEX_SIGN = Mistake(
    "vertex-sign",
    Words("Gets the sign of a vertex's position wrong", "顶点横坐标的符号出错"),
    Words("The vertex is where the squared bracket equals zero.", "顶点的横坐标是使平方项等于零的 $x$ 值。"),
)

parabolas = Generator(
    "vertex-of-a-parabola",
    Words("The vertex of a parabola", "二次函数图象的顶点"),
    topic="graphs",
    grade=9,
    common_core="HSF-IF.C.8",
    china_standard=china(4, "函数"),
    prerequisites=("function-values", "completing-the-square"),
    has_figures=True,
)


def _vertex_form(a: int, h: int, k: int) -> str:
    return term(a, f"(x{signed(-h)})^2") + signed(k)


@parabolas.difficulty(1)
def vertex_from_a_graph(draw: Draw) -> Problem:
    a, (h, k) = draw.either_sign(1, 2), off_the_axes(draw, 4)
    draw.require(a * k < 3)
    rule = _vertex_form(a, h, k)
    axes = Axes(-REACH, REACH).curve(lambda x: a * (x - h) ** 2 + k)
    description = Words(
        f"A parabola that opens {'upwards' if a > 0 else 'downwards'}.",
        f"一条开口向{'上' if a > 0 else '下'}的抛物线。",
    )
    return Problem(
        Words(
            f"The figure shows $y={rule}$. Write down the coordinates of its vertex.",
            f"如图，写出抛物线 $y={rule}$ 的顶点坐标。",
        ),
        figure=axes.figure(draw.language, draw.say(description)),
        answer=pair((h, k)),
        check=task("parabola", find="vertex", expression=rule),
        hints=[
            Words("The vertex is the point where the curve turns.", "顶点是抛物线的最高点或最低点。"),
            Words("Which value of $x$ makes the bracket zero?", "$x$ 取什么值时，括号里的式子等于零？"),
        ],
        solution=[
            (
                Words(
                    f"The bracket is zero when $x={h}$, and then $y={k}$.", f"当 $x={h}$ 时括号内为零，此时 $y={k}$。"
                ),
                pair((h, k)),
            )
        ],
        mistakes=[VERTEX_SIGN.gives(pair((-h, k))), SWAPPED_COORDINATES.gives(pair((k, h)))],
    )


_COMPLETE_THE_SQUARE = Words("Complete the square.", "用配方法化为顶点式。")


@parabolas.difficulty(2)
def vertex_by_completing_the_square(draw: Draw) -> Problem:
    h, k = draw.either_sign(1, 6), draw.either_sign(1, 9)
    rule = polynomial(1, -2 * h, h * h + k)
    return Problem(
        Words(f"Find the coordinates of the vertex of $y={rule}$.", f"求抛物线 $y={rule}$ 的顶点坐标。"),
        answer=pair((h, k)),
        check=task("parabola", find="vertex", expression=rule),
        hints=[
            _COMPLETE_THE_SQUARE,
            Words("The number in the bracket is half the coefficient of $x$.", "括号里的数是一次项系数的一半。"),
        ],
        solution=[
            (_COMPLETE_THE_SQUARE, f"y={_vertex_form(1, h, k)}"),
            (Words("The vertex is", "所以顶点坐标是"), pair((h, k))),
        ],
        mistakes=[VERTEX_SIGN.gives(pair((-h, k))), VERTEX_SIGN.gives(pair((-h, 4 * h * h + k)))],
    )


@parabolas.difficulty(3)
def greatest_or_least_value(draw: Draw) -> Problem:
    a, h, k = draw.either_sign(2, 3), draw.either_sign(1, 4), draw.either_sign(1, 12)
    rule = polynomial(a, -2 * a * h, a * h * h + k)
    extreme = Words("least", "最小值") if a > 0 else Words("greatest", "最大值")
    return Problem(
        Words(f"Find the {extreme.en} value of $y={rule}$.", f"求二次函数 $y={rule}$ 的{extreme.zh}。"),
        answer=k,
        check=task("parabola", find="extreme", expression=rule),
        hints=[
            Words("It is the value of $y$ at the vertex.", "它就是顶点的纵坐标。"),
            Words("Take out the coefficient of $x^2$, then complete the square.", "先提出二次项系数，再配方。"),
        ],
        solution=[
            (_COMPLETE_THE_SQUARE, _vertex_form(a, h, k)),
            (
                Words(
                    f"The {extreme.en} value comes when the bracket is zero, at $x={h}$.",
                    f"当 $x={h}$ 时，函数取得{extreme.zh}。",
                ),
                f"y={k}",
            ),
        ],
        mistakes=[
            INPUT_OR_OUTPUT.gives(
                h, Words("That is where it happens. Now find $y$ there.", "这是此时 $x$ 的值，还要求出对应的 $y$。")
            ),
            VERTEX_SIGN.gives(4 * a * h * h + k),
        ],
    )
