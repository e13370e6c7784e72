"""Reading a teacher's own words, such as "five problems on ratio, about our school trip"."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from authoring.languages import LISTS, TABLES, WORDS
from curriculum.generators import TOPICS, catalogue
from curriculum.languages import languages
from curriculum.search import search
from i18n.languages import UNSPACED
from mathcore.languages import numbers_in_words
from questions.models import Skill

USUAL_COUNT = 3
_COUNTS = [re.compile(pattern) for pattern in (*LISTS.exact_counts, *LISTS.loose_counts)]
_NOT_COUNTS = re.compile(WORDS.not_a_count)
_LEVELS = {1: re.compile(WORDS.easy), 2: re.compile(WORDS.medium), 3: re.compile(WORDS.hard)}
_THEME = re.compile(WORDS.before_theme)
_NO_CLUE = re.compile(WORDS.no_clue)


@dataclass(frozen=True)
class Instruction:
    count: int
    skill: Skill | None
    difficulty: int | None
    interest: str


def read_instruction(words: str, skills: Sequence[Skill], grade: int) -> Instruction:
    text = unicodedata.normalize("NFKC", words).casefold()
    # What follows "about" is the setting, unless nothing before it names a skill.
    skill = _skill_in(_THEME.split(text)[0], skills, grade) or _skill_in(text, skills, grade)
    skill = skill or _skill_by_another_name(_THEME.split(text)[0], skills)
    difficulty = next((level for level, pattern in _LEVELS.items() if pattern.search(text)), None)
    named = {name for clues, name in TABLES.interests.items() if re.search(rf"(?<![a-z])(?:{clues})(?![a-z])", text)}
    interests = (name for name in TABLES.interests.values() if name in named)
    return Instruction(_count_in(text), skill, difficulty, next(interests, ""))


def theme_in(words: str) -> str:
    """What follows "about", or else all of it."""
    return re.split(WORDS.names_a_theme, words, maxsplit=1, flags=re.I)[-1].strip(" .。")


def _count_in(text: str) -> int:
    for pattern in _COUNTS:
        if found := pattern.search(_NOT_COUNTS.sub("", text)):
            counted = found[1]
            in_words = numbers_in_words(counted)
            if numbers := [*map(int, re.findall(r"\d+", counted)), *map(int, in_words)]:
                return max(numbers)
            if re.search(WORDS.just_one, counted):
                return 1
    return USUAL_COUNT


def _skill_in(text: str, skills: Sequence[Skill], grade: int) -> Skill | None:
    """The skill whose name shares the rarest words with the text; among equals, stories near the class's grade."""
    wanted = _clues(text)
    names = {skill: list(map(_clues, skill.names.values())) for skill in skills}
    spread = Counter(clue for each in names.values() for clue in set().union(*each))

    def fit(skill: Skill) -> float:
        name = max(names[skill], key=lambda clues: len(clues & wanted))
        topic = (
            _clues(" ".join(map(TOPICS[skill.topic].say, languages())) if skill.topic in TOPICS else "") & wanted - name
        )
        shared = sum(math.log(1 + len(skills) / spread[clue]) for clue in name & wanted) + len(topic)
        if not shared:
            return -math.inf
        is_story = skill.pk in catalogue() and catalogue()[skill.pk].is_word_problem
        distance = 0.6 * max(skill.grade - grade, 0) + 0.1 * max(grade - skill.grade, 0)
        return shared + 1.5 * is_story - 0.4 * len(name - wanted) - distance

    best = max(skills, key=fit, default=None)
    return best if best and fit(best) > -math.inf else None


def _skill_by_another_name(text: str, skills: Sequence[Skill]) -> Skill | None:
    """A synonym or a misspelling, once the words that say how many and how hard are out of the way."""
    for pattern in (re.compile(rf"{WORDS.so_many_questions}|\d"), *_LEVELS.values(), _NO_CLUE):
        text = pattern.sub(" ", text)
    by_id = {skill.pk: skill for skill in skills}
    return next((by_id[found] for found in search(text) if found in by_id), None)


def _clues(text: str) -> set[str]:
    """The stems of words, and the characters of an unspaced script in pairs, or alone where they stand alone."""
    bare = _NO_CLUE.sub(" ", re.sub(WORDS.so_many_questions, " ", text.casefold()))
    words = " ".join(TABLES.in_skill_names.get(word, word) for word in re.findall("[a-z]{3,}", bare)).split()
    runs = re.findall(f"[{UNSPACED}]+", bare)
    pairs = {run[at : at + 2] for run in runs for at in range(max(len(run) - 1, 1))}
    return {re.sub(f"{WORDS.ending}$", "", word).removesuffix("e")[:6] for word in words} | pairs
