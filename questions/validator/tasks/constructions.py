"""Tasks about a drawing to scale. Each measures it, and knows nothing of how it was made.

A measure is a number, a length `AB`, an angle `<ABC`, a distance from a line `A|BC`, or a bearing `^AB`.
"""

import cmath
import math
from collections.abc import Mapping, Sequence
from typing import Any

from questions.geometry.curves import Circle
from questions.parts import ConstructionPart, MeasurementPart
from questions.validator.registry import judges_part


def size_of(measure: str, at: Mapping[str, complex]) -> float:
    if measure[0].isdigit():
        return float(measure)
    first, second, *third = (at[name] for name in measure if name.isalpha())
    if measure[0] == "^":
        return math.degrees(math.atan2((second - first).real, (second - first).imag)) % 360
    if measure[0] == "<":
        return abs(math.degrees(cmath.phase((third[0] - second) / (first - second))))
    if "|" in measure:
        return abs(((first - second) / (third[0] - second)).imag * abs(third[0] - second))
    return abs(second - first)


def _placed(points: Mapping[str, Sequence[Any]]) -> dict[str, complex]:
    return {name: complex(x, y) for name, (x, y) in points.items()}


@judges_part("construct", settings=("points",))
def construct(part: ConstructionPart, points: Mapping[str, Sequence[Any]], facts: Sequence[str]) -> bool:
    """The key is carried out. Every fact, such as `XA=XB`, must hold with X as its point, or anywhere on its line."""
    at = _placed(points)
    drawing = part.read(part.right_answer().text)
    if drawing.mark is not None:
        results = [drawing.mark]
    elif isinstance(last := drawing.drawn[-1], Circle):
        results = [last.at(degrees) for degrees in (10, 130, 250)]
    else:
        results = [last.start + share * (last.end - last.start) for share in (0.37, 0.81, 1.23)]
    sides = [[size_of(side, at | {"X": result}) for side in fact.split("=")] for fact in facts for result in results]
    return at == _placed(part.sheet.points) and bool(sides) and all(max(each) - min(each) < 0.005 for each in sides)


@judges_part("measure the drawing", settings=("points", "is_reflex"))
def measure_the_drawing(
    part: MeasurementPart,
    points: Mapping[str, Sequence[Any]],
    measures: Sequence[str],
    scale: float = 1,
    is_reflex: bool = False,
) -> bool:
    """The key is the sum of the measures, times the scale."""
    total = sum(size_of(measure, _placed(part.sheet.points)) for measure in measures)
    size = (360 - total if is_reflex else total) * scale
    is_key = part.key is not None and abs(float(part.key.answers[0]) - size) < 0.02 * scale
    return is_key and _placed(points) == _placed(part.sheet.points)
