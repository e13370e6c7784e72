"""What the two numbers in y = mx + c say about a line."""

import math
from fractions import Fraction

from curriculum.generators import Draw, Mistake, Problem, task
from curriculum.generators.algebra.linear import LAST_STEP_MISSED, REVERSED, SIGN_KEPT, dividing, linear_steps, removing
from curriculum.generators.geometry.areas import FORGOT_THE_HALF
from curriculum.generators.graphs.graphing import (
    GRADIENT_OR_INTERCEPT,
    GRADIENT_SIGN,
    HALF_BASE_TIMES_HEIGHT,
    INTO_THE_FORM,
    NOT_REARRANGED,
    ON_THE_X_AXIS,
    ON_THE_Y_AXIS,
    RISE_OVER_RUN,
    RUN_OVER_RISE,
    WRONG_AXIS,
    X_THEN_Y,
    Line,
    any_line,
    choosing,
    corners_on,
    line_through,
    of_graph,
    rate_between,
    skill,
    substituting,
)
from curriculum.generators.graphs.placing import COORDINATE_SIGN, off_the_axes, pair
from curriculum.generators.notation import bracketed, number, polynomial, signed, terms
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.plots import Plot
from questions.validator.tasks.plane_shapes import QUADRANTS

intercepts = skill(
    "gradient-and-intercept",
    pgettext_lazy("skill", "Gradient and intercept"),
    8,
    "8.EE.B.6",
    "gradient drawing-straight-lines",
    pgettext_lazy(
        "also called", "y=mx+c, y=mx+b, slope-intercept form, slope and y-intercept, x-intercept, straight-line graphs"
    ),
)

SIGN_FOR_STEEPNESS = Mistake(
    "greatest-gradient-as-steepest",
    _("Takes the greatest gradient for the steepest line"),
    _("The sign only says which way a line slopes. Compare the sizes."),
)

_MULTIPLIES_X = _("The gradient is the number that multiplies $x$, with its sign.")
_FIND_THE_GRADIENT = _("Find the gradient of the line ${line}$.")


@intercepts.lesson(
    _("In $y=mx+c$, the gradient $m$ says how far the line goes up for each 1 across. A negative gradient goes down."),
    drag=_("Change the gradient"),
    values=range(-3, 4),
)
def turning_the_line(draw: Draw, m: int) -> tuple[Figure, Message]:
    line = Line(m, 2)
    return Plot().line(*line.at(0, 1)).dots(line.at(0, 1)).figure(draw.language), _(
        "${line}$ has gradient ${m}$.", line=line, m=m
    )


@intercepts.lesson(
    _("The intercept $c$ is the value of $y$ when $x=0$, so it says where the line crosses the $y$-axis."),
    drag=_("Change the intercept"),
    values=range(-3, 4),
)
def sliding_the_line(draw: Draw, c: int) -> tuple[Figure, Message]:
    line = Line(2, c)
    return Plot().line(*line.at(0, 1)).dots(line.at(0)).figure(draw.language), _(
        "${line}$ crosses the $y$-axis at $(0, {c})$.", line=line, c=c
    )


def _constant_first(line: Line) -> str:
    return f"y={line.c}{signed(line.m, 'x')}"


@intercepts.difficulty(1)
def read_the_gradient(draw: Draw) -> Problem:
    line = any_line(draw, 1, 7)
    shown = draw.pick((str(line), _constant_first(line)))
    return Problem(
        _FIND_THE_GRADIENT.with_values(line=shown),
        answer=line.m,
        check=of_graph("gradient", shown),
        solution=[
            _("Compare it with $y=mx+c$. The term with $x$ may come first or second."),
            (_MULTIPLIES_X, str(line.m)),
        ],
        mistakes=[GRADIENT_OR_INTERCEPT.gives(line.c), GRADIENT_SIGN.gives(-line.m, _MULTIPLIES_X)],
    )


@intercepts.difficulty(1)
def crossing_the_y_axis(draw: Draw) -> Problem:
    line = any_line(draw)
    return Problem(
        _("Find the coordinates of the point where ${graph}$ crosses the $y$-axis.", graph=line),
        answer=pair((0, line.c)),
        check=of_graph("point", line),
        solution=[ON_THE_Y_AXIS, substituting(line.rule, 0), (X_THEN_Y, pair((0, line.c)))],
        mistakes=[WRONG_AXIS.gives(pair((line.c, 0))), GRADIENT_OR_INTERCEPT.gives(pair((0, line.m)))],
    )


@intercepts.difficulty(1)
def the_steepest_line(draw: Draw) -> Problem:
    least, less, more, most = sorted(draw.sample(range(1, 8), 4))
    steepest = Line(most * draw.pick((-1, -1, 1)), draw.either_sign(1, 5))
    wrong = [
        SIGN_FOR_STEEPNESS.gives(str(Line(more if steepest.m < 0 else -more, draw.either_sign(1, 5)))),
        GRADIENT_OR_INTERCEPT.gives(str(Line(least, draw.integer(8, 12)))),
        GRADIENT_OR_INTERCEPT.gives(_constant_first(Line(-less, draw.integer(6, 9)))),
    ]
    solution: list[SolutionLine] = [
        _MULTIPLIES_X,
        _("The steepest line has the gradient furthest from zero, up or down."),
        _("That gradient is ${m}$.", m=steepest.m),
    ]
    return choosing(draw, _("Which line is the steepest?"), steepest, wrong, task("choose steepest"), solution)


@intercepts.difficulty(2)
def match_the_graph(draw: Draw) -> Problem:
    m, c = line = any_line(draw, 1, 3, 4)
    points = corners_on(draw, line)
    wrong = [
        GRADIENT_SIGN.gives(str(Line(-m, c))),
        COORDINATE_SIGN.gives(str(Line(m, -c))),
        GRADIENT_OR_INTERCEPT.gives(str(Line(c, m))),
    ]
    solution: list[SolutionLine] = [
        (_("The intercept is where the line crosses the $y$-axis."), pair((0, c))),
        (RISE_OVER_RUN, rate_between(*points), Plot().line(*points).step(*points).figure(draw.language)),
        (INTO_THE_FORM, str(line)),
    ]
    return choosing(
        draw,
        _("Which is the equation of this line?"),
        line,
        wrong,
        task("choose equation", through=points),
        solution,
        Plot().line(*points).figure(draw.language),
    )


@intercepts.difficulty(2)
def crossing_the_x_axis(draw: Draw) -> Problem:
    m, root = draw.either_sign(2, 5), draw.either_sign(1, 6)
    line = line_through((root, 0), m)
    return Problem(
        _("The line ${line}$ crosses the $x$-axis. Find the value of $x$ there.", line=line),
        answer=root,
        check=of_graph("x", line),
        solution=[(ON_THE_X_AXIS, f"{line.rule}=0"), *linear_steps(m, -m * root, 0, 0)],
        mistakes=[WRONG_AXIS.gives(line.c), SIGN_KEPT.gives(-root)],
    )


@intercepts.difficulty(2)
def the_quadrant_missed(draw: Draw) -> Problem:
    m, c = line = any_line(draw, 1, 3, 4)
    missed = {(True, True): 3, (True, False): 1, (False, True): 2, (False, False): 0}
    return Problem(
        _("Which quadrant does the line ${line}$ not pass through?", line=line),
        answer=QUADRANTS[missed[m > 0, c > 0]],
        other_options=QUADRANTS,
        check=task("quadrant missed", equation=str(line)),
        solution=[
            _("The sign of the intercept says whether the line crosses above or below the origin."),
            _("The sign of the gradient says whether it rises or falls."),
            (
                _("Sketch it. The quadrants are numbered anticlockwise from the top right."),
                "",
                Plot().line(*line.at(0, 1)).figure(draw.language),
            ),
        ],
        mistakes=[
            GRADIENT_SIGN.gives(QUADRANTS[missed[m < 0, c > 0]]),
            COORDINATE_SIGN.gives(QUADRANTS[missed[m > 0, c < 0]]),
        ],
    )


@intercepts.difficulty(3)
def rearrange_for_the_gradient(draw: Draw) -> Problem:
    a, b, c = draw.integer(1, 7), draw.either_sign(2, 5), draw.either_sign(1, 4)
    draw.require(math.gcd(a, b) == 1)
    shown, m = f"{terms((a, 'x'), (b, 'y'))}={b * c}", Fraction(-a, b)
    return Problem(
        _FIND_THE_GRADIENT.with_values(line=shown),
        answer=m,
        check=of_graph("gradient", shown),
        solution=[
            (removing(a, "x"), f"{b}y={polynomial(-a, b * c)}"),
            (dividing(b), str(Line(m, c))),
            (_MULTIPLIES_X, number(m)),
        ],
        mistakes=[NOT_REARRANGED.gives(a), SIGN_KEPT.gives(-m), LAST_STEP_MISSED.gives(-a), RUN_OVER_RISE.gives(1 / m)],
    )


@intercepts.difficulty(3)
def triangle_with_the_axes(draw: Draw) -> Problem:
    x, y = off_the_axes(draw)
    line, area = Line(Fraction(-y, x), y), Fraction(abs(x * y), 2)
    draw.require(1 < abs(x) != abs(y) > 1)
    figure = Plot().line((x, 0), (0, y)).shade([(0, 0), (x, 0), (0, y)]).figure(draw.language)
    return Problem(
        _("Find the area of the triangle between the line ${line}$ and the two axes.", line=line),
        answer=area,
        check=of_graph("triangle", line),
        solution=[
            (ON_THE_Y_AXIS, substituting(line.rule, 0)[1]),
            (_("On the $x$-axis, $y=0$. Undo the rule to find $x$."), rf"{-y}\div{bracketed(line.m)}={x}"),
            (HALF_BASE_TIMES_HEIGHT, rf"\frac{{1}}{{2}}\times{abs(x)}\times{abs(y)}={number(area)}", figure),
        ],
        mistakes=[FORGOT_THE_HALF.gives(2 * area)],
    )


@intercepts.difficulty(3)
def rising_or_falling(draw: Draw) -> Problem:
    a, edge, sign = draw.integer(2, 4), draw.either_sign(1, 5), draw.pick("<>")
    shown = f"y=({polynomial(a, -a * edge, letter='a')})x{signed(draw.either_sign(1, 9))}"
    rises = _("On the line ${line}$, $y$ increases as $x$ increases. Write an inequality for $a$.")
    falls = _("On the line ${line}$, $y$ decreases as $x$ increases. Write an inequality for $a$.")
    because = _("A rising line has a positive gradient, and a falling line a negative one.")
    return Problem(
        (rises if sign == ">" else falls).with_values(line=shown),
        answer=f"a{sign}{edge}",
        form="solved",
        check=task("values of letter", equation=shown, sign=sign),
        solution=[
            (because, f"{polynomial(a, -a * edge, letter='a')}{sign}0"),
            *linear_steps(a, -a * edge, 0, 0, "a", sign),
        ],
        mistakes=[GRADIENT_SIGN.gives(f"a{REVERSED[sign]}{edge}"), SIGN_KEPT.gives(f"a{sign}{-edge}")],
    )
