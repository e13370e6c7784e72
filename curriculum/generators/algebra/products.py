"""Multiplying monomials and binomials."""

import math

from curriculum.generators import Draw, Generator, Mistake, Problem, china
from curriculum.generators.algebra.expressions import LETTER_PAIRS, SQUARE_AS_DOUBLE
from curriculum.generators.algebra.linear import EXPAND, MINUS_BEFORE_BRACKET
from curriculum.generators.algebra.rewriting import COLLECT, MULTIPLY_OUT, SIMPLIFY, bracket, rewriting
from curriculum.generators.notation import bracketed, fraction, polynomial, power, term, terms
from mathcore.wording import Words

EXPONENTS_MULTIPLIED = Mistake(
    "monomial-exponents-multiplied",
    Words("Multiplies the exponents when multiplying terms", "单项式相乘时把指数相乘"),
    Words("When you multiply powers of one letter, add the exponents.", "同底数幂相乘，底数不变，指数相加。"),
)
COEFFICIENTS_NOT_SCALED = Mistake(
    "coefficients-treated-as-exponents",
    Words("Adds or subtracts coefficients that should be multiplied or divided", "系数该乘除时做了加减"),
    Words(
        "Multiply or divide the coefficients. Only exponents are added or subtracted.",
        "系数要相乘或相除，只有指数才相加减。",
    ),
)
EXPONENTS_ADDED_IN_QUOTIENT = Mistake(
    "monomial-exponents-added-when-dividing",
    Words("Adds the exponents when dividing terms", "单项式相除时把指数相加"),
    Words("When you divide powers of one letter, subtract the exponents.", "同底数幂相除，底数不变，指数相减。"),
)
COEFFICIENT_NOT_RAISED = Mistake(
    "coefficient-not-raised",
    Words("Does not raise the coefficient to the power", "积的乘方漏掉了系数"),
    Words("A power outside a bracket applies to the number inside too.", "积的乘方，每个因式都要乘方，系数也不例外。"),
)
MIDDLE_TERMS_MISSED = Mistake(
    "middle-terms-missed",
    Words("Multiplies only the first terms and the last terms", "多项式相乘时漏掉交叉项"),
    Words(
        "Each term in one bracket multiplies each term in the other: four products.",
        "一个括号里的每一项都要乘另一个括号里的每一项，共有四个积。",
    ),
)
LAST_SIGN_WRONG = Mistake(
    "constant-term-sign",
    Words("Gives the last product the wrong sign", "末项的符号错误"),
    Words("Check the sign when you multiply the last terms of the brackets.", "检查两个括号的末项相乘时的符号。"),
)
MIDDLE_NOT_DOUBLED = Mistake(
    "middle-term-not-doubled",
    Words("Forgets to double the middle term of a square", "完全平方的中间项漏乘2"),
    Words("The middle term of a square is twice the product of the two terms.", "完全平方式的中间项是两项乘积的2倍。"),
)

monomials = Generator(
    "multiplying-monomials",
    Words("Multiplying and dividing terms", "单项式的乘除"),
    topic="expressions",
    grade=8,
    common_core="8.EE.A.1",
    china_standard=china(4, "数与式"),
    prerequisites=("collecting-like-terms", "index-laws", "multiplying-negatives"),
)
NUMBERS_THEN_LETTERS = Words("Deal with the numbers, then with each letter in turn.", "系数和各个字母分别计算。")


@monomials.difficulty(1)
def a_product(draw: Draw) -> Problem:
    x, a, b, m, n = draw.shape("xayp"), draw.integer(2, 9), draw.integer(2, 9), draw.integer(2, 6), draw.integer(1, 5)
    return rewriting(
        SIMPLIFY,
        rf"{a}{power(x, m)}\times{b}{power(x, n)}",
        hints=[NUMBERS_THEN_LETTERS, EXPONENTS_MULTIPLIED.feedback],
        steps=[(NUMBERS_THEN_LETTERS, rf"({a}\times{b}){x}^{{{m}+{n}}}"), term(a * b, power(x, m + n))],
        mistakes=[
            EXPONENTS_MULTIPLIED.gives(term(a * b, power(x, m * n))),
            COEFFICIENTS_NOT_SCALED.gives(term(a + b, power(x, m + n))),
        ],
    )


@monomials.difficulty(2)
def a_quotient(draw: Draw) -> Problem:
    (x, y), a, b = draw.shape(LETTER_PAIRS), draw.either_sign(2, 9), draw.integer(2, 6)
    m, n, p, q = draw.integer(1, 4), draw.integer(1, 3), draw.integer(1, 3), draw.integer(1, 3)
    left = power(x, m) + power(y, n)
    return rewriting(
        SIMPLIFY,
        fraction(term(a * b, power(x, m + p) + power(y, n + q)), term(b, power(x, p) + power(y, q))),
        hints=[NUMBERS_THEN_LETTERS, EXPONENTS_ADDED_IN_QUOTIENT.feedback],
        steps=[(NUMBERS_THEN_LETTERS, f"{a}{x}^{{{m + p}-{p}}}{y}^{{{n + q}-{q}}}"), term(a, left)],
        mistakes=[
            COEFFICIENTS_NOT_SCALED.gives(term(a * b - b, left)),
            EXPONENTS_ADDED_IN_QUOTIENT.gives(term(a, power(x, m + 2 * p) + power(y, n + 2 * q))),
        ],
    )


@monomials.difficulty(3)
def a_power_and_a_product(draw: Draw) -> Problem:
    (x, y), a, b = draw.shape(LETTER_PAIRS), draw.either_sign(2, 3), draw.integer(2, 5)
    k, m, p, q = draw.integer(2, 3), draw.integer(2, 4), draw.integer(1, 3), draw.integer(1, 3)
    other, letters = term(b, power(x, p) + power(y, q)), power(x, m * k + p) + power(y, k + q)
    raise_each = Words("Raise each factor in the bracket to the power.", "先算积的乘方：每个因式分别乘方。")
    return rewriting(
        SIMPLIFY,
        rf"({a}{power(x, m)}{y})^{k}\times{other}",
        hints=[raise_each, Words("For a power of a power, multiply the exponents.", "幂的乘方，底数不变，指数相乘。")],
        steps=[
            (raise_each, rf"{term(a**k, power(x, m * k) + power(y, k))}\times{other}"),
            (NUMBERS_THEN_LETTERS, term(a**k * b, letters)),
        ],
        mistakes=[
            COEFFICIENT_NOT_RAISED.gives(term(a * b, letters)),
            EXPONENTS_MULTIPLIED.gives(term(a**k * b, power(x, m * k * p) + power(y, k * q))),
        ],
    )


double_brackets = Generator(
    "expanding-double-brackets",
    Words("Expanding double brackets", "多项式乘多项式"),
    topic="expressions",
    grade=8,
    common_core="HSA.APR.A.1",
    china_standard=china(4, "数与式"),
    prerequisites=("expanding-brackets", "multiplying-monomials"),
)
EACH_BY_EACH = Words(
    "Multiply each term in the first bracket by each term in the second.",
    "用第一个括号里的每一项去乘第二个括号里的每一项。",
)


def _two_binomials(x: str, a: int, b: int, c: int, d: int) -> Problem:
    return rewriting(
        MULTIPLY_OUT,
        bracket(a, b, letter=x) + bracket(c, d, letter=x),
        form="expanded",
        hints=[
            EACH_BY_EACH,
            Words(f"Two of the four products are terms in ${x}$.", f"四个积中有两个是含${x}$的一次项，要合并。"),
        ],
        steps=[
            (EACH_BY_EACH, terms((a * c, f"{x}^2"), (a * d, x), (b * c, x), (b * d, ""))),
            (COLLECT, polynomial(a * c, a * d + b * c, b * d, letter=x)),
        ],
        mistakes=[
            MIDDLE_TERMS_MISSED.gives(polynomial(a * c, 0, b * d, letter=x)),
            LAST_SIGN_WRONG.gives(polynomial(a * c, a * d + b * c, -b * d, letter=x) if min(b, d) < 0 else None),
        ],
    )


@double_brackets.difficulty(1)
def plain_letters(draw: Draw) -> Problem:
    b = draw.integer(1, 9)
    return _two_binomials(draw.shape("xxya"), 1, b, 1, draw.integer(-9, 9, but=(0, b, -b)))


@double_brackets.difficulty(2)
def with_coefficients(draw: Draw) -> Problem:
    a, b, c, d = draw.integer(2, 5), -draw.integer(1, 7), draw.integer(1, 4), draw.either_sign(1, 7)
    draw.require(abs(a * d) != abs(b * c) and math.gcd(a, b) == math.gcd(c, d) == 1)
    return _two_binomials(draw.shape("xxya"), a, b, c, d)


@double_brackets.difficulty(3)
def by_a_trinomial(draw: Draw) -> Problem:
    a, b, p, q = draw.integer(1, 3), draw.either_sign(1, 5), draw.either_sign(1, 5), draw.either_sign(1, 6)
    draw.require(math.gcd(a, b) == 1)
    cubic = (a, a * p + b, a * q + b * p)
    return rewriting(
        MULTIPLY_OUT,
        bracket(a, b) + bracket(1, p, q),
        form="expanded",
        hints=[EACH_BY_EACH, Words("You should have six products to collect.", "合并之前应有六项。")],
        steps=[
            (EACH_BY_EACH, terms((a, "x^3"), (a * p, "x^2"), (a * q, "x"), (b, "x^2"), (b * p, "x"), (b * q, ""))),
            (COLLECT, polynomial(*cubic, b * q)),
        ],
        mistakes=[
            LAST_SIGN_WRONG.gives(polynomial(*cubic, -b * q)),
            MIDDLE_TERMS_MISSED.gives(polynomial(a, 0, 0, b * q), EACH_BY_EACH),
        ],
        shows_working=True,
    )


special = Generator(
    "special-products",
    Words("Squares and differences of squares", "乘法公式"),
    topic="expressions",
    grade=8,
    common_core="HSA.SSE.A.2",
    china_standard=china(4, "数与式"),
    prerequisites=("expanding-double-brackets",),
)
DIFFERENCE_RULE = Words("Use $(A+B)(A-B)=A^2-B^2$.", "用平方差公式$(A+B)(A-B)=A^2-B^2$。")
SQUARE_RULE = Words(r"Use $(A\pm B)^2=A^2\pm2AB+B^2$.", r"用完全平方公式$(A\pm B)^2=A^2\pm2AB+B^2$。")


def squared(coefficient: int, letters: str) -> str:
    """`(3x)^2`, `x^2` or `5^2`, not worked out."""
    return (
        f"({coefficient}{letters})^2" if letters and coefficient != 1 else f"{bracketed(term(coefficient, letters))}^2"
    )


@special.difficulty(1)
def sum_times_difference(draw: Draw) -> Problem:
    x, a, b = draw.shape("xxya"), draw.integer(1, 5), draw.integer(1, 12)
    draw.require(math.gcd(a, b) == 1)
    return rewriting(
        MULTIPLY_OUT,
        bracket(a, b, letter=x) + bracket(a, -b, letter=x),
        form="expanded",
        hints=[Words("The brackets differ only in a sign.", "两个括号里的项相同，只差一个符号。"), DIFFERENCE_RULE],
        steps=[(DIFFERENCE_RULE, f"{squared(a, x)}-{b}^2"), polynomial(a * a, 0, -b * b, letter=x)],
        mistakes=[
            LAST_SIGN_WRONG.gives(polynomial(a * a, 0, b * b, letter=x)),
            COEFFICIENT_NOT_RAISED.gives(polynomial(a, 0, -b * b, letter=x)),
            SQUARE_AS_DOUBLE.gives(polynomial(a * a, 0, -2 * b, letter=x)),
        ],
    )


@special.difficulty(2)
def a_square(draw: Draw) -> Problem:
    x, a, b = draw.shape("xxya"), draw.integer(1, 5), draw.either_sign(1, 9)
    draw.require(math.gcd(a, b) == 1)
    middle = rf"{'+' if b > 0 else '-'}2\times {term(a, x)}\times{abs(b)}"
    return rewriting(
        MULTIPLY_OUT,
        f"{bracket(a, b, letter=x)}^2",
        form="expanded",
        hints=[Words("The square of a bracket has three terms.", "完全平方展开后有三项。"), SQUARE_RULE],
        steps=[(SQUARE_RULE, f"{squared(a, x)}{middle}+{abs(b)}^2"), polynomial(a * a, 2 * a * b, b * b, letter=x)],
        mistakes=[
            MIDDLE_TERMS_MISSED.gives(polynomial(a * a, 0, b * b, letter=x)),
            MIDDLE_NOT_DOUBLED.gives(polynomial(a * a, a * b, b * b, letter=x)),
            COEFFICIENT_NOT_RAISED.gives(polynomial(a, 2 * a * b, b * b, letter=x)),
        ],
    )


@special.difficulty(3)
def both_rules(draw: Draw) -> Problem:
    a, b, c = draw.integer(1, 4), draw.either_sign(1, 7), draw.integer(1, 8)
    draw.require(math.gcd(a, b) == 1)
    square = polynomial(a * a, 2 * a * b, b * b)
    return rewriting(
        MULTIPLY_OUT,
        f"{bracket(a, b)}^2-{bracket(1, c)}{bracket(1, -c)}",
        form="expanded",
        hints=[
            SQUARE_RULE,
            DIFFERENCE_RULE,
            Words("Keep the second product in brackets until you subtract it.", "第二个积展开后先加括号，再去括号。"),
        ],
        steps=[
            (Words("Expand each product.", "分别用公式展开。"), f"{square}-(x^2-{c * c})"),
            (EXPAND, f"{square}-x^2+{c * c}"),
            (COLLECT, polynomial(a * a - 1, 2 * a * b, b * b + c * c)),
        ],
        mistakes=[
            MINUS_BEFORE_BRACKET.gives(polynomial(a * a - 1, 2 * a * b, b * b - c * c)),
            MIDDLE_TERMS_MISSED.gives(polynomial(a * a - 1, 0, b * b + c * c)),
        ],
        shows_working=True,
    )
