import gc

import pytest
from django.db.models.signals import post_migrate
from django.utils import translation

from tests.cast import make_cast
from tests.chance import seeded
from tests.i18n.made_up import made_up, speaking_made_up  # noqa: F401
from tests.openid import openid  # noqa: F401
from tests.scripted_model import scripted_model  # noqa: F401


@pytest.fixture
def cast(db):
    return make_cast()


@pytest.fixture(autouse=True)
def english():
    """A request leaves its language active on the thread."""
    with translation.override("en"):
        yield


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup):
    """Roles are all the permissions that Stepmark has, so Django's are not made again after each emptied database."""
    post_migrate.disconnect(dispatch_uid="django.contrib.auth.management.create_permissions")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_setup(item):
    with seeded(f"{item.nodeid} setup"):
        return (yield)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    with seeded(item.nodeid):
        return (yield)


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    """`-m database` picks the tests that are worth running again on PostgreSQL."""
    for item in items:
        if item.get_closest_marker("django_db") or {"db", "transactional_db", "live_server"} & set(item.fixturenames):
            item.add_marker("database")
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
