"""Lays a reading over a row's glyphs, and scores how well each symbol looks like the ink it lands on."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from handwriting.local.blots import Blot, merged
from handwriting.local.layout import Compound, lead_of
from handwriting.local.network import BAR, CHINESE, STRAY, known_symbols
from handwriting.local.recogniser import COMPOUND
from handwriting.local.shapes import JOINED, likenesses
from handwriting.local.symbols import SLACK, overlap

LEAST_CHANCE = 1e-4
# The shape classifier's say, against the network's.
SHAPE_SHARE = 0.25
NEVER = -40.0
# The costs of reading two glyphs as one symbol, a glyph as nothing, and one glyph as several symbols.
MERGING, SKIPPING, SHARING = 0.5, 2.5, 1.0
BOX_WEIGHT = 1.0
# How many glyphs, and how many symbols, one step of the match takes.
STEPS = ((1, 1), (2, 1), (3, 1), (1, 0), (0, 1), (1, 2), (1, 3), (1, 4))


def leans_far(blot: Blot) -> bool:
    return blot.width > max(2, 0.33 * blot.height) and bool(np.min(np.corrcoef(np.argwhere(blot.mask).T)) < -0.93)


class Matcher:
    def __init__(self, glyphs: Sequence[Blot], alphabet: str, size: float) -> None:
        self.glyphs = glyphs
        self.alphabet, self.size = alphabet, size
        known = known_symbols()
        self.columns = np.array([known.index(symbol) if symbol in known else -1 for symbol in alphabet])
        runs = {
            (start, count): self.glyphs[start : start + count]
            for count in (1, 2, 3)
            for start in range(len(self.glyphs) + 1 - count)
        }
        runs = {span: run for span, run in runs.items() if len(run) == 1 or self.could_be_one(run)}
        self.spans = {span: merged(run) if len(run) > 1 else run[0] for span, run in runs.items()}
        shapes, chances = likenesses([blot.mask for blot in self.spans.values()])
        logs = np.log(chances + LEAST_CHANCE)
        self.joined = dict(zip(runs, logs[:, shapes.index(JOINED)], strict=True))
        logs = logs[:, [shapes.index(symbol if symbol in shapes else CHINESE) for symbol in alphabet]]
        self.named = {span: self.names_of(run) for span, run in runs.items()}
        self.fits = {span: self.fits_of(span, runs[span], own) for span, own in zip(runs, logs, strict=True)}

        for at in range(1, len(glyphs) - 1):
            self.weigh_stroke(glyphs[at - 1], glyphs[at], glyphs[at + 1], self.fits[at, 1])

    def weigh_stroke(self, before: Blot, glyph: Blot, after: Blot, fits: np.ndarray) -> None:
        """A comma, a slash and a 1 can be the same stroke. Only where it stands tells them apart."""
        strokes = [self.alphabet.index(symbol) for symbol in ",/1|)"]
        comma, slash, one = strokes[:3]
        is_low = glyph.top > after.centre_y - 0.1 * after.height and glyph.bottom > after.bottom + 0.1 * self.size
        if is_low and glyph.centre_y > before.centre_y and lead_of(after).name.isalnum():
            fits[comma] = fits[strokes].max()
            fits[strokes[1:]] -= 2
        elif glyph.height >= max(before.height, after.height) and leans_far(glyph):
            fits[slash] = fits[strokes].max()
            fits[one] -= 2

    def could_be_one(self, glyphs: Sequence[Blot]) -> bool:
        width = max(glyph.right for glyph in glyphs) - min(glyph.left for glyph in glyphs)
        return width < 1.8 * self.size and not any(isinstance(glyph, Compound) for glyph in glyphs)

    def names_of(self, run: Sequence[Blot]) -> np.ndarray:
        """For each symbol of the alphabet, the log of the chance that the networks give it."""
        if isinstance(run[0], Compound):
            return np.zeros(len(self.alphabet))
        chances = np.average([lead_of(glyph).chances for glyph in run], 0, [glyph.mask.sum() + 1 for glyph in run])
        named = np.where(self.columns < 0, 0, chances[self.columns])
        named[self.alphabet.index("-")] += chances[known_symbols().index(BAR)]
        named[self.alphabet.index(COMPOUND) + 1 :] = chances[known_symbols().index(CHINESE)]
        return np.log(named + LEAST_CHANCE)

    def fits_of(self, span: tuple[int, int], run: Sequence[Blot], by_shape: np.ndarray) -> np.ndarray:
        """For each symbol of the alphabet, the log of the chance that the glyphs are it."""
        compound, whole = self.alphabet.index(COMPOUND), self.spans[span]
        if isinstance(whole, Compound):
            return np.where(np.arange(len(self.alphabet)) == compound, 0, NEVER)
        # A dot has no shape to speak of.
        share = 0 if whole.is_dot(0.8 * self.size) else SHAPE_SHARE if len(run) == 1 else 0.8
        fits = (1 - share) * self.named[span] + share * by_shape
        # Neither has seen handwritten Chinese, so the word of either is enough.
        either = max(self.named[span][-1], by_shape[-1], -4.5)
        fits[compound + 1 :] = either if whole.height > 0.6 * self.size else np.log(LEAST_CHANCE)
        fits[compound] = NEVER
        gaps = sum(max(0, -left.overlap_x(right)) for left, right in pairwise(run))
        slack = SLACK * self.size * np.array([-1, -1, 1, 1])
        box = slack + np.array([whole.left, whole.top, whole.right, whole.bottom])
        boxed = np.log(0.05 + overlap(np.array([lead_of(glyph).expected for glyph in run]) + slack, box)).sum()
        return fits + BOX_WEIGHT * boxed - MERGING * (len(run) - 1) - 6 * gaps / self.size

    def step_scores(self, start: int, step: tuple[int, int], table: np.ndarray) -> np.ndarray | float | None:
        glyph_count, symbol_count = step
        if symbol_count == 1 and glyph_count:
            return self.fits[start, glyph_count][table] if (start, glyph_count) in self.fits else None
        is_compound_sign = table == self.alphabet.index(COMPOUND)
        if not glyph_count:
            return np.where(is_compound_sign, NEVER, -10.0)
        glyph = self.glyphs[start]
        if isinstance(glyph, Compound):
            return None
        if not symbol_count:
            least = -5.0 if glyph.is_dot(self.size * 0.5) else -12.0
            chances = lead_of(glyph).chances
            return max(
                least, np.log(lead_of(glyph).chance_of(STRAY) + 0.01 * (1 - chances.max()) ** 2 + 1e-9) - SKIPPING
            )
        misfit = np.log(glyph.width / (0.55 * symbol_count * min(self.size, 1.3 * glyph.height)))
        score = max(self.joined[start, 1], -6) - SHARING * symbol_count - 4 * min(misfit, 0) ** 2
        signs = np.lib.stride_tricks.sliding_window_view(is_compound_sign, symbol_count, axis=1).any(2)
        return np.where(signs, NEVER, score)

    def match(self, table: np.ndarray, lengths: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Each reading's best score, and the steps that `places` follows back."""
        count, longest = table.shape
        best = np.full((len(self.glyphs) + 1, count, longest + 1), -1e6)
        came_by = np.zeros(best.shape, np.int8)
        best[0, :, 0] = 0
        for start in range(len(self.glyphs) + 1):
            # Symbols that have no ink of their own come first, as they stay at the same glyph.
            for number, (glyphs, symbols) in sorted(enumerate(STEPS), key=lambda step: step[1][0]):
                if start + glyphs > len(self.glyphs) or symbols > longest:
                    continue
                scores = self.step_scores(start, (glyphs, symbols), table)
                if scores is not None:
                    reached = best[start, :, : longest + 1 - symbols] + scores
                    better = reached > best[start + glyphs, :, symbols:]
                    best[start + glyphs, :, symbols:][better] = reached[better]
                    came_by[start + glyphs, :, symbols:][better] = number
        return best[-1, np.arange(count), lengths].clip(-200), came_by.transpose(1, 0, 2)

    def places(self, came_by: np.ndarray, length: int) -> tuple[list[tuple[int, int] | None], list[Blot | None]]:
        """For each symbol, the span of glyphs that is its own, and its tallest glyph, which may be shared."""
        places: list[tuple[int, int] | None] = [None] * length
        inks: list[Blot | None] = [None] * length
        glyph, symbol = len(self.glyphs), length
        while glyph > 0 and symbol > 0:
            glyphs, symbols = STEPS[came_by[glyph, symbol]]
            glyph, symbol = glyph - glyphs, symbol - symbols
            if run := self.glyphs[glyph : glyph + glyphs]:
                inks[symbol : symbol + symbols] = [max(run, key=lambda each: each.height)] * symbols
            if symbols == 1 and glyphs:
                places[symbol] = (glyph, glyphs)
        return places, inks

    def look_alikes(self, span: tuple[int, int], count: int = 4) -> list[str]:
        fits = self.fits[span]
        return [self.alphabet[column] for column in np.argsort(-fits)[:count] if fits[column] > -6]
