"""The requests that an exercise on any page makes."""

from typing import Any

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_POST

from accounts.access import SignedInRequest
from accounts.models import User
from grading.exercises import DraftFate, ask_for_hint, draft_stamp, give_up, save_draft
from grading.graders import grader_for
from grading.marking import unsent_marking
from grading.models import Exercise
from grading.models.exercise import find_exercise
from grading.pages.receipts import takes_kept_work, with_receipt
from grading.policy import policy_for
from grading.progress import Progress, progress_of
from grading.submit import NotAcceptedError, submit_answer
from questions.answers import Answer


def own_exercise(user: User, exercise_id: int, part: int = 0, *, with_item: bool = True) -> Exercise:
    """A teacher may read a student's work, but only its owner may act in it."""
    exercise = find_exercise(exercise_id, user, with_item=with_item)
    if exercise is None or not 0 <= part < len(exercise.revision.question.parts):
        raise Http404
    return exercise


def wants_it_here(request: SignedInRequest) -> bool:
    """The Next button asks for its page with no redirect, to save a request. The page gives its `own_address`."""
    return "here" in request.GET


def show_progress(request: SignedInRequest, progress: Progress, **context: Any) -> HttpResponse:
    if "HX-Request" in request.headers:
        context |= {"progress": progress, "answered": True, **progress.policy.beside_context}
        return render(request, "grading/exercise.html", context)
    if context.get("refusal"):
        messages.warning(request, context["refusal"])
    return redirect(progress.policy.page_url)


@require_GET
def exercise(request: SignedInRequest, exercise_id: int) -> HttpResponse:
    return show_progress(request, progress_of(own_exercise(request.user, exercise_id)))


@require_POST
@takes_kept_work
def answer(request: SignedInRequest, exercise_id: int, part: int) -> HttpResponse:
    exercise = own_exercise(request.user, exercise_id, part)
    attempt = whole_number(request, "attempt")
    try:
        given = Answer.from_form(request.POST)
        if "hint" in request.POST:
            save_draft(exercise, part, given, attempt=attempt)
            if not ask_for_hint(exercise, part, given, number=whole_number(request, "hint") or 0):
                why = _("There is no new hint yet. Write your next line of working, then ask again.")
                return show_progress(request, progress_of(exercise), current_part=part, refusal=why, refusal_part=part)
        elif "give_up" in request.POST:
            give_up(exercise, part)
        else:
            progress = submit_answer(exercise, part, given, attempt=attempt)
            sent = _("An answer that was kept on this device has now been sent.")
            shown = show_progress(request, progress, current_part=part)
            return with_receipt(shown, "taken", message=sent, page=progress.policy.page_url)
    except ValidationError as error:
        progress, why = progress_of(exercise), error.messages[0]
        return with_receipt(
            show_progress(request, progress, current_part=part, refusal=why, refusal_part=part),
            "refused" if isinstance(error, NotAcceptedError) else "unstored",
            message=_("An answer that was kept on this device was not taken. %(why)s") % {"why": why},
            page=progress.policy.page_url,
        )
    return show_progress(request, progress_of(exercise), current_part=part)


@require_POST
@takes_kept_work
def draft(request: SignedInRequest, exercise_id: int, part: int) -> HttpResponse:
    """Keep what has been typed so far, and say how it will be read."""
    exercise = own_exercise(request.user, exercise_id, part, with_item=False)
    try:
        typed = Answer.from_form(request.POST)
    except ValidationError as error:
        problem = render(request, "grading/readings.html", {"readings": [{"problem": error.messages[0]}]})
        return with_receipt(problem, "unstored")
    fate = save_draft(exercise, part, typed, attempt=whole_number(request, "attempt"), over=request.POST.get("over"))
    question_part = exercise.revision.question.parts[part]
    marking = unsent_marking(exercise, part, typed, request.LANGUAGE_CODE)
    readings = grader_for(question_part).readings(marking)
    shown = render(request, "grading/readings.html", {"readings": readings})
    if fate == DraftFate.SAVED:
        return with_receipt(shown, "taken", stamp=draft_stamp(exercise, part))
    if fate == DraftFate.UNCOUNTED:
        late = _(
            "Something that you typed arrived after the work had closed, so it does not count. Your teacher can see it."
        )
        return with_receipt(shown, "refused", message=late, page=policy_for(exercise).page_url)
    return with_receipt(shown, "unstored" if fate == DraftFate.OVERTAKEN else "refused")


def whole_number(request: SignedInRequest, name: str) -> int | None:
    text = request.POST.get(name, "")
    return int(text) if text.isdecimal() and len(text) < 6 else None
