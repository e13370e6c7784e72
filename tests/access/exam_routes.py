from authoring.models import ExamRun
from llmgateway.models import Endpoint
from tests.access.expectations import ADMIN, TEACHER, TEACHERS, Route
from tests.cast import make_revision


def an_exam(cast):
    model = Endpoint.objects.create(name="local", base_url="http://127.0.0.1:9/v1").language_models.create(name="small")
    run = ExamRun.objects.create(prompts=["checkpoints"], language="en")
    run.candidates.add(model)
    return [run.pk]


ROUTES = [
    Route("authoring:exams", ADMIN, lambda cast: an_exam(cast)[:0]),
    Route("authoring:exam", ADMIN, an_exam),
    Route("authoring:exam", ADMIN, an_exam, "post"),
    Route("authoring:mark_blind", TEACHERS),
    Route("authoring:offer_paper", TEACHER, lambda cast: [make_revision(author=cast.teacher).item_id], "post"),
]
