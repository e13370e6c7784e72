"""Graphs of distance against time."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Problem, china, task
from curriculum.generators.data.charts import MISREAD_SCALE
from curriculum.generators.graphs.graphing import READING_FOR_CHANGE
from curriculum.generators.graphs.placing import Pair
from curriculum.generators.graphs.straight_lines import RUN_OVER_RISE
from i18n import gettext_lazy as _
from i18n import pgettext_lazy
from questions.content import Figure
from questions.figures.charts import line_graph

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
        solution=[(_("Go up from {time} to the graph, and read across.", time=time), str(distance))],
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
        solution=[(_("Subtract the times at the ends of the flat part."), f"{end}-{start}={end - start}")],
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
        solution=[(rule, rf"\frac{{{after}-{before}}}{{{end}-{start}}}={speed}")],
        mistakes=[
            READING_FOR_CHANGE.gives(Fraction(after, end)),
            READING_FOR_CHANGE.gives(Fraction(after, end - start)),
            RUN_OVER_RISE.gives(Fraction(1, speed), rule),
        ],
    )
