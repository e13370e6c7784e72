"""The log of who did what to accounts, classes and marks."""

from accounts.models import AuditEntry, Classroom, User

Action = AuditEntry.Action


def record(
    action: Action, *, by: User, student: User | None = None, classroom: Classroom | None = None, detail: str = ""
) -> None:
    """`detail` must not name a student."""
    AuditEntry.objects.create(
        action=action,
        actor=by,
        actor_username="" if by.is_student else by.username,
        student=student,
        classroom=classroom,
        detail=detail[:500],
    )
