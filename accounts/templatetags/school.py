from django import template
from django.conf import settings

register = template.Library()


@register.simple_tag
def school_services() -> dict[str, str]:
    """Return each service's name by its id. The name may be empty."""
    return {one["provider_id"]: one["name"] for one in settings.HANOI_SCHOOL_SERVICES}
