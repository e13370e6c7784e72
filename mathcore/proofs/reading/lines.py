"""Splits a line into its statements, its reasons, and whatever could not be read."""

import re
from collections.abc import Set
from dataclasses import dataclass, field, replace

from i18n import gettext_lazy as _
from mathcore.errors import Unreadable
from mathcore.languages import WORDS
from mathcore.languages.shape import POINT
from mathcore.proofs.facts import Collinear, Congruent, Fact, Pair, Quadrilateral, Similar, points_of, segments_of
from mathcore.proofs.reading.auxiliary import CUE, PATTERNS
from mathcore.proofs.reading.equations import FORMULA, NOT_A_FORMULA, Vocabulary, read_equations
from mathcore.proofs.reading.reasons import reasons_in
from mathcore.proofs.reading.spelling import respell
from mathcore.proofs.reading.statements import compiled
from mathcore.proofs.rules import Rule

MOST_CHARACTERS = 600
TOO_LONG = _("Write at most {limit} characters on a line.")
SUPPOSES = _("Suppositions, negatives and inequalities are not checked.")

_TAKEN = "\0"
_AIM = re.compile(rf"{WORDS.opens_an_aim}(?:(?!∵|{WORDS.ends_an_aim})[^;])*|{WORDS.announces_an_aim}")
_SUPPOSING = re.compile(rf"[≠<>≤≥]|\\[lg]eq?|{WORDS.supposes_or_denies}")
_TRIANGLES = rf"△?(?:{POINT}){{3,4}}(?![A-Za-z])"
_PAIRED = f"(?: ?, ?|{WORDS.and_between_shapes})"
_IN_A_SHAPE = re.compile(
    rf"{WORDS.in_a_shape}{WORDS.quadrilateral}?(?:{_TRIANGLES}|⊙{POINT})(?:{_PAIRED}{_TRIANGLES})?"
    rf"{WORDS.after_a_shape}?(?![≅∽]|{WORDS.goes_on_about_a_shape})|{WORDS.through_a_point}"
)
_CONNECTIVES = re.compile(rf"[\W\d_]|{WORDS.harmless_in_a_proof}")
_CONCLUDES = re.compile(rf"∴|{WORDS.draws_a_conclusion}")
_WORDS_OF_A_NAME, _CHARACTERS_OF_A_NAME = 5, 14
# The rules that a statement's wording stands for, where they are more than itself.
_NAMED_BY = {
    Rule.ISOSCELES: frozenset({Rule.ISOSCELES, Rule.ISOSCELES_CONVERSE, Rule.AXIS}),
    Rule.AXIS: frozenset({Rule.AXIS, Rule.HYPOTENUSE_MEDIAN}),
}
_CLAUSE = re.compile(WORDS.clause)
_QUALIFIES = re.compile(rf"\W*{WORDS.qualifies_a_construction}")
_TWO_TRIANGLES = re.compile(rf"△([A-Z]{{3}}){_PAIRED}△?([A-Z]{{3}})(?![A-Za-z])")
_THOSE_TRIANGLES = re.compile(WORDS.those_triangles)
_LEADS_ON = re.compile(rf"(?:^|[,;∴])\W*{WORDS.by_a_reason}[^=]*(?:[:,]|{WORDS.we_get})$")


@dataclass(frozen=True)
class Statement:
    text: str
    # Usually one. "∠B" and "is isosceles" can each mean several things.
    readings: tuple[tuple[Fact, ...], ...]
    # The rule that its own words name, which may serve as the reason for its neighbours.
    wording: Rule | None = None
    # It comes after a "so".
    is_conclusion: bool = False

    @property
    def names(self) -> frozenset[Rule]:
        return _NAMED_BY.get(self.wording, frozenset({self.wording})) if self.wording else frozenset()


@dataclass(frozen=True)
class Reason:
    # Those that it could mean.
    rules: frozenset[Rule]
    # It stands in brackets, so it is surely meant as a reason.
    is_set_apart: bool
    # It is a sentence rather than a name, so its key words may mislead.
    is_prose: bool


@dataclass
class ReadLine:
    statements: list[Statement] = field(default_factory=list)
    reasons: list[Reason] = field(default_factory=list)
    # Rules that neighbouring lines name. They may serve as its reason, but are never a wrong one.
    grounds: set[Rule] = field(default_factory=set)
    reason_count: int = 0
    # It has words that are no known reason, though they state nothing about the points.
    has_other_words: bool = False
    # Outside brackets, and beside its statements, it says that something is so.
    has_a_clause: bool = False
    may_construct: bool = False
    # A reason alone, for the line below: "By Pythagoras' theorem,".
    leads_on: bool = False
    concludes: bool = False
    # It opens with "=", and carries on the chain above.
    continues: bool = False
    # It finishes the construction above: "so that DE=AD".
    qualifies: bool = False
    is_blank: bool = False
    problem: Unreadable | None = None

    @property
    def facts(self) -> list[Fact]:
        return [fact for statement in self.statements for fact in statement.readings[0]]

    @property
    def cited(self) -> frozenset[Rule]:
        return frozenset(rule for reason in self.reasons for rule in reason.rules)

    @property
    def may_hide_a_step(self) -> bool:
        """It argues in words alone, as in "these angles are on a straight line, so each is a right angle"."""
        is_argued = any(not reason.is_set_apart and Rule.GIVEN not in reason.rules for reason in self.reasons)
        return is_argued and not (self.statements or self.leads_on or self.problem)

    def cites(self, rules: Set[Rule]) -> bool:
        return not self.cited.isdisjoint(rules)


def read_line(line: str, vocabulary: Vocabulary, above: ReadLine | None = None) -> ReadLine:
    if len(line) > MOST_CHARACTERS:
        return ReadLine(problem=Unreadable(TOO_LONG, limit=MOST_CHARACTERS))
    text = _AIM.sub(";", _with_asides_apart(respell(line, vocabulary.figure.at)))
    if _SUPPOSING.search(re.sub(r";[^;A-Z]*;", "", text)):
        return ReadLine(problem=Unreadable(SUPPOSES))
    read = ReadLine(may_construct=bool(CUE.search(text)), leads_on=bool(_LEADS_ON.search(text)), is_blank=not text)
    if text.startswith("=") and above and above.statements:
        text = above.statements[-1].text.rpartition("=")[2] + text
        read.grounds, read.continues = {*above.cited, *above.grounds}, True
    text = _with_triangles_named(text, vocabulary)
    conclusion = _CONCLUDES.search(text)
    read.concludes, read.qualifies = conclusion is not None, bool(_QUALIFIES.match(text))
    found: dict[int, Statement] = {}
    try:
        text = _take_sentences(text, vocabulary, found)
        vocabulary.draw(_drawn_by(found, read))
        text = _take_formulas(text, vocabulary, found)
        vocabulary.draw(_drawn_by(found, read))
    except Unreadable as problem:
        read.problem = problem
        return read
    read.statements = [
        replace(found[start], is_conclusion=conclusion is not None and conclusion.start() < start)
        for start in sorted(found)
    ]
    for gap in filter(None, _IN_A_SHAPE.sub(" ", text).split(_TAKEN)):
        named = reasons_in(gap)
        if rules := frozenset(rule for each in named for rule in each):
            read.reasons.append(Reason(rules, bool(re.match(r" ?;[^;]+;\W*$", gap)), _is_prose(gap)))
        read.reason_count += len(named)
        words = _CONNECTIVES.sub("", gap.lower())
        read.has_other_words |= bool(words) and not rules
        read.has_a_clause |= bool((words or rules) and _CLAUSE.search(re.sub(";[^;]*;", "", gap)))
        names_points = re.search(r"[A-Z]{2}|[∠△][A-Z\d]", gap)
        # A reason may name points, as in "exterior angle of △ABC", but then it must be the reason for something.
        is_lost = (names_points and not (rules and found)) or (words and not rules and not found)
        if is_lost or re.search(r"^[+*/^]|[A-Z\d][=∥⊥≅∽]|[=∥⊥≅∽](?:[∠△]\d|[∠△]?[A-Z](?![a-z]))", gap):
            read.problem = Unreadable(NOT_A_FORMULA, text=gap.strip(" ,;.∵∴"))
    return read


def _with_triangles_named(text: str, vocabulary: Vocabulary) -> str:
    """After "in triangles ABC and DEF", the student may say only that they are congruent."""
    if pairs := _TWO_TRIANGLES.findall(text):
        vocabulary.triangles = "△{} and △{} are ".format(*pairs[-1])
    is_said_outright = re.search("[≅∽]", text)
    return _THOSE_TRIANGLES.sub(vocabulary.triangles, text) if vocabulary.triangles and not is_said_outright else text


def _drawn_by(found: dict[int, Statement], line: ReadLine) -> list[Fact]:
    facts = (fact for statement in found.values() for fact in statement.readings[0])
    return [fact for fact in facts if line.may_construct or not isinstance(fact, Collinear)]


def _is_prose(words: str) -> bool:
    has_many_words = len(re.findall("[A-Za-z]{2,}", words)) > _WORDS_OF_A_NAME
    return has_many_words or len(re.findall(WORDS.character, words)) > _CHARACTERS_OF_A_NAME


def _with_asides_apart(text: str) -> str:
    """Brackets that hold words or a whole statement are not part of the formula before them."""
    aside = r"\(((?:[^()]|\([^()]*\))*)\)"
    is_aside = re.compile(rf"[=∥⊥≅∽△]|{WORDS.character}|(?<![\\a-z])(?!sqrt)[a-z]{{2}}|^[A-Z][a-z]")
    # A reason in the middle of a chain moves to its end.
    text = re.sub(rf" ?(\([^()]*(?:[a-z]{{3}}|{WORDS.character})[^()]*\))(=[^\s,;(]+)", r"\2 \1", text)
    text = re.sub(aside, lambda found: f";{found[1]};" if is_aside.search(found[1]) else found[0], text)
    return re.sub(r"(?<=[A-Z°]) ?\(\d\)(?![-+*/=∠A-Z])", ";", text)


def _take_sentences(text: str, vocabulary: Vocabulary, found: dict[int, Statement]) -> str:
    for pattern, reader, wording in PATTERNS:
        for match in compiled(pattern).finditer(text):
            try:
                readings = tuple(map(tuple, reader(vocabulary, **match.groupdict())))
            except Unreadable:
                raise
            except (ValueError, StopIteration) as error:
                raise Unreadable(NOT_A_FORMULA, text=match[0]) from error
            if not readings or not all(_is_well_named(fact) for facts in readings for fact in facts):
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
