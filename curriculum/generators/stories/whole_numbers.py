"""Stories for the four operations."""

from curriculum.generators import Draw, Problem
from curriculum.generators.stories.mistakes import OTHER_QUANTITY, ROUNDED_AGAINST_STORY, STOPPED_EARLY, WRONG_OPERATION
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

BAR_MODEL = Words("Draw a bar for each person.", "给每个人画一条线段图。")

adding = story_skill(
    "adding-problems",
    Words("Adding and subtracting in stories", "加减法应用题"),
    "number",
    4,
    "4.OA.A.3",
    "place-value",
)


@adding.difficulty(1)
def gains_and_gives(draw: Draw) -> Problem:
    hobby, name, friend = scene(draw)
    things, start, gained, given = hobby.collectable, draw.integer(120, 480), draw.integer(35, 95), draw.integer(16, 69)
    had, piece = draw.count(start, things), things.classifier
    story = Story(
        Words(
            f"{name} has {had}, gets {gained} more, and gives {given} to {friend}.",
            f"{name}原有{had}，又得到{gained}{piece}，后来送给{friend}{given}{piece}。",
        ),
        Words(
            f"{name} adds {gained} to a collection of {had}. Then {friend} is given {given} of them.",
            f"{name}收藏了{had}，新添{gained}{piece}后，拿出{given}{piece}送给{friend}。",
        ),
        Words(f"How many does {name} have now?", f"{name}现在有多少{piece}？"),
        Words("None are lost.", "中间没有丢失。"),
        age_of(draw, friend),
    )
    left = start + gained - given
    return word_problem(
        draw,
        story,
        f"x={start}+{gained}-{given}",
        left,
        domain=WHOLE,
        hints=[Words("Follow the story one change at a time.", "按事情发生的顺序，一步一步算。")],
        solution=[
            (Words("Add the new ones.", "先加上新得到的。"), f"{start}+{gained}={start + gained}"),
            (Words("Take off the gift.", "再减去送出的。"), f"{start + gained}-{given}={left}"),
        ],
        mistakes=[WRONG_OPERATION.gives(start + gained + given), STOPPED_EARLY.gives(start + gained)],
    )


@adding.difficulty(2)
def fewer_than(draw: Draw) -> Problem:
    hobby, name, friend = scene(draw)
    things, count, gap = hobby.collectable, draw.integer(110, 390), draw.integer(17, 88)
    had, piece = draw.count(count, things), things.classifier
    story = Story(
        Words(
            f"{name} has {had}, which is {gap} fewer than {friend} has.", f"{name}有{had}，比{friend}少{gap}{piece}。"
        ),
        Words(
            f"{name} has {had}, and needs {gap} more to have as many as {friend}.",
            f"{name}有{had}，再添{gap}{piece}就和{friend}一样多。",
        ),
        Words("How many do they have altogether?", f"两人一共有多少{piece}？"),
        WHOLE_THINGS,
        age_of(draw, name),
    )
    return word_problem(
        draw,
        story,
        f"y-{gap}={count}; x={count}+y",
        2 * count + gap,
        domain=WHOLE,
        others={"y": WHOLE},
        hints=[
            Words("Who has more?", "谁的更多？"),
            Words(f"Find how many {friend} has first.", f"先求{friend}有多少。"),
        ],
        solution=[
            (Words(f"Find {friend}'s number.", f"先求{friend}的数量。"), f"{count}+{gap}={count + gap}"),
            (Words("Add the two.", "再求两人的和。"), f"{count}+{count + gap}={2 * count + gap}"),
        ],
        mistakes=[STOPPED_EARLY.gives(count + gap), WRONG_OPERATION.gives(2 * count - gap)],
    )


@adding.difficulty(3)
def sum_and_difference(draw: Draw) -> Problem:
    hobby, name, friend = scene(draw)
    things, fewer, gap = hobby.collectable, draw.integer(24, 140), 2 * draw.integer(3, 22)
    total, piece = 2 * fewer + gap, things.classifier
    both = draw.count(total, things)
    story = Story(
        Words(
            f"{name} and {friend} have {both} in all. {friend} has {gap} more than {name}.",
            f"{name}和{friend}共有{both}，{friend}比{name}多{gap}{piece}。",
        ),
        Words(
            f"{name} has {gap} fewer {things.many} than {friend}. Together they have {total}.",
            f"{name}的{things.zh}比{friend}少{gap}{piece}，两人合起来有{total}{piece}。",
        ),
        Words(f"How many does {name} have?", f"{name}有多少{piece}？"),
        WHOLE_THINGS,
        age_of(draw, name),
    )
    return word_problem(
        draw,
        story,
        f"x+(x+{gap})={total}",
        fewer,
        domain=WHOLE,
        hints=[
            BAR_MODEL,
            Words("Take away the extra, and the two bars are equal.", "去掉多出的部分，两人就一样多了。"),
        ],
        solution=[
            (Words("Take away the extra.", "先去掉多出的部分。"), f"{total}-{gap}={2 * fewer}"),
            (Words("Share the rest equally.", "再平均分。"), rf"{2 * fewer}\div2={fewer}"),
        ],
        mistakes=[
            OTHER_QUANTITY.gives(fewer + gap),
            STOPPED_EARLY.gives(2 * fewer),
            WRONG_OPERATION.gives(total // 2 - gap),
        ],
    )


multiplying = story_skill(
    "multiplying-problems",
    Words("Multiplying in stories", "乘法应用题"),
    "number",
    4,
    "4.OA.A.2",
    "multiplying-whole-numbers",
    "adding-problems",
)


@multiplying.difficulty(1)
def equal_boxes(draw: Draw) -> Problem:
    hobby, name, _ = scene(draw)
    things, boxes, each = hobby.collectable, draw.integer(4, 9), draw.integer(12, 48)
    held = draw.count(each, things)
    story = Story(
        Words(f"{name} has {boxes} boxes, with {held} in each.", f"{name}有{boxes}个盒子，每个盒子里装着{held}。"),
        Words(f"A box holds {held}. {name} fills {boxes} boxes.", f"一个盒子能装{held}，{name}装满了{boxes}盒。"),
        Words(f"How many {things.many} are there?", f"一共有多少{things.classifier}{things.zh}？"),
        Words("There are none outside the boxes.", "盒子外面没有剩余。"),
        age_of(draw, name),
    )
    return word_problem(
        draw,
        story,
        f"x={boxes}*{each}",
        boxes * each,
        domain=WHOLE,
        hints=[Words("These are equal groups.", "每盒同样多，求几个几是多少。")],
        solution=[(Words("Multiply.", "用乘法计算。"), rf"{each}\times{boxes}={boxes * each}")],
        mistakes=[WRONG_OPERATION.gives(boxes + each)],
    )


@multiplying.difficulty(2)
def what_is_left_to_spend(draw: Draw) -> Problem:
    hobby, _, _ = scene(draw)
    goods, society = hobby.goods, hobby.society
    count, price = draw.integer(6, 18), draw.integer(hobby.cheapest, hobby.dearest)
    funds = (count * price // 50 + draw.integer(1, 2)) * 50
    bought, cost, money = draw.count(count, goods), draw.money(price), draw.money(funds)
    story = Story(
        Words(
            f"The {society.en} has {money}. It buys {bought} at {cost} each.",
            f"{society.zh}有{money}经费，买了{bought}，每{goods.classifier}{cost}。",
        ),
        Words(
            f"One {goods.one} costs {cost}. The {society.en} pays for {count} out of its {money}.",
            f"{goods.zh}的单价是{cost}，{society.zh}带{money}去买{count}{goods.classifier}。",
        ),
        Words("How much money is left?", "还剩多少钱？"),
        Words("Nothing else is bought.", "没有其他开支。"),
        founding_of(draw, society),
    )
    left = funds - count * price
    return word_problem(
        draw,
        story,
        f"x+{count}*{price}={funds}",
        left,
        unit=draw.currency.symbol,
        hints=[Words("Find the total cost first.", "先求一共花了多少钱。")],
        solution=[
            (Words("Find the cost.", "先求总价。"), rf"{price}\times{count}={count * price}"),
            (Words("Subtract it.", "再求剩下的钱。"), f"{funds}-{count * price}={left}"),
        ],
        mistakes=[STOPPED_EARLY.gives(count * price), WRONG_OPERATION.gives(funds - price)],
    )


@multiplying.difficulty(3)
def times_as_many(draw: Draw) -> Problem:
    hobby, name, friend = scene(draw)
    things, fewer, times = hobby.collectable, draw.integer(12, 45), draw.integer(3, 7)
    total, piece = fewer * (times + 1), things.classifier
    story = Story(
        Words(
            f"{friend} has {times} times as many {things.many} as {name}. Together they have {total}.",
            f"{friend}的{things.zh}数量是{name}的{times}倍，两人共有{total}{piece}。",
        ),
        Words(
            f"{name} and {friend} share out {draw.count(total, things)}, "
            f"so that {friend} gets {times} times as many as {name}.",
            f"{name}和{friend}分{draw.count(total, things)}，{friend}分到的是{name}的{times}倍。",
        ),
        Words(f"How many does {friend} have?", f"{friend}有多少{piece}？"),
        WHOLE_THINGS,
        age_of(draw, name),
    )
    return word_problem(
        draw,
        story,
        f"x={times}*y; x+y={total}",
        fewer * times,
        domain=WHOLE,
        others={"y": WHOLE},
        hints=[BAR_MODEL, Words("How many equal parts make the total?", "总数一共是这样的几份？")],
        solution=[
            (Words(f"{name} has one part.", f"{name}的数量是一份。"), rf"{total}\div({times}+1)={fewer}"),
            (Words(f"{friend} has {times} parts.", f"{friend}有{times}份。"), rf"{fewer}\times{times}={fewer * times}"),
        ],
        mistakes=[OTHER_QUANTITY.gives(fewer), WRONG_OPERATION.gives(total * times)],
    )


dividing = story_skill(
    "dividing-problems",
    Words("Dividing in stories", "除法应用题"),
    "number",
    4,
    "4.OA.A.3",
    "dividing-whole-numbers",
    "multiplying-problems",
)


@dividing.difficulty(1)
def fair_shares(draw: Draw) -> Problem:
    hobby, name, _ = scene(draw)
    things, people, each = hobby.collectable, draw.integer(4, 9), draw.integer(12, 45)
    shared = draw.count(people * each, things)
    story = Story(
        Words(f"{name} shares {shared} equally among {people} friends.", f"{name}把{shared}平均分给{people}位朋友。"),
        Words(
            f"{name} gives away {shared}. Each of {people} friends gets the same number.",
            f"{name}送出了{shared}，{people}位朋友得到的一样多。",
        ),
        Words("How many does each friend get?", f"每位朋友得到多少{things.classifier}？"),
        Words("None are left over.", "正好分完，没有剩余。"),
        age_of(draw, name),
    )
    return word_problem(
        draw,
        story,
        f"{people}*x={people * each}",
        each,
        domain=WHOLE,
        hints=[Words("Sharing equally is dividing.", "平均分，用除法。")],
        solution=[(Words("Divide.", "用总数除以人数。"), rf"{people * each}\div{people}={each}")],
        mistakes=[WRONG_OPERATION.gives(people * each - people), WRONG_OPERATION.gives(people * each * people)],
    )


@dividing.difficulty(2)
def enough_minibuses(draw: Draw) -> Problem:
    hobby, _, _ = scene(draw)
    seats, full = draw.integer(12, 19), draw.integer(3, 9)
    over = draw.integer(2, seats // 2 - 1)
    people, place = seats * full + over, hobby.club
    story = Story(
        Words(
            f"A school takes {people} people to the {place.en}. A minibus holds {seats} of them.",
            f"学校组织{people}人去{place.zh}，每辆中巴车限乘{seats}人。",
        ),
        Words(
            f"Minibuses with {seats} seats each will take {people} people to the {place.en}.",
            f"用每辆有{seats}个座位的中巴车，送{people}人去{place.zh}。",
        ),
        Words("What is the least number of minibuses needed?", "至少需要几辆车？"),
        Words("Everyone must have a seat.", "每个人都要有座位。"),
        founding_of(draw, place),
    )
    return word_problem(
        draw,
        story,
        f"{seats}*x={people}+s",
        full + 1,
        domain=WHOLE,
        others={"s": "nonnegative_integer"},
        constraints=[f"s<{seats}"],
        hints=[
            Words("Divide, and look at the remainder.", "先做除法，再看余数。"),
            Words("The people left over need seats too.", "剩下的人也要坐车。"),
        ],
        solution=[
            (
                Words(f"After {full} full minibuses, some people are left.", f"坐满{full}辆后还有人剩下。"),
                rf"{people}-{seats}\times{full}={over}",
            ),
            (Words("They need one more.", "他们还需要一辆车。"), f"{full}+1={full + 1}"),
        ],
        mistakes=[ROUNDED_AGAINST_STORY.gives(full)],
    )


@dividing.difficulty(3)
def repacking(draw: Draw) -> Problem:
    hobby, name, _ = scene(draw)
    things, (old, new), scale = hobby.collectable, draw.sample((4, 5, 6, 8, 9), 2), draw.integer(3, 6)
    in_old, in_new, piece = new * scale, old * scale, things.classifier
    held = draw.count(in_old, things)
    story = Story(
        Words(
            f"{name} empties {old} bags of {held} each, and packs them into boxes of {in_new}.",
            f"{name}有{old}袋{things.zh}，每袋{in_old}{piece}，现在改用盒子装，每盒装{in_new}{piece}。",
        ),
        Words(
            f"With {held} in each bag, {name} fills {old} bags. "
            f"{name} then moves them all into boxes that hold {in_new} each.",
            f"每袋装{held}，{name}正好装了{old}袋。后来改成每盒装{in_new}{piece}。",
        ),
        Words("How many boxes are filled?", "可以装满几盒？"),
        Words("None are left over.", "正好装完，没有剩余。"),
        age_of(draw, name),
    )
    return word_problem(
        draw,
        story,
        f"{in_new}*x={old}*{in_old}",
        new,
        domain=WHOLE,
        hints=[Words("The total does not change. Find it first.", "总数不变，先求总数。")],
        solution=[
            (Words("Find the total.", "先求总数。"), rf"{in_old}\times{old}={old * in_old}"),
            (Words("Divide it into boxes.", "再求盒数。"), rf"{old * in_old}\div{in_new}={new}"),
        ],
        mistakes=[STOPPED_EARLY.gives(old * in_old)],
    )
