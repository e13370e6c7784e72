"""A teacher's view of the course that their class follows."""

from typing import Any

from django.contrib import messages
from django.db.models import Count, Q
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from accounts.access import SignedInRequest, find_classroom, ids_in, showing_refusal, teacher_required
from accounts.models import User
from lms import courses, identities
from lms.models import Course, Member, SentMark
from lms.tasks import update_now


def course_panel(request: SignedInRequest) -> dict[str, Any] | None:
    assert request.resolver_match
    found = Course.objects.visible_to(request.user).filter(classroom=request.resolver_match.kwargs["classroom_id"])
    if (course := found.select_related("platform").first()) is None:
        return None
    is_stuck = (
        course.problem
        or course.links.exclude(problem="").exists()
        or course.members.filter(identity=None).exists()
        or courses.possible_duplicates(course)
    )
    return {"course": course, "needs_a_look": is_stuck}


@teacher_required
def course(request: SignedInRequest, classroom_id: int) -> HttpResponse:
    classroom = find_classroom(request, classroom_id)
    found = Course.objects.visible_to(request.user).filter(classroom=classroom).select_related("platform").first()
    context: dict[str, Any] = {"classroom": classroom, "course": found}
    if found is None:
        return render(request, "lms/course.html", context)
    if request.method == "POST":
        with showing_refusal(request):
            _change(request, found)
            return redirect("lms:course", classroom.pk)
    members = found.members.select_related("identity__user")
    context |= {
        "waiting": [(each, request.POST.get(f"member-{each.pk}", "")) for each in members.filter(identity=None)],
        "students": [(str(student.pk), student) for student in courses.unconnected_students(found)],
        "duplicates": courses.possible_duplicates(found),
        "connected": members.filter(identity__user__role=User.Role.STUDENT),
        "links": found.links.select_related("assignment")
        .annotate(returned=Count("sent", filter=Q(sent__has_arrived=True, sent__stage=SentMark.Stage.MARKED)))
        .order_by("-assignment__due_at"),
        "refused": SentMark.objects.filter(link__course=found)
        .exclude(problem="")
        .select_related("member", "link__assignment")[:50],
    }
    return render(request, "lms/course.html", context)


def _change(request: SignedInRequest, course: Course) -> None:
    if "untie" in request.POST:
        courses.untie_course(course, teacher=request.user)
        return
    if "disconnect" in request.POST:
        member = get_object_or_404(course.members, pk__in=ids_in([request.POST["disconnect"]]))
        identities.disconnect_student(member, teacher=request.user)
    elif "match" in request.POST:
        courses.match_members(course, _matches(request, course), teacher=request.user)
    update_now(course)
    messages.success(request, _("The roster and the marks will be brought up to date within a minute."))


def _matches(request: SignedInRequest, course: Course) -> dict[Member, User | None]:
    offered: dict[str, User | None] = {str(student.pk): student for student in course.classroom.students}
    offered["new"] = None
    choices = {member: request.POST.get(f"member-{member.pk}", "") for member in course.members.filter(identity=None)}
    return {member: offered[choice] for member, choice in choices.items() if choice in offered}
