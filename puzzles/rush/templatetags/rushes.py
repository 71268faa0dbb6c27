from django import template
from django.http import HttpRequest

from puzzles.play.players import device_guest

register = template.Library()


@register.simple_tag
def guest_runs(request: HttpRequest) -> int:
    guest = device_guest(request)
    return guest.rushes.count() if guest else 0
