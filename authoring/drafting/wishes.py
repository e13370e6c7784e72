"""Reading a teacher's own words, such as "five problems on ratio, about our school trip"."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from curriculum.generators import TOPICS, catalogue
from curriculum.languages import languages
from mathcore.languages import numbers_in_words
from questions.models import Skill

USUAL_COUNT = 3
_THINGS = r"(?:problems?|questions?|exercises?|items?|stor(?:y|ies))"
_COUNTS = (
    re.compile(r"([\d一二两三四五六七八九十百]+)\s*(?:道|个?题|个(?=[^,。]*题))"),
    re.compile(rf"^([^,.;:]*?)\b{_THINGS}\b"),
)
# Numbers that belong to a class or a skill, and count nothing.
_NOT_COUNTS = re.compile(r"\b(?:grade|year|class)\s*\d+\w*|\w+[- ](?:step|digit|part|mark)s?\b|\b\d+[a-z]+")
_LEVELS = {
    1: re.compile(r"\b(?:eas(?:y|ier)|basic|gentle)\b|简单(?!事件)|容易|基础"),
    2: re.compile(r"\b(?:medium|moderate)\b|中等|中档"),
    3: re.compile(r"\b(?:hard(?:er)?|difficult|challenging|tough)\b|较难|难题|困难|难一|很难|有挑战|拔高"),
}
_INTERESTS = {
    "sport": "sports?|football|basketball|体育|运动|足球|篮球",
    "animals": "animals?|pets?|zoo|动物|宠物",
    "music": "music|concerts?|音乐",
    "space": "space|rockets?|planets?|太空|航天",
    "games": "games?|游戏",
    "food": "food|cooking|baking|美食|食物|烹饪",
    "art": "art|painting|美术|绘画|艺术",
    "nature": "nature|gardens?|forests?|大自然|植物",
    "architecture": "architecture|buildings?|bridges?|建筑",
    "travel": "travel|trips?|holidays?|旅行|旅游|春游|秋游|研学",
}
_THEME = re.compile(r"\b(?:about|set in|themed|based on)\b")
_NO_CLUE = re.compile(
    rf"\b(?:{_THINGS}|word|a|an|and|the|of|in|on|to|by|at|with|for|our|my|me|up|out|some)\b|应用题?|问题|关于|[的题道和与]"
)
_SAME_AS = {"simultaneous": "simultaneous unknowns", "add": "adding", "addition": "adding", "division": "dividing"}


@dataclass(frozen=True)
class Wish:
    count: int
    skill: Skill | None
    difficulty: int | None
    interest: str


def read_wish(words: str, skills: Sequence[Skill], grade: int) -> Wish:
    text = unicodedata.normalize("NFKC", words).casefold()
    # What follows "about" is the setting, unless nothing before it names a skill.
    skill = _skill_in(_THEME.split(text)[0], skills, grade) or _skill_in(text, skills, grade)
    difficulty = next((level for level, pattern in _LEVELS.items() if pattern.search(text)), None)
    interests = (name for name, clues in _INTERESTS.items() if re.search(rf"(?<![a-z])(?:{clues})(?![a-z])", text))
    return Wish(_count_in(text), skill, difficulty, next(interests, ""))


def _count_in(text: str) -> int:
    for pattern in _COUNTS:
        if found := pattern.search(_NOT_COUNTS.sub("", text)):
            counted = found[1]
            in_words = numbers_in_words(counted)
            if numbers := [*map(int, re.findall(r"\d+", counted)), *map(int, in_words)]:
                return max(numbers)
            if re.search(r"\ban?\b(?! few| couple| set)", counted):
                return 1
    return USUAL_COUNT


def _skill_in(text: str, skills: Sequence[Skill], grade: int) -> Skill | None:
    """The skill whose name shares the rarest words with the text; among equals, stories near the class's grade."""
    wanted = _clues(text)
    names = {skill: (_clues(skill.name_en), _clues(skill.name_zh)) for skill in skills}
    spread = Counter(clue for english, chinese in names.values() for clue in english | chinese)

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


def _clues(text: str) -> set[str]:
    """The stems of English words, and Chinese characters in pairs, or alone where they stand alone."""
    bare = _NO_CLUE.sub(" ", re.sub(r"[\d一二两三四五六七八九十]+道", " ", text.casefold()))
    words = " ".join(_SAME_AS.get(word, word) for word in re.findall("[a-z]{3,}", bare)).split()
    runs = re.findall(r"[\u3400-\u9fff]+", bare)
    pairs = {run[at : at + 2] for run in runs for at in range(max(len(run) - 1, 1))}
    return {re.sub("ing$|s$", "", word).removesuffix("e")[:6] for word in words} | pairs
