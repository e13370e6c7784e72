"""A teacher's first day on Windows, under Wine: from start.cmd in a bare checkout to marks, a photo and a backup.

It needs `micromamba` and `npm` on PATH. With --folder, what was installed is kept there for the next run.
"""

import argparse
import html
import json
import os
import re
import shutil
import signal
import sqlite3
import stat
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path

import requests

from benchmarks.cluster.__main__ import stepmark as on_linux
from benchmarks.cluster.servers import LOOPBACK, ROOT, free_ports, wait_for
from benchmarks.windows.wine import Console, Laptop, windows_path
from operations.backups.encryption import new_key_file
from tests.certificates import write_certificate
from tests.handwritten import as_file, written_page

Claims = Iterator[tuple[str, bool]]
PASSWORD = "seven green pencils"
WORKING = ["3x+6=21", "3x=15", "x=5"]
# Run on Linux, while Stepmark is stopped.
SET_QUESTIONS = f"""
import json, sys; sys.path.append({str(ROOT)!r})
from tests.cast import User, practise
from tests.photographed import SOLVE
student = User.objects.get(username="ming")
print(json.dumps([practise(student, SOLVE).pk for _ in range(3)]))
"""
READ_MARKS = """
import json
from grading.models import Grade
print(json.dumps({grade.submission.exercise_id: float(grade.marks) for grade in Grade.objects.order_by("pk")}))
"""
ASK_SYMPY = "from mathcore.algebra.sympy_process import ask_sympy as ask; "
ASK_SYMPY += "print(ask('is_irreducible', [1, 0, 0, 0, 4], timeout_seconds=300))"


class Browser:
    def __init__(self, site: str, certificate: Path | None = None) -> None:
        self.site, self.session = site, requests.Session()
        self.session.trust_env, self.session.verify = False, str(certificate or "") or True
        self.session.headers["Origin"] = site

    def get(self, path: str) -> requests.Response:
        return self.session.get(self.site + path, timeout=300)

    def post(self, path: str, files: dict[str, bytes] | None = None, **fields: object) -> requests.Response:
        token = next(cookie.value for cookie in self.session.cookies if cookie.name.endswith("csrftoken"))
        return self.session.post(self.site + path, fields | {"csrfmiddlewaretoken": token}, files=files, timeout=300)

    def sign_in(self, username: str) -> "Browser":
        self.get("/sign-in/")
        self.post("/sign-in/", username=username, password=PASSWORD)
        return self


def comes_true(claim: Callable[[], object], seconds: float = 600) -> bool:
    try:
        return bool(wait_for("it", claim, seconds))
    except SystemExit:
        return False


def address_printed(console: Console) -> tuple[str, str]:
    wait_for("the start", lambda: "Ctrl-C" in console.printed or console.process.poll() is not None, 3000)
    found = re.search(r"Open (\S+)/(\S*)", console.printed) or sys.exit("Stepmark did not start.")
    return found[1], found[2]


def count_grades(laptop: Laptop) -> int:
    """In a copy, since SQLite's locks under Wine and on Linux do not see each other."""
    with tempfile.TemporaryDirectory() as folder:
        for name in ("stepmark.sqlite3", "stepmark.sqlite3-wal"):
            shutil.copy(laptop.home / name, folder)
        with closing(sqlite3.connect(Path(folder, "stepmark.sqlite3"))) as database:
            return int(database.execute("SELECT count(*) FROM grading_grade").fetchone()[0])


def first_day(laptop: Laptop, port: int) -> Claims:
    with laptop.start("--port", str(port)) as console:
        site, token = address_printed(console)
        teacher, student = Browser(site), Browser(site)
        teacher.get(f"/set-up/{token}")
        school = {"school_name": "山顶 School", "time_zone": "Asia/Shanghai", "name": "Ada"}
        teacher.post(f"/set-up/{token}", **school, username="ada", password=PASSWORD)
        yield "the admin's home says that HTTPS is off", "HTTPS is off" in teacher.get("/").text
        yield "KaTeX is served", teacher.get("/static/vendor/katex/katex.min.js").ok
        page = teacher.post("/classes/", name="七年级 B", grade=7).text
        code = re.findall(r"\b[A-Z2-9]{4}-[A-Z2-9]{4}\b", page)[0]
        student.get("/join/")
        home = student.post("/join/", code=code, name="王小明", username="ming", password=PASSWORD)
        yield "a student joins the class", "You have joined 七年级 B" in home.text
        student.post("/language/", language="zh-hans")
        question = student.get("/practice/")
        yield "practice shows a generated question, in Chinese", question.ok and "提示" in question.text
        yield "both queues have workers", comes_true(lambda: teacher.get("/health/?check=workers").ok)
        # Wine keeps an access list as a mode, and passes none down to new files.
        yield "a data folder that was open is closed to other users", not laptop.home.stat().st_mode & stat.S_IRWXO
        teacher.post("/backups/", now="1")
        made = comes_true(lambda: list(laptop.home.glob("backups/daily-*.zip")))
        yield "the daily backup is made, and restored on trial", made
        refused = laptop.stepmark("restore", "--replace", next(laptop.home.glob("backups/daily-*.zip")))
        yield "a restore is refused while the server runs", "is using the database" in refused.stdout
        console.press_ctrl_c()
        yield "Ctrl-C stops it in order", comes_true(lambda: "Stepmark has stopped" in console.printed, 60)
        yield "no process outlives Ctrl-C", comes_true(lambda: not laptop.pythons(), 30)


def second_day(laptop: Laptop, port: int, exercises: list[int]) -> Claims:
    right, slip, photographed = (f"/exercises/{pk}/parts/0" for pk in exercises)
    files = write_certificate(laptop.folder / "certificate", LOOPBACK)
    with laptop.start("--port", str(port), "--https", *map(windows_path, files)) as console:
        site = address_printed(console)[0]
        yield "the second start installs nothing", "Installing" not in console.printed
        student = Browser(site, files[0]).sign_in("ming")
        yield "a student signs in over HTTPS", site.startswith("https") and "data-sign-out" in student.get("/").text
        student.post(f"{right}/answer/", lines=WORKING, attempt=1)
        student.post(f"{slip}/answer/", lines=["3x+6=21", "3x=27", "x=9"], attempt=1)
        workers = [pid for pid, command in laptop.pythons().items() if command.endswith("django work")]
        for pid in workers:
            os.kill(pid, signal.SIGKILL)
        photo = student.post(f"{photographed}/photo/", {"pages": as_file(written_page(*WORKING))}).url.removeprefix(
            site
        )
        is_read = comes_true(lambda: "3x=15" in html.unescape(student.get(photo).text).replace(" ", ""))
        yield "killed workers are started again, and read a photo", bool(workers) and is_read
        student.post(photo)
        yield "a worker marks it", comes_true(lambda: count_grades(laptop) >= len(exercises))
        supervisor = [pid for pid, command in laptop.pythons().items() if "-m config serve" in command]
        for pid in supervisor:
            os.kill(pid, signal.SIGKILL)
        yield "no process outlives a killed server", bool(supervisor) and comes_true(lambda: not laptop.pythons(), 30)


def afterwards(laptop: Laptop, exercises: list[int], scratch: Path) -> Claims:
    yield (
        "SymPy answers from its own process",
        laptop.stepmark("shell", "-v0", "-c", ASK_SYMPY).stdout.split() == ["False"],
    )
    (key := scratch / "key.txt").write_text(new_key_file())
    public_key = re.findall(r"age1\w+", key.read_text())[0]
    laptop.stepmark("backup", "--encrypt-to", public_key, backup := scratch / "school.zip.age")
    restored = laptop.stepmark("restore", "--replace", "--key", key, backup)
    yield "an encrypted backup restores on Windows", restored.returncode == 0
    on_linux(linux := {"STEPMARK_HOME": str(scratch / "linux")}, "restore", "--key", key, backup)
    marks = json.loads(on_linux(linux, "shell", "-v0", "-c", READ_MARKS))
    right, slip, photographed = (marks.get(str(pk), -1) for pk in exercises)
    yield f"and on Linux, with 3 marks for right working ({right})", right == 3
    yield f"part marks for a slip ({slip})", 0 < slip < 3
    yield f"3 marks for the photo ({photographed})", photographed == 3


def journey(laptop: Laptop, scratch: Path) -> Claims:
    first_port, second_port = free_ports(2)
    yield from first_day(laptop, first_port)
    exercises = json.loads(on_linux({"STEPMARK_HOME": str(laptop.home)}, "shell", "-v0", "-c", SET_QUESTIONS))
    yield from second_day(laptop, second_port, exercises)
    yield from afterwards(laptop, exercises, scratch)


def main() -> None:
    scratch, started = Path(os.environ["STEPMARK_HOME"]), time.monotonic()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder", type=Path, default=scratch / "laptop")
    laptop = Laptop(parser.parse_args().folder.resolve())
    laptop.folder.mkdir(exist_ok=True)
    laptop.prepare()
    lines = []
    for claim, holds in journey(laptop, scratch):
        lines.append(f"{'yes' if holds else 'NO '}  {claim}")
        print(f"{time.monotonic() - started:5.0f} s  {lines[-1]}", flush=True)
    print("", *lines, sep="\n")
    sys.exit(any(line.startswith("NO") for line in lines))


if __name__ == "__main__":
    main()
