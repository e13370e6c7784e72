"""An assignment made from what went wrong in another."""

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from accounts.enrolment import check_teaches
from accounts.models import User
from assignments.analysis import analyse, most_missed
from assignments.composing import generated_question
from assignments.editing import copy_of, delete_assignment, publish, share_pages, usual_due_time
from assignments.models import AssignedQuestion, Assignment, Kind

MOST_QUESTIONS_FOLLOWED_UP = 8


@transaction.atomic
def set_follow_up(original: Assignment, *, teacher: User, replacing: int | None = None) -> Assignment:
    """The most-missed questions, with fresh numbers where they can have them, for the students who missed them.

    `replacing` is the id of the follow-up to rebuild from the marks as they now are. Those who have begun it keep it.
    """
    check_teaches(teacher, original.classroom_id)
    Assignment.objects.select_for_update(no_key=True).values("pk").get(pk=original.pk)
    earlier = Assignment.objects.filter(follows=original).first()
    if earlier and earlier.pk != replacing:
        return earlier
    have_begun = _take_back(earlier, teacher) if earlier else set()
    missed = [result for result in most_missed(analyse(original)) if result.missed_by]
    missed = [result for result in missed if result.question.may_be_set_again][:MOST_QUESTIONS_FOLLOWED_UP]
    if not missed:
        raise ValidationError(_("No marks have been lost, so there is nothing to follow up."))
    questions: list[AssignedQuestion] = []
    for result in sorted(missed, key=lambda result: result.question.position):
        questions.append(_another_like(result.question, teacher, questions))
    is_all_fresh = all(question.is_generated for question in questions)
    follow_up = Assignment(
        classroom=original.classroom,
        follows=original,
        kind=Kind.GENERATED if is_all_fresh else original.kind,
        title=(_("Follow-up: %(title)s") % {"title": original.title})[:120],
        textbook_page="" if is_all_fresh else original.textbook_page,
        due_at=earlier.due_at if earlier and not earlier.is_past_due else usual_due_time(),
    )
    lost_marks = {score.sitting.student_id for result in missed for score in result.missed_by}
    students = list(original.classroom.students.filter(pk__in=lost_marks - have_begun))
    if not students:
        raise ValidationError(_("Everyone who lost marks has begun the follow-up, or has left the class."))
    publish(follow_up, questions, teacher=teacher, students=students)
    if not is_all_fresh:
        share_pages(original, follow_up)
    return follow_up


def _take_back(follow_up: Assignment, teacher: User) -> set[int]:
    """From all but those who have started it or had it printed, whose ids it returns."""
    list(follow_up.sittings.select_for_update().values("pk"))
    follow_up.sittings.filter(started_at=None, issued=None).delete()
    have_begun = set(follow_up.sittings.values_list("student", flat=True))
    if have_begun:
        Assignment.objects.filter(pk=follow_up.pk).update(follows=None, is_for_whole_class=False, group=None)
    else:
        delete_assignment(follow_up, teacher=teacher)
    return have_begun


def _another_like(question: AssignedQuestion, teacher: User, beside: list[AssignedQuestion]) -> AssignedQuestion:
    item = question.item
    if item is None:
        return copy_of(question)
    if item.skill and item.skill.is_generated:
        another = generated_question(item.skill, item.difficulty, teacher=teacher, beside=beside)
    else:
        another = copy_of(question)
    another.label, another.is_personal, another.misconception = "", question.is_personal, question.misconception
    return another
