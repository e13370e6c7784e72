"""Measures how often crossed-out lines are found, and how often good writing is left out.

Each page is four of one CROHME writer's expressions. The writing is real, and the stroke through it is drawn by rule.
"""

import sys
from argparse import ArgumentParser
from collections import defaultdict
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from benchmarks.sure.ink import REPORT, Expression, school_expressions, strokes_of
from handwriting.cleaning import as_it_lies
from handwriting.local.blots import symbol_size
from handwriting.local.lines import writing_in
from handwriting.pages.columns import columns_in
from handwriting.pages.crossings import crossings_in
from handwriting.pages.drawings import drawings_in
from scripts.pen import draw

LINES, SIZE, MOST_PAGES_A_WRITER = 4, 44, 6
MOST_WRONGLY_LEFT_OUT = 0.02


def page_of(expressions: list[Expression]) -> tuple[np.ndarray, list[np.ndarray]]:
    """And the points of each line."""
    lines, top = [], 60.0
    for strokes in map(strokes_of, expressions):
        points = np.vstack(strokes)
        usual = np.percentile([np.ptp(stroke[:, 1]) for stroke in strokes], 75).clip(1e-6)
        scale = min(SIZE / usual, 1100 / np.ptp(points[:, 0]).clip(1e-6), 4 * SIZE / np.ptp(points[:, 1]).clip(1e-6))
        lines.append([(np.vstack([each, each[-1]]) - points.min(0)) * scale + (60, top) for each in strokes])
        top += np.ptp(points[:, 1]) * scale + 0.7 * SIZE
    canvas = np.full((int(top) + 40, 1220), 255, np.uint8)
    draw(canvas, [stroke for line in lines for stroke in line], 3, 0)
    return canvas, [np.vstack(line) for line in lines]


def strike(canvas: np.ndarray, points: np.ndarray, chance: np.random.Generator) -> None:
    along = np.linspace(-1, 1, 30)
    level, slope, bend = chance.normal(0, 0.08 * SIZE, 3)
    xs = np.linspace(points[:, 0].min() - 10, points[:, 0].max() + 10, 30)
    draw(canvas, [np.stack([xs, points[:, 1].mean() + level + slope * along + bend * along**2], 1)], 3, 0)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--folder", type=Path, required=True, help="CROHME's TrainINKML folder")
    parser.add_argument("--group", default=REPORT, help="which writers")
    options, chance = parser.parse_args(), np.random.default_rng(0)
    cv2.setNumThreads(1)
    by_writer = defaultdict(list)
    for expression in school_expressions(options.folder):
        if expression.group == options.group:
            by_writer[expression.writer].append(expression)
    spoilt, split, found = [], [], []
    for own in by_writer.values():
        for start in range(0, len(own) - LINES + 1, LINES)[:MOST_PAGES_A_WRITER]:
            expressions = own[start : start + LINES]
            canvas, lines = page_of(expressions)
            blots = writing_in(as_it_lies(Image.fromarray(canvas)).ink)
            size = symbol_size(blots)
            spoilt.append(bool(crossings_in(blots, size) or drawings_in(blots, size)))
            split.append(len(columns_in(blots, size)) > 1)
            for expression, points in zip(expressions, lines, strict=True):
                if not expression.is_stacked and len(expression.tokens) >= 3:
                    strike(canvas, points, chance)
                    blots = writing_in(as_it_lies(Image.fromarray(canvas)).ink)
                    found.append(len(crossings_in(blots, symbol_size(blots))) == 1)
                    break
    print(f"Writers: {sum(len(own) >= LINES for own in by_writer.values())}")
    print(f"Struck lines found: {sum(found)} of {len(found)}")
    print(f"Clean pages with something left out: {sum(spoilt)} of {len(spoilt)}")
    print(f"Pages of one column taken for more: {sum(split)} of {len(split)}")
    sys.exit(not spoilt or sum(spoilt) > MOST_WRONGLY_LEFT_OUT * len(spoilt))


if __name__ == "__main__":
    main()
