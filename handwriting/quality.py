"""Catches a photo that nobody could read, while the student can still take another."""

import cv2
import numpy as np
from PIL import Image

from handwriting.cleaning import at_working_size, block, cut_to_page, darkness_of, ink_of, without_rules
from handwriting.flaws import Flaw
from handwriting.local.blots import Blot, symbol_size
from handwriting.local.lines import writing_in

DARKEST_PAPER = 50
# The width of a stroke's edge, as a share of a symbol's height.
MOST_BLUR = 0.2
# A square of this side, with this many sharp symbols in it, is evidence enough. It takes a ninth of a page's time.
SAMPLE_SIDE, SYMBOLS_IN_A_SAMPLE = 576, 4
SHRINK = 4


def flaw_in(image: Image.Image) -> Flaw | None:
    photo = at_working_size(np.asarray(image if image.mode == "RGB" else image.convert("RGB")))
    if np.percentile(np.maximum.reduce(cv2.split(photo[::8, ::8].copy())), 90) < DARKEST_PAPER:
        return Flaw.DARK
    page = cut_to_page(photo)
    if min(page.shape[:2]) > SAMPLE_SIDE:
        blots, is_blurred = _writing_on(_most_written_part(page))
        if sum(map(_is_shaped_like_a_symbol, blots)) >= SYMBOLS_IN_A_SAMPLE and not is_blurred:
            return None
    blots, is_blurred = _writing_on(page)
    return Flaw.BLANK if not blots else Flaw.BLURRED if is_blurred else None


def _most_written_part(page: np.ndarray) -> np.ndarray:
    small = cv2.resize(page, None, fx=1 / SHRINK, fy=1 / SHRINK, interpolation=cv2.INTER_LINEAR)
    side = SAMPLE_SIDE // SHRINK
    sums = cv2.integral(cv2.threshold(darkness_of(small), 30, 255, cv2.THRESH_TOZERO)[1])
    in_square = sums[side:, side:] - sums[side:, :-side] - sums[:-side, side:] + sums[:-side, :-side]
    top, left = np.multiply(np.unravel_index(in_square.argmax(), in_square.shape), SHRINK)
    return page[top : top + SAMPLE_SIDE, left : left + SAMPLE_SIDE]


def _is_shaped_like_a_symbol(blot: Blot) -> bool:
    """Unlike a piece of a ruled line, of which a sample may have too few to show that they are rules."""
    shorter, longer = sorted((blot.width, blot.height))
    return longer < min(3 * shorter, SAMPLE_SIDE / 3)


def _writing_on(page: np.ndarray) -> tuple[list[Blot], bool]:
    """And whether it is blurred."""
    darkness = darkness_of(page)
    ink = ink_of(without_rules(darkness))
    blots = [blot for blot in writing_in(ink) if max(blot.width, blot.height) > 8]
    if not blots:
        return [], False
    edges = cv2.morphologyEx(ink, cv2.MORPH_GRADIENT, block(3, 3)) > 0
    slope = np.hypot(cv2.Sobel(darkness, cv2.CV_32F, 1, 0)[edges], cv2.Sobel(darkness, cv2.CV_32F, 0, 1)[edges]) / 8
    edge_width = np.percentile(darkness[ink > 0], 75) / max(1e-3, float(np.percentile(slope, 75)))
    return blots, bool(edge_width > MOST_BLUR * symbol_size(blots) and edge_width > 4.5)
