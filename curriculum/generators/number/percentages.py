"""Percentages: as fractions and decimals, of an amount, and as a change."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china, conditions, task
from curriculum.generators.notation import decimal, fraction, number
from curriculum.generators.number.calculating import calculation, missing_number
from curriculum.generators.number.decimals import POINT_MISPLACED
from mathcore.wording import Words

DIGITS_COPIED = Mistake(
    "fraction-digits-as-percentage",
    Words("Reads a fraction's digits as a percentage", "把分数的数字直接当成百分数"),
    Words(
        "A percentage is out of 100. Divide the numerator by the denominator first.",
        "百分数的分母是100，先用分子除以分母。",
    ),
)
NOT_OUT_OF_HUNDRED = Mistake(
    "percent-not-out-of-hundred",
    Words("Does not treat a percentage as hundredths", "没有把百分数看作百分之几"),
    Words("Per cent means out of 100.", "百分数表示百分之几，分母是100。"),
)
WRONG_WHOLE = Mistake(
    "percentage-of-wrong-amount",
    Words("Takes the percentage of the wrong amount", "单位“1”找错"),
    Words("Decide which amount is the whole, 100%, before you calculate.", "先弄清把哪个量看作单位“1”。"),
)
CHANGE_ONLY = Mistake(
    "change-instead-of-result",
    Words("Gives the change instead of the new amount", "只算了变化量"),
    Words("That is the size of the change. What is the amount after it?", "这是变化的部分，题目问的是变化后的量。"),
)
PERCENTAGES_ADDED = Mistake(
    "successive-percentages-added",
    Words("Adds successive percentage changes", "把连续变化的百分数直接相加减"),
    Words("The second change is a percentage of the new amount.", "第二次变化是在第一次变化后的基础上计算的。"),
)

HUNDREDTHS = Words("Per cent means out of 100.", "百分数就是分母为100的分数。")

equivalents = Generator(
    "fractions-decimals-percentages",
    Words("Fractions, decimals and percentages", "分数、小数、百分数的互化"),
    topic="percentages",
    grade=6,
    common_core="6.RP.A.3c",
    china_standard=china(3, "数与运算"),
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
        text=Words(f"Write ${shown}$ as a decimal.", f"把${shown}$化成小数。"),
    )


@equivalents.difficulty(2)
def percentage_to_fraction(draw: Draw) -> Problem:
    percent = draw.integer(2, 98)
    shown, value = rf"{percent}\%", Fraction(percent, 100)
    draw.require(value.denominator < 100)
    cancel = Words(
        f"Divide the top and bottom by {100 // value.denominator}.", f"分子、分母同时除以{100 // value.denominator}。"
    )
    return calculation(
        shown,
        value,
        [HUNDREDTHS, Words("Then cancel.", "再约分。")],
        [(HUNDREDTHS, f"{shown}={fraction(percent, 100)}"), (cancel, f"={number(value)}")],
        [NOT_OUT_OF_HUNDRED.gives(Fraction(1, percent)), NOT_OUT_OF_HUNDRED.gives(value * 10)],
        form="lowest_terms",
        text=Words(f"Write ${shown}$ as a fraction in its lowest terms.", f"把${shown}$化成最简分数。"),
    )


@equivalents.difficulty(3)
def fraction_to_percentage(draw: Draw) -> Problem:
    value = draw.proper_fraction((8, 16, 20, 25, 40)) + draw.pick((0, 0, 1))
    shown = number(value)
    divide = Words("Divide the numerator by the denominator.", "用分子除以分母。")
    return Problem(
        Words(f"Write ${shown}$ as a percentage.", f"把${shown}$化成百分数。"),
        answer=value * 100,
        form="decimal",
        unit="%",
        check=task("calculate", expression=f"{value}*100"),
        hints=[divide, Words("How many hundredths is that?", "这个小数里有多少个百分之一？")],
        solution=[
            (divide, f"{shown}={decimal(value)}"),
            (
                Words("Multiply by 100 for the percentage.", "小数点向右移动两位，再添上百分号。"),
                rf"{decimal(value)}\times100={decimal(value * 100)}",
            ),
        ],
        mistakes=[DIGITS_COPIED.gives(value.numerator), POINT_MISPLACED.gives(value * 10)],
    )


of_an_amount = Generator(
    "percentage-of-amount",
    Words("Percentages of an amount", "求一个数的百分之几"),
    topic="percentages",
    grade=6,
    common_core="6.RP.A.3c",
    china_standard=china(3, "数量关系"),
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
        Words(rf"What is ${percent}\%$ of ${whole}$?", rf"${whole}$的${percent}\%$是多少？"),
        answer=part,
        form="decimal",
        check=task("calculate", expression=f"{percent}/100*{whole}"),
        hints=[HUNDREDTHS, Words("Write the percentage as a decimal, and multiply.", "把百分数化成小数，再相乘。")],
        solution=[(Words("Multiply.", "用乘法计算。"), rf"{whole}\times{decimal(Fraction(percent, 100))}={part}")],
        mistakes=[NOT_OUT_OF_HUNDRED.gives(Fraction(whole, percent)), POINT_MISPLACED.gives(part * 10)],
    )


@of_an_amount.difficulty(2)
def find_the_percentage(draw: Draw) -> Problem:
    percent, whole, part = _share(draw)
    return Problem(
        Words(f"What percentage of ${whole}$ is ${part}$?", f"${part}$是${whole}$的百分之几？"),
        answer=percent,
        form="decimal",
        unit="%",
        check=task("calculate", expression=f"{part}/{whole}*100"),
        hints=[Words("Write the part as a fraction of the whole.", "先用部分除以整体。"), HUNDREDTHS],
        solution=[
            (
                Words("Divide, then multiply by 100.", "先相除，再化成百分数。"),
                rf"{fraction(part, whole)}\times100={percent}",
            )
        ],
        mistakes=[WRONG_WHOLE.gives(Fraction(10_000, percent)), NOT_OUT_OF_HUNDRED.gives(Fraction(percent, 100))],
    )


@of_an_amount.difficulty(3)
def find_the_whole(draw: Draw) -> Problem:
    percent, whole, part = _share(draw)
    share = Fraction(percent, 100)
    return missing_number(
        rf"{percent}\%\times\square={part}",
        whole,
        [
            Words("The missing number is the whole, so it is the larger one.", "要求的是单位“1”，它应该比较大。"),
            Words("Undo the multiplication.", "用除法计算。"),
        ],
        [(Words("Divide by the percentage.", "用已知量除以它对应的百分数。"), rf"{part}\div{decimal(share)}={whole}")],
        [WRONG_WHOLE.gives(part * share)],
        form="decimal",
    )


change = Generator(
    "percentage-change",
    Words("Percentage change", "增加或减少百分之几"),
    topic="percentages",
    grade=7,
    common_core="7.RP.A.3",
    china_standard=china(3, "数量关系"),
    prerequisites=("percentage-of-amount",),
)
MULTIPLIER = Words("Write the new amount as a percentage of the old one.", "想一想变化后的量是原来的百分之几。")


def _changed(draw: Draw) -> tuple[int, int, Words]:
    percent, start = draw.pick((5, 10, 15, 20, 25, 30, 35, 40, 60)), 20 * draw.integer(2, 25, but=(5,))
    return (
        (percent, start, Words("increase", "增加")) if draw.chance() else (-percent, start, Words("decrease", "减少"))
    )


@change.difficulty(1)
def apply_a_change(draw: Draw) -> Problem:
    percent, start, way = _changed(draw)
    factor = 1 + Fraction(percent, 100)
    return Problem(
        Words(
            rf"{way.en.title()} ${start}$ by ${abs(percent)}\%$.", rf"比${start}${way.zh}${abs(percent)}\%$的数是多少？"
        ),
        answer=start * factor,
        form="decimal",
        check=task("calculate", expression=f"{start}*(1{percent:+}/100)"),
        hints=[Words("Find the size of the change first.", "先算变化了多少。"), MULTIPLIER],
        solution=[
            (MULTIPLIER, rf"100\%{percent:+}\%={decimal(factor)}"),
            rf"{start}\times{decimal(factor)}={start * factor}",
        ],
        mistakes=[CHANGE_ONLY.gives(abs(start * factor - start)), NOT_OUT_OF_HUNDRED.gives(start + percent)],
    )


@change.difficulty(2)
def measure_a_change(draw: Draw) -> Problem:
    percent, start, way = _changed(draw)
    gap = start * abs(percent) // 100
    end = start + start * percent // 100
    return Problem(
        Words(
            f"A number goes from ${start}$ to ${end}$. What is the percentage {way.en}?",
            f"一个数由${start}$变为${end}$，{way.zh}了百分之几？",
        ),
        answer=abs(percent),
        form="decimal",
        unit="%",
        check=task("calculate", expression=f"abs({end}-{start})/{start}*100"),
        hints=[
            Words("Find the size of the change first.", "先算变化了多少。"),
            Words("Compare it with the starting number.", "再和原来的数比。"),
        ],
        solution=[
            (Words("Find the change.", "求变化量。"), f"{max(start, end)}-{min(start, end)}={gap}"),
            (
                Words("Divide by the starting number.", "除以原来的数，化成百分数。"),
                rf"{fraction(gap, start)}\times100={abs(percent)}",
            ),
        ],
        mistakes=[WRONG_WHOLE.gives(Fraction(100 * gap, end)), NOT_OUT_OF_HUNDRED.gives(gap)],
    )


@change.difficulty(3)
def reverse_a_change(draw: Draw) -> Problem:
    percent, start, way = _changed(draw)
    factor = 1 + Fraction(percent, 100)
    end, article = start * factor, "an" if percent > 0 else "a"
    return Problem(
        Words(
            rf"After {article} {way.en} of ${abs(percent)}\%$, a number is ${end}$. What was it before?",
            rf"一个数{way.zh}${abs(percent)}\%$后是${end}$，这个数原来是多少？",
        ),
        answer=start,
        form="decimal",
        check=conditions(f"x*(1{percent:+}/100)={end}", unknowns={"x": "positive"}, answer={"x": start}),
        hints=[MULTIPLIER, Words("Undo the multiplication.", "用除法求单位“1”。")],
        solution=[(Words("Call the old number $x$.", "设原来的数是$x$。"), f"{decimal(factor)}x={end}"), f"x={start}"],
        mistakes=[WRONG_WHOLE.gives(end * (2 - factor))],
    )
