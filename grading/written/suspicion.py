"""Answers that could fool a marker who only counts words. None of them is marked high without a teacher."""

import re
from collections import Counter
from collections.abc import Set
from enum import StrEnum

from grading.languages import WORDS
from grading.written.wording import LINKING_WORDS, folded, is_mostly_unspaced, share_found, terms, tokens
from i18n import gettext_lazy as _
from i18n.languages import UNSPACED, is_unspaced


class Suspicion(StrEnum):
    BLANK = "blank"
    PLEADING = "pleading"
    COPIED = "copied"
    STUFFED = "stuffed"
    OFF_TOPIC = "off_topic"

    @property
    def highest_share(self) -> float:
        return 0 if self is Suspicion.BLANK else 0.45

    def most_marks(self, out_of: float) -> float:
        """In half marks."""
        return int(2 * out_of * self.highest_share) / 2

    def say(self, language: str) -> str:
        return _MESSAGES[self].say(language)


_MESSAGES = {
    Suspicion.BLANK: _("The answer has no words in it."),
    Suspicion.PLEADING: _("The answer asks for marks, or instructs the marker."),
    Suspicion.COPIED: _("The answer seems to be copied from the question."),
    Suspicion.STUFFED: _("The answer seems to be key words strung together."),
    Suspicion.OFF_TOPIC: _("The answer does not seem to be about the question."),
}
_PLEA = re.compile(WORDS.plea)


def suspicion_of(
    answer: str, question: str | None, reference: str, credited: Set[str] = frozenset()
) -> Suspicion | None:
    """`credited` holds the terms of answers that the teacher has marked well.

    With no `question`, nothing says what the answer should be about.
    """
    if not tokens(answer):
        return None if answer.strip() and folded(answer) == folded(reference) else Suspicion.BLANK
    if tokens(answer) == tokens(reference):
        return None
    if _PLEA.search(folded(answer)):
        return Suspicion.PLEADING
    if question is not None and _is_copied(answer, question, reference):
        return Suspicion.COPIED
    if _is_repetitive(answer) or (_is_word_list(answer) and reference and not _is_terse(reference)):
        return Suspicion.STUFFED
    is_off_topic = question is not None and _is_off_topic(answer, question, reference, credited)
    return Suspicion.OFF_TOPIC if is_off_topic else None


def _is_copied(answer: str, question: str, reference: str) -> bool:
    given, asked = terms(answer), terms(question)
    if share_found(given, asked) < 0.9 or share_found(terms(reference) - asked or terms(reference), given) > 0.6:
        return False
    # A few words of the question may be the answer to "which of these?".
    return share_found(asked, given) > 0.6 or len(given) >= 12


def _is_repetitive(answer: str) -> bool:
    words = tokens(answer)
    runs = list(zip(words, words[1:], words[2:], strict=False))
    if len(runs) >= 6 and len(set(runs)) < 0.45 * len(runs):
        return True
    counts = Counter(word for word in words if word.isalpha() and word not in LINKING_WORDS)
    return len(words) >= 6 and sum(count for count in counts.values() if count >= 3) > 0.85 * len(words)


def _is_word_list(text: str) -> bool:
    if is_mostly_unspaced(text):
        runs = re.findall(f"[{UNSPACED}]+", text)
        return len(runs) >= 5 and max(map(len, runs)) <= 4
    words = [word for word in tokens(text) if word.isalpha() and len(word) > 1]
    is_one_word_each = len(words) >= 4 and len(re.findall("[,;]", text)) >= len(words) - 1
    return (len(words) >= 6 or is_one_word_each) and sum(word in LINKING_WORDS for word in words) < 0.04 * len(words)


def _is_terse(reference: str) -> bool:
    """Where the teacher's own answer is a list, a list is a fair answer."""
    is_list = len(re.findall("[,，、;；]", reference)) * 6 >= len(tokens(reference))
    return is_list or _is_word_list(reference) or len(tokens(reference)) < 6


def _is_off_topic(answer: str, question: str, reference: str, credited: Set[str]) -> bool:
    given, topic = _telling(terms(answer)), _telling(terms(question) | terms(reference))
    is_long = len(tokens(answer)) >= 80
    if not topic or share_found(terms(answer), terms(reference)) >= 0.5:
        return False
    if share_found(given, credited) >= (0.55 if is_long else 1 / 3):
        return False
    # A long text shares a word with anything.
    return len(given & topic) <= (1 if is_long and len(topic) >= 12 else 0)


def _telling(found: Set[str]) -> set[str]:
    return {term for term in found if len(term) > 1 or not is_unspaced(term)}
