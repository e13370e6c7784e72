import threading
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import MagicMock

import pytest
from django.http import HttpResponse
from django.urls import reverse

from accounts import concurrency
from accounts.concurrency import one_password_at_a_time


def test_only_a_request_with_a_password_waits_for_the_one_before_it(rf):
    begun, may_end, running = threading.Event(), threading.Event(), []

    @one_password_at_a_time
    def view(request):
        if request.POST:
            running.append(request)
            begun.set()
            may_end.wait(60)
        return HttpResponse()

    with ThreadPoolExecutor(5) as threads:
        for _ in range(4):
            threads.submit(view, rf.post("/", {"password": "seven pencils"}))
        begun.wait(60)
        threads.submit(view, rf.get("/")).result()
        at_once = len(running)
        may_end.set()
    assert (at_once, len(running)) == (1, 4)


@pytest.mark.parametrize("route", ["accounts:sign_in", "accounts:join"])
def test_the_pages_that_a_class_uses_at_once_check_one_password_at_a_time(client, db, monkeypatch, route):
    monkeypatch.setattr(concurrency, "_password_check", lock := MagicMock())
    client.post(reverse(route), {"username": "ada", "password": "seven pencils"})
    assert lock.acquire.call_count == lock.release.call_count == 1


def test_past_a_class_of_waiting_passwords_the_next_is_asked_to_retry(cast, client, monkeypatch):
    monkeypatch.setattr(concurrency, "_waiting_passwords", room := threading.Semaphore(1))
    cast.student.set_password("seven pencils")
    cast.student.save()
    form = {"username": cast.student.username, "password": "seven pencils"}
    with room:
        refused = client.post(reverse("accounts:sign_in"), form)
    assert refused.status_code == 503 and "Retry-After" in refused and "Refresh" not in refused
    assert client.post(reverse("accounts:sign_in"), form | {"password": "wrong"}).status_code == 200
    assert client.post(reverse("accounts:sign_in"), form).status_code == 302


def test_a_password_that_has_waited_too_long_is_asked_to_retry(client, db, monkeypatch):
    monkeypatch.setattr(concurrency, "LONGEST_WAIT_SECONDS", 0)
    form = {"username": "ada", "password": "seven pencils"}
    with concurrency._password_check:
        assert client.post(reverse("accounts:sign_in"), form).status_code == 503
    assert client.post(reverse("accounts:sign_in"), form).status_code == 200
