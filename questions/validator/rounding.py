"""Whether a stated answer is the exact one, rounded as the text asks."""

import re
from fractions import Fraction

from mathcore.judging.precision import rounded
from mathcore.languages import WORDS
from mathcore.reals import Real

_ASKS_FOR_ROUNDING = re.compile(WORDS.asks_for_rounding)
_PLACES_ASKED = {
    1: re.compile(WORDS.asks_for_one_place),
    2: re.compile(WORDS.asks_for_two_places),
    3: re.compile(WORDS.asks_for_three_places),
}
_MAY_END_IN_ZEROS = re.compile(WORDS.may_end_in_zeros)


def is_rounded_as_asked(value: Real, claimed: Fraction, digits: str, text: str) -> bool:
    """`digits` is how `claimed` is written, less its sign."""
    text = text.lower()
    if not _ASKS_FOR_ROUNDING.search(text):
        return False
    places = len(digits.partition(".")[2])
    asked = [count for count, cue in _PLACES_ASKED.items() if cue.search(text)]
    zeros = len(digits) - len(digits.rstrip("0")) if not places and _MAY_END_IN_ZEROS.search(text) else 0
    fewest = max(places, min(asked)) if asked else places - zeros
    return any(rounded(value, count) == claimed for count in range(fewest, max(fewest, places) + 1))
