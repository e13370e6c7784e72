"""Stopping the answers to a withdrawn question from counting."""

from typing import Any

from django.dispatch import receiver

from questions.models import Revision
from questions.signals import revision_withdrawn


@receiver(revision_withdrawn)
def withdraw_exercises(revision: Revision, **signal: Any) -> None:
    revision.exercises.filter(withdrawn_at=None).update(withdrawn_at=revision.withdrawn_at)
