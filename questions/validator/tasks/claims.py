"""Whether a statement of the form "if … then …" is true, and what refutes it."""

import re
from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cache
from itertools import permutations

from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from mathcore.algebra import is_true
from mathcore.algebra.comparison import implies
from questions.figures.plane import polar
from questions.validator.drawing import angle_at
from questions.validator.marking import read
from questions.validator.registry import derives_key
from questions.validator.tasks.drawings import PAIRS, kind_of_pair, latex, the_only

_INSTRUCTION = re.compile(r"(?:Draw|Join|Extend|Find|Measure|Construct|Bisect)\b")
_BEING = {
    **PAIRS,
    # In English these names are often kept for parallel lines.
    **{
        name: pgettext_lazy("two angles are", "{kind} on any two lines", kind=PAIRS[name])
        for name in ("corresponding", "alternate", "co-interior")
    },
    "equal": pgettext_lazy("two angles are", "equal"),
    "supplementary": pgettext_lazy("two angles are", "supplementary"),
    "right": pgettext_lazy("two angles are", "right angles"),
    "same supplement": pgettext_lazy("two angles are", "supplements of the same angle"),
    "same complement": pgettext_lazy("two angles are", "complements of the same angle"),
}
_MEASURING = {
    "equal": pgettext_lazy("two angles", "are equal"),
    "supplementary": pgettext_lazy("two angles", "add up to 180°"),
}


def about_angles(condition: str, conclusion: str) -> Message:
    first, second = (
        _MEASURING.get(name) or pgettext_lazy("two angles", "are {kind}", kind=_BEING[name])
        for name in (condition, conclusion)
    )
    return _("If two angles {first}, then they {second}.", first=first, second=second)


def if_then(condition: str, conclusion: str) -> Message:
    return _("If ${condition}$, then ${conclusion}$.", condition=latex(condition), conclusion=latex(conclusion))


def tried(values: Mapping[str, int]) -> Message:
    listed = r",\ ".join(f"{name}={value}{'°' * ('∠' in name)}" for name, value in sorted(values.items()))
    return _("${statement}$", statement=latex(listed))


@cache
def _pairs_of_angles() -> list[set[str]]:
    """What is true of each pair of angles, where a transversal cuts lines that are parallel and lines that are not."""
    return [
        facts
        for upper, lower in ((60, 60), (90, 90), (50, 70), (90, 70), (110, 70))
        for facts in _pairs_in(upper, lower)
    ]


def _pairs_in(upper: int, lower: int) -> Iterator[set[str]]:
    at = {"P": 1j, "Q": 0j, "E": 2j, "F": -1j}
    at |= {
        "A": 1j - polar(1, 90 - upper),
        "B": 1j + polar(1, 90 - upper),
        "C": -polar(1, 90 - lower),
        "D": polar(1, 90 - lower),
    }
    places = {name: (place.real, place.imag) for name, place in at.items()}
    for one, other in permutations(("EPA", "EPB", "QPA", "QPB", "PQC", "PQD", "FQC", "FQD"), 2):
        first, second = (round(angle_at(at, angle)) for angle in (one, other))
        measured = {
            "equal": first == second,
            "supplementary": first + second == 180,
            "right": first == second == 90,
            "same supplement": 180 - first == 180 - second,
            "same complement": 90 - first == 90 - second > 0,
        }
        yield {kind_of_pair(places, one, other), *(name for name, holds in measured.items() if holds)}


@derives_key("whether true of angles")
def is_true_of_angles(condition: str, conclusion: str) -> bool:
    if not {condition, conclusion} <= _BEING.keys():
        raise LookupError(condition, conclusion)
    return all(conclusion in facts for facts in _pairs_of_angles() if condition in facts)


@derives_key("true of angles")
def true_of_angles(claims: list[tuple[str, str]]) -> Message:
    return about_angles(*the_only(claim for claim in claims if is_true_of_angles(*claim)))


@derives_key("counterexample", settings=("cases",))
def counterexample(condition: str, conclusion: str, cases: list[dict[str, int]]) -> Message:
    def holds(statement: str, case: dict[str, int]) -> bool:
        return bool(is_true(read(statement.replace("°", "")), {name: Fraction(value) for name, value in case.items()}))

    return tried(the_only(case for case in cases if holds(condition, case) and not holds(conclusion, case)))


@derives_key("whether the converse holds", verbatim=("condition", "conclusion"))
def converse_holds(condition: str, conclusion: str) -> bool:
    return implies(read(conclusion), read(condition))


@derives_key("which is a statement", settings=("sentences",))
def which_is_a_statement(sentences: list[str]) -> Message:
    """The sentences are in English, as their messages are."""
    return Message(the_only(each for each in sentences if not each.endswith("?") and not _INSTRUCTION.match(each)))
