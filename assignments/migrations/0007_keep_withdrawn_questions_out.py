from typing import Any

from django.db import migrations
from django.db.models import OuterRef, Subquery
from django.db.models.functions import Coalesce, Now


def keep_withdrawn_questions_out(apps: Any, schema_editor: Any) -> None:
    """Until now a withdrawal reached every class, and their gradebooks must read as they did."""
    item = apps.get_model("questions", "Item").objects.filter(pk=OuterRef("item"))
    withdrawn = apps.get_model("assignments", "AssignedQuestion").objects.filter(skill=None, item__status="withdrawn")
    withdrawn.update(withdrawn_at=Coalesce(Subquery(item.values("live__withdrawn_at")), Now()))


class Migration(migrations.Migration):
    dependencies = [("assignments", "0006_withdrawals")]

    operations = [migrations.RunPython(keep_withdrawn_questions_out)]
