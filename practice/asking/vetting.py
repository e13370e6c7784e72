"""Whether a model's reply may be shown to the student."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from grading.languages import WORDS
from grading.progress import PartProgress, Progress
from mathcore.prose import first_unproved, formulas_of, gives_away, says_a_number
from mathcore.prose.formulas import clauses_of, node_of
from mathcore.tree import Node, variables
from mathcore.working.shapes import is_statement
from practice.models.asking import Withheld
from questions.content import Part

_EQUALS = re.compile(WORDS.says_equals, re.IGNORECASE)
_AGREES = re.compile(f"{WORDS.agrees}|{WORDS.calls_it_right}", re.IGNORECASE)
_NAMES_AN_OPTION = re.compile(WORDS.names_an_option, re.IGNORECASE)
# An A that begins a sentence is a word, unless it is said to be something.
_OPTION_LETTER = re.compile(r"(?<![A-Za-z])(?:[B-H]|A(?! (?!is|looks|works|fits)[a-z$\d]))(?![A-Za-z])|\([a-h]\)")


def can_be_guarded(part: Part) -> bool:
    """A proof, a drawing, a sign or one of two options can be given away by words that no check would see."""
    answers = [*part.option_texts, *(answer for key in part.box_keys for answer in key.answers)]
    has_a_key = bool(part.box_keys) or (bool(part.right_answer().choices) and not part.has_two_options)
    return has_a_key and all(re.search(r"\w", answer) for answer in answers)


def secret_parts(progress: Progress) -> list[PartProgress]:
    return [
        state for state in progress.parts if state.part.is_answered and not (state.is_right or state.shows_solution)
    ]


def fault_in(reply: str, progress: Progress, asked: Sequence[str]) -> Withheld | None:
    """`asked` is all that the student has asked about this question."""
    for state in secret_parts(progress):
        question = " ".join(
            [progress.question.text_of(state.shown_part), f"${state.part.given}$" if state.part.given else ""]
        )
        if _gives_key(reply, state, question):
            return Withheld.GIVES_KEY
        guesses = [*asked, *state.draft.all_lines[-1:]]
        if _AGREES.search(reply) and any(_gives_key(each, state, question) for each in guesses):
            return Withheld.GIVES_KEY
    if first_unproved(reply, facts=list(_facts(progress)), rules=list(_rules(progress))) or _calculates_in_words(reply):
        return Withheld.UNPROVED
    return None


def _gives_key(text: str, state: PartProgress, question: str) -> bool:
    for part in (state.part, state.shown_part)[: 1 + (state.part != state.shown_part)]:
        for key in part.box_keys:
            if key.is_text and any(_has_words(text, answer) for answer in key.answers):
                return True
            if not key.is_text and gives_away(text, key.answers, question=question, unit=key.unit or ""):
                return True
        if (right := part.right_answer().choices) and _points_to_an_option(text, part.option_texts, right, question):
            return True
    return False


def _points_to_an_option(text: str, options: Sequence[str], right: Sequence[int], question: str) -> bool:
    """Ruling the others out names the right one too."""
    plain = unicodedata.normalize("NFKC", text)
    if _NAMES_AN_OPTION.search(plain) or _OPTION_LETTER.search(plain):
        return True
    for number, option in enumerate(options):
        if _has_words(text, option) and (number in right or not _has_words(question, option)):
            return True
        values = [formula.text for formula in formulas_of(option)] if number in right else []
        if gives_away(text, values, question=question):
            return True
    return False


def _has_words(text: str, phrase: str) -> bool:
    def spelt(words: str) -> str:
        bare = re.sub(r"\\[a-zA-Z]+", " ", unicodedata.normalize("NFKC", words)).casefold()
        return " ".join(re.findall(r"[a-z]+|\d+|\w", bare))

    return bool(spelt(phrase)) and f" {spelt(phrase)} " in f" {spelt(text)} "


def _calculates_in_words(reply: str) -> bool:
    """ "Three times four is thirteen" is an equation that cannot be checked."""
    for formula in reversed(list(formulas_of(reply))):
        if formula.node and is_statement(formula.node):
            reply = f"{reply[: formula.start]};{reply[formula.end :]}"
    for clause in clauses_of(reply):
        for equals in _EQUALS.finditer(clause):
            if says_a_number(clause[: equals.start()]) and says_a_number(clause[equals.end() :]):
                return True
    return False


def _facts(progress: Progress) -> Iterator[Node]:
    """The equation that is being worked on, or else those that the question states."""
    part = (progress.first_open or progress.parts[-1]).part
    stated = (
        [node_of(part.given)]
        if part.given
        else [each.node for each in formulas_of(progress.exercise.question.text_of(part))]
    )
    return (node for node in stated if node and is_statement(node) and variables(node))


def _rules(progress: Progress) -> Iterator[Node]:
    """Such as a² + b² = c², where the question's own hints or solution state it."""
    for state in progress.shown_parts:
        steps = state.part.solution
        for text in (*state.part.hints, *(step.text for step in steps), *(f"${step.maths}$" for step in steps)):
            yield from (formula.node for formula in formulas_of(text) if formula.node and variables(formula.node))
