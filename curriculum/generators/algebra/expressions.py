"""Substituting into expressions, collecting like terms and expanding single brackets."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Listed, Mistake, Problem, china, task
from curriculum.generators.algebra.linear import EXPAND, FIRST_TERM_ONLY, MINUS_BEFORE_BRACKET
from curriculum.generators.algebra.rewriting import COLLECT, EXPAND_AND_SIMPLIFY, SIMPLIFY, rewriting
from curriculum.generators.notation import bracketed, fraction, polynomial, signed, term, terms
from curriculum.generators.problem import SolutionLine, WrongAnswer
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _

DIGITS_JOINED = Mistake(
    "substituted-as-a-digit",
    _("Writes the value beside the coefficient as a digit"),
    _("A number next to a letter multiplies it."),
)
COEFFICIENT_ADDED = Mistake(
    "coefficient-added-to-value", _("Adds a coefficient instead of multiplying by it"), DIGITS_JOINED.feedback
)
SQUARE_AS_DOUBLE = Mistake(
    "squared-by-doubling", _("Doubles instead of squaring"), _("Squaring multiplies a number by itself, not by 2.")
)
COEFFICIENT_SQUARED = Mistake(
    "coefficient-squared-too",
    _("Squares the coefficient along with the letter"),
    _("The power belongs to the letter only. Square first, then multiply."),
)
PART_DIVIDED = Mistake(
    "divided-part-of-numerator",
    _("Divides only part of a numerator"),
    _("The fraction bar divides the whole of the numerator."),
)
UNLIKE_TERMS_JOINED = Mistake(
    "combined-unlike-terms",
    _("Combines unlike terms"),
    _("Only terms with the same letters and powers can be combined."),
)
SIGN_LEFT_BEHIND = Mistake(
    "sign-separated-from-term",
    _("Separates a term from its sign"),
    _("Each term keeps the sign that stands in front of it."),
)
POWERS_ADDED = Mistake(
    "power-changed-when-adding",
    _("Changes the power when adding like terms"),
    _("Adding like terms changes the coefficient only."),
)
LETTER_NOT_SQUARED = Mistake(
    "letter-times-itself",
    _("Leaves out the square when a letter multiplies itself"),
    _("A letter times itself is that letter squared."),
)

LETTER_PAIRS = (("a", "b"), ("x", "y"), ("p", "q"), ("m", "n"))

substitution = Generator(
    "substitution",
    pgettext_lazy("skill", "Substituting into expressions"),
    topic="expressions",
    grade=6,
    common_core="6.EE.A.2c",
    china_standard=china(4, "numbers-and-expressions"),
    prerequisites=("order-of-operations", "multiplying-fractions"),
)


def _evaluating(
    draw: Draw, expression: str, values: dict[str, int], lines: list[str], hint: Message, mistakes: list[WrongAnswer]
) -> Problem:
    """`lines` run from the substituted expression to its value."""
    stated = [f"${letter}={value}$" for letter, value in values.items()]
    between = pgettext_lazy("between the values of letters", " and ")
    replace = _("Replace each letter with its value.")
    steps: list[SolutionLine] = [(replace, "=".join(lines))]
    return Problem(
        _(
            "Find the value of ${expression}$ when {values}.",
            expression=expression,
            values=Listed(stated, before_last=between),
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
        _(r"${coefficient}{letter}$ means ${coefficient}\times {letter}$.", coefficient=a, letter=x),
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
        _("Work out the whole numerator before you divide."),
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
        _("Square first, then multiply, then subtract."),
        [COEFFICIENT_SQUARED.gives(a * squares - products), SQUARE_AS_DOUBLE.gives(2 * a * first - products)],
    )


like_terms = Generator(
    "collecting-like-terms",
    pgettext_lazy("skill", "Collecting like terms"),
    topic="expressions",
    grade=6,
    common_core="6.EE.A.3",
    china_standard=china(4, "numbers-and-expressions"),
    prerequisites=("substitution",),
)
GROUP = _("Put like terms next to each other, each with its sign.")


def _two_kinds(one: str, other: str, coefficients: tuple[int, int, int, int], joined: str, hint: Message) -> Problem:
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
    hint = _("Add the terms in ${letter}$, and add the numbers separately.", letter=x)
    return _two_kinds(x, "", coefficients, x, hint)


@like_terms.difficulty(2)
def two_letters(draw: Draw) -> Problem:
    x, y = draw.shape(LETTER_PAIRS)
    a, b = draw.integer(3, 9), draw.integer(2, 9)
    coefficients = (a, b, -draw.integer(1, a - 1), draw.integer(1 - b, 7, but=(0,)))
    hint = _("Terms in ${letter}$ and terms in ${other_letter}$ cannot be combined.", letter=x, other_letter=y)
    return _two_kinds(x, y, coefficients, x + y, hint)


@like_terms.difficulty(3)
def squares_and_products(draw: Draw) -> Problem:
    x, y = draw.shape(LETTER_PAIRS)
    other, joined = draw.pick(((x, f"{x}^3"), (x + y, f"{x}^3{y}")))
    a, b = draw.integer(2, 9), -draw.integer(1, 9)
    coefficients = (a, b, draw.integer(-8, 8, but=(0, -a)), draw.integer(-8, 8, but=(0, -b)))
    hint = _("${letter}^2$ and ${other}$ are not like terms.", letter=x, other=other)
    return _two_kinds(f"{x}^2", other, coefficients, joined, hint)


expanding = Generator(
    "expanding-brackets",
    pgettext_lazy("skill", "Expanding brackets"),
    topic="expressions",
    grade=7,
    common_core="7.EE.A.1",
    china_standard=china(4, "numbers-and-expressions"),
    prerequisites=("collecting-like-terms", "multiplying-negatives"),
)
EXPAND_ONLY = _("Expand {expression}.")


def _each_term_by(factor: str) -> Message:
    return _("Multiply each term in the bracket by ${factor}$.", factor=factor)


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
        hints=[_each_term_by(outside), _("Take care with the sign of each product.")],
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
            _("Expand each bracket, then collect like terms."),
            _("Both terms in the second bracket are multiplied by $-{factor}$.", factor=k),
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
