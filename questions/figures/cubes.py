"""Solids built from cubes, and flat shapes made of squares: their views and the nets of a cube."""

from collections.abc import Mapping, Sequence

from i18n import Message
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.canvas import BLUE, SMALL_TEXT_SIZE, TEXT_SIZE, Canvas, Label, Spot
from questions.figures.plane import Point

# How many cubes stand on each square: the back row first, each from left to right.
Heights = Sequence[Sequence[int]]
# Across and up.
Cell = tuple[int, int]
# Each by its name, with what is written in each of its squares.
Shapes = Mapping[str, Mapping[Cell, str]]

_DEPTH = 0.4 + 0.4j
# A cube hides what is behind it, so its colours are opaque, and the same on a light page and a dark one.
_FRONT, _TOP, _SIDE, _EDGE = "#bcd7f3", "#e6f0fb", "#8fb9e8", "#1d4f8a"


def stack(heights: Heights, language: str, *, shows_front: bool = False, drawings: Shapes | None = None) -> Figure:
    """`drawings` go in a row under the solid."""
    canvas, rows = Canvas(), len(heights)
    side = min(36, 230 / (len(heights[0]) + rows * _DEPTH.real))
    for row, piles in enumerate(heights):
        for across, pile in enumerate(piles):
            for level in range(pile):
                _cube(canvas, side * (complex(across, level) + (rows - 1 - row) * _DEPTH), side)
    if shows_front:
        tip = side * len(heights[0]) / 2 - 4 - 6j
        canvas.mark([tip - 18 - 18j, tip])
        canvas.arrowhead(tip, (1 + 1j) / abs(1 + 1j))
        canvas.label(Label(_("Front").say(language), [Spot(tip - 18 - 18j, -1j)]))
    said = _lay_out(canvas, drawings, language, start=-65 - 115j, side=18, across=4) if drawings else []
    return canvas.figure(" ".join([_described(heights).say(language), *said]))


def _described(heights: Heights) -> Message:
    if len({pile for piles in heights for pile in piles}) == 1:
        said = _("A cuboid of cubes: {length} long, {width} deep and {height} high.")
        return said.with_values(length=len(heights[0]), width=len(heights), height=heights[0][0])
    said = _("Piles of cubes. Their heights, from the back row to the front and from left to right, are {heights}.")
    return said.with_values(heights="; ".join(", ".join(map(str, piles)) for piles in heights))


def _cube(canvas: Canvas, corner: Point, side: float) -> None:
    for start, one, other, colour in ((0, 1, 1j, _FRONT), (1j, 1, _DEPTH, _TOP), (1, _DEPTH, 1j, _SIDE)):
        canvas.tile([corner + side * (start + step) for step in (0, one, one + other, other)], colour, _EDGE)


def columns(heights: Sequence[int]) -> dict[Cell, str]:
    return {(across, up): "" for across, height in enumerate(heights) for up in range(height)}


def patterns(shapes: Shapes, language: str) -> Figure:
    """Shapes made of squares, two to a row, each over its name."""
    canvas, wide = Canvas(), 1 + max(across for cells in shapes.values() for across, _up in cells)
    side = 42 if len(shapes) == 1 else min(26, 120 / wide)
    return canvas.figure(" ".join(_lay_out(canvas, shapes, language, start=0j, side=side, across=2)))


def _lay_out(canvas: Canvas, shapes: Shapes, language: str, *, start: Point, side: float, across: int) -> list[str]:
    """Draws the shapes, and gives a sentence on each."""
    sentences = []
    wide, tall = (1 + max(cell[axis] for cells in shapes.values() for cell in cells) for axis in (0, 1))
    for place, (name, cells) in enumerate(shapes.items()):
        origin = start + complex(place % across * (wide + 1.4) * side, -(place // across) * (tall * side + 42))
        for cell, text in cells.items():
            corners = [origin + side * (complex(*cell) + step) for step in (0, 1, 1 + 1j, 1j, 0)]
            canvas.shade(corners, BLUE)
            canvas.mark(corners, width=1.5)
            if text:
                canvas.label(
                    Label(text, [Spot((corners[0] + corners[2]) / 2)], SMALL_TEXT_SIZE if len(text) > 1 else TEXT_SIZE)
                )
        if name:
            canvas.label(Label(name, [Spot(origin + side * (1 + max(x for x, _y in cells)) / 2, -1j, 5)]))
        said = _("{name} Its rows from the top, with ■ for a square and · for a gap: {rows}.")
        sentences.append(said.say(language, name=name and f"{name}:", rows=_rows(cells)).strip())
    return sentences


def _rows(cells: Mapping[Cell, str]) -> str:
    wide, tall = (1 + max(cell[axis] for cell in cells) for axis in (0, 1))
    rows = ((cells.get((across, up), "·") or "■" for across in range(wide)) for up in reversed(range(tall)))
    return "; ".join(map(" ".join, rows))
