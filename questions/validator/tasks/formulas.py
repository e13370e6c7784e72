"""Tasks set as a formula: rewrite it, evaluate it, or solve it."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from i18n import gettext_lazy as _
from mathcore.algebra import solution_set, solve_system
from mathcore.errors import TooLarge, Undefined
from mathcore.evaluation import evaluate
from mathcore.printing import to_latex
from mathcore.tree import Brackets, substitute, variables
from questions.validator.marking import read
from questions.validator.registry import derives_key
from questions.validator.report import Code, Unsound, undecided


def value_of(expression: str, values: Mapping[str, Any] | None = None) -> Fraction | str:
    """Exact: a Fraction, or the expression itself where its value is irrational."""
    tree = substitute(read(expression), {name: Brackets(read(str(value))) for name, value in (values or {}).items()})
    try:
        value = evaluate(tree)
    except Undefined as error:
        raise Unsound(Code.OUT_OF_DOMAIN, _("{expression} has no value.", expression=expression)) from error
    except TooLarge as error:
        raise undecided() from error
    return value if isinstance(value, Fraction) else to_latex(tree)


@derives_key("evaluate", verbatim=("expression",))
def evaluate_shown(expression: str, values: Mapping[str, Any] | None = None) -> Fraction | str:
    return value_of(expression, values)


@derives_key("calculate")
def calculate(expression: str) -> Fraction | str:
    """For a calculation that the text describes in words."""
    return value_of(expression)


@derives_key("rewrite", verbatim=("expression",))
def rewrite(expression: str) -> str:
    """Simplify, expand or factor: the key has the expression's value, and the gate holds it to its form."""
    return expression


@derives_key("solve", verbatim=("statement",))
def solve(statement: str) -> str:
    """Every solution of an equation or an inequality in one letter."""
    tree = read(statement)
    solutions = solution_set(tree, min(variables(tree), default="x"))
    if solutions is None:
        raise undecided()
    if solutions.is_empty:
        return r"\emptyset"
    if solutions.points and all(isinstance(point, Fraction) for point in solutions.points):
        return " or ".join(f"{min(variables(tree))}={point}" for point in solutions.points)
    return statement


@derives_key("fill", verbatim=("statement",))
def fill(statement: str) -> Fraction:
    """The number that belongs in the box, written `\\square`, of an equation."""
    solutions = solve_system([read(statement.replace(r"\square", "(x)"))], ["x"])
    if solutions is None:
        raise undecided()
    if solutions.free or len(solutions.points) != 1:
        raise Unsound(Code.NO_UNIQUE_SOLUTION, _("Not exactly one number fits the box."))
    return solutions.points[0]["x"]
