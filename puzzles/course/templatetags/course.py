from django import template
from django.http import HttpRequest

from puzzles.course.progress import steps_done
from puzzles.play.guests import has_other_progress
from puzzles.play.players import device_guest

register = template.Library()


@register.simple_tag
def guest_steps_done(request: HttpRequest) -> int | None:
    """Return None if this device's guest has not been to the course or the lab."""
    guest = device_guest(request)
    return len(steps_done(guest)) if guest and has_other_progress(guest) else None
