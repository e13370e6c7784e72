import pytest
from django.core.exceptions import PermissionDenied
from django.core.management import call_command
from django.test import Client
from django.urls import reverse

from accounts.first_admin import remove_demo, set_up_school, setup_token
from accounts.models import Classroom, User
from config.demo import build_demo
from grading.exercises import set_exercise
from grading.models import Submission
from grading.review.accepting import may_accept
from practice.models import SchemeOfWork
from questions.bank import withdraw_question
from questions.generators import catalogue
from questions.models import Item, Skill
from questions.own_skills import save_own_skill
from questions.pool import generate_into_pool
from questions.request import GenerationRequest
from tests.cast import PASSWORD, answer, make_revision, make_user, practise


def demo_teacher():
    return make_user("demo-teacher", User.Role.TEACHER, is_demo=True)


def pooled_question():
    skill, generator = next(iter(catalogue().items()))
    return generate_into_pool(GenerationRequest(skill, generator.difficulties[0], "en"), seed=1).item


def test_the_demo_opens_without_a_password_until_there_is_a_real_school(client, db):
    build_demo(language="en", students=2, questions_a_day=1)
    first, last = (Submission.objects.order_by(order)[0].submitted_at for order in ("submitted_at", "-submitted_at"))
    assert (last - first).days >= 14
    assert "simulated" in client.post(reverse("enter_demo", args=["teacher"]), follow=True).text

    set_up_school(
        token=setup_token(), school_name="Hill", time_zone="UTC", name="Ada", username="ada", password=PASSWORD
    )
    assert (User.objects.count(), Classroom.objects.count(), Submission.objects.count()) == (1, 0, 0)
    assert client.get("/").url == reverse("accounts:sign_in")


def test_in_a_real_school_the_demo_is_entered_only_by_one_time_links(transactional_db, cast, capsys):
    call_command("demo", students=1)
    assert capsys.readouterr().out.count("/password/") == 2
    assert Client().post(reverse("enter_demo", args=["teacher"])).status_code == 404
    assert not any(user.has_usable_password() for user in User.objects.filter(is_demo=True))


def test_nothing_that_a_demo_visitor_wrote_or_withdrew_reaches_the_real_school(db):
    teacher, withdrawn = demo_teacher(), pooled_question()
    withdraw_question(withdrawn, teacher=teacher)
    skill = save_own_skill(Skill(name_en="Juggling"), teacher=teacher, prerequisites=[])
    make_revision(author=teacher, skill_id=skill.pk)
    SchemeOfWork.objects.create(name="Circus", author=teacher)

    set_up_school(
        token=setup_token(), school_name="Hill", time_zone="UTC", name="Ada", username="ada", password=PASSWORD
    )
    assert pooled_question().fingerprint == withdrawn.fingerprint
    assert list(Item.objects.values_list("source", "status")) == [("generator", "published")]
    assert not Skill.objects.filter(pk=skill.pk).exists()
    assert not SchemeOfWork.objects.filter(name="Circus").exists()


def test_a_demo_beside_a_real_school_cannot_add_to_the_key_of_a_shared_question(cast):
    request = GenerationRequest("adding-negatives", 1, "en")
    wrong = answer(set_exercise(cast.student, generate_into_pool(request, seed=1), origin="practice"), "12345")
    assert (may_accept(wrong, cast.teacher), may_accept(wrong, demo_teacher())) == (True, False)


def test_a_demo_beside_a_real_school_neither_withdraws_nor_restores_its_questions(cast):
    teacher, shared = demo_teacher(), pooled_question()
    with pytest.raises(PermissionDenied):
        withdraw_question(shared, teacher=teacher)
    withdraw_question(shared, teacher=cast.teacher)
    borrowed = practise(cast.student, author=teacher).revision.item
    remove_demo()
    assert Item.objects.get(pk=shared.pk).status == "withdrawn"
    assert Item.objects.filter(pk=borrowed.pk).exists()
