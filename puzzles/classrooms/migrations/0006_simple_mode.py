from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classrooms", "0005_moodle_choices"),
    ]

    operations = [
        migrations.AddField(
            model_name="classroom",
            name="simple_mode",
            field=models.BooleanField(
                db_default=False,
                default=False,
                help_text="Students see only their assignments and the journey: no clock, rankings, solver or checker. Hints are pictures, and a button reads the text aloud.",
                verbose_name="Simple mode, for young children",
            ),
        ),
    ]
