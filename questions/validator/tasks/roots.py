"""Questions about the solutions of an equation, other than finding them."""

import math
from fractions import Fraction

from i18n import gettext_lazy as _
from mathcore.algebra import SolutionSet, solution_set, solve_system
from mathcore.tree import variables
from questions.validator.marking import read
from questions.validator.registry import derives_key
from questions.validator.report import Code, Unsound, undecided
from questions.validator.tasks.formulas import value_of

MOST_INTEGERS = 1000


def _solutions(statement: str) -> SolutionSet:
    tree = read(statement)
    solutions = solution_set(tree, min(variables(tree)))
    if solutions is None:
        raise undecided()
    return solutions


def _endless() -> Unsound:
    return Unsound(Code.NO_UNIQUE_SOLUTION, _("There are endlessly many solutions."))


@derives_key("count-roots", verbatim=("statement",))
def count_roots(statement: str) -> int:
    roots = _solutions(statement).points
    if roots is None:
        raise _endless()
    return len(roots)


def _integers(statement: str) -> list[int]:
    solutions = _solutions(statement)
    low, high = solutions.spans[0].low, solutions.spans[-1].high
    if low is None or high is None or high - low > MOST_INTEGERS:
        raise _endless()
    return [value for value in range(math.floor(low), math.ceil(high) + 1) if Fraction(value) in solutions]


@derives_key("sum-of-integer-solutions", verbatim=("statement",))
def sum_of_integer_solutions(statement: str) -> int:
    return sum(_integers(statement))


@derives_key("count-integer-solutions", verbatim=("statement",))
def count_integer_solutions(statement: str) -> int:
    return len(_integers(statement))


@derives_key("last-integer-solution", settings=("greatest",), verbatim=("statement",))
def last_integer_solution(statement: str, greatest: bool) -> int:
    solutions = _solutions(statement)
    end = solutions.spans[-1].high if greatest else solutions.spans[0].low
    if end is None:
        raise _endless()
    near = [value for value in range(math.floor(end) - 1, math.ceil(end) + 2) if Fraction(value) in solutions]
    return max(near) if greatest else min(near)


@derives_key("discriminant", verbatim=("quadratic",))
def discriminant(quadratic: str, **values: int) -> Fraction:
    below, c, above = (Fraction(value_of(quadratic, {"x": x, **values})) for x in (-1, 0, 1))
    a, b = (above + below) / 2 - c, (above - below) / 2
    return b * b - 4 * a * c


@derives_key("equal-roots", verbatim=("quadratic",))
def equal_roots(quadratic: str, letter: str) -> Fraction:
    """The value of a letter in the constant term that makes the discriminant zero."""
    at_zero, at_one, at_two = (discriminant(quadratic, **{letter: value}) for value in range(3))
    if at_two - at_one != at_one - at_zero:
        raise undecided()
    return at_zero / (at_zero - at_one)


@derives_key("make-subject", verbatim=("formula",))
def make_subject(formula: str, letter: str) -> str:
    """The key must be the same relation as the formula. That it gives `letter` is for its form to show."""
    tree = read(formula)
    others = dict.fromkeys(variables(tree) - {letter}, Fraction(101, 7))
    solutions = solve_system([tree], [letter], others)
    if solutions is None:
        raise undecided()
    if solutions.free or len(solutions.points) != 1:
        raise Unsound(Code.NO_UNIQUE_SOLUTION, _("The formula does not fix {letter}.", letter=letter))
    return formula


@derives_key("range-for-roots", settings=("sign",), verbatim=("quadratic",))
def range_for_roots(quadratic: str, letter: str, sign: str) -> str:
    """The values of a letter in the constant term that give the discriminant this sign."""
    at_zero, at_one = (discriminant(quadratic, **{letter: value}) for value in range(2))
    return f"{at_zero}+({at_one - at_zero}){letter}{sign}0"


@derives_key("linear-coefficient", verbatim=("equation",))
def linear_coefficient(equation: str) -> Fraction:
    """The b of a quadratic equation, once its right side has been taken from its left."""
    difference = "({})-({})".format(*equation.split("="))
    return (Fraction(value_of(difference, {"x": 1})) - Fraction(value_of(difference, {"x": -1}))) / 2


@derives_key("least-value", verbatim=("quadratic",))
def least_value(quadratic: str) -> Fraction:
    below, c, above = (Fraction(value_of(quadratic, {"x": x})) for x in (-1, 0, 1))
    if above + below <= 2 * c:
        raise _endless()
    return -discriminant(quadratic) / (2 * (above + below) - 4 * c)


@derives_key("touching", verbatim=("curve", "line"))
def touching(curve: str, line: str, letter: str) -> Fraction:
    return equal_roots(f"({curve})-({line})", letter)
