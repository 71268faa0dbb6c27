"""What the sign-up form, which knows nothing of puzzles, needs to be told about play."""

from django.http import HttpRequest
from django.urls import reverse

from puzzles.play.guests import has_other_progress
from puzzles.play.players import device_guest


def is_keeping_stars(request: HttpRequest) -> bool:
    """A guest's stars move into the account, and would seem lost once the browser closed."""
    # Someone who is joining a class is probably at one of its shared tablets.
    if request.GET.get("next", "").startswith(reverse("enter_code")):
        return False
    guest = device_guest(request)
    if guest is None:
        return False
    return guest.attempts.filter(solved_at__isnull=False).exists() or has_other_progress(guest)
