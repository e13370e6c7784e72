"""What a comparison finds, and how findings combine."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from i18n import Message
from mathcore.judging import messages


class Verdict(StrEnum):
    CORRECT = "correct"
    WRONG_FORM = "wrong_form"
    INCORRECT = "incorrect"
    INVALID = "invalid"
    UNDECIDED = "undecided"


class Finding(NamedTuple):
    verdict: Verdict
    words: Message

    @property
    def has_right_value(self) -> bool:
        return self.verdict in (Verdict.CORRECT, Verdict.WRONG_FORM)


RIGHT = Finding(Verdict.CORRECT, messages.CORRECT)
WRONG = Finding(Verdict.INCORRECT, messages.INCORRECT)
UNSURE = Finding(Verdict.UNDECIDED, messages.UNDECIDED)

_BEST_FIRST = {
    Verdict.CORRECT: 0,
    Verdict.WRONG_FORM: 1,
    Verdict.UNDECIDED: 2,
    Verdict.INVALID: 3,
    Verdict.INCORRECT: 4,
}


def wrong(words: Message) -> Finding:
    return Finding(Verdict.INCORRECT, words)


def wrong_form(words: Message) -> Finding:
    return Finding(Verdict.WRONG_FORM, words)


def finding_of(is_right: bool | None) -> Finding:
    return UNSURE if is_right is None else RIGHT if is_right else WRONG


def best(findings: Iterable[Finding]) -> Finding:
    """For alternatives. Stops at the first that is correct, and prefers a specific message to the general one."""
    chosen = WRONG
    for finding in findings:
        if finding.verdict is Verdict.CORRECT:
            return finding
        if chosen is WRONG or _BEST_FIRST[finding.verdict] < _BEST_FIRST[chosen.verdict]:
            chosen = finding
    return chosen


def worst(findings: Iterable[Finding]) -> Finding:
    """For parts that must all be right. Stops at the first that is incorrect."""
    chosen = RIGHT
    for finding in findings:
        if finding.verdict is Verdict.INCORRECT:
            return finding
        if _BEST_FIRST[finding.verdict] > _BEST_FIRST[chosen.verdict]:
            chosen = finding
    return chosen
