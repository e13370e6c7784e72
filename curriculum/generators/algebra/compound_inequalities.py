"""Two linear inequalities that must both hold."""

from collections.abc import Sequence

from curriculum.generators import Draw, Generator, Listed, Problem, china, conditions, task
from curriculum.generators.algebra.inequalities import (
    AT_LEAST,
    AT_MOST,
    AT_THE_BOUNDARY,
    ENDS_MISCOUNTED,
    MIND_THE_SIGN,
    NOT_REVERSED,
    ONE_CONDITION_ONLY,
    ONE_END_ONLY,
    solving_inequality,
)
from curriculum.generators.algebra.linear import (
    REVERSED,
    SIGN_KEPT,
    in_plain,
)
from curriculum.generators.notation import bracketed
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.pictures import jumps

compound = Generator(
    "compound-inequalities",
    pgettext_lazy("skill", "Compound inequalities"),
    topic="inequalities",
    grade=9,
    common_core="HSA.REI.B.3",
    china_standard=china(4, "equations-and-inequalities"),
    prerequisites=("linear-inequalities", "equations-both-sides"),
    also_called=pgettext_lazy("also called", "double inequalities, three-part inequalities, systems of inequalities"),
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


@compound.lesson(
    _(
        r"Sometimes $x$ must pass two tests at once. Solve each inequality, and keep only the numbers that pass "
        r"both. We write $x>-1$ and $x\le3$ together as $-1<x\le3$. When $x$ is already in the middle of three "
        r"parts, do the same to all three."
    )
)
def between_two_ends(draw: Draw) -> tuple[Figure, Message]:
    figure = jumps([0, 1, 2, 3], [], draw.language, also=[-2, -1, 4])
    return figure, _(r"The integers in $-1<x\le3$ are 0, 1, 2 and 3. The end $-1$ is left out, and 3 is kept.")


def counting_integers(draw: Draw, statement: str, steps: Sequence[SolutionLine], values: range) -> Problem:
    listed = _("The integers in this range are {values}.", values=Listed([f"${each}$" for each in values]))
    return Problem(
        _("How many integers $x$ satisfy ${statement}$?", statement=statement),
        answer=len(values),
        check=task("count-integer-solutions", statement=statement),
        hints=[_("Solve the inequality first."), ENDS_MISCOUNTED.feedback],
        solution=[
            *steps,
            (listed, "", jumps(values, [], draw.language, also=[values[0] - 1, values[-1] + 1])),
            (_("Count them, both ends included."), f"{values[-1]}-{bracketed(values[0])}+1={len(values)}"),
        ],
        mistakes=[ENDS_MISCOUNTED.gives(len(values) + 1), ENDS_MISCOUNTED.gives(len(values) - 1)],
    )


@compound.difficulty(1)
def how_many_integers(draw: Draw) -> Problem:
    a, low, count = draw.integer(2, 5), draw.integer(-5, 2), draw.integer(3, 6)
    steps = _all_three_parts(a, 0, low, low + count, "<", AT_MOST)[1:]
    return counting_integers(
        draw, f"{a * low}<{a}x{AT_MOST}{a * (low + count)}", steps, range(low + 1, low + count + 1)
    )


@compound.difficulty(1)
def between_two_numbers(draw: Draw) -> Problem:
    a, b, low = draw.integer(2, 5), draw.either_sign(1, 9), draw.integer(-5, 4)
    high, left, right = low + draw.integer(2, 7), draw.pick(("<", AT_MOST)), draw.pick(("<", AT_MOST))
    return solving_inequality(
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
    return solving_inequality(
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


@compound.difficulty(2)
def a_negative_in_the_middle(draw: Draw) -> Problem:
    a, b, low = draw.integer(2, 4), draw.integer(1, 9), draw.integer(-5, 3)
    high = low + draw.integer(2, 6)
    divide = _("Divide all three parts by ${divisor}$. Both signs turn round.", divisor=-a)
    steps = [
        (_("Subtract ${number}$ from all three parts.", number=b), f"{-a * high}<-{a}x{AT_MOST}{-a * low}"),
        (divide, f"{high}>x{AT_LEAST}{low}"),
        (_("Write the smaller end first."), f"{low}{AT_MOST}x<{high}"),
    ]
    mistakes = [NOT_REVERSED.gives(f"{-high}<x{AT_MOST}{-low}"), ENDS_MISCOUNTED.gives(f"{low}<x{AT_MOST}{high}")]
    return solving_inequality(f"{b - a * high}<{b}-{a}x{AT_MOST}{b - a * low}", [], steps, mistakes)


@compound.difficulty(3)
def constants_from_the_solution(draw: Draw) -> Problem:
    low, k, c, d = draw.integer(-4, 1), draw.integer(2, 4), draw.integer(1, 6), draw.integer(1, 6)
    high = low + draw.integer(2, 5)
    a, b = low - c, k * high - d
    pair = rf"\begin{{cases}}x-a>{c}\\{k}x-b<{d}\end{{cases}}"
    first, second = f"{low}-a={c}", rf"{k}\times{bracketed(high)}-b={d}"
    return Problem(
        _("The solution of ${pair}$ is ${low}<x<{high}$. Find $a+b$.", pair=pair, low=low, high=high),
        answer=a + b,
        check=conditions(first, in_plain(second), "s=a+b", unknowns=dict.fromkeys("abs", "real"), answer={"s": a + b}),
        hints=[_("Each inequality gives one end of the solution."), AT_THE_BOUNDARY],
        solution=[
            (AT_THE_BOUNDARY, first),
            (_("So the lower end gives $a$."), f"a={a}"),
            (AT_THE_BOUNDARY, second),
            (_("So the upper end gives $b$."), f"b={b}"),
            (_("Add the two values."), f"a+b={a + b}"),
        ],
        mistakes=[SIGN_KEPT.gives(low + c + k * high + d)],
    )
