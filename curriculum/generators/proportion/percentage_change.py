"""Percentage change, forwards and backwards."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.notation import Number, decimal, worked
from curriculum.generators.number.decimals import POINT_MISPLACED
from curriculum.generators.number.percentages import (
    CHANGE_ONLY,
    NOT_OUT_OF_HUNDRED,
    PERCENTAGES_ADDED,
    WRONG_WHOLE,
    as_a_decimal,
    as_a_percentage,
    back_to_the_whole,
)
from curriculum.generators.problem import SolutionLine
from curriculum.generators.proportion.common import (
    Steps,
    ask,
    ask_money,
    ask_percent,
    bars,
    beside_the_whole,
    difference,
    divide,
    minus,
    per_cent,
    percentage,
    plus,
    times,
)
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.pictures import Bar, machine

WRONG_WAY = Mistake(
    "percentage-change-wrong-way",
    _("Mixes up an increase and a decrease"),
    _("An increase has a multiplier above 1, and a decrease has one below 1."),
)
RESULT_FOR_CHANGE = Mistake(
    "result-instead-of-change",
    _("Gives the new amount instead of the change"),
    _("That is what there is afterwards. How far is it from what there was?"),
)
UNDONE_WITH_A_PERCENTAGE = Mistake(
    "undid-change-with-same-percentage",
    _("Undoes a change by taking the same percentage of the new amount"),
    _("The percentage was of the original amount, not the new one. Divide by the multiplier."),
)
CHANGES = (5, 10, 15, 20, 25, 30, 35, 40, 60)


def factor_of(percent: Number) -> Fraction:
    """A fall has a negative `percent`."""
    return 1 + Fraction(percent, 100)


def multiplier(percent: Number) -> tuple[Message, str]:
    why = (
        _("You keep the whole and add {percent}. As a decimal, that is the multiplier.")
        if percent > 0
        else _("You take {percent} from the whole. What is left, as a decimal, is the multiplier.")
    )
    line = rf"100\%{'+' if percent > 0 else '-'}{percentage(abs(Fraction(percent)))}={decimal(factor_of(percent))}"
    return why.with_values(percent=per_cent(abs(Fraction(percent)))), line


def chain(draw: Draw, values: list[Number | str], *percents: Number) -> Figure:
    return machine(values, [f"×{decimal(factor_of(percent))}" for percent in percents], draw.language)


def _changed(draw: Draw, sign: int = 0) -> tuple[int, int, int]:
    percent, start = draw.pick(CHANGES) * (sign or draw.pick((1, -1))), 20 * draw.integer(2, 25, but=(5,))
    return percent, start, int(start * factor_of(percent))


def _measuring(draw: Draw, start: int, end: int) -> list[SolutionLine]:
    gap = abs(end - start)
    picture = bars(draw, Bar([start], [start], 1, name="100%"), Bar([end], [end], 0, 1))
    return [
        (_("Find the size of the change first."), difference(start, end), picture),
        (_("A change is compared with the amount at the start, so divide by that."), divide(gap, start)),
        as_a_percentage(Fraction(gap, start)),
    ]


change = Generator(
    "percentage-change",
    pgettext_lazy("skill", "Percentage change"),
    topic="percentages",
    grade=7,
    common_core="7.RP.A.3",
    china_standard=china(3, "quantitative-relations"),
    prerequisites=("percentage-of-amount",),
    also_called=pgettext_lazy(
        "also called",
        "percent increase and decrease, multipliers, percentage profit and loss, markup and markdown, percent error",
    ),
)


@change.lesson(
    _(
        "The amount at the start is 100 per cent. After an increase there is more than 100 per cent of it, and after "
        "a decrease there is less. Write that as a decimal, and one multiplication makes the change. To measure a "
        "change, always compare it with the amount at the start."
    ),
    drag=_("Change the percentage"),
    values=(-50, -25, -10, 10, 25, 50),
)
def eighty_changed(draw: Draw, percent: int) -> tuple[Figure, Message]:
    caption = _("Up by {percent}: ${line}$.") if percent > 0 else _("Down by {percent}: ${line}$.")
    picture = beside_the_whole(draw, 100 + percent, 80, 80 * factor_of(percent))
    return picture, caption.with_values(percent=per_cent(abs(percent)), line=times(80, factor_of(percent)))


@change.difficulty(1)
def apply_a_change(draw: Draw) -> Problem:
    percent, start, end = _changed(draw)
    gap = abs(end - start)
    text = _("Increase ${start}$ by {percent}.") if percent > 0 else _("Decrease ${start}$ by {percent}.")
    steps: Steps = [
        as_a_decimal(abs(percent)),
        (
            _("Find the size of the change first."),
            times(start, Fraction(abs(percent), 100)),
            beside_the_whole(draw, 100 + percent, start, "?"),
        ),
        (_("It is an increase, so add it on."), plus(start, gap))
        if percent > 0
        else (_("It is a decrease, so take it off."), minus(start, gap)),
    ]
    slips = CHANGE_ONLY.gives(gap), NOT_OUT_OF_HUNDRED.gives(start + percent if start + percent > 0 else None)
    return ask(
        text.with_values(start=start, percent=per_cent(abs(percent))), end, f"{start}*(1{percent:+}/100)", steps, *slips
    )


@change.difficulty(1)
def choose_the_multiplier(draw: Draw) -> Problem:
    percent = draw.pick((draw.integer(2, 9), draw.integer(11, 45))) * draw.pick((1, -1))
    text = (
        _("What do you multiply a number by, to increase it by {percent}? Give a decimal.")
        if percent > 0
        else _("What do you multiply a number by, to decrease it by {percent}? Give a decimal.")
    )
    steps: Steps = [
        (
            _("The amount that you start with is the whole: 100 per cent."),
            "",
            beside_the_whole(draw, 100 + percent, "", ""),
        ),
        (_("Find what percentage there is after the change."), rf"100\%{percent:+}\%={percentage(100 + percent)}"),
        as_a_decimal(100 + percent),
    ]
    slips = (
        CHANGE_ONLY.gives(Fraction(abs(percent), 100)),
        WRONG_WAY.gives(factor_of(-percent)),
        POINT_MISPLACED.gives(factor_of(10 * percent) if abs(percent) < 10 else None),
    )
    return ask(
        text.with_values(percent=per_cent(abs(percent))),
        factor_of(percent),
        f"1{percent:+}/100",
        steps,
        *slips,
        asks_for_decimal=True,
    )


@change.difficulty(2)
def measure_a_change(draw: Draw) -> Problem:
    percent, start, end = _changed(draw)
    text = (
        _("A club had {start} members last year, and has {end} now. What is the percentage increase?")
        if percent > 0
        else _("A club had {start} members last year, and has {end} now. What is the percentage decrease?")
    )
    gap = abs(end - start)
    slips = (
        WRONG_WHOLE.gives(Fraction(100 * gap, end)),
        NOT_OUT_OF_HUNDRED.gives(gap),
        RESULT_FOR_CHANGE.gives(100 + percent),
    )
    return ask_percent(
        text.with_values(start=start, end=end),
        abs(percent),
        f"abs({end}-{start})/{start}*100",
        _measuring(draw, start, end),
        *slips,
    )


@change.difficulty(2)
def percentage_profit(draw: Draw) -> Problem:
    percent, each, count = draw.pick((20, 25, 40, 50, 60, 75, 80)), draw.integer(3, 15), 5 * draw.integer(4, 12)
    cost = each * count / factor_of(percent)
    draw.require(cost.denominator == 1)
    text = _(
        "A shop buys {count} mugs for {cost} altogether, and sells them all at {each} each. What is its percentage "
        "profit?",
        count=count,
        cost=draw.money(cost),
        each=draw.money(each),
    )
    steps = [(_("Find how much the shop takes."), times(each, count)), *_measuring(draw, int(cost), each * count)]
    slips = WRONG_WHOLE.gives(100 - 100 / factor_of(percent)), RESULT_FOR_CHANGE.gives(100 + percent)
    return ask_percent(text, percent, f"({each}*{count}-{cost})/{cost}*100", steps, *slips)


@change.difficulty(2)
def percentage_error(draw: Draw) -> Problem:
    percent, actual = draw.pick((4, 5, 8, 10, 12, 15, 20)) * draw.pick((1, -1)), 5 * draw.integer(16, 80, but=(20,))
    guess = actual * factor_of(percent)
    draw.require(guess % 5 == 0)
    gap = abs(guess - actual)
    text = _(
        "{name} estimates that a jar holds {guess} beans. It really holds {actual}. What is the error, as a "
        "percentage of the true number?",
        name=draw.person(),
        guess=guess,
        actual=actual,
    )
    steps: Steps = [
        (_("The error is the gap between the estimate and the truth."), difference(guess, actual)),
        (_("Compare it with the true number, not with the estimate."), divide(gap, actual)),
        as_a_percentage(gap / actual),
    ]
    return ask_percent(
        text,
        abs(percent),
        f"abs({guess}-{actual})/{actual}*100",
        steps,
        WRONG_WHOLE.gives(100 * gap / guess),
        NOT_OUT_OF_HUNDRED.gives(gap),
    )


@change.difficulty(3)
def up_then_down(draw: Draw) -> Problem:
    rise, fall = draw.pick((10, 20, 30, 40, 50)), draw.pick((10, 20, 25, 30, 40))
    both = factor_of(rise) * factor_of(-fall)
    draw.require(both < 1)
    text = _(
        "A price goes up by {rise}. Later the new price goes down by {fall}. By what percentage has the price fallen "
        "overall?",
        rise=per_cent(rise),
        fall=per_cent(fall),
    )
    steps: Steps = [
        multiplier(rise),
        multiplier(-fall),
        (
            _("The second change acts on the result of the first, so multiply the multipliers."),
            times(factor_of(rise), factor_of(-fall)),
            chain(draw, ["100%", f"{100 + rise}%", f"{decimal(100 * both)}%"], rise, -fall),
        ),
        (_("See how far that is below the whole."), f"1-{decimal(both)}={percentage(100 - 100 * both)}"),
    ]
    slips = PERCENTAGES_ADDED.gives(abs(fall - rise)), RESULT_FOR_CHANGE.gives(100 * both)
    return ask_percent(text, 100 - 100 * both, f"(1-(1+{rise}/100)*(1-{fall}/100))*100", steps, *slips)


@change.difficulty(3)
def the_way_back(draw: Draw) -> Problem:
    percent = draw.pick((25, 60, 100, 150, 300, -20, -50, -60, -75, -80, -36))
    after, back = 100 + percent, abs(100 / factor_of(percent) - 100)
    text = (
        _("A number is increased by {percent}. What percentage decrease brings it back to where it started?")
        if percent > 0
        else _("A number is decreased by {percent}. What percentage increase brings it back to where it started?")
    )
    steps = [
        (_("Any number will do, so start with 100 and make the first change."), worked(f"100{percent:+}")),
        _("The way back starts from this new number, so it is the new whole."),
        *_measuring(draw, after, 100),
    ]
    return ask_percent(
        text.with_values(percent=per_cent(abs(percent))),
        back,
        f"abs(100/(1{percent:+}/100)-100)",
        steps,
        WRONG_WHOLE.gives(abs(percent)),
    )


reverse = Generator(
    "reverse-percentages",
    pgettext_lazy("skill", "Reverse percentages"),
    topic="percentages",
    grade=7,
    common_core="7.RP.A.3",
    china_standard=china(3, "quantitative-relations"),
    prerequisites=("percentage-change",),
    also_called=pgettext_lazy(
        "also called",
        "original value, original price, inverse percentages, working backwards with percents, price before tax or VAT",
    ),
)


def _undoing(draw: Draw, percent: int, end: Number) -> list[SolutionLine]:
    return [
        (
            _("The original amount is 100 per cent. The amount that you know is not."),
            "",
            beside_the_whole(draw, 100 + percent, "?", end),
        ),
        multiplier(percent),
        (_("The whole was multiplied by this, so divide to get back to it."), divide(end, factor_of(percent))),
    ]


@reverse.lesson(
    _(
        "A percentage change is a percentage of the original amount. So you cannot undo it by taking the same "
        "percentage of the new amount. Find the multiplier that made the change, and divide by it. Then check by "
        "going forwards again."
    )
)
def there_and_back(draw: Draw) -> tuple[Figure, Message]:
    caption = _(
        "50 goes up by {percent} to 60. Taking {percent} off 60 gives 48, but ${line}$.",
        percent=per_cent(20),
        line=r"60\div1.2=50",
    )
    return machine([50, 60], ["×1.2"], draw.language, undo=["÷1.2"]), caption


@reverse.difficulty(1)
def from_the_saving(draw: Draw) -> Problem:
    percent, price = draw.pick((10, 20, 25, 30, 40)), 20 * draw.integer(2, 15, but=(5,))
    saving = price * percent // 100
    text = _(
        "A sale takes {percent} off the price of a coat, which saves {saving}. What was the price before the sale?",
        percent=per_cent(percent),
        saving=draw.money(saving),
    )
    slips = WRONG_WHOLE.gives(Fraction(saving * percent, 100)), WRONG_WHOLE.gives(saving / factor_of(-percent))
    return ask_money(draw, text, price, f"{percent}/100*x={saving}", back_to_the_whole(draw, percent, saving), *slips)


@reverse.difficulty(1)
def back_through_tenths(draw: Draw) -> Problem:
    lost, tenth = draw.integer(1, 4), draw.integer(3, 15, but=(10,))
    kept = 10 - lost
    text = _(
        "After a decrease of {percent}, a number is ${end}$. What was it before?",
        percent=per_cent(10 * lost),
        end=kept * tenth,
    )
    steps: Steps = [
        (
            _("Draw the original as ten parts of 10 per cent. Count the parts that are left."),
            minus(10, lost),
            bars(draw, Bar([""] * 10, shaded=kept, total="?"), Bar([kept * tenth], [kept], kept)),
        ),
        (_("Share the number that you know between those parts."), divide(kept * tenth, kept)),
        (_("The original was all ten parts."), times(tenth, 10)),
    ]
    return ask(
        text,
        10 * tenth,
        f"x*(1-{10 * lost}/100)={kept * tenth}",
        steps,
        UNDONE_WITH_A_PERCENTAGE.gives(kept * tenth * factor_of(10 * lost)),
    )


@reverse.difficulty(2)
def before_the_rise(draw: Draw) -> Problem:
    percent, start, end = _changed(draw, 1)
    text = _(
        "A farm picked {end} of strawberries this week, which is {percent} more than last week. How much did it pick "
        "last week?",
        end=draw.measure(end, "kg"),
        percent=per_cent(percent),
    )
    slips = UNDONE_WITH_A_PERCENTAGE.gives(end * factor_of(-percent)), WRONG_WAY.gives(end / factor_of(-percent))
    return ask(text, start, f"x*(1+{percent}/100)={end}", _undoing(draw, percent, end), *slips, unit=draw.unit("kg"))


@reverse.difficulty(2)
def check_a_claim(draw: Draw) -> Problem:
    percent, start, end = _changed(draw, -1)
    draw.require(end * factor_of(-percent) % 1 == 0)
    is_right = draw.chance()
    claim = start if is_right else end * factor_of(-percent)
    text = _(
        "After {percent} is taken off, a bag costs {end}. True or false? It cost {claim} before.",
        percent=per_cent(-percent),
        end=draw.money(end),
        claim=draw.money(claim),
    )
    steps: Steps = [
        multiplier(percent),
        (_("Test the claim by going forwards from it."), times(claim, factor_of(percent))),
        _("That is the sale price, so the claim is true.")
        if is_right
        else _("That is not the sale price, so the claim is false."),
    ]
    check = task("same value", first=f"{decimal(claim)}*(1{percent}/100)", second=str(end))
    return ask(text, is_right, check, steps, UNDONE_WITH_A_PERCENTAGE.gives(True))


@reverse.difficulty(3)
def the_tax_in_a_price(draw: Draw) -> Problem:
    percent, start = draw.pick((5, 6, 8, 13, 15, 20)), 50 * draw.integer(3, 18)
    end = start * factor_of(percent)
    text = _(
        "A bicycle costs {end}. That includes tax, which adds {percent} to the price before tax. How much is the tax?",
        end=draw.money(end),
        percent=per_cent(percent),
    )
    steps = [*_undoing(draw, percent, end), (_("The tax is the difference between the two prices."), minus(end, start))]
    check = f"{decimal(end)}-{decimal(end)}/(1+{percent}/100)"
    return ask_money(draw, text, end - start, check, steps, UNDONE_WITH_A_PERCENTAGE.gives(end * percent / 100))


@reverse.difficulty(3)
def back_through_two_changes(draw: Draw) -> Problem:
    first, second, start = draw.pick((10, 20, 25, 40)), draw.pick((10, 20, 30)), 40 * draw.integer(3, 20)
    middle = start * factor_of(-first)
    end = middle * factor_of(-second)
    text = _(
        "The price of a desk is cut by {first}. Then the new price is cut by {second}, to {end}. What was the price "
        "at first?",
        first=per_cent(first),
        second=per_cent(second),
        end=draw.money(end),
    )
    steps: Steps = [
        multiplier(-second),
        (
            _("Undo the last change first, by dividing."),
            divide(end, factor_of(-second)),
            chain(draw, ["?", middle, end], -first, -second),
        ),
        multiplier(-first),
        (_("Now undo the first change."), divide(middle, factor_of(-first))),
    ]
    slips = (
        PERCENTAGES_ADDED.gives(end / factor_of(-first - second)),
        UNDONE_WITH_A_PERCENTAGE.gives(end * factor_of(first) * factor_of(second)),
    )
    return ask_money(draw, text, start, f"x*(1-{first}/100)*(1-{second}/100)={decimal(end)}", steps, *slips)
