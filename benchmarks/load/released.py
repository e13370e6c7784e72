"""How long the released commit takes to accept a class's photos, by its own benchmark of 600 students."""

import argparse
import math
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
RELEASED_COMMIT = "87c992d"
_FLOOR = re.compile(r" +floor: .* p50 ([\d.]+)")
_PHOTOS_ACCEPTED = re.compile(r"They each send .* at once: (\d+) s")


def floors_to_accept_photos(options: argparse.Namespace) -> float:
    """In its own run's floors, since the machine's speed may have changed by the next run."""
    floor_seconds = math.nan
    with tempfile.TemporaryDirectory(prefix="stepmark-released-") as folder:
        source = subprocess.run(["git", "archive", RELEASED_COMMIT], cwd=ROOT, stdout=subprocess.PIPE, check=True)
        subprocess.run(["tar", "-x"], cwd=folder, input=source.stdout, check=True)
        shutil.copytree(ROOT / "static" / "vendor", Path(folder, "static", "vendor"))
        subprocess.run([sys.executable, "scripts/compile_translations.py"], cwd=folder, check=True)
        command = [sys.executable, "-m", "benchmarks.load", "--database", options.database, "--part", "lesson"]
        command += ["--seconds", "10", *(["--keep", options.keep.resolve() / RELEASED_COMMIT] if options.keep else [])]
        paths = os.pathsep.join(filter(None, [folder, os.environ.get("PYTHONPATH")]))
        variables = os.environ | {"PYTHONPATH": paths}
        output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        with subprocess.Popen(command, cwd=folder, env=variables, text=True, **output) as run:
            for line in run.stdout or ():
                print(f"{RELEASED_COMMIT}: {line}", end="", flush=True)
                if found := _FLOOR.match(line):
                    floor_seconds = float(found[1]) / 1000
                if found := _PHOTOS_ACCEPTED.match(line):
                    run.send_signal(signal.SIGINT)
                    run.communicate()
                    return float(found[1]) / floor_seconds
    raise SystemExit("The released commit's benchmark did not reach its photos.")
