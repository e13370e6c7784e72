"""Arithmetic with negative numbers."""

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.notation import bracketed
from curriculum.generators.problem import SolutionLine, WrongAnswer
from mathcore.wording import Words

WRONG_SIGN = Mistake(
    "wrong-sign-of-sum",
    Words("Gives a sum or difference the wrong sign", "和或差的符号错误"),
    Words(
        "The size is right. Use a number line to see which side of zero you end on.",
        "绝对值对了。在数轴上看看结果在0的哪一边。",
    ),
)
WRONG_DIRECTION = Mistake(
    "moved-the-wrong-way",
    Words("Moves the wrong way along the number line", "在数轴上移动的方向错误"),
    Words("Adding a positive number moves right. Subtracting one moves left.", "加正数向右移动，减正数向左移动。"),
)
DOUBLE_SIGN_MISREAD = Mistake(
    "two-signs-misread",
    Words("Misreads adding or subtracting a negative number", "加减负数时符号处理错误"),
    Words(
        "Subtracting a negative is adding. Adding a negative is subtracting.",
        "减去一个负数等于加它的相反数；加一个负数等于减它的相反数。",
    ),
)
PRODUCT_SIGN = Mistake(
    "wrong-sign-of-product",
    Words("Gives a product or quotient the wrong sign", "积或商的符号错误"),
    Words(
        "Two signs that are the same give a positive. Two that differ give a negative.",
        "两数相乘除，同号得正，异号得负。",
    ),
)
NEGATIVE_SQUARE = Mistake(
    "square-of-negative-is-negative",
    Words("Takes the square of a negative number to be negative", "认为负数的平方是负数"),
    Words("A negative number times itself is positive.", "负数的平方是正数。"),
)

ONE_SIGN = Words("Replace each pair of signs with one sign.", "先去括号，化简符号。")
SIGN_FIRST = Words("Decide the sign first, then work out the size.", "先确定符号，再计算绝对值。")


def _working_out(
    expression: str, value: int, hints: list[Words], steps: list[SolutionLine], mistakes: list[WrongAnswer]
) -> Problem:
    return Problem(
        Words(f"Work out ${expression}$.", f"计算：${expression}$。"),
        answer=value,
        given=expression,
        check=task("evaluate", expression=expression),
        hints=hints,
        solution=steps,
        mistakes=mistakes,
    )


adding = Generator(
    "adding-negatives",
    Words("Adding and subtracting negative numbers", "有理数的加减法"),
    topic="negatives",
    grade=7,
    common_core="7.NS.A.1",
    china_standard=china(4, "数与式"),
    prerequisites=("adding-fractions",),
)


@adding.difficulty(1)
def along_the_number_line(draw: Draw) -> Problem:
    start, move = draw.either_sign(1, 12), draw.either_sign(2, 15)
    draw.require(min(start, start + move) < 0 and start + move)
    walk = Words(
        f"Start at ${start}$ and move {abs(move)} to the {'right' if move > 0 else 'left'}.",
        f"从${start}$出发，向{'右' if move > 0 else '左'}移动{abs(move)}个单位长度。",
    )
    return _working_out(
        f"{start}{move:+}",
        start + move,
        [Words("Sketch a number line.", "画一条数轴看看。"), walk],
        [(walk, f"{start}{move:+}={start + move}")],
        [WRONG_SIGN.gives(-start - move), WRONG_DIRECTION.gives(start - move)],
    )


@adding.difficulty(2)
def two_signs_together(draw: Draw) -> Problem:
    start, size, sign = draw.either_sign(2, 20), draw.integer(2, 20), draw.pick((1, -1, -1))
    value = start - sign * size
    return _working_out(
        f"{start}{'+' if sign > 0 else '-'}(-{size})",
        value,
        [ONE_SIGN, DOUBLE_SIGN_MISREAD.feedback],
        [(ONE_SIGN, f"{start}{-sign * size:+}"), str(value)],
        [DOUBLE_SIGN_MISREAD.gives(start + sign * size), WRONG_SIGN.gives(-value)],
    )


@adding.difficulty(3)
def several_terms(draw: Draw) -> Problem:
    a, b, c, d = draw.either_sign(2, 20), draw.integer(2, 20), draw.integer(2, 20), draw.either_sign(2, 15)
    gains, losses = (sum(size for value in (a, b, -c, d) if (size := side * value) > 0) for side in (1, -1))
    gather = Words("Total the positive terms and the negative terms separately.", "把正数和负数分别相加。")
    return _working_out(
        f"{a}-(-{b})+(-{c}){d:+}",
        gains - losses,
        [ONE_SIGN, gather],
        [(ONE_SIGN, f"{a}+{b}-{c}{d:+}"), (gather, f"{gains}-{losses}"), str(gains - losses)],
        [DOUBLE_SIGN_MISREAD.gives(a - b - c + d), DOUBLE_SIGN_MISREAD.gives(a + b + c + d)],
    )


multiplying = Generator(
    "multiplying-negatives",
    Words("Multiplying and dividing negative numbers", "有理数的乘除法"),
    topic="negatives",
    grade=7,
    common_core="7.NS.A.2",
    china_standard=china(4, "数与式"),
    prerequisites=("adding-negatives", "multiplying-fractions"),
)


@multiplying.difficulty(1)
def two_numbers(draw: Draw) -> Problem:
    a, b, divides = draw.either_sign(2, 12), draw.either_sign(2, 9), draw.chance()
    draw.require(min(a, b) < 0)
    first, operator, value = (a * b, r"\div", a) if divides else (a, r"\times", a * b)
    sizes = f"{abs(first)}{operator}{abs(b)}"
    if value > 0:
        reason = Words("The signs are the same, so the answer is positive.", "同号得正。")
    else:
        reason, sizes = Words("The signs differ, so the answer is negative.", "异号得负。"), f"-({sizes})"
    return _working_out(
        f"{bracketed(first)}{operator}{bracketed(b)}",
        value,
        [SIGN_FIRST, PRODUCT_SIGN.feedback],
        [(reason, sizes), str(value)],
        [PRODUCT_SIGN.gives(-value)],
    )


@multiplying.difficulty(2)
def three_numbers(draw: Draw) -> Problem:
    a, b, c = draw.either_sign(2, 12), draw.either_sign(2, 9), draw.either_sign(2, 8)
    draw.require(a * b % c == 0 and sorted((a, b, c))[1] < 0 and abs(c) not in (abs(a), abs(b)))
    in_order = Words("Work from left to right.", "从左往右依次计算。")
    return _working_out(
        rf"{bracketed(a)}\times{bracketed(b)}\div{bracketed(c)}",
        a * b // c,
        [in_order, Words("An odd number of negative signs gives a negative.", "负数有奇数个时，结果为负。")],
        [(in_order, rf"{bracketed(a * b)}\div{bracketed(c)}"), str(a * b // c)],
        [PRODUCT_SIGN.gives(-a * b // c)],
    )


@multiplying.difficulty(3)
def with_a_square(draw: Draw) -> Problem:
    a, b, c = draw.integer(2, 9), draw.integer(2, 9), draw.either_sign(2, 9)
    order = Words("Work out the power and the product before you subtract.", "先算乘方和乘法，再算减法。")
    return _working_out(
        rf"(-{a})^2-{bracketed(c)}\times(-{b})",
        a * a + b * c,
        [order, Words(f"$(-{a})^2$ means $(-{a})\\times(-{a})$.", f"$(-{a})^2$表示$(-{a})\\times(-{a})$。")],
        [(order, f"{a * a}-{bracketed(-b * c)}"), str(a * a + b * c)],
        [NEGATIVE_SQUARE.gives(b * c - a * a), PRODUCT_SIGN.gives(a * a - b * c)],
    )
