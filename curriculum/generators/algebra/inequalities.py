"""Linear inequalities, alone and in pairs."""

from collections.abc import Sequence
from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.algebra.linear import (
    EXPAND,
    FIRST_TERM_ONLY,
    REVERSED,
    SIGN_KEPT,
    linear_steps,
    removing,
    unknown_letter,
)
from curriculum.generators.notation import number, polynomial, signed
from curriculum.generators.problem import SolutionLine, WrongAnswer, maths_of
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _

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
MIND_THE_SIGN = _("Will you be dividing by a negative number?")

single = Generator(
    "linear-inequalities",
    pgettext_lazy("skill", "Linear inequalities"),
    topic="inequalities",
    grade=7,
    common_core="7.EE.B.4b",
    china_standard=china(4, "equations-and-inequalities"),
    prerequisites=("two-step-equations",),
)


def _solving(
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


@single.difficulty(1)
def positive_coefficient(draw: Draw) -> Problem:
    x, sign, edge = unknown_letter(draw), draw.pick(SIGNS), draw.integer(1, 10)
    a, b = draw.integer(2, 9), draw.either_sign(1, 12)
    c = a * edge + b
    return _solving(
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
    return _solving(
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
    return _solving(
        f"{k}({x}{b:+}){sign}{right}",
        [_("Expand the bracket first."), removing(c, x), MIND_THE_SIGN],
        [(EXPAND, f"{polynomial(k, k * b, letter=x)}{sign}{right}"), *linear_steps(k, k * b, c, d, x, sign)],
        [
            NOT_REVERSED.gives(f"{x}{sign}{edge}"),
            FIRST_TERM_ONLY.gives(f"{x}{REVERSED[sign]}{number(Fraction(d - b, k - c))}"),
        ],
        shows_working=True,
    )


compound = Generator(
    "compound-inequalities",
    pgettext_lazy("skill", "Compound inequalities"),
    topic="inequalities",
    grade=9,
    common_core="HSA.REI.B.3",
    china_standard=china(4, "equations-and-inequalities"),
    prerequisites=("linear-inequalities", "equations-both-sides"),
)


def _all_three_parts(a: int, b: int, low: int, high: int, left: str, right: str) -> list[SolutionLine]:
    shift = (
        _("Subtract ${number}$ from all three parts.", number=b)
        if b > 0
        else _("Add ${number}$ to all three parts.", number=-b)
    )
    return [
        (shift, f"{a * low}{left}{a}x{right}{a * high}"),
        (_("Divide all three parts by ${divisor}$.", divisor=a), f"{low}{left}x{right}{high}"),
    ]


@compound.difficulty(1)
def between_two_numbers(draw: Draw) -> Problem:
    a, b, low = draw.integer(2, 5), draw.either_sign(1, 9), draw.integer(-5, 4)
    high, left, right = low + draw.integer(2, 7), draw.pick(("<", AT_MOST)), draw.pick(("<", AT_MOST))
    return _solving(
        f"{a * low + b}{left}{a}x{b:+}{right}{a * high + b}",
        [_("Get $x$ on its own in the middle."), ONE_END_ONLY.feedback],
        _all_three_parts(a, b, low, high, left, right),
        [ONE_END_ONLY.gives(f"{a * low + b}{left}x{right}{high}"), ONE_CONDITION_ONLY.gives(f"x{right}{high}")],
    )


@compound.difficulty(2)
def two_at_once(draw: Draw) -> Problem:
    low = draw.integer(-5, 3)
    high, above, below = low + draw.integer(2, 7), draw.pick((">", AT_LEAST)), draw.pick(("<", AT_MOST))
    a, b, c, d = draw.integer(2, 5), draw.either_sign(1, 9), draw.integer(2, 4), draw.integer(1, 12)
    first, second = f"{a}x{b:+}{above}{a * low + b}", f"{d}-{c}x{REVERSED[below]}{d - c * high}"
    return _solving(
        rf"\begin{{cases}}{first}\\{second}\end{{cases}}",
        [_("Solve each inequality on its own."), MIND_THE_SIGN, ONE_CONDITION_ONLY.feedback],
        [
            _("The first gives $x{sign}{low}$.", sign=above, low=low),
            _(
                "The second gives $-{coefficient}x{reversed_sign}{product}$, and so $x{sign}{high}$.",
                coefficient=c,
                reversed_sign=REVERSED[below],
                product=-c * high,
                sign=below,
                high=high,
            ),
            (_("Both must hold."), f"{low}{REVERSED[above]}x{below}{high}"),
        ],
        [NOT_REVERSED.gives(f"x{REVERSED[below]}{high}"), ONE_CONDITION_ONLY.gives(f"x{above}{low}")],
    )


@compound.difficulty(3)
def whole_number_solutions(draw: Draw) -> Problem:
    a, b, low = draw.integer(2, 5), draw.either_sign(1, 9), draw.integer(-6, 2)
    high, (left, right) = low + draw.integer(3, 7), draw.pick((("<", AT_MOST), (AT_MOST, "<")))
    statement = f"{a * low + b}{left}{a}x{b:+}{right}{a * high + b}"
    values = range(low + 1, high + 1) if left == "<" else range(low, high)
    added = "+".join(f"({value})" if value < 0 else str(value) for value in values)
    return Problem(
        _("Find the sum of all the integers $x$ that satisfy ${statement}$.", statement=statement),
        answer=sum(values),
        check=task("sum-of-integer-solutions", statement=statement),
        hints=[_("Solve the inequality first."), ENDS_MISCOUNTED.feedback],
        solution=[
            *_all_three_parts(a, b, low, high, left, right),
            (_("Add the integers in this range."), f"{added}={sum(values)}"),
        ],
        mistakes=[ENDS_MISCOUNTED.gives(sum(range(low, high + 1))), ENDS_MISCOUNTED.gives(sum(range(low + 1, high)))],
    )
