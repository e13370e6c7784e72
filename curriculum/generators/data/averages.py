"""Mean, median and mode."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, SeveralParts, china, task
from curriculum.generators.notation import decimal, terminates
from mathcore.wording import Words
from questions.content import Figure
from questions.figures.charts import bar_chart

WRONG_AVERAGE = Mistake(
    "wrong-average",
    Words("Confuses mean, median and mode", "混淆平均数、中位数和众数"),
    Words(
        "That is a different average. Check which one the question asks for.",
        "你求的是另一个统计量，请看清题目问的是哪一个。",
    ),
)
TOTAL_FOR_MEAN = Mistake(
    "total-or-mean",
    Words("Confuses the total and the mean", "混淆总数与平均数"),
    Words("The mean is the total shared equally among all the values.", "平均数是把总数平均分给每一个数据。"),
)
NOT_ORDERED = Mistake(
    "data-not-ordered",
    Words("Does not put the data in order", "没有先把数据排序"),
    Words("Put the values in order of size first.", "要先把数据按大小顺序排列。"),
)
FREQUENCY_IGNORED = Mistake(
    "frequencies-ignored",
    Words("Ignores frequencies, or takes them as the data", "忽略频数或把频数当作数据"),
    Words("Each bar's height says how many times its value occurs.", "直条的高度表示这个数据出现的次数。"),
)

# What is counted, with {} for how many values there are.
_LISTS = {
    "sport": Words("Here are a basketball player's points in {} games:", "一名篮球队员在 {} 场比赛中的得分如下："),
    "animals": Words(
        "Here is how many birds a birdwatcher saw on each of {} days:", "观鸟小组 {} 天里每天看到的鸟的只数如下："
    ),
    "music": Words(
        "Here are a pianist's minutes of practice on each of {} days:", "一名同学 {} 天里每天练琴的分钟数如下："
    ),
    "space": Words(
        "Here is how many meteors a club saw on each of {} nights:", "天文小组 {} 个夜晚观测到的流星颗数如下："
    ),
    "games": Words("Here are a player's scores in {} rounds of a game:", "一名同学在 {} 轮游戏中的得分如下："),
    "food": Words(
        "Here is how many cakes a bakery sold on each of {} days:", "一家面包店 {} 天里每天卖出的蛋糕个数如下："
    ),
}
_COUNTS = {
    "sport": (
        Words("goals a team scored in each of its matches", "一支球队每场比赛的进球数"),
        Words("Goals", "进球数"),
        Words("Matches", "场数"),
    ),
    "animals": (
        Words("pets each student in a group has", "一组同学每人养的宠物数"),
        Words("Pets", "宠物数"),
        Words("Students", "人数"),
    ),
    "games": (
        Words("stars a player won on each level of a game", "一名玩家每一关得到的星数"),
        Words("Stars", "星数"),
        Words("Levels", "关数"),
    ),
}


def list_of(draw: Draw, values: list[int]) -> str:
    opening = draw.say(draw.for_interest(_LISTS)).format(len(values))
    return draw.sentences(opening, in_a_row(draw, values))


def in_a_row(draw: Draw, values: list[int]) -> str:
    return "，".join(map(str, values)) + "。" if draw.in_chinese else ", ".join(map(str, values)) + "."


def ordered(draw: Draw, values: list[int]) -> Words:
    row = in_a_row(draw, sorted(values))
    return Words(f"In order: {row}", f"从小到大排列：{row}")


def _frequencies(draw: Draw) -> tuple[str, Words, list[int], Figure]:
    """The story, what it counts, and how often each of 0 to 4 occurs."""
    what, across, up = draw.for_interest(_COUNTS)
    counts = [draw.integer(1, 8) for _ in range(5)]
    bars = [(str(value), count) for value, count in enumerate(counts)]
    story = Words(f"The chart shows how many {what.en}.", f"下图统计了{what.zh}。")
    return draw.say(story), across, counts, bar_chart(bars, 1, draw.language, draw.say(up), draw.say(across))


mean = Generator(
    "mean",
    Words("The mean", "平均数"),
    topic="statistics",
    grade=6,
    common_core="6.SP.B.5",
    china_standard=china(2, "数据的收集、整理与表达"),
    prerequisites=("bar-charts", "dividing-whole-numbers"),
    has_figures=True,
)

_MEAN_RULE = Words("The mean is the total divided by the number of values.", "平均数＝总数÷数据的个数。")
_FIND_THE_MEAN = Words("Find the mean.", "求这组数据的平均数。")


def _with_whole_mean(draw: Draw) -> tuple[list[int], int]:
    values = [draw.integer(8, 32) for _ in range(draw.integer(4, 6))]
    draw.require(sum(values) % len(values) == 0)
    return values, sum(values) // len(values)


@mean.difficulty(1)
def of_a_list(draw: Draw) -> Problem:
    values, answer = _with_whole_mean(draw)
    return Problem(
        draw.sentences(list_of(draw, values), _FIND_THE_MEAN),
        answer=answer,
        check=task("statistic", name="mean", data=values),
        hints=[Words("Add up all the values first.", "先求出所有数据的总和。"), _MEAN_RULE],
        solution=[
            (Words("Find the total.", "先求总数。"), f"{'+'.join(map(str, values))}={sum(values)}"),
            (_MEAN_RULE, rf"{sum(values)}\div{len(values)}={answer}"),
        ],
        mistakes=[
            TOTAL_FOR_MEAN.gives(sum(values)),
            WRONG_AVERAGE.gives(sorted(values)[2] if len(values) == 5 else None),
        ],
    )


@mean.difficulty(2)
def one_more_value(draw: Draw) -> Problem:
    (*known, last), target = _with_whole_mean(draw)
    draw.require(last != target)
    count = len(known) + 1
    question = Words(
        f"What must the next value be to make the mean of all {count} values {target}?",
        f"要使 {count} 个数据的平均数是 {target}，下一个数据应是多少？",
    )
    return Problem(
        draw.sentences(list_of(draw, known), question),
        answer=last,
        check=task("value for a mean", data=known, mean=target),
        hints=[
            Words("What total would give that mean?", "要达到这个平均数，总数应是多少？"),
            Words("Compare it with the total so far.", "再和现在的总数比一比。"),
        ],
        solution=[
            (Words("Find the total that is needed.", "先求需要的总数。"), rf"{target}\times{count}={target * count}"),
            (
                Words("Take away the values so far.", "再减去已有的数据。"),
                f"{target * count}-({'+'.join(map(str, known))})={last}",
            ),
        ],
        mistakes=[TOTAL_FOR_MEAN.gives(target * count), TOTAL_FOR_MEAN.gives(target)],
    )


@mean.difficulty(3)
def from_frequencies(draw: Draw) -> SeveralParts:
    story, counted, counts, figure = _frequencies(draw)
    size, total = sum(counts), sum(value * count for value, count in enumerate(counts))
    draw.require(Fraction(total, size) * 100 % 1 == 0 and total != 2 * size)
    products = "+".join(rf"{value}\times{count}" for value, count in enumerate(counts))
    first = Problem(
        Words(f"Find the total number of {counted.en.lower()}.", f"求{counted.zh}的总和。"),
        answer=total,
        check=task("statistic", name="total", data=list(range(5)), frequencies=counts),
        hints=[
            FREQUENCY_IGNORED.feedback,
            Words("Multiply each value by its frequency, then add.", "把每个数据乘它出现的次数，再相加。"),
        ],
        solution=[(Words("Multiply each value by its frequency.", "每个数据乘它出现的次数。"), f"{products}={total}")],
        mistakes=[FREQUENCY_IGNORED.gives(size), FREQUENCY_IGNORED.gives(10)],
    )
    answer = decimal(Fraction(total, size))
    second = Problem(
        Words(f"Find the mean number of {counted.en.lower()}.", f"求{counted.zh}的平均数。"),
        answer=answer,
        follow_through=f"a/{size}",
        check=task("statistic", name="mean", data=list(range(5)), frequencies=counts),
        hints=[
            Words("The heights of the bars add up to the number of values.", "各直条的高度之和就是数据的个数。"),
            _MEAN_RULE,
        ],
        solution=[
            (Words("Count the values.", "先求数据的个数。"), f"{'+'.join(map(str, counts))}={size}"),
            (_MEAN_RULE, rf"{total}\div{size}={answer}"),
        ],
        mistakes=[FREQUENCY_IGNORED.gives(decimal(Fraction(total, 5))), FREQUENCY_IGNORED.gives(2)],
    )
    return SeveralParts(story, [first, second], figure)


median_and_mode = Generator(
    "median-and-mode",
    Words("Median and mode", "中位数和众数"),
    topic="statistics",
    grade=7,
    common_core="6.SP.B.5",
    china_standard=china(4, "抽样与数据分析"),
    prerequisites=("mean",),
    has_figures=True,
)

_FIND_THE_MEDIAN = Words("Find the median.", "求这组数据的中位数。")


def _mean_if_tidy(values: list[int]) -> str | None:
    value = Fraction(sum(values), len(values))
    return decimal(value) if terminates(value) else None


@median_and_mode.difficulty(1)
def mode_of_a_list(draw: Draw) -> Problem:
    mode, twice, *others = draw.sample(range(8, 30), 5)
    values = draw.shuffled([mode] * 3 + [twice] * 2 + others + others[:1])
    return Problem(
        draw.sentences(list_of(draw, values), Words("Find the mode.", "求这组数据的众数。")),
        answer=mode,
        check=task("statistic", name="mode", data=values),
        hints=[
            Words("Count how often each value occurs.", "数一数每个数据出现了几次。"),
            Words("The mode is the most common value.", "众数是出现次数最多的数据。"),
        ],
        solution=[
            ordered(draw, values),
            (Words("One value occurs three times, more than any other:", "出现次数最多（3 次）的数据是"), str(mode)),
        ],
        mistakes=[
            WRONG_AVERAGE.gives(sorted(values)[4]),
            FREQUENCY_IGNORED.gives(
                3,
                Words(
                    "That is how often the mode occurs. Give the value itself.",
                    "这是众数出现的次数，要写出这个数据本身。",
                ),
            ),
        ],
    )


def _median_of_list(draw: Draw, count: int) -> Problem:
    values = draw.sample(range(8, 40), count)
    low, high = sorted(values)[(count - 1) // 2], sorted(values)[count // 2]
    answer = decimal(Fraction(low + high, 2))
    if count % 2:
        last_step = (Words("Take the middle value.", "取最中间的一个数。"), answer)
    else:
        last_step = (
            Words("Go halfway between the middle two.", "取中间两个数的平均数。"),
            rf"({low}+{high})\div2={answer}",
        )
    return Problem(
        draw.sentences(list_of(draw, values), _FIND_THE_MEDIAN),
        answer=answer,
        check=task("statistic", name="median", data=values),
        hints=[
            NOT_ORDERED.feedback,
            Words(
                "Find the middle. If two values share it, go halfway between them.",
                "找最中间的数；如果有两个，就取它们的平均数。",
            ),
        ],
        solution=[ordered(draw, values), last_step],
        mistakes=[
            NOT_ORDERED.gives(decimal(Fraction(values[(count - 1) // 2] + values[count // 2], 2))),
            WRONG_AVERAGE.gives(_mean_if_tidy(values)),
        ],
    )


@median_and_mode.difficulty(2)
def median_of_a_list(draw: Draw) -> Problem:
    return _median_of_list(draw, draw.integer(5, 8))


@median_and_mode.difficulty(3)
def median_from_frequencies(draw: Draw) -> Problem:
    story, counted, counts, figure = _frequencies(draw)
    values = [value for value, count in enumerate(counts) for _ in range(count)]
    middle = (len(values) + 1) // 2
    draw.require(len(values) % 2 and (values[middle - 1] != 2 or draw.chance(0.2)))
    answer = values[middle - 1]
    return Problem(
        draw.sentences(story, Words(f"Find the median number of {counted.en.lower()}.", f"求{counted.zh}的中位数。")),
        figure=figure,
        answer=answer,
        check=task("statistic", name="median", data=list(range(5)), frequencies=counts),
        hints=[
            Words(
                "How many values are there altogether? Which place is the middle one?",
                "一共有多少个数据？最中间的是第几个？",
            ),
            Words(
                "Add up the bars from the left until you reach that place.",
                "从左到右累加各直条的高度，看它落在哪一组。",
            ),
        ],
        solution=[
            (Words("Count the values.", "先求数据的个数。"), f"{'+'.join(map(str, counts))}={len(values)}"),
            (
                Words(
                    f"The middle one is in place {middle}. Counting from the left, it is",
                    f"最中间的是第 {middle} 个，从左数起，它是",
                ),
                str(answer),
            ),
        ],
        mistakes=[
            FREQUENCY_IGNORED.gives(2),
            WRONG_AVERAGE.gives(counts.index(max(counts))),
            FREQUENCY_IGNORED.gives(sorted(counts)[2]),
        ],
    )
