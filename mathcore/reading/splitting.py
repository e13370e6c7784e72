"""One pass over a line, which puts each of its characters in a span."""

import re
from functools import cache
from itertools import islice

from mathcore import words
from mathcore.languages import LANGUAGES, TABLES, WORDS
from mathcore.languages.shape import Role
from mathcore.reading.amounts import CURRENCY_FIRST, currency_at, unit_at
from mathcore.reading.context import Context, Wanted
from mathcore.reading.letters import is_algebra
from mathcore.reading.notations import notations_for
from mathcore.reading.signs import with_signs_placed
from mathcore.reading.spans import KIND_OF, Kind, Span
from mathcore.reading.spelling import RECURRING_DOT
from mathcore.reading.tokens import NOTATION_WORDS

_LATIN = r"[a-zA-ZÀ-ÖØ-öø-ɏ]+(?:'(?i:[st]|m|re|ve|ll|d|clock|am)(?![a-zA-Z(]))?"
_NEXT_WORD = re.compile(rf"[ -]?({_LATIN})")
_UNSPACED = re.compile(f"{WORDS.character}{{1,24}}")
_BARE = re.compile(
    rf"(?:[-+/^()\[\]=\d<>{{}}|√π∞±÷≤≥≠%:, {RECURRING_DOT}]|\*(?!\*)|(?<=[\w)])\*\*(?=[\w(])|\.(?=\d)|\\frac|!(?==)"
    r"|(?:[a-z]|sqrt|sin|tan|cot|csc|ln|log|abs|pi|(?:cos|sec)(?=[(^]))(?![a-zA-Z]))*+"
)
# Bare characters that may still be a notation, a unit or a word.
_NEEDS_A_LOOK = re.compile(
    r"\+-|->|[<>] =|[<>≤≥≠!].*\) *$|[=,:][-() ]*$|(?<![^ =])\]|\[ *$|,.*[≠!]|\d +(?:-\d|\d++(?!/)|[a-z√])|[ai] +\d"
    r"|\d[kr]|^ *(?:[,<]|\(?[a-d\d]\)|[a-z]\([a-z]\) *=)"
)
_MAY_BE_A_UNIT = re.compile(r"[\d)}πi] *[*(]?[a-z/]|[a-z] [a-z]|\{ *[a-z]")
_FOREIGN_LETTERS = r"[^\W\d_a-zA-Zα-ωΑ-Ωℝ①-⑳]+"
_LONGEST_PHRASE = 24


def split(text: str, context: Context) -> list[Span]:
    """The spans of a respelt line, in order. Only spaces lie between them. Never raises."""
    if is_bare(text, context):
        return [Span(Kind.MATHS, 0, len(text), text)] if text.strip() else []
    return with_signs_placed(_Splitter(text, context).spans(), text, context)


def is_bare(text: str, context: Context) -> bool:
    """A quick test that most answers pass: whether the text is plainly all mathematics."""
    if not _BARE.fullmatch(text) or _NEEDS_A_LOOK.search(text):
        return False
    return not (_MAY_BE_A_UNIT.search(text) and (context.units or context.units_mentioned))


@cache
def _scanner(wanted: Wanted) -> re.Pattern[str]:
    notations = "|".join(f"(?P<_{at}>{each.pattern.pattern})" for at, each in enumerate(notations_for(wanted)))
    return re.compile(
        rf"\\frac|{notations}|(?P<latin>{_LATIN})|(?P<unspaced>{WORDS.character})"
        rf"|(?P<currency>{CURRENCY_FIRST})|(?P<symbol>[°'£$€¥¢Ωμ/])|(?P<foreign>{_FOREIGN_LETTERS})"
    )


class _Splitter:
    def __init__(self, text: str, context: Context) -> None:
        self.text, self.context = text, context
        self.found: list[Span] = []
        # Whatever no span has claimed since here is mathematics.
        self.done = 0

    def spans(self) -> list[Span]:
        scanner, position = _scanner(self.context.wanted), 0
        while piece := scanner.search(self.text, position):
            for span in self._spans_at(piece):
                self._add_mathematics(span.start)
                self.found.append(span)
                self.done = span.end
            position = max(self.done, piece.end(), position + 1)
        self._add_mathematics(len(self.text))
        return self.found

    def _add_mathematics(self, end: int) -> None:
        if (written := self.text[self.done : end]).strip():
            self.found.append(Span(Kind.MATHS, self.done, end, written))

    def _spans_at(self, piece: re.Match[str]) -> list[Span]:
        group, start = piece.lastgroup, piece.start()
        if not group or self._names_an_angle(piece):
            return []
        if group.startswith("_"):
            return [self._notation(int(group[1:]), start)]
        if group == "currency":
            return currency_at(self.text, start, self.context)
        if self._is_thousands(piece):
            return [Span(Kind.MATHS, *piece.span(), f" {TABLES.short_scales['k']} ", is_a_guess=True)]
        last = self.found[-1] if self.found else None
        unit = unit_at(self.text, start, self.done, last, self.context)
        word = self._word(piece)
        if unit and not (word and self._beats_a_unit(word, unit[-1])):
            return unit
        return [word] if word else []

    def _names_an_angle(self, piece: re.Match[str]) -> bool:
        """The letters of ∠BED are points, whatever they spell."""
        return bool(re.fullmatch("[A-Z]{1,3}", piece[0])) and self.text[: piece.start()].rstrip().endswith("∠")

    def _is_thousands(self, piece: re.Match[str]) -> bool:
        """As the k of 1.2k is, unless it may be a letter, or short for a unit such as km."""
        context = self.context
        if piece[0] != "k" or not self.text[: piece.start()][-1:].isdigit() or context.wanted is not Wanted.NUMBER:
            return False
        may_be_a_unit = context.units or re.search(r"(?i)(?<![a-z])(?:k[a-z]?\b|kilo|kelvin)", context.text)
        return not may_be_a_unit and "k" not in context.letters_in_either_case

    def _notation(self, number: int, start: int) -> Span:
        pattern, meaning, _ = notations_for(self.context.wanted)[number]
        found = pattern.match(self.text, start)
        assert found
        if isinstance(meaning, Role):
            return Span(KIND_OF[meaning], start, found.end(), found[0], meaning)
        return Span(Kind.MATHS, start, found.end(), found.expand(meaning))

    def _beats_a_unit(self, word: Span, unit: Span) -> bool:
        """A cup is a measure where a volume is asked for, and otherwise a thing."""
        if word.end != unit.end or word.role in (Role.TENTHS, Role.POINT):
            return word.end >= unit.end
        units = self.context.units
        if word.role in (Role.REMARK, Role.IN):
            return not (units and units.meaning(unit.meaning))
        if units:
            return word.role is Role.NAME and units.is_a_count and not units.meaning(unit.meaning)
        return word.meaning in words.SIGNS or word.role is Role.OPERATION

    def _word(self, piece: re.Match[str]) -> Span | None:
        if piece.lastgroup == "unspaced":
            return self._unspaced_word(piece.start())
        if piece.lastgroup == "foreign":
            role = Role.NAME if piece[0] in self.context.text else None
            return Span(Kind.LABEL if role else Kind.UNKNOWN, *piece.span(), piece[0], role)
        start, end = piece.span()
        if piece.lastgroup != "latin":
            return None
        if is_algebra(piece[0], self.text[max(0, start - 12) : start], self.text[end : end + 40], self.context):
            # In a sin(x), the a of the question is not the start of arcsin.
            is_a_factor = piece[0][0] == "a" and "a" in (self.context.letters or ()) and piece[0][1:] in NOTATION_WORDS
            return Span(Kind.MATHS, start, end, f"a {piece[0][1:]}") if is_a_factor else None
        span = self._spaced_word(start)
        # The hyphens of "12-sided" and "well-known" are no minus signs.
        is_hyphenated = re.fullmatch(r"\w-", self.text[max(0, start - 2) : start]) and self.done < start
        follows_a_word = self.done == start - 1 and span.role is Role.DENOMINATOR
        return span._replace(start=start - 1) if is_hyphenated and (span.kind is Kind.LABEL or follows_a_word) else span

    def _spaced_word(self, start: int) -> Span:
        said: list[str] = []
        ends: list[int] = []
        guesses = 0
        while len(said) < _LONGEST_PHRASE and (found := _NEXT_WORD.match(self.text, ends[-1] if ends else start)):
            typed = found[1].lower().replace("'", "")
            is_spelt_right = words.is_known(typed) or self.context.has_word(typed) or typed in NOTATION_WORDS
            word = typed if is_spelt_right else words.meant(typed, self.context.own_words) or typed
            guesses += word != typed and not said
            said.append(word)
            ends.append(found.end())
            if " ".join(said) not in words.OPENINGS and not _may_be_in_a_number(word):
                break
        return self._longest(said, " ", start, ends)._replace(is_a_guess=bool(guesses))

    def _unspaced_word(self, start: int) -> Span:
        run = _UNSPACED.match(self.text, start)
        assert run
        return self._longest(list(run[0]), "", start, list(range(start + 1, run.end() + 1)))

    def _longest(self, said: list[str], joint: str, start: int, ends: list[int]) -> Span:
        """The longest number or known phrase that these words begin with."""
        count, phrase = 1, said[0]
        for length, word in enumerate(islice(said, 1, None), 2):
            if phrase not in words.OPENINGS:
                break
            phrase += joint + word
            count = length if phrase in words.KNOWN else count
        phrase = joint.join(said[:count])
        follows_digits = phrase in TABLES.scales and self.text[:start].rstrip()[-1:].isdigit()
        if _may_be_in_a_number(said[0]) and not follows_digits:
            for language in LANGUAGES.values():
                if (number := language.number_in(said)) and number[0] >= count:
                    return Span(Kind.MATHS, start, ends[number[0] - 1], number[1], Role.NUMERAL)
        role = words.role_of(phrase)
        if role is Role.NUMERAL or (role is None and phrase in words.SIGNS):
            role = Role.OPERATION
        elif role is None and self.context.has_word(phrase):
            role = Role.NAME
        return Span(KIND_OF[role] if role else Kind.UNKNOWN, start, ends[count - 1], phrase, role)


def _may_be_in_a_number(word: str) -> bool:
    return words.ROLES.get(word) in (Role.NUMERAL, Role.AND, Role.POINT, Role.ARTICLE) or word in TABLES.spoken_digits
