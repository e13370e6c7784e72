"""Questions that show a teacher what a skill asks. They are not stored, and are set to nobody."""

import secrets
from collections.abc import Iterable
from contextlib import suppress

from django.utils.translation import get_language

from accounts.models import School
from curriculum.generators import catalogue, generate
from curriculum.generators.generating import CannotGenerate
from curriculum.pool import conventions_of
from i18n import SOURCE_LANGUAGE
from questions.content import Question
from questions.request import GenerationRequest


def samples_of(skill: str, school: School, *, only_middling: bool = False) -> list[tuple[int, Question]]:
    """One for each difficulty, with fresh numbers. None for a skill with no generator."""
    levels = catalogue()[skill].difficulties if skill in catalogue() else ()
    wanted: Iterable[int] = levels[len(levels) // 2 :][:1] if only_middling else levels
    samples = []
    for level in wanted:
        request = GenerationRequest(skill, level, get_language() or SOURCE_LANGUAGE, conventions=conventions_of(school))
        with suppress(CannotGenerate):
            samples.append((level, generate(request, secrets.randbits(31)).question))
    return samples
