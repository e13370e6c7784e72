"""Making and changing schemes of work."""

from collections.abc import Iterable

from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction
from django.db.models import F, Max
from django.utils.translation import gettext as _

from accounts.models import Classroom, User
from practice.models import SchemeOfWork, Unit
from practice.schemes.starters import PlannedUnit
from questions.models import Skill

MAX_UNITS = 300


def may_edit_scheme(teacher: User, scheme: SchemeOfWork) -> bool:
    return teacher.is_admin or scheme.author_id == teacher.pk


def _check_may_edit(teacher: User, scheme: SchemeOfWork) -> None:
    if not may_edit_scheme(teacher, scheme):
        raise PermissionDenied


@transaction.atomic
def create_scheme(name: str, units: Iterable[PlannedUnit], *, teacher: User, curriculum: str = "") -> SchemeOfWork:
    if not teacher.is_teacher:
        raise PermissionDenied
    scheme = SchemeOfWork.objects.create(name=name[:120], author=teacher, curriculum=curriculum)
    for position, planned in enumerate(units):
        unit = scheme.units.create(
            position=position, term=planned.term, name=planned.name, holds_earlier_years=planned.holds_earlier_years
        )
        unit.skills.set(Skill.objects.filter(pk__in=planned.skill_ids))
    return scheme


def copy_scheme(scheme: SchemeOfWork, *, teacher: User) -> SchemeOfWork:
    units = scheme.units.prefetch_related("skills")
    planned = [
        PlannedUnit(unit.term, unit.name, [skill.pk for skill in unit.skills.all()], unit.holds_earlier_years)
        for unit in units
    ]
    return create_scheme(
        _("%(name)s (copy)") % {"name": scheme.name}, planned, teacher=teacher, curriculum=scheme.curriculum
    )


def rename_scheme(scheme: SchemeOfWork, name: str, *, teacher: User) -> None:
    _check_may_edit(teacher, scheme)
    scheme.name = name
    scheme.save(update_fields=["name"])


def delete_scheme(scheme: SchemeOfWork, *, teacher: User) -> None:
    _check_may_edit(teacher, scheme)
    if scheme.followers.filter(classroom__in=Classroom.objects.current()).exists():
        raise ValidationError(_("A class follows this scheme, so it cannot be deleted."))
    scheme.delete()


@transaction.atomic
def save_unit(unit: Unit, *, teacher: User, skills: Iterable[Skill]) -> None:
    """A new unit goes at the end of its term."""
    _check_may_edit(teacher, unit.scheme)
    if unit.pk is None:
        units = unit.scheme.units
        if units.count() >= MAX_UNITS:
            raise ValidationError(_("A scheme can have at most %(most)d units.") % {"most": MAX_UNITS})
        last = (units.filter(term=unit.term) or units.all()).aggregate(last=Max("position"))["last"]
        unit.position = 0 if last is None else last + 1
        units.filter(position__gte=unit.position).update(position=F("position") + 1)
    unit.save()
    unit.skills.set(skills)


@transaction.atomic
def move_unit(unit: Unit, *, teacher: User, earlier: bool) -> None:
    """At the edge of a term, a unit first crosses into the next term, and only then passes another unit."""
    _check_may_edit(teacher, unit.scheme)
    units = unit.scheme.units
    beside = (
        units.filter(position__lt=unit.position).last() if earlier else units.filter(position__gt=unit.position).first()
    )
    if beside is None:
        return
    if beside.term != unit.term:
        unit.term = beside.term
    else:
        unit.position, beside.position = beside.position, unit.position
    Unit.objects.bulk_update([unit, beside], ["position", "term"])


def delete_unit(unit: Unit, *, teacher: User) -> None:
    _check_may_edit(teacher, unit.scheme)
    unit.delete()


def delete_demo_schemes(**signal: object) -> None:
    SchemeOfWork.objects.filter(author__is_demo=True, followers=None).delete()
