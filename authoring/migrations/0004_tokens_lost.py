from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("authoring", "0003_drafting")]

    operations = [
        migrations.AddField(
            model_name="draftingrun",
            name="tokens_lost",
            field=models.PositiveIntegerField(default=0, verbose_name="tokens spent on failed calls"),
        ),
    ]
