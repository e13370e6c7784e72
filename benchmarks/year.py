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
    parser.add_argument("--examples", type=int, default=6, help="How many years.")
    parser.add_argument("--steps", type=int, default=200, help="In each year.")
    parser.add_argument("--keep-going", action="store_true", help="Go on past a fault. Later ones may follow from it.")
    parser.add_argument("--orderly", action="store_true", help="Play one orderly term instead, the same each time.")
    options = parser.parse_args()
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from django.test.utils import setup_databases, setup_test_environment, teardown_databases

    from tests.year.deck import DECK
    from tests.year.machine import play_an_orderly_term, play_shuffled_years
    from tests.year.report import Fault, Report

    # A failed request is reported as a fault.
    logging.getLogger("django.request").disabled = True
    setup_test_environment()
    # A database of its own, since each year begins by emptying it.
    databases = setup_databases(verbosity=0, interactive=False, serialized_aliases=[])
    report, began = Report(keeps_going=options.keep_going), time.process_time()
    try:
        if options.orderly:
            play_an_orderly_term(report, DECK)
        else:
            play_shuffled_years(report, DECK, seed=options.seed, years=options.examples, steps=options.steps)
    except* Fault:
        print("Stopped at the first fault.")
    finally:
        teardown_databases(databases, verbosity=0)
    print(f"Seed {options.seed}, {time.process_time() - began:.0f} s of CPU", *report.figures(), sep="\n")
    return int(bool(report.faults))


if __name__ == "__main__":
    sys.exit(main())
