"""Handing an answer in: it is stored first, and only then marked."""

from datetime import datetime

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from grading import tasks
from grading.graders import grader_for
from grading.marking import mark_submission, unsent_marking
from grading.models import Exercise, Submission
from grading.outcomes import Verdict
from grading.policy import ReleasePolicy, policy_for
from grading.progress import PartProgress, Progress, progress_of
from grading.uncounted import Reason, keep_uncounted
from questions.answers import Answer

# Longer than this, the student went away and came back.
LONGEST_THINK_SECONDS = 30 * 60


class NotAcceptedError(ValidationError):
    """The answer costs no try, and is kept as a draft while the part is open. `code` says why."""


def submit_answer(
    exercise: Exercise,
    part: int,
    answer: Answer,
    *,
    attempt: int | None = None,
    medium: str = Submission.Medium.TYPED,
    policy: ReleasePolicy | None = None,
    at: datetime | None = None,
) -> Progress:
    """Sending the same `attempt` and answer again changes nothing, so a request can safely be repeated."""
    policy = policy or policy_for(exercise)
    question_part = exercise.revision.question.parts[part]
    grader = grader_for(question_part)
    problem = grader.problem(unsent_marking(exercise, part, answer, get_language() or "en"))
    with transaction.atomic():
        exercise.lock()
        progress = progress_of(exercise, policy)
        submission = _already_sent(progress.parts[part], answer, attempt)
        refusal = (
            None
            if submission
            else _refusal(progress, part, attempt, problem or _left_behind(progress.parts[part], answer))
        )
        if refusal and progress.parts[part].is_open:
            exercise.drafts[str(part)] = answer.stored()
            exercise.save_drafts()
        elif refusal and keep_uncounted(progress.parts[part], answer, Reason.LATE):
            refusal = NotAcceptedError(_why_uncounted(progress.parts[part]), code="closed")
        elif not (refusal or submission):
            submission = store_submission(progress.parts[part], answer, medium=medium, at=at)
            if grader.marks_in_job:
                tasks.mark_later.enqueue(key=str(submission.pk), submission_id=submission.pk)
    if submission is None:
        raise refusal or AssertionError
    if submission.grade is None and not grader.marks_in_job:
        mark_submission(submission, only_if_unmarked=True)
    others = [other for each in progress.parts for other in each.submissions if other is not submission]
    return progress_of(exercise, policy, sorted([*others, submission], key=lambda each: each.attempt))


def store_submission(
    progress: PartProgress, answer: Answer, *, medium: str = Submission.Medium.TYPED, at: datetime | None = None
) -> Submission:
    """The caller holds the exercise's lock, and sees to the marking."""
    exercise, at = progress.exercise, at or timezone.now()
    seconds = (at - (progress.latest.submitted_at if progress.latest else exercise.started_at)).total_seconds()
    was_timed = medium != Submission.Medium.PAPER and 0 <= seconds <= LONGEST_THINK_SECONDS
    if medium != Submission.Medium.PAPER and exercise.drafts.pop(str(progress.number), None) is not None:
        exercise.save_drafts()
    submission = Submission(
        exercise=exercise,
        student_id=exercise.student_id,
        revision=exercise.revision,
        part=progress.number,
        attempt=progress.next_attempt,
        content=answer.stored(),
        medium=medium,
        language=get_language() or exercise.revision.question.language,
        hints_used=progress.help_taken,
        seconds_taken=round(seconds) if was_timed else None,
        submitted_at=at,
    )
    if Exercise.student.is_cached(exercise):
        submission.student = exercise.student
    submission.save()
    return submission


def _already_sent(progress: PartProgress, answer: Answer, attempt: int | None) -> Submission | None:
    """An unchanged answer is not a new try, whichever try it is sent as."""
    candidates = [sent for sent in progress.submissions if sent.attempt == attempt or sent is progress.latest]
    return next((sent for sent in reversed(candidates) if sent.answer == answer), None)


def _left_behind(progress: PartProgress, answer: Answer) -> str:
    """The working was mended, and the box beneath it still holds the answer that was marked wrong."""
    before, grade = progress.shown, progress.shown_grade
    if not (before and grade and grade.verdict == Verdict.INCORRECT and answer.text and answer.lines):
        return ""
    if answer.text != before.answer.text or answer.lines == before.answer.lines:
        return ""
    return _("You have changed your working, but your answer is the same as before. Change that too.")


def _why_uncounted(progress: PartProgress) -> str:
    if progress.policy.accepts_answers and progress.tries_left == 0:
        return _("You have no tries left, so this answer does not count. Your teacher can see it.")
    return _("This question had closed when your answer arrived, so it does not count. Your teacher can see it.")


def _refusal(progress: Progress, part: int, attempt: int | None, problem: str) -> NotAcceptedError | None:
    if not progress.parts[part].is_open or part >= len(progress.shown_parts):
        return NotAcceptedError(_("This question is not taking answers now."), code="closed")
    if attempt not in (None, progress.parts[part].next_attempt):
        message = _("That try had already been sent. Your new answer is in the box: send it when you are ready.")
        return NotAcceptedError(message, code="stale")
    return NotAcceptedError(problem, code="unreadable") if problem else None
