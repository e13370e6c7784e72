"""Private links by which a parent follows one child, with no account."""

import secrets
from collections.abc import Collection
from zoneinfo import ZoneInfo

from django.db import transaction
from django.utils import timezone

from accounts import audit
from accounts.enrolment import check_teaches
from accounts.models import Classroom, Enrolment, ParentLink, User
from accounts.models.credentials import digest_of


@transaction.atomic
def issue_parent_links(classroom: Classroom, student_ids: Collection[int], *, teacher: User) -> dict[User, str]:
    """The secrets, which cannot be read again. A link that exists is kept, so a reload spoils nothing printed."""
    check_teaches(teacher, classroom.pk)
    Classroom.objects.select_for_update(no_key=True).get(pk=classroom.pk).check_is_running()
    stays = Enrolment.objects.current().filter(classroom=classroom, student__in=student_ids, parent_link=None)
    issued = {}
    for stay in stays.select_related("student").order_by("student__name", "pk"):
        issued[stay.student] = secret = secrets.token_urlsafe(24)
        ParentLink.objects.create(enrolment=stay, digest=digest_of(secret))
        audit.record(audit.Action.PARENT_LINK_ISSUED, by=teacher, student=stay.student, classroom=classroom)
    return issued


@transaction.atomic
def revoke_parent_links(classroom: Classroom, student_ids: Collection[int], *, teacher: User) -> None:
    check_teaches(teacher, classroom.pk)
    links = ParentLink.objects.filter(enrolment__classroom=classroom, enrolment__student__in=student_ids)
    for link in links.select_related("enrolment__student"):
        audit.record(audit.Action.PARENT_LINK_REVOKED, by=teacher, student=link.enrolment.student, classroom=classroom)
    links.delete()


def use_parent_link(secret: str) -> User | None:
    """The child, while they are in the class and it is running."""
    links = ParentLink.objects.filter(
        digest=digest_of(secret),
        enrolment__ended_at=None,
        enrolment__classroom__archived_at=None,
        enrolment__student__is_active=True,
        enrolment__student__role=User.Role.STUDENT,
    )
    link = links.select_related("enrolment__student__school").first()
    if link is None:
        return None
    child = link.enrolment.student
    today = timezone.localdate(timezone=ZoneInfo(child.school.time_zone))
    if link.last_used_on != today:
        ParentLink.objects.filter(pk=link.pk).update(last_used_on=today)
    return child
