"""Every page that links lead to, with one term of history and with ten. The same students made all of it."""

import html
import re
import time
import tracemalloc
from collections import deque
from collections.abc import Callable
from pathlib import Path
from statistics import fmean, median
from urllib.parse import urljoin, urlsplit

from django.db import connection, transaction
from django.db.models import Count
from django.test import Client
from django.urls import Resolver404, resolve

from accounts.models import User
from benchmarks.load.history import TERMS
from benchmarks.load.report import Report
from benchmarks.load.school import add_earlier_terms, classes
from grading.marking import override_grade
from grading.models import Submission
from grading.regrade import regrade_answers
from questions.bank import store_revision
from questions.models import Revision

MOST_SLOWDOWN = 1.5
# Ten times the answers may take this much more memory.
MOST_MEMORY_GROWTH_MB = 10
# One timing alone may hold a full garbage collection.
FEWEST_REPEATS, MOST_REPEATS, SECONDS_A_PAGE = 3, 7, 0.3
LINK = re.compile(r'<a [^>]*href="([/?][^"#]*)')

Work = Callable[[], object]


def cpu_seconds() -> float:
    """This process's and its database server's."""
    if connection.vendor == "sqlite":
        return time.process_time()
    return (
        time.process_time()
        + int(Path(f"/proc/{connection.connection.info.backend_pid}/schedstat").read_text().split()[0]) / 1e9
    )


def cpu_seconds_of(work: Work) -> float:
    began = cpu_seconds()
    work()
    return cpu_seconds() - began


def cost_of(work: Work, yardstick: Work) -> tuple[float, float]:
    """In seconds, and in yardsticks timed either side of it: a shared processor's speed can double between minutes."""
    sticks, costs = [cpu_seconds_of(yardstick)], []
    while len(costs) < (MOST_REPEATS if sum(seconds for seconds, _ in costs) < SECONDS_A_PAGE else FEWEST_REPEATS):
        seconds = cpu_seconds_of(work)
        sticks.append(cpu_seconds_of(yardstick))
        costs.append((seconds, seconds / fmean(sticks[-2:])))
    return median(seconds for seconds, _ in costs), median(sticks for _, sticks in costs)


def peak_megabytes(work: Work) -> float:
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def fetching(client: Client, address: str) -> Work:
    def fetch() -> None:
        response = client.get(address, follow=True)
        deque(response, maxlen=0)
        if response.status_code != 200:
            raise SystemExit(f"{address} answered {response.status_code}.")

    return fetch


def crawl(user: User, pages: dict[str, Work], downloads: dict[str, Work]) -> None:
    """One address for each route, the first that is linked to."""
    client = Client(headers={"Host": "localhost"})
    client.force_login(user)
    waiting, seen = (
        deque(["/", "/practice/?topic="] if user.is_student else ["/admin/" if user.is_admin else "/"]),
        set(),
    )
    while waiting:
        address = waiting.popleft()
        try:
            name = resolve(urlsplit(address).path).view_name
        except Resolver404:
            continue
        name += "".join(re.findall(r"\.\w+$", urlsplit(address).path))
        # Of the admin's pages, only its lists can grow.
        is_admin_form = name.startswith("admin:") and not name.endswith(("index", "changelist"))
        if name in seen or name in pages or is_admin_form:
            continue
        seen.add(name)
        response = client.get(address, follow=True)
        if response.redirect_chain:
            waiting.appendleft(response.redirect_chain[-1][0])
        elif "Content-Disposition" in response:
            downloads[name] = fetching(client, address)
        elif not response.streaming:
            pages[name] = fetching(client, address)
            waiting += [urljoin(address, html.unescape(link)) for link in LINK.findall(response.text)]


def undone(change: Work) -> Work:
    def work() -> None:
        with transaction.atomic():
            change()
            transaction.set_rollback(True)

    return work


def override_latest(student: User, teacher: User) -> None:
    submission = student.submissions.with_details().filter(grade__verdict="incorrect").latest("pk")
    override_grade(submission, teacher=teacher, marks=submission.grade.max_marks)


def regrade(revision: Revision, teacher: User) -> None:
    item = Revision.objects.get(pk=revision.pk).item
    store_revision(item, revision.question, standing=revision.standing, author=None)
    regrade_answers(item, teacher=teacher)


def measure_growth(report: Report) -> None:
    classroom = classes()[0]
    student, teacher = classroom.students.order_by("pk")[0], classroom.teachers.get()
    pages: dict[str, Work] = {"a teacher's override": undone(lambda: override_latest(student, teacher))}
    bulk: dict[str, Work] = {}
    for user in (student, teacher, User.objects.get(username="admin")):
        crawl(user, pages, bulk)
    rarest = student.submissions.values("revision").annotate(answers=Count("revision__submissions")).order_by("answers")
    revision = Revision.objects.get(pk=rarest[0]["revision"])
    bulk["a regrade"] = undone(lambda: regrade(revision, teacher))

    yardstick = fetching(Client(headers={"Host": "localhost"}), "/sign-in/")

    def measure() -> tuple[int, dict[str, tuple[float, float]], dict[str, float]]:
        times = {name: cost_of(work, yardstick) for name, work in pages.items()}
        return Submission.objects.count(), times, {name: peak_megabytes(work) for name, work in bulk.items()}

    few, quick, small = measure()
    add_earlier_terms(range(1, TERMS))
    many, slow, large = measure()

    report.say(f"\nCPU time in ms, with {few} answers and with {many}:")
    slowdowns = {name: slow[name][1] / quick[name][1] for name in pages}
    for name in sorted(pages, key=slowdowns.__getitem__):
        times = f"{quick[name][0] * 1000:.1f}, {slow[name][0] * 1000:.1f}"
        report.say(f"  {name}: {times} ({slowdowns[name]:.2f} times, against the sign-in page)")
    slower = {name: round(times, 1) for name, times in slowdowns.items() if times > MOST_SLOWDOWN}
    report.judge(not slower, f"Of {len(pages)} pages, more than {MOST_SLOWDOWN} times slower: {slower or 'none'}")
    for name in bulk:
        figure = f"Peak memory of {name}: {small[name]:.1f} MB, then {large[name]:.1f} MB"
        report.judge(large[name] - small[name] <= MOST_MEMORY_GROWTH_MB, figure)
