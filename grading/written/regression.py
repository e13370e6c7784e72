"""A Gaussian process over answers: two answers get similar marks as far as they are alike in ways that have mattered.

Each way of being alike has a weight, fitted to the marks and held near a usual value so that ten marks are enough.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.linalg import block_diag, cho_factor, cho_solve
from scipy.optimize import minimize
from sklearn.ensemble import ExtraTreesRegressor

from grading.written.features import Measures, Numbers, likeness_in_manner

Mask = NDArray[np.bool_]

USUAL_VARIANCE = 0.06
# The usual weight of each likeness, for short answers and for essays.
USUAL_WEIGHTS = {
    "any": (0.02, 0.02),
    "question": (0.01, 0.01),
    "content": (0.01, 0.001),
    "style": (0.004, 0.006),
    "content_among_peers": (0.004, 0.0005),
    "length_among_peers": (0.003, 0.005),
    "near_in_content": (0.004, 0.0005),
    "near_in_style": (0.001, 0.002),
    "content_in_question": (0.004, 0.0002),
    "style_in_question": (0.002, 0.0005),
    "near_in_question": (0.003, 0.0002),
    "letters": (0.015, 0.04),
    "words": (0.008, 0.002),
    "close_in_letters": (0.005, 0.005),
    "spelling": (0.005, 0.05),
    "grammar": (0.002, 0.015),
    "noise": (0.008, 0.006),
}
# The variance allowed to a weight's logarithm. Marks for essays are too noisy to move the weights far.
FREEDOM = (1.5, 0.03)
FEWEST_MARKS_FOR_TREES = 40
LENGTH_MEASURES = 3


@dataclass(frozen=True)
class Fit:
    """For a marked answer, `shares` and `spread` are what the other marks alone would have given."""

    shares: Numbers
    spread: Numbers
    covariance: Numbers
    noise: float


def fit(measures: Sequence[Measures], answers: Sequence[str], start: Numbers, given: Numbers, *, essays: bool) -> Fit:
    """`start` is the share of the marks expected before learning, and `given` the teacher's, or NaN."""
    marked = ~np.isnan(given)
    likenesses = _Likenesses(measures, answers)
    count = int(marked.sum())
    gaps = (given - start)[marked]
    offset = gaps.sum() / (count + 1)
    variance = (((given[marked] - given[marked].sum() / (count or 1)) ** 2).sum() + 3 * USUAL_VARIANCE) / (count + 3)
    weights = np.array([usual[essays] for usual in USUAL_WEIGHTS.values()]) * variance / USUAL_VARIANCE
    if count:
        blocks = np.array([likeness[np.ix_(marked, marked)] for likeness in likenesses])
        weights = _fitted_weights(blocks, gaps - offset, weights, FREEDOM[essays])
    prior = np.zeros((len(answers), len(answers)))
    for weight, likeness in zip(weights, likenesses, strict=True):
        prior += weight * likeness
    inverse = np.linalg.inv(prior[np.ix_(marked, marked)])
    pull = inverse @ (gaps - offset)
    shares = start + offset + prior[:, marked] @ pull
    covariance = prior - prior[:, marked] @ inverse @ prior[marked]
    variances = covariance.diagonal().copy()
    shares[marked] = given[marked] - pull / inverse.diagonal()
    variances[marked] = 1 / inverse.diagonal()
    if count >= FEWEST_MARKS_FOR_TREES and not essays:
        shares = (shares.clip(0, 1) + _by_trees(likenesses, shares, given, marked)) / 2
    return Fit(shares.clip(0, 1), np.sqrt(variances.clip(0)), covariance, float(weights[-1]))


class _Likenesses:
    """Made one at a time, in the order of USUAL_WEIGHTS, since each is as large as the number of answers squared."""

    def __init__(self, measures: Sequence[Measures], answers: Sequence[str]) -> None:
        self.same_question = block_diag(*(np.ones_like(each.like_in_words) for each in measures))
        self.letters = block_diag(*(each.like_in_letters for each in measures))
        self.words = block_diag(*(each.like_in_words for each in measures))
        self.content = _standardised(np.vstack([each.content for each in measures]))
        self.style = _standardised(np.vstack([each.style for each in measures]))
        self.manner = likeness_in_manner(answers)

    def among_peers(self, columns: Numbers) -> Numbers:
        return np.asarray(columns - self.same_question @ columns / self.same_question.sum(axis=1, keepdims=True))

    def __iter__(self) -> Iterator[Numbers]:
        content, style = self.among_peers(self.content), self.among_peers(self.style)
        yield np.ones_like(self.words)
        yield self.same_question
        yield from map(_linear, (self.content, self.style, content, style[:, :LENGTH_MEASURES]))
        yield from map(_near, (self.content, self.style))
        yield self.same_question * _linear(content)
        yield self.same_question * _linear(style)
        yield self.same_question * _near(self.content)
        yield from (self.letters, self.words, self.letters**2, *self.manner)
        yield np.eye(len(self.words))


def _standardised(columns: Numbers) -> Numbers:
    return np.asarray(((columns - columns.mean(axis=0)) / (columns.std(axis=0) + 1e-6)).clip(-4, 4))


def _linear(columns: Numbers) -> Numbers:
    return np.asarray(columns @ columns.T / columns.shape[1])


def _near(columns: Numbers) -> Numbers:
    products = _linear(columns)
    return np.asarray(np.exp(products - (products.diagonal()[:, None] + products.diagonal()) / 2))


def _fitted_weights(blocks: Numbers, gaps: Numbers, usual: Numbers, freedom: float) -> Numbers:
    """The most probable weights, given the marks."""

    def cost(moves: Numbers) -> tuple[float, Numbers]:
        weights = usual * np.exp(moves)
        factor = cho_factor(np.tensordot(weights, blocks, 1), lower=True)
        inverse = cho_solve(factor, np.eye(len(gaps)))
        pull = inverse @ gaps
        misfit = gaps @ pull / 2 + np.log(factor[0].diagonal()).sum() + moves @ moves / freedom / 2
        return misfit, weights * np.tensordot(blocks, inverse - np.outer(pull, pull), 2) / 2 + moves / freedom

    bounds = [(-4, 4)] * len(usual)
    best = minimize(cost, np.zeros(len(usual)), jac=True, method="L-BFGS-B", bounds=bounds, options={"maxiter": 12})
    return np.asarray(usual * np.exp(best.x))


def _by_trees(likenesses: _Likenesses, shares: Numbers, given: Numbers, marked: Mask) -> Numbers:
    """Trees follow what a smooth curve cannot, such as marks that bunch at the top of the scale."""
    measures = np.hstack([likenesses.content, likenesses.style])
    # Repeating the first estimate has most splits consider it.
    columns = np.column_stack([measures, likenesses.among_peers(likenesses.content), *[shares] * 4])
    trees = ExtraTreesRegressor(
        150, min_samples_leaf=3, max_features=0.3, bootstrap=True, oob_score=True, random_state=0
    ).fit(columns[marked], given[marked])
    estimates = np.asarray(trees.predict(columns))
    estimates[marked] = trees.oob_prediction_
    return estimates
