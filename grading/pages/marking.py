"""A teacher's list of what needs marking, and the page on which one answer is marked."""

from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.access import SignedInRequest, teacher_required
from grading.marking import override_grade
from grading.models import Submission


class MarkForm(forms.Form):
    marks = forms.FloatField(label=gettext_lazy("Marks"), min_value=0)
    comment = forms.CharField(
        label=gettext_lazy("Comment for the student"),
        required=False,
        max_length=2000,
        widget=forms.Textarea({"rows": 2}),
    )
    seen_grade_id = forms.IntegerField(required=False, widget=forms.HiddenInput)


@teacher_required
def review_queue(request: SignedInRequest) -> HttpResponse:
    waiting = Submission.objects.visible_to(request.user).awaiting_review().with_details().order_by("pk")
    return render(
        request, "grading/review_queue.html", {"page": Paginator(waiting, 50).get_page(request.GET.get("page"))}
    )


@teacher_required
def submission(request: SignedInRequest, submission_id: int) -> HttpResponse:
    submission = get_object_or_404(Submission.objects.visible_to(request.user).with_details(), pk=submission_id)
    was_waiting = submission.needs_review
    form = MarkForm(request.POST or None, initial={"seen_grade_id": submission.grade_id or 0})
    if form.is_valid():
        try:
            override_grade(submission, teacher=request.user, **form.cleaned_data)
        except ValidationError as error:
            messages.error(request, error.messages[0])
            form = MarkForm(initial=form.cleaned_data | {"seen_grade_id": submission.grade_id or 0})
        else:
            messages.success(request, _("The mark is saved."))
            return redirect("grading:review_queue") if was_waiting else redirect("grading:submission", submission.pk)
    history = submission.grades.select_related("given_by").order_by("-pk")
    return render(request, "grading/mark.html", {"submission": submission, "form": form, "history": history})
