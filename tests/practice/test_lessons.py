import pytest
from django.urls import reverse

from assignments.composing import chosen_question
from assignments.doing import hand_in, start_sitting
from assignments.editing import set_assignment
from curriculum import pool
from curriculum.generators import catalogue, generate, propose
from grading.exercises import give_up, set_exercise
from grading.models import Submission
from practice.lessons.finishing import PartWorked
from practice.lessons.support import Support, support_at
from practice.loop import next_turn
from practice.turns import set_turn
from profiles.knowledge.learner import Trace
from questions.answers import Answer
from questions.content import Key, Question, Step
from questions.parts import CalculationPart
from questions.request import GenerationRequest
from tests.assignments.homework import sitting_of
from tests.cast import signed_in

SKILL = "two-step-equations"
STEPS = ("2x+6=14", "2x=8", "x=4", r"2\times(4+3)=14")
SOLVE = Question(
    stem="Solve $2(x+3)=14$.",
    parts=(
        CalculationPart(
            given="2(x+3)=14",
            key=Key(answers=("x=4",)),
            marks=3,
            solution=tuple(Step(text="Why", maths=line) for line in STEPS),
        ),
    ),
)


def address(page, skill=SKILL):
    return reverse(f"practice:lesson{page}", args=[skill])


def examples_shown(client):
    return client.get(address("_example")).context["visit"].examples


def stored(made):
    return pool.generate_into_pool(GenerationRequest(made.skill, made.difficulty), made.seed)


def set_work(cast, revision, **settings):
    questions = [chosen_question(revision.item)]
    return set_assignment(
        teacher=cast.teacher, classroom=cast.classroom, kind="chosen", title="Quiz", questions=questions, **settings
    )


def test_the_steps_shown_stop_short_of_the_answer_however_many_are_asked_for():
    assert [step.maths for step in PartWorked(SOLVE, helped=9).begun.solution] == ["2x+6=14", "2x=8"]


@pytest.mark.parametrize(
    ("lines", "is_right"), [(["x=4"], True), (["2x=8", "x=4"], True), (["x=16"], False), (["2x=8"], False)]
)
def test_only_the_steps_left_to_the_student_are_asked_of_them(lines, is_right):
    assert (PartWorked(SOLVE).mark(Answer(lines=lines)).verdict == "correct") is is_right


def test_a_part_worked_proof_opens_with_its_first_lines_and_is_not_proved_by_them():
    example = PartWorked(propose(GenerationRequest("proving-congruence", 2), 3).question)
    begun = example.draft(Answer())
    assert begun.lines[0] == example.part.right_answer().lines[0]
    assert example.mark(begun).verdict != "correct"
    assert example.mark(example.part.right_answer()).verdict == "correct"


def test_finishing_an_example_is_checked_and_never_recorded(cast):
    client = signed_in(cast.student)
    made = examples_shown(client).to_finish

    def reply(**fields):
        return client.post(address("_together"), {"seed": made.seed, **fields}, headers={"HX-Request": "true"})

    wrong = reply(text="98765")
    assert "Have another go" in wrong.text
    assert 'value="98765"' in wrong.text
    assert "Now one of my own" in reply(text=made.question.parts[0].right_answer().text).text
    assert "It is fine to need another look" in reply(solution="1").text
    assert not Submission.objects.exists()


def test_an_example_is_put_away_once_its_question_is_set_or_open(cast):
    client = signed_in(cast.student)
    before = examples_shown(client)
    set_turn(set_exercise(cast.student, stored(before.worked), origin="practice"))
    set_work(cast, stored(before.to_finish))
    assert examples_shown(client).fingerprints.isdisjoint(before.fingerprints)
    late = client.post(address("_together"), {"seed": before.to_finish.seed, "solution": "1"})
    assert "no longer available" in late.text


def test_their_own_question_is_not_one_that_the_lesson_has_just_answered(cast):
    client = signed_in(cast.student)
    examples = examples_shown(client)
    for made in examples:
        stored(made)
    item = client.get(address("_own"), follow=True).context["turn"].exercise.revision.item
    assert item.skill_id == SKILL
    assert item.fingerprint not in examples.fingerprints


@pytest.mark.parametrize("settings", [{"time_limit_minutes": 20}, {"offers_hints": False}], ids=str)
def test_lessons_are_closed_from_the_start_of_a_test_until_it_is_handed_in(cast, settings):
    client = signed_in(cast.student)
    sitting = sitting_of(set_work(cast, pool.generate_into_pool(GenerationRequest(SKILL), 1), **settings), cast.student)

    def closed():
        return {"closed during a test" in client.get(address(page)).text for page in ("", "_example", "_together")}

    assert closed() == {False}
    start_sitting(sitting, language="en")
    assert closed() == {True}
    hand_in(sitting)
    assert closed() == {False}


def test_a_lesson_is_offered_on_meeting_a_skill_and_leads_back_to_the_question(cast):
    client, turn = signed_in(cast.student), next_turn(cast.student, language="en", topic=SKILL)
    assert "New to this?" in client.get(turn.get_absolute_url()).text
    assert client.get(address("_own"), {"from": turn.pk}).url == turn.get_absolute_url()
    give_up(turn.exercise, 0)
    assert "part-worked example" in client.get(reverse("practice:next"), follow=True).text


def test_support_fades_as_the_profile_rises_and_returns_when_stuck():
    traces = [None, Trace(answers=2, level=0.4), Trace(answers=6, level=0.7), Trace(answers=9, level=0.6, misses=3)]
    assert list(map(support_at, traces)) == [
        Support.FIRST_LESSON,
        Support.PART_WORKED,
        Support.NONE,
        Support.LESSON_AGAIN,
    ]


def test_the_examples_are_of_the_kind_that_the_student_came_from(cast):
    skill, level = next(
        (each.skill, level)
        for each in catalogue().values()
        for level, shapes in each.setters.items()
        if len(shapes) > 1
    )
    client, questions = signed_in(cast.student), [generate(GenerationRequest(skill, level), seed) for seed in range(12)]
    by_shape = {made.shape: made for made in questions}
    assert len(by_shape) > 1
    for shape, made in by_shape.items():
        exercise = set_exercise(cast.student, stored(made), origin="practice")
        page = client.get(address("_example", skill), {"from": exercise.pk, "level": level})
        assert {each.shape for each in page.context["visit"].examples} == {shape}


def test_a_lesson_opens_on_the_plainest_shape_and_ends_on_another_like_it(cast):
    client = signed_in(cast.student)
    assert {each.shape for each in examples_shown(client)} == {"multiplied_then_added"}
    item = client.get(address("_own") + "?visit=1", follow=True).context["turn"].exercise.revision.item
    assert pool.shape_of(item) == "think_of_a_number"


def test_a_lesson_ahead_of_the_class_offers_no_practice_that_would_be_refused(cast, monkeypatch):
    client = signed_in(cast.student)
    assert address("_own") in client.get(address("")).text
    monkeypatch.setattr("practice.lessons.pages.taught_to", lambda _student: frozenset({"place-value"}))
    page = client.get(address("")).text
    assert address("_own") not in page and "has not reached this yet" in page


def test_an_example_that_asks_for_a_calculator_has_one(cast):
    client = signed_in(cast.student)
    assert "data-calculator" in client.get(address("_together", "sine-and-cosine-rules")).text
    assert "data-calculator" not in client.get(address("_together")).text
