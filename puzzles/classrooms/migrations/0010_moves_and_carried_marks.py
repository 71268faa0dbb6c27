from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classrooms", "0009_audit_and_retention"),
    ]

    operations = [
        migrations.AddField(
            model_name="override",
            name="earned_at",
            field=models.DateTimeField(blank=True, editable=False, null=True),
        ),
        migrations.AddField(
            model_name="student",
            name="moved_in_at",
            field=models.DateTimeField(blank=True, editable=False, null=True),
        ),
    ]
