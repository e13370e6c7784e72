"""Plays school years through the real pages, and holds five invariants against a model after each step."""

import argparse
import logging
import os
import sys
import time

import django


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--examples", type=int, default=8, help="How many years. The first is the same for any seed.")
    parser.add_argument("--steps", type=int, default=200, help="In each year.")
    parser.add_argument("--keep-going", action="store_true", help="Go on past a fault. Later ones may follow from it.")
    parser.add_argument("--story", action="store_true", help="Print the last year's steps.")
    options = parser.parse_args()
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from django.test.utils import setup_databases, setup_test_environment, teardown_databases

    from tests.year.deck import DECK
    from tests.year.machine import play_years
    from tests.year.report import Fault, Report

    # A failed request is reported as a fault.
    logging.getLogger("django.request").disabled = True
    setup_test_environment()
    # A database of its own, since each year begins by emptying it.
    databases = setup_databases(verbosity=0, interactive=False, serialized_aliases=[])
    report, began = Report(keeps_going=options.keep_going), time.process_time()
    try:
        play_years(report, DECK, seed=options.seed, years=options.examples, steps=options.steps)
    except* Fault:
        options.story = True
    finally:
        teardown_databases(databases, verbosity=0)
    if options.story:
        print(*(f"{number}. {step}" for number, step in enumerate(report.story, 1)), sep="\n")
    print(f"Seed {options.seed}, {time.process_time() - began:.0f} s of CPU", *report.figures(), sep="\n")
    return int(bool(report.faults))


if __name__ == "__main__":
    sys.exit(main())
