"""Skills that teachers add themselves, in any subject."""

from collections import defaultdict
from collections.abc import Collection

from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction
from django.db.models import ProtectedError, Q, QuerySet
from django.utils.crypto import get_random_string
from django.utils.translation import gettext as _

from accounts.models import User
from questions.models import Item, Revision, Skill


def skills_for(teacher: User) -> QuerySet[Skill]:
    """A school's teachers share their skills, and the demo's are kept apart."""
    return Skill.objects.filter(Q(author=None) | Q(author__is_demo=teacher.is_demo))


def grade_name(grade: int) -> str:
    return _("Grade %(grade)d") % {"grade": grade}


def skill_choices(teacher: User) -> list[tuple[str, list[tuple[str, str]]]]:
    groups = defaultdict(list)
    for skill in skills_for(teacher).order_by("subject", "grade", "topic", "id"):
        groups[skill.subject or grade_name(skill.grade)].append((skill.pk, skill.name))
    return list(groups.items())


def may_change_skill(teacher: User, skill: Skill) -> bool:
    return not skill.is_generated and (teacher.is_admin or skill.author_id == teacher.pk)


@transaction.atomic
def save_own_skill(skill: Skill, *, teacher: User, prerequisites: Collection[Skill]) -> Skill:
    if not skill.pk:
        skill.pk, skill.author = f"own-{get_random_string(10).lower()}", teacher
    if not may_change_skill(teacher, skill):
        raise PermissionDenied
    if not skill.names:
        raise ValidationError(_("Give the skill a name in at least one language."))
    if skill.pk in _with_all_before({each.pk for each in prerequisites}):
        raise ValidationError(_("A skill cannot come before itself, even by way of others."))
    skill.save()
    skill.prerequisites.set(prerequisites)
    return skill


def delete_own_skill(skill: Skill, *, teacher: User) -> None:
    if not may_change_skill(teacher, skill):
        raise PermissionDenied
    in_use = ValidationError(_("This skill is in use, so it cannot be deleted."))
    # A part can name a skill with no foreign key to protect it.
    if Revision.objects.exclude(item__source=Item.Source.GENERATOR).filter(content__icontains=skill.pk).exists():
        raise in_use
    try:
        skill.delete()
    except ProtectedError as error:
        raise in_use from error


def _with_all_before(skill_ids: set[str]) -> set[str]:
    links = Skill.prerequisites.through.objects.values_list("from_skill_id", "to_skill_id")
    while earlier := {before for after, before in links if after in skill_ids} - skill_ids:
        skill_ids = skill_ids | earlier
    return skill_ids
