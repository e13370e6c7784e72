"""The pages of Check my working."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.core.exceptions import ValidationError
from django.http import HttpResponse, JsonResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import path
from django.views.decorators.http import require_POST

from accounts.access import SignedInRequest, student_required
from curriculum.generators import catalogue
from grading.pages.receipts import State, receipt, takes_kept_work, was_kept
from grading.pages.uploads import go_on, is_in_background, private_image
from practice.checking import checks, photos
from practice.models import WorkingCheck
from practice.pages.kept_forms import taken, typed
from userfiles.photos import ACCEPTED_TYPES, MAX_BYTES

MOST_LISTED = 10
Stage = WorkingCheck.Stage


def _closed_during_a_test(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """What is posted goes on to the view, which keeps it and refuses to check it."""

    @wraps(view)
    def guarded(request: SignedInRequest, **kwargs: Any) -> HttpResponse:
        try:
            if request.method != "POST":
                checks.check_is_open_to(request.user)
        except ValidationError as error:
            return render(request, "practice/checking/closed.html", {"refusal": error.messages[0]})
        return view(request, **kwargs)

    return guarded


def _find(request: SignedInRequest, check_id: int) -> WorkingCheck:
    return get_object_or_404(WorkingCheck.objects.visible_to(request.user).select_related("student"), pk=check_id)


@student_required
@takes_kept_work
@_closed_during_a_test
def check_page(request: SignedInRequest, check_id: int | None = None) -> HttpResponse:
    check = checks.unsent_check(request.user) if check_id is None else _find(request, check_id)
    if request.method != "POST":
        return _shown(request, check)
    is_a_draft, is_a_reading = "draft" in request.POST, "working" not in request.POST
    if check.stage == Stage.READING or (is_a_reading and check.stage == Stage.CHECKED):
        # The confirmation of a reading may arrive twice.
        return taken(request, request.path)
    problem, working = typed(request, "problem"), typed(request, "working")
    is_stored = False
    try:
        if is_a_reading:
            photos.keep_corrections(check, request.POST)
        if check.pk or is_a_draft:
            checks.keep_draft(check, problem, working)
            is_stored = True
        if is_a_draft:
            return receipt("taken")
        working = photos.confirmed_working(check) if is_a_reading else working
        return taken(request, checks.check_working(check, problem, working, request.LANGUAGE_CODE).get_absolute_url())
    except ValidationError as error:
        if was_kept(request):
            state: State = "refused" if is_stored else "unstored"
            return receipt(state, message="" if is_a_draft else error.messages[0], page=request.path)
        check.draft = {"problem": problem, "working": working}
        return _shown(request, check, refusal=error.messages[0])


def _shown(request: SignedInRequest, check: WorkingCheck, refusal: str = "") -> HttpResponse:
    context: dict[str, Any] = {
        "check": check,
        "boxes": check.draft or {"problem": check.problem, "working": check.working},
        "refusal": refusal,
        "limits": {"problem": checks.MOST_PROBLEM_CHARACTERS, "lines": checks.MOST_LINES},
    }
    if check.stage == Stage.READING:
        return render(request, "practice/checking/reading.html", context)
    if check.stage == Stage.READ:
        return render(request, "practice/checking/confirm.html", context | {"rows": photos.rows_of(check)})
    if check.stage == Stage.TYPING:
        earlier = request.user.working_checks.exclude(stage=Stage.TYPING).only("student", "problem", "stage")
        context |= {"earlier": earlier[:MOST_LISTED], "days": photos.DAYS_KEPT}
    elif not refusal:
        try:
            context |= _found(checks.report_on(check, request.LANGUAGE_CODE), request.LANGUAGE_CODE)
        except ValidationError as error:
            context["refusal"] = error.messages[0]
    return render(request, "practice/checking/check.html", context)


def _found(report: dict[str, Any], language: str) -> dict[str, Any]:
    marks = [line["mark"] for line in report["lines"]]
    generator = catalogue().get(report["skill"])
    return {
        "report": report,
        "wrong_line": marks.index("wrong") + 1 if "wrong" in marks else None,
        "has_unchecked": "unsure" in marks,
        "has_ticks": "right" in marks,
        "skill_name": generator.name.say(language) if generator else "",
    }


@student_required
@_closed_during_a_test
def take_photo(request: SignedInRequest) -> HttpResponse:
    problem = ""
    if request.method == "POST":
        try:
            check = photos.accept_photo(request.user, request.FILES.getlist("pages"), request.LANGUAGE_CODE)
            return go_on(request, check.get_absolute_url())
        except ValidationError as error:
            problem = error.messages[0]
            if is_in_background(request):
                return JsonResponse({"problem": problem}, status=400)
    context = {"problem": problem, "types": ACCEPTED_TYPES, "megabytes": MAX_BYTES // 10**6}
    return render(request, "practice/checking/take.html", context)


@student_required
def reading_progress(request: SignedInRequest, check_id: int) -> HttpResponse:
    is_read = _find(request, check_id).stage != Stage.READING
    return HttpResponse(status=204, headers={"HX-Refresh": "true"} if is_read else {})


@student_required
def photo(request: SignedInRequest, check_id: int) -> HttpResponseBase:
    return private_image(_find(request, check_id).photo)


@student_required
@require_POST
def delete(request: SignedInRequest, check_id: int) -> HttpResponse:
    _find(request, check_id).delete()
    return redirect("practice:check")


urlpatterns = [
    path("check/", check_page, name="check"),
    path("check/photo/", take_photo, name="check_by_photo"),
    path("check/<int:check_id>/", check_page, name="checked"),
    path("check/<int:check_id>/progress/", reading_progress, name="check_progress"),
    path("check/<int:check_id>/photo.jpg", photo, name="check_photo"),
    path("check/<int:check_id>/delete/", delete, name="delete_check"),
]
