"""What the demo's visitors did to the bank goes when the demo does."""

from contextlib import suppress
from typing import Any

from django.db.models import ProtectedError, Q
from django.dispatch import receiver

from accounts.first_admin import demo_ending, has_real_people
from questions.models import Item, Skill


@receiver(demo_ending)
def delete_demo_questions(**signal: Any) -> None:
    """Those that an admin has set to a real class stay. A deleted generated question can be generated again."""
    touched = Q(author__is_demo=True) | Q(author=None, revisions__author__is_demo=True)
    if not has_real_people():
        touched |= Q(status=Item.Status.WITHDRAWN)
    for leftover in [*Item.objects.filter(touched).distinct(), *Skill.objects.filter(author__is_demo=True)]:
        with suppress(ProtectedError):
            leftover.delete()
