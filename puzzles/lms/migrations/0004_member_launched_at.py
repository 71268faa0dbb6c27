import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("lms", "0003_blank_scores"),
    ]

    operations = [
        migrations.AddField(
            model_name="member",
            name="launched_at",
            field=models.DateTimeField(default=django.utils.timezone.now),
        ),
    ]
