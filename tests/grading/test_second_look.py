import pytest
from django.db.models import F

from grading.marking import override_grade
from grading.second_look import look_at_waiting_proofs
from grading.written.tasks import REST_AFTER_A_FAILURE
from jobs.models import Job
from jobs.running import run_waiting_jobs
from mathcore.proofs import Problem
from questions.proofs import figure_of
from tests.cast import answer, practise
from tests.photographed import already_read, confirmed
from tests.proving import KITE, kite
from tests.scripted_model import Fault

# M is drawn on the figure, and never introduced in words.
LINES = (r"\triangle ABM\cong\triangle ADM\text{ (SSS)}", r"\triangle CBM\cong\triangle CDM\text{ (SSS)}")
SMUDGED = r"\angle B=\angle 0 \text{ (adding)}"
PARTS = r"\angle ABM=\angle ADM,\angle CBM=\angle CDM\text{ (CPCTC)}"


@pytest.fixture
def exercise(cast, scripted_model):
    scripted_model.serve("vision")
    return practise(cast.student, kite(), figure=figure_of(Problem(**KITE), "en"))


def after_the_jobs(submission):
    run_waiting_jobs(skip_waits=True)
    submission.refresh_from_db()
    return submission.grade


def test_figure_and_page_go_in_one_request_and_the_checker_judges_what_comes_back(exercise, scripted_model):
    reading = {"auxiliary_lines": ["Let M be the midpoint of BD"], "lines": [{"number": 4, "text": "∠B=∠D (adding)"}]}
    scripted_model.script("vision", reading)
    grade = after_the_jobs(confirmed(already_read(exercise, *LINES, PARTS, SMUDGED)))
    (request,) = scripted_model.requests
    assert (len(request.images), request.data["question_images"]) == (2, 1)
    assert "solution" not in request.data
    assert (grade.source, grade.marks, grade.is_settled) == ("model", 4, False)
    assert [finding.status for finding in grade.findings] == [*["right"] * 4, "note"]


def test_a_model_cannot_mend_a_line_that_the_checker_read_or_add_a_step(exercise, scripted_model):
    mended = [{"number": 1, "text": "△ABC≅△ADC (SSS)"}, {"number": 2, "text": "∠B=∠D (CPCTC)"}]
    scripted_model.script("vision", {"auxiliary_lines": ["△ABC≅△ADC (SSS)"], "lines": mended})
    grade = after_the_jobs(confirmed(already_read(exercise, r"\triangle ABC\cong\triangle ACD", SMUDGED)))
    assert (grade.source, grade.marks) == ("model", 0)
    assert [finding.slip for finding in grade.findings] == ["proof-vertices-mismatched", "proof-rests-on-unshown"]


def test_a_settled_proof_is_never_sent(exercise, scripted_model):
    assert after_the_jobs(answer(exercise, lines=KITE["solution"])).marks == 4
    assert scripted_model.requests == []


def test_when_the_model_fails_the_proof_stays_with_the_teacher(exercise, scripted_model):
    scripted_model.always("vision", Fault(401))
    grade = after_the_jobs(answer(exercise, lines=["∠B=∠0"]))
    assert (grade.source, grade.is_settled) == ("rule", False)


def test_a_proof_that_the_teacher_has_marked_meanwhile_is_not_sent(cast, exercise, scripted_model):
    submission = answer(exercise, lines=["∠B=∠0"])
    override_grade(submission, teacher=cast.teacher, marks=1)
    assert (after_the_jobs(submission).marks, scripted_model.requests) == (1, [])


def test_a_proof_beyond_the_rules_is_marked_by_rubric_but_a_false_line_still_costs(cast, scripted_model):
    scripted_model.serve("vision")
    scripted_model.script("vision", {"lines": [{"number": 1, "marks": 4}]})
    exercise = practise(cast.student, kite(solution=["By reflection"]))
    grade = after_the_jobs(answer(exercise, lines=["AB=BC", "Reflect it in the long diagonal"]))
    assert (grade.source, grade.marks, grade.is_settled, grade.findings[0].status) == ("model", 3, False, "wrong")


def after_a_sweep(submission):
    look_at_waiting_proofs()
    return after_the_jobs(submission)


def test_a_model_added_later_is_asked_once_about_a_proof_that_still_waits(cast, scripted_model):
    waiting, marked = (answer(practise(cast.student, kite()), lines=["∠B=∠0"]) for _ in range(2))
    override_grade(marked, teacher=cast.teacher, marks=1)
    assert after_a_sweep(waiting).source == "rule"
    scripted_model.serve("vision")
    scripted_model.always("vision", {"auxiliary_lines": [], "lines": [{"number": 1, "text": "∠B=∠D"}]})
    assert after_a_sweep(waiting).source == after_a_sweep(waiting).source == "model"
    assert len(scripted_model.requests) == 1


@pytest.mark.parametrize(("first", "is_asked_again"), [(Fault(401), True), ("No JSON.", False)], ids=["key", "reply"])
def test_only_the_endpoint_s_fault_has_a_proof_asked_about_again_after_a_rest(
    exercise, scripted_model, first, is_asked_again
):
    scripted_model.always("vision", first)
    after_the_jobs(submission := answer(exercise, lines=["∠B=∠0"]))
    scripted_model.always("vision", {"auxiliary_lines": [], "lines": [{"number": 1, "text": "∠B=∠D"}]})
    assert after_a_sweep(submission).source == "rule"
    Job.objects.filter(status="failed").update(finished_at=F("finished_at") - REST_AFTER_A_FAILURE)
    assert (after_a_sweep(submission).source == "model") is is_asked_again
