"""What practice asks of a question source. It says nothing of who the student is."""

from dataclasses import dataclass
from enum import StrEnum

INTERESTS = ("sport", "animals", "music", "space", "games", "food", "art", "nature", "architecture", "travel")


class Asking(StrEnum):
    """What a question asks for. All but the first are made from an ordinary question, and share its fingerprint."""

    ANSWER = ""
    SLIP = "slip"
    WRONG_LINE = "line"
    REASON = "reason"


@dataclass(frozen=True)
class Conventions:
    """The school's choices of wording. With no currency, the language's usual one is used."""

    currency: str = ""
    us_units: bool = False
    pi_is_3_14: bool = False


@dataclass(frozen=True)
class GenerationRequest:
    skill: str
    difficulty: int = 1
    language: str = "en"
    interests: tuple[str, ...] = ()
    # Names of misconceptions that the next question should put to the test.
    recent_mistakes: tuple[str, ...] = ()
    # Fingerprints of questions that must not come again.
    avoid: frozenset[str] = frozenset()
    # Those that may not come even when there is no other, because set work is using them.
    reserved: frozenset[str] = frozenset()
    prefers_figures: bool = False
    conventions: Conventions = Conventions()
    asking: Asking = Asking.ANSWER
    # The one kind of question that will do, if any.
    shape: str = ""

    def is_fresh(self, fingerprint: str) -> bool:
        return fingerprint not in self.avoid and fingerprint not in self.reserved
