"""Which linear equations follow from others."""

from collections.abc import Hashable, Iterable, Mapping

Vector = Mapping[Hashable, float]
_ZERO = 1e-9


class Span:
    def __init__(self, vectors: Iterable[Vector] = ()) -> None:
        self._rows: list[tuple[Hashable, Vector]] = []
        for vector in vectors:
            rest = self.remainder(vector)
            # The constant term, whose key is (), is never solved for.
            if unknowns := [key for key in rest if key != ()]:
                pivot = max(unknowns, key=lambda key: abs(rest[key]))
                self._rows.append((pivot, {key: value / rest[pivot] for key, value in rest.items()}))

    def remainder(self, vector: Vector) -> Vector:
        """Empty where the vector is a combination of the span's own."""
        rest = dict(vector)
        for pivot, row in self._rows:
            if times := rest.get(pivot):
                for key, value in row.items():
                    rest[key] = rest.get(key, 0) - times * value
        return {key: value for key, value in rest.items() if abs(value) > _ZERO}


def summed(terms: Iterable[tuple[Hashable, float]]) -> Vector:
    vector: dict[Hashable, float] = {}
    for key, value in terms:
        vector[key] = vector.get(key, 0) + value
    return {key: value for key, value in vector.items() if abs(value) > _ZERO}


def are_proportional(one: Vector, other: Vector) -> bool:
    return bool(one) and one.keys() == other.keys() and not Span([one]).remainder(other)
