"""From a platform's launch to a page of Stepmark.

In a frame there may be no cookies, so a launch's pages carry its ticket in their forms. The work itself opens in a
window of its own, where the session is an ordinary one.
"""

import zoneinfo
from typing import Any

from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login as sign_in
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_GET, require_POST
from pylti1p3.registration import Registration

from accounts.access import SignedInRequest, ids_in
from accounts.models import Classroom, School, User
from accounts.sessions import note_page_after_card
from assignments.models import Assignment, Sitting
from assignments.units import question_count, set_unit
from lms import courses, identities, launches, links
from lms.addresses import origin_of
from lms.claims import Role
from lms.models import LAUNCH_LIFE, Course, Launch, Platform
from lms.pages.framing import absolute, framed, from_a_platform
from lms.tasks import update_now
from practice.schemes.places import units_of

MOST_OFFERED = 100


class ClassForm(forms.Form):
    classroom = forms.ModelChoiceField(
        Classroom.objects.none(), label=gettext_lazy("Class"), required=False, empty_label=gettext_lazy("A new class")
    )
    grade = forms.IntegerField(label=gettext_lazy("Grade, for a new class"), min_value=1, max_value=12, initial=7)

    def __init__(self, data: Any, teacher: User) -> None:
        super().__init__(data)
        self.fields["classroom"].queryset = courses.classes_to_follow(teacher)  # type: ignore[attr-defined]


def _cookie(name: str) -> str:
    return f"__Host-lti-{name}" if settings.BEHIND_HTTPS else f"lti-{name}"


def _set_cookie(response: HttpResponse, name: str, value: str) -> HttpResponse:
    response.set_cookie(_cookie(name), value, LAUNCH_LIFE, secure=settings.BEHIND_HTTPS, httponly=True, samesite="Lax")
    return response


@login_not_required
@require_GET
def keys(request: HttpRequest) -> HttpResponse:
    public_keys = Platform.objects.filter(is_enabled=True).order_by("pk").values_list("public_key", flat=True)
    return JsonResponse({"keys": [Registration.get_jwk(key) for key in public_keys]})


@from_a_platform
def login(request: HttpRequest) -> HttpResponse:
    asked = request.POST if request.method == "POST" else request.GET
    address, nonce = launches.start_launch(asked, launch_url=absolute(request, reverse("lms:launch")))
    return _set_cookie(HttpResponseRedirect(address), nonce, "1")


@from_a_platform
@require_POST
def launch(request: HttpRequest) -> HttpResponse:
    return Steps(request, *launches.accept_launch(request.POST), choice={}).show()


@from_a_platform
@require_POST
def step(request: HttpRequest) -> HttpResponse:
    return Steps(request, *_resumed(request), choice=request.POST).show()


def _resumed(request: HttpRequest) -> tuple[Launch, str]:
    """Nobody may hand their own launch to another person's browser.

    The form must come from our own page. That page is either in a frame, which only the platform may put it in, or
    in a window, which has the cookie that was set when the launch began.
    """
    ticket = request.POST.get("ticket", "")
    found = launches.launch_for(ticket)
    is_from_our_page = request.headers.get("Origin") == origin_of(absolute(request, "/"))
    if not (is_from_our_page and (request.POST.get("is_framed") or _cookie(found.nonce) in request.COOKIES)):
        raise ValidationError(
            _("This launch began in another browser, or cookies are turned off. Reload the activity in your course.")
        )
    return found, ticket


class Steps:
    """Shows the first thing that the launch still lacks: an account, a class, an assignment, or only a click."""

    def __init__(self, request: HttpRequest, launch: Launch, ticket: str, *, choice: Any) -> None:
        self.request, self.launch, self.ticket, self.choice = request, launch, ticket, choice
        self.platform, self.claims = launch.platform, launches.claims_of(launch)

    def page(self, template: str, posts_to: tuple[str, ...] = (), **context: Any) -> HttpResponse:
        context |= {"ticket": self.ticket, "platform": self.platform, "claims": self.claims}
        return framed(self.request, template, context, by=self.platform.origins, posts_to=posts_to)

    def show(self) -> HttpResponse:
        platform, claims = self.platform, self.claims
        user, course = identities.account_for(platform, claims), courses.course_of(platform, claims)
        is_student = claims.role == Role.STUDENT
        if is_student and (course is None or claims.is_deep_linking):
            raise ValidationError(_("Your teacher has not set this up in Stepmark yet. Try again later."))
        if user is None:
            if course and is_student:
                course.classroom.check_is_running()
            is_surely_new = is_student and course and not courses.unconnected_students(course).exists()
            says_is_new = "new_account" in self.choice
            # Asked whatever their name is, so that the question tells them nothing about who is in the class.
            if says_is_new and is_student and not is_surely_new and "is_sure" not in self.choice:
                return self.page("confirm_new")
            if is_surely_new or says_is_new:
                identities.make_own_account(platform, claims)
            if (user := identities.account_for(platform, claims)) is None:
                return self.page(
                    "account",
                    may_be_new=identities.may_make_account(platform, claims),
                    says_is_connected="connected" in self.choice,
                )
        Launch.objects.filter(pk=self.launch.pk).update(user=user)
        language = user.language or translation.get_language()
        with translation.override(language), timezone.override(zoneinfo.ZoneInfo(School.current().time_zone)):
            return self.in_course(course, user) if course else self.choose_class(user)

    def choose_class(self, teacher: User) -> HttpResponse:
        form = ClassForm(self.choice if "grade" in self.choice else None, teacher)
        if not form.is_valid():
            return self.page("choose_class", form=form)
        courses.tie_course(self.platform, self.claims, teacher=teacher, **form.cleaned_data)
        return self.show()

    def in_course(self, course: Course, user: User) -> HttpResponse:
        courses.note_services(course, self.claims)
        courses.admit(course, self.claims, user)
        chosen = None
        if user.is_teacher:
            if not course.classroom.teachers.filter(pk=user.pk).exists():
                course.classroom.check_is_running()
            chosen = self.chosen_work(course, user)
            update_now(course)
        if self.claims.deep_linking and self.claims.is_deep_linking:
            if not (chosen or "cancel" in self.choice):
                return self.choose_work(course)
            address = self.claims.deep_linking.deep_link_return_url
            reply = links.deep_link_reply(
                course, self.claims, chosen, launch_url=absolute(self.request, reverse("lms:launch"))
            )
            # The platform makes the column once the teacher has saved the activity there.
            Course.objects.filter(pk=course.pk).update(read_again_at=timezone.now() + courses.RETRY_AFTER)
            return self.page("reply", (origin_of(address), *self.platform.origins), address=address, reply=reply)
        link = links.link_for(course, self.claims, chosen)
        if link is None and user.is_teacher:
            return self.choose_work(course)
        is_shown = link and (user.is_teacher or link.assignment.has_opened)
        return self.page(
            "open", person=user, heading=link.assignment.title if link and is_shown else course.classroom.name
        )

    def chosen_work(self, course: Course, teacher: User) -> Assignment | None:
        for unit_id in ids_in([self.choice.get("unit", "")]):
            for unit in units_of(course.classroom):
                if unit.pk == unit_id:
                    return set_unit(course.classroom, unit, teacher=teacher)
        return course.classroom.assignments.filter(pk__in=ids_in([self.choice.get("assignment", "")])).first()

    def choose_work(self, course: Course) -> HttpResponse:
        classroom = course.classroom
        units = [] if classroom.archived_at else [unit for unit in units_of(classroom) if question_count(unit)]
        return self.page(
            "choose_work", classroom=classroom, assignments=classroom.assignments.all()[:MOST_OFFERED], units=units
        )


@from_a_platform
@require_POST
def enter(request: HttpRequest) -> HttpResponse:
    """In a window of its own. A ticket signs in once."""
    found, ticket = _resumed(request)
    if "connect" in request.POST:
        # Whoever left this device signed in has not agreed to be connected.
        logout(request)
        note_page_after_card(request, reverse("lms:connect"))
        messages.info(
            request, _("Sign in afresh, so that the account you connect is yours and not one left open on this device.")
        )
        return _set_cookie(redirect_to_login(reverse("lms:connect")), "ticket", ticket)
    claims = launches.claims_of(found)
    user, course = identities.account_for(found.platform, claims), courses.course_of(found.platform, claims)
    if user is None or course is None:
        return Steps(request, found, ticket, choice={}).show()
    is_first_use = Launch.objects.filter(pk=found.pk, has_signed_in=False).update(has_signed_in=True)
    if request.user != user:
        if not is_first_use:
            raise launches.already_used()
        logout(request)
        sign_in(request, user, backend=settings.AUTHENTICATION_BACKENDS[0])
    link = links.stored_link(course, claims)
    if user.is_teacher:
        return redirect(link.assignment) if link else redirect("assignments:list", course.classroom_id)
    if link and (sitting := Sitting.objects.visible_to(user).filter(assignment=link.assignment).first()):
        return redirect(sitting)
    if link or claims.custom.assignment:
        messages.info(request, _("That assignment is not open to you. Ask your teacher."))
    return redirect("assignments:mine")


def connect(request: SignedInRequest) -> HttpResponse:
    """The ticket is in a cookie, so that a link to this page cannot connect a stranger."""
    context: dict[str, Any] = {}
    try:
        found = launches.launch_for(request.COOKIES.get(_cookie("ticket"), ""))
        claims = launches.claims_of(found)
        identities.check_may_connect(found.platform, claims, request.user)
        context = {"platform": found.platform, "claims": claims, "is_done": request.method == "POST"}
        if request.method == "POST":
            identities.connect_own_account(found.platform, claims, request.user)
    except ValidationError as error:
        context = {"problem": error.messages[0]}
    response = render(request, "lms/connect.html", context)
    if request.method == "POST":
        response.delete_cookie(_cookie("ticket"))
    return response
