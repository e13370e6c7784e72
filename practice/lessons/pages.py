"""A lesson's pages. Where the student has got to is in the address, so nothing is stored."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.functional import Promise
from django.utils.http import urlencode
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST

from accounts.access import SignedInRequest, ids_in, student_required, teacher_required
from curriculum import pool
from curriculum.generators import Generator, catalogue
from curriculum.generators.generating import can_ask
from grading.models import Exercise
from grading.outcomes import Verdict
from grading.progress import Progress, progress_of
from practice.choosing.own_choice import check_taught, is_not_reached
from practice.choosing.planning import taught_to
from practice.lessons.examples import Examples, examples_for, lesson_request
from practice.lessons.finishing import PartWorked
from practice.loop import latest_turn, turn_after, turn_like
from practice.reserved import is_sitting_a_test
from questions.answers import Answer
from questions.request import Asking, GenerationRequest

ASKING_NAMES = {
    Asking.SLIP: gettext_lazy("Name the mistake"),
    Asking.WRONG_LINE: gettext_lazy("Find the wrong line"),
    Asking.REASON: gettext_lazy("Give the reason"),
}


@dataclass(frozen=True)
class Visit:
    """One time through a lesson."""

    request: SignedInRequest
    generator: Generator

    def _number(self, name: str) -> int:
        return next(iter(ids_in([self.request.GET.get(name, "")])), 0)

    @property
    def number(self) -> int:
        """Each has other examples."""
        return self._number("visit") % 1000

    @cached_property
    def came_from(self) -> Progress | None:
        """The question that the student left to read this."""
        own = Exercise.objects.visible_to(self.request.user).filter(student=self.request.user)
        exercise = own.filter(pk=self._number("from")).first() if self._number("from") else None
        return progress_of(exercise) if exercise else None

    @property
    def goes_back(self) -> bool:
        return bool(self.came_from and not self.came_from.is_finished)

    @cached_property
    def leads_to_practice(self) -> bool:
        user = self.request.user
        return user.is_student and (self.goes_back or not is_not_reached(self.generator.skill, taught_to(user)))

    @property
    def difficulty(self) -> int:
        return min(max(self._number("level"), 1), max(self.generator.difficulties))

    @cached_property
    def wanted(self) -> GenerationRequest:
        request = self.request
        return lesson_request(
            request.user, self.generator.skill, difficulty=self.difficulty, language=request.LANGUAGE_CODE
        )

    @cached_property
    def examples(self) -> Examples:
        shape = pool.shape_of(self.came_from.exercise.revision.item) if self.came_from else ""
        return examples_for(self.wanted, self.request.user.pk, self.number, shape)

    @property
    def askings(self) -> dict[Asking, Promise]:
        """The questions about a mistake or a reason that a teacher can make from here."""
        return {
            each: name for each, name in ASKING_NAMES.items() if can_ask(self.generator.skill, self.difficulty, each)
        }

    def query(self, **changes: int) -> str:
        values = {"from": self._number("from"), "level": self.difficulty, "visit": self.number} | changes
        return "?" + urlencode({name: value for name, value in values.items() if value})

    def page(self, stage: str, template: str = "", **context: Any) -> HttpResponse:
        has_harder = self.difficulty < max(self.generator.difficulties)
        context |= {
            "visit": self,
            "stage": stage,
            "no_answer": Answer(),
            "skill": self.generator.skill,
            "name": self.generator.name.say(self.request.LANGUAGE_CODE),
            "query": self.query(),
            "another": self.query(visit=self.number + 1),
            "harder": self.query(level=self.difficulty + 1) if has_harder else "",
        }
        return render(self.request, f"practice/lessons/{template or stage}.html", context)


def lesson_page(view: Callable[[Visit], HttpResponse]) -> Callable[[SignedInRequest, str], HttpResponse]:
    def opened(request: SignedInRequest, skill: str) -> HttpResponse:
        if skill not in catalogue():
            raise Http404
        visit = Visit(request, catalogue()[skill])
        if not is_sitting_a_test(request.user):
            return view(visit)
        closed = visit.page("closed")
        closed["HX-Refresh"] = "true"
        return closed

    return opened


@lesson_page
def idea(visit: Visit) -> HttpResponse:
    language = visit.request.LANGUAGE_CODE
    request = GenerationRequest(
        visit.generator.skill, language=language, conventions=pool.conventions_of(visit.request.user.school)
    )
    ideas = [
        {
            "text": each.idea.say(language),
            "drag": each.drag and each.drag.say(language),
            "pictures": each.pictures(request),
        }
        for each in visit.generator.lessons
    ]
    return visit.page("idea", ideas=ideas) if ideas else _worked_example(visit)


def _worked_example(visit: Visit) -> HttpResponse:
    worked = visit.examples.worked
    return visit.page("example", question=worked and worked.question)


@lesson_page
def together(visit: Visit) -> HttpResponse:
    made, form = visit.examples.to_finish, visit.request.POST
    if made is None:
        return visit.page("together", "together_card" if "HX-Request" in visit.request.headers else "")
    helped, typed, reply = 0, Answer(), dict[str, Any]()
    if form and form.get("seed") != str(made.seed):
        reply["problem"] = _("That example is no longer available, so here is another.")
    elif form:
        helped = min(next(iter(ids_in([form.get("helped", "")])), 0), 100) + ("step" in form)
        try:
            typed = Answer.from_form(form)
        except ValidationError as error:
            reply["problem"] = error.messages[0]
    example = PartWorked(made.question, helped)
    if form and not reply:
        if "solution" in form:
            reply["is_over"] = True
        elif "step" not in form:
            reply = _checked(example, typed)
    return visit.page(
        "together",
        "together_card" if "HX-Request" in visit.request.headers else "",
        example=example,
        question=made.question,
        seed=made.seed,
        typed=typed,
        draft=example.draft(typed),
        is_reply=bool(form),
        **reply,
    )


def _checked(example: PartWorked, typed: Answer) -> dict[str, Any]:
    if problem := example.problem(typed):
        return {"problem": problem}
    outcome = example.mark(typed)
    return {"outcome": outcome, "is_over": outcome.verdict in (Verdict.CORRECT, Verdict.UNDECIDED)}


@student_required
@lesson_page
def on_their_own(visit: Visit) -> HttpResponse:
    """Back to the question that they left, or else to a new one whose answer the lesson has not just shown."""
    request, skill = visit.request, visit.generator.skill
    if visit.came_from and visit.goes_back:
        return redirect(visit.came_from.policy.page_url)
    try:
        check_taught(request.user, skill)
    except ValidationError as error:
        messages.info(request, error.messages[0])
        return redirect("profiles:progress")
    language, examples = request.LANGUAGE_CODE, visit.examples
    if examples.worked and "skip" not in request.GET:
        return redirect(turn_like(request.user, examples.worked, language=language, avoid=examples.fingerprints))
    latest = latest_turn(request.user)
    return redirect(turn_after(latest, request.user, language=language, topic=skill, avoid=examples.fingerprints))


@require_POST
@teacher_required
@lesson_page
def make_question(visit: Visit) -> HttpResponse:
    """It goes into the bank, from which it can be set."""
    asking = visit.request.POST.get("asking")
    if asking in visit.askings:
        with suppress(pool.NoSoundQuestionError):
            made = pool.generate_into_pool(replace(visit.wanted, asking=Asking(asking)))
            return redirect("authoring:question", made.item_id)
    messages.info(visit.request, _("No such question can be made on this skill at this difficulty."))
    return redirect("practice:lesson", visit.generator.skill)


urlpatterns = [
    path("lessons/<slug:skill>/question/", make_question, name="lesson_question"),
    path("lessons/<slug:skill>/", idea, name="lesson"),
    path("lessons/<slug:skill>/example/", lesson_page(_worked_example), name="lesson_example"),
    path("lessons/<slug:skill>/together/", together, name="lesson_together"),
    path("lessons/<slug:skill>/own/", on_their_own, name="lesson_own"),
]
