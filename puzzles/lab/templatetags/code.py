"""Shows Python on a page."""

import json
import re
from collections.abc import Mapping

from django import template
from django.conf import settings
from django.template.loader import render_to_string
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from puzzles.levels.wording import DISK_MOVED

register = template.Library()


@register.filter
def with_code(text: str) -> SafeString:
    """Set what is between backticks as code."""
    return mark_safe(re.sub("`(.+?)`", r"<code>\1</code>", escape(str(text))))


@register.filter
def coloured(source: str) -> SafeString:
    lexer = PythonLexer(stripnl=False)
    return mark_safe(highlight(source, lexer, HtmlFormatter(nowrap=True)).rstrip("\n"))


@register.simple_tag
def listing(source: str, line: int | None = None, labels: Mapping[int, str] | None = None) -> str:
    """Number the lines, mark `line`, and put a label beside some."""
    rows = []
    for number, html in enumerate(coloured(source).split("\n"), 1):
        label = labels.get(number) if labels else ""
        rows.append({"html": mark_safe(html), "is_marked": number == line, "label": label})
    return render_to_string("lab/listing.html", {"rows": rows})


@register.simple_tag
def lab_is_on() -> bool:
    return bool(settings.HANOI_RUN_PROGRAMS)


@register.simple_tag
def bench_texts() -> str:
    """Return what the lab's scripts say, as JSON."""
    texts = {
        "passed": _("It works!"),
        "notYet": _("Not yet"),
        "line": _("Line %(line)s"),
        "likelyBug": _("The likely cause"),
        "cases": _("Cases passed: %(passed)s of %(tried)s tried"),
        "showsFailure": _("The board shows the case that failed."),
        "noConnection": _("The server could not be reached. Your code is still here. Try again."),
        "odd": _(
            "Line %(line)s has curly quotes or full-width characters, which Python cannot read."
        ),
        "saved": _("Saved"),
        "notSaved": _("Not saved yet"),
        "displaced": _("Another window had other code. It is kept under Earlier versions."),
        "putAside": _("This browser had other code. It is kept under Earlier versions."),
        "outdated": _("Another window has saved newer code. Reload this page to see it."),
        "begins": _("The start."),
        "next": _("Next: line %(line)s."),
        "called": _("%(call)s begins."),
        "returned": _("%(call)s returns."),
        "returnedValue": _("%(call)s returns %(value)s."),
        "raised": _("%(call)s stops with an error."),
        "moved": DISK_MOVED,
        "printed": _("Line %(line)s prints."),
        "illegal": _("Stopped at line %(line)s: this move breaks the rules."),
        "failed": _("Stopped at line %(line)s."),
        "cutShort": _("The run goes on, but is too long to step through."),
        "ended": _("The end."),
    }
    return json.dumps(texts, default=str, ensure_ascii=False)
