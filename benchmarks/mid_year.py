"""Fills a site with sample classes, half-way through a school year.

It runs beside the server, and uses only released names, so it can fill an earlier release too.
"""

from collections.abc import Sequence
from datetime import timedelta
from itertools import cycle, islice
from typing import Any

from django.contrib.auth.hashers import make_password
from django.db import connection, transaction
from django.db.models import F, Model
from django.utils import timezone

from accounts.models import User
from puzzles.classrooms import assignments, classes
from puzzles.classrooms.models import AssignedLevel, Assignment, Classroom
from puzzles.engine.game import Action, Play
from puzzles.levels.models import Level
from puzzles.play import attempts, players
from puzzles.play.models import Attempt, BestResult, Player, PointEntry, Step

PASSWORD = "samplepassword"
CLASS_SIZE, ASSIGNMENTS, ATTEMPTS = 35, 50, 240
LEVELS_PER_ASSIGNMENT = 3
# Today's levels take 5 to 15 moves. Half are new to the students, so they pay points.
SEEN_BEFORE = ["1", "3", "5", "7", "adjacent-2"]
NEW = ["2", "4", "6", "8", "cyclic-2"]
LONGEST_EARLIER_LEVEL = 35
# One attempt in this many was given up after two moves.
ABANDONED_EVERY = 6
TERM = timedelta(days=150)


def fill(
    students: int,
    class_size: int = CLASS_SIZE,
    assignment_count: int = ASSIGNMENTS,
    attempt_count: int = ATTEMPTS,
    prefix: str = "sample",
) -> list[dict[str, Any]]:
    """Return each class's teacher and students, and the address and levels of today's work."""
    short = Level.objects.exclude(pack="").filter(optimal__lte=LONGEST_EARLIER_LEVEL)
    earlier_levels = list(short.exclude(id__in=NEW))
    today = list(Level.objects.filter(id__in=SEEN_BEFORE + NEW))
    password = make_password(PASSWORD)
    model = _play_a_term(f"{prefix}-model", earlier_levels, attempt_count)
    made = []
    for first in range(0, students, class_size):
        numbers = range(first, min(first + class_size, students))
        names = [f"{prefix}-student-{number}" for number in numbers]
        teacher = User.objects.create(username=f"{prefix}-teacher-{first}", password=password)
        classroom = classes.create(teacher, "Sample class", "UTC", "en")
        with transaction.atomic():
            _enrol(classroom, names, password, model)
            _set_earlier_work(classroom, earlier_levels, assignment_count - 1)
            assignments.sync_class(classroom)
        assignment = Assignment(classroom=classroom, title="Sample lesson")
        assignments.save(assignment, today)
        made.append(
            {
                "teacher": teacher.username,
                "students": names,
                "password": PASSWORD,
                "grid": assignment.get_absolute_url(),
                "levels": [level.id for level in today],
            }
        )
    with connection.cursor() as cursor:
        cursor.execute("ANALYZE")
    return made


def _play_a_term(name: str, levels: Sequence[Level], attempt_count: int) -> Player:
    """One player makes every move for real, and each student gets a copy."""
    player = players.player_of(User.objects.create(username=name, managed=True))
    for number, level in enumerate(islice(cycle(levels), min(attempt_count, ATTEMPTS))):
        moves = [move.move for move in level.puzzle.solve().moves()]
        if number % ABANDONED_EVERY == 0 and number >= len(levels):
            moves = moves[:2]
        steps = [attempts.NewStep(Play(Action.MOVE, move)) for move in moves]
        attempts.record(attempts.start_attempt(player, level), 0, steps)
    first_ones = list(player.attempts.order_by("created_at"))
    older = []
    for number, attempt in enumerate(islice(cycle(first_ones), attempt_count - len(first_ones))):
        fields = {f.attname: getattr(attempt, f.attname) for f in Attempt._meta.concrete_fields}
        del fields["id"]
        fields["active_at"] -= timedelta(days=1, seconds=number)
        older.append(Attempt(**fields))
    Attempt.objects.bulk_create(older, batch_size=500)
    player.attempts.update(active_at=F("active_at") - timedelta(days=1))
    return player


def _enrol(classroom: Classroom, names: list[str], password: str, model: Player) -> None:
    joined_at = timezone.now() - TERM
    for name in names:
        user = User.objects.create(username=name, password=password, managed=True)
        classroom.students.create(user=user, name="Sample student", joined_at=joined_at)
        _copy_play(model, players.player_of(user))


def _copy_play(model: Player, player: Player) -> None:
    def own(column: str) -> str:
        return f"md5({column}::text || '{player.pk}')::uuid"

    theirs = f"player_id = {model.pk}"
    in_attempts = f"attempt_id IN (SELECT id FROM play_attempt WHERE {theirs})"
    owner = str(player.pk)
    _copy_rows(Attempt, theirs, id=own("id"), player_id=owner)
    _copy_rows(Step, in_attempts, attempt_id=own("attempt_id"))
    _copy_rows(PointEntry, theirs, player_id=owner)
    _copy_rows(BestResult, theirs, player_id=owner, ranked_attempt_id=own("ranked_attempt_id"))


def _copy_rows(table: type[Model], condition: str, **changed: str) -> None:
    columns = [field.column for field in table._meta.concrete_fields if field.column != "id"]
    values = {column: f'"{column}"' for column in columns} | changed
    names = ", ".join(f'"{column}"' for column in values)
    with connection.cursor() as cursor:
        # Checking the keys of a million copied steps would take longer than the lesson.
        cursor.execute("SET LOCAL session_replication_role = replica")
        cursor.execute(
            f"INSERT INTO {table._meta.db_table} ({names}) SELECT {', '.join(values.values())} "
            f"FROM {table._meta.db_table} WHERE {condition}"
        )


def _set_earlier_work(classroom: Classroom, levels: Sequence[Level], count: int) -> None:
    in_turn = cycle(levels)
    for number in range(count):
        opened = timezone.now() - TERM + timedelta(hours=number + 1)
        assignment = Assignment.objects.create(
            classroom=classroom, title=f"Sample {number + 1}", created_at=opened, opens_at=opened
        )
        AssignedLevel.objects.bulk_create(
            AssignedLevel(assignment=assignment, level=level)
            for level in islice(in_turn, LEVELS_PER_ASSIGNMENT)
        )
