"""Place value, and rounding whole numbers and decimals."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.notation import decimal, fraction, rounded
from curriculum.generators.number.calculating import missing_number
from mathcore.wording import Words

DIGIT_FOR_VALUE = Mistake(
    "digit-instead-of-value",
    Words("Gives a digit instead of its value", "把数字本身当成它表示的数"),
    Words("A digit's value depends on the column that it stands in.", "数字所在的数位不同，表示的大小也不同。"),
)
WRONG_COLUMN = Mistake(
    "wrong-place-value",
    Words("Miscounts the place-value columns", "数位数错"),
    Words("Count the columns again, starting from the ones.", "从个位起，把数位再数一遍。"),
)
ZERO_MISPLACED = Mistake(
    "zero-misplaced",
    Words("Puts a zero in the wrong place", "0的位置放错"),
    Words(
        "A number cannot start with zero. Where does the zero do the most?",
        "0不能放在最高位。想一想0放在哪一位最合适。",
    ),
)
CUT_OFF = Mistake(
    "cut-off-instead-of-rounding",
    Words("Cuts digits off instead of rounding", "直接舍去，没有四舍五入"),
    Words("Look at the next digit: 5 or more rounds up.", "要看后一位：满5就向前一位进1。"),
)
ROUNDED_UP = Mistake(
    "rounded-up-needlessly",
    Words("Rounds up when the next digit is below 5", "不满5却进了位"),
    Words("Only the very next digit decides, and below 5 it rounds down.", "只看紧跟着的一位，小于5就舍去。"),
)
WRONG_PRECISION = Mistake(
    "rounded-to-wrong-place",
    Words("Rounds to the wrong place", "精确到的数位不对"),
    Words("Check which place you are asked to round to.", "看清题目要求精确到哪一位。"),
)
BOUNDARY = Mistake(
    "rounding-boundary",
    Words("Misjudges where rounding changes", "四舍五入的分界弄错"),
    Words(
        "Round your number to test it. A number exactly halfway rounds up.",
        "把你的数四舍五入验一验：正好在中间的数要进位。",
    ),
)

COLUMNS = (
    Words("ones", "个位"),
    Words("tens", "十位"),
    Words("hundreds", "百位"),
    Words("thousands", "千位"),
    Words("ten thousands", "万位"),
    Words("hundred thousands", "十万位"),
)
NEXT_DIGIT = Words("Look only at the next digit. Is it 5 or more?", "只看它后面的一位，满5了吗？")

place_value = Generator(
    "place-value",
    Words("Place value", "大数的认识"),
    topic="number",
    grade=4,
    common_core="4.NBT.A.2",
    china_standard=china(2, "数与运算"),
)


@place_value.difficulty(1)
def value_of_a_digit(draw: Draw) -> Problem:
    digits = draw.sample(range(1, 10), draw.integer(4, 6))
    whole, place = int("".join(map(str, digits))), draw.integer(1, len(digits) - 1)
    digit, column = digits[-1 - place], COLUMNS[place]
    return Problem(
        Words(f"What is the value of the digit {digit} in ${whole}$?", f"在${whole}$中，数字{digit}表示多少？"),
        answer=digit * 10**place,
        check=task("digit-value", number=whole, digit=digit),
        hints=[
            Words(
                "From the right, the columns are ones, tens, hundreds and so on.", "从右边起，依次是个位、十位、百位……"
            ),
            Words(f"The {digit} is in the {column.en} column.", f"{digit}在{column.zh}上。"),
        ],
        solution=[
            (
                Words(f"It is in the {column.en} column.", f"它在{column.zh}上。"),
                rf"{digit}\times{10**place}={digit * 10**place}",
            )
        ],
        mistakes=[DIGIT_FOR_VALUE.gives(digit), WRONG_COLUMN.gives(digit * 10 ** (place + 1))],
    )


@place_value.difficulty(2)
def missing_column(draw: Draw) -> Problem:
    places = sorted(draw.sample(range(6), 4), reverse=True)
    values = [draw.integer(1, 9) * 10**place for place in places]
    hidden = values[draw.integer(1, 2)]
    others = [value for value in values if value != hidden]
    statement = f"{sum(values)}=" + "+".join(r"\square" if value == hidden else str(value) for value in values)
    return missing_number(
        statement,
        hidden,
        [Words("Which digit has not been used yet, and what is it worth?", "还有哪个数字没有用到？它表示多少？")],
        [
            (
                Words("Add the parts that are shown.", "把已有的几部分加起来。"),
                f"{'+'.join(map(str, others))}={sum(others)}",
            ),
            (Words("Find what is left.", "求还差多少。"), f"{sum(values)}-{sum(others)}={hidden}"),
        ],
        [DIGIT_FOR_VALUE.gives(int(str(hidden)[0])), WRONG_COLUMN.gives(hidden * 10)],
    )


@place_value.difficulty(3)
def smallest_number(draw: Draw) -> Problem:
    lowest, *rest = sorted(draw.sample(range(1, 10), draw.integer(3, 5)))
    cards = draw.shuffled([0, lowest, *rest])
    tail = "".join(map(str, rest))
    return Problem(
        Words(
            f"Use each of the digits {draw.listed(cards)} once. "
            f"What is the smallest {len(cards)}-digit number you can make?",
            f"用{draw.listed(cards)}这{len(cards)}个数字各一次，能组成的最小的{len(cards)}位数是多少？",
        ),
        answer=int(f"{lowest}0{tail}"),
        check=task("smallest-arrangement", digits=cards),
        hints=[
            Words("Put small digits in the columns that are worth the most.", "把较小的数字放在较高的数位上。"),
            Words("The first digit cannot be zero.", "最高位不能是0。"),
        ],
        solution=[
            Words(f"Start with {lowest}, the smallest digit that is not zero.", f"最高位放0以外最小的数字{lowest}。"),
            (Words("Then go from smallest to largest.", "其余数字从小到大排列。"), f"{lowest}0{tail}"),
        ],
        mistakes=[ZERO_MISPLACED.gives(int(f"{lowest}{tail}")), ZERO_MISPLACED.gives(int(f"{lowest}{tail}0"))],
    )


def _rounding(text: Words, shown: str, value: Fraction, places: int, where: Words, *, first: str = "") -> Problem:
    step = Fraction(10) ** -places
    answer, lower, deciding = rounded(value, places), value // step * step, int(value / step * 10) % 10
    decision = (
        Words(f"The next digit is {deciding}, so round up.", f"后一位是{deciding}，向前一位进1。")
        if deciding >= 5
        else Words(f"The next digit is {deciding}, so round down.", f"后一位是{deciding}，舍去。")
    )

    def written(number: Fraction, to: int = places) -> str:
        return decimal(number, max(to, 0))

    return Problem(
        text,
        answer=written(answer),
        form="decimal",
        given=shown,
        tolerance={"decimal_places": places} if places > 0 else None,
        check=task("round", expression=shown, places=places),
        hints=[where, NEXT_DIGIT],
        solution=[
            *([(Words("Divide.", "先做除法。"), first)] if first else []),
            (decision, rf"{shown}\approx{written(answer)}"),
        ],
        mistakes=[
            CUT_OFF.gives(written(lower)),
            ROUNDED_UP.gives(written(lower + step)),
            WRONG_PRECISION.gives(written(rounded(value, places + 1), places + 1)),
        ],
    )


def _to_the_nearest(whole: int, place: int) -> Problem:
    column = COLUMNS[place]
    text = Words(f"Round ${whole}$ to the nearest {10**place}.", f"把${whole}$四舍五入到{column.zh}。")
    where = Words(f"Find the digit in the {column.en} column.", f"先找到{column.zh}上的数字。")
    return _rounding(text, str(whole), Fraction(whole), -place, where)


rounding_whole_numbers = Generator(
    "rounding-whole-numbers",
    Words("Rounding whole numbers", "求整数的近似数"),
    topic="number",
    grade=4,
    common_core="4.NBT.A.3",
    china_standard=china(2, "数与运算"),
    prerequisites=("place-value",),
)


@rounding_whole_numbers.difficulty(1)
def nearest_ten(draw: Draw) -> Problem:
    return _to_the_nearest(10 * draw.integer(11, 98) + draw.integer(1, 9), 1)


@rounding_whole_numbers.difficulty(2)
def rounding_that_may_carry(draw: Draw) -> Problem:
    place = draw.integer(2, 4)
    kept = 10 * draw.integer(2, 59) + draw.pick((9, 9, 0, 3, 6))
    return _to_the_nearest(kept * 10**place + 10 * draw.integer(1, 10 ** (place - 1) - 1) + draw.integer(1, 9), place)


@rounding_whole_numbers.difficulty(3)
def before_rounding(draw: Draw) -> Problem:
    place, largest = draw.integer(1, 3), draw.chance()
    step, half = 10**place, 10**place // 2
    result = draw.integer(12, 98) * step
    which = Words("largest", "最大") if largest else Words("smallest", "最小")
    working = f"{result}+{half}-1={result + half - 1}" if largest else f"{result}-{half}={result - half}"
    return Problem(
        Words(
            f"A whole number rounded to the nearest {step} is ${result}$. What is the {which.en} it could be?",
            f"一个整数四舍五入到{COLUMNS[place].zh}是${result}$，这个数{which.zh}是多少？",
        ),
        answer=result + half - 1 if largest else result - half,
        check=task("rounds-to", rounded=result, step=step, largest=largest),
        hints=[
            Words(
                f"Sketch a number line from {result - step} to {result + step}.",
                f"画一条从{result - step}到{result + step}的数轴。",
            ),
            Words("Mark the halfway points. Which way does each one round?", "标出两个中点，它们分别会舍还是会入？"),
        ],
        solution=[(Words("A number exactly halfway rounds up.", "正好在中间的数要进位。"), working)],
        mistakes=[
            BOUNDARY.gives(result + half if largest else result - half - 1),
            CUT_OFF.gives(result + step - 1 if largest else result),
        ],
    )


rounding_decimals = Generator(
    "rounding-decimals",
    Words("Rounding decimals", "小数的近似数"),
    topic="decimals",
    grade=5,
    common_core="5.NBT.A.4",
    china_standard=china(3, "数与运算"),
    prerequisites=("rounding-whole-numbers", "adding-decimals"),
)


def _places(count: int) -> Words:
    return Words(f"{count} decimal place{'s' * (count > 1)}", f"{'一两三'[count - 1]}位小数")


@rounding_decimals.difficulty(1)
def nearest_whole(draw: Draw) -> Problem:
    value = draw.decimal(1, 60, draw.integer(1, 2))
    shown = decimal(value)
    text = Words(f"Round ${shown}$ to the nearest whole number.", f"把${shown}$保留整数。")
    return _rounding(text, shown, value, 0, Words("Find the ones digit.", "先找到个位上的数字。"))


@rounding_decimals.difficulty(2)
def to_decimal_places(draw: Draw) -> Problem:
    count = draw.integer(1, 2)
    value, places = draw.decimal(0, 30, count + draw.integer(1, 2)), _places(count)
    shown = decimal(value)
    text = Words(f"Round ${shown}$ to {places.en}.", f"把${shown}$保留{places.zh}。")
    return _rounding(
        text, shown, value, count, Words("Mark the last digit that you will keep.", "先标出要保留的最后一位。")
    )


@rounding_decimals.difficulty(3)
def rounded_quotient(draw: Draw) -> Problem:
    bottom, count = draw.pick((3, 6, 7, 9, 11, 12, 13)), draw.integer(1, 2)
    top, places = draw.integer(5, 95), _places(count)
    draw.require(top * 1000 % bottom)
    shown = rf"{top}\div{bottom}"
    text = Words(f"Work out ${shown}$ to {places.en}.", f"计算${shown}$，得数保留{places.zh}。")
    where = Words("Divide until you have one more decimal place than you need.", "除到比要保留的位数多一位。")
    value = Fraction(top, bottom)
    return _rounding(
        text, shown, value, count, where, first=rf"{fraction(top, bottom)}\approx{decimal(value, count + 3)}"
    )
