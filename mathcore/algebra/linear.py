"""Exact elimination for linear systems."""

from collections.abc import Sequence

from mathcore.algebra.polynomial import Polynomial


def solve_linear(equations: Sequence[Polynomial], unknowns: Sequence[str]) -> dict[str, Polynomial] | None:
    """Each unknown in terms of the free ones, which stand for themselves. None for a contradiction."""
    solved: dict[str, Polynomial] = {}
    for equation in equations:
        for name in equation.letters.intersection(solved):
            equation = equation.replace(name, solved[name])
        pivot = next((name for name in unknowns if equation.coefficient(name)), None)
        if pivot is None:
            if equation:
                return None
            continue
        value = equation.coefficients(pivot)[0].scaled(-1 / equation.coefficient(pivot))
        solved = {name: each.replace(pivot, value) for name, each in solved.items()} | {pivot: value}
    return {name: solved.get(name, Polynomial.letter(name)) for name in unknowns}
