"""The units of a class's scheme of work. `practice`, which holds the schemes, registers how to find them."""

from collections.abc import Callable
from dataclasses import dataclass

from accounts.models import Classroom


@dataclass(frozen=True)
class ClassUnit:
    pk: int
    term: str
    name: str
    # In teaching order.
    skill_ids: list[str]
    is_taught: bool
    is_current: bool
    holds_earlier_years: bool


_finders: list[Callable[[Classroom], list[ClassUnit]]] = []


def register_units(finder: Callable[[Classroom], list[ClassUnit]]) -> None:
    _finders.append(finder)


def class_units(classroom: Classroom) -> list[ClassUnit]:
    return [unit for finder in _finders for unit in finder(classroom)]
