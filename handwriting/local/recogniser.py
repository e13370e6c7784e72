"""PP-OCR's line recogniser, as shipped in rapidocr, with its 18,000 characters folded onto school mathematics."""

import importlib.util
import unicodedata
from functools import cache
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from handwriting.languages import TABLES
from handwriting.local.network import session_for

# Every measured figure is for this model, which is why rapidocr's version is held.
MODEL = "models/PP-OCRv6_rec_small.onnx"
HEIGHT = 48
MAX_WIDTH = 2400
# Stands in a line for a fraction or a root, which is read apart.
COMPOUND = "#"
SYMBOLS = "0123456789abcdefghijklmnopqrstuvwxyzABDEFGHIJLMNQRTYπθαβ+-=×÷/()[]{}|<>≤≥≠≈±%.,:;·√∠△°∵∴⊥∥≅∽∞∈∪!?#"
# Characters that are written just as one of SYMBOLS is.
SAME_SHAPE = {
    "0": "○Ø∅",
    "1": "↓",
    "-": "—–−ー_‐─~",
    "=": "＝≡",
    "+": "†",
    "×": "*✕メ",
    "≤": "≦⩽",
    "≥": "≧⩾",
    "π": "Ππ∏",
    "θ": "Θ",
    "△": "Δ∆",
    "<": "〈く‹",
    ">": "〉›",
    ".": "。",
    ",": "、",
    "·": "•・∙⋅",
    "a": "∂",
    "w": "ω",
    "x": "χХх",
    "y": "уγ",
    "[": "【",
    "]": "】",
    **{letter: letter.upper() for letter in "ckopsuvz"},
}
SAME_SHAPE["w"] += "W"
SAME_SHAPE["x"] += "X"
for _character, _symbol in TABLES.look_alikes.items():
    SAME_SHAPE[_symbol] = SAME_SHAPE.get(_symbol, "") + _character
# Where the recogniser, which was taught ordinary text, says the first, the writer may have meant one of the rest.
MISTAKEN_FOR = (
    "0:oθ o:0 1:l/|(),i l:1(| I:1|l 2:z≥ z:2≥ 5:s s:5 6:b b:6h 9:qg q:9a g:9y 8:g 7:>+ t:+ 4:+uy x:× ×:x "
    "-:= ::=÷ .:·, ,:.1 ·:.- v:r√u √:rv r:v c:( (:c1 Y:y y:Y T:π+ n:π h:b +:t÷ /:1 |:1 >:≥ <:≤ L:∠<"
)
FLOOR = 2e-4


@cache
def session() -> Any:
    package = importlib.util.find_spec("rapidocr")
    if package is None or package.origin is None:
        raise ModuleNotFoundError("rapidocr")
    return session_for(Path(package.origin).parent / MODEL)


@cache
def characters() -> list[str]:
    """The recogniser's columns. The first is its blank."""
    return ["", *session().get_modelmeta().custom_metadata_map["character"].splitlines(), " "]


def recognise(strip: np.ndarray, stretch: float = 1) -> np.ndarray:
    """For each narrow slice of a grey strip, the chance of each character."""
    width = int(np.clip(strip.shape[1] * HEIGHT / strip.shape[0] * stretch, 16, MAX_WIDTH))
    scaled = cv2.resize(strip, (width, HEIGHT), interpolation=cv2.INTER_AREA).astype(np.float32) / 127.5 - 1
    return session().run(None, {"x": np.broadcast_to(scaled, (1, 3, HEIGHT, width)).copy()})[0][0]


def plain_text(chances: np.ndarray) -> tuple[str, float]:
    """The recogniser's own reading, and its mean confidence in the characters."""
    best = chances.argmax(1)
    kept = (best != 0) & (np.diff(best, prepend=0) != 0)
    text = "".join(characters()[column] for column in best[kept]).strip()
    return text, float(chances.max(1)[kept].mean()) if text else 0.0


@cache
def folding(mistaken_share: float) -> tuple[np.ndarray, np.ndarray]:
    """The columns that count as a blank or as one of SYMBOLS, and the matrix that sums them."""
    same = {other: symbol for symbol, others in SAME_SHAPE.items() for other in others}
    columns, targets = [], []
    for column, character in enumerate(characters()):
        plain = same.get(character, character)
        if plain not in SYMBOLS:
            plain = "".join(part for part in unicodedata.normalize("NFKD", plain) if not unicodedata.combining(part))
            plain = same.get(plain, plain)
        if not plain.strip() or (len(plain) == 1 and plain in SYMBOLS):
            columns.append(column)
            targets.append(SYMBOLS.index(plain) + 1 if plain.strip() else 0)
    mistakes = np.eye(len(SYMBOLS) + 1, dtype=np.float32)
    for entry in MISTAKEN_FOR.split():
        for meant in entry[2:]:
            mistakes[SYMBOLS.index(entry[0]) + 1, SYMBOLS.index(meant) + 1] = mistaken_share
    return np.array(columns), mistakes[targets]


def folded(chances: np.ndarray, extra: str, mistaken_share: float) -> np.ndarray:
    """Chances for a blank, each of SYMBOLS and each character of `extra`. None is quite zero.

    `mistaken_share` of a symbol's chance is also given to each symbol that it is mistaken for.
    """
    columns, matrix = folding(mistaken_share)
    known = chances[:, columns]
    extras = chances[:, [characters().index(character) for character in extra]]
    elsewhere = (1 - known.sum(1) - extras.sum(1)).clip(0)[:, None]
    result = np.hstack([known @ matrix, extras]) + FLOOR + 0.01 * elsewhere
    result[:, :1] += 0.3 * elsewhere + 0.003
    return result


def mistaken_for(symbol: str) -> list[str]:
    return [meant for entry in MISTAKEN_FOR.split() if entry[0] == symbol for meant in entry[2:]]
