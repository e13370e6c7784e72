"""A part's options, and whether they can be shown in another order than the author's.

In doubt the order is kept: a shuffle that was not needed costs little, and "both A and B" shuffled is a wrong mark.
"""

import re
import unicodedata
import zlib

from mathcore.languages import WORDS
from questions.content import Part, PartType, Question

_FORMULA = re.compile(r"(?<!\\)\$+[^$]*\$+")
_PICTURE = re.compile(r"!\[[^\]]*\]\([^)]*\)")
_OTHER_OPTIONS = re.compile(WORDS.other_options, re.IGNORECASE)
_NAMED_PLACE = re.compile(WORDS.names_an_option)
_LETTERS_JOINED = re.compile(
    rf"(?<![A-Za-z])[a-j]\W{{0,3}}(?:&|{WORDS.joins_letters})\W{{0,3}}[a-j](?![A-Za-z])", re.IGNORECASE
)
_LONE_LETTER = re.compile(r"(?<![A-Za-z\d°∠△])[A-Z](?![A-Za-z\d])")
# As in "A shop sells", and unlike "A is wrong".
_ARTICLE = re.compile(WORDS.article, re.MULTILINE)


def option_texts(part: Part) -> list[str]:
    """What an order is an order of. Matches are in one that says nothing of the key, and is the same every time."""
    if part.pairs:
        return sorted({pair.right.strip() for pair in part.pairs}, key=lambda text: zlib.crc32(text.encode()))
    return [option.text for option in part.options]


def order_matters(question: Question, part: Part) -> bool:
    if part.keeps_order or part.type == PartType.TRUE_FALSE:
        return True
    options = [_plain(text) for text in option_texts(part)]
    if part.options and any(map(_speaks_of_other_options, options)):
        return True
    # Any part may speak of another's options.
    around = [question.stem, *(each.prompt for each in question.parts), *part.hints]
    around += [
        *(option.feedback for option in part.options),
        *(f"{step.text} ${step.maths}$" for step in part.solution),
    ]
    return any(_names_a_place(text, len(options)) for text in [*options, *map(_plain, around)])


def _plain(text: str) -> str:
    """Words that are set inside a formula are words all the same."""
    text = unicodedata.normalize("NFKC", _PICTURE.sub("", text))
    words = re.findall(r"\\(?:text|textbf|mathrm)\{([^{}]*)\}", text)
    return " ".join([text, *(word for word in words if len(word.strip()) > 1)])


def _speaks_of_other_options(option: str) -> bool:
    return bool(_OTHER_OPTIONS.search(option) or _LETTERS_JOINED.search(option) or re.fullmatch(r"\W*[A-J]\W*", option))


def _names_a_place(text: str, count: int) -> bool:
    words = _ARTICLE.sub(" ", _FORMULA.sub("0", text))
    letters = _LONE_LETTER.findall(words)
    return bool(_NAMED_PLACE.search(text)) or any(ord(letter) - ord("A") < count for letter in letters)
