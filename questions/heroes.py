"""Putting a student into a story. It is done as the page is shown, so a nickname is never stored or sent with it."""

import re

from questions.content import Question
from questions.richtext import as_literal

_FORMULA = r"(?<!\\)\$[^$\s](?:[^$]*[^$\s])?\$"


def starring(question: Question, nickname: str) -> Question:
    if not (question.hero and nickname.strip()) or _is_taken(nickname.strip(), question):
        return question
    hero = re.compile(rf"({_FORMULA})|(?<![A-Za-z]){re.escape(question.hero)}(?![a-z])")

    def retold(text: str) -> str:
        return hero.sub(lambda found: found[1] or as_literal(nickname.strip()), text)

    parts = tuple(
        part.model_copy(
            update={
                "prompt": retold(part.prompt),
                "hints": tuple(map(retold, part.hints)),
                "solution": tuple(step.model_copy(update={"text": retold(step.text)}) for step in part.solution),
            }
        )
        for part in question.parts
    )
    return question.model_copy(update={"stem": retold(question.stem), "parts": parts})


def _is_taken(nickname: str, question: Question) -> bool:
    """Two people of one name, or a person named after a thing in the story, would make it unsolvable."""
    story = " ".join([question.stem, *(part.prompt for part in question.parts)])
    return bool(re.search(rf"(?<![A-Za-z]){re.escape(nickname)}(?![A-Za-z])", story, re.IGNORECASE))
