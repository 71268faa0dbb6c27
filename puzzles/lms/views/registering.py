"""The page that an LMS opens during dynamic registration."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_http_methods

from puzzles.guards.refusals import RefusedError

from .. import registering
from .framing import frameable, page, refusal_page


@frameable
@require_http_methods(["GET", "POST"])
def register(request: HttpRequest, invitation: str) -> HttpResponse:
    _key, lms_origin = registering.invited(invitation)
    configuration_url = request.GET.get("openid_configuration", "")
    if request.method == "GET":
        context = {"lms": lms_origin, "is_from_lms": bool(configuration_url)}
        return page("register", context, invited=[lms_origin])
    token = request.GET.get("registration_token", "")
    try:
        registering.register(registering.site_of(request), invitation, configuration_url, token)
    except RefusedError as error:
        return refusal_page(error, invited=[lms_origin])
    return page("registered", {})
