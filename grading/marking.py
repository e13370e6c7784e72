"""Giving a submission a grade. Every grade, whoever gives it, goes through `record_grade`."""

import logging
from itertools import takewhile

from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.utils import translation

from accounts.models import User
from accounts.sql import change, for_update, get_row, select
from grading.current_answers import current_answer
from grading.feedback import write_feedback
from grading.graders import grader_for
from grading.graders.protocol import Marking
from grading.models import Appeal, Exercise, Grade, Submission
from grading.models.grade import translations_of
from grading.outcomes import Finding, Outcome, Source, Verdict
from grading.photos.outcomes import allowing_for_reading
from grading.said import gettext as _
from grading.signals import grade_recorded
from grading.written.breakdown import Breakdown, key_points_behind
from questions.answers import Answer
from questions.content import Question
from questions.richtext import as_literal

logger = logging.getLogger(__name__)


class ChangedMeanwhileError(ValidationError):
    """Another teacher marked the answer after this one opened it."""


def marking_of(submission: Submission, *, question: Question | None = None, answer: Answer | None = None) -> Marking:
    """`question` is a later revision's, and `answer` is marked in place of the submission's own."""
    question = question or submission.revision.question
    part, earlier = question.parts[submission.part], {}
    if part.follow_through_rule:
        earlier = {each.part: current_answer(each) for each in _tries_followed_by(submission)}
    answer, is_unseen = answer or current_answer(submission), submission.is_to_an_unseen_question
    is_shown_otherwise = question.hero or question.language != submission.language
    shown = _shown_text(submission.exercise, submission.part, submission.language) if is_shown_otherwise else ""
    return Marking(question, part, answer, submission.language, earlier, submission.pk, is_unseen, shown)


def unsent_marking(exercise: Exercise, number: int, answer: Answer, language: str) -> Marking:
    """For reading an answer before it is sent."""
    question = exercise.revision.question
    return Marking(
        question, question.parts[number], answer, language, shown_text=_shown_text(exercise, number, language)
    )


def _shown_text(exercise: Exercise, number: int, language: str) -> str:
    with translation.override(language):
        shown = exercise.shown_question
    return (
        "" if shown is exercise.revision.question or number >= len(shown.parts) else shown.text_of(shown.parts[number])
    )


def _tries_followed_by(submission: Submission) -> QuerySet[Submission]:
    """Once an answer has been shown to be right, a further try at an earlier part cannot make it wrong."""
    tries = Submission.objects.filter(exercise_id=submission.exercise_id, part__lt=submission.part)
    if submission.grade and not submission.exercise.withholds_marks:
        newest_first = submission.grades.order_by("-pk")
        if right := list(takewhile(lambda grade: grade.verdict == Verdict.CORRECT, newest_first)):
            tries = tries.filter(submitted_at__lte=right[-1].created_at)
    return tries.order_by("attempt")


def judge(marking: Marking) -> Outcome:
    """A grader that fails sends the answer to the teacher."""
    with translation.override(marking.language):
        try:
            return grader_for(marking.part).mark(marking)
        except Exception:
            logger.exception("Marking failed for submission %s", marking.submission_id)
            return Outcome.undecided(_("Automatic marking failed on this answer."))


def judge_submission(submission: Submission, marking: Marking) -> Outcome:
    """As `judge`, but a doubtful reading of a photo goes to the teacher."""
    outcome, photo = judge(marking), submission.source_photo
    return allowing_for_reading(outcome, photo, marking) if photo else outcome


def mark_submission(
    submission: Submission, *, question: Question | None = None, only_if_unmarked: bool = False
) -> Grade:
    marking = marking_of(submission, question=question)
    return record_grade(
        submission,
        judge_submission(submission, marking),
        grader=grader_for(marking.part).name,
        max_marks=marking.part.marks,
        only_if_unmarked=only_if_unmarked,
    )


def record_grade(
    submission: Submission,
    outcome: Outcome,
    *,
    grader: str = "",
    given_by: User | None = None,
    feedback: str | None = None,
    max_marks: int | None = None,
    only_if_unmarked: bool = False,
) -> Grade:
    """Add a grade. It stands unless a settled one of higher authority does already."""
    if feedback is None:
        with translation.override(submission.language):
            feedback = write_feedback(outcome, submission)
    with transaction.atomic(savepoint=False):
        current = _lock_current_grade(submission)
        if current and only_if_unmarked:
            return current
        grade = Grade.objects.create(
            submission=submission,
            source=outcome.source,
            grader=grader,
            version=outcome.version,
            given_by=given_by,
            verdict=outcome.verdict,
            marks=outcome.marks,
            max_marks=submission.question_part.marks if max_marks is None else max_marks,
            step_marks=outcome.step_marks,
            answer_marks=outcome.answer_marks,
            certainty=outcome.certainty,
            review_reason=outcome.review_reason,
            feedback=feedback,
            details=[finding.model_dump(exclude_defaults=True) for finding in outcome.findings],
            translations=translations_of(feedback, outcome.review_reason, outcome.findings),
            misconception=outcome.misconception,
        )
        if current is None or grade.outranks(current):
            if current and grade.source != Source.TEACHER:
                _follow_with_appeal(grade, current)
            make_current(grade)
        return grade


def make_current(grade: Grade) -> None:
    """Call in the grade's transaction, so that a crash cannot part it from its evidence or the jobs that follow it."""
    # Imported here because their jobs record grades through this module.
    from grading.follow_through import queue_later_parts
    from grading.second_look import ask_for_second_look
    from grading.written.tasks import follow_written_grade

    submission = grade.submission
    submission.grade, submission.needs_review = grade, not grade.is_settled
    current = "UPDATE grading_submission SET grade_id = %s, needs_review = %s WHERE id = %s"
    change(current, grade.pk, submission.needs_review, submission.pk)
    grade_recorded.send(sender=Grade, grade=grade)
    follow_written_grade(grade)
    ask_for_second_look(grade)
    queue_later_parts(grade)


def _follow_with_appeal(grade: Grade, before: Grade) -> None:
    """Full marks settle an appeal. If they are taken away again, it waits for the teacher once more."""
    appeal = Appeal.objects.filter(submission=grade.submission_id)
    if grade.share == 1:
        appeal.open().update(decision=grade)
    elif before.share == 1:
        appeal.exclude(decision__source=Source.TEACHER).update(decision=None)


@transaction.atomic
def override_grade(
    submission: Submission,
    *,
    teacher: User,
    marks: float,
    comment: str = "",
    seen_grade_id: int | None = None,
    breakdown: Breakdown | None = None,
    grader: str = "",
) -> Grade:
    """`seen_grade_id` is the current grade that the teacher was looking at (0 for none)."""
    if not submission.exercise.may_be_marked_by(teacher):
        raise PermissionDenied
    current = _lock_current_grade(submission)
    out_of = current.max_marks if current else submission.question_part.marks
    if not 0 <= marks <= out_of:
        raise ValidationError(_("Marks must be from 0 to %(most)d.") % {"most": out_of})
    if current and current.source == Source.TEACHER and seen_grade_id not in (None, current.pk):
        message = _("%(name)s has just given this answer %(marks)g. Look again before you change it.")
        raise ChangedMeanwhileError(message % {"name": current.given_by or _("A teacher"), "marks": current.marks})
    # The machine's ticks and crosses are kept only where the teacher agrees with its marks.
    agreed = current if current and current.marks == marks else None
    breakdown = breakdown or Breakdown()
    step_marks, answer_marks = breakdown.split(marks, current)
    findings = tuple(map(_as_decided, agreed.findings)) if agreed else ()
    with translation.override(submission.language):
        if breakdown.by_line:
            findings = breakdown.findings(marking_of(submission, question=submission.exercise.revision.question))
        elif not agreed and submission.question_part.is_marked_by_key_points and submission.content:
            findings = key_points_behind(marks, marking_of(submission, question=submission.exercise.revision.question))
        outcome = Outcome.scored(
            marks,
            out_of,
            source=Source.TEACHER,
            findings=findings,
            misconception=agreed.misconception if agreed else "",
            step_marks=step_marks,
            answer_marks=answer_marks,
        )
        feedback = as_literal(comment.strip()) or write_feedback(outcome, submission)
    return record_grade(submission, outcome, grader=grader, given_by=teacher, feedback=feedback, max_marks=out_of)


def _as_decided(finding: Finding) -> Finding:
    """A line that was waiting for the teacher is waiting no longer."""
    return finding.model_copy(update={"status": "note", "message": ""}) if finding.status == "unsure" else finding


def _lock_current_grade(submission: Submission) -> Grade | None:
    found = select(
        for_update("SELECT grade_id FROM grading_submission WHERE id = %s AND NOT is_cleared"), submission.pk
    )
    if not found:
        raise Submission.DoesNotExist
    submission.grade = get_row(Grade, found[0][0]) if found[0][0] else None
    return submission.grade
