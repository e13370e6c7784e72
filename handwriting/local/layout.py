"""The two-dimensional structure of writing: which symbols a fraction's bar or a root sign holds."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from handwriting.local.blots import Blot, merged
from handwriting.local.network import BAR, STRAY
from handwriting.local.symbols import Symbol

MAX_DEPTH = 4


@dataclass(eq=False)
class Compound(Blot):
    """A fraction or a root. `template` is LaTeX with a %s for each of its parts."""

    template: str
    sign: Symbol
    parts: list[list[Blot]]
    axis: float
    depth: int = 1

    @cached_property
    def is_flat(self) -> bool:
        return False

    @property
    def is_fraction(self) -> bool:
        return self.template.startswith(r"\frac")


def compound(template: str, sign: Symbol, parts: list[list[Blot]], axis: float) -> Compound:
    inside = [blot for part in parts for blot in part]
    whole = merged([sign, *inside])
    depth = 1 + max((blot.depth for blot in inside if isinstance(blot, Compound)), default=0)
    return Compound(whole.left, whole.top, whole.mask, template, sign, parts, axis, depth)


def structured(symbols: Sequence[Symbol], size: float) -> list[Blot]:
    """The symbols, with each fraction and root gathered into one."""
    free: list[Blot] = list(symbols)
    roots = [symbol for symbol in symbols if symbol.chance_of("√") > 0.15 and symbol.height > 0.6 * size]
    for sign in sorted(symbols, key=lambda symbol: outerness(symbol, roots)):
        if (sign in roots or sign.is_flat or sign.name == BAR) and sign in free:
            others = [blot for blot in free if blot is not sign and near(blot, sign, size)]
            found = root(sign, others, size) if sign in roots else None
            found = found or (fraction(sign, others, size) if sign.is_flat or sign.name == BAR else None)
            if found and found.depth <= MAX_DEPTH:
                used = {id(sign), *(id(blot) for part in found.parts for blot in part)}
                free = [*(blot for blot in free if id(blot) not in used), found]
    return free


def outerness(sign: Symbol, roots: Sequence[Symbol]) -> float:
    """The narrowest lie innermost, except that a root may overhang its fraction's bar."""
    if sign in roots:
        return sign.width
    over = [
        root
        for root in roots
        if root.left < sign.centre_x < root.right and root.top < sign.centre_y < root.bottom - 0.15 * root.height
    ]
    return min([1.5 * sign.width, *(root.width - 1 for root in over)])


def near(blot: Blot, sign: Blot, size: float) -> bool:
    return blot.overlap_x(sign) > -3 * size and blot.overlap_y(sign) > -3 * size


def fraction(bar: Symbol, others: list[Blot], size: float) -> Compound | None:
    if bar.chance_of(BAR, STRAY) < 0.02 and bar.width < 2.5 * size:
        return None
    above, below = (beside_bar(bar, others, size, side) for side in (-1, 1))
    return compound(r"\frac{%s}{%s}", bar, [above, below], bar.centre_y) if above and below else None


def beside_bar(bar: Symbol, others: list[Blot], size: float, side: int) -> list[Blot]:
    """The row of writing just above a bar (side -1) or just below it (side 1)."""

    def gap(blot: Blot) -> float:
        return side * ((blot.top if side > 0 else blot.bottom) - bar.level_at(blot.centre_x))

    spanned = [
        blot
        for blot in others
        if blot.overlap_x(bar) > 0.4 * blot.width and blot.width < 1.5 * bar.width and gap(blot) > -0.35 * blot.height
    ]
    furthest = max(size, min(2 * size, 0.3 * bar.width)) * (1.1 + bar.chance_of(BAR))
    symbols = [blot for blot in spanned if blot.height > 0.3 * size and not is_dash(blot) and gap(blot) < furthest]
    if not symbols:
        return []
    nearest = min(map(gap, symbols))
    first_row = [blot for blot in symbols if gap(blot) < nearest + 0.6 * size]
    reach = max(gap(blot) + blot.height for blot in first_row)
    row = [blot for blot in spanned if gap(blot) + 0.25 * blot.height < reach + 0.3 * size * blot.is_dot(size)]
    for _ in range(2):
        row += [blot for blot in spanned if blot not in row and any(go_together(blot, other, size) for other in row)]
    # A minus sign at the start, or a power at the end, often overhangs the bar.
    whole = merged(row)
    overhang = [
        blot
        for blot in others
        if blot not in row
        and blot.overlap_x(bar) > -0.4 * size * (1 if blot.is_flat else 0.6)
        and blot.overlap_x(whole) > -0.7 * size
        and (0.25 * size if blot.is_flat else 0) < gap(blot) < reach + 0.4 * size
        and blot.width < 1.2 * size
        and lead_of(blot).name != "="
        and blot.overlap_y(whole) > -0.2 * size
    ]
    beyond = [
        blot for blot in others if blot not in row + overhang and not blot.is_flat and blot.overlap_x(bar) > -0.8 * size
    ]
    powers = [blot for blot in beyond if lead_of(blot).levels[1] > 0.7 and gap(blot) > 0 and blot.left > bar.centre_x]
    return (
        row
        + overhang
        + [blot for blot in powers if blot.overlap_x(whole) > -0.4 * size and go_together(whole, blot, size)]
    )


def is_dash(blot: Blot) -> bool:
    return blot.is_flat and not lead_of(blot).name.isalnum()


def go_together(one: Blot, other: Blot, size: float) -> bool:
    """Whether they stand level, or one is the other's power or index."""
    base, script = sorted((one, other), key=lambda blot: blot.left)
    if lead_of(script).levels[0] < 0.5 and base.overlap_x(script) > -size and base.overlap_y(script) > -0.5 * size:
        return True
    return one.overlap_y(other) > 0.4 * min(one.height, other.height) and max(one.height, other.height) < 2.5 * size


def root(sign: Symbol, others: list[Blot], size: float) -> Compound | None:
    foot = sign.left + int(np.nonzero(sign.mask[-1])[0].mean())
    inside = [
        blot
        for blot in others
        if blot.centre_x > foot
        and blot.overlap_x(sign) > 0.3 * blot.width
        and blot.width < 1.5 * sign.width
        and not (blot.is_flat and blot.width > 0.8 * sign.width and blot.centre_y > sign.bottom - 0.15 * sign.height)
        and sign.top < blot.centre_y < sign.bottom + 0.1 * size
    ]
    if not inside:
        return None
    index: list[Blot] = [
        blot
        for blot in others
        if isinstance(blot, Symbol)
        and blot.name.isalnum()
        and blot not in inside
        and blot.height < 0.65 * sign.height
        and sign.left - 0.15 * size < blot.centre_x < foot + 0.2 * size
        and sign.top - 0.3 * size < blot.centre_y < sign.centre_y
    ]
    if index:
        return compound(r"\sqrt[%s]{%s}", sign, [index, inside], sign.centre_y)
    return compound(r"\sqrt{%s}", sign, [inside], merged(inside).centre_y)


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
