"""Suggests marks for written answers from the reference answer and a teacher's own marks. It needs no Django."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import mean, median

import numpy as np

from grading.accuracy.agreement import CLOSE_SHARE, SURE
from grading.written.features import Numbers, measure
from grading.written.key_points import share_of_reference
from grading.written.regression import Fit, Mask, fit
from grading.written.suspicion import Suspicion, suspicion_of
from grading.written.wording import is_mostly_unspaced, is_negated, terms, tokens

# The work grows with the cube of the first, and the memory with the square of the second.
MOST_EXAMPLES_AT_ONCE = 700
MOST_ANSWERS_AT_ONCE = 1400
FEWEST_MARKS_WITHOUT_REFERENCE = 3
SAME_GROUP_LIKENESS = 0.7
ANSWERS_RANKED = 50


@dataclass(frozen=True)
class AnswerSet:
    """One question's answers. `marks` has the teacher's, or None. A `step` of 0.5 rounds to half marks."""

    question: str
    reference: str
    max_marks: float
    answers: Sequence[str]
    marks: Sequence[float | None]
    step: float = 0
    is_question_unseen: bool = False

    def only(self, places: Sequence[int]) -> "AnswerSet":
        return replace(self, answers=[self.answers[n] for n in places], marks=[self.marks[n] for n in places])

    @property
    def marked_count(self) -> int:
        return sum(marks is not None for marks in self.marks)

    @property
    def are_essays(self) -> bool:
        return median(len(tokens(answer)) for answer in self.answers) >= (250 if self.reference else 60)


@dataclass(frozen=True)
class Suggested:
    """For an answer that has a mark, what the other marks would have suggested."""

    marks: float | None = None
    # The estimated chance of being close to the teacher's mark.
    certainty: float = 0
    suspicion: Suspicion | None = None
    # From 0 to 1: marking the highest first teaches most.
    priority: float = 0
    # Shared by near-identical answers in one set.
    group: int | None = None

    @property
    def is_sure(self) -> bool:
        return self.certainty >= SURE


@dataclass(frozen=True)
class _Piece:
    set_number: int
    places: Sequence[int]
    answers: AnswerSet


def suggest(
    sets: Sequence[AnswerSet], on_progress: Callable[[int, int], None] = lambda done, in_all: None
) -> list[list[Suggested]]:
    """Questions in one language and on one scale are learned together, so that each needs fewer marks."""
    results = [[Suggested()] * len(each.answers) for each in sets]
    batches = list(_batches(sets))
    for done, batch in enumerate(batches):
        on_progress(done, len(batches))
        for piece, suggestions in zip(batch, _suggest_together([piece.answers for piece in batch]), strict=True):
            for place, suggested in zip(piece.places, suggestions, strict=True):
                group = None if suggested.group is None else piece.places[suggested.group]
                results[piece.set_number][place] = replace(suggested, group=group)
    return results


def _batches(sets: Sequence[AnswerSet]) -> Iterator[list[_Piece]]:
    families: dict[object, list[_Piece]] = defaultdict(list)
    for number, each in enumerate(sets):
        if each.answers:
            family = (
                is_mostly_unspaced(" ".join(each.answers[:20])),
                each.max_marks,
                bool(each.reference),
                each.are_essays,
            )
            families[family] += [_Piece(number, places, each.only(places)) for places in _pieces(each)]
    for pieces in families.values():
        batch: list[_Piece] = []
        for piece in pieces:
            joined = [each.answers for each in (*batch, piece)]
            if batch and (
                sum(len(each.answers) for each in joined) > MOST_ANSWERS_AT_ONCE
                or sum(each.marked_count for each in joined) > MOST_EXAMPLES_AT_ONCE
            ):
                yield batch
                batch = []
            batch.append(piece)
        yield batch


def _pieces(answers: AnswerSet) -> list[list[int]]:
    """A very large set is cut up, and each piece has its latest marks."""
    marked = [n for n, marks in enumerate(answers.marks) if marks is not None][-MOST_EXAMPLES_AT_ONCE:]
    waiting = [n for n, marks in enumerate(answers.marks) if marks is None]
    room = MOST_ANSWERS_AT_ONCE - len(marked)
    return [marked + waiting[start : start + room] for start in range(0, len(waiting) or 1, room)]


def _suggest_together(sets: Sequence[AnswerSet]) -> Iterator[list[Suggested]]:
    most, has_reference = sets[0].max_marks, bool(sets[0].reference)
    measures = [measure(each.question, each.reference, each.answers) for each in sets]
    given = np.array([np.nan if marks is None else marks / most for each in sets for marks in each.marks])
    marked = ~np.isnan(given)
    start = np.array([share_of_reference(each.reference, a, each.question) for each in sets for a in each.answers])
    # Matching words is rough, so it counts for less as marks come in.
    trust = 0.3 + 0.7 * 5 / (5 + marked.sum()) if has_reference else 0
    answers = [answer for each in sets for answer in each.answers]
    fitted = fit(measures, answers, 0.6 + trust * (start - 0.6), given, essays=sets[0].are_essays)
    suspicions = [suspicion for each in sets for suspicion in _suspicions(each)]
    shares = np.minimum(fitted.shares, [suspicion.highest_share if suspicion else 1 for suspicion in suspicions])
    ends = np.cumsum([len(each.answers) for each in sets])
    spans = [slice(end - len(each.answers), end) for each, end in zip(sets, ends, strict=True)]
    for each, span in zip(sets, spans, strict=True):
        shares[span] = _rounded(_as_twins_were_marked(each, shares[span]), each)
    certainties = _certainties(shares, given, fitted.spread, np.array([not each for each in suspicions]))
    can_suggest = has_reference or marked.sum() >= FEWEST_MARKS_WITHOUT_REFERENCE
    for each, span, measured in zip(sets, spans, measures, strict=True):
        yield [
            Suggested(round(float(share * most), 3) if can_suggest else None, float(chance), doubt, rank, group)
            for share, chance, doubt, rank, group in zip(
                shares[span],
                certainties[span] * bool(each.marked_count),
                suspicions[span],
                _priorities(fitted, span, ~marked[span]),
                _groups(each.answers, measured.like_in_letters, ~marked[span]),
                strict=True,
            )
        ]


def _suspicions(answers: AnswerSet) -> list[Suspicion | None]:
    pairs = list(zip(answers.answers, answers.marks, strict=True))
    credited_in: dict[str, set[int]] = defaultdict(set)
    for place, (answer, marks) in enumerate(pairs):
        for term in terms(answer) if marks is not None and 2 * marks >= answers.max_marks else ():
            credited_in[term].add(place)
    question = None if answers.is_question_unseen else answers.question
    return [
        suspicion_of(answer, question, answers.reference, {t for t in terms(answer) if credited_in[t] - {place}})
        for place, answer in enumerate(answers.answers)
    ]


def _as_twins_were_marked(answers: AnswerSet, shares: Numbers) -> Numbers:
    """The same words get the same marks."""
    marks_by_words: dict[str, dict[int, float]] = defaultdict(dict)
    spellings = ["".join(answer.casefold().split()).rstrip(".。") for answer in answers.answers]
    for place, marks in enumerate(answers.marks):
        if marks is not None:
            marks_by_words[spellings[place]][place] = marks / answers.max_marks
    twins = [[share for n, share in marks_by_words[words].items() if n != own] for own, words in enumerate(spellings)]
    return np.array([mean(theirs) if theirs else share for theirs, share in zip(twins, shares, strict=True)])


def _rounded(shares: Numbers, answers: AnswerSet) -> Numbers:
    steps = answers.max_marks / answers.step if answers.step else 0
    return np.asarray((np.round(shares * steps) / steps).clip(0, 1)) if steps else shares


def _certainties(shares: Numbers, given: Numbers, spread: Numbers, is_trusted: Mask) -> Numbers:
    """How often a like suggestion was close to a mark that it had not seen, with one miss and one hit added."""
    checked = ~np.isnan(given) & is_trusted
    if not checked.any():
        return np.zeros_like(shares)
    was_close = np.abs(shares - given)[checked] <= CLOSE_SHARE
    weights = np.exp(-(((shares[:, None] - shares[checked]) / 0.08) ** 2) / 2)
    weights[np.flatnonzero(checked), np.arange(checked.sum())] = 0
    chances = (weights @ was_close + 1) / (weights.sum(axis=1) + 2)
    is_familiar = spread <= np.quantile(spread[checked], 0.95)
    return np.asarray(chances * is_trusted * np.where(is_familiar, 1, 0.8))


def _priorities(fitted: Fit, span: slice, is_waiting: Mask) -> list[float]:
    """Picks in turn the answer whose mark would remove most doubt about the rest."""
    places = np.flatnonzero(is_waiting)
    doubt = fitted.covariance[span, span][np.ix_(places, places)] - fitted.noise * np.eye(len(places))
    priorities = np.zeros(len(is_waiting))
    for rank in range(min(len(places), ANSWERS_RANKED)):
        gains = (doubt**2).sum(axis=0) / (doubt.diagonal() + fitted.noise)
        best = int(np.where(priorities[places] > 0, -1, gains).argmax())
        priorities[places[best]] = 1 - rank / ANSWERS_RANKED
        doubt = doubt - np.outer(doubt[best], doubt[best]) / (doubt[best, best] + fitted.noise)
    return list(map(float, priorities))


def _groups(answers: Sequence[str], likeness: Numbers, is_waiting: Mask) -> list[int | None]:
    """A "not" or another number changes an answer, however alike the letters are."""
    senses = [(is_negated(answer), {word for word in tokens(answer) if word[0].isdigit()}) for answer in answers]
    groups: list[int | None] = [None] * len(answers)
    for leader in map(int, np.flatnonzero(is_waiting)):
        if groups[leader] is None:
            alike = np.flatnonzero(is_waiting & (likeness[leader] >= SAME_GROUP_LIKENESS))
            members = [n for n in alike if groups[n] is None and senses[n] == senses[leader]]
            for member in members if len(members) > 1 else ():
                groups[member] = leader
    return groups
