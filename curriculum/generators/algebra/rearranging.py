"""Equations with fractions in them, and changing the subject of a formula."""

import math
from collections.abc import Sequence
from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china, conditions, task
from curriculum.generators.algebra.equations import NEGATIVE_LOST, UNDONE_OUT_OF_ORDER, UPSIDE_DOWN
from curriculum.generators.algebra.linear import (
    EXPAND,
    FIRST_TERM_ONLY,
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
from curriculum.generators.algebra.rewriting import COLLECT, bracket
from curriculum.generators.notation import fraction, polynomial, signed, term, terms
from curriculum.generators.problem import SolutionLine, WrongAnswer, maths_of
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.pictures import machine, table

OWN_DENOMINATOR = Mistake(
    "multiplied-by-own-denominator",
    _("Multiplies each numerator by its own denominator"),
    _("Multiply both sides by the common denominator, then cancel each fraction."),
)
SUBJECT_ON_BOTH_SIDES = Mistake(
    "subject-left-on-both-sides",
    _("Leaves the new subject on both sides"),
    _("The subject must appear only once. Gather its terms and factorise."),
)

with_fractions = Generator(
    "equations-with-fractions",
    pgettext_lazy("skill", "Equations with fractions"),
    topic="equations",
    grade=8,
    common_core="8.EE.C.7b",
    china_standard=china(4, "equations-and-inequalities"),
    prerequisites=("equations-both-sides", "adding-fractions"),
    also_called=pgettext_lazy(
        "also called", "clearing fractions, equations with denominators, fractional coefficients"
    ),
)
CLEAR_FRACTIONS = _("Clear the fractions first.")


@with_fractions.lesson(
    _(
        "Fractions make an equation look hard, so get rid of them first. Find a number that every denominator "
        "divides into. Multiply every term by it, even the terms that are not fractions. A fraction bar acts as "
        "a bracket, so keep each numerator in brackets."
    )
)
def every_term_multiplied(draw: Draw) -> tuple[Figure, Message]:
    figure = table([["", "x/2", "+ x/3", "= 5"], ["×6", "3x", "+ 2x", "= 30"]], draw.language, head_column=True)
    return figure, _(r"Multiply each term of $\frac{x}{2}+\frac{x}{3}=5$ by 6. Then $5x=30$, so $x=6$.")


@with_fractions.difficulty(1)
def two_fractions_of_the_unknown(draw: Draw) -> Problem:
    (j, k), times = sorted(draw.sample((2, 3, 5, 7), 2)), draw.integer(1, 4)
    total = (j + k) * times
    steps = [
        (multiplying(j * k), f"{k}x+{j}x={j * k * total}"),
        (COLLECT, f"{j + k}x={j * k * total}"),
        *linear_steps(j + k, 0, 0, j * k * total),
    ]
    equation = f"{fraction('x', j)}+{fraction('x', k)}={total}"
    return solving(equation, "x", j * k * times, steps=steps, mistakes=[UNDONE_OUT_OF_ORDER.gives(times)])


@with_fractions.difficulty(1)
def one_fraction(draw: Draw) -> Problem:
    x, root = unknown_letter(draw), draw.integer(2, 12)
    a, k, c = draw.integer(2, 5), draw.integer(2, 7), draw.integer(2, 9)
    b = k * c - a * root
    draw.require(0 < abs(b) < 15 and math.gcd(a, b, k) == 1)
    top = polynomial(a, b, letter=x)
    return solving(
        f"{fraction(top, k)}={c}",
        x,
        root,
        hints=[CLEAR_FRACTIONS, multiplying(k)],
        steps=[(multiplying(k), f"{top}={k * c}"), *linear_steps(a, b, 0, k * c, x)],
        mistakes=[UNDONE_OUT_OF_ORDER.gives(Fraction(k * (c - b), a)), SIGN_KEPT.gives(Fraction(k * c + b, a))],
    )


@with_fractions.difficulty(2)
def a_fraction_each_side(draw: Draw) -> Problem:
    x, root, value = unknown_letter(draw), draw.either_sign(1, 9), draw.either_sign(1, 4)
    (j, k), a, c = draw.sample((2, 3, 5), 2), draw.integer(1, 4), draw.integer(1, 3)
    b, d = j * value - a * root, k * value - c * root
    draw.require(0 < abs(b) < 13 and 0 < abs(d) < 13 and k * a != j * c and a % j and c % k)
    return solving(
        f"{fraction(polynomial(a, b, letter=x), j)}={fraction(polynomial(c, d, letter=x), k)}",
        x,
        root,
        hints=[CLEAR_FRACTIONS, multiplying(j * k), _("Keep each numerator in brackets.")],
        steps=[
            (multiplying(j * k), f"{k}{bracket(a, b, letter=x)}={j}{bracket(c, d, letter=x)}"),
            (EXPAND, f"{polynomial(k * a, k * b, letter=x)}={polynomial(j * c, j * d, letter=x)}"),
            *linear_steps(k * a, k * b, j * c, j * d, x),
        ],
        mistakes=[
            FIRST_TERM_ONLY.gives(Fraction(d - b, k * a - j * c)),
            OWN_DENOMINATOR.gives(quotient(k * d - j * b, j * a - k * c)),
        ],
        shows_working=True,
    )


@with_fractions.difficulty(3)
def one_fraction_less_another(draw: Draw) -> Problem:
    x, root, (j, k) = unknown_letter(draw), draw.either_sign(1, 9), draw.pick(((2, 3), (3, 2), (3, 4), (4, 6), (2, 5)))
    common = math.lcm(j, k)
    p, q = common // j, common // k
    a, b, d = draw.integer(1, 3), draw.either_sign(1, 7), draw.either_sign(1, 7)
    slope, constant = p * a - q, p * b - q * d
    total = slope * root + constant
    draw.require(slope and total and total % common == 0 and math.gcd(a, b, j) == 1)
    return solving(
        f"{fraction(polynomial(a, b, letter=x), j)}-{fraction(f'{x}{d:+}', k)}={total // common}",
        x,
        root,
        hints=[
            CLEAR_FRACTIONS,
            _("Multiply every term by ${multiplier}$, on the right too.", multiplier=common),
            MINUS_BEFORE_BRACKET.feedback,
        ],
        steps=[
            (multiplying(common), f"{p}{bracket(a, b, letter=x)}-{q}{bracket(1, d, letter=x)}={total}"),
            (EXPAND, f"{polynomial(p * a, p * b, letter=x)}{signed(-q, x)}{signed(-q * d)}={total}"),
            (COLLECT, f"{polynomial(slope, constant, letter=x)}={total}"),
            *linear_steps(slope, constant, 0, total, x),
        ],
        mistakes=[
            UNDONE_OUT_OF_ORDER.gives(Fraction(total // common - constant, slope)),
            MINUS_BEFORE_BRACKET.gives(Fraction(total - p * b - q * d, slope)),
        ],
        shows_working=True,
    )


@with_fractions.difficulty(2)
def a_fraction_beside_whole_terms(draw: Draw) -> Problem:
    root, k, value = draw.either_sign(1, 9), draw.integer(2, 5), draw.either_sign(1, 4)
    b, c = k * value - root, root + value
    draw.require(b and c)
    steps = [
        (multiplying(k), f"{k}x+x{b:+}={k * c}"),
        (COLLECT, f"{k + 1}x{b:+}={k * c}"),
        *linear_steps(k + 1, b, 0, k * c),
    ]
    mistakes = [UNDONE_OUT_OF_ORDER.gives(Fraction(k * c - b, 2)), UNDONE_OUT_OF_ORDER.gives(Fraction(c - b, k + 1))]
    return solving(f"x+{fraction(f'x{b:+}', k)}={c}", "x", root, steps=steps, mistakes=mistakes)


@with_fractions.difficulty(3)
def decimals_as_denominators(draw: Draw) -> Problem:
    root, b, d = draw.either_sign(1, 8), draw.either_sign(1, 5), draw.either_sign(1, 5)
    c = 5 * (root + b) - 2 * (root + d)
    flip = _("Dividing by $0.2$ is multiplying by 5, and dividing by $0.5$ is multiplying by 2.")
    steps = [
        (flip, f"5(x{b:+})-2(x{d:+})={c}"),
        (EXPAND, f"5x{5 * b:+}-2x{-2 * d:+}={c}"),
        (COLLECT, f"{polynomial(3, 5 * b - 2 * d)}={c}"),
        *linear_steps(3, 5 * b - 2 * d, 0, c),
    ]
    equation = f"{fraction(f'x{b:+}', '0.2')}-{fraction(f'x{d:+}', '0.5')}={c}"
    return solving(
        equation, "x", root, steps=steps, mistakes=[MINUS_BEFORE_BRACKET.gives(Fraction(c - 5 * b - 2 * d, 3))]
    )


formulae = Generator(
    "rearranging-formulae",
    pgettext_lazy("skill", "Rearranging formulae"),
    topic="equations",
    grade=9,
    common_core="HSA.CED.A.4",
    china_standard=china(4, "equations-and-inequalities"),
    prerequisites=("equations-with-fractions", "common-factors"),
    also_called=pgettext_lazy(
        "also called", "changing the subject, literal equations, solving for a variable, transposing formulas"
    ),
)
LETTERS = (("y", "x"), ("p", "q"), ("v", "u"), ("b", "a"))


def _making_subject(
    formula: str, old: str, new: str, hints: Sequence[Message], steps: list[SolutionLine], mistakes: list[WrongAnswer]
) -> Problem:
    """The last of `steps` is the answer. Each mistake gives its right-hand side."""
    return Problem(
        _(
            # Translators: you may also use {old_subject}.
            "Make ${subject}$ the subject of ${formula}$.",
            subject=new,
            formula=formula,
            old_subject=old,
        ),
        answer=maths_of(steps[-1]),
        form="solved",
        given=formula,
        check=task("make-subject", formula=formula, letter=new),
        hints=hints,
        solution=steps,
        mistakes=[wrong._replace(answer=f"{new}={wrong.answer}") for wrong in mistakes],
    )


@formulae.lesson(
    _(
        "The subject of a formula is the letter that stands alone on one side. To make another letter the "
        "subject, solve for it as you would in an equation. List what is done to that letter, then undo each "
        "thing in the opposite order. Treat the other letters as numbers."
    )
)
def running_a_formula_backwards(draw: Draw) -> tuple[Figure, Message]:
    figure = machine(["x", "5x", "y"], ["×5", "+3"], draw.language, undo=["÷5", "-3"])
    return figure, _(r"Forwards, $y=5x+3$. Backwards, $x=\frac{y-3}{5}$.")


@formulae.difficulty(1)
def only_letters(draw: Draw) -> Problem:
    (y, b, a, x), sign = list(draw.pick(("vuat", "ycmx", "Cfrn", "sadn", "Tbkw"))), draw.pick((1, -1))
    undone, kept = f"{y}{signed(-sign, b)}", f"{y}{signed(sign, b)}"
    divide = _("Divide both sides by ${divisor}$, to undo multiplying by it.", divisor=a)
    steps: list[SolutionLine] = [(removing(sign, b), f"{undone}={a}{x}"), (divide, f"{x}={fraction(undone, a)}")]
    mistakes = [SIGN_KEPT.gives(fraction(kept, a)), UNDONE_OUT_OF_ORDER.gives(f"{fraction(y, a)}{signed(-sign, b)}")]
    return _making_subject(f"{y}={a}{x}{signed(sign, b)}", y, x, [], steps, mistakes)


@formulae.difficulty(2)
def the_subject_is_subtracted(draw: Draw) -> Problem:
    a, b, c = draw.integer(2, 7), draw.integer(2, 7), draw.integer(3, 20)
    draw.require(math.gcd(a, b) == 1)
    steps: list[SolutionLine] = [
        (removing(-b, "y"), f"{a}x={c}+{b}y"),
        (removing(c), f"{a}x-{c}={b}y"),
        (dividing(b), f"y={fraction(f'{a}x-{c}', b)}"),
    ]
    mistakes = [NEGATIVE_LOST.gives(fraction(f"{c}-{a}x", b)), SIGN_KEPT.gives(fraction(f"{a}x+{c}", b))]
    return _making_subject(f"{a}x-{b}y={c}", "x", "y", [], steps, mistakes)


@formulae.difficulty(3)
def the_subject_is_a_denominator(draw: Draw) -> Problem:
    (y, x), a, b = draw.shape(LETTERS), draw.integer(2, 12), draw.either_sign(1, 9)
    left = f"{y}{-b:+}"
    steps: list[SolutionLine] = [
        (removing(b), f"{left}={fraction(a, x)}"),
        (multiplying(x), f"{x}({left})={a}"),
        (_("Divide by ${denominator}$.", denominator=left), f"{x}={fraction(a, left)}"),
    ]
    mistakes = [UPSIDE_DOWN.gives(fraction(left, a)), SIGN_KEPT.gives(fraction(a, f"{y}{b:+}"))]
    return _making_subject(f"{y}={fraction(a, x)}{b:+}", y, x, [], steps, mistakes)


@formulae.difficulty(2)
def rearrange_and_use(draw: Draw) -> Problem:
    celsius = 5 * draw.integer(-3, 8, but=(0,))
    fahrenheit = 9 * celsius // 5 + 32
    return Problem(
        _(
            r"The formula $F=\frac{{9}}{{5}}C+32$ changes degrees Celsius into degrees Fahrenheit. Rearrange it, "
            r"and find $C$ when $F={value}$.",
            value=fahrenheit,
        ),
        answer=celsius,
        check=conditions("F=9/5*C+32", f"F={fahrenheit}", unknowns={"F": "real", "C": "real"}, answer={"C": celsius}),
        solution=[
            (removing(32), r"F-32=\frac{9}{5}C"),
            (multiplying(fraction(5, 9)), r"C=\frac{5}{9}(F-32)"),
            (_("Put in the value that you know."), rf"\frac{{5}}{{9}}\times({fahrenheit}-32)={celsius}"),
        ],
        mistakes=[
            UNDONE_OUT_OF_ORDER.gives(Fraction(5 * fahrenheit, 9) - 32),
            MULTIPLIED_TO_UNDO.gives(Fraction(9 * (fahrenheit - 32), 5)),
        ],
    )


@formulae.difficulty(1)
def undo_two_operations(draw: Draw) -> Problem:
    (y, x), a, b = draw.shape(LETTERS), draw.integer(2, 9), draw.either_sign(1, 12)
    draw.require(b % a)
    return _making_subject(
        f"{y}={a}{x}{b:+}",
        y,
        x,
        [
            _(
                # Translators: you may also use {old_subject}.
                "Undo what was done to ${letter}$, last step first.",
                letter=x,
                old_subject=y,
            ),
            removing(b),
        ],
        [(removing(b), f"{y}{-b:+}={a}{x}"), (dividing(a), f"{x}={fraction(f'{y}{-b:+}', a)}")],
        [
            SIGN_KEPT.gives(fraction(f"{y}{b:+}", a)),
            UNDONE_OUT_OF_ORDER.gives(f"{fraction(y, a)}{-b:+}"),
            MULTIPLIED_TO_UNDO.gives(f"{a}({y}{-b:+})"),
        ],
    )


@formulae.difficulty(2)
def out_of_a_fraction(draw: Draw) -> Problem:
    (y, x), a, b, k = draw.shape(LETTERS), draw.integer(2, 7), draw.either_sign(1, 9), draw.integer(2, 9)
    draw.require(math.gcd(a, k) == 1)
    return _making_subject(
        f"{y}={fraction(f'{a}{x}{b:+}', k)}",
        y,
        x,
        [CLEAR_FRACTIONS, multiplying(k), removing(b)],
        [
            (multiplying(k), f"{k}{y}={a}{x}{b:+}"),
            (removing(b), f"{k}{y}{-b:+}={a}{x}"),
            (dividing(a), f"{x}={fraction(f'{k}{y}{-b:+}', a)}"),
        ],
        [SIGN_KEPT.gives(fraction(f"{k}{y}{b:+}", a)), UNDONE_OUT_OF_ORDER.gives(fraction(f"{k}({y}{-b:+})", a))],
    )


@formulae.difficulty(3)
def subject_appears_twice(draw: Draw) -> Problem:
    (y, x), a, b, d = draw.shape(LETTERS), draw.integer(1, 5), draw.integer(1, 9), -draw.integer(1, 7)
    top, numerator, denominator = polynomial(a, b, letter=x), terms((-d, y), (b, "")), f"{y}-{a}"
    gather = _("Gather the terms in ${letter}$ on one side.", letter=x)
    return _making_subject(
        f"{y}={fraction(top, f'{x}{d}')}",
        y,
        x,
        [CLEAR_FRACTIONS, gather, _("Take ${letter}$ out as a common factor.", letter=x)],
        [
            (multiplying(f"({x}{d})"), f"{x}{y}{signed(d, y)}={top}"),
            (gather, f"{x}{y}-{term(a, x)}={numerator}"),
            (pgettext_lazy("by a common factor", "Factorise."), f"{x}({denominator})={numerator}"),
            (_("Divide by ${denominator}$.", denominator=denominator), f"{x}={fraction(numerator, denominator)}"),
        ],
        [
            SIGN_KEPT.gives(fraction(terms((d, y), (b, "")), denominator)),
            SUBJECT_ON_BOTH_SIDES.gives(fraction(f"{top}{signed(-d, y)}", y)),
        ],
    )
