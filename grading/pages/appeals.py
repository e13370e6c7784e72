"""A student's appeal against a mark."""

from datetime import timedelta
from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.access import SignedInRequest, student_required
from accounts.sql import select
from grading.models import Appeal, Submission
from grading.policy import policy_for
from grading.review.appeals import appeal_mark, has_marks_to_win

REPLIES_SHOWN_DAYS = 7
_ANY_REPLY = """
    SELECT 1 FROM grading_appeal a CROSS JOIN grading_grade g CROSS JOIN grading_submission s
    WHERE g.id = a.decision_id AND g.created_at >= %s AND s.id = a.submission_id AND s.student_id = %s LIMIT 1"""


class AppealForm(forms.ModelForm):
    class Meta:
        model = Appeal
        fields = ["reason"]
        widgets = {"reason": forms.Textarea({"rows": 3})}


@student_required
def appeal(request: SignedInRequest, submission_id: int) -> HttpResponse:
    own = Submission.objects.visible_to(request.user).released().select_related("grade")
    submission = get_object_or_404(own.select_related("exercise", "revision__item"), pk=submission_id)
    submission.student = submission.exercise.student = request.user
    if submission.exercise.revision_id == submission.revision_id:
        submission.exercise.revision = submission.revision
    back = policy_for(submission.exercise).page_url
    form = AppealForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            appeal_mark(submission, student=request.user, **form.cleaned_data)
        except ValidationError as error:
            form.add_error(None, error)
        else:
            messages.success(request, _("Your teacher will look at this mark again."))
            return redirect(back)
    other_tries = own.filter(exercise=submission.exercise, part=submission.part, appeal=None).exclude(pk=submission.pk)
    context = {
        "submission": submission,
        "appeal": getattr(submission, "appeal", None),
        "may_appeal": has_marks_to_win(submission),
        "other_tries": [each for each in other_tries.order_by("attempt") if has_marks_to_win(each)],
        "form": form,
        "back": back,
    }
    return render(request, "grading/review/appeal.html", context)


def replies_panel(request: SignedInRequest) -> dict[str, Any] | None:
    since = timezone.now() - timedelta(days=REPLIES_SHOWN_DAYS)
    # Few students have any, and this takes a fraction of the time that reading them does.
    if not select(_ANY_REPLY, since, request.user.pk):
        return None
    replied = Appeal.objects.visible_to(request.user).filter(decision__created_at__gte=since)
    appeals = list(replied.select_related("decision", "contested").order_by("-decision")[:3])
    return {"appeals": appeals} if appeals else None
