"""The sentences that state a fact. Each pattern's function gives the ways of reading it."""

import re
from collections.abc import Callable
from functools import cache
from itertools import islice, pairwise, permutations, product

from mathcore.errors import Unreadable
from mathcore.languages import LISTS, WORDS
from mathcore.languages.shape import POINT
from mathcore.proofs.facts import (
    Collinear,
    Congruent,
    Fact,
    Names,
    Parallel,
    Perpendicular,
    Quadrilateral,
    Similar,
    equal,
    total,
    turns,
)
from mathcore.proofs.reading.equations import ANGLE, MOST_READINGS, NOT_A_FORMULA, Vocabulary
from mathcore.proofs.reading.spelling import names_in
from mathcore.proofs.rules import Rule

Readings = list[list[Fact]]
Reader = Callable[..., Readings]

AND = f"(?:{WORDS.and_in_a_list}| ?, ?)"
_PIECES = {
    "P": rf"(?<![A-Z∠△⊙]){POINT}(?![A-Za-z])",
    "S": rf"(?<![A-Z∠△⌒])(?:{POINT}){{2}}(?![A-Za-z])",
    "T": rf"△?(?<![A-Z∠])(?:{POINT}){{3}}(?![A-Za-z])",
    "Q": rf"(?<![A-Z])(?:{POINT}){{4}}(?![A-Za-z])",
    "A": ANGLE,
    "and": AND,
    "is": WORDS.is_a,
    "circle": f"(?:{WORDS.the_circle}|⊙{POINT})",
}
# An item of a list is no part of a formula beside it, and a list that ends a sentence leaves the next its subject.
_ITEMS = {name: rf"(?<![=∥⊥≅+*/]){_PIECES[name]}(?![=∥⊥≅+*/^])" for name in "PSAT"}
_PIECES |= {f"{name}s": rf"{item}(?:{AND}{item}){{0,7}}" for name, item in _ITEMS.items()}
_PIECES["Slast"] = rf"{_ITEMS['S']}(?:{AND}{_ITEMS['S']}(?!{WORDS.follows_a_subject})){{0,7}}"
_SHAPES = {
    f"{WORDS.parallelogram}|▱": Rule.PARALLELOGRAM,
    WORDS.rectangle: Rule.RECTANGLE,
    WORDS.rhombus: Rule.RHOMBUS,
    WORDS.square: Rule.SQUARE,
}
_PIECES["shape"] = f"(?i:{'|'.join(_SHAPES)})"
_PIECES["cevian"] = f"{WORDS.median}|{WORDS.altitude}|{WORDS.angle_bisector}"

PATTERNS: list[tuple[str, Reader, Rule | None]] = []


@cache
def compiled(pattern: str) -> re.Pattern[str]:
    """At its first use, since compiling them all is a twentieth of every command's start-up."""
    return re.compile(_expanded(pattern))


def reads(*patterns: str, wording: Rule | None = None) -> Callable[[Reader], Reader]:
    """<S> is a segment, <Ss> a list of them, and so on. <name:S> also passes it to the function, as `name`.

    Any of the languages' patterns can be a piece too.
    """

    def register(reader: Reader) -> Reader:
        for pattern in patterns:
            PATTERNS.append((pattern, reader, wording))
        return reader

    return register


def _expanded(pattern: str) -> str:
    def piece(found: re.Match[str]) -> str:
        inner = _PIECES.get(found[2]) or _expanded(getattr(WORDS, found[2]))
        return f"(?P<{found[1]}>{inner})" if found[1] else f"(?:{inner})"

    return re.sub(r"(?<!\?P)<(?:(\w+):)?(\w+)>", piece, pattern)


def listed(text: str) -> list[Names]:
    return [names_in(item) for item in re.split(AND, text)]


def on_line(point: str, line: Names) -> list[Fact]:
    return [] if point in line else [Collinear((*line, point))]


def midpoint(point: str, ends: Names) -> list[Fact]:
    return [Collinear((*ends, point)), equal((ends[0], point), (point, ends[1]), wording=Rule.MIDPOINT)]


def halves(angle: Names, ray: Names) -> Fact:
    first, vertex, last = angle
    (end,) = set(ray) - {vertex}
    return equal((first, vertex, end), (end, vertex, last), wording=Rule.BISECTOR)


def _crossing(vocabulary: Vocabulary, line: Names, other: Names) -> str:
    """Where two lines meet. An end that is not yet in the figure is being put there."""
    new = [name for name in line if name not in vocabulary.figure.at]
    if point := vocabulary.drawn.meeting(line, other) or next(iter(new), None):
        return point
    raise ValueError("The lines do not meet at a named point.")


def _centre(vocabulary: Vocabulary, points: Names) -> str:
    return next(centre for centre, on in vocabulary.figure.circles.items() if set(points) & set(on))


@reads(*LISTS.states_midpoints)
def _midpoints(_: Vocabulary, points: str, sides: str) -> Readings:
    ends, names = listed(sides), names_in(points)
    names = names * len(ends) if len(names) == 1 else names[-len(ends) :]
    return [[fact for point, side in zip(names, ends, strict=True) for fact in midpoint(point, side)]]


@reads(*LISTS.states_equidistant, wording=Rule.PERPENDICULAR_BISECTOR)
def _equidistant(_: Vocabulary, points: str, side: str) -> Readings:
    one, other = names_in(side)
    return [[equal((point, one), (point, other)) for point in names_in(points)]]


@reads(*LISTS.states_perpendicular_bisector, wording=Rule.PERPENDICULAR_BISECTOR)
def _perpendicular_bisector(vocabulary: Vocabulary, line: str, side: str) -> Readings:
    one, other = names_in(line), names_in(side)
    return [[Perpendicular(one, other), *midpoint(_crossing(vocabulary, one, other), other)]]


@reads(*LISTS.states_bisect_each_other, wording=Rule.DIAGONALS_BISECT)
def _bisect_each_other(vocabulary: Vocabulary, one: str, other: str) -> Readings:
    point = _crossing(vocabulary, names_in(one), names_in(other))
    return [midpoint(point, names_in(one)) + midpoint(point, names_in(other))]


@reads(*LISTS.states_bisectors)
def _bisectors(vocabulary: Vocabulary, rays: str, angles: str) -> Readings:
    named = re.findall(ANGLE, angles)
    pairs = zip(listed(rays)[-len(named) :], named, strict=True)
    return [[halves(vocabulary.angles(angle)[0], ray) for ray, angle in pairs]]


@reads(*LISTS.states_bisects_segment)
def _bisects_segment(vocabulary: Vocabulary, line: str, side: str) -> Readings:
    return [midpoint(_crossing(vocabulary, names_in(line), names_in(side)), names_in(side))]


@reads(*LISTS.states_cevian_by_axis, wording=Rule.AXIS)
@reads(*LISTS.states_cevian)
def _cevian(_: Vocabulary, line: str, base: str, kind: str) -> Readings:
    lines, bases = listed(line), listed(base)
    pairs = zip(lines, bases * len(lines) if len(bases) == 1 else bases, strict=True)
    return [[fact for ends, opposite in pairs for fact in _from_a_corner(ends, opposite, kind)]]


def _from_a_corner(ends: Names, base: Names, kind: str) -> list[Fact]:
    apex, foot = ends[:: -1 if ends[1] in base else 1]
    one, other = (name for name in base if name != apex)
    if re.fullmatch(WORDS.median, kind):
        return midpoint(foot, (one, other))
    is_bisector = re.fullmatch(WORDS.angle_bisector, kind)
    fact = halves((one, apex, other), (apex, foot)) if is_bisector else Perpendicular((apex, foot), (one, other))
    return [*on_line(foot, (one, other)), fact]


@reads(*LISTS.states_midsegments, wording=Rule.MIDSEGMENT)
def _midsegments(_: Vocabulary, lines: str, triangles: str) -> Readings:
    each = [
        [midpoint(one, (a, b)) + midpoint(other, (a, c)) for a, b, c in permutations(corners)]
        for (one, other), corners in zip(listed(lines), listed(triangles), strict=True)
    ]
    return [[fact for facts in choice for fact in facts] for choice in islice(product(*each), MOST_READINGS)]


@reads("<one:T>≅<other:T>", "(?=△)<one:T>=<other:T>", wording=Rule.CONGRUENT_PARTS)
def _congruent(_: Vocabulary, one: str, other: str) -> Readings:
    return [[Congruent(names_in(one), names_in(other))]]


@reads("<one:T>∽<other:T>", wording=Rule.SIMILAR_PARTS)
def _similar(_: Vocabulary, one: str, other: str) -> Readings:
    return [[Similar(names_in(one), names_in(other))]]


@reads(*LISTS.states_alike_in_words_by_congruent_parts, wording=Rule.CONGRUENT_PARTS)
@reads(*LISTS.states_alike_in_words_by_similar_parts, wording=Rule.SIMILAR_PARTS)
def _alike_in_words(_: Vocabulary, one: str, other: str, kind: str) -> Readings:
    """Without the symbol, the order of the letters claims nothing."""
    relation = Congruent if re.fullmatch(WORDS.congruent, kind) else Similar
    return [[relation(names_in(one), order)] for order in permutations(names_in(other))]


@reads("<corners:Q><is><kind:shape>", "<kind:shape> ?<corners:Q>")
def _quadrilateral(_: Vocabulary, corners: str, kind: str) -> Readings:
    rule = next(rule for words, rule in _SHAPES.items() if re.fullmatch(words, kind.lower()))
    return [[Quadrilateral(rule, names_in(corners))]]


@reads(*LISTS.states_half_square)
def _half_square(_: Vocabulary, corners: str) -> Readings:
    return [[total([turn], 90), equal(turn[:2], turn[1:])] for turn in turns(names_in(corners))]


@reads(*LISTS.states_isosceles, wording=Rule.ISOSCELES)
def _isosceles(_: Vocabulary, corners: str) -> Readings:
    apexes = islice(product(*map(turns, listed(corners))), MOST_READINGS)
    return [[equal(turn[:2], turn[1:], wording=Rule.ISOSCELES) for turn in each] for each in apexes]


@reads(*LISTS.states_equilateral, wording=Rule.EQUILATERAL)
def _equilateral(_: Vocabulary, corners: str) -> Readings:
    apexes = (turn for triangle in listed(corners) for turn in turns(triangle)[:2])
    return [[equal(turn[:2], turn[1:], wording=Rule.EQUILATERAL) for turn in apexes]]


@reads(*LISTS.states_right_triangle)
def _right_triangle(_: Vocabulary, corners: str, corner: str | None = None) -> Readings:
    angles = ([turn for turn in turns(triangle) if corner in (None, turn[1])] for triangle in listed(corners))
    return [
        [total([turn], 90, Rule.PERPENDICULAR) for turn in each] for each in islice(product(*angles), MOST_READINGS)
    ]


@reads(*LISTS.states_right_angles)
def _right_angles(vocabulary: Vocabulary, angles: str) -> Readings:
    return [[total(vocabulary.angles(angle)[:1], 90, Rule.PERPENDICULAR) for angle in re.findall(ANGLE, angles)]]


@reads(*LISTS.states_angle_pair)
def _angle_pair(vocabulary: Vocabulary, one: str, other: str, kind: str) -> Readings:
    degrees = 90 if re.match(WORDS.complementary, kind) else 180
    return [[total([a, b], degrees)] for a in vocabulary.angles(one) for b in vocabulary.angles(other)]


@reads(*LISTS.states_equal_in_words_by_vertical, wording=Rule.VERTICAL)
@reads(*LISTS.states_equal_in_words)
def _equal_in_words(vocabulary: Vocabulary, one: str, other: str) -> Readings:
    return [[equal(a, b)] for a in vocabulary.measures(one) for b in vocabulary.measures(other)]


@reads(*LISTS.states_common)
def _common(_: Vocabulary) -> Readings:
    return [[]]


@reads(*LISTS.states_diameters_by_semicircle, wording=Rule.SEMICIRCLE)
@reads(*LISTS.states_diameters)
def _diameters(vocabulary: Vocabulary, ends: str) -> Readings:
    return [[fact for pair in listed(ends) for fact in midpoint(_centre(vocabulary, pair), pair)]]


@reads(*LISTS.states_tangents_by_tangent, wording=Rule.TANGENT)
@reads(*LISTS.states_tangents)
def _tangents(vocabulary: Vocabulary, lines: str) -> Readings:
    figure, facts = vocabulary.figure, list[Fact]()
    for ends in listed(lines):
        line = figure.line(ends)
        centre = _centre(vocabulary, tuple(line))
        touch = min(line & set(figure.circles[centre]))
        facts.append(total([(centre, touch, min(line - {touch}))], 90, Rule.TANGENT))
    return [facts]


@reads(*LISTS.states_on_circle)
@reads(*LISTS.states_on_circle_by_cyclic, wording=Rule.CYCLIC)
@reads(*LISTS.states_on_circle_by_radii, wording=Rule.RADII)
def _on_circle(vocabulary: Vocabulary, points: str) -> Readings:
    centre = _centre(vocabulary, names_in(points))
    radius = (centre, vocabulary.figure.circles[centre][0])
    return [[equal((centre, name), radius, wording=Rule.RADII) for name in names_in(points) if name != centre]]


@reads("<one:S>∥=<other:S>", *LISTS.states_equal_and_parallel, wording=Rule.ONE_PAIR)
def _equal_and_parallel(_: Vocabulary, one: str, other: str) -> Readings:
    return [[Parallel(names_in(one), names_in(other)), equal(names_in(one), names_in(other))]]


@reads("(?P<lines><S>(?:∥<S>)+)", *LISTS.states_parallel)
def _parallel(_: Vocabulary, lines: str) -> Readings:
    return [[Parallel(*pair) for pair in pairwise(listed(lines.replace("∥", ",")))]]


@reads("<one:S>⊥<other:S>(?:<with_foot><foot:P>)?", *LISTS.states_perpendicular)
def _perpendicular(_: Vocabulary, one: str, other: str, foot: str | None = None) -> Readings:
    lines = names_in(one), names_in(other)
    return [[*(fact for line in lines if foot for fact in on_line(foot, line)), Perpendicular(*lines)]]


@reads(*LISTS.states_on_lines)
def _on_lines(_: Vocabulary, points: str, lines: str) -> Readings:
    names, carriers = names_in(points), listed(lines)
    pairs = zip(names, carriers * len(names) if len(carriers) == 1 else carriers, strict=True)
    return [[fact for name, line in pairs for fact in on_line(name, line)]]


@reads(*LISTS.states_meeting)
def _meeting(_: Vocabulary, one: str, other: str, point: str) -> Readings:
    return [on_line(point, names_in(one)) + on_line(point, names_in(other))]


@reads(*LISTS.states_collinear)
def _collinear(_: Vocabulary, points: str) -> Readings:
    if len(set(names_in(points))) < 3:
        raise Unreadable(NOT_A_FORMULA, text=points)
    return [[Collinear(names_in(points))]]
