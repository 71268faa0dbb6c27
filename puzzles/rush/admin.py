from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from puzzles.play.admin import VoidingAdmin

from . import bests
from .models import Rush

SUMMARY = ("player", "score", "slips", "moves_a_second", "voided", "starts_at")


@admin.register(Rush)
class RushAdmin(VoidingAdmin):
    list_display = SUMMARY
    list_filter = ["voided"]
    list_select_related = ["player__user"]
    search_fields = ["player__user__username"]
    ordering = ["-counts", "-score"]
    fields = [*SUMMARY, "log"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Rush]:
        """A run in a race is on no leaderboard, and its host can remove it."""
        return super().get_queryset(request).filter(race=None)

    def set_voided(self, rush: Rush, voided: bool) -> None:
        bests.set_voided(rush, voided)

    @admin.display(description=_("Moves a second"))
    def moves_a_second(self, rush: Rush) -> str:
        ms = rush.elapsed_ms(rush.active_at) or 0
        return f"{1000 * rush.seq / ms:.1f}" if rush.seq and ms > 0 else ""
