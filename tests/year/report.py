"""What a run played and what it found."""

from collections import Counter
from dataclasses import dataclass, field
from enum import Enum


class Invariant(Enum):
    PAGES = "1. No page is a 500"
    ANSWERS = "2. An acknowledged answer is never lost, and counts once"
    MARKS = "3. A class's marks change only by its own students' work or its own teachers' act"
    KEYS = "4. Nobody is shown a key that can still earn marks"
    AGREEMENT = "5. Screen, export and API agree"


class Fault(AssertionError):
    def __init__(self, invariant, kind, detail):
        super().__init__(f"{invariant.value}: {kind}: {detail}")
        self.invariant, self.kind, self.detail = invariant, kind, detail


def _numbered(story):
    return (f"{number}. {step}" for number, step in enumerate(story, 1))


@dataclass
class Report:
    keeps_going: bool = False
    acts: Counter = field(default_factory=Counter)
    pages: Counter = field(default_factory=Counter)
    # How often each check had something to judge.
    checks: Counter = field(default_factory=Counter)
    faults: Counter = field(default_factory=Counter)
    first_seen: dict = field(default_factory=dict)
    story: list[str] = field(default_factory=list)
    # The steps that led to the first fault.
    faulty_story: list[str] = field(default_factory=list)
    years: int = 0

    def expect(self, holds, invariant, kind, detail):
        """`kind` names the fault that there would be."""
        self.checks[kind] += 1
        if not holds:
            self.note(Fault(invariant, kind, detail))

    def note(self, fault):
        self.faults[fault.invariant, fault.kind] += 1
        where = f"year {self.years}, step {len(self.story)} ({self.story[-1] if self.story else 'setting the stage'})"
        self.faulty_story = self.faulty_story or list(self.story)
        self.first_seen.setdefault((fault.invariant, fault.kind), f"{where}: {fault.detail}")
        if not self.keeps_going:
            fault.add_note("\n".join(_numbered(self.story)))
            raise fault

    def figures(self):
        yield from _numbered(self.faulty_story)
        yield from (f"Fault {each.value[0]}, {kind}: {where}" for (each, kind), where in self.first_seen.items())
        yield f"Steps: {self.acts.total()} in {self.years} years"
        yield from (f"  {count:6} {act}" for act, count in sorted(self.acts.items()))
        yield f"Pages opened: {self.pages.total()}, on {len(self.pages)} routes"
        yield "Kinds of fault:"
        for invariant in Invariant:
            yield f"  {sum(each is invariant for each, _kind in self.faults):6} {invariant.value}"
