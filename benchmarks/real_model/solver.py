"""Solves a draft's equations with Python's parser and SymPy, sharing no code with the validator or with mathcore."""

import ast
import operator
import re
from typing import Any

import sympy

from questions.content import Conditions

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
        solutions = sympy.solve(equations, list(unknowns.values()), dict=True)
        found = {each.get(unknowns[name]) for each in solutions if all(rule.subs(each) for rule in constraints)}
        return bool(found == {_read(stated, {})})
    except (SyntaxError, LookupError, TypeError, ValueError, NotImplementedError):
        return False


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
            case ast.Compare(left, [relation], [right]):
                return _OPERATORS[type(relation)](build(left), build(right))
        raise ValueError(text)

    plain = re.sub(r"(?<=[\d)])\s*(?=[A-Za-z(])", "*", text.strip().replace("%", "/100")).replace("^", "**")
    return build(ast.parse(re.sub(r"(?<![<>!=])=(?!=)", "==", plain), mode="eval").body)
