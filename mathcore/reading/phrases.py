"""Ways of saying things, put into signs before the grammar sees them: "is at least", 八折, 3:30 pm, ]1, 2[."""

import re
from collections.abc import Callable

from mathcore.reading.number_words import with_digits
from mathcore.reading.spelling import Spelling

PRECISION_NOTE = (
    r"(?i:\(? *(?:(?:correct |rounded )?to )?\d ?(?:d\.?p|s\.?f|sig\.? ?figs?"
    r"|decimal places?|significant figures?)\b\.? *\)?)"
)
_COMPARISONS = {
    "at least": "≥", "no less than": "≥", "not less than": "≥", "at most": "≤", "no more than": "≤",
    "not more than": "≤", "no greater than": "≤", "not greater than": "≤", "bigger than": ">", "larger than": ">",
    "above": ">", "smaller than": "<", "below": "<", "至少是": "≥", "至少为": "≥", "至多是": "≤", "至多为": "≤",
}  # fmt: skip
_CHINESE_DIGITS = str.maketrans("一二三四五六七八九", "123456789")
_TENTHS = "[1-9一二三四五六七八九]"
_MAY_HAVE_A_PHRASE = re.compile(
    r"[a-zA-Z]{2}|[a-z]\.[a-z]|[一-鿿]|^ *(?:\]|\*\*)|\[ *$|[=∈∪] *\]|\[ *∪|C|√ *$|^ *\(?[a-d]\)"
)

Rewriting = tuple[re.Pattern[str], str | Callable[[re.Match[str]], str]]


def _as_percentage(found: re.Match[str]) -> str:
    return (found["tenths"] + (found["more"] or found["after"] or "0")).translate(_CHINESE_DIGITS) + "%"


def _on_the_24_hour_clock(found: re.Match[str]) -> str:
    hour, parts = int(found["hour"]), found.groupdict()
    minutes = 30 if parts.get("half") else int(found["minutes"] or 0)
    if not (period := (found["period"] or "").lower()):
        return f"{hour}:{minutes:02}"
    is_after_noon = period in ("p", "下午", "晚上", "傍晚")
    return f"{hour % 12 + 12 * is_after_noon:02}:{minutes:02}"


def _with_brackets_facing_in(found: re.Match[str]) -> str:
    return found[1].replace("]", "(") + found[2] + found[3].replace("[", ")")


def _compiled(*rows: tuple[str, str | Callable[[re.Match[str]], str]]) -> list[Rewriting]:
    return [(re.compile(pattern), replacement) for pattern, replacement in rows]


_BEFORE_NUMBER_WORDS = _compiled(
    (r"^ *\*\*([^*]+)\*\*[ .]*$", r"\1"),
    (rf"(?<=[^-+*/^=(\d. ]) +{PRECISION_NOTE}[ .]*$|(?<=\d)(?=[ (]) *{PRECISION_NOTE}[ .]*$", ""),
    (r"(?i)\b(?:an?|one|1) ([a-z]{3,6}) and a half\b", r"1.5 \1"),
    (r"^ *一半[ .]*$", "1/2"),
    (
        rf"(?<![\d.十])(?P<tenths>{_TENTHS})(?:[.点]?(?P<more>{_TENTHS})?折|成(?P<after>{_TENTHS})?)(?=[ .]*$)",
        _as_percentage,
    ),
    (
        rf"(?<![a-zA-Z'])([b-z]) *(?:is |must be |(?=至))({'|'.join(_COMPARISONS)})(?= *-?\d)",
        lambda found: found[1] + _COMPARISONS[found[2]],
    ),
    (r"(?:^|(?<=[ =∈∪]))([\[\]])([^\[\](),;]+[,;][^\[\](),;]+)([\[\]])(?= *(?:$|∪))", _with_brackets_facing_in),
)
_HOUR = r"(?<![\d.:])(?P<hour>1[0-2]|0?[1-9])"
_AFTER_NUMBER_WORDS = _compiled(
    (
        rf"(?i){_HOUR}(?:[:.](?P<minutes>[0-5]\d) ?| )(?P<period>[ap])\.?m\.? *$",
        _on_the_24_hour_clock,
    ),
    (
        rf"(?P<period>[上下]午|[早晚]上|傍晚|凌晨) *{_HOUR}[:点时]"
        r"(?:(?P<half>半)|(?P<minutes>[0-5]?\d)分?|[钟整])?(?=[ .]*$)",
        _on_the_24_hour_clock,
    ),
    (
        r"(?P<period>)(?<![\d.])(?P<hour>2[0-3]|1?\d)点(?:(?P<half>半)|(?P<minutes>[0-5]?\d)分)(?=[ .]*$)",
        _on_the_24_hour_clock,
    ),
    (r"(?<![-\d.])([\d.]+ ?(?:°[CF]?|degrees?)?) below zero\b", r"-\1"),
    (r"(?<=\d),? *余数?[是为]", "余"),
    (r"(?<=\d),? (?:with|and) (\d+) left over\b", r" R \1"),
    (r"(?<=\d),? (?:with|and) (?:a )?remainder (?:of )?(?=\d)", " R "),
    (r"^ *\(?[a-d]\) +(?=\d)|(?<=\d) +√ *$", ""),
    (r"(?<![\w.])([3-9]|\d\d)C(\d\d?)(?![\w.])", r"binom(\1,\2)"),
    (r"C_\{?([3-9]|\d\d)\}?\^(?:\{(\d\d?)\}|(\d))", r"binom(\1,\2\3)"),
    (r"(?<=\d)派(?![出去])", "π"),
)


def in_signs(spelling: Spelling) -> Spelling:
    """With digits for numbers in words, and signs for the phrases that have them."""
    if not _MAY_HAVE_A_PHRASE.search(spelling.text):
        return spelling
    spelling = _rewritten(spelling, _BEFORE_NUMBER_WORDS)
    return _rewritten(_with_changes(spelling, with_digits(spelling.text)), _AFTER_NUMBER_WORDS)


def _rewritten(spelling: Spelling, rewritings: list[Rewriting]) -> Spelling:
    for pattern, replacement in rewritings:
        changes = [
            (*found.span(), found.expand(replacement) if isinstance(replacement, str) else replacement(found))
            for found in pattern.finditer(spelling.text)
        ]
        spelling = _with_changes(spelling, changes)
    return spelling


def _with_changes(spelling: Spelling, changes: list[tuple[int, int, str]]) -> Spelling:
    text, origins = spelling
    for start, end, written in reversed(changes):
        text = text[:start] + written + text[end:]
        origins = [*origins[:start], *[origins[start]] * len(written), *origins[end:]]
    return Spelling(text, origins)
