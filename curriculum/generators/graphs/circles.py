"""Circles about the origin, and their tangents."""

import math
from fractions import Fraction

from curriculum.generators import Draw, Mistake, Problem, conditions, task
from curriculum.generators.graphs.graphing import (
    INTO_THE_FORM,
    NEGATIVE_INPUT,
    Line,
    finding_the_intercept,
    line_through,
    skill,
)
from curriculum.generators.graphs.parallels import HALF_A_NEGATIVE_RECIPROCAL, PARALLEL_OR_PERPENDICULAR, turning
from curriculum.generators.graphs.placing import Pair, off_the_axes, pair
from curriculum.generators.graphs.quadratic_models import HALF_THE_WIDTH
from curriculum.generators.notation import bracketed, number, worked
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.plots import Plot, Ruling
from questions.validator.tasks.plane_shapes import INSIDE, ON_IT, OUTSIDE

circles = skill(
    "equation-of-a-circle",
    pgettext_lazy("skill", "Equation of a circle"),
    10,
    "HSG-GPE.A.1",
    "midpoints-and-distances parallel-and-perpendicular-lines",
    pgettext_lazy("also called", "circle graphs, x^2+y^2=r^2, equation of a tangent to a circle"),
)

RADIUS_OR_ITS_SQUARE = Mistake(
    "radius-or-its-square",
    _("Confuses the radius and its square in a circle's equation"),
    _("In $x^2+y^2=r^2$, the number on the right is the radius squared."),
)

_THE_FORM = _("A circle about the origin with radius $r$ has the equation $x^2+y^2=r^2$.")
_SQUARE_OF_DISTANCE = _("By Pythagoras, $x^2+y^2$ is the square of a point's distance from the origin.")
_ACROSS_THE_RADIUS = _("A tangent is perpendicular to the radius. Find the gradient of the radius first.")


@circles.lesson(
    _(
        "Every point of a circle is the same distance, $r$, from its centre. With the centre at the origin, "
        "Pythagoras' theorem says that $x^2+y^2=r^2$. A tangent is perpendicular to the radius where it touches."
    ),
    drag=_("Move round the circle"),
    values=range(7),
)
def round_the_circle(draw: Draw, place: int) -> tuple[Figure, Message]:
    x, y = ((4, 3), (3, 4), (0, 5), (-3, 4), (-4, 3), (-4, -3), (3, -4))[place]
    figure = Plot().circle(5).join([(0, 0), (x, y)]).guide((x, 0), (x, y)).dots([(x, y)]).figure(draw.language)
    return figure, _("At ${point}$, ${working}$.", point=pair((x, y)), working=_squares(x, y))


def _squares(x: int, y: int) -> str:
    return worked(f"{bracketed(x)}^2+{bracketed(y)}^2")


def _circle(square: int) -> str:
    return f"x^2+y^2={square}"


@circles.difficulty(1)
def the_radius(draw: Draw) -> Problem:
    radius = draw.integer(3, 15)
    return Problem(
        _("Find the radius of the circle ${circle}$.", circle=_circle(radius**2)),
        answer=radius,
        check=conditions(f"r^2={radius**2}", unknowns={"r": "positive"}, answer={"r": radius}),
        solution=[
            _THE_FORM,
            (_("Compare the right-hand sides."), f"r^2={radius**2}"),
            (_("A radius is a length, so take the positive square root."), f"r={radius}"),
        ],
        mistakes=[RADIUS_OR_ITS_SQUARE.gives(radius**2), RADIUS_OR_ITS_SQUARE.gives(Fraction(radius**2, 2))],
    )


@circles.difficulty(1)
def the_equation_from_a_graph(draw: Draw) -> Problem:
    radius = draw.integer(3, 11)
    reach = radius + 2 - radius % 2
    return Problem(
        _("Write down the equation of this circle."),
        figure=Plot(Ruling(-reach, reach)).circle(radius).figure(draw.language),
        answer=_circle(radius**2),
        also_accepted=[f"x^2+y^2={radius}^2"],
        check=task("fit", form="x^2+y^2=k", through=[(0, radius)], find="x^2+y^2=k"),
        solution=[
            _THE_FORM,
            (_("Read the radius where the circle crosses an axis, and square it."), f"{radius}^2={radius**2}"),
            (_("That is the right-hand side."), _circle(radius**2)),
        ],
        mistakes=[
            RADIUS_OR_ITS_SQUARE.gives(_circle(radius)),
            RADIUS_OR_ITS_SQUARE.gives(_circle(4 * radius**2), _("The radius goes from the centre, not right across.")),
        ],
    )


@circles.difficulty(2)
def the_circle_through_a_point(draw: Draw) -> Problem:
    x, y = off_the_axes(draw, 8)
    return Problem(
        _("A circle has its centre at the origin and passes through ${point}$. Find its equation.", point=pair((x, y))),
        answer=_circle(x * x + y * y),
        check=task("fit", form="x^2+y^2=k", through=[(x, y)], find="x^2+y^2=k"),
        solution=[
            _THE_FORM,
            (_SQUARE_OF_DISTANCE, _squares(x, y)),
            (_("That is the right-hand side."), _circle(x * x + y * y)),
        ],
        mistakes=[
            NEGATIVE_INPUT.gives(_circle(x * abs(x) + y * abs(y))),
            RADIUS_OR_ITS_SQUARE.gives(_circle((x * x + y * y) ** 2)),
        ],
    )


@circles.difficulty(2)
def inside_on_or_outside(draw: Draw) -> Problem:
    (x, y), side = off_the_axes(draw, 7), draw.integer(-1, 1)
    square = x * x + y * y - side * draw.integer(1, 6)
    draw.require(square > 8)
    return Problem(
        _(
            "Where is the point ${point}$, compared with the circle ${circle}$?",
            point=pair((x, y)),
            circle=_circle(square),
        ),
        answer=(INSIDE, ON_IT, OUTSIDE)[side + 1],
        other_options=(INSIDE, ON_IT, OUTSIDE),
        check=task("place against circle", equation=_circle(square), point=(x, y)),
        solution=[
            (_SQUARE_OF_DISTANCE, _squares(x, y)),
            _("Compare that with the square of the radius, which is {square}.", square=square),
            _("Less means inside, equal means on the circle, and more means outside."),
        ],
        mistakes=[RADIUS_OR_ITS_SQUARE.gives(INSIDE)],
    )


def _touching(draw: Draw, question: Message) -> tuple[str, Pair, Line, list[SolutionLine]]:
    x, y = point = off_the_axes(draw, 6)
    draw.require(abs(x) != abs(y) and (x * x + y * y) * 2 % y == 0)
    tangent = line_through(point, Fraction(-x, y))
    figure = (
        Plot(Ruling(-10, 10, 2))
        .circle(math.hypot(x, y))
        .line(*tangent.at(x, x + y))
        .guide((0, 0), point)
        .dots([point])
        .figure(draw.language)
    )
    steps = [
        (_ACROSS_THE_RADIUS, rf"{y}\div{bracketed(x)}={number(Fraction(y, x))}", figure),
        turning(Fraction(y, x)),
        finding_the_intercept(tangent, point),
    ]
    text = _("A tangent touches the circle ${circle}$ at ${point}$.", circle=_circle(x * x + y * y), point=pair(point))
    return draw.sentences(text, question), point, tangent, steps


@circles.difficulty(3)
def the_equation_of_a_tangent(draw: Draw) -> Problem:
    text, (x, y), tangent, steps = _touching(draw, _("Find its equation, in the form $y=mx+c$."))
    return Problem(
        text,
        answer=str(tangent),
        check=task("tangent to circle", equation=_circle(x * x + y * y), point=(x, y), find="equation"),
        solution=[*steps, (INTO_THE_FORM, str(tangent))],
        mistakes=[
            PARALLEL_OR_PERPENDICULAR.gives(str(Line(Fraction(y, x), 0))),
            *(
                HALF_A_NEGATIVE_RECIPROCAL.gives(str(line_through((x, y), m)))
                for m in (Fraction(x, y), Fraction(-y, x))
            ),
        ],
    )


@circles.difficulty(3)
def the_length_of_a_chord(draw: Draw) -> Problem:
    a, b, radius = draw.pick(((3, 4, 5), (6, 8, 10), (5, 12, 13), (9, 12, 15), (8, 15, 17)))
    half, level = draw.shuffled((a, b))
    level *= draw.either_sign(1, 1)
    figure = (
        Plot(Ruling(-18, 18, 3))
        .circle(radius)
        .line((-half, level), (half, level))
        .guide((0, 0), (half, level))
        .figure(draw.language)
    )
    return Problem(
        _(
            "The line $y={level}$ cuts the circle ${circle}$ at $A$ and $B$. Find the length of $AB$.",
            level=level,
            circle=_circle(radius**2),
        ),
        answer=2 * half,
        check=task("graph through", find="width", graph=f"x^2+({level})^2", other=radius**2),
        solution=[
            (_("Both points have that $y$. Put it in, to find $x^2$."), f"{radius**2}-{bracketed(level)}^2={half**2}"),
            (_("The square root is how far each point is from the $y$-axis."), rf"\sqrt{{{half**2}}}={half}", figure),
            (_("The points are on opposite sides of it."), rf"2\times{half}={2 * half}"),
        ],
        mistakes=[HALF_THE_WIDTH.gives(half), RADIUS_OR_ITS_SQUARE.gives(2 * half**2)],
    )
