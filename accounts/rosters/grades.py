"""The grade that a class's name gives away."""

import re

from accounts.models import Classroom

USUAL_GRADE = 7
TOP_GRADE = 12
CHINESE_DIGITS = "一二三四五六七八九"
FIRST_GRADE_OF = {"初": 7, "高": 10}
IN_CHINESE = re.compile(f"([初高]?)([{CHINESE_DIGITS}])(?!班)")
IN_DIGITS = re.compile(r"((?:grade|year|y|g) ?|(?:class|form) (?=\d+ ?[a-z]))?(1[0-2]|[1-9])(?![\d班])", re.IGNORECASE)


def grade_in(class_name: str) -> int | None:
    """From "8B", "八年级1班" or "初二(3)班"."""
    if found := IN_CHINESE.match(class_name):
        return min(FIRST_GRADE_OF.get(found[1], 1) + CHINESE_DIGITS.index(found[2]), TOP_GRADE)
    found = IN_DIGITS.match(class_name)
    # England's Year 8 is grade 7.
    return max(int(found[2]) - (found[1] or "").lower().startswith("y"), 1) if found else None


def is_next_grade(before: Classroom, after: Classroom) -> bool:
    """Names go first, because a class's grade is often left at its default."""
    named_before, named_after = grade_in(before.name), grade_in(after.name)
    if named_before and named_after:
        return named_after == named_before + 1
    return after.grade == before.grade + 1 and (after.pk is not None or named_after is not None)


def name_next_year(class_name: str) -> str:
    """Makes "7B" into "8B". A name with no grade in it stays."""
    if found := IN_CHINESE.match(class_name):
        digits = CHINESE_DIGITS[:3] if found[1] else CHINESE_DIGITS
        following = digits.partition(found[2])[2][:1]
        return found[1] + following + class_name[found.end() :] if following else class_name
    found = IN_DIGITS.match(class_name)
    return f"{found[1] or ''}{int(found[2]) + 1}{class_name[found.end() :]}" if found else class_name
