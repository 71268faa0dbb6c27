from datetime import date, datetime, timedelta

from django.utils.translation import gettext as _

from puzzles.play.access import attempts_of
from puzzles.play.models import Player
from puzzles.play.scores.badges import Badge, Progress

from .queries import is_on_the_day

WEEK_DAYS = 7


def daily_badges(player: Player) -> list[Badge]:
    daily = attempts_of(player).filter(practice=False, voided=False).exclude(level__day=None)
    solved_at = []
    on_the_day: dict[date, datetime] = {}
    for solve in daily.exclude(solved_at=None).order_by("solved_at"):
        if solve.solved_at and (day := solve.level.day):
            solved_at.append(solve.solved_at)
            if is_on_the_day(solve, day):
                on_the_day.setdefault(day, solve.solved_at)
    return [
        Badge(
            "calendar",
            _("Daily solver"),
            _("Solve a daily puzzle."),
            Progress.towards(1, solved_at),
        ),
        Badge(
            "flame",
            _("A week's streak"),
            _("Solve the daily puzzle on seven days in a row."),
            _longest_streak(on_the_day),
        ),
    ]


def _longest_streak(days: dict[date, datetime]) -> Progress:
    longest = 0
    streak: list[datetime] = []
    for day in sorted(days):
        if day - timedelta(days=1) not in days:
            streak = []
        streak.append(days[day])
        if len(streak) == WEEK_DAYS:
            return Progress.towards(WEEK_DAYS, streak)
        longest = max(longest, len(streak))
    return Progress(longest, WEEK_DAYS)
