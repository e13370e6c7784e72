"""What stands before the "is" of a sentence names the answer, and is no part of it: "The 15th term is 105"."""

import re

from mathcore.languages import WORDS, script_of
from mathcore.reading.tokens import MATHS_WORD

_VERB = re.compile(WORDS.verb)
_HAS_A_VALUE = re.compile(r"[\dπ]")
_NAME = re.compile(rf"[A-Z]{{2}}|[∠△]|[a-zA-Z]{{3,}}|{WORDS.character}")
_SAYS_MORE = re.compile(
    rf"[=<>≤≥≠≈]|{WORDS.says_more}"
    rf"|\d.*(?:[,;]|\. |\b(?:or|and)\b|{WORDS.joins_answers})"  # An answer has been given already.
    # In "the value of y is 3", the letter matters.
    rf"|(?<![a-zA-Z'\d])[a-z](?:_?\{{?\d\}}?)? *{WORDS.value_of_a_letter}?$"
)


def without_subject(text: str) -> str:
    """At the same length. A sentence that gives several values is left whole."""
    verbs = list(_VERB.finditer(text))
    if not verbs:
        return text
    start = verbs[-1].start()
    subject = text[:start]
    if _HAS_A_VALUE.search(text, verbs[0].end(), start) or not _HAS_A_VALUE.search(text, start):
        return text
    is_a_name = any(not MATHS_WORD.fullmatch(word) for word in _NAME.findall(subject))
    if not is_a_name or _SAYS_MORE.search(subject):
        return text
    # A verb is kept, as the sign that any words after the value are prose.
    script = script_of(verbs[-1][0])
    return ((script.plain_verb if script else "is") + text[verbs[-1].end() :]).rjust(len(text))
