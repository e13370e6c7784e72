"""From a class's scheme of work to its work: a unit's samples, setting it, and weekly homework."""

from typing import Any

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.access import SignedInRequest, find_classroom, showing_refusal, teacher_required
from assignments import weekly as weekly_homework
from assignments.models import WeeklyHomework
from assignments.units import question_count, set_unit
from curriculum.samples import samples_of
from practice.schemes.places import place_of, units_of
from questions.models import Skill

SKILLS_A_PAGE = 8


class WeeklyForm(forms.ModelForm):
    class Meta:
        model = WeeklyHomework
        fields = ["weekday", "days_to_do", "count"]
        widgets = {"days_to_do": forms.Select(choices=[(days, days) for days in range(1, 8)])}
        help_texts = {
            "weekday": _("If that is today, this week’s is set at once."),
            "days_to_do": _("It is due at 08:00."),
            "count": _("From 3 to 30."),
        }


def unit_panel(request: SignedInRequest) -> dict[str, Any] | None:
    assert request.resolver_match
    classroom = find_classroom(request, request.resolver_match.kwargs["classroom_id"])
    if classroom.archived_at:
        return None
    place = place_of(classroom)
    current = place and place.current
    weekly = place and WeeklyHomework.objects.filter(classroom=classroom).first()
    return {"place": place, "unit": current, "count": current and question_count(current), "weekly": weekly}


@teacher_required
def unit(request: SignedInRequest, classroom_id: int, unit_id: int) -> HttpResponse:
    classroom = find_classroom(request, classroom_id)
    found = next((each for each in units_of(classroom) if each.pk == unit_id), None)
    if found is None:
        raise Http404
    if request.method == "POST":
        with showing_refusal(request):
            asked_at = timezone.now()
            assignment = set_unit(classroom, found, teacher=request.user)
            if assignment.created_at < asked_at:
                messages.info(request, _("You have already set this unit today. Here it is."))
            else:
                messages.success(request, _("The unit is set, and ticked as taught."))
            return redirect(assignment)
        return redirect("assignments:unit", classroom.pk, unit_id)
    page = Paginator(found.skill_ids, SKILLS_A_PAGE).get_page(request.GET.get("page"))
    skills, school = Skill.objects.in_bulk(list(page)), request.user.school
    shown = [
        (skills[each], [("", question) for _level, question in samples_of(each, school, only_middling=True)])
        for each in page
    ]
    context = {"classroom": classroom, "unit": found, "count": question_count(found), "page": page, "shown": shown}
    return render(request, "assignments/unit.html", context)


@teacher_required
def weekly(request: SignedInRequest, classroom_id: int) -> HttpResponse:
    classroom = find_classroom(request, classroom_id)
    stored = WeeklyHomework.objects.filter(classroom=classroom).first()
    initial = forms.model_to_dict(stored) if stored else None
    form = WeeklyForm(request.POST if "save" in request.POST else None, initial=initial)
    with showing_refusal(request):
        if "stop" in request.POST:
            weekly_homework.stop_weekly_homework(classroom, teacher=request.user)
        elif stored and request.POST.keys() & {"pause", "resume"}:
            weekly_homework.save_weekly_homework(classroom, teacher=request.user, is_paused="pause" in request.POST)
        elif form.is_valid():
            weekly_homework.save_weekly_homework(classroom, teacher=request.user, **form.cleaned_data)
            messages.success(request, _("The changes are saved."))
    if request.method == "POST" and not form.errors:
        # If today is the day, the teacher need not wait for the worker.
        with showing_refusal(request):
            weekly_homework.set_this_week(classroom.pk)
        return redirect("assignments:weekly", classroom.pk)
    context = {
        "classroom": classroom,
        "weekly": stored,
        "form": form,
        "skills": weekly_homework.skills_to_set(place_of(classroom)),
        "latest": classroom.assignments.exclude(week=None).first(),
    }
    return render(request, "assignments/weekly.html", context)
