"""Adding, subtracting and dividing polynomials, and multiplying and dividing algebraic fractions."""

from operator import add

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.algebra.algebraic_fractions import (
    AS_ONE_FRACTION,
    CANCEL,
    WRONG_FACTOR_LEFT,
)
from curriculum.generators.algebra.expressions import PART_DIVIDED, POWERS_ADDED, REPLACE
from curriculum.generators.algebra.factoring import ONE_DROPPED
from curriculum.generators.algebra.linear import EXPAND, FIRST_TERM_ONLY, MINUS_BEFORE_BRACKET, put_in, removing
from curriculum.generators.algebra.products import (
    COEFFICIENT_NOT_RAISED,
    EXPONENTS_ADDED_IN_QUOTIENT,
    MIDDLE_TERMS_MISSED,
)
from curriculum.generators.algebra.rewriting import (
    COLLECT,
    GROUP,
    SIMPLIFY,
    bracket,
    describing,
    product_grid,
    rewriting,
)
from curriculum.generators.notation import fraction, polynomial, power, term, terms
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.pictures import table

NOT_TURNED_OVER = Mistake(
    "algebraic-divisor-not-inverted",
    _("Multiplies by an algebraic fraction instead of dividing"),
    _("To divide by a fraction, turn it over and multiply."),
)

adding = Generator(
    "adding-polynomials",
    pgettext_lazy("skill", "Adding and subtracting polynomials"),
    topic="expressions",
    grade=7,
    common_core="HSA.APR.A.1",
    china_standard=china(4, "numbers-and-expressions"),
    prerequisites=("expanding-brackets", "polynomial-vocabulary"),
    also_called=pgettext_lazy("also called", "combining polynomials, simplify then evaluate"),
)


@adding.lesson(
    _(
        "Line up like terms in columns, as you line up digits, and add each column. To subtract a polynomial, keep it "
        "in a bracket. Taking the bracket away changes the sign of every term in it."
    )
)
def terms_in_columns(draw: Draw) -> tuple[Figure, Message]:
    figure = table(
        [["", "2x²", "3x", 1], ["+", "x²", "-5x", 4], ["=", "3x²", "-2x", 5]],
        draw.language,
        head_row=False,
        head_column=True,
    )
    return figure, _("Count each kind: ${sum}$.", sum="(2x^2+3x+1)+(x^2-5x+4)=3x^2-2x+5")


def _quadratic(draw: Draw) -> list[int]:
    return [draw.integer(2, 6), draw.either_sign(1, 7), draw.either_sign(1, 9)]


def _combining(first: list[int], second: list[int], k: int) -> list[SolutionLine]:
    """The steps of the first quadratic plus `k` times the second."""
    powers, scaled = ("x^2", "x", ""), [k * each for each in second]
    reason = (
        EXPAND
        if abs(k) > 1
        else MINUS_BEFORE_BRACKET.feedback
        if k < 0
        else _("A plus before a bracket changes no signs.")
    )
    grouped = [(each, letters) for *pair, letters in zip(first, scaled, powers, strict=True) for each in pair]
    return [
        (reason, terms(*zip(first + scaled, powers * 2, strict=True))),
        (GROUP, terms(*grouped)),
        (COLLECT, polynomial(*map(add, first, scaled))),
    ]


def _first_term_scaled(first: list[int], second: list[int], k: int) -> str:
    return polynomial(first[0] + k * second[0], *map(add, first[1:], second[1:]))


@adding.difficulty(1)
def a_sum(draw: Draw) -> Problem:
    first, second = _quadratic(draw), _quadratic(draw)
    a, b, c = map(add, first, second)
    mistakes = [POWERS_ADDED.gives(polynomial(a, 0, b, 0, c))]
    return rewriting(
        SIMPLIFY,
        f"{bracket(*first)}+{bracket(*second)}",
        form="expanded",
        steps=_combining(first, second, 1),
        mistakes=mistakes,
    )


@adding.difficulty(2)
def a_difference(draw: Draw) -> Problem:
    first, second = _quadratic(draw), _quadratic(draw)
    draw.require(first[0] != second[0])
    mistakes = [MINUS_BEFORE_BRACKET.gives(_first_term_scaled(first, second, -1))]
    return rewriting(
        SIMPLIFY,
        f"{bracket(*first)}-{bracket(*second)}",
        form="expanded",
        steps=_combining(first, second, -1),
        mistakes=mistakes,
    )


@adding.difficulty(2)
def named_polynomials(draw: Draw) -> Problem:
    first, second, k = _quadratic(draw), _quadratic(draw), -draw.integer(2, 3)
    draw.require(first[0] + k * second[0])
    text = _(
        "$A={first}$ and $B={second}$. Simplify ${wanted}$.",
        first=polynomial(*first),
        second=polynomial(*second),
        wanted=f"A{k}B",
    )
    model = f"{bracket(*first)}{k}{bracket(*second)}"
    steps = [(_("Put each polynomial in, inside a bracket."), model), *_combining(first, second, k)]
    return describing(text, model, steps, [FIRST_TERM_ONLY.gives(_first_term_scaled(first, second, k))], "expanded")


@adding.difficulty(3)
def simplify_then_substitute(draw: Draw) -> Problem:
    k, a, b, x = draw.integer(2, 4), draw.integer(2, 5), draw.integer(2, 7), -draw.integer(2, 6)
    expression, simple = f"{k}(x^2+{a}x)-({k}x^2-{b})", polynomial(k * a, b)
    return Problem(
        _("Simplify ${expression}$, then give its value when $x={x}$.", expression=expression, x=x),
        answer=k * a * x + b,
        given=expression,
        check=task("evaluate", expression=expression, values={"x": x}),
        solution=[
            (EXPAND, f"{k}x^2+{k * a}x-{k}x^2+{b}"),
            (COLLECT, simple),
            (REPLACE, f"{put_in(simple, x=x)}={k * a * x + b}"),
        ],
        mistakes=[MINUS_BEFORE_BRACKET.gives(k * a * x - b), FIRST_TERM_ONLY.gives(a * x + b)],
    )


@adding.difficulty(3)
def so_that_a_term_vanishes(draw: Draw) -> Problem:
    k, a, b, c = draw.integer(2, 4), draw.integer(2, 6), draw.integer(1, 9), draw.integer(1, 9)
    expression = f"(mx+{b})-{k}({a}x-{c})"
    return Problem(
        _("The value of ${expression}$ does not depend on $x$. Find $m$.", expression=expression),
        answer=k * a,
        check=task("free-of-x", expression=expression),
        solution=[
            _("Expanding gives ${expanded}$.", expanded=f"(m-{k * a})x+{b + k * c}"),
            (_("The term in $x$ must vanish, so its coefficient is zero."), f"m-{k * a}=0"),
            (removing(-k * a), f"m={k * a}"),
        ],
        mistakes=[MINUS_BEFORE_BRACKET.gives(-k * a)],
    )


dividing = Generator(
    "dividing-polynomials",
    pgettext_lazy("skill", "Dividing a polynomial by a term"),
    topic="expressions",
    grade=8,
    common_core="HSA.APR.D.6",
    china_standard=china(4, "numbers-and-expressions"),
    prerequisites=("multiplying-monomials", "expanding-double-brackets"),
    also_called=pgettext_lazy("also called", "dividing by a monomial, algebraic division"),
)
EVERY_TERM = _("Divide every term of the polynomial.")
EACH_QUOTIENT = _("Divide the coefficients, and subtract the exponents.")


@dividing.lesson(
    _(
        "Dividing undoes multiplying, so every term gets divided. In each, divide the coefficients and subtract the "
        "exponents. A term divided by itself leaves 1, so the answer has as many terms as you began with."
    )
)
def a_side_from_the_pieces(draw: Draw) -> tuple[Figure, Message]:
    figure = product_grid(draw, [(3, 1)], [(2, 1), (5, 0)])
    return figure, _(r"The area and one side give the other: $(6x^2+15x)\div(3x)=2x+5$.")


def _term_by_term(draw: Draw, k: int, degree: int, quotient: list[int]) -> tuple[str, str, list[SolutionLine]]:
    """The polynomial, the term that divides it, and the steps."""
    divisor = term(k, power("x", degree))
    pieces = [(each, len(quotient) - 1 - place) for place, each in enumerate(quotient)]
    split = "+".join(fraction(term(k * each, power("x", n + degree)), divisor) for each, n in pieces)
    steps: list[SolutionLine] = [
        (EVERY_TERM, split),
        (EACH_QUOTIENT, polynomial(*quotient), product_grid(draw, [(k, degree)], pieces)),
    ]
    return polynomial(*(k * each for each in quotient), *[0] * degree), divisor, steps


@dividing.difficulty(1)
def by_a_term(draw: Draw) -> Problem:
    k, a, b = draw.integer(2, 7), draw.integer(2, 6), draw.either_sign(2, 7)
    top, divisor, steps = _term_by_term(draw, k, 1, [a, b])
    mistakes = [
        PART_DIVIDED.gives(term(a + k * b, "x"), EVERY_TERM),
        EXPONENTS_ADDED_IN_QUOTIENT.gives(polynomial(a, b, 0, 0)),
    ]
    return rewriting(SIMPLIFY, rf"({top})\div({divisor})", steps=steps, mistakes=mistakes)


@dividing.difficulty(2)
def a_negative_divisor_that_leaves_one(draw: Draw) -> Problem:
    k, a, b = -draw.integer(2, 5), -draw.integer(2, 5), draw.integer(2, 6)
    top, divisor, steps = _term_by_term(draw, k, draw.integer(1, 2), [a, b, -1])
    mistakes = [
        ONE_DROPPED.gives(polynomial(a, b, 0)),
        MINUS_BEFORE_BRACKET.gives(polynomial(a, -b, 1), _("Take care with the sign of each quotient.")),
    ]
    return rewriting(SIMPLIFY, rf"({top})\div({divisor})", steps=steps, mistakes=mistakes)


@dividing.difficulty(2)
def the_missing_factor(draw: Draw) -> Problem:
    k, a, b = draw.integer(2, 6), draw.integer(2, 5), draw.either_sign(2, 7)
    top, divisor, steps = _term_by_term(draw, k, 2, [a, b])
    text = _("Which polynomial, multiplied by ${factor}$, gives ${product}$?", factor=divisor, product=top)
    first = (_("Dividing undoes multiplying."), fraction(top, divisor))
    return describing(
        text, fraction(top, divisor), [first, *steps], [EXPONENTS_ADDED_IN_QUOTIENT.gives(polynomial(a, b, 0, 0, 0, 0))]
    )


@dividing.difficulty(3)
def expand_and_then_divide(draw: Draw) -> Problem:
    a, b = 2 * draw.integer(1, 3), draw.integer(1, 7)
    expression = rf"(({a}x+{b})^2-{b * b})\div(2x)"
    steps = [
        (EXPAND, rf"({a * a}x^2+{2 * a * b}x+{b * b}-{b * b})\div(2x)"),
        (COLLECT, rf"({a * a}x^2+{2 * a * b}x)\div(2x)"),
        (EVERY_TERM, polynomial(a * a // 2, a * b)),
    ]
    mistakes = [
        MIDDLE_TERMS_MISSED.gives(term(a * a // 2, "x")),
        COEFFICIENT_NOT_RAISED.gives(polynomial(a // 2, a * b)),
    ]
    return rewriting(SIMPLIFY, expression, steps=steps, mistakes=mistakes, shows_working=True)


multiplying = Generator(
    "multiplying-algebraic-fractions",
    pgettext_lazy("skill", "Multiplying and dividing algebraic fractions"),
    topic="algebraic-fractions",
    grade=9,
    common_core="HSA.APR.D.7",
    china_standard=china(4, "numbers-and-expressions"),
    prerequisites=("simplifying-algebraic-fractions", "dividing-fractions"),
    also_called=pgettext_lazy("also called", "multiplying rational expressions, dividing rational expressions"),
)
ACROSS = _("Multiply the numerators, and multiply the denominators.")
FACTORISE_ALL = _("Factorise wherever you can.")


@multiplying.lesson(
    _(
        "Multiply the tops, and multiply the bottoms. To divide, turn the second fraction over and multiply. "
        "Factorise before you multiply anything out: a factor on any top cancels with the same factor on any bottom."
    )
)
def cancelling_across(draw: Draw) -> tuple[Figure, Message]:
    figure = table([["x + 1", "5"], ["x + 1", "x"]], draw.language, head_row=False, head_column=True)
    return figure, _(r"The shaded factors cancel: $\frac{x+1}{x}\times\frac{5}{x+1}=\frac{5}{x}$.")


@multiplying.difficulty(1)
def single_terms(draw: Draw) -> Problem:
    a, b, k = draw.sample((2, 3, 5, 7), 3)
    steps = [
        (ACROSS, fraction(f"{a * k}x^2y", f"{b * k}xy^2")),
        (_("Find the factor that the top and the bottom share."), fraction(rf"{k}xy\times{a}x", rf"{k}xy\times{b}y")),
        (CANCEL, fraction(f"{a}x", f"{b}y")),
    ]
    expression = rf"{fraction(f'{a}x^2', f'{k}y^2')}\times{fraction(f'{k}y', f'{b}x')}"
    return rewriting(
        AS_ONE_FRACTION, expression, steps=steps, mistakes=[WRONG_FACTOR_LEFT.gives(fraction(f"{a}xy", b))]
    )


@multiplying.difficulty(2)
def dividing_by_a_fraction(draw: Draw) -> Problem:
    (a, b), p = draw.sample((2, 3, 5, 7), 2), draw.either_sign(1, 7)
    first, shared = fraction(polynomial(a, a * p), "x^2"), f"x{p:+}"
    steps = [
        (NOT_TURNED_OVER.feedback, rf"{first}\times{fraction(f'{b}x', shared)}"),
        (FACTORISE_ALL, fraction(rf"{a}({shared})\times{b}x", f"x^2({shared})")),
        (CANCEL, fraction(a * b, "x")),
    ]
    mistakes = [NOT_TURNED_OVER.gives(fraction(f"{a}({shared})^2", f"{b}x^3"))]
    return rewriting(AS_ONE_FRACTION, rf"{first}\div{fraction(shared, f'{b}x')}", steps=steps, mistakes=mistakes)


@multiplying.difficulty(2)
def a_power_of_a_fraction(draw: Draw) -> Problem:
    a, b = draw.sample((2, 3, 5), 2)
    steps = [
        (
            _("Raise the top and the bottom to the power."),
            rf"{fraction(f'{a * a}x^2', 'y^2')}\times{fraction('y', f'{b}x')}",
        ),
        (ACROSS, fraction(f"{a * a}x^2y", f"{b}xy^2")),
        (CANCEL, fraction(f"{a * a}x", f"{b}y")),
    ]
    expression = rf"\left({fraction(f'{a}x', 'y')}\right)^2\times{fraction('y', f'{b}x')}"
    return rewriting(
        AS_ONE_FRACTION, expression, steps=steps, mistakes=[COEFFICIENT_NOT_RAISED.gives(fraction(f"{a}x", f"{b}y"))]
    )


@multiplying.difficulty(3)
def quadratics_to_factorise(draw: Draw) -> Problem:
    p, q = draw.sample(range(1, 8), 2)
    first, second = fraction(f"x^2-{p * p}", polynomial(1, 2 * q, q * q)), (f"x+{p}", f"x+{q}")
    steps = [
        (NOT_TURNED_OVER.feedback, rf"{first}\times{fraction(*second[::-1])}"),
        (FACTORISE_ALL, fraction(f"(x+{p})(x-{p})(x+{q})", f"(x+{q})^2(x+{p})")),
        (CANCEL, fraction(f"x-{p}", f"x+{q}")),
    ]
    mistakes = [
        WRONG_FACTOR_LEFT.gives(fraction(f"x+{p}", f"x+{q}")),
        NOT_TURNED_OVER.gives(fraction(f"(x+{p})^2(x-{p})", f"(x+{q})^3")),
    ]
    return rewriting(
        AS_ONE_FRACTION, rf"{first}\div{fraction(*second)}", steps=steps, mistakes=mistakes, shows_working=True
    )


@multiplying.difficulty(3)
def a_bracket_first(draw: Draw) -> Problem:
    p = draw.integer(2, 9)
    divisor = fraction("x", f"x^2-{p * p}")
    steps = [
        (_("Work out the bracket first."), rf"{fraction('x', f'x-{p}')}\div{divisor}"),
        (NOT_TURNED_OVER.feedback, rf"{fraction('x', f'x-{p}')}\times{fraction(f'(x+{p})(x-{p})', 'x')}"),
        (CANCEL, f"x+{p}"),
    ]
    expression = rf"\left(1+{fraction(p, f'x-{p}')}\right)\div{divisor}"
    return rewriting(
        SIMPLIFY, expression, steps=steps, mistakes=[WRONG_FACTOR_LEFT.gives(f"x-{p}")], shows_working=True
    )
