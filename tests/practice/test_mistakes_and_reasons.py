from dataclasses import replace

import pytest
from django.urls import reverse
from django.utils import translation

from curriculum import pool
from curriculum.generators import generate
from curriculum.generators.discovery import declared
from curriculum.generators.problem import Mistake, task
from curriculum.generators.reasoning.slips import BROAD
from curriculum.translations import shown_question
from mathcore.miswork import miswork
from practice.choosing.askings import askings_for
from practice.choosing.choice import Choice, Reason
from practice.choosing.planning import Plan
from practice.loop import start_turn
from profiles.knowledge.learner import Learner, Trace
from profiles.models import Evidence
from questions.content import Option, Question
from questions.parts import ChoicePart
from questions.request import Asking, GenerationRequest
from questions.validator import validate
from tests.cast import answer, signed_in

EQUATIONS = "two-step-equations"
KINDS = [
    GenerationRequest(EQUATIONS, asking=Asking.SLIP),
    GenerationRequest(EQUATIONS, asking=Asking.WRONG_LINE),
    GenerationRequest(EQUATIONS, asking=Asking.REASON),
    GenerationRequest("proving-congruence", asking=Asking.REASON),
]


@pytest.mark.parametrize("wanted", KINDS, ids=lambda wanted: f"{wanted.skill}-{wanted.asking}")
def test_no_option_but_the_key_can_be_proved(wanted):
    question = generate(wanted, 1).question
    choice = question.parts[0]
    for (wrong,) in (each.choices for each in choice.wrong_answers()):
        options = tuple(Option(text=text, credit=place == wrong) for place, text in enumerate(choice.option_texts))
        rekeyed = question.model_copy(update={"parts": (choice.model_copy(update={"options": options}),)})
        assert validate(rekeyed).codes == ["WRONG_ANSWER"]


@pytest.mark.parametrize("wanted", KINDS, ids=lambda wanted: f"{wanted.skill}-{wanted.asking}")
def test_it_is_translated_and_reserved_as_the_question_that_it_was_made_from(db, wanted):
    revision = pool.generate_into_pool(wanted, 1)
    ordinary = replace(wanted, asking=Asking.ANSWER)
    assert pool.take_from_pool(ordinary) is None
    assert generate(ordinary, revision.item.seed).fingerprint == revision.item.fingerprint
    with translation.override("zh-hans"):
        assert shown_question(revision).language == "zh-hans"


@pytest.mark.parametrize("lines", [["2x=8", "x=4"], ["2x=20", "x=18"]], ids=["no slip", "two slips"])
def test_working_without_exactly_one_wrong_line_is_refused(lines):
    options = (Option(text="Line 1", credit=1), Option(text="Line 2"))
    part = ChoicePart(prompt="Which?", options=options, task=task("wrong-line", lines=lines, given="2x+6=14"))
    assert validate(Question(parts=(part,))).codes == ["NO_UNIQUE_SOLUTION"]


def test_a_slip_is_carried_through_the_lines_after_it():
    assert ["2x=20", "x=10"] in miswork(["2x=8", "x=4"], 0, "2x+6=14", list)
    assert [r"(8+4)\times2=16", r"16\div2=8"] in miswork([r"(8+4)\times2=24", r"24\div2=12"], 0, "", list)


def test_the_broad_mistakes_are_ones_that_generators_declare():
    assert {mistake.name for mistake in declared(Mistake)} >= BROAD


@pytest.mark.parametrize(
    ("reason", "trace", "first"),
    [
        (Reason.MISCONCEPTION, Trace(answers=3, misses=1), (Asking.SLIP,)),
        (Reason.KEEP_GOING, Trace(answers=4, level=0.7), (Asking.WRONG_LINE,)),
        (Reason.KEEP_GOING, Trace(answers=9, level=0.7), (Asking.REASON,)),
        (Reason.KEEP_GOING, Trace(answers=5, level=0.7), ()),
        (Reason.KEEP_GOING, Trace(answers=4, level=0.3), ()),
        (Reason.RETRY, Trace(answers=4, level=0.7), ()),
    ],
)
def test_they_are_set_on_a_misconception_and_now_and_then_near_mastery(reason, trace, first):
    assert askings_for(Choice(EQUATIONS, 2, reason), Learner(traces={EQUATIONS: trace}))[:1] == first


def test_in_practice_the_choice_counts_as_guessable_and_not_as_the_hardest_kind(cast):
    turn = start_turn(cast.student, Plan(GenerationRequest(EQUATIONS, 3), Reason.MISCONCEPTION, (Asking.SLIP,)))
    choice = turn.exercise.revision.question.parts[0]
    answer(turn.exercise, choices=choice.right_choices)
    evidence = Evidence.objects.get()
    assert (evidence.difficulty, evidence.guess_chance) == (2, 1 / len(choice.options))


def test_a_teacher_makes_one_for_the_bank(cast):
    made = signed_in(cast.teacher).post(
        reverse("practice:lesson_question", args=[EQUATIONS]), {"asking": "line"}, follow=True
    )
    assert "Which is the first wrong line?" in made.text
