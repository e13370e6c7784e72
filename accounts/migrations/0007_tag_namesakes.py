from collections import Counter
from typing import Any

from django.db import migrations


def tag_namesakes(apps: Any, schema_editor: Any) -> None:
    students = list(apps.get_model("accounts", "User").objects.filter(role="student"))
    names = Counter((each.is_demo, each.name.casefold()) for each in students)
    numbers = Counter((each.is_demo, each.name.casefold(), each.number) for each in students)
    for each in students:
        if names[each.is_demo, each.name.casefold()] > 1:
            is_enough = each.number and numbers[each.is_demo, each.name.casefold(), each.number] == 1
            each.name_tag = each.number if is_enough else f"{each.number} {each.username}".strip()
            each.save(update_fields=["name_tag"])


class Migration(migrations.Migration):
    dependencies = [("accounts", "0006_name_tags")]

    operations = [migrations.RunPython(tag_namesakes, migrations.RunPython.noop)]
