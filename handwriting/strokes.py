"""Writing on a screen, as the paths of a finger or stylus, and the picture of it that a reader is given."""

import re

import numpy as np
from PIL import Image, ImageDraw

# The pad's own units, whatever its size on the screen.
PAD_WIDTH, PAD_HEIGHT = 1000, 2400
MOST_STROKES, MOST_POINTS = 600, 15_000
MOST_CHARACTERS = 10 * MOST_POINTS
SYMBOL_PIXELS, PEN_PIXELS, MARGIN_PIXELS, LONGEST_PIXELS = 48, 3.5, 60, 1800
OVERSAMPLING = 2
STROKE = re.compile(r"[0-9]{1,4} [0-9]{1,4}( [0-9]{1,4} [0-9]{1,4})*")


def strokes_in(text: str) -> list[np.ndarray]:
    """The text is "x y x y", with a semicolon between strokes. Raises ValueError for any other, or for too much."""
    written = text.split(";") if text else []
    if len(text) > MOST_CHARACTERS or len(written) > MOST_STROKES or not all(map(STROKE.fullmatch, written)):
        raise ValueError("These are not strokes, or are too many.")
    strokes = [np.array(stroke.split(), float).reshape(-1, 2) for stroke in written]
    if sum(map(len, strokes)) > MOST_POINTS or any((stroke > (PAD_WIDTH, PAD_HEIGHT)).any() for stroke in strokes):
        raise ValueError("These strokes are too long, or leave the pad.")
    return strokes


def picture_of(strokes: list[np.ndarray]) -> Image.Image:
    """A finger writes far larger than a stylus, so both are brought to the size and pen of writing on paper."""
    points = np.vstack(strokes)
    size = float(np.percentile([np.ptp(stroke, axis=0).max() for stroke in strokes], 70))
    scale = min(SYMBOL_PIXELS / max(size, 15), LONGEST_PIXELS / max(1, np.ptp(points, axis=0).max()))
    width, height = (int(side) for side in np.ptp(points, axis=0) * scale + 2 * MARGIN_PIXELS)
    picture = Image.new("L", (width * OVERSAMPLING, height * OVERSAMPLING), 255)
    pen, nib = ImageDraw.Draw(picture), round(PEN_PIXELS * OVERSAMPLING)
    for stroke in strokes:
        path = [(x, y) for x, y in ((stroke - points.min(0)) * scale + MARGIN_PIXELS) * OVERSAMPLING]
        pen.line(path, 0, nib, "curve")
        # A tap leaves less ink than a pen's dot, and would be taken for a speck.
        radius = nib * (0.8 if np.ptp(stroke, axis=0).max() * scale < PEN_PIXELS else 0.45)
        for end in (path[0], path[-1]):
            pen.circle(end, radius, 0)
    return picture.reduce(OVERSAMPLING).convert("RGB")
