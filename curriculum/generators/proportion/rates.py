"""Unit rates: how much for one."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.notation import decimal, number, worked
from curriculum.generators.number.fraction_arithmetic import NOT_INVERTED
from curriculum.generators.number.ratios import ADDED_IN_PROPORTION, ONE_SHARE
from curriculum.generators.proportion.common import (
    Steps,
    amount_of,
    ask,
    ask_money,
    bars,
    columns,
    divide,
    times,
)
from curriculum.generators.proportion.fraction_products import by_the_reciprocal
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.pictures import Bar

RATE_UPSIDE_DOWN = Mistake(
    "rate-upside-down",
    _("Divides the wrong way round for a rate"),
    _("Divide by the amount that you want one of: the one that comes after “per”."),
)
TOTALS_COMPARED = Mistake(
    "compared-totals-not-rates",
    _("Compares the totals instead of the rates"),
    _("The amounts are different, so compare how much there is for one."),
)
COUNT, COST = pgettext_lazy("how many are bought", "Number"), pgettext_lazy("of all that are bought", "Cost")
COST_OF_ONE = _("Share the cost equally, to find the cost of one.")

rates = Generator(
    "unit-rates",
    pgettext_lazy("skill", "Unit rates and best buys"),
    topic="ratio",
    grade=6,
    common_core="6.RP.A.2",
    china_standard=china(3, "quantitative-relations"),
    prerequisites=("simplifying-ratios", "dividing-fractions", "dividing-decimals"),
    also_called=pgettext_lazy(
        "also called",
        "unit price, unitary method, best value, value for money, rates of pay, rates with fractions, complex "
        "fractions",
    ),
)


@rates.lesson(
    _(
        "A unit rate says how much there is for one: the cost of one pen, or the distance in one hour. “Per” means "
        "“for each”, and you divide by the amount that comes after it. Once you know one, you can multiply to find "
        "any number, and you can compare two offers fairly."
    ),
    drag=_("Change the number of pens"),
    values=(2, 3, 4, 6, 8),
)
def pens_for_twelve(draw: Draw, count: int) -> tuple[Figure, Message]:
    caption = _(
        "{count} pens cost {cost}, so one costs {each}.",
        count=count,
        cost=draw.money(12),
        each=draw.money(Fraction(12, count)),
    )
    return bars(draw, Bar([Fraction(12, count)] * count, shaded=1, total=12)), caption


@rates.difficulty(1)
def the_cost_of_one(draw: Draw) -> Problem:
    count, each = draw.integer(3, 8), Fraction(draw.integer(3, 13), 2)
    cost = count * each
    text = _(
        "A pack of {count} notebooks costs {cost}. What is the cost per notebook?", count=count, cost=draw.money(cost)
    )
    steps: Steps = [
        (
            _("You want the cost of just one of them."),
            "",
            bars(draw, Bar(["?", *[""] * (count - 1)], shaded=1, total=cost)),
        ),
        (COST_OF_ONE, divide(cost, count)),
    ]
    return ask_money(draw, text, each, f"{decimal(cost)}/{count}", steps, RATE_UPSIDE_DOWN.gives(1 / each))


@rates.difficulty(1)
def through_one(draw: Draw) -> Problem:
    (old, new), pay = draw.sample(range(3, 10), 2), draw.integer(14, 25)
    draw.require(new % old)
    text = _(
        "A gardener is paid {pay} for {old} hours. At the same rate, what is the pay for {new} hours?",
        pay=draw.money(old * pay),
        old=old,
        new=new,
    )
    steps: Steps = [
        (
            _("Go down to one hour, then up to the hours that you want."),
            "",
            columns(
                draw,
                [pgettext_lazy("worked", "Hours"), old, 1, new],
                [pgettext_lazy("wages", "Pay"), old * pay, "?", "?"],
            ),
        ),
        (_("Divide by the hours, for the pay per hour."), divide(old * pay, old)),
        (_("Every hour earns the same, so multiply."), times(pay, new)),
    ]
    return ask_money(
        draw,
        text,
        pay * new,
        f"{old * pay}/{old}*{new}",
        steps,
        ONE_SHARE.gives(pay),
        ADDED_IN_PROPORTION.gives(old * pay + new - old),
    )


@rates.difficulty(2)
def best_buy(draw: Draw) -> Problem:
    sizes, base = sorted(draw.sample((4, 5, 6, 8, 10, 12), 3)), draw.integer(12, 28)
    eaches = [Fraction(base + step, 10) for step in draw.sample((0, 1, 2, 3), 3)]
    prices = [size * each for size, each in zip(sizes, eaches, strict=True)]
    draw.require(prices[0] < prices[1] < prices[2])
    best = sizes[eaches.index(min(eaches))]
    text = _(
        "Batteries come in packs of {a} for {first}, {b} for {second}, and {c} for {third}. How many batteries are in "
        "the pack that is the best value?",
        a=sizes[0],
        b=sizes[1],
        c=sizes[2],
        first=draw.money(prices[0]),
        second=draw.money(prices[1]),
        third=draw.money(prices[2]),
    )
    why = _("Find the cost of one battery in the pack of {size}.")
    steps: Steps = [
        *((why.with_values(size=size), divide(price, size)) for size, price in zip(sizes, prices, strict=True)),
        (_("The best value is the pack with the lowest cost for one."), str(best)),
    ]
    hints = [_("The packs are different sizes, so their prices cannot be compared as they are."), COST_OF_ONE]
    return ask(
        text,
        best,
        task("best buy", sizes=sizes, prices=prices),
        steps,
        TOTALS_COMPARED.gives(sizes[0]),
        hints=hints,
        as_choice=True,
        other_options=sizes,
    )


@rates.difficulty(2)
def the_other_rate(draw: Draw) -> Problem:
    per_second, seconds = Fraction(draw.pick((5, 10, 16, 20, 32)), 4), 4 * draw.integer(3, 15)
    jars = per_second * seconds
    text = _(
        "A machine fills {jars} jars in {seconds} seconds. How many seconds does it take per jar?",
        jars=jars,
        seconds=seconds,
    )
    steps: Steps = [
        _("Two amounts make two rates: jars per second, and seconds per jar."),
        (
            _("You want the time for one jar, so it is the jars that go down to 1."),
            "",
            columns(draw, [_("Jars"), jars, 1], [pgettext_lazy("taken", "Seconds"), seconds, "?"]),
        ),
        (_("So divide the time by the number of jars."), divide(seconds, jars)),
    ]
    return ask(text, seconds / jars, f"{seconds}/{jars}", steps, RATE_UPSIDE_DOWN.gives(per_second), unit="s")


@rates.difficulty(3)
def a_rate_from_fractions(draw: Draw) -> Problem:
    distance, time = draw.proper_fraction((2, 4, 5, 8, 10)), draw.proper_fraction((3, 4, 5, 6, 12))
    speed = distance / time
    draw.require(2 <= speed <= 5 and speed.denominator > 1)
    text = _(
        "{name} walks {distance} in ${time}$ of an hour. What speed is that, in {unit}? Give an exact answer.",
        name=draw.person(),
        distance=amount_of(draw, distance, "km"),
        time=number(time),
        unit=draw.unit("km/h"),
    )
    picture = bars(
        draw,
        Bar([""] * time.denominator, shaded=time.numerator, total="?"),
        Bar([""], [time.numerator], 1, total=str(distance)),
    )
    steps = [
        (
            _("For the distance in one hour, divide by the hours, even when they are a fraction."),
            rf"{number(distance)}\div{number(time)}",
            picture,
        ),
        *by_the_reciprocal(distance, time),
    ]
    return ask(
        text,
        number(speed),
        f"({distance})/({time})",
        steps,
        RATE_UPSIDE_DOWN.gives(1 / speed),
        NOT_INVERTED.gives(distance * time),
        unit=draw.unit("km/h"),
        form="simplified",
    )


@rates.difficulty(3)
def prices_in_different_units(draw: Draw) -> Problem:
    grams, per_kilo = draw.pick((200, 250, 400, 750, 800)), 2 * draw.integer(8, 22)
    loose, price = per_kilo + draw.integer(2, 7), Fraction(grams * per_kilo, 1000)
    text = _(
        "A bag of {grams} g of nuts costs {price}. The same nuts are sold loose at {loose} per kg. How much cheaper "
        "per kg is the bag?",
        grams=grams,
        price=draw.money(price),
        loose=draw.money(loose),
    )
    steps: Steps = [
        (_("The rates must be for the same unit, so write the bag's mass in kilograms."), divide(grams, 1000)),
        (_("Divide the cost by the kilograms, for the cost of one kilogram."), divide(price, Fraction(grams, 1000))),
        (_("Find the difference."), worked(f"{loose}-{per_kilo}")),
    ]
    return ask_money(
        draw,
        text,
        loose - per_kilo,
        f"{loose}-{decimal(price)}/({grams}/1000)",
        steps,
        TOTALS_COMPARED.gives(loose - price),
    )
