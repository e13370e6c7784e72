"""Dot plots and histograms."""

from collections.abc import Sequence
from fractions import Fraction
from math import gcd

from curriculum.generators import Draw, Generator, Mistake, Problem, china, conditions, filling, task
from curriculum.generators.data.charts import MISREAD_SCALE
from curriculum.generators.data.datasets import (
    AS_PERCENTAGE,
    COUNT_FOR_SHARE,
    COUNT_THEM,
    FREQUENCY,
    FREQUENCY_IGNORED,
    MARKS,
    MINUTES,
    ON_A_BOUND,
    OTHER_SIDE,
    TOTAL_FOR_MEAN,
    WRONG_AVERAGE,
    WRONG_END,
    Grouped,
    about,
    divided,
    dots,
    grouped,
    in_a_row,
    mean_of,
    median_of,
    middle_place,
    middle_step,
    minus,
    ordered,
    products,
    raw_data,
    repeated,
    running_totals,
    scale,
    summed,
    tidy,
    times,
    with_bounds_in_the_class_below,
)
from curriculum.generators.data.frequency_averages import class_of_the_median
from curriculum.generators.data.spread import VALUE_FOR_SPREAD
from curriculum.generators.filling import Axis, Gap
from curriculum.generators.notation import Number, decimal, worked
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures import distributions
from questions.validator.tasks.distributions import CLASS, SYMMETRICAL, TAIL_LEFT, TAIL_RIGHT

SHAPE_MISREAD = Mistake(
    "tail-and-peak-confused",
    _("Confuses the tail of a distribution and its peak"),
    _("The tail is the side where the dots thin out slowly."),
)
HEIGHT_FOR_AREA = Mistake(
    "density-taken-as-frequency",
    _("Confuses frequency and frequency density"),
    _("Where the classes differ in width, a bar's area is its frequency."),
)

dot_plots = Generator(
    "dot-plots",
    pgettext_lazy("skill", "Dot plots"),
    topic="statistics",
    grade=6,
    common_core="6.SP.B.4",
    china_standard=china(3, "handling-data"),
    prerequisites=("median-and-mode",),
    also_called=pgettext_lazy("also called", "line plots, shape of a distribution, skew, clusters, outliers"),
    has_figures=True,
)
_QUIZ = _("The dot plot shows some students' marks in a quiz.")
_EACH_DOT = _("Each dot is one student. Its place on the line is their mark.")
_COUNT_DOTS = _("Count the dots in each column, and add.")


@dot_plots.lesson(
    _(
        "A dot plot puts one dot above a number line for each value. It shows where the centre is, how spread out the "
        "values are, and their shape. A value far from the rest is an outlier. It pulls the mean towards it, but "
        "hardly moves the median."
    ),
    drag=_("Move the greatest value"),
    values=(6, 8, 10, 12, 14, 16),
)
def one_dot_moves(draw: Draw, last: int) -> tuple[Figure, Message]:
    values = [2, 3, 3, 4, 4, 4, 4, 5, 5, last]
    figure = distributions.dot_plots(
        [("", values)], scale(draw, Axis(MARKS, 16)), draw.language, marked=mean_of(values)
    )
    return figure, _("The mean (dashed) is {mean}. The median stays at 4.", mean=decimal(mean_of(values)))


def _quiz(draw: Draw) -> tuple[range, list[int], list[int], Figure]:
    first = draw.integer(3, 12)
    marks, counts = range(first, first + 6), [draw.integer(1, 5) for _mark in range(6)]
    return marks, counts, repeated(marks, counts), dots(draw, repeated(marks, counts), MARKS)


@dot_plots.difficulty(1)
def dots_above_a_value(draw: Draw) -> Problem:
    marks, counts, values, figure = _quiz(draw)
    place = draw.integer(1, 3)
    return Problem(
        draw.sentences(_QUIZ, _("How many scored more than {mark}?", mark=marks[place])),
        figure=figure,
        answer=sum(counts[place + 1 :]),
        check=task("count where", event=f"x>{marks[place]}", data=values),
        solution=[
            _EACH_DOT,
            _("Use only the columns to the right of {mark}.", mark=marks[place]),
            (_COUNT_DOTS, summed(counts[place + 1 :])),
        ],
        mistakes=[
            WRONG_END.gives(sum(counts[place:])),
            OTHER_SIDE.gives(sum(counts[:place])),
            FREQUENCY_IGNORED.gives(5 - place),
        ],
    )


@dot_plots.difficulty(1)
def range_of_the_dots(draw: Draw) -> Problem:
    values = about(draw, draw.integer(7, 14), 12, 5)
    low, high = min(values), max(values)
    return Problem(
        draw.sentences(_QUIZ, _("How many marks separate the highest score from the lowest?")),
        figure=dots(draw, values, MARKS),
        answer=high - low,
        check=task("statistic", name="range", data=sorted(values)),
        solution=[
            _EACH_DOT,
            _("The dots run from {low} to {high}.", low=low, high=high),
            (_("The range is the greatest value minus the least."), minus(high, low)),
        ],
        mistakes=[
            VALUE_FOR_SPREAD.gives(high),
            MISREAD_SCALE.gives(high - low + 2, _("Use the first and last dots, not the ends of the line.")),
        ],
    )


@dot_plots.difficulty(2)
def shape_of_the_dots(draw: Draw) -> Problem:
    first, peak = draw.integer(3, 12), draw.integer(6, 8)
    tail, half = (
        [draw.integer(2, 4), peak, draw.integer(4, 5), draw.integer(2, 3), 1, 1, 1],
        [1, draw.integer(2, 3), draw.integer(3, 5)],
    )
    shape, counts, reason = draw.pick(
        (
            (SYMMETRICAL, [*half, peak, *half[::-1]], _("The two sides mirror each other.")),
            (TAIL_RIGHT, tail, _("The dots reach further on the right of the peak.")),
            (TAIL_LEFT, tail[::-1], _("The dots reach further on the left of the peak.")),
        )
    )
    values = repeated(range(first, first + 7), counts)
    return Problem(
        draw.sentences(_QUIZ, _("Which describes its shape?")),
        figure=dots(draw, values, MARKS),
        answer=shape,
        check=task("shape of data", data=values),
        solution=[
            _("Find the peak, where the column is tallest."),
            _("Compare how far the dots reach on each side of it."),
            reason,
        ],
        mistakes=[SHAPE_MISREAD.gives(each) for each in (SYMMETRICAL, TAIL_RIGHT, TAIL_LEFT)],
    )


@dot_plots.difficulty(2)
def median_of_the_dots(draw: Draw) -> Problem:
    marks, counts, values, figure = _quiz(draw)
    return Problem(
        draw.sentences(_QUIZ, _("Find the median.")),
        figure=figure,
        answer=median_of(values),
        form="decimal",
        check=task("statistic", name="median", data=values),
        solution=[
            (_COUNT_DOTS, summed(counts)),
            middle_place(len(values)),
            running_totals(counts),
            middle_step(values),
        ],
        mistakes=[FREQUENCY_IGNORED.gives(median_of(marks)), WRONG_AVERAGE.gives(marks[counts.index(max(counts))])],
    )


@dot_plots.difficulty(3)
def mean_without_the_outlier(draw: Draw) -> Problem:
    centre = draw.integer(13, 17)
    rest, outlier = sorted(about(draw, centre, 10, 2)), centre - draw.integer(10, 12)
    draw.require(rest[-3] - rest[1] <= 3 and rest[-3] - rest[1] >= 2)
    marks = sorted(set(rest))
    return Problem(
        draw.sentences(_QUIZ, _("One mark is an outlier. Find the mean of the other marks.")),
        figure=dots(draw, [outlier, *rest], MARKS),
        answer=centre,
        check=task("mean without outlier", data=[outlier, *rest]),
        solution=[
            _("The dot at {mark} is far from the rest, so leave it out.", mark=outlier),
            (_("Multiply each value by its frequency, then add."), products(marks, map(rest.count, marks))),
            (_("Divide by the number of dots that are left."), divided(sum(rest), 10)),
        ],
        mistakes=[TOTAL_FOR_MEAN.gives(sum(rest)), FREQUENCY_IGNORED.gives(tidy(mean_of(marks)))],
    )


histograms = Generator(
    "histograms",
    pgettext_lazy("skill", "Histograms"),
    topic="statistics",
    grade=6,
    common_core="6.SP.B.4",
    china_standard=china(4, "sampling-and-analysis"),
    prerequisites=("frequency-tables",),
    also_called=pgettext_lazy("also called", "frequency diagrams, frequency density, class width, bins"),
    has_figures=True,
)
_DENSITY = pgettext_lazy("axis", "Frequency density")
_HOLDS_LOWER = _("Each class includes its lower boundary, but not its upper one.")
_READ_BARS = _("Read the bars from left to right: {counts}")


def _drawn(draw: Draw, data: Grouped, heights: Sequence[Number] = (), up: Axis | None = None) -> Figure:
    across = Axis(data.title, data.bounds[-1], gcd(*(high - low for low, high in data.classes)), data.bounds[0])
    return distributions.histogram(
        data.bounds, heights or data.counts, scale(draw, across), scale(draw, up or Axis(FREQUENCY, 16)), draw.language
    )


@histograms.lesson(
    _(
        "A histogram shows measurements that have been grouped into classes. The bars touch, because each class "
        "starts where the last one ends. With classes of equal width, a bar's height is its frequency. If the widths "
        "differ, its area is: the height is then frequency ÷ width, called frequency density."
    ),
    drag=_("Change the class width"),
    values=(5, 10, 20),
)
def the_same_data_regrouped(draw: Draw, width: int) -> tuple[Figure, Message]:
    fine, joined = (1, 2, 4, 7, 6, 3, 2, 1), width // 5
    counts = [sum(fine[start : start + joined]) for start in range(0, 8, joined)]
    caption = _("The same 26 journey times, in classes of width {width}.", width=width)
    return _drawn(draw, Grouped(caption, MINUTES, list(range(0, 41, width)), counts)), caption


@histograms.difficulty(1)
def bars_beyond_a_bound(draw: Draw) -> Problem:
    data, place = grouped(draw), draw.integer(2, 3)
    return Problem(
        draw.sentences(
            data.story, _HOLDS_LOWER, _("How many of the values are at least {least}?", least=data.bounds[place])
        ),
        figure=_drawn(draw, data),
        answer=sum(data.counts[place:]),
        check=task("count where", event=f"x>={data.bounds[place]}", data=data.bounds[:-1], frequencies=data.counts),
        solution=[
            _("A bar's height is the number of values in its class."),
            _("Use every bar to the right of {bound}.", bound=data.bounds[place]),
            (_("Add their heights."), summed(data.counts[place:])),
        ],
        mistakes=[
            OTHER_SIDE.gives(sum(data.counts[:place])),
            WRONG_END.gives(data.counts[place], _("That is only one class. The classes above it count too.")),
        ],
    )


@histograms.difficulty(1)
def the_missing_bar(draw: Draw) -> Problem:
    data, place = grouped(draw), draw.integer(1, 3)
    shown, total = [count * (at != place) for at, count in enumerate(data.counts)], sum(data.counts)
    others = list(filter(None, shown))
    return Problem(
        draw.sentences(
            data.story,
            _("There are {total} values in all. One bar has not been drawn. What is its frequency?", total=total),
        ),
        figure=_drawn(draw, data._replace(counts=shown)),
        answer=data.counts[place],
        check=conditions(
            f"n+{'+'.join(map(str, others))}={total}",
            unknowns={"n": "positive_integer"},
            answer={"n": data.counts[place]},
        ),
        solution=[
            _READ_BARS.with_values(counts=in_a_row(others)),
            (_("Add the frequencies that are shown."), summed(others)),
            (_("The missing class holds the rest."), minus(total, sum(others))),
        ],
        mistakes=[OTHER_SIDE.gives(sum(others), _("That is how many are drawn already."))],
    )


@histograms.difficulty(2)
def histogram_from_a_list(draw: Draw) -> Problem:
    story, data, values = raw_data(draw)
    return Problem(
        draw.sentences(story, _("Draw the histogram."), _HOLDS_LOWER),
        part=filling.histogram(draw, data.bounds, list(map(Gap, data.counts)), Axis(FREQUENCY, 10), data.title),
        marks=2,
        check=task("frequencies", data=values, bounds=data.bounds),
        solution=[
            ordered(values),
            ON_A_BOUND,
            (_("Draw each bar up to its frequency."), "", _drawn(draw, data, up=Axis(FREQUENCY, 10))),
        ],
        mistakes=[WRONG_END.gives(with_bounds_in_the_class_below(values, data))],
    )


@histograms.difficulty(2)
def number_of_classes(draw: Draw) -> Problem:
    least, width, full = draw.integer(141, 152), draw.integer(3, 5), draw.integer(5, 8)
    spread = width * full + draw.integer(1, width - 1)
    return Problem(
        _(
            "The shortest student in a year group is {least} cm tall, and the tallest is {greatest} cm. A histogram "
            "has classes {width} cm wide, starting at {least} cm. How many classes are needed?",
            least=least,
            greatest=least + spread,
            width=width,
        ),
        answer=full + 1,
        check=task("classes needed", least=least, greatest=least + spread, width=width),
        solution=[
            (_("Find how far the classes must stretch."), minus(least + spread, least)),
            (_("See how many whole classes fit into that."), rf"{spread}={full}\times{width}+{spread % width}"),
            (_("The values left over need one more class."), summed([full, 1])),
        ],
        mistakes=[WRONG_END.gives(full, _("Then the tallest student would be in no class."))],
    )


@histograms.difficulty(3)
def median_bar(draw: Draw) -> Problem:
    data = grouped(draw)
    return class_of_the_median(draw, data, _drawn(draw, data))


@histograms.difficulty(3)
def share_between_bounds(draw: Draw) -> Problem:
    data, place = grouped(draw, 5, total := draw.pick((40, 50))), draw.integer(1, 2)
    low, high, inside = data.bounds[place], data.bounds[place + 2], data.counts[place : place + 2]
    question = _("What percentage of the values lie in {name}?", name=CLASS.with_values(low=low, high=high))
    return Problem(
        draw.sentences(data.story, _HOLDS_LOWER, question),
        figure=_drawn(draw, data),
        answer=Fraction(100 * sum(inside), total),
        form="decimal",
        unit="%",
        check=task(
            "count where", event=f"{low}<=x<{high}", data=data.bounds[:-1], frequencies=data.counts, find="percentage"
        ),
        solution=[
            (COUNT_THEM, summed(data.counts)),
            (_("Two bars cover that interval."), summed(inside)),
            (AS_PERCENTAGE, worked(rf"{sum(inside)}\div{total}\times100")),
        ],
        mistakes=[COUNT_FOR_SHARE.gives(sum(inside)), FREQUENCY_IGNORED.gives(40)],
    )


def _unequal(draw: Draw) -> tuple[Grouped, list[int], list[Fraction]]:
    """With the widths and the densities."""
    widths, densities = (
        draw.shuffled([10, 10, 20, draw.pick((20, 30))]),
        [Fraction(each, 5) for each in draw.sample(range(2, 11), 4)],
    )
    counts = [int(width * density) for width, density in zip(widths, densities, strict=True)]
    story = _("Some people were timed on their journeys to work.")
    return Grouped(story, MINUTES, [sum(widths[:place]) for place in range(5)], counts), widths, densities


_BY_AREA = _("The classes differ in width, so a bar's area shows its frequency.")
_DENSITIES = Axis(_DENSITY, 2, Fraction(1, 5))


@histograms.difficulty(3)
def frequencies_from_areas(draw: Draw) -> Problem:
    data, widths, densities = _unequal(draw)
    reason = _("The area of the bar from {low} to {high} is its frequency.")
    areas = (f"({high}-{low})*{decimal(each)}" for (low, high), each in zip(data.classes[:2], densities, strict=False))
    return Problem(
        draw.sentences(data.story, _BY_AREA, _("How many took less than {bound} minutes?", bound=data.bounds[2])),
        figure=_drawn(draw, data, densities, _DENSITIES),
        answer=sum(data.counts[:2]),
        check=task("calculate", expression="+".join(areas)),
        solution=[
            *(
                (reason.with_values(low=data.bounds[at], high=data.bounds[at + 1]), times(widths[at], densities[at]))
                for at in (0, 1)
            ),
            (_("Add the two frequencies."), summed(data.counts[:2])),
        ],
        mistakes=[HEIGHT_FOR_AREA.gives(sum(densities[:2]))],
    )


@histograms.difficulty(3)
def bars_of_unequal_width(draw: Draw) -> Problem:
    data, widths, densities = _unequal(draw)
    reason = _("For {name}, divide the frequency by the class width.")
    names = [CLASS.with_values(low=low, high=high) for low, high in data.classes]
    question = _(
        "From left to right, the classes have these frequencies: {counts} Draw the histogram.",
        counts=in_a_row(data.counts),
    )
    return Problem(
        draw.sentences(data.story, _BY_AREA, question),
        part=filling.histogram(draw, data.bounds, list(map(Gap, densities)), _DENSITIES, MINUTES),
        marks=2,
        check=task("frequencies", counts=data.counts, bounds=data.bounds, find="density"),
        hints=[HEIGHT_FOR_AREA.feedback, _("Frequency density is frequency divided by class width.")],
        solution=[
            (reason.with_values(name=name), divided(count, width))
            for name, count, width in zip(names, data.counts, widths, strict=True)
        ],
    )
