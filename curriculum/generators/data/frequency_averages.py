"""Averages from frequency tables, grouped or not."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china, conditions, filling, task
from curriculum.generators.data.datasets import (
    COUNT_THEM,
    COUNTS,
    FREQUENCY,
    FREQUENCY_IGNORED,
    MEAN_RULE,
    TOTAL_FOR_MEAN,
    WRONG_AVERAGE,
    Grouped,
    divided,
    grouped,
    mean_of,
    median_of,
    middle_place,
    middle_step,
    products,
    repeated,
    running_totals,
    summed,
    table,
    tailing_off,
    times,
    weighted_total,
)
from curriculum.generators.draw import Text
from curriculum.generators.filling import Gap
from curriculum.generators.notation import decimal
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.validator.tasks.distributions import CLASS

END_FOR_MIDPOINT = Mistake(
    "class-end-for-midpoint",
    _("Uses the end of a class instead of its midpoint"),
    _("Let the middle of each class stand for its values."),
)
_PRODUCTS = _("Multiply each value by its frequency, then add.")

from_tables = Generator(
    "averages-from-tables",
    pgettext_lazy("skill", "Averages from frequency tables"),
    topic="statistics",
    grade=8,
    common_core="6.SP.B.5c",
    china_standard=china(4, "sampling-and-analysis"),
    prerequisites=("frequency-tables", "median-and-mode"),
    also_called=pgettext_lazy("also called", "estimated mean, grouped data, modal class, midpoints, median class"),
    has_figures=True,
)


@from_tables.lesson(
    _(
        "A frequency table is a long list, written briefly. To find the total, multiply each value by its frequency "
        "and add. Then divide by the sum of the frequencies, not by the number of rows. For grouped data, use each "
        "class's midpoint, which gives an estimate."
    )
)
def a_list_written_briefly(draw: Draw) -> tuple[Figure, Message]:
    rows: list[list[Text | int]] = [
        [pgettext_lazy("heading", "Value"), FREQUENCY, pgettext_lazy("heading", "Product")],
        [1, 2, 2],
        [2, 5, 10],
        [3, 3, 9],
    ]
    return table(draw, rows, heads_on_top=True), _(
        r"The list is 1, 1, 2, 2, 2, 2, 2, 3, 3, 3. Its mean is $21\div10=2.1$."
    )


def _counted(draw: Draw, total: int = 0) -> tuple[Message, list[int], Figure]:
    """How often each of 0 to 4 occurs."""
    what, _things, across, _up = draw.for_interest(COUNTS)
    counts = tailing_off(draw, 5)
    draw.require(not total or sum(counts) == total)
    story = _("The table shows how many {subject}.", subject=what)
    return story, counts, table(draw, [[across, *range(5)], [FREQUENCY, *counts]])


@from_tables.difficulty(1)
def mode_from_a_table(draw: Draw) -> Problem:
    story, counts, figure = _counted(draw)
    mode = counts.index(max(counts))
    return Problem(
        draw.sentences(story, _("Find the mode.")),
        figure=figure,
        answer=mode,
        check=task("statistic", name="mode", data=list(range(5)), frequencies=counts),
        solution=[
            _("The mode is the most common value."),
            _("The greatest frequency is {count}.", count=max(counts)),
            (_("The mode is the value that has this frequency."), str(mode)),
        ],
        mistakes=[
            FREQUENCY_IGNORED.gives(max(counts), _("That is how often the mode occurs. Give the value itself.")),
            WRONG_AVERAGE.gives(median_of(repeated(range(5), counts))),
        ],
    )


@from_tables.difficulty(1)
def modal_class(draw: Draw) -> Problem:
    data = grouped(draw)
    names = [CLASS.with_values(low=low, high=high) for low, high in data.classes]
    modal = names[data.counts.index(max(data.counts))]
    return Problem(
        draw.sentences(data.story, _("Which is the modal class?")),
        figure=data.table(draw),
        answer=modal,
        check=task("grouped data", find="modal class", bounds=data.bounds, counts=data.counts),
        solution=[
            _("Grouping hides the single values, so look for the class that holds the most."),
            _("The greatest frequency is {count}.", count=max(data.counts)),
            modal,
        ],
        mistakes=[FREQUENCY_IGNORED.gives(names[-1]), WRONG_AVERAGE.gives(names[2])],
        other_options=names,
    )


@from_tables.difficulty(1)
def column_of_products(draw: Draw) -> Problem:
    what, _things, across, _up = draw.for_interest(COUNTS)
    counts = draw.sample(range(2, 12), 4)
    rows = [(value, count, Gap(value * count)) for value, count in enumerate(counts, 1)]
    reason = _("There are {count} of the value {value}.")
    return Problem(
        _("The table shows how many {subject}. Fill in the total for each row.", subject=what),
        part=filling.table(draw, [[across, FREQUENCY, pgettext_lazy("heading", "Row total")], *rows], heads="top"),
        marks=2,
        check=task("table of values", rule="t=x*f", letters="xft"),
        hints=[FREQUENCY_IGNORED.feedback],
        solution=[(reason.with_values(value=value, count=count), times(value, count)) for value, count, _gap in rows],
        mistakes=[FREQUENCY_IGNORED.gives([value + count for value, count, _gap in rows])],
    )


@from_tables.difficulty(2)
def mean_from_a_table(draw: Draw) -> Problem:
    story, counts, figure = _counted(draw, size := draw.pick((20, 25)))
    total = weighted_total(range(5), counts)
    return Problem(
        draw.sentences(story, _("Find the mean.")),
        figure=figure,
        answer=Fraction(total, size),
        form="decimal",
        check=task("statistic", name="mean", data=list(range(5)), frequencies=counts),
        solution=[
            (_PRODUCTS, products(range(5), counts)),
            (COUNT_THEM, summed(counts)),
            (MEAN_RULE, divided(total, size)),
        ],
        mistakes=[
            FREQUENCY_IGNORED.gives(Fraction(total, 5)),
            FREQUENCY_IGNORED.gives(Fraction(size, 5)),
            TOTAL_FOR_MEAN.gives(total),
        ],
    )


@from_tables.difficulty(2)
def median_from_a_table(draw: Draw) -> Problem:
    story, counts, figure = _counted(draw)
    values = repeated(range(5), counts)
    draw.require(median_of(values) != 2)
    return Problem(
        draw.sentences(story, _("Find the median.")),
        figure=figure,
        answer=median_of(values),
        form="decimal",
        check=task("statistic", name="median", data=list(range(5)), frequencies=counts),
        solution=[(COUNT_THEM, summed(counts)), middle_place(len(values)), running_totals(counts), middle_step(values)],
        mistakes=[
            FREQUENCY_IGNORED.gives(2),
            FREQUENCY_IGNORED.gives(sorted(counts)[2]),
            WRONG_AVERAGE.gives(counts.index(max(counts))),
        ],
    )


def class_of_the_median(draw: Draw, data: Grouped, figure: Figure) -> Problem:
    place = median_of(repeated(range(len(data.counts)), data.counts))
    modal = data.counts.index(max(data.counts))
    draw.require(place.denominator == 1 and (place != 2 or draw.chance(0.3)))
    names = [CLASS.with_values(low=low, high=high) for low, high in data.classes]
    return Problem(
        draw.sentences(data.story, _("Which class contains the median?")),
        figure=figure,
        answer=names[int(place)],
        check=task("grouped data", find="median class", bounds=data.bounds, counts=data.counts),
        solution=[
            (COUNT_THEM, summed(data.counts)),
            middle_place(sum(data.counts)),
            running_totals(data.counts),
            _("The middle is reached in {name}.", name=names[int(place)]),
        ],
        mistakes=[FREQUENCY_IGNORED.gives(names[2]), WRONG_AVERAGE.gives(names[modal])],
        other_options=names[1:],
    )


@from_tables.difficulty(2)
def median_class(draw: Draw) -> Problem:
    data = grouped(draw)
    return class_of_the_median(draw, data, data.table(draw))


@from_tables.difficulty(3)
def estimated_mean(draw: Draw) -> Problem:
    data = grouped(draw, 4, size := draw.pick((20, 25, 40)))
    middles = [Fraction(low + high, 2) for low, high in data.classes]
    total = weighted_total(middles, data.counts)
    draw.require(100 * total % size == 0)
    heading = pgettext_lazy("heading", "Midpoint")
    return Problem(
        draw.sentences(data.story, _("Use the midpoints of the classes to estimate the mean. Do not round.")),
        figure=data.table(draw),
        answer=Fraction(total, size),
        form="decimal",
        check=task("grouped data", find="mean", bounds=data.bounds, counts=data.counts),
        solution=[
            (
                _("The exact values are lost, so multiply each midpoint by its frequency."),
                products(middles, data.counts),
                data.table(draw, [heading, *middles]),
            ),
            (COUNT_THEM, summed(data.counts)),
            (MEAN_RULE, divided(total, size)),
        ],
        mistakes=[
            FREQUENCY_IGNORED.gives(Fraction(total, 4)),
            FREQUENCY_IGNORED.gives(mean_of(middles)),
            *(
                END_FOR_MIDPOINT.gives(Fraction(weighted_total(ends, data.counts), size))
                for ends in (data.bounds[1:], data.bounds[:-1])
            ),
        ],
    )


@from_tables.difficulty(3)
def frequency_from_the_mean(draw: Draw) -> Problem:
    what, _things, across, _up = draw.for_interest(COUNTS)
    *known, last = counts = draw.sample(range(2, 12), 4)
    mean, total, size = (
        Fraction(weighted_total(range(1, 5), counts), sum(counts)),
        weighted_total(range(1, 4), known),
        sum(known),
    )
    draw.require(10 * mean % 1 == 0)
    return Problem(
        _("The table shows how many {subject}. The mean is {mean}. Find $n$.", subject=what, mean=decimal(mean)),
        figure=table(draw, [[across, 1, 2, 3, 4], [FREQUENCY, *known, "n"]]),
        answer=last,
        check=conditions(
            f"({known[0]}+2*{known[1]}+3*{known[2]}+4*n)/({'+'.join(map(str, known))}+n)={decimal(mean)}",
            unknowns={"n": "positive_integer"},
            answer={"n": last},
        ),
        solution=[
            (_PRODUCTS, products(range(1, 4), known)),
            (_("The total is the mean times the number of values."), f"{total}+4n={decimal(mean)}({size}+n)"),
            (
                _("Expand, and collect the terms in $n$."),
                f"{'' if mean == 3 else decimal(4 - mean)}n={decimal(mean * size - total)}",
            ),
            *([] if mean == 3 else [(_("Divide to find $n$."), f"n={last}")]),
        ],
        mistakes=[TOTAL_FOR_MEAN.gives(4 * last)],
    )
