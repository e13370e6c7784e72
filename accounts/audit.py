"""The log of who did what to accounts, classes and marks."""

from accounts.models import AuditEntry, Classroom, User

Action = AuditEntry.Action


def record(
    action: Action,
    *,
    by: User | None,
    student: User | None = None,
    classroom: Classroom | None = None,
    detail: str = "",
) -> None:
    """`detail` must not name a student."""
    AuditEntry.objects.create(
        action=action,
        actor=by,
        actor_username=by.username if by and by.is_teacher else "",
        student=student,
        classroom=classroom,
        detail=detail[:500],
    )
