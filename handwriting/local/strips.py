"""Pictures of one row for the recogniser. Its mistakes differ from one picture to the next."""

from collections.abc import Sequence

import cv2
import numpy as np

from handwriting.local.blots import Blot, merged, pen_width, symbol_size
from handwriting.local.layout import Compound, lead_of

# Strips are drawn at twice the recogniser's height.
HEIGHT = 96


def as_photographed(darkness: np.ndarray, glyphs: Sequence[Blot], margin: float, *, is_alone: bool) -> np.ndarray:
    """The row in its own greys, with any other lines blanked."""
    whole = merged(glyphs)
    pad = int(margin * whole.height) + 2
    top, left = max(0, whole.top - pad), max(0, whole.left - 2 * pad)
    strip = darkness[top : whole.bottom + pad, left : whole.right + 2 * pad].astype(np.float32)
    if not is_alone:
        own = np.zeros(strip.shape, np.uint8)
        own[whole.top - top : whole.bottom - top, whole.left - left : whole.right - left] = whole.mask
        reach = max(5, whole.height // 5) | 1
        strip *= cv2.dilate(own, np.ones((reach, reach), np.uint8))
    # Faint pencil is brought up toward the print beside it.
    darkest = cv2.dilate(strip.max(0)[None], np.ones((1, whole.height // 2 | 1), np.uint8))
    darkest = cv2.blur(np.maximum(darkest, 0.4 * strip.max() + 1), (whole.height // 3 | 1, 1))
    return (255 - 235 * (strip / darkest).clip(0, 1)).astype(np.uint8)


def as_taken(photo: np.ndarray, glyphs: Sequence[Blot]) -> np.ndarray:
    """The row as the camera saw it. A picture that is hardly higher than the row is given whole."""
    whole = merged(glyphs)
    if len(photo) > 2.2 * whole.height:
        pad = whole.height // 5
        photo = photo[
            max(0, whole.top - pad) : whole.bottom + pad, max(0, whole.left - 3 * pad) : whole.right + 3 * pad
        ]
    return cv2.cvtColor(photo, cv2.COLOR_RGB2GRAY)


def out_of_line(glyphs: Sequence[Blot]) -> list[bool]:
    return [bool(lead_of(glyph).levels[0] < 0.5) for glyph in glyphs]


def set_in_line(glyphs: Sequence[Blot], *, height: float, gap: float, evenness: float, pen: float) -> np.ndarray:
    """The glyphs reset on one line with an even pen, powers brought down, and fractions replaced by a sign.

    `evenness` is how far, from 0 to 1, each glyph is brought to the common height and level.
    """
    plain = [glyph for glyph in glyphs if not isinstance(glyph, Compound)] or list(glyphs)
    size = row_size(plain)
    scale, written_pen = height * HEIGHT / size, pen_width(plain)
    moved = out_of_line(glyphs)
    anchors = [
        glyph for glyph, off in zip(glyphs, moved, strict=True) if not off and glyph.height > 0.5 * size
    ] or list(glyphs)
    placed, x, previous = [], HEIGHT // 5, None
    for glyph, is_moved in zip(glyphs, moved, strict=True):
        level = np.mean([near.centre_y for near in sorted(anchors, key=lambda a: abs(a.centre_x - glyph.centre_x))[:4]])
        is_small = glyph.is_flat or glyph.is_dot(size) or glyph.height < 0.4 * size
        pull = 0.85 if is_moved else evenness
        zoom = scale * (1 if is_small else (size / glyph.height) ** pull)
        zoom = min(zoom, 0.92 * HEIGHT / glyph.height)
        picture = compound_sign(height) if isinstance(glyph, Compound) else redrawn(glyph, zoom, written_pen, pen)
        drop = (glyph.centre_y - level) * scale * (1 if glyph.is_dot(size) else 1 - pull)
        if isinstance(glyph, Compound) or is_moved:
            drop = 0
        if previous is not None:
            # Two strokes that nearly touch may be one symbol, so they are not pulled apart.
            least = gap * HEIGHT * (is_moved != out_of_line([previous])[0] or isinstance(glyph, Compound))
            x += int(np.clip((glyph.left - previous.right) * scale, least, (gap + 0.12) * HEIGHT))
        y = int(np.clip(HEIGHT / 2 + drop - len(picture) / 2, 0, HEIGHT - len(picture)))
        placed.append((x, y, picture))
        x, previous = x + picture.shape[1], glyph
    strip = np.zeros((HEIGHT, x + HEIGHT // 5), np.uint8)
    for left, top, picture in placed:
        strip[top : top + len(picture), left : left + picture.shape[1]] |= picture
    return 255 - strip


def row_size(glyphs: Sequence[Blot]) -> float:
    """As `symbol_size`, but a row of nothing but signs is measured by their width."""
    size = symbol_size(glyphs)
    return max(size, float(glyphs[0].width)) if all(glyph.is_flat for glyph in glyphs) else size


def redrawn(glyph: Blot, zoom: float, written_pen: float, pen: float) -> np.ndarray:
    width = (
        min(glyph.width * zoom, 0.5 * HEIGHT)
        if glyph.height * 2.5 < glyph.width and glyph.is_flat
        else glyph.width * zoom
    )
    size = (max(2, round(width)), max(2, round(glyph.height * zoom)))
    picture = cv2.resize(
        glyph.mask.astype(np.uint8) * 255, size, interpolation=cv2.INTER_AREA if zoom < 1 else cv2.INTER_LINEAR
    )
    change = round(pen - written_pen * zoom)
    if change > 0:
        picture = np.pad(picture, (change + 1) // 2)
        picture = cv2.dilate(picture, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (change + 1, change + 1)))
    elif change < -2:
        thinning = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (-change // 2 + 1,) * 2)
        picture = cv2.erode(picture, thinning, borderValue=0)
    return picture[:HEIGHT]


def compound_sign(height: float) -> np.ndarray:
    side = int(height * HEIGHT)
    sign = np.zeros((side, int(side * 0.8)), np.uint8)
    for start, end in (
        ((0.3, 0), (0.2, 1)),
        ((0.62, 0), (0.52, 1)),
        ((0.05, 0.33), (0.8, 0.33)),
        ((0, 0.67), (0.75, 0.67)),
    ):
        cv2.line(
            sign, (int(start[0] * side), int(start[1] * side)), (int(end[0] * side), int(end[1] * side)), (255,), 4
        )
    return sign
