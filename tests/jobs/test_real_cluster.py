import json
import os
import subprocess
import sys

import pytest
from django.db import connection


@pytest.fixture
def drill_database(transactional_db, tmp_path):
    if connection.vendor == "sqlite":
        options = {"timeout": 30, "transaction_mode": "IMMEDIATE", "init_command": "PRAGMA journal_mode=WAL"}
        return {"ENGINE": "django.db.backends.sqlite3", "NAME": str(tmp_path / "drill.sqlite3"), "OPTIONS": options}
    return {name: connection.settings_dict[name] for name in ("ENGINE", "NAME", "USER", "PASSWORD", "HOST", "PORT")}


def test_all_work_is_done_or_handed_over_though_workers_are_killed_idle_busy_or_hung(drill_database, tmp_path):
    diary = tmp_path / "diary"
    diary.touch()
    environment = os.environ | {
        "DJANGO_SETTINGS_MODULE": "tests.jobs.drill.settings",
        "DRILL_DATABASE": json.dumps(drill_database),
        "DRILL_DIARY": str(diary),
    }
    drill = subprocess.run([sys.executable, "-m", "tests.jobs.drill"], env=environment, capture_output=True, text=True)
    assert drill.returncode == 0, drill.stderr
    assert {"killer-handed-over", "hanger-handed-over", "after-19"} <= set(diary.read_text().split())
