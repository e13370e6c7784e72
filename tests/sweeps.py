"""A sweep tries one rule on many cases. With `--sample` it tries the same few of them at each run."""

import zlib
from collections import defaultdict

import pytest


@pytest.fixture
def is_sample(request):
    """For a sweep that is one test, and thins its own cases."""
    return request.config.getoption("sample")


def outside_the_sample(items):
    sweeps = defaultdict(list)
    for item in items:
        if mark := item.get_closest_marker("sweep"):
            sweeps[item.function, mark.kwargs["one_in"]].append(item)
    left_out = set()
    for (_function, one_in), cases in sweeps.items():
        # By a hash of the name, so that a new case displaces at most one other.
        cases.sort(key=lambda item: zlib.crc32(item.name.encode()))
        left_out.update(cases[max(1, len(cases) // one_in) :])
    return left_out
