"""Solves a draft's equations with Python's parser and SymPy, sharing no code with the validator or with mathcore."""

import ast
import operator
import re
from collections.abc import Iterator
from typing import Any

import sympy

from questions.content import Conditions

REACH = 1000
_OPERATORS = {
    ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Div: operator.truediv,
    ast.Pow: operator.pow, ast.USub: operator.neg,
    ast.Lt: sympy.Lt, ast.LtE: sympy.Le, ast.Gt: sympy.Gt, ast.GtE: sympy.Ge, ast.Eq: sympy.Eq, ast.NotEq: sympy.Ne,
}  # fmt: skip


def confirms(conditions: Conditions) -> bool:
    """Whether the stated answer is the only one. False too for what this solver cannot read or settle."""
    unknowns = {
        name: sympy.Symbol(name, real=True, **dict.fromkeys(domain.split("_"), True) if domain != "real" else {})
        for name, domain in conditions.unknowns.items()
    }
    try:
        equations = [_read(text, unknowns) for text in conditions.equations]
        constraints = [_read(text, unknowns) for text in conditions.constraints]
        ((name, stated),) = conditions.answer.items()
        is_whole = all(each.is_integer for each in unknowns.values())
        is_open = len(equations) < len(unknowns) or not all(each.is_Equality for each in equations)
        if is_whole and is_open:
            solutions = _searched(equations, list(unknowns.values()))
        else:
            solutions = sympy.solve(equations, list(unknowns.values()), dict=True)
        found = {each.get(unknowns[name]) for each in solutions if all(rule.subs(each) for rule in constraints)}
        return bool(found == {_read(stated, {})})
    except (SyntaxError, LookupError, TypeError, ValueError, NotImplementedError):
        return False


def _searched(equations: list[Any], unknowns: list[Any]) -> Iterator[dict[Any, Any]]:
    """Tries the first unknown at each whole number in reach, and solves for the rest."""
    first, *rest = unknowns
    for value in map(sympy.Integer, range(0 if first.is_nonnegative else -REACH, REACH + 1)):
        left = [each for equation in equations if (each := equation.subs(first, value)) is not sympy.true]
        if sympy.false not in left and not (first.is_positive and value == 0):
            yield from ({first: value} | each for each in (sympy.solve(left, rest, dict=True) if left else [{}]))


def _read(text: str, unknowns: dict[str, Any]) -> Any:
    def build(node: ast.expr) -> Any:
        match node:
            case ast.Constant(value):
                return sympy.Rational(str(value))
            case ast.Name(name):
                return unknowns[name]
            case ast.UnaryOp(sign, operand):
                return _OPERATORS[type(sign)](build(operand))
            case ast.BinOp(left, sign, right):
                return _OPERATORS[type(sign)](build(left), build(right))
            case ast.BoolOp(ast.Or(), choices):
                return sympy.Or(*map(build, choices))
            case ast.Call(ast.Name("lcm" | "gcd" as name), [left, right]):
                return getattr(sympy, name)(build(left), build(right))
            case ast.Compare(left, [relation], [right]):
                return _OPERATORS[type(relation)](build(left), build(right))
        raise ValueError(text)

    plain = re.sub(r"(?<=[\d)])\s*(?!or\b)(?=[A-Za-z(])", "*", text.strip().replace("%", "/100")).replace("^", "**")
    return build(ast.parse(re.sub(r"(?<![<>!=])=(?!=)", "==", plain), mode="eval").body)
