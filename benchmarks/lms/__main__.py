"""From launch to returned mark: Chromium, `stepmark serve`, and Open edX's LTI app on another site."""

import os
import shutil
import sys
from importlib.metadata import version
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.load.servers import Stepmark, django_on

BROWSERS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
OPTIONS = ["--disable-gpu", "--disable-background-networking"]


def main() -> int:
    folder = Path(os.environ["STEPMARK_HOME"])
    program = next(filter(None, map(shutil.which, BROWSERS)), None)
    if program is None:
        raise SystemExit("This needs Chromium on PATH. ./scripts/test installs it.")
    # The peers' folder holds its own copies of some of the product's libraries.
    peers = os.environ.pop("PYTHONPATH")
    with django_on("sqlite", folder, "config.settings"):
        from benchmarks.lms.journey import Journey, OpenEdx

        with Stepmark(folder / "stepmark.log", "--web-processes=1") as stepmark, sync_playwright() as playwright:
            url = f"http://127.0.0.1:{stepmark.port}"
            browser = playwright.chromium.launch(executable_path=program, args=OPTIONS)
            with OpenEdx(folder, url, peers) as platform:
                journey = Journey(browser, url, platform)
                journey.run()
            against = f"lti-consumer-xblock {version('lti-consumer-xblock')}, in Chromium {browser.version}"
    for claim, is_true in journey.checks.items():
        print(f"{'ok  ' if is_true else 'MISS'}  {claim}")
    print(f"{sum(journey.checks.values())} of {len(journey.checks)} checks passed against {against}.")
    return 0 if all(journey.checks.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
