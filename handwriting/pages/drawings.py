"""Finds diagrams, and the lengths and letters written on them."""

from collections.abc import Sequence

import cv2
import numpy as np

from handwriting.local.blots import Blot
from handwriting.pages.clusters import clusters_of

# In heights of a symbol. A root sign over a fraction can be as large as the first, but encloses nothing.
SMALLEST_CLOSED, SMALLEST_OPEN = 3, 5.5
LABELS_WITHIN = 1.6
WIDEST_LABEL = 4.5
# More is working, in a box or a table.
MOST_BLOTS_INSIDE = 14


def drawings_in(blots: Sequence[Blot], size: float) -> list[list[Blot]]:
    free, found = list(blots), []
    for outline in sorted((blot for blot in blots if is_drawn(blot, size)), key=lambda blot: -blot.mask.size):
        if outline not in free:
            continue
        hull = cv2.convexHull((np.argwhere(outline.mask)[:, ::-1] + (outline.left, outline.top)).astype(np.int32))
        depth = {b: cv2.pointPolygonTest(hull, (b.centre_x, b.centre_y), True) for b in free if b is not outline}
        inside = [blot for blot in depth if depth[blot] > 0]
        if len(inside) > MOST_BLOTS_INSIDE:
            continue
        drawing = [outline, *inside]
        for cluster in clusters_of([blot for blot in depth if depth[blot] <= 0], size, across=1.2, down=0.15):
            is_short = max(blot.right for blot in cluster) - min(blot.left for blot in cluster) < WIDEST_LABEL * size
            if is_short and max(depth[blot] for blot in cluster) > -LABELS_WITHIN * size:
                drawing += cluster
        free = [blot for blot in free if blot not in drawing]
        found.append(drawing)
    # A drawing with no writing beside it has nothing to spoil.
    return found if len(free) >= 3 else []


def is_drawn(blot: Blot, size: float) -> bool:
    if min(blot.width, blot.height) < SMALLEST_CLOSED * size:
        return False
    paper = np.pad(~blot.mask, 1, constant_values=True).astype(np.uint8)
    enclosed = cv2.connectedComponentsWithStats(paper, connectivity=4)[2][2:, 4].sum()
    return bool(enclosed > 3 * size**2) or min(blot.width, blot.height) > SMALLEST_OPEN * size
