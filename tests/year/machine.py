"""The state machine: it plays one act a step, runs the jobs, and holds the five invariants.

A step is dear, so a run has few examples, and Hypothesis leaves rules out of each one at random. One rule therefore
issues the acts from a deck, which reaches them all in any example that is long enough.
"""

import random
import sys
import tempfile
from collections import Counter
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path
from unittest import mock

import hypothesis
import time_machine
from django.core.management import call_command
from hypothesis import HealthCheck, Phase, strategies
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from curriculum.generators import catalogue
from tests.year.invariants import agreement, answers, keys, marks, pages
from tests.year.pages.results import Gradebook
from tests.year.playing import SKILL, Year
from tests.year.report import Fault
from tests.year.stage import set_the_stage

# Deadlines fall on the minute and steps on the half minute, clear of the few seconds' grace.
FIRST_DAY = datetime(2030, 9, 2, 9, 0, 30, tzinfo=UTC)
DRAW = strategies.sampled_from(range(840))


def _without_tables():
    """The year's students type each answer in one box."""
    setters = catalogue()[SKILL].setters
    typed = {level: [each for each in shapes if "table" not in each.__name__] for level, shapes in setters.items()}
    return mock.patch.dict(setters, typed)


class SchoolYear(RuleBasedStateMachine):
    def __init__(self, report, deck, is_shuffled):
        super().__init__()
        self.report, self.deck, self.cards = report, deck, []
        self.is_shuffled, self.turns = is_shuffled, Counter()
        self.exits = ExitStack()
        self.year, self.changed, self.remarked = None, [], []

    @initialize(is_shuffled=strategies.booleans())
    def open_the_school(self, is_shuffled):
        # Hypothesis begins with its simplest example, in which every draw is false or zero. That is the orderly term.
        hypothesis.assume(is_shuffled == self.is_shuffled)
        call_command("flush", interactive=False)
        clock = self.exits.enter_context(time_machine.travel(FIRST_DAY, tick=False))
        folder = Path(self.exits.enter_context(tempfile.TemporaryDirectory()))
        # Generated questions then have the same numbers each time that a year is played.
        self.exits.enter_context(mock.patch("secrets.randbits", random.Random(0).getrandbits))
        if is_shuffled:
            self.exits.enter_context(_without_tables())
        self.report.story = []
        self.year = Year(self.report, clock, FIRST_DAY, folder)
        set_the_stage(self.year)
        self.year.run_jobs()

    def teardown(self):
        self.exits.close()
        # An example that stops before its first step is no year, unless an error stopped it.
        hypothesis.assume(self.turns or sys.exception())

    @contextmanager
    def _noting_faults(self):
        try:
            yield
        except Fault as fault:
            if hasattr(fault, "__notes__"):
                raise
            self.report.note(fault)

    def _playable(self):
        among = {act: act.among(self.year.school) for act in dict.fromkeys(self.cards)}
        return [(act, among[act]) for act in self.cards if among[act]]

    @rule(data=strategies.data())
    def play(self, data):
        year, story = self.year, self.report.story
        self.report.years += not story
        if not (playable := self._playable()):
            self.cards = list(self.deck)
            playable = self._playable()
        act, candidates = playable[data.draw(DRAW) % len(playable)]
        self.cards.remove(act)
        self.turns[act] += 1
        # With only zeros drawn, the orderly term takes each act's options in turn.
        year.pick = lambda options: options[(data.draw(DRAW) + self.turns[act] - 1) % len(options)]
        story.append(act.name)
        self.report.acts[act.name] += 1
        with self._noting_faults():
            story[-1] += f": {act.play(year, year.pick(candidates))}"
        year.wait(timedelta(minutes=1))
        year.run_jobs()
        year.find_sittings()
        with self._noting_faults():
            self._look_round()

    def _look_round(self):
        """Every gradebook is read. A sitting's own pages are read if it has changed, and otherwise in its turn."""
        year, school = self.year, self.year.school
        before = year.gradebooks
        year.gradebooks = {each: Gradebook(year.teacher_of(each), each) for each in school.classrooms}
        self.remarked = [
            each for each, book in year.gradebooks.items() if book.rows != getattr(before.get(each), "rows", [])
        ]
        self.changed = []
        for sitting in school.sittings:
            is_over = all(each.must_be_closed(school.now) for each in school.sittings_of(sitting.assignment))
            cell = year.gradebooks[sitting.classroom].cells.get(sitting.id)
            state = (sitting.causes(school.now), cell, is_over, sitting.assignment.is_released_by_hand)
            if state != sitting.last_checked or sitting is self._in_turn(school.sittings):
                self.changed.append(sitting)
            sitting.last_checked = state
        for sitting in [each for each in school.sittings if any(work.draft for work in each.work)] + self.changed:
            answers.check_tries(year, sitting)

    def _in_turn(self, things):
        return things[len(self.report.story) % len(things)]

    @invariant()
    def no_page_is_a_500(self):
        pages.check_jobs(self.year)
        with self._noting_faults():
            pages.wander(self.year, 1)

    @invariant()
    def marks_change_only_from_within_their_class(self):
        year = self.year
        for classroom, gradebook in year.gradebooks.items():
            marks.check_gradebook(year, classroom, gradebook.cells)
        with self._noting_faults():
            if any(sitting.has_answers for sitting in self.changed):
                marks.check_queue(year, self._in_turn(year.school.teachers))
            for student in dict.fromkeys(sitting.student for sitting in self.changed if not sitting.is_current):
                marks.check_to_do(year, student)

    @invariant()
    def answers_are_kept_and_count_once(self):
        year = self.year
        for sitting in year.school.sittings:
            answers.check_totals(year, sitting, year.gradebooks[sitting.classroom].cells.get(sitting.id))
        with self._noting_faults():
            answers.check_practice(year)

    @invariant()
    def keys_stay_hidden(self):
        for sitting in self.changed:
            with self._noting_faults():
                keys.check_work(self.year, sitting, everywhere=sitting is self._in_turn(self.year.school.sittings))

    @invariant()
    def screen_export_and_api_agree(self):
        year = self.year
        with self._noting_faults():
            for classroom in self.remarked:
                extension = self._in_turn(["csv", "csv", "xlsx"])
                agreement.check_export(year, classroom, year.gradebooks[classroom], extension)
            sittings = [sitting for sitting in self.changed if sitting.classroom in self.remarked]
            for assignment in dict.fromkeys(sitting.assignment for sitting in sittings):
                agreement.check_api(year, assignment, year.gradebooks[assignment.classroom])
            for sitting in sittings:
                agreement.check_own_result(year, sitting, year.gradebooks[sitting.classroom])


def play_an_orderly_term(report, deck):
    _run(lambda: SchoolYear(report, deck, is_shuffled=False), seed=0, years=1, steps=len(deck))


def play_shuffled_years(report, deck, **options):
    _run(lambda: SchoolYear(report, deck, is_shuffled=True), **options)


def _run(machine, *, seed, years, steps):
    """A fault is played once more, and not shrunk, since each attempt would take minutes."""
    settings = hypothesis.settings(
        max_examples=years,
        stateful_step_count=steps + 1,
        phases=[Phase.generate],
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
        verbosity=hypothesis.Verbosity.quiet,
        report_multiple_bugs=False,
    )
    run_state_machine_as_test(hypothesis.seed(seed)(machine), settings=settings)
