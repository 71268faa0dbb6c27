from django.db import connection
from django.http import HttpRequest, HttpResponse
from ninja.utils import check_csrf

from accounts.middleware import Handler


def floor(request: HttpRequest) -> HttpResponse:
    # The checks that Django's middleware makes for any view, and that a move also passes.
    request.get_host()
    if check_csrf(request):
        return HttpResponse(status=403)
    with connection.cursor() as cursor:
        cursor.execute("INSERT INTO floor (body) VALUES (%s)", [request.body.decode()])
    return HttpResponse("{}", content_type="application/json")


def answer_floor(get_response: Handler) -> Handler:
    return lambda request: floor(request) if request.path == "/floor" else get_response(request)
