"""Which symbols of a row are raised as powers or lowered as indices: what the network says, where spelling allows."""

import math
import re
from collections.abc import Sequence

from handwriting.local.blots import Blot
from handwriting.local.grammar import FUNCTIONS
from handwriting.local.layout import lead_of
from handwriting.local.network import LEVELS, ON_LINE, RAISED

# The network finds fewer powers and indices in real writing than there are.
BIAS = (1, 2.5, 2.5)
LEAST_CHANCE, SOFTENING = 0.002, 0.7
# Once softened, no level has a greater share than this.
CERTAIN = 0.95
NAMES = re.compile("|".join(FUNCTIONS))


def levels_of(text: str, blots: Sequence[Blot | None]) -> tuple[str, float]:
    """A level for each symbol, and the log of the chance that all of them are right."""
    within_names = {at for name in NAMES.finditer(text) for at in range(name.start() + 1, name.end())}
    levels, certainty = "", 0.0
    for at, blot in enumerate(blots):
        allowed = levels[-1] if at in within_names else levels_allowed(text, levels)
        odds = odds_of(blot)
        levels += max(allowed, key=odds.__getitem__)
        share = max(odds[levels[-1]] / sum(odds.values()), 0.3 * (at in within_names))
        certainty += math.log(min(1, share / CERTAIN))
    return levels, certainty


def odds_of(blot: Blot | None) -> dict[str, float]:
    chances = lead_of(blot).levels.tolist() if blot else (0.7, 0.1, 0.1)
    return {
        level: (chance * bias + LEAST_CHANCE) ** SOFTENING
        for level, chance, bias in zip(LEVELS, chances, BIAS, strict=True)
    }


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
