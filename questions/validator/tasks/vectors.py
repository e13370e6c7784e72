"""Tasks about vectors, in components or in terms of a and b."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from questions.grids import Place, write_points
from questions.validator.registry import derives_key
from questions.validator.report import the_only


def _combined(terms: Sequence[Sequence[Any]]) -> Place:
    return tuple(sum((Fraction(times) * vector[axis] for times, vector in terms), Fraction(0)) for axis in (0, 1))


@derives_key("vector sum")
def vector_sum(terms: Sequence[Sequence[Any]], over: int = 1) -> str:
    """Each term is a multiplier and a vector."""
    return write_points([[value / over for value in _combined(terms)]])


@derives_key("parallel vector")
def parallel_vector(vector: Sequence[int], across: int) -> int:
    return the_only([up for up in range(-99, 100) if across * vector[1] == up * vector[0]])


@derives_key("vector route")
def vector_route(points: Mapping[str, Sequence[Any]], route: str, as_multiple_of: str = "") -> str | Fraction:
    """OA is a and OB is b.

    `["between", P, Q, m, n]` divides PQ as m:n, `["stretch", P, Q, k]` is k times as far from P as Q is,
    and `["step", P, Q, R]` is P moved as Q is to R.
    """
    at: dict[str, Sequence[Any]] = {"O": (0, 0), "A": (1, 0), "B": (0, 1)}
    # Stored JSON may not keep the order, so each point waits for those that it needs.
    for name, (kind, first, second, *rest) in [*points.items()] * len(points):
        if not all(each in at for each in (first, second, *rest) if isinstance(each, str)):
            continue
        if kind != "step":
            share = Fraction(rest[0], sum(rest) if kind == "between" else 1)
            at[name] = _combined([(1 - share, at[first]), (share, at[second])])
        else:
            at[name] = _combined([(1, at[first]), (-1, at[second]), (1, at[rest[0]])])

    def vector(ends: str) -> Place:
        return _combined([(-1, at[ends[0]]), (1, at[ends[1]])])

    a, b = vector(route)
    if not as_multiple_of:
        return f"({a})a+({b})b"
    other_a, other_b = vector(as_multiple_of)
    return the_only([a / other_a if other_a else b / other_b] * (a * other_b == b * other_a))
