"""Equivalent fractions, and the four operations on fractions."""

import math
import re
from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.notation import fraction, mixed, number
from curriculum.generators.problem import SolutionLine, WrongAnswer
from mathcore.wording import Words

ADDED_TO_SCALE = Mistake(
    "added-to-both-parts-of-fraction",
    Words("Adds the same number to numerator and denominator", "分子、分母同时加减同一个数"),
    Words(
        "Adding to or taking from both parts changes a fraction. Multiply or divide both by the same number.",
        "分子、分母同时加减一个数，分数的大小会变。应同时乘或除以同一个数。",
    ),
)
ONE_PART_SCALED = Mistake(
    "scaled-one-part-of-fraction",
    Words("Changes the denominator but not the numerator", "只改变分母，没有改变分子"),
    Words(
        "Whatever you multiply or divide the denominator by, do the same to the numerator.",
        "分母乘或除以几，分子也要乘或除以几。",
    ),
)
NOT_FULLY_CANCELLED = Mistake(
    "not-fully-cancelled",
    Words("Stops cancelling too soon", "约分不彻底"),
    Words("The numerator and denominator still share a factor.", "分子和分母还有公因数，可以继续约分。"),
)
ADDED_DENOMINATORS = Mistake(
    "added-denominators",
    Words("Adds or subtracts the denominators", "把分母也相加减"),
    Words(
        "The denominator is the size of the parts. Make the denominators equal, then work on the numerators only.",
        "分母表示分数单位。分母相同后，只把分子相加减，分母不变。",
    ),
)
SMALLER_FROM_LARGER = Mistake(
    "fraction-parts-subtracted-backwards",
    Words("Takes the smaller fraction part from the larger, whichever comes first", "分数部分不够减时倒过来减"),
    Words(
        "The first fraction part is too small to take from. Change to improper fractions first.",
        "分数部分不够减，可以先化成假分数再减。",
    ),
)
BOTH_PARTS_MULTIPLIED = Mistake(
    "whole-number-multiplies-both-parts",
    Words("Multiplies numerator and denominator by a whole number", "整数同时乘了分子和分母"),
    Words("A whole number multiplies the numerator only.", "分数乘整数，只用分子乘整数，分母不变。"),
)
WRONG_FRACTION_INVERTED = Mistake(
    "inverted-the-wrong-fraction",
    Words("Inverts the wrong fraction", "取错了倒数"),
    Words("Only the number that you divide by is turned upside down.", "只有除法才取倒数，而且取的是除数的倒数。"),
)
NOT_INVERTED = Mistake(
    "divided-without-inverting",
    Words("Multiplies without taking the reciprocal", "除法改乘法时没有取倒数"),
    Words("To divide by a number, multiply by its reciprocal.", "除以一个数，等于乘这个数的倒数。"),
)
PARTS_KEPT_APART = Mistake(
    "mixed-number-parts-kept-apart",
    Words("Works on the whole and fraction parts of mixed numbers separately", "带分数的整数部分和分数部分分开乘除"),
    Words(
        "Change mixed numbers to improper fractions before you multiply or divide.", "带分数做乘除法，要先化成假分数。"
    ),
)

SAME_TO_BOTH = Words(
    "Multiply or divide the numerator and the denominator by the same number.",
    "分子和分母同时乘或除以同一个数（0除外），分数的大小不变。",
)
TO_IMPROPER = Words("Change to improper fractions.", "把带分数化成假分数。")
CANCEL = Words("Write it in its simplest form.", "化成最简形式。")
USE_RECIPROCAL = Words("Multiply by the reciprocal of the divisor.", "改写成乘除数的倒数。")
MULTIPLY_ACROSS = Words("Multiply the numerators, and multiply the denominators.", "分子相乘作分子，分母相乘作分母。")


def _working_out(
    expression: str, value: Fraction, hints: list[Words], steps: list[SolutionLine], mistakes: list[WrongAnswer]
) -> Problem:
    """Where the question has mixed numbers, so does the answer that is shown."""
    if as_mixed := re.search(r"\d\\frac", expression) and value > 1 and value.denominator > 1:
        steps = [*steps, (Words("As a mixed number:", "化成带分数："), mixed(value))]
    return Problem(
        Words(
            f"Work out ${expression}$. Give your answer in its simplest form.",
            f"计算：${expression}$。（结果化成最简形式）",
        ),
        answer=mixed(value) if as_mixed else value,
        form="lowest_terms",
        given=expression,
        check=task("evaluate", expression=expression),
        hints=hints,
        solution=steps,
        mistakes=mistakes,
    )


def _cancelling(top: int, bottom: int) -> list[SolutionLine]:
    return [(CANCEL, number(Fraction(top, bottom)))] if math.gcd(top, bottom) > 1 else []


def _mixed_number(draw: Draw, largest_whole: int = 3) -> Fraction:
    return draw.integer(1, largest_whole) + draw.proper_fraction((2, 3, 4, 5, 6))


equivalent = Generator(
    "equivalent-fractions",
    Words("Equivalent fractions", "分数的基本性质"),
    topic="fractions",
    grade=4,
    common_core="4.NF.A.1",
    china_standard=china(3, "数与运算"),
    prerequisites=("multiplying-whole-numbers", "dividing-whole-numbers"),
)


def _filling_in(statement: str, answer: int, scaling: Words, line: str, mistakes: list[WrongAnswer]) -> Problem:
    return Problem(
        Words(f"What number goes in the box? ${statement}$", f"方框里应填几？${statement}$"),
        answer=answer,
        check=task("fill", statement=statement),
        hints=[SAME_TO_BOTH, scaling],
        solution=[(scaling, line)],
        mistakes=mistakes,
    )


@equivalent.difficulty(1)
def scale_up(draw: Draw) -> Problem:
    top, bottom = draw.proper_fraction((2, 3, 4, 5, 6, 7, 8)).as_integer_ratio()
    k = draw.integer(2, 8)
    return _filling_in(
        rf"{fraction(top, bottom)}=\frac{{\square}}{{{bottom * k}}}",
        top * k,
        Words(f"The denominator is multiplied by {k}. Do the same to the numerator.", f"分母乘了{k}，分子也要乘{k}。"),
        rf"{top}\times{k}={top * k}",
        [ADDED_TO_SCALE.gives(top + bottom * k - bottom), ONE_PART_SCALED.gives(top)],
    )


@equivalent.difficulty(2)
def scale_down(draw: Draw) -> Problem:
    top, bottom = draw.proper_fraction((3, 4, 5, 6, 7, 8, 9)).as_integer_ratio()
    k = draw.integer(2, 9)
    return _filling_in(
        rf"{fraction(top * k, bottom * k)}=\frac{{{top}}}{{\square}}",
        bottom,
        Words(f"The numerator is divided by {k}. Do the same to the denominator.", f"分子除以{k}，分母也要除以{k}。"),
        rf"{bottom * k}\div{k}={bottom}",
        [ADDED_TO_SCALE.gives(bottom * k - top * k + top)],
    )


@equivalent.difficulty(3)
def lowest_terms(draw: Draw) -> Problem:
    value, k = draw.proper_fraction((3, 4, 5, 7, 8, 9)), draw.pick((4, 6, 8, 9, 10, 12))
    top, bottom = value.numerator * k, value.denominator * k
    shown, first_factor = fraction(top, bottom), 3 if k % 2 else 2
    return Problem(
        Words(f"Write ${shown}$ in its simplest form.", f"把${shown}$化成最简分数。"),
        answer=value,
        form="lowest_terms",
        given=shown,
        check=task("evaluate", expression=shown),
        hints=[
            SAME_TO_BOTH,
            Words(
                f"What is the largest number that divides both {top} and {bottom}?",
                f"{top}和{bottom}的最大公因数是几？",
            ),
        ],
        solution=[
            (
                Words(f"Divide both by {k}.", f"分子、分母同时除以{k}。"),
                fraction(rf"{top}\div{k}", rf"{bottom}\div{k}"),
            ),
            number(value),
        ],
        mistakes=[
            NOT_FULLY_CANCELLED.gives(fraction(top // first_factor, bottom // first_factor)),
            ONE_PART_SCALED.gives(fraction(top, value.denominator)),
        ],
    )


adding = Generator(
    "adding-fractions",
    Words("Adding and subtracting fractions", "分数的加法和减法"),
    topic="fractions",
    grade=5,
    common_core="5.NF.A.1",
    china_standard=china(3, "数与运算"),
    prerequisites=("equivalent-fractions", "mixed-numbers"),
)


def _over_one_denominator(first: Fraction, sign: int, second: Fraction) -> list[SolutionLine]:
    bottom = math.lcm(first.denominator, second.denominator)
    a, b = int(first * bottom), int(second * bottom)
    rewritten = f"{fraction(a, bottom)}{'+' if sign > 0 else '-'}{fraction(b, bottom)}"
    rewriting = (Words(f"Write both with the denominator {bottom}.", f"通分，公分母是{bottom}。"), rewritten)
    combine = (
        Words("Add the numerators.", "分子相加。") if sign > 0 else Words("Subtract the numerators.", "分子相减。")
    )
    steps: list[SolutionLine] = [rewriting] if first.denominator != second.denominator else []
    combined = f"{fraction(f'{a}{sign * b:+}', bottom)}={fraction(a + sign * b, bottom)}"
    return [*steps, (combine, combined), *_cancelling(a + sign * b, bottom)]


@adding.difficulty(1)
def same_denominator(draw: Draw) -> Problem:
    first = draw.proper_fraction((5, 7, 8, 9, 10, 11, 12, 15))
    second, sign = draw.proper_fraction((first.denominator,)), draw.pick((1, 1, -1))
    value = first + sign * second
    draw.require(0 < value < 1)
    return _working_out(
        f"{number(first)}{'+' if sign > 0 else '-'}{number(second)}",
        value,
        [Words("The parts are the same size, so the denominator stays the same.", "同分母分数相加减，分母不变。")],
        _over_one_denominator(first, sign, second),
        [ADDED_DENOMINATORS.gives(value / 2 if sign > 0 else int(value * first.denominator))],
    )


@adding.difficulty(2)
def different_denominators(draw: Draw) -> Problem:
    first, second, sign = draw.proper_fraction(), draw.proper_fraction(), draw.pick((1, -1))
    (a, b), (c, d) = first.as_integer_ratio(), second.as_integer_ratio()
    draw.require(b != d and math.lcm(b, d) <= 30 and first + sign * second > 0)
    return _working_out(
        f"{number(first)}{'+' if sign > 0 else '-'}{number(second)}",
        first + sign * second,
        [
            Words("Make the denominators the same first.", "先通分，再加减。"),
            Words(
                f"Find the smallest number that both {b} and {d} divide into.", f"找出{b}和{d}的最小公倍数作公分母。"
            ),
        ],
        _over_one_denominator(first, sign, second),
        [
            ADDED_DENOMINATORS.gives(abs(Fraction(a + sign * c, b + sign * d))),
            ONE_PART_SCALED.gives(Fraction(a + sign * c, math.lcm(b, d)) if a + sign * c > 0 else None),
        ],
    )


@adding.difficulty(3)
def subtracting_mixed_numbers(draw: Draw) -> Problem:
    first, second = _mixed_number(draw, 5), _mixed_number(draw)
    draw.require(first.denominator != second.denominator and first > second and first % 1 < second % 1)
    draw.require(math.lcm(first.denominator, second.denominator) <= 15)
    return _working_out(
        f"{mixed(first)}-{mixed(second)}",
        first - second,
        [TO_IMPROPER, Words("Then make the denominators the same.", "再通分。")],
        [(TO_IMPROPER, f"{number(first)}-{number(second)}"), *_over_one_denominator(first, -1, second)],
        [SMALLER_FROM_LARGER.gives(int(first) - int(second) + second % 1 - first % 1)],
    )


multiplying = Generator(
    "multiplying-fractions",
    Words("Multiplying fractions", "分数乘法"),
    topic="fractions",
    grade=5,
    common_core="5.NF.B.4",
    china_standard=china(3, "数与运算"),
    prerequisites=("adding-fractions",),
)


def _across(first: Fraction, second: Fraction) -> list[SolutionLine]:
    top, bottom = first.numerator * second.numerator, first.denominator * second.denominator
    return [(MULTIPLY_ACROSS, fraction(top, bottom) if bottom > 1 else str(top)), *_cancelling(top, bottom)]


@multiplying.difficulty(1)
def times_a_whole_number(draw: Draw) -> Problem:
    share, whole = draw.proper_fraction(), draw.integer(2, 12)
    top, bottom = share.numerator * whole, share.denominator
    rule = Words("Multiply the numerator by the whole number.", "用分子乘整数，分母不变。")
    return _working_out(
        rf"{number(share)}\times{whole}",
        share * whole,
        [rule, Words("Then cancel if you can.", "能约分的要约分。")],
        [(rule, fraction(top, bottom)), *_cancelling(top, bottom)],
        [BOTH_PARTS_MULTIPLIED.gives(share)],
    )


@multiplying.difficulty(2)
def times_a_fraction(draw: Draw) -> Problem:
    first, second = draw.proper_fraction(range(2, 10)), draw.proper_fraction(range(3, 11))
    return _working_out(
        rf"{number(first)}\times{number(second)}",
        first * second,
        [Words("You do not need a common denominator.", "分数相乘不需要通分。"), MULTIPLY_ACROSS],
        _across(first, second),
        [WRONG_FRACTION_INVERTED.gives(first / second)],
    )


@multiplying.difficulty(3)
def times_a_mixed_number(draw: Draw) -> Problem:
    first, second = _mixed_number(draw), _mixed_number(draw, 2)
    draw.require((first * second).denominator <= 6)
    return _working_out(
        rf"{mixed(first)}\times{mixed(second)}",
        first * second,
        [TO_IMPROPER, MULTIPLY_ACROSS],
        [(TO_IMPROPER, rf"{number(first)}\times{number(second)}"), *_across(first, second)],
        [PARTS_KEPT_APART.gives(int(first) * int(second) + (first % 1) * (second % 1))],
    )


dividing = Generator(
    "dividing-fractions",
    Words("Dividing fractions", "分数除法"),
    topic="fractions",
    grade=6,
    common_core="6.NS.A.1",
    china_standard=china(3, "数与运算"),
    prerequisites=("multiplying-fractions",),
)


def _division(first: Fraction, second: Fraction, hint: Words) -> Problem:
    improper = rf"{number(first)}\div{number(second)}"
    shown = rf"{mixed(first)}\div{mixed(second)}"
    steps: list[SolutionLine] = [(TO_IMPROPER, improper)] if shown != improper else []
    return _working_out(
        shown,
        first / second,
        [hint, USE_RECIPROCAL],
        [*steps, (USE_RECIPROCAL, rf"{number(first)}\times{number(1 / second)}"), *_across(first, 1 / second)],
        [NOT_INVERTED.gives(first * second), WRONG_FRACTION_INVERTED.gives(second / first)],
    )


@dividing.difficulty(1)
def by_a_whole_number(draw: Draw) -> Problem:
    whole = draw.integer(2, 9)
    hint = Words(
        f"Dividing by {whole} is finding ${fraction(1, whole)}$ of it.",
        f"除以{whole}，就是求它的${fraction(1, whole)}$。",
    )
    return _division(draw.proper_fraction(range(2, 10)), Fraction(whole), hint)


@dividing.difficulty(2)
def by_a_fraction(draw: Draw) -> Problem:
    first, second = draw.proper_fraction(range(2, 10)), draw.proper_fraction(range(3, 11))
    draw.require(first != second)
    return _division(first, second, Words("Turn the division into a multiplication.", "把除法转化成乘法。"))


@dividing.difficulty(3)
def by_a_mixed_number(draw: Draw) -> Problem:
    first, second = _mixed_number(draw, 5), _mixed_number(draw, 2)
    draw.require(first != second and (first / second).denominator <= 9)
    return _division(first, second, TO_IMPROPER)
