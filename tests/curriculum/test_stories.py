"""Word problems that a teacher would hand out."""

import re
from fractions import Fraction
from statistics import mean

import pytest

from curriculum import pool
from curriculum.generators import Variation, catalogue, propose
from curriculum.solutions import laid_out
from questions.models import Item
from questions.request import INTERESTS, Conventions, GenerationRequest

STORIES = [skill for skill, generator in catalogue().items() if ".stories." in generator.setters[1][0].__module__]
NUMBER = re.compile(r"\d+(?:\.\d+)?")


def made(skill, shape, seed=0, language="en", conventions=None, **changes):
    request = GenerationRequest(
        skill, catalogue()[skill].shapes[shape], language, conventions=conventions or Conventions()
    )
    return propose(request, seed, Variation(shape=shape, **changes)).question


def key_of(question):
    part = question.parts[0]
    return Fraction(part.key.answers[0] if part.key.tolerance else part.conditions.answer["x"])


def numbers_in(text):
    return [Fraction(each) for each in NUMBER.findall(text)]


@pytest.mark.parametrize("skill", STORIES)
def test_a_spare_number_is_one_number_and_never_the_key(skill):
    for shape in catalogue()[skill].shapes:
        for seed in range(3):
            plain, padded = (made(skill, shape, seed, unneeded_number=each) for each in (False, True))
            spare = numbers_in(padded.stem)
            for number in numbers_in(plain.stem):
                spare.remove(number)
            assert len(spare) == 1 and spare != [key_of(padded)], padded.stem


def test_a_spare_number_is_about_the_storys_own_things():
    question = made("pythagoras-problems", "a_ladder_to_one_place", unneeded_number=True)
    assert re.search(r"The ladder has \d+ rungs", question.stem)


@pytest.mark.parametrize(("us_units", "lowest", "highest"), [(False, 18, 48), (True, 54, 144)])
def test_a_clock_tower_is_as_tall_as_a_real_one(us_units, lowest, highest):
    for shape in ("two_shadows", "shadows_that_end_together", "seen_in_a_mirror", "shadow_on_a_wall"):
        for seed in range(8):
            question = made(
                "shadow-problems", shape, seed, conventions=Conventions(us_units=us_units), interest="architecture"
            )
            assert "clock tower" in question.stem
            assert lowest <= key_of(question) <= highest


@pytest.mark.parametrize("interest", INTERESTS)
def test_coaches_go_only_to_places_that_hold_a_year_group(interest):
    for skill, shape in (("dividing-problems", "enough_coaches"), ("system-problems", "coaches")):
        assert re.search(
            "stadium|zoo|hall|planetarium|farm|museum|garden|castle", made(skill, shape, interest=interest).stem
        )


def test_a_story_that_does_not_suit_an_interest_is_not_recorded_under_another():
    request, cable = (
        GenerationRequest("pythagoras-problems", interests=("food",)),
        Variation(shape="height_from_a_cable"),
    )
    unsuited = propose(request, 0, cable)
    assert unsuited.interest == ""
    assert propose(GenerationRequest("pythagoras-problems"), 0, cable).question == unsuited.question


@pytest.mark.parametrize("skill", ["rectangle-problems", "shadow-problems"])
def test_a_story_about_a_shape_has_its_picture(skill):
    assert all(made(skill, shape).figure for shape in catalogue()[skill].shapes)


@pytest.mark.parametrize("skill", STORIES)
def test_a_solution_gives_a_reason_for_each_of_three_steps_and_closes_with_a_sentence(skill):
    questions = [made(skill, shape, language="zh-hans") for shape in catalogue()[skill].shapes]
    for question in questions:
        solution = laid_out(question, question.parts[0])
        assert len(solution.steps) >= 3 and all(step.text for step in solution.steps)
        assert re.match(r"答：[\w$]", solution.closing), solution.closing
        with_letter = [place for place, step in enumerate(solution.steps) if re.search(r"(?<![a-z])x", step.maths)]
        assert not with_letter or any("设" in step.text for step in solution.steps[: with_letter[0]]), question.stem
    assert any(question.figure or any(step.figure for step in question.parts[0].solution) for question in questions)


@pytest.mark.parametrize("skill", STORIES)
def test_the_hardest_stories_take_more_working_than_the_easiest(skill):
    def size(level):
        shapes = [shape for shape, difficulty in catalogue()[skill].shapes.items() if difficulty == level]
        working = (" ".join(step.maths for step in made(skill, shape).parts[0].solution) for shape in shapes)
        return mean(len(NUMBER.findall(lines)) for lines in working)

    assert size(3) > size(1)


def test_the_pool_offers_a_story_with_no_setting_whatever_the_interest_and_stops_restocking(db, monkeypatch):
    monkeypatch.setattr(pool, "STOCK", 2)
    request = GenerationRequest("age-problems", interests=("space",))
    pool.restock(request)
    pool.restock(request)
    assert Item.objects.filter(skill_id="age-problems").count() <= 3
    assert pool.take_from_pool(request).item.interest == ""
