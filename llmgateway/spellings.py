"""The ways in which a name may be written: without accents, in pieces, at any width, or in pinyin."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from anyascii import anyascii

from i18n.languages import UNSPACED
from llmgateway.languages import LANGUAGES

JOINER = r"[ \t'_·-]"
# A seat number such as 12 identifies nobody, and is far likelier to be part of a sum.
FEWEST_DIGITS = 4
_UNSPACED_RUN = re.compile(f"[{UNSPACED}]+")
_PUNCTUATION = dict.fromkeys("’‘ʼ`´", "'") | dict.fromkeys("‐‑–—", "-") | dict.fromkeys("•・", "·")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})


@lru_cache(maxsize=4096)
def plain_character(character: str) -> str:
    """It keeps its case, and may come to several characters or none."""
    if character in _PUNCTUATION:
        return _PUNCTUATION[character]
    if unicodedata.category(character) in ("Mn", "Cf"):
        return ""
    narrow = unicodedata.normalize("NFKC", character)
    return anyascii(narrow) if narrow.isalpha() and not _UNSPACED_RUN.match(narrow) else narrow


def plain(text: str) -> str:
    return "".join(map(plain_character, text))


@dataclass
class Spellings:
    """All are plain and in lower case."""

    words: set[str] = field(default_factory=set)
    # Of pinyin. Like one Chinese character, one syllable is a name only beside another or when introduced.
    syllables: set[str] = field(default_factory=set)
    characters: set[str] = field(default_factory=set)
    unspaced: set[str] = field(default_factory=set)
    numbers: set[str] = field(default_factory=set)

    @classmethod
    def of(cls, names_and_numbers: Iterable[str]) -> "Spellings":
        spellings = cls()
        for given in names_and_numbers:
            lower = unicodedata.normalize("NFKC", given).lower()
            for written in {plain(lower), plain(lower.translate(_UMLAUTS))}:
                for piece in re.split(rf"[\s,()/{UNSPACED}]+", written.lower()):
                    spellings._add_piece(piece)
                for name in _UNSPACED_RUN.findall(written):
                    spellings._add_unspaced(name)
                spellings._add_unspaced("".join(_UNSPACED_RUN.findall(written)))
        return spellings

    def _add_piece(self, piece: str) -> None:
        if re.search(r"\d", piece):
            if len(piece) >= (FEWEST_DIGITS if piece.isdigit() else 2):
                self.numbers |= {piece, *re.findall(r"\d{5,}", piece)}
        else:
            parts = re.findall("[a-z]+", piece)
            self.words |= {word for word in (*parts, "".join(parts)) if len(word) > 1}

    def _add_unspaced(self, name: str) -> None:
        for language in LANGUAGES.values():
            for part, in_latin_letters in language.parts_of_name(name):
                (self.unspaced if len(part) > 1 else self.characters).add(part)
                (self.words if len(part) > 1 else self.syllables).add(in_latin_letters)
        self.syllables.discard("")
        self.words.discard("")

    def pattern(self) -> str:
        """Finds a number, a name with no spaces, or a run of the parts of a name, in plain text."""
        found = []
        if self.numbers:
            numbers = "|".join(map(_number_pattern, _longest_first(self.numbers)))
            found.append(rf"(?<!\d)(?<!\d\.)(?:{numbers})(?!\.?\d)")
        found += [r"[\s·]{0,3}".join(name) for name in _longest_first(self.unspaced | self.characters)]
        if words := self.words | self.syllables:
            word = "|".join(map(_word_pattern, _longest_first(words)))
            run = rf"(?:{word})(?:(?:, ?|\.|{JOINER}{{0,3}})(?:{word})){{0,5}}"
            # Neither a command such as \tan, nor the Don in "don't". A child may leave out the apostrophe of "Amy's".
            found.append(rf"(?<![a-z\\]){run}(?=(?:(?<=[a-z]{{3}})s)?(?![a-z]|'t\b))")
        return "|".join(found)


def _longest_first(terms: set[str]) -> list[str]:
    return sorted(terms, key=lambda term: (-len(term), term))


def _number_pattern(number: str) -> str:
    return re.escape(number) if number.isdigit() else rf"(?<![a-z]){re.escape(number)}(?![a-z])"


def _word_pattern(word: str) -> str:
    """O'Brien is also O Brien, and Xiaoming is Xiao-ming."""
    return f"{JOINER}?".join(word) if len(word) > 4 else word
