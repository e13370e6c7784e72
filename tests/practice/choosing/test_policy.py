import random
from collections import Counter
from dataclasses import replace
from itertools import groupby
from statistics import fmean

import pytest

from practice.choosing.choice import BRISK, STEADY, Reason, Situation
from practice.choosing.policy import choose
from practice.choosing.syllabus import SkillNode, Syllabus
from profiles.knowledge.answer import Answer, generated_item
from profiles.knowledge.learner import DAY_SECONDS, Learner
from profiles.knowledge.model import learn
from profiles.knowledge.ratings import sigmoid
from profiles.knowledge.shared_ratings import SharedRatings

# Three topics, each a chain of twelve skills from grade 4 to grade 9.
SYLLABUS = Syllabus(
    SkillNode(f"{topic}{step}", topic, 4 + step // 2, (f"{topic}{step - 1}",) if step else ())
    for topic in "abc"
    for step in range(12)
)


def new_student(**details):
    return Situation(Learner(), SharedRatings(), SYLLABUS, now=0, grade=7, **details)


def hear(situation, skill, difficulty, is_right, **details):
    answer = Answer(skill, generated_item(skill, difficulty), float(is_right), situation.now, difficulty, **details)
    learn(situation.learner, answer, situation.shared.calibration(answer))


def practise(situation, is_right, questions):
    choices = []
    for _ in range(questions):
        choices.append(choose(situation))
        hear(situation, choices[-1].skill, choices[-1].difficulty, is_right(choices[-1]))
    return choices


def step_of(choice):
    return int(choice.skill[1:])


@pytest.mark.parametrize("frontier", [0, 3, 6, 9, 11])
def test_placement_finds_the_frontier_within_fifteen_questions(frontier):
    choices = practise(new_student(), lambda choice: step_of(choice) < frontier, 30)
    placing = [choice for choice in choices if choice.reason == Reason.PLACEMENT]
    assert choices[: len(placing)] == placing
    assert 5 <= len(placing) <= 15
    first_lesson = next(each for each in choices if each.reason in (Reason.NEW_SKILL, Reason.KEEP_GOING, Reason.EASIER))
    assert abs(step_of(first_lesson) - frontier) <= 1


def test_success_moves_a_student_up_to_mastery():
    student = new_student(topic="b4")
    choices = practise(student, lambda choice: True, 7)
    assert [choice.difficulty for choice in choices] == sorted(choice.difficulty for choice in choices)
    assert student.learner.traces["b4"].is_mastered


def test_a_stuck_student_gets_easier_items_then_an_example_then_the_prerequisite_then_returns():
    student = new_student(topic="b4")
    hear(student, "b4", 3, False)
    choices = practise(student, lambda choice: choice.skill != "b4", 5)
    assert [(choice.skill, choice.reason) for choice in choices] == [
        ("b4", Reason.EASIER),
        ("b4", Reason.EASIER),
        ("b4", Reason.WORKED_EXAMPLE),
        ("b3", Reason.PREREQUISITE),
        ("b4", Reason.WORKED_EXAMPLE),
    ]


def test_a_skill_that_will_not_come_does_not_take_over_practice():
    choices = practise(new_student(), lambda choice: choice.skill != "a6" and step_of(choice) < 9, 120)
    assert 0 < sum(choice.skill == "a6" for choice in choices) < 20


def test_one_slip_does_not_send_a_student_back():
    student = new_student(topic="b4")
    practise(student, lambda choice: True, 7)
    hear(student, "b4", 3, False)
    assert choose(student).difficulty == 3


@pytest.mark.parametrize(("pace", "lowest", "highest"), [(STEADY, 0.64, 0.75), (BRISK, 0.5, 0.64)])
def test_the_pace_sets_the_rate_of_success(pace, lowest, highest):
    chance, practised, outcomes = random.Random(3), Counter(), []

    def is_right(choice):
        practised[choice.skill] += 1
        margin = 6 + practised[choice.skill] / 2 - step_of(choice) / 1.5 - choice.difficulty
        outcomes.append(chance.random() < 0.95 * sigmoid(margin))
        return outcomes[-1]

    for _ in range(4):
        practised.clear()
        practise(new_student(pace=pace), is_right, 120)
    assert lowest < fmean(outcomes) < highest


def test_skills_are_interleaved():
    chance = random.Random(1)
    choices = practise(new_student(), lambda choice: chance.random() < 0.8, 80)
    assert len(list(groupby(choice.skill for choice in choices))) > 55


@pytest.mark.parametrize(("days", "comes_back"), [(1, False), (9, True)])
def test_a_mastered_skill_comes_back_only_when_due(days, comes_back):
    student = new_student(topic="b4")
    practise(student, lambda choice: True, 7)
    assert student.learner.traces["b4"].is_mastered
    later = practise(replace(student, now=days * DAY_SECONDS, topic=""), lambda choice: True, 25)
    assert (("b4", Reason.REVIEW) in [(choice.skill, choice.reason) for choice in later]) is comes_back


def test_a_recurring_misconception_is_put_to_the_test():
    student = new_student()
    practise(student, lambda choice: step_of(choice) < 6, 16)
    for is_right in (False, True, False, True):
        hear(student, "c0", 2, is_right, misconception="" if is_right else "adds-denominators")
    choices = practise(student, lambda choice: True, 12)
    assert ("c0", Reason.MISCONCEPTION) in [(choice.skill, choice.reason) for choice in choices]


@pytest.mark.parametrize("is_right", [True, False])
def test_a_confined_class_meets_only_what_has_been_taught(is_right):
    taught = frozenset({"a4", "a5", "c2"})
    choices = practise(new_student(taught=taught, topic="b"), lambda choice: is_right, 60)
    assert {choice.skill for choice in choices} <= taught


def test_a_chosen_topic_is_kept_to():
    assert {choice.skill[0] for choice in practise(new_student(topic="c"), lambda choice: True, 40)} == {"c"}


def test_a_skill_awaiting_the_teachers_mark_is_not_set_again():
    first = choose(new_student())
    assert choose(new_student(awaiting_marks=frozenset({first.skill}))).skill != first.skill


@pytest.mark.parametrize("rate", [0, 0.3, 1])
def test_there_is_always_a_next_question(rate):
    chance = random.Random(2)
    choices = practise(new_student(), lambda choice: chance.random() < rate, 300)
    assert all(choice.skill in SYLLABUS.skills and 1 <= choice.difficulty <= 3 for choice in choices)
