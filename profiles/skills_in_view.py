"""The few skills that My skills opens on."""

from dataclasses import dataclass

from accounts.models import Classroom, User
from profiles.knowledge.attainment import Stage
from profiles.knowledge.learner import Learner
from profiles.reports import SkillMastery, attainments
from profiles.units import ClassUnit, class_units
from questions.models import Skill

MOST_UNFOLDED = 5


@dataclass(frozen=True)
class SkillsInView:
    """With no `unit`, the skills are those of the student's grade."""

    unit: ClassUnit | None
    skills: list[SkillMastery]

    @property
    def unfolded(self) -> list[SkillMastery]:
        return self.skills[:MOST_UNFOLDED]

    @property
    def folded(self) -> list[SkillMastery]:
        return self.skills[MOST_UNFOLDED:]


def skills_in_view(student: User, learner: Learner, mastery: list[SkillMastery]) -> SkillsInView:
    """The current unit of the first of their classes that has one."""
    classrooms = list(Classroom.objects.current().with_student(student.pk).order_by("enrolments__pk"))
    units = (unit for classroom in classrooms for unit in class_units(classroom))
    unit = next((unit for unit in units if unit.is_current and unit.skill_ids), None)
    if unit:
        skills = attainments(learner, Skill.objects.filter(pk__in=unit.skill_ids))
        skills.sort(key=lambda each: unit.skill_ids.index(each.skill.pk))
    else:
        grades = {each.skill.grade for each in mastery if each.skill.is_generated}
        own = max((classroom.grade for classroom in classrooms), default=None)
        nearest = own and min(grades, key=lambda grade: abs(grade - own))
        skills = [each for each in mastery if each.skill.grade == nearest]
    if len(skills) > MOST_UNFOLDED:
        skills.sort(key=lambda each: (each.attainment.stage == Stage.MASTERED, not each.attainment.answers))
    return SkillsInView(unit, skills)
