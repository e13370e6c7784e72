"""Calibrates when the local reader calls a line sure, and measures that on other writers.

Give it the TrainINKML folder of CROHME. Its writers are split in two: thresholds are chosen on one part, and the
reader as shipped is reported on the other. The data is for non-commercial use, so it is not in this repository.
"""

import sys
from argparse import ArgumentParser
from itertools import product
from pathlib import Path
from typing import NamedTuple

from benchmarks.sure.ink import REPORT, Expression, chosen, picture_of, tokens_of
from handwriting.cleaning import clean
from handwriting.local.orientation import upright
from handwriting.local.reader import readings_of
from handwriting.local.sureness import ENOUGH, NO_EVIDENCE, Evidence, weakest
from handwriting.reading import Expectation

TARGET = 0.98
# Thresholds always do a little better on the writers that they were chosen on.
CALIBRATED_TO = 0.99
MARGINS = (1, 1.5, 2, 2.5, 3, 3.5, 4, 4.5, 5)
AGREEMENTS = (-8, -6, -4, -3, -2, -1, -0.5)
SHAPES = (-7, -5, -4, -3, -2, -1)
LEVELS = (-0.2, -0.1, -0.05)


class Result(NamedTuple):
    expression: Expression
    is_right: bool
    evidence: Evidence


def read(expression: Expression, seed: int) -> Result:
    readings = [each for _, each in readings_of(upright(clean(picture_of(expression, seed))), Expectation())]
    is_right = tokens_of(" ".join(each.latex for each in readings)) == expression.tokens
    return Result(expression, is_right, weakest([each.evidence for each in readings] or [NO_EVIDENCE]))


def right_when_sure(results: list[Result], least: Evidence) -> list[bool]:
    return [result.is_right for result in results if result.evidence.reaches(least)]


def calibrated(results: list[Result]) -> Evidence:
    """The thresholds that leave the most right readings sure, among those that are right often enough."""

    def merit(least: Evidence) -> tuple[bool, int, int]:
        sure = right_when_sure(results, least)
        return sum(sure) >= CALIBRATED_TO * len(sure), sum(sure), -len(sure)

    return max((Evidence(*each) for each in product(MARGINS, AGREEMENTS, SHAPES, LEVELS)), key=merit)


def share(flags: list[bool]) -> str:
    return f"{sum(flags) / max(1, len(flags)):.1%} ({sum(flags)} of {len(flags)})"


def report(title: str, results: list[Result]) -> None:
    print(f"{title}: {len({result.expression.writer for result in results})} writers")
    for layout, is_stacked in (("One-line", False), ("Stacked", True)):
        own = [result for result in results if result.expression.is_stacked == is_stacked]
        print(f"  {layout} exact: {share([result.is_right for result in own])}")
        print(f"  {layout} called sure: {share([result.evidence.reaches(ENOUGH) for result in own])}")
    print(f"  Right when sure: {share(right_when_sure(results, ENOUGH))}")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--folder", type=Path, required=True, help="CROHME's TrainINKML folder")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    results = [read(expression, options.seed) for expression in chosen(options.folder, options.seed)]
    if not results:
        parser.error(f"{options.folder} holds no InkML files of school mathematics.")
    calibrating = [result for result in results if result.expression.group != REPORT]
    set_aside = [result for result in results if result.expression.group == REPORT]
    print(f"Best thresholds: {calibrated(calibrating)}\nShipped: {ENOUGH}")
    report("Calibrated on", calibrating)
    report("Set aside", set_aside)
    sure = right_when_sure(set_aside, ENOUGH)
    sys.exit(not sure or sum(sure) < TARGET * len(sure))


if __name__ == "__main__":
    main()
