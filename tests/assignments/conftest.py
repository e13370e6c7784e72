from tests.assignments.homework import later  # noqa: F401
from tests.assignments.shared_question import shared  # noqa: F401
