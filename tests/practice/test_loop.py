import random
from datetime import timedelta

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from curriculum import pool
from grading.exercises import give_up
from grading.progress import progress_of
from jobs.running import run_waiting_jobs
from practice.choosing.planning import plan_next
from practice.loop import next_turn, personal_request
from practice.models import Turn
from practice.simulation import SimulatedStudent
from questions.models import Item
from tests.cast import ADD_FRACTIONS, answer, at_once, make_cast, practise, signed_in


def finish(turn):
    while state := progress_of(turn.exercise).first_open:
        give_up(turn.exercise, state.number)


def test_with_no_pool_and_no_worker_a_student_still_gets_a_proved_question(cast):
    assert next_turn(cast.student, language="en").exercise.revision.standing == "proved"


def test_the_worker_stocks_the_pool_for_the_next_student(cast):
    item = next_turn(cast.student, language="en").exercise.revision.item
    run_waiting_jobs()
    assert Item.objects.filter(shelf=item.shelf).count() > 10


def test_an_unfinished_question_comes_back_and_a_finished_one_does_not(cast):
    first = next_turn(cast.student, language="en")
    assert next_turn(cast.student, language="en") == first
    finish(first)
    assert next_turn(cast.student, language="en").exercise.revision != first.exercise.revision


def test_two_tabs_asking_at_once_get_one_question(transactional_db):
    student = make_cast().student
    turns = at_once(*[lambda: next_turn(student, language="en")] * 3)
    assert set(turns) == {Turn.objects.get()}


def test_changing_language_translates_the_open_question(cast):
    student = signed_in(cast.student)
    english = student.get(reverse("practice:next"), follow=True).context["progress"]
    student.post(reverse("accounts:language"), {"language": "zh-hans"})
    chinese = student.get(reverse("practice:next"), follow=True).context["progress"]
    assert (chinese.exercise.pk, chinese.question.language) == (english.exercise.pk, "zh-hans")
    assert chinese.exercise.revision.item.seed == english.exercise.revision.item.seed


def test_the_api_goes_round_the_loop(cast):
    student = signed_in(cast.student)
    asked = student.post(reverse("api:next"), content_type="application/json").json()
    while not (right := Turn.objects.last().exercise.revision.question.parts[0].right_answer()).stored():
        finish(Turn.objects.last())
        asked = student.post(reverse("api:next"), content_type="application/json").json()
    url = reverse("api:submit", args=[asked["id"], 0])
    assert student.post(url, {"answer": {}}, content_type="application/json").json()["code"] == "unreadable"
    marked = student.post(url, {"answer": right.stored()}, content_type="application/json").json()
    assert marked["parts"][0]["grade"]["verdict"] == "correct"
    answers = {row["skill"]: row["answers"] for row in student.get(reverse("api:my_mastery")).json()}
    assert answers[asked["skill"]] == 1


def queries_to_answer_and_go_on(student):
    browser, exercise = signed_in(student), practise(student, ADD_FRACTIONS)
    with CaptureQueriesContext(connection) as answering:
        browser.post(reverse("grading:answer", args=[exercise.pk, 0]), {"text": "5/6"}, headers={"HX-Request": "true"})
    answering = len(answering)
    skill = exercise.revision.item.skill_id
    Turn.objects.filter(pk=exercise.pk).update(topic=skill)
    pool.generate_into_pool(personal_request(student, plan_next(student, language="en", topic=skill).request))
    with CaptureQueriesContext(connection) as going_on:
        browser.get(reverse("practice:next"))
    return answering, len(going_on)


def test_answering_and_the_next_question_take_a_fixed_number_of_queries(cast):
    answer(cast.exercise, "5/6")
    at_first = queries_to_answer_and_go_on(cast.student)
    simulated = SimulatedStudent(cast.student, level=7, chance=random.Random(1))
    for minutes in range(30):
        simulated.practise(timezone.now() + timedelta(minutes=minutes))
    assert queries_to_answer_and_go_on(cast.student) == at_first
