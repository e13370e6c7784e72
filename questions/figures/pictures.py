"""The pictures that teachers explain with: bar models, area models, balances, jumps, trees and function machines.

Labels are plain text, not LaTeX. A number is written with a true minus sign.
"""

import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.canvas import BLUE, ORANGE, SMALL_TEXT_SIZE, TEXT_SIZE, Canvas, Label, Spot, numeral, text_width
from questions.figures.plane import Point, direction

Text = str | int | Fraction
_WIDTH = 300
_ROW = 32
# Not the hyphen inside a word.
_MINUS = re.compile(r"(?<![a-z]{2})-|-(?![a-z]{2})")


def written(text: Text) -> str:
    """2/3 stays a fraction, and 1/4 is 0.25."""
    if isinstance(text, str):
        return _MINUS.sub("−", text)
    is_short = (text * 1000).denominator == 1
    return numeral(float(text)) if is_short and -(10**6) < text < 10**6 else str(text).replace("-", "−")


def _listed(texts: Sequence[Text]) -> str:
    return ", ".join(filter(None, map(written, texts)))


def _write(canvas: Canvas, text: Text, at: Point, towards: Point = 0, size: int = TEXT_SIZE) -> None:
    if written(text):
        canvas.label(Label(written(text), [Spot(at, towards)], size))


def _cell(canvas: Canvas, corner: Point, width: float, height: float, text: Text = "", colour: str = "") -> None:
    """`corner` is the top left."""
    corners = [corner, corner + width, corner + complex(width, -height), corner - 1j * height]
    canvas.mark([*corners, corner])
    if colour:
        canvas.shade(corners, colour, 0.25)
    fits = text_width(written(text), TEXT_SIZE) + 6 < width
    _write(canvas, text, corner + complex(width, -height) / 2, size=TEXT_SIZE if fits else SMALL_TEXT_SIZE)


class Bar(NamedTuple):
    """`parts` are equal unless there are `sizes`. The first `shaded` are blue, and the next `also_shaded` orange."""

    parts: Sequence[Text]
    sizes: Sequence[float | Fraction] = ()
    shaded: int = 0
    also_shaded: int = 0
    name: Text = ""
    total: Text = ""


def bar_model(bars: Sequence[Bar], language: str) -> Figure:
    """Bars on one scale, one under another."""
    canvas, top, sentences = Canvas(), 0.0, []
    sizes = [[float(size) for size in bar.sizes] or [1.0] * len(bar.parts) for bar in bars]
    scale = (_WIDTH - max(text_width(written(bar.name), TEXT_SIZE) for bar in bars)) / max(map(sum, sizes))
    for bar, widths in zip(bars, sizes, strict=True):
        if written(bar.total):
            top -= 30
            length = sum(widths) * scale
            canvas.mark([complex(x, top + y) for x, y in ((0, 3), (0, 8), (length, 8), (length, 3))], ORANGE)
            _write(canvas, bar.total, complex(length / 2, top + 8), 1j)
        _write(canvas, bar.name, complex(-2, top - _ROW / 2), -1)
        left = 0.0
        for place, (text, width) in enumerate(zip(bar.parts, widths, strict=True)):
            colour = BLUE if place < bar.shaded else ORANGE if place < bar.shaded + bar.also_shaded else ""
            _cell(canvas, complex(left, top), width * scale, _ROW, text, colour)
            left += width * scale
        top -= _ROW + 8
        said = _("A bar in {parts} parts, with {shaded} shaded. Its labels: {labels}.")
        if len(bar.parts) == 1:
            said = _("A bar in one piece. Its labels: {labels}.")
        labels = _listed([bar.name, *bar.parts, bar.total]) or "–"
        sentences.append(said.say(language, parts=len(bar.parts), shaded=bar.shaded + bar.also_shaded, labels=labels))
    return canvas.figure(" ".join(sentences))


def table(rows: Sequence[Sequence[Text]], language: str, *, head_row: bool = True, head_column: bool = False) -> Figure:
    """A place-value chart, a ratio table or a table of values. With both heads, a grid for multiplying."""
    canvas, left = Canvas(), 0.0
    for across, column in enumerate(zip(*rows, strict=True)):
        width = max(30, *(text_width(written(text), TEXT_SIZE) + 12 for text in column))
        for down, text in enumerate(column):
            is_head = (head_row and not down) or (head_column and not across)
            _cell(canvas, complex(left, -down * _ROW), width, _ROW, text, BLUE if is_head else "")
        left += width
    return canvas.figure(_("A table, row by row: {rows}.").say(language, rows="; ".join(map(_listed, rows))))


def area_model(across: Sequence[Text], down: Sequence[Text], cells: Sequence[Sequence[Text]], language: str) -> Figure:
    """A rectangle cut up to show a product. `cells` has a row for each of `down`."""
    canvas, left, height = Canvas(), 0.0, 46
    for place, column in enumerate(zip(across, *cells, strict=True)):
        width = max(90 if not place else 56, *(text_width(written(text), TEXT_SIZE) + 14 for text in column))
        _write(canvas, column[0], left + width / 2, 1j)
        for row, text in enumerate(column[1:]):
            _cell(canvas, complex(left, -row * height), width, height, text, (BLUE, ORANGE)[(row + place) % 2])
        left += width
    for row, text in enumerate(down):
        _write(canvas, text, complex(-2, -(row + 0.5) * height), -1)
    said = _("A rectangle with {across} along the top and {down} down the side. Its pieces, row by row: {rows}.")
    return canvas.figure(
        said.say(language, across=_listed(across), down=_listed(down), rows="; ".join(map(_listed, cells)))
    )


def squares(across: int, down: int, language: str, *, shaded: int = 0, columns: int = 0, rows: int = 0) -> Figure:
    """A grid with its first `shaded` squares blue, or with whole `columns` blue and `rows` orange, which overlap."""
    canvas, side = Canvas(), min(36, 280 / across, 200 / down)
    for place in range(across * down):
        row, column = divmod(place, across)
        corners = [complex(column + x, -row - y) * side for x, y in ((0, 0), (1, 0), (1, 1), (0, 1))]
        for colour, is_shaded in ((BLUE, place < shaded or column < columns), (ORANGE, row < rows)):
            if is_shaded:
                canvas.shade(corners, colour, 0.35)
    for column in range(across + 1):
        canvas.mark([column * side, complex(column, -down) * side], width=0.8)
    for row in range(down + 1):
        canvas.mark([-1j * row * side, complex(across, -row) * side], width=0.8)
    said = _("A grid {across} squares wide and {down} high. Shaded blue: {blue}. Shaded orange: {orange}.")
    return canvas.figure(
        said.say(language, across=across, down=down, blue=shaded or columns * down, orange=rows * across)
    )


def balance(left: Sequence[Text], right: Sequence[Text], language: str, *, heavier: int = 0) -> Figure:
    """Weights on two pans. `heavier` is -1 to tip it to the left, and 1 to the right."""
    canvas, reach = Canvas(), 78
    pans = [complex(side * reach, 16 - 9 * side * heavier) for side in (-1, 1)]
    canvas.mark([pans[0], pans[0] - 16j, pans[1] - 16j, pans[1]], width=2)
    canvas.mark([0, -14 - 24j, 14 - 24j, 0], width=2)
    for pan, weights in zip(pans, (left, right), strict=True):
        canvas.mark([pan - 68, pan + 68], width=2)
        width = max([30.0, *(text_width(written(text), TEXT_SIZE) + 10 for text in weights)])
        in_a_row = max(1, min(len(weights), int(136 // width)))
        for place, text in enumerate(weights):
            row, column = divmod(place, in_a_row)
            corner = pan + complex((column - in_a_row / 2) * width, (row + 1) * 28 + 1)
            _cell(canvas, corner, width, 28, text, BLUE if any(map(str.isalpha, written(text))) else ORANGE)
    state = (_("It is level."), _("The right is heavier."), _("The left is heavier."))[heavier]
    said = _("A balance with {left} on the left and {right} on the right. {state}")
    return canvas.figure(said.say(language, left=_listed(left), right=_listed(right), state=state))


def jumps(
    stops: Sequence[int | Fraction],
    labels: Sequence[Text],
    language: str,
    *,
    names: Sequence[Text] = (),
    also: Sequence[int | Fraction] = (),
) -> Figure:
    """A number line with a labelled arrow from each stop to the next, or none if there are no `labels`.

    `names` are written under the stops in place of their numbers. `also` are more numbers to mark, such as 0.
    """
    canvas, values = Canvas(), [*stops, *also]
    scale = 250 / float(max(values) - min(values) or 1)
    low, high = float(min(values)) * scale, float(max(values)) * scale
    canvas.mark([low - 16, high + 20], width=1.6)
    canvas.arrowhead(high + 20, 1)
    shown = {value: value for value in also} | dict(zip(stops, names or stops, strict=True))
    for value, name in shown.items():
        x = float(value) * scale
        canvas.mark([x - 5j, x + 5j])
        canvas.label(Label(written(name), [Spot(x, -1j, gap) for gap in (8, 25)], 13))
        if value in stops:
            canvas.dot(x, BLUE, 3.5)
    for (start, end), label in zip(pairwise(float(stop) * scale for stop in stops), labels, strict=False):
        rise = 20 if (end > start) == (stops[1] > stops[0]) else 52
        curve = [complex(start + (end - start) * t / 12, 7 + rise * t * (12 - t) / 36) for t in range(13)]
        canvas.mark(curve, ORANGE, width=1.6)
        canvas.arrowhead(curve[-1], direction(curve[-1] - curve[-2]), ORANGE)
        canvas.label(Label(written(label), [Spot(curve[6], 1j, gap) for gap in (2, 18, 40)], 13))
    said = _("A number line that marks {stops}.").say(language, stops=_listed(list(shown.values())))
    if labels:
        said += " " + _("The jumps are {jumps}.").say(language, jumps=_listed(labels))
    return canvas.figure(said)


def machine(values: Sequence[Text], operations: Sequence[Text], language: str, *, undo: Sequence[Text] = ()) -> Figure:
    """Values in boxes, with an operation on the arrow between each and the next. `undo` labels arrows back."""
    canvas, left = Canvas(), 0.0
    for place, value in enumerate(values):
        width = max(30, text_width(written(value), TEXT_SIZE) + 12)
        _cell(canvas, complex(left, 17), width, 34, value, BLUE)
        left += width
        if place < len(operations):
            arrows = [(operations[place], 1)] + ([(undo[place], -1)] if undo else [])
            gap = max(34, *(text_width(written(text), 13) + 16 for text, _way in arrows))
            for text, way in arrows:
                middle = complex(left + gap / 2, 6 * way if undo else 0)
                tip = middle + way * (gap / 2 - 3)
                canvas.mark([2 * middle - tip, tip], ORANGE, width=1.6)
                canvas.arrowhead(tip, way, ORANGE)
                canvas.label(Label(written(text), [Spot(middle, 1j * way, 5)], 13))
            left += gap
    chain = [each for pair in zip(values, [*operations, ""], strict=True) for each in pair]
    return canvas.figure(_("A chain of operations: {chain}.").say(language, chain=_listed(chain)))


class Branch(NamedTuple):
    """`name` is at its end, and `label` beside its line."""

    name: Text
    label: Text = ""
    branches: Sequence["Branch"] = ()


def tree(root: Branch, language: str) -> Figure:
    """A probability, frequency or factor tree, from left to right."""
    canvas, leaves = Canvas(), 0

    def depth(branch: Branch) -> int:
        return 1 + max(map(depth, branch.branches)) if branch.branches else 0

    def half(branch: Branch) -> float:
        return text_width(written(branch.name), 13) / 2 + 5 if written(branch.name) else 0

    def place(branch: Branch, level: int) -> Point:
        nonlocal leaves
        ends = [place(each, level + 1) for each in branch.branches]
        leaves += not ends
        at = complex(
            level * min(115, 250 / depth(root)), sum(end.imag for end in ends) / len(ends) if ends else -leaves * 38
        )
        _write(canvas, branch.name, at, size=13)
        for each, end in zip(branch.branches, ends, strict=True):
            line = [at + half(branch), end - half(each)]
            canvas.mark(line, BLUE, width=1.6)
            if written(each.label):
                side = direction(line[1] - line[0]) * (1j if end.imag >= at.imag else -1j)
                spots = [Spot(line[0] + (line[1] - line[0]) * t, side, 2) for t in (0.5, 0.65, 0.8)]
                canvas.label(Label(written(each.label), spots, 13))
        return at

    def routes(branch: Branch) -> list[str]:
        here = written(branch.name) + (f" ({written(branch.label)})" if written(branch.label) else "")
        return [f"{here} → {rest}".lstrip(" →") for each in branch.branches for rest in routes(each)] or [here]

    place(root, 0)
    return canvas.figure(_("A tree with these routes: {routes}.").say(language, routes="; ".join(routes(root))))


def venn(names: tuple[Text, Text], regions: Sequence[Text], language: str) -> Figure:
    """`regions` are the first set only, both, the second only and neither. A line break starts a new line."""
    canvas = Canvas()
    _cell(canvas, -150 + 100j, 300, 180)
    for side, name, colour in zip((-1, 1), names, (BLUE, ORANGE), strict=True):
        canvas.arc(side * 38, 70, colour=colour)
        _write(canvas, name, complex(side * 70, 84))
    for text, at in zip(regions, (-70, 0, 70, 122 - 58j), strict=True):
        lines = written(text).split("\n")
        for row, line in enumerate(lines):
            _write(canvas, line, at + 18j * ((len(lines) - 1) / 2 - row), size=13)
    said = _("A Venn diagram. Only in {first}: {left}. In both: {both}. Only in {second}: {right}. In neither: {rest}.")
    left, both, right, rest = (written(text).replace("\n", ", ") or "–" for text in regions)
    return canvas.figure(
        said.say(language, first=names[0], second=names[1], left=left, both=both, right=right, rest=rest)
    )
