"""What the school should hold, kept from what its people did. It imports nothing of Stepmark's."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta

TRIES = 2


@dataclass(frozen=True)
class Person:
    id: int
    name: str

    def __repr__(self):
        return f"{self.name} ({self.id})"


@dataclass(eq=False)
class Classroom:
    id: int
    name: str
    teachers: list[Person]
    students: list[Person] = field(default_factory=list)
    leavers: list[Person] = field(default_factory=list)
    archived_at: datetime | None = None
    # The gradebook as last read, and what each cell then rested on.
    cells: dict = field(default_factory=dict)
    causes: dict = field(default_factory=dict)

    @property
    def is_running(self):
        return self.archived_at is None


@dataclass(eq=False)
class Question:
    id: int
    kind: str
    answer: str = ""
    out_of: int = 1
    author: Person | None = None
    is_shared: bool = False
    is_on_paper: bool = False
    options: tuple[str, ...] = ()
    also_accepted: frozenset[str] = frozenset()
    is_in_bank: bool = True
    # As a student's page words it, once one has.
    wording: str = ""

    @property
    def key(self):
        return self.also_accepted | {self.answer}

    def marks_for(self, given):
        return None if self.kind == "essay" else self.out_of * (given in self.key)


@dataclass(eq=False)
class Try:
    given: str
    at: datetime
    # None while it waits for a teacher.
    marks: float | None
    medium: str = "typed"
    is_marked_by_hand: bool = False
    is_appealed: bool = False
    has_open_appeal: bool = False
    id: int | None = None


@dataclass(eq=False)
class Assignment:
    id: int
    classroom: Classroom
    # Empty where each student has their own numbers.
    questions: list[Question]
    due_at: datetime
    late_days: int
    late_penalty_percent: int
    minutes: int | None
    marks_release: str
    solutions_release: str
    is_released_by_hand: bool = False
    withdrawn: set[int] = field(default_factory=set)

    @property
    def best_try_counts(self):
        return self.marks_release == "at_once"


@dataclass(eq=False)
class Work:
    """One student's copy of one question."""

    question: Question
    tries: list[Try] = field(default_factory=list)
    draft: Try | None = None
    # It closed unanswered while the question was withdrawn, and so does not count when the question is put back.
    is_spared: bool = False
    key_seen: frozenset[str] | None = None

    def add(self, given, at, medium="typed"):
        self.tries.append(Try(given, at, self.question.marks_for(given), medium))
        self.draft = None

    def regrade(self, *, only_raises=False):
        for each in self.tries:
            marks = self.question.marks_for(each.given)
            if not each.is_marked_by_hand and not (only_raises and (marks or 0) < (each.marks or 0)):
                each.marks = marks
                each.has_open_appeal &= marks != self.question.out_of


@dataclass(eq=False)
class Sitting:
    id: int
    assignment: Assignment
    student: Person
    work: list[Work]
    is_started: bool = False
    timer_ends_at: datetime | None = None
    extended_to: datetime | None = None
    is_excused: bool = False
    is_handed_in: bool = False
    # A deadline or a paper mark may have handed it in. The model then leaves it to the page to say.
    may_be_collected: bool = False
    # When the student left or the class was archived.
    stopped_at: datetime | None = None
    last_checked: tuple = ()

    def __str__(self):
        return f"{self.student}'s assignment {self.assignment.id} in {self.classroom.name}"

    @property
    def classroom(self):
        return self.assignment.classroom

    @property
    def standing(self):
        return [work for work in self.work if work.question.id not in self.assignment.withdrawn and not work.is_spared]

    @property
    def has_answers(self):
        return any(work.tries for work in self.work)

    @property
    def is_current(self):
        return self.classroom.is_running and self.student in self.classroom.students

    @property
    def due_at(self):
        return max(self.assignment.due_at, self.extended_to or self.assignment.due_at)

    @property
    def ends_at(self):
        last_chance = self.due_at + timedelta(days=self.assignment.late_days)
        return min(last_chance, self.timer_ends_at or last_chance)

    @property
    def is_partly_on_paper(self):
        is_on_paper = any(each.medium != "typed" for work in self.work for each in work.tries)
        return is_on_paper and not all(work.tries for work in self.standing)

    def must_be_closed(self, now):
        return self.is_handed_in or now > self.ends_at or not self.is_current

    def must_be_open(self, now):
        return not (self.must_be_closed(now) or self.may_be_collected or self.is_excused)

    def marks_on(self, work):
        """None while a teacher has still to mark it."""
        tries = work.tries if self.assignment.best_try_counts else work.tries[-1:]
        kept = 1 - self.assignment.late_penalty_percent / 100
        marked = [each for each in tries if each.marks is not None]
        if len(marked) < len(tries) and all(each.marks < work.question.out_of for each in marked):
            return None
        is_late = [each.at > self.due_at and each.medium == "typed" for each in marked]
        return max((each.marks * (kept if late else 1) for each, late in zip(marked, is_late, strict=True)), default=0)

    def percent(self):
        marks = [self.marks_on(work) for work in self.standing]
        if None in marks or self.is_excused or not any(work.tries for work in self.standing):
            return None
        return round(100 * sum(marks) / sum(work.question.out_of for work in self.standing), 1)

    def causes(self, now):
        """All that may move its cell in the gradebook. For stopped work, time no longer passes."""
        now = self.stopped_at or now
        return (
            [[(each.given, each.marks) for each in work.tries] for work in self.work],
            [work.question.id for work in self.standing],
            (self.due_at, self.ends_at, now > self.due_at, now > self.ends_at),
            (self.is_started, self.is_handed_in, self.is_excused),
            (self.classroom.is_running, self.student in self.classroom.students),
        )


@dataclass(eq=False)
class PracticeAnswer:
    student: Person
    exercise_id: int
    given: str
    is_checked: bool = False


@dataclass(eq=False)
class School:
    now: datetime
    teachers: list[Person] = field(default_factory=list)
    seats: dict[Person, str] = field(default_factory=dict)
    classrooms: list[Classroom] = field(default_factory=list)
    questions: dict[int, Question] = field(default_factory=dict)
    assignments: list[Assignment] = field(default_factory=list)
    sittings: list[Sitting] = field(default_factory=list)
    practice: list[PracticeAnswer] = field(default_factory=list)
    practised_exercises: set[int] = field(default_factory=set)
    is_backed_up: bool = False
    # Who withdrew what, and from which assignments.
    withdrawals: list[tuple[Person, Question, list[Assignment]]] = field(default_factory=list)

    @property
    def students(self):
        return list(self.seats)

    @property
    def running(self):
        return [classroom for classroom in self.classrooms if classroom.is_running]

    def sittings_of(self, assignment):
        return [sitting for sitting in self.sittings if sitting.assignment is assignment]

    def taught_by(self, teacher):
        return [each for each in self.sittings if each.classroom.is_running and teacher in each.classroom.teachers]

    def teaches_now(self, teacher, student):
        return any(teacher in each.teachers and student in each.students for each in self.running)

    def tries(self):
        return [(sitting, work, each) for sitting in self.sittings for work in sitting.standing for each in work.tries]

    def pass_time(self, duration):
        before, self.now = self.now, self.now + duration
        for sitting in self.sittings:
            sitting.stopped_at = None if sitting.is_current else sitting.stopped_at or before
            if sitting.is_started and self.now > min(sitting.due_at, sitting.ends_at):
                sitting.may_be_collected = True
