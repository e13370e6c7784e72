"""Which symbols of a row are raised as powers or lowered as indices."""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from handwriting.local.blots import Blot
from handwriting.local.grammar import FUNCTIONS
from handwriting.local.layout import Compound
from handwriting.local.network import LEVELS, LOWERED, ON_LINE, RAISED
from handwriting.local.symbols import Symbol

# The network finds fewer powers and indices in real writing than there are, which the bias allows for.
PLACE_WEIGHT, NETWORK_WEIGHT, NETWORK_BIAS = 0.7, 0.7, 1.0
SIGNS = "+-=×÷<>≤≥≠≈±.,:;·°%/"


class Seat(NamedTuple):
    """The height of the middle of a symbol's line, and the height of a digit on that line."""

    axis: float
    size: float


def seat(symbol: str, blot: Blot) -> Seat:
    if isinstance(blot, Compound):
        return Seat(blot.axis, blot.height / (2 if blot.is_fraction else 1.3))
    for symbols, axis, height in (("acemnorsuvwxzπα", 0.5, 0.75), ("gpqy", 0.32, 1.2), ("fj()[]{}|β", 0.5, 1.3)):
        if symbol in symbols:
            return Seat(blot.top + axis * blot.height, blot.height / height)
    return Seat(blot.top + (0.5 if symbol in SIGNS else 0.56) * blot.height, blot.height)


def odds_of_leaving(base_symbol: str, base: Seat, symbol: str, own: Seat, size: float) -> dict[str, float]:
    """Log odds, against staying on the line."""
    unit = (base.size + max(size, base.size)) / 2
    rise = (base.axis - own.axis) / unit
    smallness = 0 if symbol in SIGNS else max(-0.5, min(0.4, 0.85 - own.size / base.size))
    is_letter = base_symbol.isalpha()
    digit_after_letter = symbol.isdigit() and (is_letter or base_symbol == ")")
    raised = 13 * (rise - 0.42) + 5 * smallness + 2.5 * digit_after_letter - (symbol in "()")
    lowered = (
        12 * (-rise - 0.38) + 5 * smallness + 2.5 * digit_after_letter - 7 * (not is_letter or not symbol.isalnum())
    )
    return {ON_LINE: 0.0, RAISED: raised, LOWERED: lowered}


def levels_of(text: str, blots: Sequence[Blot | None], size: float) -> tuple[str, float]:
    """A level for each symbol, and the log of the chance that all of them are right."""
    seats = [seat(symbol, blot) if blot else None for symbol, blot in zip(text, blots, strict=True)]
    within_names = {at for name in re.finditer("|".join(FUNCTIONS), text) for at in range(name.start() + 1, name.end())}
    levels, certainty = "", 0.0
    base: tuple[str, Seat] | None = None
    script: Seat | None = None
    for position, (symbol, own) in enumerate(zip(text, seats, strict=True)):
        odds = {ON_LINE: 0.0}
        following = seats[position + 1] if position + 1 < len(text) else None
        if position in within_names:
            odds = {levels[-1]: 0.0}
        elif base and own and script and symbol not in "=<>≤≥≠≈,":
            toward = (own.axis - base[1].axis) / ((script.axis - base[1].axis) or 1)
            if symbol in SIGNS:
                after = (following.axis - base[1].axis) / ((script.axis - base[1].axis) or 1) if following else 0
                toward = min(toward + 0.2, after)
            is_open = text[position - 1] in "+-(" or (symbol == ")" and unclosed(text, levels))
            odds[levels[-1]] = 9 * (toward - 0.62) + 4 * is_open
            if levels[-1] == LOWERED and symbol not in SIGNS:
                odds[RAISED] = odds_of_leaving(*base, symbol, own, size)[RAISED]
        elif base and own and (symbol not in SIGNS + ")]}" or (symbol == "-" and following)):
            odds = odds_of_leaving(*base, symbol, own, size)
            if symbol == "-" and following:
                after = odds_of_leaving(*base, text[position + 1], following, size)[RAISED]
                odds = {ON_LINE: 0.0, RAISED: min(odds[RAISED], after) - 1}
        elif own and position and text[position - 1] in "×+" and (sign := blots[position - 1]):
            # What follows a sign is level with it. If it is not, the sign is an x or a t with a power or an index.
            certainty -= min(4, 8 * max(0, abs(sign.centre_y - own.axis) / max(size, own.size) - 0.3))
        odds = with_networks_view(odds, blots[position])
        level = max(odds, key=lambda each: odds[each])
        certainty -= math.log(sum(math.exp(value - odds[level]) for value in odds.values()))
        levels += level
        if level != ON_LINE:
            script = script if script and symbol in SIGNS else own
        else:
            script = None
            base = (symbol, own) if own and (symbol.isalnum() or symbol in ")]#") else None
    return levels, certainty


def with_networks_view(odds: dict[str, float], blot: Blot | None) -> dict[str, float]:
    lead = blot.sign if isinstance(blot, Compound) else blot
    if not isinstance(lead, Symbol):
        return odds
    logs = dict(zip(LEVELS, np.log(lead.levels + 1e-3) + np.array([0, NETWORK_BIAS, NETWORK_BIAS]), strict=True))
    return {level: PLACE_WEIGHT * value + NETWORK_WEIGHT * float(logs[level]) for level, value in odds.items()}


def unclosed(text: str, levels: str) -> bool:
    script = text[len(levels.rstrip(levels[-1])) : len(levels)]
    return script.count("(") > script.count(")")
