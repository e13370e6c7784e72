"""A teacher makes and revokes parents' links, and a parent opens one."""

from datetime import timedelta
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.debug import sensitive_post_parameters, sensitive_variables

from accounts.access import SignedInRequest, find_classroom, ids_in, running_class_required, teacher_required
from accounts.cards import qr_code
from accounts.models import User
from accounts.parent_links import issue_parent_links, revoke_parent_links, use_parent_link
from assignments.agenda import agenda_of
from profiles.goals import past_week, start_of_week
from profiles.reports import lately_practised, mastery_from, profile_of, summary_of
from profiles.streaks import streak_of

SKILLS_SHOWN = 5


@teacher_required
@running_class_required
def links(request: SignedInRequest, classroom_id: int) -> HttpResponse:
    classroom = find_classroom(request, classroom_id)
    stays = classroom.enrolments.current().select_related("student", "parent_link").order_by("student__name", "pk")
    if request.method != "POST":
        return render(request, "assignments/parents/links.html", {"classroom": classroom, "stays": stays})
    chosen = request.POST.get("revoke") or request.POST.get("make", "")
    student_ids = [stay.student_id for stay in stays] if chosen == "everyone" else ids_in([chosen])
    if "revoke" in request.POST:
        revoke_parent_links(classroom, student_ids, teacher=request.user)
        messages.success(request, _("Revoked. The old link shows nothing now."))
    elif issued := issue_parent_links(classroom, student_ids, teacher=request.user):
        page = request.build_absolute_uri(reverse("assignments:for_parents"))
        slips = [(child, f"{page}#{secret}", qr_code(f"{page}#{secret}")) for child, secret in issued.items()]
        context = {"classroom": classroom, "slips": slips, "slip_language": _language(request, request.POST)}
        return render(request, "assignments/parents/slips.html", context)
    else:
        messages.info(
            request,
            _("No new link was needed. To replace one, revoke it first."),
        )
    return redirect("assignments:parent_links", classroom.pk)


# No cookie gives access here, so there is no request to forge.
@csrf_exempt
@login_not_required
@sensitive_post_parameters("secret")
@sensitive_variables()
def for_parents(request: HttpRequest) -> HttpResponse:
    """The secret comes after the # of the address, which no server or proxy logs. The page posts it."""
    with translation.override(language := _language(request, request.GET)):
        if request.method != "POST":
            response = render(request, "assignments/parents/page.html")
        elif child := use_parent_link(request.POST.get("secret", "")):
            with timezone.override(child.school.time_zone):
                response = render(request, "assignments/parents/week.html", _week_of(child))
        else:
            response = render(request, "assignments/parents/dead.html", status=404)
    response["Content-Language"] = language
    response["X-Robots-Tag"] = "noindex, nofollow"
    response["Referrer-Policy"] = "no-referrer"
    return response


def _language(request: HttpRequest, chosen: Any) -> str:
    """Failing a choice it is the browser's, and not that of a child who is signed in on the same phone."""
    language = chosen.get("language", "")
    return str(language) if language in dict(settings.LANGUAGES) else translation.get_language_from_request(request)


def _week_of(child: User) -> dict[str, Any]:
    """Only what the child may see, and no question or answer."""
    since = start_of_week() - timedelta(weeks=1)
    recent = child.sittings.filter(Q(assignment__due_at__gte=since) | Q(extended_to__gte=since))
    tasks = agenda_of(child, among_closed=list(recent.values_list("pk", flat=True)))
    profile = profile_of(child.pk)
    learner = profile.learner()
    mastery = mastery_from(learner)
    return {
        "child": child,
        "to_do": [task for task in tasks if task.is_to_do],
        "past": [task for task in reversed(tasks) if not task.is_to_do and task.sitting.due_at >= since],
        "week": past_week(profile),
        "streak": streak_of(child),
        "lately": lately_practised(learner, mastery)[:SKILLS_SHOWN],
        "mastered": summary_of(learner, mastery).strengths,
    }
