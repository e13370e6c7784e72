"""What a teacher does to an assignment."""

import secrets
from collections.abc import Collection, Sequence
from datetime import datetime, timedelta
from typing import Any

from django.core.exceptions import PermissionDenied, ValidationError
from django.core.files.base import ContentFile
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.enrolment import check_teaches
from accounts.models import ClassGroup, Classroom, User
from assignments.audience import set_audience
from assignments.composing import MOST_QUESTIONS
from assignments.deadlines import reschedule, settle, settle_overdue
from assignments.models import AssignedQuestion, Assignment, AttachedPage, Release, Sitting
from assignments.models.assignment import marks_by_part
from assignments.release import shown_keys
from grading.models import Exercise
from questions.models import Item

# What `set_assignment` and `change_assignment` take as `settings`.
SETTINGS = (
    "title",
    "instructions",
    "textbook_page",
    "opens_at",
    "due_at",
    "time_limit_minutes",
    "late_days",
    "late_penalty_percent",
    "tries",
    "offers_hints",
    "marks_release",
    "solutions_release",
)
USUAL_DAYS = 7
USUAL_DUE_HOUR = 8


def usual_due_time() -> datetime:
    """Before school, a week from today."""
    return (timezone.localtime() + timedelta(days=USUAL_DAYS)).replace(
        hour=USUAL_DUE_HOUR, minute=0, second=0, microsecond=0
    )


@transaction.atomic
def set_assignment(
    *,
    teacher: User,
    classroom: Classroom,
    kind: str,
    questions: Sequence[AssignedQuestion],
    group: ClassGroup | None = None,
    students: Collection[User] | None = None,
    pages: Sequence[bytes] = (),
    **settings: Any,
) -> Assignment:
    """`questions` and `pages` come from `composing`. With no group and no students, it is for the whole class."""
    item_ids = {question.item_id for question in questions if question.item_id}
    if Item.objects.visible_to(teacher).filter(pk__in=item_ids).count() < len(item_ids):
        raise PermissionDenied
    assignment = Assignment(classroom=classroom, kind=kind, **{"due_at": usual_due_time()} | settings)
    publish(assignment, questions, teacher=teacher, group=group, students=students)
    for page in pages:
        assignment.pages.create(image=ContentFile(page, name=f"{secrets.token_hex(16)}.jpg"))
    return assignment


def publish(
    assignment: Assignment,
    questions: Sequence[AssignedQuestion],
    *,
    teacher: User,
    group: ClassGroup | None = None,
    students: Collection[User] | None = None,
) -> None:
    """Saves a new assignment. The caller holds a transaction."""
    check_teaches(teacher, assignment.classroom_id)
    if assignment.classroom.archived_at:
        raise ValidationError(_("This class is archived, so no new work can be set."))
    if not 1 <= len(questions) <= MOST_QUESTIONS:
        raise ValidationError(_("An assignment has from 1 to %(most)d questions.") % {"most": MOST_QUESTIONS})
    if any((question.item_id is None) != assignment.is_until_mastered for question in questions):
        raise ValidationError(_("Skills to master cannot be mixed with questions."))
    assignment.author = teacher
    _save_checked(assignment)
    for position, question in enumerate(questions, 1):
        question.assignment, question.position, question.label = assignment, position, question.label or str(position)
    AssignedQuestion.objects.bulk_create(questions)
    set_audience(assignment, group=group, students=students)


def _save_checked(assignment: Assignment) -> None:
    if assignment.is_until_mastered:
        # Mastery is earned from marks as they come.
        assignment.marks_release = assignment.solutions_release = Release.AT_ONCE
        assignment.time_limit_minutes = None
    assignment.full_clean()
    assignment.save()


def change_assignment(assignment: Assignment, *, teacher: User, **settings: Any) -> None:
    """A later due time reopens the work that the earlier one closed. Running timers follow a changed limit."""
    check_teaches(teacher, assignment.classroom_id)
    assignment.classroom.check_is_running()
    settle_overdue(assignment.sittings.all())
    before = Assignment.objects.get(pk=assignment.pk)
    for name in SETTINGS:
        setattr(assignment, name, settings.get(name, getattr(assignment, name)))
    if assignment.marks_release != before.marks_release:
        assignment.marks_released_at = None
    if assignment.solutions_release != before.solutions_release:
        assignment.solutions_released_at = None
    _save_checked(assignment)
    for sitting in assignment.sittings.select_related("student"):
        if assignment.time_limit_minutes != before.time_limit_minutes and sitting.accepts_answers:
            _reset_timer(sitting)
        reschedule(sitting, reopen=assignment.due_at > before.due_at and _reopens_with_time(sitting))


def kept_closed(assignment: Assignment) -> QuerySet[Sitting]:
    """Collected work that more time does not reopen, because its student has seen the keys."""
    if assignment.solutions_release == Release.AT_ONCE:
        # Keys then come one by one, and each closes only its own part.
        return assignment.sittings.none()
    return shown_keys(assignment).filter(was_collected=True)


def _reopens_with_time(sitting: Sitting) -> bool:
    return sitting.was_collected and not kept_closed(sitting.assignment).filter(pk=sitting.pk).exists()


def _reset_timer(sitting: Sitting) -> None:
    """Work begun without a timer gets its whole time from now."""
    began = sitting.started_at if sitting.started_at and sitting.timer_ends_at else timezone.now()
    sitting.timer_ends_at = began + timedelta(minutes=sitting.allowed_minutes) if sitting.allowed_minutes else None
    sitting.save(update_fields=["timer_ends_at"])


@transaction.atomic
def change_audience(
    assignment: Assignment, *, teacher: User, group: ClassGroup | None = None, students: Collection[User] | None = None
) -> None:
    check_teaches(teacher, assignment.classroom_id)
    set_audience(assignment, group=group, students=students)


def close_assignment(assignment: Assignment, *, teacher: User) -> None:
    """Make it due now, and take no late work. Extensions still run."""
    due_at = min(assignment.due_at, timezone.now())
    opens_at = min(assignment.opens_at, due_at - timedelta(seconds=1))
    change_assignment(assignment, teacher=teacher, opens_at=opens_at, due_at=due_at, late_days=0)


def release(assignment: Assignment, *, teacher: User, solutions: bool) -> None:
    """The marks, and perhaps the solutions too, whatever the settings say."""
    check_teaches(teacher, assignment.classroom_id)
    assignment.marks_released_at = assignment.marks_released_at or timezone.now()
    if solutions:
        assignment.solutions_released_at = timezone.now()
    assignment.save(update_fields=["marks_released_at", "solutions_released_at"])
    for sitting in assignment.sittings.select_related("student"):
        settle(sitting)


def make_allowance(
    sitting: Sitting,
    *,
    teacher: User,
    extended_to: datetime | None = None,
    extra_minutes: int = 0,
    is_excused: bool = False,
    reopen: bool = False,
    forget_keys: bool = False,
) -> None:
    """Replaces the student's allowances. More time reopens work that a deadline closed; `reopen`, any work.

    A part whose key the student has seen stays closed, unless the teacher says to `forget_keys`.
    """
    check_teaches(teacher, sitting.assignment.classroom_id)
    if extended_to and not sitting.assignment.due_at < extended_to < sitting.assignment.due_at + timedelta(days=366):
        raise ValidationError(_("An extension must end after the due time, and within a year of it."))
    settle(sitting)
    due_before, added = sitting.due_at, timedelta(minutes=extra_minutes - sitting.extra_minutes)
    sitting.extended_to, sitting.extra_minutes, sitting.is_excused = extended_to, extra_minutes, is_excused
    sitting.clean_fields()
    if sitting.timer_ends_at and added:
        # Minutes given after the timer has run out count from now.
        has_run_out = added > timedelta() and sitting.timer_ends_at < timezone.now()
        sitting.timer_ends_at = (timezone.now() if has_run_out else sitting.timer_ends_at) + added
    if reopen and sitting.ends_at <= timezone.now():
        raise ValidationError(_("There is no time left. Give an extension, or extra minutes if it is timed."))
    sitting.save(update_fields=["extended_to", "extra_minutes", "is_excused", "timer_ends_at"])
    if forget_keys:
        Exercise.objects.filter(issuedquestion__sitting=sitting).update(keys_shown={})
    reschedule(sitting, reopen=reopen or (sitting.due_at > due_before and _reopens_with_time(sitting)))


@transaction.atomic
def copy_assignment(assignment: Assignment, *, teacher: User, classroom: Classroom) -> Assignment:
    """For the whole of `classroom`. One that is past due gets new dates."""
    check_teaches(teacher, assignment.classroom_id)
    copy = Assignment(
        classroom=classroom, kind=assignment.kind, **{name: getattr(assignment, name) for name in SETTINGS}
    )
    if assignment.is_past_due:
        copy.opens_at, copy.due_at = timezone.now(), usual_due_time()
    remaining = [question for question in assignment.questions.select_related("item") if question.may_be_set_again]
    publish(copy, [copy_of(question) for question in remaining], teacher=teacher)
    share_pages(assignment, copy)
    return copy


def copy_of(question: AssignedQuestion) -> AssignedQuestion:
    """A chosen question is set as it now is in the bank."""
    copy = AssignedQuestion(label=question.label, item=question.item, skill_id=question.skill_id)
    copy.is_personal, copy.misconception = question.is_personal, question.misconception
    copy.part_marks = question.part_marks if question.skill_id else marks_by_part(copy.revision.question)
    return copy


def share_pages(original: Assignment, copy: Assignment) -> None:
    AttachedPage.objects.bulk_create(
        AttachedPage(assignment=copy, image=page.image.name) for page in original.pages.all()
    )


@transaction.atomic
def delete_assignment(assignment: Assignment, *, teacher: User) -> None:
    check_teaches(teacher, assignment.classroom_id)
    exercises = Exercise.objects.filter(issuedquestion__sitting__assignment=assignment)
    # Locked, so that an answer cannot arrive between the check and the deletion.
    drafts = list(exercises.select_for_update(of=["self"]).values_list("drafts", flat=True))
    has_drafts = any(draft for by_part in drafts for draft in by_part.values())
    if has_drafts or exercises.filter(Q(submissions__is_cleared=False) | Q(photos__isnull=False)).exists():
        raise ValidationError(_("Students have worked on this, so it cannot be deleted. You can close it instead."))
    exercises.delete()
    assignment.delete()
