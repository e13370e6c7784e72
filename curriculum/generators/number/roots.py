"""Square roots and cube roots."""

import math
from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china, conditions, task
from curriculum.generators.notation import bracketed, decimal, fraction, number
from curriculum.generators.number.asking import (
    Rewriting,
    asked,
    in_steps,
)
from curriculum.generators.number.decimals import POINT_MISPLACED
from curriculum.generators.problem import SolutionLine
from curriculum.generators.vocabulary import OR
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures import pictures

HALVED_FOR_ROOT = Mistake(
    "halved-instead-of-rooting",
    _("Divides instead of taking a root"),
    _("A root is not a half or a third. Which number times itself gives it?"),
)
ROOT_SIGN_LOST = Mistake(
    "cube-root-sign-lost", _("Loses the sign of a cube root"), _("The cube root of a negative number is negative.")
)
ROOT_OVERSHOT = Mistake(
    "root-bracketed-wrongly",
    _("Takes the wrong one of two neighbouring squares"),
    _("Square your answer. It must not be more than the number under the root."),
)
NOT_SQUARED_BACK = Mistake(
    "root-not-squared-back",
    _("Stops before squaring the root"),
    _("The question asks for the number itself, which is the square of its root."),
)
ONE_ROOT_ONLY = Mistake(
    "negative-square-root-missed",
    _("Gives only the positive square root"),
    _("A positive number has two square roots, which are opposites."),
)

SQUARE_FREE = (2, 3, 5, 6, 7, 10, 11)

roots = Generator(
    "square-and-cube-roots",
    pgettext_lazy("skill", "Square roots and cube roots"),
    topic="powers-and-roots",
    grade=8,
    common_core="8.EE.A.2",
    china_standard=china(4, "numbers-and-expressions"),
    prerequisites=("powers",),
    also_called=pgettext_lazy("also called", "radicals, perfect squares, perfect cubes, principal square root"),
)
UNDO_SQUARING = _("Which positive number, times itself, gives the number under the root?")
ROOT_UNDOES = _("The root undoes the power.")


@roots.lesson(
    _(
        r"A square root undoes squaring: a square of area 25 has side $\sqrt{25}=5$. Both $5$ and $-5$ have square "
        r"25, but the root sign means only the positive one. A cube root undoes cubing, and has the same sign as its "
        r"number."
    ),
    drag=_("Change the area"),
    values=(2, 3, 4, 5, 6, 7),
)
def the_side_of_a_square(draw: Draw, side: int) -> tuple[Figure, Message]:
    caption = _("The area is {area}, so the side is ${side}$.", area=side**2, side=rf"\sqrt{{{side**2}}}={side}")
    return pictures.squares(side, side, draw.language, shaded=side**2), caption


def between_squares(draw: Draw, square: int) -> list[SolutionLine]:
    below = math.isqrt(square)
    line = pictures.jumps(
        [below, Fraction(math.sqrt(square)), below + 1], [], draw.language, names=[below, f"√{square}", below + 1]
    )
    return [
        (_("It lies between two square numbers."), f"{below}^2<{square}<{below + 1}^2"),
        (_("So its root lies between their roots."), rf"{below}<\sqrt{{{square}}}<{below + 1}", line),
    ]


@roots.difficulty(1)
def square_root(draw: Draw) -> Problem:
    root = Fraction(draw.integer(3, 20), draw.pick((1, 1, 1, 7, 9, 11)))
    draw.require(root != 1)
    base = str(root) if root.denominator == 1 else rf"\left({number(root)}\right)"
    steps: list[Rewriting] = [(_("Think of the square."), rf"\sqrt{{{base}^2}}"), (ROOT_UNDOES, root)]
    return in_steps(rf"\sqrt{{{number(root**2)}}}", steps, [HALVED_FOR_ROOT.gives(root**2 / 2)], hints=[UNDO_SQUARING])


@roots.difficulty(1)
def the_edge_of_a_cube(draw: Draw) -> Problem:
    edge = draw.integer(2, 10)
    text = _("A cube has a volume of {volume}. How long is each edge?", volume=draw.measure(edge**3, "cm^3"))
    solution = [
        (_("The volume is the edge cubed, so take the cube root."), rf"\sqrt[3]{{{edge**3}}}"),
        (_("Write the number as a power that matches the root."), rf"=\sqrt[3]{{{edge}^3}}"),
        (ROOT_UNDOES, f"={edge}"),
    ]
    return asked(
        text,
        edge,
        rf"\sqrt[3]{{{edge**3}}}",
        solution,
        [HALVED_FOR_ROOT.gives(Fraction(edge**3, 3))],
        unit=draw.unit("cm"),
    )


@roots.difficulty(2)
def square_and_cube_root(draw: Draw) -> Problem:
    a, b = draw.integer(4, 15), draw.either_sign(2, 6)
    steps: list[Rewriting] = [
        (_("Write the number as a power that matches the root."), rf"\sqrt{{{a}^2}}+\sqrt[3]{{{bracketed(b)}^3}}"),
        (_("A cube root has the same sign as its number."), f"{a}+{bracketed(b)}"),
        (_("Add the two roots."), a + b),
    ]
    mistakes = [ROOT_SIGN_LOST.gives(a + abs(b)), HALVED_FOR_ROOT.gives(Fraction(a * a, 2) + Fraction(b**3, 3))]
    return in_steps(rf"\sqrt{{{a * a}}}+\sqrt[3]{{{b**3}}}", steps, mistakes)


@roots.difficulty(2)
def both_square_roots(draw: Draw) -> Problem:
    root = Fraction(draw.integer(2, 13), draw.integer(2, 5))
    draw.require(root.denominator > 1)
    statement, shown = f"{root.denominator**2}x^2={root.numerator**2}", number(root)
    solution = [
        (_("Divide to leave the square on its own."), f"x^2={number(root**2)}"),
        (ONE_ROOT_ONLY.feedback, rf"x=\pm\sqrt{{{number(root**2)}}}"),
        (_("Take the root of the numerator and of the denominator."), rf"x=\pm{shown}"),
    ]
    text = _("Find every $x$ for which ${statement}$.", statement=statement)
    answer = f"x={shown}{draw.say(OR)}x=-{shown}"
    return asked(
        text,
        answer,
        task("solve", statement=statement),
        solution,
        [ONE_ROOT_ONLY.gives(f"x={shown}")],
        form="solved",
        given=statement,
    )


@roots.difficulty(2)
def the_root_of_a_decimal(draw: Draw) -> Problem:
    digits, scale = draw.integer(2, 15, but=(10,)), draw.pick((10, 10, 100))
    root = Fraction(digits, scale)
    steps: list[Rewriting] = [
        (_("Write the decimal as a fraction."), rf"\sqrt{{{fraction(digits**2, scale**2)}}}"),
        (_("Take the root of the numerator and of the denominator."), fraction(digits, scale)),
        (_("Write it as a decimal again."), root),
    ]
    mistakes = [
        POINT_MISPLACED.gives(root / scale, _("Square your answer to check where the point goes.")),
        HALVED_FOR_ROOT.gives(root**2 / 2),
    ]
    return in_steps(rf"\sqrt{{{decimal(root**2)}}}", steps, mistakes, form="decimal")


@roots.difficulty(3)
def estimating_a_root(draw: Draw) -> Problem:
    square = draw.integer(11, 200)
    below = math.isqrt(square)
    draw.require(below**2 < square)
    text = _(r"What is the largest whole number that is less than $\sqrt{{{square}}}$?", square=square)
    solution = [*between_squares(draw, square), (_("Take the smaller root."), str(below))]
    mistakes = [ROOT_OVERSHOT.gives(below + 1), HALVED_FOR_ROOT.gives(square // 2)]
    return asked(
        text,
        below,
        task("whole-part-of-root", square=square),
        solution,
        mistakes,
        hints=[_("Find the square numbers on either side of it.")],
    )


@roots.difficulty(3)
def a_number_from_its_two_roots(draw: Draw) -> Problem:
    a, k, root = draw.either_sign(1, 5), draw.integer(2, 3), draw.integer(2, 9)
    first, second = root - k * a, -root - a
    draw.require(first and second)
    one, other = f"{k}a{first:+}", f"a{second:+}"
    text = _("The two square roots of a positive number $x$ are ${one}$ and ${other}$. Find $x$.", one=one, other=other)
    solution = [
        (ONE_ROOT_ONLY.feedback, f"({one})+({other})=0"),
        (_("Solve this equation."), f"a={a}"),
        (_("Put it in to find one root."), f"{one}={root}"),
        (_("The number is the square of its root."), f"x={root}^2={root**2}"),
    ]
    check = conditions(
        f"({k}*a{first:+})+({other})=0",
        f"x=({other})^2",
        unknowns={"a": "real", "x": "positive"},
        answer={"x": root**2},
    )
    return asked(text, root**2, check, solution, [NOT_SQUARED_BACK.gives(root), NOT_SQUARED_BACK.gives(a)])
