from authoring.experiments.arms import start_experiment
from authoring.models import Referral
from tests.access.expectations import STUDENT, TEACHER, TEACHERS, Route
from tests.drafting_team import drafted


def a_draft(cast):
    return [drafted(cast).pk]


def a_run(cast):
    return [drafted(cast).run_id]


def an_experiment(cast):
    return [start_experiment(cast.classroom, teacher=cast.teacher).pk]


def a_referral(cast):
    referral = Referral.objects.create(classroom=cast.classroom, revision=cast.exercise.revision, answered=9, right=1)
    referral.students.add(cast.student)
    return [referral.pk]


ROUTES = [
    Route("authoring:ask", TEACHERS),
    Route("authoring:class_drafting", TEACHER, lambda cast: [cast.classroom.pk], "post"),
    Route("authoring:run", TEACHER, a_run),
    Route("authoring:run", TEACHER, a_run, "post"),
    Route("authoring:draft", TEACHER, a_draft),
    Route("authoring:draft", TEACHER, a_draft, "post", lambda cast: {"decision": "approve"}),
    Route("authoring:referral", TEACHER, a_referral, "post"),
    Route("assignments:follow_up_referral", TEACHER, a_referral, "post"),
    Route("authoring:experiments", TEACHERS),
    Route("authoring:experiment", TEACHER, an_experiment),
    Route("authoring:experiment", TEACHER, an_experiment, "post"),
    Route("authoring:rate", STUDENT, lambda cast: [cast.exercise.pk], "post", lambda cast: {"is_clear": "yes"}),
]
