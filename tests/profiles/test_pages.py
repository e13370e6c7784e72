from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from accounts.enrolment import enrol
from accounts.models import User
from profiles.goals import past_week
from profiles.knowledge.answer import Answer
from profiles.knowledge.learner import Learner
from profiles.knowledge.model import learn
from profiles.knowledge.shared_ratings import SharedRatings
from profiles.models import Profile
from profiles.reports import profile_of
from questions.models import Skill
from tests.assignments.homework import assign, do
from tests.cast import answer, make_user, practise, signed_in

SKILL = "adding-fractions"
CLASS_PAGES = ["today", "heat_map", "misconceptions", "growth"]


def work(student, *texts, skill_id=SKILL, days_ago=0, difficulty=1):
    at = timezone.now() - timedelta(days=days_ago)
    for text in texts:
        answer(practise(student, skill_id=skill_id, difficulty=difficulty), text, at=at + timedelta(seconds=5))


def page(user, name, *arguments, **query):
    response = signed_in(user).get(reverse(f"profiles:{name}", args=arguments), query)
    assert response.status_code == 200
    return response


def test_the_skill_map_shows_a_percentage_only_with_evidence(cast):
    work(cast.student, "5/6", "5/6")
    assert "%</text>" not in page(cast.student, "progress").text + page(cast.student, "topics").text
    work(cast.student, "5/6")
    assert page(cast.student, "topics").text.count("%</text>") == 1


def test_choices_are_saved_without_touching_mastery(cast):
    work(cast.student, "5/6")
    client, url = signed_in(cast.student), reverse("profiles:preferences")
    assert client.post(url, {"interests": ["nonsense"], "daily_goal": 7}).status_code == 200
    client.post(url, {"interests": ["space"], "daily_goal": 5, "likes_brisk_pace": False})
    profile = profile_of(cast.student.pk)
    assert (profile.interests, profile.daily_goal, profile.learner().turns) == (["space"], 5, 1)


@pytest.mark.parametrize(
    ("typed", "kept"), [("  Ｍimi  Jo ", "Mimi Jo"), ("小米", "小米"), ("", ""), ("3 cats", "Pip"), ("x+y", "Pip")]
)
def test_a_student_chooses_a_nickname_that_cannot_be_read_as_mathematics(cast, typed, kept):
    client, choices = signed_in(cast.student), {"daily_goal": 5, "likes_brisk_pace": False}
    for nickname in ("Pip", typed):
        client.post(reverse("profiles:preferences"), choices | {"nickname": nickname})
    cast.student.refresh_from_db()
    assert cast.student.nickname == kept


def test_the_goal_counts_questions_tried_each_day(cast):
    work(cast.student, "1", "5/6", days_ago=2)
    exercise = practise(cast.student)
    answer(exercise, "1")
    answer(exercise, "5/6")
    assert [day.questions for day in past_week(profile_of(cast.student.pk))] == [0, 0, 0, 0, 2, 0, 1]


def test_a_teacher_is_told_who_is_stuck_until_they_get_one_right(cast):
    def told(teacher):
        return "is stuck" in signed_in(teacher).get(reverse("accounts:classrooms")).text

    work(cast.student, "1", "1")
    assert not told(cast.teacher)
    work(cast.student, "1")
    assert told(cast.teacher) and not told(cast.other_teacher)
    today = page(cast.teacher, "today", cast.classroom.pk).context
    assert [(each.student, each.stuck_on[0][0].pk) for each in today["concerns"]] == [(cast.student, SKILL)]
    assert today["absentees"] == [cast.classmate]
    work(cast.student, "5/6")
    assert not told(cast.teacher)


def test_students_who_share_a_gap_are_grouped(cast):
    able, loner = make_user("able"), make_user("loner")
    enrol(cast.classroom, able, loner)
    work(cast.student, "1", "1", "1")
    work(cast.classmate, "1", "1", "1")
    work(able, "5/6", "5/6", "5/6")
    work(loner, "1", "1", "1", skill_id="dividing-fractions")
    grouping = page(cast.teacher, "today", cast.classroom.pk).context["grouping"]
    assert [(skill.pk, students) for skill, students in grouping.groups] == [(SKILL, [cast.classmate, cast.student])]
    assert [(student, skill.pk) for student, skill in grouping.on_their_own] == [(loner, "dividing-fractions")]
    assert grouping.ready_for_more == [able]


def test_a_heat_map_square_leads_to_the_answers_behind_it(cast):
    User.objects.filter(pk=cast.student.pk).update(name="<b>Mei</b>")
    work(cast.student, "2/5")
    work(cast.student, "5/6", skill_id="dividing-fractions")
    heat_map = page(cast.teacher, "heat_map", cast.classroom.pk, topic="nonsense").text
    assert f"{reverse('profiles:answers', args=[cast.student.pk])}?skill={SKILL}" in heat_map
    assert "<b>Mei" not in heat_map
    answers = page(cast.teacher, "answers", cast.student.pk, skill=SKILL).context["page"]
    assert [submission.answer.text for submission in answers] == ["2/5"]


def test_a_shared_misconception_counts_only_this_class_and_this_month(cast):
    work(cast.student, "2/5", "2/5")
    work(cast.classmate, "2/5")
    work(cast.classmate, "2/5", days_ago=40)
    work(make_user("outsider"), "2/5")
    (shared,) = page(cast.teacher, "misconceptions", cast.classroom.pk).context["shared"]
    assert (shared.name, len(shared.students), shared.times) == ("added-denominators", 2, 3)
    assert {example.student for example in shared.examples} == {cast.student, cast.classmate}


def test_growth_and_the_report_show_when_skills_were_mastered(cast):
    work(cast.student, "1", days_ago=14, skill_id="dividing-fractions")
    work(cast.student, *["5/6"] * 6, difficulty=3)
    weeks = page(cast.teacher, "growth", cast.classroom.pk).context["weeks"]
    assert [(week.answers, week.percent_right, week.mastered) for week in weeks] == [
        (1, 0, 0),
        (0, None, 0),
        (6, 100, 0.5),
    ]
    assert Skill.objects.get(pk=SKILL).name in page(cast.teacher, "report", cast.student.pk).text


@pytest.mark.parametrize("name", CLASS_PAGES)
def test_a_class_with_no_students_has_an_empty_state(cast, name):
    assert 'class="empty"' in page(cast.other_teacher, name, cast.other_classroom.pk).text


def test_class_pages_take_the_same_queries_for_fifty_students_by_a_hundred_skills(cast):
    client = signed_in(cast.teacher)

    def counts():
        found = {}
        for name in CLASS_PAGES:
            with CaptureQueriesContext(connection) as queries:
                client.get(reverse(f"profiles:{name}", args=[cast.classroom.pk]))
            found[name] = len(queries)
        return found

    work(cast.student, "2/5")
    small = counts()
    learner = Learner()
    for skill in Skill.objects.bulk_create(Skill(id=f"extra-{n}", names={"en": f"Extra {n}"}) for n in range(100)):
        for credit in (1, 0, 0, 0):
            given = Answer(skill.pk, skill.pk, credit, timezone.now().timestamp())
            learn(learner, given, SharedRatings().calibration(given))
    students = [make_user(f"student-{n}") for n in range(48)]
    enrol(cast.classroom, *students)
    Profile.objects.bulk_create(Profile(student=student, state=learner.to_json()) for student in students)
    for student in students[:4]:
        work(student, "2/5")
    assert counts() == small
    assert max(small.values()) <= 11


def test_only_a_teacher_who_can_change_a_mark_is_invited_to(cast):
    do(assign(cast), cast.student, "11", "22")
    enrol(cast.other_classroom, cast.student)
    own, club = (page(each, "answers", cast.student.pk).text for each in (cast.teacher, cast.other_teacher))
    assert own.count("Open or change the mark") - club.count("Open or change the mark") == 2
    assert (own.count("See the answer"), club.count("See the answer")) == (0, 2)
