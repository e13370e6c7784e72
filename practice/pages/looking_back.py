"""The summary after a run, and the mistake book."""

import re

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.access import SignedInRequest, student_required
from curriculum.pool import NoSoundQuestionError
from practice.mistake_book import entries_for, mistakes_put_right, open_mistakes, retry_mistake
from practice.runs import latest_run
from profiles.goals import past_week
from profiles.reports import profile_of

ENTRIES_A_PAGE = 8


@student_required
def summary(request: SignedInRequest) -> HttpResponse:
    profile = profile_of(request.user.pk)
    context = {"run": latest_run(request.user, profile.learner()), "week": past_week(profile)}
    return render(request, "practice/summary.html", context)


@student_required
def mistake_book(request: SignedInRequest) -> HttpResponse:
    are_put_right = "put-right" in request.GET
    mistakes = (mistakes_put_right if are_put_right else open_mistakes)([request.user])
    number = request.GET.get("page", "")
    start = (int(number) - 1) * ENTRIES_A_PAGE if re.fullmatch("[1-9][0-9]{0,3}", number) else 0
    # One more than is shown tells whether there are older ones, without counting a whole history.
    entries = entries_for(mistakes[start : start + ENTRIES_A_PAGE + 1])
    context = {
        "entries": entries[:ENTRIES_A_PAGE],
        "older_page": start // ENTRIES_A_PAGE + 2 if len(entries) > ENTRIES_A_PAGE else None,
        "are_put_right": are_put_right,
    }
    return render(request, "practice/mistake_book.html", context)


@student_required
@require_POST
def retry(request: SignedInRequest, submission_id: int) -> HttpResponse:
    mistake = get_object_or_404(open_mistakes([request.user]), submission=submission_id, skill__is_generated=True)
    try:
        return redirect(retry_mistake(mistake, language=request.LANGUAGE_CODE))
    except NoSoundQuestionError:
        messages.warning(
            request, _("The questions on “%(skill)s” have been withdrawn.") % {"skill": mistake.skill.name}
        )
        return redirect("practice:mistake_book")
