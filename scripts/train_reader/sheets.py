"""Sheets of training lines, with what the network should say of each inked cell."""

from math import exp
from random import Random
from typing import NamedTuple

import cv2
import numpy as np

from handwriting.local.blots import usual_height
from handwriting.local.network import CELL, STRAY, SYMBOL_SIZE
from scripts.train_reader.formulas import SYMBOLS, Formulas
from scripts.train_reader.glyphs import Bank
from scripts.train_reader.hands import Hand, Mark, bounds, mark_of

HEIGHT, WIDTH = 256, 448
# Lines are inked at twice the size that the network sees, as a photo has them.
FINE = 2
MARGIN = 6


class Written(NamedTuple):
    ink: np.ndarray
    # For each cell, the number of its symbol counted from 1, or 0.
    owners: np.ndarray
    # For each symbol: its class, its level, its left, top, right and bottom in cells, the number of its holder or 0,
    # its part of that holder, and its line.
    symbols: np.ndarray


class Sheets:
    def __init__(self, bank: Bank, working: list[str], seed: int) -> None:
        self.bank, self.dice = bank, Random(seed)
        self.formulas = Formulas(working, self.dice)
        self.grain = np.random.default_rng(seed).normal(0, 1, (2 * FINE * HEIGHT, 2 * FINE * WIDTH)).astype(np.float32)
        self.grain = cv2.GaussianBlur(self.grain, (0, 0), 1.3) * 4.5
        self.waiting: list[Written] = []

    def marks(self) -> list[Mark]:
        dice = self.dice
        hand = Hand(self.bank, dice)
        marks = hand.row(self.formulas.next())
        left, top, right, bottom = bounds(marks)
        if dice.random() < 0.06:
            x, y = (
                dice.uniform(left, right),
                dice.choice([top - dice.uniform(0.15, 0.5), bottom + dice.uniform(0.2, 0.5)]),
            )
            marks.append(
                mark_of(STRAY, dice.choice([hand.dot(x, y), hand.dash(dice.uniform(0.2, 1.5), bottom + 0.3, x)]))
            )
        return marks

    def line(self) -> Written | None:
        dice, marks = self.dice, self.marks()
        heights = [mark.box[1, 1] - mark.box[0, 1] + 0.08 for mark in marks]
        scale = FINE * SYMBOL_SIZE / max(0.5, usual_height(heights)) * exp(dice.gauss(-0.02, 0.15))
        tilt = dice.gauss(0, 0.03)
        linear = np.array([[1, tilt], [dice.gauss(-0.04, 0.12) - tilt, 1]]) * scale
        placed = [mark_of(mark.symbol, [stroke @ linear for stroke in mark.strokes]) for mark in marks]
        left, top, right, bottom = bounds(placed)
        corner = np.array([left, top]) - [FINE * (MARGIN + dice.uniform(-2, 2)) for _ in "xy"]
        columns, rows = (int((side / FINE + MARGIN) // CELL) + 1 for side in np.array([right, bottom]) - corner)
        if columns * CELL > WIDTH or rows * CELL > 0.7 * HEIGHT:
            return None
        fine = np.zeros((rows * CELL * FINE, columns * CELL * FINE), np.uint8)
        owners = np.zeros(fine.shape, np.uint8)
        pen = dice.choices((1, 2, 3, 4, 5), (1, 8, 2.5, 2.5, 1))[0]
        # The smaller symbols are drawn last, so that a decimal point keeps its cell.
        for at in sorted(range(len(placed)), key=lambda at: -np.ptp(placed[at].box, axis=0).sum()):
            points = [((stroke - corner) * 16).astype(np.int32) for stroke in placed[at].strokes]
            cv2.polylines(fine, points, False, (255,), pen + (placed[at].symbol in ".·"), cv2.LINE_AA, 4)
            cv2.polylines(owners, points, False, (len(placed) - at,), 2, cv2.LINE_8, 4)
        boxes = np.array([(mark.box - corner).ravel() for mark in placed]) / (FINE * CELL)
        holders = [(len(marks) - marks.index(mark.holder) if mark.holder else 0, mark.part, 0) for mark in marks]
        symbols = np.column_stack([[(SYMBOLS.index(mark.symbol), mark.level) for mark in marks], boxes, holders])[::-1]
        ink = cv2.resize(self.photographed(fine), None, fx=1 / FINE, fy=1 / FINE, interpolation=cv2.INTER_AREA)
        return Written(ink, cell_owners(owners, symbols), symbols)

    def photographed(self, fine: np.ndarray) -> np.ndarray:
        """Ink as the page's cleaning leaves it: blurred, cut at half its darkness, and roughened by the paper."""
        dice = self.dice
        if dice.random() < 0.55:
            return (fine > 127).astype(np.float32)
        soft = cv2.GaussianBlur(fine.astype(np.float32), (0, 0), dice.uniform(0.7, 2.2))
        y, x = dice.randrange(FINE * HEIGHT), dice.randrange(FINE * WIDTH)
        soft *= 1 + dice.uniform(0, 0.25) * self.grain[y : y + fine.shape[0], x : x + fine.shape[1]]
        darkest = cv2.dilate(soft, np.ones((7, 7), np.uint8))
        return (soft > np.maximum(darkest / 2, dice.uniform(0.2, 0.4) * soft.max())).astype(np.float32)

    def next(self) -> Written:
        """Lines packed in rows."""
        while len(self.waiting) < 70:
            self.waiting += filter(None, [self.line()])
        ink, owners = np.zeros((HEIGHT, WIDTH), np.float32), np.zeros((HEIGHT // CELL, WIDTH // CELL), np.int64)
        symbols = np.zeros((1, 9))
        top = 0
        while first := next((line for line in self.waiting if top + len(line.owners) <= len(owners)), None):
            left, height = 0, len(first.owners)
            for line in [first, *sorted((w for w in self.waiting if w is not first), key=lambda w: -len(w.owners))]:
                rows, columns = line.owners.shape
                if rows <= height and left + columns <= owners.shape[1]:
                    y = top + self.dice.randint(0, height - rows)
                    ink[y * CELL : (y + rows) * CELL, left * CELL : (left + columns) * CELL] += line.ink
                    place = owners[y : y + rows, left : left + columns]
                    np.copyto(place, line.owners + len(symbols) - 1, where=line.owners > 0)
                    added = line.symbols + np.array([0, 0, left, y, left, y, 0, 0, len(symbols)])
                    added[added[:, 6] > 0, 6] += len(symbols) - 1
                    symbols = np.vstack([symbols, added])
                    self.waiting = [other for other in self.waiting if other is not line]
                    left += columns + 2
            top += height + self.dice.choice((-2, -1, 0, 1, 2))
        return Written(ink.clip(max=1), owners, symbols)


def cell_owners(owners: np.ndarray, symbols: np.ndarray) -> np.ndarray:
    side = CELL * FINE
    rows, columns = np.nonzero(owners)
    shape = (len(owners) // side, owners.shape[1] // side, len(symbols) + 1)
    places = np.ravel_multi_index((rows // side, columns // side, owners[rows, columns]), shape)
    counts = np.bincount(places, minlength=int(np.prod(shape))).reshape(shape)
    return (counts / np.sqrt(counts.sum((0, 1)) + 1)).argmax(2)
