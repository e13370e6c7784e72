"""Cumulative frequency tables and graphs."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import accumulate, pairwise, product

from curriculum.generators import Draw, Generator, Listed, Mistake, Problem, china, filling, task
from curriculum.generators.data.charts import MISREAD_SCALE
from curriculum.generators.data.datasets import (
    FREQUENCY,
    MINUTES,
    OTHER_SIDE,
    divided,
    minus,
    scale,
    summed,
)
from curriculum.generators.data.spread import QUARTILE_RULE, RANGE_OR_INTERQUARTILE, VALUE_FOR_SPREAD
from curriculum.generators.filling import Axis, Gap
from curriculum.generators.notation import Number, decimal
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures import distributions

NOT_CUMULATIVE = Mistake(
    "frequency-or-cumulative",
    _("Confuses frequency and cumulative frequency"),
    _("A cumulative frequency counts this class and all those before it."),
)
WRONG_AXIS = Mistake(
    "place-given-for-value",
    _("Gives a value's place in the order instead of the value"),
    _("That is a number of people. Go across to the graph, then down to the time."),
)

cumulative = Generator(
    "cumulative-frequency",
    pgettext_lazy("skill", "Cumulative frequency"),
    topic="statistics",
    grade=10,
    common_core="HSS.ID.A.1",
    china_standard=china(4, "sampling-and-analysis"),
    prerequisites=("histograms", "box-plots"),
    also_called=pgettext_lazy("also called", "ogive, running total, cumulative frequency curve, percentiles"),
    has_figures=True,
)
_CUMULATIVE = pgettext_lazy("axis", "Cumulative frequency")
_RUNNERS = _("The graph shows how long some people took to finish a walk.")
_TIMES, _PEOPLE = Axis(MINUTES, 60, 2, 20), Axis(_CUMULATIVE, 80, 5)
_TOP = _("The top of the graph shows that there are {total} people.")
_AT_THE_END = _("Plot each total at the upper end of its class.")
_BOUNDS = range(20, 61, 10)
_ON_THE_GRAPH = {"absolute": 1.0}


def _time_at(counts: Sequence[int], people: int) -> Number:
    """When this many have finished."""
    return 20 + sum(
        10 * min(max(Fraction(people - before, count), Fraction()), Fraction(1))
        for before, count in zip(accumulate([0, *counts]), counts, strict=False)
    )


@cache
def _readable_counts() -> list[tuple[int, ...]]:
    """Frequencies whose three quartiles fall on grid lines."""
    tried = (counts for counts in product(range(5, 55, 5), repeat=4) if sum(counts) in (40, 60, 80))
    return [
        counts
        for counts in tried
        if max(counts[1:3]) > max(counts[0], counts[3])
        and all(_time_at(counts, sum(counts) * quarter // 4) % 2 == 0 for quarter in (1, 2, 3))
    ]


def _points(counts: Sequence[int]) -> list[tuple[int, int]]:
    return list(zip(_BOUNDS, accumulate([0, *counts]), strict=True))


def _graph(draw: Draw, counts: Sequence[int], *people: int) -> Figure:
    read_at = [(_time_at(counts, each), each) for each in people]
    return distributions.joined_points(
        _points(counts), scale(draw, _TIMES), scale(draw, _PEOPLE), draw.language, read_at=read_at
    )


def _across_and_down(draw: Draw, counts: Sequence[int], people: int) -> SolutionLine:
    reason = _(
        "Go across from {people} to the graph, then down: {time} minutes.",
        people=people,
        time=decimal(_time_at(counts, people)),
    )
    return reason, "", _graph(draw, counts, people)


@cumulative.lesson(
    _(
        "Cumulative frequency is a running total: how many values there are up to here. Plot it at the upper end of "
        "each class, and join the points. To estimate the median, go across from half of the total, then down. A "
        "quarter and three quarters give the quartiles."
    ),
    drag=_("Move up the graph"),
    values=range(10, 80, 10),
)
def reading_across(draw: Draw, people: int) -> tuple[Figure, Message]:
    counts = (10, 25, 25, 20)
    caption = _(
        "About {people} of the 80 people took {time} minutes or less.",
        people=people,
        time=decimal(_time_at(counts, people)),
    )
    return _graph(draw, counts, people), caption


def _classes() -> list[str]:
    return [rf"${high - 10}<t\le{high}$" for high in _BOUNDS[1:]]


def _running(counts: Sequence[int]) -> list[SolutionLine]:
    reason = _("Add the next class, to count everyone up to {bound} minutes.")
    return [
        (reason.with_values(bound=bound + 10), summed([total, count]))
        for (bound, total), count in zip(_points(counts)[1:], counts[1:], strict=False)
    ]


@cumulative.difficulty(1)
def the_running_total(draw: Draw) -> Problem:
    counts = draw.sample(range(4, 25), 4)
    rows = zip(_classes(), counts, map(Gap, accumulate(counts)), strict=True)
    return Problem(
        _("The table shows how long some people took to finish a walk. Complete it."),
        part=filling.table(draw, [[MINUTES, FREQUENCY, _CUMULATIVE], *rows], heads="top"),
        marks=2,
        check=task("frequencies", counts=counts, find="cumulative"),
        hints=[NOT_CUMULATIVE.feedback],
        solution=[_("Nothing comes before the first class, so its total is its own frequency."), *_running(counts)],
        mistakes=[NOT_CUMULATIVE.gives([counts[0], *(a + b for a, b in pairwise(counts))])],
    )


@cumulative.difficulty(2)
def back_to_frequencies(draw: Draw) -> Problem:
    counts = draw.sample(range(4, 25), 4)
    totals = list(accumulate(counts))
    rows = zip(_classes(), map(Gap, counts), totals, strict=True)
    reason = _("Take away those who were counted before {bound} minutes.")
    return Problem(
        _("The table shows how long some people took to finish a walk. Complete it."),
        part=filling.table(draw, [[MINUTES, FREQUENCY, _CUMULATIVE], *rows], heads="top"),
        marks=2,
        check=task("from cumulative", totals=totals),
        hints=[NOT_CUMULATIVE.feedback],
        solution=[
            _("Nothing comes before the first class, so its total is its own frequency."),
            *((reason.with_values(bound=_BOUNDS[at]), minus(totals[at], totals[at - 1])) for at in (1, 2, 3)),
        ],
    )


@cumulative.difficulty(2)
def plotting_the_totals(draw: Draw) -> Problem:
    counts = [5 * draw.integer(1, most) for most in (3, 5, 5, 3)]
    listed = [_("{count} in {name}", count=count, name=name) for count, name in zip(counts, _classes(), strict=True)]
    return Problem(
        _(
            "Some people's times for a walk, $t$ minutes, are grouped: {classes}. Plot the four other points of the "
            "cumulative frequency graph.",
            classes=Listed(listed),
        ),
        part=filling.scatter_graph(draw, [(20, 0), *map(Gap, _points(counts)[1:])], Axis(MINUTES, 60, 5, 20), _PEOPLE),
        marks=2,
        check=task(
            "calculate each",
            expressions=[[bound, "+".join(map(str, counts[:at]))] for at, bound in enumerate(_BOUNDS) if at],
        ),
        hints=[NOT_CUMULATIVE.feedback, _AT_THE_END],
        solution=[*_running(counts), (_AT_THE_END, "", _graph(draw, counts))],
    )


@cumulative.difficulty(2)
def median_from_the_graph(draw: Draw) -> Problem:
    counts = draw.pick(_readable_counts())
    half = sum(counts) // 2
    draw.require(not half - 2 <= _time_at(counts, half) <= half + 2)
    return Problem(
        draw.sentences(_RUNNERS, _("Estimate the median time, in minutes.")),
        figure=_graph(draw, counts),
        answer=_time_at(counts, half),
        tolerance=_ON_THE_GRAPH,
        check=task("cumulative graph", find="median", points=_points(counts)),
        solution=[
            _TOP.with_values(total=sum(counts)),
            (_("The median is halfway through them."), divided(sum(counts), 2)),
            (
                _("Go across from there to the graph, then down."),
                decimal(_time_at(counts, half)),
                _graph(draw, counts, half),
            ),
        ],
        mistakes=[
            WRONG_AXIS.gives(half),
            MISREAD_SCALE.gives(40, _("Start from half of the people, not from the middle of an axis.")),
        ],
    )


@cumulative.difficulty(3)
def how_many_took_longer(draw: Draw) -> Problem:
    counts = draw.pick(_readable_counts())
    total, within = sum(counts), 5 * draw.integer(2, 14)
    time = _time_at(counts, within)
    draw.require(within < total != 2 * within and time % 2 == 0 and time % 10)
    return Problem(
        draw.sentences(_RUNNERS, _("Estimate how many took longer than {time} minutes.", time=int(time))),
        figure=_graph(draw, counts),
        answer=total - within,
        tolerance=_ON_THE_GRAPH,
        check=task("read a graph", points=_points(counts), x=time, from_top=True),
        solution=[
            _TOP.with_values(total=total),
            (
                _(
                    "Go up from {time} and across: {people} people took that long or less.",
                    time=int(time),
                    people=within,
                ),
                "",
                _graph(draw, counts, within),
            ),
            (_("The rest took longer."), minus(total, within)),
        ],
        mistakes=[OTHER_SIDE.gives(within)],
    )


@cumulative.difficulty(3)
def interquartile_range_from_the_graph(draw: Draw) -> Problem:
    counts = draw.pick(_readable_counts())
    quarter = sum(counts) // 4
    lower, upper = _time_at(counts, quarter), _time_at(counts, 3 * quarter)
    return Problem(
        draw.sentences(_RUNNERS, _("Estimate the interquartile range, in minutes.")),
        figure=_graph(draw, counts),
        answer=upper - lower,
        tolerance=_ON_THE_GRAPH,
        check=task("cumulative graph", find="interquartile range", points=_points(counts)),
        solution=[
            (
                _("The quartiles are a quarter and three quarters of the way through the total."),
                divided(sum(counts), 4),
            ),
            _across_and_down(draw, counts, quarter),
            _across_and_down(draw, counts, 3 * quarter),
            (QUARTILE_RULE, minus(upper, lower)),
        ],
        mistakes=[WRONG_AXIS.gives(2 * quarter), RANGE_OR_INTERQUARTILE.gives(40), VALUE_FOR_SPREAD.gives(upper)],
    )
