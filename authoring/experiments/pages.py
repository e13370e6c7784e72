"""Starting an experiment, reading its report, and a student's ratings."""

from itertools import combinations
from typing import Any

from django import forms
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from accounts.access import SignedInRequest, student_required, teacher_required
from accounts.models import Classroom, User
from authoring.drafting.team import ROLES, missing_roles
from authoring.experiments.arms import end_experiment, sides_of, start_experiment
from authoring.experiments.ratings import rate_question
from authoring.experiments.report import FEWEST, report_on
from authoring.models import Experiment
from grading.models import Exercise
from grading.policy import policy_for
from llmgateway.prompt_files import prompt_versions


class ExperimentForm(forms.Form):
    classroom = forms.ModelChoiceField(Classroom.objects.none(), label=_("For the class"), empty_label=None)
    comparison = forms.ChoiceField(label=_("Compare"), widget=forms.RadioSelect, initial="0")

    def __init__(self, data: Any, *, teacher: User) -> None:
        super().__init__(data)
        self.teacher = teacher
        self.offered = {"0": Experiment()} | {
            f"{role}-{a}-{b}": Experiment(role=role, version_a=a, version_b=b)
            for role in ROLES
            for a, b in combinations(prompt_versions(f"authoring/{role}"), 2)
        }
        if isinstance(classroom := self.fields["classroom"], forms.ModelChoiceField):
            classroom.queryset = Classroom.objects.visible_to(teacher).current()
        if isinstance(comparison := self.fields["comparison"], forms.ChoiceField):
            comparison.choices = [(name, " / ".join(sides_of(each))) for name, each in self.offered.items()]

    def start(self) -> Experiment:
        chosen = self.offered[self.cleaned_data["comparison"]]
        versions = (chosen.version_a, chosen.version_b) if chosen.version_a and chosen.version_b else None
        return start_experiment(
            self.cleaned_data["classroom"], teacher=self.teacher, role=chosen.role, versions=versions
        )


@teacher_required
def experiments(request: SignedInRequest) -> HttpResponse:
    form = ExperimentForm(request.POST if request.method == "POST" else None, teacher=request.user)
    if form.is_valid():
        try:
            return redirect(form.start())
        except forms.ValidationError as error:
            form.add_error(None, error)
    begun = Experiment.objects.visible_to(request.user).select_related("classroom").order_by("-pk")
    context = {
        "form": form,
        "experiments": [(each, sides_of(each)) for each in begun],
        "missing_roles": missing_roles(),
    }
    return render(request, "authoring/drafting/experiments.html", context)


@teacher_required
def experiment(request: SignedInRequest, experiment_id: int) -> HttpResponse:
    shown = get_object_or_404(Experiment.objects.visible_to(request.user), pk=experiment_id)
    if request.method == "POST":
        end_experiment(shown, teacher=request.user)
        return redirect(shown)
    context = {"experiment": shown, "sides": sides_of(shown), "measures": report_on(shown), "fewest": FEWEST}
    return render(request, "authoring/drafting/experiment.html", context)


@student_required
@require_POST
def rate(request: SignedInRequest, exercise_id: int) -> HttpResponse:
    exercise = get_object_or_404(Exercise.objects.visible_to(request.user), pk=exercise_id)
    taps = {name: request.POST[name] == "yes" for name in ("is_clear", "is_interesting") if name in request.POST}
    rating = rate_question(exercise, student=request.user, **taps)
    if not request.headers.get("HX-Request"):
        return redirect(policy_for(exercise).page_url)
    return render(request, "authoring/drafting/rating.html", {"exercise": exercise, "rating": rating})
