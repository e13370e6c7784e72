"""Ticking and crossing lines of working while they are being typed."""

import zlib
from typing import cast

from django.db import transaction

from grading.graders.protocol import Marking
from grading.line_signs import ticks_of
from grading.marking import unsent_marking
from grading.models import Exercise
from grading.outcomes import Finding
from grading.progress import progress_of
from questions.answers import Answer
from questions.parts.typed import TypedPart

MOST_CROSSES_COUNTED = 3


def tick_lines(exercise: Exercise, part: int, answer: Answer, language: str) -> list[Finding]:
    """One for each line, or none where that help is not allowed. Each new cross counts as a hint."""
    progress = progress_of(exercise).parts[part]
    if not progress.ticks_lines or progress.policy.holds_keys_back(exercise):
        return []
    ticks = ticks_of(cast(Marking[TypedPart], unsent_marking(exercise, part, Answer(lines=answer.lines), language)))
    _count_crosses(exercise, part, [each.text for each in ticks if each.status == "wrong"])
    return ticks


def _count_crosses(exercise: Exercise, part: int, lines: list[str]) -> None:
    def counted() -> list[int]:
        stamps = [zlib.crc32("".join(line.split()).encode()) for line in lines]
        return list(dict.fromkeys([*exercise.crossed_lines.get(str(part), []), *stamps]))[:MOST_CROSSES_COUNTED]

    if len(counted()) > exercise.crosses_on(part):
        with transaction.atomic():
            exercise.lock()
            exercise.crossed_lines[str(part)] = counted()
            exercise.save(update_fields=["crossed_lines"])
