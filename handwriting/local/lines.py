"""Sorts a page's writing into lines, top to bottom."""

from collections import defaultdict
from dataclasses import dataclass

import cv2
import numpy as np

from handwriting.local.blots import Blot, blots_in, merged, pen_width, symbol_size
from handwriting.local.layout import Compound, lead_of, structured, symbols_of
from handwriting.local.symbols import Symbol, symbols_in, writing_size

MAX_BLOTS = 2500


@dataclass(frozen=True)
class Line:
    blots: list[Blot]
    whole: Blot

    @property
    def symbols(self) -> list[Symbol]:
        return symbols_of(self.blots)


def writing_in(ink: np.ndarray) -> list[Blot]:
    """The blots, less specks and whatever the picture's edge cuts through."""
    blots = sorted(blots_in(ink), key=lambda blot: -int(blot.mask.sum()))[:MAX_BLOTS]
    if not blots:
        return []
    size, pen = symbol_size(blots), pen_width(blots)
    return [blot for blot in blots if blot.mask.sum() > 0.15 * pen**2 and not is_border(blot, ink.shape, size)]


def is_border(blot: Blot, shape: tuple[int, ...], size: float) -> bool:
    at_top_or_foot = blot.top <= 1 or blot.bottom >= shape[0] - 1
    at_side = blot.left <= 1 or blot.right >= shape[1] - 1
    # What reaches only a little way in from the edge is part of another line.
    if at_top_or_foot and blot.height < min(0.9 * size, 0.36 * shape[0]):
        return True
    is_frame = max(blot.width / shape[1], blot.height / shape[0]) > 0.7 and max(blot.width, blot.height) > 6 * size
    return is_frame and (at_side or at_top_or_foot or blot.height > 6 * size)


def axis(blot: Blot) -> float:
    return blot.axis if isinstance(blot, Compound) else blot.centre_y


def blocks_of(blots: list[Blot], size: float) -> list[list[Blot]]:
    """Writing that lies together, so that the network need not look at the blank paper between."""
    step = max(1, round(size / 2))
    covered = np.zeros(
        [max(edges) // step + 6 for edges in zip(*((b.bottom, b.right) for b in blots), strict=True)], np.uint8
    )
    for blot in blots:
        covered[blot.top // step : blot.bottom // step + 2, blot.left // step : blot.right // step + 6] = 1
    labels = cv2.connectedComponents(covered)[1]
    blocks = defaultdict(list)
    for blot in blots:
        blocks[labels[blot.top // step, blot.left // step]].append(blot)
    return list(blocks.values())


def symbols_on_page(blots: list[Blot]) -> list[Symbol]:
    size = symbol_size(blots)
    return [symbol for block in blocks_of(blots, size) for symbol in symbols_in(merged(block), [size])]


def lines_in(ink: np.ndarray) -> list[Line]:
    blots = writing_in(ink)
    if not blots:
        return []
    symbols = symbols_on_page(blots)
    size = writing_size(symbols)
    items = structured(symbols, size)
    is_body = [sets_a_line(item, size) for item in items]
    rows = joined_up(chained([item for item, body in zip(items, is_body, strict=True) if body], size), size)
    strays = []
    for item in (item for item, body in zip(items, is_body, strict=True) if not body):
        nearest = min(rows, key=lambda row: distance(item, row, size), default=None)
        if nearest is not None and belongs(item, nearest, size):
            nearest.append(item)
        elif not (item.is_dot(size) or item.is_flat or is_upright_rule(item, size, len(rows))):
            strays.append(item)
    # Writing of another size is still writing.
    rows = sorted(rows + chained(strays, size), key=lambda row: float(np.median([axis(blot) for blot in row])))
    return [Line(run, merged(run)) for row in rows for run in side_by_side(row, size)]


def sets_a_line(item: Blot, size: float) -> bool:
    is_on_line = lead_of(item).levels[0] > 0.5
    return is_on_line and (isinstance(item, Compound) or 0.5 * size <= item.height <= 2.6 * size)


def is_upright_rule(item: Blot, size: float, row_count: int) -> bool:
    """A margin, a table's line, or the brace before a system of equations."""
    return row_count > 1 and item.height > 2.6 * size and item.height > 4 * item.width


def side_by_side(row: list[Blot], size: float) -> list[list[Blot]]:
    """Two statements far apart on one row are two lines."""
    runs: list[list[Blot]] = [[]]
    ordered = sorted(row, key=lambda blot: blot.left)
    for number, blot in enumerate(ordered):
        is_far = len(runs[-1]) > 3 and blot.left - max(earlier.right for earlier in runs[-1]) > 3.5 * size
        if is_far and len(ordered) - number > 3 and not blot.is_flat:
            runs.append([])
        runs[-1].append(blot)
    return runs


def chained(items: list[Blot], size: float) -> list[list[Blot]]:
    """Each symbol continues the row whose last few symbols are most nearly level with it."""
    rows: list[list[Blot]] = []
    for item in sorted(items, key=lambda item: item.left):
        steps = [abs(axis(item) - sum(map(axis, row[-4:])) / len(row[-4:])) for row in rows]
        if steps and min(steps) < 0.7 * size:
            rows[steps.index(min(steps))].append(item)
        else:
            rows.append([item])
    return rows


def distance(item: Blot, row: list[Blot], size: float) -> float:
    anchors = [blot for blot in row if blot.height >= 0.6 * size] or row
    closest = sorted(anchors, key=lambda blot: -blot.overlap_x(item))[:3]
    level = sum(map(axis, closest)) / len(closest)
    # A small symbol between two lines is more often a power of the lower than an index of the upper.
    return abs(axis(item) + 0.15 * size - level) + 0.12 * max(0, -closest[0].overlap_x(item))


def belongs(item: Blot, row: list[Blot], size: float) -> bool:
    is_within = any(item.overlap_y(blot) > 0 and item.overlap_x(blot) > -1.5 * size for blot in row)
    # A bracket can be as tall as the fraction beside it.
    return item.height < max(4 * size, 1.5 * max(blot.height for blot in row)) and (
        is_within or distance(item, row, size) < (1.5 if sets_a_line(item, size) or item.is_flat else 2) * size
    )


def joined_up(rows: list[list[Blot]], size: float) -> list[list[Blot]]:
    """Powers and indices start rows of their own. They join the row whose gaps they sit in."""
    rows = sorted(rows, key=len)
    for row in list(rows):
        hosts = [other for other in rows if other is not row and len(other) >= len(row) and fits(row, other, size)]
        if hosts:
            min(hosts, key=lambda host: sum(distance(item, host, size) for item in row)).extend(row)
            rows = [other for other in rows if other is not row]
    return rows


def floats_after(power: Blot, base: Blot, size: float) -> bool:
    is_after = power.left > base.centre_x and power.overlap_x(base) > -size
    return is_after and power.centre_y < base.top and power.overlap_y(base) > -0.9 * size


def fits(row: list[Blot], host: list[Blot], size: float) -> bool:
    stacked = sum(sum(max(0, item.overlap_x(other)) for other in host) > 0.55 * item.width for item in row)
    touching = sum(
        any(item.overlap_y(other) > -0.3 * size and item.overlap_x(other) > -2.5 * size for other in host)
        for item in row
    )
    left, right = sorted((row, host), key=lambda items: min(item.left for item in items))
    end, start = max(left, key=lambda item: item.right), min(right, key=lambda item: item.left)
    # A line that slopes is broken where it has strayed too far.
    if -2 * size < end.overlap_x(start) < 0.3 * size and end.overlap_y(start) > -0.3 * size:
        return True
    if not stacked and len(row) < 4 and any(floats_after(merged(row), other, size) for other in host):
        return True
    is_small = max(item.height for item in row) < 0.75 * max(other.height for other in host)
    return stacked <= (0.5 if is_small else 0.34) * len(row) and touching >= 0.5 * len(row)
