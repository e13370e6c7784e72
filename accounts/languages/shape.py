from collections.abc import Callable
from dataclasses import dataclass

from i18n.modules import Vocabulary


@dataclass(frozen=True)
class Language(Vocabulary):
    # For a class's name that opens with a grade in words: the grade, and the name that the class has a year later.
    grade_in_words: Callable[[str], tuple[int, str] | None] = lambda class_name: None
