"""What helps a student while they work: ticks on their lines, and the calculator."""

from django.core.exceptions import ValidationError
from django.http import HttpResponse, JsonResponse
from django.views.decorators.http import require_GET, require_POST

from accounts.access import SignedInRequest
from grading.pages.exercises import own_exercise
from grading.ticks import tick_lines
from mathcore.calculator import CannotCalculate, calculate
from questions.answers import Answer


@require_POST
def ticks(request: SignedInRequest, exercise_id: int, part: int) -> HttpResponse:
    exercise = own_exercise(request.user, exercise_id, part)
    try:
        typed = Answer.from_form(request.POST)
    except ValidationError as error:
        return JsonResponse({"error": error.messages[0]}, status=400)
    found = tick_lines(exercise, part, typed, request.LANGUAGE_CODE)
    return JsonResponse({"lines": [{"status": each.status, "message": each.message} for each in found]})


@require_GET
def calculator(request: SignedInRequest) -> HttpResponse:
    try:
        return JsonResponse({"value": calculate(request.GET.get("sum", ""), request.LANGUAGE_CODE)})
    except CannotCalculate as error:
        return JsonResponse({"problem": str(error)})
