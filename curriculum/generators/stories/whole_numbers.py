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
from i18n import gettext_lazy as _
from i18n import pgettext_lazy

BAR_MODEL = _("Draw a bar for each person.")

adding = story_skill(
    "adding-problems",
    pgettext_lazy("skill", "Adding and subtracting in stories"),
    "number",
    4,
    "4.OA.A.3",
    "place-value",
)


@adding.difficulty(1)
def gains_and_gives(draw: Draw) -> Problem:
    hobby, name, friend = scene(draw)
    things, start, gained, given = hobby.collectable, draw.integer(120, 480), draw.integer(35, 95), draw.integer(16, 69)
    had = draw.count(start, things)
    story = Story(
        _(
            # Translators: you may also use {things}.
            "{name} has {all_things}, gets {gained} more, and gives {given} to {friend}.",
            name=name,
            all_things=had,
            gained=gained,
            given=given,
            friend=friend,
            things=things,
        ),
        _(
            # Translators: you may also use {things}.
            "{name} adds {gained} to a collection of {all_things}. Then {friend} is given {given} of them.",
            name=name,
            gained=gained,
            all_things=had,
            friend=friend,
            given=given,
            things=things,
        ),
        _(
            # Translators: you may also use {things}.
            "How many does {name} have now?",
            name=name,
            things=things,
        ),
        _("None are lost."),
        age_of(draw, friend),
    )
    left = start + gained - given
    return word_problem(
        draw,
        story,
        f"x={start}+{gained}-{given}",
        left,
        domain=WHOLE,
        hints=[_("Follow the story one change at a time.")],
        solution=[
            (_("Add the new ones."), f"{start}+{gained}={start + gained}"),
            (_("Take off the gift."), f"{start + gained}-{given}={left}"),
        ],
        mistakes=[WRONG_OPERATION.gives(start + gained + given), STOPPED_EARLY.gives(start + gained)],
    )


@adding.difficulty(2)
def fewer_than(draw: Draw) -> Problem:
    hobby, name, friend = scene(draw)
    things, count, gap = hobby.collectable, draw.integer(110, 390), draw.integer(17, 88)
    had = draw.count(count, things)
    story = Story(
        _(
            # Translators: you may also use {things}.
            "{name} has {all_things}, which is {gap} fewer than {friend} has.",
            name=name,
            all_things=had,
            gap=gap,
            friend=friend,
            things=things,
        ),
        _(
            # Translators: you may also use {things}.
            "{name} has {all_things}, and needs {gap} more to have as many as {friend}.",
            name=name,
            all_things=had,
            gap=gap,
            friend=friend,
            things=things,
        ),
        _(
            # Translators: you may also use {things}.
            "How many do they have altogether?",
            things=things,
        ),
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
        hints=[_("Who has more?"), _("Find how many {friend} has first.", friend=friend)],
        solution=[
            (_("Find {friend}'s number.", friend=friend), f"{count}+{gap}={count + gap}"),
            (_("Add the two."), f"{count}+{count + gap}={2 * count + gap}"),
        ],
        mistakes=[STOPPED_EARLY.gives(count + gap), WRONG_OPERATION.gives(2 * count - gap)],
    )


@adding.difficulty(3)
def sum_and_difference(draw: Draw) -> Problem:
    hobby, name, friend = scene(draw)
    things, fewer, gap = hobby.collectable, draw.integer(24, 140), 2 * draw.integer(3, 22)
    total = 2 * fewer + gap
    both = draw.count(total, things)
    story = Story(
        _(
            # Translators: you may also use {things}.
            "{name} and {friend} have {all_things} in all. {friend} has {gap} more than {name}.",
            name=name,
            friend=friend,
            all_things=both,
            gap=gap,
            things=things,
        ),
        _(
            "{name} has {gap} fewer {things.many} than {friend}. Together they have {total}.",
            name=name,
            gap=gap,
            things=things,
            friend=friend,
            total=total,
        ),
        _(
            # Translators: you may also use {things}.
            "How many does {name} have?",
            name=name,
            things=things,
        ),
        WHOLE_THINGS,
        age_of(draw, name),
    )
    return word_problem(
        draw,
        story,
        f"x+(x+{gap})={total}",
        fewer,
        domain=WHOLE,
        hints=[BAR_MODEL, _("Take away the extra, and the two bars are equal.")],
        solution=[
            (_("Take away the extra."), f"{total}-{gap}={2 * fewer}"),
            (_("Share the rest equally."), rf"{2 * fewer}\div2={fewer}"),
        ],
        mistakes=[
            OTHER_QUANTITY.gives(fewer + gap),
            STOPPED_EARLY.gives(2 * fewer),
            WRONG_OPERATION.gives(total // 2 - gap),
        ],
    )


multiplying = story_skill(
    "multiplying-problems",
    pgettext_lazy("skill", "Multiplying in stories"),
    "number",
    4,
    "4.OA.A.2",
    "multiplying-whole-numbers",
    "adding-problems",
)


@multiplying.difficulty(1)
def equal_boxes(draw: Draw) -> Problem:
    hobby, name, _friend = scene(draw)
    things, boxes, each = hobby.collectable, draw.integer(4, 9), draw.integer(12, 48)
    held = draw.count(each, things)
    story = Story(
        _("{name} has {boxes} boxes, with {things_in_each} in each.", name=name, boxes=boxes, things_in_each=held),
        _("A box holds {things_in_each}. {name} fills {boxes} boxes.", things_in_each=held, name=name, boxes=boxes),
        _("How many {things.many} are there?", things=things),
        _("There are none outside the boxes."),
        age_of(draw, name),
    )
    return word_problem(
        draw,
        story,
        f"x={boxes}*{each}",
        boxes * each,
        domain=WHOLE,
        hints=[_("These are equal groups.")],
        solution=[(_("Multiply."), rf"{each}\times{boxes}={boxes * each}")],
        mistakes=[WRONG_OPERATION.gives(boxes + each)],
    )


@multiplying.difficulty(2)
def what_is_left_to_spend(draw: Draw) -> Problem:
    hobby, _name, _friend = scene(draw)
    goods, society = hobby.goods, hobby.society
    count, price = draw.integer(6, 18), draw.integer(hobby.cheapest, hobby.dearest)
    funds = (count * price // 50 + draw.integer(1, 2)) * 50
    bought, cost, money = draw.count(count, goods), draw.money(price), draw.money(funds)
    story = Story(
        _(
            # Translators: you may also use {goods}.
            "The {society} has {money}. It buys {bought} at {cost} each.",
            society=society,
            money=money,
            bought=bought,
            cost=cost,
            goods=goods,
        ),
        _(
            "One {goods} costs {cost}. The {society} pays for {count} out of its {money}.",
            goods=goods,
            cost=cost,
            society=society,
            count=count,
            money=money,
        ),
        _("How much money is left?"),
        _("Nothing else is bought."),
        founding_of(draw, society),
    )
    left = funds - count * price
    return word_problem(
        draw,
        story,
        f"x+{count}*{price}={funds}",
        left,
        unit=draw.currency.symbol,
        hints=[_("Find the total cost first.")],
        solution=[
            (_("Find the cost."), rf"{price}\times{count}={count * price}"),
            (_("Subtract it."), f"{funds}-{count * price}={left}"),
        ],
        mistakes=[STOPPED_EARLY.gives(count * price), WRONG_OPERATION.gives(funds - price)],
    )


@multiplying.difficulty(3)
def times_as_many(draw: Draw) -> Problem:
    hobby, name, friend = scene(draw)
    things, fewer, times = hobby.collectable, draw.integer(12, 45), draw.integer(3, 7)
    total = fewer * (times + 1)
    story = Story(
        _(
            "{friend} has {times} times as many {things.many} as {name}. Together they have {total}.",
            friend=friend,
            times=times,
            things=things,
            name=name,
            total=total,
        ),
        _(
            "{name} and {friend} share out {total_things}, so that {friend} gets {times} times as many as {name}.",
            name=name,
            friend=friend,
            total_things=draw.count(total, things),
            times=times,
        ),
        _(
            # Translators: you may also use {things}.
            "How many does {friend} have?",
            friend=friend,
            things=things,
        ),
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
        hints=[BAR_MODEL, _("How many equal parts make the total?")],
        solution=[
            (_("{name} has one part.", name=name), rf"{total}\div({times}+1)={fewer}"),
            (_("{friend} has {times} parts.", friend=friend, times=times), rf"{fewer}\times{times}={fewer * times}"),
        ],
        mistakes=[OTHER_QUANTITY.gives(fewer), WRONG_OPERATION.gives(total * times)],
    )


dividing = story_skill(
    "dividing-problems",
    pgettext_lazy("skill", "Dividing in stories"),
    "number",
    4,
    "4.OA.A.3",
    "dividing-whole-numbers",
    "multiplying-problems",
)


@dividing.difficulty(1)
def fair_shares(draw: Draw) -> Problem:
    hobby, name, _friend = scene(draw)
    things, people, each = hobby.collectable, draw.integer(4, 9), draw.integer(12, 45)
    shared = draw.count(people * each, things)
    story = Story(
        _("{name} shares {all_things} equally among {people} friends.", name=name, all_things=shared, people=people),
        _(
            "{name} gives away {all_things}. Each of {people} friends gets the same number.",
            name=name,
            all_things=shared,
            people=people,
        ),
        _(
            # Translators: you may also use {things}.
            "How many does each friend get?",
            things=things,
        ),
        _("None are left over."),
        age_of(draw, name),
    )
    return word_problem(
        draw,
        story,
        f"{people}*x={people * each}",
        each,
        domain=WHOLE,
        hints=[_("Sharing equally is dividing.")],
        solution=[(pgettext_lazy("to share among people", "Divide."), rf"{people * each}\div{people}={each}")],
        mistakes=[WRONG_OPERATION.gives(people * each - people), WRONG_OPERATION.gives(people * each * people)],
    )


@dividing.difficulty(2)
def enough_minibuses(draw: Draw) -> Problem:
    hobby, _name, _friend = scene(draw)
    seats, full = draw.integer(12, 19), draw.integer(3, 9)
    over = draw.integer(2, seats // 2 - 1)
    people, place = seats * full + over, hobby.club
    story = Story(
        _(
            "A school takes {people} people to the {place}. A minibus holds {seats} of them.",
            people=people,
            place=place,
            seats=seats,
        ),
        _(
            "Minibuses with {seats} seats each will take {people} people to the {place}.",
            seats=seats,
            people=people,
            place=place,
        ),
        _("What is the least number of minibuses needed?"),
        _("Everyone must have a seat."),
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
        hints=[_("Divide, and look at the remainder."), _("The people left over need seats too.")],
        solution=[
            (
                _("After {full} full minibuses, some people are left.", full=full),
                rf"{people}-{seats}\times{full}={over}",
            ),
            (_("They need one more."), f"{full}+1={full + 1}"),
        ],
        mistakes=[ROUNDED_AGAINST_STORY.gives(full)],
    )


@dividing.difficulty(3)
def repacking(draw: Draw) -> Problem:
    hobby, name, _friend = scene(draw)
    things, (old, new), scale = hobby.collectable, draw.sample((4, 5, 6, 8, 9), 2), draw.integer(3, 6)
    in_old, in_new = new * scale, old * scale
    held = draw.count(in_old, things)
    story = Story(
        _(
            # Translators: you may also use {bag_size} and {things}.
            "{name} empties {bags} bags of {things_in_each} each, and packs them into boxes of {box_size}.",
            name=name,
            bags=old,
            things_in_each=held,
            box_size=in_new,
            things=things,
            bag_size=in_old,
        ),
        _(
            # Translators: you may also use {things}.
            "With {things_in_each} in each bag, {name} fills {bags} bags. "
            "{name} then moves them all into boxes that hold {box_size} each.",
            things_in_each=held,
            name=name,
            bags=old,
            box_size=in_new,
            things=things,
        ),
        _("How many boxes are filled?"),
        pgettext_lazy("after packing", "None are left over."),
        age_of(draw, name),
    )
    return word_problem(
        draw,
        story,
        f"{in_new}*x={old}*{in_old}",
        new,
        domain=WHOLE,
        hints=[_("The total does not change. Find it first.")],
        solution=[
            (_("Find the total."), rf"{in_old}\times{old}={old * in_old}"),
            (_("Divide it into boxes."), rf"{old * in_old}\div{in_new}={new}"),
        ],
        mistakes=[STOPPED_EARLY.gives(old * in_old)],
    )
