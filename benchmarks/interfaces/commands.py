"""Each command's start-up, and its work, in a process of its own."""

import json
import os
import random
import subprocess
import sys
import zipfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from django.apps import apps
from django.core.management import get_commands
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from accounts.models import SecondFactor
from accounts.second_factor import new_secret
from benchmarks.interfaces import inputs
from benchmarks.interfaces.schools import School
from benchmarks.interfaces.table import Kind, Timing
from benchmarks.interfaces.timing import floor_seconds, peak_megabytes
from grading.models import Submission
from tests.handwritten import as_file, written_page

ROOT = Path(__file__).resolve().parents[2]
# They never end, or they need a model, an empty PostgreSQL database or gettext.
ONLY_STARTED = {"serve", "qcluster", "work", "exam", "move_to_postgres", "makemessages"}
# It reports its own memory, since the peak that its parent is told starts from the parent's size.
STEPMARK = """
import atexit, pathlib
atexit.register(lambda: pathlib.Path("status").write_text(pathlib.Path("/proc/self/status").read_text()))
from config.cli import main
main()
"""


@dataclass(frozen=True)
class Run:
    """In a scratch folder."""

    command: str
    arguments: str = ""
    note: str = ""
    reads_every_answer: bool = False
    # Otherwise it is run on the small school only.
    opens_the_school: bool = True
    prepare: Callable[[Path], object] = lambda folder: None
    environment: dict[str, str] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return " ".join(filter(None, ["stepmark", self.command.replace("_", "-"), self.note or self.arguments]))


def own_commands() -> set[str]:
    ours = {each.name for each in apps.get_app_configs() if Path(each.path).parent == ROOT}
    return {name for name, app in get_commands().items() if app in ours}


def command_runs(school: School) -> Iterator[Run]:
    """Those that change the school come last."""
    chance, teacher = school.chance, school.teacher.username

    def on_file(command: str, name: str, content: Callable[[], str | bytes], more: str = "", **options: bool) -> Run:
        def write(folder: Path) -> None:
            made = content()
            (folder / name).write_bytes(made.encode() if isinstance(made, str) else made)

        return Run(command, f"{name} {more}".strip(), prepare=write, **{"opens_the_school": False} | options)

    for command in sorted(own_commands()):
        yield Run(command, "--help", opens_the_school=False)
    yield Run("skills", opens_the_school=False)
    yield Run("generate", f"--all --count 1 --seed {chance.getrandbits(20)}", "--all", opens_the_school=False)
    yield on_file("check_work", "200-rows.jsonl", lambda: inputs.rows_of_working(200, chance))
    yield on_file("validate", "200-drafts.jsonl", lambda: inputs.drafts(200, chance))
    yield on_file("mark", "200-answers.csv", lambda: inputs.half_marked_answers(200, chance))
    yield on_file("read_photo", "page.jpg", lambda: as_file(written_page(*inputs.working(chance))))
    yield Run("doctor")
    yield Run("evaluate", "grading", reads_every_answer=True)
    yield Run("evaluate", "mastery", reads_every_answer=True)
    yield Run("rebuild_profiles", reads_every_answer=True)
    yield Run("backup", "school.zip", reads_every_answer=True)
    into_sqlite = {"STEPMARK_HOME": "restored", "DATABASE_URL": ""}
    yield Run("restore", "school.zip", reads_every_answer=True, environment=into_sqlite, prepare=_back_up_once)
    as_teacher = {"more": f"--teacher {teacher}", "opens_the_school": True}
    yield on_file("import_questions", "200-questions.txt", lambda: inputs.numbered_questions(200, chance), **as_teacher)
    yield on_file("import_roster", "50-names.csv", lambda: _class_list(chance), **as_teacher)
    yield Run("make_admin", school.other_teacher.username)
    factor = {"user": school.other_teacher, "secret": new_secret(), "last_step": 0}
    yield Run(
        "remove_second_factor", school.other_teacher.username, prepare=lambda _: SecondFactor.objects.create(**factor)
    )
    yield Run("demo", "--students 3")
    yield Run("migrate", note="with nothing to do")
    yield Run("migrate", note="from the last release", reads_every_answer=True, prepare=_go_back_to_last_release)


def time_run(run: Run, school: School, folder: Path) -> Timing:
    floor, answers = floor_seconds(school), Submission.objects.count() if run.reads_every_answer else 0
    run.prepare(folder)
    seconds, megabytes = _launch(run, folder)
    return Timing(run.name, Kind.COMMAND, seconds, floor, megabytes, size=answers)


def _launch(run: Run, folder: Path) -> tuple[float, float]:
    environment = os.environ | {"DJANGO_SETTINGS_MODULE": "config.settings"} | run.environment
    with (folder / "log").open("w") as log:
        command = [sys.executable, "-c", STEPMARK, run.command, *run.arguments.split()]
        process = subprocess.Popen(command, cwd=folder, env=environment, stdout=log, stderr=log)
        _, status, used = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    printed = (folder / "log").read_text()
    # The doctor rightly finds that no worker is running.
    if process.returncode and (run.name != "stepmark doctor" or "Traceback" in printed):
        raise ValueError(printed[-500:])
    return used.ru_utime + used.ru_stime, peak_megabytes(folder / "status")


def _class_list(chance: random.Random) -> str:
    return "\n".join(["Name,Class", *(f"{name},By command" for name in inputs.names(50, chance))])


def _back_up_once(folder: Path) -> None:
    if not (folder / "school.zip").exists():
        _launch(Run("backup", "school.zip"), folder)


def _go_back_to_last_release(folder: Path) -> None:
    frozen = max((ROOT / "tests" / "frozen").glob("*.zip"), key=lambda path: [*map(int, path.stem.split("."))])
    with zipfile.ZipFile(frozen) as archive:
        released = {tuple(each) for each in json.loads(archive.read("manifest.json"))["migrations"]}
    executor = MigrationExecutor(connection)
    backwards = executor.migration_plan(executor.loader.graph.leaf_nodes(), clean_start=True)[::-1]
    executor.migrate([], plan=[(each, True) for each, _ in backwards if (each.app_label, each.name) not in released])
