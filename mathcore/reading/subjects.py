"""What stands before the "is" of a sentence names the answer, and is no part of it: "The 15th term is 105"."""

import re

from mathcore.reading.tokens import MATHS_WORD

_VERB = re.compile(
    r"\b(?:is|are|was|were|will be|(?<![Tt]he )costs?(?! of| for)|weighs?|needs?)\b"
    r"|[是为]|(?<![所没])有|需要|一?共|还剩"
)
_HAS_A_VALUE = re.compile(r"[\dπ]")
_NAME = re.compile(r"[A-Z]{2}|[∠△]|[a-zA-Z]{3,}|[一-鿿]")
_SAYS_MORE = re.compile(
    r"[=<>≤≥≠≈]|[等大小]于.*[,且或]"
    r"|\d.*(?:[,;或和且]|\. |\b(?:or|and)\b)"  # An answer has been given already.
    r"|(?:[不没非未].{0,2}|可能|也许|还)$|(?:n't|\bnot|\bdont) (?:think|sure|know|believe)|\b(?:maybe|doubt)\b"
    r"|(?<![a-zA-Z'\d])[a-z](?:_?\{?\d\}?)? *(?:的值)?$"  # In "the value of y is 3", the letter matters.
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
    return (("is" if verbs[-1][0].isascii() else "是") + text[verbs[-1].end() :]).rjust(len(text))
