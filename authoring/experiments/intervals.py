"""Estimates with 95% intervals."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist

Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float


def share_interval(share: float, count: int) -> Estimate:
    """Wilson's, which stays honest when every case went one way."""
    centre, spread = share + Z**2 / (2 * count), Z * math.sqrt(share * (1 - share) / count + Z**2 / (4 * count**2))
    scale = 1 + Z**2 / count
    return Estimate(share, max((centre - spread) / scale, 0), min((centre + spread) / scale, 1))


def ratio_interval(pairs: Sequence[tuple[float, float]]) -> Estimate:
    """The sum of the first values over the sum of the second, by the delta method. Over ones, it is a mean."""
    count, below = len(pairs), sum(second for _first, second in pairs)
    ratio = sum(first for first, _second in pairs) / below
    squares = sum((first - ratio * second) ** 2 for first, second in pairs)
    margin = _student_t(count - 1) * math.sqrt(squares * count / (count - 1)) / below
    return Estimate(ratio, ratio - margin, ratio + margin)


def difference(a: Estimate, b: Estimate) -> Estimate:
    """B less A, with the two intervals combined as in Newcombe's method."""
    value = b.value - a.value
    return Estimate(
        value,
        value - math.hypot(b.value - b.low, a.high - a.value),
        value + math.hypot(b.high - b.value, a.value - a.low),
    )


def _student_t(degrees: int) -> float:
    """By its series in the normal quantile, which is within 0.01 from seven degrees of freedom."""
    return Z + (Z**3 + Z) / (4 * degrees) + (5 * Z**5 + 16 * Z**3 + 3 * Z) / (96 * degrees**2)
