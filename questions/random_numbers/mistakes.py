"""Mistakes in the use of named numbers that the validator cannot see in any one version."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice

from i18n import gettext_lazy as _
from mathcore.tree import variables
from questions.content import Key, Part, Question
from questions.keys import amount_of
from questions.random_numbers.drawing import NAME, Draw, NamedNumbers, read_numbers
from questions.random_numbers.filling import SHOWN_SEED, filled
from questions.random_numbers.formulas import read_formula
from questions.random_numbers.placing import PLACEHOLDER, Notation, pieces_of
from questions.validator.marking import agrees, read
from questions.validator.report import Code, Unsound

DRAWS_COMPARED = 60
KEYS_COMPARED = 6
# After a number and a space it is a unit, or the r of a remainder. Before an equals sign it names the answer.
_NO_LETTER = re.compile(r"(?<=\]\]) +[A-Za-z]+\b|(?<=\]\])r(?= ?\[\[)|\b[A-Za-z]\w* *=(?= *\[\[)")
# As in [[2m]]m and [[p]]p.
_NAMED_FOR_ITS_UNIT = re.compile(r"\[\[[^\]]*([mgpsh])[^\]]*\]\]\1")
_NOT_ALGEBRA = re.compile(r"\\(?:text|mathrm)\{[^{}]*\}|\\[A-Za-z]+")
_ALGEBRA_IN_PROSE = re.compile(
    r"(?<![A-Za-z'’])(?![aA] +(?:[A-Za-z]{2}|\d))(?!(?<=\()[a-z]\))[A-Za-z](?![A-Za-z])"
    r"|(?<=[\d+=(])[a-z]{2,3}\b|\b[a-z]{2,3}(?= ?[+=^²])"
)


def mistakes_in(question: Question, place: int, versions: Sequence[Question]) -> Iterator[Unsound]:
    """In a part's key that is not proved. A teacher may overrule those that could be meant."""
    assert question.numbers
    part, numbers = question.parts[place], read_numbers(question.numbers)
    if part.is_written or not part.is_answered:
        return
    shown = [question.stem, *(text for each in question.parts for text in (each.prompt, *each.texts_shown))]
    if name := _name_outside_brackets(part, shown, numbers.names):
        message = _(
            "The answer has {name} outside [[ and ]], so students would have to type {name} itself. Put all that is to "
            "be worked out between them, as in [[{name} - 2]]. If you do mean a letter, give the number another name."
        )
        yield Unsound(Code.UNREADABLE, message.with_values(name=name))
    elif _key_stays_while_text_changes(place, versions):
        message = _(
            "The question's numbers change, but its answer never does. Write the answer with the named numbers, "
            "as in [[{name} - 2]], unless it is the same for all of them."
        )
        yield Unsound(Code.KEY_MISMATCH, message.with_values(name=min(numbers.names)))
    elif names := _names_not_shown(question, place, shown, numbers):
        message = _(
            "The answer depends on {names}, which students cannot tell from the question: two of them could read the "
            "same words and need different answers. Show it in the question, or take it out of the answer."
        )
        yield Unsound(Code.KEY_MISMATCH, message.with_values(names=", ".join(names)))


def _name_outside_brackets(part: Part, shown: list[str], names: frozenset[str]) -> str | None:
    used = {name for key in part.box_keys for answer in key.answers for name in _letters_in_answer(answer, key)}
    return min((used & names) - {name for text in shown for name in _letters_in_text(text)}, default=None)


def _letters_in_answer(answer: str, key: Key) -> set[str]:
    if _NAMED_FOR_ITS_UNIT.fullmatch(answer):
        return set()
    bare = PLACEHOLDER.sub("7", _NO_LETTER.sub("", answer))
    if key.is_text:
        return {bare}
    found = {word for word in re.findall(NAME, bare) if word[1:]}
    with suppress(Unsound):
        found |= variables(read(amount_of(bare)))
    return found


def _letters_in_text(text: str) -> set[str]:
    found: set[str] = set()
    for piece, notation in pieces_of(text, Notation.PROSE):
        bare = _NOT_ALGEBRA.sub(" ", PLACEHOLDER.sub("7", piece))
        found.update(bare if notation is Notation.LATEX else "".join(_ALGEBRA_IN_PROSE.findall(bare)))
        found.update(word for word in re.findall(NAME, bare) if word[1:])
    return found


def _key_stays_while_text_changes(place: int, versions: Sequence[Question]) -> bool:
    parts = [version.parts[place] for version in versions]
    keys = {(*(key.answers for key in part.box_keys), *part.texts_shown, *part.own_values) for part in parts}
    texts = {(version.stem, part.prompt) for version, part in zip(versions, parts, strict=True)}
    return len(keys) == 1 and len(texts) > 1


def _names_not_shown(question: Question, place: int, shown: list[str], numbers: NamedNumbers) -> list[str]:
    """Those that differ between two versions that read alike and have different answers."""
    answers = [key.answers[0] for key in question.parts[place].box_keys if key.answers]
    in_text, in_key = (
        [read_formula(inner, numbers.names) for text in texts for inner in PLACEHOLDER.findall(text)]
        for texts in (shown, answers)
    )
    shown_bare = {formula.text for formula in in_text if not formula.rounding}
    if all(formula.names <= shown_bare for formula in in_key):
        return []
    first_with: dict[tuple[str, ...], tuple[Draw, tuple[str, ...]]] = {}
    compared = 0
    for draw in numbers.with_neighbours(list(islice(numbers.draws(SHOWN_SEED), DRAWS_COMPARED))):
        with suppress(ArithmeticError, Unsound):
            amounts = numbers.amounts(draw)
            text, key = (tuple(str(each.amount(amounts)) for each in formulas) for formulas in (in_text, in_key))
            other, its_key = first_with.setdefault(text, (draw, key))
            if key == its_key:
                continue
            if (compared := compared + 1) > KEYS_COMPARED:
                break
            if not _keys_agree(*(filled(question, each).parts[place] for each in (draw, other))):
                return [name for name in draw if draw[name] != other[name]]
    return []


def _keys_agree(first: Part, second: Part) -> bool:
    """Factors and roots may come in either order."""
    pairs = zip(first.box_keys, second.box_keys, strict=True)
    return all(
        one.answers[0] in other.answers
        or (not one.is_text and agrees(one.answers[0], other.answers[0], one.tolerance, one.unit))
        for one, other in pairs
    )
