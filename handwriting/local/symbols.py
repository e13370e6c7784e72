"""Shares ink out among symbols, by what the network says of each cell. Every pixel goes to exactly one symbol."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

import cv2
import numpy as np

from handwriting.local.blots import Blot, pen_width, usual_height
from handwriting.local.network import BAR, Cells, known_symbols, look_at

SAME_SYMBOL_FROM = 0.4
# Boxes are widened by this share of a symbol's height, so that those of dots and dashes can overlap.
SLACK = 0.12
# Toward joining two pieces: for being taken for the same symbol, for sharing a stroke, and for standing side by side.
LIKENESS = 0.3
SAME_STROKE, SIDE_BY_SIDE = 0.15, -0.12
# The length of a scrap of a stroke, as a share of a symbol's height.
SCRAP = 0.3
# This bounds the work on a drawing or a blotted page.
MAX_CELLS_TOGETHER = 1500


@dataclass(eq=False)
class Symbol(Blot):
    """`chances` follow `known_symbols()`, and `levels` follow LEVELS. Like symbols have like `features`.

    `expected` is the left, top, right and bottom that the network gives the symbol of this ink.
    """

    chances: np.ndarray
    levels: np.ndarray
    features: np.ndarray
    expected: np.ndarray
    # The log of the chance that it belongs to the fraction or root that it was put in, or to none.
    placed: float = 0

    @cached_property
    def name(self) -> str:
        return known_symbols()[int(self.chances.argmax())]

    def chance_of(self, *names: str) -> float:
        return float(sum(self.chances[known_symbols().index(name)] for name in names))


def symbols_in(ink: Blot, sizes: Sequence[float]) -> list[Symbol]:
    """The network looks once for each guess at the size of the writing."""
    cells = pooled([look_at(ink, size) for size in sizes])
    slack = SLACK * sizes[0] * np.array([-1, -1, 1, 1], np.float32)
    cells = cells._replace(boxes=cells.boxes + slack)
    ys, xs = np.nonzero(ink.mask)
    strokes = cv2.connectedComponents(ink.mask.astype(np.uint8))[1][ys, xs]
    owners = without_scraps(grouped(cells)[cells.of_pixel], strokes, SCRAP * sizes[0] * pen_width([ink]))

    def piece_of(pixels: np.ndarray) -> Piece:
        inked = slack + np.array([xs[pixels].min(), ys[pixels].min(), xs[pixels].max(), ys[pixels].max()])
        expected, chances = (mean_over(cells.of_pixel[pixels], values) for values in (cells.boxes, cells.symbols))
        return Piece(pixels, inked, expected, chances, set(np.unique(strokes[pixels]).tolist()))

    found, corner = [], np.array([ink.left, ink.top] * 2)
    for pixels, _, expected, *_ in joined(
        [piece_of(pixels) for pixels in positions_of_each(owners * (strokes.max() + 1) + strokes)], piece_of
    ):
        top, left = ys[pixels].min(), xs[pixels].min()
        mask = np.zeros((ys[pixels].max() + 1 - top, xs[pixels].max() + 1 - left), bool)
        mask[ys[pixels] - top, xs[pixels] - left] = True
        chances, levels, features = (
            mean_over(cells.of_pixel[pixels], values) for values in (cells.symbols, cells.levels, cells.features)
        )
        box = expected - slack + corner
        found.append(Symbol(ink.left + int(left), ink.top + int(top), mask, chances, levels, features, box))
    return found


def pooled(looks: Sequence[Cells]) -> Cells:
    """The first look's cells, each with the mean of what every look says of the middle of its ink."""
    counts = np.bincount(looks[0].of_pixel)
    middles = np.argsort(looks[0].of_pixel, kind="stable")[np.cumsum(counts) - 1 - counts // 2]
    said = [[values[look.of_pixel[middles]] for values in look[1:]] for look in looks]
    return Cells(looks[0].of_pixel, *(np.mean(each, axis=0) for each in zip(*said, strict=True)))


def writing_size(symbols: Sequence[Symbol]) -> float:
    """The height of an ordinary symbol. Where there are only signs, it is their width."""
    if letters := [symbol for symbol in symbols if symbol.name.isalnum()]:
        # Letters with tails would make the writing seem larger than it is.
        return usual_height([letter.height * (0.7 if letter.name in "fgjpqy" else 1) for letter in letters])
    return 1.3 * usual_height([max(symbol.width, symbol.height) for symbol in symbols])


def positions_of_each(labels: np.ndarray) -> list[np.ndarray]:
    order = np.argsort(labels, kind="stable")
    return np.split(order, np.nonzero(np.diff(labels[order]))[0] + 1)


def mean_over(cells: np.ndarray, values: np.ndarray) -> np.ndarray:
    distinct, counts = np.unique(cells, return_counts=True)
    return counts @ values[distinct] / len(cells)


def grouped(cells: Cells) -> np.ndarray:
    """A number for each cell, the same for cells that agree on their symbol and on its box."""
    weights = np.bincount(cells.of_pixel).astype(np.float32)
    weights = weights.clip(max=np.median(weights))
    boxes, roots = cells.boxes, np.sqrt(cells.symbols)
    owners = np.zeros(len(boxes), int)
    for part in parts_of(np.arange(len(boxes)), (boxes[:, :2] + boxes[:, 2:]) / 2, MAX_CELLS_TOGETHER):
        alike = overlap(boxes[part, None], boxes[part]) * (0.3 + 0.7 * roots[part] @ roots[part].T)
        np.fill_diagonal(alike, 1)
        is_near = alike > SAME_SYMBOL_FROM
        support = (alike * is_near) @ weights[part]
        leaders, is_free = [], np.ones(len(part), bool)
        while is_free.any():
            leaders.append(int(np.where(is_free, support, -1).argmax()))
            is_free &= ~is_near[leaders[-1]]
        owners[part] = part[leaders][alike[leaders].argmax(0)]
    return owners


def parts_of(cells: np.ndarray, centres: np.ndarray, most: int) -> list[np.ndarray]:
    """Halves the cells until each part is small, cutting where their symbols' centres are furthest apart."""
    if len(cells) <= most:
        return [cells]
    along = centres[cells, np.ptp(centres[cells], axis=0).argmax()]
    order, quarter = np.argsort(along), len(cells) // 4
    cut = quarter + 1 + int(np.diff(along[order][quarter:-quarter]).argmax())
    return parts_of(cells[order[:cut]], centres, most) + parts_of(cells[order[cut:]], centres, most)


def overlap(boxes: np.ndarray, others: np.ndarray) -> np.ndarray:
    """The area that two boxes share, over the area that they cover."""
    shared, own, other = 1, 1, 1
    for start, end in ((0, 2), (1, 3)):
        shared = shared * (
            np.minimum(boxes[..., end], others[..., end]) - np.maximum(boxes[..., start], others[..., start])
        ).clip(0)
        own = own * (boxes[..., end] - boxes[..., start]).clip(1)
        other = other * (others[..., end] - others[..., start]).clip(1)
    return np.asarray(shared / (own + other - shared))


class Piece(NamedTuple):
    pixels: np.ndarray
    inked: np.ndarray
    expected: np.ndarray
    chances: np.ndarray
    strokes: set[int]


def are_one_long_symbol(one: Piece, other: Piece) -> bool:
    """Whether they are a bar, a root sign or a bracket that is longer than the network sees."""
    name, other_name = (known_symbols()[int(piece.chances.argmax())] for piece in (one, other))
    (left, top, right, bottom), (other_left, other_top, other_right, other_bottom) = one.inked, other.inked
    is_one_stroke = bool(one.strokes & other.strokes)
    if name == "√" and is_one_stroke and other_left < left and other_top > top and other.chances.max() < 0.7:
        return True
    if one.chances[known_symbols().index("√")] > 0.08 and name not in (BAR, "-") and other_left > left:
        height = bottom - top
        if is_one_stroke:
            is_roof = other_top < top + 0.3 * height and other_right > right - 0.3 * height
            # A root inside another has a tick of its own.
            if other_bottom > bottom - 0.4 * height:
                return bool(is_roof and other_name == "√" and other_left < left + 0.4 * height)
            return bool(is_roof and (name == "√" or other_name in ("√", BAR, "-")))
        is_roof = abs(other_left - right) < 0.3 * height and other_top < top + 0.2 * height
        return bool(is_roof and name == "√" and other_name in ("√", BAR) and other_bottom < top + 0.45 * height)
    if name in (BAR, "-"):
        return is_one_stroke and other_name in (BAR, "-")
    is_stacked = min(right, other_right) > max(left, other_left)
    return bool(is_one_stroke and name == other_name and name in "()[]{}|/" and is_stacked)


def gain_from_joining(one: Piece, other: Piece) -> float:
    """How much nearer it would bring the box round their ink to the box that the network expects of each."""
    likeness = float(np.sqrt(one.chances * other.chances).sum())
    if are_one_long_symbol(one, other) or are_one_long_symbol(other, one):
        return 1
    whole = np.concatenate([np.minimum(one.inked, other.inked)[:2], np.maximum(one.inked, other.inked)[2:]])
    expected, weights = np.array([one.expected, other.expected]), np.sqrt([len(one.pixels), len(other.pixels)])
    gains = overlap(expected, whole) - overlap(expected, np.array([one.inked, other.inked]))
    shared = min(one.inked[2], other.inked[2]) - max(one.inked[0], other.inked[0])
    is_beside = shared < 0.6 * min(one.inked[2] - one.inked[0], other.inked[2] - other.inked[0])
    # Strokes that stand side by side can still be read as one symbol, once the rest of their row is known.
    leaning = SAME_STROKE if one.strokes & other.strokes else SIDE_BY_SIDE * is_beside
    return float(gains @ weights / weights.sum() + LIKENESS * (likeness - 0.5) + leaning)


def joined(pieces: list[Piece], piece_of: Callable[[np.ndarray], Piece]) -> list[Piece]:
    kept: dict[int, Piece] = {}
    offers: list[tuple[float, int, int]] = []
    reaches = np.zeros((2 * len(pieces), 4))
    numbers = count()

    def add(piece: Piece) -> None:
        number = next(numbers)
        reaches[number, :2] = np.minimum(piece.inked, piece.expected)[:2]
        reaches[number, 2:] = np.maximum(piece.inked, piece.expected)[2:]
        for other in np.nonzero(overlap(reaches[:number], reaches[number]))[0].tolist():
            if other in kept and (gain := gain_from_joining(piece, kept[other])) > 0:
                heappush(offers, (-gain, other, number))
        kept[number] = piece

    for piece in pieces:
        add(piece)
    while offers:
        _, one, other = heappop(offers)
        if one in kept and other in kept:
            add(piece_of(np.concatenate([kept.pop(one).pixels, kept.pop(other).pixels])))
    return list(kept.values())


def without_scraps(owners: np.ndarray, strokes: np.ndarray, least: float) -> np.ndarray:
    """A cell can hold ink of two symbols. A scrap that this takes off a stroke goes back to the rest of it."""
    owners = owners.copy()
    totals = np.bincount(owners)
    for pixels in positions_of_each(strokes):
        sharers, counts = np.unique(owners[pixels], return_counts=True)
        is_scrap = (counts < least) | ((counts < 0.2 * len(pixels)) & (counts < 0.3 * totals[sharers]))
        owners[pixels[np.isin(owners[pixels], sharers[is_scrap])]] = sharers[counts.argmax()]
    return owners
