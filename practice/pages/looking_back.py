"""The summary after a run, the mistake book, and past answers."""

import re

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts.access import SignedInRequest, student_required
from curriculum.pool import NoSoundQuestionError
from grading.models import Submission
from grading.progress import progress_of
from practice.medals import medals_won_since
from practice.mistake_book import entries_for, mistakes_put_right, open_mistake, open_mistakes, retry_mistake
from practice.reserved import reserved_among
from practice.runs import latest_run
from profiles.goals import past_week
from profiles.reports import profile_of
from profiles.streaks import streak_of
from questions.models import Skill

ENTRIES_A_PAGE = 8


@student_required
def summary(request: SignedInRequest) -> HttpResponse:
    profile = profile_of(request.user.pk)
    run, week = latest_run(request.user, profile.learner()), past_week(profile)
    context: dict[str, object] = {"run": run, "week": week}
    if run:
        medals = medals_won_since(request.user, run.began_at)
        has_just_met_goal = week[-1].is_met and week[-1].questions - run.answered < week[-1].goal
        context |= {
            "medals": medals,
            "streak": streak_of(request.user),
            "celebrates": bool(medals) or has_just_met_goal or run.changes[0].is_newly_mastered,
        }
    return render(request, "practice/summary.html", context)


@student_required
def mistake_book(request: SignedInRequest) -> HttpResponse:
    are_put_right = "put-right" in request.GET
    mistakes = (mistakes_put_right if are_put_right else open_mistakes)([request.user])
    number = request.GET.get("page", "")
    start = (int(number) - 1) * ENTRIES_A_PAGE if re.fullmatch("[1-9][0-9]{0,3}", number) else 0
    entries, has_older = entries_for(mistakes, start, ENTRIES_A_PAGE)
    context = {
        "entries": entries,
        "older_page": start // ENTRIES_A_PAGE + 2 if has_older else None,
        "are_put_right": are_put_right,
    }
    return render(request, "practice/mistake_book.html", context)


@student_required
@never_cache
def solution(request: SignedInRequest, submission_id: int) -> HttpResponse:
    """Fetched when its fold in the mistake book is opened."""
    own = Submission.objects.visible_to(request.user).released().select_related("exercise__revision__item")
    submission = get_object_or_404(own, pk=submission_id)
    submission.exercise.student = request.user
    state = progress_of(submission.exercise).parts[submission.part]
    return render(request, "practice/mistake_solution.html", {"state": state})


@student_required
@require_POST
def retry(request: SignedInRequest, submission_id: int) -> HttpResponse:
    mistake = get_object_or_404(open_mistake(request.user, submission_id), skill__is_generated=True)
    mistake.student = request.user
    try:
        return redirect(retry_mistake(mistake, language=request.LANGUAGE_CODE))
    except NoSoundQuestionError:
        messages.warning(
            request, _("The questions on “%(skill)s” have been withdrawn.") % {"skill": mistake.skill.name}
        )
        return redirect("practice:mistake_book")


@student_required
def answers(request: SignedInRequest) -> HttpResponse:
    submissions = Submission.objects.visible_to(request.user).released().counting()
    wanted = request.GET.get("skill", "")
    skill = Skill.objects.filter(pk=wanted).first() if wanted and wanted.isprintable() else None
    if skill:
        submissions = submissions.on_skill(skill)
    detailed = submissions.select_related("exercise", "grade", "revision__item__skill")
    page = Paginator(detailed.order_by("-submitted_at", "-pk"), ENTRIES_A_PAGE).get_page(request.GET.get("page"))
    for each in page:
        each.exercise.revision, each.student = each.revision, request.user
    # A right answer is a key, once its question can earn marks elsewhere.
    put_away = reserved_among(request.user.pk, {each.exercise for each in page})
    return render(request, "practice/answers.html", {"page": page, "skill": skill, "put_away": put_away})
