"""Stories about lengths of time, and about paying."""

from fractions import Fraction

from curriculum.generators import Draw, Mistake, Noun, Problem
from curriculum.generators.stories.asides import NO_OTHER_CHARGE, RETURNS, SHOPPING, VISITS
from curriculum.generators.stories.mistakes import (
    FIXED_COST_IGNORED,
    GAPS_MISCOUNTED,
    OTHER_QUANTITY,
    STOPPED_EARLY,
    UNITS_MIXED,
    WRONG_OPERATION,
)
from curriculum.generators.stories.settings import HOBBIES, OUTINGS, VENUES
from curriculum.generators.stories.sketches import bar, bars, equal, table
from curriculum.generators.stories.story import MONEY, Aside, Story
from curriculum.generators.stories.telling import story_skill
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.pictures import jumps

HUNDRED_MINUTES = Mistake(
    "hundred-minutes-in-an-hour",
    _("Takes an hour as 100 minutes"),
    _("An hour has 60 minutes, so times do not add or subtract like ordinary numbers."),
)

time = story_skill(
    "time-problems",
    pgettext_lazy("skill", "Time in stories"),
    "number",
    4,
    "4.MD.A.2",
    "multiplying-problems",
    has_figures=True,
    also_called=pgettext_lazy("also called", "elapsed time, duration, timetables, hours and minutes, time intervals"),
)


@time.lesson(
    _(
        "An hour has 60 minutes, so do not subtract times like ordinary numbers. Count on along a time line: first to "
        "the next whole hour, and then to the end."
    ),
    drag=_("Change the finishing time"),
    values=(15, 25, 35, 45),
)
def counting_on(draw: Draw, past: int) -> tuple[Figure, Message]:
    figure = jumps([40, 60, 60 + past], [20, past], draw.language, names=["9:40", "10:00", f"10:{past}"])
    return figure, _("That is $20+{past}={total}$ minutes.").with_values(past=past, total=20 + past)


MINUTES_IN_ALL = _("How many minutes is that in all?")
TO_MINUTES = _("Each hour is 60 minutes. Change the hours to minutes.")
PRACTICE = Aside(_("All of this time counts."), _("{friend} spends {spare} minutes {pastime}."), 21, 59)
SESSION = Aside(_("It starts and ends on time."), _("There are {spare} members taking part."), 12, 28)


def _clock(minutes: int) -> str:
    return f"{minutes // 60}:{minutes % 60:02}"


@time.difficulty(1)
def hours_and_minutes(draw: Draw) -> Problem:
    s = Story(draw, HOBBIES)
    s.hours, s.minutes = draw.integer(1, 2), 5 * draw.integer(4, 11)
    s.tell(
        _("{name} spends {hours.h} {pastime} on Saturday, and {minutes.min} on Sunday."),
        _("{name} spends {minutes.min} {pastime} before lunch, and {hours.h} after it."),
        MINUTES_IN_ALL,
        PRACTICE,
    )
    s.note(
        _("The two times must be in the same unit before you add."),
        bar(*[60] * s.hours, s.minutes, total="?", shaded=s.hours),
    )
    s.step(TO_MINUTES, "long: 60*hours")
    s.step(_("Add the other minutes."), "long+minutes")
    return s.problem(
        "x=60*hours+minutes", UNITS_MIXED.gives("hours+minutes"), HUNDRED_MINUTES.gives("100*hours+minutes"), unit="min"
    )


@time.difficulty(1)
def across_the_hour(draw: Draw) -> Problem:
    s = Story(draw, HOBBIES)
    hour, s.first, s.last = draw.integer(9, 11), 5 * draw.integer(4, 9), 5 * draw.integer(3, 9)
    draw.require(s.first != s.last)
    s.start, s.end = _clock(60 * hour + s.first), _clock(60 * hour + 60 + s.last)
    s.tell(
        _("The {society} meets from {start} until {end}."),
        _("A meeting of the {society} ends at {end}. It began at {start}."),
        _("How many minutes does the meeting last?"),
        SESSION,
    )
    line = jumps([s.first, 60, 60 + s.last], ["?", "?"], draw.language, names=[s.start, _clock(60 * hour + 60), s.end])
    s.note(_("Split the time at the whole hour."), line)
    s.step(_("Count on from the start to the whole hour."), "early: 60-first")
    s.step(_("Add the minutes after the hour."), "early+last")
    return s.problem(
        "first+x=60+last", HUNDRED_MINUTES.gives("100-first+last"), WRONG_OPERATION.gives("first+last"), unit="min"
    )


@time.difficulty(2)
def time_still_to_go(draw: Draw) -> Problem:
    s = Story(draw, HOBBIES)
    s.days, s.each = draw.integer(3, 6), 5 * draw.integer(5, 9)
    s.hours = s.days * s.each // 60 + draw.integer(1, 2)
    s.tell(
        _("{name} plans to spend {hours.h} {pastime} this week, and has done {each.min} on each of {days} days."),
        _("{name} has spent {each.min} {pastime} on each of {days} days. The target is {hours.h}."),
        _("How many minutes are still to go?"),
        PRACTICE,
    )
    s.step(TO_MINUTES, "target: 60*hours")
    s.step(_("The days are equal groups, so multiply."), "done: each*days")
    s.step(
        _("Take the time done from the target."),
        "target-done",
        bar(s.done, ("?", s.target - s.done), total=s.target, shaded=1),
    )
    return s.problem(
        "x+days*each=60*hours", STOPPED_EARLY.gives("done"), HUNDRED_MINUTES.gives("100*hours-done"), unit="min"
    )


@time.difficulty(3)
def from_a_timetable(draw: Draw) -> Problem:
    s = Story(draw, OUTINGS)
    hour, s.first, s.second = draw.integer(8, 9), 5 * draw.integer(1, 5), 5 * draw.integer(7, 11)
    s.early, s.late = 5 * draw.integer(1, 6), 5 * draw.integer(4, 11)
    draw.require(5 <= s.first + s.late - s.second - s.early <= 25 and s.early < s.first)
    leaving = [_clock(60 * hour + minutes) for minutes in (s.first, s.second)]
    arriving = [_clock(60 * hour + 60 + minutes) for minutes in (s.early, s.late)]
    s.tell(
        _("The timetable shows two buses to the {place}."),
        _("{name} can take either of these two buses to the {place}."),
        _("How many minutes longer does bus B take than bus A?"),
        Aside(_("Both buses run on time."), _("Each bus stops {spare} times on the way."), 6, 14),
    )
    s.step(_("For bus A, count on to the whole hour, and then to the arrival."), "quick: 60-first+early")
    s.step(_("Do the same for bus B."), "slow: 60-second+late")
    s.step(_("Compare the two journey times."), "slow-quick")
    figure = table(
        draw,
        ["", "A", "B"],
        [pgettext_lazy("timetable", "Leaves"), *leaving],
        [pgettext_lazy("timetable", "Arrives"), *arriving],
        heads="both",
    )
    return s.problem(
        "first+y=60+early; second+y+x=60+late",
        OTHER_QUANTITY.gives("late-early"),
        STOPPED_EARLY.gives("slow"),
        unit="min",
        figure=figure,
    )


@time.difficulty(3)
def sessions_and_breaks(draw: Draw) -> Problem:
    s = Story(draw, HOBBIES)
    s.sessions, s.each, s.rest = draw.integer(3, 4), 5 * draw.integer(6, 9), draw.pick((5, 10, 15))
    s.tell(
        _(
            "The {society} holds {sessions} sessions of {each.min}, with a break of {rest.min} between each and the "
            "next."
        ),
        _(
            "Each session of the {society} lasts {each.min}, and {rest.min} pass before the next begins. Today there "
            "are {sessions} sessions."
        ),
        _("How many minutes is it from the start of the first to the end of the last?"),
        SESSION,
    )
    s.step(
        _("Find the time in the sessions."),
        "busy: each*sessions",
        bar(*([s.each, ("", s.rest)] * s.sessions)[:-1], total="?"),
    )
    s.step(_("There is no break after the last, so there is one break fewer."), "breaks: rest*(sessions-1)")
    s.step(_("Add the sessions and the breaks."), "busy+breaks")
    return s.problem(
        "x=sessions*each+(sessions-1)*rest",
        GAPS_MISCOUNTED.gives("sessions*(each+rest)"),
        STOPPED_EARLY.gives("busy"),
        unit="min",
    )


money = story_skill(
    "money-problems",
    pgettext_lazy("skill", "Money and decimals in stories"),
    "decimals",
    5,
    "5.NBT.B.7",
    "dividing-decimals",
    "multiplying-problems",
    has_figures=True,
    also_called=pgettext_lazy(
        "also called", "shopping problems, giving change, best buys, unit price, bills, decimal word problems"
    ),
)


@money.lesson(
    _(
        "The total cost is the price of one times the number bought. Turn that round to find the price of one: divide "
        "the total by the number. To compare two packs, compare the price of one in each."
    ),
    drag=_("Change the number bought"),
    values=(2, 3, 4, 5, 6),
)
def the_same_price_each(draw: Draw, bought: int) -> tuple[Figure, Message]:
    price = Fraction(5, 2)
    figure = bars(draw, equal(bought, draw.amount(price), total=draw.amount(price * bought)))
    return figure, _("At {price} each, {bought} cost {total}.").with_values(
        price=draw.money(price), bought=bought, total=draw.money(price * bought)
    )


COST_OF_ALL = _("The cost is the price of one times the number bought.")


@money.difficulty(1)
def total_cost(draw: Draw) -> Problem:
    s = Story(draw, HOBBIES)
    s.bought, s.price = draw.integer(3, 6), draw.decimal(s.cheapest, s.dearest)
    s.tell(
        _("{name} buys {bought.goods} at {price.money} each."),
        _("One {goods} costs {price.money}, and {name} buys {bought}."),
        _("What do they cost altogether?"),
        SHOPPING,
    )
    s.near = round(s.price)
    s.note(_("Estimate first: each costs about {near.money}."), equal(s.bought, draw.amount(s.price), total="?"))
    s.step(_("So the total will be near this."), "near*bought")
    s.step(_("Now multiply exactly. The estimate shows where the decimal point goes."), "price*bought")
    return s.problem("x=bought*price", WRONG_OPERATION.gives("price+bought"), unit=MONEY)


@money.difficulty(1)
def splitting_the_bill(draw: Draw) -> Problem:
    s = Story(draw, VENUES)
    s.people = draw.integer(3, 6)
    s.total = s.people * draw.decimal(s.cheapest, s.dearest)
    s.tell(
        _("A group of {people} friends spend {total.money} at the {place}, and share the bill equally."),
        _("The bill at the {place} is {total.money}. Each of {people} friends pays the same."),
        _("How much does each pay?"),
        VISITS,
    )
    s.note(
        _("Cut the bill into one equal part for each friend."),
        equal(s.people, "?", total=draw.amount(s.total), shaded=1),
    )
    s.step(_("Divide, keeping the decimal points in line."), "total÷people")
    s.check("key*people")
    return s.problem(
        "people*x=total", WRONG_OPERATION.gives("total*people"), WRONG_OPERATION.gives("total-people"), unit=MONEY
    )


@money.difficulty(2)
def change_given(draw: Draw) -> Problem:
    s = Story(draw, HOBBIES)
    s.bought, s.price, s.bag = draw.integer(2, 3), draw.decimal(s.cheapest, s.dearest), draw.decimal(1, 4)
    s.paid = next(note for note in (20, 50, 100) if note > s.bought * s.price + s.bag)
    s.tell(
        _("{name} buys {bought.goods} at {price.money} each and a bag for {bag.money}, and pays with {paid.money}."),
        _(
            "One {goods} costs {price.money}, and a bag costs {bag.money}. {name} hands over {paid.money} for "
            "{bought.goods} and one bag."
        ),
        _("How much change should there be?"),
        SHOPPING,
    )
    s.step(COST_OF_ALL, "cost: price*bought")
    s.step(_("Add the bag, with the decimal points in line."), "total: cost+bag")
    s.step(
        _("The change is what is paid less what is owed."),
        "paid-total",
        bar(s.cost, s.bag, ("?", s.paid - s.total), total=s.paid, shaded=2),
    )
    return s.problem(
        "bought*price+bag+x=paid",
        STOPPED_EARLY.gives("total"),
        FIXED_COST_IGNORED.gives("paid-cost"),
        WRONG_OPERATION.gives("paid-price-bag"),
        unit=MONEY,
    )


@money.difficulty(2)
def the_better_buy(draw: Draw) -> Problem:
    s = Story(draw, HOBBIES)
    s.few, s.many, each = draw.integer(3, 5), draw.pick((8, 10, 12)), draw.decimal(1, 2)
    s.small, s.large = s.few * (each + Fraction(draw.integer(1, 4), 10)), s.many * each
    s.tell(
        _("A pack of {few.things} costs {small.money}, and a pack of {many} costs {large.money}."),
        _("A shop sells {things.many} at {small.money} for {few}, or {large.money} for {many}."),
        _("How much cheaper is each {things} in the larger pack?"),
        RETURNS,
    )
    s.step(_("The packs differ in size, so find the price of one in the small pack."), "dear: small÷few")
    s.step(_("Find the price of one in the large pack."), "cheap: large÷many")
    s.step(
        _("Compare the two prices for one."),
        "dear-cheap",
        bar(s.cheap, ("?", s.dear - s.cheap), total=s.dear, shaded=1),
    )
    packs = [pgettext_lazy("shop", "In a pack"), s.few, s.many]
    figure = table(draw, packs, [pgettext_lazy("shop", "Price"), draw.amount(s.small), draw.amount(s.large)])
    return s.problem(
        "x=small/few-large/many",
        WRONG_OPERATION.gives("large-small"),
        STOPPED_EARLY.gives("cheap"),
        unit=MONEY,
        figure=figure,
    )


@money.difficulty(3)
def a_fare_in_two_stages(draw: Draw) -> Problem:
    s = Story(draw, OUTINGS)
    s.start, s.free, s.rate, s.far = (
        draw.integer(6, 12),
        draw.integer(2, 3),
        draw.decimal(Fraction(6, 5), Fraction(14, 5)),
        draw.integer(7, 16),
    )
    s.distance = Noun("mile" if draw.conventions.us_units else "kilometre")
    s.tell(
        _(
            "A taxi costs {start.money} for the first {free.km}, and {rate.money} for each {distance} after that. "
            "{name} rides {far.km} to the {place}."
        ),
        _(
            "{name} takes a taxi {far.km} to the {place}. The first {free.km} cost {start.money} in all, and each "
            "further {distance} costs {rate.money}."
        ),
        _("What is the fare?"),
        Aside(NO_OTHER_CHARGE, _("The taxi has seats for {spare} passengers."), 4, 7),
    )
    s.step(
        _("Split the journey where the price changes."),
        "extra: far-free",
        bar(s.free, ("?", s.far - s.free), total=s.far, shaded=1),
    )
    s.step(_("Only this part is charged by distance."), "charge: rate*extra")
    s.step(_("Add the charge for the first part."), "start+charge")
    return s.problem(
        "x=start+rate*(far-free)", WRONG_OPERATION.gives("start+rate*far"), STOPPED_EARLY.gives("charge"), unit=MONEY
    )


@money.difficulty(3)
def a_price_from_the_change(draw: Draw) -> Problem:
    s = Story(draw, HOBBIES)
    s.price, s.bought, each = draw.decimal(s.cheapest, s.dearest), draw.integer(4, 8), draw.decimal(1, 2)
    s.paid = 20 if s.price + s.bought * each < 20 else 50
    s.change = s.paid - s.price - s.bought * each
    s.tell(
        _(
            "{name} buys one {goods} for {price.money}, and {bought.things}. The change from {paid.money} is "
            "{change.money}."
        ),
        _(
            "{name} had {paid.money}, and has {change.money} left after buying {bought.things} and one {goods}. The "
            "{goods} cost {price.money}."
        ),
        _("How much does one {things} cost?"),
        SHOPPING,
    )
    s.step(
        _("Work back from the change to what was spent."),
        "spent: paid-change",
        bar(s.price, ("?", s.bought * each), s.change, total=s.paid, shaded=2),
    )
    s.step(_("Take off the {goods}. The rest paid for the {things.many}."), "rest: spent-price")
    s.step(_("Divide by the number bought, to find the price of one."), "rest÷bought")
    return s.problem(
        "price+bought*x+change=paid", STOPPED_EARLY.gives("rest"), FIXED_COST_IGNORED.gives("spent/bought"), unit=MONEY
    )
