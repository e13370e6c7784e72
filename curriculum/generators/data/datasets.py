"""The data that statistics questions are set on, their stories, and the steps that their solutions share."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import accumulate, pairwise
from typing import NamedTuple

from curriculum.generators import Draw, Listed, Mistake
from curriculum.generators.draw import Text
from curriculum.generators.filling import Axis
from curriculum.generators.notation import Number, decimal, terminates, worked
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures import distributions, pictures
from questions.figures.chart_paper import Scale

WRONG_AVERAGE = Mistake(
    "wrong-average",
    _("Confuses mean, median and mode"),
    _("That is a different average. Check which one the question asks for."),
)
TOTAL_FOR_MEAN = Mistake(
    "total-or-mean",
    _("Confuses the total and the mean"),
    _("The mean is the total shared equally among all the values."),
)
NOT_ORDERED = Mistake(
    "data-not-ordered", _("Does not put the data in order"), _("Put the values in order of size first.")
)
FREQUENCY_IGNORED = Mistake(
    "frequencies-ignored",
    _("Ignores frequencies, or takes them as the data"),
    _("A frequency says how many times its value occurs."),
)

DATA_COMMA = pgettext_lazy("between values of data", ", ")
# What is counted, with {count} for how many values there are.
_LISTS = {
    "sport": _("Here are a basketball player's points in {count} games:"),
    "animals": _("Here is how many birds a birdwatcher saw on each of {count} days:"),
    "music": _("Here are a pianist's minutes of practice on each of {count} days:"),
    "space": _("Here is how many meteors a club saw on each of {count} nights:"),
    "games": _("Here are a player's scores in {count} rounds of a game:"),
    "food": _("Here is how many cakes a bakery sold on each of {count} days:"),
}
# What the chart is about, what is counted (in a sentence, then as the title of an axis), and the other axis.
COUNTS = {
    "sport": (
        pgettext_lazy("what a chart shows", "goals a team scored in each of its matches"),
        pgettext_lazy("what a chart counts", "goals"),
        pgettext_lazy("axis", "Goals"),
        pgettext_lazy("axis", "Matches"),
    ),
    "animals": (
        pgettext_lazy("what a chart shows", "pets each student in a group has"),
        pgettext_lazy("what a chart counts", "pets"),
        pgettext_lazy("axis", "Pets"),
        pgettext_lazy("axis", "Students"),
    ),
    "games": (
        pgettext_lazy("what a chart shows", "stars a player won on each level of a game"),
        pgettext_lazy("what a chart counts", "stars"),
        pgettext_lazy("axis", "Stars"),
        pgettext_lazy("axis", "Levels"),
    ),
}


def list_of(draw: Draw, values: Sequence[int]) -> str:
    opening = draw.for_interest(_LISTS).with_values(count=len(values))
    return draw.sentences(opening, in_a_row(values))


def in_a_row(values: Sequence[object]) -> Message:
    return pgettext_lazy("a row of data", "{values}.", values=Listed(values, DATA_COMMA, DATA_COMMA))


def ordered(values: Sequence[int]) -> Message:
    return _("In order: {values}", values=in_a_row(sorted(values)))


WRONG_END = Mistake(
    "boundary-value-misplaced",
    _("Puts a boundary value on the wrong side"),
    _("Check whether the boundary value itself is included."),
)
OTHER_SIDE = Mistake(
    "other-side-counted",
    _("Counts the data on the other side"),
    _("That is how many are on the other side of the value."),
)
COUNT_FOR_SHARE = Mistake(
    "count-and-percentage-confused",
    _("Confuses a frequency and a percentage"),
    _("A percentage is out of 100, but there are not 100 values here."),
)
AS_PERCENTAGE = _("Write that as a percentage of the total.")
ON_A_BOUND = _("A value on a boundary belongs to the class that starts there.")
FREQUENCY = pgettext_lazy("heading", "Frequency")
MARKS = pgettext_lazy("axis", "Marks")
MINUTES = pgettext_lazy("axis", "Time (minutes)")
MEAN_RULE = _("The mean is the total divided by the number of values.")
COUNT_THEM = _("Add the frequencies, to find how many values there are.")


def summed(values: Iterable[Number]) -> str:
    return worked("+".join(map(decimal, values)))


def divided(top: Number, bottom: Number) -> str:
    return worked(rf"{decimal(top)}\div{decimal(bottom)}")


def times(first: Number, second: Number) -> str:
    return worked(rf"{decimal(first)}\times{decimal(second)}")


def minus(first: Number, second: Number) -> str:
    return worked(f"{decimal(first)}-{decimal(second)}")


def products(values: Iterable[Number], weights: Iterable[Number]) -> str:
    return worked("+".join(rf"{decimal(a)}\times{decimal(b)}" for a, b in zip(values, weights, strict=True)))


def weighted_total(values: Iterable[Number], weights: Iterable[int]) -> Number:
    return sum(value * weight for value, weight in zip(values, weights, strict=True))


def mean_of(values: Sequence[Number]) -> Fraction:
    return Fraction(sum(values), len(values))


def median_of(values: Sequence[int]) -> Fraction:
    return Fraction(sorted(values)[(len(values) - 1) // 2] + sorted(values)[len(values) // 2], 2)


def tidy(value: Number) -> Number | None:
    """A mistake's answer, unless nobody could type it."""
    return value if terminates(value) else None


def mean_worked(values: Sequence[int]) -> str:
    return worked(rf"({'+'.join(map(str, values))})\div{len(values)}")


def middle_step(values: Sequence[int]) -> tuple[Message, str]:
    low, high = sorted(values)[(len(values) - 1) // 2], sorted(values)[len(values) // 2]
    if len(values) % 2:
        return _("Take the middle value."), str(low)
    return _("Go halfway between the middle two."), worked(rf"({low}+{high})\div2")


def middle_place(size: int) -> Message:
    if size % 2:
        return _("Of {size} values in order, the middle one is in place {place}.", size=size, place=size // 2 + 1)
    return _(
        "Of {size} values in order, the middle two are in places {place} and {next}.",
        size=size,
        place=size // 2,
        next=size // 2 + 1,
    )


def running_totals(counts: Sequence[int]) -> Message:
    return _("Add up the frequencies as you go: {totals}", totals=in_a_row(list(accumulate(counts))))


def about(draw: Draw, centre: int, size: int, reach: int) -> list[int]:
    """Values whose mean is `centre`, not all the same."""
    steps = [draw.integer(-reach, reach) for _each in range(size - 1)]
    draw.require(abs(sum(steps)) <= reach and len(set(steps)) > 2)
    return [centre + step for step in (*steps, -sum(steps))]


def tailing_off(draw: Draw, size: int) -> list[int]:
    """Frequencies of 0, 1, 2 and so on, all different. The greatest value is the rarest, as with goals or pets."""
    rarest, *others = sorted(draw.sample(range(1, 11), size))
    return [*draw.shuffled(others), rarest]


def repeated(values: Iterable[int], counts: Iterable[int]) -> list[int]:
    return [value for value, count in zip(values, counts, strict=True) for _each in range(count)]


def scale(draw: Draw, axis: Axis) -> Scale:
    return Scale(title=draw.say(axis.title), low=float(axis.low), high=float(axis.high), step=float(axis.step))


def table(draw: Draw, rows: Iterable[Iterable[Text | Number]], *, heads_on_top: bool = False) -> Figure:
    cells = [[draw.say(cell) if isinstance(cell, Message) else cell for cell in row] for row in rows]
    return pictures.table(cells, draw.language, head_row=heads_on_top, head_column=not heads_on_top)


def dots(draw: Draw, values: Sequence[int], title: Text = "", marked: Number | None = None) -> Figure:
    axis = Axis(title or pgettext_lazy("axis", "Value"), max(values) + 1, 1, max(min(values) - 1, 0))
    return distributions.dot_plots([("", values)], scale(draw, axis), draw.language, marked=marked)


class Grouped(NamedTuple):
    """Each class holds its lower bound. A frequency of 0 is one that is hidden."""

    story: Message
    title: Message
    bounds: list[int]
    counts: list[int]

    @property
    def classes(self) -> list[tuple[int, int]]:
        return list(pairwise(self.bounds))

    def table(self, draw: Draw, *more: Sequence[Text | Number]) -> Figure:
        names = [self.title, *(f"{low} ≤ x < {high}" for low, high in self.classes)]
        counts: list[Text | Number] = [count or "?" for count in self.counts]
        return table(draw, zip(names, [FREQUENCY, *counts], *more, strict=True), heads_on_top=True)


# The story, the axis, the first bound and the width of a class.
_MEASURED = {
    "sport": (
        _("Some students each threw a ball as far as they could."),
        pgettext_lazy("axis", "Distance (m)"),
        10,
        5,
    ),
    "games": (_("Some students were timed as they did a jigsaw."), MINUTES, 10, 10),
    "music": (_("Some students timed their music practice one day."), MINUTES, 10, 10),
    "food": (
        _("A farmer weighed some apples."),
        pgettext_lazy("axis", "Mass (g)"),
        100,
        20,
    ),
}


def grouped(draw: Draw, size: int = 5, total: int = 0) -> Grouped:
    """The frequencies differ, and rise to one peak."""
    story, title, first, width = draw.for_interest(_MEASURED)
    counts = draw.sample(range(2, 16), size - 1)
    counts.append(total - sum(counts) if total else draw.integer(2, 15, but=counts))
    draw.require(1 < counts[-1] < 16 and len(set(counts)) == size)
    peak = draw.integer(1, size - 1)
    counts = sorted(counts[:peak]) + sorted(counts[peak:], reverse=True)
    return Grouped(story, title, [first + width * place for place in range(size + 1)], counts)


def raw_data(draw: Draw) -> tuple[str, Grouped, list[int]]:
    """A story that lists its values, one of which is on a bound."""
    data = grouped(draw, 4)._replace(counts=[draw.integer(2, 5) for _each in range(4)])
    classes = (data.classes[place] for place in repeated(range(4), data.counts))
    values = draw.shuffled(draw.integer(low, high - 1) for low, high in classes)
    draw.require(set(values) & set(data.bounds[1:]))
    listed = _("{title}: {values}", title=data.title, values=in_a_row(values))
    return draw.sentences(data.story, listed), data, values


def with_bounds_in_the_class_below(values: Sequence[int], data: Grouped) -> list[int]:
    return [sum(low < max(x, data.bounds[0] + 1) <= high for x in values) for low, high in data.classes]
