"""Mean, median and mode."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Problem, SeveralParts, china, conditions, task
from curriculum.generators.data.datasets import (
    COUNTS,
    FREQUENCY_IGNORED,
    NOT_ORDERED,
    TOTAL_FOR_MEAN,
    WRONG_AVERAGE,
    about,
    divided,
    dots,
    in_a_row,
    list_of,
    mean_of,
    mean_worked,
    median_of,
    middle_place,
    middle_step,
    minus,
    ordered,
    running_totals,
    summed,
    tidy,
    times,
)
from curriculum.generators.notation import decimal, worked
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures import pictures
from questions.figures.charts import bar_chart


def _frequencies(draw: Draw) -> tuple[str, Message, list[int], Figure]:
    """The story, what it counts, and how often each of 0 to 4 occurs."""
    what, counted, across, up = draw.for_interest(COUNTS)
    counts = [draw.integer(1, 8) for _ in range(5)]
    bars = [(str(value), count) for value, count in enumerate(counts)]
    story = _("The chart shows how many {subject}.", subject=what)
    return draw.say(story), counted, counts, bar_chart(bars, 1, draw.language, draw.say(up), draw.say(across))


mean = Generator(
    "mean",
    pgettext_lazy("skill", "The mean"),
    topic="statistics",
    grade=6,
    common_core="6.SP.B.5",
    china_standard=china(2, "handling-data"),
    prerequisites=("bar-charts", "dividing-whole-numbers"),
    also_called=pgettext_lazy("also called", "average, arithmetic mean, fair share, reverse mean"),
    version=3,
    has_figures=True,
)

_MEAN_RULE = _("The mean is the total divided by the number of values.")
_FIND_THE_MEAN = _("Find the mean.")


def _with_whole_mean(draw: Draw) -> tuple[list[int], int]:
    values = [draw.integer(8, 32) for _ in range(draw.integer(4, 6))]
    draw.require(sum(values) % len(values) == 0)
    return values, sum(values) // len(values)


@mean.lesson(
    _(
        "The mean is what each would have if the total were shared out equally. Move some from the large values to "
        "the small ones until they are level. The total never changes, so the quick way is to add the values and "
        "divide by how many there are."
    ),
    drag=_("Level the bars"),
    values=range(4),
)
def levelling_out(draw: Draw, moved: int) -> tuple[Figure, Message]:
    lengths = (8 - moved, 5, 2 + moved)
    figure = pictures.bar_model(
        [pictures.Bar([""] * length, shaded=length, name=length) for length in lengths], draw.language
    )
    return figure, _("The mean is ${working}$.", working=mean_worked(lengths))


@mean.difficulty(1)
def of_a_list(draw: Draw) -> Problem:
    values, answer = _with_whole_mean(draw)
    return Problem(
        draw.sentences(list_of(draw, values), _FIND_THE_MEAN),
        answer=answer,
        check=task("statistic", name="mean", data=values),
        hints=[_("Add up all the values first."), _MEAN_RULE],
        solution=[
            (_("Find the total."), f"{'+'.join(map(str, values))}={sum(values)}"),
            _("There are {count} values to share it among.", count=len(values)),
            (_MEAN_RULE, rf"{sum(values)}\div{len(values)}={answer}"),
        ],
        mistakes=[
            TOTAL_FOR_MEAN.gives(sum(values)),
            WRONG_AVERAGE.gives(sorted(values)[2] if len(values) == 5 else None),
        ],
    )


@mean.difficulty(1)
def total_from_the_mean(draw: Draw) -> Problem:
    count, each = draw.integer(4, 6), draw.integer(7, 24)
    shared = pictures.bar_model([pictures.Bar([each] * count, total="?")], draw.language)
    return Problem(
        _(
            "{name} reads a mean of {each} pages a day for {count} days. How many pages is that altogether?",
            name=draw.person(),
            each=each,
            count=count,
        ),
        answer=count * each,
        check=conditions(f"t/{count}={each}", unknowns={"t": "positive_integer"}, answer={"t": count * each}),
        solution=[
            (_("The total would be the same if every day had the mean."), "", shared),
            (_("So multiply the mean by the number of days."), times(each, count)),
        ],
        mistakes=[TOTAL_FOR_MEAN.gives(tidy(Fraction(each, count))), TOTAL_FOR_MEAN.gives(each + count)],
    )


@mean.difficulty(2)
def from_a_working_mean(draw: Draw) -> Problem:
    base = 10 * draw.integer(13, 15)
    extras = about(draw, draw.integer(4, 6), 5, 3)
    values = [base + extra for extra in extras]
    return Problem(
        _(
            "Five children's heights, in centimetres, are: {values} Find the mean, by first seeing how far each is "
            "above {base}.",
            values=in_a_row(values),
            base=base,
        ),
        answer=mean_of(values),
        check=task("statistic", name="mean", data=values),
        solution=[
            (_("Add only the amounts above {base}.", base=base), summed(extras)),
            (_("Share that equally."), divided(sum(extras), 5)),
            (_("Add it back on."), summed([base, mean_of(extras)])),
        ],
        mistakes=[TOTAL_FOR_MEAN.gives(base + sum(extras)), TOTAL_FOR_MEAN.gives(sum(values))],
    )


@mean.difficulty(3)
def after_one_leaves(draw: Draw) -> Problem:
    count, before, change = draw.integer(4, 7), draw.integer(32, 42), draw.either_sign(1, 2)
    after, gone = before + change, before - change * (count - 1)
    return Problem(
        _(
            "The mean mass of {count} children is {before} kg. One leaves, and the mean of the rest is {after} kg. "
            "How many kilograms does the one who left weigh?",
            count=count,
            before=before,
            after=after,
        ),
        answer=gone,
        check=conditions(f"({count}*{before}-x)/({count}-1)={after}", unknowns={"x": "positive"}, answer={"x": gone}),
        solution=[
            (_("Find the total before."), times(before, count)),
            (_("Find the total after, with one child fewer."), times(after, count - 1)),
            (_("The difference is the child who left."), minus(before * count, after * (count - 1))),
        ],
        mistakes=[TOTAL_FOR_MEAN.gives(abs(change)), TOTAL_FOR_MEAN.gives(abs(change) * count)],
    )


@mean.difficulty(2)
def one_more_value(draw: Draw) -> Problem:
    (*known, last), target = _with_whole_mean(draw)
    draw.require(last != target)
    count = len(known) + 1
    question = _(
        "What must the next value be to make the mean of all {count} values {target}?", count=count, target=target
    )
    return Problem(
        draw.sentences(list_of(draw, known), question),
        answer=last,
        check=task("value for a mean", data=known, mean=target),
        hints=[_("What total would give that mean?"), _("Compare it with the total so far.")],
        solution=[
            (_("Find the total that is needed."), rf"{target}\times{count}={target * count}"),
            (_("Find the total so far."), summed(known)),
            (_("The next value must make up the difference."), minus(target * count, sum(known))),
        ],
        mistakes=[TOTAL_FOR_MEAN.gives(target * count), TOTAL_FOR_MEAN.gives(target)],
    )


@mean.difficulty(3)
def from_frequencies(draw: Draw) -> SeveralParts:
    story, counted, counts, figure = _frequencies(draw)
    size, total = sum(counts), sum(value * count for value, count in enumerate(counts))
    draw.require(Fraction(total, size) * 100 % 1 == 0 and total != 2 * size)
    products = "+".join(rf"{value}\times{count}" for value, count in enumerate(counts))
    first = Problem(
        _("Find the total number of {counted}.", counted=counted),
        answer=total,
        check=task("statistic", name="total", data=list(range(5)), frequencies=counts),
        hints=[FREQUENCY_IGNORED.feedback, _("Multiply each value by its frequency, then add.")],
        solution=[(_("Multiply each value by its frequency."), f"{products}={total}")],
        mistakes=[FREQUENCY_IGNORED.gives(size), FREQUENCY_IGNORED.gives(10)],
    )
    answer = decimal(Fraction(total, size))
    second = Problem(
        _("Find the mean number of {counted}.", counted=counted),
        answer=answer,
        follow_through=f"a/{size}",
        check=task("statistic", name="mean", data=list(range(5)), frequencies=counts),
        hints=[_("The heights of the bars add up to the number of values."), _MEAN_RULE],
        solution=[
            (_("Count the values."), f"{'+'.join(map(str, counts))}={size}"),
            (_MEAN_RULE, rf"{total}\div{size}={answer}"),
        ],
        mistakes=[FREQUENCY_IGNORED.gives(decimal(Fraction(total, 5))), FREQUENCY_IGNORED.gives(2)],
    )
    return SeveralParts(story, [first, second], figure)


median_and_mode = Generator(
    "median-and-mode",
    pgettext_lazy("skill", "Median and mode"),
    topic="statistics",
    grade=7,
    common_core="6.SP.B.5",
    china_standard=china(4, "sampling-and-analysis"),
    prerequisites=("mean",),
    also_called=pgettext_lazy(
        "also called", "averages, middle value, most common value, measures of centre, central tendency"
    ),
    version=3,
    has_figures=True,
)

_FIND_THE_MEDIAN = _("Find the median.")


@median_and_mode.lesson(
    _(
        "The mode is the value that occurs most often. The median is the middle value once the data are in order. If "
        "two values share the middle, go halfway between them. Unlike the mean, neither is pulled away by one extreme "
        "value."
    )
)
def middle_and_most(draw: Draw) -> tuple[Figure, Message]:
    return dots(draw, [2, 3, 3, 3, 5, 6, 6, 8, 9], marked=5), _(
        "The mode is 3. The median is 5, with four values on each side."
    )


@median_and_mode.difficulty(1)
def mode_of_a_list(draw: Draw) -> Problem:
    mode, twice, *others = draw.sample(range(8, 30), 5)
    values = draw.shuffled([mode] * 3 + [twice] * 2 + others + others[:1])
    return Problem(
        draw.sentences(list_of(draw, values), _("Find the mode.")),
        answer=mode,
        check=task("statistic", name="mode", data=values),
        hints=[_("Count how often each value occurs."), _("The mode is the most common value.")],
        solution=[
            ordered(values),
            _("Equal values are now side by side, so they are easy to count."),
            (_("One value occurs three times, more than any other:"), str(mode)),
        ],
        mistakes=[
            WRONG_AVERAGE.gives(sorted(values)[4]),
            FREQUENCY_IGNORED.gives(3, _("That is how often the mode occurs. Give the value itself.")),
        ],
    )


def _median_of_list(draw: Draw, count: int) -> Problem:
    values = draw.sample(range(8, 40), count)
    return Problem(
        draw.sentences(list_of(draw, values), _FIND_THE_MEDIAN),
        answer=median_of(values),
        form="decimal",
        check=task("statistic", name="median", data=values),
        hints=[NOT_ORDERED.feedback, _("Find the middle. If two values share it, go halfway between them.")],
        solution=[ordered(values), middle_place(count), middle_step(values)],
        mistakes=[
            NOT_ORDERED.gives(Fraction(values[(count - 1) // 2] + values[count // 2], 2)),
            WRONG_AVERAGE.gives(tidy(mean_of(values))),
        ],
    )


@median_and_mode.difficulty(1)
def median_of_a_list(draw: Draw) -> Problem:
    return _median_of_list(draw, draw.pick((5, 7)))


@median_and_mode.difficulty(2)
def median_between_two(draw: Draw) -> Problem:
    return _median_of_list(draw, draw.pick((6, 8)))


@median_and_mode.difficulty(2)
def value_from_the_median(draw: Draw) -> Problem:
    row = sorted(draw.sample(range(3, 30), 6))
    median, shown = median_of(row), [*row[:3], "$x$", *row[4:]]
    draw.require(median.denominator == 1)
    return Problem(
        _(
            "These values are in order: {values} Their median is {median}. Find $x$.",
            values=in_a_row(shown),
            median=int(median),
        ),
        answer=row[3],
        check=conditions(f"({row[2]}+x)/2={median}", unknowns={"x": "positive"}, answer={"x": row[3]}),
        solution=[
            middle_place(6),
            (_("The median is halfway between them, so they add up to twice the median."), times(median, 2)),
            (_("Take away the one that you know."), minus(2 * median, row[2])),
        ],
        mistakes=[
            WRONG_AVERAGE.gives(median, _("With an even number of values, the median lies between the middle two."))
        ],
    )


@median_and_mode.difficulty(3)
def from_all_three_averages(draw: Draw) -> Problem:
    mode, median, fourth, greatest = sorted(draw.sample(range(2, 20), 4))
    values = [mode, mode, median, fourth, greatest]
    draw.require(sum(values) % 5 == 0)
    return Problem(
        _(
            "Five numbers have just one mode, {mode}. Their median is {median}, their mean is {mean}, and the "
            "greatest is {greatest}. Find the second greatest.",
            mode=mode,
            median=median,
            mean=sum(values) // 5,
            greatest=greatest,
        ),
        answer=fourth,
        check=conditions(
            f"({mode}+{mode}+{median}+x+{greatest})/5={sum(values) // 5}",
            unknowns={"x": "positive"},
            answer={"x": fourth},
            constraints=[f"x>{median}", f"x<{greatest}"],
        ),
        solution=[
            _("The median is third. The mode is less than it and occurs twice, so it is first and second."),
            (_("The mean gives the total."), times(sum(values) // 5, 5)),
            (_("Take away the four that you know."), worked(f"{sum(values)}-({mode}+{mode}+{median}+{greatest})")),
        ],
        mistakes=[WRONG_AVERAGE.gives(fourth + mode, _("The mode must occur twice."))],
    )


@median_and_mode.difficulty(3)
def median_from_frequencies(draw: Draw) -> Problem:
    story, counted, counts, figure = _frequencies(draw)
    values = [value for value, count in enumerate(counts) for _ in range(count)]
    middle = (len(values) + 1) // 2
    draw.require(len(values) % 2 and (values[middle - 1] != 2 or draw.chance(0.2)))
    answer = values[middle - 1]
    return Problem(
        draw.sentences(story, _("Find the median number of {counted}.", counted=counted)),
        figure=figure,
        answer=answer,
        check=task("statistic", name="median", data=list(range(5)), frequencies=counts),
        hints=[
            _("How many values are there altogether? Which place is the middle one?"),
            _("Add up the bars from the left until you reach that place."),
        ],
        solution=[
            (_("Count the values."), f"{'+'.join(map(str, counts))}={len(values)}"),
            running_totals(counts),
            (_("The middle one is in place {middle}. Counting from the left, it is", middle=middle), str(answer)),
        ],
        mistakes=[
            FREQUENCY_IGNORED.gives(2),
            WRONG_AVERAGE.gives(counts.index(max(counts))),
            FREQUENCY_IGNORED.gives(sorted(counts)[2]),
        ],
    )
