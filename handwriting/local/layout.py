"""The two-dimensional structure of writing: which symbols a fraction's bar or a root sign holds."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

import numpy as np

from handwriting.local.blots import Blot, merged
from handwriting.local.context import in_context
from handwriting.local.network import BAR, PARTS
from handwriting.local.symbols import Symbol, parts_of

MAX_DEPTH = 4
# Every pair of symbols is weighed, so a full page is taken in bands.
MAX_SYMBOLS_TOGETHER = 200
# Which symbol holds another, and in which of its PARTS.
Place = tuple[int, str] | None


@dataclass(eq=False)
class Compound(Blot):
    """A fraction or a root. `template` is LaTeX with a %s for each of its parts."""

    template: str
    sign: Symbol
    parts: list[list[Blot]]
    axis: float

    @cached_property
    def is_flat(self) -> bool:
        return False

    @property
    def is_fraction(self) -> bool:
        return self.template.startswith(r"\frac")


def compound(template: str, sign: Symbol, parts: list[list[Blot]], axis: float) -> Compound:
    inside = [blot for part in parts for blot in part]
    whole = merged([sign, *inside])
    return Compound(whole.left, whole.top, whole.mask, template, sign, parts, axis)


def structured(symbols: Sequence[Symbol], size: float) -> list[Blot]:
    """The symbols as read in context, with each fraction and root gathered into one."""
    centres = np.array([(symbol.centre_x / 20, symbol.centre_y) for symbol in symbols])
    bands = parts_of(np.arange(len(symbols)), centres, MAX_SYMBOLS_TOGETHER)
    return [item for band in bands for item in gathered(*in_context([symbols[at] for at in band], size))]


def gathered(symbols: list[Symbol], chances: np.ndarray) -> list[Blot]:
    places = places_of(symbols, chances)
    for symbol, own, place in zip(symbols, chances, places, strict=True):
        symbol.placed = float(np.log(own[1 + place[0] * len(PARTS) + PARTS.index(place[1]) if place else 0] + 1e-9))

    def items_in(place: Place) -> list[Blot]:
        return [item(at) for at, own in enumerate(places) if own == place]

    def item(at: int) -> Blot:
        sign = symbols[at]
        above, below, inside, degree = (items_in((at, part)) for part in PARTS)
        if above:
            return compound(r"\frac{%s}{%s}", sign, [above, below], sign.centre_y)
        if degree:
            return compound(r"\sqrt[%s]{%s}", sign, [degree, inside], sign.centre_y)
        return compound(r"\sqrt{%s}", sign, [inside], merged(inside).centre_y) if inside else sign

    return items_in(None)


def places_of(symbols: Sequence[Symbol], chances: np.ndarray) -> list[Place]:
    """The likeliest in which a fraction has a row on each side, a root has an inside, and none holds itself."""
    is_root = np.array([symbol.chance_of("√") > symbol.chance_of(BAR, "-") for symbol in symbols])
    is_allowed = np.tile(np.stack([~is_root, ~is_root, is_root, is_root], 1), (len(symbols), 1, 1))
    while True:
        offers = chances * np.insert(is_allowed.reshape(len(symbols), -1), 0, True, axis=1)
        places: list[Place] = [None] * len(symbols)
        for at in np.argsort(-offers.max(1)).tolist():
            for choice in np.argsort(-offers[at]).tolist():
                holder, part = divmod(choice - 1, len(PARTS))
                if not choice or not offers[at, choice]:
                    break
                if at not in holders_from(holder, places):
                    places[at] = holder, PARTS[part]
                    break
        lacking = [
            holder
            for holder, _ in filter(None, places)
            if not all((holder, part) in places for part in (["inside"] if is_root[holder] else ["above", "below"]))
            or len(holders_from(holder, places)) > MAX_DEPTH
        ]
        beyond = list(in_a_second_row(symbols, places))
        if not lacking and not beyond:
            return places
        is_allowed[:, lacking] = False
        for at, holder in beyond:
            is_allowed[at, holder] = False


def in_a_second_row(symbols: Sequence[Symbol], places: Sequence[Place]) -> Iterator[tuple[int, int]]:
    """Each symbol that has a row between it and its bar, as in a column sum, and that bar."""
    for place in set(filter(None, places)):
        holder, part = symbols[place[0]], [at for at, own in enumerate(places) if own == place]
        on_line = [symbols[at] for at in part if symbols[at].levels[0] > 0.9 and symbols[at].name.isalnum()]
        for near, far in combinations(sorted(on_line, key=lambda each: abs(each.centre_y - holder.centre_y)), 2):
            if near.overlap_y(far) < 0 and near.overlap_x(far) > 0.5 * min(near.width, far.width):
                yield from ((at, place[0]) for at in part if symbols[at].overlap_y(far) > 0.5 * symbols[at].height)


def holders_from(at: int, places: Sequence[Place]) -> list[int]:
    """A symbol, its holder, and so on outwards."""
    return [at, *holders_from(place[0], places)] if (place := places[at]) else [at]


def lead_of(item: Blot) -> Symbol:
    """The symbol that speaks for an item of a row."""
    lead = item.sign if isinstance(item, Compound) else item
    assert isinstance(lead, Symbol)
    return lead


def symbols_of(row: Sequence[Blot]) -> list[Symbol]:
    inner = [symbols_of(part) for item in row if isinstance(item, Compound) for part in item.parts]
    return [*map(lead_of, row), *(symbol for part in inner for symbol in part)]


def in_reading_order(row: Sequence[Blot]) -> list[Blot]:
    """Left to right, but with all of a symbol's index before its power."""
    ordered = sorted(row, key=lambda item: item.left + 0.4 * min(item.width, item.height))
    levels = np.array([lead_of(item).levels.argmax() for item in ordered])
    return [ordered[at] for at in np.lexsort((-levels % 3, np.cumsum(levels == 0)))]
