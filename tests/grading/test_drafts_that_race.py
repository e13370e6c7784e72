"""A draft is saved with no lock, from an exercise that was read a moment before."""

import pytest

from grading.exercises import DraftFate, save_draft
from grading.models import Exercise
from questions.answers import Answer
from tests.cast import answer


def read_again(exercise):
    return Exercise.objects.get(pk=exercise.pk)


@pytest.mark.parametrize("was_begun", [False, True])
def test_a_draft_never_lands_after_the_try_that_it_led_to(cast, was_begun):
    if was_begun:
        save_draft(cast.exercise, 0, Answer(text="2"), attempt=1)
    earlier = read_again(cast.exercise)
    answer(cast.exercise, "2/5")
    assert not earlier.swap_draft(0, 1, Answer(text="2/"))
    assert save_draft(earlier, 0, Answer(text="2/"), attempt=1) == DraftFate.OVERTAKEN
    assert read_again(earlier).drafts == {}


def test_a_draft_keeps_one_that_was_saved_for_another_part_meanwhile(cast):
    save_draft(cast.exercise, 0, Answer(text="2"))
    earlier = read_again(cast.exercise)
    Exercise.objects.filter(pk=earlier.pk).update(drafts=earlier.drafts | {"1": {"text": "三"}})
    assert save_draft(earlier, 0, Answer(text="2/5")) == DraftFate.SAVED
    assert read_again(earlier).drafts == {"0": {"text": "2/5"}, "1": {"text": "三"}}


def test_a_draft_that_nothing_has_overtaken_takes_no_lock(cast):
    save_draft(cast.exercise, 0, Answer(text="三"))
    assert read_again(cast.exercise).swap_draft(0, 1, Answer(text="三十"))
    assert read_again(cast.exercise).draft_of(0) == Answer(text="三十")
