"""Lines that are parallel or perpendicular to others."""

from fractions import Fraction

from curriculum.generators import Draw, Mistake, Problem, task
from curriculum.generators.algebra.linear import SIGN_KEPT
from curriculum.generators.graphs.graphing import (
    GRADIENT_OR_INTERCEPT,
    GRADIENT_SIGN,
    INTO_THE_FORM,
    MAKE_Y_THE_SUBJECT,
    NOT_REARRANGED,
    POINT_AS_INTERCEPT,
    RISE_OVER_RUN,
    Line,
    Spot,
    any_line,
    choosing,
    finding_the_intercept,
    line_through,
    rate_between,
    skill,
)
from curriculum.generators.graphs.placing import off_the_axes, pair
from curriculum.generators.notation import Number, bracketed, number, terms
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.plots import Plot, Ruling
from questions.validator.tasks.graphs import PARALLEL, PERPENDICULAR, SLANTING

parallels = skill(
    "parallel-and-perpendicular-lines",
    pgettext_lazy("skill", "Parallel and perpendicular lines"),
    9,
    "HSG-GPE.B.5",
    "equation-of-a-line gradient-and-intercept",
    pgettext_lazy(
        "also called",
        "parallel gradients, slopes of parallel lines, negative reciprocal, perpendicular bisector equation",
    ),
    has_figures=False,
)

HALF_A_NEGATIVE_RECIPROCAL = Mistake(
    "half-a-negative-reciprocal",
    _("Only negates, or only inverts, for a perpendicular gradient"),
    _("Turn the gradient upside down and change its sign, so that the product is $-1$."),
)
PARALLEL_OR_PERPENDICULAR = Mistake(
    "parallel-or-perpendicular-gradient",
    _("Confuses the rules for parallel and perpendicular lines"),
    _("Parallel lines have equal gradients. Perpendicular gradients multiply to $-1$."),
)

SAME_GRADIENT = _("Parallel lines have the same gradient.")
PRODUCT_OF_GRADIENTS = _("Perpendicular gradients multiply to $-1$.")
_READ_THE_GRADIENT = _("The given line has gradient ${m}$.")


def turning(gradient: Number) -> SolutionLine:
    return PRODUCT_OF_GRADIENTS, rf"-1\div{bracketed(gradient)}={number(Fraction(-1) / gradient)}"


@parallels.lesson(
    _("Parallel lines are equally steep, so they have the same gradient. Only their intercepts differ."),
    drag=_("Slide the line"),
    values=(-4, -3, -2, -1, 1, 2, 3, 4),
)
def sliding_a_copy(draw: Draw, c: int) -> tuple[Figure, Message]:
    figure = Plot().line((0, 0), (1, 2)).line(*Line(2, c).at(0, 1)).figure(draw.language)
    return figure, _("${line}$ is parallel to $y=2x$.", line=Line(2, c))


@parallels.lesson(
    _(
        "A quarter turn swaps the run and the rise, and changes the sign of one. So perpendicular gradients multiply "
        "to $-1$."
    )
)
def a_quarter_turn(draw: Draw) -> tuple[Figure, Message]:
    plot = Plot(Ruling(0, 10)).line((5, 6), (7, 10)).line((5, 6), (9, 4))
    figure = plot.step((3, 2), (5, 6)).step((5, 6), (9, 4)).figure(draw.language)
    return figure, _(r"The gradients are $2$ and $-\frac{1}{2}$.")


@parallels.difficulty(1)
def pick_the_parallel(draw: Draw) -> Problem:
    m, c = line = any_line(draw)
    other = draw.either_sign(1, 9)
    draw.require(other != c)
    wrong = [
        GRADIENT_OR_INTERCEPT.gives(str(Line(m + draw.pick((-1, 1)), c))),
        GRADIENT_SIGN.gives(str(Line(-m, other)), SAME_GRADIENT),
        GRADIENT_OR_INTERCEPT.gives(str(Line(c, m))),
    ]
    solution: list[SolutionLine] = [
        SAME_GRADIENT,
        _READ_THE_GRADIENT.with_values(m=m),
        (_("Look for the same number multiplying $x$."), str(Line(m, other))),
    ]
    return choosing(
        draw,
        _("Which line is parallel to ${line}$?", line=line),
        Line(m, other),
        wrong,
        task("choose parallel", line=str(line)),
        solution,
    )


def _parallel_through(draw: Draw, line: Line, point: Spot) -> Problem:
    found = line_through(point, line.m)
    draw.require(found != line)
    on_the_axis = _("The point is on the $y$-axis, so it gives the intercept.")
    return Problem(
        _(
            "Find the equation of the line through ${point}$ that is parallel to ${line}$, in the form $y=mx+c$.",
            point=pair(point),
            line=line,
        ),
        answer=str(found),
        check=task("line beside", graph=str(line), through=[point]),
        solution=[
            SAME_GRADIENT,
            finding_the_intercept(found, point) if point[0] else on_the_axis,
            (INTO_THE_FORM, str(found)),
        ],
        mistakes=[
            POINT_AS_INTERCEPT.gives(str(Line(line.m, point[1]))),
            GRADIENT_OR_INTERCEPT.gives(str(Line(found.c, line.c))),
            SIGN_KEPT.gives(str(Line(line.m, point[1] + line.m * point[0]))),
        ],
    )


@parallels.difficulty(1)
def parallel_with_a_given_intercept(draw: Draw) -> Problem:
    return _parallel_through(draw, any_line(draw), (0, draw.either_sign(1, 9)))


@parallels.difficulty(2)
def parallel_through_a_point(draw: Draw) -> Problem:
    return _parallel_through(draw, any_line(draw), off_the_axes(draw))


@parallels.difficulty(2)
def a_perpendicular_gradient(draw: Draw) -> Problem:
    line = Line(Fraction(draw.either_sign(1, 5), draw.integer(1, 4)), draw.either_sign(1, 9))
    draw.require(abs(line.m) != 1)
    m = Fraction(line.m)
    return Problem(
        _("Find the gradient of a line that is perpendicular to ${line}$.", line=line),
        answer=-1 / m,
        check=task("line beside", graph=str(line), find="gradient", is_perpendicular=True),
        hints=[PRODUCT_OF_GRADIENTS],
        solution=[
            _("Read the gradient of the given line from its $x$ term."),
            turning(m),
            _("Check: ${product}=-1$.", product=rf"{number(m)}\times{bracketed(-1 / m)}"),
        ],
        mistakes=[
            HALF_A_NEGATIVE_RECIPROCAL.gives(-m),
            HALF_A_NEGATIVE_RECIPROCAL.gives(1 / m),
            PARALLEL_OR_PERPENDICULAR.gives(m),
        ],
    )


@parallels.difficulty(2)
def parallel_perpendicular_or_neither(draw: Draw) -> Problem:
    line, c = any_line(draw, 2, 4), draw.either_sign(1, 5)
    m = Fraction(line.m)
    gradient, answer = draw.pick(((m, PARALLEL), (-1 / m, PERPENDICULAR), (draw.pick((-m, 1 / m)), SLANTING)))
    draw.require(c != line.c)
    scale = int(abs(m))
    other = f"{terms((scale, 'y'), (-gradient * scale, 'x'))}={scale * c}"
    return Problem(
        _("How are the lines ${first}$ and ${second}$ related?", first=line, second=other),
        answer=answer,
        other_options=(PARALLEL, PERPENDICULAR, SLANTING),
        check=task("how lines meet", first=str(line), second=other),
        solution=[
            (MAKE_Y_THE_SUBJECT, str(Line(gradient, c))),
            PARALLEL_OR_PERPENDICULAR.feedback,
            _(
                "The gradients are ${first}$ and ${second}$, and their product is ${product}$.",
                first=number(m),
                second=number(gradient),
                product=number(m * gradient),
            ),
        ],
        mistakes=[
            HALF_A_NEGATIVE_RECIPROCAL.gives(PERPENDICULAR if answer == SLANTING else None),
            NOT_REARRANGED.gives(SLANTING),
        ],
    )


@parallels.difficulty(3)
def perpendicular_through_a_point(draw: Draw) -> Problem:
    line = any_line(draw, 2, 4)
    point, m = (line.m * draw.either_sign(1, 3), draw.either_sign(1, 6)), Fraction(line.m)
    found = line_through(point, -1 / m)
    return Problem(
        _(
            "Find the equation of the line through ${point}$ that is perpendicular to ${line}$, in the form $y=mx+c$.",
            point=pair(point),
            line=line,
        ),
        answer=str(found),
        check=task("line beside", graph=str(line), through=[point], is_perpendicular=True),
        solution=[turning(m), finding_the_intercept(found, point), (INTO_THE_FORM, str(found))],
        mistakes=[
            PARALLEL_OR_PERPENDICULAR.gives(str(line_through(point, m))),
            *(HALF_A_NEGATIVE_RECIPROCAL.gives(str(line_through(point, wrong))) for wrong in (-m, 1 / m)),
            POINT_AS_INTERCEPT.gives(str(Line(found.m, point[1]))),
        ],
    )


@parallels.difficulty(3)
def a_perpendicular_bisector(draw: Draw) -> Problem:
    (x, y), run, rise = off_the_axes(draw, 4), draw.integer(1, 4), draw.either_sign(1, 3)
    a, b, found = (x - run, y - rise), (x + run, y + rise), line_through((x, y), Fraction(-run, rise))
    draw.require(found.c % 1 == 0 and run != abs(rise))
    return Problem(
        _(
            "$A$ is ${a}$ and $B$ is ${b}$. Find the equation of the perpendicular bisector of $AB$, in the form "
            "$y=mx+c$.",
            a=pair(a),
            b=pair(b),
        ),
        answer=str(found),
        check=task("line beside", graph=[a, b], through=[a, b], is_perpendicular=True),
        solution=[
            (RISE_OVER_RUN, rate_between(a, b)),
            turning(Fraction(rise, run)),
            _("The bisector passes through the midpoint, ${point}$.", point=pair((x, y))),
            finding_the_intercept(found, (x, y)),
            (INTO_THE_FORM, str(found)),
        ],
        mistakes=[
            PARALLEL_OR_PERPENDICULAR.gives(str(line_through(a, Fraction(rise, run)))),
            HALF_A_NEGATIVE_RECIPROCAL.gives(str(line_through((x, y), -found.m))),
        ],
    )
