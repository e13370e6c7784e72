"""1. No page is a 500. The browser holds that of every request; this opens pages that no act does."""

from functools import cache

from django.urls import Resolver404, resolve

from jobs.models import Job
from tests.year.report import Invariant

# Opening these begins a question, which is an act of its own.
NOT_WANDERED_INTO = {"practice:next"}


@cache
def _route(address):
    try:
        return resolve(address.split("?")[0]).view_name
    except Resolver404:
        return None


def wander(year, pages):
    """People follow links that they have been shown, those to the least visited routes first."""
    unfollowed = [
        (route, browser, address)
        for browser in year.browsers.values()
        for address, is_followed in reversed(browser.links.items())
        if not is_followed and (route := _route(address))
        if route not in NOT_WANDERED_INTO
    ]
    for _ in range(min(pages, len(unfollowed))):
        unfollowed.sort(key=lambda each: year.report.pages[each[0]] - year.pages_before[each[0]])
        _route_name, browser, address = unfollowed.pop(0)
        browser.links[address] = True
        browser.get(address)


def check_jobs(year):
    failed = Job.objects.exclude(error="")
    errors = [f"{job.name}: {job.error[-300:]}" for job in failed]
    failed.update(error="")
    year.expect(not errors, Invariant.PAGES, "a job fails", errors)
