"""The next move with simultaneous equations."""

from collections.abc import Sequence

from i18n import gettext_lazy as _
from mathcore import tree
from mathcore.algebra import Polynomial, polynomial_of
from mathcore.algebra.critical import difference
from mathcore.next_move.expressions import expanding_move
from mathcore.next_move.moves import Move, move
from mathcore.tree import Relation
from mathcore.working.shapes import subject_of


def system_move(equations: Sequence[Relation]) -> Move | None:
    """`equations` are those so far that have several letters, oldest first. The newest is the one being worked on."""
    polynomials = [polynomial_of(difference(each.sides[0], each.sides[-1])) for each in equations]
    newest = polynomials[-1]
    partners = [
        (equation, each)
        for equation, each in zip(equations, polynomials, strict=True)
        if each and newest and each.ratio_to(newest) is None
    ]
    if not newest or not partners:
        return None
    partner, other = partners[-1]
    for equation in (equations[-1], partner):
        if subject := subject_of(equation):
            return move(
                "substitute",
                _(
                    "One equation has {letter} alone. Put what it equals in place of {letter} in the other, in "
                    "brackets."
                ),
                letter=subject,
            )
    if max(newest.degree(), other.degree()) > 1:
        return move(
            "make-subject", _("Get one letter alone in the simpler equation, ready to substitute it into the other.")
        )
    if found := next(filter(None, map(expanding_move, equations[-1].sides)), None):
        return found
    matches = (_elimination(newest, each) for _equation, each in reversed(partners))
    return next(filter(None, matches), None) or move(
        "match-coefficients",
        _("Multiply one equation, or both, so that one letter has the same size of coefficient in each."),
    )


def _elimination(first: Polynomial, second: Polynomial) -> Move | None:
    for letter in sorted(first.letters & second.letters):
        if first.coefficient(letter) == -second.coefficient(letter):
            return move(
                "add-equations",
                _("The terms in {letter} are opposites. Add the two equations to eliminate it."),
                letter=tree.Symbol(letter),
            )
        if first.coefficient(letter) == second.coefficient(letter):
            return move(
                "subtract-equations",
                _("The terms in {letter} match. Subtract one equation from the other to eliminate it."),
                letter=tree.Symbol(letter),
            )
    return None
