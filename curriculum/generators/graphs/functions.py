"""Values of functions, and inverse proportion."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, SeveralParts, china, task
from curriculum.generators.geometry.areas import FORGOT_THE_HALF, TRIANGLE_RULE
from curriculum.generators.graphs.placing import COORDINATE_SIGN, REACH, Pair, off_the_axes
from curriculum.generators.notation import bracketed, fraction, number, polynomial, signed
from mathcore.wording import Words
from questions.content import Figure
from questions.figures.axes import Axes

INPUT_OR_OUTPUT = Mistake(
    "input-or-output",
    Words("Confuses a function's input and output", "混淆自变量与函数值"),
    Words("Check whether the value that you are given is $x$ or $y$.", "看清题目给出的是 $x$ 的值还是 $y$ 的值。"),
)
NEGATIVE_INPUT = Mistake(
    "negative-input-mishandled",
    Words("Loses a sign when substituting a negative number", "代入负数时符号出错"),
    Words("Put a negative number in brackets when you substitute it.", "代入负数时要加上括号。"),
)
DIRECT_FOR_INVERSE = Mistake(
    "direct-for-inverse-proportion",
    Words("Treats inverse proportion as direct", "把反比例当作正比例"),
    Words("Here it is the product of $x$ and $y$ that stays the same.", "反比例函数中，$x$ 与 $y$ 的乘积保持不变。"),
)

values = Generator(
    "function-values",
    Words("Values of a function", "函数值"),
    topic="graphs",
    grade=8,
    common_core="8.F.A.1",
    china_standard=china(4, "函数"),
    prerequisites=("plotting-points", "two-step-equations", "substitution"),
)


def _value_at(rule: str, x: int, working: str, answer: int, wrong: int) -> Problem:
    return Problem(
        Words(
            f"A function has the rule $y={rule}$. Find $y$ when $x={x}$.",
            f"已知函数 $y={rule}$，求当 $x={x}$ 时的函数值。",
        ),
        answer=answer,
        check=task("evaluate", expression=rule, values={"x": x}),
        hints=[
            Words("Write the rule again, with the number in place of $x$.", "把解析式中的 $x$ 换成所给的数。"),
            Words("Work out powers first, then multiply, then add or subtract.", "先算乘方，再算乘法，最后算加减。"),
        ],
        solution=[(Words("Substitute for $x$.", "代入 $x$ 的值。"), f"y={working}={answer}")],
        mistakes=[NEGATIVE_INPUT.gives(wrong)],
    )


@values.difficulty(1)
def output_of_a_linear_function(draw: Draw) -> Problem:
    times, plus, x = draw.either_sign(2, 6), draw.either_sign(1, 9), -draw.integer(1, 6)
    working = rf"{times}\times({x}){signed(plus)}"
    return _value_at(polynomial(times, plus), x, working, times * x + plus, plus - times * x)


@values.difficulty(2)
def input_of_a_linear_function(draw: Draw) -> Problem:
    times, plus, x = draw.either_sign(2, 6), draw.either_sign(1, 9), draw.either_sign(1, 6)
    rule, y = polynomial(times, plus), times * x + plus
    return Problem(
        Words(
            f"The point $(t, {y})$ lies on the graph of $y={rule}$. Find $t$.",
            f"点 $(t, {y})$ 在函数 $y={rule}$ 的图象上，求 $t$ 的值。",
        ),
        answer=x,
        check=task("input", rule=rule, output=y),
        hints=[
            Words("A point on the graph has coordinates that fit the rule.", "图象上点的坐标满足函数解析式。"),
            Words("Substitute both coordinates, and solve the equation.", "把横、纵坐标都代入，再解方程。"),
        ],
        solution=[
            (Words("Substitute the point.", "代入点的坐标。"), f"{polynomial(times, plus, letter='t')}={y}"),
            f"{times}t={times * x}",
            f"t={x}",
        ],
        mistakes=[INPUT_OR_OUTPUT.gives(times * y + plus)],
    )


@values.difficulty(3)
def output_of_a_quadratic_function(draw: Draw) -> Problem:
    a, b, c, x = draw.integer(2, 4), draw.either_sign(2, 6), draw.either_sign(1, 9), -draw.integer(2, 4)
    working = rf"{a}\times({x})^2{signed(b)}\times({x}){signed(c)}"
    return _value_at(polynomial(a, b, c), x, working, a * x * x + b * x + c, -a * x * x + b * x + c)


hyperbolas = Generator(
    "inverse-proportion-graphs",
    Words("Graphs of inverse proportion", "反比例函数"),
    topic="graphs",
    grade=9,
    common_core="HSF-IF.C.7",
    china_standard=china(4, "函数"),
    prerequisites=("function-values",),
    has_figures=True,
)

_CONSTANT_PRODUCT = Words(
    "At every point of the curve, $x$ times $y$ equals $k$.", "图象上每个点的横、纵坐标之积都等于 $k$。"
)
_THROUGH_A = Words(
    r"The curve $y=\frac{k}{x}$ passes through $A$.", r"如图，反比例函数 $y=\frac{k}{x}$ 的图象经过点 $A$。"
)


def _hyperbola(draw: Draw) -> tuple[Pair, Figure]:
    x, y = off_the_axes(draw)
    draw.require(2 <= abs(x * y) <= 15)
    description = draw.say(Words("A curve in two branches passes through A.", "一条双曲线经过点 A。"))
    return (x, y), Axes(-REACH, REACH).curve(lambda t: x * y / t).points({"A": (x, y)}).figure(
        draw.language, description
    )


def _constant(text: Words | str, point: Pair, figure: Figure | None = None) -> Problem:
    x, y = point
    return Problem(
        text,
        figure=figure,
        answer=x * y,
        check=task("hyperbola", find="k", point=point),
        hints=[Words("Read off the coordinates of $A$.", "先从图中读出点 $A$ 的坐标。"), _CONSTANT_PRODUCT],
        solution=[(_CONSTANT_PRODUCT, rf"k={x}\times{bracketed(y)}={x * y}")],
        mistakes=[DIRECT_FOR_INVERSE.gives(Fraction(y, x)), COORDINATE_SIGN.gives(-x * y)],
    )


_FIND_K = Words("Find $k$.", "求 $k$ 的值。")


@hyperbolas.difficulty(1)
def the_constant(draw: Draw) -> Problem:
    return _constant(draw.sentences(_THROUGH_A, _FIND_K), *_hyperbola(draw))


@hyperbolas.difficulty(2)
def another_point(draw: Draw) -> SeveralParts:
    (x, y), figure = _hyperbola(draw)
    other = draw.either_sign(7, 12)
    answer = Fraction(x * y, other)
    written = fraction(x * y, other)
    second = Problem(
        Words(f"Find $y$ when $x={other}$.", f"求当 $x={other}$ 时 $y$ 的值。"),
        answer=answer,
        follow_through=f"a/({other})",
        check=task("hyperbola", find="y", point=(x, y), x=other),
        hints=[Words("Use the value of $k$ that you have found.", "利用上一问求出的 $k$。"), _CONSTANT_PRODUCT],
        solution=[
            (Words("Divide $k$ by $x$.", "用 $k$ 除以 $x$。"), "=".join(dict.fromkeys(("y", written, number(answer)))))
        ],
        mistakes=[DIRECT_FOR_INVERSE.gives(x * y * other), COORDINATE_SIGN.gives(-answer)],
    )
    return SeveralParts(_THROUGH_A, [_constant(_FIND_K, (x, y)), second], figure)


@hyperbolas.difficulty(3)
def constant_from_an_area(draw: Draw) -> Problem:
    area, quadrant = draw.integer(2, 15), draw.integer(1, 4)
    sign, ordinal = (1 if quadrant % 2 else -1), ("first", "second", "third", "fourth")[quadrant - 1]
    return Problem(
        Words(
            rf"$P$ is a point of the curve $y=\frac{{k}}{{x}}$ in the {ordinal} quadrant. The perpendicular from $P$ "
            f"meets the $x$-axis at $Q$, and $O$ is the origin. Triangle $OPQ$ has area {area}. Find $k$.",
            rf"点 $P$ 在反比例函数 $y=\frac{{k}}{{x}}$ 的图象上，且位于第{'一二三四'[quadrant - 1]}象限。"
            rf"过点 $P$ 作 $x$ 轴的垂线，垂足为 $Q$，$O$ 为原点。若 $\triangle OPQ$ 的面积为 {area}，求 $k$ 的值。",
        ),
        answer=2 * sign * area,
        check=task("hyperbola from area", area=area, quadrant=quadrant),
        hints=[
            Words(
                "The triangle's base and height come from the coordinates of $P$.",
                "三角形的底和高是点 $P$ 两个坐标的绝对值。",
            ),
            _CONSTANT_PRODUCT,
        ],
        solution=[
            (
                draw.sentences(TRIANGLE_RULE, Words("So the size of $xy$ is", "所以 $xy$ 的绝对值是")),
                rf"2\times{area}={2 * area}",
            ),
            (
                Words(
                    f"In this quadrant $x$ and $y$ have {'the same sign' if sign > 0 else 'opposite signs'}.",
                    f"在这个象限内，$x$ 与 $y$ {'同号' if sign > 0 else '异号'}。",
                ),
                f"k={2 * sign * area}",
            ),
        ],
        mistakes=[FORGOT_THE_HALF.gives(sign * area), COORDINATE_SIGN.gives(-2 * sign * area)],
    )
