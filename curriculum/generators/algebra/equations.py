"""Linear equations in one unknown."""

from dataclasses import replace
from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china
from curriculum.generators.algebra.linear import (
    EXPAND,
    FIRST_TERM_ONLY,
    KEEP_BALANCE,
    LAST_STEP_MISSED,
    MULTIPLIED_TO_UNDO,
    SIGN_KEPT,
    checking,
    dividing,
    finding,
    linear_steps,
    multiplying,
    removing,
    solving,
    unknown_letter,
)
from curriculum.generators.notation import decimal, fraction, number, polynomial, signed, term
from curriculum.generators.problem import maths_of
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.pictures import balance, machine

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

STOPPED_AT_THE_LETTER = Mistake(
    "stopped-at-the-letter",
    _("Gives the value of a letter, not what was asked for"),
    _("That is the value of $x$. Use it to find what the question asks for."),
)
UPSIDE_DOWN = Mistake(
    "divided-the-wrong-way-round",
    _("Divides the coefficient by the other side"),
    _("Divide by the number in front of the letter: it goes underneath."),
)

A_SOLUTION_FITS = _("A solution makes the equation true, so put it in.")
WORK_OUT = _("Work out the right-hand side.")

one_step = Generator(
    "one-step-equations",
    pgettext_lazy("skill", "One-step equations"),
    topic="equations",
    grade=6,
    common_core="6.EE.B.7",
    china_standard=china(4, "equations-and-inequalities"),
    prerequisites=("order-of-operations",),
    has_figures=True,
    also_called=pgettext_lazy("also called", "simple equations, solving equations, inverse operations, balancing"),
)


@one_step.lesson(
    _(
        "An equation is like a level balance: both sides weigh the same. Do the same thing to both sides and it "
        "stays level. To find $x$, undo what has been done to it. Subtracting undoes adding, and dividing undoes "
        "multiplying."
    ),
    drag=_("Take from both sides"),
    values=(0, 1, 2, 3),
)
def taking_from_both_pans(draw: Draw, taken: int) -> tuple[Figure, Message]:
    figure = balance(["x", *[1] * (3 - taken)], [1] * (7 - taken), draw.language)
    return figure, _("It is still level: ${equation}$.", equation=f"x{signed(3 - taken)}={7 - taken}")


ON_THE_BALANCE = _("The balance is level. Find $x$.")
SAME_WEIGHT = _("Both sides weigh the same.")


@one_step.difficulty(1)
def from_a_balance(draw: Draw) -> Problem:
    root, b = draw.integer(3, 30), draw.integer(2, 20)
    equation = f"x+{b}={root + b}"
    steps = [*linear_steps(1, b, 0, root + b), checking(equation, x=root)]
    problem = finding(ON_THE_BALANCE, equation, "x", root, steps, [SIGN_KEPT.gives(root + 2 * b)], SAME_WEIGHT)
    return replace(problem, figure=balance(["x", b], [root + b], draw.language))


@one_step.difficulty(1)
def undo_adding(draw: Draw) -> Problem:
    x, root, b = unknown_letter(draw), draw.integer(3, 40), draw.either_sign(2, 25)
    draw.require(root + b > 0)
    return solving(
        f"{x}{signed(b)}={root + b}",
        x,
        root,
        hints=[KEEP_BALANCE, removing(b)],
        steps=[(removing(b), f"{x}={root + b}{-b:+}"), (WORK_OUT, f"{x}={root}")],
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
        steps=[(dividing(a), rf"{x}={a * root}\div{a}"), (WORK_OUT, f"{x}={root}")],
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
        steps=[(multiplying(a), f"{x}={result}\\times {a}"), (WORK_OUT, f"{x}={a * result}")],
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
        steps=[(multiplying(number(1 / share)), f"{x}={result}\\times{number(1 / share)}"), (WORK_OUT, f"{x}={root}")],
        mistakes=[MULTIPLIED_TO_UNDO.gives(result * share), SUBTRACTED_COEFFICIENT.gives(result - share)],
    )


@one_step.difficulty(2)
def equal_shares_in_words(draw: Draw) -> Problem:
    count, each = draw.integer(3, 9), draw.integer(6, 24)
    text = _(
        "{count} boxes hold {total} pencils altogether, with $n$ in each box. Write an equation, and find $n$.",
        count=count,
        total=count * each,
    )
    equation = f"{count}n={count * each}"
    steps = [*linear_steps(count, 0, 0, count * each, "n"), checking(equation, n=each)]
    return finding(text, equation, "n", each, steps, [SUBTRACTED_COEFFICIENT.gives(count * each - count)])


@one_step.difficulty(3)
def with_a_decimal_coefficient(draw: Draw) -> Problem:
    a, root = draw.decimal(Fraction(1, 5), 3), draw.integer(3, 15)
    shown, result = decimal(a), decimal(a * root)
    undo = _("Divide both sides by ${divisor}$, to undo multiplying by it.", divisor=shown)
    steps = [(undo, rf"x={result}\div{shown}"), (WORK_OUT, f"x={root}")]
    return solving(f"{shown}x={result}", "x", root, steps=steps, mistakes=[MULTIPLIED_TO_UNDO.gives(a * a * root)])


@one_step.difficulty(3)
def the_unknown_is_taken_away(draw: Draw) -> Problem:
    root, left = draw.integer(4, 40), draw.integer(3, 30)
    steps = [(removing(-1, "x"), f"{root + left}={left}+x"), (removing(left), f"x={root}")]
    return solving(f"{root + left}-x={left}", "x", root, steps=steps, mistakes=[SIGN_KEPT.gives(root + 2 * left)])


two_step = Generator(
    "two-step-equations",
    pgettext_lazy("skill", "Two-step equations"),
    topic="equations",
    grade=7,
    common_core="7.EE.B.4a",
    china_standard=china(4, "equations-and-inequalities"),
    prerequisites=("one-step-equations", "multiplying-negatives"),
    also_called=pgettext_lazy("also called", "solving linear equations, function machines, think of a number"),
)


@two_step.lesson(
    _(
        "In $3x+2=14$, two things have been done to $x$: it was multiplied by 3, and then 2 was added. To get back "
        "to $x$, undo them in the opposite order: subtract 2, then divide by 3. Do each to both sides, so that they "
        "stay equal."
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


@two_step.difficulty(1)
def think_of_a_number(draw: Draw) -> Problem:
    root, a, b = draw.integer(2, 15), draw.integer(2, 9), draw.integer(2, 20)
    c = a * root + b
    text = _("I think of a number $n$, multiply it by {a}, then add {b}. I get {c}. Find $n$.", a=a, b=b, c=c)
    first, last = linear_steps(a, b, 0, c, "n")
    undone = machine(["n", f"{a}n", c], [f"×{a}", f"+{b}"], draw.language, undo=[f"÷{a}", f"-{b}"])
    mistakes = [UNDONE_OUT_OF_ORDER.gives(Fraction(c, a) - b), LAST_STEP_MISSED.gives(c - b)]
    return finding(text, f"{a}n+{b}={c}", "n", root, [(removing(b), maths_of(first), undone), last], mistakes)


@two_step.difficulty(2)
def a_fixed_charge_and_a_rate(draw: Draw) -> Problem:
    hours, rate, fee = draw.integer(2, 8), draw.integer(3, 9), draw.integer(4, 15)
    total = rate * hours + fee
    text = _(
        "Hiring a bicycle costs {fee}, plus {rate} for each hour. {name} pays {total} for $h$ hours. Find $h$.",
        fee=draw.money(fee),
        rate=draw.money(rate),
        name=draw.person(),
        total=draw.money(total),
    )
    mistakes = [SIGN_KEPT.gives(Fraction(total + fee, rate)), LAST_STEP_MISSED.gives(total - fee)]
    return finding(text, f"{rate}h+{fee}={total}", "h", hours, linear_steps(rate, fee, 0, total, "h"), mistakes)


@two_step.difficulty(3)
def a_missing_coefficient(draw: Draw) -> Problem:
    root, a, b = draw.either_sign(2, 6), draw.either_sign(2, 9), draw.either_sign(1, 12)
    c = a * root + b
    text = _("$x={root}$ is the solution of ${equation}$. Find $a$.", root=root, equation=f"ax{b:+}={c}")
    mistakes = [SIGN_KEPT.gives(Fraction(c + b, root)), LAST_STEP_MISSED.gives(c - b)]
    return finding(text, f"{root}a{b:+}={c}", "a", a, linear_steps(root, b, 0, c, "a"), mistakes, A_SOLUTION_FITS)


@two_step.difficulty(3)
def a_negative_fraction_as_the_root(draw: Draw) -> Problem:
    a, b, c = draw.integer(2, 9), draw.integer(6, 20), draw.integer(1, 9)
    draw.require(c < b and (c - b) % a)
    mistakes = [UPSIDE_DOWN.gives(Fraction(a, c - b)), SIGN_KEPT.gives(Fraction(c + b, a))]
    return solving(f"{a}x+{b}={c}", "x", Fraction(c - b, a), steps=linear_steps(a, b, 0, c), mistakes=mistakes)
