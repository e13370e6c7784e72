"""Multiplying monomials and binomials."""

import math

from curriculum.generators import Draw, Generator, Mistake, Problem, china, conditions, task
from curriculum.generators.algebra.expressions import (
    FINISH,
    LETTER_NOT_SQUARED,
    LETTER_PAIRS,
    SQUARE_AS_DOUBLE,
)
from curriculum.generators.algebra.linear import EXPAND, MINUS_BEFORE_BRACKET
from curriculum.generators.algebra.rewriting import (
    COLLECT,
    EACH_PRODUCT,
    MULTIPLY_OUT,
    SIMPLIFY,
    bracket,
    describing,
    product_grid,
    rewriting,
)
from curriculum.generators.notation import bracketed, fraction, polynomial, power, signed, term, terms
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.pictures import table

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
    also_called=pgettext_lazy("also called", "monomials, simplifying products, algebraic terms with indices"),
)
NUMBERS_THEN_LETTERS = _("Deal with the numbers, then with each letter in turn.")


@monomials.difficulty(1)
def a_product(draw: Draw) -> Problem:
    x, a, b, m, n = draw.shape("xayp"), draw.integer(2, 9), draw.integer(2, 9), draw.integer(2, 6), draw.integer(1, 5)
    return rewriting(
        SIMPLIFY,
        rf"{a}{power(x, m)}\times{b}{power(x, n)}",
        hints=[NUMBERS_THEN_LETTERS, EXPONENTS_MULTIPLIED.feedback],
        steps=[
            (NUMBERS_THEN_LETTERS, rf"({a}\times{b})\times({power(x, m)}\times {power(x, n)})"),
            (EXPONENTS_MULTIPLIED.feedback, f"{a * b}{x}^{{{m}+{n}}}"),
            (FINISH, term(a * b, power(x, m + n))),
        ],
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
        steps=[(NUMBERS_THEN_LETTERS, f"{a}{x}^{{{m + p}-{p}}}{y}^{{{n + q}-{q}}}"), (FINISH, term(a, left))],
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


@monomials.lesson(
    _(
        "You may multiply in any order, so put the numbers together and each letter together. A power counts how many "
        "times the letter is a factor. So multiplying adds the exponents, and dividing subtracts them."
    ),
    drag=_("Change the second power"),
    values=(1, 2, 3, 4),
)
def factors_written_out(draw: Draw, n: int) -> tuple[Figure, Message]:
    figure = table([[3, "x", "x", 5, *["x"] * n]], draw.language, head_row=False)
    return figure, _("Multiply all these factors: ${product}$.", product=rf"3x^2\times5{power('x', n)}=15x^{n + 2}")


@monomials.difficulty(1)
def different_letters(draw: Draw) -> Problem:
    (x, y), (a, b) = draw.shape(LETTER_PAIRS), draw.sample(range(2, 10), 2)
    steps = [
        (NUMBERS_THEN_LETTERS, rf"{a}\times{b}\times {x}\times {x}\times {y}"),
        (LETTER_NOT_SQUARED.feedback, rf"{a * b}\times {x}^2\times {y}"),
        (_("Leave out the multiplication signs."), f"{a * b}{x}^2{y}"),
    ]
    mistakes = [COEFFICIENTS_NOT_SCALED.gives(f"{a + b}{x}^2{y}"), LETTER_NOT_SQUARED.gives(f"{a * b}{x}{y}")]
    return rewriting(SIMPLIFY, rf"{a}{x}\times{b}{x}{y}", steps=steps, mistakes=mistakes)


@monomials.difficulty(3)
def the_other_side_of_a_rectangle(draw: Draw) -> Problem:
    a, b, m = draw.integer(2, 9), draw.integer(2, 6), draw.integer(3, 5)
    area, side = f"{a * b}a^{m}b^2", f"{b}a^2b"
    text = _("A rectangle has area ${area}$. One side is ${side}$. Find the other side.", area=area, side=side)
    steps = [
        (_("Divide the area by the side that you know."), fraction(area, side)),
        (EXPONENTS_ADDED_IN_QUOTIENT.feedback, f"{a}a^{{{m}-2}}b^{{2-1}}"),
        (FINISH, f"{a}{power('a', m - 2)}b"),
    ]
    mistakes = [
        EXPONENTS_ADDED_IN_QUOTIENT.gives(f"{a}a^{m + 2}b^3"),
        COEFFICIENTS_NOT_SCALED.gives(f"{a * b - b}{power('a', m - 2)}b"),
    ]
    return describing(text, fraction(area, side), steps, mistakes)


double_brackets = Generator(
    "expanding-double-brackets",
    pgettext_lazy("skill", "Expanding double brackets"),
    topic="expressions",
    grade=8,
    common_core="HSA.APR.A.1",
    china_standard=china(4, "numbers-and-expressions"),
    prerequisites=("expanding-brackets", "multiplying-monomials"),
    also_called=pgettext_lazy(
        "also called", "FOIL, multiplying binomials, multiplying polynomials, grid method, triple brackets"
    ),
)
EACH_BY_EACH = _("Multiply each term in the first bracket by each term in the second.")


def _two_binomials(draw: Draw, x: str, a: int, b: int, c: int, d: int) -> Problem:
    second, grid = bracket(c, d, letter=x), product_grid(draw, [(a, 1), (b, 0)], [(c, 1), (d, 0)], x)
    return rewriting(
        MULTIPLY_OUT,
        bracket(a, b, letter=x) + bracket(c, d, letter=x),
        form="expanded",
        hints=[EACH_BY_EACH, _("Two of the four products are terms in ${letter}$.", letter=x)],
        steps=[
            (_("Multiply the second bracket by each term of the first."), term(a, f"{x}{second}") + signed(b, second)),
            (EXPAND, terms((a * c, f"{x}^2"), (a * d, x), (b * c, x), (b * d, "")), grid),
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
    return _two_binomials(draw, draw.shape("xxya"), 1, b, 1, draw.integer(-9, 9, but=(0, b, -b)))


@double_brackets.difficulty(2)
def with_coefficients(draw: Draw) -> Problem:
    a, b, c, d = draw.integer(2, 5), -draw.integer(1, 7), draw.integer(1, 4), draw.either_sign(1, 7)
    draw.require(abs(a * d) != abs(b * c) and math.gcd(a, b) == math.gcd(c, d) == 1)
    return _two_binomials(draw, draw.shape("xxya"), a, b, c, d)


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


@double_brackets.lesson(
    _(
        "Each term in one bracket multiplies each term in the other. A grid keeps track: two terms by two terms gives "
        "four products. Add them all, and collect the two that are alike."
    ),
    drag=_("Change the first bracket"),
    values=(1, 2, 4, 5),
)
def four_products(draw: Draw, b: int) -> tuple[Figure, Message]:
    figure = product_grid(draw, [(1, 1), (b, 0)], [(1, 1), (3, 0)])
    return figure, _("Add the pieces: ${sum}$.", sum=f"(x+{b})(x+3)={polynomial(1, b + 3, 3 * b)}")


@double_brackets.difficulty(2)
def how_much_the_area_grows(draw: Draw) -> Problem:
    p, q = draw.sample(range(2, 8), 2)
    text = _(
        "A square has side $x$. One side is made {first} longer and the next {second} longer, to make a rectangle. By "
        "how much does the area grow? Simplify your answer.",
        first=p,
        second=q,
    )
    steps: list[SolutionLine] = [
        (_("Take the old area from the new one."), f"(x+{p})(x+{q})-x^2"),
        (EACH_BY_EACH, f"x^2+{q}x+{p}x+{p * q}-x^2", product_grid(draw, [(1, 1), (p, 0)], [(1, 1), (q, 0)])),
        (COLLECT, polynomial(p + q, p * q)),
    ]
    return describing(text, f"(x+{p})*(x+{q})-x^2", steps, [MIDDLE_TERMS_MISSED.gives(str(p * q))], "expanded")


@double_brackets.difficulty(3)
def three_brackets(draw: Draw) -> Problem:
    p, q, r = draw.sample((-4, -3, -2, -1, 1, 2, 3, 4), 3)
    draw.require(p + q)
    s, t = p + q, p * q
    steps = [
        (_("Multiply the first two brackets."), bracket(1, s, t) + bracket(1, r)),
        (EACH_BY_EACH, terms((1, "x^3"), (r, "x^2"), (s, "x^2"), (s * r, "x"), (t, "x"), (t * r, ""))),
        (COLLECT, polynomial(1, r + s, s * r + t, t * r)),
    ]
    mistakes = [
        MIDDLE_TERMS_MISSED.gives(polynomial(1, 0, 0, t * r), EACH_BY_EACH),
        LAST_SIGN_WRONG.gives(polynomial(1, r + s, s * r + t, -t * r)),
    ]
    expression = bracket(1, p) + bracket(1, q) + bracket(1, r)
    return rewriting(MULTIPLY_OUT, expression, form="expanded", steps=steps, mistakes=mistakes, shows_working=True)


special = Generator(
    "special-products",
    pgettext_lazy("skill", "Squares and differences of squares"),
    topic="expressions",
    grade=8,
    common_core="HSA.SSE.A.2",
    china_standard=china(4, "numbers-and-expressions"),
    prerequisites=("expanding-double-brackets",),
    also_called=pgettext_lazy("also called", "perfect squares, squaring a binomial, difference of two squares"),
)
DIFFERENCE_RULE = _("Use $(A+B)(A-B)=A^2-B^2$.")
SQUARE_RULE = _(r"Use $(A\pm B)^2=A^2\pm2AB+B^2$.")
EACH_SQUARE = _("Work out each square.")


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
        steps=[(DIFFERENCE_RULE, f"{squared(a, x)}-{b}^2"), (EACH_SQUARE, polynomial(a * a, 0, -b * b, letter=x))],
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
        steps=[
            (
                SQUARE_RULE,
                f"{squared(a, x)}{middle}+{abs(b)}^2",
                product_grid(draw, [(a, 1), (b, 0)], [(a, 1), (b, 0)], x),
            ),
            (EACH_PRODUCT, polynomial(a * a, 2 * a * b, b * b, letter=x)),
        ],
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


@special.lesson(
    _(
        "Two products come up so often that they are worth knowing. In $(A+B)^2$ the two middle products are the "
        "same, so it is $A^2+2AB+B^2$. In $(A+B)(A-B)$ they cancel, which leaves $A^2-B^2$."
    ),
    drag=_("Change the second bracket"),
    values=(-3, 3),
)
def middles_that_double_or_cancel(draw: Draw, d: int) -> tuple[Figure, Message]:
    figure = product_grid(draw, [(1, 1), (3, 0)], [(1, 1), (d, 0)])
    return figure, _("Add the pieces: ${sum}$.", sum=f"(x+3)(x{d:+})={polynomial(1, 3 + d, 3 * d)}")


@special.difficulty(2)
def a_product_in_your_head(draw: Draw) -> Problem:
    middle, gap = draw.pick((30, 40, 50, 60, 70, 80, 100, 200)), draw.integer(1, 4)
    product, answer = rf"{middle + gap}\times{middle - gap}", middle**2 - gap**2
    return Problem(
        _("Use a difference of squares to work out ${product}$.", product=product),
        answer=answer,
        given=product,
        check=task("evaluate", expression=product),
        solution=[
            (_("The two numbers are equally far from a round number."), f"({middle}+{gap})({middle}-{gap})"),
            (DIFFERENCE_RULE, f"{middle}^2-{gap}^2"),
            (EACH_SQUARE, f"{middle**2}-{gap**2}={answer}"),
        ],
        mistakes=[LAST_SIGN_WRONG.gives(middle**2 + gap**2), SQUARE_AS_DOUBLE.gives(middle**2 - 2 * gap)],
    )


@special.difficulty(3)
def from_a_sum_and_a_product(draw: Draw) -> Problem:
    p, q = draw.sample(range(2, 9), 2)
    total, product, answer = p + q, p * q, p * p + q * q
    return Problem(
        _("Given that ${sum}$ and ${product}$, find $a^2+b^2$.", sum=f"a+b={total}", product=f"ab={product}"),
        answer=answer,
        check=conditions(
            f"a+b={total}", f"a*b={product}", "v=a^2+b^2", unknowns=dict.fromkeys("abv", "real"), answer={"v": answer}
        ),
        solution=[
            _("$(a+b)^2$ is $a^2+b^2$ with an extra $2ab$."),
            (_("So square the sum, and take away twice the product."), rf"{total}^2-2\times{product}"),
            (FINISH, f"{total**2}-{2 * product}={answer}"),
        ],
        mistakes=[
            MIDDLE_TERMS_MISSED.gives(total**2, _("The square of a bracket has three terms.")),
            MIDDLE_NOT_DOUBLED.gives(total**2 - product),
        ],
    )
