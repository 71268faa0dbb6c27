"""The page that says what is stored. Every figure on it is the one that the site goes by."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from puzzles.classrooms import audit
from puzzles.lms.models import Registration
from puzzles.rush import upkeep

SECONDS_A_DAY = 24 * 60 * 60


@require_safe
def privacy_page(request: HttpRequest) -> HttpResponse:
    context = {
        "operator": settings.HANOI_OPERATOR,
        "contact": settings.HANOI_CONTACT,
        "has_mail": bool(settings.EMAIL_HOST),
        "has_lab": settings.HANOI_RUN_PROGRAMS,
        "has_lms": Registration.objects.exists(),
        "guest_days": settings.SESSION_COOKIE_AGE // SECONDS_A_DAY,
        "school_day_hours": settings.HANOI_SCHOOL_DAY_HOURS,
        "archived_days": settings.HANOI_KEEP_ARCHIVED_DAYS,
        "unranked_days": upkeep.UNRANKED_KEPT.days,
        "race_days": upkeep.RACES_KEPT.days,
        "audit_days": audit.KEPT_WITHOUT_A_CLASS.days,
    }
    return render(request, "site/privacy.html", context)
