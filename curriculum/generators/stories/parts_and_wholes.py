"""Stories about fractions, and about common multiples."""

import math
from fractions import Fraction

from curriculum.generators import Draw, Problem
from curriculum.generators.notation import number
from curriculum.generators.number.factors import FACTOR_OR_MULTIPLE, common_multiple_steps
from curriculum.generators.number.fraction_arithmetic import ADDED_DENOMINATORS
from curriculum.generators.number.percentages import WRONG_WHOLE
from curriculum.generators.stories.mistakes import EXTRA_IGNORED, OTHER_QUANTITY, STOPPED_EARLY, WRONG_OPERATION
from curriculum.generators.stories.telling import (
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

THE_WHOLE = Words("What is the fraction a fraction of?", "先找单位“1”：这个分数是谁的几分之几？")

of_an_amount = story_skill(
    "fraction-of-amount-problems",
    Words("Fractions of an amount in stories", "分数乘除法应用题"),
    "fractions",
    6,
    "5.NF.B.6",
    "dividing-fractions",
    "dividing-problems",
)


@of_an_amount.difficulty(1)
def a_fraction_given_away(draw: Draw) -> Problem:
    hobby, name, friend = scene(draw)
    things, share = hobby.collectable, draw.proper_fraction((3, 4, 5, 6, 8))
    total = share.denominator * draw.integer(4, 15)
    had, part = draw.count(total, things), f"${number(share)}$"
    story = Story(
        Words(
            f"{name} has {had}, and gives {part} of them to {friend}.", f"{name}有{had}，把其中的{part}送给了{friend}。"
        ),
        Words(f"{friend} is given {part} of {name}'s {had}.", f"{friend}得到了{name}的{had}中的{part}。"),
        Words(f"How many does {friend} get?", f"{friend}得到多少{things.classifier}？"),
        WHOLE_THINGS,
        age_of(draw, name),
    )
    return word_problem(
        draw,
        story,
        f"x={share}*{total}",
        total * share,
        domain=WHOLE,
        hints=[
            THE_WHOLE,
            Words("Divide by the denominator, and multiply by the numerator.", "求一个数的几分之几，用乘法。"),
        ],
        solution=[(Words("Multiply.", "用乘法计算。"), rf"{total}\times{number(share)}={total * share}")],
        mistakes=[OTHER_QUANTITY.gives(total - total * share), STOPPED_EARLY.gives(total // share.denominator)],
    )


@of_an_amount.difficulty(2)
def a_fraction_of_a_fraction(draw: Draw) -> Problem:
    society = scene(draw)[0].society
    first, second = draw.proper_fraction((3, 4, 5)), draw.proper_fraction((2, 3, 4, 5))
    total = first.denominator * second.denominator * draw.integer(2, 5)
    some, fewer = f"${number(first)}$", f"${number(second)}$"
    story = Story(
        Words(
            f"The {society.en} has {total} members. Of these, {some} enter a competition, "
            f"and {fewer} of those who enter win a prize.",
            f"{society.zh}有{total}名成员，其中{some}参加了比赛，参赛成员中有{fewer}获奖。",
        ),
        Words(
            f"Prizes go to {fewer} of those who enter a competition. "
            f"The entrants are {some} of the {total} members of the {society.en}.",
            f"一次比赛的获奖人数是参赛人数的{fewer}，参赛人数是{society.zh}{total}名成员的{some}。",
        ),
        Words("How many members win a prize?", "有多少人获奖？"),
        Words("Nobody wins twice.", "每人最多获一个奖。"),
        founding_of(draw, society),
    )
    entered = total * first
    return word_problem(
        draw,
        story,
        f"y={first}*{total}; x={second}*y",
        entered * second,
        domain=WHOLE,
        others={"y": WHOLE},
        hints=[Words("Find how many enter first.", "先求参赛的人数。"), THE_WHOLE],
        solution=[
            (Words("Find the entrants.", "先求参赛人数。"), rf"{total}\times{number(first)}={entered}"),
            (Words("Find the winners.", "再求获奖人数。"), rf"{entered}\times{number(second)}={entered * second}"),
        ],
        mistakes=[STOPPED_EARLY.gives(entered), WRONG_WHOLE.gives(total * second)],
    )


@of_an_amount.difficulty(3)
def the_whole_from_the_rest(draw: Draw) -> Problem:
    hobby, name, _ = scene(draw)
    share = draw.proper_fraction((3, 4, 5, 7, 8))
    total = share.denominator * draw.integer(5, 18)
    left = total * (1 - share)
    part, rest, place = f"${number(share)}$", draw.money(left), hobby.club
    story = Story(
        Words(
            f"{name} spends {part} of some savings at the {place.en}, and has {rest} left.",
            f"{name}在{place.zh}花掉了零花钱的{part}，还剩{rest}。",
        ),
        Words(
            f"A trip to the {place.en} uses up {part} of {name}'s savings. The remaining amount is {rest}.",
            f"去一次{place.zh}用去{name}零花钱的{part}，剩下{rest}。",
        ),
        Words(f"How much did {name} have at first?", f"{name}原来有多少零花钱？"),
        Words("Nothing else is spent.", "没有其他开支。"),
        age_of(draw, name),
    )
    return word_problem(
        draw,
        story,
        f"x-{share}*x={left}",
        total,
        unit=draw.currency.symbol,
        hints=[
            Words("What fraction of the savings is left?", "剩下的钱占原来的几分之几？"),
            Words("Divide the amount by its fraction.", "用剩下的钱除以它对应的分率。"),
        ],
        solution=[
            (Words("Find the fraction left.", "先求剩下的分率。"), f"1-{number(share)}={number(1 - share)}"),
            rf"{left}\div{number(1 - share)}={total}",
        ],
        mistakes=[WRONG_WHOLE.gives(left * (1 + share)), OTHER_QUANTITY.gives(total * share)],
    )


adding = story_skill(
    "adding-fraction-problems",
    Words("Adding and subtracting fractions in stories", "分数加减法应用题"),
    "fractions",
    5,
    "5.NF.A.2",
    "adding-fractions",
    "adding-problems",
)
COMMON_DENOMINATOR = Words("Use a common denominator.", "异分母分数相加减，要先通分。")


def _unlike(draw: Draw) -> tuple[Fraction, Fraction]:
    a, b = (draw.proper_fraction((bottom,)) for bottom in draw.sample((2, 3, 4, 5, 6, 10, 12), 2))
    return a, b


def _tops_and_bottoms(a: Fraction, b: Fraction) -> Fraction:
    return Fraction(a.numerator + b.numerator, a.denominator + b.denominator)


@adding.difficulty(1)
def two_sittings(draw: Draw) -> Problem:
    hobby, name, _ = scene(draw)
    (a, b), doing = _unlike(draw), hobby.pastime
    story = Story(
        Words(
            f"{name} spends ${number(a)}$ of an hour {doing.en} in the morning, "
            f"and ${number(b)}$ of an hour in the evening.",
            f"{name}上午{doing.zh}${number(a)}$小时，晚上{doing.zh}${number(b)}$小时。",
        ),
        Words(
            f"After ${number(a)}$ of an hour {doing.en}, {name} carries on for ${number(b)}$ of an hour more.",
            f"{name}先{doing.zh}${number(a)}$小时，接着又{doing.zh}${number(b)}$小时。",
        ),
        Words(
            "How many hours is that in all? Give a fraction in its simplest form.", "一共是多少小时？（用最简分数表示）"
        ),
        Words("No other time is counted.", "其他时间不计算在内。"),
        age_of(draw, name),
    )
    return word_problem(
        draw,
        story,
        f"x={a}+{b}",
        a + b,
        form="lowest_terms",
        unit="h",
        hints=[COMMON_DENOMINATOR],
        solution=[(COMMON_DENOMINATOR, f"{number(a)}+{number(b)}={number(a + b)}")],
        mistakes=[ADDED_DENOMINATORS.gives(_tops_and_bottoms(a, b))],
    )


@adding.difficulty(2)
def the_fraction_left(draw: Draw) -> Problem:
    hobby, name, friend = scene(draw)
    (a, b), ground = _unlike(draw), hobby.ground
    draw.require(a + b < 1)
    story = Story(
        Words(
            f"{name} tidies ${number(a)}$ of the {ground.en}, and {friend} tidies ${number(b)}$ of it.",
            f"整理{ground.zh}时，{name}完成了全部的${number(a)}$，{friend}完成了全部的${number(b)}$。",
        ),
        Words(
            f"The {ground.en} needs tidying. {friend} does ${number(b)}$ of the job, "
            f"and {name} does ${number(a)}$ of the job.",
            f"{ground.zh}需要整理，{friend}做了这项工作的${number(b)}$，{name}做了这项工作的${number(a)}$。",
        ),
        Words("What fraction is still to do?", "还剩几分之几没有完成？"),
        Words("They work on different parts.", "两人整理的部分不重叠。"),
        age_of(draw, name),
    )
    return word_problem(
        draw,
        story,
        f"x+{a}+{b}=1",
        1 - a - b,
        form="lowest_terms",
        hints=[Words("The whole job is one whole.", "把全部工作看作单位“1”。"), COMMON_DENOMINATOR],
        solution=[
            (Words("Add what is done.", "先求已完成的。"), f"{number(a)}+{number(b)}={number(a + b)}"),
            (Words("Take it from the whole.", "再用1去减。"), f"1-{number(a + b)}={number(1 - a - b)}"),
        ],
        mistakes=[STOPPED_EARLY.gives(a + b), ADDED_DENOMINATORS.gives(1 - _tops_and_bottoms(a, b))],
    )


@adding.difficulty(3)
def there_and_further(draw: Draw) -> Problem:
    hobby, name, _ = scene(draw)
    (a, b), place, unit = _unlike(draw), hobby.club, draw.unit_name("km")
    story = Story(
        Words(
            f"{name} walks ${number(a)}$ {unit} to the {place.en}. The way back is ${number(b)}$ {unit} longer.",
            f"{name}去{place.zh}走了${number(a)}${unit}，回来时绕路，比去时多走${number(b)}${unit}。",
        ),
        Words(
            f"{name}'s walk to the {place.en} is ${number(a)}$ {unit}, "
            f"which is ${number(b)}$ {unit} shorter than the way back.",
            f"{name}去{place.zh}的路程是${number(a)}${unit}，比回来的路程短${number(b)}${unit}。",
        ),
        Words(
            "How long is the whole walk? Give a fraction in its simplest form.", "往返一共走了多远？（用最简分数表示）"
        ),
        Words("There is no other walking.", "其他路程不计。"),
        age_of(draw, name),
    )
    return word_problem(
        draw,
        story,
        f"y={a}+{b}; x={a}+y",
        2 * a + b,
        form="lowest_terms",
        others={"y": "positive"},
        unit=draw.unit("km"),
        hints=[Words("Find the way back first.", "先求回来的路程。"), COMMON_DENOMINATOR],
        solution=[
            (Words("Find the way back.", "先求回来的路程。"), f"{number(a)}+{number(b)}={number(a + b)}"),
            (Words("Add the way there.", "再加上去时的路程。"), f"{number(a)}+{number(a + b)}={number(2 * a + b)}"),
        ],
        mistakes=[STOPPED_EARLY.gives(a + b), WRONG_OPERATION.gives(2 * a - b if a > b else None)],
    )


multiples = story_skill(
    "common-multiple-problems",
    Words("Common multiples in stories", "公倍数的应用"),
    "number",
    6,
    "6.NS.B.4",
    "hcf-and-lcm",
    theme="数与运算",
)


def _in_groups(draw: Draw, sizes: list[int], spare: int) -> Problem:
    hobby, name, _ = scene(draw)
    lowest, things = math.lcm(*sizes), hobby.collectable
    draw.require(max(sizes) < lowest <= 120)
    bound, piece = (lowest + spare) // 10 * 10 + 10, things.classifier
    draw.require(bound <= 2 * lowest)
    ways = Words(
        " or ".join([", ".join(map(str, sizes[:-1])), str(sizes[-1])]), "、".join(f"{size}{piece}" for size in sizes)
    )
    left = (
        Words(f"exactly {spare} left over", f"都剩下{spare}{piece}") if spare else Words("none left over", "都正好分完")
    )
    story = Story(
        Words(
            f"{name} has fewer than {draw.count(bound, things)}. They can be put in piles of {ways.en}, "
            f"each time with {left.en}.",
            f"{name}的{things.zh}不到{bound}{piece}。分别按每堆{ways.zh}来分，{left.zh}。",
        ),
        Words(
            f"Whether {name} packs some {things.many} in bags of {ways.en}, there are {left.en}. "
            f"There are fewer than {bound} in all.",
            f"{name}把一些{things.zh}分别按每袋{ways.zh}来装，{left.zh}。总数少于{bound}{piece}。",
        ),
        Words(f"How many {things.many} are there?", f"一共有多少{piece}？"),
        Words("There is always at least one full group.", "每种分法都至少能分出一份。"),
        age_of(draw, name),
    )
    letters = "abc"[: len(sizes)]
    equations = ";".join(
        f"x={size}*{letter}" + f"+{spare}" * bool(spare) for size, letter in zip(sizes, letters, strict=True)
    )
    extra = [(Words("Add the ones left over.", "再加上剩下的。"), f"{lowest}+{spare}={lowest + spare}")] * bool(spare)
    return word_problem(
        draw,
        story,
        equations,
        lowest + spare,
        domain=WHOLE,
        others=dict.fromkeys(letters, WHOLE),
        constraints=[f"x<{bound}"],
        hints=[
            *[Words("Set the leftovers aside first.", "先把剩下的放在一边。")] * bool(spare),
            Words("Look for a number that every group size goes into.", "找这几个数的公倍数。"),
        ],
        solution=[*common_multiple_steps(*sizes), *extra],
        mistakes=[
            EXTRA_IGNORED.gives(lowest, Words("Remember the ones left over.", "别忘了剩下的部分。")),
            FACTOR_OR_MULTIPLE.gives(math.gcd(*sizes) + spare),
        ],
    )


@multiples.difficulty(1)
def two_group_sizes(draw: Draw) -> Problem:
    return _in_groups(draw, sorted(draw.sample(range(4, 16), 2)), 0)


@multiples.difficulty(2)
def some_left_over(draw: Draw) -> Problem:
    return _in_groups(draw, sorted(draw.sample(range(4, 16), 2)), draw.integer(2, 3))


@multiples.difficulty(3)
def three_group_sizes(draw: Draw) -> Problem:
    return _in_groups(draw, sorted(draw.sample((4, 5, 6, 8, 9, 10, 12, 15), 3)), draw.integer(2, 3))
