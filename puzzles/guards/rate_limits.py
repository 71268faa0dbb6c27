"""Ceilings on how often something happens, counted in the database without making anyone wait."""

import time
from dataclasses import dataclass
from datetime import UTC, datetime

from allauth.account.adapter import get_adapter
from django.db.models import F
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from .models import RateWindow
from .refusals import RefusedError


@dataclass(frozen=True)
class AddressLimit:
    name: str
    per_minute: int

    def allows(self, request: HttpRequest) -> bool:
        """Count this request, and say whether it is within the limit for the current minute."""
        key, ends_at = self._window(request)
        with_room = RateWindow.objects.filter(key=key, count__lt=self.per_minute)
        if with_room.update(count=F("count") + 1):
            return True
        _, created = RateWindow.objects.get_or_create(key=key, defaults={"ends_at": ends_at})
        if created:
            RateWindow.objects.filter(ends_at__lt=timezone.now()).exclude(key=key).delete()
        return bool(with_room.update(count=F("count") + 1))

    def check(self, request: HttpRequest) -> None:
        if not self.allows(request):
            message = _(
                "Too many tries. The limit is %(limit)s a minute. Wait a minute and try again."
            )
            raise RefusedError(
                429, "too_many_requests", message % {"limit": f"{self.per_minute:,}"}
            )

    def refund(self, request: HttpRequest) -> None:
        """Take back a request that turned out well, where only failures count."""
        counted = RateWindow.objects.filter(key=self._window(request)[0], count__gt=0)
        counted.update(count=F("count") - 1)

    def _subject(self, request: HttpRequest) -> str:
        return str(get_adapter().get_client_ip(request))

    def _window(self, request: HttpRequest) -> tuple[str, datetime]:
        minute = int(time.time() // 60)
        key = salted_hmac(self.name, f"{self._subject(request)} {minute}", algorithm="sha256")
        return key.hexdigest(), datetime.fromtimestamp((minute + 1) * 60, UTC)


class AccountLimit(AddressLimit):
    def _subject(self, request: HttpRequest) -> str:
        return str(request.user.pk)
