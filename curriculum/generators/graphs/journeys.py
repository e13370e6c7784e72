"""Graphs of distance against time."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.data.charts import MISREAD_SCALE
from curriculum.generators.graphs.placing import Pair
from curriculum.generators.graphs.straight_lines import RUN_OVER_RISE
from mathcore.wording import Words
from questions.content import Figure
from questions.figures.charts import line_graph

READING_FOR_CHANGE = Mistake(
    "reading-instead-of-change",
    Words("Uses a reading from a graph instead of a change", "把图上的读数当作变化量"),
    Words(
        "This stage does not start at zero. Subtract the readings at its two ends.",
        "这一段不是从零开始的，要用两端的读数相减。",
    ),
)

_STEP = 5

journeys = Generator(
    "distance-time-graphs",
    Words("Distance–time graphs", "从图象中读取行程信息"),
    topic="graphs",
    grade=8,
    common_core="8.F.B.5",
    china_standard=china(4, "函数"),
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
    across, up = Words("Time (hours)", "时间（小时）"), Words(f"Distance ({unit})", f"路程（{draw.unit_name('km')}）")
    story = Words(
        f"The graph shows how far {rider} has cycled during a day out.",
        f"{rider}骑车去郊游，下图表示骑行的路程与时间的关系。",
    )
    return draw.say(story), points, line_graph(points, (1, _STEP), draw.language, draw.say(across), draw.say(up))


@journeys.difficulty(1)
def distance_at_a_time(draw: Draw) -> Problem:
    story, points, figure = _ride(draw)
    time, distance = draw.pick(points[1:])
    when = draw.measure(time, "h")
    return Problem(
        draw.sentences(
            story, Words(f"What distance has been covered after {when}?", f"出发{when}后，一共骑行了多远？")
        ),
        figure=figure,
        answer=distance,
        unit=draw.unit("km"),
        check=task("journey", find="distance", points=points, at=time),
        hints=[
            Words(
                "Find the time on the horizontal axis, and go up to the graph.",
                "在横轴上找到这个时间，向上找到图象上的点。",
            ),
            Words(
                "Then go across to the distance axis. What is each grid line worth?",
                "再看这个点对应的纵轴读数，注意每一格表示多少。",
            ),
        ],
        solution=[
            (
                Words(f"Go up from {time} to the graph, and read across.", f"横轴上的 {time} 对应的纵轴读数是"),
                str(distance),
            )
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
        draw.sentences(story, Words("For how many hours does the rest last?", "途中休息了多少小时？")),
        figure=figure,
        answer=end - start,
        unit="h",
        check=task("journey", find="time stopped", points=points),
        hints=[
            Words("During a rest, the distance does not change.", "休息时，路程不变。"),
            Words(
                "Find when the flat part of the graph starts and ends.",
                "找出图象上水平的一段，看它从何时开始、到何时结束。",
            ),
        ],
        solution=[
            (
                Words("Subtract the times at the ends of the flat part.", "用水平线段两端的时间相减。"),
                f"{end}-{start}={end - start}",
            )
        ],
        mistakes=[READING_FOR_CHANGE.gives(end), READING_FOR_CHANGE.gives(start)],
    )


@journeys.difficulty(3)
def speed_after_the_rest(draw: Draw) -> Problem:
    story, points, figure = _ride(draw)
    (start, before), (end, after) = points[2:]
    speed = (after - before) // (end - start)
    rule = Words("Speed is the distance covered divided by the time taken.", "速度＝这一段的路程÷这一段的时间。")
    question = Words(
        f"Find the speed after the rest, in {draw.unit('km/h')}.",
        f"求休息后骑行的速度（单位：{draw.unit_name('km/h')}）。",
    )
    return Problem(
        draw.sentences(story, question),
        figure=figure,
        answer=speed,
        unit=draw.unit("km/h"),
        check=task("journey", find="speed", points=points, at=start),
        hints=[
            Words("Read the time and distance at each end of the last stage.", "读出最后一段两端的时间和路程。"),
            rule,
        ],
        solution=[(rule, rf"\frac{{{after}-{before}}}{{{end}-{start}}}={speed}")],
        mistakes=[
            READING_FOR_CHANGE.gives(Fraction(after, end)),
            READING_FOR_CHANGE.gives(Fraction(after, end - start)),
            RUN_OVER_RISE.gives(Fraction(1, speed), rule),
        ],
    )
