"""What importing a roster would change."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from django.core.exceptions import PermissionDenied, ValidationError
from django.utils.translation import gettext as _

from accounts.demo_limits import refuse_if_demo
from accounts.enrolment import check_teaches, in_two_classes
from accounts.models import Classroom, SignInProvider, User
from accounts.rosters.grades import USUAL_GRADE, grade_in
from accounts.rosters.matching import Matcher
from accounts.rosters.placement import NEW, Placement
from accounts.rosters.reading import Entry, folded, refuse
from accounts.rosters.register import Child, Register, class_key


@dataclass(frozen=True)
class Plan:
    placements: Sequence[Placement]
    # In one of the classes but not in the roster. They are left where they are.
    unlisted: Sequence[User]
    # In a class that ends, and in none afterwards.
    left_behind: Sequence[User]
    wrong_answers: Sequence[str]

    @property
    def counts(self) -> dict[str, int]:
        return dict.fromkeys(("new", "joins", "updated", "same"), 0) | Counter(each.change for each in self.placements)

    @property
    def questions(self) -> list[Placement]:
        return [each for each in self.placements if each.is_unanswered]

    @property
    def emails(self) -> int:
        return len({each.email for each in self.placements} - {""})

    @property
    def with_dropped_emails(self) -> list[str]:
        """Their names. With no provider no address is kept, so nobody is singled out."""
        names = [each.entry.name for each in self.placements if each.entry.email and not each.email]
        return names if names and SignInProvider.objects.exists() else []

    @property
    def is_settled(self) -> bool:
        return not (self.questions or self.wrong_answers)

    @property
    def warnings(self) -> list[str]:
        return [
            in_two_classes(each.entry.name, each.classroom, each.also_in) for each in self.placements if each.also_in
        ]


class UnansweredRows(ValidationError):
    """Nothing is imported until the teacher says which child each doubtful row is."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        super().__init__([*plan.wrong_answers, *map(_question, plan.questions)])
        self.code = "ambiguous"


def _question(each: Placement) -> str:
    choices = "; ".join(f"{answer} ({told})" for answer, told in each.choices)
    cause = _("Which student is %(name)s? Answer with one of: %(choices)s; or %(new)s for a new student.")
    return each.entry.problem(cause % {"name": each.entry.name, "choices": choices, "new": NEW})


def plan_import(
    entries: Sequence[Entry],
    *,
    teacher: User,
    classroom: Classroom | None,
    answers: Mapping[str, str] | None = None,
    ending: Collection[Classroom] = (),
    carried: Sequence[tuple[Classroom, Classroom]] = (),
) -> Plan:
    """`classroom` takes the rows that name no class. `answers` go by the labels of the rows.

    For a year's end, the plan is made as if `ending` were archived, and each first class of `carried` were carried up
    into the second.
    """
    if not teacher.is_teacher:
        raise PermissionDenied
    refuse_if_demo(teacher, classroom)
    if classroom:
        check_teaches(teacher, classroom.pk)
        classroom.check_is_running()
    taught = [each for each in Classroom.objects.visible_to(teacher).current() if each not in ending]
    taught += [after for _before, after in carried if after.pk is None]
    placements = _place(entries, [each for each in taught if not each.is_demo], classroom)
    _keep_school_emails(placements)
    register = Register(teacher, ending)
    children = register.children.values()
    for before, after in carried:
        for child in children:
            if _finished(child, [before]) and not child.is_in(after):
                child.running.append(after)
    wrong_answers = Matcher(register, placements).match(answers or {})
    _note_other_classes(placements)
    listed = {(class_key(each.classroom), child) for each in placements for child in (each.child, *each.candidates)}
    classes = {class_key(each.classroom) for each in placements}
    placed = {child for each in placements for child in (each.candidates if each.is_unanswered else [each.child])}
    return Plan(
        placements,
        [
            child.student
            for child in children
            if any(key in classes and (key, child) not in listed for key in map(class_key, child.running))
        ],
        [child.student for child in children if _finished(child, ending) and not child.running and child not in placed],
        wrong_answers,
    )


def _keep_school_emails(placements: Sequence[Placement]) -> None:
    """Any other address, such as a parent's, is not stored."""
    providers = SignInProvider.objects.all()
    for each in placements:
        if each.entry.email and any(provider.covers(each.entry.email) for provider in providers):
            each.email = each.entry.email


def _finished(child: Child, classrooms: Collection[Classroom]) -> bool:
    return any(classroom in classrooms for classroom, _until in child.finished)


def _place(entries: Sequence[Entry], taught: Sequence[Classroom], classroom: Classroom | None) -> list[Placement]:
    by_name = defaultdict(list)
    for each in taught:
        by_name[folded(each.name)].append(each)
    named = {folded(entry.class_name) for entry in entries} - {""}
    if classroom:
        by_name[folded(classroom.name)] = [classroom]
        # A file of one class is for this class, whatever the school office calls it.
        for name in named | {""} if len(named) < 2 else ():
            by_name.setdefault(name, [classroom])
    placements, problems = [], []
    for entry, label in zip(entries, _labels(entries), strict=True):
        found = by_name[folded(entry.class_name)]
        if entry.class_name and not found:
            grade = grade_in(entry.class_name) or (classroom.grade if classroom else USUAL_GRADE)
            found.append(Classroom(name=entry.class_name, grade=grade))
        if len(found) == 1:
            placements.append(Placement(entry, found[0], label))
        elif found:
            problems.append(entry.problem(_("Two classes are called “%(name)s”. Rename one.") % {"name": found[0]}))
        else:
            problems.append(entry.problem(_("The class is missing.")))
    refuse(problems)
    return placements


def _labels(entries: Sequence[Entry]) -> list[str]:
    """The row's number, after its sheet if there are several. The second name on row 3 is "3.2"."""
    seen: Counter[str] = Counter()
    labels = []
    for entry in entries:
        row = f"{entry.sheet}:{entry.row}" if entry.sheet else str(entry.row)
        seen[row] += 1
        labels.append(row if seen[row] == 1 else f"{row}.{seen[row]}")
    return labels


def _note_other_classes(placements: Sequence[Placement]) -> None:
    joined: dict[object, list[Classroom]] = defaultdict(list)
    for each in placements:
        if each.change in ("new", "joins"):
            earlier = joined[each.child or each.identity]
            each.also_in = [*(each.child.running if each.child else ()), *earlier]
            earlier.append(each.classroom)
