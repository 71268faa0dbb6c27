from typing import Any

from django.contrib import admin
from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrPromise

from accounts.events import admin_acted
from accounts.models import User

from . import history
from .models import Attempt, BestResult
from .scores import clocks, results

SUMMARY = (
    "player",
    "level",
    "moves",
    "optimal",
    "time",
    "on_the_board",
    "assisted",
    "voided",
    "created_at",
    "solved_at",
)


class OnTheBoardFilter(admin.SimpleListFilter):
    title = _("on the board")
    parameter_name = "on_the_board"

    def lookups(self, request: HttpRequest, model_admin: object) -> list[tuple[str, StrPromise]]:
        return [("yes", _("Yes")), ("no", _("No"))]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        if self.value() is None:
            return queryset
        return queryset.filter(listed=self.value() == "yes")


class VoidingAdmin(admin.ModelAdmin[Any]):
    """Read-only but for voiding: the log is the truth, and nobody edits it."""

    actions = ["void", "reinstate"]

    def set_voided(self, run: Any, voided: bool, /) -> None:
        raise NotImplementedError

    @admin.action(description=_("Void: take off the leaderboards"), permissions=["void"])
    def void(self, request: HttpRequest, chosen: QuerySet[Any], voided: bool = True) -> None:
        for run in chosen:
            self.set_voided(run, voided)
            self.log_change(request, run, f"voided={voided}")
            if user := run.player.user:
                action = "voided" if voided else "reinstated"
                detail = str(getattr(run, "level", ""))
                admin_acted.send(User, admin=request.user, user=user, action=action, detail=detail)
        self.message_user(request, _("Attempts changed: %(count)s.") % {"count": len(chosen)})

    @admin.action(description=_("Undo voiding"), permissions=["void"])
    def reinstate(self, request: HttpRequest, chosen: QuerySet[Any]) -> None:
        self.void(request, chosen, voided=False)

    def has_void_permission(self, request: HttpRequest) -> bool:
        return super().has_change_permission(request)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


@admin.register(Attempt)
class AttemptAdmin(VoidingAdmin):
    list_display = [name.replace("level", "level_played") for name in SUMMARY]
    list_filter = [OnTheBoardFilter, "assisted", "voided", "practice", "level__pack"]
    list_select_related = ["player__user", "level"]
    search_fields = ["player__user__username", "=level__id"]
    ordering = ["-created_at"]
    fields = [*SUMMARY, "practice", "start", "position", "log"]
    # An attempt's page is its player's alone.
    view_on_site = False

    def get_queryset(self, request: HttpRequest) -> QuerySet[Attempt]:
        listed = BestResult.objects.filter(ranked_attempt=OuterRef("pk"), score__isnull=False)
        attempts: QuerySet[Attempt] = super().get_queryset(request)
        return attempts.annotate(listed=Exists(listed))

    # Django cannot follow a relation into the expression that orders levels.
    @admin.display(description=_("level"), ordering="level_id")
    def level_played(self, attempt: Attempt) -> str:
        return str(attempt.level)

    @admin.display(description=_("Time"))
    def time(self, attempt: Attempt) -> str | None:
        return clocks.stopwatch(attempt.ms) if attempt.solved else None

    @admin.display(description=_("on the board"), boolean=True, ordering="listed")
    def on_the_board(self, attempt: Any) -> bool:
        return bool(attempt.listed)

    def set_voided(self, attempt: Attempt, voided: bool) -> None:
        results.set_voided(attempt, voided)

    @admin.display(description=_("steps"))
    def log(self, attempt: Attempt) -> str:
        rows = ((event.description, event.after) for event in history.events(attempt))
        return format_html("<ol>{}</ol>", format_html_join("", "<li>{} <code>{}</code></li>", rows))
