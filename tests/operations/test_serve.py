"""The real command, with its web server and workers."""

import http.client
import os
import re
import signal
import socket
import sqlite3
import subprocess
import sys
import time
from contextlib import ExitStack, closing
from itertools import takewhile
from pathlib import Path

import psycopg
import pytest
import requests

from tests.cast import PASSWORD
from tests.operations.installations import Installation, new_database

STEPMARK = Path(sys.executable).with_name("stepmark")
SCHOOL = {"school_name": "Hill", "time_zone": "UTC", "name": "Ada", "username": "ada", "password": PASSWORD}


def serve(home, port, *options):
    inherited = {k: v for k, v in os.environ.items() if k not in ("DATABASE_URL", "DJANGO_SETTINGS_MODULE")}
    return subprocess.Popen(
        [STEPMARK, "serve", "--port", str(port), "--web-processes", "1", *options],
        env=inherited | {"STEPMARK_HOME": str(home)},
        cwd=home,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


def test_serve_runs_a_classroom_over_plain_http_until_ctrl_c(tmp_path):
    port = free_port()
    server = serve(tmp_path, port, "--host", "0.0.0.0")
    try:
        printed = "".join(takewhile(lambda line: "Ctrl-C" not in line, server.stdout))
        address, token = re.search(r"Open (\S+)\?token=(\w+)", printed).groups()
        browser = requests.Session()
        browser.trust_env = False
        # As a device on the classroom's network names the server.
        browser.headers.update({"Host": f"maths-room.local:{port}", "Origin": f"http://maths-room.local:{port}"})

        def post(path, **fields):
            fields["csrfmiddlewaretoken"] = browser.cookies["csrftoken"]
            return browser.post(address + path, fields, allow_redirects=False)

        assert "Try the demo" in browser.get(address).text
        assert browser.get(f"{address}static/vendor/katex/katex.min.js").ok
        assert "DEBUG" not in browser.get(f"{address}no-such-page/").text
        post("welcome/")
        deadline = time.monotonic() + 120
        while not re.search(r'value="[1-9]\d?"|Enter as a student', browser.get(address).text):
            assert time.monotonic() < deadline, "the worker never began the demo"
            time.sleep(0.2)

        assert post(f"set-up/?token={token}", **SCHOOL).status_code == 302
        assert "Make a class" in browser.get(f"{address}classes/").text
    finally:
        server.send_signal(signal.SIGINT)
        # This returns only once every child, all of which share the pipe, has gone.
        server.communicate(timeout=60)
    assert server.returncode == 0


def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        server = serve(tmp_path, listener.getsockname()[1])
        assert "Try another --port" in server.communicate(timeout=60)[0]
    assert server.returncode == 1


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has an idle priority.")
def test_no_worker_is_at_idle_priority_and_nothing_outlives_a_killed_server(school):
    port = free_port()
    server = serve(school.home, port)
    try:
        assert "is running" in "".join(takewhile(lambda line: "Ctrl-C" not in line, server.stdout))
        deadline = time.monotonic() + 120
        with closing(sqlite3.connect(school.home / "stepmark.sqlite3")) as database:
            beating = "SELECT worker FROM jobs_heartbeat WHERE seen_at > datetime('now', '-1 minute')"
            while len(workers := database.execute(beating).fetchall()) < 3:
                assert time.monotonic() < deadline, "the workers never started"
                time.sleep(0.1)
        assert {os.sched_getscheduler(int(name.rpartition(":")[2])) for (name,) in workers} == {os.SCHED_OTHER}
    finally:
        server.kill()
    # This returns only once every child, all of which share the pipe, has gone.
    server.communicate(timeout=30)
    socket.create_server(("127.0.0.1", port)).close()


def test_stalled_uploads_hold_up_no_other_request_and_no_database_connection(tmp_path, postgres_server):
    port, database = free_port(), new_database(postgres_server)
    school = Installation(tmp_path, {"DATABASE_URL": database})
    server = school.start("serve", "--only", "web", "--web-processes", 1, "--port", port)
    try:
        printed = "".join(takewhile(lambda line: "Ctrl-C" not in line, server.stdout))
        address, token = re.search(r"Open (\S+)\?token=(\w+)", printed).groups()
        browser = requests.Session()
        browser.trust_env = False
        browser.get(set_up := f"{address}set-up/?token={token}")
        browser.post(set_up, SCHOOL | {"csrfmiddlewaretoken": browser.cookies["csrftoken"]})
        headers = {
            "Cookie": "; ".join(f"{name}={value}" for name, value in browser.cookies.items()),
            "Content-Type": "multipart/form-data; boundary=b",
            "Content-Length": "500000",
        }
        with ExitStack() as uploads, psycopg.connect(database, autocommit=True) as observer:
            for _ in range(20):
                upload = uploads.enter_context(closing(http.client.HTTPConnection("127.0.0.1", port)))
                upload.request("POST", "/scans/", b"--b", headers)
            for _ in range(5):
                assert "Make a class" in browser.get(f"{address}classes/").text
            others = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()"
            # The pool's eight, this one and the supervisor's.
            assert observer.execute(others).fetchone()[0] <= 10
    finally:
        server.send_signal(signal.SIGINT)
        server.communicate(timeout=60)


def test_a_worker_with_no_cluster_beats_and_stops_when_asked(school):
    worker = school.start("work")
    try:
        deadline = time.monotonic() + 120
        with closing(sqlite3.connect(school.home / "stepmark.sqlite3")) as database:
            while not database.execute(
                "SELECT 1 FROM jobs_heartbeat WHERE worker LIKE ?", [f"%:{worker.pid}"]
            ).fetchall():
                assert time.monotonic() < deadline, "the worker never started"
                time.sleep(0.1)
    finally:
        worker.terminate()
        worker.communicate(timeout=60)
    assert worker.returncode == 0
