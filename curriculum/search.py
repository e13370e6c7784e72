"""Finds built-in skills by a teacher's name for them, in any language and however it is spelt."""

import math
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import groupby, pairwise

from rapidfuzz import fuzz
from rapidfuzz.distance import OSA, Prefix

from curriculum.generators import TOPICS, Generator, catalogue
from curriculum.languages import languages
from curriculum.standards import codes_of, statements_of
from curriculum.syllabuses import CURRICULA

LONGEST_TERM = 200
# How much a match counts, by where it is.
NAME, OTHER_NAME, STANDARD, UNIT, TOPIC, STATEMENT = 1.0, 0.95, 0.95, 0.75, 0.6, 0.55
LEAST_SCORE = 0.4
LEAST_SHARE_OF_BEST = 0.4
_WORD = re.compile(r"\w+(?:[.=+^/-]\w+)*")
_HYPHEN = re.compile(r"(?<=[a-z]{3})-|-(?=[a-z]{3})")


def search(term: str, language: str = "") -> list[str]:
    """The skills' ids, best first. A tie goes to the one whose name in `language` is nearest, and then the earliest."""
    wanted = _words(term[:LONGEST_TERM])
    by_word, phrases = _index()
    found: defaultdict[str, float] = defaultdict(float)
    total = 0.0
    for word in set(wanted):
        best: defaultdict[str, float] = defaultdict(float)
        for known, skills in by_word.items():
            if likeness := _likeness(word, known):
                for skill, weight in skills.items():
                    best[skill] = max(best[skill], likeness * weight)
        # A rare word says more. One that is nowhere is often a join between two words, and says little.
        rarity = math.log(1 + len(phrases) / len(best)) if best else 1
        total += rarity
        for skill, match in best.items():
            found[skill] += rarity * match
    whole = " ".join(wanted)
    scores = {
        skill: match / total + max(weight * (fuzz.ratio(whole, text) / 100) ** 4 for text, weight in phrases[skill]) / 2
        for skill, match in found.items()
    }
    least = max(LEAST_SCORE, LEAST_SHARE_OF_BEST * max(scores.values(), default=0))

    def rank(skill: str) -> float:
        return -scores[skill] - fuzz.ratio(term.casefold(), catalogue()[skill].name.say(language).casefold()) / 1000

    return sorted((skill for skill in catalogue() if scores.get(skill, 0) >= least), key=rank) or _one_slip_from(term)


def _one_slip_from(term: str) -> list[str]:
    """A short name has too few letters or pairs to survive a slip, such as "hfc"."""
    typed = term.strip().casefold()
    near = (skill for name, skill in _whole_names() if OSA.distance(typed, name, score_cutoff=1) <= 1)
    return list(dict.fromkeys(near)) if len(typed) > 2 and typed.isalpha() else []


@cache
def _whole_names() -> list[tuple[str, str]]:
    named = (
        each for language in languages() for generator in catalogue().values() for each in _names(generator, language)
    )
    return [(text.strip().casefold(), skill) for skill, text, weight in named if weight >= OTHER_NAME]


def _words(text: str) -> list[str]:
    """A script that has no spaces gives each pair of neighbouring characters. A code or a formula stays whole."""
    plain = unicodedata.normalize("NFKD", text).casefold().replace("−", "-")
    plain = "".join(each for each in plain if not unicodedata.combining(each) and each not in "'’")
    words: list[str] = []
    for is_wide, characters in groupby(plain, key=lambda each: unicodedata.east_asian_width(each) == "W"):
        run = "".join(characters)
        if is_wide:
            for part in re.findall(r"\w+", run):
                words += map("".join, pairwise(part)) if len(part) > 1 else [part]
        else:
            words += _WORD.findall(_HYPHEN.sub(" ", re.sub(r"\s*([=+^])\s*", r"\1", run)).replace("^", ""))
    return words


def _likeness(typed: str, known: str) -> float:
    if typed == known:
        return 1
    if not typed.isascii():
        return 0.8 * (len(typed) == 1 and typed in known)
    if not typed.isalpha():
        # 8.EE finds all of its standards, but 8.EE.B.5 is no misspelling of 8.EE.B.6.
        return 0.9 * bool(re.match(rf"{re.escape(typed)}(\.|[a-z]$)", known)) if "." in typed else 0
    shorter, longer = sorted((len(typed), len(known)))
    shared = Prefix.similarity(typed, known)
    if shared == shorter >= 3 and (longer - shorter <= 1 or shorter >= 4 or known == f"{typed}ing"):
        return 0.95 if longer - shorter <= 2 else 0.8 if len(typed) == shorter else 0.6 * (shorter >= 5)
    slips = 0 if shorter < 4 or longer < 5 else 1 if longer < 8 else 2
    if (distance := OSA.distance(typed, known, score_cutoff=slips)) <= slips:
        return 0.95 - 0.12 * distance
    return 0.7 * (shared >= 6 and shared >= shorter - 3)


@cache
def _index() -> tuple[dict[str, dict[str, float]], dict[str, list[tuple[str, float]]]]:
    """Each word's skills with its weight for them, and each skill's phrases with theirs."""
    by_word: defaultdict[str, dict[str, float]] = defaultdict(dict)
    phrases: defaultdict[str, list[tuple[str, float]]] = defaultdict(list)
    for language in languages():
        named = [each for generator in catalogue().values() for each in _names(generator, language)]
        for skill, text, weight in (*named, *_titles(language)):
            if skill in catalogue():
                phrases[skill].append((" ".join(words := _words(text)), weight))
                for word in words:
                    by_word[word][skill] = max(weight, by_word[word].get(skill, 0))
    return by_word, phrases


def _names(generator: Generator, language: str) -> Iterator[tuple[str, str, float]]:
    yield generator.skill, generator.name.say(language), NAME
    yield from ((generator.skill, code, STANDARD) for code in codes_of(generator))
    yield from ((generator.skill, each.text.say(language), UNIT) for _list, each in statements_of(generator.skill))
    yield generator.skill, TOPICS[generator.topic].say(language), TOPIC
    yield generator.skill, generator.china_standard, STATEMENT
    others = generator.also_called.say(language) if generator.also_called else ""
    for name in unicodedata.normalize("NFKC", others).replace("\N{IDEOGRAPHIC COMMA}", ",").split(","):
        yield generator.skill, name, OTHER_NAME


def _titles(language: str) -> Iterator[tuple[str, str, float]]:
    for year in (year for years in CURRICULA.values() for year in years):
        for title, skills in (unit for units in year.terms.values() for unit in units.items()):
            yield from ((skill, title.say(language), UNIT) for skill in skills.split())
