"""Graphs of distance against time."""

from fractions import Fraction
from itertools import accumulate, pairwise

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.data.charts import MISREAD_SCALE
from curriculum.generators.geometry.rectangles import STOPPED_EARLY
from curriculum.generators.graphs.graphing import READING_FOR_CHANGE, RUN_OVER_RISE, difference, paper
from curriculum.generators.graphs.placing import Pair
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.charts import line_graph
from questions.figures.plots import Plot, sketches
from questions.validator.tasks.functions import graph_named

STEEPNESS_MISREAD = Mistake(
    "journey-graph-misread",
    _("Misreads what the slope of a journey's graph means"),
    _("Take the stages in turn: steep is fast, level is stopped, and falling is going back."),
)

_STEP = 5

journeys = Generator(
    "distance-time-graphs",
    pgettext_lazy("skill", "Distance–time graphs"),
    topic="graphs",
    grade=8,
    common_core="8.F.B.5",
    china_standard=china(4, "functions"),
    prerequisites=("reading-coordinates", "bar-charts"),
    has_figures=True,
    also_called=pgettext_lazy(
        "also called", "travel graphs, journey graphs, real-life graphs, speed from a graph, qualitative graphs"
    ),
)


@journeys.lesson(
    _(
        "A distance–time graph tells the story of a journey. The steeper it is, the faster the movement. A level part "
        "is a stop. If it shows the distance from home, a falling part is the way back. Speed is the change in "
        "distance divided by the change in time."
    ),
    drag=_("Follow the journey"),
    values=range(3),
)
def there_a_stop_and_back(draw: Draw, stage: int) -> tuple[Figure, Message]:
    points = [(0, 0), (6, 600), (9, 600), (12, 0)]
    captions = (
        _("Walking: 600 m in 6 minutes is 100 m each minute."),
        _("Stopped: 3 minutes pass, and the distance stays the same."),
        _("Running home: 600 m in 3 minutes is 200 m each minute."),
    )
    return _from_home(draw, 12, 700).join(points).join(points[stage : stage + 2]).figure(draw.language), captions[stage]


def _from_home(draw: Draw, minutes: int, metres: int) -> Plot:
    return paper(
        draw, pgettext_lazy("axis", "Time (minutes)"), minutes, pgettext_lazy("axis", "Distance from home (m)"), metres
    )


def _ride(draw: Draw) -> tuple[str, list[Pair], Figure]:
    """A ride, a rest and another ride."""
    first, rest, second = draw.integer(1, 3), draw.integer(1, 2), draw.integer(1, 3)
    before = first * _STEP * draw.integer(2, 4)
    after = before + second * _STEP * draw.integer(2, 4)
    draw.require(after <= 75)
    points = [(0, 0), (first, before), (first + rest, before), (first + rest + second, after)]
    rider, unit = draw.person(), draw.unit("km")
    across, up = (
        pgettext_lazy("axis", "Time (hours)"),
        pgettext_lazy(
            "axis",
            # Translators: you may also use {unit_name}.
            "Distance ({unit_symbol})",
            unit_symbol=unit,
            unit_name=draw.unit_name("km"),
        ),
    )
    story = _("The graph shows how far {rider} has cycled during a day out.", rider=rider)
    return draw.say(story), points, line_graph(points, (1, _STEP), draw.language, draw.say(across), draw.say(up))


@journeys.difficulty(1)
def distance_at_a_time(draw: Draw) -> Problem:
    story, points, figure = _ride(draw)
    time, distance = draw.pick(points[1:])
    when = draw.measure(time, "h")
    return Problem(
        draw.sentences(story, _("What distance has been covered after {time}?", time=when)),
        figure=figure,
        answer=distance,
        unit=draw.unit("km"),
        check=task("journey", find="distance", points=points, at=time),
        hints=[
            _("Find the time on the horizontal axis, and go up to the graph."),
            _("Then go across to the distance axis. What is each grid line worth?"),
        ],
        solution=[
            _("Find the time on the horizontal axis, and go up to the graph."),
            _("Each grid line on the distance axis is worth {step}.", step=_STEP),
            (_("Go up from {time} to the graph, and read across.", time=time), str(distance)),
        ],
        mistakes=[
            MISREAD_SCALE.gives(distance - _STEP + 1 if distance % 10 else distance - _STEP),
            MISREAD_SCALE.gives(distance + _STEP),
        ],
    )


@journeys.difficulty(2)
def length_of_the_rest(draw: Draw) -> Problem:
    story, points, figure = _ride(draw)
    start, end = points[1][0], points[2][0]
    return Problem(
        draw.sentences(story, _("For how many hours does the rest last?")),
        figure=figure,
        answer=end - start,
        unit="h",
        check=task("journey", find="time stopped", points=points),
        hints=[
            _("During a rest, the distance does not change."),
            _("Find when the flat part of the graph starts and ends."),
        ],
        solution=[
            _("During a rest, the distance does not change."),
            _("The graph is flat from {start} to {end} on the time axis.", start=start, end=end),
            (_("Subtract the times at the ends of the flat part."), f"{end}-{start}={end - start}"),
        ],
        mistakes=[READING_FOR_CHANGE.gives(end), READING_FOR_CHANGE.gives(start)],
    )


@journeys.difficulty(3)
def speed_after_the_rest(draw: Draw) -> Problem:
    story, points, figure = _ride(draw)
    (start, before), (end, after) = points[2:]
    speed = (after - before) // (end - start)
    rule = _("Speed is the distance covered divided by the time taken.")
    question = _(
        # Translators: you may also use {unit_name}.
        "Find the speed after the rest, in {unit_symbol}.",
        unit_symbol=draw.unit("km/h"),
        unit_name=draw.unit_name("km/h"),
    )
    return Problem(
        draw.sentences(story, question),
        figure=figure,
        answer=speed,
        unit=draw.unit("km/h"),
        check=task("journey", find="speed", points=points, at=start),
        hints=[_("Read the time and distance at each end of the last stage."), rule],
        solution=[
            (_("Find the distance covered in that stage."), difference(after, before)),
            (_("Find the time that it takes."), difference(end, start)),
            (rule, rf"{after - before}\div{end - start}={speed}"),
        ],
        mistakes=[
            READING_FOR_CHANGE.gives(Fraction(after, end)),
            READING_FOR_CHANGE.gives(Fraction(after, end - start)),
            RUN_OVER_RISE.gives(Fraction(1, speed), rule),
        ],
    )


def _errand(draw: Draw) -> tuple[Message, list[Pair], Figure]:
    """To a shop, a stop there, on to a park, and home."""
    times = [5 * each for each in (draw.integer(1, 2), draw.integer(1, 2), draw.integer(1, 2), draw.integer(2, 4))]
    shop, park = 100 * draw.integer(3, 6), 100 * draw.integer(8, 12)
    points = list(zip([0, *accumulate(times)], (0, shop, shop, park, 0), strict=True))
    story = _(
        "{name} goes along one straight road to a shop, on to a park, and then home. The graph shows the journey.",
        name=draw.person(),
    )
    return story, points, _from_home(draw, 50, 1200).join(points).figure(draw.language)


@journeys.difficulty(2)
def there_and_back_again(draw: Draw) -> Problem:
    story, points, figure = _errand(draw)
    shop, park = points[1][1], points[3][1]
    return Problem(
        draw.sentences(story, _("How many metres is the whole journey?")),
        figure=figure,
        answer=2 * park,
        unit="m",
        check=task("stages", find="travelled", points=points),
        solution=[
            _("The highest point of the graph is the furthest from home."),
            _("The falling part is the way back, which is just as long."),
            (_("Add the way out and the way back."), f"{park}+{park}={2 * park}"),
        ],
        mistakes=[
            STOPPED_EARLY.gives(park, _("That is only the way out.")),
            READING_FOR_CHANGE.gives(shop + 2 * park),
        ],
    )


@journeys.difficulty(3)
def the_fastest_stage(draw: Draw) -> Problem:
    story, points, figure = _errand(draw)
    moving = sorted(
        (Fraction(abs(b[1] - a[1]), b[0] - a[0]), abs(b[1] - a[1]), b[0] - a[0])
        for a, b in pairwise(points)
        if a[1] != b[1]
    )
    speeds = [speed for speed, _metres, _minutes in moving]
    draw.require(len(set(speeds)) == 3 and all(speed % 1 == 0 for speed in speeds))
    reasons = (
        _("Divide distance by time for each sloping stage. Start with the least steep."),
        _("Then the next."),
        _("The steepest stage is the fastest, whether it rises or falls."),
    )
    return Problem(
        draw.sentences(story, _("Find the greatest speed, in metres per minute.")),
        figure=figure,
        answer=speeds[-1],
        check=task("stages", find="greatest rate", points=points),
        solution=[
            (why, rf"{metres}\div{minutes}={speed}")
            for why, (speed, metres, minutes) in zip(reasons, moving, strict=True)
        ],
        mistakes=[
            READING_FOR_CHANGE.gives(Fraction(points[3][1], points[3][0])),
            *(STEEPNESS_MISREAD.gives(speed, reasons[-1]) for speed in speeds[:-1]),
        ],
    )


@journeys.difficulty(2)
def the_graph_for_a_story(draw: Draw) -> Problem:
    stories = {
        "slow stop fast": _("sets off walking, stops, and then runs on"),
        "fast stop slow": _("sets off running, stops, and then walks on"),
        "slow stop back": _("sets off walking, stops, and then runs back home"),
        "slow fast stop": _("sets off walking, then runs on, and then stops"),
    }
    moves = {"slow": (4, 2), "fast": (1, 4), "stop": (2, 0), "back": (1, -2)}
    shown, name = dict(zip("PQRS", draw.shuffled(stories), strict=True)), draw.pick("PQRS")
    graphs = {
        each: [(0, 0), *accumulate((moves[word] for word in told.split()), lambda a, b: (a[0] + b[0], a[1] + b[1]))]
        for each, told in shown.items()
    }
    return Problem(
        _(
            "{name} {story}. Which graph shows the distance $y$ from home at time $x$?",
            name=draw.person(),
            story=stories[shown[name]],
        ),
        figure=sketches({each: [graph] for each, graph in graphs.items()}, draw.language, low=0),
        answer=graph_named(name),
        check=task("sketch of journey", paces=shown[name].split(), sketches=graphs),
        solution=[
            _("A stop is a level part, and going back home is a falling part."),
            _("Running gives a steeper part than walking."),
            _("Graph {name} has the three parts in the right order.", name=name),
        ],
        mistakes=[STEEPNESS_MISREAD.gives(graph_named(other)) for other in shown if other != name],
    )
