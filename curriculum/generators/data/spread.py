"""Range, quartiles and box plots."""

from itertools import accumulate

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.data.datasets import NOT_ORDERED, list_of, ordered
from i18n import gettext_lazy as _
from i18n import pgettext_lazy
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

_QUARTILE_RULE = _("The interquartile range is the upper quartile minus the lower quartile.")

spread = Generator(
    "range-and-quartiles",
    pgettext_lazy("skill", "Range, quartiles and box plots"),
    topic="statistics",
    grade=8,
    common_core="6.SP.B.4",
    china_standard=china(4, "sampling-and-analysis"),
    prerequisites=("median-and-mode",),
    has_figures=True,
)


@spread.difficulty(1)
def range_of_a_list(draw: Draw) -> Problem:
    values = draw.sample(range(8, 45), draw.integer(6, 8))
    answer = max(values) - min(values)
    rule = _("The range is the greatest value minus the least.")
    return Problem(
        draw.sentences(list_of(draw, values), _("Find the range.")),
        answer=answer,
        check=task("statistic", name="range", data=values),
        hints=[_("Find the greatest value and the least."), rule],
        solution=[(rule, f"{max(values)}-{min(values)}={answer}")],
        mistakes=[VALUE_FOR_SPREAD.gives(max(values)), NOT_ORDERED.gives(abs(values[-1] - values[0]))],
    )


@spread.difficulty(2)
def from_a_box_plot(draw: Draw) -> Problem:
    summary = [2 * steps for steps in accumulate([draw.integer(11, 26), *(draw.integer(2, 5) for _ in range(4))])]
    least, lower, median, upper, greatest = summary
    return Problem(
        _("The box plot shows a class's marks in a test. Find the interquartile range."),
        figure=box_plot(summary, 2, draw.language, draw.say(pgettext_lazy("axis", "Marks"))),
        answer=upper - lower,
        check=task("box plot", name="interquartile range", summary=summary),
        hints=[_("The ends of the box are the quartiles."), _QUARTILE_RULE],
        solution=[(_QUARTILE_RULE, f"{upper}-{lower}={upper - lower}")],
        mistakes=[RANGE_OR_INTERQUARTILE.gives(greatest - least), VALUE_FOR_SPREAD.gives(median)],
    )


@spread.difficulty(3)
def quartiles_of_a_list(draw: Draw) -> Problem:
    # With 7 or 11 values, each half has a middle value of its own, so nothing is interpolated.
    values = draw.sample(range(8, 45), draw.pick((7, 11)))
    place = len(values) // 4
    lower, upper = sorted(values)[place], sorted(values)[-1 - place]
    halves = _("The quartiles are the middles of the values below and above the median.")
    return Problem(
        draw.sentences(list_of(draw, values), _("Find the interquartile range.")),
        answer=upper - lower,
        check=task("statistic", name="interquartile range", data=values),
        hints=[NOT_ORDERED.feedback, halves],
        solution=[ordered(values), halves, (_QUARTILE_RULE, f"{upper}-{lower}={upper - lower}")],
        mistakes=[
            RANGE_OR_INTERQUARTILE.gives(max(values) - min(values)),
            NOT_ORDERED.gives(abs(values[-1 - place] - values[place])),
            VALUE_FOR_SPREAD.gives(upper),
        ],
    )
