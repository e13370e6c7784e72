"""A student's pages: what is due, and working through it."""

from collections.abc import Sequence
from typing import Any

from django.http import FileResponse, Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_POST

from accounts.access import SignedInRequest, showing_refusal, student_required
from accounts.sql import find_row, get_row, select_rows
from assignments import doing
from assignments.agenda import Task, agenda_of
from assignments.live_view import BEING_MARKED
from assignments.models import AssignedQuestion, AttachedPage, IssuedQuestion, Kind, Sitting
from assignments.models.sitting import GRACE
from assignments.pages.lookup import find_sitting, page_of_sittings
from assignments.question_links import QuestionLink, links_of
from assignments.release import policy_of
from assignments.scores import score_of
from assignments.until_mastered import next_practice, note_mastered_skills
from grading.pages.ahead import is_asked_ahead, may_be_sent_ahead, may_move_on, not_ahead
from grading.pages.exercises import own_exercise, wants_it_here
from grading.progress import Progress, progress_of
from profiles.reports import attainments, profile_of

TASKS_ON_THE_HOME_PAGE = 3
_ATTACHED = "SELECT * FROM assignments_attachedpage WHERE assignment_id = %s ORDER BY id"


def _clock(sitting: Sitting) -> dict[str, Any]:
    """The page counts down from the server's figure, since a device's own clock may be wrong."""
    if not (sitting.accepts_answers and sitting.settle_at):
        return {}
    now = timezone.now()
    return {
        "seconds_to_deadline": round((sitting.settle_at - now).total_seconds()),
        "seconds_left": round((sitting.ends_at - now).total_seconds()),
        "grace_seconds": GRACE.seconds,
    }


def due_panel(request: SignedInRequest) -> dict[str, Any] | None:
    to_do = [task for task in agenda_of(request.user, only_open=True) if task.is_to_do]
    return {"tasks": to_do[:TASKS_ON_THE_HOME_PAGE], "count": len(to_do)} if to_do else None


@student_required
def mine(request: SignedInRequest) -> HttpResponse:
    page = page_of_sittings(request, Sitting.objects.visible_to(request.user))
    tasks = agenda_of(request.user, among_closed=list(page))
    context = {
        "to_do": [task for task in tasks if task.is_to_do],
        "done": [task for task in reversed(tasks) if not task.is_to_do and task.sitting.pk in page],
        "page": page,
    }
    return render(request, "assignments/mine.html", context)


@student_required
@never_cache
def sitting(request: SignedInRequest, sitting_id: int) -> HttpResponse:
    sitting, context = find_sitting(request, sitting_id), dict[str, Any]()
    if sitting.assignment.is_until_mastered:
        if sitting.accepts_answers:
            note_mastered_skills(sitting, at=timezone.now())
        skills = [each.skill for each in sitting.assignment.questions.select_related("skill") if each.skill]
        context["skills"] = attainments(profile_of(sitting.student_id).learner(), skills)
    score = score_of(sitting)
    steps = links_of(sitting) if sitting.started_at else []
    unanswered = [step for step in steps if not step.is_answered]
    context["is_being_read"] = any(step.square is BEING_MARKED for step in steps)
    page = {"sitting": sitting, "assignment": sitting.assignment, "task": Task(score), "steps": steps}
    return render(request, "assignments/sitting.html", page | context | _clock(sitting) | {"unanswered": unanswered})


@student_required
@require_POST
def start(request: SignedInRequest, sitting_id: int) -> HttpResponse:
    sitting = find_sitting(request, sitting_id)
    with showing_refusal(request):
        doing.start_sitting(sitting, language=request.LANGUAGE_CODE)
        if wants_it_here(request):
            return onward(request, sitting.pk, 0)
        return redirect("assignments:onward", sitting.pk, 0)
    return redirect(sitting)


@student_required
def onward(request: SignedInRequest, sitting_id: int, after_id: int) -> HttpResponse:
    """To the next question that has no answer, or else to the overview."""
    sitting = find_sitting(request, sitting_id)
    if is_asked_ahead(request):
        return _question_ahead(request, sitting, after_id)
    following, steps = _following(request, sitting, after_id)
    if following and wants_it_here(request):
        return _question_page(request, sitting, following, steps)
    return redirect("assignments:question", sitting.pk, following) if following else redirect(sitting)


def _following(request: SignedInRequest, sitting: Sitting, after_id: int) -> tuple[int | None, list[QuestionLink]]:
    """The exercise's id, and the sitting's row of squares."""
    if not sitting.accepts_answers:
        return None, []
    if sitting.assignment.is_until_mastered:
        issued = next_practice(sitting, language=request.LANGUAGE_CODE)
        return issued.pk if issued else None, links_of(sitting)
    steps = links_of(sitting)
    return next(
        (step.exercise_id for step in steps if not step.is_answered and step.exercise_id > after_id), None
    ), steps


def _question_ahead(request: SignedInRequest, sitting: Sitting, after_id: int) -> HttpResponse:
    if not may_move_on(request, _progress_on(_issued(sitting, after_id, with_item=False))):
        return not_ahead()
    following, steps = _following(request, sitting, after_id)
    return _question_page(request, sitting, following, steps, is_ahead=True) if following else not_ahead()


@student_required
@never_cache
def question(request: SignedInRequest, sitting_id: int, exercise_id: int) -> HttpResponse:
    sitting = find_sitting(request, sitting_id)
    return _question_page(request, sitting, exercise_id, links_of(sitting))


def _issued(sitting: Sitting, exercise_id: int, *, with_item: bool = True) -> IssuedQuestion:
    issued = find_row(IssuedQuestion, exercise_id)
    if issued is None or issued.sitting_id != sitting.pk:
        raise Http404
    issued.sitting, issued.exercise = sitting, own_exercise(sitting.student, exercise_id, with_item=with_item)
    return issued


def _progress_on(issued: IssuedQuestion) -> Progress:
    return progress_of(issued.exercise, policy_of(issued, issued.exercise))


def _question_page(
    request: SignedInRequest, sitting: Sitting, exercise_id: int, steps: list[QuestionLink], *, is_ahead: bool = False
) -> HttpResponse:
    issued = _issued(sitting, exercise_id)
    progress = _progress_on(issued)
    if is_ahead and not may_be_sent_ahead(progress):
        return not_ahead()
    issued.question = get_row(AssignedQuestion, issued.question_id)
    if sitting.accepts_answers and not is_ahead:
        issued.note_opened(timezone.now())
    context = {
        "sitting": sitting,
        "assignment": sitting.assignment,
        "issued": issued,
        "own_address": issued.get_absolute_url(),
        "steps": steps,
        "progress": progress,
        "is_ahead": is_ahead,
    }
    if sitting.assignment.kind not in (Kind.GENERATED, Kind.MASTERY):
        context["pages"] = select_rows(AttachedPage, _ATTACHED, sitting.assignment_id)
    return render(request, "assignments/question.html", context | _neighbours(steps, issued) | _clock(sitting))


def _neighbours(steps: Sequence[QuestionLink], issued: IssuedQuestion) -> dict[str, Any]:
    return {
        "previous": next((step for step in reversed(steps) if step.exercise_id < issued.pk), None),
        "following": next((step for step in steps if step.exercise_id > issued.pk), None),
    }


@student_required
@require_POST
def hand_in(request: SignedInRequest, sitting_id: int) -> HttpResponse:
    sitting = find_sitting(request, sitting_id)
    with showing_refusal(request):
        doing.hand_in(sitting)
    return redirect(sitting)


@cache_control(private=True, max_age=3600)
def attached_page(request: SignedInRequest, page_id: int) -> FileResponse:
    page = get_object_or_404(AttachedPage.objects.visible_to(request.user), pk=page_id)
    return FileResponse(page.image.open("rb"), content_type="image/jpeg")
