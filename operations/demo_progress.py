"""Gives the demo class a goal and links for parents, and its first student a run towards a star."""

from collections.abc import Sequence
from datetime import timedelta

from django.utils import timezone

from accounts.models import Classroom
from accounts.parent_links import issue_parent_links
from practice.choosing.planning import taught_to
from practice.loop import next_turn
from practice.simulation import SimulatedStudent
from profiles.class_goals import set_class_goal
from profiles.knowledge.attainment import Stage
from profiles.reports import mastery_of

QUESTIONS_EACH = 10


def simulate_progress(classroom: Classroom, pupils: Sequence[SimulatedStudent], most_questions: int) -> None:
    """The first student has no link, so that a visitor can make one and open it."""
    teacher = classroom.teachers.get()
    set_class_goal(classroom, QUESTIONS_EACH, teacher=teacher)
    issue_parent_links(classroom, [pupil.student.pk for pupil in pupils[1::2]], teacher=teacher)
    _go_for_a_star(pupils[0], most_questions)


def _go_for_a_star(pupil: SimulatedStudent, most_questions: int) -> None:
    """They choose the skill that is going best, and keep at it."""
    taught = taught_to(pupil.student)
    open_to_them = [each for each in mastery_of(pupil.student) if each.skill.pk in taught]
    skill = max(open_to_them, key=lambda each: (each.attainment.unaided, -each.skill.grade)).skill
    for left in range(most_questions, 0, -1):
        at = timezone.now() - timedelta(minutes=4 * left + 10)
        pupil.work_on(next_turn(pupil.student, language=pupil.language, topic=skill.pk, at=at).exercise, at)
        if any(each.skill == skill and each.attainment.stage == Stage.MASTERED for each in mastery_of(pupil.student)):
            return
