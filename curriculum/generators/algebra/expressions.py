"""Substituting into expressions, collecting like terms and expanding single brackets."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.algebra.linear import EXPAND, FIRST_TERM_ONLY, MINUS_BEFORE_BRACKET
from curriculum.generators.algebra.rewriting import COLLECT, EXPAND_AND_SIMPLIFY, SIMPLIFY, rewriting
from curriculum.generators.notation import bracketed, fraction, polynomial, signed, term, terms
from curriculum.generators.problem import SolutionLine, WrongAnswer
from mathcore.wording import Words

DIGITS_JOINED = Mistake(
    "substituted-as-a-digit",
    Words("Writes the value beside the coefficient as a digit", "代入时把系数和数值拼成一个数"),
    Words("A number next to a letter multiplies it.", "数与字母写在一起表示相乘，代入时要添上乘号。"),
)
COEFFICIENT_ADDED = Mistake(
    "coefficient-added-to-value",
    Words("Adds a coefficient instead of multiplying by it", "代入时把乘法当成加法"),
    DIGITS_JOINED.feedback,
)
SQUARE_AS_DOUBLE = Mistake(
    "squared-by-doubling",
    Words("Doubles instead of squaring", "把平方当成乘2"),
    Words("Squaring multiplies a number by itself, not by 2.", "平方是两个相同的数相乘，不是乘2。"),
)
COEFFICIENT_SQUARED = Mistake(
    "coefficient-squared-too",
    Words("Squares the coefficient along with the letter", "把系数也平方了"),
    Words("The power belongs to the letter only. Square first, then multiply.", "指数只属于字母：先算乘方，再乘系数。"),
)
PART_DIVIDED = Mistake(
    "divided-part-of-numerator",
    Words("Divides only part of a numerator", "只除了分子中的一项"),
    Words("The fraction bar divides the whole of the numerator.", "分数线有括号的作用，要先算出整个分子。"),
)
UNLIKE_TERMS_JOINED = Mistake(
    "combined-unlike-terms",
    Words("Combines unlike terms", "合并了不是同类项的项"),
    Words(
        "Only terms with the same letters and powers can be combined.",
        "只有字母相同、相同字母的指数也相同的项才能合并。",
    ),
)
SIGN_LEFT_BEHIND = Mistake(
    "sign-separated-from-term",
    Words("Separates a term from its sign", "合并时丢了项的符号"),
    Words("Each term keeps the sign that stands in front of it.", "每一项都要带着它前面的符号。"),
)
POWERS_ADDED = Mistake(
    "power-changed-when-adding",
    Words("Changes the power when adding like terms", "合并同类项时改变了指数"),
    Words("Adding like terms changes the coefficient only.", "合并同类项时只把系数相加，字母和指数不变。"),
)
LETTER_NOT_SQUARED = Mistake(
    "letter-times-itself",
    Words("Leaves out the square when a letter multiplies itself", "相同字母相乘时漏写指数"),
    Words("A letter times itself is that letter squared.", "两个相同的字母相乘，得到它的平方。"),
)

LETTER_PAIRS = (("a", "b"), ("x", "y"), ("p", "q"), ("m", "n"))

substitution = Generator(
    "substitution",
    Words("Substituting into expressions", "求代数式的值"),
    topic="expressions",
    grade=6,
    common_core="6.EE.A.2c",
    china_standard=china(4, "数与式"),
    prerequisites=("order-of-operations", "multiplying-fractions"),
)


def _evaluating(
    draw: Draw, expression: str, values: dict[str, int], lines: list[str], hint: Words, mistakes: list[WrongAnswer]
) -> Problem:
    """`lines` run from the substituted expression to its value."""
    stated = [f"${letter}={value}$" for letter, value in values.items()]
    replace = Words("Replace each letter with its value.", "把字母换成它的值。")
    steps: list[SolutionLine] = [(replace, "=".join(lines))]
    return Problem(
        Words(
            f"Find the value of ${expression}$ when {draw.listed(stated)}.",
            f"当{'，'.join(stated)}时，求${expression}$的值。",
        ),
        answer=lines[-1],
        given=expression,
        check=task("evaluate", expression=expression, values=values),
        hints=[replace, hint],
        solution=steps,
        mistakes=mistakes,
    )


@substitution.difficulty(1)
def one_letter(draw: Draw) -> Problem:
    x, value, a, b = draw.shape("xnay"), draw.integer(2, 9), draw.integer(2, 9), draw.either_sign(1, 12)
    draw.require(a + value + b > 0 and a * value + b > 0)
    return _evaluating(
        draw,
        polynomial(a, b, letter=x),
        {x: value},
        [rf"{a}\times{value}{b:+}", f"{a * value}{b:+}", str(a * value + b)],
        Words(f"${a}{x}$ means ${a}\\times {x}$.", f"${a}{x}$表示${a}\\times {x}$。"),
        [DIGITS_JOINED.gives(10 * a + value + b), COEFFICIENT_ADDED.gives(a + value + b)],
    )


@substitution.difficulty(2)
def two_letters_and_a_fraction(draw: Draw) -> Problem:
    x, y = draw.shape(LETTER_PAIRS)
    a, first, second, k = draw.integer(2, 6), draw.integer(2, 9), draw.integer(2, 15), draw.integer(2, 5)
    top = a * first + second
    draw.require(top % k == 0)
    return _evaluating(
        draw,
        fraction(f"{a}{x}+{y}", k),
        {x: first, y: second},
        [fraction(rf"{a}\times{first}+{second}", k), fraction(top, k), str(top // k)],
        Words("Work out the whole numerator before you divide.", "先算出分子，再除以分母。"),
        [
            PART_DIVIDED.gives(a * first + Fraction(second, k)),
            DIGITS_JOINED.gives(Fraction(10 * a + first + second, k)),
        ],
    )


@substitution.difficulty(3)
def with_a_square(draw: Draw) -> Problem:
    x, y = draw.shape(LETTER_PAIRS)
    a, b, first, second = draw.integer(2, 5), draw.integer(2, 5), draw.integer(3, 7), draw.integer(2, 6)
    squares, products = a * first**2, b * first * second
    draw.require(squares > products)
    return _evaluating(
        draw,
        f"{a}{x}^2-{b}{x}{y}",
        {x: first, y: second},
        [rf"{a}\times{first}^2-{b}\times{first}\times{second}", f"{squares}-{products}", str(squares - products)],
        Words("Square first, then multiply, then subtract.", "先算乘方，再算乘法，最后算减法。"),
        [COEFFICIENT_SQUARED.gives(a * squares - products), SQUARE_AS_DOUBLE.gives(2 * a * first - products)],
    )


like_terms = Generator(
    "collecting-like-terms",
    Words("Collecting like terms", "合并同类项"),
    topic="expressions",
    grade=6,
    common_core="6.EE.A.3",
    china_standard=china(4, "数与式"),
    prerequisites=("substitution",),
)
GROUP = Words("Put like terms next to each other, each with its sign.", "把同类项连同符号写在一起。")


def _two_kinds(one: str, other: str, coefficients: tuple[int, int, int, int], joined: str, hint: Words) -> Problem:
    a, b, c, d = coefficients
    answer = terms((a + c, one), (b + d, other))
    return rewriting(
        SIMPLIFY,
        terms((a, one), (b, other), (c, one), (d, other)),
        hints=[hint, GROUP],
        steps=[(GROUP, terms((a, one), (c, one), (b, other), (d, other))), (COLLECT, answer)],
        mistakes=[
            UNLIKE_TERMS_JOINED.gives(term(a + b + c + d, joined) if a + b + c + d else None),
            SIGN_LEFT_BEHIND.gives(terms((a + abs(c), one), (abs(b) + abs(d), other))),
            POWERS_ADDED.gives(terms((a + c, f"{one}^2"), (b + d, other)) if not other else None),
        ],
    )


@like_terms.difficulty(1)
def letters_and_numbers(draw: Draw) -> Problem:
    x = draw.shape("xnay")
    coefficients = (draw.integer(2, 9), draw.integer(1, 9), draw.integer(1, 8), draw.integer(1, 9))
    hint = Words(f"Add the terms in ${x}$, and add the numbers separately.", f"含${x}$的项相加，常数项另外相加。")
    return _two_kinds(x, "", coefficients, x, hint)


@like_terms.difficulty(2)
def two_letters(draw: Draw) -> Problem:
    x, y = draw.shape(LETTER_PAIRS)
    a, b = draw.integer(3, 9), draw.integer(2, 9)
    coefficients = (a, b, -draw.integer(1, a - 1), draw.integer(1 - b, 7, but=(0,)))
    hint = Words(f"Terms in ${x}$ and terms in ${y}$ cannot be combined.", f"含${x}$的项和含${y}$的项不是同类项。")
    return _two_kinds(x, y, coefficients, x + y, hint)


@like_terms.difficulty(3)
def squares_and_products(draw: Draw) -> Problem:
    x, y = draw.shape(LETTER_PAIRS)
    other, joined = draw.pick(((x, f"{x}^3"), (x + y, f"{x}^3{y}")))
    a, b = draw.integer(2, 9), -draw.integer(1, 9)
    coefficients = (a, b, draw.integer(-8, 8, but=(0, -a)), draw.integer(-8, 8, but=(0, -b)))
    hint = Words(f"${x}^2$ and ${other}$ are not like terms.", f"${x}^2$与${other}$不是同类项。")
    return _two_kinds(f"{x}^2", other, coefficients, joined, hint)


expanding = Generator(
    "expanding-brackets",
    Words("Expanding brackets", "去括号"),
    topic="expressions",
    grade=7,
    common_core="7.EE.A.1",
    china_standard=china(4, "数与式"),
    prerequisites=("collecting-like-terms", "multiplying-negatives"),
)
EXPAND_ONLY = Words("Expand {}.", "去括号：{}。")


def _each_term_by(factor: str) -> Words:
    return Words(f"Multiply each term in the bracket by ${factor}$.", f"用${factor}$乘括号里的每一项。")


@expanding.difficulty(1)
def a_number_outside(draw: Draw) -> Problem:
    x, k, a, b = draw.shape("xnay"), draw.integer(2, 9), draw.integer(1, 5), draw.either_sign(1, 9)
    return rewriting(
        EXPAND_ONLY,
        f"{k}({polynomial(a, b, letter=x)})",
        form="expanded",
        hints=[_each_term_by(str(k))],
        steps=[
            (_each_term_by(str(k)), rf"{k}\times {term(a, x)}{'+' if b > 0 else '-'}{k}\times{abs(b)}"),
            polynomial(k * a, k * b, letter=x),
        ],
        mistakes=[
            FIRST_TERM_ONLY.gives(polynomial(k * a, b, letter=x)),
            UNLIKE_TERMS_JOINED.gives(term(k * (a + b), x)),
        ],
    )


@expanding.difficulty(2)
def a_negative_term_outside(draw: Draw) -> Problem:
    x, k, a, b = draw.shape("xnay"), -draw.integer(2, 6), draw.integer(1, 5), draw.either_sign(1, 9)
    outside = term(k, x)
    return rewriting(
        EXPAND_ONLY,
        f"{outside}({polynomial(a, b, letter=x)})",
        form="expanded",
        hints=[_each_term_by(outside), Words("Take care with the sign of each product.", "注意每个积的符号。")],
        steps=[
            (_each_term_by(outside), rf"({outside})\times {term(a, x)}+({outside})\times{bracketed(b)}"),
            polynomial(k * a, k * b, 0, letter=x),
        ],
        mistakes=[
            MINUS_BEFORE_BRACKET.gives(polynomial(k * a, -k * b, 0, letter=x)),
            FIRST_TERM_ONLY.gives(polynomial(k * a, 0, b, letter=x)),
            LETTER_NOT_SQUARED.gives(term(k * a + k * b, x)),
        ],
    )


@expanding.difficulty(3)
def one_bracket_less_another(draw: Draw) -> Problem:
    x, j, k = draw.shape("xnay"), draw.integer(2, 7), draw.integer(2, 6)
    a, b, c, d = draw.integer(1, 4), draw.either_sign(1, 7), draw.integer(1, 3), draw.either_sign(1, 7)
    slope = j * a - k * c
    draw.require(slope and j * b != k * d)
    return rewriting(
        EXPAND_AND_SIMPLIFY,
        f"{j}({polynomial(a, b, letter=x)})-{k}({polynomial(c, d, letter=x)})",
        form="expanded",
        hints=[
            Words("Expand each bracket, then collect like terms.", "先去括号，再合并同类项。"),
            Words(f"Both terms in the second bracket are multiplied by $-{k}$.", f"第二个括号里的两项都要乘$-{k}$。"),
        ],
        steps=[
            (EXPAND, polynomial(j * a, j * b, letter=x) + signed(-k * c, x) + signed(-k * d)),
            (COLLECT, polynomial(slope, j * b - k * d, letter=x)),
        ],
        mistakes=[
            MINUS_BEFORE_BRACKET.gives(polynomial(slope, j * b + k * d, letter=x)),
            FIRST_TERM_ONLY.gives(polynomial(slope, b - d, letter=x)),
        ],
        shows_working=True,
    )
