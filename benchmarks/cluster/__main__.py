"""Two web servers and two workers, with no folder in common, share PostgreSQL and S3 behind an HTTPS proxy.

It needs `weed` (SeaweedFS) and `caddy` on PATH. It starts from the frozen SQLite school, and moves it across.
"""

import os
import re
import subprocess
import sys
import zipfile
from contextlib import ExitStack
from pathlib import Path

import psycopg
import requests

from benchmarks.cluster import servers
from benchmarks.cluster.servers import LOOPBACK, ROOT, wait_for
from tests.handwritten import as_file, written_page

STEPMARK = str(Path(sys.executable).with_name("stepmark"))
PASSWORD = "seven green pencils"
PHOTOS = 6
SET_QUESTIONS = f"""
import sys; sys.path.append({str(ROOT)!r})
from tests.cast import User, practise
from tests.photographed import SOLVE
from django.urls import reverse
for _ in range({PHOTOS}):
    print(reverse("grading:take_photo", args=[practise(User.objects.get(username="student"), SOLVE).pk, 0]))
"""


def stepmark(variables: dict[str, str], *arguments: object) -> str:
    command = [STEPMARK, *map(str, arguments)]
    return subprocess.run(command, env=os.environ | variables, stdout=subprocess.PIPE, text=True, check=True).stdout


class Browser:
    def __init__(self, site: str, certificate: Path) -> None:
        self.site, self.session = site, requests.Session()
        self.session.trust_env, self.session.verify = False, str(certificate)
        self.session.headers["Origin"] = site

    def get(self, path: str) -> requests.Response:
        return self.session.get(self.site + path, timeout=120)

    def post(self, path: str, files: dict[str, bytes] | None = None, **fields: str) -> requests.Response:
        fields["csrfmiddlewaretoken"] = self.session.cookies["__Host-csrftoken"] or ""
        return self.session.post(self.site + path, fields, files=files, timeout=120)


def use_the_school(browser: Browser, cameras: list[str], database_url: str) -> dict[str, bool]:
    wait_for("every part to be well", lambda: browser.get("/health/").ok)
    browser.get("/sign-in/")
    home = browser.post("/sign-in/", username="student", password=PASSWORD)
    page = as_file(written_page("3x+6=21", "3x=15", "x=5"))
    sent = [browser.post(camera, {"pages": page}) for camera in cameras]
    with psycopg.connect(database_url, autocommit=True) as database:
        read = "SELECT id FROM grading_photopage WHERE reader <> '' AND straightened <> ''"
        wait_for("the photos to be read", lambda: len(database.execute(read).fetchall()) >= PHOTOS)
        pages = [row[0] for row in database.execute(read)]
    # The proxy takes the servers in turn, so asking twice asks both.
    fetched = [browser.get(f"/photos/pages/{pk}/") for pk in pages for _ in range(2)]
    return {
        "HTTPS sign-in, with HSTS": "data-sign-out" in home.text and "Strict-Transport-Security" in home.headers,
        "every upload is accepted": all(each.ok and "/photos/" in each.url for each in sent),
        "both web servers serve what the workers stored": all(each.content[:2] == b"\xff\xd8" for each in fetched),
    }


def files_in(backup: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(backup) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name.startswith("files/photos/")}


def main() -> None:
    folder = Path(os.environ["STEPMARK_HOME"])
    frozen = max((ROOT / "tests" / "frozen").glob("*.zip"), key=lambda path: [*map(int, path.stem.split("."))])
    https_port, *web_ports = servers.free_ports(3)
    site, old = f"https://{LOOPBACK}:{https_port}", {"STEPMARK_HOME": str(folder / "old"), "DATABASE_URL": ""}
    stepmark(old, "restore", frozen)
    with ExitStack() as stack:
        shared = stack.enter_context(servers.seaweedfs(folder / "s3"))
        shared |= {"DATABASE_URL": stack.enter_context(servers.postgres()), "STEPMARK_URL": site}
        print(stepmark(old | shared, "move-to-postgres"), flush=True)
        shared["STEPMARK_SECRET_KEY"] = (folder / "old" / "secret-key").read_text()
        roles = {f"web-{port}": ["web", "--port", str(port), "--web-processes", "1"] for port in web_ports}
        roles |= {"worker-1": ["worker"], "worker-2": ["worker"]}
        processes = {}
        for name, options in roles.items():
            own = shared | {"STEPMARK_HOME": str(folder / name)}
            started = servers.running([STEPMARK, "serve", "--only", *options], folder / f"{name}.log", own)
            processes[name] = stack.enter_context(started)
        cameras = stepmark(shared, "shell", "-v0", "-c", SET_QUESTIONS).split()
        wait_for("the servers", lambda: all("Ctrl-C" in (folder / f"{name}.log").read_text() for name in roles))
        browser = Browser(site, stack.enter_context(servers.caddy(folder / "proxy", https_port, web_ports)))
        results = use_the_school(browser, cameras, shared["DATABASE_URL"])
        print(report := stepmark(shared, "doctor"), flush=True)
        results["the doctor sees both workers"] = bool(re.search("4 on the default queue, 2 on the slow", report))

        stepmark(shared, "backup", folder / "running.zip")
        saved = files_in(folder / "running.zip")
        results["a backup made while running has old and new photos"] = files_in(frozen).items() < saved.items()
        results["no server kept a photo of its own"] = not any((folder / name / "files").exists() for name in roles)
        processes[f"web-{web_ports[0]}"].terminate()
        processes[f"web-{web_ports[0]}"].wait()
        results["one web server is enough"] = all("data-sign-out" in browser.get("/").text for _ in range(4))
        for name in roles:
            print(f"{name}:\n{(folder / f'{name}.log').read_text()}")
    stepmark({"STEPMARK_HOME": str(folder / "new"), "DATABASE_URL": ""}, "restore", folder / "running.zip")
    restored = {name: (folder / "new" / name).read_bytes() for name in saved}
    results["that backup restores to SQLite and a folder"] = restored == saved
    for claim, holds in results.items():
        print("yes " if holds else "NO  ", claim)
    sys.exit(not all(results.values()))


if __name__ == "__main__":
    main()
