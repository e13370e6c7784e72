"""What Kolibri's exercise page sends, after its AssessmentWrapper/index.vue and useProgressTracking.js.

The browser holds the questions and marks them, so typing and Next send nothing. A first try is sent at once. A second
try waits, and goes with the next first try.
"""

import asyncio
import contextlib
import random
import time
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

import aiohttp

from benchmarks.load.browser import TIMEOUT_SECONDS, Browser, RefusedError, Timing
from benchmarks.load.people import SHARE_RIGHT

SESSION = "/api/auth/session/"
PROGRESS = "/api/logger/trackprogress/"
# Kolibri signs out whoever has sent no heartbeat for twice as long.
HEARTBEAT_SECONDS = 600


@dataclass
class Learner:
    """Practises the exercise, or does it in the class's lesson if there is a `lesson_id`."""

    browser: Browser
    username: str
    node_id: str
    lesson_id: str | None
    answered_at: list[float] = field(default_factory=list)
    # Tries that Kolibri has acknowledged, by attempt.
    acknowledged: Counter[str] = field(default_factory=Counter)
    marks: list[int] = field(default_factory=list)
    unsent: list[dict[str, Any]] = field(default_factory=list)
    to_put_right: dict[str, Any] | None = None
    progress: float = 0

    def __post_init__(self) -> None:
        self.chance = random.Random(self.username)

    async def arrive(self) -> None:
        await self.send_heartbeat()
        await self._call("sign in", "POST", SESSION, {"username": self.username})
        node = await self._call("start", "GET", f"/api/content/contentnode/{self.node_id}/")
        self.items = node["assessmentmetadata"]["assessment_item_ids"]
        self.mastery = node["assessmentmetadata"]["mastery_model"]
        opening = {name: node[name] for name in ("content_id", "channel_id", "kind")}
        opening |= {"node_id": self.node_id, "mastery_model": self.mastery}
        if self.lesson_id:
            opening["lesson_id"] = self.lesson_id
        self.session_id = (await self._call("start", "POST", PROGRESS, opening))["session_id"]

    async def send_heartbeat(self) -> None:
        await self._call("heartbeat", "PUT", f"{SESSION}current/", {"active": False})
        self.heartbeat_due = time.monotonic() + HEARTBEAT_SECONDS

    async def work(self, *, every_seconds: float, until: asyncio.Event) -> None:
        """By the clock, and as unevenly as Stepmark's students."""
        due = time.monotonic() + self.chance.uniform(0, every_seconds)
        while True:
            at = due + self.chance.uniform(0, 0.2) * every_seconds
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(until.wait(), at - time.monotonic())
            if until.is_set():
                return
            await self.answer(every_seconds)
            due += every_seconds

    async def answer(self, seconds: float) -> None:
        self.answered_at.append(time.monotonic())
        if attempt := self.to_put_right:
            self.unsent, self.to_put_right = [_try_at(attempt["item"], True, 2 * seconds) | {"id": attempt["id"]}], None
            return
        is_right = self.chance.random() < SHARE_RIGHT
        tries = [*self.unsent, _try_at(self.items[len(self.marks) % len(self.items)], is_right, seconds)]
        self.marks.append(int(is_right))
        update = {"interactions": tries, "time_spent_delta": len(tries) * seconds}
        progress = max(0.001, min(1, sum(self.marks[-self.mastery["n"] :]) / self.mastery["m"]))
        if progress > self.progress:
            update["progress_delta"], self.progress = round(progress - self.progress, 3), progress
        self.unsent = []
        attempts = (await self._call("answer", "PUT", f"{PROGRESS}{self.session_id}/", update))["attempts"]
        self.acknowledged.update(attempt["id"] for attempt in attempts)
        self.to_put_right = None if is_right else attempts[-1]

    async def _call(self, kind: str, method: str, path: str, body: Any = None) -> Any:
        session, began, error = self.browser.session, time.monotonic(), ""
        token = next((cookie.value for cookie in session.cookie_jar if cookie.key == "kolibri_csrftoken"), "")
        headers = {"X-CSRFToken": token, "X-Requested-With": "XMLHttpRequest"}
        try:
            async with session.request(
                method, path, json=body, headers=headers, timeout=aiohttp.ClientTimeout(TIMEOUT_SECONDS)
            ) as response:
                if response.ok:
                    return await response.json()
                error = f"HTTP {response.status}"
        except (aiohttp.ClientError, TimeoutError) as failure:
            error = type(failure).__name__
        finally:
            self.browser.timings.append(Timing(kind, began, time.monotonic() - began, error))
        raise RefusedError(f"{path}: {error}")


def _try_at(item: str, is_right: bool, seconds: float) -> dict[str, Any]:
    """Its answer is smaller than the state of a real question's widgets."""
    return {
        "item": item,
        "correct": int(is_right),
        "complete": is_right,
        "time_spent": seconds,
        "hinted": False,
        "error": False,
        "answer": {"question": {"numeric-input 1": {"currentValue": "4" if is_right else "7"}}, "hints": []},
    }
