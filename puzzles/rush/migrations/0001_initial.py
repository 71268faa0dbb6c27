import uuid

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import puzzles.rush.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("play", "0005_unfinished_attempts_index"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Race",
            fields=[
                ("code", models.CharField(max_length=16, primary_key=True, serialize=False)),
                ("is_private", models.BooleanField(default=False)),
                (
                    "mode",
                    models.CharField(
                        choices=[
                            ("together", "Together: build one tower"),
                            ("race", "Race: who solves the most"),
                        ],
                        default="race",
                        max_length=8,
                        verbose_name="Game",
                    ),
                ),
                (
                    "minutes",
                    models.PositiveSmallIntegerField(
                        choices=[(1, "1"), (2, "2"), (3, "3"), (5, "5"), (10, "10")],
                        default=3,
                        verbose_name="Minutes",
                    ),
                ),
                (
                    "difficulty",
                    models.CharField(
                        choices=[("easy", "Easy"), ("medium", "Medium"), ("hard", "Hard")],
                        default="medium",
                        max_length=8,
                        verbose_name="Difficulty",
                    ),
                ),
                ("real_names", models.BooleanField(default=False, verbose_name="Show real names")),
                ("seed", models.CharField(default=puzzles.rush.models.new_seed, max_length=32)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("starts_at", models.DateTimeField(null=True)),
                ("ends_at", models.DateTimeField(null=True)),
                ("goal", models.PositiveIntegerField(default=0)),
                (
                    "host",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "rematch",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="rush.race",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="RushBest",
            fields=[
                (
                    "player",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="play.player",
                    ),
                ),
                ("ever", models.BigIntegerField()),
                ("week", models.DateField()),
                ("in_week", models.BigIntegerField()),
                ("day", models.DateField()),
                ("on_day", models.BigIntegerField()),
            ],
            options={
                "indexes": [
                    models.Index(fields=["ever", "player"], name="rush_ranking"),
                    models.Index(fields=["week", "in_week", "player"], name="rush_week_ranking"),
                    models.Index(fields=["day", "on_day", "player"], name="rush_day_ranking"),
                ],
            },
        ),
        migrations.CreateModel(
            name="Rush",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("seat", models.PositiveSmallIntegerField(default=0)),
                ("shows_username", models.BooleanField(default=False)),
                ("removed", models.BooleanField(default=False)),
                ("curve", models.CharField(default="rush", max_length=8)),
                ("seed", models.CharField(default=puzzles.rush.models.new_seed, max_length=32)),
                ("starts_at", models.DateTimeField(null=True, verbose_name="started")),
                ("length_ms", models.PositiveIntegerField()),
                ("log", models.TextField(blank=True, verbose_name="moves")),
                ("active_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("closed", models.BooleanField(default=False)),
                ("voided", models.BooleanField(default=False, verbose_name="voided")),
                ("counts", models.BooleanField(default=False)),
                ("score", models.PositiveIntegerField(default=0, verbose_name="Score")),
                ("position", models.CharField(max_length=6)),
                ("combo", models.PositiveIntegerField(default=0)),
                ("best_combo", models.PositiveIntegerField(default=0)),
                ("slips", models.PositiveIntegerField(default=0, verbose_name="Slips")),
                ("added_ms", models.PositiveIntegerField(default=0)),
                ("lost_ms", models.PositiveIntegerField(default=0)),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rushes",
                        to="play.player",
                        verbose_name="player",
                    ),
                ),
                (
                    "race",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rushes",
                        to="rush.race",
                    ),
                ),
            ],
            options={
                "verbose_name": "rush",
                "verbose_name_plural": "rushes",
                "indexes": [
                    models.Index(
                        condition=models.Q(("closed", False), ("race", None)),
                        fields=["starts_at"],
                        name="rush_open",
                    )
                ],
                "constraints": [
                    models.UniqueConstraint(
                        models.F("race"), models.F("player"), name="one_run_in_a_race"
                    ),
                    models.UniqueConstraint(
                        models.F("race"), models.F("seat"), name="one_racer_in_a_seat"
                    ),
                ],
            },
        ),
    ]
