"""A figure drawn to scale, and what its stated facts settle.

A fact is `AB∥CD`, `AB⊥CD`, `△ABC≅△DEF`, or an equation between sums of angles `∠ABC`, lengths `AB`, areas `[ABC]`,
numbers and `x`. A quantity is settled if no small movement of the points can change it and keep every fact true.
"""

import cmath
import math
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import combinations, pairwise

from i18n import gettext_lazy as _
from questions.validator.report import Code, Unsound

Places = Mapping[str, complex]
Quantity = Callable[[Places], float]

_TERM = re.compile(r"([+-]?)([\d.]*)(∠[A-Z]{3}|\[[A-Z]{3,}\]|[A-Z]{2}|x)?")
_NUDGE = 1e-5
_NEGLIGIBLE = 1e-5
_LARGEST_DENOMINATOR = 60


def angle_at(at: Places, names: str) -> float:
    first, vertex, last = (at[name] for name in names)
    return abs(math.degrees(cmath.phase((last - vertex) / (first - vertex))))


def _size(at: Places, name: str) -> float:
    if name in ("", "x"):
        return at["x"].real if name else 1
    if name[0] == "∠":
        return angle_at(at, name[1:])
    if name[0] == "[":
        corners = [at[corner] for corner in name[1:-1] + name[1]]
        return abs(sum((one.conjugate() * other).imag for one, other in pairwise(corners))) / 2
    return abs(at[name[0]] - at[name[1]])


def _sum(text: str) -> Quantity:
    found = [each for each in _TERM.finditer(text) if each[2] or each[3]]
    if not found or "".join(each[0] for each in found) != text:
        raise ValueError(text)
    terms = [(float(each[1] + (each[2] or "1")), each[3] or "") for each in found]
    return lambda at: sum(times * _size(at, name) for times, name in terms)


def _difference(left: Quantity, right: Quantity) -> Quantity:
    return lambda at: left(at) - right(at)


def _sine(one: str, other: str, turned: complex = 1) -> Quantity:
    return lambda at: math.sin(cmath.phase(turned * (at[one[0]] - at[one[-1]]) / (at[other[0]] - at[other[-1]])))


def _errors(fact: str) -> Iterator[Quantity]:
    """Quantities that are zero where the fact holds."""
    if "∥" in fact or "⊥" in fact:
        for one, other in pairwise(re.split("[∥⊥]", fact)):
            yield _sine(one, other, 1j if "⊥" in fact else 1)
    elif "≅" in fact:
        one, other = fact.replace("△", "").split("≅")
        for start, end in combinations(range(3), 2):
            yield _difference(_sum(one[start] + one[end]), _sum(other[start] + other[end]))
    else:
        sides = [_sum(side) for side in fact.replace("°", "").split("=")]
        if len(sides) < 2:
            raise ValueError(fact)
        yield from (_difference(left, right) for left, right in pairwise(sides))


class Drawing:
    def __init__(self, points: Mapping[str, Sequence[float]], lines: Sequence[str], facts: Sequence[str]) -> None:
        """Each of `lines` lists the points along one straight line."""
        self._at = {name: complex(*place) for name, place in points.items()} | {"x": 0j}
        errors = [_sine(line[0] + inner, line) for line in lines for inner in line[1:-1]]
        errors += [error for fact in facts for error in _errors(fact)]
        for error in errors:
            if abs(slope := error(self._at | {"x": 1}) - error(self._at)) > _NEGLIGIBLE:
                self._at["x"] = complex(-error(self._at) / slope)
                break
        if any(abs(error(self._at)) > _NEGLIGIBLE for error in errors):
            raise Unsound(Code.CONTRADICTION, _("The figure's measures contradict each other."))
        # The directions in which the points cannot move, at right angles to each other.
        self._barred: list[list[float]] = []
        for error in errors:
            if any(free := self._freedom(error)):
                self._barred.append(free)

    def value_of(self, wanted: str) -> Fraction:
        quantity = _sum(wanted)
        if any(self._freedom(quantity)):
            raise Unsound(Code.INSUFFICIENT_CONDITION, _("The values given do not settle {wanted}.", wanted=wanted))
        exact = Fraction(quantity(self._at)).limit_denominator(_LARGEST_DENOMINATOR)
        if abs(exact - quantity(self._at)) > _NEGLIGIBLE:
            raise ValueError(wanted)
        return exact

    def implies(self, fact: str) -> bool:
        return all(abs(error(self._at)) < _NEGLIGIBLE and not any(self._freedom(error)) for error in _errors(fact))

    def _freedom(self, quantity: Quantity) -> list[float]:
        """The unit direction in which the quantity can still change, or nothing."""
        slopes = [
            (quantity(self._at | {name: place + nudge}) - quantity(self._at | {name: place - nudge})) / (2 * _NUDGE)
            for name, place in self._at.items()
            for nudge in (_NUDGE, _NUDGE * 1j)
        ]
        scale = max(math.hypot(*slopes), 1)
        for barred in self._barred:
            share = sum(slope * each for slope, each in zip(slopes, barred, strict=True))
            slopes = [slope - share * each for slope, each in zip(slopes, barred, strict=True)]
        left = math.hypot(*slopes)
        return [slope / left for slope in slopes] if left > _NEGLIGIBLE * scale else []
