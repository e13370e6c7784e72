"""What follows a written answer's grade. A request only ever queues these."""

import secrets
from datetime import timedelta

from django.db.models import Max, Q
from django.utils import timezone

from accounts.models import User
from grading.accuracy.automatic import switch_off_if_fallen
from grading.accuracy.comparisons import type_of_part
from grading.graders import grader_for
from grading.markers import markers_of
from grading.models import Grade, MarkingChoice, Submission, Suggestion
from grading.written.asking_model import MOST_EXAMPLES, role_for, suggest_by_model
from grading.written.learning import answers_to, learn_part
from grading.written.offering import current_marking
from grading.written.scheme import has_nothing_to_mark_by
from jobs.models import Job
from jobs.registry import Task, job, periodic
from llmgateway.asking import is_configured
from llmgateway.errors import BadReply, Declined, GatewayError
from llmgateway.roles import Role
from questions.models import Revision
from questions.parts import PART_TYPES

MOST_QUEUED = 20
REST_AFTER_A_FAILURE = timedelta(hours=1)


def learning_key(revision_id: int, part: int) -> str:
    return f"{revision_id}.{part}"


@job()
def learn_from_marks(*, revision_id: int, part: int) -> None:
    for revision in Revision.objects.filter(pk=revision_id).select_related("item"):
        learn_part(revision, part)
    # The first answers were put to the model before there were examples to show it. They are put once more.
    answers = answers_to(revision_id, part)
    if is_configured(Role.MARKING) and answers.exclude(grade__given_by=None).count() >= MOST_EXAMPLES:
        unguided = Q(suggestion__examples_shown=None) | Q(suggestion__examples_shown=0)
        for submission_id in answers.awaiting_review().filter(unguided).values_list("pk", flat=True):
            mark_by_model.enqueue(key=str(submission_id), submission_id=submission_id)
            Suggestion.objects.filter(submission=submission_id).update(examples_shown=MOST_EXAMPLES)


@job(backoff_seconds=60)
def mark_by_model(*, submission_id: int) -> None:
    for submission in Submission.objects.awaiting_review().filter(pk=submission_id):
        if not is_configured(role_for(submission.question_part)):
            continue
        if has_nothing_to_mark_by(current_marking(submission)):
            Suggestion.objects.filter(submission=submission, examples_shown=None).update(examples_shown=0)
            continue
        try:
            suggest_by_model(submission)
        except GatewayError as error:
            if not isinstance(error, BadReply | Declined):
                # The fault is the endpoint's, so this answer is still to be asked about.
                Suggestion.objects.filter(submission=submission).update(examples_shown=None)
            raise


def has_room_for_more(task: Task) -> bool:
    queued = Q(status__in=[Job.Status.WAITING, Job.Status.RUNNING])
    just_failed = Q(status=Job.Status.FAILED, finished_at__gt=timezone.now() - REST_AFTER_A_FAILURE)
    return not Job.objects.filter(queued | just_failed, name=task.name).exists()


@periodic(every_seconds=60)
def ask_about_waiting_answers() -> None:
    """Those that came while no model could be asked. They go a few at a time, so as not to hold up new answers."""
    types = [name for name, kind in PART_TYPES.items() if kind.is_written and is_configured(role_for(kind))]
    if not (types and has_room_for_more(mark_by_model)):
        return
    unasked = Suggestion.objects.filter(examples_shown=None).values("submission")
    waiting = Submission.objects.awaiting_review().filter(pk__in=unasked).alias(type=type_of_part())
    for submission_id in waiting.filter(type__in=types).order_by("pk").values_list("pk", flat=True)[:MOST_QUEUED]:
        mark_by_model.enqueue(key=str(submission_id), submission_id=submission_id)


@job()
def watch_agreement(*, teacher_id: int, question_type: str, submission_id: int) -> None:
    for teacher in User.objects.filter(pk=teacher_id):
        switch_off_if_fallen(teacher, question_type, submission_id)


def follow_written_grade(grade: Grade) -> None:
    submission = grade.submission
    part = submission.question_part
    is_first_suggestion = grade.grader == grader_for(part).name
    if not part.is_written or not (is_first_suggestion or grade.given_by_id):
        return
    if is_first_suggestion:
        Suggestion.objects.get_or_create(submission=submission, defaults={"is_blind": _draws_blind(submission)})
        if is_configured(role_for(part)):
            mark_by_model.enqueue(key=str(submission.pk), submission_id=submission.pk)
    if not part.is_prose:
        return
    if grade.given_by_id:
        watch_agreement.enqueue(teacher_id=grade.given_by_id, question_type=part.type, submission_id=submission.pk)
    revision_id = submission.exercise.revision_id
    key = learning_key(revision_id, submission.part)
    learn_from_marks.enqueue(key=key, revision_id=revision_id, part=submission.part)


def _draws_blind(submission: Submission) -> bool:
    """Drawn before anyone can have seen a suggestion, and whatever it says."""
    choices = MarkingChoice.objects.filter(
        question_type=submission.question_part.type, teacher__in=markers_of([submission])[submission]
    )
    return bool(secrets.randbelow(100) < (choices.aggregate(percent=Max("blind_percent"))["percent"] or 0))
