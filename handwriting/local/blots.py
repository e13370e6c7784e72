"""Connected patches of ink, and the boxes around them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np


@dataclass(eq=False)
class Blot:
    left: int
    top: int
    mask: np.ndarray

    def __post_init__(self) -> None:
        self.height, self.width = self.mask.shape
        self.right, self.bottom = self.left + self.width, self.top + self.height
        self.centre_x, self.centre_y = self.left + self.width / 2, self.top + self.height / 2

    @cached_property
    def is_flat(self) -> bool:
        """A dash or a bar, even a sloping one."""
        if self.width < 1.8 * self.height:
            return False
        rows = np.arange(self.height)[:, None]
        spread = np.where(self.mask, rows, -1).max(0) - np.where(self.mask, rows, self.height).min(0) + 1
        return bool(
            np.percentile(spread, 85) < min(0.4 * self.width, 2.2 * np.median(spread) + 1, self.height + 1)
        ) and (self.mask.sum() > 0.75 * spread.clip(0).sum())

    def is_dot(self, size: float) -> bool:
        return max(self.width, self.height) < 0.3 * size

    def overlap_x(self, other: "Blot") -> int:
        return min(self.right, other.right) - max(self.left, other.left)

    def overlap_y(self, other: "Blot") -> int:
        return min(self.bottom, other.bottom) - max(self.top, other.top)

    def level_at(self, x: float) -> float:
        """The height at which a bar passes `x`."""
        column = int(np.clip(x - self.left, 0, self.width - 1))
        rows = np.nonzero(self.mask[:, column])[0]
        return self.top + float(rows.mean()) if len(rows) else self.centre_y


def blots_in(ink: np.ndarray, left: int = 0, top: int = 0) -> list[Blot]:
    _, labels, stats, _ = cv2.connectedComponentsWithStats(ink.astype(np.uint8))
    return [
        Blot(left + x, top + y, labels[y : y + height, x : x + width] == label)
        for label, (x, y, width, height, area) in enumerate(stats.tolist())
        if label and area > 2
    ]


def merged(blots: Sequence[Blot]) -> Blot:
    left, top = min(blot.left for blot in blots), min(blot.top for blot in blots)
    mask = np.zeros((max(blot.bottom for blot in blots) - top, max(blot.right for blot in blots) - left), bool)
    for blot in blots:
        mask[blot.top - top : blot.bottom - top, blot.left - left : blot.right - left] |= blot.mask
    return Blot(left, top, mask)


def symbol_size(blots: Sequence[Blot]) -> float:
    return usual_height([blot.height for blot in blots])


def usual_height(all_heights: Sequence[float]) -> float:
    """The height of an ordinary symbol. Weighting by height keeps specks and dashes from dragging it down."""
    heights = np.sort(all_heights)
    weights = np.cumsum(np.minimum(heights, 2 * np.percentile(heights, 80)))
    return float(heights[np.searchsorted(weights, weights[-1] / 2)])


def pen_width(blots: Sequence[Blot]) -> float:
    area = edge = 0.0
    for blot in blots:
        padded = np.pad(blot.mask, 1)
        area += padded.sum()
        edge += (padded[1:] != padded[:-1]).sum() + (padded[:, 1:] != padded[:, :-1]).sum()
    return float(2.5 * area / edge)
