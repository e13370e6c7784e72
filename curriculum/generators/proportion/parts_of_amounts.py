"""A fraction of an amount, and one amount as a fraction or a percentage of another."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china
from curriculum.generators.notation import fraction, mixed, number, rounded
from curriculum.generators.number.fraction_arithmetic import TO_IMPROPER, cancelling, mixed_number
from curriculum.generators.number.percentages import NOT_OUT_OF_HUNDRED, OTHER_PART, TOP_BY_BOTTOM, as_a_percentage
from curriculum.generators.problem import SolutionLine
from curriculum.generators.proportion.common import (
    Steps,
    ask,
    ask_fraction,
    ask_money,
    ask_percent,
    bars,
    divide,
    minus,
    percentage,
    plus,
    rounding,
    times,
    to_places,
)
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.pictures import Bar

ONE_PART_ONLY = Mistake(
    "stopped-at-one-part",
    _("Stops after finding one part"),
    _("That is one of the equal parts. How many parts do you need?"),
)
DIVIDED_BY_THE_TOP = Mistake(
    "fraction-of-amount-upside-down",
    _("Swaps the jobs of the numerator and the denominator"),
    _("The denominator counts the parts in the whole. The numerator counts the parts that are taken."),
)
OF_THE_WRONG_WHOLE = Mistake(
    "fraction-of-wrong-amount",
    _("Treats the wrong amount as the whole"),
    _("Decide which amount is the whole before you calculate."),
)
UNITS_NOT_MATCHED = Mistake(
    "compared-in-different-units",
    _("Compares amounts that are in different units"),
    _("Change both amounts to the same unit first."),
)
SAME_UNIT = _("Amounts can only be compared in the same unit, so change to the smaller unit.")
# A larger unit, a smaller one, and how many of the smaller make the larger.
UNIT_PAIRS = (("m", "cm", 100), ("kg", "g", 1000), ("km", "m", 1000), ("L", "mL", 1000), ("h", "min", 60))

of_an_amount = Generator(
    "fraction-of-an-amount",
    pgettext_lazy("skill", "Fractions of an amount"),
    topic="fractions",
    grade=5,
    common_core="5.NF.B.4",
    china_standard=china(3, "quantitative-relations"),
    prerequisites=("equivalent-fractions", "mixed-numbers"),
    also_called=pgettext_lazy(
        "also called",
        "fraction of a number, fraction of a quantity, fraction of a set, fractions as operators, finding the whole",
    ),
)
FRACTION_OF = _("What is ${share}$ of ${whole}$?")


def _share(draw: Draw) -> tuple[Fraction, int]:
    """A fraction of several parts, and an amount that it cuts exactly."""
    share = draw.proper_fraction((3, 4, 5, 6, 7, 8, 9))
    draw.require(share.numerator > 1)
    return share, share.denominator * draw.integer(3, 15)


def _taking(draw: Draw, share: Fraction, whole: int) -> list[SolutionLine]:
    top, bottom = share.as_integer_ratio()
    each = whole // bottom
    more = [Bar([each] * top, also_shaded=top)] if top > bottom else []
    picture = bars(draw, Bar([each] * bottom, shaded=top, total=whole), *more)
    return [
        (
            _("The denominator cuts the whole into {parts} equal parts. Find one part.", parts=bottom),
            divide(whole, bottom),
            picture,
        ),
        (_("The numerator says how many of those parts to take."), times(whole // bottom, top)),
    ]


@of_an_amount.lesson(
    _(
        "To find a fraction of an amount, draw the amount as a bar. The denominator says how many equal parts to cut "
        "it into, so divide by it. The numerator says how many parts to take, so multiply by it."
    ),
    drag=_("Take more parts"),
    values=(1, 2, 3, 4, 5),
)
def fifths_of_forty(draw: Draw, top: int) -> tuple[Figure, Message]:
    caption = _("${share}$ of 40 is ${line}$.", share=fraction(top, 5), line=rf"40\div5\times{top}={8 * top}")
    return bars(draw, Bar([8] * 5, shaded=top, total=40)), caption


@of_an_amount.difficulty(1)
def several_parts(draw: Draw) -> Problem:
    share, whole = _share(draw)
    steps = [_("Draw the whole amount as a bar."), *_taking(draw, share, whole)]
    slips = ONE_PART_ONLY.gives(whole // share.denominator), DIVIDED_BY_THE_TOP.gives(whole / share)
    return ask(
        FRACTION_OF.with_values(share=number(share), whole=whole), whole * share, f"{share}*{whole}", steps, *slips
    )


@of_an_amount.difficulty(1)
def what_is_left(draw: Draw) -> Problem:
    share, whole = _share(draw)
    text = _(
        "{name} has {whole}, and spends ${share}$ of it. How much is left?",
        name=draw.person(),
        whole=draw.money(whole),
        share=number(share),
    )
    steps = [
        *_taking(draw, share, whole),
        (_("That much is spent. Take it from the whole."), minus(whole, whole * share)),
    ]
    return ask_money(
        draw, text, whole - whole * share, f"{whole}-{share}*{whole}", steps, OTHER_PART.gives(whole * share)
    )


@of_an_amount.difficulty(2)
def more_than_the_whole(draw: Draw) -> Problem:
    share = mixed_number(draw, 2)
    whole = share.denominator * draw.integer(3, 12)
    text = _(
        "A sunflower was {whole} tall. Now it is ${share}$ times as tall. How tall is it now?",
        whole=draw.measure(whole, "cm"),
        share=mixed(share),
    )
    steps = [(TO_IMPROPER, f"{mixed(share)}={number(share)}"), *_taking(draw, share, whole)]
    return ask(
        text,
        whole * share,
        f"({mixed(share)})*{whole}",
        steps,
        DIVIDED_BY_THE_TOP.gives(whole / share),
        unit=draw.unit("cm"),
    )


@of_an_amount.difficulty(2)
def from_part_to_whole(draw: Draw) -> Problem:
    share, whole = _share(draw)
    (top, bottom), part = share.as_integer_ratio(), int(whole * share)
    text = _("${share}$ of a number is ${part}$. What is the number?", share=number(share), part=part)
    steps: Steps = [
        (
            _("This time the whole is unknown. You know {parts} of its parts.", parts=top),
            "",
            bars(draw, Bar([""] * bottom, shaded=top, total="?"), Bar([part], [top], 1)),
        ),
        (_("Share the number that you know between those parts."), divide(part, top)),
        (_("The whole is all {parts} parts.", parts=bottom), times(part // top, bottom)),
    ]
    return ask(
        text,
        whole,
        f"{share}*x={part}",
        steps,
        OF_THE_WRONG_WHOLE.gives(part * share),
        ONE_PART_ONLY.gives(part // top),
    )


@of_an_amount.difficulty(3)
def fraction_of_the_rest(draw: Draw) -> Problem:
    first, second = Fraction(1, draw.integer(3, 6)), _share(draw)[0]
    whole = first.denominator * second.denominator * draw.integer(3, 9)
    rest = int(whole * (1 - first))
    text = _(
        "A book has {whole} pages. {name} reads ${first}$ of it on Monday, and ${second}$ of the rest on Tuesday. How "
        "many pages is that on Tuesday?",
        whole=whole,
        name=draw.person(),
        first=number(first),
        second=number(second),
    )
    steps = [
        (_("Monday's fraction is of the whole book."), divide(whole, first.denominator)),
        (_("The rest is the whole for Tuesday's fraction."), minus(whole, whole - rest)),
        *_taking(draw, second, rest),
    ]
    return ask(
        text, rest * second, f"({whole}-{first}*{whole})*{second}", steps, OF_THE_WRONG_WHOLE.gives(whole * second)
    )


@of_an_amount.difficulty(3)
def equal_parts_of_two_wholes(draw: Draw) -> Problem:
    (first, whole), second = _share(draw), _share(draw)[0]
    part = whole * first
    draw.require(first != second and part % second.numerator == 0)
    text = _(
        "${first}$ of ${whole}$ is equal to ${second}$ of another number. What is that number?",
        first=number(first),
        whole=whole,
        second=number(second),
    )
    steps = [
        *_taking(draw, first, whole),
        (
            _("That is also {parts} parts of the other number. Find one of its parts.", parts=second.numerator),
            divide(part, second.numerator),
        ),
        (
            _("The whole is all {parts} parts.", parts=second.denominator),
            times(part / second.numerator, second.denominator),
        ),
    ]
    return ask(text, part / second, f"{first}*{whole}={second}*x", steps, OF_THE_WRONG_WHOLE.gives(part * second))


comparing = Generator(
    "one-quantity-of-another",
    pgettext_lazy("skill", "One quantity as a fraction or percentage of another"),
    topic="percentages",
    grade=6,
    common_core="6.RP.A.3c",
    china_standard=china(3, "quantitative-relations"),
    prerequisites=("fractions-decimals-percentages", "converting-units"),
    also_called=pgettext_lazy(
        "also called",
        "express as a percentage, express as a fraction, what percent of, test scores as percentages, comparing with "
        "percentages",
    ),
)
WHAT_FRACTION = _("Write {part} as a fraction of {whole}, in its simplest form.")


def _over_the_whole(draw: Draw, part: int, whole: int) -> list[SolutionLine]:
    return [
        (
            _("Find the amount that you are comparing with. It is the whole."),
            "",
            bars(draw, Bar([""], [whole], 1, total=whole), Bar([""], [part], 0, 1, total=part)),
        ),
        (_("The whole goes on the bottom of the fraction."), fraction(part, whole)),
    ]


def _as_percent(draw: Draw, part: int, whole: int) -> list[SolutionLine]:
    return [
        *_over_the_whole(draw, part, whole),
        (TOP_BY_BOTTOM, divide(part, whole)),
        as_a_percentage(Fraction(part, whole)),
    ]


@comparing.lesson(
    _(
        "To compare one amount with another, put them in the same unit and write a fraction. The amount that you "
        "compare with is the whole, and goes on the bottom. For a percentage, divide and then multiply by 100. If the "
        "first amount is the larger, the answer is more than one whole."
    ),
    drag=_("Change the first amount"),
    values=(4, 5, 10, 15, 25, 30),
)
def against_twenty(draw: Draw, part: int) -> tuple[Figure, Message]:
    caption = _(
        "{part} compared with 20: ${line}$.",
        part=part,
        line=f"{fraction(part, 20)}={number(Fraction(part, 20))}={percentage(5 * part)}",
    )
    return bars(draw, Bar([20], [20], 1), Bar([part], [part], 0, 1)), caption


@comparing.difficulty(1)
def as_a_fraction(draw: Draw) -> Problem:
    share, scale = draw.proper_fraction(range(3, 10)), draw.integer(2, 9)
    part, whole = share.numerator * scale, share.denominator * scale
    steps = [*_over_the_whole(draw, part, whole), *cancelling(part, whole)]
    return ask_fraction(
        WHAT_FRACTION.with_values(part=part, whole=whole),
        share,
        f"{part}/{whole}",
        steps,
        OF_THE_WRONG_WHOLE.gives(1 / share),
    )


@comparing.difficulty(1)
def as_a_percentage_of(draw: Draw) -> Problem:
    whole = draw.pick((20, 25, 50, 200))
    part = draw.integer(whole * 3 // 5, whole - 1)
    draw.require(part * 100 % whole == 0)
    text = _(
        "{name} plants {whole} seeds, and {part} of them sprout. What percentage of the seeds sprout?",
        name=draw.person(),
        whole=whole,
        part=part,
    )
    percent = part * 100 // whole
    return ask_percent(
        text,
        percent,
        f"{part}/{whole}*100",
        _as_percent(draw, part, whole),
        NOT_OUT_OF_HUNDRED.gives(part),
        OTHER_PART.gives(100 - percent),
    )


@comparing.difficulty(2)
def in_different_units(draw: Draw) -> Problem:
    (large, small, size), count = draw.pick(UNIT_PAIRS), draw.integer(2, 4)
    part = size * draw.proper_fraction((4, 5, 10))
    whole = size * count
    text = WHAT_FRACTION.with_values(part=f"${part}$ {small}", whole=f"${count}$ {large}")
    steps = [(SAME_UNIT, times(count, size)), *_over_the_whole(draw, int(part), whole), *cancelling(int(part), whole)]
    return ask_fraction(
        text,
        part / whole,
        f"{part}/({count}*{size})",
        steps,
        UNITS_NOT_MATCHED.gives(part / count),
        UNITS_NOT_MATCHED.gives(part / (100 * count)),
    )


@comparing.difficulty(2)
def more_than_a_hundred_per_cent(draw: Draw) -> Problem:
    percent, whole = draw.pick((105, 110, 115, 120, 125, 140, 150, 175)), 20 * draw.integer(2, 20, but=(5,))
    part = whole * percent // 100
    text = _(
        "A school aimed to plant {whole} trees, and planted {part}. What percentage of its target did it plant?",
        whole=whole,
        part=part,
    )
    return ask_percent(
        text,
        percent,
        f"{part}/{whole}*100",
        _as_percent(draw, part, whole),
        OF_THE_WRONG_WHOLE.gives(Fraction(100 * whole, part)),
        OTHER_PART.gives(percent - 100),
    )


@comparing.difficulty(3)
def the_whole_is_not_given(draw: Draw) -> Problem:
    sugar, water = 5 * draw.integer(2, 9), 10 * draw.integer(12, 40)
    whole = sugar + water
    percent = Fraction(100 * sugar, whole)
    draw.require(percent * 10 % 1)
    text = _(
        "{sugar} of sugar is stirred into {water} of water. What percentage of the mixture is sugar? Give your answer "
        "to 1 decimal place.",
        sugar=draw.measure(sugar, "g"),
        water=draw.measure(water, "g"),
    )
    steps: Steps = [
        (_("The mixture is the sugar and the water together."), plus(sugar, water)),
        *_over_the_whole(draw, sugar, whole),
        (
            _("Multiply by 100 for the percentage, and round."),
            rf"{fraction(sugar, whole)}\times100\%{rounding(percent, 1)}\%",
        ),
    ]
    return ask_percent(
        text,
        rounded(percent, 1),
        f"{sugar}/({sugar}+{water})*100",
        steps,
        OF_THE_WRONG_WHOLE.gives(Fraction(100 * sugar, water)),
        tolerance=to_places(1),
    )


@comparing.difficulty(3)
def the_better_score(draw: Draw) -> Problem:
    totals = draw.sample((20, 25, 40, 50, 80), 2)
    scores = [draw.integer(total * 3 // 5, total * 9 // 10) for total in totals]
    shares = [Fraction(score, total) for score, total in zip(scores, totals, strict=True)]
    gap = abs(shares[0] - shares[1]) * 100
    draw.require(0 < gap <= 15 and gap.denominator <= 2)
    text = _(
        "{name} scores {first} out of {first_total} in one test, and {second} out of {second_total} in another. Write "
        "each as a percentage. What is the difference between the two percentages?",
        name=draw.person(),
        first=scores[0],
        first_total=totals[0],
        second=scores[1],
        second_total=totals[1],
    )
    lines = [
        f"{fraction(score, total)}={percentage(100 * share)}"
        for score, total, share in zip(scores, totals, shares, strict=True)
    ]
    steps: Steps = [
        (_("The totals differ, so put both scores out of 100. Start with the first."), lines[0]),
        (_("Do the same for the second."), lines[1]),
        (
            _("Find the difference."),
            f"{percentage(100 * max(shares))}-{percentage(100 * min(shares))}={percentage(gap)}",
        ),
    ]
    return ask_percent(
        text,
        gap,
        f"abs({scores[0]}/{totals[0]}-{scores[1]}/{totals[1]})*100",
        steps,
        NOT_OUT_OF_HUNDRED.gives(abs(scores[0] - scores[1])),
    )
