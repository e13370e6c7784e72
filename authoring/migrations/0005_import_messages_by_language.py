from typing import Any

from django.db import migrations


def name_the_languages(apps: Any, schema_editor: Any) -> None:
    for held in apps.get_model("authoring", "QuestionImport").objects.iterator(chunk_size=20):
        for problem in [*held.problems, *(each for entry in held.entries for each in entry["problems"])]:
            problem["message"] = dict(zip(("en", "zh-hans"), problem["message"], strict=True))
        held.save(update_fields=["entries", "problems"])


class Migration(migrations.Migration):
    dependencies = [("authoring", "0004_tokens_lost")]

    operations = [migrations.RunPython(name_the_languages)]
