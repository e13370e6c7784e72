import errno
import time

import pytest
from django.db import OperationalError
from django.urls import get_resolver, reverse

from config import overload
from grading.models import Submission
from tests.access.test_every_route import route_names
from tests.cast import signed_in


@pytest.fixture
def crowd(monkeypatch):
    monkeypatch.setattr(overload, "crowd", crowd := overload.Crowd())
    for _ in range(overload.MOST_AT_ONCE):
        crowd.join()
    return crowd


@pytest.fixture
def overloaded(crowd, monkeypatch):
    now = time.monotonic
    monkeypatch.setattr(time, "monotonic", lambda: now() + overload.LONGEST_BUSY_SECONDS)
    return crowd


def send(client, route, exercise, **headers):
    return client.post(reverse(route, args=[exercise.pk, 0]), {"text": "5/6"}, headers={"HX-Request": "true"} | headers)


def test_a_short_crowd_is_served(cast, crowd):
    assert send(signed_in(cast.student), "grading:draft", cast.exercise).status_code == 200


def test_next_is_the_last_to_wait_and_comes_back_by_itself(cast, overloaded, django_assert_num_queries):
    client = signed_in(cast.student)
    assert client.get(reverse("practice:next"), {"ahead": cast.exercise.pk}).status_code == 503
    assert client.get(reverse("practice:next")).status_code == 302
    for _ in range(overload.MOST_WITHOUT_EXTRAS - overload.MOST_AT_ONCE):
        overloaded.join()
    with django_assert_num_queries(0):
        page = client.get(reverse("practice:next"), headers={"Accept-Language": "zh-CN"})
    assert page.status_code == 503 and page["Refresh"] == page["Retry-After"] and "自动重试" in page.text


def test_past_capacity_only_the_preview_of_a_students_work_waits(cast, overloaded):
    client, owner = signed_in(cast.student), f"{cast.student.pk}-{int(cast.student.joined_at.timestamp())}"
    preview = send(client, "grading:draft", cast.exercise)
    assert preview.status_code == 503 and "X-Receipt" not in preview
    assert "taken" in send(client, "grading:draft", cast.exercise, **{"X-Kept-For": owner})["X-Receipt"]
    assert "taken" in send(client, "grading:answer", cast.exercise)["X-Receipt"]
    assert Submission.objects.get(exercise=cast.exercise).grade.marks


def test_it_recovers_as_soon_as_the_crowd_thins(cast, overloaded):
    client = signed_in(cast.student)
    overloaded.leave()
    assert [send(client, "grading:draft", cast.exercise).status_code for _ in range(2)] == [200, 200]


def test_an_overload_is_logged_once(cast, overloaded, caplog):
    for _ in range(3):
        send(signed_in(cast.student), "grading:draft", cast.exercise)
    assert [record.name for record in caplog.records] == ["config.overload"]


def test_the_routes_that_are_counted_exist():
    assert set(route_names(get_resolver().url_patterns)) >= overload.COUNTED


@pytest.mark.parametrize(
    ("error", "status"),
    [
        (OperationalError("database or disk is full"), 503),
        (OSError(errno.ENOSPC, "No space left on device"), 503),
        (ZeroDivisionError(), 500),
    ],
)
def test_a_fault_that_will_pass_asks_for_a_retry_and_is_logged(cast, monkeypatch, caplog, error, status):
    def fail(*arguments, **options):
        raise error

    monkeypatch.setattr("grading.submit.store_submission", fail)
    client = signed_in(cast.student)
    client.raise_request_exception = False
    response = send(client, "grading:answer", cast.exercise)
    assert response.status_code == status and "X-Receipt" not in response
    assert caplog.records[-1].exc_info[1] is error and overload.crowd._size == 0
