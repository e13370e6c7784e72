"""The equations that one use of a circle theorem gives."""

from collections.abc import Iterator
from itertools import combinations, permutations

from mathcore.proofs.deduction.knowledge import Knowledge
from mathcore.proofs.deduction.theorems import Use, use
from mathcore.proofs.facts import Names, equal, equation, is_flat, total
from mathcore.proofs.figure import Figure
from mathcore.proofs.rules import Rule


def uses_on_circles(known: Knowledge) -> Iterator[Use]:
    for centre, on in known.figure.circles.items():
        for chord in combinations(on, 2):
            yield from _standing_on(known.figure, centre, on, chord)
            yield from _bisected(known, centre, chord)
        yield from _equal_chords(known, centre, on)
        yield from _tangents(known, centre, on)


def _standing_on(figure: Figure, centre: str, on: Names, chord: Names) -> Iterator[Use]:
    a, b = chord
    tops = [name for name in on if name not in chord and figure.is_drawn(a, name) and figure.is_drawn(b, name)]
    for top in tops:
        if figure.are_collinear((a, b, centre)):
            yield use(total([(a, top, b)], 90), Rule.SEMICIRCLE)
            yield use(total([(a, top, b)], 90), Rule.ANGLE_AT_CENTRE)
        elif not is_flat((a, centre, b), figure.at):
            sign, rest = (-1, 0) if figure.is_left(top, chord) == figure.is_left(centre, chord) else (1, -360)
            yield use(equation([([(a, top, b)], 2), ([(a, centre, b)], sign), ([], rest)]), Rule.ANGLE_AT_CENTRE)
    for one, other in combinations(tops, 2):
        if figure.is_left(one, chord) == figure.is_left(other, chord):
            yield use(equal((a, one, b), (a, other, b)), Rule.SAME_ARC)
        else:
            yield use(total([(a, one, b), (a, other, b)], 180), Rule.CYCLIC)


def _bisected(known: Knowledge, centre: str, chord: Names) -> Iterator[Use]:
    a, b = chord
    for foot in () if is_flat((a, centre, b), known.figure.at) else known.figure.between(a, b):
        axis = [
            equal((a, foot), (foot, b)),
            total([(centre, foot, a)], 90),
            equal((a, centre, foot), (foot, centre, b)),
        ]
        if any(map(known.knows, axis)):
            yield from (use(each, Rule.CHORD) for each in axis)


def _equal_chords(known: Knowledge, centre: str, on: Names) -> Iterator[Use]:
    figure = known.figure
    for one, other in combinations(combinations(on, 2), 2):
        same = [equal(one, other), equal((one[0], centre, one[1]), (other[0], centre, other[1]))]
        # Angles on the major arcs.
        tops = [
            [
                (a, top, b)
                for top in on
                if top not in (a, b) and figure.is_left(top, (a, b)) == figure.is_left(centre, (a, b))
            ]
            for a, b in (one, other)
            if not is_flat((a, centre, b), figure.at)
        ]
        same += [equal(first, second) for first in tops[0] for second in tops[1]] if len(tops) == 2 else []
        if any(map(known.knows, same)):
            yield from (use(each, Rule.EQUAL_CHORDS) for each in same)


def _tangents(known: Knowledge, centre: str, on: Names) -> Iterator[Use]:
    figure = known.figure
    outside = [name for name in sorted(figure.at) if name != centre and name not in on]
    for point in outside:
        touches = [name for name in on if figure.is_drawn(point, name) and known.knows_right(centre, name, point)]
        for one, other in combinations(touches, 2):
            yield use(equal((point, one), (point, other)), Rule.TANGENT_LENGTHS)
            yield use(equal((one, point, centre), (centre, point, other)), Rule.TANGENT_LENGTHS)
        for touch in touches:
            for end, top in permutations([name for name in on if name != touch], 2):
                if figure.is_left(top, (touch, end)) != figure.is_left(point, (touch, end)):
                    yield use(equal((point, touch, end), (touch, top, end)), Rule.ALTERNATE_SEGMENT)
