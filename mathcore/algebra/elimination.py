"""Getting rid of letters, roots and absolute values. The results may gain solutions, but never lose one."""

from collections.abc import Iterable, Mapping

from mathcore.algebra.effort import TooHard
from mathcore.algebra.polynomial import Polynomial
from mathcore.algebra.rational import Atom

_MAX_BRANCHES = 64


def eliminate(equations: Iterable[Polynomial], name: str) -> list[Polynomial]:
    """Polynomials without the letter that are zero wherever all of `equations` are."""
    with_letter: list[Polynomial] = []
    without: list[Polynomial] = []
    waiting = list(equations)
    while True:
        for equation in filter(None, waiting):
            (with_letter if name in equation.letters else without).append(equation)
        if len(with_letter) < 2:
            return without
        pivot, *others = sorted(with_letter, key=lambda each: (each.degree(name), each.degree(), len(each.terms)))
        waiting = [other.remainder(pivot, name) for other in others]
        with_letter = [pivot]


def without_radicals(polynomial: Polynomial, atoms: Mapping[str, Atom]) -> list[Polynomial]:
    """Polynomials with no root or absolute value, one of which is zero wherever `polynomial` is."""
    branches = [polynomial]
    for name, atom in reversed(list(atoms.items())):
        if atom.kind in ("abs", "root"):
            branches = [each for branch in branches for each in _without_radical(branch, name, atom)]
        if len(branches) > _MAX_BRANCHES:
            raise TooHard
    return branches


def _without_radical(polynomial: Polynomial, name: str, atom: Atom) -> list[Polynomial]:
    if name not in polynomial.letters:
        return [polynomial]
    inside = atom.arguments[0]
    letter = Polynomial.letter(name)
    if atom.kind == "abs":
        definitions = [letter * inside.denominator - inside.numerator, letter * inside.denominator + inside.numerator]
        return [polynomial.remainder(definition, name) for definition in definitions]
    definition = letter**atom.degree * inside.denominator - inside.numerator
    reduced = polynomial.remainder(definition, name)
    # Squaring √(x²) = x leaves nothing. It holds on whole stretches, which end where a coefficient changes sign.
    return eliminate([reduced, definition], name) or [Polynomial({}), *reduced.coefficients(name)]
