from django.db import DEFAULT_DB_ALIAS, connections
from django.http import HttpRequest, HttpResponse
from ninja.utils import check_csrf

from accounts.middleware import Handler
from puzzles.play.fast_move import step_store

INSERT = "INSERT INTO floor (body) VALUES (%s)"


def floor(request: HttpRequest) -> HttpResponse:
    # The checks that Django's middleware makes for any view, and that a move also passes.
    request.get_host()
    if check_csrf(request):
        return HttpResponse(status=403)
    # A move's own way to the database: a prepared statement, on a cursor that is kept.
    step_store._execute(connections[DEFAULT_DB_ALIAS], INSERT, [request.body.decode()])
    return HttpResponse("{}", content_type="application/json")


def answer_floor(get_response: Handler) -> Handler:
    return lambda request: floor(request) if request.path == "/floor" else get_response(request)
