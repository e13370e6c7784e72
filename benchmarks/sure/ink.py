"""Pictures of school mathematics, drawn from the pen strokes in CROHME's InkML files."""

import random
import re
import zlib
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image

from scripts.pen import draw

# The reader is tuned on the first writers, "sure" is calibrated on the second, and the third are only reported on.
VALIDATION, CALIBRATION, REPORT = "Validation", "Calibration", "Report"
GROUPS = (REPORT, VALIDATION, VALIDATION, CALIBRATION, CALIBRATION)
MOST_SYMBOLS = 16
# Most of CROHME is stacked, and most school working is not.
ONE_LINE_A_WRITER, STACKED_A_WRITER = 40, 4
SPELLINGS = {r"\lt": "<", r"\gt": ">", r"\le": r"\leq", r"\ge": r"\geq", r"\ne": r"\neq"}
SPACING = {"$", r"\left", r"\right", r"\,", r"\;", r"\!", "\\ ", r"\mbox", r"\mathrm"}
# No school calls an unknown o.
AT_SCHOOL = re.compile(r"[-+=<>()\[\]{}/|.,^_0-9a-np-zA-Z]|\\(frac|sqrt|times|div|pm|[lgn]eq|pi|theta|sin|cos|tan|log)")


class Expression(NamedTuple):
    path: Path
    writer: str
    tokens: tuple[str, ...]

    @property
    def is_stacked(self) -> bool:
        return bool({r"\frac", r"\sqrt", "^", "_"} & set(self.tokens))

    @property
    def group(self) -> str:
        return GROUPS[zlib.crc32(self.writer.encode()) % len(GROUPS)]


def tokens_of(latex: str) -> tuple[str, ...]:
    """The same for two spellings of one expression: braces stay only round an argument of several tokens."""
    groups: list[list[str]] = [[]]
    # Some labels leave the backslash off a function's name.
    latex = re.sub(r"(?<![\\a-z])(sin|cos|tan|log)", r"\\\1 ", latex)
    for token in re.findall(r"\\[a-zA-Z]+|\\.|\S", latex):
        if token == "{":
            groups.append([])
        elif token == "}" and len(groups) > 1:
            inside = groups.pop()
            before = groups[-1]
            is_argument = before[-1:] in (["^"], ["_"], [r"\frac"], [r"\sqrt"]) or before[-2:-1] == [r"\frac"]
            is_argument |= before[-1:] == ["]"] and r"\sqrt" in before
            before += ["{ " + " ".join(inside) + " }"] if is_argument and len(inside) > 1 else inside
        elif token not in SPACING:
            groups[-1].append(SPELLINGS.get(token, token))
    return tuple(" ".join(token for group in groups for token in group).split())


def school_expressions(folder: Path) -> Iterator[Expression]:
    for path in sorted(folder.rglob("*.inkml")):
        text = path.read_text(encoding="utf-8", errors="replace")
        truth, writer = (re.search(f'<annotation type="{kind}">([^<]*)', text) for kind in ("truth", "writer"))
        tokens = tokens_of(truth[1]) if truth else ()
        symbols = [token for token in tokens if token not in "{}^_"]
        if 1 < len(symbols) <= MOST_SYMBOLS and all(map(AT_SCHOOL.fullmatch, tokens)):
            # MathBrush names its writers only in its files' names.
            name = writer[1] if writer else "".join(path.stem.split("-")[1:2])
            yield Expression(path, f"{path.parent.name}/{name}", tokens)


def chosen(folder: Path, seed: int) -> list[Expression]:
    """Some from each writer."""
    expressions = list(school_expressions(folder))
    random.Random(seed).shuffle(expressions)
    kept: dict[tuple[str, bool], list[Expression]] = defaultdict(list)
    for expression in expressions:
        own = kept[expression.writer, expression.is_stacked]
        if len(own) < (STACKED_A_WRITER if expression.is_stacked else ONE_LINE_A_WRITER):
            own.append(expression)
    return [expression for expression in expressions if expression in kept[expression.writer, expression.is_stacked]]


def strokes_of(expression: Expression) -> list[np.ndarray]:
    traces = re.findall(r"<trace\s[^>]*>([^<]+)", expression.path.read_text(encoding="utf-8", errors="replace"))
    return [np.array([point.split()[:2] for point in trace.split(",") if point.strip()], float) for trace in traces]


def picture_of(expression: Expression, seed: int) -> Image.Image:
    """Writing of any size and pen. One picture in three is as soft, grey and noisy as a phone's photo."""
    chance = np.random.default_rng([seed, zlib.crc32(expression.path.name.encode())])
    strokes = strokes_of(expression)
    size = chance.uniform(32, 64)
    scale = size / np.percentile([np.ptp(stroke[:, 1]) for stroke in strokes], 75).clip(1e-6)
    points = np.vstack(strokes)
    scale = min(scale, 1400 / np.ptp(points, axis=0).max())
    margin = chance.uniform(0.3, 0.8) * size
    width, height = (np.ptp(points, axis=0) * scale + 2 * margin).astype(int)
    canvas = np.full((height, width), 255, np.uint8)
    placed = [(np.vstack([stroke, stroke[-1]]) - points.min(0)) * scale + margin for stroke in strokes]
    draw(canvas, placed, max(2, round(size / chance.uniform(13, 24))), 0)
    if chance.random() < 1 / 3:
        soft = cv2.GaussianBlur(canvas, (0, 0), size / chance.uniform(25, 45))
        canvas = (60 + 0.6 * soft + chance.normal(0, 3, soft.shape)).clip(0, 255).astype(np.uint8)
    return Image.fromarray(canvas)
