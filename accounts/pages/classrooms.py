"""A teacher's classes, and who is in them."""

from typing import Any

from django.contrib import messages
from django.db.models import Count, Q
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts import enrolment
from accounts.access import SignedInRequest, find_classroom, running_class_required, teacher_required
from accounts.classrooms import create_classroom, set_joining
from accounts.forms import ClassroomForm
from accounts.menus import LINKS
from accounts.models import Classroom, User
from accounts.namesakes import tag_among
from accounts.pages.cards import newest_card
from accounts.signin import SIGN_IN_LIMIT, unlock_student


@teacher_required
def classrooms(request: SignedInRequest) -> HttpResponse:
    form = ClassroomForm(request.POST or None)
    if form.is_valid():
        return redirect("accounts:students", create_classroom(teacher=request.user, **form.cleaned_data).pk)
    size = Count("enrolments", filter=Q(enrolments__ended_at=None))
    taught = Classroom.objects.visible_to(request.user).current().annotate(size=size).order_by("name")
    return render(request, "accounts/classrooms.html", {"classrooms": taught, "form": form})


@teacher_required
def classroom(request: SignedInRequest, classroom_id: int) -> HttpResponse:
    return redirect(LINKS["classroom"][0].url_name, find_classroom(request, classroom_id).pk)


@teacher_required
def students(request: SignedInRequest, classroom_id: int) -> HttpResponse:
    classroom = find_classroom(request, classroom_id)
    stays = classroom.enrolments.select_related("student").order_by("student__name", "student", "pk")
    latest = list({stay.student_id: stay for stay in stays}.values())
    present, leavers = [stay for stay in latest if not stay.ended_at], [stay for stay in latest if stay.ended_at]
    if classroom.archived_at:
        tag_among(latest)
        context: dict[str, Any] = {"classroom": classroom, "stays": present, "leavers": leavers}
        return render(request, "accounts/past_students.html", context)
    enrolled, others = [stay.student for stay in present], enrolment.other_classes(classroom)
    context = {
        "classroom": classroom,
        "students": [(stay.student, stay.number, others.get(stay.student)) for stay in present],
        "leavers": leavers,
        "locked": SIGN_IN_LIMIT.locked(student.username for student in enrolled),
        "lack_passwords": sum(not student.has_usable_password() for student in enrolled),
        "newest_card": newest_card(enrolled),
        "join_url": request.build_absolute_uri(reverse("accounts:join")),
    }
    return render(request, "accounts/students.html", context)


@teacher_required
@require_POST
@running_class_required
def joining(request: SignedInRequest, classroom_id: int) -> HttpResponse:
    set_joining(find_classroom(request, classroom_id), is_open="open" in request.POST)
    return redirect("accounts:students", classroom_id)


@teacher_required
@require_POST
@running_class_required
def unlock(request: SignedInRequest, classroom_id: int, student_id: int) -> HttpResponse:
    student = get_object_or_404(find_classroom(request, classroom_id).students, pk=student_id)
    unlock_student(student, teacher=request.user)
    messages.success(request, _("%(name)s can sign in again.") % {"name": student})
    return redirect("accounts:students", classroom_id)


@teacher_required
@require_POST
@running_class_required
def put_back(request: SignedInRequest, classroom_id: int, student_id: int) -> HttpResponse:
    classroom = find_classroom(request, classroom_id)
    student = get_object_or_404(User.objects.filter(pk__in=classroom.enrolments.values("student")), pk=student_id)
    enrolment.put_back(student, classroom=classroom, teacher=request.user)
    messages.success(request, _("%(name)s is back in the class.") % {"name": student})
    if others := enrolment.other_classes(classroom).get(student):
        messages.warning(request, enrolment.in_two_classes(student, classroom, others))
    return redirect("accounts:students", classroom_id)
