"""A class's profiles, read once for a page."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from django.utils import timezone

from accounts.models import User
from profiles.knowledge.attainment import Attainment, attainment_on
from profiles.knowledge.learner import Learner
from profiles.models import Profile
from profiles.topics import in_teaching_order
from questions.models import Skill


@dataclass(frozen=True)
class Picture:
    """`skills` are those that anyone here has answered on."""

    learners: dict[User, Learner]
    skills: dict[str, Skill]
    now: datetime

    def attainment(self, student: User, skill: str) -> Attainment:
        return attainment_on(self.learners[student], skill, self.now.timestamp())


def picture_of(students: Iterable[User]) -> Picture:
    students = list(students)
    states = Profile.objects.states_of(student.pk for student in students)
    learners = {student: Learner.from_json(states.get(student.pk, {})) for student in students}
    tried = {skill for learner in learners.values() for skill, trace in learner.traces.items() if trace.answers}
    skills = in_teaching_order(Skill.objects.filter(pk__in=tried))
    return Picture(learners, {skill.pk: skill for skill in skills}, timezone.now())
