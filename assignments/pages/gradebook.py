"""The gradebook, and its export."""

import tempfile

from django import forms
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import FileResponse, Http404, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.access import SignedInRequest, find_classroom, teacher_required
from accounts.models import Classroom
from assignments.deadlines import settle_overdue
from assignments.gradebook import average_of, gradebook_table, listed_in, marks_table, rows_for, rows_to_export
from assignments.models import Assignment, Sitting
from assignments.pages.lookup import ASSIGNMENTS_A_PAGE
from userfiles.export import CSV_TYPE, XLSX_TYPE, stream_csv, write_xlsx


class DateInput(forms.DateInput):
    input_type = "date"


class PeriodForm(forms.Form):
    since = forms.DateField(label=gettext_lazy("Due from"), required=False, widget=DateInput)
    until = forms.DateField(label=gettext_lazy("Due up to"), required=False, widget=DateInput)


def _assignments_in(classroom: Classroom, period: PeriodForm) -> QuerySet[Assignment]:
    settle_overdue(Sitting.objects.filter(assignment__classroom=classroom))
    assignments = classroom.assignments.filter(opens_at__lte=classroom.archived_at or timezone.now())
    dates = period.cleaned_data if period.is_valid() else {}
    if since := dates.get("since"):
        assignments = assignments.filter(due_at__date__gte=since)
    if until := dates.get("until"):
        assignments = assignments.filter(due_at__date__lte=until)
    return assignments


@teacher_required
def gradebook(request: SignedInRequest, classroom_id: int) -> HttpResponse:
    classroom, period = find_classroom(request, classroom_id), PeriodForm(request.GET)
    in_period = _assignments_in(classroom, period)
    page = None if period.has_changed() else Paginator(in_period, ASSIGNMENTS_A_PAGE).get_page(request.GET.get("page"))
    assignments = list(in_period if page is None else page)
    rows = rows_for(listed_in(classroom), assignments)
    averages = [average_of([row.entries[column] for row in rows]) for column in range(len(assignments))]
    context = {"classroom": classroom, "period": period, "assignments": assignments, "rows": rows, "averages": averages}
    return render(request, "assignments/gradebook.html", context | {"page": page})


@teacher_required
def export(request: SignedInRequest, classroom_id: int, extension: str) -> FileResponse:
    """Written to a temporary file, so that memory stays bounded and a failure is an error, not half a table."""
    classroom = find_classroom(request, classroom_id)
    if extension not in ("csv", "xlsx"):
        raise Http404
    assignments = list(_assignments_in(classroom, PeriodForm(request.GET)))
    rows = list(rows_to_export(classroom, assignments))
    file = tempfile.TemporaryFile()  # noqa: SIM115 - the response closes it
    if extension == "csv":
        file.writelines(stream_csv(gradebook_table(classroom, assignments, rows)))
    else:
        sheets = {
            _("Gradebook"): gradebook_table(classroom, assignments, rows),
            _("Marks"): marks_table(assignments, rows),
        }
        write_xlsx(sheets, file)
    file.seek(0)
    class_name = "".join(letter if letter.isalnum() else "-" for letter in classroom.name)
    title = _("Gradebook")
    name = f"{class_name}-{title}-{timezone.localdate()}.{extension}"
    return FileResponse(
        file, as_attachment=True, filename=name, content_type=CSV_TYPE if extension == "csv" else XLSX_TYPE
    )
