from accounts.models import School
from curriculum import pool
from curriculum.generators import catalogue
from jobs.registry import job
from practice.asking import questions  # noqa: F401
from practice.checking import photos  # noqa: F401
from questions.request import GenerationRequest


@job(queue="slow")
def restock_skill(*, skill: str, language: str, interests: list[str]) -> None:
    """Fill every difficulty, since a student who wanted one will soon want its neighbours."""
    conventions = pool.conventions_of(School.current())
    for difficulty in catalogue()[skill].difficulties:
        pool.restock(GenerationRequest(skill, difficulty, language, tuple(interests), conventions=conventions))
