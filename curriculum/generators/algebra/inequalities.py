"""One linear inequality."""

import math
from collections.abc import Sequence
from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.algebra.linear import (
    EXPAND,
    FIRST_TERM_ONLY,
    REVERSED,
    SIGN_KEPT,
    finding,
    linear_steps,
    multiplying,
    removing,
    unknown_letter,
)
from curriculum.generators.notation import bracketed, fraction, number, polynomial, signed
from curriculum.generators.problem import SolutionLine, WrongAnswer, maths_of
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.pictures import jumps

NOT_REVERSED = Mistake(
    "inequality-not-reversed",
    _("Keeps the inequality sign when dividing by a negative"),
    _("Dividing both sides by a negative number reverses the sign."),
)
NEEDLESSLY_REVERSED = Mistake(
    "inequality-reversed-needlessly",
    _("Reverses the inequality sign without cause"),
    _("The sign turns round only when you multiply or divide by a negative."),
)
SOLVED_AS_EQUATION = Mistake(
    "inequality-solved-as-equation",
    _("Answers an inequality with a single value"),
    _("That is the boundary. Say which side of it the solutions lie on."),
)
ONE_END_ONLY = Mistake(
    "one-end-of-inequality-changed",
    _("Works on only one end of a double inequality"),
    _("Do the same to all three parts."),
)
ONE_CONDITION_ONLY = Mistake(
    "one-inequality-ignored", _("Solves only one of two inequalities"), _("The answer must satisfy both inequalities.")
)
ENDS_MISCOUNTED = Mistake(
    "end-of-range-miscounted",
    _("Includes an excluded end, or leaves out an included one"),
    _(r"Look at each end: $\le$ includes it and $<$ does not."),
)

AT_MOST, AT_LEAST = r"\le ", r"\ge "
SIGNS = ("<", ">", AT_MOST, AT_LEAST)
LIKE_AN_EQUATION = _("Work as you would with an equation, keeping the sign.")
AT_THE_BOUNDARY = _("At the boundary, the two sides are equal.")
MIND_THE_SIGN = _("Will you be dividing by a negative number?")

single = Generator(
    "linear-inequalities",
    pgettext_lazy("skill", "Linear inequalities"),
    topic="inequalities",
    grade=7,
    common_core="7.EE.B.4b",
    china_standard=china(4, "equations-and-inequalities"),
    prerequisites=("two-step-equations",),
    also_called=pgettext_lazy(
        "also called", "solving inequalities, two-step inequalities, inequations, integer solutions"
    ),
)


def solving_inequality(
    statement: str,
    hints: Sequence[Message],
    steps: Sequence[SolutionLine],
    mistakes: Sequence[WrongAnswer],
    *,
    shows_working: bool = False,
) -> Problem:
    """The last of `steps` is the answer."""
    if "cases" in statement:
        text = _("Solve this pair of inequalities. ${statement}$", statement=statement)
    else:
        text = _("Solve ${statement}$.", statement=statement)
    return Problem(
        text,
        answer=maths_of(steps[-1]),
        form="solved",
        given=statement,
        check=task("solve", statement=statement),
        hints=hints,
        solution=steps,
        mistakes=mistakes,
        marks=3 if shows_working else 1,
    )


@single.lesson(
    _(
        "An inequality has many solutions: $x>3$ means every number above 3. Solve one as you would an equation, "
        "doing the same to both sides. There is one new rule. Multiplying or dividing by a negative number swaps "
        "which side is larger, so turn the sign round."
    ),
    drag=_("Multiply 1 and 3 by"),
    values=(-2, -1, 1, 2),
)
def order_turns_round(draw: Draw, factor: int) -> tuple[Figure, Message]:
    figure = jumps([factor, 3 * factor], [], draw.language, also=[-6, 0, 6])
    result = f"{factor}{'<' if factor > 0 else '>'}{3 * factor}"
    return figure, _("Multiply both sides of $1<3$ by ${factor}$, and ${result}$.", factor=factor, result=result)


@single.difficulty(1)
def the_unknown_on_the_right(draw: Draw) -> Problem:
    sign, edge, b = draw.pick(SIGNS), draw.integer(1, 15), draw.either_sign(2, 12)
    turn = _("Write it with $x$ first. The sign turns round with it.")
    steps = [(removing(b), f"{edge}{sign}x"), (turn, f"x{REVERSED[sign]}{edge}")]
    mistakes = [SIGN_KEPT.gives(f"x{REVERSED[sign]}{edge + 2 * b}"), SOLVED_AS_EQUATION.gives(f"x={edge}")]
    return solving_inequality(f"{edge + b}{sign}x{b:+}", [LIKE_AN_EQUATION], steps, mistakes)


@single.difficulty(1)
def positive_coefficient(draw: Draw) -> Problem:
    x, sign, edge = unknown_letter(draw), draw.pick(SIGNS), draw.integer(1, 10)
    a, b = draw.integer(2, 9), draw.either_sign(1, 12)
    c = a * edge + b
    return solving_inequality(
        f"{a}{x}{b:+}{sign}{c}",
        [LIKE_AN_EQUATION, removing(b)],
        linear_steps(a, b, 0, c, x, sign),
        [
            SIGN_KEPT.gives(f"{x}{sign}{number(Fraction(c + b, a))}"),
            NEEDLESSLY_REVERSED.gives(f"{x}{REVERSED[sign]}{edge}"),
            SOLVED_AS_EQUATION.gives(f"{x}={edge}"),
        ],
    )


@single.difficulty(2)
def negative_coefficient(draw: Draw) -> Problem:
    x, sign, edge = unknown_letter(draw), draw.pick(SIGNS), draw.either_sign(1, 9)
    a, b = -draw.integer(2, 7), draw.integer(1, 20)
    c = a * edge + b
    return solving_inequality(
        f"{b}{signed(a, x)}{sign}{c}",
        [removing(b), MIND_THE_SIGN],
        linear_steps(a, b, 0, c, x, sign),
        [
            NOT_REVERSED.gives(f"{x}{sign}{edge}"),
            SIGN_KEPT.gives(f"{x}{REVERSED[sign]}{number(Fraction(c + b, a))}"),
            SOLVED_AS_EQUATION.gives(f"{x}={edge}"),
        ],
    )


@single.difficulty(3)
def letters_on_both_sides(draw: Draw) -> Problem:
    x, sign, edge = unknown_letter(draw), draw.pick(SIGNS), draw.either_sign(1, 9)
    k, b = draw.integer(2, 5), draw.either_sign(1, 7)
    c = k + draw.integer(1, 4)
    d = (k - c) * edge + k * b
    draw.require(d)
    right = polynomial(c, d, letter=x)
    return solving_inequality(
        f"{k}({x}{b:+}){sign}{right}",
        [_("Expand the bracket first."), removing(c, x), MIND_THE_SIGN],
        [(EXPAND, f"{polynomial(k, k * b, letter=x)}{sign}{right}"), *linear_steps(k, k * b, c, d, x, sign)],
        [
            NOT_REVERSED.gives(f"{x}{sign}{edge}"),
            FIRST_TERM_ONLY.gives(f"{x}{REVERSED[sign]}{number(Fraction(d - b, k - c))}"),
        ],
        shows_working=True,
    )


@single.difficulty(2)
def the_greatest_or_least_integer(draw: Draw) -> Problem:
    sign, a, b, c = draw.pick(("<", ">")), draw.integer(2, 7), draw.either_sign(1, 12), draw.integer(5, 40)
    edge, statement, greatest = Fraction(c - b, a), f"{a}x{b:+}{sign}{c}", sign == "<"
    value = math.ceil(edge) - 1 if greatest else math.floor(edge) + 1
    asked = (
        _("Find the greatest integer $x$ that satisfies ${statement}$.")
        if greatest
        else _("Find the least integer $x$ that satisfies ${statement}$.")
    )
    return Problem(
        asked.with_values(statement=statement),
        answer=value,
        check=task("last-integer-solution", statement=statement, greatest=greatest),
        solution=[
            *linear_steps(a, b, 0, c, "x", sign),
            (_("Take the nearest integer on that side of the boundary."), f"x={value}"),
        ],
        mistakes=[ENDS_MISCOUNTED.gives(value + 1 if greatest else value - 1)],
    )


@single.difficulty(3)
def with_fractions(draw: Draw) -> Problem:
    sign, (j, k), b, d = draw.pick(SIGNS), draw.sample((2, 3, 4, 5), 2), draw.either_sign(1, 6), draw.either_sign(1, 6)
    edge = Fraction(j * d - k * b, k - j)
    draw.require(math.gcd(j, k) == 1 and edge.denominator == 1)
    steps = [
        (multiplying(j * k), f"{k}(x{b:+}){sign}{j}(x{d:+})"),
        (EXPAND, f"{polynomial(k, k * b)}{sign}{polynomial(j, j * d)}"),
        *linear_steps(k, k * b, j, j * d, "x", sign),
    ]
    mistakes = [NOT_REVERSED.gives(f"x{sign}{edge}"), NEEDLESSLY_REVERSED.gives(f"x{REVERSED[sign]}{edge}")]
    return solving_inequality(f"{fraction(f'x{b:+}', j)}{sign}{fraction(f'x{d:+}', k)}", [], steps, mistakes)


@single.difficulty(3)
def from_the_solution_to_a_constant(draw: Draw) -> Problem:
    sign, a, edge, k = draw.pick(SIGNS), draw.integer(2, 6), draw.either_sign(1, 7), draw.either_sign(1, 9)
    c = a * edge + k
    text = _(
        "The solution of ${statement}$ is ${solution}$. Find $k$.",
        statement=f"{a}x+k{sign}{c}",
        solution=f"x{sign}{edge}",
    )
    steps = [(_("Work out the product."), f"{a * edge}+k={c}"), (removing(a * edge), f"k={k}")]
    equation = rf"{a}\times{bracketed(edge)}+k={c}"
    return finding(text, equation, "k", k, steps, [SIGN_KEPT.gives(c + a * edge)], AT_THE_BOUNDARY)
