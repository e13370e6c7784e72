"""Taking a photo, confirming how it was read, and a teacher's mending of it."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import FileResponse, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_POST

from accounts.access import SignedInRequest, teacher_required
from grading.graders import grader_for
from grading.models import PhotoAnswer, PhotoPage
from grading.outcomes import Source
from grading.pages.exercises import own_exercise
from grading.pages.receipts import receipt, takes_kept_work, was_kept
from grading.pages.uploads import go_on, is_in_background, private_image
from grading.photos import tasks
from grading.photos.handing_in import confirm_reading, mend_reading, send_anyway
from grading.photos.late_corrections import keep_late_corrections
from grading.photos.line_forms import LineRow, texts_given
from grading.photos.notation import typeset
from grading.photos.numbering import numbered_parts
from grading.photos.overlay import marked_pages
from grading.photos.uploading import accept_photos, open_part
from grading.photos.written_answers import is_prose
from grading.policy import policy_for
from grading.submit import NotAcceptedError
from questions.answers import MOST_LINE_CHARACTERS
from userfiles.photos import ACCEPTED_TYPES, MAX_BYTES, MAX_PAGES


def take(request: SignedInRequest, exercise_id: int, part: int) -> HttpResponse:
    exercise = own_exercise(request.user, exercise_id, part)
    back, problem = policy_for(exercise).page_url, {}
    try:
        open_part(exercise, part)
        if request.method == "POST":
            photo = accept_photos(
                exercise, part, request.FILES.getlist("pages"), answers_several="several" in request.POST
            )
            check = reverse("grading:photo_progress", args=[photo.pk])
            return go_on(request, reverse("grading:confirm_photo", args=[photo.pk]), check=check)
    except NotAcceptedError as error:
        messages.warning(request, error.messages[0])
        return go_on(request, back)
    except ValidationError as error:
        problem = {"problem": error.messages[0]}
        if is_in_background(request):
            return JsonResponse(problem, status=400)
    question = exercise.shown_question
    limits = {"types": ACCEPTED_TYPES, "megabytes": MAX_BYTES // 1_000_000, "most_pages": MAX_PAGES}
    context = {"question": question, "part": question.parts[part], "back": back, "exercise": exercise, "number": part}
    context["labels"] = list(numbered_parts(exercise, part))
    return render(request, "grading/photos/take.html", context | limits | problem)


def own_photo(request: SignedInRequest, photo_id: int) -> PhotoAnswer:
    owned = PhotoAnswer.objects.filter(exercise__student=request.user, pile_page=None)
    return get_object_or_404(owned.select_related("exercise__revision"), pk=photo_id)


def rows_of(photo: PhotoAnswer) -> list[LineRow]:
    return [LineRow(line, is_prose(photo.question_part)) for line in photo.lines()]


@takes_kept_work
def confirm(request: SignedInRequest, photo_id: int) -> HttpResponse:
    photo = own_photo(request, photo_id)
    back = policy_for(photo.exercise).page_url
    if "anyway" in request.POST:
        send_anyway(photo)
        return redirect(request.path)
    if photo.needs_retaking and not was_kept(request):
        return render(request, "grading/photos/problem.html", {"photo": photo, "back": back})
    problem = _take_corrections(request, photo) if request.method == "POST" else ""
    if photo.status == PhotoAnswer.Status.SET_ASIDE and "draft" not in request.POST:
        problem = (
            _("You have answered this since, so that writing was not used.")
            if photo.strokes
            else _("You have answered this since you took the photo, so the photo was not used.")
        )
    if photo.status == PhotoAnswer.Status.HANDED_IN and (following := photo.on_the_same_page().first()):
        back = reverse("grading:confirm_photo", args=[following.pk])
    if was_kept(request):
        return _receipt_for(request, photo, problem, back)
    if photo.status == PhotoAnswer.Status.READING:
        return render(request, "grading/photos/reading.html", {"photo": photo, "back": back})
    if problem and photo.status != PhotoAnswer.Status.READ:
        messages.warning(request, problem)
    if photo.status != PhotoAnswer.Status.READ:
        return redirect(back)
    rows = rows_of(photo)
    context = {"photo": photo, "rows": rows, "problem": problem, "back": back}
    context["only_question"] = sum(bool(row.choices) for row in rows) == 1
    context["last_line_counts"] = grader_for(photo.question_part).last_line_counts
    return render(request, "grading/photos/confirm.html", context)


def _take_corrections(request: SignedInRequest, photo: PhotoAnswer) -> str:
    """Gives the problem with them, if any. A draft of them confirms nothing."""
    try:
        texts = texts_given(rows_of(photo), request.POST)
        if "draft" not in request.POST:
            confirm_reading(photo, texts, asks_for_teacher="teacher" in request.POST)
        if keep_late_corrections(photo, texts):
            if photo.strokes:
                return _("Your writing had been handed in before your corrections arrived. Your teacher can see them.")
            return _("Your photo had been handed in before your corrections arrived. Your teacher can see them.")
    except ValidationError as error:
        return error.messages[0]
    return ""


def _receipt_for(request: SignedInRequest, photo: PhotoAnswer, problem: str, back: str) -> HttpResponse:
    is_draft = "draft" in request.POST
    if photo.status in (PhotoAnswer.Status.READING, PhotoAnswer.Status.READ):
        return receipt("unstored") if is_draft else receipt("refused", message=problem, page=request.path)
    if problem or is_draft:
        return receipt("refused", message=problem, page=back)
    return receipt("taken", message=_("An answer that was kept on this device has now been sent."), page=back)


@require_GET
def progress(request: SignedInRequest, photo_id: int) -> HttpResponse:
    photo = own_photo(request, photo_id)
    if is_in_background(request):
        problem = photo.problem if photo.needs_retaking else ""
        found = {"problem": problem, "may_be_sent_anyway": photo.may_be_sent_anyway}
        return JsonResponse({"is_checked": not photo.waiting_files} | found)
    if photo.status != PhotoAnswer.Status.READING or photo.needs_retaking:
        return HttpResponse(headers={"HX-Refresh": "true"})
    return render(
        request, "grading/photos/progress.html", {"photo": photo, "job": tasks.read_photo.latest(str(photo.pk))}
    )


@require_POST
def preview(request: SignedInRequest) -> HttpResponse:
    typed = request.POST.get(request.headers.get("HX-Trigger-Name", ""), "")[:MOST_LINE_CHARACTERS]
    lines = [typeset(line.strip()) for line in typed.splitlines()[:10] if line.strip()]
    return render(request, "grading/photos/typeset.html", {"lines": lines})


@teacher_required
def mend(request: SignedInRequest, photo_id: int) -> HttpResponse:
    handed_in = PhotoAnswer.objects.markable_by(request.user).exclude(submission=None)
    photo = get_object_or_404(handed_in.select_related("submission__grade", "exercise__student"), pk=photo_id)
    submission, rows, problem = photo.submission, rows_of(photo), ""
    assert submission is not None
    if request.method == "POST":
        try:
            mend_reading(photo, texts_given(rows, request.POST), teacher=request.user)
        except ValidationError as error:
            problem = error.messages[0]
        else:
            if grader_for(photo.question_part).marks_in_job:
                tasks.mark_mended.enqueue(key=str(submission.pk), submission_id=submission.pk)
            else:
                tasks.mark_mended(submission_id=submission.pk)
            if submission.grade and submission.grade.source == Source.TEACHER:
                messages.info(request, _("The reading is saved. The mark that a teacher gave still stands."))
            else:
                messages.success(request, _("The reading is saved, and has been sent to be marked again."))
            return redirect("grading:submission", submission.pk)
    pages = marked_pages(photo, [row.line for row in rows], submission.grade)
    context = {"photo": photo, "rows": rows, "marked_pages": pages, "problem": problem, "submission": submission}
    return render(request, "grading/photos/mend.html", context)


@require_GET
def image(request: SignedInRequest, page_id: int, as_uploaded: bool = False) -> FileResponse:
    page = get_object_or_404(PhotoPage.objects.visible_to(request.user), pk=page_id)
    return private_image(page.original if as_uploaded else page.shown)
