import pytest
from django.urls import reverse

from accounts import enrolment
from accounts.classrooms import create_classroom
from accounts.models import Classroom, SignInCard, User
from accounts.rosters.grades import name_next_year
from accounts.signin import SIGN_IN_LIMIT
from grading.review.appeals import appeal_mark
from tests.accounts.test_matching_rosters import HEADER, bring, end, who_is_in
from tests.assignments.homework import assign, do
from tests.cast import signed_in


def step_two(*ending):
    return reverse("accounts:year_end") + "?next=" + "".join(f"&end={classroom.pk}" for classroom in ending)


def confirm(teacher, preview, **answers):
    sent = {"previewed": preview.context["previewed"]} | answers
    return teacher.post(preview.wsgi_request.get_full_path(), sent, follow=True)


def running(teacher):
    return [classroom.name for classroom in teacher.taught_classrooms.current()]


def test_two_namesakes_in_one_seat_are_asked_about_and_nothing_changes_until_both_are_answered(cast):
    bring(cast.teacher, "02,刘洋,7B\n03,陈静,7B\n02,刘洋,7C\n04,王芳,7C")
    (of_7b, chen), (of_7c, wang) = who_is_in("7B"), who_is_in("7C")
    teacher, ending = signed_in(cast.teacher), list(Classroom.objects.filter(name__in=["7B", "7C"]))
    preview = teacher.post(step_two(*ending), {"pasted": HEADER + "02,刘洋,8B\n09,陈静,8B\n02,刘洋,8C"})
    assert f"· 02 · {of_7b.username}" in preview.text and preview.context["plan"].left_behind == [wang]
    again = confirm(teacher, preview, **{"who-2": of_7c.pk})
    assert [each.label for each in again.context["plan"].questions] == ["4"]
    assert running(cast.teacher) == ["7A", "7B", "7C"]
    people = User.objects.count()
    for _click in range(2):
        assert "The year is ended" in confirm(teacher, again, **{"who-2": of_7c.pk, "who-4": of_7b.pk}).text
    assert running(cast.teacher) == ["7A", "8B", "8C"] and User.objects.count() == people
    assert (who_is_in("8B"), who_is_in("8C")) == ([chen, of_7c], [of_7b])
    chen.refresh_from_db()
    assert [stay.number for stay in chen.enrolments.order_by("pk")] == ["03", "09"]


def test_a_row_matched_by_name_can_be_made_a_new_student(cast):
    teacher = signed_in(cast.teacher)
    preview = teacher.post(step_two(cast.classroom), {"pasted": "Student\nClassmate\nAl New", "class_name": "8A"})
    [row] = [each for each in preview.context["plan"].placements if each.child]
    assert f'<select name="who-{row.label}"' in preview.text
    confirm(teacher, preview, **{f"who-{row.label}": "new"})
    assert len(who_is_in("8A")) == 2 and cast.classmate not in who_is_in("8A")


@pytest.mark.parametrize("is_archived_first", [False, True])
def test_a_class_is_carried_up_once_with_its_teachers_and_groups_and_takes_newcomers(cast, is_archived_first):
    enrolment.add_teacher(cast.classroom, cast.other_teacher, teacher=cast.teacher)
    cast.classroom.groups.create(name="Tuesday").students.add(cast.student)
    teacher, pk = signed_in(cast.teacher), cast.classroom.pk
    if is_archived_first:
        confirm(teacher, teacher.post(step_two(cast.classroom)))
        assert running(cast.teacher) == []
    page = step_two() if is_archived_first else step_two(cast.classroom)
    assert 'value="8A"' in teacher.get(page).text
    preview = teacher.post(
        page, {f"carry-{pk}": "on", f"name-{pk}": "8A", "pasted": HEADER + "01,Student,8A\n03,Al New,8A"}
    )
    for _click in range(2):
        assert "The year is ended" in confirm(teacher, preview).text
    after = Classroom.objects.get(name="8A")
    assert (running(cast.teacher), after.grade, who_is_in("8A")[:2]) == (["8A"], 8, [cast.student, cast.classmate])
    assert after.teachers.count() == 2 and list(after.groups.get().students.all()) == [cast.student]
    assert len(who_is_in("8A")) == 3


def test_a_class_is_not_carried_into_another_that_has_students(cast):
    bring(cast.teacher, "01,Al Older,8A")
    pk = cast.classroom.pk
    page = signed_in(cast.teacher).post(step_two(cast.classroom), {f"carry-{pk}": "on", f"name-{pk}": "8a"})
    assert "End it too, or choose another name" in page.text


def test_only_ones_own_classes_can_be_ended(cast):
    teacher, other = signed_in(cast.teacher), signed_in(cast.other_teacher)
    assert "nothing to do" in other.post(step_two(cast.classroom)).text
    assert "no longer yours" in confirm(other, teacher.post(step_two(cast.classroom))).text
    assert running(cast.teacher) == ["7A"]


def test_open_work_and_answers_waiting_are_warned_of_before_a_class_ends(cast):
    create_classroom(teacher=cast.teacher, name="7Q")
    appeal_mark(do(assign(cast), cast.student, "12")[0], student=cast.student, reason="I counted on.")
    teacher = signed_in(cast.teacher)
    for page in (teacher.get(reverse("accounts:year_end")), teacher.post(step_two(cast.classroom))):
        assert page.text.count("1 assignment is still open") == page.text.count("1 answer is waiting") == 1


@pytest.mark.parametrize(
    ("name", "next_name"),
    [
        ("7B", "8B"),
        ("Year 9 set 1", "Year 10 set 1"),
        ("初一(3)班", "初二(3)班"),
        ("七年级1班", "八年级1班"),
        ("Oak", "Oak"),
    ],
)
def test_next_years_name_is_suggested(name, next_name):
    assert name_next_year(name) == next_name


def test_a_student_who_was_taken_out_is_listed_and_can_be_put_back(cast):
    teacher, both = signed_in(cast.teacher), [cast.classroom.pk, cast.student.pk]
    page = teacher.post(reverse("accounts:move", args=both), {"remove": ""}, follow=True).text
    assert "cannot rejoin with the class code" in page and reverse("accounts:put_back", args=both) in page
    enrolment.enrol(cast.other_classroom, cast.student)
    page = teacher.post(reverse("accounts:put_back", args=both), follow=True).text
    assert "Student is in both 7A and 8B." in page and "Put back" not in page
    assert cast.student in who_is_in("7A")


def test_an_archived_class_offers_nothing_that_changes_its_students_and_says_why(cast):
    group, pk = cast.classroom.groups.create(name="Tuesday"), cast.classroom.pk
    enrolment.end_enrolment(cast.classroom, cast.classmate)
    end(cast.teacher, "7A")
    for _guess in range(8):
        SIGN_IN_LIMIT.take_guess("student")
    teacher = signed_in(cast.teacher)
    shown = "".join(teacher.get(reverse(f"accounts:{page}", args=[pk])).text for page in ("students", "settings"))
    assert "Classmate" in shown and reverse("accounts:student", args=[cast.student.pk]) not in shown
    actions = {"roster": [], "cards": [], "joining": [], "new_group": [], "group": [group.pk]}
    for name, more in (actions | {"unlock": [cast.student.pk], "move": [cast.student.pk]}).items():
        address = reverse(f"accounts:{name}", args=[pk, *more])
        assert address not in shown
        sent = {"everyone": "", "delete": "", "remove": "", "name": "Friday", "pasted": "Al"}
        assert "Restore it first" in teacher.post(address, sent, follow=True).text, name
    assert "Put back" not in shown
    assert teacher.post(reverse("accounts:cancel_card", args=[cast.student.pk])).status_code == 404
    assert not SignInCard.objects.exists() and SIGN_IN_LIMIT.locked(["student"])
    assert list(cast.classroom.groups.all()) == [group]
