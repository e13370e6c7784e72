"""Substituting into expressions, collecting like terms and expanding single brackets."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Listed, Mistake, Problem, china, conditions, task
from curriculum.generators.algebra.linear import EXPAND, FIRST_TERM_ONLY, MINUS_BEFORE_BRACKET, put_in
from curriculum.generators.algebra.rewriting import (
    COLLECT,
    EACH_PRODUCT,
    EXPAND_AND_SIMPLIFY,
    GROUP,
    SIMPLIFY,
    describing,
    product_grid,
    rewriting,
)
from curriculum.generators.notation import bracketed, fraction, number, polynomial, signed, term, terms
from curriculum.generators.problem import SolutionLine, WrongAnswer
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.pictures import Bar, bar_model, machine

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
NEGATIVE_UNBRACKETED = Mistake(
    "negative-substituted-without-brackets",
    _("Substitutes a negative number without brackets"),
    _("The whole negative number is squared, so put it in brackets."),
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
    also_called=pgettext_lazy("also called", "evaluating expressions, using formulae, plugging in values"),
)
REPLACE = _("Replace each letter with its value.")
FINISH = _("Finish the calculation.")


def _evaluating(
    draw: Draw, expression: str, values: dict[str, int], lines: list[str], hint: Message, mistakes: list[WrongAnswer]
) -> Problem:
    """`lines` run from the substituted expression to its value."""
    stated = [f"${letter}={value}$" for letter, value in values.items()]
    between = pgettext_lazy("between the values of letters", " and ")
    steps: list[SolutionLine] = list(zip((REPLACE, hint, FINISH), lines, strict=True))
    return Problem(
        _(
            "Find the value of ${expression}$ when {values}.",
            expression=expression,
            values=Listed(stated, before_last=between),
        ),
        answer=lines[-1],
        given=expression,
        check=task("evaluate", expression=expression, values=values),
        hints=[REPLACE, hint],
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


@substitution.lesson(
    _(
        "A letter holds the place of a number. To substitute, put the number where the letter was, and work it out. A "
        "number next to a letter multiplies it, so $3n$ means $3\\times n$."
    ),
    drag=_("Change the value of n"),
    values=(1, 2, 3, 4, 5, 6),
)
def through_a_machine(draw: Draw, n: int) -> tuple[Figure, Message]:
    figure = machine([n, 3 * n, 3 * n + 2], ["×3", "+2"], draw.language)
    return figure, _("When $n={n}$, $3n+2={working}$.", n=n, working=rf"3\times{n}+2={3 * n + 2}")


@substitution.difficulty(1)
def inside_a_bracket(draw: Draw) -> Problem:
    k, value, b = draw.integer(2, 8), draw.integer(2, 9), draw.integer(2, 9)
    lines = [rf"{k}\times({value}+{b})", rf"{k}\times{value + b}", str(k * (value + b))]
    hint = _("Work out the bracket first.")
    return _evaluating(draw, f"{k}(n+{b})", {"n": value}, lines, hint, [FIRST_TERM_ONLY.gives(k * value + b)])


@substitution.difficulty(2)
def into_a_formula(draw: Draw) -> Problem:
    fee, rate, hours = 5 * draw.integer(3, 8), draw.integer(6, 15), draw.integer(2, 6)
    formula, cost = f"{fee}+{rate}h", fee + rate * hours
    text = _(
        "The cost of hiring a hall for $h$ hours is ${formula}$. Find the cost of {hours} hours.",
        formula=formula,
        hours=hours,
    )
    return Problem(
        text,
        answer=cost,
        check=task("evaluate", expression=formula, values={"h": hours}),
        solution=[
            (REPLACE, put_in(formula, h=hours)),
            (_("Multiply before you add."), f"{fee}+{rate * hours}"),
            (FINISH, str(cost)),
        ],
        mistakes=[COEFFICIENT_ADDED.gives(fee + rate + hours), DIGITS_JOINED.gives(fee + 10 * rate + hours)],
    )


@substitution.difficulty(3)
def a_negative_value(draw: Draw) -> Problem:
    value, b = -draw.integer(2, 6), draw.integer(2, 7)
    expression, square = f"x^2-{b}x", value**2
    lines = [put_in(expression, x=value), f"{square}+{-b * value}", str(square - b * value)]
    hint = _("Keep the negative number in brackets. A negative times a negative is positive.")
    mistakes = [SQUARE_AS_DOUBLE.gives(2 * value - b * value), NEGATIVE_UNBRACKETED.gives(-square - b * value)]
    return _evaluating(draw, expression, {"x": value}, lines, hint, mistakes)


@substitution.difficulty(3)
def a_whole_expression_at_once(draw: Draw) -> Problem:
    b, total, k, c = draw.integer(2, 4), draw.integer(3, 9), draw.integer(2, 5), draw.integer(1, 9)
    known, wanted = f"a+{b}b={total}", f"{k}a+{k * b}b+{c}"
    return Problem(
        _("Given that ${known}$, find the value of ${wanted}$.", known=known, wanted=wanted),
        answer=k * total + c,
        check=conditions(
            f"a+{b}*b={total}",
            f"v={k}*a+{k * b}*b+{c}",
            unknowns=dict.fromkeys("abv", "real"),
            answer={"v": k * total + c},
        ),
        solution=[
            _("You cannot find $a$ and $b$, but the expression is ${grouped}$.", grouped=f"{k}(a+{b}b)+{c}"),
            (_("Replace the whole bracket with its value."), rf"{k}\times{total}+{c}"),
            (FINISH, str(k * total + c)),
        ],
        mistakes=[COEFFICIENT_ADDED.gives(k + total + c)],
    )


like_terms = Generator(
    "collecting-like-terms",
    pgettext_lazy("skill", "Collecting like terms"),
    topic="expressions",
    grade=6,
    common_core="6.EE.A.3",
    china_standard=china(4, "numbers-and-expressions"),
    prerequisites=("substitution",),
    also_called=pgettext_lazy("also called", "combining like terms, simplifying expressions"),
)
ADD_COEFFICIENTS = _("Add the coefficients of like terms. The letters stay as they are.")


def _two_kinds(one: str, other: str, coefficients: tuple[int, int, int, int], joined: str, hint: Message) -> Problem:
    a, b, c, d = coefficients
    answer = terms((a + c, one), (b + d, other))
    return rewriting(
        SIMPLIFY,
        terms((a, one), (b, other), (c, one), (d, other)),
        hints=[hint, GROUP],
        steps=[
            (GROUP, terms((a, one), (c, one), (b, other), (d, other))),
            (ADD_COEFFICIENTS, f"({a}{c:+}){one}+({b}{d:+}){other}"),
            (_("Work out each bracket."), answer),
        ],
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


@like_terms.lesson(
    _(
        "Like terms have exactly the same letters. Three lots of $x$ and two more make five lots of $x$, whatever $x$ "
        "is. But $x$ and $y$ may be different numbers, so they cannot be counted together."
    ),
    drag=_("Add more lots of x"),
    values=(1, 2, 3, 4),
)
def counting_lots(draw: Draw, more: int) -> tuple[Figure, Message]:
    figure = bar_model([Bar(["x"] * 3 + ["y"] + ["x"] * more, [2] * 3 + [3] + [2] * more)], draw.language)
    return figure, _("Count each kind: ${sum}$.", sum=f"3x+y+{term(more, 'x')}={3 + more}x+y")


@like_terms.difficulty(1)
def a_letter_alone_counts_as_one(draw: Draw) -> Problem:
    x, a, b = draw.shape("xnay"), draw.integer(4, 9), draw.integer(2, 3)
    steps = [
        (_("A letter alone has the coefficient 1."), rf"{a}{x}+1\times {x}-{b}{x}"),
        (ADD_COEFFICIENTS, f"({a}+1-{b}){x}"),
        (FINISH, term(a + 1 - b, x)),
    ]
    mistakes = [POWERS_ADDED.gives(term(a + 1 - b, f"{x}^3")), SIGN_LEFT_BEHIND.gives(term(a + 1 + b, x))]
    return rewriting(SIMPLIFY, f"{a}{x}+{x}-{b}{x}", steps=steps, mistakes=mistakes)


@like_terms.difficulty(2)
def round_a_triangle(draw: Draw) -> Problem:
    a, b, c = draw.integer(2, 3), draw.integer(3, 8), draw.integer(1, 2)
    sides = [f"{a}x+{b}", f"{a}x-{c}", f"{a + 1}x"]
    text = _(
        "A triangle has sides of {sides}. Write its perimeter as simply as you can.",
        sides=Listed([f"${each}$" for each in sides]),
    )
    steps = [
        (_("The perimeter is the sum of the sides."), "+".join(sides)),
        (GROUP, f"{a}x+{a}x+{a + 1}x+{b}-{c}"),
        (COLLECT, polynomial(3 * a + 1, b - c)),
    ]
    mistakes = [
        SIGN_LEFT_BEHIND.gives(polynomial(3 * a + 1, b + c)),
        UNLIKE_TERMS_JOINED.gives(term(3 * a + 1 + b - c, "x")),
    ]
    return describing(text, "+".join(sides), steps, mistakes)


@like_terms.difficulty(3)
def what_must_be_added(draw: Draw) -> Problem:
    a, b, c, d = draw.integer(2, 6), draw.integer(4, 9), draw.integer(2, 6), draw.integer(1, 3)
    start, end = f"{a}a+{b}b", terms((a + c, "a"), (d, "b"))
    steps = [
        (_("Take away what you start with from what you want."), f"{end}-{a}a-{b}b"),
        (GROUP, terms((a + c, "a"), (-a, "a"), (d, "b"), (-b, "b"))),
        (COLLECT, terms((c, "a"), (d - b, "b"))),
    ]
    text = _("What must be added to ${start}$ to make ${end}$?", start=start, end=end)
    return describing(text, f"{end}-({start})", steps, [SIGN_LEFT_BEHIND.gives(terms((c, "a"), (b - d, "b")))])


expanding = Generator(
    "expanding-brackets",
    pgettext_lazy("skill", "Expanding brackets"),
    topic="expressions",
    grade=7,
    common_core="7.EE.A.1",
    china_standard=china(4, "numbers-and-expressions"),
    prerequisites=("collecting-like-terms", "multiplying-negatives"),
    also_called=pgettext_lazy(
        "also called", "distributive property, multiplying out, removing parentheses, single brackets"
    ),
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
            (
                _each_term_by(str(k)),
                rf"{k}\times {term(a, x)}{'+' if b > 0 else '-'}{k}\times{abs(b)}",
                product_grid(draw, [(k, 0)], [(a, 1), (b, 0)], x),
            ),
            (EACH_PRODUCT, polynomial(k * a, k * b, letter=x)),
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
            (EACH_PRODUCT, polynomial(k * a, k * b, 0, letter=x)),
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
            (GROUP, terms((j * a, x), (-k * c, x), (j * b, ""), (-k * d, ""))),
            (COLLECT, polynomial(slope, j * b - k * d, letter=x)),
        ],
        mistakes=[
            MINUS_BEFORE_BRACKET.gives(polynomial(slope, j * b + k * d, letter=x)),
            FIRST_TERM_ONLY.gives(polynomial(slope, b - d, letter=x)),
        ],
        shows_working=True,
    )


@expanding.lesson(
    _(
        "The number outside a bracket multiplies everything inside it. Think of a rectangle cut in two: its whole "
        "area is the sum of the two pieces. A minus sign outside changes the sign of every term inside."
    ),
    drag=_("Change the number outside"),
    values=(2, 3, 4, 5, 6),
)
def a_rectangle_in_two(draw: Draw, k: int) -> tuple[Figure, Message]:
    return product_grid(draw, [(k, 0)], [(1, 1), (4, 0)]), _("Add the pieces: ${sum}$.", sum=f"{k}(x+4)={k}x+{4 * k}")


@expanding.difficulty(1)
def the_area_of_a_rectangle(draw: Draw) -> Problem:
    k, b = draw.sample(range(2, 10), 2)
    text = _(
        "A rectangle is ${length}$ long and ${width}$ wide. Write its area without brackets.",
        length=f"x+{max(k, b)}",
        width=min(k, b),
    )
    k, b = sorted((k, b))
    steps: list[SolutionLine] = [
        (_("The area is the width times the whole length."), f"{k}(x+{b})"),
        (_each_term_by(str(k)), rf"{k}\times x+{k}\times{b}", product_grid(draw, [(k, 0)], [(1, 1), (b, 0)])),
        (EACH_PRODUCT, f"{k}x+{k * b}"),
    ]
    return describing(text, f"{k}*(x+{b})", steps, [FIRST_TERM_ONLY.gives(f"{k}x+{b}")], "expanded")


@expanding.difficulty(2)
def a_minus_sign_alone(draw: Draw) -> Problem:
    a, c, b, d = draw.integer(5, 9), draw.integer(2, 4), draw.integer(1, 9), draw.integer(1, 9)
    steps = [
        (MINUS_BEFORE_BRACKET.feedback, f"{a}x+{b}-{c}x+{d}"),
        (GROUP, f"{a}x-{c}x+{b}+{d}"),
        (COLLECT, polynomial(a - c, b + d)),
    ]
    mistakes = [MINUS_BEFORE_BRACKET.gives(polynomial(a - c, b - d))]
    return rewriting(EXPAND_AND_SIMPLIFY, f"{a}x+{b}-({c}x-{d})", form="expanded", steps=steps, mistakes=mistakes)


@expanding.difficulty(2)
def two_brackets_added(draw: Draw) -> Problem:
    (j, k), b, d = draw.sample(range(2, 8), 2), draw.integer(2, 7), draw.integer(1, 6)
    steps = [
        (EXPAND, f"{j}x+{j * b}+{k}x-{k * d}"),
        (GROUP, f"{j}x+{k}x+{j * b}-{k * d}"),
        (COLLECT, polynomial(j + k, j * b - k * d)),
    ]
    mistakes = [
        FIRST_TERM_ONLY.gives(polynomial(j + k, b - d)),
        SIGN_LEFT_BEHIND.gives(polynomial(j + k, j * b + k * d)),
    ]
    return rewriting(EXPAND_AND_SIMPLIFY, f"{j}(x+{b})+{k}(x-{d})", form="expanded", steps=steps, mistakes=mistakes)


@expanding.difficulty(3)
def a_fraction_outside(draw: Draw) -> Problem:
    share, a, b, c = draw.proper_fraction((2, 3, 4, 5)), draw.integer(2, 4), draw.integer(1, 4), draw.integer(2, 6)
    top, bottom, shown = share.numerator, share.denominator, number(share)
    steps = [
        (_each_term_by(shown), rf"{shown}\times{a * bottom}x-{shown}\times{b * bottom}+{c}x"),
        (EACH_PRODUCT, f"{a * top}x-{b * top}+{c}x"),
        (COLLECT, polynomial(a * top + c, -b * top)),
    ]
    mistakes = [FIRST_TERM_ONLY.gives(polynomial(a * top + c, -b * bottom))]
    return rewriting(
        EXPAND_AND_SIMPLIFY,
        f"{shown}({a * bottom}x-{b * bottom})+{c}x",
        form="expanded",
        steps=steps,
        mistakes=mistakes,
    )
