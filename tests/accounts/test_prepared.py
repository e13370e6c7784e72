from datetime import timedelta

import pytest
from django.forms.models import model_to_dict
from django.http import Http404
from django.utils import timezone

from accounts.models import User
from accounts.prepared import Prepared, insert, update
from grading.models import Exercise, Submission


def tries_since(student, moment):
    return Submission.objects.filter(student=student, submitted_at__gte=moment).select_related(
        "grade", "revision__item"
    )


def test_a_prepared_query_gives_the_records_that_the_orm_gives(cast, django_assert_num_queries):
    sent, prepared = cast.submission, Prepared(tries_since)
    [wanted] = tries_since(cast.student.pk, sent.submitted_at)
    with django_assert_num_queries(1):
        [found] = prepared(cast.student.pk, sent.submitted_at)
        for ours, theirs in [(found, wanted), (found.grade, wanted.grade), (found.revision, wanted.revision)]:
            assert model_to_dict(ours) == model_to_dict(theirs)
    assert found.content == {"text": "2/5"}


def test_each_call_uses_its_own_arguments(cast):
    at, prepared = cast.submission.submitted_at, Prepared(tries_since)
    assert len(prepared(cast.student.pk, at)) == 1
    assert prepared(cast.classmate.pk, at) == []
    assert prepared(cast.student.pk, at + timedelta(microseconds=1)) == []


def test_an_argument_stays_text(cast):
    named = Prepared(lambda username: User.objects.filter(username=username).values_list("pk", flat=True))
    assert named("student") == [cast.student.pk]
    assert named("%s' OR ''='") == []


def test_an_id_too_long_for_the_database_is_not_found(db):
    with pytest.raises(Http404):
        Prepared(lambda pk: User.objects.filter(pk=pk)).get(10**30)


def test_an_update_writes_only_the_fields_that_it_names(cast):
    exercise = insert(Exercise(student=cast.student, revision=cast.exercise.revision, origin="practice"))
    exercise.drafts, exercise.started_at = {"0": {"text": "五"}}, timezone.now() - timedelta(days=1)
    exercise.origin = "changed"
    update(exercise, "drafts", "started_at")
    stored = Exercise.objects.get(pk=exercise.pk)
    assert (stored.drafts, stored.started_at, stored.origin) == (exercise.drafts, exercise.started_at, "practice")
    assert Exercise.objects.get(pk=cast.exercise.pk).drafts == {}
