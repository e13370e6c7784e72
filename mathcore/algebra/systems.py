"""The real solutions of several equations together."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice

from mathcore import tree
from mathcore.algebra.approximation import Values, as_fraction, from_approximation, order
from mathcore.algebra.critical import difference
from mathcore.algebra.effort import TooHard, undecided_if_too_hard
from mathcore.algebra.linear import solve_linear
from mathcore.algebra.polynomial import Polynomial
from mathcore.algebra.rational import Translator
from mathcore.algebra.scanning import periodic_arguments
from mathcore.algebra.search import Search
from mathcore.algebra.statements import cases, holds_at, normalise
from mathcore.algebra.sympy_process import ask_sympy
from mathcore.errors import TooLarge, Undefined
from mathcore.reals import Real
from mathcore.tree import Node, Relation

_MAX_POINTS = 200
_FREE_VALUES = (Fraction(1), Fraction(2), Fraction(37, 16))


@dataclass(frozen=True)
class Solutions:
    """`points` holds every solution when no letter is `free`, and otherwise some examples.

    A linear system also has its `family`: each unknown as a polynomial in the free letters.
    """

    points: tuple[dict[str, Real], ...]
    free: tuple[str, ...] = ()
    family: dict[str, Polynomial] | None = None


def solve_system(equations: Sequence[Node], unknowns: Sequence[str], known: Values | None = None) -> Solutions | None:
    """Inequalities and alternatives may stand among the equations. Each point includes the `known` values."""
    known = known or {}
    letters = [name for name in unknowns if name not in known]
    try:
        statement = tree.And(tuple(map(normalise, equations)))
        if tree.variables(statement) - {*letters, *known}:
            return None
        return _solve(statement, letters, known) or _solve_with_sympy(statement, letters, known)
    except (TooHard, TooLarge):
        return None


@undecided_if_too_hard
def _solve(statement: Node, letters: Sequence[str], known: Values) -> Solutions:
    alternatives = cases(statement)
    if len(alternatives) == 1 and (solutions := _solve_if_linear(alternatives[0], letters, known)):
        return solutions
    points: list[dict[str, Real]] = []
    free: set[str] = set()
    for case in alternatives:
        search = Search(case)
        found = list(islice(search.points(letters, known), _MAX_POINTS))
        if not search.free and (not search.is_exhaustive or len(found) == _MAX_POINTS):
            raise TooHard
        points += found
        free |= search.free
    return Solutions(_distinct(points), tuple(name for name in letters if name in free))


def _solve_if_linear(case: Sequence[Relation], letters: Sequence[str], known: Values) -> Solutions | None:
    if any(each.operators != ("=",) for each in case):
        return None
    translator = Translator(known)
    try:
        functions = [translator.translate(difference(*each.sides)) for each in case]
    except Undefined:
        return Solutions(())
    if translator.atoms or any(each.numerator.degree() > 1 for each in functions):
        return None
    family = solve_linear([each.numerator for each in functions], letters)
    if family is None:
        return Solutions(())
    free = tuple(name for name in letters if family[name].coefficient(name))
    choices = [{name: value**place for place, name in enumerate(free, 1)} for value in _FREE_VALUES] if free else [{}]
    points = [{**known, **{name: family[name].at(choice) for name in letters}} for choice in choices]
    if not all(each.is_polynomial for each in functions):
        points = [point for point in points if all(holds_at(each, point) for each in case)]
    return Solutions(tuple(points), free, family) if points else Solutions(())


def _solve_with_sympy(statement: Node, letters: Sequence[str], known: Values) -> Solutions | None:
    """Its answers are believed only where they are numbers that satisfy the statement."""
    if periodic_arguments(statement, frozenset(letters)):
        return None
    given = {name: tree.number(as_fraction(value)) for name, value in known.items()}
    points = []
    for case in cases(statement):
        equations = [tree.substitute(difference(*each.sides), given) for each in case if each.operators == ("=",)]
        found = ask_sympy("solve", equations, list(letters))
        if not found:
            return None
        points += [{**known, **{name: from_approximation(each[name]) for name in letters}} for each in found]
    return Solutions(_distinct([point for point in points if holds_at(statement, point)]))


def _distinct(points: Sequence[dict[str, Real]]) -> tuple[dict[str, Real], ...]:
    kept: list[dict[str, Real]] = []
    for point in points:
        if all(any(order(point[name], other[name]) for name in point) for other in kept):
            kept.append(point)
    return tuple(kept)
