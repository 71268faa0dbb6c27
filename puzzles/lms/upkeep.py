"""An LMS's part in a user's data export, and in housekeeping."""

from datetime import timedelta
from typing import Any

from django.utils import timezone

from accounts.models import User

from . import keys
from .models import Identity, Launch, Score

# Far longer than a launch is good for, so none can be replayed after its row has gone.
LAUNCHES_KEPT = timedelta(days=1)


def export_identities(user: User) -> dict[str, Any]:
    identities = Identity.objects.filter(user=user)
    sent = Score.objects.filter(member__student__user=user)
    return {
        "lms_accounts": list(identities.values("registration__issuer", "subject", "teaches")),
        "lms_scores": list(sent.values("link__assignment__title", "given", "maximum", "state")),
    }


def prune(dry_run: bool) -> int:
    launches = Launch.objects.filter(created_at__lt=timezone.now() - LAUNCHES_KEPT)
    old = (launches, keys.withdrawn())
    return sum(rows.count() if dry_run else rows.delete()[0] for rows in old)
