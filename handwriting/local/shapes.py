"""Which symbol one glyph looks like, judged by the directions of its strokes alone."""

from functools import cache
from pathlib import Path

import cv2
import numpy as np

from handwriting.local.network import chances_of, session_for, symbols_of_model

WEIGHTS = Path(__file__).with_name("shapes.onnx")
# The class of a blot that holds two or more symbols run together.
JOINED = "&"
# Only size and place tell these apart.
SAME_SHAPE = ("0o°", "x×", ".·")
SIDE = 32
DIRECTIONS = 8
CELLS = 7


@cache
def pooling() -> np.ndarray:
    centres = np.linspace(3, SIDE - 4, CELLS)
    return np.exp(-((np.arange(SIDE) - centres[:, None]) ** 2) / (2 * 2.1**2)).astype(np.float32)


def squared(mask: np.ndarray) -> np.ndarray:
    """The blot in a square, with a narrow one widened only part of the way."""
    height, width = mask.shape
    inner = SIDE - 4
    short = max(2, round(inner * (min(height, width) / max(height, width)) ** 0.6))
    new_width, new_height = (short, inner) if height > width else (inner, short)
    square = np.zeros((SIDE, SIDE), np.float32)
    left, top = (SIDE - new_width) // 2, (SIDE - new_height) // 2
    blot = cv2.resize(mask.astype(np.float32), (new_width, new_height), interpolation=cv2.INTER_AREA)
    square[top : top + new_height, left : left + new_width] = blot
    return cv2.GaussianBlur(square, (0, 0), 0.8)


def features(mask: np.ndarray) -> np.ndarray:
    square = squared(mask)
    strength, angle = cv2.cartToPolar(cv2.Sobel(square, -1, 1, 0), cv2.Sobel(square, -1, 0, 1))
    turn = np.abs(angle * (DIRECTIONS / (2 * np.pi)) - np.arange(DIRECTIONS, dtype=np.float32)[:, None, None])
    planes = strength * np.maximum(0, 1 - np.minimum(turn, DIRECTIONS - turn))
    pooled = np.sqrt(pooling() @ planes @ pooling().T).ravel()
    pooled *= 12 / (np.linalg.norm(pooled) + 1e-6)
    return np.append(pooled - 0.45, np.log(mask.shape[1] / mask.shape[0])).astype(np.float32)


def likenesses(masks: list[np.ndarray]) -> tuple[list[str], np.ndarray]:
    """The symbols known, and for each glyph the chance that it is each of them."""
    (logits,) = session_for(WEIGHTS).run(None, {"features": np.stack([features(mask) for mask in masks])})
    symbols, chances = symbols_of_model(WEIGHTS), chances_of(logits)
    for twins in SAME_SHAPE:
        columns = [symbols.index(twin) for twin in twins]
        chances[:, columns] = chances[:, columns].sum(1, keepdims=True)
    return symbols, chances
