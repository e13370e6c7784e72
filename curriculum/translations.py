"""A generated question in another language, made again from its seed.

It is only ever shown. Answers are marked against the revision that was set, so a change of language changes no mark.
"""

import json
import re
from dataclasses import replace
from functools import lru_cache
from typing import Any

from django.utils.translation import get_language

from curriculum.generators import propose
from curriculum.generators.generating import CannotGenerate, Generated
from curriculum.languages import language_for
from curriculum.pool import asking_behind, conventions_behind
from questions.content import Question
from questions.models import Revision
from questions.request import GenerationRequest
from questions.validator import Standing, validate

# The fields that are all words. A proof's givens and goal are in its task too, in no language.
_WORDS = frozenset({"language", "stem", "figure", "prompt", "hints", "solution", "feedback", "givens", "goal"})
_NEVER_MARKED = _WORDS | {"offers_working"}
# Words that may hold mathematics: an option, an item to order, or the name of a bar, an axis or a set.
_LABELS = frozenset({"text", "items", "name", "title", "sets"})
_WORD_IN_A_FORMULA = re.compile(r"\\text\{.*?\}")
_FORMULA = re.compile(r"(?<!\\)\$.+?\$")


def shown_question(revision: Revision) -> Question:
    """In the active language, or as it was written where no translation has the very same mathematics."""
    language = get_language()
    if not language or language == revision.question.language:
        return revision.question
    if language not in revision.translations:
        revision.translations[language] = _translation(revision, language) or revision.question
    return revision.translations[language]


def with_shown_feedback(text: str, revision: Revision, part: int) -> str:
    """`text`, with what the question says of a known error or its first step as the shown question says it."""
    written, shown = revision.question, shown_question(revision)
    if shown is not written:
        translated = dict(zip(_feedback_in(written, part), _feedback_in(shown, part), strict=True))
        if found := max((each for each in translated if each in text), key=len, default=""):
            return text.replace(found, translated[found])
    return text


def _translation(revision: Revision, language: str) -> Question | None:
    item = revision.item
    if item.seed is None or item.skill_id is None:
        return None
    conventions = conventions_behind(item)
    # The key is in the money of the first language, so the story must stay in it.
    currency = conventions.currency or language_for(item.language).usual_currency
    request = GenerationRequest(
        item.skill_id,
        item.difficulty,
        language,
        interests=(item.interest,) if item.interest else (),
        conventions=replace(conventions, currency=currency),
        asking=asking_behind(item),
    )
    made = _proved(request, item.seed)
    if made is None or str(made.version) != item.generator_version:
        return None
    is_the_same = _mathematics(made.question.model_dump()) == _mathematics(revision.question.model_dump())
    return made.question if is_the_same else None


@lru_cache(maxsize=512)
def _proved(request: GenerationRequest, seed: int) -> Generated | None:
    try:
        made = propose(request, seed)
    except CannotGenerate:
        return None
    return made if validate(made.question).standing is Standing.PROVED else None


def _mathematics(value: Any, field: str = "") -> Any:
    """All but the words, so that a field that is added later must be equal too."""
    if field in ("task", "conditions"):
        return json.dumps(value, sort_keys=True)
    if isinstance(value, dict):
        return {name: _mathematics(each, name) for name, each in value.items() if name not in _NEVER_MARKED}
    if isinstance(value, list | tuple):
        return [_mathematics(each) for each in value]
    if field in _LABELS:
        return _FORMULA.findall(_WORD_IN_A_FORMULA.sub("", value))
    return _WORD_IN_A_FORMULA.sub("", value) if isinstance(value, str) else value


def _feedback_in(question: Question, number: int) -> list[str]:
    part = question.parts[number]
    starts = ("".join(step.text for step in part.solution[:1]), "".join(part.hints[:1]))
    return [*(each.feedback for each in part.feedback_given()), *starts]
