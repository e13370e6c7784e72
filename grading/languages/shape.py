from dataclasses import dataclass

from i18n.modules import Vocabulary


@dataclass(frozen=True)
class Language(Vocabulary):
    # In words, or in characters where the language has no spaces.
    longest_feedback: int
    longest_explanation: int
