"""Classes side by side, for a head of department. It names no student, and takes a fixed number of queries."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from statistics import fmean

from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import Classroom, Enrolment, User
from assignments.models import Assignment, Sitting
from assignments.scores import Status, status_counts
from practice.schemes.places import Place, places_of
from profiles.knowledge.attainment import NEARLY_LEVEL, Stage, attainment_on
from profiles.knowledge.learner import Learner
from profiles.models import Profile
from profiles.units import ClassUnit

HOMEWORK_DAYS = 28


@dataclass(frozen=True)
class UnitMastery:
    """`percent` is the mean level where there is one, and `mastered` the per cent of all students' skills."""

    is_taught: bool
    percent: int | None
    mastered: int
    students: int

    @property
    def stage(self) -> Stage:
        return Stage.NEARLY if (self.percent or 0) >= 100 * NEARLY_LEVEL else Stage.LEARNING


@dataclass(frozen=True)
class ClassSummary:
    classroom: Classroom
    size: int
    place: Place | None
    homework_done: int
    homework_set: int
    # By the unit's term and name, which copies of a scheme share.
    mastery: dict[tuple[str, str], UnitMastery]


@dataclass(frozen=True)
class Comparison:
    """The classes whose schemes have one name, or the same units under names in another language."""

    name: str
    classes: list[ClassSummary]

    @property
    def units(self) -> list[tuple[str, list[UnitMastery | None]]]:
        keys = dict.fromkeys(key for each in self.classes for key in each.mastery)
        return [(key[1], [each.mastery.get(key) for each in self.classes]) for key in keys]


def classes_compared_by(user: User) -> QuerySet[Classroom]:
    """The demo and the school are kept apart."""
    return (
        Classroom.objects.current().filter(is_demo=user.is_demo) if user.sees_department else Classroom.objects.none()
    )


def compare(classrooms: Sequence[Classroom]) -> list[Comparison]:
    places, (done, set_to) = places_of(classrooms), _homework(classrooms)
    enrolled = Enrolment.objects.filter(classroom__in=classrooms, ended_at=None).values_list("classroom", "student")
    students = defaultdict(list)
    for classroom_id, student_id in enrolled:
        students[classroom_id].append(student_id)
    states = Profile.objects.states_of(student for pk in places for student in students[pk])
    by_scheme = defaultdict(list)
    first_alike: dict[tuple[frozenset[str], ...], tuple[str, list[tuple[str, str]]]] = {}
    for classroom in classrooms:
        place = places.get(classroom.pk)
        units = place.own_year if place else []
        skills = {skill for unit in units for skill in unit.skill_ids}
        learners = [Learner.from_json(states.get(student, {}), skills) for student in students[classroom.pk]]
        name, titles = place.scheme.name if place else "", [(unit.term, unit.name) for unit in units]
        if skills:
            name, titles = first_alike.setdefault(tuple(frozenset(unit.skill_ids) for unit in units), (name, titles))
        mastery = {title: _mastery(unit, learners) for title, unit in zip(titles, units, strict=True)}
        summary = ClassSummary(classroom, len(learners), place, done[classroom.pk], set_to[classroom.pk], mastery)
        by_scheme[name].append(summary)
    return [Comparison(name, by_scheme[name]) for name in sorted(by_scheme, key=lambda name: (not name, name))]


def _homework(classrooms: Sequence[Classroom]) -> tuple[Counter[int], Counter[int]]:
    """By class: the pieces of work that were done, and those that count. One with more time does not count yet."""
    now = timezone.now()
    due = Assignment.objects.filter(classroom__in=classrooms, due_at__range=(now - timedelta(days=HOMEWORK_DAYS), now))
    statuses = status_counts(Sitting.objects.enrolled(), due)
    done: Counter[int] = Counter()
    counting: Counter[int] = Counter()
    for assignment in due:
        count = statuses[assignment.pk]
        finished = count[Status.MARKED] + count[Status.AWAITING]
        done[assignment.classroom_id] += finished
        counting[assignment.classroom_id] += finished + count[Status.MISSING] + count[Status.INCOMPLETE]
    return done, counting


def _mastery(unit: ClassUnit, learners: Sequence[Learner]) -> UnitMastery:
    now = timezone.now().timestamp()
    rows = [[attainment_on(learner, skill, now) for skill in unit.skill_ids] for learner in learners]
    levels = [known for row in rows if (known := [each.level for each in row if each.level is not None])]
    if not levels:
        return UnitMastery(unit.is_taught, None, 0, 0)
    mastered = fmean(each.stage == Stage.MASTERED for row in rows for each in row)
    return UnitMastery(unit.is_taught, int(100 * fmean(map(fmean, levels))), int(100 * mastered), len(levels))
