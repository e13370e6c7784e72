"""Breaks the server that the drill started, and nothing else."""

import asyncio
import contextlib
import random
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import cycle

import psutil
from django.conf import settings

from benchmarks.faults import disk
from benchmarks.faults.tripwires import MOMENTS, wire_at
from benchmarks.load.servers import Postgres, Stepmark
from tests.scripted_model import Request, Stall

# The server must be back at work before the next kill, or most kills would hit nothing.
ANSWERS_BETWEEN_WEB_KILLS = 15
PATIENCE_SECONDS = 90
WORKER_KILL_SECONDS = 1.5
OUTAGE_SECONDS, CALM_SECONDS = 12, 25
HUNG = "model calls left hanging"


class NoRecoveryError(Exception):
    pass


async def wait_until(has_happened: Callable[[], bool], what: str, seconds: float = PATIENCE_SECONDS) -> None:
    deadline = time.monotonic() + seconds
    while not has_happened():
        if time.monotonic() > deadline:
            raise NoRecoveryError(f"Waited {seconds} s for {what}.")
        await asyncio.sleep(0.2)


@dataclass
class Saboteur:
    server: Stepmark
    postgres: Postgres | None
    answers_so_far: Callable[[], int]
    answers_put_off: Callable[[], int]
    kills_wanted: int
    kills: Counter[str] = field(default_factory=Counter)
    outages: Counter[str] = field(default_factory=Counter)
    chance: random.Random = field(default_factory=lambda: random.Random(3))
    killed: list[psutil.Process] = field(default_factory=list)
    is_model_stalled: bool = False

    @property
    def is_done(self) -> bool:
        return self.kills.total() >= self.kills_wanted

    @property
    def has_caused_every_outage(self) -> bool:
        return len(self.outages) == (5 if self.postgres else 3)

    async def run(self) -> None:
        await asyncio.gather(self._kill_web(), self._kill_workers(), self._cause_outages())

    def model_reply(self, request: Request) -> object:
        if self.is_model_stalled:
            self.outages[HUNG] += 1
            return Stall()
        return {"lines": [{"latex": line, "confidence": 0.95} for line in ("2x+3=11", "2x=8", "x=4")]}

    async def _kill_web(self) -> None:
        for target in cycle([*MOMENTS, "web", "web", "web parent"]):
            wanted = self.answers_so_far() + ANSWERS_BETWEEN_WEB_KILLS
            await wait_until(lambda wanted=wanted: self.answers_so_far() >= wanted, "answers to be taken again")
            if self.is_done:
                return
            if target in MOMENTS:
                wire = wire_at(target)
                wire.touch()
                await wait_until(lambda wire=wire: not wire.exists(), f"a kill {target}")
                self.kills[target] += 1
            else:
                self._kill(target)

    async def _kill_workers(self) -> None:
        while not self.is_done:
            await asyncio.sleep(WORKER_KILL_SECONDS)
            # Or no worker might live long enough to call the model.
            if self.is_model_stalled and not self.outages[HUNG]:
                continue
            self._kill("worker parent" if self.chance.random() < 0.05 else "worker")

    def _kill(self, kind: str) -> None:
        if alive := [each for each in self.server.processes().get(kind, []) if each not in self.killed]:
            self.killed.append(self.chance.choice(alive))
            with contextlib.suppress(psutil.NoSuchProcess):
                self.killed[-1].kill()
                self.kills[kind] += 1

    async def _cause_outages(self) -> None:
        while not self.is_done:
            restart = self._restart_postgres
            for outage in (self._fill_disk, self._stall_model, restart, self._break_storage, restart):
                await asyncio.sleep(CALM_SECONDS / 4)
                await outage()
                print(f"{self.kills.total()} kills, {self.answers_so_far()} answers, {dict(self.outages)}", flush=True)
                if self.is_done and self.has_caused_every_outage:
                    return

    async def _stall_model(self) -> None:
        self.is_model_stalled, hung = True, self.outages[HUNG]
        with contextlib.suppress(NoRecoveryError):
            await wait_until(lambda: self.outages[HUNG] > hung, "a call to the model", 3 * OUTAGE_SECONDS)
        await asyncio.sleep(OUTAGE_SECONDS)
        self.is_model_stalled = False

    async def _restart_postgres(self) -> None:
        if self.postgres:
            mode = (
                "fast"
                if self.outages["PostgreSQL immediate stops"] > self.outages["PostgreSQL fast stops"]
                else "immediate"
            )
            await asyncio.to_thread(self.postgres.stop, mode)
            await asyncio.to_thread(self.postgres.start)
            self.outages[f"PostgreSQL {mode} stops"] += 1

    async def _break_storage(self) -> None:
        """A file stands where the folder was, so every read and write fails, even for root."""
        files = settings.MEDIA_ROOT
        away = files.rename(files.with_name("files-away"))
        try:
            files.touch()
            await asyncio.sleep(OUTAGE_SECONDS)
        finally:
            files.unlink()
            away.rename(files)
        self.outages["storage failures"] += 1

    async def _fill_disk(self) -> None:
        """It counts once answers have been turned away, since a database has some room of its own to use up."""
        ballast, before = settings.STEPMARK_HOME.parents[1] / "ballast", self.answers_put_off()
        try:
            for _ in range(2 * OUTAGE_SECONDS):
                await asyncio.to_thread(disk.fill, ballast)
                await asyncio.sleep(1)
            if self.answers_put_off() > before:
                self.outages["full disks that turned answers away"] += 1
        finally:
            ballast.unlink()
        # PostgreSQL stops if it cannot write its log.
        if self.postgres and not self.postgres.is_running:
            await asyncio.to_thread(self.postgres.start)
