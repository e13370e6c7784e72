import time
from types import SimpleNamespace

import pytest

from jobs import crowding


@pytest.fixture
def naps(settings, tmp_path, monkeypatch):
    settings.STEPMARK_HOME, taken = tmp_path, []
    monkeypatch.setattr(crowding, "CALM_SECONDS", 600)
    clock = SimpleNamespace(time=time.time, sleep=taken.append, monotonic=lambda: len(taken))
    monkeypatch.setattr(crowding, "time", clock)
    return taken


def test_heavy_work_goes_ahead_while_requests_hardly_wait(naps):
    crowding.note_wait(0.01)
    crowding.wait_for_calm()
    assert not naps


def test_heavy_work_holds_back_for_a_queue_but_not_for_ever(naps):
    crowding.note_wait(1)
    crowding.wait_for_calm()
    assert len(naps) == 3
