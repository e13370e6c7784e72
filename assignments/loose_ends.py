"""What a teacher is warned of before ending a class."""

from collections.abc import Collection, Iterator

from django.db.models import Count
from django.utils.translation import ngettext

from accounts.models import Classroom, User
from accounts.year_end import LOOSE_ENDS
from assignments.models import Sitting
from grading.review.queue import waiting_for


def unfinished_work(teacher: User, classrooms: Collection[Classroom]) -> Iterator[tuple[int, str]]:
    sittings = Sitting.objects.filter(assignment__classroom__in=classrooms, is_excused=False)
    still_open: dict[int, set[int]] = {}
    for sitting in sittings.filter(handed_in_at=None, stopped_at=None).select_related("assignment").iterator():
        if not sitting.is_closed:
            still_open.setdefault(sitting.assignment.classroom_id, set()).add(sitting.assignment_id)
    for classroom_id, assignments in still_open.items():
        count = len(assignments)
        said = ngettext(
            "%(count)d assignment is still open, and will stop as it stands.",
            "%(count)d assignments are still open, and will stop as they stand.",
            count,
        )
        yield classroom_id, said % {"count": count}
    waiting = waiting_for(teacher).filter(exercise__classroom__in=classrooms).order_by()
    for classroom_id, count in waiting.values_list("exercise__classroom").annotate(Count("pk")):
        said = ngettext(
            "%(count)d answer is waiting to be marked.", "%(count)d answers are waiting to be marked.", count
        )
        yield classroom_id, said % {"count": count}


LOOSE_ENDS.append(unfinished_work)
