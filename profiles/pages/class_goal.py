"""A teacher sets the class goal, or turns it off."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.access import SignedInRequest, find_classroom, running_class_required, teacher_required
from profiles.class_goals import SMALLEST_CLASS, progress_to, set_class_goal
from profiles.models import ClassGoal
from profiles.models.class_goal import FEWEST_QUESTIONS, MOST_QUESTIONS


class GoalForm(forms.Form):
    questions_each = forms.IntegerField(
        label=gettext_lazy("Questions a week for each student"),
        help_text=gettext_lazy("From 5 to 200. Practice and set work both count, right or wrong."),
        min_value=FEWEST_QUESTIONS,
        max_value=MOST_QUESTIONS,
    )


@teacher_required
@running_class_required
def class_goal(request: SignedInRequest, classroom_id: int) -> HttpResponse:
    classroom = find_classroom(request, classroom_id)
    goal = ClassGoal.objects.filter(classroom=classroom).first()
    form = GoalForm(request.POST or None, initial={"questions_each": (goal or ClassGoal()).questions_each})
    if "turn_off" in request.POST:
        set_class_goal(classroom, None, teacher=request.user)
        messages.success(request, _("The class goal is off."))
    elif form.is_valid():
        set_class_goal(classroom, form.cleaned_data["questions_each"], teacher=request.user)
        messages.success(request, _("The class goal is set."))
    else:
        context = {"goal": goal, "progress": goal and progress_to(goal), "smallest": SMALLEST_CLASS, "form": form}
        return render(request, "profiles/set_class_goal.html", context | {"classroom": classroom})
    return redirect("profiles:class_goal", classroom.pk)
