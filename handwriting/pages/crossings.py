"""Finds writing that has been struck through or scribbled over."""

from collections.abc import Sequence

import cv2
import numpy as np

from handwriting.local.blots import Blot, pen_width

# In heights of a symbol. Anything narrower could be two symbols that touch.
NARROWEST = 2.0
LEAST_CROSSINGS = 3
WORKING_SIZE = 24


def crossings_in(blots: Sequence[Blot], size: float) -> list[list[Blot]]:
    """Each with the loose strokes of its symbols, which the pen missed."""
    wide = [blot for blot in blots if blot.width > NARROWEST * size and 0.5 * size < blot.height < 3.5 * size]
    crossed = [blot for blot in wide if is_struck(blot, size) or is_scribbled(blot, size, pen_width(blots))]
    free, found = [blot for blot in blots if blot not in crossed], []
    for crossing in crossed:
        under = [blot for blot in free if lies_under(blot, crossing, size)]
        free = [blot for blot in free if blot not in under]
        found.append([crossing, *under])
    return found


def lies_under(blot: Blot, crossing: Blot, size: float) -> bool:
    is_level = abs(blot.centre_y - crossing.level_at(blot.centre_x)) < 0.7 * size
    return crossing.left < blot.centre_x < crossing.right and is_level


def is_struck(blot: Blot, size: float) -> bool:
    """Whether one nearly straight stroke runs its length, through several symbols."""
    scale = WORKING_SIZE / size
    ink = cv2.resize(blot.mask.astype(np.float32), None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA) > 0.25
    path, along = inkiest_path(ink), np.arange(ink.shape[1])
    curve = np.polyval(np.polyfit(along, path, 2), along)
    if ink[path, along].mean() < 0.9 or np.percentile(abs(path - curve), 90) > 0.09 * WORKING_SIZE:
        return False
    offsets = np.arange(-2 * WORKING_SIZE, 2 * WORKING_SIZE + 1)
    levelled = np.pad(ink, ((3 * WORKING_SIZE,) * 2, (0, 0)))[
        curve.round().astype(int) + 3 * WORKING_SIZE + offsets[:, None], along
    ]
    # A fraction's bar that touches its numbers has a whole row of writing on each side.
    if np.ptp(offsets[levelled.sum(1) > 1]) > 1.7 * WORKING_SIZE:
        return False
    strokes = (np.diff(levelled.astype(int), prepend=0) == 1).sum(1)
    is_near = (abs(offsets) >= 0.2 * WORKING_SIZE) & (abs(offsets) <= 0.35 * WORKING_SIZE)
    return all(strokes[is_near & side].max() >= LEAST_CROSSINGS for side in (offsets < 0, offsets > 0))


def inkiest_path(ink: np.ndarray) -> np.ndarray:
    """A row for each column, moving by one at most."""
    costs = [np.zeros(len(ink))]
    for column in ink.T:
        before = np.pad(costs[-1], 1, constant_values=np.inf)
        costs.append(np.minimum(before[1:-1], np.minimum(before[:-2], before[2:]) + 0.3) + ~column)
    path = [int(costs[-1].argmin())]
    for cost in costs[-2:0:-1]:
        last = path[-1]
        rows = range(max(0, last - 1), min(len(ink), last + 2))
        path.append(min(rows, key=lambda row: cost[row] + 0.3 * (row != last)))
    return np.array(path[::-1])


def is_scribbled(blot: Blot, size: float, pen: float) -> bool:
    """Whether its strokes close off far more cells than joined-up writing does, or leave hardly any paper."""
    paper = np.pad(~blot.mask, 1, constant_values=True).astype(np.uint8)
    cells = int((cv2.connectedComponentsWithStats(paper, connectivity=4)[2][2:, 4] > 0.2 * pen**2).sum())
    return cells >= max(10, 3.5 * blot.width / size) or (blot.mask.mean() > 0.6 and pen < 0.25 * size)
