import secrets
from random import Random
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import transaction
from django.utils import timezone

from accounts.models import User
from hanoi_site.serving import database
from puzzles.classrooms.coursework import assignments, programs
from puzzles.classrooms.membership import classes, importing
from puzzles.classrooms.models import Assignment, Student
from puzzles.classrooms.roster import read_roster
from puzzles.engine.game import Action, Play
from puzzles.engine.notations import NOTATIONS
from puzzles.engine.position import carry
from puzzles.engine.puzzle import read_puzzle
from puzzles.levels.models import Level
from puzzles.play import attempts
from puzzles.play.players import player_of

PLAYERS, STUDENTS = 12, 14
# A student who is still at it after this many moves has lost their way.
LOST_FOR = 20


class Command(BaseCommand):
    help = "Fill an empty site with sample players and a sample class."

    def handle(self, *args: Any, **options: Any) -> None:
        database.migrate()
        if User.objects.filter(is_staff=False).exists():
            raise CommandError("This site already has users. Sample data is only for an empty one.")
        password, rng = secrets.token_urlsafe(9), Random(64)
        with transaction.atomic():
            for number in range(1, PLAYERS + 1):
                player = User.objects.create_user(f"sample-player-{number:02}")
                for level in Level.objects.filter(pack="main")[: rng.randint(2, 10)]:
                    _play(player, level, rng)
            teacher = User.objects.create_user(
                "sample-teacher", password=password, approved_teacher=True
            )
            student_login = _class(teacher, rng)
        self.stdout.write(f"Sample teacher: sample-teacher, password {password}")
        self.stdout.write(f"Sample student: {student_login}")


def _class(teacher: User, rng: Random) -> str:
    classroom = classes.create(teacher, "Sample class", timezone.get_default_timezone_name(), "en")
    names = "".join(f"{n},Sample student {chr(ord('A') + n - 1)}\n" for n in range(1, STUDENTS + 1))
    listed = read_roster(f"Number,Name\n{names}").students
    cards = importing.carry_out(classroom, importing.plan(classroom, listed)) or []
    levels = list(Level.objects.filter(id__in=["1", "3", "5", "8"]))
    lesson = Assignment(classroom=classroom, title="Sample: first steps")
    assignments.save(lesson, levels)
    program = Assignment(classroom=classroom, title="Sample: a program", program_disks=4)
    assignments.save(program, [])
    for card in cards[1:]:
        *finished, current = levels[: rng.randint(1, len(levels))]
        for level in finished:
            _play(card.student.user, level, rng)
        _play(card.student.user, current, rng, stop_after=rng.choice([3, 4, LOST_FOR]))
        if rng.random() < 0.5:
            _hand_in(program, card.student, rng)
    return f"{cards[0].student.user.username}, password {cards[0].secrets.password}"


def _play(user: User, level: Level, rng: Random, stop_after: int = 1000) -> None:
    """Play as a person might: mostly the best move, and sometimes any."""
    rules, position, ms = level.ruleset, level.start, 0
    slips = 0.9 if stop_after == LOST_FOR else rng.choice([0, 0, 0.15, 0.3])
    steps: list[attempts.NewStep] = []
    while position != level.goal and len(steps) < stop_after:
        best = rules.solve(position, level.goal).move(1)
        move = rng.choice(list(rules.options(position))) if rng.random() < slips else best
        steps.append(attempts.NewStep(Play(Action.MOVE, move.move), ms))
        position, ms = carry(position, move.move), ms + rng.randint(500, 2500)
    player = player_of(user)
    attempts.record_steps(player, attempts.start_attempt(player, level).id, 0, steps)


def _hand_in(assignment: Assignment, student: Student, rng: Random) -> None:
    solution = read_puzzle(disks=assignment.program_disks).solve()
    lines = NOTATIONS["sentences"].excerpt(solution, "ABC", 0, rng.choice([None, None, 7]))
    programs.hand_in(assignment, student, "".join(lines))
