"""A class following a scheme."""

from django.db import transaction
from django.utils.translation import get_language

from accounts.enrolment import check_teaches
from accounts.models import Classroom, User
from accounts.sql import select
from i18n import SOURCE_LANGUAGE
from practice.models import ClassScheme, SchemeOfWork, Unit
from practice.schemes.editing import create_scheme
from practice.schemes.starters import Starter


def taught_skill_ids(classroom: Classroom) -> frozenset[str] | None:
    """None where practice is not confined: the class follows no scheme, or no skill of it is marked as taught."""
    taught = """
        SELECT k.skill_id FROM practice_classscheme c JOIN practice_classscheme_taught t ON t.classscheme_id = c.id
        JOIN practice_unit_skills k ON k.unit_id = t.unit_id WHERE c.classroom_id = %s"""
    return frozenset(skill for (skill,) in select(taught, classroom.pk)) or None


@transaction.atomic
def follow_scheme(classroom: Classroom, scheme: SchemeOfWork | None, *, teacher: User) -> None:
    """Units with the names of those that the class has been taught stay taught, as they do in a copy."""
    check_teaches(teacher, classroom.pk)
    taught = set(Unit.objects.filter(taught_to__classroom=classroom).values_list("term", "name"))
    ClassScheme.objects.filter(classroom=classroom).delete()
    if scheme:
        following = ClassScheme.objects.create(classroom=classroom, scheme=scheme)
        following.taught.set(unit for unit in scheme.units.all() if (unit.term, unit.name) in taught)


@transaction.atomic
def follow_starter(classroom: Classroom, starter: Starter, *, teacher: User) -> ClassScheme:
    """It becomes a scheme of the teacher's own, with the earlier years ticked."""
    language = get_language() or SOURCE_LANGUAGE
    scheme = create_scheme(
        starter.name.say(language), starter.units(language), teacher=teacher, curriculum=starter.curriculum
    )
    follow_scheme(classroom, scheme, teacher=teacher)
    following = ClassScheme.objects.get(classroom=classroom)
    if starter.has_earlier_years and not following.taught.exists():
        mark_taught_up_to(following, scheme.units.first(), teacher=teacher)
    return following


def mark_taught_up_to(following: ClassScheme, unit: Unit | None, *, teacher: User) -> None:
    """This unit and all before it, and no others."""
    check_teaches(teacher, following.classroom.pk)
    following.taught.set(following.scheme.units.filter(position__lte=unit.position) if unit else [])
