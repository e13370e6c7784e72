"""What the generators on graphs of functions share: straight lines, steps of working, options and the usual errors."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.algebra.linear import put_in
from curriculum.generators.draw import Text
from curriculum.generators.graphs.placing import REACH
from curriculum.generators.notation import Number, bracketed, fraction, number, polynomial, worked
from curriculum.generators.problem import SolutionLine, WrongAnswer
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure, Task
from questions.figures import pictures
from questions.figures.plots import Plot, Ruling

Spot = tuple[Number, Number]

RUN_OVER_RISE = Mistake(
    "run-over-rise",
    _("Turns the gradient upside down"),
    _("Divide the change in $y$ by the change in $x$, not the other way round."),
)
GRADIENT_SIGN = Mistake(
    "gradient-sign",
    _("Gets the sign of the gradient wrong"),
    _("A line that falls from left to right has a negative gradient."),
)
GRADIENT_OR_INTERCEPT = Mistake(
    "gradient-or-intercept",
    _("Confuses the gradient and the intercept"),
    _("The gradient multiplies $x$. The number on its own is where the line crosses the $y$-axis."),
)
POINT_AS_INTERCEPT = Mistake(
    "point-taken-as-intercept",
    _("Takes any point's height as the intercept"),
    _("That point is not on the $y$-axis. Substitute both of its coordinates."),
)
INPUT_OR_OUTPUT = Mistake(
    "input-or-output",
    _("Confuses a function's input and output"),
    _("Check whether the value that you are given is $x$ or $y$."),
)
NEGATIVE_INPUT = Mistake(
    "negative-input-mishandled",
    _("Loses a sign when substituting a negative number"),
    _("Put a negative number in brackets when you substitute it."),
)
READING_FOR_CHANGE = Mistake(
    "reading-instead-of-change",
    _("Uses a reading from a graph instead of a change"),
    _("This stage does not start at zero. Subtract the readings at its two ends."),
)
WRONG_AXIS = Mistake("wrong-axis", _("Mixes up the two axes"), _("On the $x$-axis, $y=0$. On the $y$-axis, $x=0$."))
LEVEL_OR_UPRIGHT = Mistake(
    "level-or-upright-line",
    _("Confuses the lines x = a and y = a"),
    _("See which coordinate stays the same along the line. If it is $x$, the line is upright."),
)
CONSTANT_LEFT_OUT = Mistake(
    "starting-value-left-out",
    _("Leaves out the starting value"),
    _("$y$ does not start from zero. Include its value when $x=0$."),
)
NOT_REARRANGED = Mistake(
    "line-not-rearranged",
    _("Reads a gradient before making y the subject"),
    _("The number before $x$ is the gradient only when $y$ is alone on one side."),
)
RISE_ONLY = Mistake(
    "rise-not-divided-by-run",
    _("Gives the change in y without dividing by the change in x"),
    _("Find how much $y$ changes for each 1 in $x$."),
)
WRONG_PART_OF_GRAPH = Mistake(
    "wrong-part-of-graph",
    _("Takes the wrong part of a graph for an inequality"),
    _("Greater means higher up. Try one of your values of $x$ on the graph."),
)

SECONDS = pgettext_lazy("axis", "Time (s)")
METRES = pgettext_lazy("axis", "Distance (m)")
RISE_OVER_RUN = _("The gradient is the change in $y$ divided by the change in $x$.")
ON_THE_Y_AXIS = _("On the $y$-axis, $x=0$.")
ON_THE_X_AXIS = _("On the $x$-axis, $y=0$.")
X_THEN_Y = _("Write $x$ first, then $y$.")
INTO_THE_FORM = _("Put the gradient and the intercept into $y=mx+c$.")
POINT_FITS = _("A point on the graph has coordinates that fit the rule.")
MAKE_Y_THE_SUBJECT = _("Get $y$ alone on one side.")
WORK_IT_OUT = _("Work out powers first, then multiply, then add or subtract.")
HALF_BASE_TIMES_HEIGHT = _("A triangle's area is half its base times its height.")


class Line(NamedTuple):
    """y = mx + c."""

    m: Number
    c: Number

    def __call__(self, x: Number) -> Number:
        return self.m * x + self.c

    def __str__(self) -> str:
        return f"y={self.rule}"

    @property
    def rule(self) -> str:
        return polynomial(self.m, self.c)

    def at(self, *xs: Number) -> list[Spot]:
        return [(x, self(x)) for x in xs]


def line_through(point: Spot, gradient: Number) -> Line:
    return Line(gradient, point[1] - gradient * point[0])


def any_line(draw: Draw, least: int = 2, most: int = 5, reach: int = 9) -> Line:
    line = Line(draw.either_sign(least, most), draw.either_sign(1, reach))
    draw.require(abs(line.m) != abs(line.c))
    return line


def corners_on(draw: Draw, line: Line) -> list[Spot]:
    """Two neighbouring points where the line passes through corners of the usual grid."""
    xs = [x for x in range(1 - REACH, REACH) if line(x) % 1 == 0 and -REACH < line(x) < REACH]
    draw.require(len(xs) > 1)
    return line.at(*sorted(sorted(xs, key=lambda x: (abs(x), -x))[:2]))


def skill(
    name: str,
    title: Message,
    grade: int,
    common_core: str,
    needs: str,
    also_called: Message,
    *,
    has_figures: bool = True,
) -> Generator:
    """A skill on functions and their graphs. `needs` lists its prerequisites."""
    return Generator(
        name,
        title,
        topic="graphs",
        grade=grade,
        common_core=common_core,
        china_standard=china(4, "functions"),
        prerequisites=tuple(needs.split()),
        has_figures=has_figures,
        also_called=also_called,
    )


def of_graph(find: str, graph: Line | str | Sequence[Spot], **more: Any) -> Task:
    """A feature of the graph whose equation the text shows, or which passes through points."""
    if isinstance(graph, Line | str):
        return task("graph of", find=find, graph=str(graph), **more)
    return task("graph through", find=find, graph=graph, **more)


def choosing(
    draw: Draw,
    text: Text,
    right: object,
    wrong: Sequence[WrongAnswer],
    check: Task,
    solution: Sequence[SolutionLine],
    figure: Figure | None = None,
) -> Problem:
    """Options in mathematics, which `check` is offered. They stay as written, since x = 3 and y = 3 must differ."""
    offered = sorted({str(right), *(str(each.answer) for each in wrong)})
    draw.require(len(offered) == len(wrong) + 1)
    return Problem(
        text,
        figure=figure,
        answer=Message(f"${right}$"),
        check=task(check.kind, offered=offered, **check.arguments),
        solution=solution,
        mistakes=[each._replace(answer=Message(f"${each.answer}$")) for each in wrong],
    )


def value_table(draw: Draw, points: Sequence[Spot], heads: Sequence[str] = "xy") -> Figure:
    rows = [[head, *values] for head, values in zip(heads, zip(*points, strict=True), strict=True)]
    return pictures.table(rows, draw.language, head_row=False, head_column=True)


def paper(draw: Draw, across: Text, width: int, up: Text, height: Number) -> Plot:
    """For two quantities that are never negative, with room for `width` and `height` in at most 12 round steps."""

    def ruling(title: Text, most: Number) -> Ruling:
        step = next(size * 10**power for power in range(6) for size in (1, 2, 5) if size * 10**power * 12 >= most)
        return Ruling(0, -(-most // step) * step, step, draw.say(title))

    return Plot(ruling(across, width), ruling(up, height))


def substituting(rule: str, x: Number, letter: str = "x") -> tuple[Message, str]:
    return _("Put ${value}$ in place of ${letter}$.", value=number(x), letter=letter), worked(
        put_in(rule, **{letter: x})
    )


def difference(larger: Number, smaller: Number) -> str:
    return f"{number(larger)}-{bracketed(smaller)}={number(larger - smaller)}"


def rate_between(a: Spot, b: Spot) -> str:
    top, bottom = (f"{number(b[axis])}-{bracketed(a[axis])}" for axis in (1, 0))
    return f"{fraction(top, bottom)}={number(Fraction(b[1] - a[1]) / (b[0] - a[0]))}"


def finding_the_intercept(line: Line, point: Spot) -> SolutionLine:
    x, y = point
    because = _("The point fits $y=mx+c$, so $c$ is its $y$ take away $m$ times its $x$.")
    return because, rf"{number(y)}-{bracketed(line.m)}\times{bracketed(x)}={number(line.c)}"
