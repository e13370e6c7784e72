from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from mathcore.algebra import solve_system
from mathcore.algebra.sympy_process import SympyProcess
from mathcore.reading import parse

PATIENT = 120


@pytest.fixture(scope="module")
def process():
    process = SympyProcess()
    yield process
    process.stop()


def test_work_that_overruns_is_killed_and_the_next_is_unaffected(process):
    assert process.ask("is_irreducible", [1, 0, 1], timeout_seconds=PATIENT) is True
    assert process.ask("solve", [parse("(x+1)^900-x^899-3")], ["x"], timeout_seconds=0.2) is None
    assert process.ask("solve", [parse("4^x-2^x-2")], ["x"], timeout_seconds=PATIENT) == [{"x": 1}]


def test_threads_each_get_their_own_reply(process):
    with ThreadPoolExecutor(4) as threads:
        replies = threads.map(
            lambda n: process.ask("is_irreducible", [1, 0, -n], timeout_seconds=PATIENT), range(1, 10)
        )
    assert list(replies) == [n not in (1, 4, 9) for n in range(1, 10)]


def test_a_system_beyond_our_own_methods_is_solved_by_sympy(process, monkeypatch):
    monkeypatch.setattr("mathcore.algebra.systems.ask_sympy", partial(process.ask, timeout_seconds=PATIENT))
    (point,) = solve_system([parse("x*e^x=1")], ["x"]).points
    assert float(point["x"]) == pytest.approx(0.567143290)


def test_what_sympy_cannot_solve_is_undecided(process):
    assert process.ask("solve", [parse("x-cos(x)")], ["x"], timeout_seconds=PATIENT) is None
