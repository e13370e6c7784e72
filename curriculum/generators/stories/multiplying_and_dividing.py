"""Stories for multiplying and dividing whole numbers."""

from fractions import Fraction

from curriculum.generators import Draw, Problem
from curriculum.generators.stories.asides import COACH_TRIP, COLLECTION, SHOPPING, TICKETS
from curriculum.generators.stories.mistakes import (
    ONE_PART_MISSED,
    OTHER_QUANTITY,
    ROUNDED_AGAINST_STORY,
    STOPPED_EARLY,
    WRONG_OPERATION,
)
from curriculum.generators.stories.settings import HOBBIES, OUTINGS
from curriculum.generators.stories.sketches import bar, bars, equal
from curriculum.generators.stories.story import MONEY, Story
from curriculum.generators.stories.telling import story_skill
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.pictures import Bar, squares

multiplying = story_skill(
    "multiplying-problems",
    pgettext_lazy("skill", "Multiplying in stories"),
    "number",
    4,
    "4.OA.A.2",
    "multiplying-whole-numbers",
    "adding-problems",
    has_figures=True,
    also_called=pgettext_lazy(
        "also called",
        "multiplication word problems, equal groups, times as many, multiplicative comparison, scaling problems",
    ),
)


@multiplying.lesson(
    _(
        "Multiply when a story has equal groups. “Three times as many” means three equal groups too: draw the smaller "
        "amount as one part, and the larger as three parts of the same size."
    ),
    drag=_("Change how many times"),
    values=(2, 3, 4, 5, 6),
)
def times_as_long(draw: Draw, times: int) -> tuple[Figure, Message]:
    figure = bars(draw, equal(1, 12, shaded=1), equal(times, 12, total=12 * times))
    return figure, _(r"{times} times as many as 12 is $12\times{times}={total}$.").with_values(
        times=times, total=12 * times
    )


A_BAR_EACH = _("Draw {name}'s as one part. Then {friend}'s is {times} parts.")
FRIEND_HAS = _("How many {things.many} does {friend} have?")


def _compared(s: Story, each: int | str = "") -> tuple[Bar, Bar]:
    return equal(1, each, name=s.name, shaded=1), equal(s.times, each, name=s.friend, shaded=1)


@multiplying.difficulty(1)
def equal_boxes(draw: Draw) -> Problem:
    s = Story(draw, HOBBIES)
    s.boxes, s.each = draw.integer(4, 6), draw.integer(12, 48)
    s.loose = draw.integer(3, s.each - 3)
    s.tell(
        _("{name} has {boxes} full boxes of {each.things} each, and {loose} loose ones."),
        _("A box holds {each.things}. {name} fills {boxes} boxes, and has {loose} left over."),
        _("How many {things.many} are there in all?"),
        COLLECTION,
    )
    s.note(
        _("The boxes are equal groups. The loose ones are extra."),
        bar(*[s.each] * s.boxes, s.loose, total="?", shaded=s.boxes),
    )
    s.step(_("Multiply to count the equal groups."), "boxed: each*boxes")
    s.step(_("Add the loose ones."), "boxed+loose")
    return s.problem("x=boxes*each+loose", STOPPED_EARLY.gives("boxed"), WRONG_OPERATION.gives("boxes+each+loose"))


@multiplying.difficulty(1)
def times_as_many(draw: Draw) -> Problem:
    s = Story(draw, HOBBIES)
    s.own, s.times = draw.integer(13, 48), draw.integer(3, 6)
    s.tell(
        _("{name} has {own.things}. {friend} has {times} times as many."),
        _("{friend} has {times} times as many {things.many} as {name}, who has {own}."),
        FRIEND_HAS,
        COLLECTION,
    )
    s.note(A_BAR_EACH)
    s.step(_("The parts are equal, so multiply."), "own*times")
    s.check("key÷own")
    return s.problem(
        "x=times*own",
        WRONG_OPERATION.gives("own+times"),
        ONE_PART_MISSED.gives("own*(times+1)"),
        figure=bars(draw, equal(1, s.own, name=s.name, shaded=1), equal(s.times, name=s.friend, total="?")),
    )


@multiplying.difficulty(2)
def what_is_left_to_spend(draw: Draw) -> Problem:
    s = Story(draw, HOBBIES)
    s.bought, s.price = draw.integer(11, 18), draw.integer(s.cheapest, s.dearest)
    s.funds = (s.bought * s.price // 50 + draw.integer(1, 2)) * 50
    s.tell(
        _("The {society} has {funds.money}. It buys {bought.goods} at {price.money} each."),
        _("One {goods} costs {price.money}. The {society} pays for {bought} out of its {funds.money}."),
        _("How much of the money is left?"),
        SHOPPING,
    )
    s.note(
        _("The money splits into what is spent and what is left."),
        bar((f"{s.price}×{s.bought}", 2), ("?", 1), total=s.funds, shaded=1),
    )
    s.step(_("The cost is the price of one times the number bought."), "cost: price*bought")
    s.step(_("Take what is spent from what there was."), "funds-cost")
    return s.problem(
        "x+bought*price=funds", STOPPED_EARLY.gives("cost"), WRONG_OPERATION.gives("funds-price"), unit=MONEY
    )


@multiplying.difficulty(2)
def groups_of_groups(draw: Draw) -> Problem:
    s = Story(draw, OUTINGS)
    s.classes, s.size, s.price = draw.integer(3, 6), draw.integer(24, 36), draw.integer(s.cheapest, s.dearest)
    s.tell(
        _("A school takes {classes} classes of {size} students to the {place}. Each ticket costs {price.money}."),
        _(
            "A ticket for the {place} costs {price.money}. There are {classes} classes going, with {size} students in "
            "each."
        ),
        _("What do the students' tickets cost altogether?"),
        TICKETS,
    )
    s.note(_("Every student needs a ticket, so count the students first."), equal(s.classes, s.size, total="?"))
    s.step(_("The classes are equal groups."), "students: size*classes")
    s.step(_("Every ticket costs the same."), "price*students")
    return s.problem(
        "x=classes*size*price",
        STOPPED_EARLY.gives("size*price"),
        WRONG_OPERATION.gives("(size+classes)*price"),
        unit=MONEY,
    )


@multiplying.difficulty(3)
def a_total_and_a_multiple(draw: Draw) -> Problem:
    s = Story(draw, HOBBIES)
    s.times = draw.integer(3, 7)
    s.total = draw.integer(12, 45) * (s.times + 1)
    s.tell(
        _("{friend} has {times} times as many {things.many} as {name}. Together they have {total}."),
        _("{name} and {friend} share out {total.things}, so that {friend} has {times} times as many as {name}."),
        FRIEND_HAS,
        COLLECTION,
    )
    s.note(A_BAR_EACH, *_compared(s))
    s.step(_("The total covers both bars. Find one part."), "part: total÷(times+1)")
    s.step(_("{friend} has {times} parts."), "part*times")
    return s.problem(
        "x=times*y; x+y=total",
        OTHER_QUANTITY.gives("part"),
        WRONG_OPERATION.gives("total*times"),
        ONE_PART_MISSED.gives("total/times"),
    )


@multiplying.difficulty(3)
def a_difference_and_a_multiple(draw: Draw) -> Problem:
    s = Story(draw, HOBBIES)
    s.times = draw.integer(3, 7)
    s.gap = draw.integer(12, 40) * (s.times - 1)
    s.tell(
        _("{friend} has {times} times as many {things.many} as {name}, and that is {gap} more than {name} has."),
        _("{name} has {gap} fewer {things.many} than {friend}, who has {times} times as many as {name}."),
        FRIEND_HAS,
        COLLECTION,
    )
    s.note(A_BAR_EACH, *_compared(s))
    s.step(_("The difference covers only the extra parts. Find one part."), "part: gap÷(times-1)")
    s.step(_("{friend} has {times} parts."), "part*times")
    return s.problem(
        "x=times*y; x-y=gap",
        OTHER_QUANTITY.gives("part"),
        WRONG_OPERATION.gives("gap*times"),
        ONE_PART_MISSED.gives("gap/times"),
    )


dividing = story_skill(
    "dividing-problems",
    pgettext_lazy("skill", "Dividing in stories"),
    "number",
    4,
    "4.OA.A.3",
    "dividing-whole-numbers",
    "multiplying-problems",
    also_called=pgettext_lazy(
        "also called", "division word problems, sharing and grouping, interpreting remainders, rounding up or down"
    ),
)


@dividing.lesson(
    _(
        "Divide to share equally, or to find how many equal groups fit. If something is left over, the story says "
        "what to do: people left over need one more table, but money left over buys nothing."
    ),
    drag=_("Change the number of people"),
    values=(19, 20, 21, 22, 23),
)
def tables_of_six(draw: Draw, people: int) -> tuple[Figure, Message]:
    figure = squares(6, 4, draw.language, shaded=people)
    return figure, _(
        "At tables of 6, {people} people fill 3 tables with {over} left over. They need 4 tables."
    ).with_values(people=people, over=people - 18)


@dividing.difficulty(1)
def fair_shares(draw: Draw) -> Problem:
    s = Story(draw, HOBBIES)
    s.people = draw.integer(4, 7)
    s.total = s.people * draw.integer(12, 45)
    s.tell(
        _("{name} shares {total.things} equally among {people} friends."),
        _("{name} gives away {total.things}. Each of {people} friends gets the same number."),
        _("How many does each friend get?"),
        COLLECTION,
    )
    s.note(_("Cut the whole into one equal part for each friend."), equal(s.people, "?", total=s.total, shaded=1))
    s.step(_("Sharing equally is dividing."), "total÷people")
    s.check("key*people")
    return s.problem("people*x=total", WRONG_OPERATION.gives("total-people"), WRONG_OPERATION.gives("total*people"))


@dividing.difficulty(1)
def how_many_groups(draw: Draw) -> Problem:
    s = Story(draw, HOBBIES)
    s.each = draw.pick((4, 6, 8, 9))
    s.total = s.each * draw.integer(12, 32)
    s.tell(
        _("{name} puts {total.things} into gift bags, with {each} in each bag."),
        _("A gift bag holds {each.things}. {name} has {total} to pack."),
        _("How many bags are filled?"),
        COLLECTION,
    )
    s.note(
        _("You know the size of a group, and want the number of groups."),
        bar((s.each, 1), (s.each, 1), ("…", 3), (s.each, 1), total=s.total),
    )
    s.step(_("Divide to find how many times {each} fits."), "total÷each")
    s.check("each*key")
    return s.problem("each*x=total", WRONG_OPERATION.gives("total-each"), WRONG_OPERATION.gives("total*each"))


@dividing.difficulty(2)
def enough_coaches(draw: Draw) -> Problem:
    s = Story(draw, OUTINGS)
    s.seats, s.full = draw.pick((35, 40, 42, 45, 48, 50)), draw.integer(3, 7)
    s.people = s.seats * s.full + draw.integer(6, s.seats // 2 - 1)
    s.tell(
        _("A school takes {people} people to the {place}. Each coach has seats for {seats} of them."),
        _("Coaches with {seats} seats each will take {people} people to the {place}."),
        _("What is the least number of coaches needed?"),
        COACH_TRIP,
    )
    s.step(_("Divide to see how many coaches can be filled. Count the people in them."), "seated: seats*full")
    s.step(
        _("The remainder is the people who have no seat yet."),
        "over: people-seated",
        bar((f"{s.seats}×{s.full}", s.seated), s.people - s.seated, total=s.people, shaded=1),
    )
    s.step(_("They cannot be left behind, so one more coach is needed."), "full+1")
    return s.problem(
        "seats*x>=people; seats*(x-1)<people", ROUNDED_AGAINST_STORY.gives("full"), OTHER_QUANTITY.gives("over")
    )


@dividing.difficulty(2)
def as_many_as_the_money_buys(draw: Draw) -> Problem:
    s = Story(draw, HOBBIES)
    s.price, s.funds = draw.integer(s.cheapest, s.dearest), 10 * draw.integer(10, 25)
    s.most, s.over = divmod(s.funds, s.price)
    draw.require(2 * s.over > s.price)
    s.tell(
        _("The {society} has {funds.money} to spend on {goods.many}, which cost {price.money} each."),
        _("One {goods} costs {price.money}. The {society} can spend up to {funds.money}."),
        _("What is the greatest number that it can buy?"),
        SHOPPING,
    )
    s.note(
        _("Divide to find how many times the price fits into the money."),
        bar((s.price, 1), (s.price, 1), ("…", 3), (s.price, 1), ("", Fraction(1, 2)), total=s.funds, shaded=4),
    )
    s.note(_("There is a remainder of {over}, which is too little for another."))
    s.step(_("So only the rest of the money is spent."), "(funds-over)÷price")
    return s.problem(
        "price*x<=funds; price*(x+1)>funds", ROUNDED_AGAINST_STORY.gives("most+1"), OTHER_QUANTITY.gives("over")
    )


@dividing.difficulty(3)
def repacking(draw: Draw) -> Problem:
    s = Story(draw, HOBBIES)
    (s.bags, boxes), scale = draw.sample((4, 5, 6, 7, 8, 9), 2), draw.integer(3, 6)
    s.each, s.size = boxes * scale, s.bags * scale
    s.tell(
        _("{name} empties {bags} bags of {each.things} each, and packs them into boxes of {size}."),
        _(
            "With {each.things} in each bag, {name} fills {bags} bags. They are all moved into boxes that hold {size} "
            "each."
        ),
        _("How many boxes are filled?"),
        COLLECTION,
    )
    s.note(_("The groups change, but the total does not."), equal(s.bags, s.each, total="?"))
    s.step(_("Find the total from the bags."), "total: each*bags")
    s.step(_("Divide it into groups of the new size."), "total÷size")
    return s.problem("size*x=bags*each", STOPPED_EARLY.gives("total"), WRONG_OPERATION.gives("size*bags/each"))


@dividing.difficulty(3)
def one_free_with_every_few(draw: Draw) -> Problem:
    s = Story(draw, HOBBIES)
    s.price, s.paid, deals = draw.integer(s.cheapest, s.dearest), draw.integer(3, 5), draw.integer(2, 4)
    s.funds = s.price * s.paid * deals
    s.tell(
        _(
            "One {goods} costs {price.money}. For every {paid} that you buy, you get 1 more free. The {society} "
            "spends {funds.money}."
        ),
        _(
            "The {society} spends {funds.money} on {goods.many} at {price.money} each. The shop's offer is “buy "
            "{paid}, get 1 free”."
        ),
        _("How many {goods.many} does it get in all?"),
        SHOPPING,
    )
    s.step(_("Find how many the money pays for."), "bought: funds÷price")
    s.step(_("Each group of {paid} brings a free one."), "free: bought÷paid", equal(deals, s.paid, total=s.bought))
    s.step(_("Add the free ones to those paid for."), "bought+free")
    return s.problem("price*y=funds; paid*z=y; x=y+z", STOPPED_EARLY.gives("bought"), WRONG_OPERATION.gives("bought+1"))
