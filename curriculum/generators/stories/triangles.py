"""Stories about right triangles and similar triangles."""

from fractions import Fraction

from curriculum.generators import Draw, Problem
from curriculum.generators.algebra.linear import linear_steps
from curriculum.generators.geometry.pythagoras import NO_SQUARE_ROOT, NO_SQUARES
from curriculum.generators.geometry.similarity import ADDED_INSTEAD_OF_SCALING, WRONG_SIDES_MATCHED
from curriculum.generators.notation import decimal, fraction, plain
from curriculum.generators.stories.mistakes import OTHER_QUANTITY, STOPPED_EARLY
from curriculum.generators.stories.telling import Story, age_of, scene, story_skill, word_problem
from mathcore.wording import Words

LEVEL_GROUND = Words("The ground is level, and everything on it stands upright.", "地面是水平的，物体都与地面垂直。")
SKETCH = Words("Sketch it, and find the right angle.", "画出示意图，找到直角。")
TRIPLES = ((3, 4, 5), (5, 12, 13), (8, 15, 17), (7, 24, 25), (20, 21, 29), (9, 40, 41))

pythagoras = story_skill(
    "pythagoras-problems",
    Words("Pythagoras in stories", "勾股定理的应用"),
    "right-triangles",
    8,
    "8.G.B.7",
    "pythagoras",
    theme="图形的性质",
)


def _right_triangle(draw: Draw, longest: int) -> tuple[Fraction, Fraction, Fraction]:
    scale = Fraction(draw.integer(1, 14), 2)
    a, b, c = (side * scale for side in draw.pick(TRIPLES))
    draw.require(a >= 3 and c <= longest)
    return a, b, c


@pythagoras.difficulty(1)
def across_the_diagonal(draw: Draw) -> Problem:
    hobby, name, _ = scene(draw)
    ground, (a, b, c) = hobby.ground, _right_triangle(draw, 45)
    long, wide = draw.measure(b, "m"), draw.measure(a, "m")
    story = Story(
        Words(
            f"A rectangular {ground.en} is {long} long and {wide} wide. "
            f"{name} stretches a rope from one corner to the opposite one.",
            f"一个长方形{ground.zh}长{long}，宽{wide}，{name}沿对角线拉了一根绳子。",
        ),
        Words(
            f"{name} lays a rope along the diagonal of a rectangular {ground.en} that measures {long} by {wide}.",
            f"{name}用一根绳子连接长方形{ground.zh}的两个对角，这个长方形长{long}、宽{wide}。",
        ),
        Words("How long is the rope?", "绳子有多长？"),
        Words("The rope is straight.", "绳子是拉直的。"),
        age_of(draw, name),
    )
    return word_problem(
        draw,
        story,
        f"x^2={plain(a)}^2+{plain(b)}^2",
        c,
        unit=draw.unit("m"),
        hints=[SKETCH, Words("The rope is the hypotenuse.", "绳子是斜边。")],
        solution=[
            (Words("Use Pythagoras' theorem.", "由勾股定理："), f"x^2={decimal(a)}^2+{decimal(b)}^2={decimal(c * c)}"),
            f"x={decimal(c)}",
        ],
        mistakes=[NO_SQUARES.gives(a + b), NO_SQUARE_ROOT.gives(c * c)],
    )


@pythagoras.difficulty(2)
def height_from_a_cable(draw: Draw) -> Problem:
    hobby, name, _ = scene(draw)
    tall, (a, b, c) = hobby.upright, _right_triangle(draw, 30)
    cable, away = draw.measure(c, "m"), draw.measure(a, "m")
    story = Story(
        Words(
            f"A straight cable {cable} long runs from the top of a {tall.en} to the ground, "
            f"{away} from the point directly below the top.",
            f"从{tall.zh}的顶端向地面拉一条长{cable}的直缆绳，固定点离顶端正下方{away}。",
        ),
        Words(
            f"{name} stands {away} from the foot of a {tall.en}. From the ground there, "
            f"it is {cable} in a straight line to the top.",
            f"{name}站在离{tall.zh}底部{away}处，从脚下到它顶端的直线距离是{cable}。",
        ),
        Words(f"How tall is the {tall.en}?", f"{tall.zh}有多高？"),
        LEVEL_GROUND,
        age_of(draw, name),
    )
    return word_problem(
        draw,
        story,
        f"x^2+{plain(a)}^2={plain(c)}^2",
        b,
        unit=draw.unit("m"),
        hints=[SKETCH, Words("The height is one of the shorter sides.", "高是一条直角边。")],
        solution=[
            (Words("Use Pythagoras' theorem.", "由勾股定理："), f"x^2={decimal(c)}^2-{decimal(a)}^2={decimal(b * b)}"),
            f"x={decimal(b)}",
        ],
        mistakes=[NO_SQUARES.gives(c - a), NO_SQUARE_ROOT.gives(b * b)],
    )


@pythagoras.difficulty(3)
def rope_longer_than_the_height(draw: Draw) -> Problem:
    hobby, name, _ = scene(draw)
    tall, spare, away = hobby.upright, draw.integer(1, 6), draw.integer(4, 20)
    height = Fraction(away**2 - spare**2, 2 * spare)
    draw.require(height.denominator <= 2 and 5 <= height <= 25)
    longer, far = draw.measure(spare, "m"), draw.measure(away, "m")
    story = Story(
        Words(
            f"A rope hangs from the top of a {tall.en}, and is {longer} longer than its height. Pulled straight, "
            f"the end just touches the ground {far} from the foot.",
            f"{tall.zh}顶端垂下一根绳子，绳长比它的高度多{longer}。把绳子拉直，末端恰好落在离底部{far}的地面上。",
        ),
        Words(
            f"{name} pulls a rope tight from the top of a {tall.en} to the ground {far} from its foot. "
            f"The rope is {longer} longer than the height.",
            f"{name}把系在{tall.zh}顶端的绳子拉直，末端着地处离底部{far}。绳子比{tall.zh}的高度长{longer}。",
        ),
        Words(f"How tall is the {tall.en}?", f"{tall.zh}有多高？"),
        LEVEL_GROUND,
        age_of(draw, name),
    )
    naming = Words("Call the height $x$.", "设高为$x$。")
    return word_problem(
        draw,
        story,
        f"x^2+{away}^2=(x+{spare})^2",
        height,
        unit=draw.unit("m"),
        shows_working=True,
        marks=3,
        hints=[SKETCH, naming, Words("Write the rope's length with $x$.", "用含$x$的式子表示绳长。")],
        solution=[
            (naming, f"(x+{spare})^2=x^2+{away}^2"),
            (Words("Expand, and cancel $x^2$.", "展开，消去$x^2$。"), f"{2 * spare}x+{spare**2}={away**2}"),
            *linear_steps(2 * spare, spare**2, 0, away**2),
        ],
        mistakes=[OTHER_QUANTITY.gives(height + spare)],
    )


shadows = story_skill(
    "shadow-problems",
    Words("Measuring heights with similar triangles", "相似三角形的应用"),
    "similarity",
    9,
    "HSG.SRT.B.5",
    "similar-triangles",
    "solving-proportions",
    theme="图形的变化",
)
SAME_SHAPE = Words("The two triangles are similar, so their sides are in proportion.", "两个三角形相似，对应边成比例。")


def _small_triangle(draw: Draw, uprights: tuple[int, ...]) -> tuple[Fraction, Fraction, int]:
    """A height and a base of about a person's size, and how many times larger the big triangle is."""
    height = Fraction(draw.pick(uprights), 10)
    return (
        height,
        draw.pick([base for tenths in (8, 12, 15, 20, 25, 30) if (base := Fraction(tenths, 10)) != height]),
        draw.integer(4, 12),
    )


@shadows.difficulty(1)
def two_shadows(draw: Draw) -> Problem:
    hobby, name, _ = scene(draw)
    tall, (pole, shadow, scale) = hobby.upright, _small_triangle(draw, (12, 15, 18, 20))
    high, short, long = (draw.measure(each, "m") for each in (pole, shadow, shadow * scale))
    story = Story(
        Words(
            f"A pole {high} tall casts a shadow {short} long. At the same time, "
            f"a {tall.en} casts a shadow {long} long.",
            f"一根高{high}的竹竿影长{short}，同一时刻{tall.zh}的影长是{long}。",
        ),
        Words(
            f"{name} measures two shadows at the same moment: {long} for a {tall.en}, "
            f"and {short} for a pole {high} tall.",
            f"{name}在同一时刻量得{tall.zh}的影长是{long}，一根{high}高的竹竿的影长是{short}。",
        ),
        Words(f"How tall is the {tall.en}?", f"{tall.zh}有多高？"),
        LEVEL_GROUND,
        age_of(draw, name),
    )
    return word_problem(
        draw,
        story,
        f"x/{plain(shadow * scale)}={plain(pole)}/{plain(shadow)}",
        pole * scale,
        unit=draw.unit("m"),
        hints=[SKETCH, SAME_SHAPE],
        solution=[
            (SAME_SHAPE, f"{fraction('x', decimal(shadow * scale))}={fraction(decimal(pole), decimal(shadow))}"),
            f"x={decimal(pole * scale)}",
        ],
        mistakes=[
            ADDED_INSTEAD_OF_SCALING.gives(shadow * scale + pole - shadow),
            WRONG_SIDES_MATCHED.gives(shadow * scale * shadow / pole),
        ],
    )


@shadows.difficulty(2)
def shadows_that_end_together(draw: Draw) -> Problem:
    hobby, name, _ = scene(draw)
    tall, (pole, shadow, scale) = hobby.upright, _small_triangle(draw, (12, 15, 18, 20))
    gap = shadow * (scale - 1)
    high, short, far = (draw.measure(each, "m") for each in (pole, shadow, gap))
    story = Story(
        Words(
            f"A pole {high} tall stands {far} from a {tall.en}, so that both shadows end at the same point. "
            f"The pole's shadow is {short} long.",
            f"在离{tall.zh}{far}处立一根高{high}的竹竿，两者影子的顶端恰好重合，竹竿的影长是{short}。",
        ),
        Words(
            f"{name} moves a pole {high} tall until the tip of its shadow meets the tip of the shadow of a {tall.en}. "
            f"The pole is then {short} from the tip and {far} from the {tall.en}.",
            f"{name}移动一根高{high}的竹竿，使它和{tall.zh}的影子顶端重合。这时竹竿离影子顶端{short}，"
            f"离{tall.zh}{far}。",
        ),
        Words(f"How tall is the {tall.en}?", f"{tall.zh}有多高？"),
        LEVEL_GROUND,
        age_of(draw, name),
    )
    whole = decimal(shadow * scale)
    return word_problem(
        draw,
        story,
        f"x/({plain(gap)}+{plain(shadow)})={plain(pole)}/{plain(shadow)}",
        pole * scale,
        unit=draw.unit("m"),
        hints=[Words("How long is the whole of the longer shadow?", "较长的影子一共有多长？"), SAME_SHAPE],
        solution=[
            (Words("Find the longer shadow.", "先求较长的影长。"), f"{decimal(gap)}+{decimal(shadow)}={whole}"),
            (SAME_SHAPE, f"{fraction('x', whole)}={fraction(decimal(pole), decimal(shadow))}"),
            f"x={decimal(pole * scale)}",
        ],
        mistakes=[WRONG_SIDES_MATCHED.gives(pole * (scale - 1)), STOPPED_EARLY.gives(shadow * scale)],
    )


@shadows.difficulty(3)
def shadow_on_a_wall(draw: Draw) -> Problem:
    hobby, name, _ = scene(draw)
    tall, (pole, shadow, scale), climb = (
        hobby.upright,
        _small_triangle(draw, (10, 12, 15, 20)),
        Fraction(draw.integer(8, 25), 10),
    )
    high, short, long, up = (draw.measure(each, "m") for each in (pole, shadow, shadow * scale, climb))
    above_the_wall = fraction(f"x-{decimal(climb)}", decimal(shadow * scale))
    story = Story(
        Words(
            f"The shadow of a {tall.en} runs {long} along the ground, and then {up} up a wall. "
            f"At the same time a pole {high} tall casts a shadow {short} long.",
            f"{tall.zh}的影子有{long}落在地面上，还有{up}落在墙上。同一时刻，一根高{high}的竹竿影长{short}。",
        ),
        Words(
            f"When a pole {high} tall has a shadow of {short}, "
            f"{name} sees the shadow of a {tall.en} reach {up} up a wall that is {long} away from it.",
            f"高{high}的竹竿影长为{short}时，{name}看到{tall.zh}的影子落到离它{long}的墙上，墙上的影高是{up}。",
        ),
        Words(f"How tall is the {tall.en}?", f"{tall.zh}有多高？"),
        LEVEL_GROUND,
        age_of(draw, name),
    )
    return word_problem(
        draw,
        story,
        f"(x-{plain(climb)})/{plain(shadow * scale)}={plain(pole)}/{plain(shadow)}",
        pole * scale + climb,
        unit=draw.unit("m"),
        hints=[
            Words("Draw a level line from the top of the shadow on the wall.", "过墙上影子的顶端作一条水平线。"),
            SAME_SHAPE,
        ],
        solution=[
            (
                SAME_SHAPE,
                f"{above_the_wall}={fraction(decimal(pole), decimal(shadow))}",
            ),
            f"x-{decimal(climb)}={decimal(pole * scale)}",
            f"x={decimal(pole * scale + climb)}",
        ],
        mistakes=[
            STOPPED_EARLY.gives(pole * scale),
            WRONG_SIDES_MATCHED.gives((shadow * scale + climb) * pole / shadow),
        ],
    )
