"""The range and the quartiles."""

from fractions import Fraction
from itertools import accumulate

from curriculum.generators import Draw, Generator, Mistake, Problem, china, filling, task
from curriculum.generators.data.datasets import (
    MARKS,
    NOT_ORDERED,
    in_a_row,
    list_of,
    median_of,
    middle_step,
    minus,
    ordered,
    scale,
    summed,
)
from curriculum.generators.filling import Axis, Gap
from curriculum.generators.notation import decimal, worked
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import BLANK, Figure
from questions.figures import distributions
from questions.figures.charts import box_plot

RANGE_OR_INTERQUARTILE = Mistake(
    "range-or-interquartile-range",
    _("Confuses the range and the interquartile range"),
    _("The range covers all the data. The interquartile range covers the middle half."),
)
VALUE_FOR_SPREAD = Mistake(
    "value-instead-of-spread",
    _("Gives a value instead of a spread"),
    _("A spread is the difference between two values."),
)

QUARTILE_RULE = _("The interquartile range is the upper quartile minus the lower quartile.")

HALVES = _("Take the quartiles as the medians of the two halves, leaving out a middle value.")
_RANGE_RULE = _("The range is the greatest value minus the least.")
_ENDS = _("The greatest value is {high}, and the least is {low}.")

spread = Generator(
    "range-and-quartiles",
    pgettext_lazy("skill", "Range and quartiles"),
    topic="statistics",
    grade=8,
    common_core="6.SP.B.4",
    china_standard=china(4, "sampling-and-analysis"),
    prerequisites=("median-and-mode",),
    also_called=pgettext_lazy("also called", "interquartile range, IQR, measures of spread, Q1, Q3"),
    version=3,
    has_figures=True,
)


@spread.lesson(
    _(
        "The range is the greatest value minus the least. The median cuts the ordered data in half, and the quartiles "
        "cut each half in half again. The interquartile range is the distance between the quartiles. It covers the "
        "middle half, so one extreme value does not change it."
    ),
    drag=_("Move the greatest value"),
    values=range(11, 20, 2),
)
def one_extreme_value(draw: Draw, last: int) -> tuple[Figure, Message]:
    figure = distributions.dot_plots([("", [2, 4, 5, 6, 8, 9, last])], scale(draw, Axis(MARKS, 20)), draw.language)
    return figure, _("The range is {spread}. The interquartile range stays at $9-4=5$.", spread=last - 2)


@spread.difficulty(1)
def range_of_a_list(draw: Draw) -> Problem:
    values = draw.sample(range(8, 45), draw.integer(6, 8))
    return Problem(
        draw.sentences(list_of(draw, values), _("Find the range.")),
        answer=max(values) - min(values),
        check=task("statistic", name="range", data=values),
        hints=[_("Find the greatest value and the least."), _RANGE_RULE],
        solution=[
            ordered(values),
            _ENDS.with_values(high=max(values), low=min(values)),
            (_RANGE_RULE, minus(max(values), min(values))),
        ],
        mistakes=[VALUE_FOR_SPREAD.gives(max(values)), NOT_ORDERED.gives(abs(values[-1] - values[0]))],
    )


@spread.difficulty(2)
def range_through_zero(draw: Draw) -> Problem:
    values = draw.shuffled([*draw.sample(range(-9, 0), 3), *draw.sample(range(1, 10), 3)])
    low, high = min(values), max(values)
    return Problem(
        _(
            "Here are six winter mornings' temperatures, in °C: {values} Find the range.",
            values=in_a_row([f"${value}$" for value in values]),
        ),
        answer=high - low,
        check=task("statistic", name="range", data=values),
        solution=[
            _("The coldest is the one furthest below zero."),
            _ENDS.with_values(high=high, low=f"${low}$"),
            (_RANGE_RULE, worked(f"{high}-({low})")),
        ],
        mistakes=[VALUE_FOR_SPREAD.gives(abs(high + low), _("The range goes down to zero, and then on below it."))],
    )


def _halves(values: list[int]) -> tuple[Fraction, Fraction, list[SolutionLine]]:
    row, half = sorted(values), len(values) // 2
    lower, upper = row[:half], row[-half:]
    steps: list[SolutionLine] = [
        ordered(values),
        (
            _("The lower quartile is the median of the lower half: {values}", values=in_a_row(lower)),
            middle_step(lower)[1],
        ),
        (
            _("The upper quartile is the median of the upper half: {values}", values=in_a_row(upper)),
            middle_step(upper)[1],
        ),
    ]
    return median_of(lower), median_of(upper), steps


@spread.difficulty(2)
def quartiles_of_a_list(draw: Draw) -> Problem:
    # With 7 or 11 values, each half has a middle value of its own, so nothing is interpolated.
    values = draw.sample(range(8, 45), draw.pick((7, 11)))
    lower, upper, steps = _halves(values)
    place = len(values) // 4
    return Problem(
        draw.sentences(list_of(draw, values), _("Find the interquartile range."), HALVES),
        answer=upper - lower,
        check=task("statistic", name="interquartile range", data=values),
        hints=[NOT_ORDERED.feedback, QUARTILE_RULE],
        solution=[*steps, (QUARTILE_RULE, minus(upper, lower))],
        mistakes=[
            RANGE_OR_INTERQUARTILE.gives(max(values) - min(values)),
            NOT_ORDERED.gives(abs(values[-1 - place] - values[place])),
            VALUE_FOR_SPREAD.gives(upper),
        ],
    )


@spread.difficulty(2)
def from_a_box_plot(draw: Draw) -> Problem:
    summary = [2 * steps for steps in accumulate([draw.integer(11, 26), *(draw.integer(2, 5) for _gap in range(4))])]
    least, lower, median, upper, greatest = summary
    return Problem(
        _("The box plot shows a class's marks in a test. Find the interquartile range."),
        figure=box_plot(summary, 2, draw.language, draw.say(MARKS)),
        answer=upper - lower,
        check=task("box plot", name="interquartile range", summary=summary),
        solution=[
            _("The ends of the box are the quartiles."),
            _("They are at {lower} and {upper}.", lower=lower, upper=upper),
            (QUARTILE_RULE, minus(upper, lower)),
        ],
        mistakes=[RANGE_OR_INTERQUARTILE.gives(greatest - least), VALUE_FOR_SPREAD.gives(median)],
    )


@spread.difficulty(3)
def quartiles_between_values(draw: Draw) -> Problem:
    values = draw.sample(range(8, 45), 8)
    lower, upper, steps = _halves(values)
    names = (
        pgettext_lazy("heading", "Lower quartile"),
        pgettext_lazy("heading", "Median"),
        pgettext_lazy("heading", "Upper quartile"),
    )
    gaps = [Gap(decimal(each)) for each in (lower, median_of(values), upper)]
    return Problem(
        draw.sentences(
            list_of(draw, values), _("Complete the table. Take the quartiles as the medians of the two halves.")
        ),
        part=filling.table(draw, list(zip(names, gaps, strict=True))),
        marks=3,
        check=task("quartiles of halves", data=values),
        hints=[NOT_ORDERED.feedback, _("Find the middle. If two values share it, go halfway between them.")],
        solution=[steps[0], middle_step(values), *steps[1:]],
        mistakes=[NOT_ORDERED.gives([decimal(median_of(values[at : at + 2])) for at in (1, 3, 5)])],
    )


@spread.difficulty(3)
def two_values_from_the_range(draw: Draw) -> Problem:
    values, beyond = draw.sample(range(15, 30), 4), draw.integer(2, 9)
    low, high = min(values), max(values)
    wanted = high - low + beyond
    question = _(
        "With one more value, the range is {spread}. That value could be as small as {first} or as large as {second}.",
        spread=wanted,
        first=BLANK,
        second=BLANK,
    )
    return Problem(
        draw.sentences(list_of(draw, values), question),
        answer=[low - beyond, high + beyond],
        check=task("values for a range", data=values, spread=wanted),
        solution=[
            (_("The range so far is too small, so the new value is at one end."), minus(high, low)),
            (_("If it is the least, count down from the greatest."), minus(high, wanted)),
            (_("If it is the greatest, count up from the least."), summed([low, wanted])),
        ],
    )
