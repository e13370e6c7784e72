"""The connection test, marking, the exam and both ways of drafting, with one real model in every role.

Exits 1 if a part cannot finish, or if an accepted draft's key is not what an independent solver finds. How well the
model does is reported, and is no miss. A key, if one is needed, goes in STEPMARK_API_KEY.
"""

import argparse
import os
import sys
import time

import django

PARTS = ("connection", "marking", "exam", "drafts", "stories")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--base-url", required=True)
    parser.add_argument("--model", required=True)
    parser.add_argument("--only", action="append", choices=PARTS)
    parser.add_argument("--answers", type=int, default=12)
    parser.add_argument("--drafts", type=int, default=12)
    parser.add_argument("--stories", type=int, default=20)
    parser.add_argument("--at-once", type=int, default=1, help="requests to keep in flight")
    options = parser.parse_args()
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    os.environ.pop("DATABASE_URL", None)
    django.setup()
    from django.core.management import call_command

    from benchmarks.real_model import parts

    call_command("migrate", verbosity=0)
    model = parts.set_up(options.base_url, options.model, os.environ.get("STEPMARK_API_KEY", ""))
    work = {
        "connection": lambda: parts.connection(model),
        "marking": lambda: parts.marking(options.answers, options.at_once),
        "exam": lambda: parts.exam(model, options.at_once),
        "drafts": lambda: parts.drafting(options.drafts, options.at_once, writes_only_stories=False),
        "stories": lambda: parts.drafting(options.stories, options.at_once, writes_only_stories=True),
    }
    figures, has_missed = [], False
    for name in options.only or PARTS:
        began = time.monotonic()
        figure, is_sound = work[name]()
        figures.append(f"{name}: {figure} ({parts.calls_since_last_time()}, {time.monotonic() - began:.0f} s)")
        print(figures[-1], flush=True)
        has_missed |= not is_sound
    print("", *figures, sep="\n")
    return int(has_missed)


if __name__ == "__main__":
    sys.exit(main())
