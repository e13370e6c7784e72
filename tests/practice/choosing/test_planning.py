import random
from datetime import timedelta
from statistics import fmean

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from practice.choosing.choice import Reason
from practice.choosing.planning import plan_next, syllabus
from practice.choosing.reasons import explain
from practice.models import ClassScheme, SchemeOfWork, Unit
from practice.simulation import SimulatedStudent
from profiles.goals import set_preferences
from tests.cast import answer, practise


def test_a_strong_and_a_weak_students_questions_diverge(cast):
    demands = []
    for student, level in ((cast.student, 12), (cast.classmate, 2)):
        simulated = SimulatedStudent(student, level, random.Random(1))
        start = timezone.now() - timedelta(hours=2)
        items = [simulated.practise(start + timedelta(minutes=3 * n)).exercise.revision.item for n in range(18)]
        demands.append([syllabus().height[item.skill_id] + item.difficulty / 2 for item in items])
    strong, weak = demands
    assert strong[0] == weak[0]
    assert fmean(strong[-6:]) > fmean(weak[-6:]) + 2


def test_interests_and_recurring_mistakes_reach_the_request(cast):
    set_preferences(cast.student, interests=["space", "sport"], daily_goal=10)
    for _ in range(2):
        answer(practise(cast.student), "2/5")
    request = plan_next(cast.student, language="zh-hans", topic="adding-fractions").request
    assert (request.language, request.interests) == ("zh-hans", ("sport", "space"))
    assert request.recent_mistakes == ("added-denominators",)


def test_a_stuck_student_is_planned_a_worked_example(cast):
    for _ in range(3):
        answer(practise(cast.student, skill_id="adding-fractions"), "1")
    plan = plan_next(cast.student, language="en", topic="fractions")
    assert (plan.reason, plan.request.skill, plan.request.difficulty) == ("worked_example", "adding-fractions", 1)


def test_planning_never_reads_the_students_history(cast):
    def queries():
        with CaptureQueriesContext(connection) as statements:
            plan_next(cast.student, language="en")
        return [query["sql"] for query in statements]

    new = queries()
    for _ in range(5):
        answer(practise(cast.student), "5/6")
    assert len(new) == len(queries()) <= 4
    assert not any("profiles_evidence" in query for query in queries())


def test_every_reason_can_be_explained():
    assert all(explain(reason, "Ratio").endswith(("Ratio.", "some.")) for reason in Reason)


def test_a_class_that_follows_a_scheme_is_confined_to_what_it_has_been_taught(cast):
    scheme = SchemeOfWork.objects.create(name="Fractions first")
    unit = Unit.objects.create(scheme=scheme, name="Adding", position=1)
    unit.skills.add("adding-fractions")
    ClassScheme.objects.create(classroom=cast.classroom, scheme=scheme).taught.add(unit)
    assert plan_next(cast.student, language="en", topic="quadratics").request.skill == "adding-fractions"
