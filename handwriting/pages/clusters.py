"""Ink that lies together, before anything is known of what it says."""

from collections import defaultdict
from collections.abc import Sequence

import cv2
import numpy as np

from handwriting.cleaning import CleanPage, block
from handwriting.local.blots import Blot, merged

CELLS_A_SYMBOL = 8


def clusters_of(blots: Sequence[Blot], size: float, *, across: float, down: float) -> list[list[Blot]]:
    """Top to bottom. Blots join where the gaps between them are under `across` and `down` heights of a symbol."""
    if not blots:
        return []
    cell = max(1, size / CELLS_A_SYMBOL)
    boxes = np.array([(b.left, b.top, b.right + across * size, b.bottom + down * size) for b in blots]) / cell
    cells = boxes.astype(int)
    covered = np.zeros((cells[:, 3].max() + 1, cells[:, 2].max() + 1), np.uint8)
    for left, top, right, bottom in cells:
        covered[top : max(bottom, top + 1), left : max(right, left + 1)] = 1
    labels = cv2.connectedComponents(covered, connectivity=4)[1]
    found = defaultdict(list)
    for blot, (left, top, _right, _bottom) in zip(blots, cells, strict=True):
        found[labels[top, left]].append(blot)
    return sorted(found.values(), key=lambda cluster: min(blot.top for blot in cluster))


def without(page: CleanPage, blots: Sequence[Blot]) -> CleanPage:
    if not blots:
        return page
    whole, erased = merged(blots), np.zeros_like(page.ink)
    erased[whole.top : whole.bottom, whole.left : whole.right] = whole.mask
    ink = page.ink & (1 - erased)
    # The soft edges of the strokes go too.
    blank = cv2.dilate(erased, block(7, 7)) > cv2.dilate(ink, block(3, 3))
    photo = page.photo.copy()
    photo[blank] = np.median(page.photo[::8, ::8], axis=(0, 1))
    rest = CleanPage(photo, np.where(blank, 0, page.darkness).astype(np.uint8))
    # Found afresh on an emptier page, the ink would take in the paper's grain.
    vars(rest)["ink"] = ink
    return rest
