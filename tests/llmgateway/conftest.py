from tests.scripted_model import scripted_model  # noqa: F401
