import pytest

from authoring.drafting import ahead
from authoring.drafting.approval import set_class_drafting
from authoring.models import Draft
from jobs.running import run_waiting_jobs
from practice.drafting_ahead import draft_ahead_for_classes
from profiles.models import Profile
from tests.cast import answer, practise
from tests.drafting_team import SKILL, TOWER, assemble


@pytest.fixture
def struggling(cast, transactional_db, scripted_model):
    for student in (cast.student, cast.classmate):
        answer(practise(student, skill_id=SKILL), "1")
        Profile.objects.filter(pk=student.pk).update(interests=["architecture"])
    assemble(scripted_model).always("proposer", TOWER)
    scripted_model.always("personaliser", TOWER)
    return cast


def on_the_weak_skill():
    return [draft.brief["interest"] for draft in Draft.objects.filter(skill=SKILL)]


def test_a_need_that_students_share_is_drafted_once_and_not_again_while_it_awaits_approval(struggling):
    for _ in range(2):
        draft_ahead_for_classes()
        run_waiting_jobs(queue="slow")
    assert on_the_weak_skill() == ["architecture"] and Draft.objects.awaiting_approval().filter(skill=SKILL).exists()


def test_nothing_is_drafted_ahead_when_switched_off_or_past_the_days_limit(struggling, monkeypatch):
    chosen = {"teacher": struggling.teacher, "approves_automatically": False}
    set_class_drafting(struggling.classroom, drafts_ahead=False, **chosen)
    draft_ahead_for_classes()
    set_class_drafting(struggling.classroom, drafts_ahead=True, **chosen)
    monkeypatch.setattr(ahead, "MOST_A_DAY", 0)
    draft_ahead_for_classes()
    assert not Draft.objects.exists()
