from django.utils import translation

from accounts.models import User
from assignments.deadlines import overdue, settle_overdue
from assignments.drawing_ahead import draw_ahead, waiting_to_be_drawn
from assignments.models import Assignment, Sitting
from assignments.uploaded import jobs  # noqa: F401
from assignments.weekly import set_this_week, waiting_to_be_set
from assignments.worksheets import issue_versions
from jobs.registry import job, periodic


@periodic(every_seconds=10)
def watch_deadlines() -> None:
    for assignment_id in overdue(Sitting.objects.all()).values_list("assignment", flat=True).distinct():
        collect_work.enqueue(key=str(assignment_id), assignment_id=assignment_id)


@job()
def collect_work(*, assignment_id: int) -> None:
    settle_overdue(Sitting.objects.filter(assignment=assignment_id))


@periodic(every_seconds=10)
def watch_new_work() -> None:
    for assignment_id in waiting_to_be_drawn().values_list("assignment", flat=True).distinct():
        draw_questions.enqueue(key=str(assignment_id), assignment_id=assignment_id)


@job()
def draw_questions(*, assignment_id: int) -> None:
    if draw_ahead(assignment_id):
        draw_questions.enqueue(key=str(assignment_id), assignment_id=assignment_id)


@job()
def make_sheets(*, assignment_id: int, teacher_id: int, versions: int | None, language: str) -> None:
    if assignment := Assignment.objects.filter(pk=assignment_id).first():
        with translation.override(language):
            issue_versions(assignment, teacher=User.objects.get(pk=teacher_id), versions=versions, language=language)


@periodic(every_seconds=300)
def watch_weekly_homework() -> None:
    for classroom_id in waiting_to_be_set().values_list("classroom", flat=True):
        set_weekly_homework.enqueue(key=str(classroom_id), classroom_id=classroom_id)


@job()
def set_weekly_homework(*, classroom_id: int) -> None:
    set_this_week(classroom_id)
