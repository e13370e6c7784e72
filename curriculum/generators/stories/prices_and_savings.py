"""Stories about discounts, profit and interest."""

from fractions import Fraction

from curriculum.generators import Draw, Mistake, Problem
from curriculum.generators.notation import Number, decimal
from curriculum.generators.number.percentages import CHANGE_ONLY, NOT_OUT_OF_HUNDRED, PERCENTAGES_ADDED, WRONG_WHOLE
from curriculum.generators.stories.asides import NO_OTHER_CHARGE, RETURNS, SAVINGS, SHOPPING
from curriculum.generators.stories.mistakes import OTHER_QUANTITY, STOPPED_EARLY
from curriculum.generators.stories.settings import HOBBIES, VENUES
from curriculum.generators.stories.sketches import bar, bars
from curriculum.generators.stories.story import MONEY, PERCENT, Aside, Story
from curriculum.generators.stories.telling import story_skill
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.pictures import Bar

ONE_YEAR_ONLY = Mistake(
    "one-year-of-interest",
    _("Counts only one year of interest"),
    _("The rate is for one year. How many years are there?"),
)
NO_INTEREST_ON_INTEREST = Mistake(
    "interest-not-added-to-savings",
    _("Gives no interest on the interest already earned"),
    _("The second year's interest is on the new, larger amount."),
)

prices = story_skill(
    "discount-problems",
    pgettext_lazy("skill", "Discounts and price changes"),
    "percentages",
    7,
    "7.RP.A.3",
    "percentage-change",
    "percentage-problems",
    also_called=pgettext_lazy(
        "also called", "sale price, percent off, markup and markdown, sales tax, VAT, profit and loss, original price"
    ),
)


@prices.lesson(
    _(
        "The price before a change is 100%. With 20% off you pay 80% of it, and after a 20% rise you pay 120%. "
        "Multiply by that to go forwards, and divide by it to go back. A second change is a percentage of the new "
        "price."
    ),
    drag=_("Change the discount"),
    values=(10, 20, 30, 40, 50),
)
def what_is_left_to_pay(draw: Draw, rate: int) -> tuple[Figure, Message]:
    figure = bars(draw, bar((f"{100 - rate}%", 100 - rate), (f"{rate}%", rate), total=80, shaded=1))
    return figure, _(r"With {rate}% off, you pay $80\times{share}={price}$.").with_values(
        rate=rate, share=decimal(Fraction(100 - rate, 100)), price=80 * (100 - rate) // 100
    )


SALE = Aside(NO_OTHER_CHARGE, _("The offer lasts for {spare} days."), 3, 14)
PASS = Aside(NO_OTHER_CHARGE, _("The pass lasts for {spare} weeks."), 8, 16)
SHARE_PAID = _("The old price is 100%. Find the share of it that is still paid.")


def _reduction(s: Story) -> None:
    """A translation may name the discount by `{tenths}`, the tenths that are still paid, as Chinese does."""
    s.rate = s.draw.pick((10, 15, 20, 25, 30, 40))
    s.tenths, s.kept = Fraction(100 - s.rate, 10), Fraction(100 - s.rate, 100)


def _season_pass(draw: Draw) -> Story:
    s = Story(draw, VENUES)
    s.price = 20 * draw.integer(s.cheapest // 2, s.dearest // 2)
    _reduction(s)
    return s


@prices.difficulty(1)
def sale_price(draw: Draw) -> Problem:
    s = _season_pass(draw)
    s.tell(
        _("A season pass for the {place} costs {price.money}. In a sale it is reduced by {rate}%."),
        _("The {place} takes {rate}% off its season pass, which usually costs {price.money}."),
        _("What is the sale price?"),
        PASS,
    )
    s.note(
        _("The old price is the whole. The discount is a part of it."),
        bar(("?", 100 - s.rate), (f"{s.rate}%", s.rate), total=s.price, shaded=1),
    )
    s.step(_("Find the discount."), "saved: price*rate%")
    s.step(_("Take it off the old price."), "price-saved")
    return s.problem("x=kept*price", CHANGE_ONLY.gives("saved"), NOT_OUT_OF_HUNDRED.gives("price-rate"), unit=MONEY)


@prices.difficulty(1)
def tax_on_top(draw: Draw) -> Problem:
    s = Story(draw, HOBBIES)
    s.price, s.rate = 20 * draw.integer(6, 24), draw.pick((5, 6, 8, 10, 13, 20))
    s.tell(
        _("The {society} orders {goods.many} that cost {price.money} before tax. Tax of {rate}% is added."),
        _("Tax at {rate}% is added to the {society}'s order of {goods.many}, which comes to {price.money} without it."),
        _("What is the cost with tax?"),
        RETURNS,
    )
    s.note(
        _("The price before tax is 100%. The tax goes on top."),
        bar((s.price, 100), (f"{s.rate}%", s.rate), total="?", shaded=1),
    )
    s.step(_("Find the tax."), "tax: price*rate%")
    s.step(_("Add it to the price."), "price+tax")
    return s.problem(
        "x=price+rate%*price", CHANGE_ONLY.gives("tax"), NOT_OUT_OF_HUNDRED.gives("price+rate"), unit=MONEY
    )


@prices.difficulty(2)
def the_price_before_the_sale(draw: Draw) -> Problem:
    s = _season_pass(draw)
    s.paid = s.value("price*(1-rate%)")
    s.tell(
        _("{name} pays {paid.money} for a season pass at the {place}, after a discount of {rate}%."),
        _("With {rate}% off, a season pass for the {place} costs {paid.money}."),
        _("What was the price before the discount?"),
        PASS,
    )
    s.step(SHARE_PAID, "share: 1-rate%", bar((s.paid, 100 - s.rate), (f"{s.rate}%", s.rate), total="?", shaded=1))
    s.step(_("Divide by that share, to get back to 100%."), "paid÷share")
    s.check("key-key*rate%")
    return s.problem(
        "kept*x=paid", WRONG_WHOLE.gives("paid*(1+rate%)"), NOT_OUT_OF_HUNDRED.gives("paid+rate"), unit=MONEY
    )


@prices.difficulty(2)
def up_then_down(draw: Draw) -> Problem:
    s = _season_pass(draw)
    s.rise = draw.pick((10, 20, 25))
    s.tell(
        _(
            "A season pass for the {place} costs {price.money}. The price rises by {rise}%, and later the new price "
            "falls by {rate}%."
        ),
        _("The {place} puts its {price.money} season pass up by {rise}%. Then it takes {rate}% off in a sale."),
        _("What does the pass cost in the end?"),
        PASS,
    )
    s.note(_("The two percentages are of different prices."), bar((s.price, 100), (f"{s.rise}%", s.rise), shaded=1))
    s.step(_("The rise is a percentage of the first price."), "high: price*(1+rise%)")
    s.step(
        _("The fall is a percentage of the raised price."),
        "high*(1-rate%)",
        bar(("?", 100 - s.rate), (f"{s.rate}%", s.rate), total=s.high, shaded=1),
    )
    return s.problem(
        "y=price+rise%*price; x=y-rate%*y",
        PERCENTAGES_ADDED.gives("price*(1+rise%-rate%)"),
        STOPPED_EARLY.gives("high"),
        unit=MONEY,
    )


@prices.difficulty(3)
def two_offers_compared(draw: Draw) -> Problem:
    s = Story(draw, HOBBIES)
    _reduction(s)
    s.price, s.every, s.off = 20 * draw.integer(6, 19), 100, 5 * draw.integer(3, 8)
    s.lots = s.price // s.every
    draw.require(s.price % s.every and s.value("price*rate%") != s.lots * s.off)
    s.tell(
        _(
            "The {society} wants {goods.many} marked at {price.money} in two shops. Shop A takes {rate}% off. Shop B "
            "takes {off.money} off for every full {every.money}."
        ),
        _(
            "Shop A gives {rate}% off. Shop B gives {off.money} off each full {every.money} spent. In both, the "
            "{society}'s order of {goods.many} is marked at {price.money}."
        ),
        _("What is the difference between the two prices to pay?"),
        SALE,
    )
    s.step(_("Shop A's discount is on the whole price."), "first: price*(1-rate%)")
    s.step(
        _("Shop B's discount counts only each full {every.money}."),
        "second: price-off*lots",
        bar(*[s.every] * s.lots, s.price % s.every, total=s.price, shaded=s.lots),
    )
    s.step(_("Take the lower price from the higher."), "first-second" if s.first > s.second else "second-first")
    difference = "kept*price-(price-off*y)" if s.first > s.second else "price-off*y-kept*price"
    facts = f"every*y<=price; every*(y+1)>price; x={difference}"
    return s.problem(
        facts,
        WRONG_WHOLE.gives(abs(Fraction(s.value("price*(rate%-off/every)")))),
        STOPPED_EARLY.gives("second" if s.first > s.second else "first"),
        unit=MONEY,
        whole="y",
    )


@prices.difficulty(3)
def cost_from_profit(draw: Draw) -> Problem:
    s = Story(draw, HOBBIES)
    _reduction(s)
    s.rise, cost = draw.pick((40, 50, 60, 80)), draw.integer(s.cheapest * 3 // 4, s.dearest * 3 // 4)
    s.profit = cost * s.value("(1+rise%)*(1-rate%)-1")
    draw.require(s.profit >= 1 and (10 * s.profit).denominator == 1)
    s.tell(
        _(
            "A shop marks each {goods} at {rise}% above its cost. It sells one at {rate}% off the marked price, and "
            "still makes {profit.money}."
        ),
        _(
            "{name} buys one {goods} at {rate}% off its marked price, and the shop makes {profit.money}. The marked "
            "price was {rise}% above the shop's cost."
        ),
        _("What does one {goods} cost the shop?"),
        SHOPPING,
    )
    s.step(_("Take the cost as 1. Find the selling price as a multiple of it."), "sold: (1+rise%)*(1-rate%)")
    s.step(
        _("The profit is what lies above the cost."),
        "share: sold-1",
        bar(("?", 1), (s.profit, s.sold - 1), total=f"× {decimal(s.sold)}", shaded=1),
    )
    s.step(_("Divide the profit by its share of the cost."), "profit÷share")
    return s.problem(
        "y=x+rise%*x; kept*y-x=profit",
        PERCENTAGES_ADDED.gives("profit/(rise%-rate%)" if s.rise > s.rate else None),
        OTHER_QUANTITY.gives("key+profit"),
        unit=MONEY,
    )


interest = story_skill(
    "interest-problems",
    pgettext_lazy("skill", "Savings and interest"),
    "percentages",
    7,
    "7.RP.A.3",
    "percentage-problems",
    also_called=pgettext_lazy("also called", "simple interest, compound interest, principal, interest rate, I = Prt"),
)


@interest.lesson(
    _(
        "A bank pays a percentage of your savings for each year. With simple interest it pays the same amount every "
        "year: interest = savings × rate × years. With compound interest, each year's interest joins the savings and "
        "earns interest too."
    ),
    drag=_("Change the number of years"),
    values=(1, 2, 3, 4),
)
def a_piece_for_each_year(draw: Draw, years: int) -> tuple[Figure, Message]:
    figure = bars(draw, bar(500, *[20] * years, total=500 + 20 * years, shaded=1))
    return figure, _(r"At 4% a year, 500 earns $20\times{years}={earned}$.").with_values(years=years, earned=20 * years)


ONE_YEAR = _("The rate is for one year. Find one year's interest.")
EVERY_YEAR = _("Simple interest is the same every year, so multiply by the years.")


def _savings(draw: Draw) -> Story:
    s = Story(draw)
    s.saved, s.rate, s.years = 200 * draw.integer(3, 25), Fraction(draw.integer(3, 8), 2), draw.integer(2, 5)
    s.earned = s.value("saved*rate%*years")
    s.total = s.saved + s.earned
    return s


def _year_by_year(s: Story, saved: Number | str, total: Number | str = "") -> Bar:
    return bar((saved, 4), *[("", Fraction(1, 2))] * s.years, total=total, shaded=1)


@interest.difficulty(1)
def simple_interest(draw: Draw) -> Problem:
    s = _savings(draw)
    s.tell(
        _("{name}'s family saves {saved.money} for {years} years, at {rate}% a year simple interest."),
        _(
            "A bank pays simple interest of {rate}% a year. {name}'s family leaves {saved.money} there for {years} "
            "years."
        ),
        _("How much interest is earned in all?"),
        SAVINGS,
    )
    s.note(_("Each year adds one equal piece of interest."), _year_by_year(s, s.saved))
    s.step(ONE_YEAR, "yearly: saved*rate%")
    s.step(EVERY_YEAR, "yearly*years")
    return s.problem("x=saved*rate%*years", ONE_YEAR_ONLY.gives("yearly"), OTHER_QUANTITY.gives("total"), unit=MONEY)


@interest.difficulty(2)
def savings_with_their_interest(draw: Draw) -> Problem:
    s = _savings(draw)
    s.tell(
        _(
            "{name}'s aunt puts {saved.money} into an account that pays {rate}% a year simple interest. She closes it "
            "after {years} years."
        ),
        _("At {rate}% a year simple interest, {name}'s aunt saves {saved.money} for {years} years."),
        _("How much can she take out at the end?"),
        SAVINGS,
    )
    s.step(ONE_YEAR, "yearly: saved*rate%")
    s.step(EVERY_YEAR, "yearly*years")
    s.step(_("She gets her savings back too."), "saved+earned", _year_by_year(s, s.saved, "?"))
    return s.problem(
        "x=saved+saved*rate%*years", STOPPED_EARLY.gives("earned"), ONE_YEAR_ONLY.gives("saved+yearly"), unit=MONEY
    )


@interest.difficulty(2)
def rate_from_total(draw: Draw) -> Problem:
    s = _savings(draw)
    s.tell(
        _("{name}'s family saves {saved.money} at simple interest. After {years} years it has grown to {total.money}."),
        _(
            "{name}'s family takes {total.money} out of the bank, {years} years after putting in {saved.money} at "
            "simple interest."
        ),
        _("What is the yearly interest rate, as a percentage?"),
        SAVINGS,
    )
    s.step(_("The interest is the amount above the savings."), "total-saved", _year_by_year(s, s.saved, s.total))
    s.step(_("Share it equally among the years."), "yearly: earned÷years")
    s.percentage(_("Write one year's interest as a percentage of the savings."), "yearly÷saved")
    return s.problem(
        "saved+saved*x%*years=total",
        ONE_YEAR_ONLY.gives("rate*years"),
        WRONG_WHOLE.gives("100*yearly/total"),
        unit=PERCENT,
    )


@interest.difficulty(3)
def the_amount_first_saved(draw: Draw) -> Problem:
    s = _savings(draw)
    s.tell(
        _("After {years} years at {rate}% a year simple interest, {name}'s aunt has {total.money} in her account."),
        _("{name}'s aunt wants to have {total.money} in {years} years. Her bank pays {rate}% a year simple interest."),
        _("How much is put in at the start?"),
        SAVINGS,
    )
    s.step(_("Find all the interest as a share of the savings."), "share: rate%*years", _year_by_year(s, "?", s.total))
    s.step(_("The final amount is the savings and that share."), "times: 1+share")
    s.step(_("Divide, to get back to the savings."), "total÷times")
    return s.problem(
        "x+x*rate%*years=total",
        WRONG_WHOLE.gives("total*(1-share)"),
        ONE_YEAR_ONLY.gives("total/(1+rate%)"),
        unit=MONEY,
    )


@interest.difficulty(3)
def compound_interest(draw: Draw) -> Problem:
    s = Story(draw)
    s.saved, s.rate, s.years = 100 * draw.integer(6, 50), draw.integer(2, 5), 2
    s.tell(
        _("{name}'s family saves {saved.money} at {rate}% a year. Each year's interest is added to the savings."),
        _("An account pays {rate}% a year compound interest. {name}'s family puts in {saved.money}."),
        _("How much interest is earned in {years} years?"),
        SAVINGS,
    )
    s.step(_("Find the amount after one year."), "first: saved*(1+rate%)")
    s.step(
        _("The second year's interest is on all of that."),
        "second: first*(1+rate%)",
        bar((s.first, 4), (f"{s.rate}%", 1), total="?", shaded=1),
    )
    s.step(_("Take off the savings, to leave the interest."), "second-saved")
    return s.problem(
        "saved+x=saved*(1+rate%)^years",
        NO_INTEREST_ON_INTEREST.gives("saved*rate%*years"),
        STOPPED_EARLY.gives("second"),
        ONE_YEAR_ONLY.gives("first-saved"),
        unit=MONEY,
    )
