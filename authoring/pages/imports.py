"""Importing questions, with a preview in which they are mended."""

from collections import Counter
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.core.paginator import Paginator
from django.db import transaction
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import get_language, gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from accounts.access import SignedInRequest, teacher_required
from authoring import tasks
from authoring.editor.fields import MARKS
from authoring.editor.question_form import QuestionForm, editor_data, rearranged
from authoring.importing import (
    Fate,
    confirm_import,
    findings_in,
    forecast,
    hold_import,
    lacks_only_a_key,
    mend_entry,
    question_to_mend,
)
from authoring.models import QuestionImport
from authoring.pages.exchange import download
from exchange.entries import shorten
from exchange.reading import read_questions
from i18n import SOURCE_LANGUAGE
from questions.answers import Answer
from questions.models import Item
from questions.own_skills import skill_choices, skills_for
from questions.skill_select import SkillSelect
from userfiles.errors import UnreadableFile
from userfiles.export import CSV_TYPE, stream_csv
from userfiles.limits import read_bytes

PAGE_SIZE = 50
SAMPLE_SHEET = [
    [_("Question"), _("Type"), "A", "B", "C", "D", _("Answer"), MARKS, _("Explanation")],
    [_("Which number is prime?"), _("choice"), "4", "7", "9", "15", "B", 1, _("Only 1 and 7 divide 7.")],
    [_("Work out 0.4 × 30."), "", "", "", "", "", "12", 2, ""],
    [_("A cube has ___ faces and ___ edges."), "", "", "", "", "", "6; 12", 2, ""],
]


class SourceForm(forms.Form):
    file = forms.FileField(
        label=_("A file"),
        required=False,
        help_text=_(
            "Word (.docx), Excel (.xlsx), CSV, GIFT, Aiken, Moodle XML or a QTI zip from Canvas, "
            "up to 50 MB and 5,000 questions."
        ),
    )
    pasted = forms.CharField(
        label=_("Or paste a numbered list"), required=False, strip=False, widget=forms.Textarea({"rows": 10})
    )

    def clean(self) -> dict[str, Any]:
        file, pasted = self.cleaned_data.get("file"), self.cleaned_data.get("pasted", "")
        if self.errors:
            return {}
        if bool(file) == bool(pasted.strip()):
            raise ValidationError(_("Choose a file or paste some questions, but not both."))
        try:
            batch = read_questions(read_bytes(file), file.name) if file else read_questions(pasted)
        except UnreadableFile as error:
            raise ValidationError(error.say(get_language() or SOURCE_LANGUAGE)) from error
        if not batch.entries:
            raise ValidationError(_("No questions were found."))
        return {"batch": batch, "name": file.name if file else ""}


class ConfirmForm(forms.Form):
    skill = forms.ChoiceField(label=_("Skill, for questions that name none"), required=False, widget=SkillSelect)
    is_shared = forms.BooleanField(label=_("Share with the school's teachers"), required=False)
    marks_by_hand = forms.BooleanField(
        label=_("Publish the questions that lack only an answer. I will mark them myself."), required=False
    )

    def __init__(self, data: Any, held: QuestionImport) -> None:
        # A question that is being mended has fields of the same names.
        super().__init__(data, auto_id="import-%s")
        fields: Any = self.fields
        fields["skill"].choices = [("", _("None")), *skill_choices(held.teacher)]
        if not any(map(lacks_only_a_key, held.entries)):
            del fields["marks_by_hand"]


@teacher_required
def start_import(request: SignedInRequest) -> HttpResponse:
    form = SourceForm(request.POST, request.FILES) if request.method == "POST" else SourceForm()
    if form.is_valid():
        held = hold_import(form.cleaned_data["batch"], teacher=request.user, name=form.cleaned_data["name"])
        return redirect("authoring:import", held.pk)
    return render(request, "authoring/import_start.html", {"form": form})


@teacher_required
@require_safe
def sample_sheet(request: SignedInRequest) -> HttpResponse:
    rows = ([cell if isinstance(cell, int) else str(cell) for cell in row] for row in SAMPLE_SHEET)
    return download(b"".join(stream_csv(rows)), "questions.csv", CSV_TYPE)


@teacher_required
def show_import(request: SignedInRequest, import_id: int) -> HttpResponse:
    held = get_object_or_404(QuestionImport.objects.visible_to(request.user), pk=import_id)
    form = ConfirmForm(request.POST if request.method == "POST" else None, held)
    if form.is_valid():
        skill = skills_for(request.user).filter(pk=form.cleaned_data["skill"]).first()
        is_long = len(held.entries) > PAGE_SIZE
        with transaction.atomic():
            marks_by_hand = form.cleaned_data.get("marks_by_hand", False)
            confirm_import(held, skill=skill, is_shared=form.cleaned_data["is_shared"], marks_by_hand=marks_by_hand)
            if is_long:
                tasks.import_questions.enqueue(key=str(held.pk), import_id=held.pk)
        if not is_long:
            tasks.import_questions(import_id=held.pk)
        return redirect("authoring:import", held.pk)
    if held.confirmed_at:
        return _result(request, held)
    return _preview(request, held, form, request.GET.get("page"))


def _in_order(held: QuestionImport) -> list[int]:
    """What needs the teacher's eye comes first, however long the file, and stays there once it is mended."""
    entries = held.entries
    return sorted(
        range(len(entries)), key=lambda place: not entries[place].get("comes_first", entries[place]["problems"])
    )


def _preview(
    request: SignedInRequest, held: QuestionImport, form: ConfirmForm, number: Any, /, **more: Any
) -> HttpResponse:
    page = Paginator(_in_order(held), PAGE_SIZE).get_page(number)
    # The editor's own requests replace nothing but its fields.
    places = [more["mending"]] if more and "HX-Request" in request.headers else page
    cards = [(place, forecast(held.entries[place], teacher=request.user)) for place in places]
    cards.sort(key=lambda card: not (card[1].fate in (Fate.DRAFT, Fate.SKIPPED) or card[1].is_mended))
    context = {"held": held, "confirm_form": form, "page": page, "cards": cards, "findings": findings_in(held.problems)}
    readable = sum(entry["question"] is not None for entry in held.entries)
    return render(
        request, "authoring/import_preview.html", context | more | {"readable": readable, "no_answer": Answer()}
    )


@teacher_required
def mend_import(request: SignedInRequest, import_id: int, place: int) -> HttpResponse:
    """The preview, with the editor's fields open under one question."""
    held = get_object_or_404(QuestionImport.objects.visible_to(request.user), pk=import_id)
    if place >= len(held.entries):
        raise Http404
    entry, number = held.entries[place], _in_order(held).index(place) // PAGE_SIZE + 1
    back = f"{reverse('authoring:import', args=[held.pk])}?page={number}#entry-{place}"
    question = question_to_mend(entry)
    if request.method == "POST":
        data: Any = rearranged(request.POST, request.POST.get("change", ""))
    elif held.confirmed_at:
        return redirect(back)
    else:
        data = editor_data(
            question, Item(title=entry["title"], difficulty=entry["difficulty"], skill_id=entry["skill"])
        )
    form = QuestionForm(data, teacher=request.user, original=question)
    refusal = ""
    if "save" in request.POST and form.unreadable_fields():
        refusal = gettext("Mend the fields that are marked below.")
    elif "save" in request.POST:
        try:
            mend_entry(
                held,
                place,
                form.question(),
                **{name: form.cleaned_data[name] for name in ("title", "skill", "difficulty")},
            )
            return redirect(back)
        except ValidationError as error:
            refusal = error.messages[0]
    return _preview(
        request, held, ConfirmForm(None, held), number, mending=place, form=form, refusal=refusal, back=back
    )


def _result(request: SignedInRequest, held: QuestionImport) -> HttpResponse:
    unpublished = [
        {
            "line": entry["line"],
            "text": shorten(entry["source"]),
            "fate": fate,
            "item_id": item_id,
            "findings": forecast(entry, teacher=None).findings,
        }
        for entry, (fate, item_id) in zip(held.entries, held.outcomes, strict=False)
        if held.is_finished and fate in ("draft", "skipped")
    ]
    context = {"held": held, "counts": dict(Counter(fate for fate, _id in held.outcomes)), "unpublished": unpublished}
    return render(
        request, "authoring/import_result.html", context | {"job": tasks.import_questions.latest(str(held.pk))}
    )
