import pytest
from django.core.exceptions import PermissionDenied
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.test import Client
from django.urls import reverse

from accounts.classrooms import create_classroom, enrol_new_student
from accounts.first_admin import remove_demo, set_up_school, setup_token
from accounts.models import Classroom, ParentLink, User
from curriculum.generators import catalogue
from curriculum.pool import generate_into_pool
from grading.exercises import set_exercise
from grading.models import Pile, Submission
from grading.review.accepting import may_accept
from operations.demo import build_demo
from practice.models import SchemeOfWork
from profiles.models import ClassGoal
from questions.models import Item, Skill
from questions.own_skills import save_own_skill
from questions.request import GenerationRequest
from questions.withdrawing import withdraw_question
from tests.cast import PASSWORD, answer, make_revision, make_user, practise, signed_in


def demo_teacher():
    return make_user("demo-teacher", User.Role.TEACHER, is_demo=True)


def pooled_question():
    skill, generator = next(iter(catalogue().items()))
    return generate_into_pool(GenerationRequest(skill, generator.difficulties[0], "en"), seed=1).item


def test_the_demo_opens_without_a_password_until_there_is_a_real_school(client, db):
    build_demo(language="en", students=2, questions_a_day=1)
    first, last = (Submission.objects.order_by(order)[0].submitted_at for order in ("submitted_at", "-submitted_at"))
    assert (last - first).days >= 14
    home = signed_in(User.objects.get(username="demo-student-1")).get(reverse("practice:home"))
    assert "-week streak" in home.text and ClassGoal.objects.exists() and ParentLink.objects.exists()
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
    skill = save_own_skill(Skill(names={"en": "Juggling"}), teacher=teacher, prerequisites=[])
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


def demo_class():
    return create_classroom(teacher=demo_teacher(), name="7Z")


def test_no_roster_gets_into_the_demo_by_page_api_or_command(cast, tmp_path):
    classroom, people = demo_class(), User.objects.count()
    visitor = signed_in(classroom.teachers.get())
    for page in (reverse("accounts:school_roster"), reverse("accounts:roster", args=[classroom.pk])):
        for response in (visitor.get(page), visitor.post(page, {"pasted": "Olivia Green"})):
            assert "Set up your school" in response.text
    for client in (visitor, signed_in(cast.admin)):
        roster = {"students": [{"name": "Olivia Green"}]}
        response = client.post(reverse("api:roster", args=[classroom.pk]), roster, content_type="application/json")
        assert (response.status_code, response.json()["code"]) == (400, "demo")
    (tmp_path / "7Z.csv").write_text("Name,Class\nOlivia Green,7Z\n")
    with pytest.raises(CommandError, match="takes no real students"):
        call_command("import_roster", tmp_path / "7Z.csv", teacher="demo-teacher")
    assert User.objects.count() == people


def test_nobody_crosses_between_the_demo_and_the_school_by_a_class_code(cast):
    classroom, simulated = demo_class(), make_user("demo-student-1", is_demo=True)
    newcomer = {"name": "Olivia Green", "username": "olivia", "password": PASSWORD}
    for client, joined in [(Client(), classroom), (signed_in(cast.student), classroom)]:
        response = client.post(reverse("accounts:join"), newcomer | {"code": joined.join_code})
        assert "takes no real students" in response.text
    signed_in(simulated).post(reverse("accounts:join"), {"code": cast.classroom.join_code})
    assert not classroom.students.exists() and simulated not in cast.classroom.students.all()


def test_the_demo_takes_no_scans_and_no_real_names(db):
    classroom = demo_class()
    student = enrol_new_student(classroom, name="Demo student 1", username="demo-student-1", password=None)
    visitor = signed_in(classroom.teachers.get())
    scans = visitor.post(reverse("grading:piles"), {"pages": SimpleUploadedFile("7Z.pdf", b"%PDF")})
    renaming = visitor.post(reverse("accounts:student", args=[student.pk]), {"name": "Olivia Green"})
    assert "takes no real students" in scans.text and "takes no real students" in renaming.text
    assert not Pile.objects.exists() and User.objects.get(pk=student.pk).name == "Demo student 1"


def test_real_students_in_an_older_demo_are_hidden_from_visitors_and_outlive_set_up(transactional_db, capsys):
    classroom = demo_class()
    teacher = classroom.teachers.get()
    enrol_new_student(classroom, name="Demo student 1", username="demo-student-1", password=None)
    olivia = enrol_new_student(classroom, name="Olivia Green", username="olivia", password=PASSWORD)
    work = answer(practise(olivia, author=teacher), "5/6")
    visitor, register = signed_in(teacher), reverse("accounts:students", args=[classroom.pk])
    assert "Olivia Green" in visitor.get(register).text

    call_command("migrate", verbosity=0)
    assert "The demo held 1 real students" in capsys.readouterr().out
    assert visitor.get(register).status_code == 302
    assert "once you set it up" in Client().get("/").text
    assert Client().post(reverse("enter_demo", args=["teacher"])).status_code == 404
    assert signed_in(demo_teacher()).get(register).status_code == 404

    admin = set_up_school(
        token=setup_token(), school_name="Hill", time_zone="UTC", name="Ada", username="ada", password=PASSWORD
    )
    assert "Olivia Green" in signed_in(admin).get(register).text
    assert list(classroom.students.all()) == [olivia] and Submission.objects.get() == work
