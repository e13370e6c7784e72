"""Values of functions, and inverse proportion."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, SeveralParts, china, task
from curriculum.generators.algebra.linear import SIGN_KEPT, finding, linear_steps, put_in, quotient
from curriculum.generators.filling import Gap, order, table
from curriculum.generators.geometry.areas import FORGOT_THE_HALF, TRIANGLE_RULE
from curriculum.generators.graphs.graphing import (
    INPUT_OR_OUTPUT,
    INTO_THE_FORM,
    NEGATIVE_INPUT,
    POINT_AS_INTERCEPT,
    POINT_FITS,
    RISE_OVER_RUN,
    Line,
    any_line,
    choosing,
    finding_the_intercept,
    line_through,
    rate_between,
    substituting,
)
from curriculum.generators.graphs.placing import (
    COORDINATE_SIGN,
    QUADRANT_NUMBERS,
    REACH,
    SWAPPED_COORDINATES,
    Pair,
    off_the_axes,
    pair,
)
from curriculum.generators.notation import bracketed, fraction, number, polynomial, signed, worked
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.axes import Axes
from questions.figures.plots import Plot, Ruling

DIRECT_FOR_INVERSE = Mistake(
    "direct-for-inverse-proportion",
    _("Treats inverse proportion as direct"),
    _("Here it is the product of $x$ and $y$ that stays the same."),
)

values = Generator(
    "function-values",
    pgettext_lazy("skill", "Values of a function"),
    topic="graphs",
    grade=8,
    common_core="8.F.A.1",
    china_standard=china(4, "functions"),
    prerequisites=("plotting-points", "two-step-equations", "substitution"),
    also_called=pgettext_lazy(
        "also called", "evaluating functions, substituting into a rule, inputs and outputs, points on a line"
    ),
)


@values.lesson(
    _(
        "A function's rule turns each $x$ into one $y$. To find $y$, put the number in place of $x$, with brackets "
        "round a negative. To find $x$ from $y$, solve an equation. A point is on the graph when its coordinates fit "
        "the rule."
    ),
    drag=_("Change the input"),
    values=range(-3, 3),
)
def an_input_and_its_point(draw: Draw, x: int) -> tuple[Figure, Message]:
    line = Line(2, 1)
    figure = Plot().line(*line.at(0, 1)).reading((x, line(x))).figure(draw.language)
    return figure, _(
        "For $y=2x+1$, ${working}$ gives the point ${point}$.",
        working=substituting(line.rule, x)[1],
        point=pair((x, line(x))),
    )


def _value_at(rule: str, x: int, products: str, answer: int, wrong: int) -> Problem:
    return Problem(
        _("A function has the rule $y={rule}$. Find $y$ when $x={x_value}$.", rule=rule, x_value=x),
        answer=answer,
        check=task("evaluate", expression=rule, values={"x": x}),
        hints=[
            _("Write the rule again, with the number in place of $x$."),
            _("Work out powers first, then multiply, then add or subtract."),
        ],
        solution=[
            (NEGATIVE_INPUT.feedback, f"y={put_in(rule, x=x)}"),
            (_("Work out any power, and multiply."), f"y={products}"),
            (_("Then add and subtract."), f"y={answer}"),
        ],
        mistakes=[NEGATIVE_INPUT.gives(wrong)],
    )


@values.difficulty(1)
def output_of_a_linear_function(draw: Draw) -> Problem:
    times, plus, x = draw.either_sign(2, 6), draw.either_sign(1, 9), -draw.integer(1, 6)
    working = f"{times * x}{signed(plus)}"
    return _value_at(polynomial(times, plus), x, working, times * x + plus, plus - times * x)


@values.difficulty(2)
def input_of_a_linear_function(draw: Draw) -> Problem:
    times, plus, x = draw.either_sign(2, 6), draw.either_sign(1, 9), draw.either_sign(1, 6)
    rule, y = polynomial(times, plus), times * x + plus
    return Problem(
        _("The point $(t, {y_value})$ lies on the graph of $y={rule}$. Find $t$.", y_value=y, rule=rule),
        answer=x,
        check=task("input", rule=rule, output=y),
        hints=[
            _("A point on the graph has coordinates that fit the rule."),
            _("Substitute both coordinates, and solve the equation."),
        ],
        solution=[
            (_("Substitute the point."), f"{polynomial(times, plus, letter='t')}={y}"),
            *linear_steps(times, plus, 0, y, "t"),
        ],
        mistakes=[INPUT_OR_OUTPUT.gives(times * y + plus)],
    )


@values.difficulty(2)
def table_of_values(draw: Draw) -> Problem:
    times, plus, xs = draw.either_sign(2, 5), draw.either_sign(1, 9), range(-2, 3)
    rule = f"y={polynomial(times, plus)}"
    return Problem(
        _("Complete the table of values for ${rule}$.", rule=rule),
        part=table(draw, [["$x$", *xs], ["$y$", *(Gap(times * x + plus) for x in xs)]]),
        marks=2,
        check=task("table of values", rule=rule),
        hints=[
            _("Write the rule again, with the number in place of $x$."),
            _("Start with the positive values, and look at the pattern that they make."),
        ],
        solution=[
            (
                _("Substitute $x={x_value}$.", x_value=x),
                rf"{times}\times{bracketed(x)}{signed(plus)}={times * x + plus}",
            )
            for x in xs
        ],
        mistakes=[NEGATIVE_INPUT.gives([times * abs(x) + plus for x in xs])],
    )


@values.difficulty(3)
def output_of_a_quadratic_function(draw: Draw) -> Problem:
    a, b, c, x = draw.integer(2, 4), draw.either_sign(2, 6), draw.either_sign(1, 9), -draw.integer(2, 4)
    working = f"{a * x * x}{signed(b * x)}{signed(c)}"
    return _value_at(polynomial(a, b, c), x, working, a * x * x + b * x + c, -a * x * x + b * x + c)


@values.difficulty(1)
def a_point_on_the_graph(draw: Draw) -> Problem:
    line, (x, other, third) = any_line(draw, 2, 4), draw.sample(range(1, 6), 3)
    points = [(line(x), x), (-other, line(other)), (third, line.m * third - line.c)]
    draw.require(all(line(a) != b for a, b in points))
    wrong = [
        mistake.gives(pair(point), POINT_FITS)
        for mistake, point in zip((SWAPPED_COORDINATES, NEGATIVE_INPUT, COORDINATE_SIGN), points, strict=True)
    ]
    solution: list[SolutionLine] = [
        POINT_FITS,
        _("Put each point's $x$ into the rule, and see if you get its $y$."),
        (_("Only ${point}$ works.", point=pair((x, line(x)))), substituting(line.rule, x)[1]),
    ]
    return choosing(
        draw,
        _("Which point is on the graph of ${line}$?", line=line),
        pair((x, line(x))),
        wrong,
        task("choose point", statements=[str(line)]),
        solution,
    )


@values.difficulty(3)
def a_coefficient_from_a_point(draw: Draw) -> Problem:
    line, x = any_line(draw), draw.either_sign(2, 6)
    c, y = int(line.c), int(line(x))
    text = _(
        "The graph of $y=kx{constant}$ passes through ${point}$. Find $k$.", constant=signed(c), point=pair((x, y))
    )
    return finding(
        text,
        f"{x}k{c:+}={y}",
        "k",
        line.m,
        linear_steps(x, c, 0, y, "k"),
        [INPUT_OR_OUTPUT.gives(quotient(x - c, y)), SIGN_KEPT.gives(Fraction(y + c, x))],
        POINT_FITS,
    )


hyperbolas = Generator(
    "inverse-proportion-graphs",
    pgettext_lazy("skill", "Graphs of inverse proportion"),
    topic="graphs",
    grade=9,
    common_core="HSF-IF.C.7",
    china_standard=china(4, "functions"),
    prerequisites=("function-values",),
    has_figures=True,
    also_called=pgettext_lazy("also called", "reciprocal graphs, hyperbola, inverse variation, y=k/x"),
)

_CONSTANT_PRODUCT = _("At every point of the curve, $x$ times $y$ equals $k$.")
_THROUGH_A = _(r"The curve $y=\frac{k}{x}$ passes through $A$.")


@hyperbolas.lesson(
    _(
        r"At every point of $y=\frac{k}{x}$, the product $xy$ is $k$. Neither can be zero, so the curve has two "
        r"branches that never touch the axes. A positive $k$ puts them in the first and third quadrants, and a "
        r"negative $k$ in the other two."
    ),
    drag=_("Change k"),
    values=(-8, -6, -4, -2, 2, 4, 6, 8),
)
def the_two_branches(draw: Draw, k: int) -> tuple[Figure, Message]:
    y = k // 2
    figure = (
        Plot()
        .curve(lambda x: k / x, [(2, y)])
        .reading((2, y))
        .shade([(0, 0), (2, 0), (2, y), (0, y)])
        .figure(draw.language)
    )
    return figure, _("$k={k}$, and the shaded rectangle has area {area}.", k=k, area=abs(k))


def _hyperbola(draw: Draw) -> tuple[Pair, Figure]:
    x, y = off_the_axes(draw)
    draw.require(2 <= abs(x * y) <= 15)
    description = draw.say(_("A curve in two branches passes through A."))
    return (x, y), Axes(-REACH, REACH).curve(lambda t: x * y / t).points({"A": (x, y)}).figure(
        draw.language, description
    )


def _constant(text: Message | str, point: Pair, figure: Figure | None = None) -> Problem:
    x, y = point
    return Problem(
        text,
        figure=figure,
        answer=x * y,
        check=task("hyperbola", find="k", point=point),
        hints=[_("Read off the coordinates of $A$."), _CONSTANT_PRODUCT],
        solution=[
            _("Read the coordinates of $A$ from the graph: ${point}$.", point=pair(point)),
            (_(r"$A$ is on the curve, so it fits $y=\frac{k}{x}$."), f"{y}={fraction('k', x)}"),
            (_CONSTANT_PRODUCT, rf"k={x}\times{bracketed(y)}={x * y}"),
        ],
        mistakes=[DIRECT_FOR_INVERSE.gives(Fraction(y, x)), COORDINATE_SIGN.gives(-x * y)],
    )


_FIND_K = _("Find $k$.")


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
        _("Find $y$ when $x={x_value}$.", x_value=other),
        answer=answer,
        follow_through=f"a/({other})",
        check=task("hyperbola", find="y", point=(x, y), x=other),
        hints=[_("Use the value of $k$ that you have found."), _CONSTANT_PRODUCT],
        solution=[(_("Divide $k$ by $x$."), "=".join(dict.fromkeys(("y", written, number(answer)))))],
        mistakes=[DIRECT_FOR_INVERSE.gives(x * y * other), COORDINATE_SIGN.gives(-answer)],
    )
    return SeveralParts(_THROUGH_A, [_constant(_FIND_K, (x, y)), second], figure)


@hyperbolas.difficulty(3)
def constant_from_an_area(draw: Draw) -> Problem:
    area, quadrant = draw.integer(2, 15), draw.integer(1, 4)
    sign = 1 if quadrant % 2 else -1
    return Problem(
        _(
            r"$P$ is a point of the curve $y=\frac{{k}}{{x}}$ in the {nth} quadrant. The perpendicular from $P$ meets "
            "the $x$-axis at $Q$, and $O$ is the origin. Triangle $OPQ$ has area {area}. Find $k$.",
            nth=QUADRANT_NUMBERS[quadrant - 1],
            area=area,
        ),
        answer=2 * sign * area,
        check=task("hyperbola from area", area=area, quadrant=quadrant),
        hints=[_("The triangle's base and height come from the coordinates of $P$."), _CONSTANT_PRODUCT],
        solution=[
            _("The triangle's base and height come from the coordinates of $P$."),
            (draw.sentences(TRIANGLE_RULE, _("So the size of $xy$ is")), rf"2\times{area}={2 * area}"),
            (
                (
                    _("In this quadrant $x$ and $y$ have the same sign.")
                    if sign > 0
                    else _("In this quadrant $x$ and $y$ have opposite signs.")
                ),
                f"k={2 * sign * area}",
            ),
        ],
        mistakes=[FORGOT_THE_HALF.gives(sign * area), COORDINATE_SIGN.gives(-2 * sign * area)],
    )


@hyperbolas.difficulty(1)
def a_point_on_the_same_curve(draw: Draw) -> Problem:
    across, scale, y = draw.either_sign(1, 3), draw.integer(2, 3), draw.either_sign(2, 4)
    x, right = across * scale, (across, y * scale)
    shown = f"y={'-' * (x * y < 0)}{fraction(abs(x * y), 'x')}"
    wrong = [
        COORDINATE_SIGN.gives(pair((x, -y)), _CONSTANT_PRODUCT),
        DIRECT_FOR_INVERSE.gives(pair((2, 2 * x * y))),
        DIRECT_FOR_INVERSE.gives(pair((2 * x, 2 * y))),
    ]
    solution: list[SolutionLine] = [
        _CONSTANT_PRODUCT,
        _("Here $k={k}$, so multiply the coordinates of each point.", k=x * y),
        (_("Only ${point}$ works.", point=pair(right)), worked(rf"{right[0]}\times{bracketed(right[1])}")),
    ]
    return choosing(
        draw,
        _("Which point is on the graph of ${line}$?", line=shown),
        pair(right),
        wrong,
        task("choose point", statements=[shown]),
        solution,
    )


@hyperbolas.difficulty(2)
def comparing_across_the_branches(draw: Draw) -> Problem:
    k, xs = draw.either_sign(2, 9), [-draw.integer(1, 6), *draw.sample(range(1, 7), 2)]
    shown, rising = f"y={'-' * (k < 0)}{fraction(abs(k), 'x')}", sorted(xs, key=lambda x: Fraction(k, x))
    figure = (
        Plot(Ruling(-10, 10, 2))
        .curve(lambda x: k / x, [(1, k)])
        .dots([(x, Fraction(k, x)) for x in xs])
        .figure(draw.language)
    )
    return Problem(
        _(
            "Three points are on the graph of ${curve}$. Put them in order of their $y$-coordinates, least first.",
            curve=shown,
        ),
        part=order(draw, [_("The point with $x={x}$", x=x) for x in rising], sizes=[f"({k})/({x})" for x in rising]),
        check=task("order"),
        solution=[
            (_("Sketch the curve. One branch is above the $x$-axis, and the other is below."), "", figure),
            _("On each branch, $y$ gets nearer to zero as $x$ gets further from it."),
            (_("Check by working out each $y$."), "<".join(number(Fraction(k, x)) for x in rising)),
        ],
        mistakes=[
            DIRECT_FOR_INVERSE.gives(
                [rising.index(x) for x in sorted(xs, key=lambda x: -k * x)],
                _("The pattern holds only along one branch. Compare the signs of $y$ first."),
            )
        ],
    )


@hyperbolas.difficulty(3)
def where_a_line_meets_it_again(draw: Draw) -> Problem:
    (x, y), other = (draw.integer(1, 4), draw.integer(2, 6)), -draw.integer(1, 6)
    draw.require(x * y % other == 0 and other != -x)
    b = (other, x * y // other)
    line = line_through((x, y), Fraction(b[1] - y, other - x))
    figure = (
        Plot(Ruling(-12, 12, 2))
        .curve(lambda t: x * y / t, [(x, y)])
        .line((x, y), b)
        .dots([(x, y), b])
        .figure(draw.language)
    )
    return Problem(
        _(
            r"A straight line meets the curve $y=\frac{{k}}{{x}}$ at ${point}$ and at $({x}, n)$. Find the line's "
            r"equation, in the form $y=mx+c$.",
            point=pair((x, y)),
            x=other,
        ),
        answer=str(line),
        check=task(
            "fit", form="y=a*x+b", through=[(x, y), (other, "n")], facts=[f"({other})*n={x}*{y}"], find="y=a*x+b"
        ),
        solution=[
            (
                _("Both points have the same product $xy$, which gives $n$."),
                rf"{x}\times{y}\div({other})={b[1]}",
                figure,
            ),
            (RISE_OVER_RUN, rate_between(b, (x, y))),
            finding_the_intercept(line, (x, y)),
            (INTO_THE_FORM, str(line)),
        ],
        mistakes=[
            POINT_AS_INTERCEPT.gives(str(Line(line.m, y))),
            DIRECT_FOR_INVERSE.gives(str(Line(Fraction(y, x), 0))),
        ],
    )
