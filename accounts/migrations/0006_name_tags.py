from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("accounts", "0005_enrol_students")]

    operations = [
        migrations.AddField(
            model_name="user",
            name="name_tag",
            field=models.CharField(blank=True, editable=False, max_length=110, verbose_name="told apart by"),
        )
    ]
