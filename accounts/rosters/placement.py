"""One row of a roster, and the child whom it stands for."""

from collections import Counter
from dataclasses import dataclass, field

from accounts.models import Classroom
from accounts.rosters.reading import Entry, folded
from accounts.rosters.register import Child, bare, class_key, is_school_number

# The answer that makes a row a new student. Any other is a student's id.
NEW = "new"


@dataclass(eq=False)
class Placement:
    entry: Entry
    # Not yet saved where the import would make it.
    classroom: Classroom
    # Names the row when it is answered for.
    label: str
    child: Child | None = None
    # The row's address, if single sign-on has a use for it.
    email: str = ""
    # Whom the teacher may say that it is. Empty where there is no doubt.
    candidates: list[Child] = field(default_factory=list)
    is_unanswered: bool = False
    has_namesake: bool = False
    shares_a_number: bool = False
    also_in: list[Classroom] = field(default_factory=list)

    @property
    def identity(self) -> object:
        """Two rows are one child only if a school number says so."""
        entry = self.entry
        return (bare(entry.number), folded(entry.name)) if is_school_number(entry.number) else self.label

    @property
    def answer(self) -> str:
        return str(self.child.student.pk) if self.child else "" if self.is_unanswered else NEW

    @property
    def choices(self) -> list[tuple[str, str]]:
        """Each answer that names a child, with what tells that child apart."""
        facts = [(each.student.name, each.whereabouts, each.shown_number) for each in self.candidates]
        times = Counter(facts)
        usernames = [
            child.student.username if child.is_ours or times[told] > 1 else ""
            for child, told in zip(self.candidates, facts, strict=True)
        ]
        return [
            (str(child.student.pk), " · ".join(filter(None, (*told, username))))
            for child, told, username in zip(self.candidates, facts, usernames, strict=True)
        ]

    @property
    def number(self) -> str:
        """What the student's number will be."""
        given = self.entry.number
        if self.child is None:
            return given
        known, running = self.child.student.number, self.child.running
        if not known or (is_school_number(given) and known.lstrip("0") != given):
            return given
        # A school number is not lost to a file that lacks it, nor a seat to a club that numbers its members.
        if is_school_number(known) or (running and class_key(running[0]) != class_key(self.classroom)):
            return known
        if not given:
            return known if running else ""
        return known if known.lstrip("0") == given else given

    @property
    def shown_number(self) -> str:
        return self.number if self.child and self.child.is_ours else self.entry.number

    @property
    def change(self) -> str:
        if self.child is None:
            return "unanswered" if self.is_unanswered else "new"
        if not self.child.is_in(self.classroom):
            return "joins"
        student = self.child.student
        if self.email not in ("", student.email):
            return "updated"
        return "same" if (student.name, student.number) == (self.entry.name, self.number) else "updated"
