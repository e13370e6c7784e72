"""Measures what ten confirmed lines teach the local reader, for each CROHME writer whom nothing was tuned on."""

import random
import sys
from argparse import ArgumentParser
from collections import Counter, defaultdict
from pathlib import Path

import cv2

from benchmarks.sure.ink import REPORT, Expression, picture_of, school_expressions, tokens_of
from handwriting.cleaning import clean
from handwriting.hands import Hand, samples_in
from handwriting.local.reader import LocalReader
from handwriting.reading import Expectation, Glyph

CONFIRMED, LEAST_READ, MOST_READ = 10, 5, 30


def read(expression: Expression, seed: int, hand: Hand | None = None) -> tuple[bool, bool, list[Glyph]]:
    """Whether it is right, whether it is sure, and its glyphs."""
    lines = LocalReader().read(clean(picture_of(expression, seed)), Expectation(hand=hand))
    is_right = tokens_of(" ".join(line.latex for line in lines)) == expression.tokens
    return is_right, bool(lines) and all(line.sure for line in lines), [g for line in lines for g in line.glyphs]


def measured(own: list[Expression], seed: int) -> Counter[str]:
    hand = Hand(sample for each in own[:CONFIRMED] for sample in samples_in(read(each, seed)[2], " ".join(each.tokens)))
    counts: Counter[str] = Counter()
    for expression in own[CONFIRMED : CONFIRMED + MOST_READ]:
        (was_right, was_sure, _), (is_right, is_sure, _) = read(expression, seed), read(expression, seed, hand)
        counts.update(
            {
                "lines": 1,
                "right before": was_right,
                "right after": is_right,
                "mended": is_right > was_right,
                "spoilt": is_right < was_right,
                "sure before": was_sure,
                "sure after": is_sure,
                "wrongly sure before": was_sure and not was_right,
                "wrongly sure after": is_sure and not is_right,
            }
        )
    return counts


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--folder", type=Path, required=True, help="CROHME's TrainINKML folder")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    cv2.setNumThreads(1)
    expressions = [each for each in school_expressions(options.folder) if each.group == REPORT]
    random.Random(options.seed).shuffle(expressions)
    by_writer = defaultdict(list)
    for expression in expressions:
        by_writer[expression.writer].append(expression)
    total: Counter[str] = Counter()
    for writer, own in sorted(by_writer.items()):
        if len(own) >= CONFIRMED + LEAST_READ:
            counts = measured(own, options.seed)
            print(f"{writer}: {counts['right before']} then {counts['right after']} of {counts['lines']}", flush=True)
            gain = counts["right after"] - counts["right before"]
            total.update({"writers": 1, "writers who gain": gain > 0, "writers who lose": gain < 0, **counts})
    for name, count in total.items():
        print(f"{name.capitalize()}: {int(count)}")
    sys.exit(total["mended"] <= total["spoilt"] or total["wrongly sure after"] > total["wrongly sure before"])


if __name__ == "__main__":
    main()
