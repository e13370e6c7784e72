"""Graphs of speed against time: gradients, areas, and estimates of both on a curve."""

from fractions import Fraction
from itertools import pairwise

from curriculum.generators import Draw, Mistake, Problem, task
from curriculum.generators.geometry.areas import FORGOT_THE_HALF
from curriculum.generators.graphs.graphing import (
    READING_FOR_CHANGE,
    RISE_ONLY,
    RUN_OVER_RISE,
    SECONDS,
    difference,
    line_through,
    of_graph,
    paper,
    rate_between,
    skill,
)
from curriculum.generators.graphs.placing import Pair
from curriculum.generators.graphs.quadratic_graphs import Parabola, with_vertex
from curriculum.generators.notation import decimal, fraction, worked
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.plots import Plot, Ruling

speeds = skill(
    "speed-time-graphs",
    pgettext_lazy("skill", "Speed–time graphs"),
    10,
    "HSF-IF.B.6",
    "distance-time-graphs gradient",
    pgettext_lazy(
        "also called",
        "velocity-time graphs, acceleration, area under a graph, trapezium rule, tangent to a curve, instantaneous "
        "rate of change",
    ),
)

READ_AS_DISTANCE = Mistake(
    "speed-graph-read-as-distance",
    _("Reads a speed–time graph as a distance–time graph"),
    _("The height of this graph is the speed. The distance is the area under it."),
)
TOP_SPEED_THROUGHOUT = Mistake(
    "top-speed-throughout",
    _("Multiplies the top speed by the whole time"),
    _("The speed changes, so split the area under the graph into simple shapes."),
)

_SPEED = pgettext_lazy("axis", "Speed (m/s)")
_VAN = _("The graph shows the speed of a van.")
_AREA = _("The distance is the area under the graph.")


@speeds.lesson(
    _(
        "On a speed–time graph, a level line means a steady speed. The gradient is the acceleration: the speed gained "
        "each second. Speed times time is distance, so the area under the graph is the distance travelled."
    ),
    drag=_("Let time pass"),
    values=range(1, 9),
)
def the_area_grows(draw: Draw, time: int) -> tuple[Figure, Message]:
    ramp = min(time, 4)
    plot = (
        paper(draw, SECONDS, 8, _SPEED, 10)
        .join([(0, 0), (4, 8), (8, 8)])
        .shade([(0, 0), (ramp, 2 * ramp), (time, 2 * ramp), (time, 0)])
    )
    return plot.figure(draw.language), _(
        "After {time} s, the shaded area shows a distance of {distance} m.",
        time=time,
        distance=ramp * ramp + 8 * (time - ramp),
    )


def _run(draw: Draw) -> tuple[list[Pair], Plot]:
    """From rest to a steady speed, and back to rest."""
    top, (up, steady, down) = 2 * draw.integer(4, 9), (5 * each for each in draw.sample(range(1, 6), 3))
    points = [(0, 0), (up, top), (up + steady, top), (up + steady + down, 0)]
    return points, Plot(Ruling(0, 60, 5, draw.say(SECONDS)), Ruling(0, 20, 2, draw.say(_SPEED))).join(points)


def _area_steps(draw: Draw, points: list[Pair], plot: Plot) -> tuple[int, list[SolutionLine]]:
    _start, (first, top), (second, _top), (end, _rest) = points
    ends, middle = (end - second + first) * top // 2, (second - first) * top
    figure = plot.shade(points).guide((first, 0), (first, top)).guide((second, 0), (second, top)).figure(draw.language)
    return ends + middle, [
        (
            draw.sentences(_AREA, _("Start with the two triangles.")),
            rf"\frac{{1}}{{2}}\times{first}\times{top}+\frac{{1}}{{2}}\times{end - second}\times{top}={ends}",
            figure,
        ),
        (_("Then the rectangle, for the steady speed."), rf"{second - first}\times{top}={middle}"),
        (_("Add the areas."), f"{ends}+{middle}={ends + middle}"),
    ]


@speeds.difficulty(1)
def distance_at_a_steady_speed(draw: Draw) -> Problem:
    (_start, (first, top), (second, _top), _end), plot = _run(draw)
    return Problem(
        draw.sentences(_VAN, _("How many metres does it travel at a steady speed?")),
        figure=plot.figure(draw.language),
        answer=(second - first) * top,
        unit="m",
        check=task("stages", find="area", points=[(first, top), (second, top)]),
        solution=[
            _("The speed is steady where the graph is level."),
            (_("Subtract the times at the ends of the flat part."), difference(second, first)),
            (_("Multiply that time by the speed."), worked(rf"{second - first}\times{top}")),
        ],
        mistakes=[READING_FOR_CHANGE.gives(second * top), READ_AS_DISTANCE.gives(0), READ_AS_DISTANCE.gives(top)],
    )


@speeds.difficulty(1)
def an_acceleration(draw: Draw) -> Problem:
    start, time, gain = 2 * draw.integer(1, 4), draw.pick((4, 5, 8, 10)), 2 * draw.integer(2, 6)
    a, b, rate = (0, start), (time, start + gain), Fraction(gain, time)
    return Problem(
        draw.sentences(_VAN, _("Find its acceleration in the first {time} seconds, in m/s².", time=time)),
        figure=paper(draw, SECONDS, 12, _SPEED, 20).join([a, b, (12, b[1])]).figure(draw.language),
        answer=rate,
        form="decimal",
        unit="m/s^2",
        check=of_graph("gradient", [a, b]),
        solution=[
            _("Acceleration is the speed gained each second: the gradient of the graph."),
            (_("Find the gain in speed."), difference(b[1], start)),
            (_("Divide by the time that it takes."), worked(rf"{gain}\div{time}")),
        ],
        mistakes=[READING_FOR_CHANGE.gives(Fraction(b[1], time)), RUN_OVER_RISE.gives(1 / rate), RISE_ONLY.gives(gain)],
    )


@speeds.difficulty(2)
def the_whole_distance(draw: Draw) -> Problem:
    points, plot = _run(draw)
    figure, (distance, steps) = plot.figure(draw.language), _area_steps(draw, points, plot)
    return Problem(
        draw.sentences(_VAN, _("How many metres does it travel altogether?")),
        figure=figure,
        answer=distance,
        unit="m",
        check=task("stages", find="area", points=points),
        solution=steps,
        mistakes=[TOP_SPEED_THROUGHOUT.gives(points[1][1] * points[3][0]), READ_AS_DISTANCE.gives(points[1][1])],
    )


@speeds.difficulty(2)
def the_average_speed(draw: Draw) -> Problem:
    points, plot = _run(draw)
    figure, (distance, steps) = plot.figure(draw.language), _area_steps(draw, points, plot)
    time, top = points[3][0], points[1][1]
    draw.require(10 * distance % time == 0)
    return Problem(
        draw.sentences(_VAN, _("Find its average speed for the whole journey, in m/s.")),
        figure=figure,
        answer=Fraction(distance, time),
        form="decimal",
        unit="m/s",
        check=task("stages", find="mean height", points=points),
        solution=[
            *steps,
            (_("Average speed is the whole distance divided by the whole time."), worked(rf"{distance}\div{time}")),
        ],
        mistakes=[TOP_SPEED_THROUGHOUT.gives(top), READ_AS_DISTANCE.gives(Fraction(top, time))],
    )


@speeds.difficulty(3)
def the_top_speed_from_the_distance(draw: Draw) -> Problem:
    points, plot = _run(draw)
    (first, top), second, end = points[1], points[2][0], points[3][0]
    steady, span = second - first, end + second - first
    distance = span * top // 2
    text = _(
        "A tram speeds up evenly from rest for {up} s, keeps a steady $v$ m/s for {steady} s, then slows evenly to "
        "rest in {down} s. It travels {distance} m. Find $v$.",
        up=first,
        steady=steady,
        down=end - second,
        distance=distance,
    )
    equation = rf"{fraction(f'{first}v', 2)}+{steady}v+{fraction(f'{end - second}v', 2)}={distance}"
    steps: list[SolutionLine] = [
        (_("Collect the terms."), f"{decimal(Fraction(span, 2))}v={distance}"),
        (_("Divide by the number in front of $v$."), f"v={top}", plot.shade(points).figure(draw.language)),
    ]
    because = _("Sketch the speed–time graph. Its area, two triangles and a rectangle, is the distance.")
    return Problem(
        text,
        answer=top,
        check=task("top speed", times=[first, steady, end - second], distance=distance),
        solution=[(because, equation), *steps],
        mistakes=[TOP_SPEED_THROUGHOUT.gives(Fraction(distance, end))],
    )


@speeds.difficulty(3)
def strips_under_a_curve(draw: Draw) -> Problem:
    width, start = draw.integer(2, 4), draw.integer(0, 3)
    curve = with_vertex(Fraction(-1, width**2), 3 * width, 9 + start)
    points = curve.at(*range(0, 3 * width + 1, width))
    plot = paper(draw, SECONDS, 3 * width, _SPEED, 12).curve(curve, points).dots(points)
    figure, areas = plot.figure(draw.language), [(a[1] + b[1]) * Fraction(width, 2) for a, b in pairwise(points)]
    for x, y in points[1:]:
        plot.guide((x, 0), (x, y))
    strips = "+".join(rf"{fraction(f'{a[1]}+{b[1]}', 2)}\times{width}" for a, b in pairwise(points))
    return Problem(
        draw.sentences(
            _VAN,
            _(
                "Estimate the distance in metres that it travels in the first {time} seconds. Use 3 strips of equal "
                "width, each with a straight top that joins two marked points.",
                time=3 * width,
            ),
        ),
        figure=figure,
        answer=sum(areas),
        form="decimal",
        unit="m",
        check=task("stages", find="area", points=points),
        solution=[
            (_AREA, "", plot.shade([(0, 0), *points, (3 * width, 0)]).figure(draw.language)),
            (_("A strip's area is the mean of its two heights, times its width."), f"{strips}={decimal(sum(areas))}"),
            _("The strips lie just under the curve, so the true distance is a little more."),
        ],
        mistakes=[TOP_SPEED_THROUGHOUT.gives(3 * width * points[3][1]), FORGOT_THE_HALF.gives(2 * sum(areas))],
    )


@speeds.difficulty(3)
def a_tangent_to_a_curve(draw: Draw) -> Problem:
    time, scale, start = draw.pick((4, 6, 8)), Fraction(1, draw.pick((4, 8))), 2 * draw.integer(0, 2)
    curve = Parabola(scale, 0, start)
    tangent = line_through((time, curve(time)), 2 * scale * time)
    marked = [
        point for point in tangent.at(*range(1, 11)) if point[1] % 2 == 0 and 0 <= point[1] <= 24 and point[0] != time
    ]
    draw.require(len(marked) > 1 and marked[0][0] < time < marked[-1][0])
    a, b = marked[0], marked[-1]
    plot = paper(draw, SECONDS, 10, _SPEED, 24).curve(curve, curve.at(0, time)).line(a, b).dots([a, b])
    return Problem(
        _(
            "The curve shows the speed of a car. The straight line is its tangent at {time} seconds. Find the "
            "acceleration at that moment, in m/s².",
            time=time,
        ),
        figure=plot.figure(draw.language),
        answer=tangent.m,
        form="decimal",
        unit="m/s^2",
        check=of_graph("gradient", [a, b]),
        solution=[
            _("The tangent is as steep as the curve at that moment."),
            _("Read two points of the tangent that are far apart."),
            (_("The acceleration is the change in speed divided by the change in time."), rate_between(a, b)),
        ],
        mistakes=[
            READING_FOR_CHANGE.gives(Fraction(curve(time)) / time),
            READ_AS_DISTANCE.gives(curve(time), _("That is the speed. The acceleration is the gradient.")),
        ],
    )
