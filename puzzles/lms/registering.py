"""Our addresses, and dynamic registration, in which an LMS and the site exchange theirs."""

import secrets
from datetime import timedelta
from typing import Annotated, Any
from urllib.parse import urlsplit

from django.conf import settings
from django.core import signing
from django.db import IntegrityError, transaction
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _
from pydantic import Field, ValidationError
from requests import RequestException

from puzzles.guards import addresses, event_log, other_sites
from puzzles.guards.refusals import RefusedError

from .claims import ROSTER_SCOPE, SCORE_SCOPE, SPEC, Address, Id, Part, Text
from .models import Registration

INVITATION_LASTS = timedelta(days=7)
TOOL = f"{SPEC}/lti-tool-configuration"
# Names go in the class list. E-mail addresses are not wanted.
WANTED_CLAIMS = ["iss", "sub", "name", "given_name", "family_name"]
_invitations = signing.TimestampSigner(salt="lti invitation", sep=".")

Required = Annotated[Address, Field(min_length=1)]


class Configuration(Part):
    issuer: Id
    authorization_endpoint: Required
    token_endpoint: Required
    jwks_uri: Required
    registration_endpoint: Required


class Deployment(Part):
    deployment_id: Text = ""


class Registered(Deployment):
    client_id: Id
    tool: Deployment = Field(Deployment(), validation_alias=TOOL)


def site_of(request: HttpRequest) -> str:
    address = settings.SITE_URL.geturl() if settings.SITE_URL else request.build_absolute_uri("/")
    return str(address).rstrip("/")


def our_addresses(site: str) -> dict[str, str]:
    return {f"{name}_url": site + reverse(f"lti_{name}") for name in ("login", "launch", "keyset")}


def invite(site: str, lms_address: str) -> str:
    """Return an address for the LMS's admin to paste. An LMS's frame has no session to ask."""
    invitation = _invitations.sign_object([secrets.token_hex(8), addresses.origin(lms_address)])
    return site + reverse("lti_register", args=[invitation])


def invited(invitation: str) -> tuple[str, str]:
    """Return its id, and the origin of the LMS that it is for."""
    try:
        key, lms_origin = _invitations.unsign_object(invitation, max_age=INVITATION_LASTS)
    except signing.BadSignature:
        raise _used_up() from None
    if Registration.objects.filter(invitation=key).exists():
        raise _used_up()
    return key, lms_origin


def register(site: str, invitation: str, configuration_url: str, token: str) -> Registration:
    key, lms_origin = invited(invitation)
    if not addresses.is_secure(configuration_url):
        raise _failure("openid_configuration")
    try:
        lms, made = _exchange(site, configuration_url, token)
    except RequestException as error:
        status = "" if error.response is None else error.response.status_code
        raise _failure(f"{type(error).__name__} {status}".strip()) from None
    except ValidationError as error:
        raise _failure(" ".join(map(str, error.errors()[0]["loc"])) or "JSON") from None
    try:
        with transaction.atomic():
            registration = Registration.objects.create(
                issuer=lms.issuer,
                client_id=made.client_id,
                deployment_id=made.tool.deployment_id or made.deployment_id,
                auth_url=lms.authorization_endpoint,
                token_url=lms.token_endpoint,
                keyset_url=lms.jwks_uri,
                site_url=lms_origin,
                invitation=key,
            )
    except IntegrityError:
        raise _used_up() from None
    event_log.note("lms-registered", registration=registration.pk)
    return registration


def _exchange(site: str, configuration_url: str, token: str) -> tuple[Configuration, Registered]:
    with other_sites.Session() as session:
        session.headers["Accept"] = "application/json"
        if token:
            session.headers["Authorization"] = f"Bearer {token.encode('ascii', 'ignore').decode()}"
        reply = session.get(configuration_url, allow_redirects=False)
        reply.raise_for_status()
        lms = Configuration.model_validate_json(reply.content)
        reply = session.post(lms.registration_endpoint, json=_about_us(site), allow_redirects=False)
        reply.raise_for_status()
    return lms, Registered.model_validate_json(reply.content)


def _about_us(site: str) -> dict[str, Any]:
    ours = our_addresses(site)
    picking = {
        "type": "LtiDeepLinkingRequest",
        "target_link_uri": ours["launch_url"],
        "placements": ["assignment_selection", "link_selection"],
    }
    return {
        "application_type": "web",
        "client_name": _("Tower of Hanoi"),
        "response_types": ["id_token"],
        "grant_types": ["client_credentials", "implicit"],
        "token_endpoint_auth_method": "private_key_jwt",
        "initiate_login_uri": ours["login_url"],
        "redirect_uris": [ours["launch_url"]],
        "jwks_uri": ours["keyset_url"],
        "scope": f"{SCORE_SCOPE} {ROSTER_SCOPE}",
        TOOL: {
            "domain": urlsplit(site).netloc,
            "target_link_uri": ours["launch_url"],
            "claims": WANTED_CLAIMS,
            "messages": [picking],
            "https://canvas.instructure.com/lti/privacy_level": "name_only",
        },
    }


def _used_up() -> RefusedError:
    message = _("This registration address has expired or been used. Make a new one.")
    return RefusedError(403, "not_invited", message)


def _failure(cause: str) -> RefusedError:
    message = _("The LMS did not complete the registration (%(cause)s). Start again from the LMS.")
    return RefusedError(400, "not_registered", message % {"cause": cause})
