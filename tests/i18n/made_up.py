"""Adds the language of pseudo_language/xx.py, as a translator would: a catalogue, a module and a setting."""

import ast
import re
from functools import cache
from pathlib import Path

import django
import polib
import pytest
from django.conf import settings
from django.test import override_settings
from django.utils import translation

import curriculum.languages
import i18n
from curriculum.languages import language_for, languages
from tests.i18n.pseudo_language.xx import translated

CODE = "xx"
MODULES = Path(__file__).with_name("pseudo_language")
TESTS = Path(__file__).parents[1]
# A real language comes with these.
DJANGOS = [Path(django.__file__).parent / folder / "locale" for folder in ("conf", "contrib/admin", "contrib/auth")]
_WORD = re.compile(r"(?<![\w\\])[A-Za-z][a-z]{2,}(?!\w)")
_IN_ANY_LANGUAGE = {"Stepmark", "English", "Moodle", "Canvas", "sin", "cos", "tan"}


@pytest.fixture(scope="module")
def made_up(tmp_path_factory):
    made = polib.MOFile()
    made.metadata = {"Content-Type": "text/plain; charset=UTF-8", "Plural-Forms": "nplurals=2; plural=n != 1;"}
    for folder in (*DJANGOS, i18n.LOCALE_PATHS[0]):
        for entry in polib.mofile(folder / "zh_Hans/LC_MESSAGES/django.mo"):
            if entry.msgid_plural:
                entry.msgstr_plural = {0: translated(entry.msgid), 1: translated(entry.msgid_plural)}
            else:
                entry.msgstr = translated(entry.msgid)
            made.append(entry)
    locale = tmp_path_factory.mktemp("locale")
    (locale / "xx/LC_MESSAGES").mkdir(parents=True)
    made.save(locale / "xx/LC_MESSAGES/django.mo")
    paths, offered = [*i18n.LOCALE_PATHS, locale], [*settings.LANGUAGES, (CODE, translated("Made up"))]
    with pytest.MonkeyPatch.context() as patch, override_settings(LOCALE_PATHS=paths, LANGUAGES=offered):
        patch.setattr(i18n, "LOCALE_PATHS", paths)
        patch.setattr(curriculum.languages, "__path__", [*curriculum.languages.__path__, str(MODULES)])
        _forget_languages()
        yield CODE
    _forget_languages()


@pytest.fixture
def speaking_made_up(made_up, settings):
    """It is everyone's language."""
    settings.LANGUAGE_CODE = made_up
    with translation.override(made_up):
        yield


def _forget_languages():
    for cached in (i18n._catalogue, languages, language_for):
        cached.cache_clear()


def untranslated_in(page):
    """The English words of a parsed page that no test has typed. It takes the page apart."""
    for node in page.css("script, style, code, pre, textarea, kbd, .maths, body [lang=en]"):
        node.decompose()
    names = ("alt", "title", "placeholder", "aria-label", "data-confirm")
    texts = [node.attributes[name] or "" for name in names for node in page.css(f"[{name}]")]
    texts += page.text(separator="\n").splitlines()
    return [text.strip() for text in texts if _is_english(text)]


@cache
def _is_english(text):
    return bool(_WORD.search(text) and set(_WORD.findall(_typed_phrases().sub(" ", text))) - _IN_ANY_LANGUAGE)


@cache
def _typed_phrases():
    files = [path for path in TESTS.rglob("*.py") if not path.name.startswith("test_")]
    constants = (node for path in files for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
    texts = {node.value for node in constants if isinstance(node, ast.Constant) and isinstance(node.value, str)}
    phrases = {piece.strip() for text in texts for piece in re.split(r"[$_\n]", text) if _WORD.search(piece)}
    return re.compile(r"(?<!\w)(?:" + "|".join(map(re.escape, sorted(phrases, key=len, reverse=True))) + r")(?!\w)")
