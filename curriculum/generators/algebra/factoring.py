"""Common factors, quadratic trinomials, differences of squares and perfect squares."""

import math

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.algebra.expressions import FINISH, LETTER_PAIRS
from curriculum.generators.algebra.products import squared
from curriculum.generators.algebra.rewriting import (
    FACTORISE,
    Monomial,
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
    also_called=pgettext_lazy(
        "also called", "factorising into a single bracket, factoring out the GCF, greatest common factor"
    ),
)


AS_PRODUCTS = _("Write each term as that factor times something.")


def _shared(factor: str) -> Message:
    return _("The greatest factor that every term has is ${factor}$.", factor=factor)


def _one_factor(draw: Draw, outside: Monomial, a: int, b: int, x: str) -> list[SolutionLine]:
    factor = term(outside[0], power(x, outside[1]))
    products = rf"{factor}\times {term(a, x)}{'+' if b > 0 else '-'}{factor}\times{abs(b)}"
    grid = product_grid(draw, [outside], [(a, 1), (b, 0)], x)
    return [_shared(factor), (AS_PRODUCTS, products, grid), (taking_out(factor), factor + bracket(a, b, letter=x))]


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
        steps=_one_factor(draw, (k, 0), a, b, x),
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
        steps=_one_factor(draw, (k, 1), a, b, x),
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
        steps=[
            _shared(factor),
            (
                AS_PRODUCTS,
                rf"{factor}\times{a}{x}+{factor}\times{bracketed(term(b, y))}+{factor}\times{bracketed(last)}",
            ),
            (taking_out(factor), f"{factor}({terms((a, x), (b, y), (last, ''))})"),
        ],
        mistakes=[
            ONE_DROPPED.gives(f"{factor}({terms((a, x), (b, y))})"),
            NOT_FULLY_FACTORED.gives(f"{x}{y}({terms((k * a, x), (k * b, y), (k * last, ''))})"),
        ],
    )


@common.lesson(
    _(
        "Factorising undoes expanding: you know the area of the rectangle, and you find its sides. Look for the "
        "greatest factor that every term has, and write it outside a bracket. Divide each term by it to fill the "
        "bracket."
    )
)
def sides_from_an_area(draw: Draw) -> tuple[Figure, Message]:
    figure = product_grid(draw, [(4, 0)], [(2, 1), (3, 0)])
    return figure, _("Both $8x$ and $12$ divide by 4, so $8x+12=4(2x+3)$.")


@common.difficulty(2)
def a_shortcut_with_numbers(draw: Draw) -> Problem:
    k, a = draw.integer(13, 89), draw.integer(21, 79, but=(50,))
    expression = rf"{k}\times{a}+{k}\times{100 - a}"
    return Problem(
        _("Take out a common factor to work out ${expression}$.", expression=expression),
        answer=100 * k,
        given=expression,
        check=task("evaluate", expression=expression),
        solution=[
            (taking_out(k), rf"{k}\times({a}+{100 - a})"),
            (_("Work out the bracket first."), rf"{k}\times100"),
            (FINISH, str(100 * k)),
        ],
        mistakes=[ONE_TERM_DIVIDED.gives(k * (a + k * (100 - a)))],
    )


@common.difficulty(3)
def a_bracket_in_common(draw: Draw) -> Problem:
    a, b, p = draw.integer(2, 5), draw.integer(2, 7), draw.integer(1, 8)
    draw.require(math.gcd(a, b) == 1)
    shared = f"(x-{p})"
    steps: list[SolutionLine] = [
        (_("Turning a subtraction round changes its sign."), f"{a}y{shared}-{b}{shared}"),
        _shared(shared),
        (taking_out(shared), f"{shared}({a}y-{b})"),
    ]
    mistakes = [FACTOR_SIGNS.gives(f"{shared}({a}y+{b})")]
    return rewriting(FACTORISE, f"{a}y{shared}+{b}({p}-x)", form="factored", steps=steps, mistakes=mistakes)


@common.difficulty(3)
def four_terms_in_pairs(draw: Draw) -> Problem:
    p, q = draw.sample(range(2, 8), 2)
    steps: list[SolutionLine] = [
        (_("Factorise in pairs."), f"a(b+{p})+{q}(b+{p})"),
        _shared(f"(b+{p})"),
        (taking_out(f"(b+{p})"), f"(a+{q})(b+{p})"),
    ]
    mistakes = [MIDDLE_TERM_UNCHECKED.gives(f"(a+{p})(b+{q})")]
    return rewriting(FACTORISE, f"ab+{p}a+{q}b+{p * q}", form="factored", steps=steps, mistakes=mistakes)


trinomials = Generator(
    "factoring-quadratics",
    pgettext_lazy("skill", "Factorising quadratics"),
    topic="factoring",
    grade=9,
    common_core="HSA.SSE.B.3a",
    china_standard=china(4, "numbers-and-expressions"),
    prerequisites=("common-factors", "expanding-double-brackets"),
    also_called=pgettext_lazy("also called", "factoring trinomials, double brackets, product and sum, AC method"),
)


def _by_product_and_sum(draw: Draw, p: int, q: int, x: str = "x") -> list[SolutionLine]:
    grid = product_grid(draw, [(1, 1), (p, 0)], [(1, 1), (q, 0)], x)
    into_brackets = _("Put one of them in each bracket.")
    return [product_and_sum(p * q, p + q), these_two(p, q), (into_brackets, f"({x}{p:+})({x}{q:+})", grid)]


@trinomials.difficulty(1)
def leading_one(draw: Draw) -> Problem:
    x, p, q = draw.shape("xxya"), draw.integer(1, 9), draw.either_sign(1, 9)
    draw.require(p != abs(q))
    return rewriting(
        FACTORISE,
        polynomial(1, p + q, p * q, letter=x),
        form="factored",
        hints=[product_and_sum(p * q, p + q), CHECK_BY_EXPANDING],
        steps=_by_product_and_sum(draw, p, q, x),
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
        steps=[(taking_out(k), partly), product_and_sum(p * q, p + q), (these_two(p, q), f"{k}(x{p:+})(x{q:+})")],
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


@trinomials.lesson(
    _(
        "When you expand $(x+p)(x+q)$, the last term is $p$ times $q$, and the middle coefficient is $p+q$. So to "
        "factorise, try the pairs that multiply to the last term, until one adds up to the middle coefficient."
    ),
    drag=_("Try each pair that multiplies to 12"),
    values=(1, 2, 3),
)
def trying_pairs(draw: Draw, p: int) -> tuple[Figure, Message]:
    q = 12 // p
    return product_grid(draw, [(1, 1), (p, 0)], [(1, 1), (q, 0)]), _(
        "Add the pieces: ${sum}$.", sum=f"(x+{p})(x+{q})={polynomial(1, p + q, 12)}"
    )


@trinomials.difficulty(1)
def one_side_is_known(draw: Draw) -> Problem:
    p, q = draw.sample(range(2, 10), 2)
    area, side = polynomial(1, p + q, p * q), f"x+{p}"
    text = _("A rectangle has area ${area}$. One side is ${side}$. Find the other side.", area=area, side=side)
    steps: list[SolutionLine] = [
        (_("Divide the area by the side that you know."), fraction(area, side)),
        (these_two(p, q), fraction(f"({side})(x+{q})", side)),
        (_("Cancel the common factor."), f"x+{q}"),
    ]
    return describing(text, fraction(area, side), steps, [FACTOR_SIGNS.gives(f"x-{q}")])


@trinomials.difficulty(2)
def both_numbers_negative(draw: Draw) -> Problem:
    p, q = draw.sample(range(-9, -1), 2)
    signs = _("The product is positive and the sum is negative, so both numbers are negative.")
    mistakes = [FACTOR_SIGNS.gives(f"(x{-p:+})(x{-q:+})"), MIDDLE_TERM_UNCHECKED.gives(f"(x-1)(x-{p * q})")]
    first, *rest = _by_product_and_sum(draw, p, q)
    return rewriting(
        FACTORISE, polynomial(1, p + q, p * q), form="factored", steps=[first, signs, *rest], mistakes=mistakes
    )


@trinomials.difficulty(3)
def expand_before_you_can(draw: Draw) -> Problem:
    p, q = draw.integer(2, 8), -draw.integer(2, 8)
    draw.require(p + q)
    steps = [
        (_("It is not yet a product, so expand it first."), polynomial(1, p + q, p * q)),
        *_by_product_and_sum(draw, p, q),
    ]
    mistakes = [FACTOR_SIGNS.gives(f"(x{-p:+})(x{-q:+})")]
    return rewriting(FACTORISE, f"x(x{p + q:+}){p * q:+}", form="factored", steps=steps, mistakes=mistakes)


by_formula = Generator(
    "factoring-special-products",
    pgettext_lazy("skill", "Factorising squares and differences of squares"),
    topic="factoring",
    grade=9,
    common_core="HSA.SSE.A.2",
    china_standard=china(4, "numbers-and-expressions"),
    prerequisites=("common-factors", "special-products"),
    also_called=pgettext_lazy("also called", "DOTS, difference of two squares, perfect square trinomials"),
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
        steps=[
            (_("The first and last terms are squares. Check the middle one."), f"{squared(a, x)}{middle}+{abs(b)}^2"),
            (rule, f"{bracket(a, b, letter=x)}^2"),
        ],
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
        steps=[
            (taking_out(f"{k}{x}"), partly),
            (_("Write each term as a square."), f"{k}{x}({x}^2-({b}{y})^2)"),
            (DIFFERENCE_OF_SQUARES, f"{k}{x}({x}+{b}{y})({x}-{b}{y})"),
        ],
        mistakes=[NOT_FULLY_FACTORED.gives(partly), DIFFERENCE_AS_SQUARE.gives(f"{k}{x}({x}-{b}{y})^2")],
    )


@by_formula.lesson(
    _(
        "Look for squares at both ends. One square take away another is $(A+B)(A-B)$. Two squares added, with twice "
        "the product of their roots between them, make $(A+B)^2$. Always take out a common factor first."
    )
)
def middles_that_cancel(draw: Draw) -> tuple[Figure, Message]:
    figure = product_grid(draw, [(1, 1), (5, 0)], [(1, 1), (-5, 0)])
    return figure, _("The $5x$ and $-5x$ cancel, so $x^2-25=(x+5)(x-5)$.")


@by_formula.difficulty(2)
def two_large_squares(draw: Draw) -> Problem:
    a = draw.integer(53, 89)
    b, expression = 100 - a, f"{a}^2-{100 - a}^2"
    return Problem(
        _("Use a difference of squares to work out ${product}$.", product=expression),
        answer=100 * (a - b),
        given=expression,
        check=task("evaluate", expression=expression),
        solution=[
            (DIFFERENCE_OF_SQUARES, f"({a}+{b})({a}-{b})"),
            (_("Work out each bracket."), rf"100\times{a - b}"),
            (FINISH, str(100 * (a - b))),
        ],
        mistakes=[DIFFERENCE_AS_SQUARE.gives((a - b) ** 2)],
    )


@by_formula.difficulty(3)
def a_difference_twice(draw: Draw) -> Problem:
    x, (a, b) = draw.shape("xya"), draw.pick(((1, 2), (1, 3), (2, 1), (3, 1), (2, 3), (3, 2), (1, 5)))
    plus, minus = bracket(a * a, 0, b * b, letter=x), bracket(a * a, 0, -b * b, letter=x)
    steps = [
        (_("Write each term as a square."), f"({term(a * a, f'{x}^2')})^2-{b * b}^2"),
        (DIFFERENCE_OF_SQUARES, plus + minus),
        (
            _("The second bracket is a difference of squares again."),
            plus + bracket(a, b, letter=x) + bracket(a, -b, letter=x),
        ),
    ]
    mistakes = [NOT_FULLY_FACTORED.gives(plus + minus), DIFFERENCE_AS_SQUARE.gives(f"{minus}^2")]
    return rewriting(
        FACTORISE, polynomial(a**4, 0, 0, 0, -(b**4), letter=x), form="factored", steps=steps, mistakes=mistakes
    )
