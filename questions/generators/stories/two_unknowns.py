"""Stories about ages, averages, and pairs of equations."""

from fractions import Fraction

from mathcore.wording import Words
from questions.generators import Draw, Mistake, Problem
from questions.generators.algebra.linear import SIGN_KEPT, linear_steps
from questions.generators.notation import term
from questions.generators.stories.mistakes import AVERAGES_AVERAGED, OTHER_QUANTITY, STOPPED_EARLY
from questions.generators.stories.telling import SAME_PRICE, WHOLE, Story, age_of, founding_of, scene, story_skill, word_problem

ONLY_ONE_AGES = Mistake(
    "only-one-person-ages",
    Words("Lets only one person grow older", "只给一个人增加了年龄"),
    Words("The years pass for both of them.", "过了几年，两个人都会长几岁。"),
)

WHOLE_YEARS = Words("Ages are whole numbers of years.", "年龄都按整岁计算。")

ages = story_skill("age-problems", Words("Age problems", "年龄问题"), "equations", 8, "8.EE.C.7b", "equations-both-sides", "linear-equation-problems")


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
        Words(f"{name} is {gap} years younger than {leader.en}. Their ages add up to {total}.", f"{name}比{leader.zh}小{gap}岁，两人的年龄之和是{total}岁。"),
        Words(f"The ages of {name} and {leader.en} total {total}, and the teacher is older by {gap} years.", f"{name}和{leader.zh}共{total}岁，老师比{name}大{gap}岁。"),
        Words(f"How old is {name}?", f"{name}今年多少岁？"),
        WHOLE_YEARS,
        aside,
    )
    naming = Words(f"Let {name} be $x$ years old.", f"设{name}今年$x$岁。")
    return word_problem(
        draw, story, f"x+(x+{gap})={total}", age, domain=WHOLE, hints=[naming, Words("Write the teacher's age with $x$.", "用含$x$的式子表示老师的年龄。")],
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
        Words(f"This year {leader.en} turns {older}, and {name} turns {age}.", f"今年{leader.zh}满{older}岁，{name}满{age}岁。"),
        Words(f"In how many years will the teacher be {times} times as old as {name}?", f"几年后老师的年龄是{name}的{times}倍？"),
        WHOLE_YEARS,
        aside,
    )
    naming = Words("Let it be in $x$ years.", "设$x$年后。")
    return word_problem(
        draw, story, f"{older}+x={times}*({age}+x)", years, domain=WHOLE, shows_working=True, marks=3,
        hints=[naming, Words("Both ages go up by the same amount.", "两人的年龄增加得一样多。")],
        solution=[(naming, f"{times}({age}+x)={older}+x"), f"{times}x+{times * age}=x+{older}", *linear_steps(times, times * age, 1, older)],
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
        Words(f"Today {leader.en} is {now} times as old as {name}. In {years} years the teacher will be {later} times as old.", f"今年{leader.zh}的年龄是{name}的{now}倍，{years}年后将是{name}的{later}倍。"),
        Words(f"In {years} years, {leader.en} will be {later} times as old as {name}. At present it is {now} times.", f"{years}年后，{leader.zh}的年龄是{name}的{later}倍，而今年是{now}倍。"),
        Words(f"How old is {name} now?", f"{name}今年多少岁？"),
        WHOLE_YEARS,
        aside,
    )
    naming = Words(f"Let {name} be $x$ years old now.", f"设{name}今年$x$岁。")
    return word_problem(
        draw, story, f"{now}*x+{years}={later}*(x+{years})", age, domain=WHOLE, shows_working=True, marks=3,
        hints=[naming, Words("Write both ages at the later time.", "表示出若干年后两人的年龄。")],
        solution=[(naming, f"{now}x+{years}={later}(x+{years})"), f"{now}x+{years}={later}x+{later * years}", *linear_steps(now, int(years), later, int(later * years))],
        mistakes=[OTHER_QUANTITY.gives(age * now), ONLY_ONE_AGES.gives(later * years / (now - later))],
    )


averages = story_skill("average-problems", Words("Averages in stories", "平均数的应用"), "statistics", 6, "6.SP.B.5c", "mean", "dividing-problems", theme="数据的收集、整理与表达")
TOTAL_FIRST = Words("The total is the mean times how many there are.", "总数＝平均数×份数。")
EXACT_MEANS = Words("No mean has been rounded.", "平均数都是准确值。")


@averages.difficulty(1)
def mean_of_three_days(draw: Draw) -> Problem:
    hobby, name, _ = scene(draw)
    times, doing = draw.sample(range(15, 60), 3), hobby.pastime
    draw.require(sum(times) % 3 == 0)
    listed = draw.listed(times)
    story = Story(
        Words(f"On 3 days, {name} spends {listed} minutes {doing.en}.", f"{name}在3天里{doing.zh}的时间分别是{listed}分钟。"),
        Words(f"{name} keeps a record of time spent {doing.en}. For 3 days it shows {listed} minutes.", f"{name}记录了3天{doing.zh}的时间：{listed}分钟。"),
        Words("What is the mean time a day, in minutes?", "平均每天多少分钟？"),
        Words("No other days are counted.", "其他日子不计算在内。"),
        age_of(draw, name),
    )
    added = "+".join(map(str, times))
    return word_problem(
        draw, story, f"3*x={added}", sum(times) // 3, unit="min", hints=[Words("Share the total equally among the days.", "把总时间平均分到每一天。")],
        solution=[(Words("Find the total.", "先求总数。"), f"{added}={sum(times)}"), rf"{sum(times)}\div3={sum(times) // 3}"],
        mistakes=[STOPPED_EARLY.gives(sum(times))],
    )


@averages.difficulty(2)
def score_needed(draw: Draw) -> Problem:
    hobby, name, _ = scene(draw)
    rounds, mean, rise, society = draw.integer(3, 5), draw.integer(62, 82), draw.integer(2, 3), hobby.society
    story = Story(
        Words(f"In {rounds} rounds of the {society.en}'s quiz, {name} has a mean score of {mean}. After one more round the mean is {mean + rise}.", f"在{society.zh}的知识竞赛中，{name}前{rounds}轮的平均分是{mean}分，再赛一轮后平均分是{mean + rise}分。"),
        Words(f"One more round of the {society.en}'s quiz lifts {name}'s mean score to {mean + rise}. Over the first {rounds} rounds it was {mean}.", f"{society.zh}的知识竞赛又进行了一轮，{name}的平均分升到{mean + rise}分，而前{rounds}轮的平均分是{mean}分。"),
        Words("What was the score in the last round?", "最后一轮得了多少分？"),
        EXACT_MEANS,
        age_of(draw, name),
    )
    last = mean + rise * (rounds + 1)
    return word_problem(
        draw, story, f"{rounds}*{mean}+x=({rounds}+1)*{mean + rise}", last, hints=[TOTAL_FIRST, Words("Compare the totals before and after.", "比较前后的总分。")],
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
        Words(f"In the {society.en}'s quiz, {few} new members have a mean score of {low}, and {many} old members have a mean of {high}.", f"{society.zh}举行知识竞赛，{few}名新成员的平均分是{low}分，{many}名老成员的平均分是{high}分。"),
        Words(f"The {society.en} splits into teams of {few} and {many} for a quiz. Their mean scores are {low} and {high}, in that order.", f"{society.zh}分成{few}人和{many}人两组参加竞赛，两组的平均分分别是{low}分和{high}分。"),
        Words("What is the mean score of them all?", "全体成员的平均分是多少？"),
        EXACT_MEANS,
        founding_of(draw, society),
    )
    mean = total // (few + many)
    return word_problem(
        draw, story, f"({few}+{many})*x={few}*{low}+{many}*{high}", mean, hints=[TOTAL_FIRST],
        solution=[(TOTAL_FIRST, rf"{low}\times{few}+{high}\times{many}={total}"), rf"{total}\div({few}+{many})={mean}"],
        mistakes=[AVERAGES_AVERAGED.gives(Fraction(low + high, 2)), STOPPED_EARLY.gives(total)],
    )


systems = story_skill("system-problems", Words("Word problems with two unknowns", "二元一次方程组的应用"), "systems", 8, "8.EE.C.8c", "systems-by-elimination", "linear-equation-problems")
TWO_FACTS = Words("The story gives two facts. Write an equation for each.", "题中有两个等量关系，各列一个方程。")


@systems.difficulty(1)
def two_kinds_of_ticket(draw: Draw) -> Problem:
    place = scene(draw)[0].club
    adults, children, cheap = draw.integer(3, 12), draw.integer(13, 35), draw.integer(4, 12)
    dear, people = cheap + draw.integer(3, 9), adults + children
    cost = adults * dear + children * cheap
    story = Story(
        Words(f"The {place.en} charges {draw.money(dear)} for an adult and {draw.money(cheap)} for a child. A group of {people} pays {draw.money(cost)}.", f"{place.zh}的成人票每张{draw.money(dear)}，儿童票每张{draw.money(cheap)}。一行{people}人买票共花{draw.money(cost)}。"),
        Words(f"A school spends {draw.money(cost)} on {people} tickets for the {place.en}. Adults' tickets are {draw.money(dear)} each, and children's are {draw.money(cheap)}.", f"学校花{draw.money(cost)}买了{people}张{place.zh}门票，其中成人票每张{draw.money(dear)}，儿童票每张{draw.money(cheap)}。"),
        Words("How many adults are there?", "成人有多少人？"),
        Words("Everyone has one ticket.", "每人恰好一张票。"),
        founding_of(draw, place),
    )
    naming = Words("Let there be $x$ adults and $y$ children.", "设成人$x$人，儿童$y$人。")
    return word_problem(
        draw, story, f"x+y={people}; {dear}*x+{cheap}*y={cost}", adults, domain=WHOLE, others={"y": WHOLE}, hints=[naming, TWO_FACTS],
        solution=[(naming, rf"x+y={people},\ {dear}x+{cheap}y={cost}"), (Words("Substitute for $y$.", "代入消去$y$。"), f"{dear}x+{cheap}({people}-x)={cost}"), f"{dear - cheap}x={cost - cheap * people}", f"x={adults}"],
        mistakes=[OTHER_QUANTITY.gives(children)],
    )


@systems.difficulty(2)
def two_purchases(draw: Draw) -> Problem:
    hobby, name, friend = scene(draw)
    goods, things, price, small = hobby.goods, hobby.collectable, draw.integer(hobby.cheapest, hobby.dearest), draw.integer(2, 3)
    a, b, scale, c = draw.integer(2, 5), draw.integer(2, 4), draw.integer(2, 3), draw.integer(2, 3)
    draw.require(a * scale > c)
    first, second = a * price + b * small, c * price + b * scale * small
    one, two = (draw.listed([draw.count(m, goods), draw.count(n, things)]) for m, n in ((a, b), (c, b * scale)))
    story = Story(
        Words(f"{name} pays {draw.money(first)} for {one}. {friend} pays {draw.money(second)} for {two}.", f"{name}买{one}花了{draw.money(first)}，{friend}买{two}花了{draw.money(second)}。"),
        Words(f"In a shop, {one} cost {draw.money(first)}, and {two} cost {draw.money(second)}.", f"在一家商店，{one}共{draw.money(first)}，{two}共{draw.money(second)}。"),
        Words(f"How much does one {goods.one} cost?", f"每{goods.classifier}{goods.zh}多少钱？"),
        SAME_PRICE,
        age_of(draw, name),
    )
    naming = Words(f"Let one {goods.one} cost $x$, and one {things.one} $y$.", f"设{goods.zh}的单价为$x$，{things.zh}的单价为$y$。")
    return word_problem(
        draw, story, f"{a}*x+{b}*y={first}; {c}*x+{b * scale}*y={second}", price, others={"y": "positive"}, unit=draw.currency.symbol, shows_working=True, marks=3, hints=[naming, TWO_FACTS],
        solution=[
            (naming, rf"{a}x+{b}y={first},\ {c}x+{b * scale}y={second}"),
            (Words(f"Multiply the first by {scale}.", f"第一个方程两边乘{scale}。"), f"{a * scale}x+{b * scale}y={first * scale}"),
            (Words("Subtract the second.", "再减去第二个方程。"), f"{term(a * scale - c, 'x')}={first * scale - second}"),
            *linear_steps(a * scale - c, 0, 0, first * scale - second),
        ],
        mistakes=[OTHER_QUANTITY.gives(small)],
    )


@systems.difficulty(3)
def coaches(draw: Draw) -> Problem:
    place = scene(draw)[0].club
    seats, extra, count = draw.pick((30, 35, 40, 42, 45, 48)), draw.integer(3, 6), draw.integer(3, 6)
    standing, bigger = extra * count, seats + extra
    draw.require(standing < seats)
    story = Story(
        Words(f"For a trip to the {place.en}, coaches of {seats} seats leave {standing} students without a seat. The same number of coaches of {bigger} seats are filled exactly.", f"学生乘车去{place.zh}。若每辆车坐{seats}人，有{standing}人没有座位；若车辆数不变，每辆坐{bigger}人，则正好坐满。"),
        Words(f"Students going to the {place.en} exactly fill some coaches of {bigger} seats. With as many coaches of {seats} seats, {standing} of them would be left behind.", f"去{place.zh}的学生正好坐满若干辆{bigger}座的客车；若换成同样多的{seats}座客车，就有{standing}人坐不下。"),
        Words("How many students are there?", "一共有多少名学生？"),
        Words("Each seat holds one student.", "每个座位只坐一人。"),
        founding_of(draw, place),
    )
    naming = Words("Let there be $x$ students and $y$ coaches.", "设有$x$名学生，$y$辆车。")
    return word_problem(
        draw, story, f"{seats}*y+{standing}=x; {bigger}*y=x", bigger * count, domain=WHOLE, others={"y": WHOLE}, shows_working=True, marks=3, hints=[naming, TWO_FACTS],
        solution=[(naming, rf"x={seats}y+{standing},\ x={bigger}y"), f"{bigger}y={seats}y+{standing}", *linear_steps(bigger, 0, seats, standing, "y"), (Words("Substitute back.", "代回求$x$。"), rf"x={bigger}\times{count}={bigger * count}")],
        mistakes=[OTHER_QUANTITY.gives(count), SIGN_KEPT.gives(seats * count - standing)],
    )
