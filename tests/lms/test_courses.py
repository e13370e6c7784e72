import io
import zipfile
from datetime import timedelta

import jwt
import pytest
import time_machine
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from accounts.enrolment import enrol
from accounts.student_data import erase_student, export_student
from assignments.composing import chosen_question
from assignments.doing import start_sitting
from assignments.editing import set_assignment
from assignments.models import Assignment, Release
from grading.marking import override_grade
from jobs.models import Job
from jobs.running import run_waiting_jobs
from lms.models import Course, Identity, Link, Member, SentMark
from lms.tasks import read_course, watch_platforms
from practice.models import ClassScheme, SchemeOfWork
from questions.models import Skill
from tests.cast import answer, make_revision, make_user, signed_in
from tests.lms.platform import DEEP_LINKING, INSTRUCTOR, LEARNER, loaded_key

PICKING = {"message_type": "LtiDeepLinkingRequest", "resource_link": None}


def set_work(cast, teacher=None, classroom=None, **settings):
    questions = [chosen_question(make_revision(author=teacher or cast.teacher).item)]
    who = {"teacher": teacher or cast.teacher, "classroom": classroom or cast.classroom}
    return set_assignment(**who, kind="chosen", title="Fractions", questions=questions, **settings)


def do(assignment, student, text):
    sitting = assignment.sittings.get(student=student)
    start_sitting(sitting, language="en")
    return answer(sitting.issued.get().exercise, text)


def work_a_while(**time_passed):
    with time_machine.travel(timezone.now() + timedelta(**time_passed)):
        watch_platforms()
        run_waiting_jobs()
    assert not Job.objects.exclude(error="").exists()


def marks(lms):
    return [(each["userId"], each["gradingProgress"], each.get("scoreGiven")) for each in lms.scores]


def names(classroom):
    return sorted(classroom.students.values_list("name", flat=True))


def picked(frame):
    return jwt.decode(
        frame.field("JWT"), loaded_key("stepmark", is_public=True), ["RS256"], options={"verify_aud": False}
    )


@pytest.fixture
def linked(lms, cast):
    assignment = set_work(cast)
    lms.launch("teacher", INSTRUCTOR, custom={"assignment": assignment.pk})
    return assignment


def test_a_teacher_ties_a_course_to_their_own_class_or_a_new_one(lms, cast):
    lms.course.delete()
    assert "has not set this up" in lms.launch("student", LEARNER).text
    frame = lms.launch("teacher", INSTRUCTOR, **PICKING)
    frame.press(classroom=cast.other_classroom.pk, grade=7)
    assert not Course.objects.exists()
    assert "no assignments yet" in frame.press(grade=8).text
    work_a_while()
    classroom = Course.objects.get().classroom
    assert (classroom.name, classroom.grade, names(classroom)) == ("Maths 7", 8, ["Classmate", "Student"])


def test_deep_linking_returns_the_assignment_with_a_column_and_a_student_lands_on_it(lms, cast):
    assignment, foreign = set_work(cast), set_work(cast, cast.other_teacher, cast.other_classroom)
    assert lms.launch("student", LEARNER, **PICKING).response.status_code == 400
    frame = lms.launch("teacher", INSTRUCTOR, **PICKING)
    assert "Choose work" in frame.press(assignment=foreign.pk).text
    assert picked(frame.press(cancel=""))[f"{DEEP_LINKING}content_items"] == []
    reply = picked(frame.press(assignment=assignment.pk))
    (item,) = reply[f"{DEEP_LINKING}content_items"]
    assert (item["title"], item["lineItem"]["scoreMaximum"], reply[f"{DEEP_LINKING}data"]) == ("Fractions", 1, "mine")
    entered = lms.launch("student", LEARNER, custom=item["custom"]).post("enter")
    assert entered.url == assignment.sittings.get(student=cast.student).get_absolute_url()


def test_choosing_a_unit_sets_it_once(lms, cast):
    scheme = SchemeOfWork.objects.create(name="Ours")
    unit = scheme.units.create(name="Angles", position=1)
    unit.skills.add(Skill.objects.filter(is_generated=True).first())
    ClassScheme.objects.create(classroom=cast.classroom, scheme=scheme)
    frame = lms.launch("teacher", INSTRUCTOR, **PICKING)
    for _twice in range(2):
        (item,) = picked(frame.press(unit=unit.pk))[f"{DEEP_LINKING}content_items"]
    assert item["custom"] == {"assignment": str(Assignment.objects.get(title="Angles").pk)}


def test_a_copied_activity_opens_nothing_of_another_class_until_the_teacher_chooses(lms, cast):
    own, copied = set_work(cast), {"assignment": set_work(cast, cast.other_teacher, cast.other_classroom).pk}
    assert lms.launch("student", LEARNER, custom=copied).post("enter").url == reverse("assignments:mine")
    lms.launch("teacher", INSTRUCTOR, custom=copied).press(assignment=own.pk)
    assert lms.launch("student", LEARNER, custom=copied).post("enter").url.startswith("/homework/")
    assert Link.objects.get().assignment == own


def test_the_class_follows_the_roster_but_not_a_broken_one(lms, cast, linked):
    lms.members += [
        {"user_id": 5, "roles": [LEARNER], "given_name": "New", "family_name": "Child"},
        {"user_id": 6, "roles": [LEARNER], "name": "Suspended", "status": "Inactive"},
        {"user_id": 8, "roles": [INSTRUCTOR], "name": "Unknown Instructor"},
    ]
    lms.connect(cast.other_teacher, "colleague")
    lms.launch("colleague", INSTRUCTOR)
    assert cast.classroom.teachers.count() == 2
    work_a_while()
    assert names(cast.classroom) == ["Classmate", "New Child", "Student"] and linked.sittings.count() == 3
    assert list(cast.classroom.teachers.all()) == [cast.teacher]
    enrol(cast.classroom, make_user("guest"))
    whole = lms.members
    for lms.members, lms.outage, cause in (
        (whole, "Page=2", "HTTP 503"),
        ([], None, "members: 0"),
        ([{}], None, "Val"),
    ):
        read_course(course_id=lms.course.pk)
        assert cause in Course.objects.get().problem and len(names(cast.classroom)) == 4
    lms.members = [each for each in whole if each["user_id"] != "classmate"]
    work_a_while(minutes=11)
    assert names(cast.classroom) == ["Guest", "New Child", "Student"] and Course.objects.get().problem == ""


def test_an_instructor_who_left_the_course_has_the_class_again_once_they_rejoin_and_launch(lms, cast, linked):
    lms.connect(cast.other_teacher, "colleague")
    lms.launch("colleague", INSTRUCTOR)
    read_course(course_id=lms.course.pk)
    lms.members.append({"user_id": "colleague", "roles": [INSTRUCTOR]})
    read_course(course_id=lms.course.pk)
    assert cast.other_teacher not in cast.classroom.teachers.all()
    lms.launch("colleague", INSTRUCTOR)
    assert cast.other_teacher in cast.classroom.teachers.all()


def test_a_class_that_has_accounts_is_matched_by_its_teacher_and_a_mistake_is_taken_back(lms, cast, linked):
    Identity.objects.filter(user__role="student").delete()
    lms.members[1]["name"] = cast.student.name
    do(linked, cast.student, "5/6")
    work_a_while()
    assert Identity.objects.count() == 1 and len(names(cast.classroom)) == 2
    client, page = signed_in(cast.teacher), reverse("lms:course", args=[cast.classroom.pk])
    right, wrong = (Member.objects.get(subject=subject).pk for subject in ("student", "classmate"))
    twice = {f"member-{right}": cast.student.pk, f"member-{wrong}": cast.student.pk}
    assert "chosen twice" in client.post(page, {"match": ""} | twice).text
    client.post(page, {"match": "", f"member-{right}": make_user("outsider").pk, f"member-{wrong}": cast.student.pk})
    work_a_while(minutes=3)
    client.post(page, {"disconnect": wrong})
    client.post(page, {"match": "", f"member-{right}": cast.student.pk, f"member-{wrong}": "new"})
    work_a_while(minutes=6)
    assert marks(lms)[0] == ("classmate", "FullyGraded", 1)
    assert set(marks(lms)[1:]) == {("classmate", "NotReady", None), ("student", "FullyGraded", 1)}
    assert len(names(cast.classroom)) == 3


def test_a_teacher_whom_the_roster_calls_a_learner_swaps_the_students_account_for_their_own(lms, cast, linked):
    lms.members.append({"user_id": "helper", "roles": ["Learner"], "name": "Helper"})
    work_a_while()
    assert "Helper" in names(cast.classroom)
    frame, window = lms.launch("helper", INSTRUCTOR), Client()
    frame.post("enter", window, connect="")
    window.force_login(cast.other_teacher)
    window.post(reverse("lms:connect"))
    frame.press()
    work_a_while(minutes=1)
    assert names(cast.classroom) == ["Classmate", "Student"] and cast.other_teacher in cast.classroom.teachers.all()


def test_a_mark_goes_back_once_and_again_after_an_override(lms, cast, linked):
    work_a_while()
    submission = do(linked, cast.student, "2/5")
    work_a_while()
    work_a_while(minutes=3)
    assert marks(lms) == [("student", "FullyGraded", 0)]
    override_grade(submission, teacher=cast.teacher, marks=0.5)
    work_a_while(minutes=3)
    assert marks(lms)[1:] == [("student", "FullyGraded", 0.5)]
    assert [each["https://canvas.instructure.com/lti/submission"]["new_submission"] for each in lms.scores] == [
        True,
        False,
    ]


def test_a_withheld_mark_waits_for_its_release_and_an_excused_one_is_cleared(lms, cast):
    assignment = set_work(cast, marks_release=Release.BY_HAND)
    lms.launch("student", LEARNER, custom={"assignment": assignment.pk})
    do(assignment, cast.student, "5/6")
    work_a_while()
    Assignment.objects.update(marks_released_at=timezone.now())
    work_a_while(minutes=3)
    assignment.sittings.update(is_excused=True)
    work_a_while(minutes=6)
    assert marks(lms) == [("student", "Pending", None), ("student", "FullyGraded", 1), ("student", "NotReady", None)]


def test_marks_outlast_a_long_outage_and_one_refusal_holds_up_nobody_else(lms, cast, linked):
    do(linked, cast.student, "5/6")
    do(linked, cast.classmate, "5/6")
    lms.outage = "scores"
    for days in range(5):
        work_a_while(days=days)
    page = reverse("lms:course", args=[cast.classroom.pk])
    assert lms.scores == [] and "HTTP 503" in signed_in(cast.teacher).get(page).text
    assert "refused the mark" not in signed_in(cast.teacher).get(page).text
    assert "HTTP 503" in signed_in(cast.admin).get(reverse("admin:lms_sentmark_changelist")).text
    lms.outage, lms.refuses = None, {"student"}
    work_a_while(days=5)
    assert marks(lms) == [("classmate", "FullyGraded", 1)]
    assert "refused the mark of student" in signed_in(cast.teacher).get(page).text
    lms.refuses = set()
    work_a_while(days=6)
    assert marks(lms)[1:] == [("student", "FullyGraded", 1)] and Link.objects.get().problem == ""


def test_marks_go_back_for_an_activity_that_nobody_has_launched(lms, cast):
    assignment = set_work(cast)
    reply = picked(lms.launch("teacher", INSTRUCTOR, **PICKING).press(assignment=assignment.pk))
    column = reply[f"{DEEP_LINKING}content_items"][0]["lineItem"]
    lms.columns = [column | {"id": f"{lms.url}/columns/1?type_id=1", "resourceLinkId": 3}, {"id": "another"}]
    do(assignment, cast.student, "5/6")
    work_a_while()
    work_a_while(minutes=1)
    assert marks(lms) == [("student", "FullyGraded", 1)]


def test_what_is_held_about_a_student_is_exported_and_erased(lms, cast, linked):
    lms.launch("student", LEARNER)
    do(linked, cast.student, "5/6")
    work_a_while()
    export_student(cast.student, file := io.BytesIO(), admin=cast.admin)
    assert {f"lms.{name}.json" for name in ("identity", "member", "sentmark", "launch")} <= set(
        zipfile.ZipFile(file).namelist()
    )
    erase_student(cast.student, admin=cast.admin)
    assert not SentMark.objects.exists() and not Member.objects.filter(subject="student").exists()
