"""Draws the symbols of glyph_strokes.txt with an unsteady hand."""

from collections import defaultdict
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

Stroke = np.ndarray
# The top of a symbol and its height, where a digit runs from 0 to 1.
SEATS = {
    "acemnorsuvwxzπα": (0.33, 0.67),
    "gpqyj": (0.33, 1.05),
    "f()[]/β": (-0.1, 1.25),
    "+×÷<>:": (0.25, 0.6),
    "≤≥≠±": (0.12, 0.8),
    "=≈": (0.4, 0.33),
    "-": (0.5, 0.4),
    ".": (0.8, 0.05),
    ",": (0.85, 0.3),
}
SEAT = {symbol: seat for symbols, seat in SEATS.items() for symbol in symbols}


class Drawing(NamedTuple):
    aspect: float
    strokes: list[list[str]]


@cache
def drawings() -> dict[str, list[Drawing]]:
    found = defaultdict(list)
    for line in Path(__file__).with_name("glyph_strokes.txt").read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            symbol, aspect, strokes = line.split(maxsplit=2)
            found[symbol].append(Drawing(float(aspect), [stroke.split() for stroke in strokes.split("|")]))
    return dict(found)


STEPS = np.linspace(0, 1, 6)[:, None] ** np.arange(4)
CATMULL_ROM = STEPS @ np.array([[0, 2, 0, 0], [-1, 0, 1, 0], [2, -5, 4, -1], [-1, 3, -3, 1]]) / 2


def curve(points: np.ndarray) -> Stroke:
    padded = np.vstack([points[0], points, points[-1]])
    return np.vstack([CATMULL_ROM @ padded[start : start + 4] for start in range(len(points) - 1)])


def trace(drawing: Drawing, random: np.random.Generator, shake: float) -> list[Stroke]:
    """The strokes of one symbol, about one unit high."""
    size = np.array([drawing.aspect, 1]) / max(1, drawing.aspect / 1.6)
    strokes = []
    for stroke in drawing.strokes:
        points = np.array([[int(point[0]), int(point[1])] for point in stroke]) / 9 * size
        points += random.normal(0, 0.035 * shake, points.shape) * np.sqrt(size)
        points += random.normal(0, 0.035 * shake, 2) * size
        if len(points) == 1:
            points = np.vstack([points, points + random.normal(0, 0.03 * shake, 2)])
        elif len(points) == 2:
            points = np.vstack([points[0], points.mean(0) + random.normal(0, 0.02 * shake, 2), points[1]])
        corners = [0, *(n for n, point in enumerate(stroke) if point.endswith("'")), len(points) - 1]
        strokes.append(np.vstack([curve(points[start : end + 1]) for start, end in pairwise(corners)]))
    return warped(strokes, random, shake)


def warped(strokes: list[Stroke], random: np.random.Generator, shake: float) -> list[Stroke]:
    turn, slant, stretch = random.normal([0, -0.08 * shake, 0], np.array([0.08, 0.16, 0.25]) * shake)
    linear = np.array([[np.exp(stretch), turn], [slant - turn, 1]])
    waves, phase = random.normal(0, 3, (2, 4)), random.uniform(0, 6.3, 4)
    sway = random.normal(0, 0.035 * shake, (4, 2))
    return [(stroke + np.sin(stroke @ waves + phase) @ sway) @ linear for stroke in strokes]


def draw(canvas: np.ndarray, strokes: list[Stroke], pen_width: int, colour: int | tuple[int, ...]) -> None:
    fine = [np.round(stroke * 16).astype(np.int32) for stroke in strokes]
    cv2.polylines(canvas, fine, False, colour, pen_width, cv2.LINE_AA, shift=4)


def one_symbol(symbol: str, random: np.random.Generator) -> list[Stroke]:
    choices = drawings()[symbol]
    strokes = trace(choices[random.integers(len(choices))], random, random.uniform(0.4, 1.45))
    if len(strokes) > 1 and symbol.isalnum() and symbol not in "ij" and random.random() < 0.08:
        return [np.vstack(strokes)]  # The pen was not lifted.
    if symbol.isalnum() and random.random() < 0.2:
        strokes[-1] = np.vstack([strokes[-1], strokes[-1][-1] + random.normal(0, 0.09, 2)])
    if symbol.isalnum() and random.random() < 0.2:
        strokes[0] = np.vstack([strokes[0][0] + random.normal(0, 0.09, 2), strokes[0]])
    return strokes
