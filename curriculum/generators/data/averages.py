"""Mean, median and mode."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Problem, SeveralParts, china, task
from curriculum.generators.data.datasets import (
    COUNTS,
    FREQUENCY_IGNORED,
    NOT_ORDERED,
    TOTAL_FOR_MEAN,
    WRONG_AVERAGE,
    list_of,
    ordered,
)
from curriculum.generators.notation import decimal, terminates
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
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
    has_figures=True,
)

_MEAN_RULE = _("The mean is the total divided by the number of values.")
_FIND_THE_MEAN = _("Find the mean.")


def _with_whole_mean(draw: Draw) -> tuple[list[int], int]:
    values = [draw.integer(8, 32) for _ in range(draw.integer(4, 6))]
    draw.require(sum(values) % len(values) == 0)
    return values, sum(values) // len(values)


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
            (_MEAN_RULE, rf"{sum(values)}\div{len(values)}={answer}"),
        ],
        mistakes=[
            TOTAL_FOR_MEAN.gives(sum(values)),
            WRONG_AVERAGE.gives(sorted(values)[2] if len(values) == 5 else None),
        ],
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
            (_("Take away the values so far."), f"{target * count}-({'+'.join(map(str, known))})={last}"),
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
    has_figures=True,
)

_FIND_THE_MEDIAN = _("Find the median.")


def _mean_if_tidy(values: list[int]) -> str | None:
    value = Fraction(sum(values), len(values))
    return decimal(value) if terminates(value) else None


@median_and_mode.difficulty(1)
def mode_of_a_list(draw: Draw) -> Problem:
    mode, twice, *others = draw.sample(range(8, 30), 5)
    values = draw.shuffled([mode] * 3 + [twice] * 2 + others + others[:1])
    return Problem(
        draw.sentences(list_of(draw, values), _("Find the mode.")),
        answer=mode,
        check=task("statistic", name="mode", data=values),
        hints=[_("Count how often each value occurs."), _("The mode is the most common value.")],
        solution=[ordered(values), (_("One value occurs three times, more than any other:"), str(mode))],
        mistakes=[
            WRONG_AVERAGE.gives(sorted(values)[4]),
            FREQUENCY_IGNORED.gives(3, _("That is how often the mode occurs. Give the value itself.")),
        ],
    )


def _median_of_list(draw: Draw, count: int) -> Problem:
    values = draw.sample(range(8, 40), count)
    low, high = sorted(values)[(count - 1) // 2], sorted(values)[count // 2]
    answer = decimal(Fraction(low + high, 2))
    if count % 2:
        last_step = (_("Take the middle value."), answer)
    else:
        last_step = (_("Go halfway between the middle two."), rf"({low}+{high})\div2={answer}")
    return Problem(
        draw.sentences(list_of(draw, values), _FIND_THE_MEDIAN),
        answer=answer,
        check=task("statistic", name="median", data=values),
        hints=[NOT_ORDERED.feedback, _("Find the middle. If two values share it, go halfway between them.")],
        solution=[ordered(values), last_step],
        mistakes=[
            NOT_ORDERED.gives(decimal(Fraction(values[(count - 1) // 2] + values[count // 2], 2))),
            WRONG_AVERAGE.gives(_mean_if_tidy(values)),
        ],
    )


@median_and_mode.difficulty(2)
def median_of_a_list(draw: Draw) -> Problem:
    return _median_of_list(draw, draw.integer(5, 8))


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
            (_("The middle one is in place {middle}. Counting from the left, it is", middle=middle), str(answer)),
        ],
        mistakes=[
            FREQUENCY_IGNORED.gives(2),
            WRONG_AVERAGE.gives(counts.index(max(counts))),
            FREQUENCY_IGNORED.gives(sorted(counts)[2]),
        ],
    )
