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
from i18n import gettext_lazy as _
from i18n import pgettext_lazy

GAPS_MISCOUNTED = Mistake(
    "gaps-miscounted", _("Counts as many gaps as things"), _("There is one break fewer than there are sessions.")
)

AN_HOUR = _("An hour is 60 minutes.")
NO_OTHER_PAUSE = _("There are no other breaks.")

time = story_skill(
    "time-problems", pgettext_lazy("skill", "Time in stories"), "number", 4, "4.MD.A.2", "multiplying-problems"
)


@time.difficulty(1)
def hours_and_minutes(draw: Draw) -> Problem:
    hobby, name, _friend = scene(draw)
    hours, minutes, doing = draw.integer(1, 3), 5 * draw.integer(2, 11), hobby.pastime
    long, short = draw.measure(hours, "h"), draw.measure(minutes, "min")
    story = Story(
        _(
            "{name} spends {long_time} {pastime} on Saturday, and {short_time} on Sunday.",
            name=name,
            long_time=long,
            pastime=doing,
            short_time=short,
        ),
        _(
            "{name} spends {short_time} {pastime} before lunch, and {long_time} after it.",
            name=name,
            short_time=short,
            pastime=doing,
            long_time=long,
        ),
        _("How many minutes is that in all?"),
        _("No other time is counted."),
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
    hobby, name, _friend = scene(draw)
    hours, days, daily, doing = draw.integer(3, 6), draw.integer(3, 6), 5 * draw.integer(4, 9), hobby.pastime
    left = 60 * hours - days * daily
    draw.require(left > 0)
    story = Story(
        _(
            "{name} plans to spend {hours} hours {pastime}, and has done {daily} minutes a day for {days} days.",
            name=name,
            hours=hours,
            pastime=doing,
            daily=daily,
            days=days,
        ),
        _(
            "{name} has spent {daily} minutes {pastime} on each of {days} days. The target is {hours} hours.",
            name=name,
            daily=daily,
            pastime=doing,
            days=days,
            hours=hours,
        ),
        _("How many minutes are still to go?"),
        _("No other time is counted."),
        age_of(draw, name),
    )
    return word_problem(
        draw,
        story,
        f"x+{days}*{daily}=60*{hours}",
        left,
        unit="min",
        hints=[AN_HOUR, _("Find the minutes done so far.")],
        solution=[
            (AN_HOUR, rf"{hours}\times60={60 * hours}"),
            (_("Take off what is done."), rf"{60 * hours}-{daily}\times{days}={left}"),
        ],
        mistakes=[STOPPED_EARLY.gives(days * daily), UNITS_MIXED.gives(100 * hours - days * daily, AN_HOUR)],
    )


@time.difficulty(3)
def sessions_and_breaks(draw: Draw) -> Problem:
    society = scene(draw)[0].society
    count, length, pause = draw.integer(3, 6), 5 * draw.integer(4, 9), draw.pick((5, 8, 10, 12, 15))
    story = Story(
        _(
            "The {society} holds {count} sessions of {length} minutes, with a break of {pause} minutes between one and "
            "the next.",
            society=society,
            count=count,
            length=length,
            pause=pause,
        ),
        _(
            "Each session of the {society} lasts {length} minutes, and {pause} minutes pass before the next begins. "
            "Today there are {count} sessions.",
            society=society,
            length=length,
            pause=pause,
            count=count,
        ),
        _("How many minutes is it from the start of the first to the end of the last?"),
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
        hints=[_("Sketch the sessions in a row, and count the breaks.")],
        solution=[
            (_("Count the breaks."), f"{count}-1={count - 1}"),
            rf"{length}\times{count}+{pause}\times{count - 1}={total}",
        ],
        mistakes=[GAPS_MISCOUNTED.gives(total + pause), STOPPED_EARLY.gives(count * length)],
    )


money = story_skill(
    "money-problems",
    pgettext_lazy("skill", "Money and decimals in stories"),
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
    hobby, name, _friend = scene(draw)
    goods, count, price = hobby.goods, draw.integer(3, 8), _price(draw, hobby.cheapest, hobby.dearest)
    story = Story(
        _(
            # Translators: you may also use {goods}.
            "{name} buys {count_goods} at {price} each.",
            name=name,
            count_goods=draw.count(count, goods),
            price=draw.money(price),
            goods=goods,
        ),
        _(
            "One {goods} costs {price}, and {name} buys {count}.",
            goods=goods,
            price=draw.money(price),
            name=name,
            count=count,
        ),
        _("What is the total cost?"),
        SAME_PRICE,
        age_of(draw, name),
    )
    return word_problem(
        draw,
        story,
        f"x={count}*{plain(price)}",
        count * price,
        unit=draw.currency.symbol,
        hints=[_("Multiply the price by the number bought.")],
        solution=[(_("Multiply."), rf"{decimal(price)}\times{count}={decimal(count * price)}")],
        mistakes=[WRONG_OPERATION.gives(count + price)],
    )


@money.difficulty(2)
def change_given(draw: Draw) -> Problem:
    hobby, name, _friend = scene(draw)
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
        _(
            # Translators: you may also use {goods}.
            "{name} buys {bought} at {price} each and a bag for {bag_price}, and pays with {note}.",
            name=name,
            bought=bought,
            price=each,
            bag_price=extra,
            note=note,
            goods=goods,
        ),
        _(
            "{name} hands over {note} for {bought} and a bag. "
            "The {goods.many} are {price} each, and the bag is {bag_price}.",
            name=name,
            note=note,
            bought=bought,
            goods=goods,
            price=each,
            bag_price=extra,
        ),
        _("How much change is there?"),
        SAME_PRICE,
        age_of(draw, name),
    )
    return word_problem(
        draw,
        story,
        f"x+{count}*{plain(price)}+{plain(bag)}={paid}",
        paid - cost,
        unit=draw.currency.symbol,
        hints=[_("Find the total cost first.")],
        solution=[
            (_("Find the cost."), rf"{decimal(price)}\times{count}+{decimal(bag)}={decimal(cost)}"),
            (pgettext_lazy("money", "Find the change."), f"{paid}-{decimal(cost)}={decimal(paid - cost)}"),
        ],
        mistakes=[STOPPED_EARLY.gives(cost), FIXED_COST_IGNORED.gives(paid - count * price, _("Remember the bag."))],
    )


@money.difficulty(3)
def the_better_buy(draw: Draw) -> Problem:
    hobby, name, _friend = scene(draw)
    things, small, large = hobby.collectable, draw.integer(3, 6), draw.pick((8, 10, 12))
    cheap, saving = Fraction(draw.integer(6, 18), 10), Fraction(draw.integer(1, 5), 10)
    small_cost, large_cost = small * (cheap + saving), large * cheap
    few, many = draw.money(small_cost), draw.money(large_cost)
    story = Story(
        _(
            # Translators: you may also use {small} and {things}.
            "A pack of {small_things} costs {small_price}, and a pack of {large} costs {large_price}.",
            small_things=draw.count(small, things),
            small_price=few,
            large=large,
            large_price=many,
            things=things,
            small=small,
        ),
        _(
            # Translators: you may also use {things}.
            "{name} can pay {small_price} for {small_things}, or {large_price} for {large}.",
            name=name,
            small_price=few,
            small_things=draw.count(small, things),
            large_price=many,
            large=large,
            things=things,
        ),
        _("How much cheaper is each {things} when you buy {large}?", things=things, large=large),
        _("They are all of one kind."),
        age_of(draw, name),
    )
    return word_problem(
        draw,
        story,
        f"x={plain(small_cost)}/{small}-{plain(large_cost)}/{large}",
        saving,
        unit=draw.currency.symbol,
        hints=[_("Find the price of one in each case.")],
        solution=[
            (_("Find each unit price."), rf"{decimal(small_cost)}\div{small}={decimal(cheap + saving)}"),
            rf"{decimal(large_cost)}\div{large}={decimal(cheap)}",
            (_("Compare them."), f"{decimal(cheap + saving)}-{decimal(cheap)}={decimal(saving)}"),
        ],
        mistakes=[STOPPED_EARLY.gives(cheap), OTHER_QUANTITY.gives(abs(large_cost - small_cost))],
    )
