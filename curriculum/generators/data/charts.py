"""Reading bar charts and line graphs."""

from typing import NamedTuple

from curriculum.generators import Draw, Generator, Mistake, Problem, SeveralParts, china, task
from mathcore.wording import Words
from questions.content import Figure
from questions.figures.charts import bar_chart, line_graph

MISREAD_SCALE = Mistake(
    "misread-scale",
    Words("Misreads the scale of a chart", "读错统计图的刻度"),
    Words("Check how much each step of the scale is worth.", "先看清每一格表示多少。"),
)
WRONG_VALUES_USED = Mistake(
    "wrong-values-from-chart",
    Words("Combines the wrong values from a chart", "用错统计图中的数据"),
    Words(
        "Read the question again. Which values does it need, and should they be added or subtracted?",
        "再读一遍题：要用哪些数据？该相加还是相减？",
    ),
)


class Survey(NamedTuple):
    subject: Words
    choices: tuple[Words, ...]


def _survey(subject: Words, english: str, chinese: str) -> Survey:
    return Survey(subject, tuple(map(Words, english.split(), chinese.split())))


SURVEYS = {
    "sport": _survey(Words("sport", "运动"), "Football Tennis Running Cycling", "足球 网球 跑步 骑车"),
    "animals": _survey(Words("animal", "动物"), "Panda Tiger Dolphin Rabbit", "熊猫 老虎 海豚 兔子"),
    "music": _survey(Words("instrument", "乐器"), "Piano Guitar Drums Flute", "钢琴 吉他 鼓 长笛"),
    "space": _survey(Words("planet", "行星"), "Mars Venus Jupiter Saturn", "火星 金星 木星 土星"),
    "games": _survey(Words("game", "游戏"), "Chess Cards Jigsaws Tag", "象棋 纸牌 拼图 捉迷藏"),
    "food": _survey(Words("fruit", "水果"), "Apple Banana Mango Pear", "苹果 香蕉 芒果 梨"),
}
_READ_THE_SCALE = Words("What is each step of the scale worth?", "纵轴上每一格表示多少？")


def survey_story(draw: Draw, survey: Survey, students: int = 0) -> str:
    who = Words(f"In a survey, {students}", f"{students} 名") if students else Words("Some", "一些")
    en = f"{who.en} students each chose their favourite {survey.subject.en}. The chart shows the results."
    zh = f"{who.zh}同学每人选了一种最喜欢的{survey.subject.zh}，结果如图。"
    return draw.say(Words(en, zh))


bars = Generator(
    "bar-charts",
    Words("Bar charts", "条形统计图"),
    topic="statistics",
    grade=4,
    common_core="3.MD.B.3",
    china_standard=china(2, "数据的收集、整理与表达"),
    prerequisites=("place-value",),
    has_figures=True,
)


def _bars(draw: Draw) -> tuple[str, list[str], list[int], int, Figure]:
    survey, step = draw.for_interest(SURVEYS), draw.pick((2, 5, 10))
    names, counts = list(map(draw.say, survey.choices)), [step * steps for steps in draw.sample(range(2, 10), 4)]
    title = draw.say(Words("Number of students", "人数"))
    return (
        survey_story(draw, survey),
        names,
        counts,
        step,
        bar_chart(list(zip(names, counts, strict=True)), step, draw.language, title),
    )


@bars.difficulty(1)
def one_bar(draw: Draw) -> Problem:
    story, names, counts, step, figure = _bars(draw)
    place = draw.integer(0, 3)
    name, count = names[place], counts[place]
    return Problem(
        draw.sentences(story, Words(f"How many chose “{name}”?", f"选“{name}”的有多少人？")),
        figure=figure,
        answer=count,
        check=task("chart reading", chart=counts, add=[place]),
        hints=[
            Words("Follow the top of the bar across to the scale.", "看直条的顶端对着纵轴上的哪个位置。"),
            _READ_THE_SCALE,
        ],
        solution=[
            (
                Words(
                    f"The bar is {count // step} steps high, and each step is {step}.",
                    f"直条高 {count // step} 格，每格表示 {step} 人。",
                ),
                rf"{count // step}\times{step}={count}",
            )
        ],
        mistakes=[MISREAD_SCALE.gives(count // step), MISREAD_SCALE.gives(count - step + 1)],
    )


@bars.difficulty(2)
def two_bars_compared(draw: Draw) -> Problem:
    story, names, counts, step, figure = _bars(draw)
    fewer, more = sorted(draw.sample(range(4), 2), key=counts.__getitem__)
    difference = counts[more] - counts[fewer]
    question = Words(
        f"How many more chose “{names[more]}” than “{names[fewer]}”?",
        f"选“{names[more]}”的比选“{names[fewer]}”的多多少人？",
    )
    return Problem(
        draw.sentences(story, question),
        figure=figure,
        answer=difference,
        check=task("chart reading", chart=counts, add=[more], subtract=[fewer]),
        hints=[
            _READ_THE_SCALE,
            Words("Read both bars, then find the difference.", "分别读出两个直条表示的人数，再求差。"),
        ],
        solution=[
            (
                Words("Read both bars and subtract.", "读出两个人数，再相减。"),
                f"{counts[more]}-{counts[fewer]}={difference}",
            )
        ],
        mistakes=[MISREAD_SCALE.gives(difference // step), WRONG_VALUES_USED.gives(counts[more] + counts[fewer])],
    )


@bars.difficulty(3)
def all_the_bars(draw: Draw) -> SeveralParts:
    story, names, counts, step, figure = _bars(draw)
    place, total = draw.integer(0, 3), sum(counts)
    first = Problem(
        Words("How many students were asked altogether?", "一共有多少名同学参加了调查？"),
        answer=total,
        check=task("statistic", name="total", data=counts),
        hints=[_READ_THE_SCALE, Words("Read every bar, then add.", "读出每个直条表示的人数，再相加。")],
        solution=[(Words("Add all the bars.", "把各项人数相加。"), f"{'+'.join(map(str, counts))}={total}")],
        mistakes=[MISREAD_SCALE.gives(total // step), WRONG_VALUES_USED.gives(max(counts))],
    )
    second = Problem(
        Words(f"How many did not choose “{names[place]}”?", f"没有选“{names[place]}”的有多少人？"),
        answer=total - counts[place],
        follow_through=f"a-{counts[place]}",
        check=task("chart reading", chart=counts, add=[other for other in range(4) if other != place]),
        hints=[
            Words("Start from your total.", "从总人数入手。"),
            Words("Take away those who did choose it.", "减去选了这一项的人数。"),
        ],
        solution=[
            (
                Words("Take that bar from the total.", "用总人数减去这一项的人数。"),
                f"{total}-{counts[place]}={total - counts[place]}",
            )
        ],
        mistakes=[WRONG_VALUES_USED.gives(counts[place])],
    )
    return SeveralParts(story, [first, second], figure)


lines = Generator(
    "line-graphs",
    Words("Line graphs", "折线统计图"),
    topic="statistics",
    grade=5,
    common_core="5.G.A.2",
    china_standard=china(3, "数据的收集、整理与表达"),
    prerequisites=("bar-charts",),
    has_figures=True,
)

_TALLIES = {
    "sport": (Words("laps that a running club ran", "跑步社团每天跑的圈数"), Words("Laps", "圈数")),
    "animals": (Words("birds seen at a feeder", "每天飞来觅食的小鸟的数量"), Words("Birds", "只数")),
    "space": (Words("meteors that a club counted", "天文社团每天观测到的流星数量"), Words("Meteors", "颗数")),
    "food": (Words("pies that a café sold", "一家小店每天卖出的馅饼数量"), Words("Pies", "个数")),
    "music": (Words("concert tickets sold", "每天售出的音乐会门票的数量"), Words("Tickets", "张数")),
}


def _days(draw: Draw) -> tuple[str, list[int], int, Figure]:
    (what, title), step = draw.for_interest(_TALLIES), draw.pick((2, 5))
    counts = [step * steps for steps in draw.sample(range(2, 12), 6)]
    story = Words(f"The graph shows the number of {what.en} on each of six days.", f"下图统计了连续六天里{what.zh}。")
    figure = line_graph(
        list(enumerate(counts, 1)), (1, step), draw.language, draw.say(Words("Day", "第几天")), draw.say(title)
    )
    return draw.say(story), counts, step, figure


@lines.difficulty(1)
def one_day(draw: Draw) -> Problem:
    story, counts, step, figure = _days(draw)
    day = draw.integer(1, 6)
    count = counts[day - 1]
    return Problem(
        draw.sentences(story, Words(f"How many were there on day {day}?", f"第 {day} 天的数量是多少？")),
        figure=figure,
        answer=count,
        check=task("chart reading", chart=counts, add=[day - 1]),
        hints=[
            Words(
                "Go up from that day to its point, then across to the scale.",
                "在横轴上找到这一天，再看它的点对着纵轴上的哪个位置。",
            ),
            _READ_THE_SCALE,
        ],
        solution=[
            (
                Words(
                    f"The point is {count // step} steps up, and each step is {step}.",
                    f"这个点高 {count // step} 格，每格表示 {step}。",
                ),
                rf"{count // step}\times{step}={count}",
            )
        ],
        mistakes=[MISREAD_SCALE.gives(count // step), MISREAD_SCALE.gives(count - step + 1)],
    )


@lines.difficulty(2)
def change_between_days(draw: Draw) -> Problem:
    story, counts, step, figure = _days(draw)
    day = draw.integer(1, 5)
    low, high = sorted((day - 1, day), key=counts.__getitem__)
    change, way = counts[high] - counts[low], Words("rise", "增加") if high == day else Words("fall", "减少")
    question = Words(
        f"By how much did the number {way.en} from day {day} to day {day + 1}?",
        f"第 {day + 1} 天比第 {day} 天{way.zh}了多少？",
    )
    return Problem(
        draw.sentences(story, question),
        figure=figure,
        answer=change,
        check=task("chart reading", chart=counts, add=[high], subtract=[low]),
        hints=[_READ_THE_SCALE, Words("Read both days, then find the difference.", "分别读出这两天的数量，再求差。")],
        solution=[
            (
                Words("Read both points and subtract.", "读出两个点表示的数量，再相减。"),
                f"{counts[high]}-{counts[low]}={change}",
            )
        ],
        mistakes=[MISREAD_SCALE.gives(change // step), WRONG_VALUES_USED.gives(counts[day])],
    )


@lines.difficulty(3)
def highest_and_lowest(draw: Draw) -> Problem:
    story, counts, step, figure = _days(draw)
    spread = max(counts) - min(counts)
    question = Words(
        "How many more were there on the best day than on the worst?", "数量最多的一天比最少的一天多多少？"
    )
    return Problem(
        draw.sentences(story, question),
        figure=figure,
        answer=spread,
        check=task("statistic", name="range", data=counts),
        hints=[Words("Find the highest point and the lowest point.", "找出折线的最高点和最低点。"), _READ_THE_SCALE],
        solution=[
            (
                Words("Subtract the lowest from the highest.", "用最高点的数量减去最低点的数量。"),
                f"{max(counts)}-{min(counts)}={spread}",
            )
        ],
        mistakes=[MISREAD_SCALE.gives(spread // step), WRONG_VALUES_USED.gives(abs(counts[-1] - counts[0]))],
    )
