"""Tasks that describe a distribution, or compare two."""

import statistics
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate, pairwise
from typing import Any, TypeVar

from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from mathcore.algebra import is_true
from questions.validator.marking import read
from questions.validator.registry import derives_key
from questions.validator.report import Code, Unsound
from questions.validator.tasks.data import MOST_VALUES, box_plot, statistic, value_for_a_mean

T = TypeVar("T")
# Not A to D, which label the options.
NAMES = (
    pgettext_lazy("name of a group", "P"),
    pgettext_lazy("name of a group", "Q"),
    pgettext_lazy("name of a group", "R"),
    pgettext_lazy("name of a group", "S"),
)
AVERAGES = {
    "mean": pgettext_lazy("average", "The mean"),
    "median": pgettext_lazy("average", "The median"),
    "mode": pgettext_lazy("average", "The mode"),
}
SYMMETRICAL = _("Symmetrical")
TAIL_RIGHT = _("Skewed, with a tail to the right")
TAIL_LEFT = _("Skewed, with a tail to the left")
CLASS = pgettext_lazy("a class of grouped data", r"${low}\le x<{high}$")
COMPARISON = _("{higher} is higher on average, and {steadier} is more consistent.")


def the_only(found: Sequence[T]) -> T:
    if len(found) != 1:
        raise Unsound(Code.NO_UNIQUE_SOLUTION, _("Not exactly one answer fits the data."))
    return found[0]


def place_of_least(values: Sequence[Any]) -> int:
    return the_only([place for place, value in enumerate(values) if value == min(values)])


@derives_key("count where", settings=("find",))
def count_where(event: str, data: Sequence[Any], frequencies: Sequence[int] = (), find: str = "count") -> Fraction:
    """How many values `x` make `event` true, or what percentage of them."""
    counts, statement = frequencies or [1] * len(data), read(event)
    found = sum(count for x, count in zip(data, counts, strict=True) if is_true(statement, {"x": Fraction(x)}))
    return found * {"count": Fraction(1), "percentage": Fraction(100, sum(counts))}[find]


@derives_key("grouped data", settings=("find",))
def grouped_data(find: str, bounds: Sequence[int], counts: Sequence[int]) -> Fraction | Message:
    classes = list(pairwise(bounds))
    if find == "mean":
        return statistic("mean", [Fraction(low + high, 2) for low, high in classes], counts)
    place = statistic({"modal class": "mode", "median class": "median"}[find], range(len(classes)), counts)
    low, high = the_only([each for at, each in enumerate(classes) if at == place])
    return CLASS.with_values(low=low, high=high)


@derives_key("classes needed")
def classes_needed(least: int, greatest: int, width: int) -> int:
    """The first starts at the least value, and none holds its upper bound."""
    return len(range(least, greatest + 1, width))


@derives_key("from cumulative")
def from_cumulative(totals: Sequence[int]) -> list[int]:
    counts = [after - before for before, after in pairwise([0, *totals])]
    if min(counts) < 0:
        raise Unsound(Code.CONTRADICTION, _("A cumulative frequency cannot fall."))
    return counts


@derives_key("cumulative graph", settings=("find",))
def cumulative_graph(find: str, points: Sequence[Sequence[int]]) -> Fraction:
    """Each class's values are taken as evenly spread through it."""
    xs, totals = [x for x, _total in points], list(accumulate(from_cumulative([total for _x, total in points])))

    def reaching(total: Fraction) -> Fraction:
        place = next(place for place, each in enumerate(totals) if each >= total)
        share = (total - totals[place - 1]) / (totals[place] - totals[place - 1])
        return xs[place - 1] + share * (xs[place] - xs[place - 1])

    lower, median, upper = (reaching(Fraction(totals[-1] * quarter, 4)) for quarter in (1, 2, 3))
    return {"median": median, "interquartile range": upper - lower}[find]


@derives_key("shape of data")
def shape_of_data(data: Sequence[int]) -> Message:
    mean = statistic("mean", data)
    if sorted(data) == sorted(2 * mean - x for x in data):
        return SYMMETRICAL
    skew = sum((x - mean) ** 3 for x in data) / len(data) / statistics.pstdev(data) ** 3
    return the_only([shape for shape, sign in ((TAIL_RIGHT, 1), (TAIL_LEFT, -1)) if sign * skew > 0.5])


@derives_key("mean without outlier")
def mean_without_outlier(data: Sequence[int]) -> Fraction:
    lower, upper = statistic("lower quartile", data), statistic("upper quartile", data)
    reach = (upper - lower) * 3 / 2
    outlier = the_only([x for x in data if not lower - reach <= x <= upper + reach])
    return statistic("mean", [x for x in data if x != outlier])


@derives_key("average most changed", settings=("least",))
def average_most_changed(data: Sequence[int], extra: int, least: bool = False) -> Message:
    changes = [abs(statistic(name, [*data, extra]) - statistic(name, data)) for name in AVERAGES]
    return list(AVERAGES.values())[place_of_least([change if least else -change for change in changes])]


@derives_key("least spread", settings=("name",))
def least_spread(name: str, groups: Sequence[Sequence[int]]) -> Message:
    return NAMES[place_of_least([statistic(name, group) for group in groups])]


@derives_key("comparison", settings=("centre", "spread", "are_box_plots"))
def comparison(groups: Sequence[Sequence[int]], centre: str, spread: str, are_box_plots: bool = False) -> Message:
    measure = box_plot if are_box_plots else statistic
    return COMPARISON.with_values(
        higher=NAMES[place_of_least([-measure(centre, group) for group in groups])],
        steadier=NAMES[place_of_least([measure(spread, group) for group in groups])],
    )


@derives_key("best and steadiest")
def best_and_steadiest(means: Sequence[Any], spreads: Sequence[Any]) -> Message:
    """The steadiest of those with the highest mean."""
    ranks = [(-Fraction(mean), Fraction(spread)) for mean, spread in zip(means, spreads, strict=True)]
    return NAMES[place_of_least(ranks)]


@derives_key("gap between groups", settings=("name",))
def gap_between_groups(name: str, groups: Sequence[Sequence[int]], unit: Any = 1) -> Fraction:
    first, second = (statistic(name, group) for group in groups)
    return abs(first - second) / Fraction(unit)


@derives_key("squares within groups")
def squares_within_groups(groups: Sequence[Sequence[int]]) -> Fraction:
    return sum((statistic("sum of squared deviations", group) for group in groups), Fraction())


@derives_key("least squares within two groups")
def least_squares_within_two_groups(data: Sequence[int]) -> Fraction:
    values = sorted(data)
    return min(squares_within_groups([values[:cut], values[cut:]]) for cut in range(1, len(values)))


@derives_key("quartiles of halves")
def quartiles_of_halves(data: Sequence[int]) -> list[Fraction]:
    """For a text that says to take the medians of the lower and upper halves."""
    values, half = sorted(data), len(data) // 2
    return [statistic("median", each) for each in (values[:half], values, values[-half:])]


@derives_key("share of a box plot")
def share_of_a_box_plot(summary: Sequence[int], low: int, high: int, whole: int) -> Fraction:
    return Fraction(whole * (summary.index(high) - summary.index(low)), 4)


@derives_key("outlier limit")
def outlier_limit(summary: Sequence[int], times: Any) -> Fraction:
    return box_plot("upper quartile", summary) + Fraction(times) * box_plot("interquartile range", summary)


@derives_key("weighted mean")
def weighted_mean(data: Sequence[Any], weights: Sequence[int]) -> Fraction:
    return statistic("mean", data, weights)


@derives_key("highest weighted mean")
def highest_weighted_mean(groups: Sequence[Sequence[int]], weights: Sequence[int]) -> Message:
    return NAMES[place_of_least([-weighted_mean(group, weights) for group in groups])]


@derives_key("closer than the mean deviation")
def closer_than_the_mean_deviation(data: Sequence[int]) -> int:
    mean, spread = statistic("mean", data), statistic("mean absolute deviation", data)
    return sum(abs(x - mean) < spread for x in data)


@derives_key("variance with one more")
def variance_with_one_more(data: Sequence[int], mean: int) -> Fraction:
    return statistic("variance", [*data, value_for_a_mean(data, mean)])


@derives_key("variance after a change")
def variance_after_a_change(variance: int, factor: int, shift: int) -> Fraction:
    """Makes the change to data that have this variance."""
    data, counts = (-variance, 0, variance), (1, 2 * variance - 2, 1)
    return statistic("variance", [x * factor + shift for x in data], counts)


@derives_key("values for a range")
def values_for_a_range(data: Sequence[int], spread: int) -> list[int]:
    """The least and the greatest whole number that gives this range when it joins the data."""
    near = range(data[0] - min(spread, MOST_VALUES), data[0] + min(spread, MOST_VALUES) + 1)
    found = [x for x in near if max(x, *data) - min(x, *data) == spread]
    return [found[0], found[-1]]
