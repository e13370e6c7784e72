"""One writer's own symbols, from confirmed lines. They choose among the readings that the ink already allows."""

import base64
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from typing import TYPE_CHECKING

import cv2
import numpy as np

from handwriting.local.recogniser import COMPOUND
from handwriting.local.shapes import features
from handwriting.reading import Glyph

if TYPE_CHECKING:
    from handwriting.local.matching import Matcher
    from handwriting.local.rows import Candidate

Glyphs = tuple[Glyph, ...]

LONGEST_SIDE = 40
MOST_SAMPLES_A_SYMBOL = 12
NAMED = {"times": "×", "div": "÷", "pi": "π", "theta": "θ", "leq": "≤", "geq": "≥", "neq": "≠", "pm": "±"}
# Dots and dashes are told apart by their place and size, which a sample does not keep.
LEARNT = re.compile(r"[0-9a-zA-Z+×÷=()<>πθ≤≥≠±]")
# A correction that changes more than this is another answer, not what was written.
LEAST_UNCHANGED = 0.5
# Chosen on writers whom `./scripts/bench hands` does not report on.
WEIGHT, ALIKE_FROM, MOST_AGAINST = 20.0, 0.7, 0.1
MOST_READINGS, FURTHEST_BEHIND = 30, 12


def glyphs_in(reading: "Candidate", matcher: "Matcher", inner: Sequence[Glyphs]) -> Glyphs:
    """In the order of its LaTeX. `inner` has those of each fraction and root."""
    found: list[Glyph] = []
    parts = iter(inner)
    for symbol, span in zip(reading.text, reading.places, strict=True):
        if symbol == COMPOUND:
            found += next(parts, ())
        else:
            found.append(Glyph(symbol, packed(matcher.spans[span].mask) if span else ""))
    return tuple(found)


def packed(mask: np.ndarray) -> str:
    scale = min(1, LONGEST_SIDE / max(mask.shape))
    height, width = (max(1, round(side * scale)) for side in mask.shape)
    small = cv2.resize(mask.astype(np.float32), (width, height), interpolation=cv2.INTER_AREA) > 0.3
    return base64.b64encode(bytes([height, width]) + np.packbits(small).tobytes()).decode()


def unpacked(picture: str) -> np.ndarray:
    height, width, *bits = base64.b64decode(picture)
    return np.unpackbits(np.array(bits, np.uint8), count=height * width).reshape(height, width)


def shape_of(picture: str) -> np.ndarray:
    """A unit vector, so that a product of two says how alike they are."""
    shape = features(unpacked(picture))
    return np.asarray(shape / (np.linalg.norm(shape) + 1e-6))


def samples_in(glyphs: Sequence[Glyph], confirmed: str) -> Iterator[Glyph]:
    """The glyphs of a line, each with the symbol that a person says it is. `confirmed` is LaTeX, or as typed."""
    # A slash may be how a fraction's bar was typed.
    glyphs = [glyph for glyph in glyphs if glyph.symbol != "/"]
    spelled = re.sub(r"\\(frac|sqrt|text|left|right)\b|[/√^_{}\s]", "", confirmed).replace("*", "×")
    symbols = re.sub(r"\\(" + "|".join(NAMED) + ")", lambda name: NAMED[name[1]], spelled).replace("\\", "")
    matcher = SequenceMatcher(None, "".join(glyph.symbol for glyph in glyphs), symbols, autojunk=False)
    if matcher.ratio() < LEAST_UNCHANGED:
        return
    for _change, start, end, first, last in matcher.get_opcodes():
        if end - start == last - first:
            for glyph, symbol in zip(glyphs[start:end], symbols[first:last], strict=True):
                if glyph.picture and LEARNT.fullmatch(symbol):
                    yield Glyph(symbol, glyph.picture)


class Hand:
    def __init__(self, samples: Iterable[Glyph]) -> None:
        """The latest samples come first."""
        shapes: dict[str, list[np.ndarray]] = defaultdict(list)
        for sample in samples:
            if len(shapes[sample.symbol]) < MOST_SAMPLES_A_SYMBOL:
                shapes[sample.symbol].append(shape_of(sample.picture))
        self.shapes = {symbol: np.stack(each) for symbol, each in shapes.items()}

    def favourite(self, ranked: Sequence["Candidate"], matcher: "Matcher") -> "Candidate":
        close = [each for each in ranked[:MOST_READINGS] if each.score > ranked[0].score - FURTHEST_BEHIND]
        spans = {span for each in close for span in each.places if span}
        shapes = {span: shape_of(packed(matcher.spans[span].mask)) for span in spans}

        def score(reading: "Candidate") -> float:
            placed = zip(reading.text, reading.places, strict=True)
            return reading.score + sum(self.support(symbol, shapes[span]) for symbol, span in placed if span)

        return max(close, key=score)

    def support(self, symbol: str, shape: np.ndarray) -> float:
        if symbol not in self.shapes:
            return 0
        return WEIGHT * max(float((self.shapes[symbol] @ shape).max()) - ALIKE_FROM, -MOST_AGAINST)
