"""Simplifying ratios, sharing in a ratio, and proportions."""

import math
from collections.abc import Sequence
from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.algebra.linear import linear_steps, solving
from curriculum.generators.notation import Number, decimal, fraction, number, polynomial
from curriculum.generators.number.calculating import missing_number
from mathcore.wording import Words

RATIO_REVERSED = Mistake(
    "ratio-reversed",
    Words("Writes a ratio the wrong way round", "比的前项和后项写反"),
    Words("The order matters in a ratio. Keep the first part first.", "比的前项和后项不能交换位置。"),
)
NUMERATORS_ONLY = Mistake(
    "ratio-of-numerators",
    Words("Compares only the numerators", "只比较分子"),
    Words("Multiply both parts by the same number to clear the fractions.", "前项和后项要同时乘分母的最小公倍数。"),
)
PART_AS_WHOLE = Mistake(
    "ratio-part-as-fraction-of-whole",
    Words("Treats a ratio as a fraction of the whole", "把部分之比当成部分与整体之比"),
    Words("Work out how many shares the amount that you know stands for.", "先想清楚已知的量对应几份。"),
)
ONE_SHARE = Mistake(
    "stopped-at-one-share",
    Words("Stops after finding one share", "只求出一份的量"),
    Words("That is one share. How many shares do you need?", "这只是一份的量，题目要的是几份？"),
)
ADDED_IN_PROPORTION = Mistake(
    "added-to-keep-proportion",
    Words("Adds where a proportion needs multiplying", "比例问题中用加减代替乘除"),
    Words(
        "To keep things in proportion, multiply or divide. Do not add.", "成比例的量要同时乘或除以相同的数，不能加减。"
    ),
)
CROSSED_WRONGLY = Mistake(
    "cross-multiplied-wrongly",
    Words("Multiplies the wrong pair in a proportion", "内项、外项乘错"),
    Words("Multiply each numerator by the other side's denominator.", "两个外项的积等于两个内项的积。"),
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
    Words("Simplifying ratios", "化简比"),
    topic="ratio",
    grade=6,
    common_core="6.RP.A.1",
    china_standard=china(3, "数量关系"),
    prerequisites=("hcf-and-lcm", "equivalent-fractions"),
)
SAME_TO_BOTH = Words("Multiply or divide every part by the same number.", "比的各项同时乘或除以相同的数，比不变。")


def _simplified(terms: Sequence[str], values: Sequence[Number], hint: Words, *slips: Sequence[int]) -> Problem:
    scale = math.lcm(*(value.denominator for value in values))
    whole = [int(value * scale) for value in values]
    shared, shown = math.gcd(*whole), as_ratio(terms)
    simplest = [each // shared for each in whole]
    cleared = [(Words(f"Multiply every part by {scale}.", f"各项同时乘{scale}。"), as_ratio(whole))] * (scale > 1)
    divided = [(Words(f"Divide every part by {shared}.", f"各项同时除以{shared}。"), as_ratio(simplest))] * (shared > 1)
    return Problem(
        Words(f"Write ${shown}$ in its simplest form.", f"把${shown}$化成最简单的整数比。"),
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
    return _simplified(list(map(str, values)), values, Words("Look for the highest common factor.", "先找最大公因数。"))


@simplifying.difficulty(2)
def decimal_ratio(draw: Draw) -> Problem:
    scale = Fraction(draw.pick((2, 3, 4, 5, 6, 8, 15, 25)), draw.pick((10, 100)))
    values = [scale * each for each in draw.shuffled(coprime_pair(draw))]
    return _simplified(
        list(map(decimal, values)), values, Words("Make both parts whole numbers first.", "先把前项和后项都化成整数。")
    )


@simplifying.difficulty(3)
def fraction_ratio(draw: Draw) -> Problem:
    a, b = draw.proper_fraction(), draw.proper_fraction()
    draw.require(a.denominator != b.denominator)
    hint = Words("Multiply by a number that both denominators go into.", "同时乘两个分母的最小公倍数。")
    return _simplified([number(a), number(b)], [a, b], hint, (a.numerator, b.numerator))


sharing = Generator(
    "sharing-in-a-ratio",
    Words("Sharing in a ratio", "按比分配"),
    topic="ratio",
    grade=6,
    common_core="6.RP.A.3",
    china_standard=china(3, "数量关系"),
    prerequisites=("simplifying-ratios",),
)


def _shared(text: Words, known: int, shares: str, count: int, wanted: int, other: int) -> Problem:
    """`known` is worth `shares`, a sum or difference whose value is `count`."""
    share = known // count
    return Problem(
        text,
        answer=share * wanted,
        form="decimal",
        check=task("calculate", expression=f"{known}/({shares})*{wanted}"),
        hints=[
            Words(f"How many shares make {known}?", f"{known}对应几份？"),
            Words("Find the size of one share.", "先求一份是多少。"),
        ],
        solution=[
            (Words("Find one share.", "求一份是多少。"), rf"{known}\div({shares})={share}"),
            (Words("Multiply.", "再乘份数。"), rf"{share}\times{wanted}={share * wanted}"),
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
    text = Words(
        f"Share ${total}$ in the ratio ${a}:{b}$. What is the larger part?",
        f"把${total}$按${a}:{b}$分成两部分，较大的一部分是多少？",
    )
    return _shared(text, total, f"{a}+{b}", a + b, b, a)


@sharing.difficulty(2)
def three_shares(draw: Draw) -> Problem:
    a, b, c = sorted(draw.sample(range(2, 10), 3))
    draw.require(math.gcd(a, b, c) == 1)
    total = (a + b + c) * draw.integer(3, 15)
    text = Words(
        f"Share ${total}$ in the ratio ${a}:{b}:{c}$. What is the smallest part?",
        f"把${total}$按${a}:{b}:{c}$分成三部分，最小的一部分是多少？",
    )
    return _shared(text, total, f"{a}+{b}+{c}", a + b + c, a, c)


@sharing.difficulty(3)
def from_the_difference(draw: Draw) -> Problem:
    a, b = coprime_pair(draw, 11)
    draw.require(b - a > 1)
    gap = (b - a) * draw.integer(3, 15)
    text = Words(
        f"Two numbers are in the ratio ${a}:{b}$, and they differ by ${gap}$. What is the larger number?",
        f"两个数的比是${a}:{b}$，它们相差${gap}$。较大的数是多少？",
    )
    return _shared(text, gap, f"{b}-{a}", b - a, b, a)


proportions = Generator(
    "solving-proportions",
    Words("Solving proportions", "解比例"),
    topic="ratio",
    grade=7,
    common_core="7.RP.A.2",
    china_standard=china(3, "数量关系"),
    prerequisites=("simplifying-ratios", "one-step-equations"),
)
CROSS = Words("Cross-multiply.", "两个外项的积等于两个内项的积。")


@proportions.difficulty(1)
def equal_ratios(draw: Draw) -> Problem:
    (a, b), scale = draw.shuffled(coprime_pair(draw)), draw.integer(2, 9)
    return missing_number(
        rf"{a}:{b}={a * scale}:\square",
        b * scale,
        [Words("What has the first part been multiplied by?", "前项乘了几？"), SAME_TO_BOTH],
        [
            (Words("Find the multiplier.", "先看前项乘了几。"), rf"{a * scale}\div{a}={scale}"),
            rf"{b}\times{scale}={b * scale}",
        ],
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
        hints=[CROSS, Words("Multiply the whole of the bracket.", "括号里的每一项都要乘。")],
        steps=[(CROSS, f"{b}x={a}(x+{gap})"), f"{b}x={a}x+{a * gap}", *linear_steps(b, 0, a, a * gap)],
        mistakes=[CROSSED_WRONGLY.gives(-b * scale)],
        shows_working=True,
    )
