import pytest
from django.urls import reverse

from accounts.classrooms import create_classroom
from accounts.enrolment import enrol
from assignments.models import Assignment
from authoring.drafting.approval import approve_draft
from authoring.drafting.referrals import look_for_trouble
from authoring.drafting.serving import drafted_for
from authoring.models import Referral
from grading.exercises import set_exercise
from jobs.running import run_waiting_jobs
from practice.turns import set_turn
from questions.request import GenerationRequest
from tests.cast import answer, make_revision, make_user, signed_in
from tests.drafting_team import COACHES, SKILL, approve_automatically, drafted


def answered_by_the_class(cast, revision, answers):
    students = [make_user(f"pupil-{place}") for place in range(len(answers))]
    enrol(cast.classroom, *students)
    for student, text in zip(students, answers, strict=True):
        answer(set_turn(set_exercise(student, revision, origin="practice")).exercise, text)
    look_for_trouble()
    look_for_trouble()
    run_waiting_jobs(queue="slow")
    return students


def test_a_shared_misconception_gets_follow_up_practice_for_those_who_hold_it(cast, team):
    approve_automatically(cast)
    team.script("proposer", COACHES)
    revision = drafted(cast).item.live
    team.script("pedagogy", {"finding": "misconception", "advice": "They count the students, not the coaches."})
    students = answered_by_the_class(cast, revision, ["150", "150.0", "n=150", "150 coaches", "7", "3"])
    referral, teacher = Referral.objects.get(), signed_in(cast.teacher)
    assert (referral.finding, referral.answered, referral.right) == ("misconception", 6, 1)
    assert "tripped up" in teacher.get(reverse("grading:review_queue")).text
    assert "not the coaches" in teacher.get(reverse("authoring:ask")).text
    for _ in range(2):
        teacher.post(reverse("assignments:follow_up_referral", args=[referral.pk]))
    assert {sitting.student for sitting in Assignment.objects.get().sittings.all()} == set(students[:4])


@pytest.mark.parametrize("is_automatic", [True, False])
def test_a_broken_question_is_held_back_and_withdrawn(cast, team, is_automatic):
    team.script("proposer", COACHES)
    draft = drafted(cast)
    approve_draft(draft, teacher=cast.teacher)
    if is_automatic:
        approve_automatically(cast)
    team.script("pedagogy", {"finding": "broken", "advice": "It can be read in two ways."})
    answered_by_the_class(cast, draft.item.live, ["4"] * 4)
    assert drafted_for(cast.student, GenerationRequest(SKILL, 2)) is None
    draft.item.refresh_from_db()
    assert (draft.item.status == "withdrawn") == is_automatic
    signed_in(cast.teacher).post(reverse("authoring:referral", args=[Referral.objects.get().pk]), {"withdraw": 1})
    draft.item.refresh_from_db()
    assert draft.item.status == "withdrawn" and not Referral.objects.open().exists()


@pytest.mark.parametrize(("right", "findings"), [(1, ["hard"]), (6, [])])
def test_only_a_question_far_harder_than_planned_goes_back_for_that(cast, right, findings):
    answered_by_the_class(cast, make_revision(), ["5/6"] * right + [str(each) for each in range(10 - right)])
    assert list(Referral.objects.values_list("finding", flat=True)) == findings


def test_an_automatic_withdrawal_keeps_to_the_class_that_asked_for_it(cast, team):
    approve_automatically(cast)
    team.script("proposer", COACHES)
    revision, second_class = drafted(cast).item.live, create_classroom(teacher=cast.teacher, name="7B")
    enrol(second_class, student := make_user("in-7b"))
    elsewhere = set_exercise(student, revision, origin="practice")
    answer(elsewhere, "4")
    team.script("pedagogy", {"finding": "broken", "advice": "It can be read in two ways."})
    answered_by_the_class(cast, revision, ["4"] * 4)
    assert list(revision.exercises.filter(withdrawn_at=None)) == [elsewhere]
