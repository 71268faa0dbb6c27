import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classrooms", "0007_lessons_and_exercises"),
        ("rush", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="ClassRace",
            fields=[
                (
                    "race",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="rush.race",
                    ),
                ),
                (
                    "classroom",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="races",
                        to="classrooms.classroom",
                    ),
                ),
            ],
        ),
    ]
