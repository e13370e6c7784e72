"""Percentages: as fractions and decimals, of an amount, and as a change."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china, conditions, task
from curriculum.generators.notation import decimal, fraction, number
from curriculum.generators.number.calculating import calculation, missing_number
from curriculum.generators.number.decimals import POINT_MISPLACED
from i18n import gettext_lazy as _
from i18n import pgettext_lazy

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

HUNDREDTHS = _("Per cent means out of 100.")

equivalents = Generator(
    "fractions-decimals-percentages",
    pgettext_lazy("skill", "Fractions, decimals and percentages"),
    topic="percentages",
    grade=6,
    common_core="6.RP.A.3c",
    china_standard=china(3, "numbers-and-operations"),
    prerequisites=("dividing-decimals", "equivalent-fractions"),
)


@equivalents.difficulty(1)
def percentage_to_decimal(draw: Draw) -> Problem:
    percent = draw.integer(2, 150, but=(10, 100))
    shown, value = rf"{percent}\%", Fraction(percent, 100)
    return calculation(
        shown,
        value,
        [HUNDREDTHS],
        [(HUNDREDTHS, f"{shown}={fraction(percent, 100)}={decimal(value)}")],
        [NOT_OUT_OF_HUNDRED.gives(value * 10), NOT_OUT_OF_HUNDRED.gives(percent)],
        form="decimal",
        asks_for_decimal=True,
        text=_("Write ${number}$ as a decimal.", number=shown),
    )


@equivalents.difficulty(2)
def percentage_to_fraction(draw: Draw) -> Problem:
    percent = draw.integer(2, 98)
    shown, value = rf"{percent}\%", Fraction(percent, 100)
    draw.require(value.denominator < 100)
    cancel = _("Divide the top and bottom by {factor}.", factor=100 // value.denominator)
    return calculation(
        shown,
        value,
        [HUNDREDTHS, _("Then cancel.")],
        [(HUNDREDTHS, f"{shown}={fraction(percent, 100)}"), (cancel, f"={number(value)}")],
        [NOT_OUT_OF_HUNDRED.gives(Fraction(1, percent)), NOT_OUT_OF_HUNDRED.gives(value * 10)],
        form="lowest_terms",
        text=_("Write ${number}$ as a fraction in its lowest terms.", number=shown),
    )


@equivalents.difficulty(3)
def fraction_to_percentage(draw: Draw) -> Problem:
    value = draw.proper_fraction((8, 16, 20, 25, 40)) + draw.pick((0, 0, 1))
    shown = number(value)
    divide = _("Divide the numerator by the denominator.")
    return Problem(
        _("Write ${number}$ as a percentage.", number=shown),
        answer=value * 100,
        form="decimal",
        unit="%",
        check=task("calculate", expression=f"{value}*100"),
        hints=[divide, _("How many hundredths is that?")],
        solution=[
            (divide, f"{shown}={decimal(value)}"),
            (_("Multiply by 100 for the percentage."), rf"{decimal(value)}\times100={decimal(value * 100)}"),
        ],
        mistakes=[DIGITS_COPIED.gives(value.numerator), POINT_MISPLACED.gives(value * 10)],
    )


of_an_amount = Generator(
    "percentage-of-amount",
    pgettext_lazy("skill", "Percentages of an amount"),
    topic="percentages",
    grade=6,
    common_core="6.RP.A.3c",
    china_standard=china(3, "quantitative-relations"),
    prerequisites=("fractions-decimals-percentages",),
)
ROUND_PERCENTAGES = (5, 15, 20, 25, 30, 35, 40, 45, 60, 65, 70, 75, 80)


def _share(draw: Draw) -> tuple[int, int, int]:
    percent, whole = draw.pick(ROUND_PERCENTAGES), 20 * draw.integer(2, 25, but=(5,))
    return percent, whole, percent * whole // 100


@of_an_amount.difficulty(1)
def find_the_part(draw: Draw) -> Problem:
    percent, whole, part = _share(draw)
    return Problem(
        _(r"What is ${percent}\%$ of ${whole}$?", percent=percent, whole=whole),
        answer=part,
        form="decimal",
        check=task("calculate", expression=f"{percent}/100*{whole}"),
        hints=[HUNDREDTHS, _("Write the percentage as a decimal, and multiply.")],
        solution=[(_("Multiply."), rf"{whole}\times{decimal(Fraction(percent, 100))}={part}")],
        mistakes=[NOT_OUT_OF_HUNDRED.gives(Fraction(whole, percent)), POINT_MISPLACED.gives(part * 10)],
    )


@of_an_amount.difficulty(2)
def find_the_percentage(draw: Draw) -> Problem:
    percent, whole, part = _share(draw)
    return Problem(
        _("What percentage of ${whole}$ is ${part}$?", whole=whole, part=part),
        answer=percent,
        form="decimal",
        unit="%",
        check=task("calculate", expression=f"{part}/{whole}*100"),
        hints=[_("Write the part as a fraction of the whole."), HUNDREDTHS],
        solution=[(_("Divide, then multiply by 100."), rf"{fraction(part, whole)}\times100={percent}")],
        mistakes=[WRONG_WHOLE.gives(Fraction(10_000, percent)), NOT_OUT_OF_HUNDRED.gives(Fraction(percent, 100))],
    )


@of_an_amount.difficulty(3)
def find_the_whole(draw: Draw) -> Problem:
    percent, whole, part = _share(draw)
    share = Fraction(percent, 100)
    return missing_number(
        rf"{percent}\%\times\square={part}",
        whole,
        [_("The missing number is the whole, so it is the larger one."), _("Undo the multiplication.")],
        [(_("Divide by the percentage."), rf"{part}\div{decimal(share)}={whole}")],
        [WRONG_WHOLE.gives(part * share)],
        form="decimal",
    )


change = Generator(
    "percentage-change",
    pgettext_lazy("skill", "Percentage change"),
    topic="percentages",
    grade=7,
    common_core="7.RP.A.3",
    china_standard=china(3, "quantitative-relations"),
    prerequisites=("percentage-of-amount",),
)
MULTIPLIER = _("Write the new amount as a percentage of the old one.")


def _changed(draw: Draw) -> tuple[int, int]:
    percent, start = draw.pick((5, 10, 15, 20, 25, 30, 35, 40, 60)), 20 * draw.integer(2, 25, but=(5,))
    return percent if draw.chance() else -percent, start


@change.difficulty(1)
def apply_a_change(draw: Draw) -> Problem:
    percent, start = _changed(draw)
    factor = 1 + Fraction(percent, 100)
    return Problem(
        (
            _(r"Increase ${start}$ by ${percent}\%$.", start=start, percent=abs(percent))
            if percent > 0
            else _(r"Decrease ${start}$ by ${percent}\%$.", start=start, percent=abs(percent))
        ),
        answer=start * factor,
        form="decimal",
        check=task("calculate", expression=f"{start}*(1{percent:+}/100)"),
        hints=[_("Find the size of the change first."), MULTIPLIER],
        solution=[
            (MULTIPLIER, rf"100\%{percent:+}\%={decimal(factor)}"),
            rf"{start}\times{decimal(factor)}={start * factor}",
        ],
        mistakes=[CHANGE_ONLY.gives(abs(start * factor - start)), NOT_OUT_OF_HUNDRED.gives(start + percent)],
    )


@change.difficulty(2)
def measure_a_change(draw: Draw) -> Problem:
    percent, start = _changed(draw)
    gap = start * abs(percent) // 100
    end = start + start * percent // 100
    return Problem(
        (
            _("A number goes from ${start}$ to ${end}$. What is the percentage increase?", start=start, end=end)
            if percent > 0
            else _("A number goes from ${start}$ to ${end}$. What is the percentage decrease?", start=start, end=end)
        ),
        answer=abs(percent),
        form="decimal",
        unit="%",
        check=task("calculate", expression=f"abs({end}-{start})/{start}*100"),
        hints=[_("Find the size of the change first."), _("Compare it with the starting number.")],
        solution=[
            (_("Find the change."), f"{max(start, end)}-{min(start, end)}={gap}"),
            (_("Divide by the starting number."), rf"{fraction(gap, start)}\times100={abs(percent)}"),
        ],
        mistakes=[WRONG_WHOLE.gives(Fraction(100 * gap, end)), NOT_OUT_OF_HUNDRED.gives(gap)],
    )


@change.difficulty(3)
def reverse_a_change(draw: Draw) -> Problem:
    percent, start = _changed(draw)
    factor = 1 + Fraction(percent, 100)
    end = start * factor
    return Problem(
        (
            _(
                r"After an increase of ${percent}\%$, a number is ${end}$. What was it before?",
                percent=abs(percent),
                end=end,
            )
            if percent > 0
            else _(
                r"After a decrease of ${percent}\%$, a number is ${end}$. What was it before?",
                percent=abs(percent),
                end=end,
            )
        ),
        answer=start,
        form="decimal",
        check=conditions(f"x*(1{percent:+}/100)={end}", unknowns={"x": "positive"}, answer={"x": start}),
        hints=[MULTIPLIER, pgettext_lazy("to find the original amount", "Undo the multiplication.")],
        solution=[(_("Call the old number $x$."), f"{decimal(factor)}x={end}"), f"x={start}"],
        mistakes=[WRONG_WHOLE.gives(end * (2 - factor))],
    )
