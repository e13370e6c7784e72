"""Gradients, equations and graphs of straight lines."""

from dataclasses import replace
from fractions import Fraction

from curriculum.generators import Draw, Generator, Problem, SeveralParts, china, task
from curriculum.generators.graphs.graphing import (
    GRADIENT_OR_INTERCEPT,
    GRADIENT_SIGN,
    POINT_AS_INTERCEPT,
    RUN_OVER_RISE,
)
from curriculum.generators.graphs.placing import REACH, Pair, off_the_axes, on_grid, pair
from curriculum.generators.notation import Number, bracketed, fraction, number, polynomial, terms
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.axes import Axes
from questions.grids import Grid, Shape, write_points

_RISE_OVER_RUN = _("The gradient is the change in $y$ divided by the change in $x$.")


def _skill(skill: str, name: Message, common_core: str, prerequisite: str) -> Generator:
    standard = china(4, "functions")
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
    description = _("A straight line passes through A and B.")
    return Axes(-REACH, REACH).line(a, b).points({"A": a, "B": b}).figure(draw.language, draw.say(description))


def _two_points(draw: Draw, gradient: Number) -> tuple[Pair, Pair]:
    a, run = off_the_axes(draw), gradient.denominator * draw.integer(1 if gradient.denominator > 1 else 2, 4)
    b = (a[0] + run, a[1] + int(gradient * run))
    draw.require(all(b))
    return a, b


def _gradient(text: Message, a: Pair, b: Pair) -> Problem:
    gradient = Fraction(b[1] - a[1], b[0] - a[0])
    working = fraction(f"{b[1]}-{bracketed(a[1])}", f"{b[0]}-{bracketed(a[0])}")
    return Problem(
        text,
        answer=gradient,
        check=task("line", find="gradient", points=[a, b]),
        hints=[_("From one point to the other, how do $x$ and $y$ change?"), _RISE_OVER_RUN],
        solution=[(_RISE_OVER_RUN, f"{working}={number(gradient)}")],
        mistakes=[RUN_OVER_RISE.gives(1 / gradient), GRADIENT_SIGN.gives(-gradient)],
    )


gradients = _skill("gradient", pgettext_lazy("skill", "Gradient of a line"), "8.EE.B.6", "plotting-points")


@gradients.difficulty(1)
def from_a_graph(draw: Draw) -> Problem:
    a, b = _two_points(draw, draw.either_sign(1, 3))
    text = _("Find the gradient of the line through $A$ and $B$.")
    return replace(_gradient(text, a, b), figure=_graph(draw, a, b))


@gradients.difficulty(2)
def from_coordinates(draw: Draw) -> Problem:
    gradient = Fraction(draw.either_sign(1, 5), draw.integer(2, 4))
    draw.require(gradient.denominator > 1)
    a, b = _two_points(draw, gradient)
    text = _(
        "Find the gradient of the line through ${first_point}$ and ${second_point}$.",
        first_point=pair(a),
        second_point=pair(b),
    )
    return _gradient(text, a, b)


@gradients.difficulty(3)
def missing_coordinate(draw: Draw) -> Problem:
    gradient = Fraction(draw.either_sign(1, 5), draw.integer(1, 3))
    a, b = _two_points(draw, gradient)
    run, rise = b[0] - a[0], b[1] - a[1]
    return Problem(
        _(
            "The line through ${first_point}$ and $({x_value}, t)$ has gradient ${gradient}$. Find $t$.",
            first_point=pair(a),
            x_value=b[0],
            gradient=number(gradient),
        ),
        answer=b[1],
        check=task("line", find="y", points=[a], gradient=gradient, x=b[0]),
        hints=[_RISE_OVER_RUN, _("Find the change in $x$, and from it the change in $y$.")],
        solution=[
            (_("The change in $x$:"), f"{b[0]}-{bracketed(a[0])}={run}"),
            (_("The change in $y$:"), rf"{run}\times{bracketed(gradient)}={rise}"),
            f"t={a[1]}+{bracketed(rise)}={b[1]}",
        ],
        mistakes=[GRADIENT_SIGN.gives(a[1] - rise), RUN_OVER_RISE.gives(a[1] + run / gradient)],
    )


equations = _skill("equation-of-a-line", pgettext_lazy("skill", "Equation of a line"), "8.F.B.4", "gradient")


def _equation(gradient: Number, intercept: Number) -> str:
    return f"y={polynomial(gradient, intercept)}"


@equations.difficulty(1)
def read_from_a_graph(draw: Draw) -> Problem:
    gradient, intercept, run = draw.either_sign(1, 3), draw.either_sign(1, 4), draw.integer(1, 3)
    a, b, answer = (0, intercept), (run, intercept + gradient * run), _equation(gradient, intercept)
    return Problem(
        _("Find the equation of the line $AB$, in the form $y=mx+c$."),
        figure=_graph(draw, a, b),
        answer=answer,
        check=task("line", find="equation", points=[a, b]),
        hints=[_("Where does the line cross the $y$-axis?"), _RISE_OVER_RUN],
        solution=[
            (_RISE_OVER_RUN, f"{fraction(gradient * run, run)}={gradient}"),
            (
                _(
                    # Translators: you may also use {first_point}.
                    "The line crosses the $y$-axis at ${intercept}$.",
                    intercept=intercept,
                    first_point=pair(a),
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


_SUBSTITUTE = _("Put the gradient and a point's coordinates into $y=mx+c$.")


def _intercept_working(gradient: int, point: Pair) -> str:
    return rf"{point[1]}-{bracketed(gradient)}\times{bracketed(point[0])}={point[1] - gradient * point[0]}"


@equations.difficulty(2)
def from_a_gradient_and_a_point(draw: Draw) -> Problem:
    gradient, (x, y) = draw.either_sign(2, 5), off_the_axes(draw)
    answer = _equation(gradient, y - gradient * x)
    return Problem(
        _(
            "A line has gradient ${gradient}$ and passes through ${point}$. Find its equation in the form $y=mx+c$.",
            gradient=gradient,
            point=pair((x, y)),
        ),
        answer=answer,
        check=task("line", find="equation", points=[(x, y)], gradient=gradient),
        hints=[_("Only the intercept is unknown."), _SUBSTITUTE],
        solution=[(_("Substitute the point to find the intercept."), _intercept_working(gradient, (x, y))), answer],
        mistakes=[
            POINT_AS_INTERCEPT.gives(_equation(gradient, y)),
            GRADIENT_SIGN.gives(_equation(gradient, y + gradient * x)),
        ],
    )


@equations.difficulty(3)
def from_two_points(draw: Draw) -> SeveralParts:
    gradient = draw.either_sign(2, 4)
    a, b = _two_points(draw, gradient)
    first = replace(_gradient(_("Find the gradient, $m$."), a, b), skill="gradient")
    second = Problem(
        _("Find the intercept, $c$."),
        answer=a[1] - gradient * a[0],
        follow_through=f"{a[1]}-a*({a[0]})",
        check=task("line", find="y", points=[a, b]),
        hints=[_("Use the gradient that you have found."), _SUBSTITUTE],
        solution=[(_SUBSTITUTE, _intercept_working(gradient, a))],
        mistakes=[POINT_AS_INTERCEPT.gives(a[1]), GRADIENT_SIGN.gives(a[1] + gradient * a[0])],
    )
    stem = _(
        "The line $y=mx+c$ passes through ${first_point}$ and ${second_point}$.",
        first_point=pair(a),
        second_point=pair(b),
    )
    return SeveralParts(stem, [first, second])


drawing = _skill(
    "drawing-straight-lines", pgettext_lazy("skill", "Drawing straight-line graphs"), "8.F.A.3", "function-values"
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
            _("Draw the line through ${first_point}$ and ${second_point}$.", first_point=pair(a), second_point=pair(b)),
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
    return _draw_line(draw, _equation(gradient, intercept), (0, intercept), (1, intercept + gradient), hint)


@drawing.difficulty(2)
def with_a_fractional_gradient(draw: Draw) -> Problem:
    gradient, intercept = draw.proper_fraction((2, 3, 4, 5)) * draw.either_sign(1, 1), draw.either_sign(1, 4)
    hint = _("Choose a value of $x$ that makes $y$ a whole number.")
    b = (gradient.denominator, intercept + gradient.numerator)
    return _draw_line(draw, _equation(gradient, intercept), (0, intercept), b, hint)


@drawing.difficulty(3)
def from_its_intercepts(draw: Draw) -> Problem:
    x, y = draw.either_sign(1, 6), draw.either_sign(1, 6)
    ratio = Fraction(x, y)
    equation = f"{terms((ratio.denominator, 'x'), (ratio.numerator, 'y'))}={ratio.denominator * x}"
    return _draw_line(draw, equation, (0, y), (x, 0), _("Then find where it crosses the $x$-axis."))
