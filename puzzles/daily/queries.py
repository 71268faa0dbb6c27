"""A player's record of daily puzzles."""

import calendar
from dataclasses import dataclass
from datetime import date, timedelta

from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from puzzles.levels.days import site_day
from puzzles.levels.models import Level
from puzzles.play.access import attempts_of
from puzzles.play.models import Attempt, Player
from puzzles.play.queries import best_result, current_attempt

PLAYABLE_DAYS = 366


@dataclass(frozen=True)
class Square:
    """One day of the calendar."""

    day: date
    playable: bool
    solved: bool
    on_the_day: bool


def cover_rule(player: Player | None, level: Level) -> str:
    """A daily puzzle is not to be seen before its clock has started."""
    if level.day is None or attempts_of(player).filter(level=level).exists():
        return ""
    return reverse("daily", args=[level.day])


def help_rule(player: Player | None, level: Level) -> str:
    if level.day is None or level.day < site_day():
        return ""
    # A second attempt, solved on the side, must not open the way for the ranked one.
    ranked_is_open = attempts_of(player).filter(level=level, first_of_day=True, solved_at=None)
    if best_result(player, level) and not ranked_is_open.exists():
        return ""
    return _("Help with today's puzzle opens once you have solved it, or tomorrow.")


def is_playable(day: date) -> bool:
    """Any day of the last year is, and an older one if someone played it then."""
    age = (site_day() - day).days
    return 0 <= age <= PLAYABLE_DAYS or (age > 0 and Level.objects.filter(day=day).exists())


def attempts_on(player: Player | None, day: date) -> list[Attempt]:
    return list(attempts_of(player).filter(level__day=day, practice=False).order_by("created_at"))


def attempt_in_grace(player: Player | None) -> Attempt | None:
    """Return yesterday's unfinished attempt, while solving it would still keep the streak."""
    in_time = attempts_of(player).filter(level__day__lt=site_day(), due_at__gt=timezone.now())
    unfinished = in_time.filter(solved_at=None, practice=False, voided=False)
    solved = in_time.exclude(solved_at=None).values("level")
    return unfinished.exclude(level__in=solved).order_by("created_at").first()


def solved_days(player: Player | None) -> dict[date, bool]:
    """Return each day solved, and whether a solve of it began on that day and ended in time."""
    solves = attempts_of(player).filter(practice=False, voided=False).exclude(solved_at=None)
    days: dict[date, bool] = {}
    for solve in solves.exclude(level__day=None):
        if day := solve.level.day:
            days[day] = days.get(day, False) or is_on_the_day(solve, day)
    return days


def is_on_the_day(solve: Attempt, day: date) -> bool:
    if solve.due_at:
        return not solve.late
    return site_day(solve.created_at) == day


def result_to_show(attempts: list[Attempt]) -> Attempt | None:
    """Choose the ranked solve, else the first that stands, else one that was voided."""
    solves = [attempt for attempt in attempts if attempt.solved]
    return min(solves, key=lambda solve: (solve.voided, not solve.first_of_day), default=None)


def attempt_to_continue(player: Player | None, level: Level) -> Attempt | None:
    """The ranked attempt comes first, for as long as it is in time."""
    first = attempts_of(player).filter(level=level, first_of_day=True, solved_at=None).first()
    if first and not first.late:
        return first
    return current_attempt(player, level)


def streak(days: dict[date, bool], in_grace: bool = False) -> int:
    """Count the days in a row solved on the day. A day that can still be solved breaks nothing."""
    day, count = site_day(), 0
    last_open = day - timedelta(days=1) if in_grace else day
    while days.get(day) or day >= last_open:
        count += bool(days.get(day))
        day -= timedelta(days=1)
    return count


def month_of(shown: date, days: dict[date, bool]) -> list[list[Square | None]]:
    today = site_day()
    stored = Level.objects.filter(day__year=shown.year, day__month=shown.month)
    kept = set(stored.values_list("day", flat=True))

    def square(day: date) -> Square | None:
        playable = 0 <= (today - day).days <= PLAYABLE_DAYS or day in kept
        in_month = day.month == shown.month
        return Square(day, playable, day in days, days.get(day, False)) if in_month else None

    weeks = calendar.Calendar().monthdatescalendar(shown.year, shown.month)
    return [list(map(square, week)) for week in weeks]
