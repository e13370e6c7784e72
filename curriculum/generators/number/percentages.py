"""Percentages: as fractions and decimals, and of an amount."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.filling import order
from curriculum.generators.notation import Number, decimal, fraction, number, worked
from curriculum.generators.number.decimals import POINT_MISPLACED
from curriculum.generators.number.fraction_arithmetic import cancelling
from curriculum.generators.problem import SolutionLine
from curriculum.generators.proportion.common import (
    Steps,
    ask,
    ask_fraction,
    ask_percent,
    bars,
    beside_the_whole,
    divide,
    estimate,
    minus,
    per_cent,
    percentage,
    times,
)
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.pictures import Bar, squares

DIGITS_COPIED = Mistake(
    "fraction-digits-as-percentage",
    _("Reads a fraction's digits as a percentage"),
    _("A percentage is out of 100. Divide the numerator by the denominator first."),
)
NOT_OUT_OF_HUNDRED = Mistake(
    "percent-not-out-of-hundred",
    _("Does not treat a percentage as hundredths"),
    pgettext_lazy("after a mistake", "Per cent means out of 100."),
)
WRONG_WHOLE = Mistake(
    "percentage-of-wrong-amount",
    _("Takes the percentage of the wrong amount"),
    _("Decide which amount is the whole, 100%, before you calculate."),
)
CHANGE_ONLY = Mistake(
    "change-instead-of-result",
    _("Gives the change instead of the new amount"),
    _("That is the size of the change. What is the amount after it?"),
)
PERCENTAGES_ADDED = Mistake(
    "successive-percentages-added",
    _("Adds successive percentage changes"),
    _("The second change is a percentage of the new amount."),
)
OTHER_PART = Mistake(
    "gave-the-other-part",
    _("Gives the other part of the whole"),
    _("That is the other part. Read again which part is asked for."),
)

HUNDREDTHS = _("Per cent means out of 100.")


OVER_A_HUNDRED = _("Per cent means out of 100, so write it over 100.")
TOP_BY_BOTTOM = _("A fraction is a division, so divide the top by the bottom.")
AS_DECIMAL = _("Write the percentage as a decimal, by dividing by 100.")
ROUND_PERCENTAGES = (5, 15, 20, 25, 30, 35, 40, 45, 60, 65, 70, 75, 80)


def as_a_decimal(percent: Number) -> SolutionLine:
    return AS_DECIMAL, f"{percentage(percent)}={decimal(Fraction(percent, 100))}"


def as_a_percentage(share: Fraction) -> SolutionLine:
    why = _("One whole is 100 per cent, so multiply by 100 to count the hundredths.")
    return why, f"{decimal(share)}={percentage(share * 100)}"


def _hundred_square(draw: Draw, shaded: int) -> Figure:
    return squares(10, 10, draw.language, shaded=shaded)


equivalents = Generator(
    "fractions-decimals-percentages",
    pgettext_lazy("skill", "Fractions, decimals and percentages"),
    topic="percentages",
    grade=6,
    common_core="6.RP.A.3c",
    china_standard=china(3, "numbers-and-operations"),
    prerequisites=("dividing-decimals", "equivalent-fractions"),
    also_called=pgettext_lazy(
        "also called",
        "FDP, percents, converting fractions to decimals, decimals to percentages, fraction decimal percent "
        "equivalents",
    ),
)


@equivalents.lesson(
    _(
        "Per cent means out of 100. So a percentage is a fraction whose denominator is 100, and it is a number of "
        "hundredths, like a decimal with two places. The fraction, the decimal and the percentage are three names for "
        "one amount."
    ),
    drag=_("Shade more squares"),
    values=(5, 10, 20, 25, 50, 75, 90),
)
def hundred_square(draw: Draw, shaded: int) -> tuple[Figure, Message]:
    share = Fraction(shaded, 100)
    line = f"{percentage(shaded)}={decimal(share)}={number(share)}"
    return _hundred_square(draw, shaded), _("{count} of the 100 squares are shaded: ${line}$.", count=shaded, line=line)


@equivalents.difficulty(1)
def percentage_to_decimal(draw: Draw) -> Problem:
    percent = draw.pick((draw.integer(2, 9), draw.integer(11, 99), draw.integer(11, 150, but=(100,))))
    shown, value = percentage(percent), Fraction(percent, 100)
    steps: Steps = [
        (OVER_A_HUNDRED, fraction(percent, 100)),
        (TOP_BY_BOTTOM, rf"{percent}\div100"),
        (_("Dividing by 100 makes each digit worth a hundredth as much: two places to the right."), decimal(value)),
    ]
    text = _("Write ${number}$ as a decimal.", number=shown)
    slips = NOT_OUT_OF_HUNDRED.gives(value * 10), NOT_OUT_OF_HUNDRED.gives(percent)
    return ask(text, value, task("evaluate", expression=shown), steps, *slips, given=shown, asks_for_decimal=True)


@equivalents.difficulty(1)
def scale_to_a_hundred(draw: Draw) -> Problem:
    value = draw.proper_fraction((4, 5, 10, 20, 25, 50))
    percent, scale = int(value * 100), 100 // value.denominator
    steps: Steps = [
        (_("A percentage is out of 100. Find what turns the denominator into 100."), divide(100, value.denominator)),
        (
            _("Multiply the top and bottom by {scale}.", scale=scale),
            f"{number(value)}={fraction(percent, 100)}",
            _hundred_square(draw, percent),
        ),
        (_("Hundredths are per cent."), f"{fraction(percent, 100)}={percentage(percent)}"),
    ]
    text = _("Write ${number}$ as a percentage.", number=number(value))
    return ask_percent(
        text,
        percent,
        f"{value}*100",
        steps,
        DIGITS_COPIED.gives(value.numerator),
        DIGITS_COPIED.gives(value.denominator),
    )


@equivalents.difficulty(2)
def percentage_to_fraction(draw: Draw) -> Problem:
    percent = draw.integer(2, 98)
    shown, value = percentage(percent), Fraction(percent, 100)
    draw.require(value.denominator < 100)
    steps: Steps = [
        (_("Picture it on a square of 100."), "", _hundred_square(draw, percent)),
        (OVER_A_HUNDRED, f"{shown}={fraction(percent, 100)}"),
        *cancelling(percent, 100),
    ]
    text = _("Write ${number}$ as a fraction in its lowest terms.", number=shown)
    slips = NOT_OUT_OF_HUNDRED.gives(Fraction(1, percent)), NOT_OUT_OF_HUNDRED.gives(value * 10)
    return ask_fraction(text, value, task("evaluate", expression=shown), steps, *slips, given=shown)


@equivalents.difficulty(2)
def decimal_to_fraction(draw: Draw) -> Problem:
    thousandths = 5 * draw.pick((1, 3, 5, 7, 9, 15, 25, 35, 45, 55, 65, 75, 85, 125, 175))
    value = Fraction(thousandths, 1000)
    steps: Steps = [
        _("Find the place value of the last digit. The third place is thousandths."),
        (_("So write the digits over 1000."), fraction(thousandths, 1000)),
        *cancelling(thousandths, 1000),
    ]
    text = _("Write ${number}$ as a fraction in its lowest terms.", number=decimal(value))
    return ask_fraction(
        text,
        value,
        task("evaluate", expression=decimal(value)),
        steps,
        POINT_MISPLACED.gives(value * 10),
        given=decimal(value),
    )


@equivalents.difficulty(3)
def fraction_to_percentage(draw: Draw) -> Problem:
    value = draw.proper_fraction((8, 16, 40)) + draw.pick((0, 0, 1))
    top, bottom = value.as_integer_ratio()
    steps: Steps = [
        _("The denominator does not go into 100, so make a decimal first."),
        (TOP_BY_BOTTOM, divide(top, bottom)),
        as_a_percentage(value),
    ]
    text = _("Write ${number}$ as a percentage.", number=number(value))
    return ask_percent(
        text, value * 100, f"{value}*100", steps, DIGITS_COPIED.gives(top), POINT_MISPLACED.gives(value * 10)
    )


@equivalents.difficulty(3)
def three_forms_in_order(draw: Draw) -> Problem:
    first, second = draw.proper_fraction((4, 5, 8)), draw.proper_fraction((20, 25))
    percent, hundredths = (int(first * 100) + step for step in draw.sample((-6, -4, -2, 2, 3, 5), 2))
    written = {
        first: number(first),
        second: number(second),
        Fraction(percent, 100): percentage(percent),
        Fraction(hundredths, 100): decimal(Fraction(hundredths, 100)),
    }
    draw.require(len(written) == 4 and abs(first - second) < Fraction(1, 6))
    values = sorted(written)
    return Problem(
        _("Put these numbers in order, starting with the smallest."),
        part=order(draw, [f"${written[value]}$" for value in values]),
        marks=2,
        check=task("order"),
        solution=[
            _("Numbers are easiest to compare in one form, so make them all decimals."),
            *((TOP_BY_BOTTOM, f"{number(value)}={decimal(value)}") for value in (first, second)),
            as_a_decimal(percent),
            (_("Compare the tenths, then the hundredths."), "<".join(written[value] for value in values)),
        ],
    )


of_an_amount = Generator(
    "percentage-of-amount",
    pgettext_lazy("skill", "Percentages of an amount"),
    topic="percentages",
    grade=6,
    common_core="6.RP.A.3c",
    china_standard=china(3, "quantitative-relations"),
    prerequisites=("fractions-decimals-percentages",),
    also_called=pgettext_lazy(
        "also called",
        "percent of a number, percentage of a quantity, finding 10%, percent proportion, finding the whole",
    ),
)
PERCENT_OF = _("What is {percent} of ${whole}$?")
OF_MEANS_TIMES = _("Taking that much of a number is multiplying by it.")


def _share(draw: Draw) -> tuple[int, int, int]:
    percent, whole = draw.pick(ROUND_PERCENTAGES), 20 * draw.integer(2, 25, but=(5,))
    return percent, whole, percent * whole // 100


def _tenth(draw: Draw, whole: int, shaded: int) -> SolutionLine:
    why = _("Ten per cent is a tenth, so divide by 10.")
    return why, divide(whole, 10), bars(draw, Bar([whole // 10] * 10, shaded=shaded, total=whole))


def _by_a_decimal(draw: Draw, percent: Number, whole: int) -> list[SolutionLine]:
    why = _("The amount that you start with is the whole: 100 per cent.")
    return [
        (why, "", beside_the_whole(draw, percent, whole, "?")),
        as_a_decimal(percent),
        (OF_MEANS_TIMES, times(whole, Fraction(percent, 100))),
    ]


@of_an_amount.lesson(
    _(
        "The whole amount is 100 per cent. Cut it into ten equal parts, and each is 10 per cent. You can build other "
        "percentages from that: half of it is 5 per cent, and a tenth of it is 1 per cent. With a calculator, write "
        "the percentage as a decimal and multiply."
    ),
    drag=_("Change the percentage"),
    values=(10, 20, 30, 40, 50, 60, 70, 80, 90),
)
def tenths_of_sixty(draw: Draw, percent: int) -> tuple[Figure, Message]:
    caption = _("{percent} of 60 is ${line}$.", percent=per_cent(percent), line=times(6, percent // 10))
    return bars(draw, Bar([6] * 10, shaded=percent // 10, total=60)), caption


@of_an_amount.difficulty(1)
def from_ten_per_cent(draw: Draw) -> Problem:
    tens, whole = draw.pick((2, 3, 4, 6, 7, 8, 9)), 10 * draw.integer(3, 45, but=(10,))
    steps: Steps = [
        _tenth(draw, whole, tens),
        (_("Count how many tenths you need."), divide(tens * 10, 10)),
        (_("Take that many of them."), times(whole // 10, tens)),
    ]
    slips = NOT_OUT_OF_HUNDRED.gives(Fraction(whole, tens * 10)), POINT_MISPLACED.gives(whole * tens)
    return ask(
        PERCENT_OF.with_values(percent=per_cent(tens * 10), whole=whole),
        whole // 10 * tens,
        f"{tens * 10}/100*{whole}",
        steps,
        *slips,
    )


@of_an_amount.difficulty(1)
def find_the_part(draw: Draw) -> Problem:
    tens, whole = draw.pick((1, 3, 4, 6)), 20 * draw.integer(2, 20, but=(5,))
    percent, tenth = tens * 10 + 5, whole // 10
    steps: Steps = [
        _tenth(draw, whole, tens),
        (_("Five per cent is half of that."), divide(tenth, 2)),
        (
            _("Build {percent} from the tens and the five.", percent=per_cent(percent)),
            worked(rf"{tenth}\times{tens}+{tenth // 2}" if tens > 1 else f"{tenth}+{tenth // 2}"),
        ),
    ]
    slips = NOT_OUT_OF_HUNDRED.gives(tenth * tens + 5), NOT_OUT_OF_HUNDRED.gives(Fraction(whole, percent))
    return ask(
        PERCENT_OF.with_values(percent=per_cent(percent), whole=whole),
        percent * whole // 100,
        f"{percent}/100*{whole}",
        steps,
        *slips,
    )


@of_an_amount.difficulty(2)
def any_percentage(draw: Draw) -> Problem:
    percent, whole = (
        draw.pick((draw.integer(3, 9), draw.integer(11, 98), draw.integer(105, 160))),
        10 * draw.integer(4, 60, but=(10,)),
    )
    draw.require(percent % 5)
    part = Fraction(percent * whole, 100)
    text = PERCENT_OF.with_values(percent=per_cent(percent), whole=whole)
    return ask(
        text,
        part,
        f"{percent}/100*{whole}",
        _by_a_decimal(draw, percent, whole),
        POINT_MISPLACED.gives(part * 10),
        NOT_OUT_OF_HUNDRED.gives(Fraction(whole, percent)),
    )


@of_an_amount.difficulty(2)
def the_part_that_is_left(draw: Draw) -> Problem:
    percent, whole, part = _share(draw)
    draw.require(whole >= 80)
    text = _(
        "A book has {pages} pages. {name} has read {percent} of it. How many pages are left to read?",
        pages=whole,
        name=draw.person(),
        percent=per_cent(percent),
    )
    steps = [*_by_a_decimal(draw, percent, whole), (_("Take those pages from the whole book."), minus(whole, part))]
    return ask(
        text,
        whole - part,
        f"{whole}-{percent}/100*{whole}",
        steps,
        OTHER_PART.gives(part),
        NOT_OUT_OF_HUNDRED.gives(whole - percent),
    )


@of_an_amount.difficulty(2)
def estimate_a_percentage(draw: Draw) -> Problem:
    near, whole = draw.pick((20, 25, 50, 75)), 200 * draw.integer(1, 6)
    percent, shown, best = near + draw.pick((-1, 1)), whole + draw.either_sign(2, 7), near * whole // 100
    steps: Steps = [
        (
            _("{percent} is close to a simple fraction.", percent=per_cent(percent)),
            f"{percentage(near)}={number(Fraction(near, 100))}",
        ),
        _("The amount is close to {whole}.", whole=whole),
        (_("Multiply the two easy numbers."), rf"{whole}\times{number(Fraction(near, 100))}={best}"),
    ]
    text = _("Which is the best estimate of {percent} of ${whole}$?", percent=per_cent(percent), whole=shown)
    return estimate(
        text,
        f"{percent}/100*{shown}",
        best,
        [best * 10, best // 10, best * 3 // 2],
        steps,
        POINT_MISPLACED.gives(best * 10),
    )


@of_an_amount.difficulty(3)
def find_the_whole(draw: Draw) -> Problem:
    percent, whole, part = _share(draw)
    text = _("{percent} of a number is ${part}$. What is the number?", percent=per_cent(percent), part=part)
    return ask(
        text,
        whole,
        f"{percent}/100*x={part}",
        back_to_the_whole(draw, percent, part),
        WRONG_WHOLE.gives(Fraction(part * percent, 100)),
    )


def back_to_the_whole(draw: Draw, percent: Number, part: Number) -> list[SolutionLine]:
    why = _("You know {percent}, and you want the whole: 100 per cent.", percent=per_cent(percent))
    return [
        (why, "", beside_the_whole(draw, percent, "?", part)),
        as_a_decimal(percent),
        (_("The whole was multiplied by this, so divide to get back to it."), divide(part, Fraction(percent, 100))),
    ]


@of_an_amount.difficulty(3)
def percentage_of_a_percentage(draw: Draw) -> Problem:
    first, second, whole = draw.pick((20, 30, 40, 60)), draw.pick((15, 25, 35, 45, 75)), 100 * draw.integer(4, 15)
    group = whole * first // 100
    draw.require(group * second % 100 == 0)
    text = _(
        "A school has {whole} students, and {first} of them are in a sports club. Of those in a club, {second} play "
        "basketball. How many club members play basketball?",
        whole=whole,
        first=per_cent(first),
        second=per_cent(second),
    )
    steps: Steps = [
        (
            _("The first percentage is of the whole school."),
            times(whole, Fraction(first, 100)),
            beside_the_whole(draw, first, whole, group),
        ),
        (
            _("The second is of the club members only, so they are the new whole."),
            "",
            beside_the_whole(draw, second, group, "?"),
        ),
        (OF_MEANS_TIMES, times(group, Fraction(second, 100))),
    ]
    return ask(
        text,
        group * second // 100,
        f"{whole}*{first}/100*{second}/100",
        steps,
        WRONG_WHOLE.gives(whole * second // 100),
    )
