"""The queue of what needs a teacher, and the pages on which answers are marked."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode

from django import forms
from django.contrib import messages
from django.core.exceptions import PermissionDenied, ValidationError
from django.core.paginator import Paginator
from django.db.models import JSONField, QuerySet
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.html import format_html
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext
from django.views.decorators.http import require_POST

from accounts.access import SignedInRequest, teacher_required
from curriculum.translations import shown_question
from grading.models import Exercise, SavedComment, Submission
from grading.models.review import MOST_COMMENT_CHARACTERS
from grading.review.accepting import accept_answer, may_accept
from grading.review.deciding import decide_together, note_comment
from grading.review.grouping import AnswerGroup, group_answers, load_for_grouping
from grading.review.queue import open_appeal_of, questions_waiting, waiting_for
from grading.written.breakdown import BreakdownForm
from questions.models import Revision

MOST_ANSWERS_AT_ONCE = 500
MOST_MARK_BUTTONS = 10
HIDES_NAMES = "review_hides_names"
# Slow to decode, and read at most for the one answer that stands for its group.
SELDOM_READ = (
    *(f"exercise__{field.name}" for field in Exercise._meta.fields if isinstance(field, JSONField)),
    *("grade__details", "grade__translations", "grade__created_at", "student__joined_at", "student__last_login"),
)


class MarkForm(forms.Form):
    marks = forms.FloatField(label=gettext_lazy("Marks"), min_value=0, required=False)
    comment = forms.CharField(
        label=gettext_lazy("Comment for the student"),
        required=False,
        max_length=MOST_COMMENT_CHARACTERS,
        widget=forms.Textarea({"rows": 2}),
    )
    keep_comment = forms.BooleanField(label=gettext_lazy("Keep this comment to use again"), required=False)
    # The buttons: one for each whole mark, and "Accept this answer too".
    quick_marks = forms.FloatField(required=False, min_value=0)
    accept = forms.BooleanField(required=False)


@teacher_required
def review_queue(request: SignedInRequest) -> HttpResponse:
    page = Paginator(questions_waiting(request.user), 50).get_page(request.GET.get("page"))
    revisions = Revision.objects.select_related("item__skill").in_bulk([row["revision"] for row in page])
    rows = []
    for row in page:
        shown = shown_question(revision := revisions[row["revision"]])
        rows.append(row | {"revision": revision, "question": shown, "shown": shown.parts[row["part"]]})
    return render(request, "grading/review/queue.html", {"page": page, "rows": rows})


@teacher_required
def question(request: SignedInRequest, revision_id: int, part: int) -> HttpResponse:
    """One group at a time: the one that holds the answer `?at=`. With `?all=1`, marked answers are shown too."""
    answers = Submission.objects.markable_by(request.user).filter(revision=revision_id, part=part)
    if not answers.exists():
        raise Http404
    form, shows_all = MarkForm(request.POST or None), "all" in request.GET
    at, posted = _number(request.GET.get("at")), {}
    if request.method == "POST":
        posted = _seen_grades(request)
        seen = {each: posted[each.pk] for each in _with_details(answers.filter(pk__in=posted))}
        if _save(request, form, seen):
            return redirect(_address(request.path, _number(request.POST.get("then")), shows_all))
        # Another teacher's mark may have taken these out of the queue, and must be seen.
        if seen:
            answers, at = answers.filter(pk__in=posted), next(iter(seen)).pk
    if not (shows_all or posted):
        answers = answers.filter(pk__in=waiting_for(request.user))
    ids = sorted(answers.values_list("pk", flat=True))
    # Past the limit, those waiting longest are marked first, and a look at all of them shows the latest.
    ids = ids[-MOST_ANSWERS_AT_ONCE:] if shows_all else ids[:MOST_ANSWERS_AT_ONCE]
    groups = group_answers(load_for_grouping(ids))
    if not groups:
        return redirect(_next_question(request, revision_id, part))
    place = next((n for n, group in enumerate(groups) if any(each.pk == at for each in group.members)), 0)
    members = [each.pk for each in groups[place].members]
    detailed = _with_details(Submission.objects.defer(*SELDOM_READ)).in_bulk(members)
    shown = AnswerGroup([detailed[pk] for pk in members])
    then = groups[place + 1].first.pk if place + 1 < len(groups) else None
    context = {
        "place": place + 1,
        "places": len(groups),
        "then": then,
        "shows_all": shows_all,
        "previous_url": place and _address(request.path, groups[place - 1].first.pk, shows_all),
        "next_url": _address(request.path, then, shows_all) if then else _next_question(request, revision_id, part),
    }
    return render(request, "grading/review/question.html", context | _marking_context(request, shown, form))


def _with_details(answers: QuerySet[Submission]) -> QuerySet[Submission]:
    """Prefetched, the question is read once and not for each answer."""
    answers = answers.select_related("student", "exercise", "grade", "appeal", "photo").order_by("pk")
    return answers.prefetch_related("revision__item__skill", "revision__item__revisions", "exercise__revision")


@teacher_required
def submission(request: SignedInRequest, submission_id: int) -> HttpResponse:
    submission = get_object_or_404(Submission.objects.visible_to(request.user).with_details(), pk=submission_id)
    if not submission.exercise.may_be_marked_by(request.user):
        if request.method == "POST":
            raise PermissionDenied(_("Only the teachers of the class that this was set in can mark it."))
        return render(request, "grading/review/read_only.html", {"submission": submission})
    form, was_waiting = MarkForm(request.POST or None), submission.needs_review
    if request.method == "POST" and _save(request, form, {submission: _seen_grades(request).get(submission.pk)}):
        return redirect("grading:review_queue") if was_waiting else redirect("grading:submission", submission.pk)
    return render(request, "grading/mark.html", _marking_context(request, AnswerGroup([submission]), form))


@teacher_required
@require_POST
def names(request: SignedInRequest) -> HttpResponse:
    request.session[HIDES_NAMES] = not request.session.get(HIDES_NAMES)
    back = request.POST.get("next", "")
    is_ours = back.startswith("/") and url_has_allowed_host_and_scheme(back, None)
    return redirect(back if is_ours else "grading:review_queue")


@teacher_required
def comments(request: SignedInRequest) -> HttpResponse:
    saved = SavedComment.objects.visible_to(request.user)
    if request.method == "POST":
        saved.filter(pk=_number(request.POST.get("delete")) or 0).delete()
        return redirect("grading:saved_comments")
    return render(request, "grading/review/comments.html", {"saved_comments": saved})


def home_panel(request: SignedInRequest) -> dict[str, Any] | None:
    count = waiting_for(request.user).count()
    return {"waiting_count": count} if count else None


def _marking_context(request: SignedInRequest, group: AnswerGroup, form: MarkForm) -> dict[str, Any]:
    first = group.first
    if not form.is_bound and group.offered_marks is not None:
        form.initial["marks"] = f"{group.offered_marks:g}"
    history = first.grades.select_related("given_by").order_by("-pk")
    marked_by = first.exercise.revision.question.parts
    return {
        "group": group,
        "submission": first,
        "members": [(member, open_appeal_of(member)) for member in group.members],
        "is_replaced": first.needs_review and Submission.objects.replaced().filter(pk=first.pk).exists(),
        "keyed_question": shown_question(first.exercise.revision),
        "keyed_part": shown_question(first.exercise.revision).parts[first.part],
        "form": form,
        "breakdown": BreakdownForm(marked_by[first.part], request.POST or None),
        "mark_buttons": range(group.out_of + 1) if group.out_of < MOST_MARK_BUTTONS else (),
        "may_accept": may_accept(first, request.user),
        "saved_comments": SavedComment.objects.visible_to(request.user),
        "hides_names": request.session.get(HIDES_NAMES, False),
        "history": history.filter(review_reason="") if group.is_blind else history,
    }


def _seen_grades(request: SignedInRequest) -> dict[int, int]:
    """Each ticked answer is sent as its id and that of the grade on the page."""
    pairs = (ticked.partition(":") for ticked in request.POST.getlist("answers"))
    return {pk: _number(grade) or 0 for answer, _colon, grade in pairs if (pk := _number(answer))}


def _save(request: SignedInRequest, form: MarkForm, seen: Mapping[Submission, int | None]) -> bool:
    if not form.is_valid():
        return False
    given, teacher = form.cleaned_data, request.user
    marks = given["marks"] if given["quick_marks"] is None else given["quick_marks"]
    try:
        if not seen:
            raise ValidationError(_("Tick at least one answer."))
        first = next(iter(seen))
        if given["accept"]:
            accept_answer(first, teacher=teacher)
            marks = AnswerGroup([first]).out_of
            messages.success(request, _("The key now accepts this answer. Earlier answers are being marked again."))
        breakdown = BreakdownForm(first.exercise.revision.question.parts[first.part], request.POST).breakdown()
        if breakdown.by_line:
            marks = breakdown.total(AnswerGroup([first]).out_of)
        if marks is None:
            raise ValidationError(_("Give a mark first."))
        clashes = decide_together(seen, teacher=teacher, marks=marks, comment=given["comment"], breakdown=breakdown)
    except ValidationError as error:
        form.add_error(None, error.messages)
        return False
    note_comment(given["comment"], teacher=teacher, keep=given["keep_comment"])
    if saved := [each for each in seen if each not in clashes]:
        _say_saved(request, saved, marks)
    for clash in {error.messages[0] for error in clashes.values()}:
        form.add_error(None, clash)
    return not clashes


def _say_saved(request: SignedInRequest, saved: list[Submission], marks: float) -> None:
    said = ngettext("Saved: %(marks)g for %(count)d answer.", "Saved: %(marks)g for %(count)d answers.", len(saved))
    path = reverse("grading:review_question", args=[saved[0].revision_id, saved[0].part])
    words, address = said % {"marks": marks, "count": len(saved)}, _address(path, saved[0].pk, shows_all=True)
    messages.success(request, format_html('{} <a href="{}" data-key="u">{}</a>', words, address, _("Change that mark")))


def _next_question(request: SignedInRequest, revision_id: int, part: int) -> str:
    rows = list(questions_waiting(request.user).values_list("revision", "part")[:MOST_ANSWERS_AT_ONCE])
    later = rows[rows.index((revision_id, part)) + 1 :] if (revision_id, part) in rows else rows
    return reverse("grading:review_question", args=later[0]) if later else reverse("grading:review_queue")


def _address(path: str, at: int | None, shows_all: bool) -> str:
    query = ({"at": at} if at else {}) | ({"all": 1} if shows_all else {})
    return f"{path}?{urlencode(query)}" if query else path


def _number(text: str | None) -> int | None:
    return int(text) if text and text.isdecimal() and len(text) < 19 else None
