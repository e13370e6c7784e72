from typing import Any

from django.db.models.signals import post_save
from django.dispatch import receiver

from accounts.models import User


@receiver(post_save, sender=User)
def disconnect_at_a_password_reset(instance: User, update_fields: frozenset[str] | None = None, **signal: Any) -> None:
    """Whoever had a teacher's old password could have connected themselves."""
    if update_fields == {"password"} and instance.is_teacher and not instance.has_usable_password():
        instance.lms_identities.all().delete()
