"""Common factors, quadratic trinomials, differences of squares and perfect squares."""

import math

from curriculum.generators import Draw, Generator, Mistake, Problem, china
from curriculum.generators.algebra.expressions import LETTER_PAIRS
from curriculum.generators.algebra.products import squared
from curriculum.generators.algebra.rewriting import FACTORISE, bracket, rewriting
from curriculum.generators.notation import bracketed, polynomial, signed, term, terms
from curriculum.generators.problem import SolutionLine
from mathcore.wording import Words

NOT_FULLY_FACTORED = Mistake(
    "not-fully-factored",
    Words("Stops factorising too soon", "分解不彻底"),
    Words("What is in the bracket can still be factorised.", "括号里的式子还能继续分解。"),
)
ONE_TERM_DIVIDED = Mistake(
    "factor-taken-from-one-term",
    Words("Takes a factor out of only one term", "提公因式时只除了一项"),
    Words(
        "Divide every term by the common factor. Expand your answer to check.",
        "每一项都要除以公因式。可以把结果乘回去检验。",
    ),
)
ONE_DROPPED = Mistake(
    "one-dropped-when-factoring",
    Words("Leaves nothing where a whole term is taken out", "某项全部提出后漏写1"),
    Words("When a whole term is the common factor, it leaves 1 behind.", "某一项恰好是公因式时，提出后还剩下1。"),
)
FACTOR_SIGNS = Mistake(
    "signs-in-factors",
    Words("Puts the wrong signs in the brackets", "因式中的符号错误"),
    Words("The numbers are right. Expand your brackets and check the signs.", "数找对了。把结果乘回去，检查符号。"),
)
MIDDLE_TERM_UNCHECKED = Mistake(
    "middle-term-unchecked",
    Words("Matches the first and last terms but not the middle", "只凑了首尾两项，没有检验一次项"),
    Words("Your brackets give the first and last terms. Check the middle term too.", "首尾两项对了，还要检验一次项。"),
)
DIFFERENCE_AS_SQUARE = Mistake(
    "squares-rules-confused",
    Words("Confuses a difference of squares with a perfect square", "混淆平方差与完全平方"),
    Words(
        "$A^2-B^2$ is $(A+B)(A-B)$. A squared bracket has a middle term.",
        "$A^2-B^2=(A+B)(A-B)$；完全平方式则有中间项。",
    ),
)
ROOT_NOT_TAKEN = Mistake(
    "square-root-not-taken",
    Words("Uses a square where its root is needed", "忘记开平方"),
    Words("Find the number whose square this is.", "先看这个数是哪个数的平方。"),
)

CHECK_BY_EXPANDING = Words("Expand your answer to check it.", "把结果乘回去检验。")
COMMON_FACTOR_FIRST = Words("Take out the common factor first.", "先提取公因式。")
DIFFERENCE_OF_SQUARES = Words("Use $A^2-B^2=(A+B)(A-B)$.", "用平方差公式$A^2-B^2=(A+B)(A-B)$。")


def taking_out(factor: object) -> Words:
    return Words(f"Take out the common factor ${factor}$.", f"提取公因式${factor}$。")


def product_and_sum(product: int, total: int) -> Words:
    return Words(
        f"Find two numbers whose product is ${product}$ and whose sum is ${total}$.",
        f"找两个数，使它们的积是${product}$，和是${total}$。",
    )


def these_two(p: int, q: int) -> Words:
    working = rf"${p}\times{bracketed(q)}={p * q}$", f"${p}+{bracketed(q)}={p + q}$"
    return Words(
        f"Use ${p}$ and ${q}$, since {working[0]} and {working[1]}.", f"因为{working[0]}，{working[1]}，所以："
    )


common = Generator(
    "common-factors",
    Words("Taking out common factors", "提公因式法"),
    topic="factoring",
    grade=7,
    common_core="7.EE.A.1",
    china_standard=china(4, "数与式"),
    prerequisites=("expanding-brackets", "hcf-and-lcm"),
)


@common.difficulty(1)
def a_number_in_common(draw: Draw) -> Problem:
    x, k, a, b = draw.shape("xnay"), draw.integer(2, 9), draw.integer(1, 5), draw.either_sign(1, 9)
    draw.require(math.gcd(a, b) == 1)
    return rewriting(
        FACTORISE,
        polynomial(k * a, k * b, letter=x),
        form="factored",
        hints=[
            Words(
                f"What is the largest number that divides {k * a} and {abs(k * b)}?",
                f"{k * a}和{abs(k * b)}的最大公因数是几？",
            ),
            CHECK_BY_EXPANDING,
        ],
        steps=[(taking_out(k), f"{k}{bracket(a, b, letter=x)}")],
        mistakes=[ONE_TERM_DIVIDED.gives(f"{k}{bracket(a, k * b, letter=x)}")],
    )


@common.difficulty(2)
def a_letter_in_common_too(draw: Draw) -> Problem:
    x, k, a, b = draw.shape("xnay"), draw.integer(2, 8), draw.integer(1, 5), draw.either_sign(1, 7)
    draw.require(math.gcd(a, b) == 1)
    return rewriting(
        FACTORISE,
        polynomial(k * a, k * b, 0, letter=x),
        form="factored",
        hints=[
            Words("Both terms share a number and a letter.", "两项既有公因数，又有相同的字母。"),
            CHECK_BY_EXPANDING,
        ],
        steps=[(taking_out(f"{k}{x}"), f"{k}{x}{bracket(a, b, letter=x)}")],
        mistakes=[
            NOT_FULLY_FACTORED.gives(f"{k}{bracket(a, b, 0, letter=x)}"),
            ONE_TERM_DIVIDED.gives(f"{k}{x}{bracket(a, k * b, letter=x)}"),
        ],
    )


@common.difficulty(3)
def three_terms_in_two_letters(draw: Draw) -> Problem:
    (x, y), k, a, b = draw.shape(LETTER_PAIRS), draw.integer(2, 6), draw.integer(2, 5), draw.either_sign(2, 5)
    last, factor = draw.pick((1, -1)), f"{k}{x}{y}"
    return rewriting(
        FACTORISE,
        terms((k * a, f"{x}^2{y}"), (k * b, f"{x}{y}^2"), (k * last, x + y)),
        form="factored",
        hints=[
            Words(
                "Find the number and the letters that all three terms share.",
                "找出三项系数的最大公因数和都含有的字母。",
            ),
            Words("The bracket must have three terms too.", "提取后，括号里仍应有三项。"),
        ],
        steps=[(taking_out(factor), f"{factor}({terms((a, x), (b, y), (last, ''))})")],
        mistakes=[
            ONE_DROPPED.gives(f"{factor}({terms((a, x), (b, y))})"),
            NOT_FULLY_FACTORED.gives(f"{x}{y}({terms((k * a, x), (k * b, y), (k * last, ''))})"),
        ],
    )


trinomials = Generator(
    "factoring-quadratics",
    Words("Factorising quadratics", "二次三项式的因式分解"),
    topic="factoring",
    grade=9,
    common_core="HSA.SSE.B.3a",
    china_standard=china(4, "数与式"),
    prerequisites=("common-factors", "expanding-double-brackets"),
)


@trinomials.difficulty(1)
def leading_one(draw: Draw) -> Problem:
    x, p, q = draw.shape("xxya"), draw.integer(1, 9), draw.either_sign(1, 9)
    draw.require(p != abs(q))
    return rewriting(
        FACTORISE,
        polynomial(1, p + q, p * q, letter=x),
        form="factored",
        hints=[product_and_sum(p * q, p + q), CHECK_BY_EXPANDING],
        steps=[(these_two(p, q), f"({x}{p:+})({x}{q:+})")],
        mistakes=[
            FACTOR_SIGNS.gives(f"({x}{-p:+})({x}{-q:+})"),
            MIDDLE_TERM_UNCHECKED.gives(f"({x}+1)({x}{p * q:+})"),
        ],
    )


@trinomials.difficulty(2)
def common_factor_first(draw: Draw) -> Problem:
    k, p, q = draw.integer(2, 5), draw.either_sign(1, 6), -draw.integer(1, 7)
    draw.require(abs(p) != -q)
    partly = f"{k}{bracket(1, p + q, p * q)}"
    return rewriting(
        FACTORISE,
        polynomial(k, k * (p + q), k * p * q),
        form="factored",
        hints=[COMMON_FACTOR_FIRST, product_and_sum(p * q, p + q)],
        steps=[(taking_out(k), partly), (these_two(p, q), f"{k}(x{p:+})(x{q:+})")],
        mistakes=[NOT_FULLY_FACTORED.gives(partly), FACTOR_SIGNS.gives(f"{k}(x{-p:+})(x{-q:+})")],
    )


@trinomials.difficulty(3)
def leading_coefficient(draw: Draw) -> Problem:
    a, p, q = draw.integer(2, 5), draw.either_sign(1, 7), draw.either_sign(1, 6)
    draw.require(math.gcd(a, p) == 1)
    steps: list[SolutionLine] = [
        (
            Words(f"Split the middle term, using ${a * q}$ and ${p}$.", f"把一次项的系数拆成${a * q}$与${p}$的和。"),
            terms((a, "x^2"), (a * q, "x"), (p, "x"), (p * q, "")),
        ),
        (Words("Factorise in pairs.", "分组提取公因式。"), f"{a}x(x{q:+}){signed(p, f'(x{q:+})')}"),
        (taking_out(f"(x{q:+})"), bracket(a, p) + bracket(1, q)),
    ]
    return rewriting(
        FACTORISE,
        polynomial(a, a * q + p, p * q),
        form="factored",
        hints=[
            product_and_sum(a * p * q, a * q + p),
            Words(
                "Use them to split the middle term, then factorise in pairs.",
                "用这两个数拆开一次项再分组分解，也可以用十字相乘法。",
            ),
        ],
        steps=steps,
        mistakes=[
            MIDDLE_TERM_UNCHECKED.gives(bracket(a, q) + bracket(1, p)),
            FACTOR_SIGNS.gives(bracket(a, -p) + bracket(1, -q)),
        ],
    )


by_formula = Generator(
    "factoring-special-products",
    Words("Factorising squares and differences of squares", "公式法分解因式"),
    topic="factoring",
    grade=9,
    common_core="HSA.SSE.A.2",
    china_standard=china(4, "数与式"),
    prerequisites=("common-factors", "special-products"),
)


@by_formula.difficulty(1)
def difference_of_squares(draw: Draw) -> Problem:
    x, a, b = draw.shape("xxya"), draw.integer(1, 5), draw.integer(2, 12)
    draw.require(math.gcd(a, b) == 1)
    as_squares = Words("Write each term as a square.", "把两项都写成平方的形式。")
    return rewriting(
        FACTORISE,
        polynomial(a * a, 0, -b * b, letter=x),
        form="factored",
        hints=[as_squares, DIFFERENCE_OF_SQUARES],
        steps=[
            (as_squares, f"{squared(a, x)}-{b}^2"),
            (DIFFERENCE_OF_SQUARES, bracket(a, b, letter=x) + bracket(a, -b, letter=x)),
        ],
        mistakes=[
            DIFFERENCE_AS_SQUARE.gives(f"{bracket(a, -b, letter=x)}^2"),
            ROOT_NOT_TAKEN.gives(bracket(a, b * b, letter=x) + bracket(a, -b * b, letter=x)),
        ],
    )


@by_formula.difficulty(2)
def perfect_square(draw: Draw) -> Problem:
    x, a, b = draw.shape("xxya"), draw.integer(1, 4), draw.either_sign(1, 9)
    draw.require(math.gcd(a, b) == 1)
    rule = Words(r"Use $A^2\pm2AB+B^2=(A\pm B)^2$.", r"用完全平方公式$A^2\pm2AB+B^2=(A\pm B)^2$。")
    middle = rf"{'+' if b > 0 else '-'}2\times {term(a, x)}\times{abs(b)}"
    return rewriting(
        FACTORISE,
        polynomial(a * a, 2 * a * b, b * b, letter=x),
        form="factored",
        hints=[
            Words("The first and last terms are squares. Check the middle one.", "首尾两项都是平方，再看中间项。"),
            rule,
        ],
        steps=[f"{squared(a, x)}{middle}+{abs(b)}^2", (rule, f"{bracket(a, b, letter=x)}^2")],
        mistakes=[
            FACTOR_SIGNS.gives(f"{bracket(a, -b, letter=x)}^2"),
            DIFFERENCE_AS_SQUARE.gives(bracket(a, b, letter=x) + bracket(a, -b, letter=x)),
        ],
    )


@by_formula.difficulty(3)
def factor_then_difference(draw: Draw) -> Problem:
    (x, y), k, b = draw.shape(LETTER_PAIRS), draw.integer(2, 7), draw.integer(2, 6)
    partly = f"{k}{x}({x}^2-{b * b}{y}^2)"
    return rewriting(
        FACTORISE,
        f"{k}{x}^3-{k * b * b}{x}{y}^2",
        form="factored",
        hints=[COMMON_FACTOR_FIRST, DIFFERENCE_OF_SQUARES],
        steps=[(taking_out(f"{k}{x}"), partly), (DIFFERENCE_OF_SQUARES, f"{k}{x}({x}+{b}{y})({x}-{b}{y})")],
        mistakes=[NOT_FULLY_FACTORED.gives(partly), DIFFERENCE_AS_SQUARE.gives(f"{k}{x}({x}-{b}{y})^2")],
    )
