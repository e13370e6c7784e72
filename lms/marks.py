"""Returning marks. What the gradebook holds is compared with what was sent, so no kind of change can be missed."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from django.db.models import Max, Min, Q, QuerySet
from django.utils import timezone
from pylti1p3.grade import Grade as LtiScore

from assignments.release import marks_are_released
from assignments.scores import Score, Status, scores_of
from grading.models import Grade
from lms.calling import SCORE_SCOPE, Connection, PlatformError, naming_faults
from lms.models import Link, Member, SentMark

Stage = SentMark.Stage
RECENT = timedelta(days=14)
OFTEN, SELDOM = timedelta(minutes=2), timedelta(hours=1)
FIRST_RETRY = timedelta(seconds=30)
LINKS_AT_ONCE = 100
# These are about one student, such as one who has left the course. Any other fault would meet the rest too.
ABOUT_ONE_STUDENT = {400, 404, 409, 412, 422}
PROGRESS = {
    Stage.NOTHING: ("Initialized", "NotReady"),
    Stage.HANDED_IN: ("Submitted", "Pending"),
    Stage.MARKED: ("Completed", "FullyGraded"),
}


class Mark(NamedTuple):
    stage: Stage = Stage.NOTHING
    marks: float | None = None
    out_of: int | None = None


def _mark_of(score: Score | None) -> Mark:
    """An LMS shows a student what it is sent, so a mark waits until it is settled and released."""
    if score is None or score.status not in (Status.MARKED, Status.AWAITING):
        return Mark()
    if score.status == Status.MARKED and marks_are_released(score.sitting):
        return Mark(Stage.MARKED, score.marks, score.out_of)
    return Mark(Stage.HANDED_IN)


def _unsent(link: Link) -> Iterator[tuple[Member, Mark, Score | None]]:
    scores = {score.sitting.student_id: score for score in scores_of(link.assignment.sittings.all())}
    sent = {each.member_id: each for each in link.sent.all()}
    for member in link.course.members.select_related("identity"):
        score = scores.get(member.identity.user_id) if member.identity else None
        mark, last = _mark_of(score), sent.get(member.pk)
        if (not last.has_arrived or mark != (last.stage, last.marks, last.out_of)) if last else mark != Mark():
            yield member, mark, score


def returning_marks() -> QuerySet[Link]:
    archived_at = "course__classroom__archived_at"
    is_running = Q(**{archived_at: None}) | Q(**{f"{archived_at}__gt": timezone.now() - RECENT})
    links = Link.objects.filter(is_running, course__platform__is_enabled=True).exclude(column_url="")
    return links.select_related("assignment", "course__platform")


def links_with_news() -> Iterator[Link]:
    """Looks at those with a new grade, and at the others in turn, since a deadline or a release makes no grade."""
    links, now = returning_marks(), timezone.now()
    if not links.exists():
        return
    newest = Grade.objects.aggregate(newest=Max("pk"))["newest"] or 0
    # A new link is due in any case, and must not have the school's whole history searched.
    since = links.filter(compare_at__gt=now).aggregate(oldest=Min("newest_grade"))["oldest"]
    if since is not None and since < newest:
        grades = Grade.objects.filter(pk__gt=since, pk__lte=newest)
        graded = set(
            grades.values_list("submission__exercise__issuedquestion__sitting__assignment", flat=True).distinct()
        )
        links.filter(assignment__in=graded - {None}, failures=0, compare_at__gt=now).update(compare_at=now)
        links.update(newest_grade=newest)
    for link in links.filter(compare_at__lte=now).order_by("compare_at")[:LINKS_AT_ONCE]:
        wait = OFTEN if link.assignment.due_at > now - RECENT else SELDOM
        Link.objects.filter(pk=link.pk).update(compare_at=now + wait, newest_grade=newest)
        if link.failures or next(_unsent(link), None):
            yield link


def send_marks(link: Link) -> None:
    """What does not arrive is tried again, at longer intervals of up to an hour, for as long as the class runs."""
    problem = ""
    try:
        with Connection(link.course.platform) as connection:
            for member, mark, score in _unsent(link):
                problem = _send(connection, link, member, mark, score) or problem
    except PlatformError as error:
        problem = str(error)
    changes: dict[str, Any] = {"problem": problem, "failures": link.failures + 1 if problem else 0}
    if problem:
        changes["compare_at"] = timezone.now() + min(FIRST_RETRY * 2 ** min(link.failures, 10), SELDOM)
    Link.objects.filter(pk=link.pk).update(**changes)


def _send(connection: Connection, link: Link, member: Member, mark: Mark, score: Score | None) -> str:
    sent = link.sent.update_or_create(member=member, defaults=mark._asdict() | {"has_arrived": False})[0]
    record, is_submitted = SentMark.objects.filter(pk=sent.pk), mark.stage != Stage.NOTHING
    activity, grading = PROGRESS[mark.stage]
    message = LtiScore().set_user_id(member.subject).set_activity_progress(activity).set_grading_progress(grading)
    if mark.marks is not None and mark.out_of:
        message.set_score_given(mark.marks).set_score_maximum(mark.out_of)
    # Canvas would count each changed mark as another attempt, and call it late.
    extra: dict[str, Any] = {
        "https://canvas.instructure.com/lti/submission": {"new_submission": is_submitted and not sent.was_submitted}
    }
    if score and is_submitted:
        extra["submission"] = {"submittedAt": _written(_submitted_at(score))}
    with naming_faults():
        connection.get_access_token([SCORE_SCOPE])
    try:
        with naming_faults():
            message.set_timestamp(_written(timezone.now())).set_extra_claims(extra)
            connection.column(link.column_url).put_grade(message)
    except PlatformError as error:
        if error.status not in ABOUT_ONE_STUDENT:
            raise
        record.update(problem=str(error))
        return str(error)
    record.update(has_arrived=True, was_submitted=is_submitted or sent.was_submitted, problem="")
    return ""


def _submitted_at(score: Score) -> datetime:
    """Marks for work on paper are entered after the due time, and that does not make it late."""
    last = max((part.counted.at for part in score.parts if part.counted), default=timezone.now())
    return last if score.is_late else min(last, score.sitting.due_at, score.sitting.assignment.due_at)


def _written(time: datetime) -> str:
    return time.isoformat(timespec="milliseconds")
