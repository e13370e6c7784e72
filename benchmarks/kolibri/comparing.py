"""Signs both schools in, finds how many each serves, and judges the ratio."""

import asyncio
import contextlib
import gc
import time

from benchmarks.kolibri.capacity import Search, Step
from benchmarks.kolibri.sides import KolibriSide, Side, StepmarkSide
from benchmarks.load.report import Report
from benchmarks.load.school import CLASS_SIZE
from benchmarks.load.speed import MOST_TIMES_FLOOR_AT_95

LEAST_TIMES_KOLIBRI = 2


async def compare(
    ours: StepmarkSide | None,
    theirs: KolibriSide | None,
    report: Report,
    *,
    school: int,
    step_seconds: float,
    bound_ms: float | None,
) -> None:
    sides, began = [side for side in (ours, theirs) if side], time.monotonic()
    async with contextlib.AsyncExitStack() as closing:
        await asyncio.gather(*(side.arrive(closing) for side in sides))
        report.say(f"Signed in, after {time.monotonic() - began:.0f} s")
        bound_ms = bound_ms or MOST_TIMES_FLOOR_AT_95 * await ours.floor_seconds() * 1000
        report.say(f"\nServed means no error, keeping up with the clock, and a p95 within {bound_ms:.0f} ms.")
        # This program shares the cores, and its pauses would be counted as the servers'.
        gc.freeze()
        search = Search(report, bound_ms / 1000, step_seconds)
        steps = await asyncio.gather(*(search.most_served(side, school) for side in sides))
    if theirs:
        theirs.judge_logs(report)
    for side, step in zip(sides, steps, strict=True):
        # Kolibri has no target of its own.
        report.judge(bool(step) or side is theirs, _capacity(side, step, school, bound_ms))
    if ours and theirs:
        report.judge(*_verdict(*(step.students if step else 0 for step in steps), school))


def _capacity(side: Side, step: Step | None, school: int, bound_ms: float) -> str:
    if not step:
        return f"{side.name} serves no whole class within {bound_ms:.0f} ms"
    limit = ", the whole school," if step.students == school else ""
    return f"{side.name} serves {step.students} students{limit} within {bound_ms:.0f} ms: {step}"


def _verdict(ours: int, theirs: int, school: int) -> tuple[bool, str]:
    if not theirs:
        # Kolibri may still serve nearly one class.
        return ours >= LEAST_TIMES_KOLIBRI * CLASS_SIZE, f"Stepmark serves {ours} students, and Kolibri under a class"
    figure = f"Stepmark serves {ours / theirs:.2f} times as many as Kolibri (at least {LEAST_TIMES_KOLIBRI})"
    if ours >= LEAST_TIMES_KOLIBRI * theirs:
        return True, figure
    return False, figure + ("; this school is too small to tell, so raise --students" if ours == school else "")
