from tests.assignments.homework import later  # noqa: F401
