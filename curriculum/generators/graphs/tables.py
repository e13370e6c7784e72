"""Tables of values: from a rule to a table and a graph, and back."""

from collections.abc import Sequence
from dataclasses import replace

from curriculum.generators import Draw, Listed, Mistake, Problem, task
from curriculum.generators.algebra.linear import LAST_STEP_MISSED
from curriculum.generators.draw import Text
from curriculum.generators.filling import Gap, table
from curriculum.generators.graphs.graphing import (
    CONSTANT_LEFT_OUT,
    INPUT_OR_OUTPUT,
    POINT_AS_INTERCEPT,
    Line,
    difference,
    of_graph,
    skill,
    substituting,
    value_table,
)
from curriculum.generators.graphs.placing import SWAPPED_COORDINATES, on_grid, pair
from curriculum.generators.notation import signed
from curriculum.generators.problem import WrongAnswer
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.axes import Axes
from questions.figures.plots import Plot, Ruling
from questions.grids import Grid, Shape, write_points

tables = skill(
    "tables-of-values",
    pgettext_lazy("skill", "Tables of values"),
    6,
    "6.EE.C.9",
    "substitution plotting-points",
    pgettext_lazy("also called", "function tables, input-output tables, xy tables, plotting from a table"),
)

ADDED_THE_STEP = Mistake(
    "step-taken-as-the-rule",
    _("Adds the step of a table instead of multiplying by it"),
    _("The step in $y$ is added once for each 1 in $x$, so it multiplies $x$."),
)
ADDED_FIRST = Mistake(
    "rule-added-before-multiplying",
    _("Adds before multiplying in a rule"),
    _("Multiply $x$ first. Add or subtract afterwards."),
)

_COMPLETE = _("Complete the table of values for ${rule}$.")
_EQUAL_STEPS = _("Each time $x$ goes up by 1, $y$ changes by the same amount. Use that for the other gaps.")
_THE_STEP = _("Find how much $y$ goes up when $x$ goes up by 1.")
_BACK_TO_ZERO = _("Go back one step, to find $y$ when $x$ is zero.")


@tables.lesson(
    _(
        "A rule such as $y=2x+1$ gives one $y$ for each $x$. A table lists some of these pairs. Each pair is also a "
        "point, $(x, y)$. Plot the points and you see the same rule as a graph."
    ),
    drag=_("Choose a value of x"),
    values=range(5),
)
def from_pairs_to_points(draw: Draw, x: int) -> tuple[Figure, Message]:
    line = Line(2, 1)
    figure = Plot(Ruling(0, 10)).dots(line.at(*range(x + 1))).guide((x, 0), (x, line(x))).figure(draw.language)
    return figure, _(
        "${working}$, which gives the point ${point}$.", working=substituting(line.rule, x)[1], point=pair((x, line(x)))
    )


def _rising(draw: Draw) -> Line:
    m = draw.integer(2, 6)
    return Line(m, draw.integer(1, 9, but=(m,)))


def _filling(draw: Draw, text: Text, line: Line, xs: range, mistakes: Sequence[WrongAnswer]) -> Problem:
    return Problem(
        text,
        part=table(draw, [["$x$", *xs], ["$y$", *(Gap(line(x)) for x in xs)]]),
        marks=2,
        check=task("table of values", rule=str(line)),
        hints=[_("Write the rule again, with the number in place of $x$."), _EQUAL_STEPS],
        solution=[*(substituting(line.rule, x) for x in xs[:2]), (_EQUAL_STEPS, "", value_table(draw, line.at(*xs)))],
        mistakes=mistakes,
    )


@tables.difficulty(1)
def from_a_rule(draw: Draw) -> Problem:
    line, xs = _rising(draw), range(5)
    return _filling(
        draw, _COMPLETE.with_values(rule=line), line, xs, [ADDED_FIRST.gives([line.m * (x + line.c) for x in xs])]
    )


@tables.difficulty(1)
def from_a_story(draw: Draw) -> Problem:
    line, xs = Line(draw.integer(2, 6), draw.integer(7, 25)), range(1, 5)
    text = _(
        "A plant is {start} tall, and grows {growth} each week. Complete the table of its height $y$ after $x$ weeks.",
        start=draw.measure(line.c, "cm"),
        growth=draw.measure(line.m, "cm"),
    )
    problem = _filling(draw, text, line, xs, [CONSTANT_LEFT_OUT.gives([line.m * x for x in xs])])
    rule = _("Add the growth to the starting height: ${rule}$.", rule=line)
    return replace(problem, hints=[rule, _EQUAL_STEPS], solution=[rule, *problem.solution])


@tables.difficulty(2)
def plot_the_pairs(draw: Draw) -> Problem:
    line = Line(draw.integer(1, 3), draw.either_sign(1, 4))
    xs = sorted(draw.sample(range(6), 3))
    points = line.at(*xs)
    draw.require(all(0 <= y <= 10 for _x, y in points))
    return Problem(
        _("Plot the points of ${rule}$ that have $x$-coordinates {values}.", rule=line, values=Listed(xs)),
        figure=Axes(0, 10).figure(draw.language),
        check=task("plot on graph", graph=str(line), at=xs),
        solution=[
            *(substituting(line.rule, x) for x in xs),
            (_("Plot each pair: $x$ across, then $y$ up."), "", Plot(Ruling(0, 10)).dots(points).figure(draw.language)),
        ],
        **on_grid(
            Grid(shape=Shape.POINTS, low=0, high=10, answer=write_points(points)),
            SWAPPED_COORDINATES.gives(write_points((y, x) for x, y in points)),
        ),
    )


@tables.difficulty(2)
def the_rule_of_a_table(draw: Draw) -> Problem:
    m, c = line = _rising(draw)
    points = line.at(1, 2, 3, 4)
    return Problem(
        _("In the table, $y$ goes up in equal steps. Write a formula for $y$ in terms of $x$."),
        figure=value_table(draw, points),
        answer=str(line),
        check=of_graph("equation", points),
        solution=[
            (_THE_STEP, difference(line(2), line(1))),
            (_BACK_TO_ZERO, difference(line(1), m)),
            (_("Multiply $x$ by the step, and add the starting value."), str(line)),
        ],
        mistakes=[
            ADDED_THE_STEP.gives(str(Line(1, m))),
            POINT_AS_INTERCEPT.gives(str(Line(m, m + c)), _BACK_TO_ZERO),
            CONSTANT_LEFT_OUT.gives(str(Line(m, 0))),
        ],
    )


@tables.difficulty(2)
def gaps_in_both_rows(draw: Draw) -> Problem:
    line = _rising(draw)
    a, b, c = sorted(draw.sample(range(2, 13), 3))
    undo = _("For a missing $x$, undo the rule: subtract, then divide.")
    return Problem(
        _COMPLETE.with_values(rule=line),
        part=table(draw, [["$x$", a, Gap(b), Gap(c)], ["$y$", Gap(line(a)), line(b), line(c)]]),
        marks=2,
        check=task("table of values", rule=str(line)),
        solution=[
            substituting(line.rule, a),
            (undo, rf"({line(b)}-{line.c})\div{line.m}={b}"),
            (_("Do the same for the last column."), rf"({line(c)}-{line.c})\div{line.m}={c}"),
        ],
        mistakes=[INPUT_OR_OUTPUT.gives([line(line(b)), line(line(c)), None])],
    )


@tables.difficulty(3)
def the_wrong_entry(draw: Draw) -> Problem:
    line, xs = Line(-draw.integer(2, 5), draw.integer(26, 40)), range(1, 6)
    rule, odd = f"{line.c}{signed(line.m, 'x')}", draw.pick(xs)
    points = [(x, line(x) + (draw.either_sign(1, 1) if x == odd else 0)) for x in xs]
    return Problem(
        _("One value of $y$ in this table for $y={rule}$ is wrong. Which value of $x$ does it belong to?", rule=rule),
        figure=value_table(draw, points),
        answer=odd,
        as_choice=True,
        other_options=sorted(xs, key=lambda x: abs(x - odd)),
        check=task("odd point out", equation=f"y={rule}", points=points),
        solution=[
            _("$y$ should go down by {step} each time. Look for where it does not.", step=-line.m),
            (_("Test that column with the rule."), substituting(rule, odd)[1]),
            (_("The table shows another value, so this is the column."), f"x={odd}"),
        ],
    )


@tables.difficulty(3)
def far_beyond_the_table(draw: Draw) -> Problem:
    line, far = _rising(draw), 4 * draw.integer(5, 15)
    points = line.at(1, 2, 3, 4)
    return Problem(
        _("The pattern in the table carries on. Find $y$ when $x={far}$.", far=far),
        figure=value_table(draw, points),
        answer=line(far),
        check=of_graph("y", points, at=far),
        solution=[
            (_THE_STEP, difference(line(2), line(1))),
            (_BACK_TO_ZERO, difference(line(1), line.m)),
            (_("Start there, and add the step once for each 1 in $x$."), substituting(line.rule, far)[1]),
        ],
        mistakes=[
            CONSTANT_LEFT_OUT.gives(line.m * far),
            CONSTANT_LEFT_OUT.gives(
                line(4) * far // 4, _("You cannot scale up a column, because $y$ does not start from zero.")
            ),
        ],
    )


@tables.difficulty(3)
def from_an_equation_in_both_letters(draw: Draw) -> Problem:
    a, b, count = draw.integer(2, 5), draw.integer(2, 5), draw.integer(2, 4)
    draw.require(a != b)
    total, rule = a * b * count, f"{a}x+{b}y={a * b * count}"
    return Problem(
        _COMPLETE.with_values(rule=rule),
        part=table(draw, [["$x$", 0, b, Gap(b * count)], ["$y$", Gap(a * count), Gap(a * count - a), 0]]),
        marks=2,
        check=task("table of values", rule=rule),
        solution=[
            (_("When $x$ is zero, only the $y$ term is left."), rf"{total}\div{b}={a * count}"),
            (
                _("In the middle column, take away the $x$ term and then divide."),
                rf"({total}-{a}\times{b})\div{b}={a * count - a}",
            ),
            (_("When $y$ is zero, only the $x$ term is left."), rf"{total}\div{a}={b * count}"),
        ],
        mistakes=[LAST_STEP_MISSED.gives([total, total, total - a * b])],
    )
