"""Work made from a unit of the class's scheme."""

from collections.abc import Sequence

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.enrolment import check_teaches
from accounts.models import Classroom, User
from assignments.composing import generated_questions
from assignments.editing import set_assignment, usual_due_time
from assignments.models import Assignment, Kind, Release
from curriculum.generators import catalogue
from practice.models import ClassScheme
from profiles.units import ClassUnit
from questions.models import Skill

FEWEST_QUESTIONS, MOST_SKILLS, QUESTIONS_A_SKILL, USUAL_MOST = 8, 20, 2, 16


def generated_skills(ids: Sequence[str]) -> list[Skill]:
    """In the order given."""
    skills = Skill.objects.in_bulk([each for each in ids if each in catalogue()])
    return [skills[each] for each in ids if each in skills]


def question_count(unit: ClassUnit) -> int:
    """How many `set_unit` sets: 0 where it has no generated skill, or too many for one piece of work."""
    skills = sum(each in catalogue() for each in unit.skill_ids)
    if not 0 < skills <= MOST_SKILLS:
        return 0
    return max(FEWEST_QUESTIONS, skills, min(QUESTIONS_A_SKILL * skills, USUAL_MOST))


def set_unit(classroom: Classroom, unit: ClassUnit, *, teacher: User) -> Assignment:
    """For the whole class, easiest first, due in a week, and ticked as taught. Asked twice a day, it is set once."""
    check_teaches(teacher, classroom.pk)
    if not (count := question_count(unit)):
        message = _("A unit is set in one step if it has from 1 to %(most)d generated skills.")
        raise ValidationError(message % {"most": MOST_SKILLS})
    # Before the transaction, which on SQLite holds up every student's answers.
    questions = generated_questions(generated_skills(unit.skill_ids), count=count, teacher=teacher)
    with transaction.atomic():
        ClassScheme.objects.select_for_update().get(classroom=classroom).taught.add(unit.pk)
        twins = classroom.assignments.filter(title=unit.name, is_for_whole_class=True, due_at=usual_due_time())
        return twins.filter(created_at__date=timezone.localdate()).first() or set_assignment(
            teacher=teacher,
            classroom=classroom,
            kind=Kind.GENERATED,
            title=unit.name,
            questions=sorted(questions, key=lambda each: each.item.difficulty if each.item else 0),
            solutions_release=Release.AT_ONCE,
        )
