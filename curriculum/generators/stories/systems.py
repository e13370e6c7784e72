"""Stories that lead to a pair of equations."""

from curriculum.generators import Draw, Problem
from curriculum.generators.algebra.linear import SIGN_KEPT, linear_steps
from curriculum.generators.notation import term
from curriculum.generators.stories.mistakes import OTHER_QUANTITY
from curriculum.generators.stories.telling import (
    SAME_PRICE,
    WHOLE,
    Story,
    age_of,
    founding_of,
    scene,
    story_skill,
    word_problem,
)
from mathcore.wording import Words

systems = story_skill(
    "system-problems",
    Words("Word problems with two unknowns", "二元一次方程组的应用"),
    "systems",
    8,
    "8.EE.C.8c",
    "systems-by-elimination",
    "linear-equation-problems",
)
TWO_FACTS = Words("The story gives two facts. Write an equation for each.", "题中有两个等量关系，各列一个方程。")


@systems.difficulty(1)
def two_kinds_of_ticket(draw: Draw) -> Problem:
    place = scene(draw)[0].club
    adults, children, cheap = draw.integer(3, 12), draw.integer(13, 35), draw.integer(4, 12)
    dear, people = cheap + draw.integer(3, 9), adults + children
    cost = adults * dear + children * cheap
    story = Story(
        Words(
            f"The {place.en} charges {draw.money(dear)} for an adult and {draw.money(cheap)} for a child. "
            f"A group of {people} pays {draw.money(cost)}.",
            f"{place.zh}的成人票每张{draw.money(dear)}，儿童票每张{draw.money(cheap)}。"
            f"一行{people}人买票共花{draw.money(cost)}。",
        ),
        Words(
            f"A school spends {draw.money(cost)} on {people} tickets for the {place.en}. "
            f"Adults' tickets are {draw.money(dear)} each, and children's are {draw.money(cheap)}.",
            f"学校花{draw.money(cost)}买了{people}张{place.zh}门票，其中成人票每张{draw.money(dear)}，"
            f"儿童票每张{draw.money(cheap)}。",
        ),
        Words("How many adults are there?", "成人有多少人？"),
        Words("Everyone has one ticket.", "每人恰好一张票。"),
        founding_of(draw, place),
    )
    naming = Words("Let there be $x$ adults and $y$ children.", "设成人$x$人，儿童$y$人。")
    return word_problem(
        draw,
        story,
        f"x+y={people}; {dear}*x+{cheap}*y={cost}",
        adults,
        domain=WHOLE,
        others={"y": WHOLE},
        hints=[naming, TWO_FACTS],
        solution=[
            (naming, rf"x+y={people},\ {dear}x+{cheap}y={cost}"),
            (Words("Substitute for $y$.", "代入消去$y$。"), f"{dear}x+{cheap}({people}-x)={cost}"),
            f"{dear - cheap}x={cost - cheap * people}",
            f"x={adults}",
        ],
        mistakes=[OTHER_QUANTITY.gives(children)],
    )


@systems.difficulty(2)
def two_purchases(draw: Draw) -> Problem:
    hobby, name, friend = scene(draw)
    goods, things, price, small = (
        hobby.goods,
        hobby.collectable,
        draw.integer(hobby.cheapest, hobby.dearest),
        draw.integer(2, 3),
    )
    a, b, scale, c = draw.integer(2, 5), draw.integer(2, 4), draw.integer(2, 3), draw.integer(2, 3)
    draw.require(a * scale > c)
    first, second = a * price + b * small, c * price + b * scale * small
    one, two = (draw.listed([draw.count(m, goods), draw.count(n, things)]) for m, n in ((a, b), (c, b * scale)))
    story = Story(
        Words(
            f"{name} pays {draw.money(first)} for {one}. {friend} pays {draw.money(second)} for {two}.",
            f"{name}买{one}花了{draw.money(first)}，{friend}买{two}花了{draw.money(second)}。",
        ),
        Words(
            f"In a shop, {one} cost {draw.money(first)}, and {two} cost {draw.money(second)}.",
            f"在一家商店，{one}共{draw.money(first)}，{two}共{draw.money(second)}。",
        ),
        Words(f"How much does one {goods.one} cost?", f"每{goods.classifier}{goods.zh}多少钱？"),
        SAME_PRICE,
        age_of(draw, name),
    )
    naming = Words(
        f"Let one {goods.one} cost $x$, and one {things.one} $y$.", f"设{goods.zh}的单价为$x$，{things.zh}的单价为$y$。"
    )
    return word_problem(
        draw,
        story,
        f"{a}*x+{b}*y={first}; {c}*x+{b * scale}*y={second}",
        price,
        others={"y": "positive"},
        unit=draw.currency.symbol,
        shows_working=True,
        marks=3,
        hints=[naming, TWO_FACTS],
        solution=[
            (naming, rf"{a}x+{b}y={first},\ {c}x+{b * scale}y={second}"),
            (
                Words(f"Multiply the first by {scale}.", f"第一个方程两边乘{scale}。"),
                f"{a * scale}x+{b * scale}y={first * scale}",
            ),
            (
                Words("Subtract the second.", "再减去第二个方程。"),
                f"{term(a * scale - c, 'x')}={first * scale - second}",
            ),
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
        Words(
            f"For a trip to the {place.en}, coaches of {seats} seats leave {standing} students without a seat. "
            f"The same number of coaches of {bigger} seats are filled exactly.",
            f"学生乘车去{place.zh}。若每辆车坐{seats}人，有{standing}人没有座位；若车辆数不变，每辆坐{bigger}人，"
            f"则正好坐满。",
        ),
        Words(
            f"Students going to the {place.en} exactly fill some coaches of {bigger} seats. "
            f"With as many coaches of {seats} seats, {standing} of them would be left behind.",
            f"去{place.zh}的学生正好坐满若干辆{bigger}座的客车；若换成同样多的{seats}座客车，就有{standing}人坐不下。",
        ),
        Words("How many students are there?", "一共有多少名学生？"),
        Words("Each seat holds one student.", "每个座位只坐一人。"),
        founding_of(draw, place),
    )
    naming = Words("Let there be $x$ students and $y$ coaches.", "设有$x$名学生，$y$辆车。")
    return word_problem(
        draw,
        story,
        f"{seats}*y+{standing}=x; {bigger}*y=x",
        bigger * count,
        domain=WHOLE,
        others={"y": WHOLE},
        shows_working=True,
        marks=3,
        hints=[naming, TWO_FACTS],
        solution=[
            (naming, rf"x={seats}y+{standing},\ x={bigger}y"),
            f"{bigger}y={seats}y+{standing}",
            *linear_steps(bigger, 0, seats, standing, "y"),
            (Words("Substitute back.", "代回求$x$。"), rf"x={bigger}\times{count}={bigger * count}"),
        ],
        mistakes=[OTHER_QUANTITY.gives(count), SIGN_KEPT.gives(seats * count - standing)],
    )
