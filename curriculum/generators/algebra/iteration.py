"""Closing in on a solution by repeating a step."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.algebra.linear import (
    EXPAND,
    SIGN_KEPT,
    finding,
    linear_steps,
    multiplying,
    put_in,
)
from curriculum.generators.notation import (
    decimal,
    fraction,
    number,
    polynomial,
    rounded,
    worked,
)
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from mathcore.evaluation import evaluate
from mathcore.reading import parse
from questions.content import Figure
from questions.figures.pictures import table

STEPS_MISCOUNTED = Mistake(
    "iterations-miscounted",
    _("Applies the formula too few or too many times"),
    _("The starting value is $x_0$. Each use of the formula raises the small number by one."),
)
NO_SIGN_CHANGE = Mistake(
    "no-sign-change",
    _("Picks an interval with no change of sign"),
    _("A root lies between a negative value and a positive one."),
)
AGAIN = _("Put that result back into the formula.")
START = _("Put the starting value into the formula.")

iteration = Generator(
    "iteration",
    pgettext_lazy("skill", "Iteration"),
    topic="equations",
    grade=10,
    common_core="HSA.REI.D.11",
    china_standard=china(4, "equations-and-inequalities"),
    prerequisites=("rearranging-formulae", "rounding-decimals"),
    also_called=pgettext_lazy(
        "also called", "iterative formula, change of sign, recurrence, trial and improvement, numerical methods"
    ),
)


@iteration.lesson(
    _(
        "Some equations are easiest to solve by getting closer and closer. Start with a guess, $x_0$, and put it "
        "into a formula to get $x_1$. Put $x_1$ in to get $x_2$, and so on. If the values settle down, the "
        "number that they settle on solves the equation."
    ),
    drag=_("Repeat the step"),
    values=range(1, 5),
)
def settling_down(draw: Draw, times: int) -> tuple[Figure, Message]:
    values = [8 - Fraction(8, 2**time) for time in range(times + 1)]
    figure = table([["n", *range(times + 1)], ["x", *values]], draw.language, head_column=True)
    return figure, _(r"With $x_{n+1}=\frac{x_n}{2}+4$, the values close in on 8, which solves $x=\frac{x}{2}+4$.")


def _iterating(formula: str, start: int, times: int, places: int = 0) -> Problem:
    values, steps = [Fraction(start)], list[SolutionLine]()
    for time in range(times):
        last = values[-1]
        calculation = put_in(formula.replace("x_n", "x"), x=last)
        values.append(Fraction(evaluate(parse(calculation))))
        steps.append((AGAIN if time else START, f"{calculation}={number(values[-1])}"))
    text = _(
        "A sequence has $x_{{n+1}}={formula}$ and $x_0={start}$. Find $x_{times}$.",
        formula=formula,
        start=start,
        times=times,
    )
    if places:
        steps.append((_("Round only at the end."), rf"{number(values[-1])}\approx{decimal(values[-1], places)}"))
    return Problem(
        text if not places else _("{question} Give it to 2 decimal places.", question=text),
        answer=rounded(values[-1], places) if places else values[-1],
        form="decimal" if places else "simplified",
        tolerance={"decimal_places": places} if places else None,
        check=task("iterate", formula=formula, start=start, times=times),
        solution=steps,
        mistakes=[STEPS_MISCOUNTED.gives(values[-2])],
    )


@iteration.difficulty(1)
def three_whole_number_steps(draw: Draw) -> Problem:
    return _iterating(f"{draw.integer(2, 4)}x_n{draw.either_sign(1, 7):+}", draw.integer(2, 6), 3)


@iteration.difficulty(2)
def steps_that_need_rounding(draw: Draw) -> Problem:
    return _iterating(f"{draw.integer(2, 7)}+{fraction(draw.integer(2, 9), 'x_n')}", draw.integer(2, 5), 3, 2)


@iteration.difficulty(1)
def where_the_sign_changes(draw: Draw) -> Problem:
    low, b = draw.integer(1, 4), draw.integer(2, 6)
    c = draw.integer(low**3 + b * low + 1, (low + 1) ** 3 + b * (low + 1) - 1)
    cubic = polynomial(1, 0, b, -c)
    return Problem(
        _("${cubic}=0$ has a root between the whole numbers $n$ and $n+1$. Find $n$.", cubic=cubic),
        answer=low,
        check=task("sign-change", expression=cubic),
        hints=[_("Try whole numbers in turn, and watch the sign.")],
        solution=[
            (_("At this whole number the value is still negative."), worked(put_in(cubic, x=low))),
            (_("At the next it is positive."), worked(put_in(cubic, x=low + 1))),
            (NO_SIGN_CHANGE.feedback, f"n={low}"),
        ],
        mistakes=[NO_SIGN_CHANGE.gives(low + 1), NO_SIGN_CHANGE.gives(low - 1)],
    )


@iteration.difficulty(3)
def the_value_that_it_settles_on(draw: Draw) -> Problem:
    k, limit = draw.integer(3, 6), draw.integer(2, 12)
    formula, b = fraction(f"x_n+{(k - 1) * limit}", k), (k - 1) * limit
    text = _("The values of $x_{{n+1}}={formula}$ settle on a number $x$. Find it.", formula=formula)
    because = _("Once it has settled, the formula gives back the number put in.")
    steps = [(multiplying(k), f"{k}x=x+{b}"), *linear_steps(k, 0, 1, b)]
    return finding(
        text, f"x={formula.replace('x_n', 'x')}", "x", limit, steps, [SIGN_KEPT.gives(Fraction(b, k + 1))], because
    )


@iteration.difficulty(3)
def back_to_the_start(draw: Draw) -> Problem:
    a, b, start = draw.integer(2, 4), draw.either_sign(1, 7), draw.integer(2, 9)
    end = a * (a * start + b) + b
    text = _(
        "A sequence has $x_{{n+1}}={formula}$ and $x_2={end}$. Find the starting value, $x_0$.",
        formula=f"{a}x_n{b:+}",
        end=end,
    )
    because = _("Call the starting value $a$, and apply the formula twice.")
    steps = [(EXPAND, f"{a * a}a{a * b + b:+}={end}"), *linear_steps(a * a, a * b + b, 0, end, "a")]
    return finding(
        text, f"{a}({a}a{b:+}){b:+}={end}", "a", start, steps, [STEPS_MISCOUNTED.gives(a * start + b)], because
    )
