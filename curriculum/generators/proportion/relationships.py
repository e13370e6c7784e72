"""Proportional relationships, in tables, graphs and equations."""

from collections.abc import Sequence
from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.notation import Number, decimal, fraction, number, term
from curriculum.generators.number.ratios import ADDED_IN_PROPORTION
from curriculum.generators.proportion.common import Steps, ask, columns, divide, minus
from curriculum.generators.proportion.rates import RATE_UPSIDE_DOWN, TOTALS_COMPARED
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.axes import Axes
from questions.figures.rate_graphs import Place, Ruling, rate_graph
from questions.grids import Grid, Shape, write_points

STEADY_MEANS_PROPORTIONAL = Mistake(
    "any-straight-line-is-proportional",
    _("Thinks that going up steadily is the same as being proportional"),
    _("In direct proportion, $y\\div x$ is the same for every pair, and the line goes through the origin."),
)
ZERO_CONSTANT = Mistake(
    "constant-of-proportion-zero",
    _("Forgets that the constant of proportionality cannot be zero"),
    _("Put your value into the number in front of $x$. What is left of the equation?"),
)
DIVIDE_FOR_K = _("In $y=kx$, the constant $k$ is $y$ divided by $x$.")
RATES = tuple(Fraction(halves, 2) for halves in (3, 5, 6, 7, 8, 12, 14))

relationships = Generator(
    "proportional-relationships",
    pgettext_lazy("skill", "Proportional relationships"),
    topic="ratio",
    grade=7,
    common_core="7.RP.A.2",
    china_standard=china(4, "functions"),
    prerequisites=("unit-rates", "plotting-points"),
    also_called=pgettext_lazy(
        "also called",
        "constant of proportionality, y=kx, direct proportion graphs, direct variation, unit rate as slope, lines "
        "through the origin",
    ),
    has_figures=True,
)


def pairs_table(draw: Draw, xs: Sequence[Number], ys: Sequence[Number]) -> Figure:
    return columns(draw, ["x", *xs], ["y", *ys])


def _from_the_origin(draw: Draw, k: Number, *readings: Place) -> Figure:
    end = (10, 10 * k) if k <= 1 else (Fraction(10) / k, 10)
    return rate_graph(Ruling("x", 10, 1, 2), Ruling("y", 10, 1, 2), ((0, 0), end), draw.language, readings)


@relationships.lesson(
    _(
        "Two quantities are proportional when one is always the same multiple of the other: $y=kx$. The constant $k$ "
        "is the unit rate, the value of $y$ when $x$ is 1. In a table, $y\\div x$ is the same in every column. The "
        "graph is a straight line through the origin, and a larger $k$ makes it steeper."
    ),
    drag=_("Change the constant"),
    values=(Fraction(1, 2), 1, 2, 4, 5),
)
def steeper(draw: Draw, k: Number) -> tuple[Figure, Message]:
    caption = _(
        "${equation}$ goes through the origin, and through ${point}$.",
        equation=f"y={term(k, 'x')}",
        point=f"(1, {number(k)})",
    )
    return _from_the_origin(draw, k, (1, k)), caption


@relationships.difficulty(1)
def is_the_table_proportional(draw: Draw) -> Problem:
    xs, k, extra = sorted(draw.sample((2, 4, 5, 8, 10), 3)), draw.integer(2, 7), draw.pick((0, 0, 0, 2, 4, 6))
    ys = [k * x + extra for x in xs]
    whys = _("Divide $y$ by $x$ in the first column."), _("Do the same in the second column."), _("And in the third.")
    steps: Steps = [
        *((why, divide(y, x)) for why, x, y in zip(whys, xs, ys, strict=True)),
        _("The results differ, so they are not proportional.")
        if extra
        else _("The result is always the same, so they are proportional."),
    ]
    text = _("True or false? In this table, $y$ is proportional to $x$.")
    return ask(
        text,
        not extra,
        task("in direct proportion", xs=xs, ys=ys),
        steps,
        STEADY_MEANS_PROPORTIONAL.gives(True),
        figure=pairs_table(draw, xs, ys),
    )


@relationships.difficulty(1)
def the_constant_from_a_table(draw: Draw) -> Problem:
    xs, k = sorted(draw.sample((2, 4, 6, 8, 10, 12), 3)), draw.pick(RATES)
    ys = [k * x for x in xs]
    draw.require(k not in xs)
    text = _("The table shows a proportional relationship, $y=kx$. Find the constant of proportionality, $k$.")
    steps: Steps = [
        _("$k$ is how much $y$ there is for each one of $x$."),
        (DIVIDE_FOR_K, divide(ys[0], xs[0])),
        (_("Every column must give the same. Check with another."), divide(ys[2], xs[2])),
    ]
    return ask(
        text,
        k,
        f"{ys[1]}/{xs[1]}",
        steps,
        RATE_UPSIDE_DOWN.gives(1 / k, DIVIDE_FOR_K),
        ADDED_IN_PROPORTION.gives(ys[0] - xs[0]),
        figure=pairs_table(draw, xs, ys),
    )


@relationships.difficulty(2)
def equation_from_the_graph(draw: Draw) -> Problem:
    k = Fraction(
        *draw.pick(((1, 2), (2, 1), (4, 1), (5, 1), (5, 2), (2, 5), (3, 5), (4, 5), (1, 4), (3, 4), (5, 4), (1, 5)))
    )
    scale = 10 // max(k.numerator, k.denominator)
    x, y = k.denominator * scale, k.numerator * scale
    end = (10, 10 * k) if k <= 1 else (10 / k, 10)
    answer = f"y={term(k, 'x')}"
    steps: Steps = [
        (_("Find a point where the line crosses the grid exactly."), "", _from_the_origin(draw, k, (x, y))),
        (DIVIDE_FOR_K, f"{fraction(y, x)}={number(k)}"),
        (_("Put that value of $k$ into the equation."), answer),
    ]
    text = _("The graph shows a proportional relationship. Write its equation, in the form $y=kx$.")
    check = task("line", find="equation", points=[[0, 0], end])
    return ask(
        text,
        answer,
        check,
        steps,
        RATE_UPSIDE_DOWN.gives(f"y={term(1 / k, 'x')}", DIVIDE_FOR_K),
        form="solved",
        figure=_from_the_origin(draw, k),
    )


@relationships.difficulty(2)
def draw_the_graph(draw: Draw) -> Problem:
    k = Fraction(*draw.sample(range(1, 6), 2))
    (y, x), equation = k.as_integer_ratio(), f"y={term(k, 'x')}"
    return Problem(
        _("Draw the graph of ${equation}$ by placing two of its points.", equation=equation),
        figure=Axes(-6, 6).figure(draw.language),
        grid=Grid(shape=Shape.LINE, low=-6, high=6, answer=write_points([(0, 0), (x, y)])),
        check=task("draw line", equation=equation),
        solution=[
            _("When $x$ is 0, so is $y$. The line goes through the origin."),
            (_("For a second point, choose an $x$ that makes $y$ a whole number."), rf"{number(k)}\times{x}={y}"),
            (
                _("Draw the straight line through the two points."),
                "",
                Axes(-6, 6).line((0, 0), (x, y)).points({"P": (x, y)}).figure(draw.language),
            ),
        ],
        mistakes=[RATE_UPSIDE_DOWN.gives(write_points([(0, 0), (y, x)]), DIVIDE_FOR_K)],
    )


@relationships.difficulty(2)
def what_a_point_means(draw: Draw) -> Problem:
    rate, minutes = draw.pick(RATES) + draw.integer(2, 6), 2 * draw.integer(2, 9)
    text = _(
        "A tap fills an empty bath at a steady rate. The graph of litres, $y$, against minutes, $x$, goes through "
        "${point}$ and $(1, r)$. Find $r$.",
        point=f"({minutes}, {rate * minutes})",
    )
    steps: Steps = [
        _("The first point means {litres} litres after {minutes} minutes.", litres=rate * minutes, minutes=minutes),
        (
            _("The second is the water after one minute, so $r$ is the unit rate."),
            "",
            columns(draw, ["x", 0, 1, minutes], ["y", 0, "r", rate * minutes]),
        ),
        (DIVIDE_FOR_K, divide(rate * minutes, minutes)),
    ]
    return ask(
        text,
        rate,
        f"{rate * minutes}/{minutes}",
        steps,
        RATE_UPSIDE_DOWN.gives(1 / rate),
        ADDED_IN_PROPORTION.gives(rate * minutes - minutes + 1),
    )


@relationships.difficulty(3)
def a_graph_against_an_equation(draw: Draw) -> Problem:
    slow, gap = draw.pick((4, 5, 6, 8)), Fraction(draw.pick((1, 3, 5, 7)), 2)
    across, up = Ruling(draw.say(_("Time (s)")), 10, 1, 2), Ruling(draw.say(_("Distance (m)")), 80, 10, 20)
    ends, (first, second) = ((0, 0), (10, 10 * slow)), draw.people(2)
    text = _(
        "The graph shows {first} cycling. {second} cycles $d$ metres in $t$ seconds, where ${equation}$. How much "
        "faster is {second}, in metres per second?",
        first=first,
        second=second,
        equation=f"d={decimal(slow + gap)}t",
    )
    steps: Steps = [
        (
            _("On a graph, the speed is the gradient: distance divided by time."),
            divide(10 * slow, 10),
            rate_graph(across, up, ends, draw.language, [ends[1]]),
        ),
        _("In the equation, the speed is the number in front of $t$."),
        (_("Find the difference."), minus(slow + gap, slow)),
    ]
    return ask(
        text,
        gap,
        f"{decimal(slow + gap)}-{10 * slow}/10",
        steps,
        TOTALS_COMPARED.gives(10 * gap),
        figure=rate_graph(across, up, ends, draw.language),
        unit="m/s",
    )


@relationships.difficulty(3)
def make_it_proportional(draw: Draw) -> Problem:
    times_m, root, shift = draw.integer(2, 5), draw.either_sign(1, 6), draw.either_sign(1, 7)
    draw.require(root + shift and root != shift)
    slope, constant = f"m{shift:+}", f"{times_m}m{-times_m * root:+}"
    text = _("In ${equation}$, $y$ is proportional to $x$. Find the number $m$.", equation=f"y=({slope})x+{constant}")
    steps: Steps = [
        (_("A proportional relationship is $y=kx$, with nothing added. So the rest must be zero."), f"{constant}=0"),
        (_("Solve that equation."), f"m={root}"),
        _("Check that $k$ is not zero. The equation becomes ${equation}$.", equation=f"y={term(root + shift, 'x')}"),
    ]
    return ask(
        text, root, task("value for proportion", rule=f"({slope})x+{constant}"), steps, ZERO_CONSTANT.gives(-shift)
    )
