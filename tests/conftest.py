import gc
from contextlib import ExitStack

import pytest
import time_machine
from django.db import connection
from django.db.models.signals import post_migrate
from django.utils import translation

from tests import databases
from tests.cast import make_cast
from tests.chance import TODAY, keep_source_out_of_examples, seeded
from tests.i18n.made_up import made_up, speaking_made_up  # noqa: F401
from tests.openid import openid  # noqa: F401
from tests.scripted_model import scripted_model  # noqa: F401
from tests.sweeps import is_sample, outside_the_sample  # noqa: F401

# These share the time with a browser or a server, whose clock cannot be set.
WITH_THE_REAL_CLOCK = ("tests/browser/", "tests/operations/")


@pytest.fixture
def cast(db):
    return make_cast()


@pytest.fixture(autouse=True)
def english():
    """A request leaves its language active on the thread."""
    with translation.override("en"):
        yield


@pytest.fixture(autouse=True)
def same_day(request):
    with ExitStack() as stack:
        if not request.node.nodeid.startswith(WITH_THE_REAL_CLOCK):
            stack.enter_context(time_machine.travel(TODAY.timestamp()))
        yield


@pytest.fixture(autouse=True)
def same_ids(request):
    if connection.vendor == "postgresql" and request.node.get_closest_marker("database"):
        sequences = request.getfixturevalue("django_db_setup")
        with request.getfixturevalue("django_db_blocker").unblock():
            databases.restart(sequences)


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup, django_db_blocker):
    """Roles are all the permissions that Stepmark has, so Django's are not made again after each emptied database."""
    post_migrate.disconnect(dispatch_uid="django.contrib.auth.management.create_permissions")
    with ExitStack() as stack:
        with django_db_blocker.unblock():
            if connection.vendor == "sqlite":
                stack.enter_context(databases.emptied_by_copying())
            sequences = databases.unused_sequences() if connection.vendor == "postgresql" else []
        yield sequences


def pytest_configure(config):
    config.addinivalue_line("markers", "sweep(one_in): with --sample, only one of its cases in so many is run")
    keep_source_out_of_examples()


def pytest_addoption(parser):
    parser.addoption("--sample", action="store_true", help="Run a fixed sample of each sweep.")


def pytest_terminal_summary(terminalreporter, config):
    if config.getoption("sample"):
        terminalreporter.write_line("The sweeps were sampled. ./scripts/bench sweeps runs every case.")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_setup(item):
    with seeded(f"{item.nodeid} setup"):
        return (yield)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    with seeded(item.nodeid):
        return (yield)


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(config, items):
    """`-m database` picks the tests that are worth running again on PostgreSQL."""
    for item in items:
        if item.get_closest_marker("django_db") or {"db", "transactional_db", "live_server"} & set(item.fixturenames):
            item.add_marker("database")
        if "is_sample" in item.fixturenames:
            item.add_marker(pytest.mark.sweep(one_in=1))
    if config.getoption("sample"):
        left_out = outside_the_sample(items)
        config.hook.pytest_deselected(items=list(left_out))
        items[:] = [item for item in items if item not in left_out]
    yield
    # The journeys are many and short, so with them last no process is left with a long file at the end.
    items.sort(key=lambda item: item.nodeid.startswith("tests/browser/"))


def pytest_collection_finish():
    """All that is imported by now stays, and the collector would walk it again and again."""
    gc.freeze()
    gc.set_threshold(20_000, 10, 20)


def pytest_sessionfinish():
    """pytest and Python both collect garbage on their way out."""
    gc.freeze()
