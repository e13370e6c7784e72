"""Simplifying ratios, sharing in a ratio, and proportions."""

import math
from collections.abc import Sequence
from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.algebra.linear import linear_steps, solving
from curriculum.generators.notation import Number, decimal, fraction, number, polynomial
from curriculum.generators.number.calculating import missing_number
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _

RATIO_REVERSED = Mistake(
    "ratio-reversed",
    _("Writes a ratio the wrong way round"),
    _("The order matters in a ratio. Keep the first part first."),
)
NUMERATORS_ONLY = Mistake(
    "ratio-of-numerators",
    _("Compares only the numerators"),
    _("Multiply both parts by the same number to clear the fractions."),
)
PART_AS_WHOLE = Mistake(
    "ratio-part-as-fraction-of-whole",
    _("Treats a ratio as a fraction of the whole"),
    _("Work out how many shares the amount that you know stands for."),
)
ONE_SHARE = Mistake(
    "stopped-at-one-share", _("Stops after finding one share"), _("That is one share. How many shares do you need?")
)
ADDED_IN_PROPORTION = Mistake(
    "added-to-keep-proportion",
    _("Adds where a proportion needs multiplying"),
    _("To keep things in proportion, multiply or divide. Do not add."),
)
CROSSED_WRONGLY = Mistake(
    "cross-multiplied-wrongly",
    _("Multiplies the wrong pair in a proportion"),
    _("Multiply each numerator by the other side's denominator."),
)


def coprime_pair(draw: Draw, most: int = 9) -> tuple[int, int]:
    """The smaller first."""
    a, b = sorted(draw.sample(range(2, most + 1), 2))
    draw.require(math.gcd(a, b) == 1)
    return a, b


def as_ratio(terms: Sequence[object]) -> str:
    return ":".join(map(str, terms))


simplifying = Generator(
    "simplifying-ratios",
    pgettext_lazy("skill", "Simplifying ratios"),
    topic="ratio",
    grade=6,
    common_core="6.RP.A.1",
    china_standard=china(3, "quantitative-relations"),
    prerequisites=("hcf-and-lcm", "equivalent-fractions"),
)
SAME_TO_BOTH = _("Multiply or divide every part by the same number.")


def _simplified(terms: Sequence[str], values: Sequence[Number], hint: Message, *slips: Sequence[int]) -> Problem:
    scale = math.lcm(*(value.denominator for value in values))
    whole = [int(value * scale) for value in values]
    shared, shown = math.gcd(*whole), as_ratio(terms)
    simplest = [each // shared for each in whole]
    cleared = [(_("Multiply every part by {scale}.", scale=scale), as_ratio(whole))] * (scale > 1)
    divided = [(_("Divide every part by {factor}.", factor=shared), as_ratio(simplest))] * (shared > 1)
    return Problem(
        _("Write ${ratio}$ in its simplest form.", ratio=shown),
        answer=as_ratio(simplest),
        given=shown,
        check=task("ratio", terms=list(terms)),
        hints=[SAME_TO_BOTH, hint],
        solution=[*cleared, *divided],
        mistakes=[
            RATIO_REVERSED.gives(as_ratio(simplest[::-1])),
            *(NUMERATORS_ONLY.gives(as_ratio(slip)) for slip in slips),
        ],
    )


@simplifying.difficulty(1)
def whole_number_ratio(draw: Draw) -> Problem:
    scale = draw.integer(2, 12)
    values = [scale * each for each in draw.shuffled(coprime_pair(draw))]
    return _simplified(list(map(str, values)), values, _("Look for the highest common factor."))


@simplifying.difficulty(2)
def decimal_ratio(draw: Draw) -> Problem:
    scale = Fraction(draw.pick((2, 3, 4, 5, 6, 8, 15, 25)), draw.pick((10, 100)))
    values = [scale * each for each in draw.shuffled(coprime_pair(draw))]
    return _simplified(list(map(decimal, values)), values, _("Make both parts whole numbers first."))


@simplifying.difficulty(3)
def fraction_ratio(draw: Draw) -> Problem:
    a, b = draw.proper_fraction(), draw.proper_fraction()
    draw.require(a.denominator != b.denominator)
    hint = _("Multiply by a number that both denominators go into.")
    return _simplified([number(a), number(b)], [a, b], hint, (a.numerator, b.numerator))


sharing = Generator(
    "sharing-in-a-ratio",
    pgettext_lazy("skill", "Sharing in a ratio"),
    topic="ratio",
    grade=6,
    common_core="6.RP.A.3",
    china_standard=china(3, "quantitative-relations"),
    prerequisites=("simplifying-ratios",),
)


def _shared(text: Message, known: int, shares: str, count: int, wanted: int, other: int) -> Problem:
    """`known` is worth `shares`, a sum or difference whose value is `count`."""
    share = known // count
    return Problem(
        text,
        answer=share * wanted,
        form="decimal",
        check=task("calculate", expression=f"{known}/({shares})*{wanted}"),
        hints=[_("How many shares make {known}?", known=known), _("Find the size of one share.")],
        solution=[
            (_("Find one share."), rf"{known}\div({shares})={share}"),
            (pgettext_lazy("by the number of shares", "Multiply."), rf"{share}\times{wanted}={share * wanted}"),
        ],
        mistakes=[
            ONE_SHARE.gives(share),
            RATIO_REVERSED.gives(share * other),
            PART_AS_WHOLE.gives(Fraction(known, wanted)),
        ],
    )


@sharing.difficulty(1)
def two_shares(draw: Draw) -> Problem:
    a, b = coprime_pair(draw)
    total = (a + b) * draw.integer(3, 15)
    text = _(
        "Share ${total}$ in the ratio ${first}:{second}$. What is the larger part?", total=total, first=a, second=b
    )
    return _shared(text, total, f"{a}+{b}", a + b, b, a)


@sharing.difficulty(2)
def three_shares(draw: Draw) -> Problem:
    a, b, c = sorted(draw.sample(range(2, 10), 3))
    draw.require(math.gcd(a, b, c) == 1)
    total = (a + b + c) * draw.integer(3, 15)
    text = _(
        "Share ${total}$ in the ratio ${first}:{second}:{third}$. What is the smallest part?",
        total=total,
        first=a,
        second=b,
        third=c,
    )
    return _shared(text, total, f"{a}+{b}+{c}", a + b + c, a, c)


@sharing.difficulty(3)
def from_the_difference(draw: Draw) -> Problem:
    a, b = coprime_pair(draw, 11)
    draw.require(b - a > 1)
    gap = (b - a) * draw.integer(3, 15)
    text = _(
        "Two numbers are in the ratio ${first}:{second}$, and they differ by ${gap}$. What is the larger number?",
        first=a,
        second=b,
        gap=gap,
    )
    return _shared(text, gap, f"{b}-{a}", b - a, b, a)


proportions = Generator(
    "solving-proportions",
    pgettext_lazy("skill", "Solving proportions"),
    topic="ratio",
    grade=7,
    common_core="7.RP.A.2",
    china_standard=china(3, "quantitative-relations"),
    prerequisites=("simplifying-ratios", "one-step-equations"),
)
CROSS = _("Cross-multiply.")


@proportions.difficulty(1)
def equal_ratios(draw: Draw) -> Problem:
    (a, b), scale = draw.shuffled(coprime_pair(draw)), draw.integer(2, 9)
    return missing_number(
        rf"{a}:{b}={a * scale}:\square",
        b * scale,
        [_("What has the first part been multiplied by?"), SAME_TO_BOTH],
        [(_("Find the multiplier."), rf"{a * scale}\div{a}={scale}"), rf"{b}\times{scale}={b * scale}"],
        [ADDED_IN_PROPORTION.gives(b + a * scale - a)],
    )


@proportions.difficulty(2)
def unknown_denominator(draw: Draw) -> Problem:
    (a, b), (m, n) = draw.shuffled(coprime_pair(draw, 7)), draw.shuffled(coprime_pair(draw, 7))
    return solving(
        f"{fraction(a * m, b * m)}={fraction(a * n, 'x')}",
        "x",
        b * n,
        hints=[CROSS],
        steps=[(CROSS, f"{a * m}x={a * n * b * m}"), *linear_steps(a * m, 0, 0, a * n * b * m)],
        mistakes=[CROSSED_WRONGLY.gives(Fraction(a * a * n, b)), ADDED_IN_PROPORTION.gives(b * m + a * n - a * m)],
    )


@proportions.difficulty(3)
def unknown_on_both_sides(draw: Draw) -> Problem:
    (a, b), scale = coprime_pair(draw), draw.integer(2, 8)
    gap = (b - a) * scale
    return solving(
        f"{fraction('x', polynomial(1, gap))}={fraction(a, b)}",
        "x",
        a * scale,
        hints=[CROSS, _("Multiply the whole of the bracket.")],
        steps=[(CROSS, f"{b}x={a}(x+{gap})"), f"{b}x={a}x+{a * gap}", *linear_steps(b, 0, a, a * gap)],
        mistakes=[CROSSED_WRONGLY.gives(-b * scale)],
        shows_working=True,
    )
