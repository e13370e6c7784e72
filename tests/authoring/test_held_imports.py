from importlib import import_module

from django.apps import apps
from django.utils import translation

from authoring.importing import findings_in
from authoring.models import QuestionImport


def test_an_import_held_with_pairs_of_sentences_keeps_both_languages(cast):
    problems = [{"line": 3, "severity": "note", "message": ["Left out.", "未导入。"]}]
    held = QuestionImport.objects.create(teacher=cast.teacher, entries=[{"problems": problems}], problems=problems)
    import_module("authoring.migrations.0005_import_messages_by_language").name_the_languages(apps, None)
    held.refresh_from_db()
    for language, said in (("en", "Left out."), ("zh-hans", "未导入。"), ("fr", "Left out.")):
        with translation.override(language):
            assert [each.message for each in findings_in(held.problems + held.entries[0]["problems"])] == [said] * 2
