"""Carrying out a roster's plan."""

import re
from collections import defaultdict
from collections.abc import Sequence

from django.db import transaction
from django.utils.crypto import get_random_string
from django.utils.text import slugify

from accounts import audit
from accounts.classrooms import create_classroom
from accounts.enrolment import enrol
from accounts.models import Classroom, School, User
from accounts.namesakes import tag_namesakes
from accounts.rosters.planning import Plan, plan_import
from accounts.rosters.reading import LONGEST_SEAT_NUMBER, Entry, folded

USUAL_GRADE = 7
CHINESE_DIGITS = "一二三四五六七八九"
FIRST_GRADE_OF = {"初": 7, "高": 10}


@transaction.atomic
def import_roster(entries: Sequence[Entry], *, teacher: User, classroom: Classroom | None) -> Plan:
    """Returns the plan as it stood before the import. New students have no password until a card is printed."""
    # One import at a time, so that a second click cannot make everyone twice.
    School.objects.select_for_update().get()
    plan = plan_import(entries, teacher=teacher, classroom=classroom)
    usernames = set(User.objects.values_list("username", flat=True))
    newcomers: dict[object, User] = {}
    by_class = defaultdict(list)
    for place, each in enumerate(plan.placements):
        entry, student = each.entry, each.student
        # One new student may be listed in two classes.
        identity = (entry.number.casefold(), folded(entry.name)) if len(entry.number) > LONGEST_SEAT_NUMBER else place
        if student is None and identity not in newcomers:
            username = _free_username(entry, usernames)
            details = {"name": entry.name, "number": entry.number, "is_demo": teacher.is_demo}
            newcomers[identity] = User.objects.create_user(username, None, **details)
        elif student and each.change != "same":
            User.objects.filter(pk=student.pk).update(name=entry.name, number=each.number)
        by_class[each.classroom.pk, each.classroom.name].append(student or newcomers[identity])
    for (pk, name), students in by_class.items():
        grade = _grade_in(name) or (classroom.grade if classroom else USUAL_GRADE)
        target = Classroom.objects.get(pk=pk) if pk else create_classroom(teacher=teacher, name=name, grade=grade)
        enrol(target, *students)
        audit.record(audit.Action.ROSTER_IMPORTED, by=teacher, classroom=target, detail=str(len(students)))
    tag_namesakes()
    return plan


def _free_username(entry: Entry, taken: set[str]) -> str:
    """The student number where that will do, since a child knows it; otherwise the name in plain letters."""
    number = entry.number.lower()
    is_usable = len(number) > LONGEST_SEAT_NUMBER and re.fullmatch(r"[a-z0-9-]+", number) and number not in taken
    stem = number if is_usable else slugify(entry.name).replace("-", ".")[:40]
    username = stem
    while not username or username in taken:
        username = (stem or "s") + get_random_string(3 if stem else 6, "23456789")
    taken.add(username)
    return username


def _grade_in(class_name: str) -> int | None:
    """From "8B", "八年级1班" or "初二(3)班"."""
    if found := re.match(f"([初高]?)([{CHINESE_DIGITS}])(?!班)", class_name):
        return min(FIRST_GRADE_OF.get(found[1], 1) + CHINESE_DIGITS.index(found[2]), 12)
    found = re.match(r"(?:grade )?(1[0-2]|[1-9])(?![\d班])", class_name, re.IGNORECASE)
    return int(found[1]) if found else None
