"""The words round an answer: blanked out where they are harmless, refused where they could change its meaning."""

import re

from mathcore.errors import Unreadable, changes_meaning
from mathcore.languages import LANGUAGES, LISTS, TABLES, WORDS, script_of
from mathcore.languages.shape import UNIT_MARK
from mathcore.reading import problems
from mathcore.reading.subjects import without_subject
from mathcore.reading.tokens import MATHS_WORD

# Stands for each character of prose until the gaps between pieces of mathematics are settled.
_PROSE = "\ue001"
# "At least 5" is a range, but "at least 5 buses" answers "how many are needed?"
_BARE_BOUND = re.compile(rf"(?i)^ *({WORDS.bound}) *-?[\d./]+[ .]*$")
_MAY_HAVE_WORDS = re.compile(rf"[a-zA-Z]{{2}}|{WORDS.character}|[∴∵⇒?£€¥]|^ *[=≈:]|[.,;!] *$")
_PIECE = re.compile(
    rf"(?P<phrase>{WORDS.no_solution}|{WORDS.every_number}|\\frac|(?<=\d) *{WORDS.recurring})"
    rf"|(?P<maths>(?<![a-zA-Z]){MATHS_WORD.pattern})"
    r"|(?P<spaced>[a-zA-Z]+(?:'[a-z]{1,2}\b)?)"
    rf"|(?P<unspaced>(?:(?!{WORDS.no_solution}|{WORDS.every_number}){WORDS.character})+)"
    r"|(?P<mark>[∴∵⇒?£€¥])"
)
_ENDS_IN_A_PHRASE = re.compile(
    rf"\d(?: [a-z]+)+ (?!{MATHS_WORD.pattern})(?![a-z]*(?:sin|cos|tan))(?=[A-Z]?[a-z]*[aeiou])[A-Za-z][a-z]{{2,}}[ .]*$"
)
_SAYS_NOTHING = re.compile(WORDS.says_nothing)
_NEXT_EQUATION = re.compile(r"(?<=\d) (?= *[a-zA-Z](?:_?\{?\d\}?)? *=)")
_FUNCTION_OF_LETTERS = re.compile(
    r"[a-z]?(?:(?:arc)?(?:sin|cos|tan|sec|cot|csc|log|ln|lg|sqrt|pi)(?:theta|[a-zA-Z])?)+"
)
_LETTER_IS = re.compile(rf"(?<![a-zA-Z'])([a-zA-Z] *)({WORDS.letter_is})(?= *([^ ]*))")
_NAMED_BY_A_WORD = re.compile(rf"{_PROSE}[ {_PROSE}]*[=≈:]")
_GAP = re.compile(rf"[ .,;:!']*{_PROSE}(?:[ ,;:!'{_PROSE}]|\.(?!\d)|-(?={_PROSE}))*")
_BRACKETED_PROSE = re.compile(rf"\([ {_PROSE}]*{_PROSE}[ {_PROSE}]*\)|{_PROSE}/{_PROSE}")
_EDGES = re.compile(r"^ *[=≈](?![=<>])|(?<!\.)[.,;] *$")
# P(red) =, S△ABC = and the like say what the answer is of, in words that are not mathematics.
_CAPTION = re.compile(
    r"(?<![a-zA-Z])(?:HCF|LCM|GC[DF]|IQR|Pr? *\([^()]*\)"
    rf"|[SCV]? *_?[ {{]*△ *[A-Z]{{3}}[ }}]*|[a-zA-Z]_?[ {{]*{WORDS.character}{{1,4}}[ }}]*) *="
)
_DISCARDED = rf" ?(?:[a-z][_{{}}\d]{{0,4}} ?= ?)?-?[\d./]{{1,20}} ?\( *{WORDS.discarded} *\)"
_DISCARDED_ROOT = re.compile(
    rf"(?:[,;]|{WORDS.either}|\bor\b|\band\b){_DISCARDED}|^{_DISCARDED} *(?:[,;]|{WORDS.either}|or\b|and\b)"
)
_JOINS = f"{WORDS.either}|{WORDS.both}|{WORDS.remainder}"
_ALL_OR_NOTHING = re.compile(f"{WORDS.no_solution}|{WORDS.every_number}")
_OPERATORS = "+-*/÷^=<>≤≥≠±_√"


def without_prose(text: str, *, expects_unit: bool) -> str:
    """`text` at the same length, with spaces for its words and a comma where they parted two answers."""
    if (caption := "=" in text and _CAPTION.search(text)) and not re.search(r"[\d=]", text[: caption.start()]):
        text = text[: caption.start()].ljust(caption.end()) + text[caption.end() :]
    if text.count("=") > 1 and re.match(r" *[a-zA-Z]\S{0,4} *= *[-\d./]+ +[a-zA-Z]", text.lstrip(" {")):
        text = _NEXT_EQUATION.sub(",", text)  # x = 1 y = 4
    if not _MAY_HAVE_WORDS.search(text):
        return text
    if bound := _BARE_BOUND.match(text):
        raise changes_meaning(bound[1], bound.start(1))
    if "(" in text:
        text = _DISCARDED_ROOT.sub(lambda found: " " * len(found[0]), text)
    if _ALL_OR_NOTHING.search(text) and not re.search(r"[\d=∈<>]", text):
        text = re.sub(r"(?<![a-zA-Z'])[b-z](?![a-zA-Z])", " ", text)  # The x of "no solutions for x".
    text = without_subject(text if expects_unit else _SAYS_NOTHING.sub(lambda found: " " * len(found[0]), text))
    pieces = list(_PIECE.finditer(text))
    is_sentence = any(
        piece[0].lower() in LISTS.sure_signs_of_a_sentence or piece.lastgroup == "unspaced" for piece in pieces
    )
    is_sentence = is_sentence or bool(_ENDS_IN_A_PHRASE.search(text) or _ALL_OR_NOTHING.search(text))
    text = _LETTER_IS.sub(_as_equation, text)
    marked = list(text)
    for piece in _PIECE.finditer(text):
        start, end = _prose_within(piece, is_sentence)
        if start < end:
            if expects_unit and UNIT_MARK not in text and re.search(r"\d *$", text[:start]):
                raise Unreadable(problems.UNKNOWN_UNIT, start, word=text[start:end])
            marked[start:end] = _PROSE * (end - start)
    text = "".join(marked)
    if _PROSE in text:
        text = _BRACKETED_PROSE.sub(lambda found: _PROSE * len(found[0]), text)
        text = _NAMED_BY_A_WORD.sub(lambda found: _PROSE * len(found[0]), text)
        text = _GAP.sub(_closed_gap, text)
        if not text.strip(" .$"):
            raise Unreadable(problems.ONLY_WORDS)
    return _EDGES.sub(lambda found: " " * len(found[0]), text)


def _as_equation(found: re.Match[str]) -> str:
    """ "x is 5" is x = 5, while "x is less than 5" has its own sign."""
    has_own_sign = found[3].lower() in LISTS.opens_a_sign
    return found[1] + ("" if has_own_sign else "=").ljust(len(found[2]))


def _prose_within(piece: re.Match[str], is_sentence: bool) -> tuple[int, int]:
    before, after = piece.string[: piece.start()], piece.string[piece.end() :]
    match piece.lastgroup:
        case "unspaced" if script := script_of(piece[0]):
            return script.prose_in_answer(piece)
        case "spaced":
            is_prose = _is_a_word(piece[0], before, after, is_sentence)
            if is_prose and any(each.changes_meaning(piece[0].lower(), before, after) for each in LANGUAGES.values()):
                raise changes_meaning(piece[0], piece.start())
        case "maths":
            is_prose = _is_everyday_use(piece[0].lower(), before, after)
        case kind:
            is_prose = kind == "mark" and (piece[0] != "?" or not after.strip())
    return piece.span() if is_prose else (0, 0)


def _is_a_word(word: str, before: str, after: str, is_sentence: bool) -> bool:
    if len(word) == 2 and (re.search(r"[-+*/^\d]$", before) or re.match(r"[+*/^]", after)):
        return False
    if word.lower() in LISTS.sure_signs_of_a_sentence or word in LISTS.small_numbers:
        return True
    if word in TABLES.scales and re.search(r"\d *$", before):
        return False
    if len(word) == 1:
        return (
            word in LISTS.one_letter_words
            and is_sentence
            and bool(re.match(r" [a-z]{2}", after))
            and not re.search(r"[\d=+-] *$", before)
        )
    looks_spoken = bool(re.search("[aeiouy]", word.lower())) and not word[1:].isupper()
    looks_like_letters = list(word.lower()) == sorted(word.lower()) or _FUNCTION_OF_LETTERS.fullmatch(word)
    beside_a_sign = before.rstrip()[-1:] in tuple(_OPERATORS) or re.match(r"[-(\d]| *(?:[+*/÷^_<>≤≥]|- )", after)
    if len(word) > 4 and not looks_like_letters and re.search(r"[=≈] *$", before) and re.match(r" -?\d", after):
        beside_a_sign = None  # x = roughly 5
    if word.lower() in LISTS.qualifiers and re.match(r" -?\d", after):
        return True
    if not looks_spoken or (
        beside_a_sign and not re.search(r"[a-z]{3}[-/]$", before) and not re.match(r"-[a-z]{3}", after)
    ):
        return False
    if after.lstrip().startswith("="):
        return len(word) > 3 and not looks_like_letters and not before[-1:].isdigit()
    if is_sentence and not before[-1:].isdigit():
        return not (
            looks_like_letters and set(word) & set("xyz") and len(word) < 4 and word not in LISTS.everyday_words
        )
    if looks_like_letters or {"x", "y"} <= set(word):
        return False
    if before.endswith(" "):
        return len(word) > 3 or word in LISTS.short_nouns
    has_pi = before[-1:].isdigit() and re.fullmatch("[a-z]{0,3}pi[a-z]{0,2}", word)
    is_plural = word.endswith("s") and bool(before or after)
    return len(word) >= (4 if is_plural or after.startswith((" ", ":", ")")) else 5) and not has_pi


def _is_everyday_use(word: str, before: str, after: str) -> bool:
    """ "to" in "he needs to buy 5" and "times" in "3 times" are not signs."""
    word_before = bool(re.search(r"(?:^|[a-zA-Z]{2}) *$", before))
    word_after = bool(re.match(r" *(?:[a-zA-Z]{2}|[.,]? *$)", after)) and not MATHS_WORD.match(after.lstrip())
    if word in LISTS.signs_unless_beside_a_word:
        return word_before or word_after
    if word in LISTS.signs_unless_before_a_word:
        return word_after or after.startswith(" is")
    return word == "and" and word_before and word_after


def _closed_gap(gap: re.Match[str]) -> str:
    before, after = gap.string[: gap.start()].strip(" $"), gap.string[gap.end() :].strip(" $")
    joined_already = re.search(rf"(?:[-+*/÷=≈<>≤≥(]|{_JOINS}|\bor|\band)$", before) or re.match(
        rf"[+*/÷=≈<>≤≥)]|{_JOINS}|or\b|and\b|rem", after
    )
    return ("," if before and after and not joined_already else "").ljust(len(gap[0]))
