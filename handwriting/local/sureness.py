"""Whether a reading can be marked without a person confirming it.

It must account for all the ink, hold nothing that is easily taken for something else, and have enough evidence.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import cv2
import numpy as np

from handwriting.local import grammar
from handwriting.local.blots import Blot, blots_in, merged, pen_width
from handwriting.local.layout import Compound
from handwriting.local.lines import Line
from handwriting.local.matching import Matcher
from handwriting.local.network import ON_LINE
from handwriting.local.recogniser import COMPOUND
from handwriting.local.strips import row_size
from i18n.languages import is_unspaced


class Evidence(NamedTuple):
    """Each is the log of a chance, or a difference of two, so more is better."""

    # The reading's lead over the next best.
    margin: float
    # How well it fits the rendering that it fits worst.
    agreement: float
    # How much the least likely of its glyphs looks like its symbol.
    shape: float
    # That our own networks give all its glyphs these names.
    names: float
    # That every power and index is one, and that every fraction and root holds what it seems to.
    levels: float

    def bounded(self) -> np.ndarray:
        return np.clip(self, (0, -10, -10, -6, -2), (12, 0, 0, 0, 0))

    @property
    def chance(self) -> float:
        """That the reading is right."""
        return 0.0 if self == NO_EVIDENCE else float(1 / (1 + np.exp(-BIAS - self.bounded() @ WEIGHTS)))


NO_EVIDENCE = Evidence(*[-np.inf] * len(Evidence._fields))
# Chosen by `./scripts/bench sure`. Run it again after any change to the reader.
WEIGHTS, BIAS = Evidence(margin=0.297, agreement=0.118, shape=0.13, names=0.192, levels=0.126), 0.268
# A little above the lowest that it finds, since a threshold does best on the writers that it was chosen on.
SURE_FROM = 0.95
# With no question to say which letters to expect, only the rest of a line tells 5 from s, or 1 from l.
FEWEST_SYMBOLS_UNASKED = 4

DOTTED = "ij÷:;!?%∵∴"
# How many separate strokes a symbol may have. Any other may have two.
MOST_STROKES = dict.fromkeys("+-.,·/()01236789", 1) | dict.fromkeys("÷≠π±%≤≥∵∴≅AEFHI", 3)
# Written much like one another, or like a digit. Only a question that uses just one of a group can settle it.
LOOK_ALIKE_LETTERS = ("hmn", "uvUV", "cC", "l", "oO", "pP", "sS", "wW", "zZ")
DIGIT_LIKE = {"g": "9", "l": "1", "o": "0", "q": "9", "s": "5", "z": "2"}


def weakest(evidence: Iterable[Evidence]) -> Evidence:
    return Evidence(*map(min, zip(*evidence, strict=True)))


def accounts_for_glyphs(text: str, places: Sequence[tuple[int, int] | None], matcher: Matcher) -> bool:
    """Whether each symbol has glyphs of its own, none is left over, and none has a stroke too many."""
    spans = [span for span in places if span]
    if len(spans) < len(text) or sum(count for _, count in spans) < len(matcher.glyphs):
        return False
    for symbol, span in zip(text, spans, strict=True):
        strokes = blots_in(matcher.spans[span].mask)
        if len(strokes) > 1 and symbol != COMPOUND and not is_unspaced(symbol):
            has_dot = any(stroke.is_dot(0.7 * matcher.size) for stroke in strokes)
            if len(strokes) > MOST_STROKES.get(symbol, 2) or (has_dot and symbol not in DOTTED):
                return False
    return True


def is_ambiguous(tokens: Sequence[grammar.Token], letters: str) -> bool:
    """Whether the spelling itself suggests a misreading. `letters` are those that the question uses."""
    texts = [token.text for token in tokens]
    if tokens[-1].kind in grammar.NEEDS_OPERAND or grammar.unmatched_brackets(texts):
        return True
    # Where a root sign was not found by its layout, how far it reaches is a guess.
    if "√" in texts:
        return True
    # A letter that the question does not use may be a digit, and shows that a digit may be a letter.
    for before, token in pairwise([grammar.Token("", "start", ON_LINE), *tokens]):
        is_unit = token.text in grammar.UNITS and before.kind == "number"
        if token.kind == "letter" and not is_unit and token.text not in (*letters.lower(), *letters, "x", "π"):
            return True
    if any(DIGIT_LIKE.get(letter) in texts for letter in letters.lower()):
        return True
    for group in map(set, LOOK_ALIKE_LETTERS):
        written, asked = group & set(texts), group & set(letters)
        if written and (len(asked) != 1 or written != {letter.lower() for letter in asked}):
            return True
    # Small symbols side by side may be one symbol, or a power with a power of its own.
    levels = "".join(token.level * len(token.text) for token in tokens)
    if any(level == following != ON_LINE for level, following in pairwise(levels)):
        return True
    # A power of a bare fraction or root belongs inside it.
    if any(left.text == COMPOUND and left.level == ON_LINE != right.level for left, right in pairwise(tokens)):
        return True
    on_line = "".join(token.text if token.level == ON_LINE else "^" for token in tokens)
    # A comma between digits may be a decimal point, or part two numbers.
    if re.search(r"\d,\d", on_line):
        return True
    # The x may be a times sign.
    return "x" not in letters and bool(re.search(r"[\d)#]x[\w(#]", on_line))


def has_ink_on_root_sign(compound: Compound) -> bool:
    """What touches a root sign is taken for part of it. A bare one is three nearly straight strokes."""
    if compound.is_fraction:
        return False
    sign = compound.mask.copy()
    inside = merged([blot for part in compound.parts for blot in part])
    window(sign, inside, compound.left, compound.top)[inside.mask] = False
    points = np.argwhere(sign)[:, ::-1]
    if not len(points):
        return True
    start, foot, end = points[points[:, 0].argmin()], points[points[:, 1].argmax()], points[points[:, 0].argmax()]
    height = np.ptp(points[:, 1])
    upper = points[points[:, 1] <= foot[1] - 0.7 * height]
    corner = upper[upper.sum(1).argmin()]
    reach = 0.13 * height + pen_width([Blot(0, 0, sign)])
    strokes = np.array([start, foot, corner, end], np.int32)
    bare = cv2.polylines(np.zeros(sign.shape, np.uint8), [strokes], False, (1,), round(2 * reach))
    return bool((sign & (bare == 0)).any())


def window(picture: np.ndarray, blot: Blot, left: int = 0, top: int = 0) -> np.ndarray:
    return picture[blot.top - top : blot.bottom - top, blot.left - left : blot.right - left]


def stand_clear(lines: Sequence[Line], ink: np.ndarray) -> Iterator[bool]:
    """For each line, whether it has no ink near it that is in no line, and no other line that may be part of it."""
    unread = ink > 0
    for line in lines:
        window(unread, line.whole)[line.whole.mask] = False
    for line in lines:
        yield not has_unread_ink(line, unread) and not any(adjoin(line, other) for other in lines if other is not line)


def has_unread_ink(line: Line, unread: np.ndarray) -> bool:
    whole, size = line.whole, round(min(row_size(line.blots), line.whole.height))
    near = unread[
        max(0, whole.top - size) : whole.bottom + size, max(0, whole.left - 3 * size) : whole.right + 3 * size
    ]
    # Less ink than a touch of the pen leaves is the paper's grain.
    least = 0.4 * pen_width([whole]) ** 2
    return any(blot.mask.sum() > least for blot in blots_in(near))


def adjoin(line: Line, other: Line) -> bool:
    height = min(line.whole.height, other.whole.height)
    return line.whole.overlap_y(other.whole) > 0.3 * height and line.whole.overlap_x(other.whole) > -2 * height
