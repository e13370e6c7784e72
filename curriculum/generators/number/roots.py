"""Square and cube roots, and surds."""

import math
from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.notation import bracketed, fraction
from curriculum.generators.number.calculating import calculation
from curriculum.generators.problem import SolutionLine
from i18n import gettext_lazy as _
from i18n import pgettext_lazy
from questions.figures.pictures import jumps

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

SQUARE_FREE = (2, 3, 5, 6, 7, 10, 11)

roots = Generator(
    "square-and-cube-roots",
    pgettext_lazy("skill", "Square roots and cube roots"),
    topic="powers-and-roots",
    grade=8,
    common_core="8.EE.A.2",
    china_standard=china(4, "numbers-and-expressions"),
    prerequisites=("powers",),
)
UNDO_SQUARING = _("Which positive number, times itself, gives the number under the root?")


def between_squares(draw: Draw, square: int) -> list[SolutionLine]:
    below = math.isqrt(square)
    line = jumps(
        [below, Fraction(math.sqrt(square)), below + 1], [], draw.language, names=[below, f"√{square}", below + 1]
    )
    return [
        (_("It lies between two square numbers."), f"{below}^2<{square}<{below + 1}^2"),
        (_("So its root lies between their roots."), rf"{below}<\sqrt{{{square}}}<{below + 1}", line),
    ]


@roots.difficulty(1)
def square_root(draw: Draw) -> Problem:
    root = Fraction(draw.integer(3, 20), draw.pick((1, 1, 1, 7, 9, 11)))
    square = root**2
    draw.require(root != 1)
    inside = str(square) if root.denominator == 1 else fraction(square.numerator, square.denominator)
    base = str(root) if root.denominator == 1 else rf"\left({fraction(root.numerator, root.denominator)}\right)"
    solution: list[SolutionLine] = [(_("Think of the square."), f"{base}^2={inside}"), rf"\sqrt{{{inside}}}={base}"]
    return calculation(rf"\sqrt{{{inside}}}", root, [UNDO_SQUARING], solution, [HALVED_FOR_ROOT.gives(square / 2)])


@roots.difficulty(2)
def square_and_cube_root(draw: Draw) -> Problem:
    a, b = draw.integer(4, 15), draw.either_sign(2, 6)
    return calculation(
        rf"\sqrt{{{a * a}}}+\sqrt[3]{{{b**3}}}",
        a + b,
        [UNDO_SQUARING, _("A cube root has the same sign as its number.")],
        [(_("Take each root."), f"={a}+{bracketed(b)}"), f"={a + b}"],
        [ROOT_SIGN_LOST.gives(a + abs(b)), HALVED_FOR_ROOT.gives(Fraction(a * a, 2) + Fraction(b**3, 3))],
    )


@roots.difficulty(3)
def estimating_a_root(draw: Draw) -> Problem:
    square = draw.integer(11, 200)
    below = math.isqrt(square)
    draw.require(below**2 < square)
    return Problem(
        _(r"What is the largest whole number that is less than $\sqrt{{{square}}}$?", square=square),
        answer=below,
        check=task("whole-part-of-root", square=square),
        hints=[_("Find the square numbers on either side of it.")],
        solution=[
            (_("It lies between two square numbers."), f"{below}^2<{square}<{below + 1}^2"),
            (_("Take the smaller root."), str(below)),
        ],
        mistakes=[ROOT_OVERSHOT.gives(below + 1), HALVED_FOR_ROOT.gives(square // 2)],
    )
