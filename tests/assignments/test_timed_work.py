"""A quiz gives the time that it promises."""

from datetime import timedelta

from django.utils import timezone

from tests.assignments.homework import assign, do, score, sitting_of, sum_to
from tests.cast import signed_in


def overview(assignment, student):
    return signed_in(student).get(sitting_of(assignment, student).get_absolute_url()).text


def test_a_quiz_near_its_end_says_how_little_time_is_left_before_it_is_started(cast, later):
    assignment = assign(cast, time_limit_minutes=20, late_days=0, due_at=timezone.now() + timedelta(minutes=32.5))
    assert "You have 20 minutes" in overview(assignment, cast.student)
    assert "Start by" in overview(assignment, cast.student)
    later(minutes=30)
    assert "you have only 2 of its 20 minutes" in overview(assignment, cast.student)
    assert "You have 20 minutes" not in overview(assignment, cast.student)


def test_where_late_work_is_taken_the_due_time_does_not_cut_a_timer_short(cast, later):
    due_at = timezone.now() + timedelta(minutes=2)
    assignment = assign(cast, sum_to(11), time_limit_minutes=20, marks_release="handed_in", due_at=due_at)
    do(assignment, cast.student, "1")
    later(minutes=10)
    assert "Hand in" in overview(assignment, cast.student)
    later(minutes=11)
    overview(assignment, cast.student)
    assert sitting_of(assignment, cast.student).was_collected


def test_a_late_quiz_has_no_percentage_while_its_clock_runs(cast, later):
    assignment = assign(cast, time_limit_minutes=20)
    later(days=2)
    do(assignment, cast.student, "1")
    assert score(assignment, cast.student).status == "working"
    later(minutes=21)
    assert score(assignment, cast.student).percent == 0
