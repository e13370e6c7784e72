"""Stories about time and money."""

from fractions import Fraction

from curriculum.generators import Draw, Mistake, Problem
from curriculum.generators.notation import decimal, plain
from curriculum.generators.stories.mistakes import (
    FIXED_COST_IGNORED,
    OTHER_QUANTITY,
    STOPPED_EARLY,
    UNITS_MIXED,
    WRONG_OPERATION,
)
from curriculum.generators.stories.telling import (
    SAME_PRICE,
    Story,
    age_of,
    founding_of,
    scene,
    story_skill,
    word_problem,
)
from mathcore.wording import Words

GAPS_MISCOUNTED = Mistake(
    "gaps-miscounted",
    Words("Counts as many gaps as things", "间隔数没有减1"),
    Words("There is one break fewer than there are sessions.", "中间休息的次数比场次少1。"),
)

AN_HOUR = Words("An hour is 60 minutes.", "1小时＝60分钟。")
NO_OTHER_PAUSE = Words("There are no other breaks.", "中间没有别的停顿。")

time = story_skill(
    "time-problems", Words("Time in stories", "时间问题"), "number", 4, "4.MD.A.2", "multiplying-problems"
)


@time.difficulty(1)
def hours_and_minutes(draw: Draw) -> Problem:
    hobby, name, _ = scene(draw)
    hours, minutes, doing = draw.integer(1, 3), 5 * draw.integer(2, 11), hobby.pastime
    long, short = draw.measure(hours, "h"), draw.measure(minutes, "min")
    story = Story(
        Words(
            f"{name} spends {long} {doing.en} on Saturday, and {short} on Sunday.",
            f"{name}周六{doing.zh}用了{long}，周日用了{short}。",
        ),
        Words(
            f"{name} spends {short} {doing.en} before lunch, and {long} after it.",
            f"{name}上午{doing.zh}{short}，下午又{doing.zh}{long}。",
        ),
        Words("How many minutes is that in all?", "一共是多少分钟？"),
        Words("No other time is counted.", "其他时间不计算在内。"),
        age_of(draw, name),
    )
    total = 60 * hours + minutes
    return word_problem(
        draw,
        story,
        f"x=60*{hours}+{minutes}",
        total,
        unit="min",
        hints=[AN_HOUR],
        solution=[(AN_HOUR, rf"{hours}\times60+{minutes}={total}")],
        mistakes=[UNITS_MIXED.gives(hours + minutes), UNITS_MIXED.gives(100 * hours + minutes, AN_HOUR)],
    )


@time.difficulty(2)
def time_still_to_go(draw: Draw) -> Problem:
    hobby, name, _ = scene(draw)
    hours, days, daily, doing = draw.integer(3, 6), draw.integer(3, 6), 5 * draw.integer(4, 9), hobby.pastime
    left = 60 * hours - days * daily
    draw.require(left > 0)
    story = Story(
        Words(
            f"{name} plans to spend {hours} hours {doing.en}, and has done {daily} minutes a day for {days} days.",
            f"{name}计划{doing.zh}{hours}小时，已经坚持了{days}天，每天{daily}分钟。",
        ),
        Words(
            f"{name} has spent {daily} minutes {doing.en} on each of {days} days. The target is {hours} hours.",
            f"{name}连续{days}天每天{doing.zh}{daily}分钟，目标是累计{hours}小时。",
        ),
        Words("How many minutes are still to go?", "还差多少分钟？"),
        Words("No other time is counted.", "其他时间不计算在内。"),
        age_of(draw, name),
    )
    return word_problem(
        draw,
        story,
        f"x+{days}*{daily}=60*{hours}",
        left,
        unit="min",
        hints=[AN_HOUR, Words("Find the minutes done so far.", "先求已经完成了多少分钟。")],
        solution=[
            (AN_HOUR, rf"{hours}\times60={60 * hours}"),
            (Words("Take off what is done.", "减去已完成的。"), rf"{60 * hours}-{daily}\times{days}={left}"),
        ],
        mistakes=[STOPPED_EARLY.gives(days * daily), UNITS_MIXED.gives(100 * hours - days * daily, AN_HOUR)],
    )


@time.difficulty(3)
def sessions_and_breaks(draw: Draw) -> Problem:
    society = scene(draw)[0].society
    count, length, pause = draw.integer(3, 6), 5 * draw.integer(4, 9), draw.pick((5, 8, 10, 12, 15))
    story = Story(
        Words(
            f"The {society.en} holds {count} sessions of {length} minutes, "
            f"with a break of {pause} minutes between one and the next.",
            f"{society.zh}连续举行{count}场活动，每场{length}分钟，每两场之间休息{pause}分钟。",
        ),
        Words(
            f"Each session of the {society.en} lasts {length} minutes, "
            f"and {pause} minutes pass before the next begins. Today there are {count} sessions.",
            f"{society.zh}每场活动{length}分钟，结束{pause}分钟后开始下一场，今天共有{count}场。",
        ),
        Words(
            "How many minutes is it from the start of the first to the end of the last?",
            "从第一场开始到最后一场结束，一共是多少分钟？",
        ),
        NO_OTHER_PAUSE,
        founding_of(draw, society),
    )
    total = count * length + (count - 1) * pause
    return word_problem(
        draw,
        story,
        f"x={count}*{length}+({count}-1)*{pause}",
        total,
        unit="min",
        hints=[
            Words("Sketch the sessions in a row, and count the breaks.", "把各场活动画成一排，数一数中间有几次休息。")
        ],
        solution=[
            (Words("Count the breaks.", "先求休息的次数。"), f"{count}-1={count - 1}"),
            rf"{length}\times{count}+{pause}\times{count - 1}={total}",
        ],
        mistakes=[GAPS_MISCOUNTED.gives(total + pause), STOPPED_EARLY.gives(count * length)],
    )


money = story_skill(
    "money-problems",
    Words("Money and decimals in stories", "购物中的小数问题"),
    "decimals",
    5,
    "5.NBT.B.7",
    "dividing-decimals",
    "multiplying-problems",
)


def _price(draw: Draw, cheapest: int, dearest: int) -> Fraction:
    return draw.integer(cheapest, dearest - 1) + Fraction(draw.pick((20, 40, 50, 60, 80, 90)), 100)


@money.difficulty(1)
def total_cost(draw: Draw) -> Problem:
    hobby, name, _ = scene(draw)
    goods, count, price = hobby.goods, draw.integer(3, 8), _price(draw, hobby.cheapest, hobby.dearest)
    story = Story(
        Words(
            f"{name} buys {draw.count(count, goods)} at {draw.money(price)} each.",
            f"{name}买了{draw.count(count, goods)}，每{goods.classifier}{draw.money(price)}。",
        ),
        Words(
            f"One {goods.one} costs {draw.money(price)}, and {name} buys {count}.",
            f"{goods.zh}的单价是{draw.money(price)}，{name}买了{count}{goods.classifier}。",
        ),
        Words("What is the total cost?", "一共要付多少钱？"),
        SAME_PRICE,
        age_of(draw, name),
    )
    return word_problem(
        draw,
        story,
        f"x={count}*{plain(price)}",
        count * price,
        unit=draw.currency.symbol,
        hints=[Words("Multiply the price by the number bought.", "单价×数量＝总价。")],
        solution=[(Words("Multiply.", "用乘法计算。"), rf"{decimal(price)}\times{count}={decimal(count * price)}")],
        mistakes=[WRONG_OPERATION.gives(count + price)],
    )


@money.difficulty(2)
def change_given(draw: Draw) -> Problem:
    hobby, name, _ = scene(draw)
    goods, count, price, bag = (
        hobby.goods,
        draw.integer(2, 3),
        _price(draw, hobby.cheapest, hobby.dearest),
        _price(draw, 1, 4),
    )
    cost = count * price + bag
    paid = 50 if cost < 50 else 100
    bought, each, extra, note = draw.count(count, goods), draw.money(price), draw.money(bag), draw.money(paid)
    story = Story(
        Words(
            f"{name} buys {bought} at {each} each and a bag for {extra}, and pays with {note}.",
            f"{name}买了{bought}，每{goods.classifier}{each}，又买了一个{extra}的袋子，付了{note}。",
        ),
        Words(
            f"{name} hands over {note} for {bought} and a bag. The {goods.many} are {each} each, "
            f"and the bag is {extra}.",
            f"{name}用{note}买{bought}和一个袋子，{goods.zh}单价{each}，袋子{extra}。",
        ),
        Words("How much change is there?", "应找回多少钱？"),
        SAME_PRICE,
        age_of(draw, name),
    )
    return word_problem(
        draw,
        story,
        f"x+{count}*{plain(price)}+{plain(bag)}={paid}",
        paid - cost,
        unit=draw.currency.symbol,
        hints=[Words("Find the total cost first.", "先求一共花了多少钱。")],
        solution=[
            (Words("Find the cost.", "先求总价。"), rf"{decimal(price)}\times{count}+{decimal(bag)}={decimal(cost)}"),
            (Words("Find the change.", "再求找回的钱。"), f"{paid}-{decimal(cost)}={decimal(paid - cost)}"),
        ],
        mistakes=[
            STOPPED_EARLY.gives(cost),
            FIXED_COST_IGNORED.gives(paid - count * price, Words("Remember the bag.", "别忘了袋子的钱。")),
        ],
    )


@money.difficulty(3)
def the_better_buy(draw: Draw) -> Problem:
    hobby, name, _ = scene(draw)
    things, small, large = hobby.collectable, draw.integer(3, 6), draw.pick((8, 10, 12))
    cheap, saving = Fraction(draw.integer(6, 18), 10), Fraction(draw.integer(1, 5), 10)
    small_cost, large_cost, piece = small * (cheap + saving), large * cheap, things.classifier
    few, many = draw.money(small_cost), draw.money(large_cost)
    story = Story(
        Words(
            f"A pack of {draw.count(small, things)} costs {few}, and a pack of {large} costs {many}.",
            f"{things.zh}有两种包装：{small}{piece}装的售价{few}，{large}{piece}装的售价{many}。",
        ),
        Words(
            f"{name} can pay {few} for {draw.count(small, things)}, or {many} for {large}.",
            f"{name}可以花{few}买{draw.count(small, things)}，也可以花{many}买{large}{piece}。",
        ),
        Words(
            f"How much cheaper is each {things.one} when you buy {large}?", f"买{large}{piece}时，每{piece}便宜多少钱？"
        ),
        Words("They are all of one kind.", "它们的品质完全相同。"),
        age_of(draw, name),
    )
    return word_problem(
        draw,
        story,
        f"x={plain(small_cost)}/{small}-{plain(large_cost)}/{large}",
        saving,
        unit=draw.currency.symbol,
        hints=[Words("Find the price of one in each case.", "分别求出两种买法的单价。")],
        solution=[
            (
                Words("Find each unit price.", "分别求单价。"),
                rf"{decimal(small_cost)}\div{small}={decimal(cheap + saving)}",
            ),
            rf"{decimal(large_cost)}\div{large}={decimal(cheap)}",
            (Words("Compare them.", "再相减。"), f"{decimal(cheap + saving)}-{decimal(cheap)}={decimal(saving)}"),
        ],
        mistakes=[STOPPED_EARLY.gives(cheap), OTHER_QUANTITY.gives(abs(large_cost - small_cost))],
    )
