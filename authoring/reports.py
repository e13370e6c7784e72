"""Students' reports of questions."""

from django.core.exceptions import PermissionDenied
from django.utils import timezone

from accounts.models import User
from authoring.models import QuestionReport
from grading.models import Exercise


def report_question(exercise: Exercise, *, student: User, reason: str, comment: str = "") -> QuestionReport:
    """Reporting again rewords the report that is still open."""
    if exercise.student_id != student.pk:
        raise PermissionDenied
    words = {"reason": reason, "comment": comment}
    return QuestionReport.objects.update_or_create(exercise=exercise, closed_at=None, defaults=words)[0]


def close_reports(item_id: int, *, teacher: User) -> int:
    """Those that the teacher's own students made of this question."""
    if not teacher.is_teacher:
        raise PermissionDenied
    reports = QuestionReport.objects.visible_to(teacher).filter(exercise__revision__item=item_id, closed_at=None)
    return reports.update(closed_at=timezone.now(), closed_by=teacher)
