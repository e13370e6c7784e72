"""The network that says, of each small cell of ink, which symbol it belongs to. `scripts/train_reader` trains it."""

from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import cv2
import numpy as np

from handwriting.local.blots import Blot, pen_width

WEIGHTS = Path(__file__).with_name("symbols.onnx")
# In the network's own pixels: the height of an ordinary symbol, the side of a cell, and the pens that it knows.
SYMBOL_SIZE = 21
CELL = 4
THINNEST_PEN, THICKEST_PEN = 1.5, 3.5
MARGIN = 8
MAX_PIXELS = 1_200_000
LEVELS = ON_LINE, RAISED, LOWERED = " ", "^", "_"
# What a fraction's bar or a root sign can hold.
PARTS = ("above", "below", "inside", "degree")
# Besides ordinary symbols it knows a fraction's bar, any Chinese character, any sign that school mathematics does not
# use, and a speck or a scrap of a ruled line.
BAR, CHINESE, FOREIGN, STRAY = "―", "\N{CJK UNIFIED IDEOGRAPH-5B57}", "¤", "~"


class Cells(NamedTuple):
    """A row for each inked cell. `of_pixel` gives the cell of each pixel of ink, in reading order."""

    of_pixel: np.ndarray
    symbols: np.ndarray
    levels: np.ndarray
    # The left, top, right and bottom of the cell's symbol, in the ink's own pixels.
    boxes: np.ndarray
    features: np.ndarray


@cache
def session_for(model: Path) -> Any:
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    # Each worker keeps to one core, and gives memory back between pages.
    options.intra_op_num_threads = 1
    options.enable_cpu_mem_arena = False
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])


@cache
def symbols_of_model(model: Path) -> list[str]:
    return session_for(model).get_modelmeta().custom_metadata_map["symbols"].split()


def known_symbols() -> list[str]:
    return symbols_of_model(WEIGHTS)


def chances_of(logits: np.ndarray) -> np.ndarray:
    odds = np.exp(logits - logits.max(-1, keepdims=True))
    return odds / odds.sum(-1, keepdims=True)


def look_at(ink: Blot, size: float) -> Cells:
    """`size` is the height of an ordinary symbol in it."""
    scale = min(SYMBOL_SIZE / max(size, 6), (MAX_PIXELS / ink.mask.size) ** 0.5)
    margin = round(MARGIN / scale)
    mask = with_known_pen(np.pad(ink.mask, margin).astype(np.uint8), pen_width([ink]), scale)
    height, width = (max(1, round(side * scale)) for side in mask.shape)
    picture = cv2.resize(mask * 255, (width, height), interpolation=cv2.INTER_AREA).astype(np.float32) / 255
    picture = np.pad(picture, ((0, -height % 16), (0, -width % 16)))
    ys, xs = np.nonzero(ink.mask)
    rows = ((ys + margin + 0.5) * height / mask.shape[0] / CELL).astype(np.int64)
    columns = ((xs + margin + 0.5) * width / mask.shape[1] / CELL).astype(np.int64)
    places, of_pixel = np.unique(rows * width + columns, return_inverse=True)
    rows, columns = np.divmod(places, width)
    symbols, levels, reach, features = session_for(WEIGHTS).run(
        None, {"ink": picture[None, None], "rows": rows, "columns": columns}
    )
    boxes = (np.stack([columns, rows] * 2, 1) + 0.5 + 2 * np.sinh(reach)) * CELL / scale - margin
    return Cells(of_pixel, chances_of(symbols), chances_of(levels), boxes.astype(np.float32), features)


def with_known_pen(mask: np.ndarray, pen: float, scale: float) -> np.ndarray:
    change = round(float(np.clip(pen, THINNEST_PEN / scale, THICKEST_PEN / scale)) - pen)
    nib = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (abs(change) + 1,) * 2)
    if change >= 0:
        return cv2.dilate(mask, nib)
    # Strokes that are thin already are left as they are.
    return cv2.erode(mask, nib) | (mask & ~cv2.dilate(cv2.morphologyEx(mask, cv2.MORPH_OPEN, nib), np.ones((3, 3))))
