"""A teacher's view of one class."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import render

from accounts.access import SignedInRequest, find_classroom, teacher_required
from accounts.models import User
from profiles.insights import heat_map as heat_maps
from profiles.insights.concerns import absentees, concerns
from profiles.insights.groups import suggest_groups
from profiles.insights.growth import first_monday, weeks_of
from profiles.insights.left_out import answers_left_out
from profiles.insights.misconceptions import RECENT_DAYS, shared_misconceptions
from profiles.insights.picture import Picture, picture_of
from profiles.units import class_units

STUCK_SHOWN_AT_HOME = 6


@teacher_required
def today(request: SignedInRequest, classroom_id: int) -> HttpResponse:
    classroom = find_classroom(request, classroom_id)
    picture = picture_of(classroom.present_students)
    found = concerns(picture)
    context = {
        "classroom": classroom,
        "picture": picture,
        "concerns": found,
        "need_help": [concern.student for concern in found],
        "need_help_with": [skill for concern in found for skill in concern.skills],
        "unit_skills": [skill for unit in class_units(classroom) if unit.is_current for skill in unit.skill_ids],
        "absentees": absentees(picture),
        "grouping": suggest_groups(picture, found),
        "left_out": _left_out_of_an_empty_page(picture),
    }
    return render(request, "profiles/today.html", context)


@teacher_required
def heat_map(request: SignedInRequest, classroom_id: int) -> HttpResponse:
    classroom = find_classroom(request, classroom_id)
    picture = picture_of(classroom.present_students)
    views = heat_maps.views_of(picture, class_units(classroom))
    view = next((each for each in views if each.key == request.GET.get("topic")), views[0])
    context = {"classroom": classroom, "map": heat_maps.heat_map(picture, view), "views": views, "view": view}
    return render(request, "profiles/heat_map.html", context | {"left_out": _left_out_of_an_empty_page(picture)})


@teacher_required
def misconceptions(request: SignedInRequest, classroom_id: int) -> HttpResponse:
    classroom = find_classroom(request, classroom_id)
    students = list(classroom.present_students)
    shared = shared_misconceptions(students)
    context = {"classroom": classroom, "shared": shared, "size": len(students), "days": RECENT_DAYS}
    return render(request, "profiles/misconceptions.html", context)


@teacher_required
def growth(request: SignedInRequest, classroom_id: int) -> HttpResponse:
    classroom = find_classroom(request, classroom_id)
    learners = picture_of(classroom.present_students).learners
    left_out = answers_left_out(learners, since=first_monday())
    context = {"classroom": classroom, "weeks": weeks_of(learners), "left_out": left_out}
    return render(request, "profiles/growth.html", context)


def _left_out_of_an_empty_page(picture: Picture) -> int:
    return 0 if picture.skills else answers_left_out(picture.learners)


def stuck_panel(request: SignedInRequest) -> dict[str, Any] | None:
    """Only the classes that this person teaches: an admin is not told of the whole school."""
    students = User.objects.enrolled_in(request.user.taught_classrooms.current())
    stuck = [concern for concern in concerns(picture_of(students)) if concern.stuck_on]
    return {"stuck": stuck[:STUCK_SHOWN_AT_HOME], "stuck_count": len(stuck)} if stuck else None
