"""Cuts a page that answers several questions at their numbers: 1. or 2) or Q3, 4(a), and (b)."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from handwriting.cleaning import CleanPage
from handwriting.local import recogniser, strips
from handwriting.local.blots import Blot, merged, symbol_size
from handwriting.local.lines import writing_in
from handwriting.local.reader import LocalReader
from handwriting.pages.clusters import clusters_of, without
from handwriting.reading import Expectation

# In heights of a symbol.
WIDEST_NUMBER, CLEAR_BEFORE = 3.2, 2.5
MOST_TRIED = 60
NUMBER = re.compile(r"(?P<q>[Qq])?\(?(?P<number>[0-9]{1,2})?[.]?\(?(?P<letter>[a-h])?[.)、:]*")
MISREAD = str.maketrans("lI|（），,。．：", "111()....:", " ")


class Section(NamedTuple):
    """`page` is blank but for this section. `label` is as "2" or "2b"."""

    label: str
    page: CleanPage


def sections_of(page: CleanPage, labels: Collection[str], first: str) -> list[Section]:
    """`labels` are those expected. What comes before any number belongs to `first`."""
    blots = writing_in(page.ink)
    size = symbol_size(blots) if blots else 1
    marks = dict(numbers_on(page, blots, size, labels, first))
    if not marks:
        return [Section(first, page)]
    wholes = {label: merged(mark) for label, mark in marks.items()}
    numbering = [blot for mark in marks.values() for blot in mark]
    owned: dict[str, list[Blot]] = {}
    for cluster in clusters_of([blot for blot in blots if blot not in numbering], size, across=1.5, down=0.1):
        owned.setdefault(owner_of(merged(cluster), wholes, size) or first, []).extend(cluster)
    order = list(dict.fromkeys([first, *marks]))
    return [
        Section(label, without(page, [blot for blot in blots if blot not in owned[label]]))
        for label in order
        if label in owned
    ]


def owner_of(writing: Blot, numbers: dict[str, Blot], size: float) -> str:
    """The last number above or beside it, in its own column."""
    to_the_left = {label: mark for label, mark in numbers.items() if mark.left < writing.left + 2 * size}
    earlier = {label: mark for label, mark in to_the_left.items() if mark.top < writing.bottom - 0.3 * size}
    if not earlier:
        return ""
    edge = max(mark.left for mark in to_the_left.values())
    column = [label for label, mark in earlier.items() if mark.left > edge - 5 * size]
    # At the top of a column, it goes on from the foot of the one before.
    before = [label for label, mark in to_the_left.items() if mark.left <= edge - 5 * size]
    return max(column or before, key=lambda label: numbers[label].top)


def numbers_on(
    page: CleanPage, blots: Sequence[Blot], size: float, labels: Collection[str], first: str
) -> Iterator[tuple[str, list[Blot]]]:
    clusters = [c for c in clusters_of(blots, size, across=0.7, down=0.15) if not all(b.is_dot(size) for b in c)]
    wholes = [merged(cluster) for cluster in clusters]
    leading = [(c, whole) for c, whole in zip(clusters, wholes, strict=True) if leads_a_row(whole, wholes, size)]
    middle = (min(whole.left for whole in wholes) + max(whole.right for whole in wholes)) / 2.5 if wholes else 0
    question, seen = first.rstrip("abcdefgh"), set()
    for cluster, whole in sorted(leading, key=lambda each: (each[1].left > middle, each[1].top))[:MOST_TRIED]:
        strip = strips.as_photographed(page.darkness, cluster, 0.25, is_alone=False)
        text = recogniser.plain_text(recogniser.recognise(strip))[0].translate(MISREAD)
        if not NUMBER.fullmatch(text) and hangs(whole, wholes, size):
            # The recogniser takes 1) for a D.
            alone = without(page, [blot for blot in blots if blot not in cluster])
            text = "".join(line.latex for line in LocalReader().read(alone, Expectation())).translate(MISREAD)
        found = NUMBER.fullmatch(text)
        if not found or not (found["number"] or found["letter"]):
            continue
        # With no bracket or dot, only its place in the margin tells a number from an answer.
        if not (found["q"] or re.search(r"[.)、:]", text)) and not hangs(whole, wholes, size):
            continue
        label = (found["number"] or question) + (found["letter"] or "")
        if label + "a" in labels and label not in labels:
            label += "a"
        # A question that is not taking answers still ends the one before it.
        is_other = found["number"] and (found["q"] or ")" in text or hangs(whole, wholes, size))
        if (label in labels or is_other) and label not in seen:
            question = found["number"] or question
            seen.add(label)
            yield label, cluster


def leads_a_row(whole: Blot, others: Sequence[Blot], size: float) -> bool:
    is_small = whole.width < WIDEST_NUMBER * size and 0.5 * size < whole.height < 2 * size
    before = (other for other in others if other.left < whole.left and other.overlap_y(whole) > 0)
    return is_small and all(whole.left - other.right > CLEAR_BEFORE * size for other in before)


def hangs(whole: Blot, others: Sequence[Blot], size: float) -> bool:
    is_followed = any(0 < other.left - whole.right < 6 * size and other.overlap_y(whole) > 0 for other in others)
    lines = (other for other in others if other.width > WIDEST_NUMBER * size)
    return is_followed and not any(line.overlap_x(whole) > 0 and line.overlap_y(whole) > -4 * size for line in lines)
