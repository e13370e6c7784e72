"""Gradients and equations of straight lines."""

from dataclasses import replace
from fractions import Fraction

from curriculum.generators import Draw, Listed, Problem, SeveralParts, task
from curriculum.generators.data.charts import MISREAD_SCALE
from curriculum.generators.geometry.rectangles import STOPPED_EARLY
from curriculum.generators.graphs.graphing import (
    GRADIENT_OR_INTERCEPT,
    GRADIENT_SIGN,
    INTO_THE_FORM,
    LEVEL_OR_UPRIGHT,
    POINT_AS_INTERCEPT,
    RISE_ONLY,
    RISE_OVER_RUN,
    RUN_OVER_RISE,
    Line,
    choosing,
    corners_on,
    difference,
    finding_the_intercept,
    line_through,
    of_graph,
    rate_between,
    skill,
    substituting,
    value_table,
)
from curriculum.generators.graphs.placing import COORDINATE_SIGN, REACH, Pair, off_the_axes, on_grid, pair, up_or_down
from curriculum.generators.notation import Number, bracketed, number, polynomial, term
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.axes import Axes
from questions.figures.plots import Plot, Ruling
from questions.grids import Grid, Shape, write_points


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
    rise, run = b[1] - a[1], b[0] - a[0]
    return Problem(
        text,
        answer=gradient,
        check=task("line", find="gradient", points=[a, b]),
        hints=[_("From one point to the other, how do $x$ and $y$ change?"), RISE_OVER_RUN],
        solution=[
            (_("Find the change in $y$, from the first point to the second."), difference(b[1], a[1])),
            (_("Find the change in $x$, in the same order."), difference(b[0], a[0])),
            (RISE_OVER_RUN, rf"{rise}\div{run}={number(gradient)}"),
        ],
        mistakes=[RUN_OVER_RISE.gives(1 / gradient), GRADIENT_SIGN.gives(-gradient)],
    )


gradients = skill(
    "gradient",
    pgettext_lazy("skill", "Gradient of a line"),
    8,
    "8.EE.B.6",
    "plotting-points",
    pgettext_lazy("also called", "slope, rise over run, steepness, rate of change, slope formula"),
)


@gradients.lesson(
    _(
        "The gradient says how far a line goes up for each 1 across. Take any two of its points, and divide the rise "
        "by the run. The triangles under the line are all similar, so any two points give the same answer. A line "
        "that falls has a negative gradient."
    ),
    drag=_("Make the triangle bigger"),
    values=range(1, 5),
)
def any_triangle_will_do(draw: Draw, run: int) -> tuple[Figure, Message]:
    a, b = (1, 2), (1 + run, 2 + 2 * run)
    return Plot(Ruling(0, 10)).line(a, b).step(a, b).figure(draw.language), _(
        r"Up {rise} and across {run}: the gradient is ${rise}\div{run}=2$.", rise=2 * run, run=run
    )


@gradients.difficulty(1)
def from_a_graph(draw: Draw) -> Problem:
    a, b = _two_points(draw, draw.either_sign(1, 3))
    text = _("Find the gradient of the line through $A$ and $B$.")
    problem, figure = _gradient(text, a, b), _graph(draw, a, b)
    triangle = (
        _("Draw a right-angled triangle on the line: across, then up or down."),
        "",
        Plot().line(a, b).step(a, b).figure(draw.language),
    )
    return replace(problem, figure=figure, solution=[triangle, *problem.solution])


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
        hints=[RISE_OVER_RUN, _("Find the change in $x$, and from it the change in $y$.")],
        solution=[
            (_("The change in $x$:"), f"{b[0]}-{bracketed(a[0])}={run}"),
            (_("The change in $y$:"), rf"{run}\times{bracketed(gradient)}={rise}"),
            (_("Add that to the first point's $y$."), f"t={a[1]}+{bracketed(rise)}={b[1]}"),
        ],
        mistakes=[GRADIENT_SIGN.gives(a[1] - rise), RUN_OVER_RISE.gives(a[1] + run / gradient)],
    )


@gradients.difficulty(1)
def from_a_table(draw: Draw) -> Problem:
    line, step = Line(draw.integer(2, 6), draw.integer(1, 9)), draw.integer(2, 3)
    xs = range(1, 3 * step + 2, step)
    points = [(x, int(line(x))) for x in xs]
    problem = _gradient(_("The table shows points of a straight line. Find its gradient."), *points[:2])
    return replace(
        problem, figure=value_table(draw, points), mistakes=[RISE_ONLY.gives(line.m * step), *problem.mistakes]
    )


@gradients.difficulty(2)
def draw_a_given_gradient(draw: Draw) -> Problem:
    gradient = Fraction(draw.either_sign(1, 4), draw.integer(1, 3))
    (x, y), run, rise = off_the_axes(draw, 2), gradient.denominator, gradient.numerator
    ends = [(x, y), (x + run, y + rise)]
    return Problem(
        _(
            "Draw the line through $A$ that has gradient ${gradient}$, by placing two of its points.",
            gradient=number(gradient),
        ),
        figure=Axes(-REACH, REACH).points({"A": (x, y)}).figure(draw.language),
        check=task("draw line", equation=f"y-({y})=({gradient})*(x-({x}))"),
        solution=[
            RISE_OVER_RUN,
            _(
                "From $A$, go {run} right and {rise} {up_or_down}.",
                run=run,
                rise=abs(rise),
                up_or_down=up_or_down(rise),
            ),
            (_("Draw the line through $A$ and that point."), "", Plot().line(*ends).dots(ends).figure(draw.language)),
        ],
        **on_grid(
            Grid(shape=Shape.LINE, low=-REACH, high=REACH, answer=write_points(ends)),
            GRADIENT_SIGN.gives(write_points([(x, y), (x + run, y - rise)])),
            RUN_OVER_RISE.gives(write_points([(x, y), (x + rise, y + run)])),
        ),
    )


@gradients.difficulty(2)
def with_unequal_scales(draw: Draw) -> Problem:
    step, (left, right), (low, high) = (
        draw.pick((5, 10, 20)),
        sorted(draw.sample(range(1, 8), 2)),
        draw.sample(range(1, 8), 2),
    )
    a, b = (left, low * step), (right, high * step)
    draw.require((b[1] - a[1]) % (right - left) == 0 and right - left > 1)
    problem = _gradient(_("Find the gradient of the line through $A$ and $B$."), a, b)
    figure = Plot(Ruling(0, 8), Ruling(0, 8 * step, step)).line(a, b).points({"A": a, "B": b}).figure(draw.language)
    return replace(
        problem, figure=figure, mistakes=[MISREAD_SCALE.gives(Fraction(high - low, right - left)), *problem.mistakes]
    )


@gradients.difficulty(3)
def three_points_in_line(draw: Draw) -> Problem:
    gradient, (x, y), (near, far) = draw.either_sign(2, 4), off_the_axes(draw), sorted(draw.sample(range(2, 9), 2))
    a, b, c = line_through((x, y), gradient).at(x, x + near, x + far)
    return Problem(
        _(
            "The points ${first}$, ${second}$ and $(t, {y})$ lie on one straight line. Find $t$.",
            first=pair(a),
            second=pair(b),
            y=c[1],
        ),
        answer=c[0],
        check=of_graph("x", [a, b], other=c[1]),
        solution=[
            (_("The first two points give the gradient."), rate_between(a, b)),
            (
                _(
                    "From the first point to the third, divide the change in $y$ by the gradient to find the change "
                    "in $x$."
                ),
                rf"({c[1]}-{bracketed(y)})\div{bracketed(gradient)}={far}",
            ),
            (_("Add that to the first point's $x$."), f"t={x}+{far}={c[0]}"),
        ],
        mistakes=[
            STOPPED_EARLY.gives(far, _("That is the change in $x$. Add it to where you started.")),
            GRADIENT_SIGN.gives(x - far),
        ],
    )


equations = skill(
    "equation-of-a-line",
    pgettext_lazy("skill", "Equation of a line"),
    8,
    "8.F.B.4",
    "gradient",
    pgettext_lazy(
        "also called",
        "y=mx+c, y=mx+b, slope-intercept form, point-slope form, line through two points, horizontal and vertical "
        "lines",
    ),
)


@equations.lesson(
    _(
        "A line's equation is true at every point of the line. To write it as $y=mx+c$, find the gradient $m$ first. "
        "Then find $c$, from where the line crosses the $y$-axis or by putting in a point. A level line is $y=$ a "
        "number, and an upright line is $x=$ a number."
    ),
    drag=_("Move along the line"),
    values=range(-2, 4),
)
def true_at_every_point(draw: Draw, x: int) -> tuple[Figure, Message]:
    line = Line(2, -1)
    figure = Plot().line(*line.at(0, 1)).reading((x, line(x))).figure(draw.language)
    return figure, _(
        "${point}$ fits $y=2x-1$, because ${working}$.", point=pair((x, line(x))), working=substituting(line.rule, x)[1]
    )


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
        hints=[_("Where does the line cross the $y$-axis?"), RISE_OVER_RUN],
        solution=[
            (RISE_OVER_RUN, rate_between(a, b), Plot().line(a, b).step(a, b).figure(draw.language)),
            _(
                # Translators: you may also use {first_point}.
                "The line crosses the $y$-axis at ${intercept}$.",
                intercept=intercept,
                first_point=pair(a),
            ),
            (INTO_THE_FORM, answer),
        ],
        mistakes=[
            GRADIENT_OR_INTERCEPT.gives(_equation(intercept, gradient)),
            GRADIENT_SIGN.gives(_equation(-gradient, intercept)),
            RUN_OVER_RISE.gives(_equation(Fraction(1, gradient), intercept)),
        ],
    )


_SUBSTITUTE = _("Put the gradient and a point's coordinates into $y=mx+c$.")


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
        solution=[
            _("The gradient is known, so the line is $y={term}+c$.", term=term(gradient, "x")),
            finding_the_intercept(line_through((x, y), gradient), (x, y)),
            (INTO_THE_FORM, answer),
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
    first = replace(_gradient(_("Find the gradient, $m$."), a, b), skill="gradient")
    second = Problem(
        _("Find the intercept, $c$."),
        answer=a[1] - gradient * a[0],
        follow_through=f"{a[1]}-a*({a[0]})",
        check=task("line", find="y", points=[a, b]),
        hints=[_("Use the gradient that you have found."), _SUBSTITUTE],
        solution=[
            _SUBSTITUTE,
            finding_the_intercept(line_through(a, gradient), a),
            _(
                "Check with the other point: ${working}$.",
                working=substituting(line_through(a, gradient).rule, b[0])[1],
            ),
        ],
        mistakes=[POINT_AS_INTERCEPT.gives(a[1]), GRADIENT_SIGN.gives(a[1] + gradient * a[0])],
    )
    stem = _(
        "The line $y=mx+c$ passes through ${first_point}$ and ${second_point}$.",
        first_point=pair(a),
        second_point=pair(b),
    )
    return SeveralParts(stem, [first, second])


@equations.difficulty(1)
def a_level_or_upright_line(draw: Draw) -> Problem:
    level, (same, other) = draw.either_sign(1, 5), draw.shuffled("xy")
    points = [(level, along) if same == "x" else (along, level) for along in (-3, 2, 4)]
    wrong = [
        LEVEL_OR_UPRIGHT.gives(f"{other}={level}"),
        COORDINATE_SIGN.gives(f"{same}={-level}"),
        GRADIENT_OR_INTERCEPT.gives(_equation(level, 0), LEVEL_OR_UPRIGHT.feedback),
    ]
    solution: list[SolutionLine] = [
        _("Write down some points of the line."),
        _("In {points}, one coordinate never changes.", points=Listed([f"${pair(point)}$" for point in points])),
        (_("The equation says just that."), f"{same}={level}"),
    ]
    return choosing(
        draw,
        _("Which equation describes this line?"),
        f"{same}={level}",
        wrong,
        task("choose equation", through=points[:2]),
        solution,
        Plot().line(*points[:2]).figure(draw.language),
    )


@equations.difficulty(2)
def a_fractional_gradient_from_a_graph(draw: Draw) -> Problem:
    line = Line(draw.proper_fraction((2, 3, 4)) * draw.either_sign(1, 1), draw.either_sign(1, 4))
    a, b = corners_on(draw, line)
    return Problem(
        _("Find the equation of this line, in the form $y=mx+c$."),
        figure=Plot().line(a, b).figure(draw.language),
        answer=str(line),
        check=of_graph("equation", [a, b]),
        solution=[
            _("Choose two points where the line passes exactly through corners of the grid."),
            (RISE_OVER_RUN, rate_between(a, b), Plot().line(a, b).step(a, b).figure(draw.language)),
            _("The intercept is where the line crosses the $y$-axis."),
            (INTO_THE_FORM, str(line)),
        ],
        mistakes=[
            RUN_OVER_RISE.gives(_equation(Fraction(1) / line.m, line.c)),
            GRADIENT_SIGN.gives(_equation(-line.m, line.c)),
            RISE_ONLY.gives(_equation(line.m.numerator, line.c)),
        ],
    )


@equations.difficulty(3)
def the_whole_equation_from_two_points(draw: Draw) -> Problem:
    gradient = Fraction(draw.either_sign(1, 5), draw.integer(1, 2))
    a, b = _two_points(draw, gradient)
    line = line_through(a, gradient)
    draw.require(line.c and line.c % 1 == 0)
    return Problem(
        _(
            "Find the equation of the line through ${first}$ and ${second}$, in the form $y=mx+c$.",
            first=pair(a),
            second=pair(b),
        ),
        answer=str(line),
        check=of_graph("equation", [a, b]),
        solution=[(RISE_OVER_RUN, rate_between(a, b)), finding_the_intercept(line, a), (INTO_THE_FORM, str(line))],
        mistakes=[
            POINT_AS_INTERCEPT.gives(_equation(gradient, a[1])),
            RUN_OVER_RISE.gives(str(line_through(a, 1 / gradient))),
            GRADIENT_SIGN.gives(str(line_through(a, -gradient))),
        ],
    )
