"""What any reader makes of a page."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple, Protocol

from handwriting import languages

if TYPE_CHECKING:
    from handwriting.cleaning import CleanPage
    from handwriting.hands import Hand


class Glyph(NamedTuple):
    """One symbol of a line, and its ink as handwriting/hands.py packs it, if it has any of its own."""

    symbol: str
    picture: str


class Place(NamedTuple):
    """Edges as shares of the cleaned page's width and height."""

    left: float
    top: float
    right: float
    bottom: float


class Aside(StrEnum):
    """Why some ink is no part of the answer."""

    CROSSED_OUT = "crossed_out"
    DRAWING = "drawing"
    SIDE_WORKING = "side_working"
    OTHER_QUESTION = "other_question"


@dataclass(frozen=True)
class ReadLine:
    """`latex` is the whole line, with any words in \\text{}. `words` is those words alone.

    `sure` means that the line could be marked without a person confirming it.
    `alternatives` are other readings that the ink allows, likeliest first.
    """

    latex: str
    place: Place
    confidence: float
    sure: bool = False
    words: str = ""
    alternatives: tuple[str, ...] = ()
    glyphs: tuple[Glyph, ...] = ()
    # Such a line is left out unless a person puts it back. It is never sure.
    aside: Aside | None = None


@dataclass(frozen=True)
class Expectation:
    """What the question shows. The key is never among it, so that no reader can lean toward the right answer."""

    letters: str = ""
    is_prose: bool = False
    hand: "Hand | None" = None
    has_question: bool = False


class ReaderFailed(Exception):
    """The page could not be read this time. Another reader, or another try, may do it."""


class Reader(Protocol):
    name: str

    def read(self, page: "CleanPage", expectation: Expectation) -> Sequence[ReadLine]: ...


WORDS = re.compile(rf"\s*((?:{languages.WORDS.handwritten_word}[ ,:]*)+)")


def words_as_latex(text: str) -> str:
    """Plain text as one line of LaTeX: its words in \\text{}, and what lies between them as mathematics."""
    pieces = WORDS.split(re.sub(r"[\\{}$#&]", " ", text))
    return "".join(
        rf"\text{{ {piece.strip()} }}" if number % 2 else piece.replace("%", r"\%")
        for number, piece in enumerate(pieces)
    ).strip()
