"""Printing sign-in cards, and signing in with one."""

from collections.abc import Sequence

from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth.decorators import login_not_required
from django.db.models import Max
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from accounts.access import SignedInRequest, find_classroom, find_student, running_class_required, teacher_required
from accounts.cards import cancel_card, issue_card, qr_code, student_for_card
from accounts.models import SignInCard, User
from accounts.sessions import take_page_after_card


def newest_card(students: Sequence[User]) -> str:
    """Sent back with a request for cards, so that reloading the printed page cannot spoil what was printed."""
    newest = SignInCard.objects.filter(student__in=students).aggregate(at=Max("issued_at"))["at"]
    return str(newest.timestamp()) if newest else ""


@teacher_required
@running_class_required
def cards(request: SignedInRequest, classroom_id: int) -> HttpResponse:
    classroom = find_classroom(request, classroom_id)
    students = list(classroom.students.all())
    if request.method == "POST":
        ticked = request.POST.getlist("students")
        chosen = [student for student in students if "everyone" in request.POST or str(student.pk) in ticked]
        if not chosen:
            messages.error(request, _("Tick at least one student."))
        elif request.POST.get("newest_card", "") != newest_card(students):
            messages.warning(request, _("Cards have just been made, and still work. Choose again to replace them."))
        else:
            return _print(request, chosen, back=reverse("accounts:students", args=[classroom.pk]))
        return redirect("accounts:cards", classroom.pk)
    context = {"classroom": classroom, "students": students, "newest_card": newest_card(students)}
    return render(request, "accounts/cards.html", context)


@teacher_required
@require_POST
def cancel(request: SignedInRequest, student_id: int) -> HttpResponse:
    cancel_card(find_student(request, student_id), teacher=request.user)
    messages.success(request, _("The card and the password no longer work."))
    return redirect("accounts:student", student_id)


@login_not_required
@sensitive_post_parameters("code")
def sign_in(request: HttpRequest) -> HttpResponse:
    """The code comes after the # of the address, which no server or proxy logs. The page posts it."""
    if request.method == "POST" and (student := student_for_card(request.POST.get("code", ""))):
        page = take_page_after_card(request)
        login(request, student)
        return redirect(page or "home")
    return render(request, "accounts/card_sign_in.html", {"is_refused": request.method == "POST"})


def _print(request: SignedInRequest, students: Sequence[User], *, back: str) -> HttpResponse:
    address, printed = request.build_absolute_uri(reverse("accounts:card_sign_in")), []
    for student in students:
        card = issue_card(student, teacher=request.user)
        printed.append((card, qr_code(f"{address}#{card.code}")))
    context = {"printed": printed, "site": request.build_absolute_uri("/"), "back": back}
    return render(request, "accounts/printed_cards.html", context)
