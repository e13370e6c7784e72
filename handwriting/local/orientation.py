"""Turns a page the right way up."""

import numpy as np

from handwriting.cleaning import CleanPage
from handwriting.languages import LISTS
from handwriting.local.blots import Blot, merged, symbol_size
from handwriting.local.lines import chained, writing_in
from handwriting.local.network import look_at
from handwriting.local.recogniser import characters, recognise
from handwriting.local.strips import as_photographed

ROWS_TRIED = 3
SYMBOLS_A_ROW = 12
# Most photos are upright, and a few symbols can read as well upside down: 6 as 9.
UPRIGHT_ADVANTAGE = 1.3
LEAST_LEAD = 0.4
# A page whose symbols are this plain as it was taken is not tried the other ways up.
PLAIN_FROM = 0.93
SAME_UPSIDE_DOWN = " -=+×x0O1l|I()869." + "".join(LISTS.same_upside_down)


def upright(page: CleanPage) -> CleanPage:
    if page.ink.shape[0] < 250:
        return page
    turned, scores = [], []
    for quarter_turns in range(4):
        turned.append(page.turned(quarter_turns))
        rows = fullest_rows(turned[-1])
        plain = plainness(rows)
        if not quarter_turns and (plain > PLAIN_FROM or (sum(map(len, rows)) < 3 and len(writing_in(page.ink)) < 3)):
            return page
        # The recogniser reads a column of digits on its side quite well, and our own network does not.
        scores.append(legibility(turned[-1], rows) * plain**2)
    best = int(np.argmax(scores))
    return turned[best] if scores[best] > UPRIGHT_ADVANTAGE * scores[0] + LEAST_LEAD else page


def fullest_rows(page: CleanPage) -> list[list[Blot]]:
    blots = writing_in(page.ink)
    if not blots:
        return []
    size = symbol_size(blots)
    rows = chained([blot for blot in blots if 0.3 * size < max(blot.width, blot.height) < 4 * size], size)
    return sorted((densest(row) for row in rows), key=lambda row: -sum(blot.width for blot in row))[:ROWS_TRIED]


def plainness(rows: list[list[Blot]]) -> float:
    """How sure the symbol network is, on average."""
    chances = [look_at(merged(row), symbol_size(row)).symbols.max(1) for row in rows]
    return float(np.concatenate(chances).mean()) if rows else 0


def legibility(page: CleanPage, rows: list[list[Blot]]) -> float:
    """Roughly how many characters the recogniser is sure of."""
    score = 0.0
    for row in rows:
        chances = recognise(as_photographed(page.darkness, row, 0.1, is_alone=False))
        best = chances.argmax(1)
        for at in np.nonzero((best != 0) & (np.diff(best, prepend=0) != 0))[0]:
            # These read the same, or as each other, whichever way up they are.
            weight = 0.25 if characters()[best[at]] in SAME_UPSIDE_DOWN else 1
            # A lone glyph looks like something from any side.
            score += weight * (1 - 0.9 / len(row)) * float(chances[at].max()) ** 4
    return score


def densest(row: list[Blot]) -> list[Blot]:
    starts = range(max(1, len(row) - SYMBOLS_A_ROW + 1))
    return min((row[start : start + SYMBOLS_A_ROW] for start in starts), key=lambda run: run[-1].right - run[0].left)
