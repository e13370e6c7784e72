"""What a solution is, and how many an equation has."""

from collections.abc import Sequence

from curriculum.generators import Draw, Generator, Mistake, Problem, china, conditions, task
from curriculum.generators.algebra.equations import A_SOLUTION_FITS
from curriculum.generators.algebra.linear import (
    EXPAND,
    FIRST_TERM_ONLY,
    SIGN_KEPT,
    finding,
    put_in,
    removing,
)
from curriculum.generators.algebra.systems import Line, braced
from curriculum.generators.notation import (
    polynomial,
    signed,
    worked,
)
from curriculum.generators.problem import SolutionLine, WrongAnswer
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.axes import Axes
from questions.figures.pictures import balance
from questions.validator.tasks.solving import ENDLESS_SOLUTIONS, NO_SOLUTION, ONE_SOLUTION

SIDES_NOT_COMPARED = Mistake(
    "solution-not-tested",
    _("Misjudges whether a value makes the statement true"),
    _("Put the value in, work out each side by itself, and compare them."),
)
ONE_SIDE_ONLY = Mistake(
    "changed-one-side-only",
    _("Changes only one side of an equation"),
    _("Whatever is done to one side must be done to the other."),
)
NONE_FOR_ALL = Mistake(
    "no-solution-for-every-solution",
    _("Confuses no solution with infinitely many"),
    _("When the letters cancel, look at what is left. If it is true, every number works. If it is false, none does."),
)
PUT_IN = _("Put the value in place of the letter.")

testing = Generator(
    "testing-solutions",
    pgettext_lazy("skill", "Solutions and equality"),
    topic="equations",
    grade=6,
    common_core="6.EE.B.5",
    china_standard=china(4, "equations-and-inequalities"),
    prerequisites=("substitution",),
    also_called=pgettext_lazy("also called", "checking a solution, properties of equality, satisfy an equation"),
)


@testing.lesson(
    _(
        "A solution is a number that makes the statement true. To test one, put it in place of the letter and "
        "work out each side. In an equation, the sides must come out equal. They stay equal if you add, "
        "subtract, multiply or divide both by the same number, but never divide by zero."
    ),
    drag=_("Change $x$"),
    values=range(1, 7),
)
def trying_values(draw: Draw, x: int) -> tuple[Figure, Message]:
    left = 2 * x + 3
    figure = balance([x, x, 3], [11], draw.language, heavier=(left < 11) - (left > 11))
    return figure, _("Is $2x+3=11$? When $x={x}$, the left side is {left}.", x=x, left=left)


def _side(expression: str, x: int) -> str:
    return worked(put_in(expression, x=x))


@testing.difficulty(1)
def is_it_a_solution(draw: Draw) -> Problem:
    root, a, b, off = draw.integer(3, 9), draw.integer(2, 6), draw.integer(1, 12), draw.pick((-1, 0, 0, 1))
    left, right, x = polynomial(a, b), a * root + b, root + off
    verdict = (
        _("That is not {right}, so the equation is false for this value.")
        if off
        else _("That is {right}, so the equation is true for this value.")
    )
    return Problem(
        _("True or false: $x={x}$ is a solution of ${equation}$.", x=x, equation=f"{left}={right}"),
        answer=not off,
        check=task("holds", statement=f"{left}={right}", values={"x": x}),
        solution=[
            (PUT_IN, worked(rf"{a}\times{x}")),
            (_("Finish the left side."), worked(f"{a * x}+{b}")),
            verdict.with_values(right=right),
        ],
        mistakes=[SIDES_NOT_COMPARED.gives(bool(off))],
    )


def _which_value(statement: str, fits: int, others: Sequence[int], steps: list[SolutionLine]) -> Problem:
    return Problem(
        _("Which value makes ${statement}$ true?", statement=statement),
        answer=f"x={fits}",
        as_choice=True,
        check=task("one-that-satisfies", statement=statement, offered=[{"x": x} for x in sorted([fits, *others])]),
        hints=[_("Try each value in turn.")],
        solution=steps,
        mistakes=[SIDES_NOT_COMPARED.gives(f"x={x}") for x in others],
    )


@testing.difficulty(2)
def the_value_that_balances(draw: Draw) -> Problem:
    root, c, b = draw.integer(3, 9), draw.integer(2, 4), draw.integer(1, 9)
    a = c + draw.integer(1, 3)
    left, right = polynomial(a, b), polynomial(c, (a - c) * root + b)
    steps: list[SolutionLine] = [
        (_("Try $x={x}$ on the left.", x=root), _side(left, root)),
        (_("Try it on the right."), _side(right, root)),
        _("The sides agree. The other values give two different results."),
    ]
    return _which_value(f"{left}={right}", root, [root + off for off in draw.sample((-2, -1, 1, 2, 3), 3)], steps)


@testing.difficulty(2)
def the_value_past_the_boundary(draw: Draw) -> Problem:
    edge, a, b, way = draw.integer(4, 9), draw.integer(2, 6), draw.integer(1, 9), draw.pick((1, -1))
    left, sign, limit = polynomial(a, b), ">" if way > 0 else "<", a * edge + b
    steps: list[SolutionLine] = [
        (_("$x={x}$ only makes the sides equal, which is not enough.", x=edge), _side(left, edge)),
        (_("Try $x={x}$ on the left.", x=edge + way), _side(left, edge + way)),
        (_("This time the inequality is true."), f"{limit + way * a}{sign}{limit}"),
    ]
    return _which_value(f"{left}{sign}{limit}", edge + way, [edge, edge - way, edge - 2 * way], steps)


def _keeping_equal(known: str, asked: str, value: int, steps: list[SolutionLine], slips: list[WrongAnswer]) -> Problem:
    return Problem(
        _("If ${known}$, what is ${asked}$?", known=known, asked=asked),
        answer=value,
        check=conditions(
            known, f"s={asked}", unknowns=dict.fromkeys(filter(str.isalpha, f"{known}s"), "real"), answer={"s": value}
        ),
        solution=steps,
        mistakes=slips,
    )


@testing.difficulty(1)
def add_to_both_sides(draw: Draw) -> Problem:
    total, more = draw.integer(8, 40), draw.integer(2, 9)
    steps: list[SolutionLine] = [
        _("The left side has had {more} added to it.", more=more),
        (ONE_SIDE_ONLY.feedback, f"{total}+{more}={total + more}"),
    ]
    return _keeping_equal(
        f"a+b={total}", f"a+b+{more}", total + more, steps, [ONE_SIDE_ONLY.gives(total), SIGN_KEPT.gives(total - more)]
    )


@testing.difficulty(3)
def scale_both_sides(draw: Draw) -> Problem:
    total, b, k, more = draw.integer(5, 15), draw.integer(2, 5), draw.integer(2, 4), draw.integer(1, 9)
    steps: list[SolutionLine] = [
        _("${scaled}$ is {factor} times ${known}$.", scaled=f"{k}a+{k * b}b", factor=k, known=f"a+{b}b"),
        (ONE_SIDE_ONLY.feedback, rf"{k}\times{total}={k * total}"),
        (_("Then add the last term."), f"{k * total}+{more}={k * total + more}"),
    ]
    return _keeping_equal(
        f"a+{b}b={total}", f"{k}a+{k * b}b+{more}", k * total + more, steps, [ONE_SIDE_ONLY.gives(total + more)]
    )


@testing.difficulty(3)
def the_equation_that_has_this_solution(draw: Draw) -> Problem:
    root, a, k = draw.integer(2, 9), draw.integer(2, 6), draw.integer(2, 15)
    c = a * root + k
    text = _("$x={root}$ is a solution of ${equation}$. Find $k$.", root=root, equation=f"{a}x+k={c}")
    steps = [(_("Work out the product."), f"{a * root}+k={c}"), (removing(a * root), f"k={k}")]
    return finding(text, rf"{a}\times{root}+k={c}", "k", k, steps, [SIGN_KEPT.gives(c + a * root)], A_SOLUTION_FITS)


counting = Generator(
    "number-of-solutions",
    pgettext_lazy("skill", "One solution, none or infinitely many"),
    topic="equations",
    grade=8,
    common_core="8.EE.C.7a",
    china_standard=china(4, "equations-and-inequalities"),
    prerequisites=("equations-both-sides",),
    also_called=pgettext_lazy(
        "also called", "no solution, infinite solutions, inconsistent systems, number of solutions"
    ),
)
OUTCOMES = {
    ONE_SOLUTION: _("The terms in $x$ differ, so $x$ does not cancel. One value balances the sides."),
    NO_SOLUTION: _("The letters cancel and leave two different numbers, so nothing can make it true."),
    ENDLESS_SOLUTIONS: _("The letters cancel and leave two equal numbers, so it is always true."),
}
COMPARE = _("Compare the terms in $x$, and then the numbers.")


@counting.lesson(
    _(
        "Most equations have one solution, but sometimes $x$ cancels from both sides. If what is left is false, "
        "like $3=5$, no number works. If what is left is true, like $3=3$, every number works. On a graph, the "
        "two sides are lines that cross, run parallel or lie on each other."
    ),
    drag=_("Turn one line"),
    values=(-1, 0, 1, 2),
)
def lines_that_may_not_cross(draw: Draw, slope: int) -> tuple[Figure, Message]:
    axes = Axes(-5, 5).line((0, 1), (1, 2)).line((0, -1), (1, slope - 1), dashed=True)
    caption = (
        _("${equation}$ has no solution: the lines are parallel.")
        if slope == 1
        else _("${equation}$ has one solution, where the lines cross.")
    )
    said = caption.with_values(equation=f"x+1={polynomial(slope, -1)}")
    return axes.figure(draw.language, draw.say(said).replace("$", "")), said


def _how_many(shown: str, equations: list[str], outcome: Message, steps: list[SolutionLine]) -> Problem:
    return Problem(
        _("How many solutions does ${equation}$ have?", equation=shown),
        answer=outcome,
        check=task("how-many-solutions", equations=equations),
        solution=[*steps, COMPARE, OUTCOMES[outcome]],
        mistakes=[NONE_FOR_ALL.gives(other) for other in OUTCOMES if other != outcome],
    )


def _right_side(draw: Draw, a: int, b: int) -> tuple[int, int, Message]:
    outcome, gap = draw.shape(list(OUTCOMES)), draw.integer(1, 5)
    return a + gap * (outcome == ONE_SOLUTION), b + gap * (outcome != ENDLESS_SOLUTIONS) * draw.pick((1, -1)), outcome


@counting.difficulty(1)
def by_looking(draw: Draw) -> Problem:
    a, b = draw.integer(2, 9), draw.integer(6, 15)
    c, d, outcome = _right_side(draw, a, b)
    equation = f"{a}x+{b}={d}+{c}x"
    return _how_many(
        equation,
        [equation],
        outcome,
        [_("Write both sides in the same order: ${equation}$.", equation=f"{a}x+{b}={c}x+{d}")],
    )


@counting.difficulty(2)
def after_simplifying(draw: Draw) -> Problem:
    k, b, more = draw.integer(2, 5), draw.either_sign(1, 6), draw.integer(1, 4)
    c, d, outcome = _right_side(draw, k + more, k * b)
    equation, tidy = (
        f"{k}(x{b:+}){signed(more, 'x')}={polynomial(c, d)}",
        f"{polynomial(k + more, k * b)}={polynomial(c, d)}",
    )
    return _how_many(equation, [equation], outcome, [_("Expand and collect like terms: ${equation}$.", equation=tidy)])


@counting.difficulty(3)
def a_pair_of_equations(draw: Draw) -> Problem:
    first, k = Line(draw.integer(1, 4), draw.either_sign(1, 3), draw.integer(3, 9)), draw.integer(2, 4)
    a, c, outcome = _right_side(draw, k * first.a, k * first.c)
    second = Line(a, k * first.b, c)
    scaled = _(
        "Multiply the first by {factor}, so that the terms in $y$ match: ${equation}$.",
        factor=k,
        equation=first.times(k),
    )
    return _how_many(braced(first, second), [str(first), str(second)], outcome, [scaled])


@counting.difficulty(2)
def make_it_always_true(draw: Draw) -> Problem:
    j, a, b = draw.integer(2, 6), draw.integer(1, 4), draw.either_sign(2, 9)
    left = f"{j}({polynomial(a, b)})"
    return Problem(
        _("${equation}$ is true for every $x$. Find $k$.", equation=f"{left}={j * a}x+k"),
        answer=j * b,
        check=task("value-for-solutions", equation=f"{left}={j * a}x+k", letter="k", endless=True),
        solution=[
            _("To be always true, the two sides must be the same expression."),
            (EXPAND, f"{polynomial(j * a, j * b)}={j * a}x+k"),
            (removing(j * a, "x"), f"k={j * b}"),
        ],
        mistakes=[FIRST_TERM_ONLY.gives(b)],
    )


@counting.difficulty(3)
def make_it_never_true(draw: Draw) -> Problem:
    j, a, b, d = draw.integer(2, 5), draw.integer(2, 4), draw.either_sign(1, 6), draw.either_sign(1, 9)
    draw.require(d != j * b)
    equation = f"{j}({polynomial(a, b)})=kx{d:+}"
    return Problem(
        _("${equation}$ has no solution for $x$. Find $k$.", equation=equation),
        answer=j * a,
        check=task("value-for-solutions", equation=equation, letter="k", endless=False),
        solution=[
            _("Expand and collect like terms: ${equation}$.", equation=f"{polynomial(j * a, j * b)}=kx{d:+}"),
            _("The numbers differ, so there is no solution if the terms in $x$ cancel."),
            (_("So the coefficients of $x$ must be equal."), rf"{j}\times{a}={j * a}"),
        ],
        mistakes=[FIRST_TERM_ONLY.gives(a)],
    )
