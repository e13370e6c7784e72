from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("questions", "0005_random_numbers")]

    operations = [
        migrations.AddField(
            model_name="item",
            name="shape",
            field=models.CharField(
                blank=True, db_default="", default="", max_length=100, verbose_name="shape of question"
            ),
        ),
    ]
