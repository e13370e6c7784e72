"""Which letters of some working are variables. The rest are units, signs of multiplication, or short words."""

import re

from mathcore import words
from mathcore.reading.tokens import INSIDE_A_RUN, NOTATION_WORDS
from mathcore.units.table import MEANINGS
from mathcore.working.cues import Cue

UNIT_LETTERS = "mgshlLp"
_RUN = re.compile(r"\\frac|(?<![a-zA-Z])(?<![a-zA-Z]['&])[a-zA-Z]{1,4}(?![a-zA-Z]|&[a-zA-Z]|'[a-z])")
_FUNCTIONS = re.compile(INSIDE_A_RUN)
_AFTER_A_NUMBER = re.compile(r"[\d}π](?P<gap> *\(| *)$|(?<![a-zA-Z])[a-z]{1,5} ?/ ?$")
# The s of t = d/s.
_IS_A_FORMULA = re.compile(r"(?:^|[-+*=(]) *[a-z] ?/ ?$")
_SIGN_BEFORE = re.compile(r"(?:[+*/÷^_√=<>≤≥≈(]|(?<![a-zA-Z]{2})-) *$|[\d)}π]$")
_SIGN_AFTER = re.compile(r" *[+*/÷^_=<>≤≥≈]| *-(?![a-zA-Z]{2})|\(")
_WORD_AFTER = re.compile(r" +(?:[a-zA-Z]{2}|[\d$£])|-[a-zA-Z]{3}")
_ENDS_A_VALUE = re.compile(r"(?:[\d)}%°\"']|[a-zA-Z]{2} |[^\x00-\x7f]|\d ?[a-z] ) *$")
_STARTS_A_NUMBER = re.compile(r" *[$£€¥]?(?:\.?\d|\\frac)| +\(")
_X_BEFORE_A_VALUE = re.compile(r"(?<=[\d)]) ?x ?(?=(?:sin|cos|tan) ?\(?\d|(?:√|sqrt) ?\(?\d|π)|(?<=π) ?x ?(?=\d)")
_INVERSE_WITH_NO_CARET = re.compile(r"(?<![a-z])(?:(sin|cos|tan) ?-1 ?(?=\()|inv(?:erse)? ?(sin|cos|tan))")


def with_keyboard_habits_read(lines: list[str], key: str) -> list[str]:
    """19xtan36 is a product of numbers, unless x is being solved for in that line. sin-1(0.5) is an inverse."""
    without = [_X_BEFORE_A_VALUE.sub("*", line) for line in lines]
    is_an_unknown = "x" in variables_in("\n".join([*without, key]), is_a_story=True)
    read = (
        product if not is_an_unknown or re.match(r" *x *=[^x]*$|[^x]*= *x *$", product) else line
        for line, product in zip(lines, without, strict=True)
    )
    return [_INVERSE_WITH_NO_CARET.sub(r"arc\1\2", line) for line in read]


def variables_in(working: str, *, is_a_story: bool) -> frozenset[str]:
    """Of `spelt` lines. In a word problem 16m is a length unless m is seen elsewhere; in algebra it is 16 times m."""
    found: set[str] = set()
    for run in _RUN.finditer(working):
        letters = run[0]
        if letters == "\\frac" or found.issuperset(letters):
            continue
        before = working[max(run.start() - 12, 0) : run.start()].rpartition("\n")[2]
        after = working[run.end() : run.end() + 12].partition("\n")[0]
        if len(letters) == 1 and _is_a_variable(letters, before, after, is_a_story):
            found.add(letters)
        elif len(letters) > 1 and _is_a_product(letters, before, after):
            found.update(_FUNCTIONS.sub("", letters))
    return frozenset(found)


def named_by_the_question(text: str, working: str) -> frozenset[str]:
    """Asked to find $h$, a student who writes 4h + 14 = 26 does not mean four hours."""
    named = (letter for letter in UNIT_LETTERS if f"${letter}$" in text)
    return frozenset(letter for letter in named if re.search(rf"\d{letter} *[-+=]", working))


def _is_a_variable(letter: str, before: str, after: str, is_a_story: bool) -> bool:
    if letter in "fgh" and after.lstrip("'").startswith("("):
        return False
    if letter in "xX" and _ENDS_A_VALUE.search(before) and _STARTS_A_NUMBER.match(after):
        return False
    if letter in "rR" and re.search(r"\d *$", before) and re.match(r"\.? *\d", after):
        return False
    if letter in UNIT_LETTERS and (number := _AFTER_A_NUMBER.search(before)) and not _IS_A_FORMULA.search(before):
        is_a_term = number["gap"] == "" and bool(_SIGN_AFTER.match(after) or not re.search(r"= *[\d.]+$", before))
        return is_a_term and not is_a_story and not re.match(r"/[a-z]| x ", after)
    if re.match(r":(?![a-zA-Z](?![a-zA-Z]))", after) and letter.isupper():
        return False
    if re.match(r"\.[a-z]\b", after) or re.search(r"\b[a-z]\.$", before):
        return False
    is_a_word = (letter in "aAiI" and _WORD_AFTER.match(after)) or re.match("-[a-zA-Z]{3}", after)
    return not is_a_word or bool(_SIGN_BEFORE.search(before.removesuffix("(")))


def _is_a_product(run: str, before: str, after: str) -> bool:
    """As "at" is in u + at, and "ac" in 4ac."""
    word = run.lower()
    if word in NOTATION_WORDS or word in ("or", "and") or (run.istitle() and len(run) > 2 and "(" not in after[:1]):
        return False
    if run.isupper() and len(run) > 2 and (Cue.CHECKS.is_in(run) or not _SIGN_BEFORE.search(before)):
        return False
    is_known = words.is_known(word) or run in MEANINGS
    if (is_known and (len(run) > 2 or _WORD_AFTER.match(after))) or _is_a_unit(run, before):
        return False
    if re.search(r"\d +$", before) and (is_known or len(run) > 2):
        return False
    is_spoken = len(run) > 2 and re.search("[aeiou]", word) and list(word) != sorted(word) and not run.isupper()
    is_applied = _FUNCTIONS.fullmatch(run[:-1]) and run[-1] in "xyzrABC"
    return not (is_spoken and not is_applied) and bool(_SIGN_BEFORE.search(before) or _SIGN_AFTER.match(after))


def _is_a_unit(run: str, before: str) -> bool:
    return run.lower() in MEANINGS and bool(_AFTER_A_NUMBER.search(before) or before.endswith("/"))
