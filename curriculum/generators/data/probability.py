"""The probability of one event, and of two together."""

from fractions import Fraction
from itertools import product

from curriculum.generators import Draw, Generator, Mistake, Problem, SeveralParts, china, task
from curriculum.generators.notation import fraction, number
from mathcore.wording import Words
from questions.content import Figure
from questions.figures.charts import spinner

ODDS_FOR_PROBABILITY = Mistake(
    "odds-for-probability",
    Words("Compares with the other outcomes instead of all of them", "分母没有用全部结果数"),
    Words("Divide by the number of all the outcomes, including those that you want.", "分母应是所有可能结果的总数。"),
)
OPPOSITE_EVENT = Mistake(
    "opposite-event",
    Words("Finds the probability of the opposite event", "求成了相反事件的概率"),
    Words("That is the chance that it does not happen.", "你求的是这件事不发生的情况。"),
)
ADDED_PROBABILITIES = Mistake(
    "added-instead-of-multiplying",
    Words("Adds probabilities that should be multiplied", "把应相乘的概率相加"),
    Words(
        "Both things must happen, which is less likely than either alone.",
        "两件事都要发生，可能性应比其中任何一件都小。",
    ),
)
REPLACEMENT = Mistake(
    "replacement-overlooked",
    Words("Overlooks whether an item is put back", "没有区分放回与不放回"),
    Words("Think about what is in the bag for the second pick.", "想一想第二次摸球时，袋中还有哪些球。"),
)
UNEQUAL_OUTCOMES = Mistake(
    "outcomes-not-equally-likely",
    Words("Counts outcomes that are not equally likely", "列举的结果不是等可能的"),
    Words(
        "List the pairs in a table. The same numbers in the other order are another outcome.",
        "用列表法列出所有结果，两个数顺序不同就是不同的结果。",
    ),
)

_COLOURS = (Words("red", "红"), Words("blue", "蓝"), Words("green", "绿"))
_RULE = Words(
    "Divide the outcomes that you want by all the equally likely outcomes.",
    "概率＝符合条件的结果数÷所有等可能的结果数。",
)
_SIMPLEST = Words("Give any fraction in its simplest form.", "")
_COUNT_ALL = Words("How many equally likely outcomes are there altogether?", "一共有多少种等可能的结果？")


def _cancelled(top: int, bottom: int) -> str:
    return "=".join(dict.fromkeys((fraction(top, bottom), number(Fraction(top, bottom)))))


def _bag(draw: Draw, counts: list[int]) -> str:
    if draw.in_chinese:
        balls = draw.listed([f"{count} 个{colour.zh}球" for count, colour in zip(counts, _COLOURS, strict=False)])
        return f"不透明的袋子里有 {balls}，它们除颜色外完全相同。"
    balls = draw.listed([f"{count} {colour.en}" for count, colour in zip(counts, _COLOURS, strict=False)])
    return f"A bag holds {balls} balls."


def _spinner(draw: Draw, sectors: int) -> tuple[list[int], Figure]:
    numbers = draw.sample(range(1, 10), sectors)
    return numbers, spinner(numbers, draw.language)


single = Generator(
    "probability-of-an-event",
    Words("Probability of an event", "简单事件的概率"),
    topic="probability",
    grade=7,
    common_core="7.SP.C.7",
    china_standard=china(4, "随机事件的概率"),
    prerequisites=("numbers-on-a-number-line",),
    has_figures=True,
)


@single.difficulty(1)
def on_a_spinner(draw: Draw) -> Problem:
    numbers, figure = _spinner(draw, draw.pick((5, 6, 8)))
    limit = draw.integer(2, 7)
    wanted = sum(value > limit for value in numbers)
    draw.require(0 < wanted < len(numbers))
    question = Words(
        f"This fair spinner is spun once. Find the probability that it lands on a number greater than {limit}.",
        f"如图，转盘被等分成若干个扇形。转动一次，求指针所指的数大于 {limit} 的概率。",
    )
    return Problem(
        draw.sentences(question, _SIMPLEST),
        figure=figure,
        answer=Fraction(wanted, len(numbers)),
        check=task("probability", event="a>n", outcomes=numbers, n=limit),
        hints=[_COUNT_ALL, _RULE],
        solution=[
            (
                Words(
                    f"The number is greater than {limit} in {wanted} of the {len(numbers)} sectors.",
                    f"{len(numbers)} 个扇形中，数大于 {limit} 的有 {wanted} 个。",
                ),
                _cancelled(wanted, len(numbers)),
            )
        ],
        mistakes=[
            ODDS_FOR_PROBABILITY.gives(Fraction(wanted, len(numbers) - wanted)),
            OPPOSITE_EVENT.gives(1 - Fraction(wanted, len(numbers))),
        ],
    )


def _from_a_bag(counts: list[int], place: int, text: str, *, avoided: bool) -> Problem:
    total = sum(counts)
    wanted = total - counts[place] if avoided else counts[place]
    return Problem(
        text,
        answer=Fraction(wanted, total),
        check=task("probability", event=f"a{'!=' if avoided else '='}{place}", counts=counts),
        hints=[_COUNT_ALL, _RULE],
        solution=[
            (Words("Count all the balls.", "先求球的总数。"), f"{'+'.join(map(str, counts))}={total}"),
            (Words(f"Of these, {wanted} will do.", f"其中符合条件的有 {wanted} 个。"), _cancelled(wanted, total)),
        ],
        mistakes=[
            OPPOSITE_EVENT.gives(1 - Fraction(wanted, total)),
            ODDS_FOR_PROBABILITY.gives(Fraction(wanted, total - wanted)),
        ],
    )


@single.difficulty(2)
def not_happening(draw: Draw) -> Problem:
    counts, place = [draw.integer(2, 9) for _ in range(3)], draw.integer(0, 2)
    question = Words(
        f"One is picked at random. Find the probability that it is not {_COLOURS[place].en}.",
        f"从中随机摸出一个球，求摸到的不是{_COLOURS[place].zh}球的概率。",
    )
    return _from_a_bag(counts, place, draw.sentences(_bag(draw, counts), question, _SIMPLEST), avoided=True)


@single.difficulty(3)
def expected_number(draw: Draw) -> SeveralParts:
    counts, place = [draw.integer(2, 9) for _ in range(3)], draw.integer(0, 2)
    colour, chance, trials = _COLOURS[place], Fraction(counts[place], sum(counts)), 20 * draw.integer(3, 20)
    draw.require(trials % chance.denominator == 0 and chance != Fraction(1, 3))
    first = Words(f"Find the probability that the ball is {colour.en}.", f"求摸到{colour.zh}球的概率。")
    unequal = Words(
        "The colours are not equally likely. Use your probability.", "三种颜色被摸到的可能性不同，要用求出的概率。"
    )
    rule = Words("Multiply the number of trials by the probability.", "用试验的次数乘概率。")
    second = Problem(
        Words(
            f"This is done {trials} times. How many times would you expect a {colour.en} ball?",
            f"这样重复 {trials} 次，估计摸到{colour.zh}球多少次？",
        ),
        answer=trials * chance,
        follow_through=f"{trials}*a",
        check=task("probability", event=f"a={place}", counts=counts, trials=trials),
        hints=[
            Words(
                "The probability is the fraction of the time that it should happen.", "试验次数很多时，频率接近概率。"
            ),
            rule,
        ],
        solution=[(rule, rf"{trials}\times{number(chance)}={trials * chance}")],
        mistakes=[OPPOSITE_EVENT.gives(trials * (1 - chance)), UNEQUAL_OUTCOMES.gives(trials // 3, unequal)],
    )
    stem = draw.sentences(
        _bag(draw, counts), Words("One is picked at random, and then put back.", "从中随机摸出一个球，记下颜色后放回。")
    )
    return SeveralParts(stem, [_from_a_bag(counts, place, draw.sentences(first, _SIMPLEST), avoided=False), second])


combined = Generator(
    "probability-of-combined-events",
    Words("Probability of combined events", "用列举法求概率"),
    topic="probability",
    grade=9,
    common_core="7.SP.C.8",
    china_standard=china(4, "随机事件的概率"),
    prerequisites=("probability-of-an-event", "multiplying-fractions"),
    has_figures=True,
)

_TREE = Words("Draw a tree diagram for the two picks.", "画树状图或列表，列出两次摸球的结果。")


@combined.difficulty(1)
def two_spins(draw: Draw) -> Problem:
    numbers, figure = _spinner(draw, draw.integer(3, 4))
    target = sum(draw.sample(numbers, 2))
    pairs = [(a, b) for a, b in product(numbers, repeat=2) if a + b == target]
    outcomes, listed = len(numbers) ** 2, draw.listed([f"${a}+{b}$" for a, b in pairs])
    question = Words(
        f"This fair spinner is spun twice. Find the probability that the two numbers add up to {target}.",
        f"如图，转盘被等分成若干个扇形。转动两次，求两次指针所指的数之和是 {target} 的概率。",
    )
    return Problem(
        draw.sentences(question, _SIMPLEST),
        figure=figure,
        answer=Fraction(len(pairs), outcomes),
        check=task("probability", event="a+b=n", outcomes=numbers, draws=2, n=target),
        hints=[
            Words("Make a table of the first spin against the second.", "列表：横向写第一次的数，纵向写第二次的数。"),
            _RULE,
        ],
        solution=[
            (
                Words("Count the equally likely pairs.", "先求等可能结果的总数。"),
                rf"{len(numbers)}\times{len(numbers)}={outcomes}",
            ),
            (
                Words(f"Those that make {target} are {listed}.", f"和是 {target} 的有 {listed}。"),
                _cancelled(len(pairs), outcomes),
            ),
        ],
        mistakes=[
            UNEQUAL_OUTCOMES.gives(Fraction(sum(a <= b for a, b in pairs), outcomes)),
            ODDS_FOR_PROBABILITY.gives(Fraction(len(pairs), outcomes - len(pairs))),
        ],
    )


@combined.difficulty(2)
def with_replacement(draw: Draw) -> Problem:
    counts, place = draw.sample(range(2, 8), 2), draw.integer(0, 1)
    wanted, total, colour = counts[place], sum(counts), _COLOURS[place]
    once = Fraction(wanted, total)
    question = Words(
        f"One is picked at random and put back, and then another. Find the probability that both are {colour.en}.",
        f"随机摸出一个球，放回摇匀后再摸一个。求两次都摸到{colour.zh}球的概率。",
    )
    return Problem(
        draw.sentences(_bag(draw, counts), question, _SIMPLEST),
        answer=once**2,
        check=task("probability", event=f"a={place} and b={place}", counts=counts, draws=2),
        hints=[_TREE, Words("The bag is the same for both picks.", "放回后，两次摸球时袋中的球完全一样。")],
        solution=[
            (
                Words("The chance is the same each time. Multiply.", "每次摸到的概率相同，把它们相乘。"),
                rf"{fraction(wanted, total)}\times{fraction(wanted, total)}={number(once**2)}",
            )
        ],
        mistakes=[ADDED_PROBABILITIES.gives(2 * once), REPLACEMENT.gives(once * Fraction(wanted - 1, total - 1))],
    )


@combined.difficulty(3)
def without_replacement(draw: Draw) -> Problem:
    (red, blue), same = (draw.integer(2, 7), draw.integer(2, 7)), draw.chance()
    total = red + blue
    after_red, after_blue = (red - 1, blue - 1) if same else (blue, red)
    answer = Fraction(red * after_red + blue * after_blue, total * (total - 1))
    colours = Words("the same colour", "相同") if same else Words("different colours", "不同")
    question = Words(
        f"Two are picked at random, without putting the first back. Find the probability that they are {colours.en}.",
        f"随机摸出一个球，不放回，再摸一个。求两个球颜色{colours.zh}的概率。",
    )
    branches = "+".join(
        rf"{fraction(first, total)}\times{fraction(second, total - 1)}"
        for first, second in ((red, after_red), (blue, after_blue))
    )
    return Problem(
        draw.sentences(_bag(draw, [red, blue]), question, _SIMPLEST),
        answer=answer,
        check=task("probability", event="a=b" if same else "a!=b", counts=[red, blue], draws=2, replaced=False),
        hints=[
            _TREE,
            Words(
                "There is one ball fewer for the second pick, and either colour may come first.",
                "第二次摸球时少了一个球；第一次摸到哪种颜色都有可能。",
            ),
        ],
        solution=[
            (
                Words(
                    "Add the branch that starts with red to the one that starts with blue.",
                    "分先摸到红球、先摸到蓝球两种情况，再相加。",
                ),
                f"{branches}={number(answer)}",
            )
        ],
        mistakes=[
            REPLACEMENT.gives(Fraction(red**2 + blue**2 if same else 2 * red * blue, total**2)),
            OPPOSITE_EVENT.gives(1 - answer),
            UNEQUAL_OUTCOMES.gives(
                Fraction(red * after_red, total * (total - 1)),
                Words("That is only the case where red comes first.", "这只是先摸到红球的情况。"),
            ),
        ],
    )
