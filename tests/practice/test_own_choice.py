import re
from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection
from django.urls import reverse

from curriculum.generators import TOPICS
from grading.exercises import give_up
from practice.choosing.planning import syllabus
from practice.loop import latest_turn
from practice.models import ClassScheme, SchemeOfWork, Turn, Unit
from tests.cast import signed_in


def confine(cast, skill):
    scheme = SchemeOfWork.objects.create(name="Ours")
    unit = Unit.objects.create(scheme=scheme, name="So far", position=1)
    unit.skills.add(skill)
    ClassScheme.objects.create(classroom=cast.classroom, scheme=scheme).taught.add(unit)


def press_practise(client, skill):
    page = client.get(reverse("profiles:skill", args=[skill])).text
    return client.get(re.search(r'href="([^"]+)">Practise this skill', page)[1], follow=True)


def test_a_skill_means_only_itself_and_every_topic_has_skills():
    assert [skill for skill in syllabus().skills if syllabus().within(skill) != [skill]] == []
    assert {node.topic for node in syllabus().skills.values()} == set(TOPICS)


@pytest.mark.parametrize("skill", ["powers", "pythagoras"])
def test_practise_this_skill_keeps_to_it(cast, skill):
    client = signed_in(cast.student)
    press_practise(client, skill)
    give_up(latest_turn(cast.student).exercise, 0)
    client.get(reverse("practice:next"))
    assert list(Turn.objects.values_list("exercise__revision__item__skill", flat=True)) == [skill, skill]


def test_a_skill_that_is_not_yet_taught_is_refused_with_the_reason(cast):
    confine(cast, "adding-fractions")
    client = signed_in(cast.student)
    untaught, taught = (
        client.get(reverse("profiles:skill", args=[each])).text for each in ("powers", "adding-fractions")
    )
    assert ("has not reached" in untaught, "Practise this skill" in untaught) == (True, False)
    assert ("has not reached" in taught, "Practise this skill" in taught) == (False, True)
    assert client.get(reverse("profiles:topics")).text.count("Practise this topic") == 1
    assert "Your class has not reached “" in client.get(reverse("practice:next"), {"topic": "powers"}, follow=True).text
    refusal = client.post(reverse("api:next"), {"topic": "powers"}, content_type="application/json")
    assert (refusal.status_code, refusal.json()["code"], Turn.objects.count()) == (400, "not_taught", 0)


def test_a_student_is_told_when_their_choice_is_closed_half_way(cast):
    client = signed_in(cast.student)
    press_practise(client, "powers")
    give_up(latest_turn(cast.student).exercise, 0)
    confine(cast, "adding-fractions")
    assert "is not open for practice just now" in client.get(reverse("practice:next"), follow=True).text


def test_a_stored_choice_of_a_renamed_topic_stays_that_topic(cast):
    Turn.objects.filter(pk=cast.exercise.pk).update(topic="powers")
    migration = import_module("practice.migrations.0004_topics_apart_from_skills")
    migration.rename_topics(apps, SimpleNamespace(connection=connection))
    assert TOPICS[Turn.objects.get().topic].text == "Powers and roots"
