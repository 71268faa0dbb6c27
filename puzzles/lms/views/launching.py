"""A launch: the LMS sends someone here, answers our question about them, and they are signed in."""

from contextlib import suppress

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, JsonResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import translation
from django.views.decorators.http import require_http_methods, require_safe

from accounts.access import sign_in_as
from puzzles.guards import event_log

from .. import keys, launches, verifying
from ..models import Launch
from ..registering import our_addresses, site_of
from ..verifying import refusal
from .framing import frameable, page
from .picking import picker

COOKIE_PATH = "/lti/"


@require_safe
def keyset(request: HttpRequest) -> HttpResponse:
    return JsonResponse(keys.keyset())


@frameable
@require_http_methods(["GET", "POST"])
def login(request: HttpRequest) -> HttpResponse:
    query = {**request.GET.dict(), **request.POST.dict()}
    state, address = verifying.ask(query, our_addresses(site_of(request))["launch_url"])
    response = HttpResponseRedirect(address)
    if _destination(request) in ("document", ""):
        response.set_signed_cookie(
            _cookie(state),
            state,
            max_age=verifying.ANSWER_SECONDS,
            path=COOKIE_PATH,
            secure=settings.SESSION_COOKIE_SECURE,
            httponly=True,
            samesite="Lax",
        )
    return response


@frameable
def launch(request: HttpRequest) -> HttpResponse:
    """Another site posts this, so the browser sends no session. Signing in is the next request."""
    if request.method != "POST":
        raise refusal("expired")
    if "error" in request.POST:
        raise refusal("malformed", request.POST.get("error_description") or request.POST["error"])
    state = request.POST.get("state", "")
    registration, message = verifying.verify(request.POST.get("id_token", ""), state)
    with suppress(LookupError):
        translation.activate(translation.get_supported_language_variant(message.language))
    accepted, ticket = launches.accept(registration, message, state)
    event_log.note("lms-launch", registration=registration.pk, user=accepted.user_id)
    if accepted.picking:
        return picker(ticket)
    destination = _destination(request)
    if destination == "document" or (not destination and _began_here(request, state)):
        return HttpResponseRedirect(reverse("lti_enter", query={"state": state}), status=303)
    context = {"ticket": ticket, "name": message.full_name, "link": message.link}
    return page("open", context)


@frameable
@require_http_methods(["GET", "POST"])
def enter(request: HttpRequest) -> HttpResponse:
    """It takes the cookie or our button, so that nobody is signed in as another unawares."""
    if request.method == "POST":
        ours = (site_of(request), request.build_absolute_uri("/").rstrip("/"))
        if request.headers.get("Origin", ours[0]) not in ours:
            raise refusal("not_begun_here")
        return _sign_in(request, launches.with_ticket(request.POST.get("ticket", "")))
    state = request.GET.get("state", "")
    if not _began_here(request, state):
        raise refusal("not_begun_here")
    response = _sign_in(request, launches.with_state(state))
    response.delete_cookie(_cookie(state), path=COOKIE_PATH, samesite="Lax")
    return response


def _sign_in(request: HttpRequest, accepted: Launch) -> HttpResponse:
    """Whoever was signed in on this device is signed out, and nothing of theirs is touched."""
    if not accepted.destination or accepted.user is None:
        raise refusal("expired")
    is_first = Launch.objects.filter(pk=accepted.pk, entered=False).update(entered=True)
    # The button may be pressed again, after its window was closed.
    if request.user != accepted.user:
        if not is_first:
            raise refusal("replayed")
        sign_in_as(request, accepted.user)
    if is_first:
        request.session.set_expiry(0)
    response = redirect(accepted.destination)
    # The sign-in page then points the next person to their course.
    response.set_cookie("lms_device", "yes", max_age=settings.LANGUAGE_COOKIE_AGE, samesite="Lax")
    return response


def _destination(request: HttpRequest) -> str:
    """Say whether the reply is for a window or a frame. Safari before 16.4 does not tell."""
    return request.headers.get("Sec-Fetch-Dest", "")


def _began_here(request: HttpRequest, state: str) -> bool:
    return request.get_signed_cookie(_cookie(state), default=None) == state


def _cookie(state: str) -> str:
    return f"lti-{state}"
