from django import template
from django.http import HttpRequest

from puzzles.course.progress import steps_done
from puzzles.play.players import device_guest

register = template.Library()


@register.simple_tag
def guest_steps_done(request: HttpRequest) -> int | None:
    """Return None if this device's guest has not been to the course or the lab."""
    guest = device_guest(request)
    if guest and any(work.exists() for work in (guest.answers, guest.versions, guest.drafts)):
        return len(steps_done(guest))
    return None
