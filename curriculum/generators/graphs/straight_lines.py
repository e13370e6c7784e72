"""Gradients, equations and graphs of straight lines."""

from dataclasses import replace
from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, SeveralParts, china, task
from curriculum.generators.graphs.placing import REACH, Pair, off_the_axes, on_grid, pair
from curriculum.generators.notation import Number, bracketed, fraction, number, polynomial, terms
from mathcore.wording import Words
from questions.content import Figure
from questions.figures.axes import Axes
from questions.grids import Grid, Shape, write_points

RUN_OVER_RISE = Mistake(
    "run-over-rise",
    Words("Turns the gradient upside down", "把斜率的分子、分母颠倒"),
    Words(
        "Divide the change in $y$ by the change in $x$, not the other way round.",
        "应该用 $y$ 的变化量除以 $x$ 的变化量。",
    ),
)
GRADIENT_SIGN = Mistake(
    "gradient-sign",
    Words("Gets the sign of the gradient wrong", "斜率的符号出错"),
    Words(
        "A line that falls from left to right has a negative gradient.",
        "直线从左向右上升时 $k$ 为正，下降时 $k$ 为负。",
    ),
)
GRADIENT_OR_INTERCEPT = Mistake(
    "gradient-or-intercept",
    Words("Confuses the gradient and the intercept", "混淆斜率与截距"),
    Words(
        "The gradient multiplies $x$. The number on its own is where the line crosses the $y$-axis.",
        "$x$ 的系数决定倾斜程度，常数项是直线与 $y$ 轴交点的纵坐标。",
    ),
)
POINT_AS_INTERCEPT = Mistake(
    "point-taken-as-intercept",
    Words("Takes any point's height as the intercept", "把已知点的纵坐标当作截距"),
    Words(
        "That point is not on the $y$-axis. Substitute both of its coordinates.",
        "这个点不在 $y$ 轴上，要把它的横、纵坐标都代入。",
    ),
)

_RISE_OVER_RUN = Words(
    "The gradient is the change in $y$ divided by the change in $x$.", "$k$ 等于 $y$ 的变化量除以 $x$ 的变化量。"
)


def _skill(skill: str, name: Words, common_core: str, prerequisite: str) -> Generator:
    standard = china(4, "函数")
    return Generator(
        skill,
        name,
        topic="graphs",
        grade=8,
        common_core=common_core,
        china_standard=standard,
        prerequisites=(prerequisite,),
        has_figures=True,
    )


def _graph(draw: Draw, a: Pair, b: Pair) -> Figure:
    draw.require(max(map(abs, a + b)) < REACH)
    description = Words("A straight line passes through A and B.", "一条直线经过点 A 和点 B。")
    return Axes(-REACH, REACH).line(a, b).points({"A": a, "B": b}).figure(draw.language, draw.say(description))


def _two_points(draw: Draw, gradient: Number) -> tuple[Pair, Pair]:
    a, run = off_the_axes(draw), gradient.denominator * draw.integer(1 if gradient.denominator > 1 else 2, 4)
    b = (a[0] + run, a[1] + int(gradient * run))
    draw.require(all(b))
    return a, b


def _gradient(text: Words, a: Pair, b: Pair) -> Problem:
    gradient = Fraction(b[1] - a[1], b[0] - a[0])
    working = fraction(f"{b[1]}-{bracketed(a[1])}", f"{b[0]}-{bracketed(a[0])}")
    return Problem(
        text,
        answer=gradient,
        check=task("line", find="gradient", points=[a, b]),
        hints=[
            Words(
                "From one point to the other, how do $x$ and $y$ change?", "从一个点到另一个点，$x$、$y$ 各变化了多少？"
            ),
            _RISE_OVER_RUN,
        ],
        solution=[(_RISE_OVER_RUN, f"{working}={number(gradient)}")],
        mistakes=[RUN_OVER_RISE.gives(1 / gradient), GRADIENT_SIGN.gives(-gradient)],
    )


gradients = _skill("gradient", Words("Gradient of a line", "一次函数的变化率"), "8.EE.B.6", "plotting-points")


@gradients.difficulty(1)
def from_a_graph(draw: Draw) -> Problem:
    a, b = _two_points(draw, draw.either_sign(1, 3))
    text = Words(
        "Find the gradient of the line through $A$ and $B$.", "如图，直线 $y=kx+b$ 经过点 $A$、$B$，求 $k$ 的值。"
    )
    return replace(_gradient(text, a, b), figure=_graph(draw, a, b))


@gradients.difficulty(2)
def from_coordinates(draw: Draw) -> Problem:
    gradient = Fraction(draw.either_sign(1, 5), draw.integer(2, 4))
    draw.require(gradient.denominator > 1)
    a, b = _two_points(draw, gradient)
    text = Words(
        f"Find the gradient of the line through ${pair(a)}$ and ${pair(b)}$.",
        f"直线 $y=kx+b$ 经过点 ${pair(a)}$ 和 ${pair(b)}$，求 $k$ 的值。",
    )
    return _gradient(text, a, b)


@gradients.difficulty(3)
def missing_coordinate(draw: Draw) -> Problem:
    gradient = Fraction(draw.either_sign(1, 5), draw.integer(1, 3))
    a, b = _two_points(draw, gradient)
    run, rise = b[0] - a[0], b[1] - a[1]
    return Problem(
        Words(
            f"The line through ${pair(a)}$ and $({b[0]}, t)$ has gradient ${number(gradient)}$. Find $t$.",
            f"直线 $y=kx+b$ 经过点 ${pair(a)}$ 和 $({b[0]}, t)$，且 $k={number(gradient)}$，求 $t$ 的值。",
        ),
        answer=b[1],
        check=task("line", find="y", points=[a], gradient=gradient, x=b[0]),
        hints=[
            _RISE_OVER_RUN,
            Words("Find the change in $x$, and from it the change in $y$.", "先求 $x$ 的变化量，再求 $y$ 的变化量。"),
        ],
        solution=[
            (Words("The change in $x$:", "$x$ 的变化量："), f"{b[0]}-{bracketed(a[0])}={run}"),
            (Words("The change in $y$:", "$y$ 的变化量："), rf"{run}\times{bracketed(gradient)}={rise}"),
            f"t={a[1]}+{bracketed(rise)}={b[1]}",
        ],
        mistakes=[GRADIENT_SIGN.gives(a[1] - rise), RUN_OVER_RISE.gives(a[1] + run / gradient)],
    )


equations = _skill("equation-of-a-line", Words("Equation of a line", "求一次函数的解析式"), "8.F.B.4", "gradient")


def _equation(gradient: Number, intercept: Number) -> str:
    return f"y={polynomial(gradient, intercept)}"


@equations.difficulty(1)
def read_from_a_graph(draw: Draw) -> Problem:
    gradient, intercept, run = draw.either_sign(1, 3), draw.either_sign(1, 4), draw.integer(1, 3)
    a, b, answer = (0, intercept), (run, intercept + gradient * run), _equation(gradient, intercept)
    return Problem(
        Words("Find the equation of the line $AB$, in the form $y=mx+c$.", "如图，求直线 $AB$ 的函数解析式。"),
        figure=_graph(draw, a, b),
        answer=answer,
        check=task("line", find="equation", points=[a, b]),
        hints=[
            Words("Where does the line cross the $y$-axis?", "设 $y=kx+b$。直线与 $y$ 轴交于哪一点？"),
            _RISE_OVER_RUN,
        ],
        solution=[
            (_RISE_OVER_RUN, f"{fraction(gradient * run, run)}={gradient}"),
            (
                Words(
                    f"The line crosses the $y$-axis at ${intercept}$.",
                    f"直线与 $y$ 轴交于 ${pair(a)}$，所以 $b={intercept}$。",
                ),
                answer,
            ),
        ],
        mistakes=[
            GRADIENT_OR_INTERCEPT.gives(_equation(intercept, gradient)),
            GRADIENT_SIGN.gives(_equation(-gradient, intercept)),
            RUN_OVER_RISE.gives(_equation(Fraction(1, gradient), intercept)),
        ],
    )


_SUBSTITUTE = Words(
    "Put the gradient and a point's coordinates into $y=mx+c$.", "把 $k$ 的值和一个点的坐标代入 $y=kx+b$。"
)


def _intercept_working(gradient: int, point: Pair) -> str:
    return rf"{point[1]}-{bracketed(gradient)}\times{bracketed(point[0])}={point[1] - gradient * point[0]}"


@equations.difficulty(2)
def from_a_gradient_and_a_point(draw: Draw) -> Problem:
    gradient, (x, y) = draw.either_sign(2, 5), off_the_axes(draw)
    answer = _equation(gradient, y - gradient * x)
    return Problem(
        Words(
            f"A line has gradient ${gradient}$ and passes through ${pair((x, y))}$. "
            "Find its equation in the form $y=mx+c$.",
            f"一次函数 $y={gradient}x+b$ 的图象经过点 ${pair((x, y))}$，求这个函数的解析式。",
        ),
        answer=answer,
        check=task("line", find="equation", points=[(x, y)], gradient=gradient),
        hints=[Words("Only the intercept is unknown.", "只有常数项是未知的。"), _SUBSTITUTE],
        solution=[
            (
                Words("Substitute the point to find the intercept.", "代入点的坐标，求出 $b$。"),
                _intercept_working(gradient, (x, y)),
            ),
            answer,
        ],
        mistakes=[
            POINT_AS_INTERCEPT.gives(_equation(gradient, y)),
            GRADIENT_SIGN.gives(_equation(gradient, y + gradient * x)),
        ],
    )


@equations.difficulty(3)
def from_two_points(draw: Draw) -> SeveralParts:
    gradient = draw.either_sign(2, 4)
    a, b = _two_points(draw, gradient)
    first = replace(_gradient(Words("Find the gradient, $m$.", "求 $k$ 的值。"), a, b), skill="gradient")
    second = Problem(
        Words("Find the intercept, $c$.", "求 $b$ 的值。"),
        answer=a[1] - gradient * a[0],
        follow_through=f"{a[1]}-a*({a[0]})",
        check=task("line", find="y", points=[a, b]),
        hints=[Words("Use the gradient that you have found.", "利用上一问求出的 $k$。"), _SUBSTITUTE],
        solution=[(_SUBSTITUTE, _intercept_working(gradient, a))],
        mistakes=[POINT_AS_INTERCEPT.gives(a[1]), GRADIENT_SIGN.gives(a[1] + gradient * a[0])],
    )
    stem = Words(
        f"The line $y=mx+c$ passes through ${pair(a)}$ and ${pair(b)}$.",
        f"一次函数 $y=kx+b$ 的图象经过点 ${pair(a)}$ 和 ${pair(b)}$。",
    )
    return SeveralParts(stem, [first, second])


drawing = _skill(
    "drawing-straight-lines", Words("Drawing straight-line graphs", "画一次函数的图象"), "8.F.A.3", "function-values"
)


def _draw_line(draw: Draw, equation: str, a: Pair, b: Pair, hint: Words) -> Problem:
    """`a` is on the y-axis."""
    draw.require(max(map(abs, a + b)) <= REACH)
    run, rise = b[0] - a[0], b[1] - a[1]
    return Problem(
        Words(f"Draw the graph of ${equation}$ by placing two of its points.", f"描出两个点，画出直线 ${equation}$。"),
        figure=Axes(-REACH, REACH).figure(draw.language),
        check=task("draw line", equation=equation),
        hints=[Words("Find where the line crosses the $y$-axis.", "先求直线与 $y$ 轴的交点。"), hint],
        solution=[
            *(Words(f"When $x={x}$, $y={y}$.", f"当 $x={x}$ 时，$y={y}$。") for x, y in (a, b)),
            Words(f"Draw the line through ${pair(a)}$ and ${pair(b)}$.", f"过点 ${pair(a)}$ 和 ${pair(b)}$ 画直线。"),
        ],
        **on_grid(
            Grid(shape=Shape.LINE, low=-REACH, high=REACH, answer=write_points([a, b])),
            GRADIENT_SIGN.gives(write_points([a, (-run, b[1])])),
            RUN_OVER_RISE.gives(write_points([a, (rise, a[1] + run)])),
            GRADIENT_OR_INTERCEPT.gives(write_points([(0, rise), (1, rise + a[1])]) if run == 1 else None),
        ),
    )


@drawing.difficulty(1)
def with_a_whole_gradient(draw: Draw) -> Problem:
    gradient, intercept = draw.either_sign(1, 3), draw.integer(-4, 4)
    hint = Words("Choose another value of $x$, and work out $y$.", "再取一个 $x$ 的值，求出对应的 $y$。")
    return _draw_line(draw, _equation(gradient, intercept), (0, intercept), (1, intercept + gradient), hint)


@drawing.difficulty(2)
def with_a_fractional_gradient(draw: Draw) -> Problem:
    gradient, intercept = draw.proper_fraction((2, 3, 4, 5)) * draw.either_sign(1, 1), draw.either_sign(1, 4)
    hint = Words("Choose a value of $x$ that makes $y$ a whole number.", "再取一个能使 $y$ 为整数的 $x$ 值。")
    b = (gradient.denominator, intercept + gradient.numerator)
    return _draw_line(draw, _equation(gradient, intercept), (0, intercept), b, hint)


@drawing.difficulty(3)
def from_its_intercepts(draw: Draw) -> Problem:
    x, y = draw.either_sign(1, 6), draw.either_sign(1, 6)
    ratio = Fraction(x, y)
    equation = f"{terms((ratio.denominator, 'x'), (ratio.numerator, 'y'))}={ratio.denominator * x}"
    return _draw_line(
        draw, equation, (0, y), (x, 0), Words("Then find where it crosses the $x$-axis.", "再求直线与 $x$ 轴的交点。")
    )
