"""Common factors, quadratic trinomials, differences of squares and perfect squares."""

import math

from curriculum.generators import Draw, Generator, Mistake, Problem, china
from curriculum.generators.algebra.expressions import LETTER_PAIRS
from curriculum.generators.algebra.products import squared
from curriculum.generators.algebra.rewriting import FACTORISE, bracket, rewriting
from curriculum.generators.notation import bracketed, polynomial, signed, term, terms
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _

NOT_FULLY_FACTORED = Mistake(
    "not-fully-factored", _("Stops factorising too soon"), _("What is in the bracket can still be factorised.")
)
ONE_TERM_DIVIDED = Mistake(
    "factor-taken-from-one-term",
    _("Takes a factor out of only one term"),
    _("Divide every term by the common factor. Expand your answer to check."),
)
ONE_DROPPED = Mistake(
    "one-dropped-when-factoring",
    _("Leaves nothing where a whole term is taken out"),
    _("When a whole term is the common factor, it leaves 1 behind."),
)
FACTOR_SIGNS = Mistake(
    "signs-in-factors",
    _("Puts the wrong signs in the brackets"),
    _("The numbers are right. Expand your brackets and check the signs."),
)
MIDDLE_TERM_UNCHECKED = Mistake(
    "middle-term-unchecked",
    _("Matches the first and last terms but not the middle"),
    _("Your brackets give the first and last terms. Check the middle term too."),
)
DIFFERENCE_AS_SQUARE = Mistake(
    "squares-rules-confused",
    _("Confuses a difference of squares with a perfect square"),
    _("$A^2-B^2$ is $(A+B)(A-B)$. A squared bracket has a middle term."),
)
ROOT_NOT_TAKEN = Mistake(
    "square-root-not-taken", _("Uses a square where its root is needed"), _("Find the number whose square this is.")
)

CHECK_BY_EXPANDING = _("Expand your answer to check it.")
COMMON_FACTOR_FIRST = _("Take out the common factor first.")
DIFFERENCE_OF_SQUARES = _("Use $A^2-B^2=(A+B)(A-B)$.")


def taking_out(factor: object) -> Message:
    return _("Take out the common factor ${factor}$.", factor=factor)


def product_and_sum(product: int, total: int) -> Message:
    return _("Find two numbers whose product is ${product}$ and whose sum is ${total}$.", product=product, total=total)


def these_two(p: int, q: int) -> Message:
    working = rf"${p}\times{bracketed(q)}={p * q}$", f"${p}+{bracketed(q)}={p + q}$"
    return _(
        "Use ${first}$ and ${second}$, since {product} and {sum}.",
        first=p,
        second=q,
        product=working[0],
        sum=working[1],
    )


common = Generator(
    "common-factors",
    pgettext_lazy("skill", "Taking out common factors"),
    topic="factoring",
    grade=7,
    common_core="7.EE.A.1",
    china_standard=china(4, "numbers-and-expressions"),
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
            _("What is the largest number that divides {first} and {second}?", first=k * a, second=abs(k * b)),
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
        hints=[_("Both terms share a number and a letter."), CHECK_BY_EXPANDING],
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
            _("Find the number and the letters that all three terms share."),
            _("The bracket must have three terms too."),
        ],
        steps=[(taking_out(factor), f"{factor}({terms((a, x), (b, y), (last, ''))})")],
        mistakes=[
            ONE_DROPPED.gives(f"{factor}({terms((a, x), (b, y))})"),
            NOT_FULLY_FACTORED.gives(f"{x}{y}({terms((k * a, x), (k * b, y), (k * last, ''))})"),
        ],
    )


trinomials = Generator(
    "factoring-quadratics",
    pgettext_lazy("skill", "Factorising quadratics"),
    topic="factoring",
    grade=9,
    common_core="HSA.SSE.B.3a",
    china_standard=china(4, "numbers-and-expressions"),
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
        mistakes=[FACTOR_SIGNS.gives(f"({x}{-p:+})({x}{-q:+})"), MIDDLE_TERM_UNCHECKED.gives(f"({x}+1)({x}{p * q:+})")],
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
            _("Split the middle term, using ${first}$ and ${second}$.", first=a * q, second=p),
            terms((a, "x^2"), (a * q, "x"), (p, "x"), (p * q, "")),
        ),
        (_("Factorise in pairs."), f"{a}x(x{q:+}){signed(p, f'(x{q:+})')}"),
        (taking_out(f"(x{q:+})"), bracket(a, p) + bracket(1, q)),
    ]
    return rewriting(
        FACTORISE,
        polynomial(a, a * q + p, p * q),
        form="factored",
        hints=[product_and_sum(a * p * q, a * q + p), _("Use them to split the middle term, then factorise in pairs.")],
        steps=steps,
        mistakes=[
            MIDDLE_TERM_UNCHECKED.gives(bracket(a, q) + bracket(1, p)),
            FACTOR_SIGNS.gives(bracket(a, -p) + bracket(1, -q)),
        ],
    )


by_formula = Generator(
    "factoring-special-products",
    pgettext_lazy("skill", "Factorising squares and differences of squares"),
    topic="factoring",
    grade=9,
    common_core="HSA.SSE.A.2",
    china_standard=china(4, "numbers-and-expressions"),
    prerequisites=("common-factors", "special-products"),
)


@by_formula.difficulty(1)
def difference_of_squares(draw: Draw) -> Problem:
    x, a, b = draw.shape("xxya"), draw.integer(1, 5), draw.integer(2, 12)
    draw.require(math.gcd(a, b) == 1)
    as_squares = _("Write each term as a square.")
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
    rule = _(r"Use $A^2\pm2AB+B^2=(A\pm B)^2$.")
    middle = rf"{'+' if b > 0 else '-'}2\times {term(a, x)}\times{abs(b)}"
    return rewriting(
        FACTORISE,
        polynomial(a * a, 2 * a * b, b * b, letter=x),
        form="factored",
        hints=[_("The first and last terms are squares. Check the middle one."), rule],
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
