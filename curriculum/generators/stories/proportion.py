"""Stories about ratios, and direct and inverse proportion."""

from fractions import Fraction

from curriculum.generators import Draw, Mistake, Problem
from curriculum.generators.number.ratios import ADDED_IN_PROPORTION, ONE_SHARE, coprime_pair
from curriculum.generators.stories.mistakes import OTHER_QUANTITY, STOPPED_EARLY, WRONG_OPERATION
from curriculum.generators.stories.telling import (
    SAME_PRICE,
    WHOLE,
    WHOLE_THINGS,
    Story,
    age_of,
    founding_of,
    scene,
    story_skill,
    word_problem,
)
from mathcore.wording import Words

SCALED_DIRECTLY = Mistake(
    "inverse-treated-as-direct",
    Words("Treats inverse proportion as direct", "把反比例当成正比例"),
    Words("With more people the job takes less time, not more.", "人越多，用的时间应该越少。"),
)

FIND_A_SHARE = Words("Find the size of one share.", "先求一份是多少。")

ratio = story_skill(
    "ratio-problems",
    Words("Ratio in stories", "比的应用"),
    "ratio",
    6,
    "6.RP.A.3",
    "sharing-in-a-ratio",
    "dividing-problems",
)


@ratio.difficulty(1)
def one_part_known(draw: Draw) -> Problem:
    society = scene(draw)[0].society
    (a, b), share = draw.shuffled(coprime_pair(draw, 7)), draw.integer(3, 9)
    story = Story(
        Words(
            f"In the {society.en}, the ratio of new members to old members is ${a}:{b}$. "
            f"There are {a * share} new members.",
            f"{society.zh}新、老成员的人数比是${a}:{b}$，新成员有{a * share}人。",
        ),
        Words(
            f"The {society.en} has {a} new members for every {b} old members, and {a * share} new members in all.",
            f"{society.zh}每有{a}名新成员就有{b}名老成员，新成员共{a * share}人。",
        ),
        Words("How many old members are there?", "老成员有多少人？"),
        WHOLE_THINGS,
        founding_of(draw, society),
    )
    return word_problem(
        draw,
        story,
        f"{a * share}/x={a}/{b}",
        b * share,
        domain=WHOLE,
        hints=[FIND_A_SHARE],
        solution=[(FIND_A_SHARE, rf"{a * share}\div{a}={share}"), rf"{share}\times{b}={b * share}"],
        mistakes=[ADDED_IN_PROPORTION.gives(a * share + b - a), ONE_SHARE.gives(share)],
    )


@ratio.difficulty(2)
def shared_between_two(draw: Draw) -> Problem:
    hobby, name, friend = scene(draw)
    things, (a, b), share = hobby.collectable, coprime_pair(draw), draw.integer(4, 15)
    total = draw.count((a + b) * share, things)
    story = Story(
        Words(f"{name} and {friend} share {total} in the ratio ${a}:{b}$.", f"{name}和{friend}按${a}:{b}$分{total}。"),
        Words(
            f"{name} takes {a} for every {b} that {friend} takes, until all {total} are gone.",
            f"{name}每拿{a}{things.classifier}，{friend}就拿{b}{things.classifier}，正好分完{total}。",
        ),
        Words(f"How many more does {friend} get than {name}?", f"{friend}比{name}多分到多少{things.classifier}？"),
        WHOLE_THINGS,
        age_of(draw, name),
    )
    return word_problem(
        draw,
        story,
        f"({a}+{b})*y={(a + b) * share}; x=({b}-{a})*y",
        (b - a) * share,
        domain=WHOLE,
        others={"y": WHOLE},
        hints=[FIND_A_SHARE, Words("How many more shares is that?", "多了几份？")],
        solution=[
            (FIND_A_SHARE, rf"{(a + b) * share}\div({a}+{b})={share}"),
            rf"{share}\times({b}-{a})={(b - a) * share}",
        ],
        mistakes=[OTHER_QUANTITY.gives(b * share), ONE_SHARE.gives(share)],
    )


@ratio.difficulty(3)
def evened_out(draw: Draw) -> Problem:
    hobby, name, friend = scene(draw)
    things, (a, b), share = hobby.collectable, coprime_pair(draw), 2 * draw.integer(2, 8)
    moved, piece = (b - a) * share // 2, things.classifier
    story = Story(
        Words(
            f"{name} and {friend} have {things.many} in the ratio ${a}:{b}$. "
            f"When {friend} gives {name} {moved} of them, they have the same number.",
            f"{name}和{friend}的{things.zh}数量之比是${a}:{b}$。{friend}给{name}{moved}{piece}后，两人一样多。",
        ),
        Words(
            f"{friend} evens things out by passing {draw.count(moved, things)} to {name}. Before that, "
            f"the ratio of {name}'s to {friend}'s was ${a}:{b}$.",
            f"{friend}拿出{draw.count(moved, things)}给{name}，两人就同样多了。"
            f"原来{name}与{friend}的数量比是${a}:{b}$。",
        ),
        Words(f"How many did {name} have at first?", f"{name}原来有多少{piece}？"),
        WHOLE_THINGS,
        age_of(draw, friend),
    )
    return word_problem(
        draw,
        story,
        f"{a}*y+{moved}={b}*y-{moved}; x={a}*y",
        a * share,
        domain=WHOLE,
        others={"y": WHOLE},
        hints=[
            Words(
                "One gains what the other loses. How big was the gap at first?",
                "一人增加，另一人同时减少。原来两人相差多少？",
            ),
            FIND_A_SHARE,
        ],
        solution=[
            (Words("The gap was twice the gift.", "原来相差的是送出的2倍。"), rf"{moved}\times2={2 * moved}"),
            (FIND_A_SHARE, rf"{2 * moved}\div({b}-{a})={share}"),
            rf"{share}\times{a}={a * share}",
        ],
        mistakes=[OTHER_QUANTITY.gives(b * share), ONE_SHARE.gives(share), WRONG_OPERATION.gives(a * share // 2)],
    )


direct = story_skill(
    "direct-proportion-problems",
    Words("Direct proportion in stories", "正比例的应用"),
    "ratio",
    6,
    "6.RP.A.3b",
    "ratio-problems",
)
FIND_ONE = Words("Work it out for just one first.", "先求出单一量。")
STEADY_RATE = Words("Everyone works at the same steady rate.", "每人的工作效率相同，且保持不变。")


@direct.difficulty(1)
def more_of_the_same(draw: Draw) -> Problem:
    hobby, name, _ = scene(draw)
    goods, (few, many), price = hobby.goods, coprime_pair(draw, 12), draw.integer(hobby.cheapest, hobby.dearest)
    bought, paid = draw.count(few, goods), draw.money(few * price)
    story = Story(
        Words(f"{name} pays {paid} for {bought}.", f"{name}买{bought}花了{paid}。"),
        Words(f"In a shop, {bought} cost {paid}.", f"商店里{bought}售价{paid}。"),
        Words(f"How much do {many} cost?", f"照这样计算，买{many}{goods.classifier}要多少钱？"),
        SAME_PRICE,
        age_of(draw, name),
    )
    return word_problem(
        draw,
        story,
        f"x/{many}={few * price}/{few}",
        many * price,
        unit=draw.currency.symbol,
        hints=[FIND_ONE],
        solution=[(FIND_ONE, rf"{few * price}\div{few}={price}"), rf"{price}\times{many}={many * price}"],
        mistakes=[ADDED_IN_PROPORTION.gives(few * price + many - few), STOPPED_EARLY.gives(price)],
    )


@direct.difficulty(2)
def how_much_longer(draw: Draw) -> Problem:
    hobby, name, _ = scene(draw)
    things, rate, (spent, more) = hobby.collectable, draw.integer(6, 15), coprime_pair(draw, 12)
    done, total = rate * spent, rate * (spent + more)
    story = Story(
        Words(
            f"{name} has {draw.count(total, things)} to sort, and sorts {done} in the first {spent} minutes.",
            f"{name}要整理{draw.count(total, things)}，前{spent}分钟整理了{done}{things.classifier}。",
        ),
        Words(
            f"It takes {name} {spent} minutes to sort {done} out of {draw.count(total, things)}.",
            f"{name}用{spent}分钟整理完了{draw.count(total, things)}中的{done}{things.classifier}。",
        ),
        Words("At this rate, how many more minutes are needed?", "照这样的速度，还需要多少分钟？"),
        Words("There are no breaks.", "中途不休息。"),
        age_of(draw, name),
    )
    return word_problem(
        draw,
        story,
        f"({total}-{done})/x={done}/{spent}",
        more,
        unit="min",
        hints=[
            Words("How many are sorted each minute?", "每分钟整理多少？"),
            Words("How many are left to sort?", "还剩多少没有整理？"),
        ],
        solution=[(FIND_ONE, rf"{done}\div{spent}={rate}"), rf"({total}-{done})\div{rate}={more}"],
        mistakes=[OTHER_QUANTITY.gives(spent + more), STOPPED_EARLY.gives(total - done)],
    )


@direct.difficulty(3)
def people_and_minutes(draw: Draw) -> Problem:
    hobby, _, _ = scene(draw)
    things, society, rate = hobby.collectable, hobby.society, draw.integer(2, 6)
    (few, many), (short, long) = coprime_pair(draw, 8), coprime_pair(draw, 10)
    packed = draw.count(rate * few * short, things)
    story = Story(
        Words(
            f"In the {society.en}, {few} people pack {packed} in {short} minutes.",
            f"{society.zh}的{few}名同学{short}分钟包装了{packed}。",
        ),
        Words(
            f"Packing {packed} takes {few} members of the {society.en} {short} minutes.",
            f"包装{packed}，{society.zh}的{few}名同学用了{short}分钟。",
        ),
        Words(
            f"At this rate, how many would {many} people pack in {long} minutes?",
            f"照这样计算，{many}名同学{long}分钟能包装多少{things.classifier}？",
        ),
        STEADY_RATE,
        founding_of(draw, society),
    )
    answer = rate * many * long
    return word_problem(
        draw,
        story,
        f"x/({many}*{long})={rate * few * short}/({few}*{short})",
        answer,
        domain=WHOLE,
        hints=[Words("How many does one person pack in one minute?", "每人每分钟包装多少？")],
        solution=[
            (FIND_ONE, rf"{rate * few * short}\div{few}\div{short}={rate}"),
            rf"{rate}\times{many}\times{long}={answer}",
        ],
        mistakes=[STOPPED_EARLY.gives(rate * many * short), STOPPED_EARLY.gives(rate * few * long)],
    )


inverse = story_skill(
    "inverse-proportion-problems",
    Words("Inverse proportion in stories", "反比例的应用"),
    "ratio",
    7,
    "7.RP.A.2",
    "direct-proportion-problems",
    theme="函数",
)
ONE_PERSON = Words("How long would one person take alone?", "如果只有一个人做，需要多长时间？")


def _crew(draw: Draw, *, head_start: int = 0) -> tuple[int, int, int, Words, Words]:
    """Crews of two sizes, the minutes that the smaller needs after any head start, and two ways to say so."""
    ground = scene(draw)[0].ground
    few, many = sorted(draw.sample(range(3, 11), 2))
    minutes = many * draw.integer(4, 12)
    planned = minutes + head_start
    return (
        few,
        many,
        minutes,
        Words(
            f"It takes {few} people {planned} minutes to tidy the {ground.en}.",
            f"整理{ground.zh}，{few}个人需要{planned}分钟。",
        ),
        Words(
            f"A team of {few} can tidy the {ground.en} in {planned} minutes.",
            f"一个{few}人小组能在{planned}分钟内整理完{ground.zh}。",
        ),
    )


def _start_time(draw: Draw) -> Words:
    hour = draw.integer(8, 10)
    return Words(f"Work starts at {hour} a.m.", f"上午{hour}点开始工作。")


@inverse.difficulty(1)
def a_bigger_team(draw: Draw) -> Problem:
    few, many, minutes, facts, reworded = _crew(draw)
    question = Words(f"How many minutes would {many} people take?", f"照这样计算，{many}个人需要多少分钟？")
    answer = few * minutes // many
    return word_problem(
        draw,
        Story(facts, reworded, question, STEADY_RATE, _start_time(draw)),
        f"{many}*x={few}*{minutes}",
        answer,
        unit="min",
        hints=[ONE_PERSON],
        solution=[
            (Words("Find the total work.", "先求工作总量。"), rf"{few}\times{minutes}={few * minutes}"),
            rf"{few * minutes}\div{many}={answer}",
        ],
        mistakes=[SCALED_DIRECTLY.gives(Fraction(minutes * many, few)), STOPPED_EARLY.gives(few * minutes)],
    )


@inverse.difficulty(2)
def extra_helpers(draw: Draw) -> Problem:
    few, many, minutes, facts, reworded = _crew(draw)
    sooner = few * minutes // many
    question = Words(
        f"How many more people are needed to do it in {sooner} minutes?", f"要在{sooner}分钟内完成，需要增加几个人？"
    )
    return word_problem(
        draw,
        Story(facts, reworded, question, STEADY_RATE, _start_time(draw)),
        f"({few}+x)*{sooner}={few}*{minutes}",
        many - few,
        domain=WHOLE,
        hints=[ONE_PERSON, Words("Some of the people are there already.", "别忘了原来已经有几个人。")],
        solution=[
            (Words("Find the people needed.", "先求一共需要几人。"), rf"{few}\times{minutes}\div{sooner}={many}"),
            f"{many}-{few}={many - few}",
        ],
        mistakes=[STOPPED_EARLY.gives(many)],
    )


@inverse.difficulty(3)
def help_arrives(draw: Draw) -> Problem:
    start = 5 * draw.integer(2, 5)
    few, many, minutes, facts, reworded = _crew(draw, head_start=start)
    draw.require(many - few > 1)
    question = Words(
        f"After {start} minutes, {many - few} more people join in. How many more minutes does the job take?",
        f"做了{start}分钟后又来了{many - few}个人，还需要多少分钟完成？",
    )
    answer = few * minutes // many
    return word_problem(
        draw,
        Story(facts, reworded, question, STEADY_RATE, _start_time(draw)),
        f"{few}*{start}+({few}+{many - few})*x={few}*{minutes + start}",
        answer,
        unit="min",
        hints=[Words("How much work is left when the others arrive?", "其他人到来时，还剩多少工作量？")],
        solution=[
            (
                Words("Find the work that is left.", "先求剩下的工作量。"),
                rf"{few}\times({minutes + start}-{start})={few * minutes}",
            ),
            rf"{few * minutes}\div({few}+{many - few})={answer}",
        ],
        mistakes=[OTHER_QUANTITY.gives(answer + start), SCALED_DIRECTLY.gives(Fraction(minutes * many, few))],
    )
