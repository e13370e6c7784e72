"""Stories that lead to one linear equation."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Problem, china, conditions
from curriculum.generators.algebra.linear import SIGN_KEPT, linear_steps
from curriculum.generators.stories.mistakes import EXTRA_IGNORED, FIXED_COST_IGNORED, OTHER_QUANTITY
from curriculum.generators.stories.settings import HOBBIES
from curriculum.generators.stories.telling import age_of
from mathcore.wording import Words

stories = Generator(
    "linear-equation-problems",
    Words("Word problems with linear equations", "一元一次方程的应用"),
    topic="equations",
    grade=7,
    common_core="7.EE.B.4a",
    china_standard=china(4, "方程与不等式"),
    prerequisites=("two-step-equations",),
    is_word_problem=True,
)


@stories.difficulty(1)
def price_and_delivery(draw: Draw) -> Problem:
    hobby, name = draw.for_interest(HOBBIES), draw.person()
    goods = hobby.goods
    count, price, delivery = draw.integer(3, 9), draw.integer(hobby.cheapest, hobby.dearest), draw.integer(3, 9)
    total = count * price + delivery
    bought, fee, paid = draw.count(count, goods), draw.money(delivery), draw.money(total)
    facts = draw.wording(
        Words(
            f"{name} orders {bought}. Delivery costs {fee}, and the total is {paid}.",
            f"{name}网购了{bought}，另付运费{fee}，一共花了{paid}。",
        ),
        Words(
            f"{name} pays {paid} for {bought}, including {fee} for delivery.",
            f"{name}买{bought}共付{paid}，其中运费是{fee}。",
        ),
    )
    each = f"每{goods.classifier}{goods.zh}"
    return Problem(
        draw.story(
            facts,
            Words(f"How much does one {goods.one} cost?", f"{each}多少{draw.currency.name.zh}？"),
            constraint=Words(f"All the {goods.many} cost the same.", f"{each}的价钱相同。"),
            unneeded=age_of(draw, name),
        ),
        answer=price,
        form="decimal",
        unit=draw.currency.symbol,
        check=conditions(f"{count}*x+{delivery}={total}", unknowns={"x": "positive"}, answer={"x": price}),
        hints=[
            Words(f"Call the price of one {goods.one} $x$.", f"设{each}$x${draw.currency.name.zh}。"),
            Words(f"The cost of the {goods.many} plus delivery makes the total.", "单价×数量＋运费＝总价。"),
        ],
        solution=[
            (
                Words(f"Let one {goods.one} cost $x$.", f"设{each}$x${draw.currency.name.zh}，列方程。"),
                f"{count}x+{delivery}={total}",
            ),
            *linear_steps(count, delivery, 0, total),
        ],
        mistakes=[FIXED_COST_IGNORED.gives(Fraction(total, count)), SIGN_KEPT.gives(Fraction(total + delivery, count))],
    )


@stories.difficulty(2)
def two_collections(draw: Draw) -> Problem:
    things, (first, second) = draw.for_interest(HOBBIES).collectable, draw.people(2)
    fewer, times, extra = draw.integer(6, 30), draw.integer(2, 5), draw.integer(2, 12)
    total = fewer + times * fewer + extra
    multiple, piece = "twice" if times == 2 else f"{times} times", things.classifier
    facts = draw.wording(
        Words(
            f"{first} and {second} have {draw.count(total, things)} between them. "
            f"{second} has {extra} more than {multiple} as many as {first}.",
            f"{first}和{second}共有{draw.count(total, things)}，{second}的数量比{first}的{times}倍还多{extra}{piece}。",
        ),
        Words(
            f"{second} has {extra} more than {multiple} as many {things.many} as {first}. Together they have {total}.",
            f"{second}的{things.zh}比{first}的{times}倍多{extra}{piece}，两人合起来有{total}{piece}。",
        ),
    )
    naming = Words(f"Let {first} have $x$.", f"设{first}有$x${piece}。")
    return Problem(
        draw.story(
            facts,
            Words(f"How many {things.many} does {first} have?", f"{first}有多少{piece}{things.zh}？"),
            constraint=Words("Each of them has a whole number.", "每人的数量都是整数。"),
            unneeded=age_of(draw, second),
        ),
        answer=fewer,
        check=conditions(f"x+{times}*x+{extra}={total}", unknowns={"x": "positive_integer"}, answer={"x": fewer}),
        hints=[naming, Words(f"Then {second} has ${times}x+{extra}$.", f"那么{second}有$({times}x+{extra})${piece}。")],
        solution=[
            (naming, f"x+{times}x+{extra}={total}"),
            (Words("Collect like terms.", "合并同类项。"), f"{times + 1}x+{extra}={total}"),
            *linear_steps(times + 1, extra, 0, total),
        ],
        mistakes=[OTHER_QUANTITY.gives(total - fewer), EXTRA_IGNORED.gives(Fraction(total, times + 1))],
    )


@stories.difficulty(3)
def two_ways_to_pay(draw: Draw) -> Problem:
    club, name = draw.for_interest(HOBBIES).club, draw.person()
    visits, member_price, saving = draw.integer(4, 15), draw.integer(4, 12), draw.integer(2, 6)
    full_price, joining = member_price + saving, visits * saving
    full, reduced, fee = draw.money(full_price), draw.money(member_price), draw.money(joining)
    facts = draw.wording(
        Words(
            f"A visit to the {club.en} costs {full}. Members pay {fee} to join, and then {reduced} a visit.",
            f"某{club.zh}每次收费{full}；若花{fee}办一张会员卡，则每次只收{reduced}。",
        ),
        Words(
            f"{name} can pay {full} a visit at the {club.en}, or buy a pass for {fee} and pay {reduced} a visit.",
            f"{name}去{club.zh}有两种付费方式：每次付{full}；或先花{fee}办卡，之后每次付{reduced}。",
        ),
    )
    hour = draw.integer(8, 10)
    naming = Words("Let the number of visits be $x$.", "设去$x$次。")
    return Problem(
        draw.story(
            facts,
            Words("For how many visits do both ways cost the same?", "去多少次时，两种方式的总费用相同？"),
            constraint=Words("The prices do not change.", "收费标准保持不变。"),
            unneeded=Words(f"The {club.en} opens at {hour} a.m.", f"{club.zh}每天上午{hour}点开门。"),
        ),
        answer=visits,
        check=conditions(
            f"{full_price}*x={member_price}*x+{joining}", unknowns={"x": "positive_integer"}, answer={"x": visits}
        ),
        hints=[
            naming,
            Words("Write the total cost of each way, and make them equal.", "分别表示两种方式的总费用，令它们相等。"),
        ],
        solution=[
            (naming, f"{full_price}x={member_price}x+{joining}"),
            *linear_steps(full_price, 0, member_price, joining),
        ],
        mistakes=[
            OTHER_QUANTITY.gives(visits * full_price),
            SIGN_KEPT.gives(Fraction(joining, full_price + member_price)),
        ],
    )
