from typing import Any

from allauth.account import signals as allauth_signals
from allauth.account.models import EmailAddress
from django.contrib.auth.signals import user_logged_in, user_login_failed
from django.db.models.signals import post_save
from django.dispatch import receiver
from django.http import HttpRequest

from puzzles.guards import event_log

from .models import User
from .school.provider import REAL_NAME


@receiver(post_save, sender=User)
def forget_old_addresses(instance: User, update_fields: Any, **kwargs: Any) -> None:
    """allauth keeps its own copy of the address, and would send reset links to an old one."""
    if update_fields is None or "email" in update_fields:
        EmailAddress.objects.filter(user=instance).exclude(email=instance.email).delete()


@receiver(user_logged_in)
def log_sign_in(request: HttpRequest, user: User, **kwargs: Any) -> None:
    page = request.resolver_match.url_name if request.resolver_match else None
    event_log.note("sign-in", user=user.pk, by=page)


@receiver(user_login_failed)
def log_wrong_password(credentials: dict[str, str], **kwargs: Any) -> None:
    event_log.note("wrong-password", user=User.objects.id_of(credentials.get("username")))


@receiver(allauth_signals.user_logged_in)
def begin_school_day(request: HttpRequest, sociallogin: Any = None, **kwargs: Any) -> None:
    if sociallogin:
        request.session.set_expiry(0)
        request.session[REAL_NAME] = sociallogin.state[REAL_NAME]
