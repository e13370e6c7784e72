"""The units that may appear in answers to one question, and where they stand in a text."""

import re
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import islice, product

from mathcore.reading.spelling import RECURRING_DOT, respell
from mathcore.reading.tokens import UNIT_MARK
from mathcore.units.table import MEANINGS, ONE, Unit

_MAX_FACTORS = 6
_SCALES = {"万": 10**4, "亿": 10**8}
_POWER_WORDS = {"square": 2, "sq": 2, "平方": 2, "squared": 2, "cubic": 3, "cu": 3, "立方": 3, "cubed": 3}
_POWER_BEFORE = r"(?:(?:square|sq|cubic|cu)\.? *|平方|立方)"
_POWER_AFTER = r"(?: *\^ *(?:[{(] *-? *\d *[})]|-?\d)| +(?:squared|cubed)|(?<=[mt])[23](?![\d.]| *[a-z]))"
_PER = r" *(?:/|per |每) *"
_BETWEEN = rf"(?:{_PER}| *\* *| +)"
_AFTER_A_VALUE = re.compile(
    rf"(?:[\d)}}π万亿{RECURRING_DOT}]\.*|(?<![a-zA-Z])(?:[a-zA-Z]|thousand|million|billion) |pi) *(?P<bracket>\( *)?"
)
_CURRENCY_FIRST = re.compile(r"(?P<sign>[$£€¥]) *-?(?:[\d.,]*\d|(?=\\frac))")
_BY_CASE = {name.lower(): meanings for name, meanings in reversed(MEANINGS.items())}


class Vocabulary:
    """Words of the question's own unit that are not in the table, such as "pages" or 人, count as units too."""

    def __init__(self, unit: str, letters: frozenset[str]) -> None:
        self.own: dict[str, list[Unit]] = {}
        spelt = respell(unit).text.strip()
        self._compile(letters)
        if not self.phrase.fullmatch(spelt):
            for word in re.split(rf"{_PER}|\*|\^.*|^{_POWER_BEFORE}| squared| cubed", spelt):
                self._learn(word.strip())
            self._compile(letters)
        self.unit = next(self.meanings(spelt)) if self.phrase.fullmatch(spelt) else _counted(spelt)
        self.is_a_count = all(base.startswith("#") for base, _ in self.unit.kind)

    def _learn(self, word: str) -> None:
        if not word or self.phrase.fullmatch(word):
            return
        if word[0] in _SCALES and (rest := word[1:]):
            self._learn(rest)
            base = next(self.meanings(rest)) if self.phrase.fullmatch(rest) else _counted(rest)
            self.own[word] = self.own[word[0]] = [base.times(Unit(Fraction(_SCALES[word[0]]), ()))]
            return
        singular = word.lower().removesuffix("s") or word
        for spelling in (word.lower(), singular, singular + "s", re.sub("(?<=[hx])es$", "", word.lower())):
            self.own[spelling] = [_counted(word)]

    def _compile(self, letters: frozenset[str]) -> None:
        self.factor, self.phrase = _patterns(frozenset(self.own), letters)

    def meanings(self, phrase: str) -> Iterator[Unit]:
        choices, powers = [], []
        for found in self.factor.finditer(phrase):
            name = found["name"]
            choices.append(self.own.get(name.lower()) or MEANINGS.get(name) or _BY_CASE.get(name.lower(), []))
            is_divisor = re.search(r"/|\bper |每", phrase[: found.start()])
            powers.append(_power(found["before"]) * _power(found["after"]) * (-1 if is_divisor else 1))
        for units in islice(product(*choices), 16):
            total = ONE
            for unit, power in zip(units, powers, strict=True):
                total = total.times(unit, power)
            yield units[0] if powers == [1] else total

    def meaning(self, phrase: str) -> Unit | None:
        """What `phrase` means as an amount of the question's kind, if it can be one."""
        fitting = [unit for unit in self.meanings(phrase) if unit.kind == self.unit.kind]
        return self.unit if self.unit in fitting else next(iter(fitting), None)

    def mark_units(self, text: str) -> tuple[str, dict[int, str]]:
        """`text` at the same length with a mark for each unit, and the unit that each mark stands for."""
        units: dict[int, str] = {}
        if text.count("$") > 1 and text.strip()[0] == text.strip()[-1] == "$":
            text = _blanked(_blanked(text, text.index("$"), 1), text.rindex("$"), 1)
        for found in _CURRENCY_FIRST.finditer(text):
            if text[: found.start()][-1:].isdigit():
                continue
            per = re.compile(_PER).match(text, found.end())
            rate = per and self.phrase.match(text, per.end())
            units[found.start()] = found["sign"] + (f"/{rate[0]}" if rate else "")
            text = _blanked(text, found.end(), rate.end() - found.end()) if rate else text
            text = _blanked(text, found.start(), 1, UNIT_MARK)
        position = 0
        while value := _AFTER_A_VALUE.search(text, position):
            position = value.end()
            phrase = self.phrase.match(text, position)
            if phrase and _is_a_unit_here(phrase, bracketed=bool(value["bracket"])):
                units[position] = " ".join(phrase[0].split())
                text = _blanked(text, position, len(phrase[0]), UNIT_MARK)
        return text, units


@lru_cache(maxsize=256)
def vocabulary_for(unit: str, letters: frozenset[str] = frozenset()) -> Vocabulary:
    """`letters` are the question's variables, which are then not read as units."""
    return Vocabulary(unit, letters)


@lru_cache(maxsize=64)
def _patterns(own: frozenset[str], letters: frozenset[str]) -> tuple[re.Pattern[str], re.Pattern[str]]:
    names = sorted((MEANINGS.keys() | own) - letters, key=len, reverse=True)
    name = "|".join(re.escape(name) + ("(?![a-z])" if name[-1].isascii() else "") for name in names)
    factor = f"{_POWER_BEFORE}?(?:{name}){_POWER_AFTER}?"
    further = rf"{_PER}\({factor}(?:{_BETWEEN}{factor})?\)|{_BETWEEN}(?!in [a-z]|a ){factor}"
    return (
        re.compile(f"(?P<before>{_POWER_BEFORE})?(?P<name>{name})(?P<after>{_POWER_AFTER})?", re.IGNORECASE),
        re.compile(f"{factor}(?:{further}){{0,{_MAX_FACTORS}}}", re.IGNORECASE),
    )


def _counted(word: str) -> Unit:
    return Unit(Fraction(1), (("#" + word.lower().removesuffix("s"), 1),))


def _power(written: str | None) -> int:
    if not written:
        return 1
    return _POWER_WORDS.get(written.strip(" .").lower()) or int(re.sub(r"[^-\d]", "", written))


def _is_a_unit_here(phrase: re.Match[str], *, bracketed: bool) -> bool:
    before, after = phrase.string[: phrase.start()], phrase.string[phrase.end() :]
    if bracketed:
        return after.lstrip().startswith(")")
    if phrase[0] in ("°", "%") or (phrase[0] in ("'", "''") and "°" in before):
        return False  # The grammar reads these, since they may stand inside sin 30° or 20% × 50.
    return not (after.startswith("之") or (phrase[0] in ("in", "a") and re.match(" [a-z]", after)))


def _blanked(text: str, start: int, length: int, mark: str = "") -> str:
    return text[:start] + mark.ljust(length) + text[start + length :]
