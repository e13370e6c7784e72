"""The next question is sent before it is asked for, in practice and in assignments."""

import pytest
from django.urls import reverse

from assignments.doing import hand_in
from assignments.models import IssuedQuestion
from grading.exercises import give_up
from grading.models import Exercise, Submission
from grading.policy import policy_for
from grading.submit import NotAcceptedError
from practice.loop import latest_turn
from practice.models import Turn
from tests.assignments.homework import SECRET_STEP, assign, begin, later, sitting_of  # noqa: F401
from tests.cast import answer, signed_in


def ahead_of(exercise, tries=1):
    asked = {"ahead": exercise.pk, "tries": tries}
    return signed_in(exercise.student).get(policy_for(exercise).next_url, asked)


def show(exercise, seconds=0):
    return (
        signed_in(exercise.student).post(reverse("grading:shown", args=[exercise.pk]), {"seconds": seconds}).status_code
    )


def test_none_is_chosen_until_the_last_answer_has_its_mark(cast):
    assert [ahead_of(cast.exercise, tries).status_code for tries in (0, 1)] == [204, 204]
    answer(cast.exercise, "2/5")
    assert [ahead_of(cast.exercise, tries).status_code for tries in (1, 2)] == [204, 204]
    Submission.objects.filter(pk=answer(cast.exercise, "5/6").pk).update(grade=None)
    assert (ahead_of(cast.exercise, 2).status_code, Turn.objects.count()) == (204, 1)


def test_a_practice_question_that_was_never_shown_is_not_served_later(cast):
    answer(cast.exercise, "5/6")
    unseen = ahead_of(cast.exercise).context["turn"]
    assert latest_turn(cast.student).pk == cast.exercise.pk
    served = signed_in(cast.student).get(reverse("practice:next"), {"here": ""}).context["turn"]
    assert served.pk > unseen.pk and served.place_in_run == 2


def test_a_practice_question_begins_when_it_is_shown(cast, later):  # noqa: F811
    answer(cast.exercise, "5/6")
    turn = ahead_of(cast.exercise).context["turn"]
    later(minutes=2)
    assert [show(turn.exercise, seconds=20), show(turn.exercise)] == [204, 204]
    give_up(Exercise.objects.get(pk=turn.pk), 0)
    assert latest_turn(cast.student) == turn and 20 <= Submission.objects.latest("pk").seconds_taken < 60


def test_an_assigned_question_has_no_key_and_is_not_opened_until_it_is_shown(cast):
    assignment = assign(cast, solutions_release="at_once")
    first, second, _ = begin(assignment, cast.student)
    answer(first, "11")
    page = ahead_of(first).content.decode()
    assert "21+1" in page and SECRET_STEP not in page and "Add one." not in page
    opened = IssuedQuestion.objects.exclude(opened_at=None)
    assert not opened.exists()
    assert (show(second), opened.get().pk) == (204, second.pk)
    hand_in(sitting_of(assignment, cast.student))
    assert (show(second), ahead_of(cast.exercise).status_code) == (409, 204)


def test_a_question_whose_key_would_be_on_its_page_is_not_sent_ahead(cast):
    first, second, _ = begin(assign(cast, solutions_release="at_once"), cast.student)
    answer(first, "11")
    Exercise.objects.filter(pk=second.pk).update(given_up={"0": True})
    assert ahead_of(first).status_code == 204
    assert Exercise.objects.get(pk=second.pk).keys_shown == {}


def test_a_question_that_was_tried_after_it_was_sent_is_loaded_afresh_and_says_when_no_tries_are_left(cast):
    _, second, _ = begin(assign(cast, tries=2), cast.student)
    assert show(second) == 204
    for wrong in ("20", "21"):
        answer(second, wrong)
        assert show(second) == 409
    with pytest.raises(NotAcceptedError, match="no tries left"):
        answer(second, "22")
    assert second.uncounted.get().answer.text == "22"
