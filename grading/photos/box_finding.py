"""Finds the answer boxes on a scanned sheet, whichever way up it went through the scanner."""

from typing import NamedTuple

import cv2
import numpy as np
import zxingcpp
from PIL import Image

from grading.photos import box_layout as layout
from grading.photos.box_codes import BoxCode, read_code
from handwriting.cleaning import block, darkness_of, ink_of

PIXELS_A_MILLIMETRE = 8
# How far from where its code predicts a side of the frame is looked for, and how far inside it the cut is made.
SEARCH_MILLIMETRES = 7
INSET_MILLIMETRES = 0.9
LARGEST_SPECK_MILLIMETRES = 0.8
UNIT_SQUARE = np.array([[0, 0], [1, 0], [1, 1], [0, 1]], np.float32)


class FoundBox(NamedTuple):
    code: BoxCode
    inside: Image.Image
    # False where the frame is cut off or writing runs over it, so that some of the answer may be missing.
    is_whole: bool
    # It holds no ink, or only dust.
    is_empty: bool


class Sheet(NamedTuple):
    boxes: list[FoundBox]
    # Frames whose code could not be read, or is not ours.
    unread_count: int


def boxes_on(page: Image.Image) -> Sheet:
    photo = np.asarray(page)
    darkness = darkness_of(photo)
    corners: dict[BoxCode, np.ndarray] = {}
    for picture in (cv2.cvtColor(photo, cv2.COLOR_RGB2GRAY), 255 - darkness):
        for found in zxingcpp.read_barcodes(picture, formats=zxingcpp.barcode_formats_from_str("QRCode")):
            if code := read_code(found.text):
                at = found.position
                points = (at.top_left, at.top_right, at.bottom_right, at.bottom_left)
                corners.setdefault(code, np.array([(point.x, point.y) for point in points], np.float32))
    frames = frames_in(darkness)
    boxes = [cut_out(photo, code, corners[code], frames) for code in sorted(corners)]
    outlines = [printed_frame(code, corners[code])[0] for code in corners]
    # A box's own frame lies inside its outline, and so does the border of a figure that is printed in it.
    surplus = sum(max(0, sum(is_inside(frame, outline) for frame in frames) - 1) for outline in outlines)
    return Sheet(boxes, max(0, len(frames) - surplus - len(boxes)))


def is_inside(frame: np.ndarray, outline: np.ndarray) -> bool:
    return cv2.pointPolygonTest(outline, frame.mean(axis=0).tolist(), False) > 0


def frames_in(darkness: np.ndarray) -> list[np.ndarray]:
    """The corners of each large, empty-looking rectangle."""
    ink = cv2.morphologyEx(ink_of(darkness), cv2.MORPH_CLOSE, block(5, 5))
    outlines, family = cv2.findContours(ink, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    frames = []
    for number, outline in enumerate(outlines):
        short, long = sorted(cv2.minAreaRect(outline)[1])
        is_hole = family[0][number][3] >= 0
        if is_hole and long > 0.4 * min(ink.shape) and short > 0.11 * long and short * long < 0.75 * ink.size:
            corners = cv2.approxPolyDP(cv2.convexHull(outline), 0.04 * short, True)[:, 0]
            if len(corners) == 4:
                frames.append(corners.astype(np.float32))
    return frames


def frame_size(code: BoxCode) -> tuple[int, int]:
    return layout.FRAME_RIGHT - layout.FRAME_LEFT, code.height - 2 * layout.FRAME_TOP


def printed_frame(code: BoxCode, code_corners: np.ndarray) -> tuple[np.ndarray, float]:
    """Where on the page its code puts the frame, and the page's pixels to a millimetre."""
    to_page = cv2.estimateAffinePartial2D(
        UNIT_SQUARE * layout.CODE_SIDE + [1, layout.CODE_TOP], code_corners, ransacReprojThreshold=30
    )[0]
    printed = UNIT_SQUARE * frame_size(code) + [layout.FRAME_LEFT, layout.FRAME_TOP]
    return cv2.transform(printed[None], to_page)[0].astype(np.float32), float(np.linalg.norm(to_page[:, 0]))


def cut_out(photo: np.ndarray, code: BoxCode, code_corners: np.ndarray, frames: list[np.ndarray]) -> FoundBox:
    width, height = frame_size(code)
    expected, scale = printed_frame(code, code_corners)
    frame = frame_at(expected, frames, SEARCH_MILLIMETRES * scale)
    size = np.array([width - 2 * INSET_MILLIMETRES, height - 2 * INSET_MILLIMETRES]) * PIXELS_A_MILLIMETRE
    flat = (UNIT_SQUARE * [width, height] - INSET_MILLIMETRES) * PIXELS_A_MILLIMETRE
    matrix = cv2.getPerspectiveTransform(expected if frame is None else frame, flat.astype(np.float32))
    inside = cv2.warpPerspective(photo, matrix, (int(size[0]), int(size[1])), borderValue=(255, 255, 255))
    ink = ink_of(darkness_of(inside))
    touches_frame = any(edge.any() for edge in (ink[0], ink[-1], ink[:, 0], ink[:, -1]))
    blot_sides = cv2.connectedComponentsWithStats(ink)[2][1:, 2:4]
    is_empty = frame is not None and bool(blot_sides.max(initial=0) <= LARGEST_SPECK_MILLIMETRES * PIXELS_A_MILLIMETRE)
    return FoundBox(code, Image.fromarray(inside), frame is not None and not touches_frame, is_empty)


def frame_at(expected: np.ndarray, frames: list[np.ndarray], reach: float) -> np.ndarray | None:
    """The frame that starts beside the code, with its corners in the same order as `expected`."""
    for frame in frames:
        corner = int(np.linalg.norm(frame - expected[0], axis=1).argmin())
        for ordered in (np.roll(frame, -corner, axis=0), np.roll(frame[::-1], corner + 1, axis=0)):
            turns_alike = cv2.contourArea(ordered, True) * cv2.contourArea(expected, True) > 0
            misses = np.linalg.norm(ordered - expected, axis=1)
            # A small code says little about the far corners of a sheet that was photographed at a slant.
            if turns_alike and misses[0] < reach and misses.max() < 5 * reach:
                return np.ascontiguousarray(ordered)
    return None
