"""Equations and inequalities solved by seeing where straight lines cross."""

from dataclasses import replace
from fractions import Fraction

from curriculum.generators import Draw, Problem, task
from curriculum.generators.algebra.linear import REVERSED, SIGN_KEPT, linear_steps
from curriculum.generators.geometry.areas import FORGOT_THE_HALF
from curriculum.generators.graphs.graphing import (
    HALF_BASE_TIMES_HEIGHT,
    INPUT_OR_OUTPUT,
    WRONG_PART_OF_GRAPH,
    X_THEN_Y,
    Line,
    Spot,
    any_line,
    corners_on,
    difference,
    line_through,
    of_graph,
    skill,
    substituting,
)
from curriculum.generators.graphs.placing import (
    COORDINATE_SIGN,
    REACH,
    SWAPPED_COORDINATES,
    Pair,
    off_the_axes,
    on_grid,
    pair,
)
from curriculum.generators.notation import Number, bracketed, decimal, number, signed
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure, Task
from questions.figures.axes import Axes
from questions.figures.plots import Plot, Ruling
from questions.grids import Grid, Shape

crossings = skill(
    "graphical-solutions",
    pgettext_lazy("skill", "Solving with graphs"),
    8,
    "8.EE.C.8",
    "drawing-straight-lines two-step-equations",
    pgettext_lazy(
        "also called",
        "solving simultaneous equations graphically, solving systems by graphing, point of intersection, where lines "
        "cross",
    ),
)

_ON_BOTH = _("A point on both lines fits both equations, so look for where they cross.")
_READ_X = _("Go straight to the $x$-axis, and read the value there.")
_SAME_HEIGHT = _("Where the lines cross, they have the same $y$.")


@crossings.lesson(
    _(
        "Every point of a line fits its equation. The point where two lines cross is on both, so it solves both "
        "equations at once. On either side of it, the higher line has the greater $y$."
    ),
    drag=_("Choose a value of x"),
    values=range(-1, 5),
)
def closing_the_gap(draw: Draw, x: int) -> tuple[Figure, Message]:
    plot = (
        Plot().line((0, -1), (1, 0)).line((0, 3), (1, 2)).guide((x, x - 1), (x, 3 - x)).dots([(x, x - 1), (x, 3 - x)])
    )
    return plot.figure(draw.language), _(
        "At $x={x}$, $y=x-1$ gives ${first}$ and $y=3-x$ gives ${second}$.", x=x, first=x - 1, second=3 - x
    )


def _two_lines(draw: Draw) -> tuple[Line, Line, Pair]:
    point = off_the_axes(draw, 4)
    first, second = (line_through(point, m) for m in draw.sample((-3, -2, -1, 1, 2, 3), 2))
    draw.require(
        abs(point[0]) != abs(point[1])
        and all(-REACH < line.c < REACH for line in (first, second))
        and first.m * second.m < 0
    )
    return first, second, point


def _equal_heights(first: Line, second: Line) -> list[SolutionLine]:
    return [
        (_SAME_HEIGHT, f"{first.rule}={second.rule}"),
        *linear_steps(int(first.m), int(first.c), int(second.m), int(second.c)),
    ]


def _reading_back(draw: Draw, text: Message, line: Line, x: Number) -> Problem:
    points, level = corners_on(draw, line), line(x)
    return Problem(
        text.with_values(rule=line.rule, level=level),
        figure=Plot().line(*points).figure(draw.language),
        answer=x,
        check=of_graph("x", line, other=level),
        solution=[
            (
                _("Find ${level}$ on the $y$-axis, and go across to the line.", level=level),
                "",
                Plot().line(*points).reading((x, level)).figure(draw.language),
            ),
            (_READ_X, f"x={decimal(x)}"),
            _("Check: ${working}$.", working=f"{line.m}\\times{bracketed(decimal(x))}{signed(line.c)}={level}"),
        ],
        mistakes=[INPUT_OR_OUTPUT.gives(line(level)), COORDINATE_SIGN.gives(-x)],
    )


@crossings.difficulty(1)
def an_equation_from_its_graph(draw: Draw) -> Problem:
    line, x = any_line(draw, 2, 3, 4), draw.either_sign(1, 4)
    draw.require(-REACH < line(x) < REACH and line(x) != x)
    return _reading_back(draw, _("The graph shows $y={rule}$. Use it to find $x$ when ${rule}={level}$."), line, x)


@crossings.difficulty(1)
def read_the_crossing(draw: Draw) -> Problem:
    first, second, (x, y) = _two_lines(draw)
    plot = Plot().line(*first.at(0, 1)).line(*second.at(0, 1))
    return Problem(
        _(
            "The graph shows ${first}$ and ${second}$. Use it to solve the two equations together. Give the solution "
            "as $(x, y)$.",
            first=first,
            second=second,
        ),
        figure=plot.figure(draw.language),
        answer=pair((x, y)),
        check=of_graph("crossing", first, other=str(second)),
        hints=[_ON_BOTH, X_THEN_Y],
        solution=[
            _ON_BOTH,
            (X_THEN_Y, pair((x, y)), plot.reading((x, y)).figure(draw.language)),
            _(
                "Check in both: ${first}$ and ${second}$.",
                first=substituting(first.rule, x)[1],
                second=substituting(second.rule, x)[1],
            ),
        ],
        mistakes=[SWAPPED_COORDINATES.gives(pair((y, x))), COORDINATE_SIGN.gives(pair((abs(x), abs(y))))],
    )


@crossings.difficulty(2)
def an_estimate_between_grid_lines(draw: Draw) -> Problem:
    line, level = Line(draw.pick((-5, 5)), draw.either_sign(1, 4)), draw.either_sign(1, 5)
    x = Fraction(level - line.c, line.m)
    draw.require(x % 1 and abs(x) > Fraction(1, 2))
    text = _("The graph shows $y={rule}$. Use it to estimate $x$ when ${rule}={level}$.")
    figure = Plot(Ruling(-2, 2, Fraction(1, 4)), Ruling(-6, 6)).line(*line.at(0, 1)).figure(draw.language)
    return replace(_reading_back(draw, text, line, x), figure=figure, form="decimal", tolerance={"absolute": 0.11})


@crossings.difficulty(2)
def draw_the_second_line(draw: Draw) -> Problem:
    first, second, (x, y) = _two_lines(draw)
    both = Plot().line(*first.at(0, 1)).line(*second.at(0, 1)).dots([(x, y)]).figure(draw.language)
    return Problem(
        _("The line ${first}$ is drawn. Mark the point where ${second}$ would cross it.", first=first, second=second),
        figure=Axes(-REACH, REACH).line((0, int(first.c)), (x, y)).figure(draw.language),
        check=task("plot on graph", graph=str(first), other=str(second)),
        solution=[
            _("Start the second line at its intercept on the $y$-axis."),
            _("Follow its gradient: $y$ changes by ${m}$ for each 1 to the right.", m=second.m),
            (_("Mark where the two lines meet."), pair((x, y)), both),
        ],
        **on_grid(
            Grid(shape=Shape.POINTS, low=-REACH, high=REACH, answer=pair((x, y))),
            SWAPPED_COORDINATES.gives(pair((y, x))),
        ),
    )


def _where_higher(text: Message, figure: Figure, check: Task, edge: Spot, side: str, because: Message) -> Problem:
    x, y = edge
    return Problem(
        text,
        figure=figure,
        answer=f"x{side}{x}",
        form="solved",
        check=check,
        solution=[
            because,
            _("Find where they cross: that value of $x$ is the boundary."),
            (_("Take the values of $x$ on the side where the inequality is true."), f"x{side}{x}"),
        ],
        mistakes=[WRONG_PART_OF_GRAPH.gives(f"x{REVERSED[side]}{x}"), INPUT_OR_OUTPUT.gives(f"x{side}{y}")],
    )


@crossings.difficulty(2)
def above_or_below_the_axis(draw: Draw) -> Problem:
    (x, y), sign = off_the_axes(draw), draw.pick("<>")
    points = [(x, 0), (0, y)]
    text = _("The graph shows a straight line. For which values of $x$ is $y{sign}0$? Write an inequality.", sign=sign)
    because = _("$y$ is positive where the line is above the $x$-axis, and negative where it is below.")
    return _where_higher(
        text,
        Plot().line(*points).dots(points).figure(draw.language),
        of_graph("solutions", points, sign=sign),
        (x, y),
        sign if x * y < 0 else REVERSED[sign],
        because,
    )


@crossings.difficulty(3)
def one_line_above_another(draw: Draw) -> Problem:
    first, second, point = _two_lines(draw)
    a, b = first.at(0, 1), second.at(0, 1)
    text = _("For which values of $x$ does line $p$ have a greater $y$ than line $q$? Write an inequality.")
    because = _("The line with the greater $y$ is the higher one.")
    return _where_higher(
        text,
        Plot().line(*a, name="p").line(*b, name="q").figure(draw.language),
        of_graph("solutions", a, other=b, sign=">"),
        point,
        ">" if first.m > second.m else "<",
        because,
    )


@crossings.difficulty(3)
def a_crossing_off_the_grid(draw: Draw) -> Problem:
    x, y = point = draw.either_sign(4, 9), draw.either_sign(7, 15)
    second, first = (line_through(point, m) for m in sorted(draw.sample((-3, -2, -1, 2, 3, 4), 2)))
    return Problem(
        _(
            "Find the coordinates of the point where the lines ${first}$ and ${second}$ cross.",
            first=first,
            second=second,
        ),
        answer=pair(point),
        check=of_graph("crossing", first, other=str(second)),
        solution=[
            *_equal_heights(first, second),
            (_("Put this $x$ into either equation to find $y$."), f"y={substituting(first.rule, x)[1]}"),
            (X_THEN_Y, pair(point)),
        ],
        mistakes=[SIGN_KEPT.gives(pair((-x, first(-x)))), SWAPPED_COORDINATES.gives(pair((y, x)))],
    )


@crossings.difficulty(3)
def triangle_under_two_lines(draw: Draw) -> Problem:
    (x, y), left, right = (draw.either_sign(1, 3), draw.integer(2, 5)), draw.integer(-5, -1), draw.integer(1, 5)
    draw.require(left < x < right)
    first, second = (line_through((x, y), Fraction(y, x - foot)) for foot in (left, right))
    draw.require(first.m % 1 == second.m % 1 == 0)
    area, corners = Fraction((right - left) * y, 2), [(left, 0), (x, y), (right, 0)]
    figure = Plot().line(*corners[:2]).line(*corners[1:]).shade(corners).figure(draw.language)
    return Problem(
        _(
            "Find the area of the triangle between the lines ${first}$ and ${second}$ and the $x$-axis.",
            first=first,
            second=second,
        ),
        answer=area,
        check=of_graph("triangle", first, other=str(second)),
        solution=[
            (
                _("Draw both lines. The base joins the points where they cross the $x$-axis."),
                difference(right, left),
                figure,
            ),
            (_("The height is the value of $y$ where the lines cross each other."), substituting(first.rule, x)[1]),
            (HALF_BASE_TIMES_HEIGHT, rf"\frac{{1}}{{2}}\times{right - left}\times{y}={number(area)}"),
        ],
        mistakes=[FORGOT_THE_HALF.gives(2 * area), SWAPPED_COORDINATES.gives(Fraction((right - left) * abs(x), 2))],
    )
