from itertools import groupby
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts.access import SignedInRequest, student_required, teacher_required
from authoring.models import QuestionReport
from authoring.reports import close_reports, report_question
from grading.pages.exercises import own_exercise
from grading.policy import policy_for
from questions.models import Item

MOST_SHOWN = 200


class ReportForm(forms.ModelForm):
    reason = forms.ChoiceField(
        label=QuestionReport._meta.get_field("reason").verbose_name,
        choices=QuestionReport.Reason,
        widget=forms.RadioSelect,
    )

    class Meta:
        model = QuestionReport
        fields = ["reason", "comment"]
        widgets = {"comment": forms.Textarea({"rows": 3})}


@student_required
def report(request: SignedInRequest, exercise_id: int) -> HttpResponse:
    exercise = own_exercise(request.user, exercise_id)
    form = ReportForm(request.POST if request.method == "POST" else None)
    back = policy_for(exercise).page_url
    if form.is_valid():
        report_question(exercise, student=request.user, **form.cleaned_data)
        messages.success(request, _("Thank you. Your teacher will look at this question."))
        return redirect(back)
    return render(request, "authoring/report.html", {"form": form, "back": back})


@teacher_required
@require_safe
def reports(request: SignedInRequest) -> HttpResponse:
    waiting = QuestionReport.objects.visible_to(request.user).open()
    listed = list(
        waiting.select_related("exercise__student", "exercise__revision").order_by("exercise__revision__item", "pk")[
            :MOST_SHOWN
        ]
    )
    item_ids = {each.exercise.revision.item_id for each in listed}
    reachable = set(Item.objects.visible_to(request.user).filter(pk__in=item_ids).values_list("pk", flat=True))
    groups = [
        {"item_id": item_id, "is_reachable": item_id in reachable, "reports": list(group)}
        for item_id, group in groupby(listed, key=lambda each: each.exercise.revision.item_id)
    ]
    return render(request, "authoring/reports.html", {"groups": groups})


@teacher_required
@require_POST
def dismiss_reports(request: SignedInRequest, item_id: int) -> HttpResponse:
    close_reports(item_id, teacher=request.user)
    return redirect("authoring:reports")


def waiting_reports(request: SignedInRequest) -> dict[str, Any] | None:
    count = QuestionReport.objects.visible_to(request.user).open().count()
    return {"report_count": count} if count else None
