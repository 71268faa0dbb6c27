"""Races for a class. They are not graded."""

from collections.abc import Iterable
from datetime import timedelta

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from accounts.models import User
from puzzles.guards.shared_reads import once_a_second
from puzzles.play.players import player_of
from puzzles.rush import upkeep
from puzzles.rush.models import Race
from puzzles.rush.races import hosting
from puzzles.rush.races.audience import Audience

from .models import ClassRace, Classroom, Student

# A lobby that has been on no screen for longer than a lesson has been forgotten.
LOBBY_LASTS = timedelta(hours=1)


@transaction.atomic
def open_race(classroom: Classroom, teacher: User) -> Race:
    """A class has one race at a time, so a second click leads to the first."""
    classroom.lock()
    if live := _live().filter(classroom=classroom).select_related("race").first():
        return live.race
    race = hosting.create(
        teacher, is_private=True, mode=Race.Mode.TOGETHER, difficulty=Race.Difficulty.EASY
    )
    # Students may still be on the last one's result, and it must lead to no other.
    if last := classroom.races.filter(race__rematch=None).order_by("race__created_at").last():
        hosting.end(last.race)
        Race.objects.filter(pk=last.race_id).update(rematch=race)
    classroom.races.create(race=race)
    return race


def set_removed(classroom: Classroom, students: Iterable[Student], removed: bool) -> None:
    """Whoever leaves the class leaves its race, and comes back to both together."""
    change = hosting.remove if removed else hosting.let_back_in
    users = [student.user_id for student in students]
    for link in _live().filter(classroom=classroom).select_related("race"):
        for rush in link.race.rushes.filter(player__user__in=users):
            change(link.race, rush.seat)


def hand_over(other: Student, kept: Student) -> None:
    """The other account goes on, but what it did in this class's races is the student's."""
    ours = other.classroom.races.values("race")
    runs = player_of(other.user).rushes.filter(race__in=ours)
    upkeep.move_runs(runs, player_of(kept.user))
    runs.update(removed=True, closed=True)  # Those that are left, where both had a run.


def audience_rule(race: Race) -> Audience | None:
    link = ClassRace.objects.filter(race=race).select_related("classroom").first()
    if link is None:
        return None
    classroom = link.classroom
    students = list(classroom.students.all())
    present = {student.user_id for student in students if not student.removed_at}
    return Audience(
        hosts=set(classroom.teachers.values_list("pk", flat=True)),
        members=() if classroom.archived_at else present,
        names={student.user_id: student.name for student in students},
        came_at={student.user_id: student.came_at for student in students},
        home_url=classroom.get_absolute_url(),
        language=classroom.language,
    )


@once_a_second
def live_codes() -> dict[int, str]:
    """By class, with races that have started last. Every student's page asks."""
    in_order = _live().order_by(F("race__starts_at").asc(nulls_first=True), "race__created_at")
    return dict(in_order.values_list("classroom", "race"))


def _live() -> QuerySet[ClassRace]:
    now = timezone.now()
    since = now - LOBBY_LASTS
    waiting = Q(race__ends_at=None) & (Q(race__created_at__gt=since) | Q(race__shown_at__gt=since))
    return ClassRace.objects.filter(waiting | Q(race__ends_at__gt=now))
