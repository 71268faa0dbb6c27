"""Asks an LMS who is launching, and checks its answer."""

import secrets
import time
from collections.abc import Mapping
from functools import lru_cache
from typing import Any
from urllib.parse import urlencode

import jwt
from django.core import signing
from django.utils.translation import gettext_lazy as _
from pydantic import ValidationError
from requests import RequestException

from puzzles.guards import other_sites
from puzzles.guards.refusals import RefusedError

from .claims import DEPLOYMENT, Message, one_line
from .models import Registration

# From our question to the LMS's answer. It may ask the user to sign in meanwhile.
ANSWER_SECONDS = 15 * 60
CLOCK_DIFFERENCE_SECONDS = 30
KEYSET_KEPT_SECONDS = 300
REFUSALS = {
    "malformed": _("The LMS's message is not one that this site can read (%(cause)s)."),
    "unregistered": _(
        "This LMS is not registered here, or is turned off. Tell your admin: %(cause)s"
    ),
    "other_deployment": _("This deployment is not registered here. Tell your admin: %(cause)s"),
    "wrongly_signed": _("The message was not signed by the LMS that it names."),
    "expired": _("This link has expired. Open it again from your course."),
    "replayed": _("This link has been used already. Open it again from your course."),
    "not_begun_here": _("This link was opened in another browser. Open it again from your course."),
    "clocks": _("The LMS's clock and this site's disagree. Tell your admin."),
    "lms_down": _("This site cannot reach the LMS just now. Try again in a minute."),
}
_nonces = signing.TimestampSigner(salt="lti nonce", sep=".")


def refusal(code: str, cause: object = "") -> RefusedError:
    status = {"malformed": 400, "lms_down": 503}.get(code, 403)
    return RefusedError(status, code, REFUSALS[code] % {"cause": one_line(cause)[:300]})


def ask(query: Mapping[str, Any], launch_url: str) -> tuple[str, str]:
    """Return a new state, and the address at which the LMS will answer. Nothing is stored yet."""
    for name in ("iss", "login_hint"):
        if not query.get(name):
            raise refusal("malformed", name)
    deployment_id = query.get("lti_deployment_id") or query.get("deployment_id")
    registration = _registration(query["iss"], query.get("client_id"), deployment_id)
    state = secrets.token_hex(16)
    question = {
        "scope": "openid",
        "response_type": "id_token",
        "response_mode": "form_post",
        "prompt": "none",
        "client_id": registration.client_id,
        "redirect_uri": launch_url,
        "state": state,
        "nonce": _nonces.sign(state),
        **{name: query[name] for name in ("login_hint", "lti_message_hint") if name in query},
    }
    joiner = "&" if "?" in registration.auth_url else "?"
    return state, registration.auth_url + joiner + urlencode(question)


def verify(id_token: str, state: str) -> tuple[Registration, Message]:
    try:
        unchecked = jwt.decode(id_token, options={"verify_signature": False})
    except (jwt.PyJWTError, UnicodeError):
        raise refusal("malformed", "id_token") from None
    audience = unchecked.get("azp") or unchecked.get("aud")
    if isinstance(audience, list) and len(audience) == 1:
        audience = audience[0]
    if not audience or not unchecked.get(DEPLOYMENT):
        raise refusal("malformed", "aud, deployment_id")
    registration = _registration(unchecked.get("iss"), audience, unchecked[DEPLOYMENT])
    claims = _signed_claims(id_token, registration)
    _check_nonce(str(claims["nonce"]), state)
    try:
        message = Message.model_validate(claims)
    except ValidationError as error:
        raise refusal("malformed", " ".join(map(str, error.errors()[0]["loc"]))) from None
    if not registration.deployment_id:
        waiting = Registration.objects.filter(pk=registration.pk, deployment_id="")
        waiting.update(deployment_id=message.deployment_id)
        registration.refresh_from_db()
    if registration.deployment_id != message.deployment_id:
        raise refusal("other_deployment", message.deployment_id)
    return registration, message


def _registration(issuer: object, client_id: object, deployment_id: object) -> Registration:
    """An LMS need not name its client or its deployment until it answers."""
    issuer, client_id, deployment_id = map(one_line, (issuer, client_id, deployment_id))
    found = Registration.objects.filter(is_active=True, issuer=issuer)
    if client_id:
        found = found.filter(client_id=client_id)
    if not found:
        raise refusal("unregistered", f"issuer {issuer}, client {client_id}")
    if deployment_id:
        found = found.filter(deployment_id=deployment_id) or found.filter(deployment_id="")
    if not found:
        raise refusal("other_deployment", deployment_id)
    if len({one.client_id for one in found}) > 1:
        raise refusal("malformed", "client_id")
    return found[0]


def _signed_claims(id_token: str, registration: Registration) -> dict[str, Any]:
    try:
        key = _key(registration.keyset_url, jwt.get_unverified_header(id_token).get("kid"))
        return jwt.decode(
            id_token,
            key.key,
            algorithms=["RS256"],
            audience=registration.client_id,
            issuer=registration.issuer,
            leeway=CLOCK_DIFFERENCE_SECONDS,
            options={"require": ["exp", "iat", "nonce"], "verify_sub": False},
        )
    except jwt.ExpiredSignatureError:
        raise refusal("expired") from None
    except jwt.ImmatureSignatureError:
        raise refusal("clocks") from None
    except jwt.MissingRequiredClaimError as error:
        raise refusal("malformed", error.claim) from None
    except (jwt.PyJWTError, KeyError, TypeError):
        raise refusal("wrongly_signed") from None


def _key(keyset_url: str, key_id: Any) -> jwt.PyJWK:
    period = int(time.monotonic() // KEYSET_KEPT_SECONDS)
    try:
        return _keyset(keyset_url, period)[key_id]
    except KeyError:
        # The LMS may have a new key.
        _keyset.cache_clear()
        return _keyset(keyset_url, period)[key_id]


@lru_cache(maxsize=64)
def _keyset(address: str, _period: int) -> jwt.PyJWKSet:
    try:
        with other_sites.Session() as session:
            reply = session.get(address)
        reply.raise_for_status()
        return jwt.PyJWKSet(reply.json()["keys"])
    except (RequestException, jwt.PyJWTError, KeyError, TypeError):
        raise refusal("lms_down") from None


def _check_nonce(nonce: str, state: str) -> None:
    try:
        asked_with = _nonces.unsign(nonce, max_age=ANSWER_SECONDS)
    except signing.SignatureExpired:
        raise refusal("expired") from None
    except signing.BadSignature:
        raise refusal("malformed", "nonce") from None
    if asked_with != state:
        raise refusal("not_begun_here")
