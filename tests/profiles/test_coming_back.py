"""My skills, the weekly streak and the class goal."""

from datetime import UTC, datetime, timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from accounts.models import School
from grading.models import Exercise, Submission
from practice.medals import medals_of, medals_won_since
from practice.schemes.editing import create_scheme
from practice.schemes.following import follow_scheme, mark_taught_up_to
from practice.schemes.starters import PlannedUnit
from profiles.class_goals import goals_of, set_class_goal
from profiles.goals import start_of_week
from profiles.streaks import Streak, streak_of
from tests.assignments.homework import enrol
from tests.cast import answer, make_revision, practise, signed_in

WEDNESDAY = datetime(2026, 11, 18, 12, tzinfo=UTC)


@pytest.fixture
def work(cast, monkeypatch):
    """work(student, days_ago, questions), on a Wednesday."""
    monkeypatch.setattr(timezone, "now", lambda: WEDNESDAY)
    revision = make_revision()

    def tried(student, days_ago, questions=1):
        for _ in range(questions):
            whose = {"student": student, "revision": revision}
            exercise = Exercise.objects.create(origin="practice", **whose)
            Submission.objects.create(
                exercise=exercise, content={}, submitted_at=WEDNESDAY - timedelta(days=days_ago), **whose
            )

    return tried


@pytest.fixture
def others(cast):
    return [cast.classmate, *enrol(cast, *"abcde")]


def my_skills(student, **query):
    return signed_in(student).get(reverse("profiles:progress"), query)


def test_my_skills_opens_on_the_grade_and_then_on_the_current_unit(cast):
    assert [each.skill.grade for each in my_skills(cast.student).context["in_view"].unfolded] == [7] * 5
    units = [PlannedUnit("", skill, [skill]) for skill in ("powers", "adding-fractions", "adding-negatives")]
    scheme = create_scheme("Ours", units, teacher=cast.teacher)
    follow_scheme(cast.classroom, scheme, teacher=cast.teacher)
    mark_taught_up_to(cast.classroom.following, scheme.units.all()[1], teacher=cast.teacher)
    page = my_skills(cast.student)
    assert [each.skill.pk for each in page.context["in_view"].skills] == ["adding-fractions"]
    assert reverse("practice:lesson", args=["adding-fractions"]) in page.text.partition('id="topics"')[0]


def test_a_skill_is_found_by_a_misspelt_name(cast):
    assert "adding-fractions" in [
        each.skill.pk for each in my_skills(cast.student, q="adding fractons").context["found"]
    ]
    assert "No skill matches" in my_skills(cast.student, q="zzzz").text


def test_one_answer_shows_as_progress_to_the_child_and_as_little_evidence_to_the_teacher(cast):
    answer(practise(cast.student), "5/6")
    page = my_skills(cast.student).text
    assert "Just started" in page and 'class="taken"' in page and "medal won" in page
    assert "Not enough evidence" not in page
    assert (
        "Not enough evidence" in signed_in(cast.teacher).get(reverse("profiles:student", args=[cast.student.pk])).text
    )


@pytest.mark.parametrize(
    ("own_weeks", "class_weeks", "expected"),
    [
        ([], [], Streak(0, 0, False)),
        ([2, 1], [2, 1, 0], Streak(2, 2, False)),
        ([4, 2, 0], [4, 3, 2, 1], Streak(3, 3, True)),
        ([9, 8, 0], [9, 8, 1], Streak(3, 3, True)),
        ([4, 3, 0], [4, 3, 2, 1], Streak(1, 2, True)),
    ],
    ids=["none", "this week is no miss", "single misses", "a holiday and a miss", "two misses running"],
)
def test_only_two_missed_school_weeks_running_restart_a_streak(cast, work, others, own_weeks, class_weeks, expected):
    for week in own_weeks:
        work(cast.student, 7 * week)
    for week in class_weeks:
        for classmate in others[:4]:
            work(classmate, 7 * week)
    assert streak_of(cast.student) == expected


@pytest.mark.parametrize(("zone", "counts"), [("Asia/Shanghai", True), ("Europe/London", False)])
def test_a_week_starts_on_the_schools_monday(cast, work, zone, counts):
    School.objects.update(time_zone=zone)
    work(cast.student, (WEDNESDAY - start_of_week() + timedelta(hours=2)) / timedelta(days=1))
    page = signed_in(cast.student).get(reverse("practice:home")).text
    assert ("This week counts already" in page) == counts


def test_one_child_cannot_move_the_class_goal_and_today_is_not_shown(cast, work, others):
    set_class_goal(cast.classroom, 5, teacher=cast.teacher)
    work(others[0], 1, questions=20)
    work(others[1], 0, questions=8)
    assert [(goal.target, goal.quarters) for goal in goals_of(cast.student)] == [(35, 0)]
    for classmate in others[1:5]:
        work(classmate, 2, questions=7)
    assert goals_of(cast.student)[0].is_reached
    assert "You did it together" in signed_in(cast.student).get(reverse("practice:home")).text


def test_a_small_class_is_shown_no_goal(cast):
    set_class_goal(cast.classroom, 5, teacher=cast.teacher)
    assert goals_of(cast.student) == []


def test_a_teacher_sets_the_goal_and_turns_it_off(cast, others):
    teacher, page = signed_in(cast.teacher), reverse("profiles:class_goal", args=[cast.classroom.pk])
    assert "less than or equal to 200" in teacher.post(page, {"questions_each": 201}).text
    assert "70 questions together" in teacher.post(page, {"questions_each": 10}, follow=True).text
    teacher.post(page, {"turn_off": ""})
    assert goals_of(cast.student) == []


@pytest.mark.parametrize(("zone", "days"), [("UTC", 2), ("Asia/Shanghai", 3), ("America/Los_Angeles", 3)])
def test_days_of_maths_are_the_schools_days(cast, work, zone, days):
    # At 02:00 and 18:00 UTC on Monday, and 18:00 on Tuesday.
    for hours_ago in (58, 42, 18):
        work(cast.student, hours_ago / 24)
    with timezone.override(zone):
        assert medals_of(cast.student)[-1].count == days
        won = [each.name for each in medals_won_since(cast.student, WEDNESDAY - timedelta(hours=20))]
    assert won == ["Questions tried", "Days of maths"][: days - 1]
