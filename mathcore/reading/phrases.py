"""Ways of saying things, put into signs before the grammar sees them: "is at least", 3:30 pm, ]1, 2[."""

import re
from collections.abc import Callable

from mathcore.languages import LANGUAGES, TABLES, WORDS
from mathcore.reading.spelling import Spelling

_COMPARES = rf"(?:[<>]=?|[≤≥]|{WORDS.compares})"
CONDITION_IN_BRACKETS = r"[(（]([^()（）]*[a-z] *[<>≤≥≠＜＞][^()（）]*)[)）][ .。]*$"
_MAY_HAVE_A_PHRASE = re.compile(
    rf"[a-zA-Z]{{2}}|[a-z]\.[a-z]|{WORDS.character}|^ *(?:\]|\*\*)|\[ *$|[=∈∪] *\]|\[ *∪|C|√ *$|^ *\(?[a-d]\)"
    r"|[∈∪&£$€]|m∠|^ *[<']|[<>] =|,_|_\{1,|=.*\(.*[<>≤≥≠]"
)

Rewriting = tuple[re.Pattern[str], str | Callable[[re.Match[str]], str]]


def _with_brackets_facing_in(found: re.Match[str]) -> str:
    return found[1].replace("]", "(") + found[2] + found[3].replace("[", ")")


def _compiled(*rows: tuple[str, str | Callable[[re.Match[str]], str]]) -> list[Rewriting]:
    return [(re.compile(pattern), replacement) for pattern, replacement in rows]


_BEFORE_NUMBER_WORDS = _compiled(
    # The patterns below would backtrack over a long gap.
    (r" {3,}", "  "),
    (r"^ *\*\*([^*]+)\*\*[ .]*$", r"\1"),
    (rf"(?<=[^-+*/^=(\d. ]) +{WORDS.precision_note}[ .]*$|(?<=\d)(?=[ (]) *{WORDS.precision_note}[ .]*$", ""),
    (rf"(?<=[^-+*/^=(. ])(?<!\bto) *{WORDS.rounded_to}[ .]*$", ""),
    (r"^ *''([^']+)''[ .]*$", r"\1"),
    (r"(?<=[<>]) +=", "="),
    (r", *&", ","),
    (rf"(?<=\d),? *{WORDS.but} *(?=[a-z] *(?:[<>≤≥≠]|!=))", " and "),
    (r"(?<=[a-z])_\{1\},_\{2\}|(?<=[a-z])_\{1, ?2\}", ""),
    (r"^([^∪]*[<>≤≥][^∪{}]*)∪(?=[^{}]*[<>≤≥][^{}]*$)", r"\1 or "),
    *TABLES.before_numerals.items(),
    (rf"^([^=]*=[^<>≤≥≠]*[\w)}}]) *{CONDITION_IN_BRACKETS}", r"\1, \2"),
    # The second comparison of "x > 2 and < 5" has the first one's letter.
    (
        rf"(?<![a-zA-Z'])([b-z])( *(?:is )?{_COMPARES} *-?[\d./]+),? *"
        rf"(?:(or|{WORDS.either_in_full})|and|{WORDS.and_yet})? *(?={_COMPARES})",
        lambda found: f"{found[1]}{found[2]} {'or' if found[3] else 'and'} {found[1]} is ",
    ),
    (rf"(?<=(?: or|and) [b-z] )is (?=[<>≤≥]|{WORDS.opens_a_comparison})", ""),
    (
        rf"(?<![a-zA-Z'])([b-z]) *{WORDS.before_a_comparison}({'|'.join(TABLES.comparisons)})(?= *-?\d)",
        lambda found: found[1] + TABLES.comparisons[found[2]],
    ),
    (rf"^ *{WORDS.every_number}{WORDS.apart_from}(?:[a-z] ?= ?)?(.+?)[ .]*$", r"ℝ∖{\1}"),
    (rf"(?<=π|°)(.*?)(?:[,;]|{WORDS.where})? *\(? *[kn] *∈ *Z *\)?[ .]*$", r"\1"),
    (r"^ *<([^<>=]+,[^<>=]+)> *$", r"(\1)"),
    (r"(?<![a-zA-Z])m(?=∠)", ""),
    (r"(?:^|(?<=[ =∈∪]))([\[\]])([^\[\](),;]+[,;][^\[\](),;]+)([\[\]])(?= *(?:$|∪))", _with_brackets_facing_in),
)
_AFTER_NUMBER_WORDS = _compiled(
    *TABLES.after_numerals.items(),
    (r"(?:\{\})?\^\{?(\d+)\}? ?C_\{?(\d+)\}?|nCr\((\d+), ?(\d+)\)", r"binom(\1\3,\2\4)"),
    (r"^ *\(?[a-d]\) +(?=\d)|(?<=\d) +√ *$", ""),
    (r"(?<![\w.])([3-9]|\d\d)C(\d\d?)(?![\w.])", r"binom(\1,\2)"),
    (r"C_\{?([3-9]|\d\d)\}?\^(?:\{(\d\d?)\}|(\d))", r"binom(\1,\2\3)"),
)


def in_signs(spelling: Spelling) -> Spelling:
    """With digits for numbers in words, and signs for the phrases that have them."""
    if not _MAY_HAVE_A_PHRASE.search(spelling.text):
        return spelling
    spelling = _rewritten(spelling, _BEFORE_NUMBER_WORDS)
    return _rewritten(_with_changes(spelling, _in_digits(spelling.text)), _AFTER_NUMBER_WORDS)


def _in_digits(text: str) -> list[tuple[int, int, str]]:
    return next(filter(None, (language.in_digits(text) for language in LANGUAGES.values())), [])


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
