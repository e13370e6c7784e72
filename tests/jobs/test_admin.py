import pytest
from django.urls import NoReverseMatch, reverse

from jobs.models import Job
from jobs.tasks import prune_old_jobs

LIST = "admin:jobs_job_changelist"


def test_an_admin_can_run_a_failed_job_again_and_cancel_it(admin_client):
    failed = prune_old_jobs.unsaved_job(status="failed")
    failed.save()
    admin_client.post(reverse(LIST), {"action": "run_selected_again", "_selected_action": failed.pk})
    fresh = Job.objects.get(status="waiting")
    page = admin_client.post(reverse(LIST), {"action": "cancel_selected", "_selected_action": fresh.pk}, follow=True)
    assert "Jobs cancelled: 1" in page.text


def test_a_visitor_cannot_see_jobs(client, db):
    assert client.get(reverse(LIST)).status_code == 302


def test_the_admin_offers_no_way_to_schedule_python_code():
    with pytest.raises(NoReverseMatch):
        reverse("admin:django_q_schedule_add")
