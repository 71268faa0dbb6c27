from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("levels", "0003_rule_packs"),
        ("play", "0004_former_keys"),
    ]

    operations = [
        migrations.AddIndex(
            model_name="attempt",
            index=models.Index(
                condition=models.Q(("solved_at", None)),
                fields=["player", "level"],
                name="attempt_unfinished",
            ),
        ),
    ]
