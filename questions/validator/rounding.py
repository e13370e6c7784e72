"""Whether a stated answer is the exact one, rounded as the text asks."""

import re
from fractions import Fraction

from mathcore.judging.precision import rounded
from mathcore.reals import Real

_ASKS_FOR_ROUNDING = re.compile(
    r"nearest|\bround(?:ed|ing)? (?:to|off|up|down|your|it|(?:the |each |all )?(?:answer|result))|\brounded\b"
    r"|decimal place|significant (?:figure|digit)|\d ?(?:d\.?p|s\.?f|sig\.? ?figs?)\b|精确到|保留|四舍五入"
)
_PLACES_ASKED = {
    1: re.compile(r"nearest tenth|(?:\b1|\bone) ?(?:decimal place|d\.?p\b)|[1一]位小数|十分位|精确到0\.1(?![\d%])"),
    2: re.compile(
        r"nearest hundredth|(?:\b2|\btwo) ?(?:decimal place|d\.?p\b)|[2两二]位小数|百分位|精确到0\.01(?![\d%])"
    ),
    3: re.compile(r"nearest thousandth|(?:\b3|\bthree) ?(?:decimal place|d\.?p\b)|[3三]位小数|千分位"),
}
_MAY_END_IN_ZEROS = re.compile(
    r"nearest (?:ten|hundred|thousand|million|10[0,]*)\b|significant|\d ?(?:s\.?f\b|sig)|[十百千万亿]位|有效数字"
)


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
