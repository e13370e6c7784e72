"""Who teaches a class, who is in it, and whether it is still running."""

from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import audit
from accounts.models import Classroom, User


def check_manages(teacher: User, classroom: Classroom) -> None:
    if teacher.is_student or not Classroom.objects.visible_to(teacher).filter(pk=classroom.pk).exists():
        raise PermissionDenied


def colleagues_of(teacher: User) -> QuerySet[User]:
    return User.objects.exclude(role=User.Role.STUDENT).filter(is_active=True, is_demo=teacher.is_demo)


def classes_to_move_to(teacher: User) -> QuerySet[Classroom]:
    """A student may be handed on to any class in the school, though never taken from one."""
    return Classroom.objects.current().filter(is_demo=teacher.is_demo)


@transaction.atomic
def add_teacher(classroom: Classroom, colleague: User, *, teacher: User) -> None:
    check_manages(teacher, classroom)
    if not colleagues_of(teacher).filter(pk=colleague.pk).exists():
        raise PermissionDenied
    classroom.teachers.add(colleague)
    audit.record(audit.Action.TEACHER_ADDED, by=teacher, classroom=classroom, detail=colleague.username)


@transaction.atomic
def remove_teacher(classroom: Classroom, colleague: User, *, teacher: User) -> None:
    check_manages(teacher, classroom)
    Classroom.objects.select_for_update().get(pk=classroom.pk)
    if not classroom.teachers.exclude(pk=colleague.pk).exists():
        raise ValidationError(_("A class needs a teacher. Add another one first."))
    classroom.teachers.remove(colleague)
    audit.record(audit.Action.TEACHER_REMOVED, by=teacher, classroom=classroom, detail=colleague.username)


@transaction.atomic
def move_student(student: User, *, leaving: Classroom, joining: Classroom | None, teacher: User) -> None:
    """Answers, marks and mastery belong to the student, and so go with them. With no `joining`, they only leave."""
    check_manages(teacher, leaving)
    if not leaving.students.filter(pk=student.pk).exists():
        raise PermissionDenied
    if joining and not classes_to_move_to(teacher).exclude(pk=leaving.pk).filter(pk=joining.pk).exists():
        raise ValidationError(_("Choose another class that is still running."))
    student.class_groups.remove(*leaving.groups.all())
    leaving.students.remove(student)
    if joining:
        joining.students.add(student)
    action = audit.Action.STUDENT_MOVED if joining else audit.Action.STUDENT_REMOVED
    audit.record(action, by=teacher, student=student, classroom=leaving, detail=f"→ {joining}" if joining else "")


@transaction.atomic
def change_student(student: User, *, teacher: User, name: str, number: str) -> None:
    if not teacher.teaches(student):
        raise PermissionDenied
    student.name, student.number = name, number
    student.save(update_fields=["name", "number"])
    audit.record(audit.Action.STUDENT_CHANGED, by=teacher, student=student)


@transaction.atomic
def set_archived(classroom: Classroom, *, teacher: User, is_archived: bool) -> None:
    """An archived class keeps its marks, and takes no new work or students."""
    check_manages(teacher, classroom)
    if is_archived != bool(classroom.archived_at):
        classroom.archived_at = timezone.now() if is_archived else None
        classroom.save(update_fields=["archived_at"])
        action = audit.Action.CLASS_ARCHIVED if is_archived else audit.Action.CLASS_RESTORED
        audit.record(action, by=teacher, classroom=classroom)
