"""What an edit has changed in a question: the shape of its answers, what a student reads, or its key."""

from typing import Any

from questions.content import Part, PartType, Question
from questions.options import option_texts

ONE_BOX = {PartType.NUMERIC, PartType.EXPRESSION}


def answers_still_fit(before: Question, after: Question) -> bool:
    """An answer names parts, options and blanks by their places, so those must not have moved."""
    return (
        len(before.parts) == len(after.parts)
        and all(map(_part_still_fits, before.parts, after.parts))
        and not _moved([part.prompt for part in before.parts], [part.prompt for part in after.parts])
    )


def _part_still_fits(before: Part, after: Part) -> bool:
    rights = {pair.right for pair in after.pairs}
    return (
        (before.type == after.type or {before.type, after.type} <= ONE_BOX)
        and len(before.blanks) == len(after.blanks)
        and not _moved([option.text for option in before.options], [option.text for option in after.options])
        and not _moved(
            [pair.left for pair in before.pairs if pair.left], [pair.left for pair in after.pairs if pair.left]
        )
        # A match is stored as its text.
        and all(pair.right in rights for pair in before.pairs)
    )


def _moved(before: list[str], after: list[str]) -> bool:
    return len(before) != len(after) or any(old != new and old in after for old, new in zip(before, after, strict=True))


def reads_the_same(before: Question, after: Question) -> bool:
    """Only then is a student who has `before` on their screen or sheet sure to be answering `after`."""
    return answers_still_fit(before, after) and _wording(before) == _wording(after)


def _wording(question: Question) -> list[Any]:
    return [question.stem.split(), question.figure, *map(_part_wording, question.parts)]


def _part_wording(part: Part) -> list[Any]:
    return [
        part.prompt.split(),
        [text.split() for text in option_texts(part)],
        [pair.left.split() for pair in part.pairs if pair.left],
        {name: value for name, value in (part.grid or {}).items() if name != "answer"},
    ]


def has_the_same_marks(before: Question, after: Question) -> bool:
    return [part.marks for part in before.parts] == [part.marks for part in after.parts]


def has_the_same_key(before: Question, after: Question) -> bool:
    return list(map(_key, before.parts)) == list(map(_key, after.parts))


def part_has_the_same_key(before: Part, after: Part) -> bool:
    return _key(before) == _key(after)


def is_marked_alike(before: Question, after: Question) -> bool:
    """Marking again would give the same marks, and name the same mistakes."""

    def mistakes(question: Question) -> list[Any]:
        return [(part.misconceptions, part.options) for part in question.parts]

    return has_the_same_key(before, after) and has_the_same_marks(before, after) and mistakes(before) == mistakes(after)


def _key(part: Part) -> list[Any]:
    return [
        (part.type, part.key, part.given, part.blanks, part.pairs, part.follow_through),
        [option.credit for option in part.options],
        (part.reference, part.key_points, part.rubric, part.scheme, part.grid, part.proof, part.conditions),
    ]
