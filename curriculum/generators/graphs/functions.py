"""Values of functions, and inverse proportion."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, SeveralParts, china, task
from curriculum.generators.filling import Gap, table
from curriculum.generators.geometry.areas import FORGOT_THE_HALF, TRIANGLE_RULE
from curriculum.generators.graphs.graphing import INPUT_OR_OUTPUT, NEGATIVE_INPUT
from curriculum.generators.graphs.placing import COORDINATE_SIGN, REACH, Pair, off_the_axes
from curriculum.generators.notation import bracketed, fraction, number, polynomial, signed
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.axes import Axes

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
)


def _value_at(rule: str, x: int, working: str, answer: int, wrong: int) -> Problem:
    return Problem(
        _("A function has the rule $y={rule}$. Find $y$ when $x={x_value}$.", rule=rule, x_value=x),
        answer=answer,
        check=task("evaluate", expression=rule, values={"x": x}),
        hints=[
            _("Write the rule again, with the number in place of $x$."),
            _("Work out powers first, then multiply, then add or subtract."),
        ],
        solution=[(_("Substitute for $x$."), f"y={working}={answer}")],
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
        _("The point $(t, {y_value})$ lies on the graph of $y={rule}$. Find $t$.", y_value=y, rule=rule),
        answer=x,
        check=task("input", rule=rule, output=y),
        hints=[
            _("A point on the graph has coordinates that fit the rule."),
            _("Substitute both coordinates, and solve the equation."),
        ],
        solution=[
            (_("Substitute the point."), f"{polynomial(times, plus, letter='t')}={y}"),
            f"{times}t={times * x}",
            f"t={x}",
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
    working = rf"{a}\times({x})^2{signed(b)}\times({x}){signed(c)}"
    return _value_at(polynomial(a, b, c), x, working, a * x * x + b * x + c, -a * x * x + b * x + c)


hyperbolas = Generator(
    "inverse-proportion-graphs",
    pgettext_lazy("skill", "Graphs of inverse proportion"),
    topic="graphs",
    grade=9,
    common_core="HSF-IF.C.7",
    china_standard=china(4, "functions"),
    prerequisites=("function-values",),
    has_figures=True,
)

_QUADRANTS = (
    pgettext_lazy("quadrant", "first"),
    pgettext_lazy("quadrant", "second"),
    pgettext_lazy("quadrant", "third"),
    pgettext_lazy("quadrant", "fourth"),
)
_CONSTANT_PRODUCT = _("At every point of the curve, $x$ times $y$ equals $k$.")
_THROUGH_A = _(r"The curve $y=\frac{k}{x}$ passes through $A$.")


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
        solution=[(_CONSTANT_PRODUCT, rf"k={x}\times{bracketed(y)}={x * y}")],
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
            nth=_QUADRANTS[quadrant - 1],
            area=area,
        ),
        answer=2 * sign * area,
        check=task("hyperbola from area", area=area, quadrant=quadrant),
        hints=[_("The triangle's base and height come from the coordinates of $P$."), _CONSTANT_PRODUCT],
        solution=[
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
