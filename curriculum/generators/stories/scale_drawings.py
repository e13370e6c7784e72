"""Stories about scale drawings."""

from curriculum.generators import Draw, Problem
from curriculum.generators.geometry.similarity import AREA_SCALED_AS_LENGTH
from curriculum.generators.notation import decimal, plain
from curriculum.generators.number.ratios import ADDED_IN_PROPORTION
from curriculum.generators.stories.mistakes import STOPPED_EARLY, WRONG_OPERATION
from curriculum.generators.stories.telling import (
    Story,
    age_of,
    scene,
    story_skill,
    word_problem,
)
from mathcore.wording import Words

scale = story_skill(
    "scale-drawing-problems",
    Words("Scale drawings", "比例尺的应用"),
    "ratio",
    7,
    "7.G.A.1",
    "direct-proportion-problems",
    theme="图形的变化",
)
TO_SCALE = Words("The plan is accurate.", "图是严格按比例画的。")


def _plan(draw: Draw, detail: Words, question: Words, metres: int) -> Story:
    hobby, name, _ = scene(draw)
    ground, one, real = hobby.ground, draw.measure(1, "cm"), draw.measure(metres, "m")
    return Story(
        Words(
            f"On a plan of a rectangular {ground.en}, {one} stands for {real}. {detail.en}",
            f"在一个长方形{ground.zh}的平面图上，{one}表示实际的{real}。{detail.zh}",
        ),
        Words(
            f"{name} draws a rectangular {ground.en}, using {one} for every {real}. {detail.en}",
            f"{name}画了一个长方形{ground.zh}的平面图，实际的{real}画成{one}。{detail.zh}",
        ),
        question,
        TO_SCALE,
        age_of(draw, name),
    )


@scale.difficulty(1)
def real_length(draw: Draw) -> Problem:
    metres, drawn = draw.integer(2, 5), draw.decimal(3, 9)
    detail = Words(f"On the plan it is {draw.measure(drawn, 'cm')} long.", f"图上量得长是{draw.measure(drawn, 'cm')}。")
    story = _plan(
        draw,
        detail,
        Words(f"What is its real length, in {draw.unit_name('m')}?", f"实际的长是多少{draw.unit_name('m')}？"),
        metres,
    )
    return word_problem(
        draw,
        story,
        f"x={plain(drawn)}*{metres}",
        drawn * metres,
        unit=draw.unit("m"),
        hints=[
            Words("Every unit on the plan stands for the same real length.", "图上每个单位长度都表示同样的实际长度。")
        ],
        solution=[
            (
                Words("Multiply by the scale.", "用乘法计算。"),
                rf"{decimal(drawn)}\times{metres}={decimal(drawn * metres)}",
            )
        ],
        mistakes=[WRONG_OPERATION.gives(drawn / metres), ADDED_IN_PROPORTION.gives(drawn + metres - 1)],
    )


@scale.difficulty(2)
def perimeter_on_the_plan(draw: Draw) -> Problem:
    metres, (b, a) = draw.integer(2, 5), sorted(draw.sample(range(2, 10), 2))
    long, wide = draw.measure(a * metres, "m"), draw.measure(b * metres, "m")
    question = Words(
        f"What is its perimeter on the plan, in {draw.unit_name('cm')}?", f"图上的周长是多少{draw.unit_name('cm')}？"
    )
    story = _plan(draw, Words(f"The real one is {long} by {wide}.", f"它实际长{long}，宽{wide}。"), question, metres)
    edge = 2 * (a + b)
    return word_problem(
        draw,
        story,
        f"{metres}*x=2*({a * metres}+{b * metres})",
        edge,
        unit=draw.unit("cm"),
        hints=[Words("Find the real perimeter, then scale it down.", "先求实际周长，再换算成图上距离。")],
        solution=[
            (
                Words("Find the real perimeter.", "先求实际周长。"),
                rf"({a * metres}+{b * metres})\times2={edge * metres}",
            ),
            rf"{edge * metres}\div{metres}={edge}",
        ],
        mistakes=[STOPPED_EARLY.gives(edge * metres), WRONG_OPERATION.gives(edge * metres**2)],
    )


@scale.difficulty(3)
def real_area(draw: Draw) -> Problem:
    metres, drawn = draw.integer(2, 5), draw.integer(6, 30)
    detail = Words(
        f"On the plan its area is {draw.measure(drawn, 'cm^2')}.", f"图上的面积是{draw.measure(drawn, 'cm^2')}。"
    )
    question = Words(f"What is its real area, in {draw.unit_name('m^2')}?", f"实际面积是多少{draw.unit_name('m^2')}？")
    return word_problem(
        draw,
        _plan(draw, detail, question, metres),
        f"x={drawn}*{metres}^2",
        drawn * metres**2,
        unit=draw.unit("m^2"),
        hints=[
            Words(
                "What real area does one unit square on the plan stand for?", "图上一个单位正方形表示多大的实际面积？"
            )
        ],
        solution=[
            (Words("Scale one unit square.", "先求一个单位正方形表示的面积。"), rf"{metres}\times{metres}={metres**2}"),
            rf"{drawn}\times{metres**2}={drawn * metres**2}",
        ],
        mistakes=[AREA_SCALED_AS_LENGTH.gives(drawn * metres)],
    )
