"""Start real clusters, kill their workers, and wait for all the work to be done regardless."""

import os
import signal
import subprocess
import sys
import time

import django
from django.core.management import call_command
from django.db import connection

django.setup()

from jobs.models import Heartbeat  # noqa: E402
from tests.jobs.drill import tasks  # noqa: E402


def wait_for(*words):
    deadline = time.monotonic() + 180
    while missing := set(words) - set(tasks.DIARY.read_text().split()):
        assert time.monotonic() < deadline, f"never happened: {missing}"
        time.sleep(0.1)


def start_cluster(**environment):
    command = [sys.executable, "-m", "django", "qcluster"]
    return subprocess.Popen(
        command, env=os.environ | environment | {"PGAPPNAME": "drill worker"}, start_new_session=True
    )


call_command("migrate", verbosity=0)
clusters = [start_cluster(), start_cluster(Q_CLUSTER_NAME="slow")]
try:
    tasks.say.enqueue(word="first")
    tasks.say_slowly.enqueue()
    wait_for("first", "on-slow", "tick")

    if connection.vendor == "postgresql":
        # What the workers see of a database restart.
        connection.cursor().execute(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
            " WHERE application_name = 'drill worker' AND datname = current_database()"
        )

    tasks.say.enqueue(word="reconnected")
    wait_for("reconnected")

    # One of the idle workers holds the cluster's queue lock, and dies with it.
    for beat in Heartbeat.objects.filter(queue="default"):
        pid = int(beat.worker.rpartition(":")[2])
        assert os.getpgid(pid) == clusters[0].pid
        os.kill(pid, signal.SIGKILL)

    tasks.kill_own_worker.enqueue()
    tasks.hang.enqueue()
    words = [f"after-{number}" for number in range(20)]
    for word in words:
        tasks.say.enqueue(word=word)
    wait_for("killer-handed-over", "hanger-handed-over", *words)
finally:
    for cluster in clusters:
        os.killpg(cluster.pid, signal.SIGKILL)
        cluster.wait()
