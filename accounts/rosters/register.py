"""The school's students and their classes, as they will stand when a roster is imported."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import datetime

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import Classroom, Enrolment, User
from accounts.rosters.reading import LONGEST_SEAT_NUMBER, folded


def is_school_number(number: str) -> bool:
    """As opposed to a seat number, which changes, and repeats between classes."""
    return len(number) > LONGEST_SEAT_NUMBER


def bare(number: str) -> str:
    return number.casefold().lstrip("0") or number


def class_key(classroom: Classroom) -> int | str:
    """A class that the import would make has no id yet."""
    return classroom.pk or folded(classroom.name)


@dataclass(eq=False)
class Child:
    student: User
    # Whether the importing teacher has ever taught them.
    is_ours: bool
    # Those joined first come first.
    running: list[Classroom] = field(default_factory=list)
    # The classes that ended with them in it, and when.
    finished: list[tuple[Classroom, datetime]] = field(default_factory=list)
    left: list[tuple[Classroom, datetime]] = field(default_factory=list)

    def is_in(self, classroom: Classroom) -> bool:
        return class_key(classroom) in map(class_key, self.running)

    @property
    def last_class(self) -> Classroom | None:
        past = max(self.finished + self.left, key=lambda stay: stay[1], default=(None, None))
        return next((each for each in self.running if each.pk), past[0])

    @property
    def whereabouts(self) -> str:
        if self.running:
            return _("now in %(class)s") % {"class": ", ".join(each.name for each in self.running)}
        if not self.finished and not self.left:
            return _("in no class")
        classroom, until = max(self.finished + self.left, key=lambda stay: stay[1])
        words = _("left %(class)s on %(date)s") if (classroom, until) in self.left else _("in %(class)s until %(date)s")
        return words % {"class": classroom.name, "date": timezone.localdate(until).isoformat()}

    @property
    def shown_number(self) -> str:
        """A name is enough to bring a child up as a choice, so it must not buy a stranger their school number."""
        number = self.student.number
        return number if self.is_ours or not is_school_number(number) else f"…{number[-2:]}"


class Register:
    def __init__(self, teacher: User, ending: Collection[Classroom] = ()) -> None:
        """The classes `ending` count as archived already."""
        students = User.objects.filter(role=User.Role.STUDENT, is_demo=teacher.is_demo)
        ours = set(User.objects.ever_taught_by(teacher).values_list("pk", flat=True))
        self.children = {each.pk: Child(each, teacher.is_admin or each.pk in ours) for each in students.order_by("pk")}
        self._named, self._numbered = defaultdict(list), defaultdict(list)
        for child in self.children.values():
            self._named[folded(child.student.name)].append(child)
            if child.student.number:
                self._numbered[bare(child.student.number)].append(child)
        classrooms, now = Classroom.objects.in_bulk(), timezone.now()
        stays = Enrolment.objects.order_by("started_at", "pk").values_list("student", "classroom", "ended_at")
        for student_id, classroom_id, ended_at in stays:
            if student_id not in self.children or classroom_id not in classrooms:
                continue
            child, classroom = self.children[student_id], classrooms[classroom_id]
            if ended_at:
                child.left.append((classroom, ended_at))
            elif classroom.archived_at or classroom in ending:
                child.finished.append((classroom, classroom.archived_at or now))
            else:
                child.running.append(classroom)

    def named(self, name: str) -> list[Child]:
        return self._named.get(folded(name), [])

    def numbered(self, number: str) -> list[Child]:
        return self._numbered.get(bare(number), [])
