"""For a room with no devices: printing, and entering marks given on paper."""

import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.core.paginator import Paginator
from django.http import Http404, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST

from accounts.access import SignedInRequest, find_classroom, showing_refusal, teacher_required
from assignments.answer_keys import keys_for
from assignments.models import AssignedQuestion, Assignment, Kind
from assignments.pages.lookup import find_assignment, render_tab
from assignments.paper_marks import clear_mark, enter_marks
from assignments.printed_sheets import part_label
from assignments.scores import PartScore, Score, Status, score_of, scores_of
from assignments.scripts.blanks import is_same_for_all
from assignments.student_questions import questions_of
from assignments.tasks import make_sheets
from assignments.worksheets import (
    MOST_VERSIONS,
    check_printable,
    issue_versions,
    mistake_sheets,
    printed_sittings,
    sheets_of,
    takes_long_to_issue,
)
from jobs.health import lacks_a_worker
from jobs.models import Job

QUESTIONS_A_BATCH, MISTAKE_BOOKS_A_BATCH = 100, 3


class VersionsForm(forms.Form):
    versions = forms.TypedChoiceField(
        label=gettext_lazy("Versions"),
        required=False,
        coerce=int,
        empty_value=None,
        choices=[
            *((count, count) for count in range(1, MOST_VERSIONS + 1)),
            ("", gettext_lazy("One for each student")),
        ],
    )


@teacher_required
def prepare_printing(request: SignedInRequest, assignment_id: int) -> HttpResponse:
    assignment = find_assignment(request, assignment_id)
    form = VersionsForm(request.POST or None, initial={"versions": 1 if assignment.kind == Kind.PAPER else 2})
    if form.is_valid():
        with showing_refusal(request):
            _make_sheets(request, assignment, form.cleaned_data["versions"])
            return redirect("assignments:sheets", assignment.pk)
    if assignment.questions.filter(is_personal=True).exists():
        form.fields["versions"].widget = forms.Select(choices=[("", _("One for each student"))])
    is_printed, same = assignment.sittings.exclude(version=None).exists(), is_same_for_all(assignment)
    return render_tab(request, assignment, "print", form=form, is_printed=is_printed, is_same_for_all=same)


def _make_sheets(request: SignedInRequest, assignment: Assignment, versions: int | None) -> None:
    teacher, language = request.user, request.LANGUAGE_CODE
    if takes_long_to_issue(assignment) or _unfinished_job(assignment):
        check_printable(assignment, teacher=teacher, versions=versions)
        make_sheets.enqueue(
            key=str(assignment.pk),
            assignment_id=assignment.pk,
            teacher_id=teacher.pk,
            versions=versions,
            language=language,
        )
    else:
        issue_versions(assignment, teacher=teacher, versions=versions, language=language)


def _unfinished_job(assignment: Assignment) -> Job | None:
    job = make_sheets.latest(str(assignment.pk))
    return job if job and not job.is_finished else None


def _printout(
    request: SignedInRequest, template: str, assignment: Assignment, context: Callable[[], dict[str, Any]]
) -> HttpResponse:
    """While a job is making the sheets, it shows only how far that has come."""
    if job := _unfinished_job(assignment):
        return render(request, template, {"assignment": assignment, "job": job, "lacks_a_worker": lacks_a_worker(job)})
    if "waiting" in request.GET:
        return HttpResponse(headers={"HX-Refresh": "true"})
    return render(request, template, {"assignment": assignment, "has_failed": _has_failed(assignment)} | context())


def _has_failed(assignment: Assignment) -> bool:
    job = make_sheets.latest(str(assignment.pk))
    has_stopped = job is not None and job.is_finished and job.status != Job.Status.DONE
    return has_stopped and assignment.sittings.enrolled().filter(version=None).exists()


def _batch(request: SignedInRequest, students: Sequence[Any], size: int) -> dict[str, Any]:
    """A class's sheets take seconds to draw, so the page fetches them a few students at a time."""
    batch = Paginator(students, max(size, 1)).get_page(request.GET.get("batch"))
    return {"batch": batch, "had_sheets": "had_sheets" in request.GET}


@teacher_required
def sheets(request: SignedInRequest, assignment_id: int) -> HttpResponse:
    assignment = find_assignment(request, assignment_id)

    def context() -> dict[str, Any]:
        size = QUESTIONS_A_BATCH // max(assignment.questions.count(), 1)
        shown = _batch(request, printed_sittings(assignment), size)
        return shown | {"sheets": sheets_of(assignment, list(shown["batch"]))}

    return _printout(request, "assignments/sheets.html", assignment, context)


@teacher_required
def answer_keys(request: SignedInRequest, assignment_id: int) -> HttpResponse:
    assignment = find_assignment(request, assignment_id)

    def context() -> dict[str, Any]:
        return {"sheets": keys_for(sheets_of(assignment)), "with_solutions": "solutions" in request.GET}

    return _printout(request, "assignments/answer_keys.html", assignment, context)


@teacher_required
def mistake_books(request: SignedInRequest, classroom_id: int) -> HttpResponse:
    classroom = find_classroom(request, classroom_id)
    students = list(classroom.present_students.select_related("school").order_by("name", "pk"))
    shown = _batch(request, students, MISTAKE_BOOKS_A_BATCH)
    made = mistake_sheets(list(shown["batch"]), language=request.LANGUAGE_CODE)
    return render(request, "assignments/mistake_books.html", shown | {"classroom": classroom, "sheets": made})


@dataclass(frozen=True)
class GridColumn:
    question: AssignedQuestion
    part: int
    out_of: int

    @cached_property
    def label(self) -> str:
        return part_label(self.question, self.part)

    @cached_property
    def address(self) -> str:
        """It follows the row's. Reversing one for each box is slow."""
        return f"{self.question.position}/{self.part}/"

    def of(self, score: Score) -> PartScore | None:
        return next((each for each in score.on(self.question).parts if each.number == self.part), None)


def _columns_of(question: AssignedQuestion, scores: list[Score]) -> list[GridColumn]:
    """A personal question has other parts and marks for each student, so its columns are out of nothing."""
    if question.is_personal:
        numbers = {part.number for score in scores for part in score.on(question).parts}
        return [GridColumn(question, number, 0) for number in sorted(numbers)]
    return [GridColumn(question, part, out_of) for part, out_of in enumerate(question.part_marks) if out_of]


def _shown(part: PartScore | None) -> str:
    return f"{part.counted.marks:g}" if part and part.counted and part.counted.marks is not None else ""


def _total(score: Score) -> str:
    return f"{score.marks:g} / {score.out_of}" if score.answered else ""


@teacher_required
def marks_grid(request: SignedInRequest, assignment_id: int) -> HttpResponse:
    assignment = find_assignment(request, assignment_id)
    scores = sorted(scores_of(assignment.sittings.enrolled()), key=lambda score: score.sitting.student.name)
    columns = [
        column
        for question in questions_of(assignment)
        if question.item and not question.is_withdrawn
        for column in _columns_of(question, scores)
    ]
    rows = [
        (
            score,
            [(column, part := column.of(score), _shown(part)) for column in columns],
            _total(score),
            f"{request.path}{score.sitting.pk}/",
        )
        for score in scores
    ]
    return render_tab(request, assignment, "marks_grid", columns=columns, rows=rows)


@teacher_required
@require_POST
def save_mark(request: SignedInRequest, assignment_id: int, sitting_id: int, position: int, part: int) -> HttpResponse:
    assignment = find_assignment(request, assignment_id)
    sitting = get_object_or_404(assignment.sittings.enrolled().select_related("student"), pk=sitting_id)
    column = GridColumn(get_object_or_404(assignment.questions, position=position), part, 0)
    before = column.of(score_of(sitting))
    if before is None:
        raise Http404
    try:
        marks = _read_marks(request.POST.get("marks", ""))
        wanted = "" if marks is None else f"{marks:g}"
        if _shown(before) not in (request.POST.get("seen", ""), wanted):
            raise ValidationError(_("This mark has just been changed to %(marks)s.") % {"marks": _shown(before) or "?"})
        if _shown(before) != wanted and marks is None:
            clear_mark(sitting, column.question, part, teacher=request.user)
        elif _shown(before) != wanted and marks is not None:
            enter_marks(sitting, {(column.question, part): marks}, teacher=request.user)
    except ValidationError as error:
        return JsonResponse({"problem": error.messages[0], "marks": _shown(before)}, status=409)
    score = score_of(sitting)
    after = column.of(score)
    notes = {"is_incomplete": score.status == Status.INCOMPLETE, "is_awaiting": after and after.is_awaiting}
    reply = {"marks": _shown(after), "total": _total(score)}
    return JsonResponse({**reply, **{name: True for name, is_so in notes.items() if is_so}})


def _read_marks(typed: str) -> float | None:
    """As a Chinese or a continental keyboard types it. An empty box is no mark."""
    text = unicodedata.normalize("NFKC", typed[:20]).strip().replace(",", ".").replace("。", ".")
    if not text:
        return None
    try:
        return round(float(text), 2) + 0
    except ValueError as error:
        raise ValidationError(_("Type the marks as a number, such as 2 or 1.5.")) from error
