"""Questions about what satisfies an equation or an inequality, and about how many things do."""

from collections.abc import Mapping
from fractions import Fraction
from itertools import product
from typing import Any

from i18n import Message
from i18n import gettext_lazy as _
from mathcore.algebra import is_true, solve_system
from mathcore.tree import variables
from questions.validator.marking import read
from questions.validator.registry import derives_key
from questions.validator.report import the_only, undecided
from questions.validator.tasks.formulas import value_of

NO_SOLUTION = _("No solution")
ONE_SOLUTION = _("Exactly one solution")
ENDLESS_SOLUTIONS = _("Infinitely many solutions")
_SIGNS = {"at least": ">=", "at most": "<=", "more than": ">", "less than": "<"}


@derives_key("holds", verbatim=("statement",))
def holds(statement: str, values: Mapping[str, Any]) -> bool:
    return is_true(read(statement), {name: Fraction(value) for name, value in values.items()})


@derives_key("one-that-satisfies", settings=("offered",), verbatim=("statement",))
def one_that_satisfies(statement: str, offered: list[Mapping[str, Any]]) -> str:
    values = the_only([each for each in offered if holds(statement, each)])
    return ", ".join(f"{name}={value}" for name, value in values.items())


@derives_key("how-many-solutions")
def how_many_solutions(equations: list[str]) -> Message:
    trees = [read(equation) for equation in equations]
    solutions = solve_system(trees, sorted(set().union(*map(variables, trees))))
    if solutions is None:
        raise undecided()
    if solutions.free:
        return ENDLESS_SOLUTIONS
    return ONE_SOLUTION if solutions.points and bool(the_only(solutions.points)) else NO_SOLUTION


@derives_key("value-for-solutions", settings=("endless",), verbatim=("equation",))
def value_for_solutions(equation: str, letter: str, endless: bool) -> Fraction:
    """The value of a letter that leaves a linear equation in x with no solution, or with every one."""
    difference = "({})-({})".format(*equation.split("="))

    def line(value: Fraction) -> tuple[Fraction, Fraction]:
        at_zero, at_one = (Fraction(value_of(difference, {"x": x, letter: value})) for x in (0, 1))
        return at_one - at_zero, at_zero

    zeros = {low / (low - high) for low, high in zip(line(Fraction(0)), line(Fraction(1)), strict=True) if low != high}
    return the_only([value for value in zeros if line(value)[0] == 0 and (line(value)[1] == 0) == endless])


@derives_key("positive-whole-solutions", verbatim=("equation",))
def positive_whole_solutions(equation: str) -> int:
    """How many pairs fit ax + by = c, where a and b are positive."""
    left, total = equation.split("=")
    a, b = (Fraction(value_of(left, {"x": x, "y": 1 - x})) for x in (1, 0))
    if min(a, b) < 1:
        raise undecided()
    return sum(a * x + b * y == int(total) for x, y in product(range(1, int(total)), repeat=2))


@derives_key("in-symbols", settings=("phrases",))
def in_symbols(quantity: str, phrases: list[str], limits: list[Any]) -> str:
    """The inequality that says a quantity is "at least" one limit, "less than" another, and so on."""
    return " and ".join(f"{quantity}{_SIGNS[phrase]}{limit}" for phrase, limit in zip(phrases, limits, strict=True))


@derives_key("sign-between", verbatim=("known", "left", "right"))
def sign_between(known: str, left: str, right: str) -> str:
    """How two expressions compare wherever an inequality in a and b holds."""
    pairs = [{"a": a, "b": b} for a, b in product((-7, -1, 2, 9), repeat=2)]
    gaps = {Fraction(value_of(f"({left})-({right})", pair)) > 0 for pair in pairs if holds(known, pair)}
    return f"{left}{'>' if the_only(list(gaps)) else '<'}{right}"


@derives_key("iterate", settings=("times",), verbatim=("formula",))
def iterate(formula: str, start: Any, times: int) -> Fraction | str:
    value = start
    for _time in range(times):
        value = value_of(formula.replace("x_n", "(x)"), {"x": value})
    return value


@derives_key("sign-change", verbatim=("expression",))
def sign_change(expression: str) -> int:
    """The whole number below the one positive root."""
    signs = [Fraction(value_of(expression, {"x": x})) > 0 for x in range(12)]
    return the_only([x for x in range(11) if signs[x] != signs[x + 1]])
