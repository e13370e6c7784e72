import pytest

from tests.lms.platform import ScriptedLms, make_platform


@pytest.fixture
def bare_lms(db):
    with ScriptedLms() as server:
        yield server
        server.shutdown()


@pytest.fixture
def lms(bare_lms, cast):
    """The cast's teacher and students are connected, and their class follows the course."""
    bare_lms.platform = make_platform(bare_lms.url)
    bare_lms.course = bare_lms.platform.courses.create(deployment_id="1", context_id="7", classroom=cast.classroom)
    for user in (cast.teacher, cast.student, cast.classmate):
        bare_lms.connect(user, user.username)
    bare_lms.members = [
        {"user_id": "teacher", "roles": ["Instructor"]},
        {"user_id": "student", "roles": ["Learner"]},
        {"user_id": "classmate", "roles": ["Learner"]},
    ]
    return bare_lms
