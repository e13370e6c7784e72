"""Carrying out a roster's plan."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence

from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.utils.crypto import get_random_string
from django.utils.text import slugify

from accounts import audit
from accounts.classrooms import create_classroom
from accounts.enrolment import enrol
from accounts.models import Classroom, School, User
from accounts.namesakes import tag_namesakes
from accounts.rosters.placement import Placement
from accounts.rosters.planning import Plan, UnansweredRows, plan_import
from accounts.rosters.reading import Entry
from accounts.rosters.register import class_key, is_school_number


@transaction.atomic
def import_roster(
    entries: Sequence[Entry], *, teacher: User, classroom: Classroom | None, answers: Mapping[str, str] | None = None
) -> Plan:
    """Returns the plan as it stood before the import."""
    wait_for_other_imports()
    plan = plan_import(entries, teacher=teacher, classroom=classroom, answers=answers)
    carry_out(plan, teacher=teacher)
    return plan


def wait_for_other_imports() -> None:
    """One at a time, so that a second click cannot make everyone twice."""
    School.objects.select_for_update().get()


def carry_out(plan: Plan, *, teacher: User) -> None:
    """New students have no password until a card is printed."""
    if not plan.is_settled:
        raise UnansweredRows(plan)
    newcomers = _make_accounts([each for each in plan.placements if each.child is None])
    by_class = defaultdict(list)
    for each in plan.placements:
        by_class[class_key(each.classroom)].append(each)
        if each.child and each.change != "same":
            student = each.child.student
            student.email = each.email or student.email
            User.objects.filter(pk=student.pk).update(name=each.entry.name, number=each.number, email=student.email)
    tag_namesakes()
    for rows in by_class.values():
        target = rows[0].classroom
        if target.pk is None:
            target = create_classroom(teacher=teacher, name=target.name, grade=target.grade)
        enrol(target, *(each.child.student if each.child else newcomers[each.identity] for each in rows))
        audit.record(audit.Action.ROSTER_IMPORTED, by=teacher, classroom=target, detail=str(len(rows)))
        for each in rows:
            if each.child and each.change == "joins":
                student, detail = each.child.student, f"← {each.child.last_class}" if each.child.last_class else ""
                audit.record(
                    audit.Action.STUDENT_ENROLLED, by=teacher, student=student, classroom=target, detail=detail
                )


def _make_accounts(placements: Sequence[Placement]) -> dict[object, User]:
    """By identity, since one new student may be listed in two classes."""
    usernames = set(User.objects.values_list("username", flat=True))
    made: dict[object, User] = {}
    for each in placements:
        if each.identity not in made:
            entry, username = each.entry, _free_username(each.entry, usernames)
            made[each.identity] = User(
                username=username, name=entry.name, number=entry.number, email=each.email, password=make_password(None)
            )
    User.objects.bulk_create(made.values(), batch_size=500)
    return made


def _free_username(entry: Entry, taken: set[str]) -> str:
    """The student number where that will do, since a child knows it; otherwise the name in plain letters."""
    number = entry.number.lower()
    is_usable = is_school_number(number) and re.fullmatch(r"[a-z0-9-]+", number) and number not in taken
    stem = number if is_usable else slugify(entry.name).replace("-", ".")[:40]
    username = stem
    while not username or username in taken:
        username = (stem or "s") + get_random_string(3 if stem else 6, "23456789")
    taken.add(username)
    return username
