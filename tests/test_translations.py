import re

from scripts.missing_translations import ROOT, catalogue_entries, messages_in, missing


def test_every_message_has_its_chinese():
    assert [entry.msgid for entry in missing([ROOT])] == []


def test_a_translation_uses_only_the_placeholders_that_it_is_given():
    for entry in catalogue_entries():
        given = set(re.findall(r"%\(\w+\)", entry.msgid + entry.msgid_plural))
        assert set(re.findall(r"%\(\w+\)", entry.msgstr or entry.msgstr_plural[0])) <= given, entry.msgid


def test_a_message_inside_an_f_string_is_found(tmp_path):
    source = tmp_path / "page.py"
    source.write_text("""name = f"{day}-{_('Timetable')}.csv"\n""")
    assert {message for message, _plural in messages_in(source)} == {(None, "Timetable")}
