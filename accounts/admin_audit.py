"""Changes made in the Django admin go into the same audit log as everything else."""

from typing import Any, cast

from django.contrib import admin
from django.contrib.admin import actions
from django.contrib.admin.models import ADDITION, CHANGE, DELETION, LogEntry
from django.db.models import QuerySet
from django.db.models.signals import post_save
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse

from accounts import audit
from accounts.models import User

ACTIONS = {
    ADDITION: audit.Action.ADMIN_ADDED,
    CHANGE: audit.Action.ADMIN_CHANGED,
    DELETION: audit.Action.ADMIN_DELETED,
}


@receiver(post_save, sender=LogEntry)
def note_admin_change(instance: LogEntry, raw: bool, **signal: Any) -> None:
    kind, object_id = instance.content_type, str(instance.object_id)
    if raw or kind is None:
        return
    person = User.objects.filter(pk=object_id).first() if kind.model_class() is User else None
    student = person if person and person.is_student else None
    # Any other kind of id may hold a student's username.
    name = person.username if person and not student else f"#{object_id}" if object_id.isdecimal() else ""
    detail = f"{kind.name} {name} {instance.get_change_message()}".strip()
    audit.record(ACTIONS[instance.action_flag], by=instance.user, student=student, detail=detail)


@admin.action(permissions=["delete"], description=actions.delete_selected.short_description)  # type: ignore[attr-defined]
def delete_selected(options: admin.ModelAdmin, request: HttpRequest, chosen: QuerySet) -> HttpResponse | None:
    """Django logs several deletions in one query, which sends no signal."""
    count = chosen.count()
    confirmation = actions.delete_selected(options, request, chosen)
    if confirmation is None and count > 1:
        detail = f"{options.opts.verbose_name_plural}: {count}"
        audit.record(audit.Action.ADMIN_DELETED, by=cast("User", request.user), detail=detail)
    return confirmation


admin.site.add_action(delete_selected)
