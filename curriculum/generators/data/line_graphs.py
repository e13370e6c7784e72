"""Line graphs: values that change with time."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from curriculum.generators import Draw, Generator, Problem, china, filling, task
from curriculum.generators.data.charts import MISREAD_SCALE, READ_THE_SCALE, WRONG_VALUES_USED, each_step
from curriculum.generators.data.datasets import divided, in_a_row, minus, summed, times
from curriculum.generators.filling import Axis, Gap
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.charts import line_graph

lines = Generator(
    "line-graphs",
    pgettext_lazy("skill", "Line graphs"),
    topic="statistics",
    grade=5,
    common_core="5.G.A.2",
    china_standard=china(3, "handling-data"),
    prerequisites=("bar-charts",),
    also_called=pgettext_lazy("also called", "time series, line charts, trends"),
    version=3,
    has_figures=True,
)

_DAY = pgettext_lazy("axis", "Day")
_WEEK, _HEIGHT = pgettext_lazy("axis", "Week"), pgettext_lazy("axis", "Height (cm)")
_TALLIES = {
    "sport": (pgettext_lazy("what a chart shows", "laps that a running club ran"), pgettext_lazy("axis", "Laps")),
    "animals": (pgettext_lazy("what a chart shows", "birds seen at a feeder"), pgettext_lazy("axis", "Birds")),
    "space": (pgettext_lazy("what a chart shows", "meteors that a club counted"), pgettext_lazy("axis", "Meteors")),
    "food": (pgettext_lazy("what a chart shows", "pies that a café sold"), pgettext_lazy("axis", "Pies")),
    "music": (pgettext_lazy("what a chart shows", "concert tickets sold"), pgettext_lazy("axis", "Tickets")),
}


def _days(draw: Draw) -> tuple[str, list[int], int, Figure]:
    (what, title), step = draw.for_interest(_TALLIES), draw.pick((2, 5))
    counts = [step * steps for steps in draw.sample(range(2, 12), 6)]
    story = _("The graph shows the number of {subject} on each of six days.", subject=what)
    figure = line_graph(list(enumerate(counts, 1)), (1, step), draw.language, draw.say(_DAY), draw.say(title))
    return draw.say(story), counts, step, figure


def _on_day(day: int, count: int, step: int) -> SolutionLine:
    return _("Count the steps up to the point for day {day}, and multiply.", day=day), times(count // step, step)


def _plant(draw: Draw, weeks: Sequence[int], heights: Sequence[int]) -> Figure:
    return line_graph(list(zip(weeks, heights, strict=True)), (1, 2), draw.language, draw.say(_WEEK), draw.say(_HEIGHT))


@lines.lesson(
    _(
        "A line graph shows how something changes with time. Each point is one reading. The line between two points "
        "goes up for a rise and down for a fall, and the steeper it is, the faster the change."
    )
)
def a_plant_growing(draw: Draw) -> tuple[Figure, Message]:
    return _plant(draw, range(1, 6), (2, 4, 12, 16, 16)), _(
        "The plant grew fastest from week 2 to week 3, and stopped after week 4."
    )


@lines.difficulty(2)
def finishing_the_graph(draw: Draw) -> Problem:
    (what, title), step = draw.for_interest(_TALLIES), draw.pick((2, 5))
    counts = [step * steps for steps in draw.sample(range(2, 10), 5)]
    reason = _("Day {day} is this many steps up.")
    return Problem(
        _(
            "Here is the number of {subject} on each of five days: {values} Finish the line graph.",
            subject=what,
            values=in_a_row(counts),
        ),
        part=filling.line_graph(
            draw, range(1, 6), [*counts[:2], *map(Gap, counts[2:])], Axis(title, 10 * step, step), _DAY
        ),
        marks=2,
        check=task("calculate each", expressions=counts[2:]),
        hints=[READ_THE_SCALE],
        solution=[
            each_step(step),
            *((reason.with_values(day=day), divided(counts[day - 1], step)) for day in (3, 4, 5)),
        ],
        mistakes=[MISREAD_SCALE.gives([count + step for count in counts[2:]])],
    )


@lines.difficulty(3)
def the_greatest_rise(draw: Draw) -> Problem:
    story, counts, _step, figure = _days(draw)
    rises = {day: after - before for day, (before, after) in enumerate(pairwise(counts), 2) if after > before}
    best, top = max(rises, key=rises.__getitem__, default=0), counts.index(max(counts)) + 1
    draw.require(2 <= len(rises) == len(set(rises.values())) <= 3 and best != top)
    reason = _("Find the rise up to day {day}.")
    return Problem(
        draw.sentences(story, _("On which day was the rise from the day before greatest?")),
        figure=figure,
        answer=best,
        check=task("steepest rise", points=list(enumerate(counts, 1))),
        hints=[_("Look for the line that climbs most steeply.")],
        solution=[
            *((reason.with_values(day=day), minus(counts[day - 1], counts[day - 2])) for day in rises),
            (_("The greatest rise ends on this day."), str(best)),
        ],
        mistakes=[WRONG_VALUES_USED.gives(top, _("That day is the highest, but another has a greater rise."))],
    )


@lines.difficulty(3)
def between_two_readings(draw: Draw) -> Problem:
    heights = list(accumulate([2 * draw.integer(1, 2), *(4 * each for each in draw.sample((1, 1, 2, 3), 3))]))
    place = draw.integer(0, 2)
    low, high = heights[place : place + 2]
    return Problem(
        _(
            "A plant was measured every two weeks. Estimate its height in week {week}, in centimetres.",
            week=2 * place + 2,
        ),
        figure=_plant(draw, (1, 3, 5, 7), heights),
        answer=(low + high) // 2,
        tolerance={"absolute": 1.0},
        check=task("read a graph", points=list(zip((1, 3, 5, 7), heights, strict=True)), x=2 * place + 2),
        solution=[
            (_("Find how much it grew between the readings on each side."), minus(high, low)),
            (_("Halfway between them, it had grown about half of that."), divided(high - low, 2)),
            (_("Add that to the earlier height."), summed([low, (high - low) // 2])),
        ],
        mistakes=[
            WRONG_VALUES_USED.gives(each, _("That week has no point of its own. Read the line between two points."))
            for each in (low, high)
        ],
    )


@lines.difficulty(1)
def one_day(draw: Draw) -> Problem:
    story, counts, step, figure = _days(draw)
    day = draw.integer(1, 6)
    count = counts[day - 1]
    return Problem(
        draw.sentences(story, _("How many were there on day {day}?", day=day)),
        figure=figure,
        answer=count,
        check=task("chart reading", chart=counts, add=[day - 1]),
        hints=[_("Go up from that day to its point, then across to the scale."), READ_THE_SCALE],
        solution=[
            _("Go up from that day to its point, then across to the scale."),
            each_step(step),
            _on_day(day, count, step),
        ],
        mistakes=[MISREAD_SCALE.gives(count // step), MISREAD_SCALE.gives(count - step + 1)],
    )


@lines.difficulty(2)
def change_between_days(draw: Draw) -> Problem:
    story, counts, step, figure = _days(draw)
    day = draw.integer(1, 5)
    low, high = sorted((day - 1, day), key=counts.__getitem__)
    change = counts[high] - counts[low]
    question = (
        _("By how much did the number rise from day {day} to day {next_day}?", day=day, next_day=day + 1)
        if high == day
        else _("By how much did the number fall from day {day} to day {next_day}?", day=day, next_day=day + 1)
    )
    return Problem(
        draw.sentences(story, question),
        figure=figure,
        answer=change,
        check=task("chart reading", chart=counts, add=[high], subtract=[low]),
        hints=[READ_THE_SCALE, _("Read both days, then find the difference.")],
        solution=[
            each_step(step),
            *(_on_day(at, counts[at - 1], step) for at in (day, day + 1)),
            (_("Find the difference."), minus(counts[high], counts[low])),
        ],
        mistakes=[MISREAD_SCALE.gives(change // step), WRONG_VALUES_USED.gives(counts[day])],
    )


@lines.difficulty(2)
def highest_and_lowest(draw: Draw) -> Problem:
    story, counts, step, figure = _days(draw)
    spread = max(counts) - min(counts)
    question = _("How many more were there on the best day than on the worst?")
    return Problem(
        draw.sentences(story, question),
        figure=figure,
        answer=spread,
        check=task("statistic", name="range", data=counts),
        hints=[_("Find the highest point and the lowest point."), READ_THE_SCALE],
        solution=[
            each_step(step),
            *(_on_day(counts.index(each) + 1, each, step) for each in (max(counts), min(counts))),
            (_("Subtract the lowest from the highest."), f"{max(counts)}-{min(counts)}={spread}"),
        ],
        mistakes=[MISREAD_SCALE.gives(spread // step), WRONG_VALUES_USED.gives(abs(counts[-1] - counts[0]))],
    )
