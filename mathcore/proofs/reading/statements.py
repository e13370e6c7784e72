"""The sentences that state a fact. Each pattern's function gives the ways of reading it."""

import re
from collections.abc import Callable
from itertools import islice, pairwise, permutations, product

from mathcore.errors import Unreadable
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
from mathcore.proofs.reading.spelling import POINT, names_in
from mathcore.proofs.rules import Rule

Readings = list[list[Fact]]
Reader = Callable[..., Readings]

AND = r"(?: ?, ?(?:and )?| and |[和与及])"
_PIECES = {
    "P": rf"(?<![A-Z∠△⊙]){POINT}(?![A-Za-z])",
    "S": rf"(?<![A-Z∠△⌒])(?:{POINT}){{2}}(?![A-Za-z])",
    "T": rf"△?(?<![A-Z∠])(?:{POINT}){{3}}(?![A-Za-z])",
    "Q": rf"(?<![A-Z])(?:{POINT}){{4}}(?![A-Za-z])",
    "A": ANGLE,
    "and": AND,
    "is": r"(?: (?:is|are|be|as) (?:also |both |all )?(?:an? |the )?|(?:分别|都|也|均|就)?[是为])",
    "circle": rf"(?:(?:the )?(?:circle|⊙{POINT})|圆)",
}
# An item of a list is no part of a formula beside it, and a list that ends a sentence leaves the next its subject.
_ITEMS = {name: rf"(?<![=∥⊥≅+*/]){_PIECES[name]}(?![=∥⊥≅+*/^])" for name in "PSAT"}
_PIECES |= {f"{name}s": rf"{item}(?:{AND}{item}){{0,7}}" for name, item in _ITEMS.items()}
_PIECES["Slast"] = rf"{_ITEMS['S']}(?:{AND}{_ITEMS['S']}(?! is | bisects |[是为与和]|平分)){{0,7}}"
_SHAPES = {
    "parallelogram|平行四边形|▱": Rule.PARALLELOGRAM,
    "rectangle|矩形|长方形": Rule.RECTANGLE,
    "rhombus|菱形": Rule.RHOMBUS,
    "square|正方形": Rule.SQUARE,
}
_PIECES["shape"] = f"(?i:{'|'.join(_SHAPES)})"

PATTERNS: list[tuple[re.Pattern[str], Reader, Rule | None]] = []


def reads(*patterns: str, wording: Rule | None = None) -> Callable[[Reader], Reader]:
    """<S> is a segment, <Ss> a list of them, and so on. <name:S> also passes it to the function, as `name`."""

    def piece(found: re.Match[str]) -> str:
        return f"(?P<{found[1]}>{_PIECES[found[2]]})" if found[1] else f"(?:{_PIECES[found[2]]})"

    def register(reader: Reader) -> Reader:
        for pattern in patterns:
            PATTERNS.append((re.compile(re.sub(r"(?<!\?P)<(?:(\w+):)?(\w+)>", piece, pattern)), reader, wording))
        return reader

    return register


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


@reads(r"<points:Ps><is>mid-?points? of <sides:Slast>", r"<points:Ps><is>(?:斜?边|弦|对角线)?<sides:Ss>边?上?的?中点")
@reads(r"<sides:S>边?的?中点[为是]?<points:P>", r"mid-?point <points:P> of <sides:S>")
def _midpoints(_: Vocabulary, points: str, sides: str) -> Readings:
    ends, names = listed(sides), names_in(points)
    names = names * len(ends) if len(names) == 1 else names[-len(ends) :]
    return [[fact for point, side in zip(names, ends, strict=True) for fact in midpoint(point, side)]]


@reads(
    r"<points:Ps>(?: (?:is|are|lies?|both|also))+ on the perpendicular bisector of <side:S>",
    r"<points:Ps>[都也均]?在<side:S>的(?:垂直平分线|中垂线)上",
    r"<points:Ps><is>(?:each )?equidistant from (?P<side><P> and <P>)",
    wording=Rule.PERPENDICULAR_BISECTOR,
)
def _equidistant(_: Vocabulary, points: str, side: str) -> Readings:
    one, other = names_in(side)
    return [[equal((point, one), (point, other)) for point in names_in(points)]]


@reads(
    r"<line:S>(?:<is>|,? the )perpendicular bisector of <side:S>",
    r"<line:S>垂直平分<side:S>",
    r"<line:S><is><side:S>的(?:垂直平分线|中垂线)",
    r"<side:S>的(?:垂直平分线|中垂线)<line:S>",
    wording=Rule.PERPENDICULAR_BISECTOR,
)
def _perpendicular_bisector(vocabulary: Vocabulary, line: str, side: str) -> Readings:
    one, other = names_in(line), names_in(side)
    return [[Perpendicular(one, other), *midpoint(_crossing(vocabulary, one, other), other)]]


@reads(r"<one:S><and><other:S>(?: bisect each other|互相平分)", wording=Rule.DIAGONALS_BISECT)
def _bisect_each_other(vocabulary: Vocabulary, one: str, other: str) -> Readings:
    point = _crossing(vocabulary, names_in(one), names_in(other))
    return [midpoint(point, names_in(one)) + midpoint(point, names_in(other))]


@reads(r"<rays:S>(?: bisects |平分)<angles:A>", r"<rays:Ss>(?: bisect |分别平分)<angles:As>")
@reads(r"<rays:Ss>(?:<is>|,? the )(?:angle )?bisectors? of <angles:As>", r"<rays:Ss><is><angles:As>的角?平分线")
@reads(
    r"<angles:A>的角?平分线<rays:S>",
    r"bisector <rays:S> of <angles:A>",
    r"(?<=[Dd]raw )<rays:S> (?:bisecting|to bisect) <angles:A>",
)
def _bisectors(vocabulary: Vocabulary, rays: str, angles: str) -> Readings:
    named = re.findall(ANGLE, angles)
    pairs = zip(listed(rays)[-len(named) :], named, strict=True)
    return [[halves(vocabulary.angles(angle)[0], ray) for ray, angle in pairs]]


@reads(r"<line:S>(?: bisects |平分)<side:S>")
def _bisects_segment(vocabulary: Vocabulary, line: str, side: str) -> Readings:
    return [midpoint(_crossing(vocabulary, names_in(line), names_in(side)), names_in(side))]


_CEVIAN = "(?P<kind>median|altitude|height|angle bisector|中线|高线?|角平分线)"


@reads(
    rf"<line:Ss><is>(?:<T>[的中]?)?(?:[斜底]?边)?<base:Ss>边?上?的{_CEVIAN}",
    rf"[斜底]?边?<base:S>边?上?的{_CEVIAN}<line:S>",
    wording=Rule.AXIS,
)
@reads(
    rf"<line:Ss><is><base:T>的(?:两条)?{_CEVIAN}",
    rf"<line:Ss><is>{_CEVIAN}s? (?:of|in) <base:T>",
    rf"<base:T>的{_CEVIAN}<line:S>",
)
@reads(rf"<line:S>(?:<is>|,? the ){_CEVIAN} (?:to|on) (?:the )?<base:S>", wording=Rule.AXIS)
@reads(rf"{_CEVIAN} <line:S> (?:to|on|onto) <base:S>")
def _cevian(_: Vocabulary, line: str, base: str, kind: str) -> Readings:
    lines, bases = listed(line), listed(base)
    pairs = zip(lines, bases * len(lines) if len(bases) == 1 else bases, strict=True)
    return [[fact for ends, opposite in pairs for fact in _from_a_corner(ends, opposite, kind)]]


def _from_a_corner(ends: Names, base: Names, kind: str) -> list[Fact]:
    apex, foot = ends[:: -1 if ends[1] in base else 1]
    one, other = (name for name in base if name != apex)
    if kind in ("median", "中线"):
        return midpoint(foot, (one, other))
    is_bisector = kind in ("angle bisector", "角平分线")
    fact = halves((one, apex, other), (apex, foot)) if is_bisector else Perpendicular((apex, foot), (one, other))
    return [*on_line(foot, (one, other)), fact]


@reads(r"<lines:Ss><is><triangles:Ts>的中位线", wording=Rule.MIDSEGMENT)
@reads(r"<lines:Ss><is>mid(?:segment|line)s? of <triangles:Ts>", wording=Rule.MIDSEGMENT)
def _midsegments(_: Vocabulary, lines: str, triangles: str) -> Readings:
    each = [
        [midpoint(one, (a, b)) + midpoint(other, (a, c)) for a, b, c in permutations(corners)]
        for (one, other), corners in zip(listed(lines), listed(triangles), strict=True)
    ]
    return [[fact for facts in choice for fact in facts] for choice in islice(product(*each), MOST_READINGS)]


@reads(r"<one:T>≅<other:T>", r"(?=△)<one:T>=<other:T>", wording=Rule.CONGRUENT_PARTS)
def _congruent(_: Vocabulary, one: str, other: str) -> Readings:
    return [[Congruent(names_in(one), names_in(other))]]


@reads(r"<one:T>∽<other:T>", wording=Rule.SIMILAR_PARTS)
def _similar(_: Vocabulary, one: str, other: str) -> Readings:
    return [[Similar(names_in(one), names_in(other))]]


@reads(r"<one:T><and><other:T>(?: are |是)?(?P<kind>congruent|全等)", wording=Rule.CONGRUENT_PARTS)
@reads(r"<one:T><and><other:T>(?: are |是)?(?P<kind>similar|相似)", wording=Rule.SIMILAR_PARTS)
def _alike_in_words(_: Vocabulary, one: str, other: str, kind: str) -> Readings:
    """Without the symbol, the order of the letters claims nothing."""
    relation = Congruent if kind in ("congruent", "全等") else Similar
    return [[relation(names_in(one), order)] for order in permutations(names_in(other))]


@reads(r"<corners:Q><is><kind:shape>", r"<kind:shape> ?<corners:Q>")
def _quadrilateral(_: Vocabulary, corners: str, kind: str) -> Readings:
    rule = next(rule for words, rule in _SHAPES.items() if kind.lower() in words.split("|"))
    return [[Quadrilateral(rule, names_in(corners))]]


@reads(r"<corners:T><is>(?:等腰直角三角形|(?:right(?:-angled)? isosceles|isosceles right(?:-angled)?)(?: triangle)?)")
def _half_square(_: Vocabulary, corners: str) -> Readings:
    return [[total([turn], 90), equal(turn[:2], turn[1:])] for turn in turns(names_in(corners))]


@reads(
    r"<corners:Ts><is>(?:isosceles(?: triangles?)?|等腰三角形)",
    r"(?:isosceles |等腰)<corners:T>",
    wording=Rule.ISOSCELES,
)
@reads(r"<corners:T> has two equal (?:angles|sides)(?:,? (?:and|so) (?:it )?is isosceles)?", wording=Rule.ISOSCELES)
def _isosceles(_: Vocabulary, corners: str) -> Readings:
    apexes = islice(product(*map(turns, listed(corners))), MOST_READINGS)
    return [[equal(turn[:2], turn[1:], wording=Rule.ISOSCELES) for turn in each] for each in apexes]


@reads(r"<corners:Ts><is>(?:equilateral(?: triangles?)?|(?:等边|正)三角形)", wording=Rule.EQUILATERAL)
@reads(r"(?:equilateral |等边)<corners:T>", wording=Rule.EQUILATERAL)
def _equilateral(_: Vocabulary, corners: str) -> Readings:
    apexes = (turn for triangle in listed(corners) for turn in turns(triangle)[:2])
    return [[equal(turn[:2], turn[1:], wording=Rule.EQUILATERAL) for turn in apexes]]


@reads(r"<corners:Ts><is>(?:right[- ]angled(?: triangles?)?|right triangles?|直角三角形)(?: at <corner:P>)?")
@reads(r"<corners:T> has a right angle(?: at <corner:P>)?")
def _right_triangle(_: Vocabulary, corners: str, corner: str | None) -> Readings:
    angles = ([turn for turn in turns(triangle) if corner in (None, turn[1])] for triangle in listed(corners))
    return [
        [total([turn], 90, Rule.PERPENDICULAR) for turn in each] for each in islice(product(*angles), MOST_READINGS)
    ]


@reads(r"<angles:As><is>(?:right angles?|直角)")
def _right_angles(vocabulary: Vocabulary, angles: str) -> Readings:
    return [[total(vocabulary.angles(angle)[:1], 90, Rule.PERPENDICULAR) for angle in re.findall(ANGLE, angles)]]


@reads(
    r"<one:A><and><other:A>(?: are | form a |互为?|是)(?P<kind>supplementary|complementary|linear pair|邻?补角?|余角?)"
)
def _angle_pair(vocabulary: Vocabulary, one: str, other: str, kind: str) -> Readings:
    degrees = 90 if kind.startswith(("comp", "余")) else 180
    return [[total([a, b], degrees)] for a in vocabulary.angles(one) for b in vocabulary.angles(other)]


@reads(r"<one:A><and><other:A>(?: are vertical(?:ly opposite)?(?: angles)?|(?:是|互为)对顶角)", wording=Rule.VERTICAL)
@reads(r"<one:A><and><other:A>(?: are (?:equal|the same(?: size)?)|相等)")
@reads(r"<one:S><and><other:S>(?: are equal(?! and par)| (?:are|have) the same(?: length)?|相等)")
def _equal_in_words(vocabulary: Vocabulary, one: str, other: str) -> Readings:
    return [[equal(a, b)] for a in vocabulary.measures(one) for b in vocabulary.measures(other)]


@reads(
    r"(?<![=≅])(?:<S>|<A>)(?:<is>| )(?:common|shared|公共|公用)(?: side| angle|[边角])?", r"公共[边角](?:<S>|<A>)(?!=)"
)
@reads(r"(?<![=≅])(?:<S>|<A>)<is>(?:(?:hypotenuse|side) (?:of|in) both|in both|same in both)(?: triangles)?")
@reads(r"\bshares? (?:the )?(?:<S>|<A>)(?![=∥⊥])")
def _common(_: Vocabulary) -> Readings:
    return [[]]


@reads(r"<ends:Ss><is>(?:<circle>的)?(?:diameters?(?: of <circle>)?|直径)", wording=Rule.SEMICIRCLE)
@reads(r"(?:diameter |直径)<ends:S>(?![=⊥∥])")
def _diameters(vocabulary: Vocabulary, ends: str) -> Readings:
    return [[fact for pair in listed(ends) for fact in midpoint(_centre(vocabulary, pair), pair)]]


@reads(r"<lines:Ss><is>(?:<circle>的)?(?:两条)?(?:tangents?(?: to <circle>)?|切线)(?: at <Ps>)?", wording=Rule.TANGENT)
@reads(r"<lines:Ss>(?:分别)?(?:与<circle>相切|切<circle>)(?:于<Ps>)?", r"<lines:Ss> touch(?:es)? <circle>(?: at <Ps>)?")
def _tangents(vocabulary: Vocabulary, lines: str) -> Readings:
    figure, facts = vocabulary.figure, list[Fact]()
    for ends in listed(lines):
        line = figure.line(ends)
        centre = _centre(vocabulary, tuple(line))
        touch = min(line & set(figure.circles[centre]))
        facts.append(total([(centre, touch, min(line - {touch}))], 90, Rule.TANGENT))
    return [facts]


@reads(r"<points:Ps>(?: (?:is|are|lies?) on <circle>|都?在<circle>上)", r"<points:T>内接于<circle>")
@reads(r"<points:Q>内接于<circle>", wording=Rule.CYCLIC)
@reads(r"<points:Q><is>(?:cyclic(?: quadrilateral)?|(?:<circle>的?)内接四边形)", wording=Rule.CYCLIC)
@reads(r"<points:Ps>(?: are concyclic|四?点?共圆)", wording=Rule.CYCLIC)
@reads(r"<points:Ss><is>(?:<circle>的)?(?:radii|radius|半径)", wording=Rule.RADII)
def _on_circle(vocabulary: Vocabulary, points: str) -> Readings:
    centre = _centre(vocabulary, names_in(points))
    radius = (centre, vocabulary.figure.circles[centre][0])
    return [[equal((centre, name), radius, wording=Rule.RADII) for name in names_in(points) if name != centre]]


@reads(r"<one:S>∥=<other:S>", wording=Rule.ONE_PAIR)
@reads(r"<one:S><and><other:S>(?: are (?:equal and parallel|parallel and equal)|平行且相等)", wording=Rule.ONE_PAIR)
def _equal_and_parallel(_: Vocabulary, one: str, other: str) -> Readings:
    return [[Parallel(names_in(one), names_in(other)), equal(names_in(one), names_in(other))]]


@reads(r"(?P<lines><S>(?:∥<S>)+)", r"(?P<lines><S><and><S>)(?: are parallel|互?相?平行)")
def _parallel(_: Vocabulary, lines: str) -> Readings:
    return [[Parallel(*pair) for pair in pairwise(listed(lines.replace("∥", ",")))]]


@reads(r"<one:S>⊥<other:S>(?:(?:于| at |,?垂足[为是]|,? with foot )<foot:P>)?")
@reads(r"<one:S><and><other:S>(?: are perpendicular| (?:meet|cross|are) at right angles|互?相?垂直)")
def _perpendicular(_: Vocabulary, one: str, other: str, foot: str | None = None) -> Readings:
    lines = names_in(one), names_in(other)
    return [[*(fact for line in lines if foot for fact in on_line(foot, line)), Perpendicular(*lines)]]


@reads(r"<points:Ps> (?:is|are|be|lies?) (?:a point |the point )?on <lines:Slast>(?![=∥⊥])(?: extended| produced)?")
@reads(r"<points:Ps>(?:(?:分别|都)?在|<is>)边?<lines:Ss>(?:的?延长线|边)?上(?:的?一点|的点)?")
@reads(r"在边?<lines:S>(?:的延长线)?上任?取一?<points:P>", r"<points:P> on <lines:S>")
@reads(r"在边?<lines:S>(?:的延长线)?上截?取(?=[A-Z](?P<points>[A-Z])=)")
def _on_lines(_: Vocabulary, points: str, lines: str) -> Readings:
    names, carriers = names_in(points), listed(lines)
    pairs = zip(names, carriers * len(names) if len(carriers) == 1 else carriers, strict=True)
    return [[fact for name, line in pairs for fact in on_line(name, line)]]


@reads(r"<one:S><and><other:S>(?: (?:to )?(?:meet|cross|intersect) at |(?:的延长线)?,?相?交于)<point:P>")
@reads(r"<point:P><is>(?:point of )?intersection of <one:S><and><other:S>", r"<point:P><is><one:S><and><other:S>的交点")
def _meeting(_: Vocabulary, one: str, other: str, point: str) -> Readings:
    return [on_line(point, names_in(one)) + on_line(point, names_in(other))]


@reads(r"<points:Ps>(?: are collinear| (?:lie|are) (?:on|in) a straight line|[三四]?点?(?:共线|在同?一条?直线上))")
@reads(r"(?P<points><T>|<Q>)<is>straight line")
def _collinear(_: Vocabulary, points: str) -> Readings:
    if len(set(names_in(points))) < 3:
        raise Unreadable(NOT_A_FORMULA, text=points)
    return [[Collinear(names_in(points))]]
