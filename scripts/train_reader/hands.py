"""Lays a formula out in an imagined hand. A digit is one unit high and stands on y = 0, with y running down."""

from dataclasses import dataclass
from math import exp
from random import Random

import numpy as np

from handwriting.local.network import BAR, CHINESE, PARTS
from scripts.train_reader.formulas import NAMES, Group, Row
from scripts.train_reader.glyphs import Bank, Glyph, folded, normalised

SHARES = {"emnist": 5, "pendigits": 3, "bhmsds": 1.2, "uji": 1, "detexify": 1.3, "fonts": 3, "drawn": 3}
SMALL_LETTERS, DESCENDERS, BRACKETS = "acemnorsuvwxzπα", "gpqyj", "()[]{}|"
OPERATORS = "+-=×÷<>≤≥≠≈±≅∽∈∪·:"


@dataclass(eq=False)
class Mark:
    """One written symbol. Its level is 0 on its row's line, 1 in a power and 2 in an index.

    `holder` is the innermost bar or root sign that it belongs to, and `part` says which of PARTS it is in.
    """

    symbol: str
    strokes: Glyph
    box: np.ndarray
    level: int = 0
    holder: "Mark | None" = None
    part: int = 0


def mark_of(symbol: str, strokes: Glyph) -> Mark:
    points = np.concatenate(strokes)
    return Mark(symbol, strokes, np.array([points.min(0), points.max(0)]))


def bounds(marks: list[Mark]) -> list[float]:
    boxes = np.array([mark.box for mark in marks])
    return [*boxes[:, 0].min(0).tolist(), *boxes[:, 1].max(0).tolist()]


def moved(marks: list[Mark], x: float, y: float, scale: float = 1) -> list[Mark]:
    shift = np.array([x, y])
    for mark in marks:
        mark.strokes, mark.box = [stroke * scale + shift for stroke in mark.strokes], mark.box * scale + shift
    return marks


def held(sign: Mark, **parts: list[Mark]) -> list[Mark]:
    for name, part in parts.items():
        for mark in part:
            if not mark.holder:
                mark.holder, mark.part = sign, PARTS.index(name)
    return [sign, *(mark for part in parts.values() for mark in part)]


class Hand:
    def __init__(self, bank: Bank, dice: Random) -> None:
        self.bank, self.dice = bank, dice
        self.is_printing = dice.random() < 0.09
        self.habits: dict[str, Glyph] = {}
        self.unsteadiness = 0.15 if self.is_printing else dice.uniform(0.3, 1.25)
        # From 0, where symbols crowd together, to 1, where they float apart.
        self.airiness = dice.random() ** 1.8 * (0.3 if self.is_printing else 1)
        self.small = dice.triangular(0.45, 1.05, 0.65)
        self.sign_size = dice.uniform(0.42, 0.9)
        self.gap = dice.uniform(0.02, 0.22) + 0.35 * self.airiness
        self.sign_gap = self.gap + dice.uniform(0, 0.25 + 1.4 * self.airiness)
        self.breadth = exp(dice.gauss(0, 0.2))
        if dice.random() < 0.12:
            self.gap, self.breadth = dice.uniform(-0.04, 0.08), dice.uniform(0.55, 0.95)
        self.script_size = dice.uniform(0.42, 0.8) + 0.15 * self.airiness

    def shake(self, amount: float) -> float:
        return self.dice.gauss(0, amount * self.unsteadiness)

    def sample(self, symbol: str) -> Glyph:
        kinds = self.bank[symbol]
        if self.is_printing and "printed" in kinds:
            return self.dice.choice(kinds["printed"])
        # A writer mostly forms a symbol in one way, so a clear one helps to read another.
        if symbol not in self.habits or symbol == CHINESE or self.dice.random() < 0.3:
            shares = [SHARES.get(kind, 0.1) / (3 if kind == "fonts" and symbol.isdigit() else 1) for kind in kinds]
            self.habits[symbol] = self.dice.choice(self.dice.choices(list(kinds.values()), shares)[0])
            if symbol == "x" and self.dice.random() < 0.2:
                self.habits[symbol] = self.back_to_back(self.sample("c"), self.sample(self.dice.choice("cccce")))
        return self.habits[symbol]

    def back_to_back(self, left: Glyph, right: Glyph) -> Glyph:
        """The x that is written as two arcs, which need not meet."""
        width, gap = self.dice.uniform(0.45, 1.1), self.dice.uniform(-0.06, 0.16)
        turned = np.array([[-width * exp(self.shake(0.2)), 0], [0, -self.dice.uniform(0.75, 1.2)]])
        arcs = [*(stroke @ turned + (0, 1) for stroke in left), *(stroke * (width, 1) + (gap, 0) for stroke in right)]
        return normalised(arcs)

    def loosened(self, strokes: Glyph) -> Glyph:
        """Each stroke a little out of place. A closed one may be one side of a scanned stroke, and stays."""
        shifts = [np.array([self.shake(0.035), self.shake(0.035)]) for _ in strokes]
        return [each + (each[0] != each[-1]).any() * shift for each, shift in zip(strokes, shifts, strict=True)]

    def dash(self, length: float, y: float = 0, x: float = 0) -> Glyph:
        along = np.linspace(0, 1, 7)
        sway = min(length, 1.2 + 0.1 * length)
        bend = self.shake(0.05) * (along - 0.5) + self.shake(0.025) * np.sin(along * self.dice.uniform(2, 7))
        points = np.stack([x + along * length, y + sway * bend], axis=1)
        if self.dice.random() < 0.15 and not self.is_printing:
            points[self.dice.choice((0, -1)), 1] += self.shake(0.06)
        return [points]

    def dot(self, x: float, y: float) -> Glyph:
        spread = self.dice.choice((0.005, 0.02, 0.04))
        if self.dice.random() < 0.12:
            turns = np.linspace(0, 6.3, 9)
            return [np.stack([np.cos(turns), np.sin(turns)], 1) * self.dice.uniform(0.04, 0.1) + (x, y)]
        return [np.array([(x + self.shake(spread), y + self.shake(spread)) for _ in range(4)])]

    def built(self, symbol: str) -> Glyph | None:
        """The signs that are nothing but dashes and dots, about the line's axis."""
        dice, width = self.dice, self.sign_size * exp(self.shake(0.2) + 0.1)
        if symbol == "-":
            return self.dash(width)
        if symbol == "=":
            half = dice.uniform(0.07, 0.24)
            return self.dash(width, -half) + self.dash(width * exp(self.shake(0.18)), half, self.shake(0.08))
        if symbol == "÷" and dice.random() < 0.6:
            dots = [self.dot(width / 2 + self.shake(0.06), side * dice.uniform(0.17, 0.5)) for side in (-1, 1)]
            return self.dash(width) + dots[0] + dots[1]
        if symbol == "+" and dice.random() < 0.4:
            upright = self.dash(width * exp(self.shake(0.22)))[0][:, ::-1]
            return [*self.dash(width), upright - upright.mean(0) + (width / 2 + self.shake(0.06), self.shake(0.06))]
        if symbol == ":":
            return self.dot(0, -0.2) + self.dot(self.shake(0.04), 0.3)
        if symbol == "!":
            return [self.dash(0.8, x=-0.65)[0][:, ::-1], *self.dot(0, 0.45)]
        if symbol in ".·":
            return self.dot(0, (dice.triangular(0.1, 0.55, 0.47) if symbol == "." else 0) + self.shake(0.06))
        return None

    def seat(self, symbol: str) -> tuple[float, float]:
        """A symbol's height, and the level of its foot."""
        dice = self.dice
        if symbol in SMALL_LETTERS and not (symbol == "z" and dice.random() < 0.15):
            return self.small, 0
        if symbol in DESCENDERS + "z":
            drop = dice.uniform(0.15, 0.9)
            return self.small * 0.9 + drop, drop
        if symbol in BRACKETS + "f/β":
            height = dice.uniform(1, 2.2 if symbol == "f" else 1.9)
            return height, (height - 1) / 2 + dice.uniform(0, 0.3) * (symbol in "fβ")
        if symbol in OPERATORS:
            height = self.sign_size * (1.35 if symbol in "≤≥≠±" else 0.6 if symbol in "≈∽" else 1)
            return height, height / 2 - 0.45
        if symbol == ",":
            height = dice.uniform(0.25, 1)
            return height, height * dice.uniform(0.35, 0.85)
        special = {"°": (0.33, -0.8), "∞": (0.5, -0.2), CHINESE: (1.35, 0.15)}
        if symbol in "it":
            return 0.5 + dice.uniform(0.4, 0.9) * self.small, 0
        return special.get(symbol, (1 + 0.08 * symbol.isalpha(), 0))

    def symbol(self, symbol: str) -> Mark:
        if strokes := self.built(symbol):
            return moved([mark_of(symbol, strokes)], 0, -0.45 + self.shake(0.06))[0]
        strokes = self.loosened(self.sample(self.dice.choice(",,/|)") if symbol == "," else folded(symbol)))
        if symbol in "ij" and not self.is_printing:
            lift = np.array([self.shake(0.15), -self.dice.uniform(0, 0.35)])
            strokes = [stroke + lift * (stroke[:, 1].max() < 0.3) for stroke in strokes]
        sizes = [len(stroke) for stroke in strokes]
        points = np.concatenate(strokes)
        # One part of a glyph is often written larger than another.
        points = points + np.sin(points * 3.14) * (self.shake(0.05), self.shake(0.05))
        points += np.sin(points[:, ::-1] * 4 + self.dice.uniform(0, 6.3)) * (self.shake(0.025), self.shake(0.025))
        turn, breadth = self.shake(0.06), self.breadth * exp(self.shake(0.14) + 0.12 * (symbol in SMALL_LETTERS))
        points = points @ np.array([[breadth, turn], [self.shake(0.08) - turn, 1]])
        low, high = points.min(0), points.max(0)
        height, foot = self.seat(symbol)
        grown = height * exp(self.shake(0.3 if self.dice.random() < 0.1 else 0.12))
        scale = grown / max(high[1] - low[1], (high[0] - low[0]) / (2.8 if symbol in "mwx∞∽≈" else 1.9), 1e-3)
        points = (points - (low[0], (low[1] + high[1]) / 2)) * scale + (0, foot - height / 2 + self.shake(0.055))
        starts = np.cumsum([0, *sizes]).tolist()
        return mark_of(
            folded(symbol), [points[start : start + size] for start, size in zip(starts, sizes, strict=False)]
        )

    def word(self, name: str) -> list[Mark]:
        """A function's name, whose letters are often joined up."""
        is_joined = self.dice.random() < 0.5 and not self.is_printing
        marks: list[Mark] = []
        x, last = 0.0, None
        for letter in name:
            mark = moved([self.symbol(letter)], x, 0)[0]
            body = max(mark.strokes, key=len)
            if is_joined and last is not None and self.dice.random() < 0.75:
                end = body[(body[:, 0] + 0.5 * np.abs(body[:, 1] + 0.7 * self.small)).argmin()]
                mark = mark_of(letter, [np.array([last, (last + end) / 2 + (0.03, 0.06), end]), *mark.strokes])
            marks.append(mark)
            last = body[(body[:, 0] + 0.5 * body[:, 1].clip(max=0)).argmax()]
            x = mark.box[1, 0] + self.dice.uniform(-0.02, 0.1 + 0.7 * self.gap)
        return marks

    def item(self, item: str | Group) -> list[Mark]:
        if isinstance(item, Group):
            return self.group(item)
        if item in NAMES:
            return self.word(item)
        return [self.symbol(item)]

    def row(self, row: Row) -> list[Mark]:
        written = []
        for item in row:
            written.append(self.item(item))
            if item == "=" and self.is_printing and self.dice.random() < 0.6:
                self.is_printing, self.unsteadiness = False, 0.9
        self.stretch_brackets(row, written)
        marks: list[Mark] = []
        x = base_right = drift = 0.0
        base, previous = [0, -1, 0, 0.0], None
        for item, own in zip(row, written, strict=True):
            left, top, right, bottom = bounds(own)
            if isinstance(item, Group) and item.kind in "^_":
                start = base_right + self.dice.uniform(-0.12, 0.1 + 0.8 * self.gap)
                if item.kind == "^":
                    y = (
                        base[1]
                        + min(1.1, base[3] - base[1]) * self.dice.uniform(-0.2 - 0.7 * self.airiness, 0.45)
                        - bottom
                    )
                else:
                    y = drift - self.small * self.dice.uniform(-0.3 * self.airiness, 0.75) - top
                    y = max(y, drift + self.dice.uniform(0, 0.2) - bottom)
                x = max(x, start + right - left)
                marks += moved(own, start - left, y)
                continue
            is_sign = any(isinstance(each, str) and each in OPERATORS for each in (item, previous))
            gap = (self.sign_gap if is_sign else self.gap) * exp(self.shake(0.35)) + self.shake(0.04)
            gap = (
                max(gap, 0.13) if {".", ",", "·", "-"} & {str(item), str(previous)} else gap + 0.2 * (previous in NAMES)
            )
            drift += self.shake(0.03 + 0.04 * self.airiness)
            marks += moved(own, x + gap - left, drift)
            x = base_right = x + gap + right - left
            base, previous = [0, top + drift, 0, bottom + drift], item
        return marks

    def stretch_brackets(self, row: Row, written: list[list[Mark]]) -> None:
        if any(isinstance(item, Group) and item.kind == "fraction" for item in row):
            middle, stretch = np.array([0, -0.5]), np.array([1.2, self.dice.uniform(1, 2.1)])
            for at, item in enumerate(row):
                if isinstance(item, str) and item in BRACKETS:
                    written[at] = [mark_of(item, [(s - middle) * stretch + middle for s in written[at][0].strokes])]

    def group(self, group: Group) -> list[Mark]:
        parts = [self.row(part) for part in group.parts]
        if group.kind == "fraction":
            return self.fraction(*parts)
        if group.kind == "root":
            return self.root(parts[-1], parts[0] if len(parts) > 1 else [])
        is_fraction = any(isinstance(item, Group) and item.kind == "fraction" for item in group.parts[0])
        for mark in parts[0]:
            if not mark.holder:
                mark.level = 1 if group.kind == "^" else 2
        return moved(parts[0], 0, 0, self.script_size * exp(self.shake(0.1)) * (0.8 if is_fraction else 1))

    def fraction(self, above: list[Mark], below: list[Mark]) -> list[Mark]:
        dice, scale = self.dice, self.dice.uniform(0.72, 1.08)
        boxes = [bounds(moved(part, 0, 0, scale)) for part in (above, below)]
        width = max(
            0.6,
            max(right - left for left, _, right, _ in boxes) * dice.uniform(0.8, 1.1)
            + dice.uniform(0, 0.7 + 1.3 * self.airiness),
        )
        for part, (left, top, right, bottom), side in zip((above, below), boxes, (-1, 1), strict=True):
            x = (width - right + left) * dice.uniform(0.25, 0.75) - left + self.shake(0.06)
            gap = dice.uniform(-0.03, 0.12) if dice.random() < 0.2 else dice.uniform(0.1, 0.4 + 0.6 * self.airiness)
            moved(part, x, side * gap - (top if side > 0 else bottom))
        return moved(held(mark_of(BAR, self.dash(width)), above=above, below=below), 0, -0.45 + self.shake(0.12))

    def root(self, inside: list[Mark], degree: list[Mark]) -> list[Mark]:
        between = self.dice.uniform
        left, top, right, bottom = bounds(inside)
        top, bottom = top - between(0.08, 0.4 + 0.5 * self.airiness), bottom + between(-0.12, 0.45)
        height = bottom - top
        foot = left - between(0.15, 0.55 + 0.6 * self.airiness)
        corner = min(foot + between(-0.12, 0.3) * min(height, 1.6), left)
        peak = np.array([foot - between(0.1, 0.45), bottom - between(0.15, 0.7) * min(height, 1.8)])
        lead = [peak - (between(0.08, 0.35), between(-0.2, 0.03))] * (self.dice.random() < 0.5)
        roof = self.dash(max(0.5, right - corner + between(-0.45, 0.4 + 0.6 * self.airiness)), top, corner)[0]
        rise = ((foot + corner) / 2 + self.shake(0.04), (top + bottom) / 2)
        tick = np.array([*lead, peak, (foot, bottom), rise, roof[0] + (self.shake(0.03), between(0, 0.12)), roof[0]])
        if self.dice.random() < 0.25:
            roof = np.vstack([roof, roof[-1] + (self.shake(0.04), between(0.1, 0.3))])
        if degree:
            _, _, end, base = bounds(moved(degree, 0, 0, between(0.35, 0.6)))
            moved(degree, foot - between(-0.1, 0.3) - end, peak[1] - between(0.05, max(0.3, 0.4 * height)) - base)
        return held(mark_of("√", [tick, roof]), inside=inside, degree=degree)
