"""Small pieces that every app's pages use."""

from functools import lru_cache
from urllib.parse import urlencode, urlsplit

import segno
from django import template
from django.conf import settings
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import mark_safe
from django.utils.translation import gettext as _

from puzzles import slots
from puzzles.play.scores.clocks import clock, stopwatch

register = template.Library()


@register.simple_tag(takes_context=True)
def slot(context: template.Context, name: str) -> str:
    """Show what every app has for this place."""
    return slots.render(name, context)


@register.simple_tag(takes_context=True)
def single_slot(context: template.Context, name: str) -> str:
    """For a place with room for one thing. The highest app that has something gets it."""
    parts = slots.fill(name, context)
    return parts[-1] if parts else ""


@register.simple_tag
def icon(name: str, css_class: str = "") -> str:
    return _icon(name, css_class, static("icons.svg"))


@lru_cache(maxsize=512)
def _icon(name: str, css_class: str, sprites: str) -> str:
    svg = '<svg class="icon {}" aria-hidden="true"><use href="{}#{}"/></svg>'
    return format_html(svg, css_class, sprites, name)


@register.simple_tag
def stars(count: int) -> str:
    return _stars(count, _("%(count)d of 3 stars"), static("icons.svg"))


@lru_cache(maxsize=64)
def _stars(count: int, label: str, sprites: str) -> str:
    icons = ((_icon("star", "earned" if index < count else "", sprites),) for index in range(3))
    return format_html(
        '<span class="stars" role="img" aria-label="{}">{}</span>',
        label % {"count": count},
        format_html_join("", "{}", icons),
    )


@register.simple_tag(takes_context=True)
def nav_link(context: template.Context, url_name: str, label: str) -> str:
    url, path = reverse(url_name), _path(context)
    here = path == url or (url != "/" and path.startswith(url))
    return format_html('<a href="{}" aria-current="{}">{}</a>', url, str(here).lower(), label)


@register.simple_tag(takes_context=True)
def tab_link(context: template.Context, label: str, url_name: str, *arguments: object) -> str:
    url = reverse(url_name, args=arguments)
    current = "page" if url == _path(context) else "false"
    return format_html('<a class="button" href="{}" aria-current="{}">{}</a>', url, current, label)


@register.simple_tag(takes_context=True)
def come_back(context: template.Context) -> str:
    """Return the query string that brings a visitor back to this page after signing in."""
    path = _path(context)
    if path.startswith("/accounts/"):
        path = context["request"].GET.get("next", "")
    elif path and context["request"].method == "GET":
        path = context["request"].get_full_path()
    return f"?{urlencode({'next': path}, safe='/')}" if path.strip("/") else ""


def _path(context: template.Context) -> str:
    # The page for a server error is drawn without a request.
    return str(context["request"].path) if "request" in context else ""


register.filter(clock)
register.filter(stopwatch)


@register.simple_tag(takes_context=True)
def site_address(context: template.Context) -> str:
    """Return the address to give to other devices, with no final slash."""
    if settings.SITE_URL:
        return str(settings.SITE_URL.geturl()).rstrip("/")
    return str(context["request"].build_absolute_uri("/")).rstrip("/")


@register.simple_tag
def sign_up_is_open() -> bool:
    return bool(settings.HANOI_SIGNUP == "open")


@register.simple_block_tag
def sign_up_offer(content: str) -> str:
    """Leave out what leads to signing up, where that is closed."""
    return content if sign_up_is_open() else ""


@register.simple_block_tag
def capture(content: str) -> str:
    """Keep a block's text for use more than once, in an attribute too."""
    return mark_safe(content.strip().replace('"', "&quot;"))


@register.filter
def is_loopback(address: str) -> bool:
    return urlsplit(address).hostname in ("localhost", "127.0.0.1", "::1", "0.0.0.0")


@register.simple_tag
def qr_code(*parts: str) -> str:
    # make_qr, since make may choose a Micro QR code, which cameras cannot read.
    code = segno.make_qr("".join(parts), error="m")
    svg = mark_safe(code.svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None))
    return format_html('<span class="qr" role="img" aria-label="{}">{}</span>', _("QR code"), svg)
