from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("grading", "0009_work_belongs_to_a_class"),
        ("questions", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="submission",
            name="a_try_counts_once",
        ),
        migrations.AddField(
            model_name="submission",
            name="is_cleared",
            field=models.BooleanField(default=False, verbose_name="cleared"),
        ),
        migrations.AlterField(
            model_name="photoanswer",
            name="status",
            field=models.CharField(
                choices=[
                    ("reading", "Being read"),
                    ("read", "Waiting to be confirmed"),
                    ("handed_in", "Handed in"),
                    ("set_aside", "Already answered"),
                    ("blank", "Blank sheet"),
                    ("held", "Not used yet"),
                ],
                db_index=True,
                default="reading",
                max_length=10,
                verbose_name="status",
            ),
        ),
        migrations.AlterField(
            model_name="pilepage",
            name="status",
            field=models.CharField(
                choices=[
                    ("waiting", "Being read"),
                    ("matched", "Matched"),
                    ("partly", "The code beside one of this page's boxes could not be read."),
                    ("no_code", "No worksheet code was found on this page."),
                    ("not_yours", "This sheet is not from a class that you teach."),
                    ("stopped", "This student has left the class, or the class is archived."),
                    ("unopened", "This file could not be opened."),
                ],
                default="waiting",
                max_length=10,
                verbose_name="status",
            ),
        ),
        migrations.AddConstraint(
            model_name="submission",
            constraint=models.UniqueConstraint(
                condition=models.Q(("is_cleared", False)),
                fields=("exercise", "part", "attempt"),
                name="a_try_counts_once",
            ),
        ),
    ]
