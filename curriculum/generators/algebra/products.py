"""Multiplying monomials and binomials."""

import math

from curriculum.generators import Draw, Generator, Mistake, Problem, china
from curriculum.generators.algebra.expressions import LETTER_PAIRS, SQUARE_AS_DOUBLE
from curriculum.generators.algebra.linear import EXPAND, MINUS_BEFORE_BRACKET
from curriculum.generators.algebra.rewriting import COLLECT, MULTIPLY_OUT, SIMPLIFY, bracket, rewriting
from curriculum.generators.notation import bracketed, fraction, polynomial, power, term, terms
from i18n import gettext_lazy as _
from i18n import pgettext_lazy

EXPONENTS_MULTIPLIED = Mistake(
    "monomial-exponents-multiplied",
    _("Multiplies the exponents when multiplying terms"),
    _("When you multiply powers of one letter, add the exponents."),
)
COEFFICIENTS_NOT_SCALED = Mistake(
    "coefficients-treated-as-exponents",
    _("Adds or subtracts coefficients that should be multiplied or divided"),
    _("Multiply or divide the coefficients. Only exponents are added or subtracted."),
)
EXPONENTS_ADDED_IN_QUOTIENT = Mistake(
    "monomial-exponents-added-when-dividing",
    _("Adds the exponents when dividing terms"),
    _("When you divide powers of one letter, subtract the exponents."),
)
COEFFICIENT_NOT_RAISED = Mistake(
    "coefficient-not-raised",
    _("Does not raise the coefficient to the power"),
    _("A power outside a bracket applies to the number inside too."),
)
MIDDLE_TERMS_MISSED = Mistake(
    "middle-terms-missed",
    _("Multiplies only the first terms and the last terms"),
    _("Each term in one bracket multiplies each term in the other: four products."),
)
LAST_SIGN_WRONG = Mistake(
    "constant-term-sign",
    _("Gives the last product the wrong sign"),
    _("Check the sign when you multiply the last terms of the brackets."),
)
MIDDLE_NOT_DOUBLED = Mistake(
    "middle-term-not-doubled",
    _("Forgets to double the middle term of a square"),
    _("The middle term of a square is twice the product of the two terms."),
)

monomials = Generator(
    "multiplying-monomials",
    pgettext_lazy("skill", "Multiplying and dividing terms"),
    topic="expressions",
    grade=8,
    common_core="8.EE.A.1",
    china_standard=china(4, "numbers-and-expressions"),
    prerequisites=("collecting-like-terms", "index-laws", "multiplying-negatives"),
)
NUMBERS_THEN_LETTERS = _("Deal with the numbers, then with each letter in turn.")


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
    raise_each = _("Raise each factor in the bracket to the power.")
    return rewriting(
        SIMPLIFY,
        rf"({a}{power(x, m)}{y})^{k}\times{other}",
        hints=[raise_each, _("For a power of a power, multiply the exponents.")],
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
    pgettext_lazy("skill", "Expanding double brackets"),
    topic="expressions",
    grade=8,
    common_core="HSA.APR.A.1",
    china_standard=china(4, "numbers-and-expressions"),
    prerequisites=("expanding-brackets", "multiplying-monomials"),
)
EACH_BY_EACH = _("Multiply each term in the first bracket by each term in the second.")


def _two_binomials(x: str, a: int, b: int, c: int, d: int) -> Problem:
    return rewriting(
        MULTIPLY_OUT,
        bracket(a, b, letter=x) + bracket(c, d, letter=x),
        form="expanded",
        hints=[EACH_BY_EACH, _("Two of the four products are terms in ${letter}$.", letter=x)],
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
        hints=[EACH_BY_EACH, _("You should have six products to collect.")],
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
    pgettext_lazy("skill", "Squares and differences of squares"),
    topic="expressions",
    grade=8,
    common_core="HSA.SSE.A.2",
    china_standard=china(4, "numbers-and-expressions"),
    prerequisites=("expanding-double-brackets",),
)
DIFFERENCE_RULE = _("Use $(A+B)(A-B)=A^2-B^2$.")
SQUARE_RULE = _(r"Use $(A\pm B)^2=A^2\pm2AB+B^2$.")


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
        hints=[_("The brackets differ only in a sign."), DIFFERENCE_RULE],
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
        hints=[_("The square of a bracket has three terms."), SQUARE_RULE],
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
        hints=[SQUARE_RULE, DIFFERENCE_RULE, _("Keep the second product in brackets until you subtract it.")],
        steps=[
            (_("Expand each product."), f"{square}-(x^2-{c * c})"),
            (EXPAND, f"{square}-x^2+{c * c}"),
            (COLLECT, polynomial(a * a - 1, 2 * a * b, b * b + c * c)),
        ],
        mistakes=[
            MINUS_BEFORE_BRACKET.gives(polynomial(a * a - 1, 2 * a * b, b * b - c * c)),
            MIDDLE_TERMS_MISSED.gives(polynomial(a * a - 1, 0, b * b + c * c)),
        ],
        shows_working=True,
    )
