"""What the validator finds."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar

from i18n import SOURCE_LANGUAGE, Message
from i18n import gettext_lazy as _

T = TypeVar("T")


class Standing(StrEnum):
    PROVED = "proved"
    REFUSED = "refused"
    NOT_CHECKABLE = "not_checkable"


class Code(StrEnum):
    CONTRADICTION = "CONTRADICTION"
    INSUFFICIENT_CONDITION = "INSUFFICIENT_CONDITION"
    NO_UNIQUE_SOLUTION = "NO_UNIQUE_SOLUTION"
    OUT_OF_DOMAIN = "OUT_OF_DOMAIN"
    WRONG_ANSWER = "WRONG_ANSWER"
    TEXT_MISMATCH = "TEXT_MISMATCH"
    KEY_MISMATCH = "KEY_MISMATCH"
    UNREADABLE = "UNREADABLE"
    UNDECIDED = "UNDECIDED"
    ANSWER_IN_CONDITIONS = "ANSWER_IN_CONDITIONS"
    INCOMPLETE = "INCOMPLETE"
    KEY_NOT_IN_FORM = "KEY_NOT_IN_FORM"
    BAD_OPTIONS = "BAD_OPTIONS"
    WRONG_OPTION_IS_RIGHT = "WRONG_OPTION_IS_RIGHT"
    MISCONCEPTION_IS_RIGHT = "MISCONCEPTION_IS_RIGHT"
    HINT_GIVES_ANSWER = "HINT_GIVES_ANSWER"
    SOLUTION_DOES_NOT_FOLLOW = "SOLUTION_DOES_NOT_FOLLOW"
    BAD_FOLLOW_THROUGH = "BAD_FOLLOW_THROUGH"


@dataclass(frozen=True)
class Fault:
    """`part` counts from 0, and is None for a fault of the whole question or of a draft."""

    code: Code
    message: str
    part: int | None = None


@dataclass(frozen=True)
class Report:
    standing: Standing
    faults: tuple[Fault, ...] = ()

    @property
    def codes(self) -> list[Code]:
        return list(dict.fromkeys(fault.code for fault in self.faults))

    @property
    def can_be_overruled(self) -> bool:
        """A teacher may know better what the text gives or asks. Nobody can overrule the mathematics."""
        return self.standing is Standing.REFUSED and set(self.codes) <= {Code.TEXT_MISMATCH, Code.KEY_MISMATCH}


class Unsound(Exception):
    """A fault before it has a language or a part. A check yields it, or raises it where it cannot go on."""

    def __init__(self, code: Code, message: Message) -> None:
        super().__init__(message.say(SOURCE_LANGUAGE))
        self.code = code
        self.message = message

    def fault(self, language: str, part: int | None = None) -> Fault:
        return Fault(self.code, self.message.say(language), part)


def incomplete(message: Message) -> Unsound:
    return Unsound(Code.INCOMPLETE, message)


def bad_options(message: Message) -> Unsound:
    return Unsound(Code.BAD_OPTIONS, message)


def undecided() -> Unsound:
    return Unsound(
        Code.UNDECIDED, _("The mathematics could not be settled within the limits. Simplify it, or bound its unknowns.")
    )


def report_on(faults: list[Fault], *, derived: bool) -> Report:
    """`derived` says whether every key was worked out independently."""
    if any(fault.code is not Code.UNDECIDED for fault in faults):
        return Report(Standing.REFUSED, tuple(faults))
    return Report(Standing.PROVED if derived and not faults else Standing.NOT_CHECKABLE, tuple(faults))


def the_only(found: Iterable[T]) -> T:
    if len(fitting := list(found)) != 1:
        raise Unsound(Code.NO_UNIQUE_SOLUTION, _("Not exactly one answer fits."))
    return fitting[0]
