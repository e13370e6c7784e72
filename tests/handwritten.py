"""Pages drawn by a simulated pen. They exercise the machinery, and are no evidence of reading real handwriting."""

import io
import re

import cv2
import numpy as np
from PIL import Image

from scripts.pen import SEAT, draw, drawings, trace

INK = (40, 40, 90)


def strokes_of(text, random):
    """In `text`, ^2 is a power, {1|2} a fraction and √{2} a root. The line runs from height 0 to 1."""
    strokes, x = [], 0.0
    for piece in re.findall(r"\{[^{}]*\|[^{}]*\}|√\{[^{}]*\}|\^.|.", text):
        if piece == " ":
            x += 0.4
            continue
        added = piece_strokes(piece, random)
        added = [stroke + np.array([x - np.vstack(added)[:, 0].min(), 0]) for stroke in added]
        strokes += added
        x = np.vstack(added)[:, 0].max() + 0.27
    return strokes


def piece_strokes(piece, random):
    if piece.startswith("{"):
        parts = [strokes_of(part, random) for part in piece[1:-1].split("|")]
        widths = [np.vstack(part)[:, 0].max() for part in parts]
        placed = [
            s + np.array([-w / 2, y]) for part, w, y in zip(parts, widths, (-0.8, 0.8), strict=True) for s in part
        ]
        return [*placed, np.array([[-max(widths) / 2 - 0.2, 0.5], [max(widths) / 2 + 0.2, 0.5]])]
    if piece.startswith("√"):
        inside = strokes_of(piece[2:-1], random)
        end = np.vstack(inside)[:, 0].max() + 0.2
        return [*inside, np.array([[-0.9, 0.6], [-0.75, 0.5], [-0.5, 1.1], [-0.3, -0.3], [end, -0.3]])]
    if piece.startswith("^"):
        return [stroke * 0.6 + np.array([0, -0.35]) for stroke in piece_strokes(piece[1], random)]
    top, height = SEAT.get(piece, (0, 1))
    strokes = [stroke * height for stroke in trace(drawings()[piece.replace("o", "0")][0], random, 0.25)]
    points = np.vstack(strokes)
    return [
        stroke + np.array([0, top + height / 2 - (points[:, 1].min() + points[:, 1].max()) / 2]) for stroke in strokes
    ]


def write(canvas, text, left, top, size=40):
    strokes = strokes_of(text, np.random.default_rng(len(text)))
    draw(canvas, [stroke * size + np.array([left, top]) for stroke in strokes], max(2, size // 14), INK)


def on_the_pad(*lines, size=70):
    """The strokes of these lines, as the pad's script sends them."""
    placed = [
        stroke * size + (100, 80 + 2.5 * size * number)
        for number, line in enumerate(lines)
        for stroke in strokes_of(line, np.random.default_rng(len(line)))
    ]
    return ";".join(" ".join(str(round(value)) for value in stroke.ravel()) for stroke in placed)


def written_page(*lines, size=(900, 700), pitch=120, ruled=False):
    canvas = np.full((size[1], size[0], 3), 246, np.uint8)
    for y in range(112, size[1], pitch // 2) if ruled else ():
        cv2.line(canvas, (0, y), (size[0], y), (150, 170, 200), 2)
    for number, line in enumerate(lines):
        write(canvas, line, 90, 80 + number * pitch)
    return Image.fromarray(canvas)


def shadowed(page):
    """A hard-edged shadow over the lower part, and light that falls away to one side."""
    rows, columns = np.indices((page.height, page.width))
    light = np.where(rows + 0.3 * columns > 0.55 * page.height, 0.5, 1.0) * (1 - 0.25 * columns / page.width)
    return Image.fromarray((np.asarray(page) * cv2.GaussianBlur(light, (0, 0), 6)[..., None]).astype(np.uint8))


def as_file(page, kind="JPEG", **options):
    file = io.BytesIO()
    page.save(file, kind, **options)
    return file.getvalue()
