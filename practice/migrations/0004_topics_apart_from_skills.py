from typing import Any

from django.db import migrations

# Each old name was also a skill's, and was always taken for the topic.
RENAMED = {"powers": "powers-and-roots", "pythagoras": "right-triangles"}


def rename_topics(apps: Any, schema_editor: Any) -> None:
    for model in (apps.get_model("practice", "Turn"), apps.get_model("questions", "Skill")):
        for old, new in RENAMED.items():
            model.objects.using(schema_editor.connection.alias).filter(topic=old).update(topic=new)


class Migration(migrations.Migration):
    dependencies = [("practice", "0003_place_in_run"), ("questions", "0001_initial")]

    operations = [migrations.RunPython(rename_topics, migrations.RunPython.noop)]
