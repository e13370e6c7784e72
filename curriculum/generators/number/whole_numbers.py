"""Multiplying and dividing whole numbers, and the order of operations."""

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.number.calculating import calculation
from curriculum.generators.number.place_value import WRONG_COLUMN
from mathcore.wording import Words
from questions.content import BLANK

CARRY_LOST = Mistake(
    "carry-forgotten",
    Words("Forgets to carry", "忘记进位"),
    Words("Something was carried from one column. Did you add it to the next?", "有一位满十了，进位的数加上了吗？"),
)
PARTIAL_PRODUCT = Mistake(
    "partial-product-misplaced",
    Words("Multiplies by a tens digit as if it were ones", "十位上的数当成个位去乘"),
    Words(
        "The tens digit stands for tens, so its product ends in a zero.",
        "用十位上的数去乘，得到的是多少个十，末位要和十位对齐。",
    ),
)
ZERO_IN_QUOTIENT = Mistake(
    "zero-in-quotient-dropped",
    Words("Leaves a zero out of the quotient", "商中间的0漏写"),
    Words("Where the divisor does not go, write a zero to hold the place.", "不够商1的那一位要写0占位。"),
)
ADDED_PARTS_ONLY = Mistake(
    "one-part-divided",
    Words("Divides only part of the number", "只除了被除数的一部分"),
    Words(
        "Both parts of the number must be divided. Multiply back to check.", "被除数的每一部分都要除。用乘法验算一下。"
    ),
)
LEFT_TO_RIGHT = Mistake(
    "worked-left-to-right",
    Words("Works left to right, ignoring precedence", "不按运算顺序，一律从左往右算"),
    Words("Multiply and divide before you add and subtract.", "要先算乘除，后算加减。"),
)
BRACKETS_IGNORED = Mistake(
    "brackets-ignored",
    Words("Ignores brackets", "忽略括号"),
    Words("Work out what is inside the brackets first.", "有括号的，要先算括号里面的。"),
)
MULTIPLIED_BEFORE_DIVIDING = Mistake(
    "multiplied-before-dividing",
    Words("Always multiplies before dividing", "同级运算先乘后除"),
    Words("Multiplying and dividing rank equally, so go from left to right.", "乘除是同级运算，要从左往右算。"),
)

ADD_THEM = Words("Add the parts.", "把各部分的积相加。")

multiplying = Generator(
    "multiplying-whole-numbers",
    Words("Multiplying whole numbers", "多位数乘法"),
    topic="number",
    grade=4,
    common_core="4.NBT.B.5",
    china_standard=china(2, "数与运算"),
    prerequisites=("place-value",),
)


@multiplying.difficulty(1)
def by_one_digit(draw: Draw) -> Problem:
    tens, ones, by = 10 * draw.integer(2, 9), draw.integer(3, 9), draw.integer(4, 9)
    shown = rf"{tens + ones}\times{by}"
    split = Words(f"Split {tens + ones} into {tens} and {ones}.", f"把{tens + ones}分成{tens}和{ones}。")
    return calculation(
        shown,
        (tens + ones) * by,
        [split, Words(f"Multiply each part by {by}, then add.", f"分别乘{by}，再相加。")],
        [
            (split, rf"{shown}={tens}\times{by}+{ones}\times{by}"),
            (ADD_THEM, f"{tens * by}+{ones * by}={(tens + ones) * by}"),
        ],
        [CARRY_LOST.gives(tens * by + ones * by % 10)],
    )


@multiplying.difficulty(2)
def with_zeros(draw: Draw) -> Problem:
    first, second, zeros = draw.integer(12, 48, but=(20, 30, 40)), draw.integer(3, 9), draw.integer(1, 2)
    shown, scale = rf"{first * 10}\times{second * 10**zeros}", 10 ** (zeros + 1)
    answer = first * second * scale
    return calculation(
        shown,
        answer,
        [
            Words("Leave the zeros aside, and multiply what is left.", "先把0前面的数相乘。"),
            Words("How many zeros did you leave aside?", "两个因数末尾一共有几个0？"),
        ],
        [
            (Words("Multiply without the zeros.", "先把0前面的数相乘。"), rf"{first}\times{second}={first * second}"),
            (Words("Put the zeros back.", "再在积的末尾添0。"), rf"{first * second}\times{scale}={answer}"),
        ],
        [
            WRONG_COLUMN.gives(
                answer // 10, Words("Count the zeros in both numbers.", "数一数两个因数末尾一共有几个0。")
            )
        ],
    )


@multiplying.difficulty(3)
def long_multiplication(draw: Draw) -> Problem:
    big, tens, ones = 10 * draw.integer(11, 68) + draw.integer(2, 9), 10 * draw.integer(2, 7), draw.integer(2, 9)
    shown, answer = rf"{big}\times{tens + ones}", big * (tens + ones)
    split = Words(f"Multiply by {tens} and by {ones} separately.", f"分别用{tens}和{ones}去乘。")
    return calculation(
        shown,
        answer,
        [
            split,
            Words(f"The first part is ${big}\\times{tens}={big * tens}$.", f"先算${big}\\times{tens}={big * tens}$。"),
        ],
        [(split, rf"{shown}={big}\times{tens}+{big}\times{ones}"), (ADD_THEM, f"{big * tens}+{big * ones}={answer}")],
        [PARTIAL_PRODUCT.gives(big * (tens // 10 + ones))],
    )


dividing = Generator(
    "dividing-whole-numbers",
    Words("Dividing whole numbers", "多位数除法"),
    topic="number",
    grade=4,
    common_core="4.NBT.B.6",
    china_standard=china(2, "数与运算"),
    prerequisites=("multiplying-whole-numbers",),
)


def _in_two_chunks(divisor: int, round_part: int, rest: int, *mistakes: Mistake) -> Problem:
    big, small = divisor * round_part, divisor * rest
    shown = rf"{big + small}\div{divisor}"
    split = Words(f"Split {big + small} into {big} and {small}.", f"把{big + small}分成{big}和{small}。")
    return calculation(
        shown,
        round_part + rest,
        [
            Words(f"Look for a round number that {divisor} goes into.", f"先找一个能被{divisor}整除的整十或整百数。"),
            split,
        ],
        [
            (split, rf"{shown}={big}\div{divisor}+{small}\div{divisor}"),
            (Words("Add the two quotients.", "把两个商相加。"), f"{round_part}+{rest}={round_part + rest}"),
        ],
        [*(mistake.gives(round_part // 10 + rest) for mistake in mistakes), ADDED_PARTS_ONLY.gives(round_part + small)],
    )


@dividing.difficulty(1)
def exactly(draw: Draw) -> Problem:
    return _in_two_chunks(draw.integer(3, 9), 10 * draw.integer(1, 6), draw.integer(2, 9))


@dividing.difficulty(2)
def zero_in_the_middle(draw: Draw) -> Problem:
    return _in_two_chunks(draw.integer(3, 9), 100 * draw.integer(1, 4), draw.integer(2, 9), ZERO_IN_QUOTIENT)


@dividing.difficulty(3)
def with_a_remainder(draw: Draw) -> Problem:
    divisor, quotient = draw.integer(12, 39, but=(20, 30)), draw.integer(6, 28)
    remainder = draw.integer(1, divisor - 1)
    dividend = divisor * quotient + remainder
    return Problem(
        Words(
            f"Work out ${dividend}\\div{divisor}$. The quotient is {BLANK} and the remainder is {BLANK}.",
            f"计算${dividend}\\div{divisor}$：商是{BLANK}，余数是{BLANK}。",
        ),
        answer=[quotient, remainder],
        marks=2,
        check=task("divide-with-remainder", dividend=dividend, divisor=divisor),
        hints=[
            Words("Round the divisor to the nearest ten to estimate the quotient.", "把除数看作接近的整十数来试商。"),
            Words("The remainder must be smaller than the divisor.", "余数必须比除数小。"),
        ],
        solution=[
            (
                Words(f"{divisor} goes in {quotient} times.", f"商是{quotient}。"),
                rf"{divisor}\times{quotient}={divisor * quotient}",
            ),
            (
                Words("What is left is the remainder.", "剩下的就是余数。"),
                f"{dividend}-{divisor * quotient}={remainder}",
            ),
        ],
    )


order = Generator(
    "order-of-operations",
    Words("Order of operations", "四则混合运算"),
    topic="number",
    grade=5,
    common_core="5.OA.A.1",
    china_standard=china(2, "数与运算"),
    prerequisites=("dividing-whole-numbers",),
)
BRACKETS_FIRST = Words("Brackets first.", "先算括号里面的。")
TIMES_FIRST = Words("Multiply and divide before adding and subtracting.", "先算乘除，后算加减。")
FINISH = Words("Finish.", "算出结果。")


@order.difficulty(1)
def multiply_first(draw: Draw) -> Problem:
    a, b, c = draw.integer(5, 40), draw.integer(2, 9), draw.integer(3, 9)
    return calculation(
        rf"{a}+{b}\times{c}",
        a + b * c,
        [Words("Which operation comes first?", "应该先算哪一步？"), TIMES_FIRST],
        [(TIMES_FIRST, f"={a}+{b * c}"), (FINISH, f"={a + b * c}")],
        [LEFT_TO_RIGHT.gives((a + b) * c)],
    )


@order.difficulty(2)
def with_brackets(draw: Draw) -> Problem:
    a, b, inside, taken = draw.integer(5, 40), draw.integer(2, 9), draw.integer(2, 9), draw.integer(3, 15)
    return calculation(
        rf"{a}+{b}\times({inside + taken}-{taken})",
        a + b * inside,
        [BRACKETS_FIRST, TIMES_FIRST],
        [
            (BRACKETS_FIRST, rf"={a}+{b}\times{inside}"),
            (TIMES_FIRST, f"={a}+{b * inside}"),
            (FINISH, f"={a + b * inside}"),
        ],
        [BRACKETS_IGNORED.gives(a + b * (inside + taken) - taken), LEFT_TO_RIGHT.gives((a + b) * inside)],
        shows_working=True,
        marks=3,
    )


@order.difficulty(3)
def equal_ranks(draw: Draw) -> Problem:
    left, right, times, share = draw.integer(2, 6), draw.integer(1, 5), draw.integer(2, 4), draw.integer(2, 4)
    divisor, quotient = left + right, times * share
    dividend, start = divisor * quotient, quotient * times + draw.integer(11, 50)
    answer = start - quotient * times
    in_order = Words("Divide and multiply from left to right.", "乘除从左往右算。")
    return calculation(
        rf"{start}-{dividend}\div({left}+{right})\times{times}",
        answer,
        [BRACKETS_FIRST, in_order],
        [
            (BRACKETS_FIRST, rf"={start}-{dividend}\div{divisor}\times{times}"),
            (in_order, rf"={start}-{quotient}\times{times}"),
            f"={start}-{quotient * times}",
            (FINISH, f"={answer}"),
        ],
        [MULTIPLIED_BEFORE_DIVIDING.gives(start - share), LEFT_TO_RIGHT.gives((start - quotient) * times)],
        shows_working=True,
        marks=3,
    )
