"""A student's home page, and the practice page."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone

from accounts.access import SignedInRequest, student_required
from accounts.sql import find_row
from grading.pages.ahead import is_asked_ahead, may_move_on, not_ahead
from grading.pages.exercises import own_exercise, wants_it_here
from grading.progress import Progress, progress_of
from practice.choosing.own_choice import check_taught, why_not_chosen
from practice.choosing.reasons import explain
from practice.lessons.support import support_for
from practice.loop import latest_turn, new_turn, turn_after
from practice.models import Turn
from practice.runs import RUN_LENGTH
from practice.turns import show_turn
from questions.models import Skill


@student_required
def home(request: SignedInRequest) -> HttpResponse:
    return render(request, "practice/home.html", {"has_practised": request.user.turns.exists()})


@student_required
def next_question(request: SignedInRequest) -> HttpResponse:
    if is_asked_ahead(request):
        return _question_ahead(request)
    topic = request.GET.get("topic")
    try:
        check_taught(request.user, topic)
    except ValidationError as error:
        messages.info(request, error.messages[0])
        return redirect("profiles:progress")
    latest = latest_turn(request.user)
    if topic is None and latest and latest.place_in_run == RUN_LENGTH and progress_of(latest.exercise).is_finished:
        return redirect("practice:summary")
    turn = turn_after(latest, request.user, language=request.LANGUAGE_CODE, topic=topic and topic[:80])
    if not wants_it_here(request):
        return redirect(turn)
    is_new = turn != latest
    return _turn_page(request, turn, progress_of(turn.exercise, submissions=[] if is_new else None))


def _question_ahead(request: SignedInRequest) -> HttpResponse:
    latest = latest_turn(request.user)
    if not latest or latest.place_in_run == RUN_LENGTH or not may_move_on(request, progress_of(latest.exercise)):
        return not_ahead()
    turn = new_turn(latest, request.user, language=request.LANGUAGE_CODE, topic=None, is_ahead=True)
    return _turn_page(request, turn, progress_of(turn.exercise, submissions=[])) if turn.is_ahead else not_ahead()


@student_required
def turn(request: SignedInRequest, exercise_id: int) -> HttpResponse:
    if (shown := find_row(Turn, exercise_id)) is None:
        raise Http404
    shown.exercise = own_exercise(request.user, exercise_id)
    if shown.is_ahead:
        show_turn(shown.exercise, at=timezone.now())
        shown.is_ahead = False
    progress = progress_of(shown.exercise)
    # Its hints and its verdict would help with the work that has since been set.
    if not progress.is_finished and progress.keys_are_held_back:
        return redirect("practice:next")
    return _turn_page(request, shown, progress)


def _turn_page(request: SignedInRequest, turn: Turn, progress: Progress) -> HttpResponse:
    skill_id = turn.exercise.revision.item.skill_id
    skill = find_row(Skill, skill_id) if skill_id else None
    context = {
        "turn": turn,
        "is_ahead": turn.is_ahead,
        "support": not progress.is_finished and support_for(turn),
        "own_address": turn.get_absolute_url(),
        "skill": skill,
        "place": turn.place_in_run,
        "length": RUN_LENGTH,
        "why": why_not_chosen(turn.topic, skill.pk if skill else None, turn.reason)
        or explain(turn.reason, skill.name if skill else ""),
        "progress": progress,
    }
    return render(request, "practice/turn.html", context)
