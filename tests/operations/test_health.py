from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from jobs.models import Heartbeat, Job, Queue
from llmgateway.models import Endpoint
from operations import health
from tests.cast import signed_in


@pytest.fixture(autouse=True)
def well(db, monkeypatch):
    monkeypatch.setattr(health, "_remembered", {})
    monkeypatch.setattr(health, "LOW_DISK_MEGABYTES", 0)
    for queue in Queue:
        Heartbeat.objects.create(worker=queue, queue=queue, seen_at=timezone.now() + timedelta(hours=1))


def test_a_well_school_says_so_to_anyone(client):
    checks = dict.fromkeys(
        ["database", "storage", "disk", "privacy", "backups", "admin", "workers", "queue", "models"], "ok"
    )
    assert client.get("/health/").json() == {"status": "ok", "checks": checks}
    call_command("doctor", stdout=StringIO())


def test_each_fault_is_named_but_only_the_doctor_gives_details(client, settings, tmp_path):
    Heartbeat.objects.filter(queue=Queue.SLOW).update(seen_at=timezone.now() - timedelta(minutes=2))
    Job.objects.create(name="waiting", max_attempts=1, run_at=timezone.now() - timedelta(hours=1))
    settings.MEDIA_ROOT = tmp_path / "not-a-folder"
    settings.MEDIA_ROOT.touch()
    response = client.get("/health/")
    failed = [name for name, state in response.json()["checks"].items() if state == "failed"]
    assert (response.status_code, failed) == (503, ["storage", "workers", "queue"])
    assert "not-a-folder" not in response.text
    assert client.get("/health/?check=database").status_code == 200
    with pytest.raises(CommandError, match="storage, workers, queue"):
        call_command("doctor", stdout=(printed := StringIO()))
    assert "not-a-folder" in printed.getvalue() and "0 on the slow queue" in printed.getvalue()


def test_a_model_that_is_down_is_only_a_warning(client):
    Endpoint.objects.create(name="Local", base_url="http://127.0.0.1:9/v1", down_until=timezone.now())
    response = client.get("/health/")
    assert (response.status_code, response.json()["checks"]["models"]) == (200, "warning")


def test_a_school_that_has_lost_its_admin_is_told_how_to_get_one(cast):
    assert health.examine("admin").state == "ok"
    cast.admin.delete()
    assert "stepmark make-admin" in health.examine("admin").detail


def test_asking_again_at_once_costs_nothing(client, django_assert_num_queries):
    client.get("/health/")
    with django_assert_num_queries(0):
        assert client.get("/health/").status_code == 200


@pytest.mark.parametrize(("free", "is_told"), [(1999, True), (2000, False)])
def test_only_the_admin_is_told_of_a_disk_that_is_filling(cast, monkeypatch, free, is_told):
    monkeypatch.setattr("operations.disk.free_megabytes", lambda: free)
    homes = [signed_in(user).get("/", follow=True).text for user in (cast.admin, cast.teacher)]
    assert ["Make room on it now" in home for home in homes] == [is_told, False]
