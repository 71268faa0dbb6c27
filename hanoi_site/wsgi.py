import gc
import os
import sys
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

from django.core.wsgi import get_wsgi_application
from django.http import HttpResponse
from django.urls import get_resolver

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "hanoi_site.settings")

_django = get_wsgi_application()

from .serving import housekeeping  # noqa: E402 (it needs the models, which are ready only now)


def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
    # For servers other than `serve`. Some fork after importing this, which would lose a thread.
    housekeeping.start()
    # Everything here is UTF-8, and an odd charset makes Django fail before any middleware runs.
    kind, *parameters = environ.get("CONTENT_TYPE", "").split(";")
    boundaries = (one for one in parameters if one.strip().lower().startswith("boundary="))
    environ["CONTENT_TYPE"] = ";".join([kind, *boundaries])
    response = _django(environ, start_response)
    # granian sends a list at once, but passes anything else between threads piece by piece.
    if not isinstance(response, HttpResponse):
        return response
    try:
        return [response.content]
    finally:
        response.close()


# Load every view now, and keep what is loaded out of the collector's sight: a full collection
# that walked it all would stall every thread for tens of milliseconds.
get_resolver().check()
gc.freeze()
# By default it looks for garbage several times in each request, and finds little.
gc.set_threshold(20_000)
# A move waits for Python's lock after each trip to the database, and by default for 5 ms.
sys.setswitchinterval(0.001)
