"""Stories about ages and averages."""

from fractions import Fraction

from curriculum.generators import Draw, Mistake, Problem
from curriculum.generators.algebra.linear import linear_steps
from curriculum.generators.stories.mistakes import AVERAGES_AVERAGED, OTHER_QUANTITY, STOPPED_EARLY
from curriculum.generators.stories.telling import (
    WHOLE,
    Story,
    age_of,
    founding_of,
    scene,
    story_skill,
    word_problem,
)
from mathcore.wording import Words

ONLY_ONE_AGES = Mistake(
    "only-one-person-ages",
    Words("Lets only one person grow older", "只给一个人增加了年龄"),
    Words("The years pass for both of them.", "过了几年，两个人都会长几岁。"),
)

WHOLE_YEARS = Words("Ages are whole numbers of years.", "年龄都按整岁计算。")

ages = story_skill(
    "age-problems",
    Words("Age problems", "年龄问题"),
    "equations",
    8,
    "8.EE.C.7b",
    "equations-both-sides",
    "linear-equation-problems",
)


def _pupil_and_leader(draw: Draw) -> tuple[str, Words, Words]:
    hobby, name, _ = scene(draw)
    society = hobby.society
    return name, Words(f"the teacher who runs the {society.en}", f"{society.zh}的指导老师"), founding_of(draw, society)


@ages.difficulty(1)
def sum_of_ages(draw: Draw) -> Problem:
    name, leader, aside = _pupil_and_leader(draw)
    age, gap = draw.integer(9, 15), draw.integer(14, 38)
    total = 2 * age + gap
    story = Story(
        Words(
            f"{name} is {gap} years younger than {leader.en}. Their ages add up to {total}.",
            f"{name}比{leader.zh}小{gap}岁，两人的年龄之和是{total}岁。",
        ),
        Words(
            f"The ages of {name} and {leader.en} total {total}, and the teacher is older by {gap} years.",
            f"{name}和{leader.zh}共{total}岁，老师比{name}大{gap}岁。",
        ),
        Words(f"How old is {name}?", f"{name}今年多少岁？"),
        WHOLE_YEARS,
        aside,
    )
    naming = Words(f"Let {name} be $x$ years old.", f"设{name}今年$x$岁。")
    return word_problem(
        draw,
        story,
        f"x+(x+{gap})={total}",
        age,
        domain=WHOLE,
        hints=[naming, Words("Write the teacher's age with $x$.", "用含$x$的式子表示老师的年龄。")],
        solution=[(naming, f"x+(x+{gap})={total}"), f"2x+{gap}={total}", *linear_steps(2, gap, 0, total)],
        mistakes=[OTHER_QUANTITY.gives(age + gap), STOPPED_EARLY.gives(2 * age)],
    )


@ages.difficulty(2)
def years_until(draw: Draw) -> Problem:
    name, leader, aside = _pupil_and_leader(draw)
    age, years, times = draw.integer(9, 14), draw.integer(2, 12), draw.integer(2, 3)
    older = times * (age + years) - years
    draw.require(25 <= older <= 60)
    story = Story(
        Words(f"{name} is {age}, and {leader.en} is {older}.", f"{name}今年{age}岁，{leader.zh}今年{older}岁。"),
        Words(
            f"This year {leader.en} turns {older}, and {name} turns {age}.",
            f"今年{leader.zh}满{older}岁，{name}满{age}岁。",
        ),
        Words(
            f"In how many years will the teacher be {times} times as old as {name}?",
            f"几年后老师的年龄是{name}的{times}倍？",
        ),
        WHOLE_YEARS,
        aside,
    )
    naming = Words("Let it be in $x$ years.", "设$x$年后。")
    return word_problem(
        draw,
        story,
        f"{older}+x={times}*({age}+x)",
        years,
        domain=WHOLE,
        shows_working=True,
        marks=3,
        hints=[naming, Words("Both ages go up by the same amount.", "两人的年龄增加得一样多。")],
        solution=[
            (naming, f"{times}({age}+x)={older}+x"),
            f"{times}x+{times * age}=x+{older}",
            *linear_steps(times, times * age, 1, older),
        ],
        mistakes=[ONLY_ONE_AGES.gives(Fraction(older, times) - age), OTHER_QUANTITY.gives(age + years)],
    )


@ages.difficulty(3)
def now_and_later(draw: Draw) -> Problem:
    name, leader, aside = _pupil_and_leader(draw)
    age, now = draw.integer(8, 16), draw.integer(3, 5)
    later = draw.integer(2, now - 1)
    years = Fraction(age * (now - later), later - 1)
    draw.require(years.denominator == 1 and age * now <= 64 and years <= 30)
    story = Story(
        Words(
            f"Today {leader.en} is {now} times as old as {name}. "
            f"In {years} years the teacher will be {later} times as old.",
            f"今年{leader.zh}的年龄是{name}的{now}倍，{years}年后将是{name}的{later}倍。",
        ),
        Words(
            f"In {years} years, {leader.en} will be {later} times as old as {name}. At present it is {now} times.",
            f"{years}年后，{leader.zh}的年龄是{name}的{later}倍，而今年是{now}倍。",
        ),
        Words(f"How old is {name} now?", f"{name}今年多少岁？"),
        WHOLE_YEARS,
        aside,
    )
    naming = Words(f"Let {name} be $x$ years old now.", f"设{name}今年$x$岁。")
    return word_problem(
        draw,
        story,
        f"{now}*x+{years}={later}*(x+{years})",
        age,
        domain=WHOLE,
        shows_working=True,
        marks=3,
        hints=[naming, Words("Write both ages at the later time.", "表示出若干年后两人的年龄。")],
        solution=[
            (naming, f"{now}x+{years}={later}(x+{years})"),
            f"{now}x+{years}={later}x+{later * years}",
            *linear_steps(now, int(years), later, int(later * years)),
        ],
        mistakes=[OTHER_QUANTITY.gives(age * now), ONLY_ONE_AGES.gives(later * years / (now - later))],
    )


averages = story_skill(
    "average-problems",
    Words("Averages in stories", "平均数的应用"),
    "statistics",
    6,
    "6.SP.B.5c",
    "mean",
    "dividing-problems",
    theme="数据的收集、整理与表达",
)
TOTAL_FIRST = Words("The total is the mean times how many there are.", "总数＝平均数×份数。")
EXACT_MEANS = Words("No mean has been rounded.", "平均数都是准确值。")


@averages.difficulty(1)
def mean_of_three_days(draw: Draw) -> Problem:
    hobby, name, _ = scene(draw)
    times, doing = draw.sample(range(15, 60), 3), hobby.pastime
    draw.require(sum(times) % 3 == 0)
    listed = draw.listed(times)
    story = Story(
        Words(
            f"On 3 days, {name} spends {listed} minutes {doing.en}.",
            f"{name}在3天里{doing.zh}的时间分别是{listed}分钟。",
        ),
        Words(
            f"{name} keeps a record of time spent {doing.en}. For 3 days it shows {listed} minutes.",
            f"{name}记录了3天{doing.zh}的时间：{listed}分钟。",
        ),
        Words("What is the mean time a day, in minutes?", "平均每天多少分钟？"),
        Words("No other days are counted.", "其他日子不计算在内。"),
        age_of(draw, name),
    )
    added = "+".join(map(str, times))
    return word_problem(
        draw,
        story,
        f"3*x={added}",
        sum(times) // 3,
        unit="min",
        hints=[Words("Share the total equally among the days.", "把总时间平均分到每一天。")],
        solution=[
            (Words("Find the total.", "先求总数。"), f"{added}={sum(times)}"),
            rf"{sum(times)}\div3={sum(times) // 3}",
        ],
        mistakes=[STOPPED_EARLY.gives(sum(times))],
    )


@averages.difficulty(2)
def score_needed(draw: Draw) -> Problem:
    hobby, name, _ = scene(draw)
    rounds, mean, rise, society = draw.integer(3, 5), draw.integer(62, 82), draw.integer(2, 3), hobby.society
    story = Story(
        Words(
            f"In {rounds} rounds of the {society.en}'s quiz, {name} has a mean score of {mean}. "
            f"After one more round the mean is {mean + rise}.",
            f"在{society.zh}的知识竞赛中，{name}前{rounds}轮的平均分是{mean}分，再赛一轮后平均分是{mean + rise}分。",
        ),
        Words(
            f"One more round of the {society.en}'s quiz lifts {name}'s mean score to {mean + rise}. "
            f"Over the first {rounds} rounds it was {mean}.",
            f"{society.zh}的知识竞赛又进行了一轮，{name}的平均分升到{mean + rise}分，"
            f"而前{rounds}轮的平均分是{mean}分。",
        ),
        Words("What was the score in the last round?", "最后一轮得了多少分？"),
        EXACT_MEANS,
        age_of(draw, name),
    )
    last = mean + rise * (rounds + 1)
    return word_problem(
        draw,
        story,
        f"{rounds}*{mean}+x=({rounds}+1)*{mean + rise}",
        last,
        hints=[TOTAL_FIRST, Words("Compare the totals before and after.", "比较前后的总分。")],
        solution=[(TOTAL_FIRST, rf"{mean + rise}\times{rounds + 1}-{mean}\times{rounds}={last}")],
        mistakes=[AVERAGES_AVERAGED.gives(mean + 2 * rise)],
    )


@averages.difficulty(3)
def two_groups(draw: Draw) -> Problem:
    society = scene(draw)[0].society
    (few, many), low, high = sorted(draw.sample(range(4, 17), 2)), draw.integer(60, 75), draw.integer(78, 94)
    total = few * low + many * high
    draw.require(total % (few + many) == 0)
    story = Story(
        Words(
            f"In the {society.en}'s quiz, {few} new members have a mean score of {low}, "
            f"and {many} old members have a mean of {high}.",
            f"{society.zh}举行知识竞赛，{few}名新成员的平均分是{low}分，{many}名老成员的平均分是{high}分。",
        ),
        Words(
            f"The {society.en} splits into teams of {few} and {many} for a quiz. "
            f"Their mean scores are {low} and {high}, in that order.",
            f"{society.zh}分成{few}人和{many}人两组参加竞赛，两组的平均分分别是{low}分和{high}分。",
        ),
        Words("What is the mean score of them all?", "全体成员的平均分是多少？"),
        EXACT_MEANS,
        founding_of(draw, society),
    )
    mean = total // (few + many)
    return word_problem(
        draw,
        story,
        f"({few}+{many})*x={few}*{low}+{many}*{high}",
        mean,
        hints=[TOTAL_FIRST],
        solution=[(TOTAL_FIRST, rf"{low}\times{few}+{high}\times{many}={total}"), rf"{total}\div({few}+{many})={mean}"],
        mistakes=[AVERAGES_AVERAGED.gives(Fraction(low + high, 2)), STOPPED_EARLY.gives(total)],
    )
