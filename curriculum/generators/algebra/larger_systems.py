"""Systems with a letter among their coefficients, and systems in three unknowns."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china, conditions, task
from curriculum.generators.algebra.equations import A_SOLUTION_FITS, STOPPED_AT_THE_LETTER
from curriculum.generators.algebra.inequalities import (
    ENDS_MISCOUNTED,
)
from curriculum.generators.algebra.linear import (
    LAST_STEP_MISSED,
    SIGN_KEPT,
    dividing,
    finding,
    in_plain,
    linear_steps,
    put_in,
    removing,
)
from curriculum.generators.algebra.systems import SOLVE_FOR_Y, VALUES_SWAPPED, Line, braced, pair, through
from curriculum.generators.notation import (
    bracketed,
)
from curriculum.generators.problem import SolutionLine, WrongAnswer
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.pictures import machine, table

ONE_EQUATION_ONLY = Mistake(
    "fits-one-equation-only",
    _("Takes values that fit only one of the equations"),
    _("A solution must fit every equation. Try your values in each."),
)
SUM_NOT_HALVED = Mistake(
    "each-unknown-counted-twice",
    _("Forgets that adding the equations counts each unknown twice"),
    _("Each letter is in two equations, so adding them all counts it twice."),
)
ADD = _("Add the two equations.")


def _value(
    text: Message,
    equations: Sequence[object],
    letter: str,
    value: int,
    steps: Sequence[SolutionLine],
    mistakes: Sequence[WrongAnswer],
) -> Problem:
    plain = [in_plain(str(each)) for each in equations]
    unknowns = dict.fromkeys(filter(str.isalpha, "".join(plain)), "real")
    return Problem(
        text,
        answer=value,
        check=conditions(*plain, unknowns=unknowns, answer={letter: value}),
        solution=steps,
        mistakes=mistakes,
    )


parameters = Generator(
    "systems-with-parameters",
    pgettext_lazy("skill", "Solutions of a system, and unknown coefficients"),
    topic="systems",
    grade=8,
    common_core="8.EE.C.8",
    china_standard=china(4, "equations-and-inequalities"),
    prerequisites=("systems-by-elimination",),
    also_called=pgettext_lazy("also called", "systems with a parameter, checking an ordered pair, integer solutions"),
)


@parameters.lesson(
    _(
        "One equation in $x$ and $y$ has many solutions, and each is a pair of numbers. The solution of a system "
        "is the pair that fits both equations. If you are told the solution, put it in. What is left is an "
        "equation for any other letter."
    )
)
def pairs_that_fit(draw: Draw) -> tuple[Figure, Message]:
    rows: list[list[int | str]] = [["x", 1, 2, 3, 4], ["y", 4, 3, 2, 1], ["2x + y", 6, 7, 8, 9]]
    return table(rows, draw.language, head_row=False, head_column=True), _(
        "Every column fits $x+y=5$. Only $x=3$, $y=2$ also fits $2x+y=8$."
    )


@parameters.difficulty(1)
def which_pair_fits_both(draw: Draw) -> Problem:
    x, y = draw.sample(range(2, 9), 2)
    first, second = through(x, y, 1, 1), through(x, y, draw.integer(2, 5), -1)
    offered = [(x, y), (y, x), (x + 1, y - 1), (x + 1, y + second.a)]
    return Problem(
        _("Which pair is the solution of ${equations}$?", equations=braced(first, second)),
        answer=pair(x, y),
        as_choice=True,
        check=task(
            "one-that-satisfies",
            statement=braced(first, second),
            offered=[{"x": a, "y": b} for a, b in sorted(set(offered))],
        ),
        hints=[ONE_EQUATION_ONLY.feedback],
        solution=[
            (_("Try ${values}$ in the first equation.", values=pair(x, y)), put_in(str(first), x=x, y=y)),
            (_("Try it in the second."), put_in(str(second), x=x, y=y)),
            _("It fits both. Each other pair fails one of them."),
        ],
        mistakes=[ONE_EQUATION_ONLY.gives(pair(*each)) for each in offered[1:]],
    )


@parameters.difficulty(1)
def a_coefficient_from_a_solution(draw: Draw) -> Problem:
    x, y, k, b = draw.integer(2, 5), draw.either_sign(1, 5), draw.either_sign(2, 6), draw.either_sign(2, 4)
    c = k * x + b * y
    text = _("${values}$ is a solution of ${equation}$. Find $k$.", values=pair(x, y), equation=f"kx{b:+}y={c}")
    steps = [(_("Work out the product."), f"{x}k{b * y:+}={c}"), *linear_steps(x, b * y, 0, c, "k")]
    return finding(
        text,
        rf"{x}k{b:+}\times{bracketed(y)}={c}",
        "k",
        k,
        steps,
        [SIGN_KEPT.gives(Fraction(c + b * y, x))],
        A_SOLUTION_FITS,
    )


@parameters.difficulty(2)
def positive_whole_number_solutions(draw: Draw) -> Problem:
    a, c = draw.integer(2, 5), draw.integer(9, 22)
    most = (c - 1) // a
    draw.require(2 <= most <= 6)
    return Problem(
        _(
            "How many solutions does ${equation}$ have in which $x$ and $y$ are both positive integers?",
            equation=f"{a}x+y={c}",
        ),
        answer=most,
        check=task("positive-whole-solutions", equation=f"{a}x+y={c}"),
        solution=[
            _("Write $y={rest}$, and try $x=1$, $x=2$, and so on.", rest=f"{c}-{a}x"),
            (
                _("Stop before $y$ reaches zero."),
                "",
                table(
                    [["x", *range(1, most + 1)], ["y", *(c - a * x for x in range(1, most + 1))]],
                    draw.language,
                    head_column=True,
                ),
            ),
            (_("Count the pairs."), str(most)),
        ],
        mistakes=[ENDS_MISCOUNTED.gives(most + 1, _("Zero is not a positive integer."))],
    )


@parameters.difficulty(2)
def two_coefficients_from_the_solution(draw: Draw) -> Problem:
    x, y, a, b = draw.integer(2, 4), draw.integer(2, 4), draw.either_sign(2, 6), draw.either_sign(1, 5)
    total, gap = a * x + b * y, a * x - b * y
    first, second = f"{x}a+{y}b={total}", f"{x}a-{y}b={gap}"
    text = _(
        "The solution of ${equations}$ is ${values}$. Find $a$.",
        equations=braced(f"ax+by={total}", f"ax-by={gap}"),
        values=pair(x, y),
    )
    steps = [
        (A_SOLUTION_FITS, braced(first, second)),
        (ADD, f"{2 * x}a={total + gap}"),
        *linear_steps(2 * x, 0, 0, total + gap, "a"),
    ]
    return _value(text, [first, second], "a", a, steps, [VALUES_SWAPPED.gives(b), LAST_STEP_MISSED.gives(total + gap)])


@parameters.difficulty(3)
def a_condition_on_the_sum(draw: Draw) -> Problem:
    a, total, c, d = draw.integer(2, 5), draw.either_sign(1, 5), draw.integer(1, 9), draw.either_sign(1, 6)
    k = (a + 1) * total - c - d
    first, second, condition = f"{a}x+y=k{d:+}", f"x+{a}y={c}", f"x+y={total}"
    text = _(
        "The solution of ${equations}$ also satisfies ${condition}$. Find $k$.",
        equations=braced(first, second),
        condition=condition,
    )
    draw.require(c + d)
    steps = [
        (ADD, f"{a + 1}(x+y)=k{c + d:+}"),
        (_("Put in the value of $x+y$."), f"{(a + 1) * total}=k{c + d:+}"),
        (removing(c + d), f"k={k}"),
    ]
    return _value(text, [first, second, condition], "k", k, steps, [SIGN_KEPT.gives(k + 2 * (c + d))])


@parameters.difficulty(3)
def two_systems_with_one_solution(draw: Draw) -> Problem:
    x, y, k = draw.integer(2, 6), draw.either_sign(1, 5), draw.either_sign(2, 5)
    first, second, third = through(x, y, 1, 1), through(x, y, draw.integer(2, 4), -1), f"kx+y={k * x + y}"
    text = _(
        "The solution of ${equations}$ also satisfies ${condition}$. Find $k$.",
        equations=braced(first, third),
        condition=second,
    )
    steps = [
        (_("Add the two equations that have no $k$."), f"{second.a + 1}x={first.c + second.c}"),
        (dividing(second.a + 1), f"x={x}"),
        (SOLVE_FOR_Y, f"y={y}"),
        (A_SOLUTION_FITS, f"{x}k{y:+}={k * x + y}"),
        *linear_steps(x, y, 0, k * x + y, "k"),
    ]
    return _value(text, [first, second, third], "k", k, steps, [STOPPED_AT_THE_LETTER.gives(x)])


three = Generator(
    "systems-in-three-unknowns",
    pgettext_lazy("skill", "Equations in three unknowns"),
    topic="systems",
    grade=8,
    common_core="HSA.REI.C.6",
    china_standard=china(4, "equations-and-inequalities"),
    prerequisites=("systems-by-elimination",),
    also_called=pgettext_lazy("also called", "systems in three variables, three simultaneous equations"),
)
PUT_BACK = _("Put what you have found into another equation.")


@three.lesson(
    _(
        "Three unknowns need three equations. Get rid of one letter, by substituting or by adding and "
        "subtracting. That leaves two equations in two letters, which you can already solve. Then work back to "
        "find the third."
    )
)
def fewer_letters_each_time(draw: Draw) -> tuple[Figure, Message]:
    figure = machine(["x, y, z", "x, y", "x"], ["", ""], draw.language)
    return figure, _("Three letters become two, and two become one.")


def _solving_three(equations: Sequence[str], values: Sequence[int], steps: Sequence[SolutionLine]) -> Problem:
    answer = dict(zip("xyz", values, strict=True))
    written = "x={}, y={}, z={}"
    return Problem(
        _("Solve the simultaneous equations ${equations}$", equations=braced(*equations)),
        answer=written.format(*values),
        form="solved",
        given=braced(*equations),
        check=conditions(*equations, unknowns=dict.fromkeys("xyz", "real"), answer=answer),
        solution=[*steps, (_("So the solution is:"), written.format(*values))],
        mistakes=[VALUES_SWAPPED.gives(written.format(*reversed(values)))],
    )


@three.difficulty(1)
def one_letter_at_a_time(draw: Draw) -> Problem:
    (x, y, z), a = draw.sample(range(1, 10), 3), draw.integer(2, 5)
    equations = [f"{a}x={a * x}", f"x+y={x + y}", f"x+y+z={x + y + z}"]
    return _solving_three(equations, (x, y, z), [(dividing(a), f"x={x}"), (PUT_BACK, f"y={y}"), (PUT_BACK, f"z={z}")])


@three.difficulty(2)
def the_sums_of_pairs(draw: Draw) -> Problem:
    x, y, z = draw.sample(range(-3, 10), 3)
    steps = [
        (_("Add all three equations."), f"2x+2y+2z={2 * (x + y + z)}"),
        (dividing(2), f"x+y+z={x + y + z}"),
        (_("Subtract the first equation from this."), f"z={z}"),
    ]
    problem = _solving_three([f"x+y={x + y}", f"y+z={y + z}", f"x+z={x + z}"], (x, y, z), steps)
    return replace(problem, mistakes=[SUM_NOT_HALVED.gives(f"x={2 * x + y + z}, y={x + 2 * y + z}, z={x + y + 2 * z}")])


@three.difficulty(2)
def one_is_given_by_another(draw: Draw) -> Problem:
    (y, z), k, b = draw.sample(range(1, 7), 2), draw.integer(2, 4), draw.integer(2, 4)
    x = k * y
    first, second = x + y + z, x + b * y - z
    steps = [
        (
            _("Write ${multiple}$ in place of $x$ in the other two equations.", multiple=f"{k}y"),
            braced(f"{k + 1}y+z={first}", f"{k + b}y-z={second}"),
        ),
        (ADD, f"{2 * k + b + 1}y={first + second}"),
        (dividing(2 * k + b + 1), f"y={y}"),
    ]
    return _solving_three([f"x={k}y", f"x+y+z={first}", f"x+{b}y-z={second}"], (x, y, z), steps)


@three.difficulty(3)
def every_letter_in_every_equation(draw: Draw) -> Problem:
    (x, y, z), a, c = draw.sample(range(-3, 7), 3), draw.integer(2, 4), draw.integer(2, 4)
    first, second, third = x + y + z, a * x + y - z, c * x - 3 * y - z
    upper, lower = Line(a + 1, 2, first + second), Line(c + 1, -2, first + third)
    steps = [
        (_("Add the first equation to each of the others, to eliminate $z$."), braced(upper, lower)),
        (ADD, f"{a + c + 2}x={upper.c + lower.c}"),
        (dividing(a + c + 2), f"x={x}"),
        (PUT_BACK, f"y={y}"),
    ]
    return _solving_three([f"x+y+z={first}", f"{a}x+y-z={second}", f"{c}x-3y-z={third}"], (x, y, z), steps)


@three.difficulty(3)
def a_formula_from_three_values(draw: Draw) -> Problem:
    a, b, c = draw.either_sign(2, 5), draw.either_sign(1, 6), draw.either_sign(1, 7)
    equations = [f"c={c}", f"a+b+c={a + b + c}", f"a-b+c={a - b + c}"]
    text = _(
        "In $y=ax^2+bx+c$, $y={at_zero}$ when $x=0$, $y={at_one}$ when $x=1$, and $y={below}$ when $x=-1$. Find $a$.",
        at_zero=c,
        at_one=a + b + c,
        below=a - b + c,
    )
    steps = [
        (_("Put in each pair of values."), braced(*equations)),
        (_("Add the last two, and put in $c$."), f"2a{2 * c:+}={2 * a + 2 * c}"),
        *linear_steps(2, 2 * c, 0, 2 * a + 2 * c, "a"),
    ]
    return _value(text, equations, "a", a, steps, [VALUES_SWAPPED.gives(b), LAST_STEP_MISSED.gives(2 * a)])
