"""A weekly number of questions that a class tries together.

No child's work can be read from it: it moves only overnight and only in quarters, one child counts for less than a
quarter, and a small class is not shown it.
"""

from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Count, Q

from accounts.enrolment import check_teaches
from accounts.models import Classroom, User
from accounts.sql import select_rows
from grading.models import Submission
from profiles.goals import start_of_today, start_of_week
from profiles.models import ClassGoal

# From this size on, the goal can be reached without any two given children.
SMALLEST_CLASS = 7
QUARTERS = 4


@dataclass(frozen=True)
class GoalProgress:
    classroom: Classroom
    target: int
    quarters: int
    was_reached_last_week: bool

    @property
    def is_reached(self) -> bool:
        return self.quarters == QUARTERS

    @property
    def filled(self) -> list[bool]:
        return [quarter < self.quarters for quarter in range(QUARTERS)]


def set_class_goal(classroom: Classroom, questions_each: int | None, *, teacher: User) -> None:
    """None turns it off."""
    check_teaches(teacher, classroom.pk)
    classroom.check_is_running()
    if questions_each is None:
        ClassGoal.objects.filter(classroom=classroom).delete()
    else:
        ClassGoal.objects.update_or_create(classroom=classroom, defaults={"questions_each": questions_each})


def goals_of(student: User) -> list[GoalProgress]:
    goals = """
        SELECT g.* FROM accounts_enrolment e JOIN profiles_classgoal g ON g.classroom_id = e.classroom_id
        JOIN accounts_classroom c ON c.id = g.classroom_id
        WHERE e.student_id = %s AND e.ended_at IS NULL AND c.archived_at IS NULL ORDER BY c.id"""
    return [progress for goal in select_rows(ClassGoal, goals, student.pk) if (progress := progress_to(goal))]


def progress_to(goal: ClassGoal) -> GoalProgress | None:
    """None for a class that is too small."""
    students = list(goal.classroom.present_students.values_list("pk", flat=True))
    if len(students) < SMALLEST_CLASS:
        return None
    target, monday = goal.questions_each * len(students), start_of_week()
    most_each = min(2 * goal.questions_each, (target - 1) // QUARTERS)
    tried = Submission.objects.filter(
        student__in=students,
        attempt=1,
        submitted_at__gte=monday - timedelta(weeks=1),
        submitted_at__lt=start_of_today(),
    )
    counts = tried.values("student").annotate(
        this_week=Count("exercise", distinct=True, filter=Q(submitted_at__gte=monday)),
        last_week=Count("exercise", distinct=True, filter=Q(submitted_at__lt=monday)),
    )
    this_week = sum(min(each["this_week"], most_each) for each in counts)
    last_week = sum(min(each["last_week"], most_each) for each in counts)
    return GoalProgress(goal.classroom, target, min(QUARTERS * this_week // target, QUARTERS), last_week >= target)
