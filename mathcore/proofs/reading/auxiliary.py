"""The sentences that add to the figure. They are tried before those that only state a fact."""

import re

from mathcore.proofs.facts import Collinear, Fact, Parallel, Perpendicular
from mathcore.proofs.reading import statements
from mathcore.proofs.reading.equations import Vocabulary
from mathcore.proofs.reading.spelling import names_in
from mathcore.proofs.reading.statements import Readings, halves, listed, on_line, reads

CUE = re.compile(
    r"[作做取设连截交过画]|延长|\b(?:draw|let|extend|produce|construct|join|connect|drop|take|mark|meet|choose"
    r"|call|put |add |bisect )",
    re.IGNORECASE,
)
_MEETS = (
    r"(?:,?(?:并延长)?,?交|,? (?:and (?:extend|produce|let) it |which (?:will )?|and |it )?"
    r"(?:to )?(?:meet|cut|cross|intersect)(?:s|t?ing)? )"
)
_TARGET = rf"{_MEETS}<target:S>(?:的?延长线| extended| produced)?(?:于| at )<point:P>"
_STATEMENTS = len(statements.PATTERNS)


@reads(
    r"(?:延长|(?i:extend|produce) )<line:S>(?:[至到]| to (?:a )?)<point:P>", r"连[接结]?<line:S>并延长[至到]<point:P>"
)
def _extension(_: Vocabulary, line: str, point: str) -> Readings:
    return [[Collinear((*names_in(line), point), in_order=True)]]


@reads(rf"<angle:A>的角?平分线{_TARGET}", rf"(?:angle )?bisector (?:of|from|at) (?P<angle><A>|<P>){_TARGET}")
@reads(rf"(?i:bisect) <angle:A>{_TARGET}")
def _bisector_to_a_line(vocabulary: Vocabulary, angle: str, target: str, point: str) -> Readings:
    named = vocabulary.angles(angle)[0]
    return [[*on_line(point, names_in(target)), halves(named, (named[1], point))]]


@reads(r"过<start:P>作<line:S>的垂线,?(?:垂足[为是]|交<S>于)<foot:P>")
@reads(r"perpendicular from <start:P> (?:to|onto) <line:S>,? (?:at|meeting (?:it|<S>) at|with foot) <foot:P>")
@reads(r"(?:from|through) <start:P>,?⊥<line:S>,? (?:at|(?:meeting|to meet) (?:it|<S>) at) <foot:P>")
@reads(r"<foot:P><is>foot of the perpendicular from <start:P> (?:to|onto) <line:S>")
def _foot(_: Vocabulary, start: str, line: str, foot: str) -> Readings:
    return [[*on_line(foot, names_in(line)), Perpendicular((start, foot), names_in(line))]]


@reads(r"(?:perpendiculars?|altitudes?|heights?) <lines:Ss> (?:to|onto|on) <base:S>", r"<base:S>的垂线<lines:Ss>")
def _perpendiculars(vocabulary: Vocabulary, lines: str, base: str) -> Readings:
    feet = [(ends, ends[0] if ends[1] in vocabulary.figure.at else ends[1]) for ends in listed(lines)]
    side = names_in(base)
    return [[fact for ends, foot in feet for fact in (*on_line(foot, side), Perpendicular(ends, side))]]


@reads(rf"过<start:P>作<line:S>的平行线{_TARGET}", rf"through <start:P>∥<line:S>{_TARGET}")
def _parallel_to_a_line(_: Vocabulary, start: str, line: str, target: str, point: str) -> Readings:
    return [[*on_line(point, names_in(target)), Parallel((start, point), names_in(line))]]


@reads(
    rf"过<start:P>[作做]<new:S>∥<line:S>(?:{_TARGET})?",
    rf"(?i:through) <start:P>,? draw (?:a )?<new:S>∥<line:S>(?:{_TARGET})?",
)
@reads(
    r"<new:S> through <start:P>,?∥(?:both )?<line:S>(?: and <also:S>(?![=∥⊥]))?",
    r"<new:S>∥<line:S>,? through <start:P>",
)
@reads(r"过<start:P>[作做]<line:S>的平行线<new:S>")
def _parallel_through(
    _: Vocabulary,
    start: str,
    new: str,
    line: str,
    target: str | None = None,
    point: str | None = None,
    also: str | None = None,
) -> Readings:
    first, *second = (name for name in names_in(new) if name != start)
    facts: list[Fact] = [Parallel((start, first), names_in(each)) for each in (line, also) if each]
    facts += [Collinear((first, start, name), in_order=True) for name in second]
    if target and point:
        facts += on_line(point, (start, first)) + on_line(point, names_in(target))
    return [facts]


@reads(rf"(?<![∥⊥=]|线)<line:S>(?:的延长线)?{_TARGET}")
def _line_to_a_line(_: Vocabulary, line: str, target: str, point: str) -> Readings:
    return [on_line(point, names_in(line)) + on_line(point, names_in(target))]


@reads(_TARGET)
def _ending_on_a_line(_: Vocabulary, target: str, point: str) -> Readings:
    return [on_line(point, names_in(target))]


_AUXILIARY = len(statements.PATTERNS)


@reads(
    r"(?:连[接结]?|(?i:join|draw|connect|construct|add) (?:in |up )?(?:the |a )?(?:radi(?:us|i) )?"
    r"|作(?:对角线|半径))<lines:Slast>(?![=∥⊥])"
)
@reads(r"(?i:join|connect) (?P<lines>[A-Z] (?:to|and|with) [A-Z])\b")
def _joins(_: Vocabulary, lines: str) -> Readings:
    pairs = [names_in(lines)] if len(names_in(lines)) == 2 else listed(lines)
    return [[Collinear(pair) for pair in pairs]]


# A join goes last, since "draw AD" may go on to say what AD is.
PATTERNS = [
    *statements.PATTERNS[_STATEMENTS:_AUXILIARY],
    *statements.PATTERNS[:_STATEMENTS],
    *statements.PATTERNS[_AUXILIARY:],
]
