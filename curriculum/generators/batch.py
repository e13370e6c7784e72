"""Many questions on one skill, and each as a flat row for other programs."""

import random
from collections.abc import Iterator
from typing import Any

from curriculum.generators.discovery import catalogue
from curriculum.generators.generating import Generated, generate
from questions.content import Question
from questions.request import GenerationRequest


def batch(
    skill: str, count: int, seed: int, language: str, difficulty: int | None = None, interests: tuple[str, ...] = ()
) -> Iterator[Generated]:
    """Each difficulty in turn unless one is given, with no question twice while there is another."""
    levels = (difficulty,) if difficulty else catalogue()[skill].difficulties
    seeds = random.Random(f"{skill}/{seed}")
    seen: frozenset[str] = frozenset()
    for place in range(count):
        request = GenerationRequest(skill, levels[place % len(levels)], language, interests, avoid=seen)
        item = generate(request, seeds.randrange(2**31))
        seen |= {item.fingerprint}
        yield item


def as_row(item: Generated) -> dict[str, Any]:
    """The flat fields describe the first part. `question` holds everything."""
    question = item.question
    part, key = question.parts[0], question.parts[0].single_key
    row = {
        "id": f"{item.skill}/{item.version}/{item.difficulty}/{item.seed}",
        "skill": item.skill,
        "difficulty": item.difficulty,
        "shape": item.shape,
        "language": question.language,
        "type": part.type,
        "text": _whole_text(question),
        "given": part.given or None,
        "key": key.answers[0] if key else None,
        "form": key.form if key else None,
        "tolerance": key.tolerance if key else None,
        "unit": key.unit if key else None,
        "solution": [f"{step.text} {f'${step.maths}$' if step.maths else ''}".strip() for step in part.solution],
        "working": [step.maths for step in part.solution if step.maths] if part.takes_working else None,
        "hints": list(part.hints),
        "misconceptions": [error.model_dump() for error in part.known_errors],
        "question": question.model_dump(mode="json", exclude_defaults=True, exclude={"figure": {"svg"}}),
    }
    if part.conditions:
        row |= part.conditions.model_dump(mode="json")
    if question.figure:
        row["figure"] = question.figure.svg
    return row


def _whole_text(question: Question) -> str:
    lines = [question.stem]
    for letter, part in zip("abcdefgh", question.parts, strict=False):
        lines.append(f"({letter}) {part.prompt}" if len(question.parts) > 1 else part.prompt)
        lines += [f"{label}. {text}" for label, text in zip("ABCDEFGH", part.option_texts, strict=False)]
    return "\n".join(line for line in lines if line)
