"""Students and teachers, who use the pages' own links and forms. Only the keys come straight from the database."""

import asyncio
import contextlib
import html
import json
import random
import re
import time
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import chain, repeat
from typing import NamedTuple

from django.db import Error as DatabaseError
from django.db import connection

from benchmarks.load.browser import MOST_TRIES, RETRY_SECONDS, Browser, Page, RefusedError
from grading.graders import grader_for
from grading.models import Exercise
from questions.answers import Answer
from questions.content import Part, Question
from questions.models import Revision

ANSWER_FORM = re.compile(r'action="(/exercises/(\d+)/parts/(\d+)/answer/)".*?name="attempt" value="(\d+)"', re.S)
REFUSAL = '<p class="notice warning" role="alert">'
SHARE_RIGHT = 0.7
SHARE_OF_LESSONS_TAKEN = 0.25
LIVE_VIEW_SECONDS = 5
# As in static/js/upload.js, and then on the page that says a photo is being read.
SECONDS_BETWEEN_CHECKS, READING_PAGE_SECONDS = (1, 1, 2, 2, 3, 3, 4, 4), 2


class OpenPart(NamedTuple):
    action: str
    exercise: int
    part: int
    attempt: int


@cache
def _question(revision_id: int) -> Question:
    return Revision.objects.get(pk=revision_id).question


async def _part_of(shown: OpenPart) -> Part:
    for _ in range(MOST_TRIES):
        try:
            return _question(Exercise.objects.values_list("revision", flat=True).get(pk=shown.exercise)).parts[
                shown.part
            ]
        except DatabaseError:
            connection.close()
            await asyncio.sleep(RETRY_SECONDS)
    raise RefusedError("The database did not come back.")


async def _lasts_until(moment: float, ended: asyncio.Event) -> bool:
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(moment - time.monotonic()):
            await ended.wait()
    return not ended.is_set()


def likely_answer(part: Part, attempt: int, chance: random.Random) -> Answer:
    """A calculation is answered with its working. A second try is right."""
    is_right = attempt > 1 or chance.random() < SHARE_RIGHT
    answer = part.right_answer() if is_right else chance.choice(part.wrong_answers())
    if grader_for(part).has_answer_marks:
        return Answer(lines=(*(step.maths for step in part.solution[:-1] if step.maths), answer.text))
    return answer


def fields_of(answer: Answer) -> list[tuple[str, str]]:
    stored = answer.stored().items()
    return [(name, str(each)) for name, value in stored for each in (value if isinstance(value, list) else [value])]


@dataclass
class Student:
    """Practises, or does the class's assignment if there is a `sitting`."""

    browser: Browser
    username: str
    sitting: int | None = None
    page: Page = field(default_factory=lambda: Page("", ""))
    ahead: Page | None = None
    lesson_pages: list[str] = field(default_factory=list)
    acknowledged: dict[OpenPart, Answer] = field(default_factory=dict)
    photos: list[int] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.chance, self.last_sent = random.Random(self.username), Answer()

    @property
    def shown(self) -> OpenPart | None:
        found = ANSWER_FORM.search(self.page.text)
        return OpenPart(found[1], *map(int, found.groups()[1:])) if found else None

    async def arrive(self) -> None:
        await self.browser.sign_in(self.username)
        if self.sitting:
            self.page = await self.browser.open("start", f"/homework/{self.sitting}/start/", {})
        await self.go_on()

    async def go_on(self) -> None:
        """A run's summary and a finished assignment both lead to more practice."""
        if self.shown:
            return None
        if self.ahead and (address := self.ahead.find(r'data-shown-url="([^"]+)"')):
            self.page, self.ahead = self.ahead, None
            await self.browser.request("shown", address, {"seconds": "0"})
        for _ in range(MOST_TRIES):
            if self.shown:
                return self._weigh_up_lesson()
            link = html.unescape(self.page.find(r'href="([^"]+)" data-next'))
            self.page = await self.browser.open("next question", link or "/practice/?topic=")
        raise RefusedError(f"{self.username} cannot reach a question.")

    def _weigh_up_lesson(self) -> None:
        """One that is offered is read a page at a time, on top of the questions."""
        offered = html.unescape(self.page.find(r'class="button primary" href="(/lessons/[^"]+)"'))
        if offered and not self.lesson_pages and self.chance.random() < SHARE_OF_LESSONS_TAKEN:
            self.lesson_pages = [offered.replace("?", f"{page}?") for page in ("", "example/", "together/")]

    async def fetch_ahead(self) -> None:
        """As static/js/next-question.js does, once a mark has ended the question."""
        self.ahead, address = None, html.unescape(self.page.find(r'data-ahead="([^"]+)"'))
        if address and " data-next>" in self.page.text:
            tries = self.page.find(r'data-tries="(\d+)"')
            self.ahead = await self.browser.ask_once("next question", f"{address}&tries={tries}")

    async def work(self, *, every_seconds: float, until: asyncio.Event) -> None:
        """By the clock, so that a slow server does not lighten its own load."""
        due = time.monotonic() + self.chance.uniform(0, every_seconds)
        reaches = partial(_lasts_until, ended=until)
        # Some are still reading a mark from the last spell of work.
        if not self.shown:
            due += 0.3 * every_seconds
            await reaches(due - 0.3 * every_seconds)
        while not until.is_set():
            await self.go_on()
            answer, at = await self.think(), due + self.chance.uniform(-0.1, 0.1) * every_seconds
            if self.lesson_pages and await reaches(at - 0.5 * every_seconds):
                await self.browser.open("lesson", self.lesson_pages.pop(0))
            for line, early in enumerate((0.25, 0.1), 1):
                if at - early * every_seconds > time.monotonic() and await reaches(at - early * every_seconds):
                    await self.type(answer)
                    await self.finish_line(answer, line)
            if await reaches(at):
                await self.send(answer)
                await self.fetch_ahead()
            await reaches(at + 0.15 * every_seconds)
            due += every_seconds

    async def think(self) -> Answer:
        shown = self.shown
        return likely_answer(await _part_of(shown), shown.attempt, self.chance)

    async def type(self, answer: Answer) -> None:
        shown = self.shown
        form = [("attempt", str(shown.attempt)), *fields_of(answer)]
        await self.browser.ask_once("typing", shown.action.replace("/answer/", "/draft/"), form)

    async def finish_line(self, answer: Answer, number: int) -> None:
        """Moving on to another line asks for ticks, where the work allows them."""
        if number < len(answer.lines) and (address := self.page.find(r'data-ticks="([^"]+)"')):
            await self.browser.ask_once("ticks", address, [("lines", line) for line in answer.lines[:number]])

    async def send(self, answer: Answer) -> None:
        shown = self.shown
        if shown.attempt == 1 or answer != self.last_sent:
            form = [("attempt", str(shown.attempt)), *fields_of(answer)]
            self.page, self.last_sent = await self.browser.swap("answer", shown.action, form), answer
            if REFUSAL not in self.page.text:
                self.acknowledged[shown] = answer
                return
        self.page = await self.browser.swap("give up", shown.action, {"give_up": "1"})
        if self.shown == shown:
            self.page = Page("", "")

    async def reach_camera(self) -> str:
        """Answers on until a question takes a photo."""
        await self.go_on()
        while not (camera := self.page.find(r'href="(/exercises/\d+/parts/\d+/photo/)"')):
            await self.send(await self.think())
            await self.go_on()
        return camera

    async def photograph(self, jpeg: bytes) -> None:
        reply = await self.browser.upload(await self.reach_camera(), jpeg)
        self.photos.append(int(reply.find(r"/photos/(\d+)/")))

    async def wait_for_check(self) -> None:
        """As the upload page's script does, until a job has decoded the photo and checked its quality."""
        address, headers = f"/photos/{self.photos[-1]}/progress/", {"Accept": "application/json"}
        for seconds in chain(SECONDS_BETWEEN_CHECKS, repeat(READING_PAGE_SECONDS, MOST_TRIES)):
            await asyncio.sleep(seconds)
            if json.loads((await self.browser.request("photo check", address, None, headers)).text)["is_checked"]:
                return

    async def wait_for_reading(self, *, until: asyncio.Event) -> None:
        while not until.is_set():
            await asyncio.sleep(READING_PAGE_SECONDS)
            if not (await self.browser.swap("photo progress", f"/photos/{self.photos[-1]}/progress/")).text:
                return

    async def hand_in_photo(self) -> None:
        """As it was read, or to the teacher if that cannot be marked."""
        address = f"/photos/{self.photos[-1]}/"
        if (await self.browser.open("confirm", address, {})).path == address:
            await self.browser.open("confirm", address, {"teacher": "1"})
        self.page = Page("", "")


@dataclass
class Teacher:
    browser: Browser
    username: str
    live_view: str

    async def arrive(self) -> None:
        await self.browser.sign_in(self.username)
        await self.browser.open("start", self.live_view)

    async def watch(self, *, until: asyncio.Event) -> None:
        due = time.monotonic() + random.Random(self.username).uniform(0, LIVE_VIEW_SECONDS)
        while await _lasts_until(due, until):
            await self.browser.ask_once("live view", self.live_view)
            due = max(due + LIVE_VIEW_SECONDS, time.monotonic())
