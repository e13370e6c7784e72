"""A third language is a catalogue and a module, and no text reaches a student by any other way."""

import json
import re
import shutil
import subprocess
import sys
from html import unescape
from io import StringIO
from itertools import chain
from pathlib import Path

import pytest
from django.core.management import call_command
from django.utils import translation

import i18n
from curriculum.generators import TOPICS, Mistake, Noun, Variation, catalogue, propose
from curriculum.generators.discovery import declared
from curriculum.generators.stories.settings import HOBBIES
from curriculum.generators.vocabulary import UNITS
from curriculum.languages import PEOPLE, language_for, languages
from questions.models import Skill
from questions.request import Conventions, GenerationRequest
from tests.curriculum.proofreading import FORMULA, everything_said
from tests.i18n.made_up import MODULES
from tests.i18n.pseudo_language.xx import translated

ROOT = Path(__file__).resolve().parents[2]
# Text is normalised before it is read, so this language needs to declare only the words that are not English.
READING = """
from mathcore.languages.shape import Connectives, Language

LANGUAGE = Language(
    connectives=Connectives(either="or", both="and", remainder="R"),
    patterns={
        f"about_{unit}": rf"\\b{unit}ren"
        for unit in ("hour", "minute", "second", "metre", "kilometre", "centimetre", "kilogram", "litre")
    },
)
"""
GENERATING = """
import json
from curriculum.generators import catalogue, generate
from questions.request import GenerationRequest

print(json.dumps({
    skill: [generate(GenerationRequest(skill, level, "xx"), 0).question.stem for level in generator.difficulties]
    for skill, generator in catalogue().items()
}))
"""
VARIATIONS = (
    Variation(),
    Variation(wording=1, states_constraint=True, unneeded_number=True),
    Variation(as_choice=True),
)


def english_in(*texts):
    """Words in plain letters, outside mathematics or in its \\text. A unit's symbol is the same everywhere."""
    found = set()
    for text in (text.replace(r"\$", "") for text in texts):
        prose = " ".join([FORMULA.sub(" ", text), *re.findall(r"\\text\{(.*?)\}", text)])
        found.update(re.findall("[A-Za-z][a-z]+", prose))
    return found - UNITS.keys()


def english_shown(question):
    labels = re.findall(r">([^<]+)</text>", question.figure.svg) if question.figure else []
    return english_in(*everything_said(question), *map(unescape, labels))


@pytest.mark.sweep(one_in=8)
@pytest.mark.parametrize("skill", catalogue())
def test_a_skill_is_set_wholly_in_a_third_language_with_the_same_mathematics(skill, made_up):
    for difficulty in catalogue()[skill].difficulties:
        for seed, variation in enumerate(VARIATIONS):
            conventions = Conventions(us_units=seed == 1, pi_is_3_14=seed == 1)
            english, other = (
                propose(GenerationRequest(skill, difficulty, language, conventions=conventions), seed, variation)
                for language in ("en", made_up)
            )
            assert english_shown(english.question)
            assert english_shown(other.question) == set()
            assert other.fingerprint == english.fingerprint


@pytest.mark.usefixtures("made_up")
def test_every_skill_is_proved_in_a_third_language_once_its_files_are_added(tmp_path):
    """The validator takes in its languages as it is imported, so this needs a process of its own."""
    for package in ("i18n", "mathcore", "curriculum"):
        shutil.copytree(ROOT / package, tmp_path / package)
    shutil.copytree(i18n.LOCALE_PATHS[-1], tmp_path / "locale")
    shutil.copy(MODULES / "xx.py", tmp_path / "curriculum/languages")
    (tmp_path / "mathcore/languages/xx.py").write_text(READING, encoding="utf-8")
    printed = subprocess.check_output([sys.executable, "-X", "utf8", "-c", GENERATING], cwd=tmp_path, encoding="utf-8")
    stems = json.loads(printed)
    assert stems.keys() == catalogue().keys()
    assert english_in(*chain(*stems.values())) == set()


def test_skills_topics_and_mistakes_are_named_in_a_third_language(made_up):
    names = [*TOPICS.values(), *(generator.name for generator in catalogue().values())]
    names += [text for mistake in declared(Mistake) for text in (mistake.label, mistake.feedback)]
    assert english_in(*(name.say(made_up) for name in names)) == set()


def test_a_stored_skill_is_named_in_a_third_language(made_up, settings):
    settings.LOCALE_PATHS = i18n.LOCALE_PATHS
    with translation.override(made_up):
        assert Skill(names={"en": "Place value", "zh-hans": "大数的认识"}).name == translated("Place value")


def test_the_command_offers_a_third_language(made_up):
    call_command(
        "generate", "--skill=adding-problems", "--count=1", f"--language={made_up}", stdout=(out := StringIO())
    )
    row = json.loads(out.getvalue())
    assert (row["language"], english_in(row["text"])) == (made_up, set())


@pytest.mark.parametrize("code", languages())
def test_a_language_has_every_noun_and_enough_people(code):
    nouns = [*UNITS.values(), *(each for hobby in HOBBIES.values() for each in hobby if isinstance(each, Noun))]
    assert all(noun.say(code).one and noun.say(code).many for noun in nouns)
    assert len(set(languages()[code].people)) == PEOPLE


def test_english_plurals_and_ordinals():
    english = language_for("en")
    assert [english.noun(name).many for name in ("inch", "foot per second")] == ["inches", "feet per second"]
    assert [english.ordinal(place) for place in (21, 112)] == ["21st", "112th"]
