"""Taking a student's name and number out of text, without harming the question or the mathematics around them.

A question is the same for everyone, so its words say nothing of who answered: Olivia Green may write of its green
counters. Whatever else could be a name is taken out, and `may_lose_meaning` says when that was a guess.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from i18n.languages import UNSPACED
from llmgateway.languages import LISTS, WORDS
from llmgateway.spellings import Spellings, plain, plain_character

PLACEHOLDER = "[student]"
COLOURS = frozenset(LISTS.colours)
# Names that are also words of a solution. Without a capital, one of these alone is taken for the word.
EVERYDAY_WORDS = COLOURS | frozenset(LISTS.everyday_words)
_INTRODUCTION = re.compile(f"{WORDS.introduction}[ :]*$", re.IGNORECASE)
_TITLE = re.compile(WORDS.title_after_name)


@dataclass(frozen=True)
class _Found:
    """Something that is spelled as a name is, in plain text."""

    written: str
    introduction: str
    title: str
    next_word: str
    is_all_the_text: bool

    @property
    def is_introduced(self) -> bool:
        return bool(self.introduction or self.title)

    @property
    def is_full_name(self) -> bool:
        words = re.findall("[A-Za-z]+", self.written)
        if not words:
            return len(re.findall(f"[{UNSPACED}]", self.written)) > 2
        return len(words) > 1 and words[0][0].isupper() and words[-1][0].isupper() and not self.written.isupper()


class Redactor:
    def __init__(
        self, names_and_numbers: Iterable[str], *, question: Any = "", stand_ins: Mapping[str, str] | None = None
    ) -> None:
        """`question` is text, or JSON that holds it. `stand_ins` gives the story's own name for a nickname."""
        self._names = [names_and_numbers] if isinstance(names_and_numbers, str) else list(names_and_numbers)
        self._stand_ins = {plain(name).lower(): stand_in for name, stand_in in (stand_ins or {}).items()}
        self._spellings = Spellings.of(self._names)
        pattern = self._spellings.pattern()
        self._pattern = re.compile(f"{re.escape(PLACEHOLDER)}|{pattern}", re.IGNORECASE) if pattern else None
        self._question = plain("\n".join(_texts_in(question)))
        self._points = set("".join(re.findall(r"(?<![A-Za-z])[A-Z]+(?![a-z])", self._question)))

    def beside(self, question: Any) -> "Redactor":
        return Redactor(self._names, question=question, stand_ins=self._stand_ins)

    def text(self, text: str) -> str:
        pieces, done = [], 0
        for start, end, found in self._names_in(text):
            pieces += [text[done:start], self._stand_in_for(found) or PLACEHOLDER]
            done = end
        return "".join([*pieces, text[done:]])

    def values(self, value: Any) -> Any:
        """Redact every value in a JSON structure. Its keys are the caller's own words."""
        if isinstance(value, dict):
            return {key: self.values(item) for key, item in value.items()}
        if isinstance(value, list):
            return [self.values(item) for item in value]
        if isinstance(value, str):
            return self.text(value)
        return PLACEHOLDER if type(value) is int and self.text(str(value)) != str(value) else value

    def may_lose_meaning(self, answer: str) -> bool:
        """Whether the question loses anything, or the answer loses what might not be a name."""
        return self.text(self._question) != self._question or not all(
            found.is_full_name or self._stand_in_for(found) or (found.is_introduced and not self._is_asked(found))
            for _start, _end, found in self._names_in(answer)
        )

    def _names_in(self, text: str) -> Iterator[tuple[int, int, _Found]]:
        if self._pattern is None:
            return
        searched = plain(text)
        places = [place for place, character in enumerate(text) for _ in plain_character(character)] + [len(text)]
        whole = searched.strip(" \n.!。")
        for match in self._pattern.finditer(searched):
            start, end = match.span()
            introduction = _INTRODUCTION.search(searched, max(0, start - 30), start)
            title, next_word = _TITLE.match(searched, end), re.match(" [a-z]+", searched[end : end + 30])
            found = _Found(
                written=match[0],
                introduction=introduction[0] if introduction else "",
                title=title[0] if title else "",
                next_word=next_word[0] if next_word else "",
                is_all_the_text=match[0] == whole,
            )
            is_plural = match[0].islower() and searched[end : end + 1] == "s"
            if match[0] != PLACEHOLDER and not is_plural and self._is_name(found):
                yield places[start], max(places[end], places[end - 1] + 1), found

    def _is_name(self, found: _Found) -> bool:
        written, lower = found.written, found.written.lower()
        if found.is_full_name:
            return True
        if found.is_introduced:
            # The question may have a Mr Green of its own.
            return not self._question_has(f"{found.introduction}{written}{found.title}", any_case=True)
        is_too_little = lower in self._spellings.characters or lower in self._spellings.syllables
        if (is_too_little and lower not in self._spellings.words) or written in EVERYDAY_WORDS:
            return False
        return not self._is_asked(found)

    def _is_asked(self, found: _Found) -> bool:
        """Whether it is the question's own word. A capital that the question lacks needs more to go on."""
        written = found.written
        if written.isupper() and len(written) <= 3 and set(written) <= self._points:
            return True
        if written.islower() or written.lower() in COLOURS or found.is_all_the_text:
            return self._question_has(written, any_case=True)
        is_in_same_phrase = bool(found.next_word) and self._question_has(written + found.next_word, any_case=True)
        return is_in_same_phrase or self._question_has(written, any_case=False)

    def _question_has(self, phrase: str, *, any_case: bool) -> bool:
        before = r"(?<!\d)(?<!\d\.)" if phrase[0].isdigit() else "(?<![A-Za-z])" if phrase[0].isascii() else ""
        after = r"(?!\.?\d)" if phrase[-1].isdigit() else "s?(?![A-Za-z])" if phrase[-1].isascii() else ""
        return bool(re.search(before + re.escape(phrase) + after, self._question, re.IGNORECASE if any_case else 0))

    def _stand_in_for(self, found: _Found) -> str:
        return "" if found.is_introduced else self._stand_ins.get(found.written.lower(), "")


def _texts_in(value: Any) -> Iterator[str]:
    if isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts_in(item)
    elif value is not None:
        yield str(value)
