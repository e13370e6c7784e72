import pytest

from tests.drafting_team import assemble


@pytest.fixture
def team(transactional_db, scripted_model):
    """The reviewers run in threads, so their tests commit."""
    return assemble(scripted_model)
