"""Splits writing into columns, where a strip of bare paper runs all the way down between them."""

from collections.abc import Sequence

import numpy as np

from handwriting.local.blots import Blot
from handwriting.pages.clusters import clusters_of

# In heights of a symbol.
NARROWEST_GUTTER = 2.5
MOST_COLUMNS = 4


def rows_in(blots: Sequence[Blot], size: float) -> list[list[Blot]]:
    return clusters_of(blots, size, across=span_of(blots) / size, down=0.1)


def span_of(blots: Sequence[Blot]) -> int:
    return max(blot.right for blot in blots) - min(blot.left for blot in blots)


def columns_in(blots: Sequence[Blot], size: float) -> list[list[Blot]]:
    """Left to right. Specks, and a line ruled down the page, are in no column."""
    firm = [blot for blot in blots if not blot.is_dot(size) and not is_divider(blot, size)]
    runs: list[list[Blot]] = []
    reach = -np.inf
    for blot in sorted(firm, key=lambda blot: blot.left):
        if blot.left - reach > NARROWEST_GUTTER * size:
            runs.append([])
        runs[-1].append(blot)
        reach = max(reach, blot.right)
    if not 2 <= len(runs) <= MOST_COLUMNS or len(rows_in(firm, size)) < 2:
        return [list(blots)]
    edges = [(min(blot.left for blot in run) - size, max(blot.right for blot in run) + size) for run in runs]
    return [[b for b in blots if left < b.centre_x < right and not is_divider(b, size)] for left, right in edges]


def is_divider(blot: Blot, size: float) -> bool:
    return blot.height > 4 * size and blot.height > 8 * blot.width
