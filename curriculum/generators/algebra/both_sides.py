"""Linear equations with the unknown on both sides."""

from dataclasses import replace
from fractions import Fraction

from curriculum.generators import Draw, Generator, Problem, china, conditions
from curriculum.generators.algebra.equations import A_SOLUTION_FITS, ON_THE_BALANCE, SAME_WEIGHT, STOPPED_AT_THE_LETTER
from curriculum.generators.algebra.linear import (
    EXPAND,
    FIRST_TERM_ONLY,
    LAST_STEP_MISSED,
    MINUS_BEFORE_BRACKET,
    SIGN_KEPT,
    finding,
    linear_steps,
    put_in,
    quotient,
    removing,
    solving,
    unknown_letter,
)
from curriculum.generators.notation import polynomial, signed
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.diagram import Diagram
from questions.figures.pictures import balance

both_sides = Generator(
    "equations-both-sides",
    pgettext_lazy("skill", "Equations with the unknown on both sides"),
    topic="equations",
    grade=8,
    common_core="8.EE.C.7b",
    china_standard=china(4, "equations-and-inequalities"),
    prerequisites=("two-step-equations", "expanding-brackets"),
    has_figures=True,
    also_called=pgettext_lazy(
        "also called", "variables on both sides, multi-step equations, solving linear equations with brackets"
    ),
)
GATHER = _("Gather the letters on one side and the numbers on the other.")


@both_sides.lesson(
    _(
        "When $x$ is on both sides, take the same number of $x$ from each side until it is left on only one. The "
        "two sides stay equal. Then you have an equation that you can already solve. If there are brackets, "
        "expand them first."
    ),
    drag=_("Take from both sides"),
    values=(0, 1, 2),
)
def taking_letters_from_both_pans(draw: Draw, taken: int) -> tuple[Figure, Message]:
    figure = balance([*"x" * (3 - taken), 2], [*"x" * (2 - taken), 7], draw.language)
    return figure, _(
        "It is still level: ${equation}$.", equation=f"{polynomial(3 - taken, 2)}={polynomial(2 - taken, 7)}"
    )


@both_sides.difficulty(1)
def letters_on_both_pans(draw: Draw) -> Problem:
    root, c, b = draw.integer(2, 9), draw.integer(1, 3), draw.integer(1, 9)
    a = c + draw.integer(2, 3)
    d = (a - c) * root + b
    equation, steps = f"{polynomial(a, b)}={polynomial(c, d)}", linear_steps(a, b, c, d)
    problem = finding(
        ON_THE_BALANCE, equation, "x", root, steps, [SIGN_KEPT.gives(Fraction(d - b, a + c))], SAME_WEIGHT
    )
    check = conditions(f"{'x+' * a}{b}={'x+' * c}{d}", unknowns={"x": "positive"}, answer={"x": root})
    return replace(problem, check=check, figure=balance([*"x" * a, b], [*"x" * c, d], draw.language))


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


@both_sides.difficulty(2)
def opposite_sides_of_a_rectangle(draw: Draw) -> Problem:
    root, c, d = draw.integer(2, 8), draw.integer(1, 3), draw.integer(1, 9)
    a = c + draw.integer(2, 3)
    b = d - (a - c) * root
    draw.require(b)
    top, bottom, length = polynomial(a, b), polynomial(c, d), c * root + d
    diagram = Diagram({"A": (0, 2), "B": (4, 2), "C": (4, 0), "D": (0, 0)}).polygon("ABCD").name("ABCD")
    return Problem(
        _(
            "In rectangle $ABCD$, $AB={top}$ and $DC={bottom}$. Find the length of $AB$, as a number.",
            top=top,
            bottom=bottom,
        ),
        figure=diagram.figure(draw.language, _("Rectangle ABCD.")),
        answer=length,
        check=conditions(f"{top}={bottom}", f"s={top}", unknowns={"x": "real", "s": "positive"}, answer={"s": length}),
        solution=[
            (_("Opposite sides of a rectangle are equal."), f"{top}={bottom}"),
            *linear_steps(a, b, c, d),
            (_("Put $x$ back in to find the length."), f"{put_in(top, x=root)}={length}"),
        ],
        mistakes=[STOPPED_AT_THE_LETTER.gives(root)],
    )


@both_sides.difficulty(2)
def values_that_are_opposites(draw: Draw) -> Problem:
    root, a, b, c = draw.either_sign(1, 6), draw.integer(2, 5), draw.either_sign(1, 9), draw.integer(1, 4)
    d = -(a + c) * root - b
    draw.require(0 < abs(d) < 30 and a * root + b)
    first, second = polynomial(a, b), polynomial(c, d)
    text = _("${first}$ and ${second}$ have the same size but opposite signs. Find $x$.", first=first, second=second)
    steps = [(EXPAND, f"{first}={polynomial(-c, -d)}"), *linear_steps(a, b, -c, -d)]
    because = _("One is the negative of the other.")
    return finding(
        text, f"{first}=-({second})", "x", root, steps, [MINUS_BEFORE_BRACKET.gives(Fraction(d - b, a + c))], because
    )


@both_sides.difficulty(3)
def two_equations_with_one_root(draw: Draw) -> Problem:
    root, a, b, c, k = (
        draw.either_sign(2, 6),
        draw.integer(2, 5),
        draw.either_sign(1, 9),
        draw.integer(2, 4),
        draw.either_sign(1, 6),
    )
    first, second = f"{polynomial(a, b)}={a * root + b}", f"{c}x+k=x{signed((c - 1) * root + k)}"
    return Problem(
        _("${first}$ and ${second}$ have the same solution $x$. Find $k$.", first=first, second=second),
        answer=k,
        check=conditions(first, second, unknowns={"x": "real", "k": "real"}, answer={"k": k}),
        hints=[_("Solve the equation that has only one letter."), A_SOLUTION_FITS],
        solution=[
            *linear_steps(a, b, 0, a * root + b),
            (A_SOLUTION_FITS, put_in(second, x=root)),
            (removing(c * root), f"k={k}"),
        ],
        mistakes=[STOPPED_AT_THE_LETTER.gives(root), SIGN_KEPT.gives(k + 2 * c * root)],
    )
