from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("lms", "0004_member_launched_at"),
    ]

    operations = [
        migrations.AddField(
            model_name="course",
            name="title",
            field=models.TextField(blank=True),
        ),
    ]
