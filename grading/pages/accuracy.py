"""How far the machine's marks agree with the teacher's, and how far the teacher lets it go."""

from datetime import timedelta
from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_GET, require_POST

from accounts.access import SignedInRequest, showing_refusal, teacher_required
from accounts.models import User
from grading.accuracy import automatic
from grading.accuracy.report import report_on
from grading.models import MarkingChoice, Submission
from grading.written.reviewing import learning_card
from grading.written.scheme import PROSE_TYPES, WRITTEN_TYPES

RECENT_DAYS = 90


class ChoiceForm(forms.Form):
    question_type = forms.ChoiceField(choices=[(each, each) for each in WRITTEN_TYPES], widget=forms.HiddenInput)
    allows_automatic = forms.BooleanField(label=gettext_lazy("Let sure suggestions stand without me"), required=False)
    blind_percent = forms.TypedChoiceField(
        label=gettext_lazy("Share of new answers to mark blind"),
        choices=[(percent, f"{percent}%") for percent in (0, 10, 20, 50, 100)],
        coerce=int,
    )


@teacher_required
@require_GET
def accuracy(request: SignedInRequest) -> HttpResponse:
    submissions, is_all_time = Submission.objects.markable_by(request.user), "all" in request.GET
    recent = submissions.filter(submitted_at__gte=timezone.now() - timedelta(days=RECENT_DAYS))
    report = report_on(submissions if is_all_time else recent)
    answers = Submission.objects.with_details().in_bulk([each.submission_id for each in report.worst])
    chosen = {choice.question_type: choice for choice in MarkingChoice.objects.visible_to(request.user)}
    context = {
        "days": None if is_all_time else RECENT_DAYS,
        "compared": [each for each in report.markers if each.rows],
        "uncompared": [each for each in report.markers if not each.rows],
        "worst": [(each, answers[each.submission_id]) for each in report.worst],
        "choices": [
            _choice_card(request.user, chosen.get(each) or MarkingChoice(question_type=each)) for each in WRITTEN_TYPES
        ],
        "needs": {"checked": automatic.FEWEST_CHECKED, "blind": automatic.FEWEST_BLIND},
    }
    return render(request, "grading/accuracy/page.html", context)


@teacher_required
@require_POST
def choose(request: SignedInRequest) -> HttpResponse:
    form = ChoiceForm(request.POST)
    with showing_refusal(request):
        if not form.is_valid():
            raise ValidationError(_("That choice is not one of those offered."))
        automatic.choose_marking(request.user, **form.cleaned_data)
        messages.success(request, _("Your choice is saved."))
    return redirect("grading:accuracy")


@teacher_required
@require_GET
def learning(request: SignedInRequest, submission_id: int) -> HttpResponse:
    submission = get_object_or_404(Submission.objects.visible_to(request.user), pk=submission_id)
    return render(request, "grading/accuracy/learning.html", learning_card(request.user, submission))


def switched_off_panel(request: SignedInRequest) -> dict[str, Any] | None:
    choices = list(MarkingChoice.objects.visible_to(request.user).exclude(switched_off_at=None))
    return {"switched_off": choices} if choices else None


def _choice_card(teacher: User, choice: MarkingChoice) -> dict[str, Any]:
    question_type = choice.question_type
    form = ChoiceForm(
        initial={name: getattr(choice, name) for name in ChoiceForm.base_fields}, auto_id=f"{question_type}-%s"
    )
    if question_type not in PROSE_TYPES:
        del form.fields["allows_automatic"]
    comparisons = automatic.sure_comparisons(teacher, question_type) if choice.allows_automatic else []
    markers = dict.fromkeys(each.marker for each in comparisons)
    return {"choice": choice, "form": form, "records": [(m, automatic.track_record(comparisons, m)) for m in markers]}
