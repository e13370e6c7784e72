"""A teacher's pages for setting an assignment and changing it."""

from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.access import SignedInRequest, find_classroom, ids_in, showing_refusal, teacher_required
from accounts.models import Classroom
from assignments import editing
from assignments.forms.questions import FORMS, ChosenForm, QuestionsForm
from assignments.forms.settings import CHOSEN_STUDENTS, SettingsForm
from assignments.models import Assignment, Kind, Release
from assignments.pages.lookup import find_assignment, render_tab
from assignments.student_questions import questions_of
from authoring.trying import try_out
from curriculum.translations import shown_question
from questions.answers import Answer

SUGGESTED = ("title", "who", "count", "personal", "difficulty", "misconception", "skill")
QUIZ = {
    "time_limit_minutes": 20,
    "late_days": 0,
    "offers_hints": False,
    "marks_release": Release.AFTER_DUE,
    "solutions_release": Release.AFTER_DUE,
}


@teacher_required
def choose_kind(request: SignedInRequest, classroom_id: int) -> HttpResponse:
    return render(request, "assignments/choose_kind.html", {"classroom": find_classroom(request, classroom_id)})


@teacher_required
def new(request: SignedInRequest, classroom_id: int, kind: str) -> HttpResponse:
    classroom = find_classroom(request, classroom_id)
    if kind not in FORMS:
        raise Http404
    # With numbers of their own, students cannot pass a solution on.
    usual = {"due_at": editing.usual_due_time()} | (
        {"solutions_release": Release.AT_ONCE} if kind == "generated" else {}
    )
    suggested = _suggested(request)
    initial = usual | (QUIZ if "quiz" in request.GET else {}) | suggested
    form = SettingsForm(request.POST or None, classroom=classroom, kind=kind, initial=initial)
    picker = FORMS[kind](
        request.POST or None, request.FILES or None, teacher=request.user, classroom=classroom, initial=suggested
    )
    if form.is_valid() and picker.is_valid():
        try:
            assignment = set_from_forms(request, classroom, kind, form, picker)
        except ValidationError as error:
            picker.add_error(None, error.messages)
        else:
            messages.success(request, _("The assignment is set."))
            return redirect(assignment)
    context = {"classroom": classroom, "kind": Kind(kind), "form": form, "picker": picker}
    return render(request, "assignments/new.html", context)


def _suggested(request: SignedInRequest) -> dict[str, Any]:
    """What the link that led here fills in. It is checked like anything typed, once the form is sent."""
    asked = request.GET
    suggested: dict[str, Any] = {name: asked[name] for name in SUGGESTED if name in asked}
    if students := ids_in(asked.getlist("students")):
        suggested |= {"who": CHOSEN_STUDENTS, "students": students}
    return suggested | {"skills": asked.getlist("skills")}


def set_from_forms(
    request: SignedInRequest, classroom: Classroom, kind: str, form: SettingsForm, picker: QuestionsForm
) -> Assignment:
    settings, pages = form.settings, picker.pages()
    settings["title"] = settings["title"] or picker.usual_title(settings)[:120]
    # Paper questions join the bank, and must not stay there if the assignment is refused.
    with transaction.atomic():
        questions = picker.questions(settings)
        return editing.set_assignment(
            teacher=request.user,
            classroom=classroom,
            kind=kind,
            questions=questions,
            pages=pages,
            **form.audience,
            **settings,
        )


@teacher_required
def find_questions(request: SignedInRequest, classroom_id: int) -> HttpResponse:
    picker = ChosenForm(request.GET, teacher=request.user, classroom=find_classroom(request, classroom_id))
    return render(request, "assignments/found_questions.html", {"picker": picker})


@teacher_required
def settings(request: SignedInRequest, assignment_id: int) -> HttpResponse:
    assignment = find_assignment(request, assignment_id)
    # A model form writes on its instance, even what it then refuses.
    edited = Assignment.objects.get(pk=assignment.pk)
    form = SettingsForm(request.POST or None, classroom=assignment.classroom, kind=assignment.kind, instance=edited)
    if form.is_valid():
        with showing_refusal(request):
            is_later = form.settings["due_at"] > assignment.due_at
            editing.change_assignment(assignment, teacher=request.user, **form.settings)
            if is_later:
                _say_who_stays_closed(request, assignment)
            if {"who", "students"} & set(form.changed_data):
                editing.change_audience(assignment, teacher=request.user, **form.audience)
            messages.success(request, _("The changes are saved."))
            return redirect(assignment)
    return render_tab(request, assignment, "settings", form=form, copy_form=_CopyForm(None, request=request))


def _say_who_stays_closed(request: SignedInRequest, assignment: Assignment) -> None:
    closed = editing.kept_closed(assignment).filter(stopped_at=None).select_related("student")
    links = [(reverse("assignments:work", args=[each.pk]), each.student) for each in closed]
    if links:
        said = _("It stays closed for those who have seen its solutions. Choose a name to hand the work back:")
        messages.warning(request, format_html("{} {}", said, format_html_join(", ", '<a href="{}">{}</a>', links)))


class _CopyForm(forms.Form):
    classroom: forms.Field = forms.ModelChoiceField(None)

    def __init__(self, data: Any, *, request: SignedInRequest) -> None:
        super().__init__(data)
        fields: Any = self.fields
        fields["classroom"].label = _("Copy to")
        fields["classroom"].queryset = Classroom.objects.visible_to(request.user).current()


@teacher_required
@require_POST
def copy(request: SignedInRequest, assignment_id: int) -> HttpResponse:
    assignment, form = find_assignment(request, assignment_id), _CopyForm(request.POST, request=request)
    with showing_refusal(request):
        if not form.is_valid():
            raise ValidationError(_("Choose one of your classes."))
        copied = editing.copy_assignment(assignment, teacher=request.user, **form.cleaned_data)
        messages.success(request, _("It is set for %(name)s. Check its dates.") % {"name": copied.classroom.name})
        return redirect("assignments:settings", copied.pk)
    return redirect("assignments:settings", assignment.pk)


@teacher_required
@require_POST
def close(request: SignedInRequest, assignment_id: int) -> HttpResponse:
    assignment = find_assignment(request, assignment_id)
    with showing_refusal(request):
        editing.close_assignment(assignment, teacher=request.user)
        messages.success(request, _("It is closed. Drafts are being handed in."))
    return redirect(assignment)


@teacher_required
@require_POST
def release(request: SignedInRequest, assignment_id: int) -> HttpResponse:
    assignment = find_assignment(request, assignment_id)
    editing.release(assignment, teacher=request.user, solutions="solutions" in request.POST)
    return redirect(assignment)


@teacher_required
@require_POST
def delete(request: SignedInRequest, assignment_id: int) -> HttpResponse:
    assignment = find_assignment(request, assignment_id)
    with showing_refusal(request):
        editing.delete_assignment(assignment, teacher=request.user)
        messages.success(request, _("The assignment is deleted."))
        return redirect("assignments:list", assignment.classroom_id)
    return redirect("assignments:settings", assignment_id)


@teacher_required
def preview(request: SignedInRequest, assignment_id: int) -> HttpResponse:
    assignment = find_assignment(request, assignment_id)
    questions = [question for question in questions_of(assignment) if not question.is_withdrawn]
    asked = request.GET.get("question")
    shown = next((each for each in questions if str(each.position) == asked), questions[0] if questions else None)
    return render_tab(request, assignment, "preview", questions=questions, shown=shown, no_answer=Answer())


@teacher_required
@require_POST
def try_answer(request: SignedInRequest, assignment_id: int, position: int, part: int) -> HttpResponse:
    """Marks as for a student, and records nothing."""
    assigned = get_object_or_404(
        find_assignment(request, assignment_id).questions.exclude(item=None), position=position
    )
    question = shown_question(assigned.revision)
    if part >= len(question.parts):
        raise Http404
    try:
        context = try_out(question, part, Answer.from_form(request.POST))
    except ValidationError as error:
        context = {"problem": error.messages[0]}
    return render(request, "authoring/tried.html", context)
