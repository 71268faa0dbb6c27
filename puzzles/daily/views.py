from datetime import date, timedelta

from django.conf import settings
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.dates import WEEKDAYS_ABBR
from django.utils.translation import gettext as _
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_http_methods

from puzzles.levels.days import site_day
from puzzles.play import waiting_help
from puzzles.play.modes import not_in_simple_mode
from puzzles.play.players import check_same_player, current_player, ensure_player
from puzzles.play.scores import scoring

from . import queries, services


@not_in_simple_mode
@ensure_csrf_cookie
@require_http_methods(["GET", "HEAD", "POST"])
def daily(request: HttpRequest, day: date | None = None) -> HttpResponse:
    """Show a day with its position hidden, or on a POST, start its clock."""
    today = site_day()
    day = day or today
    if not queries.is_playable(day):
        raise Http404
    if request.method == "POST":
        # Seeing the puzzle as a guest would use up the day's one ranked attempt.
        check_same_player(request, request.POST.get("player"))
        attempt = services.start(ensure_player(request), day)
        if day < today and "was_today" in request.POST:
            message = _("A new day has begun. This is not today's puzzle, which is under Daily.")
            messages.info(request, message, extra_tags="saved")
        return redirect(attempt.play_url)
    player = current_player(request)
    attempts, days = queries.attempts_on(player, day), queries.solved_days(player)
    level = services.level_of(day)
    last_month = day.replace(day=1) - timedelta(days=1)
    next_month = (day.replace(day=28) + timedelta(days=4)).replace(day=1)
    yesterdays = queries.attempt_in_grace(player)
    withheld = queries.help_rule(player, level) if attempts else ""
    context = {
        "day": day,
        "is_today": day == today,
        "level": level,
        "disks": services.WEEK[day.weekday()][0],
        "difficulty": day.isoweekday(),
        "zone": settings.TIME_ZONE,
        "grace": scoring.DAILY_GRACE_MINUTES,
        "deadline": scoring.daily_deadline(day),
        "result": queries.result_to_show(attempts),
        "unfinished": queries.attempt_to_continue(player, level),
        "yesterdays": yesterdays if day == today else None,
        "withheld": withheld,
        "has_walkthrough": not withheld if attempts else day < today,
        "started": bool(attempts),
        "helped": waiting_help.find(player, level) is not None,
        "streak": queries.streak(days, in_grace=yesterdays is not None),
        "weeks": queries.month_of(day, days),
        "weekdays": WEEKDAYS_ABBR.values(),
        "last_month": last_month if queries.is_playable(last_month) else None,
        "next_month": next_month if queries.is_playable(next_month) else None,
    }
    return render(request, "daily/day.html", context)
