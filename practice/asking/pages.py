"""A student's questions about a practice question, and the class's page on which teachers allow and read them."""

from django.core.exceptions import ValidationError
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import path
from django.views.decorators.http import require_POST

from accounts.access import (
    SignedInRequest,
    find_classroom,
    ids_in,
    running_class_required,
    student_required,
    teacher_required,
)
from grading.models import Exercise
from grading.pages.receipts import receipt, takes_kept_work, was_kept
from grading.progress import progress_of
from llmgateway.asking import is_configured
from llmgateway.roles import Role
from practice.asking import questions
from practice.models import AskedQuestion, AskingClass
from practice.pages.kept_forms import taken, typed

PAGE_LENGTH = 25


@student_required
@takes_kept_work
def ask(request: SignedInRequest, exercise_id: int) -> HttpResponse:
    turn = get_object_or_404(request.user.turns.with_details(), exercise__id=exercise_id)
    text, refusal = typed(request, "text"), ""
    if "draft" in request.POST:
        # The device keeps it for as long as the student is on this question.
        is_current = not request.user.turns.shown().filter(pk__gt=turn.pk).exists()
        return receipt("unstored" if is_current else "refused")
    if request.method == "POST":
        try:
            after = next(iter(ids_in([request.POST.get("attempt", "")])), 0)
            questions.ask_question(turn.exercise, text, after=after, language=request.LANGUAGE_CODE)
            return taken(request, request.path)
        except ValidationError as error:
            refusal = error.messages[0]
            if was_kept(request):
                return receipt("unstored", message=refusal, page=request.path)
    progress = progress_of(turn.exercise)
    asked = list(turn.exercise.asked_questions.all())
    context = {
        "turn": turn,
        "progress": progress,
        "closed": questions.why_closed(progress),
        "asked": asked,
        "is_waiting": any(each.is_waiting for each in asked),
        "left": questions.questions_left(asked),
        "limit": questions.MOST_CHARACTERS,
        "text": text,
        "refusal": refusal,
    }
    return render(request, "practice/asking/ask.html", context)


@student_required
def reply_progress(request: SignedInRequest, exercise_id: int) -> HttpResponse:
    turn = get_object_or_404(request.user.turns, exercise__id=exercise_id)
    is_waiting = AskedQuestion.objects.filter(exercise=turn.pk, is_waiting=True).exists()
    return HttpResponse(status=204, headers={} if is_waiting else {"HX-Refresh": "true"})


@teacher_required
def class_questions(request: SignedInRequest, classroom_id: int) -> HttpResponse:
    classroom = find_classroom(request, classroom_id)
    of_class = Exercise.objects.filter(student__in=classroom.present_students)
    asked = AskedQuestion.objects.visible_to(request.user).filter(of_class.includes("exercise"))
    newest_first = asked.select_related("exercise__student", "exercise__revision__item").order_by("-pk")
    context = {
        "classroom": classroom,
        "has_a_model": is_configured(Role.TUTOR),
        "is_allowed": AskingClass.objects.filter(classroom=classroom).exists(),
        "page": Paginator(newest_first, PAGE_LENGTH).get_page(request.GET.get("page")),
    }
    return render(request, "practice/asking/class.html", context)


@teacher_required
@require_POST
@running_class_required
def allow(request: SignedInRequest, classroom_id: int) -> HttpResponse:
    classroom = find_classroom(request, classroom_id)
    questions.allow_asking(classroom, teacher=request.user, is_allowed="allow" in request.POST)
    return redirect("practice:class_questions", classroom.pk)


urlpatterns = [
    path("practice/<int:exercise_id>/ask/", ask, name="ask"),
    path("practice/<int:exercise_id>/ask/progress/", reply_progress, name="reply_progress"),
    path("classes/<int:classroom_id>/asked/", class_questions, name="class_questions"),
    path("classes/<int:classroom_id>/asked/allow/", allow, name="allow_asking"),
]
