import json
import os
import subprocess
import sys
import time
from collections import Counter

from django.db import connection, connections
from django.utils import timezone

from authoring.drafting.runs import carry_on, stop_run
from authoring.models import DraftStep
from jobs.models import Job
from jobs.running import run_waiting_jobs
from jobs.sweeper import take_back_lapsed_leases
from questions.models import Item
from tests.drafting_team import COACHES, TICKETS, begin, calls
from tests.scripted_model import Fault, Stall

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
    team.script("proposer", COACHES)
    run = begin(cast, budget_tokens=200)
    assert status_after_work(run) == "budget_spent"
    assert calls(team) == ["proposer", "solver"] and not Item.objects.exists()
    carry_on(run, teacher=cast.teacher)
    assert status_after_work(run) == "finished" and Counter(calls(team)) == ONE_EACH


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
