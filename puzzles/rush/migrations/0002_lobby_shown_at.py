from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("rush", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="race",
            name="shown_at",
            field=models.DateTimeField(null=True),
        ),
    ]
