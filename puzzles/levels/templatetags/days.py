from datetime import datetime

from django import template
from django.utils import timezone

register = template.Library()


@register.filter
def differs_on_own_clock(moment: datetime | None) -> bool:
    """Say whether the visitor's clock and the site's show this moment differently."""
    if not moment:
        return False
    on_the_site = timezone.localtime(moment, timezone.get_default_timezone())
    return timezone.localtime(moment).utcoffset() != on_the_site.utcoffset()
