"""Drawing a straight line from its equation."""

from collections.abc import Sequence
from fractions import Fraction

from curriculum.generators import Draw, Problem, task
from curriculum.generators.graphs.graphing import (
    GRADIENT_OR_INTERCEPT,
    GRADIENT_SIGN,
    LEVEL_OR_UPRIGHT,
    RUN_OVER_RISE,
    Line,
    line_through,
    skill,
    substituting,
)
from curriculum.generators.graphs.placing import REACH, Pair, on_grid, pair
from curriculum.generators.notation import bracketed, terms
from curriculum.generators.problem import SolutionLine, WrongAnswer
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.axes import Axes
from questions.figures.plots import Plot
from questions.grids import Grid, Shape, write_points

drawing = skill(
    "drawing-straight-lines",
    pgettext_lazy("skill", "Drawing straight-line graphs"),
    8,
    "8.F.A.3",
    "function-values",
    pgettext_lazy(
        "also called", "graphing linear equations, plotting straight lines, linear graphs, x=a and y=b, cover-up method"
    ),
)


@drawing.lesson(
    _(
        "Two points fix a straight line. Choose easy values of $x$, such as 0, work out $y$ for each, and plot them. "
        "A third point is a check. Every point of $x=3$ has $x$ equal to 3, so that line is upright."
    ),
    drag=_("Draw it step by step"),
    values=(1, 2, 3),
)
def two_points_and_a_check(draw: Draw, count: int) -> tuple[Figure, Message]:
    line = Line(2, -3)
    plot, x = Plot().dots(line.at(*(0, 3, 2)[:count])), (0, 3, 2)[count - 1]
    figure = (plot.line(*line.at(0, 3)) if count > 1 else plot).figure(draw.language)
    return figure, _(
        "For $y=2x-3$, ${working}$ gives the point ${point}$.",
        working=substituting(line.rule, x)[1],
        point=pair((x, line(x))),
    )


def _draw_line(draw: Draw, equation: str, a: Pair, b: Pair, hint: Message) -> Problem:
    """`a` is on the y-axis."""
    draw.require(max(map(abs, a + b)) <= REACH)
    run, rise = b[0] - a[0], b[1] - a[1]
    return Problem(
        _("Draw the graph of ${equation}$ by placing two of its points.", equation=equation),
        figure=Axes(-REACH, REACH).figure(draw.language),
        check=task("draw line", equation=equation),
        hints=[_("Find where the line crosses the $y$-axis."), hint],
        solution=[
            *(_("When $x={x_value}$, $y={y_value}$.", x_value=x, y_value=y) for x, y in (a, b)),
            (
                _(
                    "Draw the line through ${first_point}$ and ${second_point}$.",
                    first_point=pair(a),
                    second_point=pair(b),
                ),
                "",
                Plot().line(a, b).dots([a, b]).figure(draw.language),
            ),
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
    hint = _("Choose another value of $x$, and work out $y$.")
    return _draw_line(draw, str(Line(gradient, intercept)), (0, intercept), (1, intercept + gradient), hint)


@drawing.difficulty(2)
def with_a_fractional_gradient(draw: Draw) -> Problem:
    gradient, intercept = draw.proper_fraction((2, 3, 4, 5)) * draw.either_sign(1, 1), draw.either_sign(1, 4)
    hint = _("Choose a value of $x$ that makes $y$ a whole number.")
    b = (gradient.denominator, intercept + gradient.numerator)
    return _draw_line(draw, str(Line(gradient, intercept)), (0, intercept), b, hint)


@drawing.difficulty(3)
def from_its_intercepts(draw: Draw) -> Problem:
    x, y = draw.either_sign(1, 6), draw.either_sign(1, 6)
    ratio = Fraction(x, y)
    equation = f"{terms((ratio.denominator, 'x'), (ratio.numerator, 'y'))}={ratio.denominator * x}"
    return _draw_line(draw, equation, (0, y), (x, 0), _("Then find where it crosses the $x$-axis."))


def _draw_through(
    draw: Draw, equation: str, ends: list[Pair], steps: Sequence[SolutionLine], *mistakes: WrongAnswer
) -> Problem:
    join = _(
        "Draw the line through ${first_point}$ and ${second_point}$.",
        first_point=pair(ends[0]),
        second_point=pair(ends[1]),
    )
    return Problem(
        _("Draw the graph of ${equation}$ by placing two of its points.", equation=equation),
        figure=Axes(-REACH, REACH).figure(draw.language),
        check=task("draw line", equation=equation),
        solution=[*steps, (join, "", Plot().line(*ends).dots(ends).figure(draw.language))],
        **on_grid(Grid(shape=Shape.LINE, low=-REACH, high=REACH, answer=write_points(ends)), *mistakes),
    )


@drawing.difficulty(1)
def parallel_to_an_axis(draw: Draw) -> Problem:
    level, (same, other) = draw.either_sign(1, 5), draw.shuffled("xy")
    ends = [(level, along) if same == "x" else (along, level) for along in (0, 3)]
    steps = [
        _("Every point of this line has the same ${letter}$-coordinate.", letter=same),
        _("${letter}$ can be anything, so choose any two values for it.", letter=other),
    ]
    return _draw_through(
        draw, f"{same}={level}", ends, steps, LEVEL_OR_UPRIGHT.gives(write_points((y, x) for x, y in ends))
    )


@drawing.difficulty(2)
def with_a_constant_sum(draw: Draw) -> Problem:
    total, x = draw.either_sign(2, 5), draw.integer(1, 3)
    draw.require(abs(total - x) <= REACH)
    steps = [
        _("Find pairs of numbers that add up to ${total}$.", total=total),
        _(
            "${first}$ and ${second}$ will do.",
            first=f"0+{bracketed(total)}={total}",
            second=f"{x}+{bracketed(total - x)}={total}",
        ),
    ]
    return _draw_through(
        draw,
        f"x+y={total}",
        [(0, total), (x, total - x)],
        steps,
        GRADIENT_SIGN.gives(write_points([(0, total), (1, total + 1)])),
    )


@drawing.difficulty(3)
def with_the_intercept_off_the_grid(draw: Draw) -> Problem:
    gradient, x, y = draw.either_sign(2, 4), draw.either_sign(3, 4), draw.integer(-2, 2)
    line = line_through((x, y), gradient)
    draw.require(not -REACH <= line.c <= REACH)
    steps: list[SolutionLine] = [
        _("The intercept is off the grid, so try values of $x$ that bring $y$ nearer to zero."),
        substituting(line.rule, x),
        substituting(line.rule, x + 1),
    ]
    return _draw_through(
        draw,
        str(line),
        [(x, y), (x + 1, y + gradient)],
        steps,
        GRADIENT_SIGN.gives(write_points([(x, y), (x + 1, y - gradient)])),
    )
