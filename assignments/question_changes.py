"""What a teacher is told of a question that has been withdrawn or edited, and what withdrawing it would do."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from django.db.models import Count, Q, QuerySet

from accounts.models import Classroom, User
from assignments.models import AssignedQuestion, Assignment
from grading.differences import answers_still_fit, reads_the_same
from grading.mending import left_behind, taken_up_as
from grading.models import Exercise
from grading.older_keys import older_keys_in_force
from questions.models import Item, QuestionNotice, Revision


def questions_within_reach(teacher: User) -> QuerySet[Item]:
    """A class may have been set a question that its author has since stopped sharing."""
    own = teacher.taught_classrooms.all()
    assigned = AssignedQuestion.objects.filter(assignment__classroom__in=own).values("item")
    return Item.objects.filter(Q(pk__in=Item.objects.visible_to(teacher).values("pk")) | Q(pk__in=assigned))


@dataclass(frozen=True)
class Edit:
    """The live revision, beside the earlier ones that the teacher's running classes still have."""

    item: Item
    teacher: User

    @cached_property
    def earlier(self) -> list[Revision]:
        own = self.teacher.taught_classrooms.current()
        held = AssignedQuestion.objects.chosen(self.item).filter(assignment__classroom__in=own, withdrawn_at=None)
        issued = left_behind(self.item, self.teacher)
        in_use = Q(pk__in=held.values("held_revision")) | Q(number__in=issued.values("revision__number"))
        return list(self.item.revisions.written().filter(in_use).order_by("number"))

    @cached_property
    def marked_by(self) -> list[Revision]:
        """Those that the classes have left behind, but whose marks still stand."""
        own = Exercise.objects.done_in(self.teacher.taught_classrooms.current())
        return [each for each in older_keys_in_force(self.item, own) if each not in self.earlier]

    @property
    def is_reworded(self) -> bool:
        assert self.item.live
        live = self.item.live
        # With other formulas for its numbers, the same words may read differently.
        versions = self.item.revisions.filter(pk__in=left_behind(self.item, self.teacher).values("revision"))
        return not (
            all(reads_the_same(each.written, live.written) for each in self.earlier)
            and all(taken_up_as(each, live, even_if_reworded=False) for each in versions.exclude(version_of=None))
        )

    @property
    def has_moved_answers(self) -> bool:
        assert self.item.live
        return not all(answers_still_fit(each.written, self.item.live.written) for each in self.earlier)


@dataclass(frozen=True)
class Told:
    """One notice, for all the teacher's classes that it concerns."""

    notice: QuestionNotice
    classrooms: Sequence[Classroom]
    edit: Edit

    @property
    def is_own_doing(self) -> bool:
        return self.notice.teacher_id == self.edit.teacher.pk


def told_to(teacher: User, assignment: Assignment | None = None) -> list[Told]:
    if assignment and not QuestionNotice.objects.filter(classroom=assignment.classroom_id).exists():
        return []
    notices = QuestionNotice.objects.visible_to(teacher).select_related("item__live", "classroom", "teacher")
    if assignment:
        chosen = assignment.questions.filter(skill=None).values("item")
        issued = Exercise.objects.filter(issuedquestion__question__assignment=assignment).values("revision__item")
        here = notices.filter(Q(item__in=chosen) | Q(item__in=issued), classroom=assignment.classroom_id)
        notices = notices.filter(item__in=here.values("item"))
    alike = defaultdict(list)
    for notice in notices.order_by("-pk"):
        alike[notice.item_id, notice.kind].append(notice)
    return [
        Told(same[0], [each.classroom for each in same if each.classroom], Edit(same[0].item, teacher))
        for same in alike.values()
    ]


@dataclass(frozen=True)
class Forecast:
    """Each of the teacher's assignments comes with the number of students who have answered the question in it."""

    assignments: Sequence[tuple[Assignment, int]]
    students_practising: int
    other_classes: int


def forecast_withdrawal(item: Item, teacher: User) -> Forecast:
    own, counting = teacher.taught_classrooms.current(), Exercise.objects.of(item).filter(withdrawn_at=None)
    chosen = AssignedQuestion.objects.chosen(item).filter(withdrawn_at=None)
    ids = set(chosen.values_list("assignment", flat=True))
    ids.update(counting.values_list("issuedquestion__question__assignment", flat=True).distinct())
    having_it = Assignment.objects.filter(pk__in=ids - {None}, classroom__archived_at=None)
    answered = counting.done_in(own).filter(submissions__is_cleared=False)
    by_assignment = answered.values_list("issuedquestion__question__assignment")
    students = dict(by_assignment.annotate(count=Count("student", distinct=True)))
    listed = having_it.filter(classroom__in=own).select_related("classroom")
    return Forecast(
        assignments=[(each, students.get(each.pk, 0)) for each in listed],
        students_practising=students.get(None, 0),
        other_classes=having_it.exclude(classroom__in=own).order_by().values("classroom").distinct().count(),
    )
