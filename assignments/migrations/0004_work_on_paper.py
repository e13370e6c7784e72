from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("assignments", "0003_give_work_its_class"),
    ]

    operations = [
        migrations.AddField(
            model_name="sitting",
            name="paper_received_at",
            field=models.DateTimeField(blank=True, null=True, verbose_name="received on paper"),
        ),
    ]
