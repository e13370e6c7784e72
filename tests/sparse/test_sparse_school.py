import pytest
from django.urls import reverse

from authoring.pages.exchange import FORMATS
from grading.models import Appeal, Exercise, Submission
from jobs.models import Job
from jobs.registry import TASKS
from jobs.running import run_waiting_jobs
from questions.parts import PART_TYPES
from tests.access.expectations import EVERYONE, all_routes
from tests.sparse import school
from tests.sparse.visiting import Visitor, parameters_by_route

ANSWERED_TYPES = set(PART_TYPES) - {"description"}
QUESTIONS = ["item_id", "question_id"]


def types_of(submissions):
    return {each.question_part.type for each in submissions if each.skill_id is None}


def run_jobs():
    for task in TASKS.values():
        # Those of `operations` look after the machine, as by backing it up.
        if task.every_seconds and not task.name.startswith("operations."):
            task()
    run_waiting_jobs(skip_waits=True)
    assert list(Job.objects.exclude(error="").values_list("name", "error")) == []


@pytest.mark.usefixtures("speaking_made_up")
def test_every_page_opens_in_the_sparsest_school_with_every_type_waiting_appealed_and_withdrawn(
    db, monkeypatch, is_sample
):
    """One test, since each state is built on the last."""
    cast = school.open_school()
    visitor = Visitor(cast, monkeypatch, is_sample=is_sample)
    visitor.open_every_route("student", "teacher")

    school.set_work(cast)
    school.leave_answers_waiting(cast)
    run_jobs()
    assert types_of(Submission.objects.awaiting_review()) == ANSWERED_TYPES
    visitor.open_every_route("student", "teacher")

    school.mark_and_appeal(cast)
    run_jobs()
    assert types_of(each.submission for each in Appeal.objects.open()) == ANSWERED_TYPES
    school.enter_a_paper_mark(cast)
    visitor.open_every_route(*sorted(EVERYONE), just_one=QUESTIONS)
    visitor.open_the_rest(*sorted(EVERYONE))
    visitor.open_the_admin()
    for name in FORMATS:
        assert visitor.get("teacher", f"{reverse('authoring:export')}?format={name}").status_code == 200

    school.withdraw_everything(cast)
    run_jobs()
    assert not Exercise.objects.filter(withdrawn_at=None).exists()
    visitor.open_every_route("student", "teacher", just_one=[*QUESTIONS, "revision_id"])

    school.delete_the_teacher(cast)
    visitor.open_every_route("admin", "classmate")
    export = visitor.client_of("admin").post(reverse("admin:accounts_user_data", args=[cast.student.pk]), {"export": 1})
    assert export.getvalue().startswith(b"PK")

    assert not visitor.faults, "\n".join(f"{fault} ({page})" for fault, page in visitor.faults.items())
    for_nobody = {route.name for route in all_routes() if not route.allowed}
    assert set(parameters_by_route()) - visitor.opened - for_nobody == set()
