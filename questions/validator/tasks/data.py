"""A statistic of data, and a probability found by listing every outcome."""

import statistics
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from itertools import permutations, product
from typing import Any

from i18n import gettext_lazy as _
from mathcore.algebra import is_true
from questions.validator.marking import read
from questions.validator.registry import derives_key
from questions.validator.report import Code, Unsound

MOST_VALUES = 1000
MOST_OUTCOMES = 50


def _only_mode(values: list[Fraction]) -> Fraction:
    mode, *others = statistics.multimode(values)
    if others:
        raise Unsound(Code.NO_UNIQUE_SOLUTION, _("The data have more than one mode."))
    return mode


def _interquartile_range(values: list[Fraction]) -> Fraction:
    lower, _, upper = statistics.quantiles(values)
    return upper - lower


def _mean_absolute_deviation(values: list[Fraction]) -> Fraction:
    mean = statistics.mean(values)
    return statistics.mean(abs(value - mean) for value in values)


_STATISTICS: Mapping[str, Callable[[list[Fraction]], Fraction]] = {
    "total": lambda values: sum(values, Fraction(0)),
    "mean": statistics.mean,
    "median": statistics.median,
    "mode": _only_mode,
    "range": lambda values: max(values) - min(values),
    "lower quartile": lambda values: statistics.quantiles(values)[0],
    "upper quartile": lambda values: statistics.quantiles(values)[2],
    "interquartile range": _interquartile_range,
    "count": lambda values: Fraction(len(values)),
    "mean absolute deviation": _mean_absolute_deviation,
    "variance": statistics.pvariance,
    "sum of squared deviations": lambda values: statistics.pvariance(values) * len(values),
}


def _repeated(values: Sequence[Any], counts: Sequence[int], most: int) -> list[Any]:
    if min(counts) < 0 or not 0 < sum(counts) <= most:
        raise ValueError(f"the counts must add up to between 1 and {most}")
    return [value for value, count in zip(values, counts, strict=True) for _ in range(count)]


@derives_key("statistic", settings=("name",))
def statistic(name: str, data: Sequence[Any], frequencies: Sequence[int] = ()) -> Fraction:
    values = _repeated([Fraction(value) for value in data], frequencies or [1] * len(data), MOST_VALUES)
    return _STATISTICS[name](values)


@derives_key("standard deviation")
def standard_deviation(data: Sequence[Any]) -> float:
    return float(statistics.pstdev(map(Fraction, data)))


@derives_key("value for a mean")
def value_for_a_mean(data: Sequence[Any], mean: Any) -> Fraction:
    """The one more value that gives this mean: it cancels the others' deviations."""
    return Fraction(mean) - sum(Fraction(value) - Fraction(mean) for value in data)


@derives_key("chart reading", settings=("add", "subtract"))
def chart_reading(chart: Sequence[Any], add: Sequence[int], subtract: Sequence[int] = ()) -> Fraction:
    """Adds and subtracts a chart's values, named by their places in it."""
    return sum(
        (Fraction(chart[place]) for place in add), -sum((Fraction(chart[place]) for place in subtract), Fraction(0))
    )


@derives_key("box plot", settings=("name",))
def box_plot(name: str, summary: Sequence[int]) -> int:
    if list(summary) != sorted(summary):
        raise Unsound(Code.CONTRADICTION, _("The box plot's five values are out of order."))
    least, lower, median, upper, greatest = summary
    marks = {"lower quartile": lower, "median": median, "upper quartile": upper}
    return (marks | {"range": greatest - least, "interquartile range": upper - lower})[name]


@derives_key("probability", settings=("event", "draws", "replaced"))
def probability(
    event: str,
    outcomes: Sequence[int] = (),
    counts: Sequence[int] = (),
    draws: int = 1,
    replaced: bool = True,
    trials: int = 1,
    **letters: int,
) -> Fraction:
    """How often `event` is expected in `trials`. It is a statement about the results `a` and `b`, and any `letters`.

    Results are the equally likely `outcomes`, or places in `counts`, each as likely as its count.
    """
    results = _repeated(range(len(counts)), counts, MOST_OUTCOMES) if counts else list(outcomes)
    if draws not in (1, 2) or len(results) > MOST_OUTCOMES:
        raise ValueError(f"there can be one or two draws from up to {MOST_OUTCOMES} outcomes")
    cases = Counter(product(results, repeat=draws) if replaced else permutations(results, draws))
    statement = read(event)

    def happens(case: tuple[int, ...]) -> bool:
        values = dict(zip("ab", case, strict=False)) | letters
        return is_true(statement, {name: Fraction(value) for name, value in values.items()})

    return trials * Fraction(sum(ways for case, ways in cases.items() if happens(case)), cases.total())


@derives_key("pie chart", settings=("find", "whole"))
def pie_chart(find: str, whole: int, sectors: Sequence[Any], people: int = 0) -> Fraction:
    """`whole` is 100 or 360. Finds the rest of the circle, the count in the sectors, or the total from that count."""
    share = sum(map(Fraction, sectors), Fraction(0)) / whole
    answer = {
        "rest": (1 - share) * whole,
        "angle of the rest": (1 - share) * 360,
        "count": people * share,
        "total": people / share,
    }[find]
    if not 0 < share < 1 or (people and answer.denominator != 1):
        raise Unsound(Code.OUT_OF_DOMAIN, _("No survey of whole people gives this chart."))
    return answer
