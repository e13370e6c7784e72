"""Linear equations in one unknown."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china
from curriculum.generators.algebra.linear import (
    EXPAND,
    FIRST_TERM_ONLY,
    KEEP_BALANCE,
    LAST_STEP_MISSED,
    MINUS_BEFORE_BRACKET,
    MULTIPLIED_TO_UNDO,
    SIGN_KEPT,
    dividing,
    linear_steps,
    multiplying,
    quotient,
    removing,
    solving,
    unknown_letter,
)
from curriculum.generators.notation import fraction, number, polynomial, signed, term
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.pictures import machine

SUBTRACTED_COEFFICIENT = Mistake(
    "subtracted-the-coefficient",
    _("Subtracts a coefficient instead of dividing by it"),
    _("A number next to a letter multiplies it, so undo it by dividing."),
)
DIVIDED_TO_UNDO = Mistake(
    "divided-instead-of-multiplying",
    _("Divides again to undo a division"),
    _("The letter has been divided by a number. Undo that by multiplying."),
)
NEGATIVE_LOST = Mistake(
    "negative-coefficient-lost",
    _("Loses the minus sign of a coefficient"),
    _("The minus sign belongs to the term after it, so divide by a negative number."),
)
UNDONE_OUT_OF_ORDER = Mistake(
    "one-term-left-out-of-scaling",
    _("Multiplies or divides only some of the terms"),
    _("When you multiply or divide a side, do it to every term."),
)

one_step = Generator(
    "one-step-equations",
    pgettext_lazy("skill", "One-step equations"),
    topic="equations",
    grade=6,
    common_core="6.EE.B.7",
    china_standard=china(4, "equations-and-inequalities"),
    prerequisites=("substitution", "dividing-fractions"),
)


@one_step.difficulty(1)
def undo_adding(draw: Draw) -> Problem:
    x, root, b = unknown_letter(draw), draw.integer(3, 40), draw.either_sign(2, 25)
    draw.require(root + b > 0)
    return solving(
        f"{x}{signed(b)}={root + b}",
        x,
        root,
        hints=[KEEP_BALANCE, removing(b)],
        steps=linear_steps(1, b, 0, root + b, x),
        mistakes=[SIGN_KEPT.gives(root + 2 * b)],
    )


@one_step.difficulty(2)
def undo_multiplying(draw: Draw) -> Problem:
    x, root, a = unknown_letter(draw), draw.integer(2, 15), draw.integer(2, 12)
    return solving(
        f"{a}{x}={a * root}",
        x,
        root,
        hints=[
            _(r"${coefficient}{letter}$ means ${coefficient}\times {letter}$.", coefficient=a, letter=x),
            dividing(a),
        ],
        steps=linear_steps(a, 0, 0, a * root, x),
        mistakes=[SUBTRACTED_COEFFICIENT.gives(a * root - a), MULTIPLIED_TO_UNDO.gives(a * a * root)],
    )


@one_step.difficulty(2)
def undo_dividing(draw: Draw) -> Problem:
    x, result, a = unknown_letter(draw), draw.integer(2, 15), draw.integer(2, 9)
    return solving(
        f"{fraction(x, a)}={result}",
        x,
        a * result,
        hints=[_("${letter}$ has been divided. What undoes that?", letter=x), multiplying(a)],
        steps=[(multiplying(a), f"{x}={result}\\times {a}"), f"{x}={a * result}"],
        mistakes=[DIVIDED_TO_UNDO.gives(Fraction(result, a))],
    )


@one_step.difficulty(3)
def undo_a_fraction(draw: Draw) -> Problem:
    x, share = unknown_letter(draw), draw.proper_fraction((3, 4, 5, 6, 7, 8, 9))
    draw.require(share.numerator > 1)
    root = share.denominator * draw.integer(2, 9)
    result = share * root
    return solving(
        f"{term(share, x)}={result}",
        x,
        root,
        hints=[
            dividing(share),
            pgettext_lazy("in an equation", "To divide by a fraction, multiply by its reciprocal."),
        ],
        steps=[(multiplying(number(1 / share)), f"{x}={result}\\times{number(1 / share)}"), f"{x}={root}"],
        mistakes=[MULTIPLIED_TO_UNDO.gives(result * share), SUBTRACTED_COEFFICIENT.gives(result - share)],
    )


two_step = Generator(
    "two-step-equations",
    pgettext_lazy("skill", "Two-step equations"),
    topic="equations",
    grade=7,
    common_core="7.EE.B.4a",
    china_standard=china(4, "equations-and-inequalities"),
    prerequisites=("one-step-equations", "multiplying-negatives"),
)


@two_step.lesson(
    _(
        "In $3x+2=14$, two things have been done to $x$: it was multiplied by 3, and then 2 was added. To get back "
        "to $x$, undo them in the opposite order: subtract 2, then divide by 3. Do each to both sides, so that they "
        "stay equal."
        ""
    )
)
def undoing_in_reverse(draw: Draw) -> tuple[Figure, Message]:
    figure = machine(["x", "3x", 14], ["×3", "+2"], draw.language, undo=["÷3", "-2"])
    return figure, _(r"Go back from 14: $14-2=12$, and $12\div3=4$. So $x=4$.")


@two_step.difficulty(1)
def multiplied_then_added(draw: Draw) -> Problem:
    x, root, a, b = unknown_letter(draw), draw.integer(2, 12), draw.integer(2, 9), draw.either_sign(1, 15)
    c = a * root + b
    draw.require(c > 0)
    return solving(
        f"{a}{x}{signed(b)}={c}",
        x,
        root,
        hints=[KEEP_BALANCE, removing(b), dividing(a)],
        steps=linear_steps(a, b, 0, c, x),
        mistakes=[
            SIGN_KEPT.gives(Fraction(c + b, a)),
            LAST_STEP_MISSED.gives(c - b),
            UNDONE_OUT_OF_ORDER.gives(Fraction(c, a) - b),
        ],
    )


@two_step.difficulty(2)
def taken_from_a_number(draw: Draw) -> Problem:
    x, root, a, b = unknown_letter(draw), draw.either_sign(2, 9), -draw.integer(2, 9), draw.integer(2, 30)
    c = a * root + b
    return solving(
        f"{b}{signed(a, x)}={c}",
        x,
        root,
        hints=[removing(b), _("The coefficient of ${letter}$ is negative.", letter=x), dividing(a)],
        steps=linear_steps(a, b, 0, c, x),
        mistakes=[NEGATIVE_LOST.gives(-root), SIGN_KEPT.gives(Fraction(c + b, a)), LAST_STEP_MISSED.gives(c - b)],
    )


@two_step.difficulty(2)
def divided_then_added(draw: Draw) -> Problem:
    x, share, a, b = unknown_letter(draw), draw.either_sign(2, 9), draw.integer(2, 8), draw.either_sign(1, 12)
    c = share + b
    return solving(
        f"{fraction(x, a)}{signed(b)}={c}",
        x,
        a * share,
        hints=[KEEP_BALANCE, removing(b), multiplying(a)],
        steps=[(removing(b), f"{fraction(x, a)}={share}"), (multiplying(a), f"{x}={a * share}")],
        mistakes=[
            UNDONE_OUT_OF_ORDER.gives(a * c - b),
            SIGN_KEPT.gives(a * (c + b)),
            DIVIDED_TO_UNDO.gives(Fraction(share, a)),
        ],
    )


@two_step.difficulty(3)
def with_a_bracket(draw: Draw) -> Problem:
    x, root = unknown_letter(draw), draw.either_sign(1, 9)
    k, a, b = draw.integer(2, 7), draw.integer(1, 4), draw.either_sign(1, 9)
    c = k * (a * root + b)
    return solving(
        f"{k}({polynomial(a, b, letter=x)})={c}",
        x,
        root,
        hints=[_("Expand the bracket first."), _("Multiply both terms in the bracket by ${factor}$.", factor=k)],
        steps=[(EXPAND, f"{polynomial(k * a, k * b, letter=x)}={c}"), *linear_steps(k * a, k * b, 0, c, x)],
        mistakes=[FIRST_TERM_ONLY.gives(Fraction(c - b, k * a)), SIGN_KEPT.gives(Fraction(c + k * b, k * a))],
        shows_working=True,
    )


both_sides = Generator(
    "equations-both-sides",
    pgettext_lazy("skill", "Equations with the unknown on both sides"),
    topic="equations",
    grade=8,
    common_core="8.EE.C.7b",
    china_standard=china(4, "equations-and-inequalities"),
    prerequisites=("two-step-equations", "expanding-brackets"),
)
GATHER = _("Gather the letters on one side and the numbers on the other.")


@both_sides.difficulty(1)
def letters_on_both_sides(draw: Draw) -> Problem:
    x, root, c, b = unknown_letter(draw), draw.integer(2, 12), draw.integer(1, 6), draw.either_sign(1, 15)
    a = c + draw.integer(2, 5)
    d = (a - c) * root + b
    draw.require(d)
    return solving(
        f"{polynomial(a, b, letter=x)}={polynomial(c, d, letter=x)}",
        x,
        root,
        hints=[GATHER, removing(c, x), removing(b)],
        steps=linear_steps(a, b, c, d, x),
        mistakes=[
            SIGN_KEPT.gives(Fraction(d - b, a + c)),
            SIGN_KEPT.gives(Fraction(d + b, a - c)),
            LAST_STEP_MISSED.gives(d - b),
        ],
    )


@both_sides.difficulty(2)
def a_bracket_on_one_side(draw: Draw) -> Problem:
    x, root, k, b = unknown_letter(draw), draw.either_sign(1, 9), draw.integer(2, 7), draw.either_sign(1, 8)
    c = draw.integer(-5, 8, but=(0, k))
    d = (k - c) * root + k * b
    draw.require(d)
    right = f"{d}{signed(c, x)}" if c < 0 < d else polynomial(c, d, letter=x)
    return solving(
        f"{k}({x}{signed(b)})={right}",
        x,
        root,
        hints=[_("Expand the bracket first."), GATHER, removing(c, x)],
        steps=[(EXPAND, f"{polynomial(k, k * b, letter=x)}={right}"), *linear_steps(k, k * b, c, d, x)],
        mistakes=[FIRST_TERM_ONLY.gives(Fraction(d - b, k - c)), SIGN_KEPT.gives(quotient(d - k * b, k + c))],
        shows_working=True,
    )


@both_sides.difficulty(3)
def subtracting_a_bracket(draw: Draw) -> Problem:
    x, root = unknown_letter(draw), draw.either_sign(1, 9)
    j, a, b = draw.integer(2, 5), draw.integer(2, 3), draw.either_sign(1, 6)
    k, m = draw.integer(2, 5), draw.either_sign(1, 6)
    slope, constant = j * a - k, j * b - k * m
    c = draw.integer(1, 6, but=(slope,))
    d = (slope - c) * root + constant
    draw.require(slope and d)
    right = polynomial(c, d, letter=x)
    return solving(
        f"{j}({polynomial(a, b, letter=x)})-{k}({x}{signed(m)})={right}",
        x,
        root,
        hints=[
            _("Expand both brackets first."),
            _("Both terms in the second bracket are multiplied by $-{factor}$.", factor=k),
            GATHER,
        ],
        steps=[
            (EXPAND, f"{polynomial(j * a, j * b, letter=x)}{signed(-k, x)}{signed(-k * m)}={right}"),
            (_("Collect like terms."), f"{polynomial(slope, constant, letter=x)}={right}"),
            *linear_steps(slope, constant, c, d, x),
        ],
        mistakes=[
            MINUS_BEFORE_BRACKET.gives(Fraction(d - j * b - k * m, slope - c)),
            FIRST_TERM_ONLY.gives(Fraction(d - b + m, slope - c)),
            SIGN_KEPT.gives(quotient(d - constant, slope + c)),
        ],
        shows_working=True,
    )
