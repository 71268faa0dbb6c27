from typing import Any

from allauth.account.signals import user_signed_up
from django.contrib.auth.signals import user_logged_in
from django.db import transaction
from django.db.models.signals import post_save, pre_save
from django.dispatch import receiver
from django.http import HttpRequest

from accounts.models import User
from puzzles.levels.models import Level

from . import ceremony, guests
from .models import Player
from .scores import results

DECIDES_LISTING = {"is_active", "on_leaderboards", "hidden"}


@receiver(user_signed_up)
def bring_guest_progress(request: HttpRequest, user: User, **kwargs: Any) -> None:
    # A school's button says "Sign in", so whoever presses it has not claimed the device's games.
    if "sociallogin" not in kwargs or not guests.played_only_long_ago(request):
        guests.adopt_at_sign_up(request, user)


@receiver(user_logged_in)
def ask_about_guest_progress(request: HttpRequest, **kwargs: Any) -> None:
    guests.ask_at_sign_in(request)
    guests.bring_help_at_sign_in(request, kwargs["user"])


@receiver(user_logged_in)
def celebrate_open_levels(request: HttpRequest, user: User, **kwargs: Any) -> None:
    ceremony.note_sign_in(request, user)


@receiver(post_save, sender=User)
def relist(instance: User, created: bool, update_fields: Any, **kwargs: Any) -> None:
    if not created and DECIDES_LISTING & set(update_fields or DECIDES_LISTING):
        for player in Player.objects.filter(user=instance):
            results.relist(player)


@receiver(pre_save, sender=Level)
def follow_level_on_or_off_the_map(instance: Level, **kwargs: Any) -> None:
    stored = None if instance._state.adding else Level.objects.filter(pk=instance.pk).first()
    if stored and stored.gives_points != instance.gives_points:
        transaction.on_commit(lambda: results.refresh_everyone(instance))
