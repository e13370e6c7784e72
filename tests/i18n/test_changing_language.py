"""Whoever reads a question or a grade reads it in their own language, whichever it was set and marked in."""

import re
from dataclasses import replace
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone, translation
from selectolax.lexbor import LexborHTMLParser

from assignments.composing import generated_question
from assignments.editing import set_assignment
from curriculum import pool
from curriculum.generators import catalogue, propose
from curriculum.translations import shown_question
from grading.exercises import set_exercise
from grading.models import Exercise, Grade
from practice.turns import set_turn
from questions.models import Item, Revision, Skill
from questions.request import Conventions, GenerationRequest
from tests.assignments.homework import sitting_of
from tests.cast import signed_in

DIRECTIONS = [("en", "zh-hans"), ("zh-hans", "en")]
FOREIGN = {"en": "[\u4e00-\u9fff]+", "zh-hans": "[A-Za-z][a-z]{2,}"}


def stored(request, seed=0):
    """As the pool would keep it, with no database."""
    made = propose(request, seed)
    item = Item(
        skill_id=made.skill,
        difficulty=made.difficulty,
        language=request.language,
        interest=made.interest,
        generator_version=str(made.version),
        seed=seed,
        shelf=pool.shelf_for(request),
    )
    return Revision(item=item, content=made.question.model_dump(mode="json", exclude_defaults=True))


def shown_in(language, revision):
    with translation.override(language):
        return shown_question(revision)


def read(client, url, language, within):
    """The text of those elements, which must have no word of the other language."""
    client.post(reverse("accounts:language"), {"language": language})
    page = LexborHTMLParser(client.get(url, follow=True).text)
    text = " ".join(node.text(separator=" ") for node in page.css(within))
    assert re.findall(FOREIGN[language], re.sub(r"\\[a-z]+", "", text)) == []
    return text


def test_every_skill_can_be_shown_in_the_other_language():
    for number, (skill, generator) in enumerate(catalogue().items()):
        first, second = DIRECTIONS[number % 2]
        conventions = Conventions(us_units=number % 3 == 0, pi_is_3_14=number % 3 == 1)
        revision = stored(GenerationRequest(skill, max(generator.difficulties), first, conventions=conventions))
        assert shown_in(second, revision).language == second, skill


def test_a_story_stays_in_the_money_that_its_key_is_in():
    revision = stored(GenerationRequest("discount-problems"))
    assert revision.question.parts[0].key.unit == "$"
    assert "美元" in shown_in("zh-hans", revision).stem


@pytest.mark.parametrize("change", [{"seed": 1}, {"seed": None}, {"generator_version": "0"}, {"skill_id": "gone"}])
def test_a_question_that_its_seed_no_longer_makes_stays_as_written(change):
    revision = stored(GenerationRequest("adding-fractions"))
    for name, value in change.items():
        setattr(revision.item, name, value)
    assert shown_in("zh-hans", revision) is revision.question


def test_a_translation_with_its_options_in_another_order_is_not_shown():
    revisions = (stored(GenerationRequest("comparing-fractions", level), seed) for level in (1, 2) for seed in range(9))
    revision = next(each for each in revisions if each.content["parts"][0].get("options"))
    revision.content["parts"][0]["options"].reverse()
    assert shown_in("zh-hans", revision).language == "en"


@pytest.mark.parametrize(("first", "second"), DIRECTIONS)
def test_practice_follows_a_change_of_language_after_a_try(cast, first, second):
    request = GenerationRequest("adding-fractions", 2, first)
    revision, student = pool.generate_into_pool(request, 3), signed_in(cast.student)
    twin = propose(replace(request, language=second), revision.item.seed).question.parts[0]
    exercise = set_turn(set_exercise(cast.student, revision, origin="practice")).exercise
    page, form = reverse("practice:turn", args=[exercise.pk]), reverse("grading:answer", args=[exercise.pk, 0])
    read(student, page, first, "#exercise")
    student.post(form, {"text": revision.question.parts[0].misconceptions[0].response})
    before = list(Grade.objects.values())

    text = read(student, page, second, "#exercise")
    assert twin.misconceptions[0].feedback in text
    assert twin.solution[0].text not in text
    student.post(form, {"hint": 1})
    assert twin.hints[0] in read(student, page, second, "#exercise")
    student.post(form, {"give_up": 1})
    assert twin.solution[0].text in read(student, page, second, "#exercise")
    assert twin.misconceptions[0].feedback in read(student, reverse("practice:mistake_book"), second, "article")
    assert read(student, reverse("practice:summary"), second, "#content")
    assert read(student, page, first, "#exercise")
    assert (list(Grade.objects.values()), Exercise.objects.get().revision) == (before, revision)


@pytest.mark.parametrize(("first", "second"), DIRECTIONS)
def test_set_work_is_read_by_its_student_and_its_teacher_each_in_their_own_language(cast, first, second):
    student, teacher = signed_in(cast.student), signed_in(cast.teacher)
    question = generated_question(Skill.objects.get(pk="adding-fractions"), 1, teacher=cast.teacher)
    work = {"title": "1", "kind": "generated", "due_at": timezone.now() + timedelta(days=1), "questions": [question]}
    sitting = sitting_of(set_assignment(teacher=cast.teacher, classroom=cast.classroom, **work), cast.student)
    student.post(reverse("accounts:language"), {"language": first})
    student.post(reverse("assignments:start", args=[sitting.pk]))
    issued = sitting.issued.get()
    student.post(reverse("grading:answer", args=[issued.exercise_id, 0]), {"text": "99"})
    submission = issued.exercise.submissions.get()
    assert (submission.language, issued.exercise.revision.question.language) == (first, first)
    assert read(student, issued.get_absolute_url(), second, "#exercise")
    assert read(teacher, reverse("assignments:work", args=[sitting.pk]), second, ".question-text")
    assert read(teacher, reverse("grading:submission", args=[submission.pk]), second, ".question-text, .verdict")


def test_a_teachers_question_stays_as_written_while_the_marking_follows_the_reader(cast):
    with translation.override("zh-hans"):
        assert cast.submission.language == "zh-hans"
    page = signed_in(cast.student).get(reverse("practice:mistake_book")).text
    assert "Good try. Denominators are not added." in page


def test_a_grade_with_no_translations_is_shown_as_it_was_stored():
    grade = Grade(feedback="Well done.", review_reason="Why.", details=[{"status": "right", "message": "Yes."}])
    with translation.override("zh-hans"):
        shown = (grade.shown_feedback, grade.shown_review_reason, grade.shown_findings[0].message)
    assert shown == ("Well done.", "Why.", "Yes.")
