from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classrooms", "0010_moves_and_carried_marks"),
    ]

    operations = [
        migrations.AddField(
            model_name="student",
            name="absences",
            field=models.JSONField(blank=True, default=list, editable=False),
        ),
    ]
