"""One orderly term. `./scripts/bench year` plays many, in any order."""

from tests.year.acts.running import restore_the_backup
from tests.year.deck import DECK
from tests.year.machine import play_an_orderly_term
from tests.year.report import Report

# Each of these is judged only when the term reaches its case.
RARE_CHECKS = {
    "a draft is not handed in",
    "To mark lacks an answer that waits",
    "a leaver takes an answer",
    "an archived class takes an answer",
    "an archived class's gradebook changes by itself",
    "a key is shown that can still earn marks",
    "a question takes answers after its key was seen",
    "practice serves a question that is set",
    "the student sees other marks",
    "the xlsx export differs",
}


def test_a_term_keeps_every_childs_work_and_marks_safe(transactional_db):
    # A restore runs every migration, which takes as long as twenty steps.
    deck, report = [act for act in DECK if act is not restore_the_backup], Report()
    play_an_orderly_term(report, deck)
    assert set(report.acts) == {act.name for act in deck}
    assert RARE_CHECKS - set(report.checks) == set()
