"""Splits a line into its statements, its reasons, and whatever could not be read."""

import re
from dataclasses import dataclass, field

from mathcore.errors import Unreadable
from mathcore.proofs.facts import Congruent, Fact, Pair, Quadrilateral, Similar, points_of, segments_of
from mathcore.proofs.reading.auxiliary import CUE, PATTERNS
from mathcore.proofs.reading.equations import FORMULA, NOT_A_FORMULA, Vocabulary, read_equations
from mathcore.proofs.reading.reasons import reasons_in
from mathcore.proofs.reading.spelling import POINT, respell
from mathcore.proofs.rules import Rule
from mathcore.wording import Words

MOST_CHARACTERS = 600
TOO_LONG = Words("Write at most {limit} characters on a line.", "每行最多写 {limit} 个字符。")
SUPPOSES = Words("Suppositions, negatives and inequalities are not checked.", "假设、否定和不等关系不作自动检查。")

_TAKEN = "\0"
_AIM = re.compile(
    r"(?:求证|要证明?|欲证|只[需要]证明?|需证"
    r"|(?i:\b(?:(?:need|want|have|required|going|enough) to|to|will|must) (?:prove|show)"
    r"|\brtp\b|\bgoal\b|\baim\b|^prove\b|^claim\b))(?:(?!证明|∵|因为|(?i:proof))[^;])*|^[^∵∴]*理由(?:如下|是)"
)
_SUPPOSING = re.compile(
    r"[≠<>≤≥]|假设|假如|如果|若|不(?!相邻|难|妨)|或|\b(?:[Nn]ot|[Ss]uppose|[Aa]ssume|[Ii]f|or)\b|n't|\\[lg]eq?"
)
_TRIANGLES = rf"△?(?:{POINT}){{3,4}}(?![A-Za-z])"
_SETTING = re.compile(
    rf"(?:在|(?i:\b(?:in|consider|compare|for|of) (?:the )?))(?:四边形|quadrilateral )?(?:{_TRIANGLES}|⊙{POINT})"
    rf"(?:(?: ?, ?| and |[和与]){_TRIANGLES})?中?(?![≅∽]| (?:is|are))|过{POINT}(?=[作做])|(?i:through|from) {POINT}\b"
)
_CONNECTIVES = re.compile(
    r"\b(?:so|therefore|hence|thus|then|since|because|as|and|also|but|now|we|have|get|know|that|it|is|are|follows|by"
    r"|from|which|this|means|gives|proof|qed|required|the|a|an|of|with|such|let|draw|construct|take|mark|extend|produce"
    r"|drop|respectively|quadrilateral|statements?|reasons?|in|to|be|done|i\.?e)\b"
    r"|证明|证毕|得证|原?命题|结论|成立|因为|所以|因此|于是|从而|由此|可得|可知|可证|根据|并且|四边形|对角线|延长|分别|综上(?:所述)?"
    r"|[又且即则故得由知解证而和与有使作做取设在中的为是]|[\W\d_]"
)
_LEADS_ON = re.compile(r"^\W*(?:由|根据|(?i:by|using)\b).*(?:[得知有:,]|have|get)$")


@dataclass(frozen=True)
class Statement:
    text: str
    # Usually one. "∠B" and "is isosceles" can each mean several things.
    readings: tuple[tuple[Fact, ...], ...]
    # The rule that its own words name, which may serve as the reason for its neighbours.
    wording: Rule | None = None


@dataclass
class ReadLine:
    statements: list[Statement] = field(default_factory=list)
    # For each reason given, the rules that it could mean.
    reasons: list[frozenset[Rule]] = field(default_factory=list)
    reason_count: int = 0
    # It has words that are no known reason, though they state nothing about the points.
    has_other_words: bool = False
    may_construct: bool = False
    # A reason alone, for the line below: "By Pythagoras' theorem,".
    leads_on: bool = False
    problem: Unreadable | None = None


def read_line(line: str, vocabulary: Vocabulary, above: ReadLine | None = None) -> ReadLine:
    if len(line) > MOST_CHARACTERS:
        return ReadLine(problem=Unreadable(TOO_LONG, limit=MOST_CHARACTERS))
    text = _AIM.sub(";", _with_asides_apart(respell(line, vocabulary.figure.at)))
    if _SUPPOSING.search(re.sub(r";[^;A-Z]*;", "", text)):
        return ReadLine(problem=Unreadable(SUPPOSES))
    if text.startswith("=") and above and above.statements:
        text = above.statements[-1].text.rpartition("=")[2] + text
    read = ReadLine(may_construct=bool(CUE.search(text)), leads_on=bool(_LEADS_ON.search(text)))
    found: dict[int, Statement] = {}
    try:
        text = _take_formulas(_take_sentences(text, vocabulary, found), vocabulary, found)
    except Unreadable as problem:
        read.problem = problem
        return read
    read.statements = [found[start] for start in sorted(found)]
    for gap in filter(None, _SETTING.sub(" ", text).split(_TAKEN)):
        named = reasons_in(gap)
        if rules := frozenset(rule for each in named for rule in each):
            read.reasons.append(rules)
        read.reason_count += len(named)
        words = _CONNECTIVES.sub("", gap.lower())
        read.has_other_words |= bool(words) and not rules
        names_points = re.search(r"[A-Z]{2}|[∠△][A-Z\d]", gap)
        # A reason may name points, as in "exterior angle of △ABC", but then it must be the reason for something.
        is_lost = (names_points and not (rules and found)) or (words and not rules and not found)
        if is_lost or re.search(r"^[+*/^]|[A-Z\d][=∥⊥≅∽]|[=∥⊥≅∽][∠△A-Z]", gap):
            read.problem = Unreadable(NOT_A_FORMULA, text=gap.strip(" ,;.∵∴"))
    return read


def _with_asides_apart(text: str) -> str:
    """Brackets that hold words or a whole statement are not part of the formula before them."""
    aside = r"\(((?:[^()]|\([^()]*\))*)\)"
    is_aside = re.compile(r"[=∥⊥≅∽△\u4e00-\u9fff]|(?<![\\a-z])(?!sqrt)[a-z]{2}")
    text = re.sub(aside, lambda found: f";{found[1]};" if is_aside.search(found[1]) else found[0], text)
    return re.sub(r"(?<=[A-Z°]) ?\(\d\)(?![-+*/=∠A-Z])", ";", text)


def _take_sentences(text: str, vocabulary: Vocabulary, found: dict[int, Statement]) -> str:
    for pattern, reader, wording in PATTERNS:
        for match in pattern.finditer(text):
            try:
                readings = tuple(map(tuple, reader(vocabulary, **match.groupdict())))
            except Unreadable:
                raise
            except (ValueError, StopIteration) as error:
                raise Unreadable(NOT_A_FORMULA, text=match[0]) from error
            if not readings or not all(_is_well_named(fact) for fact in readings[0]):
                raise Unreadable(NOT_A_FORMULA, text=match[0])
            kinds = (fact.kind for fact in readings[0] if isinstance(fact, Quadrilateral))
            found[match.start()] = Statement(match[0].strip(" ,"), readings, next(kinds, wording))
            text = text[: match.start()] + _TAKEN * len(match[0]) + text[match.end() :]
    return text


def _is_well_named(fact: Fact) -> bool:
    if isinstance(fact, Pair) and not isinstance(fact, Congruent | Similar) and set(fact.first) == set(fact.second):
        return False
    return len(points_of(fact)) != 1 and all(one != other for one, other in segments_of(fact))


def _take_formulas(text: str, vocabulary: Vocabulary, found: dict[int, Statement]) -> str:
    for match in FORMULA.finditer(text):
        formula = _trimmed(match[0])
        if not re.search(".[=≅].", formula):
            continue
        before, after = text[: match.start()], text[match.end() :]
        # What touches it would change its meaning, as in sin∠A or S△ABC.
        if re.search(r"(?:[A-Z△∠_]|(?:sin|cos|tan) ?)$", before) or re.match(r"[A-Z△∠_](?![a-z])", after):
            raise Unreadable(NOT_A_FORMULA, text=text.replace(_TAKEN, "").strip(" ,;.∵∴"))
        found[match.start()] = Statement(formula, tuple(map(tuple, read_equations(formula, vocabulary))))
        text = before + _TAKEN * len(match[0]) + after
    return text


def _trimmed(formula: str) -> str:
    formula = formula.lstrip(":)}").rstrip(":-({")
    for opening, closing in ("()", "{}"):
        if formula.count(opening) > formula.count(closing):
            formula = formula.removeprefix(opening)
        elif formula.count(opening) < formula.count(closing):
            formula = formula.removesuffix(closing)
    return formula[1:-1] if re.fullmatch(r"\{[^{}]*\}", formula) else formula
