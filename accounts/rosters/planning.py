"""What importing a roster would change. A row is matched only with students whom the teacher already teaches."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from django.core.exceptions import PermissionDenied, ValidationError
from django.db.models import Q
from django.utils.translation import gettext as _

from accounts.demo_limits import refuse_if_demo
from accounts.enrolment import check_manages
from accounts.models import Classroom, Enrolment, User
from accounts.rosters.reading import LONGEST_SEAT_NUMBER, Entry, folded, refuse

# Of a name and its mended spelling.
LEAST_LIKENESS = 0.8


@dataclass
class Placement:
    entry: Entry
    # Not yet saved where the import would make it.
    classroom: Classroom
    student: User | None = None
    is_enrolled: bool = False
    has_namesake: bool = False

    @property
    def number(self) -> str:
        """A file that has lost a number, or its leading zeros, does not take them from the student."""
        known = self.student.number if self.student else ""
        return known if not self.entry.number or known.lstrip("0") == self.entry.number else self.entry.number

    @property
    def change(self) -> str:
        if self.student is None:
            return "new"
        if not self.is_enrolled:
            return "joins"
        return "same" if (self.student.name, self.student.number) == (self.entry.name, self.number) else "updated"


@dataclass(frozen=True)
class Plan:
    placements: Sequence[Placement]
    # In one of the classes but not in the roster. They are left where they are.
    unlisted: Sequence[User]

    @property
    def counts(self) -> dict[str, int]:
        return dict.fromkeys(("new", "joins", "updated", "same"), 0) | Counter(each.change for each in self.placements)


def plan_import(entries: Sequence[Entry], *, teacher: User, classroom: Classroom | None) -> Plan:
    """`classroom` takes the rows that name no class."""
    if not teacher.is_teacher:
        raise PermissionDenied
    refuse_if_demo(teacher, classroom)
    if classroom:
        check_manages(teacher, classroom)
        if classroom.archived_at:
            raise ValidationError(_("This class is archived. Restore it first."))
    placements = _place(entries, teacher, classroom)
    register = _Register(teacher, placements)
    register.match()
    refuse([each.entry.problem(cause) for each in placements if (cause := register.doubt_about(each))])
    return Plan(placements, register.unlisted())


def _place(entries: Sequence[Entry], teacher: User, classroom: Classroom | None) -> list[Placement]:
    by_name = defaultdict(list)
    for taught in Classroom.objects.visible_to(teacher).current():
        by_name[folded(taught.name)].append(taught)
    named = {folded(entry.class_name) for entry in entries} - {""}
    if classroom:
        by_name[folded(classroom.name)] = [classroom]
        # A file of one class is for this class, whatever the school office calls it.
        for name in named | {""} if len(named) < 2 else ():
            by_name.setdefault(name, [classroom])
    placements, problems = [], []
    for entry in entries:
        found = by_name[folded(entry.class_name)]
        if entry.class_name and not found:
            found.append(Classroom(name=entry.class_name))
        if len(found) == 1:
            placements.append(Placement(entry, found[0]))
        elif found:
            problems.append(entry.problem(_("Two classes are called “%(name)s”. Rename one.") % {"name": found[0]}))
        else:
            problems.append(entry.problem(_("The class is missing.")))
    refuse(problems)
    return placements


def _bare(number: str) -> str:
    return number.casefold().lstrip("0") or number


class _Register:
    """The teacher's students, and which row each is."""

    def __init__(self, teacher: User, placements: Sequence[Placement]) -> None:
        self.placements = placements
        is_ours = Q(pk__in=(User.objects.all() if teacher.is_admin else User.objects.ever_taught_by(teacher)))
        students = User.objects.filter(role=User.Role.STUDENT, is_demo=teacher.is_demo)
        self.students = {student.pk: student for student in students.filter(is_ours).order_by("pk")}
        others = students.exclude(is_ours).exclude(number="").values_list("number", "name")
        self.others = {(_bare(number), folded(name)) for number, name in others}
        self.by_number, self.by_name = defaultdict(list), defaultdict(list)
        for student in self.students.values():
            self.by_name[folded(student.name)].append(student)
            if student.number:
                self.by_number[_bare(student.number)].append(student)
        classrooms = {each.classroom.pk for each in placements} - {None}
        seats = Enrolment.objects.filter(classroom__in=classrooms, ended_at=None)
        self.seats = set(seats.values_list("classroom", "student"))
        self.listed_names = {
            folded(each.entry.name) for each in placements if len(self.by_name[folded(each.entry.name)]) == 1
        }
        self.taken: set[tuple[object, int]] = set()

    def match(self) -> None:
        """The surest likeness first, so that a weaker one cannot claim a student whom another row names exactly."""
        rules: list[Callable[[Placement], list[User]]] = [self._by_both, self._by_name, self._by_number]
        for rule in rules:
            for each in self.placements:
                if each.student is None and (found := rule(each)):
                    each.student = found[0]
                    each.is_enrolled = self._sits_in(each, found[0])
                    self.taken.add((each.classroom.pk or each.classroom.name, found[0].pk))
        for each in self.placements:
            each.has_namesake = each.student is None and bool(self.by_name[folded(each.entry.name)])

    def doubt_about(self, each: Placement) -> str:
        entry = each.entry
        if each.student or not entry.number:
            return ""
        if self._free(each, [one for one in self.by_name[folded(entry.name)] if not one.number]):
            return _("Several students here are called %(name)s. Give each their number first.") % {"name": entry.name}
        if (_bare(entry.number), folded(entry.name)) in self.others:
            return _(
                "%(name)s has an account in another teacher's class. That teacher or an admin can move them, or they "
                "can join with the class code."
            ) % {"name": entry.name}
        holders = self.by_number[_bare(entry.number)]
        if holders and len(entry.number) > LONGEST_SEAT_NUMBER:
            cause = _("The number %(number)s belongs to %(name)s.")
            return cause % {"number": entry.number, "name": holders[0].name}
        return ""

    def unlisted(self) -> list[User]:
        absent = {student for _classroom, student in self.seats - self.taken}
        return [student for student in self.students.values() if student.pk in absent]

    def _sits_in(self, each: Placement, student: User) -> bool:
        return (each.classroom.pk, student.pk) in self.seats

    def _free(self, each: Placement, students: Sequence[User]) -> list[User]:
        return [one for one in students if self._sits_in(each, one) and (each.classroom.pk, one.pk) not in self.taken]

    def _by_both(self, each: Placement) -> list[User]:
        name = folded(each.entry.name)
        alike = [student for student in self.by_number[_bare(each.entry.number)] if folded(student.name) == name]
        return self._free(each, alike) or [student for student in alike if not self._sits_in(each, student)]

    def _by_name(self, each: Placement) -> list[User]:
        namesakes = self._free(each, self.by_name[folded(each.entry.name)])
        if not each.entry.number:
            return namesakes
        # Seat numbers change; a student who has another school number is another student.
        is_seat = len(each.entry.number) <= LONGEST_SEAT_NUMBER
        alike = [one for one in namesakes if len(one.number) <= LONGEST_SEAT_NUMBER * is_seat]
        return alike if len(alike) == 1 else []

    def _by_number(self, each: Placement) -> list[User]:
        """A changed name. Shifted rows, or a seat given to a newcomer, must not hand one child's work to another."""
        name, is_seat = folded(each.entry.name), len(each.entry.number) <= LONGEST_SEAT_NUMBER
        return [
            holder
            for holder in self._free(each, self.by_number[_bare(each.entry.number)])
            if folded(holder.name) not in self.listed_names
            and (not is_seat or SequenceMatcher(None, folded(holder.name), name).ratio() >= LEAST_LIKENESS)
        ]
