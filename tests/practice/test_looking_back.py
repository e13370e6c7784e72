from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from assignments.composing import chosen_question
from assignments.editing import set_assignment
from curriculum.generators import catalogue
from grading.exercises import give_up, set_exercise
from grading.models import Exercise
from grading.submit import submit_answer
from practice.loop import next_turn
from practice.models import Turn
from practice.turns import set_turn
from profiles.models import Evidence
from tests.assignments.homework import SECRET_STEP, assign, do, sum_to
from tests.cast import ADD_FRACTIONS, answer, practise, signed_in, unfolded_book

SKILL = "adding-fractions"


def book(student, query=""):
    return signed_in(student).get(reverse("practice:mistake_book") + query)


def entered(student, query=""):
    return [entry.mistake.submission for entry in book(student, query).context["entries"]]


def get_right(exercise):
    for number, part in enumerate(exercise.revision.question.parts):
        submit_answer(exercise, number, part.right_answer())


def retry(student, submission):
    signed_in(student).post(reverse("practice:retry", args=[submission.pk]))
    return Turn.objects.latest("pk")


def test_a_mistake_is_put_right_only_by_a_right_answer_to_fresh_numbers(cast):
    mistake = answer(practise(cast.student, skill_id=SKILL, difficulty=2), "2/5")
    first = retry(cast.student, mistake)
    assert retry(cast.student, mistake) == first
    give_up(first.exercise, 0)
    assert (entered(cast.student), entered(cast.student, "?put-right")) == ([mistake], [])

    second = retry(cast.student, mistake)
    item = second.exercise.revision.item
    assert (item.skill_id, item.difficulty) == (SKILL, 2)
    assert item.fingerprint != first.exercise.revision.item.fingerprint
    get_right(second.exercise)
    assert (entered(cast.student), entered(cast.student, "?put-right")) == ([], [mistake])


def stand_in_as_retry(mistake, *parts):
    exercise = practise(mistake.student, *parts, skill_id=SKILL)
    Turn.objects.filter(pk=exercise.pk).update(reason="retry")
    Evidence.objects.filter(submission=mistake).update(retry=exercise)
    return exercise


def slip_on_second_part(student):
    exercise = practise(student, sum_to(11), sum_to(22), skill_id=SKILL)
    answer(exercise, "11")
    return answer(exercise, "1", part=1)


def test_a_new_students_first_mistake_is_entered(cast):
    turn = next_turn(cast.student, language="en")
    give_up(turn.exercise, 0)
    assert turn.reason == "placement"
    assert [each.exercise for each in entered(cast.student)] == [turn.exercise]


def test_a_right_answer_to_the_other_part_puts_nothing_right(cast):
    mistake = slip_on_second_part(cast.student)
    again = stand_in_as_retry(mistake, sum_to(33), sum_to(44))
    answer(again, "33")
    assert (entered(cast.student), entered(cast.student, "?put-right")) == ([mistake], [])
    answer(again, "44", part=1)
    assert (entered(cast.student), entered(cast.student, "?put-right")) == ([], [mistake])


def test_a_new_slip_on_the_other_part_of_a_retry_is_entered(cast):
    mistake = slip_on_second_part(cast.student)
    again = stand_in_as_retry(mistake, sum_to(33), sum_to(44))
    slip = answer(again, "1")
    answer(again, "33")
    answer(again, "44", part=1)
    assert (entered(cast.student), entered(cast.student, "?put-right")) == ([slip], [mistake])


def test_a_retry_with_fewer_parts_can_put_a_mistake_right(cast):
    answer(stand_in_as_retry(slip_on_second_part(cast.student), sum_to(33)), "33")
    assert entered(cast.student) == []


def test_ordinary_practice_puts_a_mistake_right_only_when_it_is_as_hard_fresh_and_released(cast):
    mistake = answer(practise(cast.student, skill_id=SKILL, difficulty=2), "2/5")
    answer(mistake.exercise, "5/6")
    answer(set_turn(set_exercise(cast.student, mistake.revision, origin="practice")).exercise, "5/6")
    answer(practise(cast.student, skill_id=SKILL, difficulty=1), "5/6")
    answer(practise(cast.student, skill_id="powers", difficulty=2), "5/6")
    answer(practise(cast.classmate, skill_id=SKILL, difficulty=2), "5/6")
    right = answer(practise(cast.student, skill_id=SKILL, difficulty=2), "5/6")
    assert (entered(cast.student), entered(cast.student, "?put-right")) == ([], [mistake])
    Exercise.objects.filter(pk=right.exercise_id).update(withholds_marks=True)
    assert entered(cast.student) == [mistake]


def test_repeats_of_a_slip_are_one_entry(cast):
    *_, newest, other = [answer(practise(cast.student, skill_id=SKILL), text) for text in ("2/5", "2/5", "2/5", "7")]
    entries = book(cast.student).context["entries"]
    assert [(entry.mistake.submission, entry.times) for entry in entries] == [(other, 1), (newest, 3)]


def test_an_entry_keeps_its_cross_and_names_its_slip(cast):
    answer(practise(cast.student, skill_id=SKILL), "2/5")
    page = book(cast.student).text
    assert "✗" in page and "Adds or subtracts the denominators" in page


def past_answers(student, **query):
    return signed_in(student).get(reverse("practice:answers"), query)


def test_past_answers_are_ones_own_and_come_in_pages(cast):
    given = [answer(practise(cast.student, skill_id=SKILL if n else "powers"), str(n)) for n in range(9)]
    answer(practise(cast.classmate), "1")
    assert [each for page in (1, 2) for each in past_answers(cast.student, page=page).context["page"]] == given[::-1]
    assert list(past_answers(cast.student, skill="powers").context["page"]) == given[:1]


def test_past_answers_show_no_withheld_mark_and_no_key(cast):
    do(assign(cast, sum_to(11), marks_release="by_hand"), cast.student, "11")
    (released,) = do(assign(cast, sum_to(22), solutions_release="by_hand"), cast.student, "5")
    page = past_answers(cast.student)
    assert list(page.context["page"]) == [released] and SECRET_STEP not in page.text


def test_past_answers_and_mistakes_are_put_away_while_their_question_is_set(cast):
    slip = answer(practise(cast.student, ADD_FRACTIONS, author=cast.teacher), "2/5")
    right = answer(slip.exercise, "5/6")
    assert "Denominators are not added" in book(cast.student).text
    assert "badge correct" in past_answers(cast.student).text
    questions = [chosen_question(right.revision.item)]
    due_at = timezone.now() + timedelta(days=1)
    set_assignment(
        teacher=cast.teacher, classroom=cast.classroom, questions=questions, title="Test", kind="chosen", due_at=due_at
    )
    page = past_answers(cast.student).text
    assert "put away" in page and "badge correct" not in page and "Answer given" not in page
    assert "Denominators are not added" not in book(cast.student).text


def test_a_medal_is_celebrated_once_in_the_run_that_won_it(cast):
    def summary():
        return signed_in(cast.student).get(reverse("practice:summary"))

    answer(practise(cast.student), "5/6")
    assert [str(medal.name) for medal in summary().context["medals"]] == [
        "Questions tried",
        "Right first time",
        "Days of maths",
    ]
    assert "confetti" in summary().text
    answer(practise(cast.student), "5/6")
    assert "confetti" not in summary().text


def test_the_book_gives_away_no_key_before_it_is_earned(cast):
    exercise = practise(cast.student)
    answer(exercise, "2/5")
    assert "Write both in sixths" not in unfolded_book(cast.student)
    answer(exercise, "1")
    assert "Write both in sixths" in unfolded_book(cast.student)


def test_the_book_gives_away_no_withheld_mark(cast):
    mistake = cast.submission
    Exercise.objects.update(withholds_marks=True)
    assert entered(cast.student) == []
    assert signed_in(cast.student).post(reverse("practice:retry", args=[mistake.pk])).status_code == 404


def test_every_mistake_is_reached_by_paging(cast):
    mistakes = [answer(practise(cast.student, skill_id=skill), "1") for skill in list(catalogue())[:10]]
    older = book(cast.student).context["older_page"]
    assert entered(cast.student) + entered(cast.student, f"?page={older}") == mistakes[::-1]


def test_the_tenth_question_leads_to_a_summary_and_a_new_run(cast):
    for place in range(10):
        turn = next_turn(cast.student, language="en", topic=SKILL)
        if place == 1:
            give_up(turn.exercise, 0)
        else:
            get_right(turn.exercise)
    assert signed_in(cast.student).get(reverse("practice:next")).url == reverse("practice:summary")
    run = signed_in(cast.student).get(reverse("practice:summary")).context["run"]
    assert (run.answered, run.right_first_time, run.put_right) == (10, 9, 0)
    assert [(change.mastery.skill.pk, change.is_newly_mastered) for change in run.changes] == [(SKILL, True)]
    assert next_turn(cast.student, language="en").place_in_run == 1


def test_a_long_pause_starts_a_new_run(cast):
    give_up(next_turn(cast.student, language="en", at=timezone.now() - timedelta(hours=1)).exercise, 0)
    assert next_turn(cast.student, language="en").place_in_run == 1


@pytest.mark.parametrize("page", ["practice:mistake_book", "practice:answers", "practice:summary", "profiles:progress"])
def test_more_mistakes_take_no_more_queries(cast, page):
    client, counts = signed_in(cast.student), []
    for skills in (["powers"], [SKILL, "adding-negatives", "equivalent-fractions"]):
        for skill in skills:
            give_up(practise(cast.student, skill_id=skill), 0)
        with CaptureQueriesContext(connection) as made:
            assert client.get(reverse(page)).status_code == 200
        counts.append(len(made))
    assert counts[0] == counts[1]
