"""Stories about percentages: of a group, of a price, and as interest."""

from fractions import Fraction

from curriculum.generators import Draw, Mistake, Problem
from curriculum.generators.notation import decimal, plain
from curriculum.generators.number.percentages import CHANGE_ONLY, NOT_OUT_OF_HUNDRED, PERCENTAGES_ADDED, WRONG_WHOLE
from curriculum.generators.stories.mistakes import OTHER_QUANTITY, STOPPED_EARLY
from curriculum.generators.stories.telling import WHOLE, Story, age_of, founding_of, scene, story_skill, word_problem
from mathcore.wording import Words

ONE_YEAR_ONLY = Mistake(
    "one-year-of-interest",
    Words("Counts only one year of interest", "利息只算了一年"),
    Words("The rate is for one year. How many years are there?", "利率是一年的，别忘了存期。"),
)

THE_WHOLE = Words("Which amount is the whole, 100%?", "哪个量是单位“1”？")
COUNTED_ONCE = Words("Each person is counted once.", "每人只计一次。")
NO_OTHER_CHARGE = Words("There are no other charges.", "没有其他费用。")


def _share(percent: int) -> str:
    return decimal(Fraction(percent, 100))


groups = story_skill(
    "percentage-problems",
    Words("Percentages in stories", "百分数应用题"),
    "percentages",
    6,
    "6.RP.A.3c",
    "percentage-of-amount",
    "dividing-problems",
)


@groups.difficulty(1)
def part_of_a_year_group(draw: Draw) -> Problem:
    society = scene(draw)[0].society
    total, percent = 20 * draw.integer(6, 20), 5 * draw.integer(2, 9)
    story = Story(
        Words(
            f"A school has {total} students, and {percent}% of them are in the {society.en}.",
            f"某校有{total}名学生，其中{percent}%参加了{society.zh}。",
        ),
        Words(
            f"The {society.en} is made up of {percent}% of a school's {total} students.",
            f"{society.zh}的人数占全校{total}名学生的{percent}%。",
        ),
        Words(f"How many students are in the {society.en}?", f"{society.zh}有多少人？"),
        COUNTED_ONCE,
        founding_of(draw, society),
    )
    members = total * percent // 100
    return word_problem(
        draw,
        story,
        f"x={percent}/100*{total}",
        members,
        domain=WHOLE,
        hints=[THE_WHOLE, Words("Write the percentage as a decimal, and multiply.", "求一个数的百分之几，用乘法。")],
        solution=[(Words("Multiply.", "用乘法计算。"), rf"{total}\times{_share(percent)}={members}")],
        mistakes=[OTHER_QUANTITY.gives(total - members), NOT_OUT_OF_HUNDRED.gives(total - percent)],
    )


@groups.difficulty(2)
def percentage_who_came(draw: Draw) -> Problem:
    society = scene(draw)[0].society
    total, away = draw.pick((20, 25, 40, 50, 80)), draw.integer(2, 9)
    came = total - away
    story = Story(
        Words(
            f"At a meeting of the {society.en}, {came} members are present and {away} are away.",
            f"{society.zh}开展活动，实到{came}人，请假{away}人。",
        ),
        Words(
            f"All but {away} members of the {society.en} come to a meeting, and so {came} are there.",
            f"{society.zh}这次活动有{away}人没来，其余{came}人都到了。",
        ),
        Words("What percentage of the members are present?", "出勤率是百分之几？"),
        COUNTED_ONCE,
        founding_of(draw, society),
    )
    rate = Fraction(100 * came, total)
    return word_problem(
        draw,
        story,
        f"x/100*({came}+{away})={came}",
        rate,
        unit="%",
        hints=[THE_WHOLE, Words("Find the number of members first.", "先求应到的总人数。")],
        solution=[
            (Words("Find the whole.", "先求总人数。"), f"{came}+{away}={total}"),
            (Words("Divide, and multiply by 100.", "再求百分率。"), rf"{came}\div{total}\times100={decimal(rate)}"),
        ],
        mistakes=[OTHER_QUANTITY.gives(100 - rate), NOT_OUT_OF_HUNDRED.gives(100 - away)],
    )


@groups.difficulty(3)
def collection_from_the_rest(draw: Draw) -> Problem:
    hobby, name, friend = scene(draw)
    things, total, percent = hobby.collectable, 20 * draw.integer(3, 15, but=(5,)), 5 * draw.integer(3, 13, but=(10,))
    left = total * (100 - percent) // 100
    story = Story(
        Words(
            f"{name} gives {friend} {percent}% of a collection, and has {draw.count(left, things)} left.",
            f"{name}把收藏的{things.zh}的{percent}%送给{friend}，还剩{left}{things.classifier}。",
        ),
        Words(
            f"{name} keeps {draw.count(left, things)}, and the other {percent}% of the collection goes to {friend}.",
            f"{name}留下{draw.count(left, things)}，其余的都给了{friend}，送出的占总数的{percent}%。",
        ),
        Words("How many were in the collection?", f"原来一共有多少{things.classifier}？"),
        Words("None are lost.", "中间没有丢失。"),
        age_of(draw, name),
    )
    return word_problem(
        draw,
        story,
        f"x*(1-{percent}/100)={left}",
        total,
        domain=WHOLE,
        hints=[THE_WHOLE, Words("What percentage is left?", "剩下的占百分之几？")],
        solution=[
            (Words("Find the share that is left.", "先求剩下的百分率。"), rf"1-{percent}\%={_share(100 - percent)}"),
            (Words("Divide.", "再用除法。"), rf"{left}\div{_share(100 - percent)}={total}"),
        ],
        mistakes=[WRONG_WHOLE.gives(left * Fraction(100 + percent, 100)), OTHER_QUANTITY.gives(total - left)],
    )


prices = story_skill(
    "discount-problems",
    Words("Discounts and price changes", "折扣与涨价问题"),
    "percentages",
    7,
    "7.RP.A.3",
    "percentage-change",
    "percentage-problems",
)


@prices.difficulty(1)
def sale_price(draw: Draw) -> Problem:
    hobby, name, _ = scene(draw)
    place, price, percent = hobby.club, 10 * draw.integer(4, 24, but=(10,)), 5 * draw.integer(2, 8)
    story = Story(
        Words(
            f"A season pass for the {place.en} costs {draw.money(price)}. In a sale it is reduced by {percent}%.",
            f"{place.zh}的季卡原价{draw.money(price)}，促销时降价{percent}%。",
        ),
        Words(
            f"{name} gets {percent}% off a pass for the {place.en}, which usually costs {draw.money(price)}.",
            f"{name}买{place.zh}的季卡时优惠了{percent}%，季卡原价是{draw.money(price)}。",
        ),
        Words("What is the reduced price?", "现价是多少？"),
        NO_OTHER_CHARGE,
        age_of(draw, name),
    )
    new = price * Fraction(100 - percent, 100)
    return word_problem(
        draw,
        story,
        f"x={price}*(1-{percent}/100)",
        new,
        unit=draw.currency.symbol,
        hints=[Words("What percentage of the old price is still paid?", "现价是原价的百分之几？")],
        solution=[
            (
                Words("Multiply by the share that is paid.", "用原价乘现价所占的百分率。"),
                rf"{price}\times(1-{percent}\%)={decimal(new)}",
            )
        ],
        mistakes=[CHANGE_ONLY.gives(price - new), NOT_OUT_OF_HUNDRED.gives(price - percent)],
    )


@prices.difficulty(2)
def up_then_down(draw: Draw) -> Problem:
    hobby, name, _ = scene(draw)
    place, price, rise, cut = (
        hobby.club,
        20 * draw.integer(2, 12, but=(5,)),
        draw.pick((10, 20, 25, 30)),
        draw.pick((10, 20, 30, 40)),
    )
    story = Story(
        Words(
            f"A season pass for the {place.en} costs {draw.money(price)}. The price rises by {rise}%, "
            f"and later the new price falls by {cut}%.",
            f"{place.zh}的季卡原价{draw.money(price)}，先涨价{rise}%，后来又在此基础上降价{cut}%。",
        ),
        Words(
            f"The {place.en} puts its pass up by {rise}% from {draw.money(price)}. "
            f"{name} then gets {cut}% off the new price.",
            f"{place.zh}把{draw.money(price)}的季卡提价{rise}%，{name}按新价购买时又优惠了{cut}%。",
        ),
        Words("What is the final price?", "最后的价格是多少？"),
        NO_OTHER_CHARGE,
        age_of(draw, name),
    )
    raised = price * Fraction(100 + rise, 100)
    final = raised * Fraction(100 - cut, 100)
    return word_problem(
        draw,
        story,
        f"x={price}*(1+{rise}/100)*(1-{cut}/100)",
        final,
        unit=draw.currency.symbol,
        hints=[Words("Take one change at a time.", "分两步算，每一步的单位“1”不同。")],
        solution=[
            (Words("After the rise:", "涨价后："), rf"{price}\times{_share(100 + rise)}={decimal(raised)}"),
            (Words("After the fall:", "降价后："), rf"{decimal(raised)}\times{_share(100 - cut)}={decimal(final)}"),
        ],
        mistakes=[PERCENTAGES_ADDED.gives(price * Fraction(100 + rise - cut, 100)), STOPPED_EARLY.gives(raised)],
    )


@prices.difficulty(3)
def cost_from_profit(draw: Draw) -> Problem:
    hobby, name, _ = scene(draw)
    goods, markup, cut = hobby.goods, draw.pick((40, 50, 60, 80)), draw.pick((10, 20, 25))
    cost = draw.integer(hobby.cheapest, hobby.dearest)
    factor = Fraction((100 + markup) * (100 - cut), 10_000)
    profit = cost * (factor - 1)
    story = Story(
        Words(
            f"A shop prices each {goods.one} at {markup}% above its cost. It then takes {cut}% off that price, "
            f"and still makes {draw.money(profit)} on each.",
            f"商店把{goods.zh}按进价提高{markup}%标价，再按标价降价{cut}%出售，"
            f"每{goods.classifier}仍获利{draw.money(profit)}。",
        ),
        Words(
            f"{name} buys one {goods.one} at {cut}% off its marked price, and the shop makes {draw.money(profit)}. "
            f"The marked price was {markup}% above the shop's cost.",
            f"{name}以低于标价{cut}%的价格买了一{goods.classifier}{goods.zh}，商店获利{draw.money(profit)}。"
            f"标价比进价高{markup}%。",
        ),
        Words(f"What does one {goods.one} cost the shop?", f"每{goods.classifier}的进价是多少？"),
        Words("The shop has no other costs.", "不计其他成本。"),
        age_of(draw, name),
    )
    naming = Words("Call the cost $x$.", "设进价为$x$。")
    return word_problem(
        draw,
        story,
        f"x*(1+{markup}/100)*(1-{cut}/100)-x={plain(profit)}",
        cost,
        unit=draw.currency.symbol,
        hints=[naming, Words("Profit is the selling price less the cost.", "利润＝售价－进价。")],
        solution=[
            (naming, rf"{_share(100 + markup)}x\times{_share(100 - cut)}-x={decimal(profit)}"),
            f"{decimal(factor - 1)}x={decimal(profit)}",
            f"x={cost}",
        ],
        mistakes=[PERCENTAGES_ADDED.gives(profit * 100 / (markup - cut)), OTHER_QUANTITY.gives(cost * factor)],
    )


interest = story_skill(
    "interest-problems", Words("Savings and interest", "利息问题"), "percentages", 7, "7.RP.A.3", "percentage-problems"
)
LEFT_ALONE = Words("Nothing is paid in or taken out meanwhile.", "存期内不存入也不支取。")
SIMPLE = Words("Simple interest is the amount times the rate times the years.", "利息＝本金×利率×存期。")


def _deposit(draw: Draw) -> tuple[Words, int, int, int]:
    return scene(draw)[0].society, 100 * draw.integer(4, 40), draw.integer(2, 5), draw.integer(2, 5)


@interest.difficulty(1)
def simple_interest(draw: Draw) -> Problem:
    society, amount, rate, years = _deposit(draw)
    story = Story(
        Words(
            f"The {society.en} saves {draw.money(amount)} for {years} years, at {rate}% a year simple interest.",
            f"{society.zh}把{draw.money(amount)}存入银行，存期{years}年，年利率{rate}%（按单利计算）。",
        ),
        Words(
            f"A bank pays {rate}% a year simple interest. "
            f"The {society.en} leaves {draw.money(amount)} there for {years} years.",
            f"银行年利率是{rate}%（按单利计算），{society.zh}的{draw.money(amount)}经费存了{years}年。",
        ),
        Words("How much interest is earned?", "到期可得多少利息？"),
        LEFT_ALONE,
        founding_of(draw, society),
    )
    earned = amount * rate * years // 100
    return word_problem(
        draw,
        story,
        f"x={amount}*{rate}/100*{years}",
        earned,
        unit=draw.currency.symbol,
        hints=[Words("Find one year's interest first.", "先求一年的利息。"), SIMPLE],
        solution=[(SIMPLE, rf"{amount}\times{rate}\%\times{years}={earned}")],
        mistakes=[ONE_YEAR_ONLY.gives(earned // years), OTHER_QUANTITY.gives(amount + earned)],
    )


@interest.difficulty(2)
def rate_from_total(draw: Draw) -> Problem:
    society, amount, rate, years = _deposit(draw)
    earned = amount * rate * years // 100
    start, end = draw.money(amount), draw.money(amount + earned)
    story = Story(
        Words(
            f"With simple interest, the {society.en}'s savings grow from {start} to {end} in {years} years.",
            f"{society.zh}存入{start}，按单利计算，{years}年后本息共{end}。",
        ),
        Words(
            f"The {society.en} takes {end} out of the bank, {years} years after putting in {start} at simple interest.",
            f"{society.zh}到期取回本息{end}，本金是{start}，存期{years}年，按单利计算。",
        ),
        Words("What is the yearly interest rate, as a percentage?", "年利率是百分之几？"),
        LEFT_ALONE,
        founding_of(draw, society),
    )
    return word_problem(
        draw,
        story,
        f"{amount}*(1+{years}*x/100)={amount + earned}",
        rate,
        unit="%",
        hints=[Words("Find one year's interest first.", "先求一年的利息。"), THE_WHOLE],
        solution=[
            (
                Words("Find one year's interest.", "先求一年的利息。"),
                rf"({amount + earned}-{amount})\div{years}={earned // years}",
            ),
            (
                Words("Write it as a percentage.", "再求它是本金的百分之几。"),
                rf"{earned // years}\div{amount}\times100={rate}",
            ),
        ],
        mistakes=[ONE_YEAR_ONLY.gives(rate * years), STOPPED_EARLY.gives(earned // years)],
    )


@interest.difficulty(3)
def compound_interest(draw: Draw) -> Problem:
    society, amount, rate, _ = _deposit(draw)
    story = Story(
        Words(
            f"The {society.en} saves {draw.money(amount)} at {rate}% a year. "
            f"Each year's interest is added to the savings.",
            f"{society.zh}存入{draw.money(amount)}，年利率{rate}%，每年的利息都计入下一年的本金。",
        ),
        Words(
            f"An account pays {rate}% a year compound interest. The {society.en} puts in {draw.money(amount)}.",
            f"某种存款按复利计算，年利率是{rate}%，{society.zh}存入{draw.money(amount)}。",
        ),
        Words("How much is there after 2 years?", "2年后本息一共是多少？"),
        LEFT_ALONE,
        founding_of(draw, society),
    )
    factor = Fraction(100 + rate, 100)
    once, twice = amount * factor, amount * factor**2
    return word_problem(
        draw,
        story,
        f"x={amount}*(1+{rate}/100)^2",
        twice,
        unit=draw.currency.symbol,
        hints=[Words("The second year's interest is on a larger amount.", "第二年的本金比第一年多。")],
        solution=[
            (Words("After one year:", "一年后："), rf"{amount}\times{decimal(factor)}={once}"),
            (Words("After two years:", "两年后："), rf"{once}\times{decimal(factor)}={decimal(twice)}"),
        ],
        mistakes=[
            PERCENTAGES_ADDED.gives(amount * (2 * factor - 1)),
            ONE_YEAR_ONLY.gives(once),
            CHANGE_ONLY.gives(twice - amount),
        ],
    )
