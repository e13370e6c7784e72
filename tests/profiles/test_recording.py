import io
import json
from datetime import timedelta

import pytest
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.models import User
from grading.marking import override_grade, record_grade
from grading.models import Exercise
from grading.outcomes import Outcome
from jobs.running import run_waiting_jobs
from profiles import receivers, recording, tasks
from profiles.calibrating import refresh_snapshot
from profiles.models import Evidence, Profile, Snapshot
from profiles.recording import guess_chance, rebuild_profile, record_evidence, replayed
from profiles.reports import mastery_of, profile_of
from questions.content import Option
from questions.parts import ChoicePart, DrawingPart
from questions.withdrawing import withdraw_question
from tests.cast import answer, at_once, make_cast, practise

SKILL = "adding-fractions"


def attempt(student, text, **question):
    exercise = practise(student, skill_id=SKILL, **question)
    return answer(exercise, text, at=timezone.now() + timedelta(seconds=30))


def attainment(student):
    return next(each.attainment for each in mastery_of(student) if each.skill.pk == SKILL)


def is_true_to_its_evidence(student):
    return profile_of(student.pk).learner() == replayed(student.pk)


def test_grades_move_mastery(cast):
    for text in ("2/5", "5/6", "5/6"):
        attempt(cast.student, text)
    before = attainment(cast.student)
    attempt(cast.student, "5/6")
    assert (before.answers, before.unaided) == (3, 2)
    assert attainment(cast.student).level > before.level
    assert attainment(cast.classmate).level is None


def test_an_answer_costs_the_profile_four_queries(cast):
    attempt(cast.student, "5/6")
    exercise = practise(cast.student, skill_id=SKILL)
    with CaptureQueriesContext(connection) as statements:
        answer(exercise, "5/6")
    assert sum("profiles_" in query["sql"] for query in statements) == 4


def test_a_rebuild_equals_the_live_profile_across_snapshots(cast):
    for text in ("2/5", "5/6", "1", "5/6"):
        attempt(cast.student, text)
        refresh_snapshot()
    assert len(set(Evidence.objects.values_list("snapshot_version"))) == 4
    Snapshot.objects.all().delete()
    assert not rebuild_profile(cast.student.pk)


def test_the_rebuild_command_mends_a_damaged_profile(cast):
    attempt(cast.student, "5/6")
    Profile.objects.update(state={})
    out = io.StringIO()
    call_command("rebuild_profiles", stdout=out)
    assert out.getvalue() == "Rebuilt 1 profiles; 1 changed.\n"
    assert attainment(cast.student).answers == 1


def test_an_override_leaves_the_profile_as_if_the_answer_had_been_right(cast):
    first, *_ = [attempt(cast.student, text) for text in ("2/5", "5/6", "5/6")]
    for _ in range(3):
        attempt(cast.classmate, "5/6")
    override_grade(first, teacher=cast.teacher, marks=1)
    assert attainment(cast.student).level == attainment(cast.classmate).level
    assert profile_of(cast.student.pk).learner().misconceptions == {}
    assert is_true_to_its_evidence(cast.student)


@pytest.mark.parametrize("meanwhile", ["another answer", "another override"])
def test_a_long_history_is_replayed_by_a_job_that_misses_nothing_done_meanwhile(cast, monkeypatch, meanwhile):
    monkeypatch.setattr(recording, "MOST_REPLAYED_IN_A_REQUEST", 2)
    first, second, _ = [attempt(cast.student, text) for text in ("2/5", "2/5", "5/6")]
    override_grade(first, teacher=cast.teacher, marks=1)
    assert attainment(cast.student).unaided == 1

    def interrupt(*arguments):
        monkeypatch.setattr(recording, "learn", learn)
        learn(*arguments)
        if meanwhile == "another answer":
            attempt(cast.student, "5/6")
        else:
            override_grade(second, teacher=cast.teacher, marks=1)

    learn = recording.learn
    monkeypatch.setattr(recording, "learn", interrupt)
    assert run_waiting_jobs(most=1) == 1
    assert attainment(cast.student).unaided == 3
    assert is_true_to_its_evidence(cast.student)


def test_an_answer_counts_only_while_its_mark_is_settled(cast):
    submission = answer(practise(cast.student, DrawingPart(), skill_id=SKILL), "A line.")
    assert attainment(cast.student).answers == 0
    record_grade(submission, Outcome.scored(1, 1))
    assert attainment(cast.student).unaided == 1
    record_grade(submission, Outcome.undecided("Look again."))
    assert attainment(cast.student).answers == 0


@pytest.mark.parametrize("at_once_limit", [40, 0])
def test_a_withdrawn_question_stops_counting(cast, monkeypatch, at_once_limit):
    monkeypatch.setattr(receivers, "ANSWERS_REPLAYED_AT_ONCE", at_once_limit)
    faulty = attempt(cast.student, "2/5", author=cast.teacher)
    attempt(cast.student, "5/6")
    withdraw_question(faulty.revision.item, teacher=cast.teacher)
    if not at_once_limit:
        run_waiting_jobs(skip_waits=True)
    assert (attainment(cast.student).answers, attainment(cast.student).unaided) == (1, 1)
    assert is_true_to_its_evidence(cast.student)


def test_a_withheld_mark_moves_nothing_until_it_is_released(cast):
    exercise = practise(cast.student, skill_id=SKILL)
    exercise.withholds_marks = True
    exercise.save()
    submission = answer(exercise, "5/6")
    assert attainment(cast.student).answers == 0
    Exercise.objects.update(withholds_marks=False)
    record_evidence(submission.grade)
    record_evidence(submission.grade)
    assert attainment(cast.student).unaided == 1


def test_other_students_answers_never_lower_a_shown_level(cast):
    for _ in range(3):
        attempt(cast.student, "5/6")
    shown = attainment(cast.student).level
    for _ in range(12):
        attempt(cast.classmate, "1")
    refresh_snapshot()
    assert attainment(cast.student).level == shown
    attempt(cast.student, "5/6")
    assert attainment(cast.student).level >= shown


def test_answers_at_the_same_moment_lose_no_update(transactional_db):
    student = make_cast().student
    exercises = [practise(student, skill_id=SKILL) for _ in range(6)]
    at_once(*(lambda exercise=exercise: answer(exercise, "5/6") for exercise in exercises))
    assert attainment(student).answers == 6
    assert is_true_to_its_evidence(student)


def test_an_override_racing_with_answers_loses_neither(transactional_db):
    cast = make_cast()
    wrong = attempt(cast.student, "2/5")
    exercises = [practise(cast.student, skill_id=SKILL) for _ in range(3)]
    answering = [lambda exercise=exercise: answer(exercise, "5/6") for exercise in exercises]
    at_once(lambda: override_grade(wrong, teacher=cast.teacher, marks=1), *answering)
    assert attainment(cast.student).unaided == 4
    assert is_true_to_its_evidence(cast.student)


def test_the_job_calibrates_from_real_answers_and_never_from_the_demos(cast):
    User.objects.filter(pk=cast.classmate.pk).update(is_demo=True)
    attempt(cast.classmate, "5/6")
    for _ in range(20):
        attempt(cast.student, "1")
    tasks.calibrate_if_due()
    run_waiting_jobs()
    snapshot = Snapshot.objects.get()
    assert snapshot.answers == 20
    assert snapshot.content["skills"][SKILL][0] < 0


def test_a_recurring_misconception_changes_the_feedback(cast):
    first, second = (attempt(cast.student, "2/5").grade.feedback for _ in range(2))
    assert "caught you before" not in first
    assert "caught you before" in second


def test_a_slip_on_a_well_known_skill_is_called_a_slip(cast):
    for _ in range(5):
        attempt(cast.student, "5/6", difficulty=3)
    assert "only a slip" in attempt(cast.student, "1").grade.feedback
    assert "only a slip" not in attempt(cast.classmate, "1").grade.feedback


def test_the_schools_own_answers_can_be_evaluated(cast):
    for text in ("2/5", "5/6", "5/6"):
        attempt(cast.student, text)
    out = io.StringIO()
    call_command("evaluate", "mastery", stdout=out)
    assert json.loads(out.getvalue())["answers"] == 3


def test_a_second_try_at_a_choice_is_easier_to_guess():
    part = ChoicePart(options=(Option(text="a", credit=1), *(Option(text=text) for text in "bcde")))
    assert [guess_chance(part, attempt) for attempt in (1, 2)] == [0.2, 0.25]
