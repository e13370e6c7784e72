import json
import pickle
from fractions import Fraction

import polib
import pytest

import i18n
from i18n import Message, gettext_lazy, ngettext_lazy, pgettext_lazy

APPLES = ngettext_lazy("{count} apple", "{count} apples")


@pytest.fixture(autouse=True)
def polish(tmp_path, monkeypatch):
    catalogue = polib.POFile()
    catalogue.metadata = {
        "Content-Type": "text/plain; charset=UTF-8",
        "Plural-Forms": "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);",
    }
    forms = {0: "{count} jabłko", 1: "{count} jabłka", 2: "{count} jabłek"}
    catalogue.append(polib.POEntry(msgid=APPLES.text, msgid_plural=APPLES.plural, msgstr_plural=forms))
    catalogue.append(polib.POEntry(msgid="{who} has {what}.", msgstr="{who} ma {what}."))
    catalogue.append(polib.POEntry(msgctxt="angle", msgid="right", msgstr="prosty"))
    (tmp_path / "pl" / "LC_MESSAGES").mkdir(parents=True)
    catalogue.save_as_mofile(str(tmp_path / "pl" / "LC_MESSAGES" / "django.mo"))
    monkeypatch.setattr(i18n, "LOCALE_PATHS", [*i18n.LOCALE_PATHS, tmp_path])
    i18n._catalogue.cache_clear()


def test_a_language_has_its_own_plural_forms():
    assert [APPLES.say("pl", count=count) for count in (1, 2, 5)] == ["1 jabłko", "2 jabłka", "5 jabłek"]
    assert [APPLES.say("en", count=count) for count in (1, 2, 1.5)] == ["1 apple", "2 apples", "1.5 apples"]


def test_a_context_tells_two_meanings_apart():
    assert (pgettext_lazy("angle", "right").say("pl"), gettext_lazy("right").say("pl")) == ("prosty", "right")


def test_a_stored_message_can_be_shown_in_another_language():
    message = gettext_lazy("{who} has {what}.", who="{Ola}", what=APPLES.with_values(count=Fraction(2)))
    for kept in (pickle.loads(pickle.dumps(message)), Message.from_json(json.loads(json.dumps(message.to_json())))):
        assert (kept.say("en"), kept.say("pl")) == ("{Ola} has 2 apples.", "{Ola} ma 2 jabłka.")


@pytest.mark.parametrize(("language", "said"), [("zh-hans", "保存"), ("zh_CN", "保存"), ("fr", "Save")])
def test_the_closest_catalogue_is_used(language, said):
    assert gettext_lazy("Save").say(language) == said


def test_braces_stay_in_a_message_without_values():
    assert gettext_lazy(r"\frac{1}{2}").say("en") == r"\frac{1}{2}"
