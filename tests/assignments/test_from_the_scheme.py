"""Setting a unit, weekly homework, the skill picker and the head of department."""

import html
import re
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from accounts.classrooms import create_classroom
from accounts.enrolment import enrol as enrol_in
from accounts.models import Classroom, School, User
from assignments.composing import generated_questions
from assignments.department import compare
from assignments.editing import set_assignment
from assignments.follow_up import set_follow_up
from assignments.models import Assignment, WeeklyHomework
from assignments.student_questions import pick_questions
from assignments.tasks import set_weekly_homework, watch_weekly_homework
from assignments.weekly import save_weekly_homework, set_this_week
from assignments.worksheets import issue_versions
from authoring.drafting.instructions import read_instruction
from curriculum import pool
from jobs.running import run_waiting_jobs
from practice.schemes.editing import create_scheme
from practice.schemes.following import follow_scheme, follow_starter, mark_taught_up_to
from practice.schemes.places import place_of
from practice.schemes.starters import PlannedUnit, starters
from questions.models import Skill
from tests.assignments.homework import assign, begin, do, enrol
from tests.cast import ADD_FRACTIONS, answer, make_revision, make_user, practise, signed_in

GAP, REVIEW, NOW, NEXT = "adding-fractions", "dividing-fractions", "adding-negatives", "multiplying-negatives"
UNITS = [
    PlannedUnit("", "Earlier years", [GAP, REVIEW], holds_earlier_years=True),
    PlannedUnit("Autumn", "Adding", [NOW]),
    PlannedUnit("Autumn", "Multiplying", [NEXT]),
]


def follow(classroom, teacher):
    scheme = create_scheme("Year 8", UNITS, teacher=teacher)
    follow_scheme(classroom, scheme, teacher=teacher)
    mark_taught_up_to(classroom.following, scheme.units.all()[1], teacher=teacher)
    return list(scheme.units.all())


@pytest.fixture
def units(cast):
    return follow(cast.classroom, cast.teacher)


def work(student, skill, *texts, days_ago=0):
    for text in texts:
        answer(practise(student, ADD_FRACTIONS, skill_id=skill), text, at=timezone.now() - timedelta(days=days_ago))


def turn_on(cast, **choices):
    usual = {"weekday": timezone.localdate().weekday(), "count": 3}
    return save_weekly_homework(cast.classroom, teacher=cast.teacher, **usual | choices)


def skills_given(assignment, student):
    return [exercise.revision.item.skill_id for exercise in begin(assignment, student)]


def link_after(page, words):
    return html.unescape(re.search(r'href="([^"]*/assignments/new/[^"]*)"', page.text.split(words)[1])[1])


def test_a_unit_shows_answered_samples_and_is_set_once_by_a_double_click(cast, units):
    teacher, url = signed_in(cast.teacher), reverse("assignments:unit", args=[cast.classroom.pk, units[2].pk])
    assert "Answer:" in teacher.get(url).text and not Assignment.objects.exists()
    assert teacher.post(url).url == teacher.post(url).url
    assignment = Assignment.objects.get()
    assert (assignment.title, assignment.sittings.count()) == ("Multiplying", 2)
    assert list(assignment.questions.values_list("skill", flat=True)) == [NEXT] * 8
    assert place_of(cast.classroom).current.name == "Multiplying"


def test_weekly_homework_is_the_unit_and_each_students_own_gaps_and_reviews(cast, units):
    work(cast.student, GAP, "1", "1", "1")
    work(cast.student, REVIEW, "5/6", days_ago=60)
    turn_on(cast, count=5)
    homework = set_this_week(cast.classroom.pk)
    [late] = enrol(cast, "late")
    issue_versions(homework, teacher=cast.teacher, versions=1, language="en")
    assert skills_given(homework, cast.student) == [NOW, NOW, NOW, GAP, REVIEW]
    assert skills_given(homework, late) == [NOW] * 5
    grid = signed_in(cast.teacher).get(reverse("assignments:marks_grid", args=[homework.pk]))
    assert [column.question.position for column in grid.context["columns"] if not column.part] == [1, 2, 3, 4, 5]


def test_a_week_has_one_homework_whatever_is_run_twice_or_changed(cast, units, later):
    turn_on(cast)
    watch_weekly_homework()
    run_waiting_jobs()
    set_weekly_homework(classroom_id=cast.classroom.pk)
    WeeklyHomework.objects.all().delete()
    turn_on(cast)
    assert set_this_week(cast.classroom.pk) is None and Assignment.objects.count() == 1

    mark_taught_up_to(cast.classroom.following, units[2], teacher=cast.teacher)
    later(days=7)
    second = set_this_week(cast.classroom.pk)
    assert set(second.questions.values_list("skill", flat=True)) == {NEXT}
    second.delete()
    assert set_this_week(cast.classroom.pk) is None


def test_weekly_homework_keeps_the_schools_calendar_and_makes_up_no_lost_weeks(cast, units, later):
    School.objects.update(time_zone="Pacific/Kiritimati")
    with timezone.override("Pacific/Kiritimati"):
        turn_on(cast, days_to_do=2)
        today = timezone.localdate()
    later(days=21)
    homework = set_this_week(cast.classroom.pk)
    with timezone.override("Pacific/Kiritimati"):
        due = timezone.localtime(homework.due_at)
    assert (due.date(), due.hour) == (today + timedelta(days=23), 8)
    later(days=10)
    assert set_this_week(cast.classroom.pk) is None and Assignment.objects.count() == 1


def test_no_weekly_homework_is_set_while_paused_off_or_archived(cast, units, later):
    url = reverse("assignments:weekly", args=[cast.classroom.pk])
    tomorrow = {"save": "", "weekday": (timezone.localdate().weekday() + 1) % 7, "days_to_do": 7, "count": 3}
    teacher = signed_in(cast.teacher)
    assert "30" in str(teacher.post(url, tomorrow | {"count": 31}).context["form"].errors)
    teacher.post(url, tomorrow)
    teacher.post(url, {"pause": ""})
    later(days=1)
    assert set_this_week(cast.classroom.pk) is None
    signed_in(cast.teacher).post(url, {"resume": ""})
    assert Assignment.objects.count() == 1
    later(days=7)
    Classroom.objects.update(archived_at=timezone.now())
    assert set_this_week(cast.classroom.pk) is None
    Classroom.objects.update(archived_at=None)
    signed_in(cast.teacher).post(url, {"stop": ""})
    assert set_this_week(cast.classroom.pk) is None and Assignment.objects.count() == 1


def test_the_picker_follows_the_scheme_in_its_own_names_and_loses_no_skill(cast):
    follow_starter(cast.classroom, starters()["england-8"], teacher=cast.teacher)
    page = signed_in(cast.teacher).get(reverse("assignments:new", args=[cast.classroom.pk, "generated"]))
    groups = page.context["picker"].groups
    assert groups[0].is_current and groups[0].name == cast.classroom.following.scheme.units.all()[1].name
    assert "England, Year 8" in page.text and "Grade " not in page.text
    assert {skill for group in groups for skill in group.skills} == set(Skill.objects.filter(is_generated=True))


def test_every_search_for_a_skill_forgives_a_misspelling(cast):
    teacher, item = signed_in(cast.teacher), make_revision(author=cast.teacher, skill_id="pythagoras-problems").item
    assert item.skill_id in teacher.get(reverse("authoring:find_skills"), {"term": "pythagorus"}).json()["skills"]
    assert item.skill_id in teacher.get(reverse("api:skills"), {"term": "pythagorus"}).text
    assert list(teacher.get(reverse("authoring:bank"), {"words": "pythagorus"}).context["page"]) == [item]
    assert "Pythagoras" in read_instruction("3 questions on pithagoras", list(Skill.objects.all()), 7).skill.name


@pytest.mark.parametrize(("name", "words"), [("today", "Reteach"), ("misconceptions", "Students: 2")])
def test_a_named_group_is_set_work_from_where_it_is_named(cast, name, words):
    enrol(cast, "untroubled")
    for student in (cast.student, cast.classmate):
        work(student, GAP, "2/5", "2/5", "2/5")
    teacher = signed_in(cast.teacher)
    url = link_after(teacher.get(reverse(f"profiles:{name}", args=[cast.classroom.pk])), words)
    shown = teacher.get(url).context
    filled = {field.name: field.value() for form in ("form", "picker") for field in shown[form]}
    teacher.post(url, {name: value for name, value in filled.items() if value is not None} | {"count": 1})
    assignment = Assignment.objects.get()
    assert {sitting.student for sitting in assignment.sittings.all()} == {cast.student, cast.classmate}
    trap = "added-denominators" if name == "misconceptions" else ""
    assert list(assignment.questions.values_list("skill", "misconception")) == [(GAP, trap)]


def test_a_student_who_needs_help_is_not_also_ready_to_move_on(cast):
    work(cast.student, GAP, *["5/6"] * 8, "2/5", "5/6", "2/5", "5/6")
    today = signed_in(cast.teacher).get(reverse("profiles:today", args=[cast.classroom.pk])).context
    assert today["picture"].attainment(cast.student, GAP).stage != "learning"
    assert (today["need_help"], today["grouping"].ready_for_more) == ([cast.student], [])


def test_the_heat_map_opens_on_the_unit_or_else_on_recent_work(cast, units):
    def columns():
        page = signed_in(cast.teacher).get(reverse("profiles:heat_map", args=[cast.classroom.pk]))
        return [skill.pk for skill in page.context["map"].skills]

    work(cast.student, "place-value", "5/6", days_ago=60)
    work(cast.student, GAP, "5/6")
    assert columns() == [GAP]
    work(cast.student, NOW, "5/6")
    assert columns() == [NOW]


def test_a_rebuilt_follow_up_takes_in_new_marks_and_spares_work_begun(cast):
    [late] = enrol(cast, "late")
    original = assign(cast)
    do(original, cast.student, "1")
    unused = set_follow_up(original, teacher=cast.teacher).pk
    do(original, cast.classmate, "1")
    begun = set_follow_up(original, teacher=cast.teacher, replacing=unused)
    assert not Assignment.objects.filter(pk=unused).exists()
    begin(begun, cast.student)
    do(original, late, "1")
    rebuilt = set_follow_up(original, teacher=cast.teacher, replacing=begun.pk)
    assert set_follow_up(original, teacher=cast.teacher, replacing=begun.pk) == rebuilt
    assert [each.student for each in begun.sittings.all()] == [cast.student]
    assert {each.student for each in rebuilt.sittings.all()} == {cast.classmate, late}


def test_a_head_of_department_compares_classes_in_fixed_queries_and_cannot_enter_them(cast, units, later):
    work(cast.student, NOW, "5/6", "5/6", "5/6")
    do(assign(cast), cast.student, "11", "22", "33")
    later(days=2)
    head = signed_in(make_user("head", User.Role.HEAD))

    def look():
        with CaptureQueriesContext(connection) as queries:
            page = head.get(reverse("assignments:department"))
        return page, len(queries)

    _, few = look()
    for name in ("7B", "7C"):
        follow(parallel := create_classroom(teacher=cast.other_teacher, name=name), cast.other_teacher)
        enrol_in(parallel, make_user(name))
    create_classroom(teacher=make_user("demo-teacher", User.Role.TEACHER, is_demo=True), name="7Z")
    page, many = look()
    table = page.context["tables"][0]
    assert many == few and "7Z" not in page.text
    assert [(each.homework_done, each.homework_set) for each in table.classes] == [(1, 2), (0, 0), (0, 0)]
    assert [(name, [cell.students for cell in cells]) for name, cells in table.units] == [
        ("Adding", [1, 0, 0]),
        ("Multiplying", [0, 0, 0]),
    ]
    assert head.post(reverse("assignments:unit", args=[cast.classroom.pk, units[1].pk])).status_code == 404


def test_set_work_goes_through_a_skills_shapes_and_each_student_gets_the_ones_the_teacher_saw(cast):
    questions = generated_questions([Skill.objects.get(pk="one-step-equations")], count=6, teacher=cast.teacher)
    shapes = [pool.shape_of(each.item) for each in questions]
    assert (len(set(shapes)), [each.item.difficulty for each in questions]) == (6, [1, 1, 2, 2, 3, 3])
    work = set_assignment(
        teacher=cast.teacher, classroom=cast.classroom, kind="generated", title="Quiz", questions=questions
    )
    picks = pick_questions(work.sittings.get(student=cast.student), "en")
    assert [pool.shape_of(revision.item) for _question, revision in picks] == shapes


def test_every_question_set_for_a_misconception_can_show_it(cast):
    skill, name = Skill.objects.get(pk="two-step-equations"), "negative-coefficient-lost"
    questions = generated_questions([skill], count=3, teacher=cast.teacher, misconception=name)
    assert {pool.shape_of(each.item) for each in questions} == {"taken_from_a_number"}


def test_one_starter_in_two_languages_is_one_comparison(cast):
    parallel = create_classroom(teacher=cast.other_teacher, name="7B")
    for classroom, teacher, language in (
        (cast.classroom, cast.teacher, "en"),
        (parallel, cast.other_teacher, "zh-hans"),
    ):
        units = starters()["england-8"].units(language)
        follow_scheme(classroom, create_scheme(language, units, teacher=teacher), teacher=teacher)
    (comparison,) = compare([cast.classroom, parallel])
    assert all(None not in cells for _name, cells in comparison.units)


def test_weekly_homework_generates_no_more_samples_than_it_sets(cast, units, monkeypatch):
    asked, question_for = [], pool.question_for
    monkeypatch.setattr(pool, "question_for", lambda request: asked.append(request) or question_for(request))
    turn_on(cast)
    assert set_this_week(cast.classroom.pk).questions.count() == len(asked)
