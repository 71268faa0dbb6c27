"""Tells a browser that its form was accepted, so that it can drop what it kept of it.

static/js/place/sending.js reads the cookie. A browser cannot tell by itself which form a
redirect answered, and Safari hides redirects behind a service worker.
"""

import re

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from accounts.middleware import Handler

COOKIE = "accepted"
PAGE_ID = re.compile(r"[a-z0-9]{1,20}")


def name_accepted_form(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if request.method != "POST" or response.status_code != 302:
            return response
        page = request.POST.get("once", "")
        if PAGE_ID.fullmatch(page):
            secure = settings.SESSION_COOKIE_SECURE
            response.set_cookie(COOKIE, page, max_age=60, secure=secure, samesite="Lax")
        return response

    return middleware
