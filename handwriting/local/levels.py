"""Which symbols of a row are raised as powers or lowered as indices: what the network says, where spelling allows."""

import re
from collections.abc import Sequence

import numpy as np

from handwriting.local.blots import Blot
from handwriting.local.grammar import FUNCTIONS
from handwriting.local.layout import lead_of
from handwriting.local.network import LEVELS, ON_LINE, RAISED

# The network finds fewer powers and indices in real writing than there are.
BIAS = np.array([1, 2.5, 2.5])
LEAST_CHANCE, SOFTENING = 0.002, 0.7
NAMES = re.compile("|".join(FUNCTIONS))


def levels_of(text: str, blots: Sequence[Blot | None]) -> tuple[str, float]:
    """A level for each symbol, and the log of the chance that all of them are right."""
    within_names = {at for name in NAMES.finditer(text) for at in range(name.start() + 1, name.end())}
    levels, certainty = "", 0.0
    for at, blot in enumerate(blots):
        allowed = levels[-1] if at in within_names else levels_allowed(text, levels)
        odds = (lead_of(blot).levels * BIAS + LEAST_CHANCE) ** SOFTENING if blot else np.array([1, 0.5, 0.5])
        chances = dict(zip(LEVELS, (odds / odds.sum()).tolist(), strict=True))
        levels += max(allowed, key=chances.__getitem__)
        certainty += np.log(max(chances[levels[-1]], 0.3 * (at in within_names)))
    return levels, float(certainty)


def levels_allowed(text: str, earlier: str) -> str:
    """For the symbol after those whose levels are `earlier`."""
    at = len(earlier)
    symbol, is_last = text[at], at == len(text) - 1
    if not at or symbol in "=<>≤≥≠≈°" or (is_last and symbol in "+-×÷/.,·"):
        return ON_LINE
    before = text[at - 1]
    if earlier[-1] != ON_LINE:
        if before in "+-(/":
            return earlier[-1]
        return ON_LINE + earlier[-1] + RAISED * (symbol.isalnum() or symbol == "-")
    if not (before.isalnum() or before in ")]}|#") or not (symbol.isalnum() or symbol in "-(#"):
        return ON_LINE
    return "".join(LEVELS) if before.isalpha() and symbol.isalnum() else ON_LINE + RAISED
