"""Telling apart students who share a name. `str(student)` is the name to show in any list."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from typing import Any

from django.db.models import Q
from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver

from accounts.models import Enrolment, User


def tags_for(numbered: Iterable[tuple[User, str]]) -> dict[int, str]:
    """By id, for those who share a name: their number, and their username too where the number does not settle it."""
    by_name = defaultdict(list)
    for student, number in numbered:
        by_name[student.is_demo, student.name.casefold()].append((student, number))
    tags = {}
    for namesakes in (group for group in by_name.values() if len(group) > 1):
        holders = Counter(number for _student, number in namesakes)
        for student, number in namesakes:
            is_enough = number and holders[number] == 1
            tags[student.pk] = number if is_enough else f"{number} {student.username}".strip()
    return tags


def tag_among(stays: Collection[Enrolment]) -> None:
    """Tags these students, in memory, among one class alone and by their numbers in it, so that a past list stays."""
    tags = tags_for((stay.student, stay.number) for stay in stays)
    for stay in stays:
        stay.student.name_tag = tags.get(stay.student_id, "")


def tag_namesakes(*, name: str | None = None) -> dict[int, str]:
    """Stores the tags, so that no list needs a query for them. Call it after changing students in bulk."""
    people = User.objects.order_by("pk").only("name", "number", "username", "role", "is_demo", "name_tag")
    if name is not None:
        people = people.filter(Q(name__iexact=name) | ~Q(name_tag=""))
    tags = tags_for((person, person.number) for person in people if person.is_student)
    for person in people:
        if person.name_tag != (tag := tags.get(person.pk, "")):
            User.objects.filter(pk=person.pk).update(name_tag=tag)
    return tags


@receiver([post_save, post_delete], sender=User)
def follow_names(instance: User, update_fields: frozenset[str] | None = None, **signal: Any) -> None:
    if not signal.get("raw") and (update_fields is None or update_fields & {"name", "number", "username", "role"}):
        instance.name_tag = tag_namesakes(name=instance.name).get(instance.pk, "")
