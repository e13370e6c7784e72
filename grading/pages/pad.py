"""Writing an answer with a finger or stylus."""

from typing import Any

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET

from accounts.access import SignedInRequest
from grading.models import Exercise, PhotoAnswer
from grading.pages.exercises import own_exercise, whole_number
from grading.pages.photos import rows_of
from grading.pages.receipts import State, receipt, takes_kept_work
from grading.photos.pad import finish_writing, keep_writing, open_pad, stamp_of, too_much_writing, writing_on
from grading.policy import policy_for
from grading.progress import progress_of
from grading.submit import NotAcceptedError


@takes_kept_work
def write(request: SignedInRequest, exercise_id: int, part: int) -> HttpResponse:
    from handwriting import strokes

    exercise = own_exercise(request.user, exercise_id, part)
    back = policy_for(exercise).page_url
    if request.method == "POST":
        return _take_writing(request, exercise, part, back)
    try:
        state = open_pad(exercise, part)
    except NotAcceptedError as error:
        messages.warning(request, error.messages[0])
        return redirect(back)
    limits = {
        "width": strokes.PAD_WIDTH,
        "height": strokes.PAD_HEIGHT,
        "strokes": strokes.MOST_STROKES,
        "points": strokes.MOST_POINTS,
        "message": too_much_writing(),
    }
    context = {"state": state, "question": exercise.shown_question, "back": back, "limits": limits}
    return render(request, "grading/photos/pad.html", context | _reading_of(writing_on(state)))


def _take_writing(request: SignedInRequest, exercise: Exercise, part: int, back: str) -> HttpResponse:
    form, is_draft = request.POST, "draft" in request.POST
    strokes, sent = form.get("strokes", ""), _("An answer that was kept on this device has now been sent.")
    try:
        photo = keep_writing(exercise, part, strokes, attempt=whole_number(request, "attempt"), over=form.get("over"))
    except NotAcceptedError as error:
        if strokes and exercise.photos.filter(part=part, strokes=strokes).exists():
            # The reply to its first arrival was lost.
            return receipt("refused") if is_draft else receipt("taken", message=sent, page=back)
        # While it is only closed, the device keeps the writing, since a teacher may give more time.
        state: State = "refused" if error.code == "overtaken" else "unstored"
        return receipt(state) if is_draft else receipt(state, message=error.messages[0], page=back)
    except ValidationError as error:
        return receipt("unstored", message="" if error.code == "older" else error.messages[0], page=request.path)
    if is_draft:
        return receipt("taken", stamp=stamp_of(strokes))
    if photo is None:
        return receipt("refused", message=_("Write your answer first."), page=request.path)
    if problem := finish_writing(photo, seen=form.get("seen", "")):
        return receipt("refused", message=problem, page=request.path)
    if photo.submission_id:
        return receipt("taken", message=sent, page=back)
    to_check = _("Your writing is saved. Check how it was read.")
    return receipt("taken", message=to_check, page=reverse("grading:confirm_photo", args=[photo.pk]))


@require_GET
def reading(request: SignedInRequest, exercise_id: int, part: int) -> HttpResponse:
    state = progress_of(own_exercise(request.user, exercise_id, part)).parts[part]
    return render(request, "grading/photos/pad_reading.html", _reading_of(writing_on(state)))


def _reading_of(photo: PhotoAnswer | None) -> dict[str, Any]:
    rows = [row for row in rows_of(photo) if row.line.text or row.line.aside] if photo else []
    is_read = photo is None or photo.status == PhotoAnswer.Status.READ
    return {"photo": photo, "rows": rows, "is_read": is_read, "stamp": stamp_of(photo.strokes if photo else "")}
