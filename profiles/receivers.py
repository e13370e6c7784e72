"""Signal receivers, and the hooks that this app gives to the apps below it."""

from datetime import timedelta
from typing import Any

from django.dispatch import receiver
from django.utils import timezone

from grading.feedback import FeedbackContext, register_feedback_context
from grading.models import Grade, Submission
from grading.signals import grade_recorded
from grading.withdrawing import exercises_restored, exercises_withdrawn
from profiles.knowledge.attainment import attainment_on
from profiles.knowledge.habits import Habit, habits_of
from profiles.knowledge.learner import Learner
from profiles.recording import forget_answers_to, recall_answers, record_evidence
from profiles.reports import profile_of
from profiles.tasks import forget_withdrawn_revision, recall_restored_answers
from questions.models import Item

# The withdrawal's transaction holds up these students' answers, and on SQLite everyone's.
ANSWERS_REPLAYED_AT_ONCE = 1_000
EXERCISES_RECALLED_AT_ONCE = 200


@receiver(grade_recorded)
def learn_from_grade(grade: Grade, **signal: Any) -> None:
    record_evidence(grade)


@receiver(exercises_withdrawn)
def forget_withdrawn(item: Item, **signal: Any) -> None:
    for revision_id in item.revisions.values_list("pk", flat=True):
        forget_answers_to(revision_id, most_replayed=ANSWERS_REPLAYED_AT_ONCE)
        # The job takes the other students, and any answer that was being marked at this moment.
        forget_withdrawn_revision.enqueue(run_at=timezone.now() + timedelta(seconds=30), revision_id=revision_id)


@receiver(exercises_restored)
def recall_restored(exercise_ids: list[int], **signal: Any) -> None:
    recall_answers(exercise_ids[:EXERCISES_RECALLED_AT_ONCE])
    if rest := exercise_ids[EXERCISES_RECALLED_AT_ONCE:]:
        recall_restored_answers.enqueue(exercise_ids=rest)


def feedback_context(submission: Submission) -> FeedbackContext:
    learner = Learner.from_json(profile_of(submission.student_id).state, only=[submission.skill_id or ""])
    habits = habits_of(learner)
    return FeedbackContext(
        mastery=attainment_on(learner, submission.skill_id or "", submission.submitted_at.timestamp()).level,
        # Seen once already, a misconception recurs with this answer.
        recurring_misconceptions=tuple(learner.misconceptions),
        makes_careless_slips=Habit.CARELESS_SLIPS in habits,
        guesses_rapidly=Habit.RAPID_GUESSING in habits,
    )


register_feedback_context(feedback_context)
