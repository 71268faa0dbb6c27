from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classrooms", "0006_simple_mode"),
    ]

    operations = [
        migrations.AddField(
            model_name="assignment",
            name="parts",
            field=models.JSONField(blank=True, default=list),
        ),
    ]
