"""Simplifying ratios, and sharing in a ratio."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.draw import Text
from curriculum.generators.notation import Number, decimal, number
from curriculum.generators.problem import SolutionLine, WrongAnswer
from curriculum.generators.proportion.common import Steps, ask, ask_money, bars, boxed, divide, minus, plus, times
from curriculum.generators.proportion.parts_of_amounts import SAME_UNIT, UNIT_PAIRS, UNITS_NOT_MATCHED
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.pictures import Bar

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


def share_bars(draw: Draw, counts: Sequence[int], each: Number | str = "", names: Sequence[str] = ()) -> Figure:
    """A bar for each part of a ratio, cut into its shares."""
    rows = [
        Bar([each] * count, shaded=count * (place == 0), also_shaded=count * (place == 1), name=name)
        for place, (count, name) in enumerate(zip(counts, names or [""] * len(counts), strict=True))
    ]
    return bars(draw, *rows)


def simplest(values: Sequence[Number]) -> list[int]:
    scale = math.lcm(*(value.denominator for value in values))
    whole = [int(value * scale) for value in values]
    return [each // math.gcd(*whole) for each in whole]


def ask_ratio(
    text: Text, values: Sequence[Number], terms: Sequence[object], steps: Steps, *mistakes: WrongAnswer, **details: Any
) -> Problem:
    """`terms` are the parts as calculations with the text's numbers."""
    parts = simplest(values)
    check = task("ratio", terms=list(map(str, terms)))
    return ask(
        text,
        as_ratio(parts),
        check,
        steps,
        *mistakes,
        RATIO_REVERSED.gives(as_ratio(parts[::-1])),
        form="simplified",
        **details,
    )


def cancelling_ratio(draw: Draw, whole: Sequence[int]) -> list[SolutionLine]:
    shared, parts = math.gcd(*whole), simplest(whole)
    if shared == 1:
        return [_("No number above 1 will divide every part, so this is the simplest form.")]
    found = _("The highest common factor of the parts is {factor}.", factor=shared)
    return [
        (found, "", share_bars(draw, parts, shared)) if max(parts) <= 9 else found,
        (_("Dividing every part by the same number keeps the ratio the same."), f"{as_ratio(whole)}={as_ratio(parts)}"),
    ]


simplifying = Generator(
    "simplifying-ratios",
    pgettext_lazy("skill", "Simplifying ratios"),
    topic="ratio",
    grade=6,
    common_core="6.RP.A.1",
    china_standard=china(3, "quantitative-relations"),
    prerequisites=("hcf-and-lcm", "equivalent-fractions"),
    also_called=pgettext_lazy(
        "also called",
        "ratio notation, writing ratios, ratios in lowest terms, the form 1:n, unit ratios, combining ratios",
    ),
)
SIMPLEST_FORM = _("Write ${ratio}$ in its simplest form.")


def _simplified(
    draw: Draw, terms: Sequence[str], values: Sequence[Number], opening: Steps, scale: int = 1, *mistakes: WrongAnswer
) -> Problem:
    whole, shown = [int(value * scale) for value in values], as_ratio(terms)
    cleared = [(_("Multiply every part by {scale}.", scale=scale), as_ratio(whole))] * (scale > 1)
    steps = [*opening, *cleared, *cancelling_ratio(draw, whole)]
    return ask_ratio(SIMPLEST_FORM.with_values(ratio=shown), values, terms, steps, *mistakes, given=shown)


@simplifying.lesson(
    _(
        "A ratio compares amounts: 2:3 means 2 of the first for every 3 of the second. The order matters. Put the "
        "same number in every box and the amounts change, but the ratio does not. To simplify a ratio, divide every "
        "part by their highest common factor."
    ),
    drag=_("Change the number in each box"),
    values=(2, 3, 4, 5, 10),
)
def two_to_three(draw: Draw, each: int) -> tuple[Figure, Message]:
    return share_bars(draw, (2, 3), each), _(
        "There are always 2 boxes to 3 boxes: ${line}$.", line=f"{2 * each}:{3 * each}=2:3"
    )


@simplifying.difficulty(1)
def whole_number_ratio(draw: Draw) -> Problem:
    scale = draw.integer(2, 12)
    values = [scale * each for each in draw.shuffled(coprime_pair(draw))]
    return _simplified(
        draw, list(map(str, values)), values, [_("Look for the largest number that goes into both parts.")]
    )


@simplifying.difficulty(1)
def from_a_description(draw: Draw) -> Problem:
    scale = draw.integer(3, 6)
    walk, rest = (scale * each for each in draw.shuffled(coprime_pair(draw, 7)))
    draw.require(20 <= walk + rest <= 45)
    text = _(
        "A class has {total} students, and {walk} of them walk to school. Write the ratio of those who walk to those "
        "who do not, in its simplest form.",
        total=walk + rest,
        walk=walk,
    )
    steps = [
        (_("The ratio compares the two parts, so find the other part."), minus(walk + rest, walk)),
        *cancelling_ratio(draw, (walk, rest)),
    ]
    return ask_ratio(
        text,
        (walk, rest),
        (walk, f"{walk + rest}-{walk}"),
        steps,
        PART_AS_WHOLE.gives(
            as_ratio(simplest((walk, walk + rest))),
            _("That compares one part with the whole class. Compare it with the other part."),
        ),
    )


@simplifying.difficulty(2)
def decimal_ratio(draw: Draw) -> Problem:
    scale = Fraction(draw.pick((2, 3, 4, 5, 6, 8, 15, 25)), draw.pick((10, 100)))
    values = [scale * each for each in draw.shuffled(coprime_pair(draw))]
    power = 10 if all(value * 10 % 1 == 0 for value in values) else 100
    return _simplified(draw, list(map(decimal, values)), values, [_("Make both parts whole numbers first.")], power)


@simplifying.difficulty(2)
def ratio_with_units(draw: Draw) -> Problem:
    (large, small, size), count = draw.pick(UNIT_PAIRS), draw.integer(2, 3)
    part = int(size * draw.proper_fraction((4, 5, 10)))
    text = _(
        "Write the ratio of {first} to {second} in its simplest form.",
        first=f"${part}$ {small}",
        second=f"${count}$ {large}",
    )
    steps = [(SAME_UNIT, times(count, size)), *cancelling_ratio(draw, (part, count * size))]
    return ask_ratio(
        text,
        (part, count * size),
        (part, f"{count}*{size}"),
        steps,
        UNITS_NOT_MATCHED.gives(as_ratio(simplest((part, count)))),
    )


@simplifying.difficulty(2)
def one_to_n(draw: Draw) -> Problem:
    first, second = draw.pick((2, 4, 5, 8, 10, 20)), draw.integer(3, 45)
    draw.require(second % first and second > first)
    steps: Steps = [
        (_("To make the first part 1, divide it by itself."), divide(first, first)),
        _("Do the same to the second part. It need not stay a whole number."),
        (_("That gives how much of the second there is for each one of the first."), divide(second, first)),
    ]
    return boxed(
        rf"{first}:{second}=1:\square",
        Fraction(second, first),
        steps,
        ADDED_IN_PROPORTION.gives(second - first + 1),
        RATIO_REVERSED.gives(Fraction(first, second)),
        form="decimal",
    )


@simplifying.difficulty(3)
def fraction_ratio(draw: Draw) -> Problem:
    a, b = draw.proper_fraction(), draw.proper_fraction()
    scale = math.lcm(a.denominator, b.denominator)
    draw.require(a.denominator != b.denominator and scale <= 40)
    why = _("Multiply by a number that both denominators go into.")
    return _simplified(
        draw, [number(a), number(b)], [a, b], [why], scale, NUMERATORS_ONLY.gives(as_ratio((a.numerator, b.numerator)))
    )


@simplifying.difficulty(3)
def joining_two_ratios(draw: Draw) -> Problem:
    (a, b), (c, d) = draw.shuffled(coprime_pair(draw, 7)), draw.shuffled(coprime_pair(draw, 7))
    shared = math.lcm(b, c)
    draw.require(shared not in (b, c))
    parts = (a * shared // b, shared, d * shared // c)
    text = _(
        "$a:b={first}$ and $b:c={second}$. Write $a:b:c$ in its simplest form.", first=f"{a}:{b}", second=f"{c}:{d}"
    )
    steps: Steps = [
        _("$b$ is in both ratios, so it must have the same number of shares in both. Use {shares}.", shares=shared),
        (_("Scale up the first ratio."), f"{a}:{b}={as_ratio(parts[:2])}"),
        (_("Scale up the second ratio."), f"{c}:{d}={as_ratio(parts[1:])}"),
        (_("Now the shares are the same size, so join them."), as_ratio(parts)),
    ]
    slip = PART_AS_WHOLE.gives(
        as_ratio((a, b, d)), _("The shares in the two ratios are different sizes. Make $b$ match first.")
    )
    return ask_ratio(text, parts, (f"{a}/{b}", 1, f"{d}/{c}"), steps, slip)


sharing = Generator(
    "sharing-in-a-ratio",
    pgettext_lazy("skill", "Sharing in a ratio"),
    topic="ratio",
    grade=6,
    common_core="6.RP.A.3",
    china_standard=china(3, "quantitative-relations"),
    prerequisites=("simplifying-ratios",),
    also_called=pgettext_lazy(
        "also called",
        "dividing in a given ratio, splitting an amount, tape diagrams, bar models for ratio, part-part-whole",
    ),
)
ALL_THE_SHARES = _("The total is all the shares together. Count them.")
SHARES_APART = _("The difference is the extra shares in the longer bar. Count them.")


def _through_one_share(draw: Draw, ratio: Sequence[int], known: int, count: int, wanted: int) -> list[SolutionLine]:
    """`known` is worth `count` shares."""
    share = known // count
    return [
        (_("Every share is the same size. Divide to find one."), divide(known, count), share_bars(draw, ratio, share)),
        (_("Multiply by the number of shares that you want."), times(share, wanted)),
    ]


@sharing.lesson(
    _(
        "To share in a ratio, draw a bar for each part, with one box for each share. Every box holds the same amount. "
        "Work out how many boxes the amount that you know fills, and divide to find one box. From one box you can "
        "find anything else."
    ),
    drag=_("Change the total"),
    values=(16, 24, 40, 56, 80),
)
def three_to_five(draw: Draw, total: int) -> tuple[Figure, Message]:
    each = total // 8
    return share_bars(draw, (3, 5), each), _(
        "Share {total} in the ratio 3:5. One box is ${line}$, so the parts are {first} and {second}.",
        total=total,
        line=divide(total, 8),
        first=3 * each,
        second=5 * each,
    )


@sharing.difficulty(1)
def two_shares(draw: Draw) -> Problem:
    (a, b), share = coprime_pair(draw, 7), draw.integer(3, 12)
    total = (a + b) * share
    text = _(
        "Share ${total}$ in the ratio ${first}:{second}$. What is the larger part?", total=total, first=a, second=b
    )
    steps = [(ALL_THE_SHARES, plus(a, b)), *_through_one_share(draw, (a, b), total, a + b, b)]
    return ask(
        text,
        share * b,
        f"{total}/({a}+{b})*{b}",
        steps,
        ONE_SHARE.gives(share),
        RATIO_REVERSED.gives(share * a),
        PART_AS_WHOLE.gives(Fraction(total, b)),
    )


@sharing.difficulty(1)
def from_one_part(draw: Draw) -> Problem:
    (a, b), share = draw.shuffled(coprime_pair(draw, 7)), draw.integer(3, 12)
    text = _(
        "A necklace has red and blue beads in the ratio ${ratio}$. It has {red} red beads. How many blue beads does "
        "it have?",
        ratio=f"{a}:{b}",
        red=a * share,
    )
    steps = [
        _("The number that you know is not the total. It is only the first {shares} shares.", shares=a),
        *_through_one_share(draw, (a, b), a * share, a, b),
    ]
    return ask(
        text,
        share * b,
        f"{a * share}/{a}*{b}",
        steps,
        ONE_SHARE.gives(share),
        ADDED_IN_PROPORTION.gives(a * share + b - a),
        PART_AS_WHOLE.gives(Fraction(a * share * b, a + b)),
    )


@sharing.difficulty(2)
def three_shares(draw: Draw) -> Problem:
    cement, sand, gravel = ratio = draw.pick(((1, 2, 4), (2, 3, 5), (1, 3, 5), (2, 5, 7), (1, 2, 3), (2, 3, 6)))
    share = 5 * draw.integer(2, 18)
    total = sum(ratio) * share
    text = _(
        "Cement, sand and gravel are mixed in the ratio ${ratio}$ by mass. How much sand is in {total} of the mix?",
        ratio=as_ratio(ratio),
        total=draw.measure(total, "kg"),
    )
    steps = [(ALL_THE_SHARES, plus(*ratio)), *_through_one_share(draw, ratio, total, sum(ratio), sand)]
    return ask(
        text,
        share * sand,
        f"{total}/({cement}+{sand}+{gravel})*{sand}",
        steps,
        ONE_SHARE.gives(share),
        PART_AS_WHOLE.gives(Fraction(total, sand)),
        unit=draw.unit("kg"),
    )


@sharing.difficulty(2)
def from_the_difference(draw: Draw) -> Problem:
    (a, b), share, (first, second) = coprime_pair(draw), draw.integer(3, 15), draw.people(2)
    draw.require(b - a > 1)
    gap = (b - a) * share
    text = _(
        "{first} and {second} share some money in the ratio ${ratio}$. {second} gets {gap} more than {first}. How "
        "much do they share altogether?",
        first=first,
        second=second,
        ratio=f"{a}:{b}",
        gap=draw.money(gap),
    )
    one, whole = _through_one_share(draw, (a, b), gap, b - a, a + b)
    steps = [(SHARES_APART, minus(b, a)), one, (ALL_THE_SHARES, plus(a, b)), whole]
    return ask_money(
        draw,
        text,
        share * (a + b),
        f"{gap}/({b}-{a})*({a}+{b})",
        steps,
        ONE_SHARE.gives(share),
        PART_AS_WHOLE.gives(gap * (a + b)),
    )


@sharing.difficulty(3)
def sides_from_the_perimeter(draw: Draw) -> Problem:
    (a, b), share = coprime_pair(draw, 7), draw.integer(2, 9)
    half = (a + b) * share
    text = _(
        "A rectangle has a perimeter of {perimeter}. Its length and width are in the ratio ${ratio}$. What is its "
        "length?",
        perimeter=draw.measure(2 * half, "cm"),
        ratio=f"{b}:{a}",
    )
    steps = [
        (_("One length and one width make half of the perimeter."), divide(2 * half, 2)),
        (ALL_THE_SHARES, plus(b, a)),
        *_through_one_share(draw, (b, a), half, a + b, b),
    ]
    return ask(
        text,
        share * b,
        f"{2 * half}/(2*{a}+2*{b})*{b}",
        steps,
        PART_AS_WHOLE.gives(2 * share * b, _("The perimeter has two lengths and two widths.")),
        RATIO_REVERSED.gives(share * a),
        unit=draw.unit("cm"),
    )


@sharing.difficulty(3)
def a_gift_makes_them_equal(draw: Draw) -> Problem:
    (a, b), share, (first, second) = coprime_pair(draw), 2 * draw.integer(2, 9), draw.people(2)
    draw.require(b - a > 1)
    gift = (b - a) * share // 2
    text = _(
        "{first} and {second} have stickers in the ratio ${ratio}$. If {first} gives {second} {gift} stickers, they "
        "will have the same number. How many does {first} have before giving any?",
        first=first,
        second=second,
        ratio=f"{b}:{a}",
        gift=gift,
    )
    steps = [
        (_("One loses what the other gains, so the gap between them is twice the gift."), times(gift, 2)),
        (SHARES_APART, minus(b, a)),
        *_through_one_share(draw, (b, a), 2 * gift, b - a, b),
    ]
    slip = PART_AS_WHOLE.gives(share * b // 2, _("The gift is only half of the difference between them."))
    return ask(text, share * b, f"x-{gift}=x*{a}/{b}+{gift}", steps, slip, RATIO_REVERSED.gives(share * a))
