"""Mixed numbers, and the sizes of fractions."""

import math
from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.notation import fraction, mixed, number
from curriculum.generators.number.calculating import calculation, missing_number
from mathcore.wording import Words

WHOLE_ADDED_TO_TOP = Mistake(
    "whole-number-added-to-numerator",
    Words("Adds the whole number to the numerator", "把整数部分直接加到分子上"),
    Words(
        "Each whole is made of several parts. Multiply before you add.", "每个1里有好几个分数单位，要先乘分母再加分子。"
    ),
)
QUOTIENT_AND_REMAINDER_SWAPPED = Mistake(
    "whole-part-and-remainder-swapped",
    Words("Swaps the whole part and the remainder", "商和余数的位置写反"),
    Words("The quotient is the whole number, and the remainder is the numerator.", "商是整数部分，余数才是分子。"),
)
BIGGER_DIGITS = Mistake(
    "larger-numbers-larger-fraction",
    Words("Thinks that larger numbers make a larger fraction", "认为分子分母大，分数就大"),
    Words(
        "A larger denominator means smaller parts. Compare parts of the same size.",
        "分母越大，每份越小。要化成相同的分数单位再比较。",
    ),
)

mixed_numbers = Generator(
    "mixed-numbers",
    Words("Mixed numbers", "假分数与带分数"),
    topic="fractions",
    grade=4,
    common_core="4.NF.B.3",
    china_standard=china(3, "数与运算"),
    prerequisites=("equivalent-fractions",),
)


def _parts_in_a_whole(bottom: int) -> Words:
    return Words(f"One whole is ${fraction(bottom, bottom)}$.", f"1就是${fraction(bottom, bottom)}$。")


@mixed_numbers.difficulty(1)
def to_improper(draw: Draw) -> Problem:
    whole, part = draw.integer(2, 7), draw.proper_fraction((3, 4, 5, 6, 7, 8, 9))
    top, bottom = part.numerator, part.denominator
    box = fraction(r"\square", bottom)
    return missing_number(
        f"{mixed(whole + part)}={box}",
        whole * bottom + top,
        [
            _parts_in_a_whole(bottom),
            Words("Count the parts in the wholes, then add the rest.", "先算整数部分有几份，再加上分子。"),
        ],
        [
            (
                Words("Multiply, then add.", "整数乘分母，再加分子。"),
                rf"{whole}\times{bottom}+{top}={whole * bottom + top}",
            )
        ],
        [WHOLE_ADDED_TO_TOP.gives(whole + top)],
    )


def _to_mixed(draw: Draw, scale: int) -> Problem:
    whole, part = draw.integer(2, 7), draw.proper_fraction((3, 4, 5, 6, 7, 8, 9))
    bottom, left = part.denominator * scale, part.numerator * scale
    shown = fraction(whole * bottom + left, bottom)
    divided = Words(f"{bottom} goes in {whole} times, with {left} left over.", f"分子除以分母，商{whole}余{left}。")
    cancelled = [(Words("Cancel.", "约分。"), f"={mixed(whole + part)}")] if scale > 1 else []
    return calculation(
        shown,
        whole + part,
        [_parts_in_a_whole(bottom), Words("Divide the numerator by the denominator.", "用分子除以分母。")],
        [(divided, f"{shown}={whole}{fraction(left, bottom)}"), *cancelled],
        [QUOTIENT_AND_REMAINDER_SWAPPED.gives(left + Fraction(whole, bottom))],
        form="mixed_number",
        text=Words(f"Write ${shown}$ as a mixed number in its simplest form.", f"把${shown}$化成最简的带分数。"),
    )


@mixed_numbers.difficulty(2)
def to_mixed(draw: Draw) -> Problem:
    return _to_mixed(draw, 1)


@mixed_numbers.difficulty(3)
def to_mixed_and_cancel(draw: Draw) -> Problem:
    return _to_mixed(draw, draw.integer(2, 4))


comparing = Generator(
    "comparing-fractions",
    Words("Comparing fractions", "分数的大小比较"),
    topic="fractions",
    grade=4,
    common_core="4.NF.A.2",
    china_standard=china(3, "数与运算"),
    prerequisites=("equivalent-fractions",),
)
GREATER, LESS, EQUAL = (Words(sign, sign) for sign in ("$>$", "$<$", "$=$"))
COMMON_DENOMINATOR = Words("Write them over a common denominator.", "先通分。")


def _over(value: Fraction, bottom: int) -> str:
    return fraction(value * bottom, bottom)


def _which_sign(left: Fraction, right: Fraction, hint: Words, reasoning: tuple[Words, str] | Words) -> Problem:
    by_digits = GREATER if left.denominator > right.denominator else LESS
    gap = rf"{number(left)}\ \square\ {number(right)}"
    return Problem(
        Words(f"Which sign goes in the box? ${gap}$", f"方框里应填哪个符号？${gap}$"),
        answer=GREATER if left > right else LESS,
        check=task("compare", left=number(left), right=number(right)),
        hints=[hint],
        solution=[reasoning, f"{number(left)}{'>' if left > right else '<'}{number(right)}"],
        mistakes=[BIGGER_DIGITS.gives(by_digits)],
        other_options=[GREATER, LESS, EQUAL],
    )


@comparing.difficulty(1)
def same_numerator(draw: Draw) -> Problem:
    top = draw.integer(1, 5)
    left, right = (Fraction(top, bottom) for bottom in draw.sample(range(top + 1, 14), 2))
    draw.require(left.numerator == right.numerator == top)
    return _which_sign(
        left,
        right,
        Words("Both have the same number of parts. Whose parts are bigger?", "取的份数相同，哪一个的每份更大？"),
        Words(
            "The numerators are equal, so the smaller denominator gives the larger fraction.",
            "分子相同，分母小的分数大。",
        ),
    )


@comparing.difficulty(2)
def different_denominators(draw: Draw) -> Problem:
    left, right = draw.proper_fraction(), draw.proper_fraction()
    draw.require(left.denominator != right.denominator and left.numerator != right.numerator)
    bottom = math.lcm(left.denominator, right.denominator)
    compared = f"{_over(left, bottom)}{'>' if left > right else '<'}{_over(right, bottom)}"
    return _which_sign(left, right, COMMON_DENOMINATOR, (COMMON_DENOMINATOR, compared))


@comparing.difficulty(3)
def largest_of_three(draw: Draw) -> Problem:
    values = [draw.proper_fraction((bottom,)) for bottom in draw.sample((3, 4, 5, 6, 8, 9, 10, 12), 3)]
    bottom = math.lcm(*(value.denominator for value in values))
    draw.require(bottom <= 40 and max(values) - min(values) < Fraction(1, 3))
    shown = [number(value) for value in values]
    listed = draw.listed([f"${each}$" for each in shown])
    return Problem(
        Words(f"Write down the largest of {listed}.", f"写出{listed}中最大的一个。"),
        answer=max(values),
        check=task("extreme", values=shown, largest=True),
        hints=[
            COMMON_DENOMINATOR,
            Words(f"All three denominators go into {bottom}.", f"三个分母的最小公倍数是{bottom}。"),
        ],
        solution=[
            (COMMON_DENOMINATOR, "<".join(_over(value, bottom) for value in sorted(values))),
            (Words("Take the largest numerator.", "分子最大的就最大。"), number(max(values))),
        ],
        mistakes=[BIGGER_DIGITS.gives(max(values, key=lambda value: (value.numerator, value.denominator)))],
    )
