"""The grade that a class's name gives away."""

import re

from accounts.languages import LANGUAGES, WORDS
from accounts.models import Classroom

USUAL_GRADE = 7
TOP_GRADE = 12
IN_DIGITS = re.compile(rf"({WORDS.before_grade})?(1[0-2]|[1-9])(?!\d|{WORDS.after_class_number})", re.IGNORECASE)


def grade_in(class_name: str) -> int | None:
    """From a name such as "8B", "Year 9", or one that opens with its grade in words."""
    if in_words := _in_words(class_name):
        return min(in_words[0], TOP_GRADE)
    if not (found := IN_DIGITS.match(class_name)):
        return None
    return max(int(found[2]) - bool(re.match(WORDS.one_above_the_grade, class_name, re.IGNORECASE)), 1)


def is_next_grade(before: Classroom, after: Classroom) -> bool:
    """Names go first, because a class's grade is often left at its default."""
    named_before, named_after = grade_in(before.name), grade_in(after.name)
    if named_before and named_after:
        return named_after == named_before + 1
    return after.grade == before.grade + 1 and (after.pk is not None or named_after is not None)


def name_next_year(class_name: str) -> str:
    """Makes "7B" into "8B". A name with no grade in it stays."""
    if in_words := _in_words(class_name):
        return in_words[1]
    found = IN_DIGITS.match(class_name)
    return f"{found[1] or ''}{int(found[2]) + 1}{class_name[found.end() :]}" if found else class_name


def _in_words(class_name: str) -> tuple[int, str] | None:
    return next(filter(None, (language.grade_in_words(class_name) for language in LANGUAGES.values())), None)
