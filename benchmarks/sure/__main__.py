"""Calibrates when the local reader calls a line sure, and measures that on other writers.

Give it the TrainINKML folder of CROHME. Its writers are split in three: the evidence is weighed on one part, the
threshold is chosen on that and another, and the reader as shipped is reported on the third. The data is for
non-commercial use, so it is not in this repository.
"""

import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sklearn.linear_model import LogisticRegression

from benchmarks.sure.ink import CALIBRATION, REPORT, VALIDATION, Expression, chosen, picture_of, tokens_of
from handwriting.cleaning import clean
from handwriting.local.orientation import upright
from handwriting.local.reader import readings_of
from handwriting.local.sureness import BIAS, NO_EVIDENCE, SURE_FROM, WEIGHTS, Evidence, weakest
from handwriting.reading import Expectation

TARGET = 0.98


class Result(NamedTuple):
    expression: Expression
    is_right: bool
    evidence: Evidence


def read(expression: Expression, seed: int, *, has_question: bool = False) -> Result:
    """A question is taken to use just the letters that were written."""
    letters = "".join(token for token in expression.tokens if token.isalpha()) * has_question
    page, expectation = upright(clean(picture_of(expression, seed))), Expectation(letters, has_question=has_question)
    readings = [each for _, each in readings_of(page, expectation)]
    is_right = tokens_of(" ".join(each.latex for each in readings)) == expression.tokens
    return Result(expression, is_right, weakest([each.evidence for each in readings] or [NO_EVIDENCE]))


def right_when_sure(results: list[Result]) -> list[bool]:
    return [result.is_right for result in results if result.evidence.chance >= SURE_FROM]


def evidence_and_rightness(results: list[Result]) -> tuple[np.ndarray, np.ndarray]:
    weighed = [result for result in results if result.evidence != NO_EVIDENCE]
    return np.array([each.evidence.bounded() for each in weighed]), np.array([each.is_right for each in weighed])


def calibrated(validating: list[Result], calibrating: list[Result]) -> str:
    """Weights for the evidence, and the lowest threshold above which readings are right often enough."""
    model = LogisticRegression().fit(*evidence_and_rightness(validating))
    # Either part alone has too few wrong lines near the top to go by.
    evidence, is_right = evidence_and_rightness(validating + calibrating)
    chances = model.predict_proba(evidence)[:, 1]
    threshold = min((least for least in chances if is_right[chances >= least].mean() >= TARGET), default=1)
    return f"{Evidence(*model.coef_[0].round(3).tolist())}, bias {model.intercept_[0]:.3f}, sure from {threshold:.3f}"


def share(flags: list[bool]) -> str:
    return f"{sum(flags) / max(1, len(flags)):.1%} ({sum(flags)} of {len(flags)})"


def report(title: str, results: list[Result]) -> None:
    print(f"{title}: {len({result.expression.writer for result in results})} writers")
    for layout, is_stacked in (("One-line", False), ("Stacked", True)):
        own = [result for result in results if result.expression.is_stacked == is_stacked]
        print(f"  {layout} exact: {share([result.is_right for result in own])}")
        print(f"  {layout} called sure: {share([result.evidence.chance >= SURE_FROM for result in own])}")
    print(f"  Right when sure: {share(right_when_sure(results))}")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--folder", type=Path, required=True, help="CROHME's TrainINKML folder")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    results = [read(expression, options.seed) for expression in chosen(options.folder, options.seed)]
    if not results:
        parser.error(f"{options.folder} holds no InkML files of school mathematics.")
    groups = {
        name: [each for each in results if each.expression.group == name] for name in (VALIDATION, CALIBRATION, REPORT)
    }
    print(f"Best: {calibrated(groups[VALIDATION], groups[CALIBRATION])}")
    print(f"Shipped: {WEIGHTS}, bias {BIAS}, sure from {SURE_FROM}")
    for name, own in groups.items():
        report(name, own)
    asked = [read(each.expression, options.seed, has_question=True) for each in groups[REPORT]]
    report(f"{REPORT}, with a question's letters", asked)
    sys.exit(any(not sure or sum(sure) < TARGET * len(sure) for sure in map(right_when_sure, (groups[REPORT], asked))))


if __name__ == "__main__":
    main()
