"""Tasks that read what is marked on a number line."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from questions.parts import GridPart
from questions.validator.registry import derives_key, judges_part
from questions.validator.tasks.solving import holds


@derives_key("number at a step")
def number_at_a_step(ends: Sequence[int], steps: int, step: int) -> Fraction:
    return ends[0] + Fraction(ends[1] - ends[0], steps) * step


@derives_key("inequality shown", settings=("is_filled",))
def inequality_shown(ends: Sequence[Any], is_filled: Sequence[bool]) -> str:
    """An end that is None is an arrow."""
    sides = zip(ends, "><", is_filled, strict=True)
    return " and ".join(f"x{sign}{'=' * filled}{end}" for end, sign, filled in sides if end is not None)


@judges_part("mark integers")
def mark_integers(part: GridPart, statement: str) -> bool:
    """One beyond each end of the line is tried too, since a solution there could not be marked."""
    tried = range(part.grid.low - 1, part.grid.high + 2)
    return part.grid.key == {(x,) for x in tried if holds(statement, {"x": x})}
