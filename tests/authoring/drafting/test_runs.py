import json
import os
import subprocess
import sys
import time
from collections import Counter
from datetime import timedelta

import pytest
from django.db import connection, connections
from django.utils import timezone

from authoring.drafting.runs import carry_on, draft_next, stop_abandoned_runs, stop_run
from authoring.models import Draft, DraftingRun, DraftStep
from jobs.health import record_heartbeat
from jobs.models import Job
from jobs.running import run_waiting_jobs
from jobs.sweeper import take_back_lapsed_leases
from llmgateway.models import Endpoint
from questions.models import Item
from tests.cast import signed_in
from tests.drafting_team import COACHES, TICKETS, begin, calls, ruling
from tests.scripted_model import Fault, Says, Stall

WORKER = """
import json, sys, django
from django.conf import settings
settings.DATABASES["default"].update(json.loads(sys.argv[1]))
django.setup()
from jobs.running import run_waiting_jobs
run_waiting_jobs(queue="slow")
"""
ONE_EACH = {"proposer": 1, "solver": 1, "pedagogy": 1, "fairness": 1}


def status_after_work(run, **options):
    run_waiting_jobs(**options)
    run.refresh_from_db()
    return run.status


def test_a_spent_budget_ends_the_run_and_carrying_on_repeats_nothing(cast, team):
    team.script("proposer", Says(json.dumps(COACHES), usage=(1_500, 2_000)))
    run = begin(cast, budget_tokens=5_000)
    assert status_after_work(run) == "budget_spent"
    assert calls(team) == ["proposer", "solver"] and not Item.objects.exists()
    assert "adds 30,000 tokens" in signed_in(cast.teacher).get(run.get_absolute_url()).text
    carry_on(run, teacher=cast.teacher)
    assert status_after_work(run) == "finished" and Counter(calls(team)) == ONE_EACH


@pytest.mark.parametrize("rambler", ["proposer", "solver", "pedagogy fairness"])
def test_models_that_use_all_they_are_allowed_never_pass_the_budget(cast, team, rambler):
    team.always("proposer", COACHES)
    for role in rambler.split():
        team.always(role, lambda request: Says("On and on", "length", usage=(100, request.body["max_tokens"])))
    run = begin(cast, budget_tokens=7_000)
    assert status_after_work(run) == "budget_spent"
    assert 4_000 < run.tokens_spent() == Endpoint.objects.get().spent_today[0] <= 7_000


def test_carrying_on_after_a_stop_keeps_the_teachers_budget(cast, team):
    run = begin(cast, budget_tokens=5_000)
    stop_run(run, teacher=cast.teacher)
    carry_on(run, teacher=cast.teacher)
    run.refresh_from_db()
    assert (run.status, run.budget_tokens) == ("running", 5_000)


def test_a_draft_that_the_endpoint_declines_does_not_hold_up_the_next(cast, team):
    team.script("proposer", COACHES, COACHES, COACHES, COACHES, TICKETS)
    team.script("solver", *[Says("", "content_filter")] * 4)
    team.script("arbiter", ruling("accept"))
    run = begin(cast, count=2)
    assert status_after_work(run) == "finished"
    assert list(run.drafts.order_by("pk").values_list("outcome", flat=True)) == ["unsound", "passed"]
    assert "declined to answer" in signed_in(cast.teacher).get(run.get_absolute_url()).text


def test_a_draft_that_crashes_every_time_does_not_hold_up_the_next(cast, team):
    team.script("proposer", COACHES)
    run = begin(cast, count=2)
    first, second = run.drafts.order_by("pk")
    Draft.objects.filter(pk=first.pk).update(brief=first.brief | {"difficulty": "unreadable"})
    assert status_after_work(run, skip_waits=True) == "finished"
    assert list(run.drafts.order_by("pk").values_list("outcome", flat=True)) == ["unsound", "passed"]
    assert Item.objects.get().draft == second


def test_an_outage_that_lasts_interrupts_the_run_and_drops_no_draft(cast, team):
    team.always("proposer", Fault(503))
    run = begin(cast, count=2)
    assert status_after_work(run, skip_waits=True) == "failed" and run.drafts.unfinished().count() == 2


def test_a_run_whose_job_is_cancelled_is_stopped_and_can_be_carried_on(cast, team):
    run, other = begin(cast), begin(cast)

    def cancelled_while_writing(request):
        draft_next.cancel(str(run.pk))
        connections.close_all()
        return COACHES

    team.script("proposer", cancelled_while_writing)
    run_waiting_jobs(most=1)
    stop_abandoned_runs()
    assert calls(team) == ["proposer"]
    assert list(DraftingRun.objects.order_by("pk").values_list("status", flat=True)) == ["stopped", "running"]
    stop_run(other, teacher=cast.teacher)
    carry_on(run, teacher=cast.teacher)
    assert status_after_work(run) == "finished" and Counter(calls(team)) == ONE_EACH


def test_a_run_that_no_worker_takes_says_so(cast):
    page, teacher = begin(cast).get_absolute_url(), signed_in(cast.teacher)
    assert "is not running" not in teacher.get(page).text
    Job.objects.update(run_at=timezone.now() - timedelta(minutes=2))
    assert "is not running" in teacher.get(page).text
    record_heartbeat("slow")
    assert "is not running" not in teacher.get(page).text


def test_the_endpoints_daily_budget_ends_a_run_too(cast, team):
    team.serve(daily_token_budget=10)
    run = begin(cast)
    assert status_after_work(run) == "budget_spent" and run.problem and not team.requests


def test_after_a_teachers_stop_no_call_is_begun(cast, team):
    run = begin(cast, count=2)

    def stopped_while_writing(request):
        stop_run(run, teacher=cast.teacher)
        connections.close_all()
        return TICKETS

    team.script("proposer", COACHES, stopped_while_writing)
    assert status_after_work(run) == "stopped"
    assert Counter(calls(team)) == ONE_EACH | {"proposer": 2} and Item.objects.count() == 1
    carry_on(run, teacher=cast.teacher)
    assert status_after_work(run) == "finished" and calls(team).count("proposer") == 2 == Item.objects.count()


def test_an_outage_is_waited_out_and_a_refusal_is_shown(cast, team):
    team.script("proposer", COACHES, Fault(401, "wrong key"))
    team.script("solver", *[Fault(503)] * 3)
    run = begin(cast, count=2)
    assert status_after_work(run, skip_waits=True) == "failed" and "401" in run.problem
    assert Item.objects.count() == 1 and calls(team).count("proposer") == 2


def test_a_worker_killed_in_mid_run_resumes_without_paying_again(cast, team):
    team.script("proposer", COACHES)
    team.script("fairness", Stall())
    run = begin(cast)
    database = {name: str(connection.settings_dict[name]) for name in ("NAME", "USER", "PASSWORD", "HOST", "PORT")}
    environment = os.environ | {"DJANGO_SETTINGS_MODULE": "config.settings"}
    worker = subprocess.Popen([sys.executable, "-c", WORKER, json.dumps(database)], env=environment)
    try:
        while not (team.requests_to("fairness") and DraftStep.objects.filter(speaker="pedagogy").exists()):
            assert worker.poll() is None
            time.sleep(0.05)
    finally:
        worker.kill()
        worker.wait()
    Job.objects.filter(status=Job.Status.RUNNING).update(lease_ends_at=timezone.now())
    take_back_lapsed_leases()
    assert status_after_work(run, skip_waits=True) == "finished"
    assert Counter(calls(team)) == ONE_EACH | {"fairness": 2}
    assert run.drafts.get().item.text == COACHES["text"]
