"""Stories that lead to an inequality or to a quadratic equation."""

from fractions import Fraction

from curriculum.generators import Draw, Mistake, Problem
from curriculum.generators.notation import decimal, polynomial
from curriculum.generators.number.percentages import PERCENTAGES_ADDED
from curriculum.generators.stories.mistakes import FIXED_COST_IGNORED, OTHER_QUANTITY, ROUNDED_AGAINST_STORY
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

IMPOSSIBLE_ROOT = Mistake(
    "impossible-root-kept",
    Words("Keeps a root that the story rules out", "没有舍去不符合题意的根"),
    Words("That solves the equation, but it cannot happen in the story.", "它是方程的根，但不符合实际意义。"),
)

# A greatest or least whole number is the one whose slack, s, is less than one more step would use.
SLACK = {"s": "nonnegative"}
ROUND_FOR_THE_STORY = Words("Take the nearest whole number that fits.", "根据题意取整数。")

inequalities = story_skill(
    "inequality-problems",
    Words("Word problems with inequalities", "一元一次不等式的应用"),
    "inequalities",
    7,
    "7.EE.B.4b",
    "linear-inequalities",
    "linear-equation-problems",
)


@inequalities.difficulty(1)
def within_a_budget(draw: Draw) -> Problem:
    hobby, name, _ = scene(draw)
    goods, price, delivery = hobby.goods, draw.integer(hobby.cheapest, hobby.dearest), draw.integer(4, 9)
    budget = 10 * draw.integer(7, 20)
    most, spare = divmod(budget - delivery, price)
    draw.require(spare and most > 2)
    story = Story(
        Words(
            f"{name} has {draw.money(budget)} to order {goods.many} at {draw.money(price)} each. "
            f"Delivery costs {draw.money(delivery)} for the order.",
            f"{name}有{draw.money(budget)}，想网购单价为{draw.money(price)}的{goods.zh}，"
            f"整单运费{draw.money(delivery)}。",
        ),
        Words(
            f"Each {goods.one} costs {draw.money(price)}, and there is one delivery charge of {draw.money(delivery)}. "
            f"{name} can spend up to {draw.money(budget)}.",
            f"{goods.zh}每{goods.classifier}{draw.money(price)}，另收一次运费{draw.money(delivery)}。"
            f"{name}最多能花{draw.money(budget)}。",
        ),
        Words(f"What is the greatest number that {name} can buy?", f"最多能买多少{goods.classifier}？"),
        SAME_PRICE,
        age_of(draw, name),
    )
    naming = Words("Call the number bought $x$.", f"设买$x${goods.classifier}。")
    return word_problem(
        draw,
        story,
        f"{price}*x+{delivery}+s={budget}",
        most,
        domain=WHOLE,
        others=SLACK,
        constraints=[f"s<{price}"],
        hints=[naming, Words("The total cost must not be more than the budget.", "总费用不能超过预算。")],
        solution=[
            (naming, rf"{price}x+{delivery}\le{budget}"),
            rf"{price}x\le{budget - delivery}",
            (ROUND_FOR_THE_STORY, f"x={most}"),
        ],
        mistakes=[ROUNDED_AGAINST_STORY.gives(most + 1), FIXED_COST_IGNORED.gives(budget // price)],
    )


@inequalities.difficulty(2)
def worth_joining(draw: Draw) -> Problem:
    hobby, name, _ = scene(draw)
    place, reduced, saving, fee = hobby.club, draw.integer(4, 12), draw.integer(3, 7), 5 * draw.integer(4, 14)
    draw.require(fee % saving)
    least, full = fee // saving + 1, reduced + saving
    story = Story(
        Words(
            f"A visit to the {place.en} costs {draw.money(full)}. Members pay {draw.money(fee)} to join, "
            f"and then {draw.money(reduced)} a visit.",
            f"{place.zh}每次收费{draw.money(full)}；花{draw.money(fee)}办会员卡后，每次只收{draw.money(reduced)}。",
        ),
        Words(
            f"A pass for the {place.en} costs {draw.money(fee)}, "
            f"and cuts {name}'s price for each visit from {draw.money(full)} to {draw.money(reduced)}.",
            f"{name}若花{draw.money(fee)}办一张{place.zh}的会员卡，"
            f"每次的费用就从{draw.money(full)}降到{draw.money(reduced)}。",
        ),
        Words("What is the least number of visits for which that works out cheaper?", "至少去多少次，办卡才更合算？"),
        Words("The prices do not change.", "收费标准保持不变。"),
        age_of(draw, name),
    )
    naming = Words("Call the number of visits $x$.", "设去$x$次。")
    return word_problem(
        draw,
        story,
        f"{reduced}*x+{fee}+s={full}*x",
        least,
        domain=WHOLE,
        others={"s": "positive"},
        constraints=[f"s<={full}-{reduced}"],
        hints=[
            naming,
            Words("Write the total cost of each way, and compare them.", "分别表示两种方式的总费用，再列不等式。"),
        ],
        solution=[(naming, f"{reduced}x+{fee}<{full}x"), f"{saving}x>{fee}", (ROUND_FOR_THE_STORY, f"x={least}")],
        mistakes=[ROUNDED_AGAINST_STORY.gives(least - 1)],
    )


@inequalities.difficulty(3)
def enough_right_answers(draw: Draw) -> Problem:
    hobby, name, _ = scene(draw)
    society, asked, gain, loss = hobby.society, draw.pick((20, 25, 30)), draw.pick((4, 5, 10)), draw.integer(2, 3)
    target = 5 * draw.integer(asked * gain // 10, asked * gain * 4 // 25)
    below, spare = divmod(target + loss * asked, gain + loss)
    draw.require(spare)
    story = Story(
        Words(
            f"The {society.en}'s quiz has {asked} questions. A right answer earns {gain} points, "
            f"and any other loses {loss}. {name} wants at least {target} points.",
            f"{society.zh}的知识竞赛共{asked}题，答对一题得{gain}分，答错或不答扣{loss}分。"
            f"{name}希望得分不低于{target}分。",
        ),
        Words(
            f"{name} needs {target} points or more from {asked} questions in the {society.en}'s quiz. "
            f"Each gains {gain} points if right, and otherwise costs {loss}.",
            f"{name}参加{society.zh}的竞赛，{asked}道题至少要得{target}分才能获奖。每题答对加{gain}分，"
            f"否则扣{loss}分。",
        ),
        Words("What is the least number of right answers needed?", "至少要答对多少题？"),
        WHOLE_THINGS,
        age_of(draw, name),
    )
    naming = Words("Call the number of right answers $x$.", "设答对$x$题。")
    return word_problem(
        draw,
        story,
        f"{gain}*x-{loss}*({asked}-x)={target}+s",
        below + 1,
        domain=WHOLE,
        others=SLACK,
        constraints=[f"s<{gain}+{loss}"],
        hints=[naming, Words("How many answers are not right, and what do they cost?", "没答对的有几题？要扣多少分？")],
        solution=[
            (naming, rf"{gain}x-{loss}({asked}-x)\ge{target}"),
            rf"{gain + loss}x\ge{target + loss * asked}",
            (ROUND_FOR_THE_STORY, f"x={below + 1}"),
        ],
        mistakes=[
            ROUNDED_AGAINST_STORY.gives(below),
            FIXED_COST_IGNORED.gives(
                -(-target // gain), Words("Remember the points that are lost.", "别忘了答错要扣分。")
            ),
        ],
    )


quadratics = story_skill(
    "quadratic-problems",
    Words("Word problems with quadratics", "一元二次方程的应用"),
    "quadratics",
    9,
    "HSA.CED.A.1",
    "quadratics-by-factoring",
    "linear-equation-problems",
)
POSITIVE_ROOT = Words("Only the positive root fits the story.", "负根不符合题意，舍去。")


@quadratics.difficulty(1)
def sides_from_area(draw: Draw) -> Problem:
    hobby, _, _ = scene(draw)
    ground, width, more = hobby.ground, draw.integer(4, 14), draw.integer(2, 9)
    size = width * (width + more)
    area, longer = draw.measure(size, "m^2"), draw.measure(more, "m")
    story = Story(
        Words(
            f"A rectangular {ground.en} has an area of {area}. Its length is {longer} more than its width.",
            f"一个长方形{ground.zh}的面积是{area}，长比宽多{longer}。",
        ),
        Words(
            f"The width of a rectangular {ground.en} is {longer} less than its length, and it covers {area}.",
            f"一个长方形{ground.zh}的宽比长少{longer}，占地{area}。",
        ),
        Words("How wide is it?", "它的宽是多少？"),
        Words("Lengths are positive.", "长度都是正数。"),
        founding_of(draw, hobby.society),
    )
    naming = Words("Call the width $x$.", "设宽为$x$。")
    return word_problem(
        draw,
        story,
        f"x*(x+{more})={size}",
        width,
        unit=draw.unit("m"),
        hints=[naming, Words("Write the area with $x$, and solve.", "用含$x$的式子表示面积，再解方程。")],
        solution=[
            (naming, f"x(x+{more})={size}"),
            f"{polynomial(1, more, -size)}=0",
            f"(x-{width})(x+{width + more})=0",
            (POSITIVE_ROOT, f"x={width}"),
        ],
        mistakes=[OTHER_QUANTITY.gives(width + more), IMPOSSIBLE_ROOT.gives(-width - more)],
    )


@quadratics.difficulty(2)
def everyone_swaps(draw: Draw) -> Problem:
    hobby, _, _ = scene(draw)
    things, society, members = hobby.collectable, hobby.society, draw.integer(6, 30)
    gifts = members * (members - 1)
    given = draw.count(gifts, things)
    story = Story(
        Words(
            f"Each member of the {society.en} gives one {things.one} to every other member. In all, {given} are given.",
            f"{society.zh}的每名成员都送给其他每人一{things.classifier}{things.zh}，一共送出{given}。",
        ),
        Words(
            f"At a party of the {society.en}, {given} change hands when everyone gives one to everyone else.",
            f"{society.zh}聚会时，每两人互赠一{things.classifier}{things.zh}，共用去{given}。",
        ),
        Words("How many members are there?", f"{society.zh}有多少名成员？"),
        Words("The number of members is positive.", "人数是正整数。"),
        founding_of(draw, society),
    )
    naming = Words("Let there be $x$ members.", "设有$x$名成员。")
    return word_problem(
        draw,
        story,
        f"x*(x-1)={gifts}",
        members,
        domain=WHOLE,
        hints=[naming, Words("How many does each member give?", "每人送出多少？")],
        solution=[
            (naming, f"x(x-1)={gifts}"),
            f"{polynomial(1, -1, -gifts)}=0",
            f"(x-{members})(x+{members - 1})=0",
            (POSITIVE_ROOT, f"x={members}"),
        ],
        mistakes=[OTHER_QUANTITY.gives(members - 1), IMPOSSIBLE_ROOT.gives(1 - members)],
    )


@quadratics.difficulty(3)
def steady_growth(draw: Draw) -> Problem:
    place = scene(draw)[0].club
    rate, start = draw.pick((10, 20, 30, 40, 50)), 100 * draw.integer(2, 30)
    factor = Fraction(100 + rate, 100)
    end = start * factor**2
    story = Story(
        Words(
            f"The {place.en} had {start} visitors in March and {end} in May. "
            f"The number grew by the same percentage each month.",
            f"某{place.zh}三月份接待{start}人次，五月份接待{end}人次，每月的增长率相同。",
        ),
        Words(
            f"Over two months of equal percentage growth, "
            f"the {place.en}'s monthly visitors rose from {start} to {end}.",
            f"某{place.zh}的月接待量连续两个月以相同的百分率增长，从{start}人次增加到{end}人次。",
        ),
        Words("What was the monthly percentage growth?", "月增长率是百分之几？"),
        Words("The growth rate is positive.", "增长率是正数。"),
        founding_of(draw, place),
    )
    naming = Words(r"Call the growth $x\%$.", r"设月增长率为$x\%$。")
    grown = r"1+\frac{x}{100}"
    return word_problem(
        draw,
        story,
        f"{start}*(1+x/100)^2={end}",
        rate,
        unit="%",
        hints=[naming, Words("The number is multiplied by the same factor twice.", "接待量连续两次乘同一个数。")],
        solution=[
            (naming, rf"{start}\left({grown}\right)^2={end}"),
            rf"\left({grown}\right)^2={decimal(factor**2)}",
            (POSITIVE_ROOT, f"{grown}={decimal(factor)}"),
            f"x={rate}",
        ],
        mistakes=[PERCENTAGES_ADDED.gives(50 * (factor**2 - 1)), OTHER_QUANTITY.gives(100 * (factor**2 - 1))],
    )
