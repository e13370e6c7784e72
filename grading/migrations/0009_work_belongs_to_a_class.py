import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0004_enrolments"),
        ("grading", "0008_uncounted_answers_and_option_orders"),
    ]

    operations = [
        migrations.AddField(
            model_name="exercise",
            name="classroom",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="exercises",
                to="accounts.classroom",
                verbose_name="class",
            ),
        ),
        migrations.AddField(
            model_name="exercise",
            name="keys_shown",
            field=models.JSONField(blank=True, default=dict, verbose_name="parts whose key has been shown"),
        ),
        migrations.AddField(
            model_name="exercise",
            name="withdrawn_at",
            field=models.DateTimeField(blank=True, null=True, verbose_name="withdrawn"),
        ),
    ]
