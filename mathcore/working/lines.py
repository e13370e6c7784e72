"""One line of working, read into the claims that it makes."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from mathcore import tree
from mathcore.errors import Unreadable
from mathcore.languages import LISTS, WORDS
from mathcore.languages.shape import Role
from mathcore.limits import MAX_CHARACTERS
from mathcore.reading import problems
from mathcore.reading.context import Context
from mathcore.tree import Node
from mathcore.working import cues
from mathcore.working.claims import Claim, ClaimReader, bare_claim, parsed
from mathcore.working.clauses import Clause, clauses_of
from mathcore.working.conversions import with_times_in_minutes
from mathcore.working.cues import Cue
from mathcore.working.layout import spelt, without_layout
from mathcore.working.letters import named_by_the_question, variables_in, with_keyboard_habits_read
from mathcore.working.named_functions import NamedFunctions
from mathcore.working.shapes import alternatives, assigned_values, is_equation, is_solved, is_statement
from mathcore.working.tokens import Type, shape, tokens_of, written

_NUMBERED = re.compile(rf"(?:[①-⑳]|[ .…][(（]\d[)）]) *$|^ *[①-⑳](?! *(?:[-+×*]|{WORDS.gives}))")
_CITES = re.compile(rf"(?:{WORDS.character}|[a-z]{{2}} )(?:[①-⑳]|[(（]\d[)）])")


@dataclass(frozen=True)
class Line:
    """`mentions` are values in a sentence, which claim nothing by themselves."""

    text: str
    claims: tuple[Claim, ...] = ()
    cues: frozenset[Cue] = frozenset()
    mentions: tuple[Node, ...] = ()
    # Those of them that the sentence says are wrong.
    denies: tuple[Node, ...] = ()
    problem: Unreadable | None = None
    has_words: bool = False
    # The letters that it gives a meaning to.
    defines: frozenset[str] = frozenset()

    @property
    def is_numbered(self) -> bool:
        """As the members of a system are."""
        return bool(_NUMBERED.search(self.text))

    @property
    def is_bare(self) -> bool:
        """With no sign of equality or inequality."""
        return not any(claim.continues or claim.label or is_statement(claim.node) for claim in self.claims)

    @property
    def cites_a_number(self) -> bool:
        return bool(_CITES.search(self.text))


class Question(NamedTuple):
    text: str
    key: str
    is_a_story: bool


def read_lines(texts: Sequence[str], question: Question) -> list[Line]:
    spellings, unread = [], {}
    functions = NamedFunctions()
    for number, text in enumerate(texts):
        try:
            if len(text) > MAX_CHARACTERS:
                raise Unreadable(problems.TOO_LONG, MAX_CHARACTERS, limit=MAX_CHARACTERS)
            spellings.append(functions.written_out(spelt(text)))
        except Unreadable as problem:
            spellings.append("")
            unread[number] = Line(text, problem=problem)
    spellings = without_layout(spellings)
    spellings = with_keyboard_habits_read(spellings, question.key)
    whole = "\n".join(spellings)
    letters = variables_in(whole, is_a_story=question.is_a_story or "£" in whole)
    letters |= named_by_the_question(question.text, whole)
    context = Context(question.text, letters | variables_in(question.key, is_a_story=False))
    reader = ClaimReader(Context(f"{question.text}\n{whole}", context.letters), is_a_story=question.is_a_story)
    return [
        unread.get(number) or _read_line(text, spelling, context, reader)
        for number, (text, spelling) in enumerate(zip(texts, spellings, strict=True))
    ]


def _read_line(text: str, spelling: str, context: Context, reader: ClaimReader) -> Line:
    if not spelling:
        return Line(text, has_words=bool(text.strip()))
    with suppress(Unreadable):
        if claim := reader.plain_claim(spelling):
            return Line(text, (claim,))
    tokens = with_times_in_minutes(tokens_of(spelling, context))
    clauses = clauses_of(tokens)
    has_words = any(token.type in "uwb" and token.text != "." for token in tokens)
    has_cues = has_words or ".." in spelling or "j" in shape(tokens)
    line = Line(text, cues=cues.cues_in(spelling) if has_cues else frozenset(), has_words=has_words)
    try:
        claims = _claims(clauses, reader)
    except Unreadable as problem:
        return replace(line, problem=problem)
    if has_words:
        claims = _with_conclusions(claims, clauses, spelling)
    if claims:
        return replace(line, claims=tuple(claims))
    letters = {token.text for token in tokens if token.type is Type.LETTER} if Cue.DEFINES in line.cues else set()
    denied = tuple(_mentions([*filter(_is_taken_back, clauses)]))
    return replace(
        line, mentions=tuple(_mentions(clauses)), denies=denied, defines=frozenset({*letters, *map(str.lower, letters)})
    )


def _claims(clauses: Sequence[Clause], reader: ClaimReader) -> list[Claim]:
    filled = [clause for clause in clauses if clause.tokens]
    related = [clause for clause in filled if clause.has_relation]
    claims: list[Claim] = []
    for clause in filled or clauses[-1:]:
        if clause.has_relation:
            found = list(reader.claims(clause))
            claims += found[:-1]
            claims += _with_roles(found[-1], clause, clause is related[-1]) if found else ()
        elif not related and filled and clause is filled[-1] and _is_a_bare_expression(clause):
            claims.append(bare_claim(clause))
            reader.pass_over(clause, is_claimed=True)
        elif not claims:
            reader.pass_over(clause, is_claimed=False)
    if claims and all(claim.is_supposed for claim in claims) and _is_to_be_evaluated(filled[0]):
        claims.append(bare_claim(filled[0]))
    return claims


def _with_conclusions(claims: list[Claim], clauses: Sequence[Clause], spelling: str) -> list[Claim]:
    """Those that only words state: that a root is rejected, or that there is none."""
    if len(claims) == 1 and cues.REJECTS_ITS_SUBJECT.search(spelling) and assigned_values(claims[0].node):
        return [replace(claims[0], is_rejected=True, is_supposed=False)]
    if claims and (axis := cues.NAMES_AN_INTERCEPT.match(spelling)):
        return [Claim(parsed("y=0" if axis["axis"] == "x" else "x=0"), is_supposed=True), *claims]
    afters = (written(clause.after) for clause in clauses if clause.has_relation)
    if any(map(cues.IS_SAID_TO_HAVE_NO_SOLUTION.match, afters)):
        return claims
    if cues.SAYS_NO_SOLUTION.search(spelling) and not any(claim.node == tree.SetOf(()) for claim in claims):
        return [*claims, Claim(tree.SetOf(()))]
    return [Claim(tree.AllReals())] if not claims and cues.SAYS_EVERY_NUMBER.search(spelling) else claims


def _is_a_bare_expression(clause: Clause) -> bool:
    kinds, words = shape(clause.tokens), [each for each in clause.after if each.text != "."]
    if "N" in kinds or not re.search("[nv]", kinds) or _is_taken_back(clause):
        return False
    if clause.before:
        return bool(cues.INTRODUCES.search(written(clause.before))) and shape(words) in ("", "u")
    return not words or bool(re.search("n[puw]*o[nf(]", kinds) and len(words) < 4)


def _is_to_be_evaluated(clause: Clause) -> bool:
    """The 3x + 2 of "3x + 2 when x = 4"."""
    kinds = shape(clause.tokens)
    return "v" in kinds and not re.search("[=N]", kinds) and written(clause.after) in LISTS.before_a_given_value


def _mentions(clauses: Sequence[Clause]) -> Iterator[Node]:
    for clause in clauses:
        if not clause.tokens or re.search("[=N]", shape(clause.tokens)):
            continue
        try:
            node = bare_claim(clause).node
        except Unreadable:
            continue
        if not isinstance(node, tree.Symbol):
            yield node


def _with_roles(claim: Claim, clause: Clause, is_last: bool) -> Iterator[Claim]:
    node, before, after = claim.node, written(clause.before), written(clause.after)
    if not tree.variables(node):
        yield replace(claim, is_denied=bool(after and cues.DENIES.match(after)))
    elif (cues.rejects_what_follows(before) and "(" not in before) or _is_taken_back(clause):
        yield replace(claim, is_rejected=True)
    elif cues.rejects_what_precedes(after) and (is_last or not cues.rejects_what_follows(after)):
        if len(options := alternatives(node)) > 1:
            yield claim
        yield replace(claim, node=options[-1], is_rejected=True)
    elif (cues.SUPPOSES.search(before) or cues.IS_TRIED.match(after)) and is_statement(node):
        first, *rest = node.items if isinstance(node, tree.Listing) else (node,)
        yield replace(claim, node=first, is_supposed=True)
        yield from (replace(claim, node=item) for item in rest)
    elif isinstance(node, tree.Listing) and _runs_to_a_solution(node.items):
        yield from (replace(claim, node=item) for item in node.items)
    else:
        yield claim


def _is_taken_back(clause: Clause) -> bool:
    """As in "not x = 5", "he doesn't get 5" and "x = 5 is wrong"."""
    roles = [each.role for each in clause.before[-2:]]
    is_negated = roles[-1:] == [Role.NOT] or roles == [Role.NOT, Role.VERB]
    return is_negated or [each.role for each in clause.after[:2]] == [Role.IS, Role.CHANGES]


def _runs_to_a_solution(items: Sequence[Node]) -> bool:
    """In "x + 3 = 0, x = -3" the comma means "so"."""
    return any(
        is_equation(first) and not is_solved(first) and assigned_values(second).keys() == tree.variables(first) != set()
        for first, second in pairwise(items)
    )
