"""Stopping the answers to a withdrawn question from counting, and letting them count again."""

from typing import Any

from django.db.models import QuerySet
from django.dispatch import Signal, receiver

from accounts.models import Classroom
from grading.models import Exercise
from questions.models import Withdrawal
from questions.signals import question_withdrawn, withdrawal_undone
from questions.withdrawing import Reach

# With `item`, once some of its exercises have been withdrawn.
exercises_withdrawn = Signal()
# With `withdrawal` and the `exercise_ids` that count again.
exercises_restored = Signal()


@receiver(question_withdrawn)
def withdraw_exercises(
    withdrawal: Withdrawal, classrooms: QuerySet[Classroom], from_bank: bool, **signal: Any
) -> Reach:
    counting = Exercise.objects.of(withdrawal.item).filter(withdrawn_at=None)
    changed = _classes_of(counting.done_in(classrooms))
    counting.done_in(classrooms).update(withdrawn_at=withdrawal.created_at)
    if from_bank:
        _unanswered_practice(counting).update(withdrawn_at=withdrawal.created_at)
    exercises_withdrawn.send(Exercise, item=withdrawal.item)
    return Reach(changed, _classes_of(counting))


@receiver(withdrawal_undone)
def restore_exercises(withdrawal: Withdrawal, classrooms: QuerySet[Classroom], to_bank: bool, **signal: Any) -> None:
    withdrawn = Exercise.objects.of(withdrawal.item).filter(withdrawn_at=withdrawal.created_at)
    # Where it was undone before, those left out then stay out.
    past = classrooms.exclude(pk__in=withdrawal.classrooms.all())
    own = withdrawn.done_in(classrooms).exclude(classroom__in=past)
    exercise_ids = list(own.values_list("pk", flat=True))
    own.update(withdrawn_at=None)
    if to_bank:
        _unanswered_practice(withdrawn).update(withdrawn_at=None)
    exercises_restored.send(Exercise, withdrawal=withdrawal, exercise_ids=exercise_ids)


def _classes_of(exercises: QuerySet[Exercise]) -> set[int | None]:
    return set(exercises.values_list("classroom", flat=True).distinct())


def _unanswered_practice(exercises: QuerySet[Exercise]) -> QuerySet[Exercise]:
    """It holds no marks, so it leaves with the question, whoever teaches the student."""
    # Given `classroom=None`, SQLite starts from all the practice in the school.
    return exercises.exclude(classroom__isnull=False).filter(submissions=None, photos=None)
