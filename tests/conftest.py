import pytest
from django.utils import translation

from tests.cast import make_cast
from tests.scripted_model import scripted_model  # noqa: F401


@pytest.fixture
def cast(db):
    return make_cast()


@pytest.fixture(autouse=True)
def english():
    """A request leaves its language active on the thread."""
    with translation.override("en"):
        yield
