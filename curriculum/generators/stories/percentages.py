"""Stories about percentages: of a group, of a price, and as interest."""

from fractions import Fraction

from curriculum.generators import Draw, Mistake, Noun, Problem
from curriculum.generators.notation import decimal, plain
from curriculum.generators.number.percentages import CHANGE_ONLY, NOT_OUT_OF_HUNDRED, PERCENTAGES_ADDED, WRONG_WHOLE
from curriculum.generators.stories.mistakes import OTHER_QUANTITY, STOPPED_EARLY
from curriculum.generators.stories.telling import WHOLE, Story, age_of, founding_of, scene, story_skill, word_problem
from i18n import gettext_lazy as _
from i18n import pgettext_lazy

ONE_YEAR_ONLY = Mistake(
    "one-year-of-interest",
    _("Counts only one year of interest"),
    _("The rate is for one year. How many years are there?"),
)

THE_WHOLE = _("Which amount is the whole, 100%?")
COUNTED_ONCE = _("Each person is counted once.")
NO_OTHER_CHARGE = _("There are no other charges.")


def _share(percent: int) -> str:
    return decimal(Fraction(percent, 100))


groups = story_skill(
    "percentage-problems",
    pgettext_lazy("skill", "Percentages in stories"),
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
        _(
            "A school has {total} students, and {percent}% of them are in the {society}.",
            total=total,
            percent=percent,
            society=society,
        ),
        _(
            "The {society} is made up of {percent}% of a school's {total} students.",
            society=society,
            percent=percent,
            total=total,
        ),
        _("How many students are in the {society}?", society=society),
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
        hints=[THE_WHOLE, pgettext_lazy("in a word problem", "Write the percentage as a decimal, and multiply.")],
        solution=[(_("Multiply."), rf"{total}\times{_share(percent)}={members}")],
        mistakes=[OTHER_QUANTITY.gives(total - members), NOT_OUT_OF_HUNDRED.gives(total - percent)],
    )


@groups.difficulty(2)
def percentage_who_came(draw: Draw) -> Problem:
    society = scene(draw)[0].society
    total, away = draw.pick((20, 25, 40, 50, 80)), draw.integer(2, 9)
    came = total - away
    story = Story(
        _(
            "At a meeting of the {society}, {came} members are present and {away} are away.",
            society=society,
            came=came,
            away=away,
        ),
        _(
            "All but {away} members of the {society} come to a meeting, and so {came} are there.",
            away=away,
            society=society,
            came=came,
        ),
        _("What percentage of the members are present?"),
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
        hints=[THE_WHOLE, _("Find the number of members first.")],
        solution=[
            (_("Find the whole."), f"{came}+{away}={total}"),
            (_("Divide, and multiply by 100."), rf"{came}\div{total}\times100={decimal(rate)}"),
        ],
        mistakes=[OTHER_QUANTITY.gives(100 - rate), NOT_OUT_OF_HUNDRED.gives(100 - away)],
    )


@groups.difficulty(3)
def collection_from_the_rest(draw: Draw) -> Problem:
    hobby, name, friend = scene(draw)
    things, total, percent = hobby.collectable, 20 * draw.integer(3, 15, but=(5,)), 5 * draw.integer(3, 13, but=(10,))
    left = total * (100 - percent) // 100
    story = Story(
        _(
            # Translators: you may also use {left} and {things}.
            "{name} gives {friend} {percent}% of a collection, and has {left_things} left.",
            name=name,
            friend=friend,
            percent=percent,
            left_things=draw.count(left, things),
            things=things,
            left=left,
        ),
        _(
            "{name} keeps {left_things}, and the other {percent}% of the collection goes to {friend}.",
            name=name,
            left_things=draw.count(left, things),
            percent=percent,
            friend=friend,
        ),
        _(
            # Translators: you may also use {things}.
            "How many were in the collection?",
            things=things,
        ),
        _("None are lost."),
        age_of(draw, name),
    )
    return word_problem(
        draw,
        story,
        f"x*(1-{percent}/100)={left}",
        total,
        domain=WHOLE,
        hints=[THE_WHOLE, _("What percentage is left?")],
        solution=[
            (_("Find the share that is left."), rf"1-{percent}\%={_share(100 - percent)}"),
            (pgettext_lazy("to find the whole", "Divide."), rf"{left}\div{_share(100 - percent)}={total}"),
        ],
        mistakes=[WRONG_WHOLE.gives(left * Fraction(100 + percent, 100)), OTHER_QUANTITY.gives(total - left)],
    )


prices = story_skill(
    "discount-problems",
    pgettext_lazy("skill", "Discounts and price changes"),
    "percentages",
    7,
    "7.RP.A.3",
    "percentage-change",
    "percentage-problems",
)


@prices.difficulty(1)
def sale_price(draw: Draw) -> Problem:
    hobby, name, _friend = scene(draw)
    place, price, percent = hobby.club, 10 * draw.integer(4, 24, but=(10,)), 5 * draw.integer(2, 8)
    story = Story(
        _(
            "A season pass for the {place} costs {price}. In a sale it is reduced by {percent}%.",
            place=place,
            price=draw.money(price),
            percent=percent,
        ),
        _(
            "{name} gets {percent}% off a pass for the {place}, which usually costs {price}.",
            name=name,
            percent=percent,
            place=place,
            price=draw.money(price),
        ),
        _("What is the reduced price?"),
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
        hints=[_("What percentage of the old price is still paid?")],
        solution=[(_("Multiply by the share that is paid."), rf"{price}\times(1-{percent}\%)={decimal(new)}")],
        mistakes=[CHANGE_ONLY.gives(price - new), NOT_OUT_OF_HUNDRED.gives(price - percent)],
    )


@prices.difficulty(2)
def up_then_down(draw: Draw) -> Problem:
    hobby, name, _friend = scene(draw)
    place, price, rise, cut = (
        hobby.club,
        20 * draw.integer(2, 12, but=(5,)),
        draw.pick((10, 20, 25, 30)),
        draw.pick((10, 20, 30, 40)),
    )
    story = Story(
        _(
            "A season pass for the {place} costs {price}. "
            "The price rises by {rise}%, and later the new price falls by {cut}%.",
            place=place,
            price=draw.money(price),
            rise=rise,
            cut=cut,
        ),
        _(
            "The {place} puts its pass up by {rise}% from {price}. {name} then gets {cut}% off the new price.",
            place=place,
            rise=rise,
            price=draw.money(price),
            name=name,
            cut=cut,
        ),
        _("What is the final price?"),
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
        hints=[_("Take one change at a time.")],
        solution=[
            (_("After the rise:"), rf"{price}\times{_share(100 + rise)}={decimal(raised)}"),
            (_("After the fall:"), rf"{decimal(raised)}\times{_share(100 - cut)}={decimal(final)}"),
        ],
        mistakes=[PERCENTAGES_ADDED.gives(price * Fraction(100 + rise - cut, 100)), STOPPED_EARLY.gives(raised)],
    )


@prices.difficulty(3)
def cost_from_profit(draw: Draw) -> Problem:
    hobby, name, _friend = scene(draw)
    goods, markup, cut = hobby.goods, draw.pick((40, 50, 60, 80)), draw.pick((10, 20, 25))
    cost = draw.integer(hobby.cheapest, hobby.dearest)
    factor = Fraction((100 + markup) * (100 - cut), 10_000)
    profit = cost * (factor - 1)
    story = Story(
        _(
            "A shop prices each {goods} at {markup}% above its cost. "
            "It then takes {cut}% off that price, and still makes {profit} on each.",
            goods=goods,
            markup=markup,
            cut=cut,
            profit=draw.money(profit),
        ),
        _(
            "{name} buys one {goods} at {cut}% off its marked price, and the shop makes {profit}. "
            "The marked price was {markup}% above the shop's cost.",
            name=name,
            goods=goods,
            cut=cut,
            profit=draw.money(profit),
            markup=markup,
        ),
        _("What does one {goods} cost the shop?", goods=goods),
        _("The shop has no other costs."),
        age_of(draw, name),
    )
    naming = _("Call the cost $x$.")
    return word_problem(
        draw,
        story,
        f"x*(1+{markup}/100)*(1-{cut}/100)-x={plain(profit)}",
        cost,
        unit=draw.currency.symbol,
        hints=[naming, _("Profit is the selling price less the cost.")],
        solution=[
            (naming, rf"{_share(100 + markup)}x\times{_share(100 - cut)}-x={decimal(profit)}"),
            f"{decimal(factor - 1)}x={decimal(profit)}",
            f"x={cost}",
        ],
        mistakes=[PERCENTAGES_ADDED.gives(profit * 100 / (markup - cut)), OTHER_QUANTITY.gives(cost * factor)],
    )


interest = story_skill(
    "interest-problems",
    pgettext_lazy("skill", "Savings and interest"),
    "percentages",
    7,
    "7.RP.A.3",
    "percentage-problems",
)
LEFT_ALONE = _("Nothing is paid in or taken out meanwhile.")
SIMPLE = _("Simple interest is the amount times the rate times the years.")


def _deposit(draw: Draw) -> tuple[Noun, int, int, int]:
    return scene(draw)[0].society, 100 * draw.integer(4, 40), draw.integer(2, 5), draw.integer(2, 5)


@interest.difficulty(1)
def simple_interest(draw: Draw) -> Problem:
    society, amount, rate, years = _deposit(draw)
    story = Story(
        _(
            "The {society} saves {amount} for {years} years, at {rate}% a year simple interest.",
            society=society,
            amount=draw.money(amount),
            years=years,
            rate=rate,
        ),
        _(
            "A bank pays {rate}% a year simple interest. The {society} leaves {amount} there for {years} years.",
            rate=rate,
            society=society,
            amount=draw.money(amount),
            years=years,
        ),
        _("How much interest is earned?"),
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
        hints=[_("Find one year's interest first."), SIMPLE],
        solution=[(SIMPLE, rf"{amount}\times{rate}\%\times{years}={earned}")],
        mistakes=[ONE_YEAR_ONLY.gives(earned // years), OTHER_QUANTITY.gives(amount + earned)],
    )


@interest.difficulty(2)
def rate_from_total(draw: Draw) -> Problem:
    society, amount, rate, years = _deposit(draw)
    earned = amount * rate * years // 100
    start, end = draw.money(amount), draw.money(amount + earned)
    story = Story(
        _(
            "With simple interest, the {society}'s savings grow from {start} to {end} in {years} years.",
            society=society,
            start=start,
            end=end,
            years=years,
        ),
        _(
            "The {society} takes {end} out of the bank, {years} years after putting in {start} at simple interest.",
            society=society,
            end=end,
            years=years,
            start=start,
        ),
        _("What is the yearly interest rate, as a percentage?"),
        LEFT_ALONE,
        founding_of(draw, society),
    )
    return word_problem(
        draw,
        story,
        f"{amount}*(1+{years}*x/100)={amount + earned}",
        rate,
        unit="%",
        hints=[_("Find one year's interest first."), THE_WHOLE],
        solution=[
            (_("Find one year's interest."), rf"({amount + earned}-{amount})\div{years}={earned // years}"),
            (_("Write it as a percentage."), rf"{earned // years}\div{amount}\times100={rate}"),
        ],
        mistakes=[ONE_YEAR_ONLY.gives(rate * years), STOPPED_EARLY.gives(earned // years)],
    )


@interest.difficulty(3)
def compound_interest(draw: Draw) -> Problem:
    society, amount, rate, _years = _deposit(draw)
    story = Story(
        _(
            "The {society} saves {amount} at {rate}% a year. Each year's interest is added to the savings.",
            society=society,
            amount=draw.money(amount),
            rate=rate,
        ),
        _(
            "An account pays {rate}% a year compound interest. The {society} puts in {amount}.",
            rate=rate,
            society=society,
            amount=draw.money(amount),
        ),
        _("How much is there after 2 years?"),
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
        hints=[_("The second year's interest is on a larger amount.")],
        solution=[
            (_("After one year:"), rf"{amount}\times{decimal(factor)}={once}"),
            (_("After two years:"), rf"{once}\times{decimal(factor)}={decimal(twice)}"),
        ],
        mistakes=[
            PERCENTAGES_ADDED.gives(amount * (2 * factor - 1)),
            ONE_YEAR_ONLY.gives(once),
            CHANGE_ONLY.gives(twice - amount),
        ],
    )
