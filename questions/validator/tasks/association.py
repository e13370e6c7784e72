"""Tasks about points on a graph of data: their correlation, a line through them, and a value read between two."""

import statistics
from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from typing import Any

from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.validator.registry import derives_key
from questions.validator.tasks.distributions import NAMES, place_of_least, the_only

Points = Sequence[Sequence[Any]]
PATTERNS = {
    "positive": _("Positive correlation"),
    "negative": _("Negative correlation"),
    "none": pgettext_lazy("scatter graph", "No association"),
    "curved": _("An association that is not linear"),
}
TENDENCIES = {
    "positive": _("Where one is greater, the other tends to be greater."),
    "negative": _("Where one is greater, the other tends to be less."),
}
WITHIN = _("Yes: it is within the range of the data.")
BEYOND = _("No: it is far outside the range of the data.")
PER_UNIT = _("Each time $x$ goes up by 1, the predicted $y$ changes by ${change}$.")
AT_ZERO = _("When $x$ is 0, the predicted $y$ is ${value}$.")


def _correlation(points: Points) -> float:
    return statistics.correlation([float(x) for x, _y in points], [float(y) for _x, y in points])


def _pattern(points: Points) -> str:
    """A pattern that people could disagree about is refused."""
    middle = statistics.mean(x for x, _y in points)
    straight, bent = _correlation(points), abs(_correlation([((x - middle) ** 2, y) for x, y in points]))
    fits = {
        "positive": straight > 0.75,
        "negative": straight < -0.75,
        "none": abs(straight) < 0.25 and bent < 0.4,
        "curved": bent > 0.8,
    }
    return the_only([name for name, does_fit in fits.items() if does_fit])


@derives_key("pattern of points")
def pattern_of_points(points: Points) -> Message:
    return PATTERNS[_pattern(points)]


@derives_key("tendency")
def tendency(points: Points) -> Message:
    return TENDENCIES[_pattern(points)]


@derives_key("nearest coefficient", settings=("options",))
def nearest_coefficient(points: Points, options: Sequence[str]) -> Fraction:
    return Fraction(options[place_of_least([abs(float(each) - _correlation(points)) for each in options])])


@derives_key("stray point")
def stray_point(points: Points) -> list[int]:
    """The point without which the others lie nearest to a line."""
    fits = [-abs(_correlation([*points[:place], *points[place + 1 :]])) for place in range(len(points))]
    return list(points[place_of_least(fits)])


@derives_key("points where")
def points_where(points: Points, x_over: int, y_over: int) -> int:
    return sum(x > x_over and y > y_over for x, y in points)


def _height(start: Sequence[Any], end: Sequence[Any], x: Any) -> Fraction:
    x1, y1, x2, y2 = map(Fraction, (*start, *end))
    return y1 + (y2 - y1) * (Fraction(x) - x1) / (x2 - x1)


@derives_key("read a graph", settings=("from_top",))
def read_a_graph(points: Points, x: Any = None, y: Any = None, from_top: bool = False) -> Fraction:
    """The other coordinate, where straight lines join the points. `from_top` takes it from the last point's."""
    path, known = (points, Fraction(x)) if y is None else ([point[::-1] for point in points], Fraction(y))
    crossed = [(a, b) for a, b in pairwise(path) if (Fraction(a[0]) - known) * (Fraction(b[0]) - known) <= 0]
    found = the_only(list({_height(a, b, known) for a, b in crossed}))
    return Fraction(path[-1][1]) - found if from_top else found


@derives_key("line that fits best")
def line_that_fits_best(points: Points, lines: Sequence[Points]) -> Message:
    return NAMES[place_of_least([sum((y - _height(start, end, x)) ** 2 for x, y in points) for start, end in lines])]


@derives_key("is estimate reliable")
def is_estimate_reliable(points: Points, x: int) -> Message:
    xs = [each for each, _y in points]
    return WITHIN if min(xs) <= x <= max(xs) else BEYOND


@derives_key("meaning in a model", settings=("gradient", "intercept", "number"))
def meaning_in_a_model(gradient: int, intercept: int, number: int) -> Message:
    meanings = ((gradient, PER_UNIT.with_values(change=number)), (intercept, AT_ZERO.with_values(value=number)))
    return the_only([meaning for value, meaning in meanings if value == number])


@derives_key("steepest rise")
def steepest_rise(points: Points) -> int:
    """Where it ends."""
    return int(points[1 + place_of_least([before[1] - after[1] for before, after in pairwise(points)])][0])
