"""Times a student's first and next questions in Chromium, with a CPU four times slower and slow 3G."""

import os
import random
import shutil
import sys
from argparse import ArgumentParser
from itertools import product
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.load.report import Report
from benchmarks.load.servers import Stepmark, django_on

WORK, LANGUAGES = ("practice", "assignment"), ("en", "zh-hans")
SERVE = "--only web --web-processes 1"


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--work", choices=WORK, nargs="+", default=WORK)
    parser.add_argument("--language", choices=LANGUAGES, nargs="+", default=LANGUAGES)
    parser.add_argument("--seed", type=int, default=1, help="chooses the assignment's questions")
    options, report, home = parser.parse_args(), Report(), Path(os.environ["STEPMARK_HOME"])
    program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    if not program:
        raise SystemExit("This needs Chromium on PATH; ./scripts/test installs it.")
    with (
        django_on("sqlite", home, "config.settings"),
        Stepmark(home / "log", SERVE) as server,
        sync_playwright() as driver,
    ):
        from benchmarks.phone.journeys import measure, warm_up

        browser = driver.chromium.launch(executable_path=program, args=["--disable-gpu"])
        address, chance = f"http://127.0.0.1:{server.port}", random.Random(options.seed)
        warm_up(browser, address)
        for work, language in product(options.work, options.language):
            measure(browser, address, work, language, chance, report)
    report.say(f"Load average: {os.getloadavg()[1]:.1f}, on {os.cpu_count()} cores. Other work lengthens these times.")
    return report.close("On a phone with a CPU four times slower, and slow 3G")


if __name__ == "__main__":
    sys.exit(main())
