"""Sending the next question before it is asked for. static/js/next-question.js is the other end.

Such a page holds only a question that is open and untried, so it has no key. No clock starts until it is shown.
"""

from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.views.decorators.http import require_POST

from accounts.access import SignedInRequest
from grading.pages.exercises import own_exercise, whole_number
from grading.progress import Progress, progress_of


def is_asked_ahead(request: HttpRequest) -> bool:
    return "ahead" in request.GET


def not_ahead() -> HttpResponse:
    return HttpResponse(status=204)


def may_move_on(request: SignedInRequest, progress: Progress) -> bool:
    """The request may have overtaken its answer, and the next question must not be chosen without that mark."""
    asked_after = (request.GET["ahead"], request.GET.get("tries"))
    if asked_after != (str(progress.exercise.pk), str(progress.tries_made)):
        return False
    if not progress.policy.shows_marks:
        return True
    return progress.is_finished and not any(part.is_being_marked for part in progress.parts)


def may_be_sent_ahead(progress: Progress) -> bool:
    return not progress.tries_made and all(part.is_open for part in progress.parts if part.part.is_answered)


@require_POST
def shown(request: SignedInRequest, exercise_id: int) -> HttpResponse:
    """`seconds` is how long ago, since the network may have been down. 409 asks for the page to be loaded afresh."""
    progress = progress_of(own_exercise(request.user, exercise_id))
    at = timezone.now() - timedelta(seconds=whole_number(request, "seconds") or 0)
    is_still_true = progress.policy.note_shown(max(at, progress.exercise.started_at))
    return HttpResponse(status=204 if is_still_true and may_be_sent_ahead(progress) else 409)
