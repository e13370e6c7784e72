from grading.written import tasks
from jobs.models import Job
from tests.cast import practise
from tests.photographed import confirmed, photograph
from tests.scripted_model import Fault
from tests.written_answers import BISECTOR, FULL_ANSWER, after_jobs, hand_in, mark, model_marks


def graders_after_a_sweep(answers):
    tasks.ask_about_waiting_answers()
    return [answer.grade.grader == "model" for answer in after_jobs(*answers)]


def test_a_model_added_later_is_asked_once_about_each_answer_still_waiting(cast, scripted_model, monkeypatch):
    monkeypatch.setattr(tasks, "MOST_QUEUED", 1)
    answers = hand_in(cast, [FULL_ANSWER] * 3)
    mark(cast, answers[:1], [3])
    assert graders_after_a_sweep(answers) == [False, False, False]
    scripted_model.serve("marking")
    scripted_model.always("marking", model_marks(1, 1, 1))
    assert graders_after_a_sweep(answers) == [False, True, False]
    assert graders_after_a_sweep(answers) == graders_after_a_sweep(answers) == [False, True, True]
    assert len(scripted_model.requests) == 4


def test_an_answer_that_met_a_wrong_key_is_asked_about_again_after_a_rest(cast, scripted_model):
    scripted_model.serve("marking")
    scripted_model.always("marking", Fault(401))
    answers = after_jobs(*hand_in(cast, [FULL_ANSWER]))
    scripted_model.always("marking", model_marks(1, 1, 1))
    assert graders_after_a_sweep(answers) == [False]
    failed = Job.objects.get(status="failed")
    Job.objects.filter(pk=failed.pk).update(finished_at=failed.finished_at - tasks.REST_AFTER_A_FAILURE)
    assert graders_after_a_sweep(answers) == [True]


def test_a_vision_model_added_later_is_asked_about_a_drawing_that_waits(cast, scripted_model):
    photo = photograph(practise(cast.student, BISECTOR), "1+1")
    (drawing,) = after_jobs(photo.submission or confirmed(photo))
    scripted_model.serve("vision")
    scripted_model.always("vision", model_marks(2, 1))
    tasks.ask_about_waiting_answers()
    assert (after_jobs(drawing)[0].grade.grader, len(scripted_model.requests[0].images)) == ("vision_model", 1)
