"""Ways of saying things, put into signs before the grammar sees them: "is at least", 八折, 3:30 pm, ]1, 2[."""

import re
from collections.abc import Callable

from mathcore.reading.number_words import with_digits
from mathcore.reading.spelling import Spelling
from mathcore.reading.tokens import EVERY_NUMBER

PRECISION_NOTE = (
    r"(?i:\(? *(?:(?:correct |rounded )?to )?\d ?(?:d\.?p|s\.?f|sig\.? ?figs?"
    r"|decimal places?|significant figures?)\b\.? *\)?)"
)
_ROUNDED_TO = (
    r"(?i:\(? ?(?:(?:correct |rounded )?to )?(?:the )?nearest [\w.]+(?: number| place)? ?\)?)"
    r"|\( *(?:结果)?(?:精确到|保留)[^()]{1,10}\)"
)
COMPARISONS = {
    "at least": "≥", "no less than": "≥", "not less than": "≥", "at most": "≤", "no more than": "≤",
    "not more than": "≤", "no greater than": "≤", "not greater than": "≤", "bigger than": ">", "larger than": ">",
    "above": ">", "smaller than": "<", "below": "<", "至少是": "≥", "至少为": "≥", "至多是": "≤", "至多为": "≤",
    "fewer than": "<", "under": "<", "over": ">", "not": "≠", "不是": "≠", "不能是": "≠", "不为": "≠",
}  # fmt: skip
_COMPARES = r"(?:[<>]=?|[≤≥]|不?[大小]于(?:或?等于)?|(?:less|greater|more) than(?: or equal to)?|at (?:least|most))"
CONDITION_IN_BRACKETS = r"[(（]([^()（）]*[a-z] *[<>≤≥≠＜＞][^()（）]*)[)）][ .。]*$"
_SHORT_SCALES = {"k": "thousand", "m": "million", "bn": "billion"}
_SHARES = {"half": 2, "third": 3, "quarter": 4, "fifth": 5, "tenth": 10}
_CHINESE_DIGITS = str.maketrans("一二三四五六七八九", "123456789")
_TENTHS = "[1-9一二三四五六七八九]"
_MAY_HAVE_A_PHRASE = re.compile(
    r"[a-zA-Z]{2}|[a-z]\.[a-z]|[一-鿿]|^ *(?:\]|\*\*)|\[ *$|[=∈∪] *\]|\[ *∪|C|√ *$|^ *\(?[a-d]\)"
    r"|[∈∪&£$€]|m∠|^ *[<']|[<>] =|,_|_\{1,|=.*\(.*[<>≤≥≠]"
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


def _as_spoken_time(found: re.Match[str]) -> str:
    minutes = {"quarter": 15, "1/4": 15, "half": 30}.get(found["minutes"]) or int(found["minutes"])
    hour, minutes = divmod(60 * int(found["hour"]) + (minutes if found["way"] == "past" else -minutes), 60)
    return f"{hour or 12}:{minutes:02}"


def _as_product(found: re.Match[str]) -> str:
    return f"{found[1]}*{found[2]}{'=' if found[3] else ''}"


def _without_stops(found: re.Match[str]) -> str:
    return found[0].replace(".", "")


def _with_brackets_facing_in(found: re.Match[str]) -> str:
    return found[1].replace("]", "(") + found[2] + found[3].replace("[", ")")


def _compiled(*rows: tuple[str, str | Callable[[re.Match[str]], str]]) -> list[Rewriting]:
    return [(re.compile(pattern), replacement) for pattern, replacement in rows]


_BEFORE_NUMBER_WORDS = _compiled(
    # The patterns below would backtrack over a long gap.
    (r" {3,}", "  "),
    (r"^ *\*\*([^*]+)\*\*[ .]*$", r"\1"),
    (rf"(?<=[^-+*/^=(\d. ]) +{PRECISION_NOTE}[ .]*$|(?<=\d)(?=[ (]) *{PRECISION_NOTE}[ .]*$", ""),
    (rf"(?<=[^-+*/^=(. ])(?<!\bto) *(?:{_ROUNDED_TO})[ .]*$", ""),
    (r"(?i)\b(?:an?|one|1) ([a-z]{3,6}) and a half\b", r"1.5 \1"),
    (r"^ *一半[ .]*$", "1/2"),
    (r"(?i)^ *an?(?= (?:hour|minute|day|week|year|pound|dollar|foot|met(?:re|er))(?: and \w|[ .]*$))", "one"),
    (r"^ *''([^']+)''[ .]*$", r"\1"),
    (r"(?<=[<>]) +=", "="),
    (r", *&", ","),
    (r"(?<=\d),? *(?:but|但是?) *(?=[a-z] *(?:[<>≤≥≠]|!=))", " and "),
    (r"(?<=[a-z])_\{1\},_\{2\}|(?<=[a-z])_\{1, ?2\}", ""),
    (r"(?<![一-鿿])[士土](?= *(?:[\d√]|根号|sqrt))", "±"),
    (r"(?<![一-鿿])根(?=\d)", "√"),
    (r"(?<=\d) *\((?:a )?(?:double|repeated) root\)", ""),
    (r"^([^∪]*[<>≤≥][^∪{}]*)∪(?=[^{}]*[<>≤≥][^{}]*$)", r"\1 or "),
    (r"(\d/\d+|quarters?|thirds?) of an? (?=[a-z]{3})", r"\1 "),
    (r"([£$€][\d.]+)(k|m|bn)[ .]*$", lambda found: f"{found[1]} {_SHORT_SCALES[found[2]]}"),
    (rf"^([^=]*=[^<>≤≥≠]*[\w)}}]) *{CONDITION_IN_BRACKETS}", r"\1, \2"),
    (
        rf"(?<![\d.十])(?P<tenths>{_TENTHS})(?:[.点]?(?P<more>{_TENTHS})?折|成(?P<after>{_TENTHS})?)(?=[ .]*$)",
        _as_percentage,
    ),
    (
        r"(?<![a-zA-Z'])([b-z]) *(?:is|=) *(-?[\d.]+) or (?:(more|greater|above|over)|less|fewer|below|under)[ .]*$",
        lambda found: found[1] + ("≥" if found[3] else "≤") + found[2],
    ),
    # The second comparison of "x > 2 and < 5" has the first one's letter.
    (
        rf"(?<![a-zA-Z'])([b-z])( *(?:is )?{_COMPARES} *-?[\d./]+),? *(?:(or|或者?)|and|but|且|而)? *(?={_COMPARES})",
        lambda found: f"{found[1]}{found[2]} {'or' if found[3] else 'and'} {found[1]} is ",
    ),
    (r"(?<=(?: or|and) [b-z] )is (?=[<>≤≥不大小])", ""),
    (
        rf"(?<![a-zA-Z'])([b-z]) *(?:is |must be |(?=[至不]))({'|'.join(COMPARISONS)})(?= *-?\d)",
        lambda found: found[1] + COMPARISONS[found[2]],
    ),
    (rf"^ *(?:{EVERY_NUMBER}),? (?:except|but|apart from|other than)(?: for)? (?:[a-z] ?= ?)?(.+?)[ .]*$", r"ℝ∖{\1}"),
    (r"(?<=π|°)(.*?)(?:[,;]| where| for|,? *其中)? *\(? *[kn] *∈ *Z *\)?[ .]*$", r"\1"),
    (r"^ *<([^<>=]+,[^<>=]+)> *$", r"(\1)"),
    (r"(?<![a-zA-Z])m(?=∠)", ""),
    (r"\blog (?:to )?(?:the )?base (\w+) of ", r"log_{\1} "),
    (r"(?<=\d)( ?)((?:[ckm]\.p\.h|[ckm]\.m|k\.g)\.?|(?:ft|yd|lb|hr|min)s?\.(?= \d))", _without_stops),
    (r"(?<=°C below )freezing\b", "zero"),
    (
        r"^ *(?:an? |one[- ])?(half|third|quarter|fifth|tenth) of (?=[£$]?\d)",
        lambda found: f"1/{_SHARES[found[1]]} of ",
    ),
    (r"(?:^|(?<=[ =∈∪]))([\[\]])([^\[\](),;]+[,;][^\[\](),;]+)([\[\]])(?= *(?:$|∪))", _with_brackets_facing_in),
)
_HOUR = r"(?<![\d.:])(?P<hour>1[0-2]|0?[1-9])"
_AFTER_NUMBER_WORDS = _compiled(
    (
        rf"(?:\ba )?(?P<minutes>quarter|1/4|half|\b[12]?\d(?= minutes| past))(?: minutes)? "
        rf"(?P<way>past|to) {_HOUR}(?![\d./])",
        _as_spoken_time,
    ),
    (rf"{_HOUR} o'? ?clock\b", r"\1:00"),
    (r"(?<=:\d\d) in the (?:(morning)|afternoon|evening)\b", lambda found: " am" if found[1] else " pm"),
    (r"(?<=\d点)([13])刻", lambda found: f"{15 * int(found[1])}分"),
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
    (r"^ *(\d+/\d+|[\d.]+ ?%|\\frac\{\d+\}\{\d+\}) of ([£$]?[\d.]+[^=]{0,4}?)(?:( is | ?= ?)|[ .]*$)", _as_product),
    (r"(?<=\d)倍的?(?=根号|√)|(?<=负)的(?=\d)", ""),
    (r"(?<=[时米元克])零(?=\d+[一-鿿])", ""),
    (r"(\d+(?=分之\D)|[a-z])分之((?:\d*根号)?\d+|\d*[a-zπ])(?=[ .]*$)", r"\2/\1"),
    (r"([3-9])次根号下?", r"√[\1]"),
    (r"(?<=[\da-z)])的(-?\d+|[a-z]|\([^()]+\))次[方幂](?!根)", r"^{\1}"),
    (r"(?<=[\da-z)]) to the (\d+)(?:st|nd|rd|th)(?: power)?(?=[ .]*$)", r"^{\1}"),
    (r"^ *(-?[\d.]+|[a-z])的绝对值[ .]*$", r"|\1|"),
    (r"(?<=\d) *\([一-鿿]{1,3}\) *(?=\.{3}|\*{3})", ""),
    (r"(?:\{\})?\^\{?(\d+)\}? ?C_\{?(\d+)\}?|nCr\((\d+), ?(\d+)\)", r"binom(\1\3,\2\4)"),
    (r"(?<![-\d.])([\d.]+ ?(?:°[CF]?|degrees?)?) below zero\b", r"-\1"),
    (r"(?<=\d),? *余数?[是为]", "余"),
    (r"(?<=\d),? (?:with|and) (\d+) left over\b", r" R \1"),
    (r"(?<=\d),? (?:(?:with|and) (?:a )?|(?=remainder of))remainder (?:of )?(?=\d)", " R "),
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
