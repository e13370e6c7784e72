"""The values that one unknown can have, when the equations leave others free."""

from collections.abc import Collection, Mapping, Sequence

from mathcore.algebra import Real
from mathcore.algebra.effort import undecided_if_too_hard
from mathcore.algebra.elimination import eliminate
from mathcore.algebra.polynomial import Polynomial
from mathcore.algebra.rational import Translator
from mathcore.algebra.real_roots import real_roots
from mathcore.errors import Undefined
from mathcore.tree import Negative, Relation, Sum


@undecided_if_too_hard
def candidates_for(
    name: str, equations: Sequence[Relation], known: Mapping[str, Real], never_zero: Collection[str]
) -> list[Real] | None:
    """Every value that it has in some solution, and perhaps others. None if they could not be listed."""
    translator = Translator(known)
    try:
        left = [translator.translate(Sum((each.sides[0], Negative(each.sides[1])))).numerator for each in equations]
    except Undefined:
        return None
    others = sorted({letter for each in left for letter in each.letters} - {name})
    while True:
        left = [_divided_through(each, never_zero) for each in left if each]
        if alone := [each for each in left if each.letters == {name}]:
            return real_roots(alone[0], name)
        if not others:
            return None
        left = eliminate(left, others.pop())


def _divided_through(equation: Polynomial, never_zero: Collection[str]) -> Polynomial:
    """The distance d cancels from vd = 48d."""
    shared = {name: min(dict(monomial).get(name, 0) for monomial in equation.terms) for name in never_zero}
    terms = {
        tuple((name, left) for name, power in monomial if (left := power - shared.get(name, 0))): coefficient
        for monomial, coefficient in equation.terms.items()
    }
    return Polynomial(terms, equation.exact)
