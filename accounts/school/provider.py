"""Decides whom a service's ID token lets in, and keeps as little of it as will do."""

import hashlib
from typing import Any

from allauth.socialaccount.providers.base.provider import ProviderException
from allauth.socialaccount.providers.openid_connect.provider import OpenIDConnectProvider
from django.http import HttpRequest

# The session's key for the name on the school account. It only fills in the form to join a class.
REAL_NAME = "school_name"


class OutsiderError(ProviderException):
    """The account is real, but not the school's."""


def is_admitted(claims: dict[str, Any], claim: str, allowed: list[str]) -> bool:
    if not allowed:
        return True
    value = str(claims.get(claim, "")).lower()
    if claim == "email":
        is_verified = claims.get("email_verified") in (True, "true")
        return is_verified and "@" in value and value.rpartition("@")[2] in allowed
    return value in allowed


class SchoolProvider(OpenIDConnectProvider):
    def sociallogin_from_response(self, request: HttpRequest, response: dict[str, Any]) -> Any:
        claims = response.get("id_token", {})
        if not claims.get("sub"):
            raise ProviderException("The service sent no ID token.")
        if not is_admitted(claims, self.app.settings["claim"], self.app.settings["allowed"]):
            raise OutsiderError
        login = super().sociallogin_from_response(request, response)
        login.state[REAL_NAME] = str(claims.get("name") or "")
        return login

    def extract_uid(self, data: dict[str, Any]) -> str:
        """With the issuer, so that a change of service cannot give one person another's account."""
        claims = data["id_token"]
        return hashlib.sha256(f"{claims['iss']} {claims['sub']}".encode()).hexdigest()

    def extract_extra_data(self, data: dict[str, Any]) -> dict[str, Any]:
        return {}

    def extract_common_fields(self, data: dict[str, Any]) -> dict[str, Any]:
        return {}

    def extract_email_addresses(self, data: dict[str, Any]) -> list[Any]:
        """Ours are unverified, and siblings share them, so none may ever link two accounts."""
        return []
