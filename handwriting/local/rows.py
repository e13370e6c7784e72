"""Reads one row of glyphs. Three witnesses are weighed: our own networks, PP-OCR's line recogniser, and spelling."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import cv2
import numpy as np

from handwriting.cleaning import CleanPage
from handwriting.hands import Glyphs, Hand, glyphs_in
from handwriting.local import grammar, recogniser, strips, sureness
from handwriting.local.blots import Blot
from handwriting.local.layout import Compound, in_reading_order, lead_of, symbols_of
from handwriting.local.levels import levels_of
from handwriting.local.matching import Matcher
from handwriting.local.spellings import as_columns, likely_spellings, log_likelihoods
from handwriting.local.sureness import NO_EVIDENCE, Evidence
from handwriting.local.symbols import writing_size
from i18n.languages import is_unspaced


class Trust(NamedTuple):
    shape_weight: float
    mistaken_share: float
    spelling_weight: float
    # Every symbol costs something with each witness, which would otherwise favour leaving symbols out.
    symbol_bonus: float


# Outlines can overrule the recogniser only where they are crisp.
CRISP = Trust(shape_weight=2.2, mistaken_share=0.06, spelling_weight=1.25, symbol_bonus=2.8)
BLURRED = Trust(shape_weight=0.75, mistaken_share=0.02, spelling_weight=1.0, symbol_bonus=1.4)
SOFTENING = 1.3
ROUNDS = 4
# Readings further behind the best than this, before spelling and levels are weighed, never catch up.
SHORTLIST, FURTHEST_BEHIND = 40, 17


@dataclass(frozen=True)
class Surroundings:
    page: CleanPage
    letters: str
    is_alone: bool
    hand: Hand | None = None


@dataclass(frozen=True)
class RowReading:
    latex: str
    confidence: float
    alternatives: tuple[str, ...] = ()
    words: str = ""
    evidence: Evidence = NO_EVIDENCE
    glyphs: Glyphs = ()


@dataclass(frozen=True)
class Candidate:
    text: str
    tokens: list[grammar.Token]
    places: list[tuple[int, int] | None]
    score: float
    recognised: float
    level_certainty: float


def read_row(blots: Sequence[Blot], around: Surroundings) -> RowReading:
    size = writing_size(symbols_of(blots))
    glyphs = in_reading_order(blots)
    inner = [read_compound(glyph, around) for glyph in glyphs if isinstance(glyph, Compound)]
    if len(glyphs) == len(inner) == 1:
        return inner[0]
    search = Search(glyphs, size, around)
    ranked = search.ranked()
    if not ranked:
        return RowReading("", 0)

    def latex(candidate: Candidate, compounds: Sequence[str] = tuple(each.latex for each in inner)) -> str:
        return grammar.latex_of(grammar.with_capitals(candidate.tokens, around.letters), compounds)

    best = around.hand.favourite(ranked, search.matcher) if around.hand else ranked[0]
    alternatives = [latex(other) for other in ranked[:4] if other is not best and other.score > best.score - 3]
    # The writer's hand can take sureness away, but never give it.
    evidence = search.evidence() if best is ranked[0] else NO_EVIDENCE
    for at, reading in enumerate(inner):
        for other in reading.alternatives[:1]:
            alternatives.append(latex(best, [other if n == at else each.latex for n, each in enumerate(inner)]))
    return RowReading(
        latex(best),
        confidence(ranked) * search.case_certainty(best) * float(np.prod([reading.confidence for reading in inner])),
        tuple(alternatives),
        " ".join(token.text for token in best.tokens if token.kind == "word"),
        sureness.weakest([evidence, *(reading.evidence for reading in inner)]),
        glyphs_in(best, search.matcher, [reading.glyphs for reading in inner]),
    )


def read_compound(compound: Compound, around: Surroundings) -> RowReading:
    parts = [read_row(part, replace(around, is_alone=False)) for part in compound.parts]
    alternatives = tuple(
        compound.template % tuple(other if each is part else each.latex for each in parts)
        for part in parts
        for other in part.alternatives[:1]
    )
    is_touched = sureness.has_ink_on_root_sign(compound)
    return RowReading(
        compound.template % tuple(part.latex for part in parts),
        0.97 * float(np.prod([part.confidence for part in parts])),
        alternatives,
        evidence=NO_EVIDENCE if is_touched else sureness.weakest(part.evidence for part in parts),
        glyphs=tuple(glyph for part in parts for glyph in part.glyphs),
    )


def confidence(ranked: Sequence[Candidate]) -> float:
    """The best reading's share among its rivals, less where even the best fits the ink badly."""
    best = ranked[0]
    share = 1 / sum(np.exp((other.score - best.score) / SOFTENING) for other in ranked)
    misfit = max(0, -best.recognised - 1.5 - 0.1 * len(best.text)) / 8
    return float(share * np.exp(best.level_certainty - misfit))


class Search:
    def __init__(self, glyphs: Sequence[Blot], size: float, around: Surroundings) -> None:
        self.size, self.letters = size, around.letters
        self.is_crisp = is_crisp(glyphs, around.page.darkness)
        self.trust = CRISP if self.is_crisp else BLURRED
        heard = [recogniser.recognise(strip, stretch) for strip, stretch in self.views(glyphs, around)]
        unspaced = unspaced_characters(heard)
        self.alphabet = recogniser.SYMBOLS + unspaced
        self.chances = [
            with_twins_alike(recogniser.folded(each, unspaced, self.trust.mistaken_share)) for each in heard
        ]
        self.matcher = Matcher(glyphs, self.alphabet, size)
        self.tried: set[str] = set()
        self.most_promise = -np.inf
        self.found: list[Candidate] = []

    def views(self, glyphs: Sequence[Blot], around: Surroundings) -> Iterator[tuple[np.ndarray, float]]:
        """Pictures of the row, and how far to stretch each. Blurred ink is best left in its own greys."""
        is_level = not any(isinstance(glyph, Compound) for glyph in glyphs) and not any(strips.out_of_line(glyphs))
        if is_level and around.is_alone and not self.is_crisp:
            taken = strips.as_taken(around.page.photo, glyphs)
            yield taken, 1.0
            yield cv2.normalize(taken, None, 0, 255, cv2.NORM_MINMAX), 1.4
            yield strips.as_photographed(around.page.darkness, glyphs, 0.1, is_alone=True), 1.2
        elif is_level:
            yield strips.as_photographed(around.page.darkness, glyphs, 0.1, is_alone=around.is_alone), 1.15
        else:
            yield strips.set_in_line(glyphs, height=0.6, gap=0.1, evenness=0.4, pen=4.5), 1.05

    def ranked(self) -> list[Candidate]:
        spelled = [text for chances in self.chances for text in likely_spellings(chances, self.alphabet)]
        by_shape = "".join("".join(self.matcher.look_alikes((at, 1), 1)) for at in range(len(self.matcher.glyphs)))
        self.weigh([*spelled, by_shape])
        explored: set[str] = set()
        for _ in range(ROUNDS):
            leaders = [leader for leader in self.found[:2] if leader.text not in explored]
            explored.update(leader.text for leader in leaders)
            self.weigh(text for leader in leaders for text in self.neighbours(leader))
        return self.found

    def evidence(self) -> Evidence:
        """For the best reading found."""
        best, *rivals = self.found
        if (
            not sureness.accounts_for_glyphs(best.text, best.places, self.matcher)
            or sureness.is_ambiguous(best.tokens, self.letters)
            or self.case_certainty(best) < 1
        ):
            return NO_EVIDENCE
        table, lengths = as_columns([best.text], self.alphabet)
        placed = [(span, at) for span, at in zip(best.places, table[0], strict=True) if span]
        return Evidence(
            margin=float(best.score - rivals[0].score) if rivals else FURTHEST_BEHIND,
            agreement=min(float(log_likelihoods(view, table, lengths)[0]) for view in self.chances),
            shape=min(float(self.matcher.fits[span][at]) for span, at in placed),
            names=sum(float(self.matcher.named[span][at]) for span, at in placed),
            levels=best.level_certainty + sum(lead_of(glyph).placed for glyph in self.matcher.glyphs),
        )

    def case_certainty(self, candidate: Candidate) -> float:
        """An x or a p may be a capital, unless the question says which or a digit beside it is higher."""
        boxes = [
            (s, self.matcher.spans[span]) for s, span in zip(candidate.text, candidate.places, strict=True) if span
        ]
        digits = [box for symbol, box in boxes if symbol.isdigit()]
        doubtful = [box for symbol, box in boxes if symbol in "cpsuvwxz" and symbol not in self.letters.lower()]
        is_tall = any(box.height > 0.95 * max((digit.height for digit in digits), default=0) for box in doubtful)
        return 0.7 if is_tall else 1

    def neighbours(self, candidate: Candidate) -> Iterator[str]:
        """Readings one change away."""
        text = candidate.text
        covered = {start + n for start, count in filter(None, candidate.places) for n in range(count)}
        for at, span in enumerate(candidate.places):
            yield text[:at] + text[at + 1 :]
            options = recogniser.mistaken_for(text[at])
            if span:
                options += self.matcher.look_alikes(span)
                start, count = span
                if count > 1:
                    options.append("".join("".join(self.matcher.look_alikes((start + n, 1), 1)) for n in range(count)))
                for beside, place in ((start - 1, at), (start + count, at + 1)):
                    if beside not in covered and (beside, 1) in self.matcher.spans:
                        yield from (text[:place] + s + text[place:] for s in self.matcher.look_alikes((beside, 1)))
                if (start, 2) in self.matcher.spans:
                    yield from (text[:at] + s + text[at + 2 :] for s in self.matcher.look_alikes((start, 2), 2))
            yield from (text[:at] + option + text[at + 1 :] for option in options)
            for name in grammar.FUNCTIONS[:4]:
                for length in (2, 3, 4):
                    if len(set(name) & set(text[at : at + length])) >= (1 if length < 4 else 2):
                        yield text[:at] + name + text[at + length :]

    def weigh(self, texts: Iterable[str]) -> None:
        fresh = [text for text in dict.fromkeys(texts) if text and text not in self.tried]
        if not fresh:
            return
        self.tried.update(fresh)
        table, lengths = as_columns(fresh, self.alphabet)
        each_view = np.stack([log_likelihoods(chances, table, lengths) for chances in self.chances])
        recognised = 0.25 * each_view.mean(0) + 0.75 * each_view.max(0)
        shaped, steps = self.matcher.match(table, lengths)
        seen = recognised + self.trust.shape_weight * shaped + self.trust.symbol_bonus * lengths
        # A function's name is far cheaper than its letters, which the shortlist must allow for.
        promise = seen + [4 * sum(map(text.count, grammar.FUNCTIONS[:4])) for text in fresh]
        self.most_promise = max(self.most_promise, promise.max())
        for at in np.argsort(-promise)[: min(SHORTLIST, np.sum(promise > self.most_promise - FURTHEST_BEHIND))]:
            text = fresh[at]
            places, inks = self.matcher.places(steps[at], len(text))
            levels, certainty = levels_of(text, inks)
            tokens = list(grammar.tokens_of(text, levels))
            oddness = grammar.oddness(tokens, self.letters)
            score = seen[at] + certainty - self.trust.spelling_weight * oddness
            self.found.append(Candidate(text, tokens, places, score, recognised[at], certainty))
        self.found.sort(key=lambda candidate: -candidate.score)


def with_twins_alike(chances: np.ndarray) -> np.ndarray:
    """The recogniser cannot tell x from ×, or 1 from |. Only their size and their neighbours can."""
    for twins in ("x×", "1|"):
        columns = [recogniser.SYMBOLS.index(twin) + 1 for twin in twins]
        chances[:, columns] = chances[:, columns].sum(1, keepdims=True).clip(max=1)
    return chances


def is_crisp(glyphs: Sequence[Blot], darkness: np.ndarray) -> bool:
    """Whether the strokes' edges are sharp enough for their outlines to be trusted."""
    inked = np.concatenate([darkness[g.top : g.bottom, g.left : g.right][g.mask] for g in glyphs])
    return bool(np.percentile(inked, 25) > 0.7 * np.percentile(inked, 90))


def unspaced_characters(heard: Sequence[np.ndarray]) -> str:
    """Those that the recogniser is fairly sure of, in any view. Less than that is its way of misreading a symbol."""
    found = {recogniser.characters()[row.argmax()] for chances in heard for row in chances if row.max() > 0.7}
    alike = "".join(recogniser.SAME_SHAPE.values())
    return "".join(sorted(each for each in found if is_unspaced(each) and each not in alike))
