import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0003_audit_and_credentials"),
    ]

    operations = [
        migrations.AlterField(
            model_name="auditentry",
            name="action",
            field=models.CharField(
                choices=[
                    ("roster_imported", "Imported a roster"),
                    ("card_issued", "Issued a sign-in card"),
                    ("card_revoked", "Cancelled a sign-in card"),
                    ("password_reset", "Reset a password"),
                    ("student_changed", "Changed a student's details"),
                    ("student_enrolled", "Put a student in a class"),
                    ("student_moved", "Moved a student"),
                    ("student_removed", "Took a student out of a class"),
                    ("teacher_added", "Added a teacher to a class"),
                    ("teacher_removed", "Took a teacher off a class"),
                    ("class_archived", "Archived a class"),
                    ("class_restored", "Restored a class"),
                    ("mark_changed", "Changed a mark"),
                    ("mark_cleared", "Cleared a mark"),
                    ("question_withdrawn", "Withdrew a question"),
                    ("withdrawal_undone", "Undid a withdrawal"),
                    ("answers_regraded", "Had answers marked again"),
                    ("answer_accepted", "Added an accepted answer"),
                    ("token_issued", "Made an API token"),
                    ("token_revoked", "Revoked an API token"),
                    ("student_exported", "Exported a student's data"),
                    ("student_erased", "Erased a student"),
                    ("admin_added", "Added in the admin"),
                    ("admin_changed", "Changed in the admin"),
                    ("admin_deleted", "Deleted in the admin"),
                ],
                max_length=30,
                verbose_name="what was done",
            ),
        ),
        migrations.CreateModel(
            name="Enrolment",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("started_at", models.DateTimeField(default=django.utils.timezone.now, verbose_name="joined")),
                ("ended_at", models.DateTimeField(blank=True, null=True, verbose_name="left the class")),
                ("last_number", models.CharField(blank=True, max_length=40, verbose_name="student number at the end")),
                (
                    "classroom",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="enrolments",
                        to="accounts.classroom",
                        verbose_name="class",
                    ),
                ),
                (
                    "student",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="enrolments",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="student",
                    ),
                ),
            ],
            options={
                "verbose_name": "enrolment",
                "verbose_name_plural": "enrolments",
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("ended_at", None)), fields=("classroom", "student"), name="in_a_class_once"
                    )
                ],
            },
        ),
    ]
