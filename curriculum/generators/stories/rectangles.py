"""Stories about the area and perimeter of rectangles."""

from curriculum.generators import Draw, Mistake, Problem
from curriculum.generators.stories.mistakes import (
    OTHER_QUANTITY,
    STOPPED_EARLY,
    WRONG_OPERATION,
)
from curriculum.generators.stories.telling import (
    Story,
    age_of,
    founding_of,
    scene,
    story_skill,
    word_problem,
)
from mathcore.wording import Words

HALF_THE_EDGE = Mistake(
    "two-sides-for-perimeter",
    Words("Counts only two sides of a rectangle", "长方形的周长只算了一长一宽"),
    Words("A rectangle has two lengths and two widths.", "长方形有两条长和两条宽。"),
)

rectangles = story_skill(
    "rectangle-problems",
    Words("Area and perimeter in stories", "周长与面积的应用"),
    "area-and-volume",
    4,
    "4.MD.A.3",
    "area-of-rectangles",
    "perimeter",
    theme="图形的认识与测量",
)
FLAT = Words("The ground is flat.", "地面是平整的。")


def _sides(draw: Draw) -> tuple[int, int]:
    width = draw.integer(5, 16)
    return width + draw.integer(2, 14), width


@rectangles.difficulty(1)
def rope_round(draw: Draw) -> Problem:
    hobby, name, _ = scene(draw)
    ground, (length, width) = hobby.ground, _sides(draw)
    long, wide = draw.measure(length, "m"), draw.measure(width, "m")
    story = Story(
        Words(
            f"A rectangular {ground.en} is {long} long and {wide} wide. {name} puts a rope all round its edge.",
            f"一个长方形{ground.zh}长{long}，宽{wide}，{name}沿四周围了一圈绳子。",
        ),
        Words(
            f"{name} ropes off a rectangular {ground.en} that measures {long} by {wide}.",
            f"{name}用绳子把一个长{long}、宽{wide}的长方形{ground.zh}围了一圈。",
        ),
        Words("How long is the rope?", "绳子有多长？"),
        Words("The ends of the rope just meet.", "接头处忽略不计。"),
        age_of(draw, name),
    )
    return word_problem(
        draw,
        story,
        f"x=2*({length}+{width})",
        2 * (length + width),
        unit=draw.unit("m"),
        hints=[Words("The rope goes along all four sides.", "绳子的长就是长方形的周长。")],
        solution=[(Words("Find the perimeter.", "求周长。"), rf"({length}+{width})\times2={2 * (length + width)}")],
        mistakes=[HALF_THE_EDGE.gives(length + width), OTHER_QUANTITY.gives(length * width)],
    )


@rectangles.difficulty(2)
def area_from_perimeter(draw: Draw) -> Problem:
    hobby, name, _ = scene(draw)
    ground, (length, width) = hobby.ground, _sides(draw)
    edge = 2 * (length + width)
    around, long = draw.measure(edge, "m"), draw.measure(length, "m")
    story = Story(
        Words(
            f"A rectangular {ground.en} is {long} long, and its perimeter is {around}.",
            f"一个长方形{ground.zh}的长是{long}，周长是{around}。",
        ),
        Words(
            f"{name} walks {around} once round the edge of a rectangular {ground.en} that is {long} long.",
            f"{name}绕长方形{ground.zh}走一圈是{around}，它的长是{long}。",
        ),
        Words("What is its area?", "它的面积是多少？"),
        FLAT,
        age_of(draw, name),
    )
    return word_problem(
        draw,
        story,
        f"2*({length}+w)={edge}; x={length}*w",
        length * width,
        others={"w": "positive"},
        unit=draw.unit("m^2"),
        hints=[
            Words("Find the width first.", "先求宽。"),
            Words("Half the perimeter is one length and one width.", "周长的一半是一条长加一条宽。"),
        ],
        solution=[
            (Words("Find the width.", "先求宽。"), rf"{edge}\div2-{length}={width}"),
            (Words("Find the area.", "再求面积。"), rf"{length}\times{width}={length * width}"),
        ],
        mistakes=[STOPPED_EARLY.gives(width), HALF_THE_EDGE.gives(length * (edge - length))],
    )


@rectangles.difficulty(3)
def made_wider(draw: Draw) -> Problem:
    hobby, _, _ = scene(draw)
    ground, (length, width), more = hobby.ground, _sides(draw), draw.integer(2, 5)
    area, wide, added = draw.measure(length * width, "m^2"), draw.measure(width, "m"), draw.measure(more, "m")
    story = Story(
        Words(
            f"A rectangular {ground.en} has an area of {area}, and is {wide} wide. It is made {added} wider, "
            f"and its length stays the same.",
            f"一个长方形{ground.zh}的面积是{area}，宽是{wide}。现在长不变，宽增加{added}。",
        ),
        Words(
            f"A rectangular {ground.en} was {wide} wide. Its width grows by {added}, and its length does not change. "
            f"Its area was {area}.",
            f"一个长方形{ground.zh}原来宽{wide}，面积是{area}。扩建时长不变，宽加了{added}。",
        ),
        Words("What is its area now?", "现在的面积是多少？"),
        FLAT,
        founding_of(draw, hobby.society),
    )
    new = length * (width + more)
    return word_problem(
        draw,
        story,
        f"{width}*y={length * width}; x=y*({width}+{more})",
        new,
        others={"y": "positive"},
        unit=draw.unit("m^2"),
        hints=[Words("Use the old area to find the length.", "先用原来的面积求出长。")],
        solution=[
            (Words("Find the length.", "先求长。"), rf"{length * width}\div{width}={length}"),
            (Words("Use the new width.", "再乘现在的宽。"), rf"{length}\times({width}+{more})={new}"),
        ],
        mistakes=[OTHER_QUANTITY.gives(length * more), WRONG_OPERATION.gives(length * width + more)],
    )
