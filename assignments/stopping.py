"""Work stops when its student leaves the class or the class is archived, and goes on if that is undone."""

from django.utils import timezone

from accounts.models import Classroom
from assignments.deadlines import settle, settle_overdue
from assignments.models import Sitting
from assignments.models.sitting import GRACE


def follow_enrolments(classroom: Classroom) -> None:
    sittings = Sitting.objects.filter(assignment__classroom=classroom)
    present = classroom.enrolments.current().values("student")
    gone = classroom.enrolments.exclude(student__in=present).values("student")
    stopping = sittings.filter(stopped_at=None, student__in=gone)
    settle_overdue(stopping)
    stopping.update(stopped_at=timezone.now())
    # The class is compared here, so that the database starts from the few sittings that are stopped.
    stopped = Sitting.objects.filter(stopped_at__isnull=False, student__in=present)
    ids = [pk for pk, set_in in stopped.values_list("pk", "assignment__classroom") if set_in == classroom.pk]
    # Finished work, of which there may be years, has no deadline to catch up with.
    Sitting.objects.filter(pk__in=ids, handed_in_at__isnull=False, settle_at=None).update(stopped_at=None)
    for sitting in Sitting.objects.filter(pk__in=ids).exclude(stopped_at=None).with_details():
        _resume(sitting)


def _resume(sitting: Sitting) -> None:
    """A deadline that passed meanwhile takes effect now."""
    assert sitting.stopped_at
    if not sitting.handed_in_at and (sitting.started_at or sitting.assignment.is_until_mastered):
        deadlines = [min(sitting.due_at, sitting.ends_at), sitting.ends_at]
        sitting.settle_at = next((each for each in deadlines if each + GRACE > sitting.stopped_at), sitting.settle_at)
    sitting.stopped_at = None
    sitting.save(update_fields=["stopped_at", "settle_at"])
    if sitting.settle_at:
        settle(sitting)
