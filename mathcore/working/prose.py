"""Parting a line of working into its mathematics and the words, labels and units round it."""

import re
from dataclasses import dataclass

from mathcore.languages import LISTS, WORDS, script_of
from mathcore.reading.tokens import MATHS_WORD

# Stands for words inside a calculation, as in "length × width".
WORDS_MARK = "\ue002"
RELATION = re.compile(rf"[=<>≤≥≠≈∈]|{WORDS.relation}")
CONNECTIVE = re.compile(rf"(?i)[∴⇒]|{WORDS.connective}")

_LONG_UNIT = r"(?:[ckmd]m|[km]g|m[lL]|mins?|hrs?|mph|ft|lbs?|oz)"
_SHORT_UNIT = "mgshlLp"
_PER = r"(?:\^\{?[23]\}?)?(?:/(?:h|s|min|kg|[ck]?m|[lL])(?:\^\{?[23]\}?)?)?(?![a-zA-Z(])"
_FUNCTION_OF_LETTERS = re.compile(r"[a-z]?(?:(?:arc)?(?:sin|cos|tan|log|ln|lg|sqrt|pi)(?:theta|[a-zA-Z])?)+")
_PIECE = re.compile(rf"\\frac|{WORDS.sign_of_two_words}|[a-zA-Z]+(?:'[a-z]{{1,2}}\b)?|{WORDS.character}+|[∴∵⇒]")
_ASIDE = re.compile(r"\([^()]*\)")
_ENDS_A_VALUE = re.compile(r"[\w)}\]|%°] *$")
_EDGE = re.compile(
    rf"^(?:[ ,;:!?]|{WORDS.both}|\.(?!\d)|or\b|and\b|{WORDS.either_in_full})+"
    rf"|(?:[ ,;:?]|(?<!\.)\.|\bor|\band|{WORDS.either_in_full})+$"
)


@dataclass
class Stretch:
    """Some mathematics, with the words on each side of it. `units` are those that were taken out of it."""

    maths: str
    before: str = ""
    after: str = ""
    units: tuple[str, ...] = ()


def letters_used(text: str) -> set[str]:
    """The letters that stand somewhere other than where a unit could."""
    return set(
        re.findall(r"(?<![a-zA-Z\d])(?<!\d )(?<![a-z]/)[a-zA-Z](?![a-zA-Z])|(?<=\d)[a-zA-Z](?= *[-+*=<>(])", text)
    )


def stretches(text: str, letters: set[str]) -> list[Stretch]:
    """Of a `spelt` line. A letter that is not among `letters` may be a unit. The last stretch may be empty."""
    found = [Stretch("")]
    runs = _runs(text, letters)
    for (_, words), (following, _) in zip(runs, [*runs[1:], ("", "")], strict=True):
        current = found[-1]
        if len(found) == 1 and not current.maths and not current.units:
            current.maths = runs[0][0]
        if not words:
            continue
        if _is_unit(current.maths, words, following):
            current.maths += f"{WORDS_MARK if _is_lone_number(current.maths, following) else ''} {following}"
            current.units += (words.strip(),)
        elif re.search(r"[-+*/÷=^(] *$", current.maths) or re.match(r" *[*/÷^]", following):
            current.maths += WORDS_MARK + following
        else:
            current.after = words
            found.append(Stretch(following, before=words))
    for stretch in found:
        stretch.maths = _EDGE.sub("", stretch.maths)
    return found


def _is_unit(before: str, words: str, after: str) -> bool:
    if not re.search(r"[\d)}π] *$", before) or CONNECTIVE.search(words) or len(words.split()) > 3:
        return False
    return bool(re.match(r" *[-+*/÷=≈)]", after)) and not re.search("[:,;]", words)


def _is_lone_number(before: str, after: str) -> bool:
    """In "5 parts = 100", the 5 is part of a name."""
    return bool(re.fullmatch(r"[ ,:]*[\d./]+ *", before) and re.match(r" *=", after))


def _runs(text: str, letters: set[str]) -> list[tuple[str, str]]:
    """Alternate mathematics and words."""
    is_words = [False] * len(text)
    short_units = "".join(sorted(set(_SHORT_UNIT) - letters))
    unit = rf"(?:{_LONG_UNIT}|[{short_units}])" if short_units else _LONG_UNIT
    has_space = rf"(?<=[\dπ}}]) +{unit}{_PER}|(?<=\d)(?:[ck]m|kg|mm|ml|min){_PER}|(?<=\d) *\({unit}{_PER}\)"
    spans = [found.span() for found in re.finditer(has_space, text)]
    spans += [span for found in _PIECE.finditer(text) if (span := _words_within(found))]
    for start, end in spans:
        is_words[start:end] = [True] * (end - start)
    for aside in _ASIDE.finditer(text):
        if any(is_words[aside.start() : aside.end()]) and not re.match(r"\( *[\d.]+\D+[-+*/÷] *\d", aside[0]):
            is_words[aside.start() : aside.end()] = [True] * len(aside[0])
    shape = "".join(WORDS_MARK if flag else character for flag, character in zip(is_words, text, strict=True))
    runs, done = [], 0
    between = rf"(?:[ ,.:;!?'/-]|and\b|or\b|[aAI] )*{WORDS_MARK}"
    for found in re.finditer(
        rf"(?:\b(?:and|or) +|^ *[AI] +)?{WORDS_MARK}(?:{between})*(?: *[:,])?(?: *(?:or\b|{WORDS.either}))?", shape
    ):
        runs.append((text[done : found.start()], text[found.start() : found.end()]))
        done = found.end()
    return [*runs, (text[done:], "")]


def _words_within(piece: re.Match[str]) -> tuple[int, int] | None:
    run, before, after = piece[0], piece.string[: piece.start()], piece.string[piece.end() :]
    between_values = bool(_ENDS_A_VALUE.search(before) and re.match(r" *(?:[-\d(√\\|±]|[a-zA-Z](?![a-zA-Z]))", after))
    if run == "\\frac":
        return None
    if script := script_of(run):
        return script.prose_in_working(piece, between_values)
    if run.lower() in LISTS.signs_between_values:
        return None if between_values and not re.search(r"[a-zA-Z]{3} *$", before) else piece.span()
    return piece.span() if run in "∴∵⇒" or _is_a_word(run, before, after) else None


def _is_a_word(word: str, before: str, after: str) -> bool:
    lower = word.lower()
    beside_a_sign = bool(re.search(r"(?:[-+*/=^] *|\d)$", before) or re.match(r" *[+*/=^]|-| - ", after))
    if lower in LISTS.sure_words:
        return not (lower in LISTS.also_products and beside_a_sign)
    if len(word) == 1 or lower in ("or", "and") or _FUNCTION_OF_LETTERS.fullmatch(word):
        return False
    if MATHS_WORD.fullmatch(word):
        takes_a_value = re.match(r" *[-\d(_^√\\{|]| *[a-zA-Zα-ω](?![a-zA-Z])", after)
        is_a_value = lower in ("theta", "alpha", "beta", "squared", "cubed", "infinity", "inf", "oo")
        return lower in ("negative", "root") or not (takes_a_value or is_a_value)
    if not re.search("[aeiouy]", lower) or (word.isupper() and len(word) < 5):
        return False
    if len(word) > 3:
        return list(word) != sorted(word) or not beside_a_sign
    among_words = re.search(r"(?:[a-zA-Z]{2}|\d) $", before) or re.match(r" [a-zA-Z]{2}", after)
    return bool(among_words) and not beside_a_sign and not set(lower) <= set("abcxyz")
