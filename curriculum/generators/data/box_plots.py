"""Reading and drawing box plots."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate

from curriculum.generators import Draw, Generator, Mistake, Problem, china, filling, task
from curriculum.generators.data.datasets import (
    MARKS,
    NOT_ORDERED,
    OTHER_SIDE,
    divided,
    list_of,
    minus,
    ordered,
    scale,
    summed,
    times,
)
from curriculum.generators.data.spread import HALVES, QUARTILE_RULE, RANGE_OR_INTERQUARTILE
from curriculum.generators.filling import Axis
from curriculum.generators.notation import Number
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures import distributions

WRONG_MARK = Mistake(
    "wrong-line-of-box-plot",
    _("Reads the wrong line of a box plot"),
    _(
        "From the left, the lines are the least value, the lower quartile, the median, the upper quartile and the "
        "greatest value."
    ),
)
LENGTH_FOR_COUNT = Mistake(
    "box-length-taken-as-count",
    _("Takes a longer part of a box plot to hold more values"),
    _("Each of the four parts holds a quarter of the values, however long it is."),
)
MARK_AXIS = Axis(MARKS, 90, 2, 40)
_TEST = _("The box plot shows some students' marks in a test.")

boxes = Generator(
    "box-plots",
    pgettext_lazy("skill", "Box plots"),
    topic="statistics",
    grade=8,
    common_core="6.SP.B.4",
    china_standard=china(4, "sampling-and-analysis"),
    prerequisites=("range-and-quartiles",),
    also_called=pgettext_lazy("also called", "box and whisker diagrams, five-number summary, outliers"),
    has_figures=True,
)


def five_marks(draw: Draw) -> list[int]:
    """Even numbers from 42 to 88."""
    return [2 * steps for steps in accumulate([draw.integer(21, 24), *(draw.integer(2, 5) for _gap in range(4))])]


def _boxed(draw: Draw, summary: Sequence[Number], axis: Axis | None = None) -> Figure:
    return distributions.box_plots([("", summary)], scale(draw, axis or MARK_AXIS), draw.language)


@boxes.lesson(
    _(
        "A box plot shows five values: the least, the lower quartile, the median, the upper quartile and the "
        "greatest. They cut the data into four parts, and each holds a quarter of the values. The box is the middle "
        "half. A long part means spread out, not more."
    ),
    drag=_("Move the upper quartile"),
    values=range(60, 76, 4),
)
def quarters_of_the_data(draw: Draw, upper: int) -> tuple[Figure, Message]:
    return _boxed(draw, [44, 52, 56, upper, 78]), _("Half of the marks lie between 52 and {upper}.", upper=upper)


@boxes.difficulty(1)
def one_of_the_five(draw: Draw) -> Problem:
    summary, place = five_marks(draw), draw.integer(1, 3)
    name, question, where = (
        ("lower quartile", _("Find the lower quartile."), _("The lower quartile is the left end of the box.")),
        ("median", _("Find the median."), _("The median is the line inside the box.")),
        ("upper quartile", _("Find the upper quartile."), _("The upper quartile is the right end of the box.")),
    )[place - 1]
    return Problem(
        draw.sentences(_TEST, question),
        figure=_boxed(draw, summary),
        answer=summary[place],
        check=task("box plot", name=name, summary=summary),
        solution=[
            where,
            _("Each step of the scale is {step}.", step=2),
            (_("Read the scale below that line."), str(summary[place])),
        ],
        mistakes=[WRONG_MARK.gives(each) for each in summary],
    )


@boxes.difficulty(2)
def how_many_in_a_part(draw: Draw) -> Problem:
    summary, size, (low, high) = (
        five_marks(draw),
        4 * draw.integer(12, 40),
        draw.pick(((1, 3), (1, 4), (0, 3), (2, 3), (3, 4))),
    )
    question = _(
        "There are {size} students. About how many scored between {low} and {high}?",
        size=size,
        low=summary[low],
        high=summary[high],
    )
    return Problem(
        draw.sentences(_TEST, question),
        figure=_boxed(draw, summary),
        answer=size * (high - low) // 4,
        check=task("share of a box plot", summary=summary, low=summary[low], high=summary[high], whole=size),
        solution=[
            WRONG_MARK.feedback,
            (LENGTH_FOR_COUNT.feedback, divided(size, 4)),
            (_("Multiply by the number of parts between the two marks."), times(size // 4, high - low)),
        ],
        mistakes=[
            LENGTH_FOR_COUNT.gives(summary[high] - summary[low]),
            OTHER_SIDE.gives(size - size * (high - low) // 4),
        ],
    )


def _drawing(draw: Draw, summary: Sequence[Number], axis: Axis) -> SolutionLine:
    return (
        _("Draw the box between the quartiles, with a line at the median, and whiskers to the ends."),
        "",
        _boxed(draw, summary, axis),
    )


@boxes.difficulty(2)
def box_plot_of_a_list(draw: Draw) -> Problem:
    values = draw.sample(range(11, 30), draw.pick((7, 11)))
    row, place, axis = sorted(values), len(values) // 4, Axis("", 30, 1, 10)
    summary = [row[0], row[place], row[len(row) // 2], row[-1 - place], row[-1]]
    return Problem(
        draw.sentences(list_of(draw, values), _("Draw a box plot."), HALVES),
        part=filling.box_plot(draw, summary, axis),
        marks=2,
        check=task("five numbers", data=values),
        hints=[NOT_ORDERED.feedback, WRONG_MARK.feedback],
        solution=[
            ordered(values),
            _(
                "The median is {median}. The middles of the two halves are {lower} and {upper}.",
                median=summary[2],
                lower=summary[1],
                upper=summary[3],
            ),
            _drawing(draw, summary, axis),
        ],
    )


@boxes.difficulty(3)
def box_plot_from_its_spreads(draw: Draw) -> Problem:
    least, lower, median, upper, greatest = summary = five_marks(draw)
    return Problem(
        _(
            "In a test, the lowest mark is {least} and the range is {spread}. The median is {median}, the upper "
            "quartile is {upper}, and the interquartile range is {middle}. Draw the box plot.",
            least=least,
            spread=greatest - least,
            median=median,
            upper=upper,
            middle=upper - lower,
        ),
        part=filling.box_plot(draw, summary, MARK_AXIS),
        marks=2,
        check=task(
            "calculate each",
            expressions=[least, f"{upper}-{upper - lower}", median, upper, f"{least}+{greatest - least}"],
        ),
        solution=[
            (_("The greatest value is the least plus the range."), summed([least, greatest - least])),
            (_("The lower quartile is one interquartile range below the upper."), minus(upper, upper - lower)),
            _drawing(draw, summary, MARK_AXIS),
        ],
    )


@boxes.difficulty(3)
def where_outliers_start(draw: Draw) -> Problem:
    least, lower, median, upper, greatest = summary = five_marks(draw)
    reach = (upper - lower) * 3 // 2
    draw.require(greatest <= upper + reach < 100)
    return Problem(
        draw.sentences(
            _TEST,
            _(
                "A mark is an outlier if it is more than 1.5 interquartile ranges above the upper quartile. Above "
                "what mark would that be?"
            ),
        ),
        figure=_boxed(draw, summary),
        answer=upper + reach,
        check=task("outlier limit", summary=summary, times="1.5"),
        solution=[
            (QUARTILE_RULE, minus(upper, lower)),
            (_("Find how far above the box that is."), times(upper - lower, Fraction(3, 2))),
            (_("Add it to the upper quartile."), summed([upper, reach])),
        ],
        mistakes=[WRONG_MARK.gives(median + reach), RANGE_OR_INTERQUARTILE.gives(upper + (greatest - least) * 3 // 2)],
    )
