"""Every command loads this, so what calls a platform is imported only inside the jobs."""

from django.db.models import QuerySet
from django.utils import timezone

from jobs.registry import job, periodic
from lms.models import LAUNCH_LIFE, Course, Launch


def _running_courses() -> QuerySet[Course]:
    return Course.objects.filter(platform__is_enabled=True, classroom__archived_at=None)


@periodic(every_seconds=20)
def watch_platforms() -> None:
    from lms import courses, marks

    now = timezone.now()
    Launch.objects.filter(created_at__lt=now - LAUNCH_LIFE).delete()
    for course_id in _running_courses().filter(read_again_at__lte=now).values_list("pk", flat=True):
        Course.objects.filter(pk=course_id).update(read_again_at=now + courses.READ_EVERY)
        read_course.enqueue(key=str(course_id), course_id=course_id)
    for link in marks.links_with_news():
        return_marks.enqueue(key=str(link.pk), link_id=link.pk)


@job()
def read_course(*, course_id: int) -> None:
    from lms import courses, links
    from lms.calling import COLUMNS_SCOPE, Connection, PlatformError

    course = _running_courses().select_related("platform", "classroom").filter(pk=course_id).first()
    if course is None:
        return
    steps = [courses.read_roster] if course.roster_url else []
    if course.columns_url and COLUMNS_SCOPE in course.gradebook_scopes:
        steps.append(links.find_columns)
    problem = ""
    with Connection(course.platform) as connection:
        for step in steps:
            try:
                step(course, connection)
            except PlatformError as error:
                problem = problem or str(error)
    retry = {"read_again_at": timezone.now() + courses.RETRY_AFTER} if problem else {}
    Course.objects.filter(pk=course_id).update(problem=problem, **retry)


@job()
def return_marks(*, link_id: int) -> None:
    from lms import marks

    if link := marks.returning_marks().filter(pk=link_id).first():
        marks.send_marks(link)


def update_now(course: Course) -> None:
    read_course.enqueue(key=str(course.pk), course_id=course.pk)
    course.links.update(compare_at=timezone.now())
