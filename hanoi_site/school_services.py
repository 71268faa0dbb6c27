"""Reads from the environment which services people may sign in with, in allauth's terms."""

from typing import Any
from uuid import UUID

from django.core.exceptions import ImproperlyConfigured

from puzzles.guards.addresses import is_secure

from .environment import read, text

MICROSOFT = "https://login.microsoftonline.com/{}/v2.0"
# On a shared device, the service's own session may be the last child's.
CHOOSE_ACCOUNT = {"prompt": "select_account"}
ASK_AGAIN = {"prompt": "login"}


def configured() -> list[dict[str, Any]]:
    found = []
    for key, describe in {"google": _google, "microsoft": _microsoft, "oidc": _other}.items():
        id_name, secret_name = f"HANOI_{key.upper()}_CLIENT_ID", f"HANOI_{key.upper()}_SECRET"
        if bool(text(id_name)) != bool(text(secret_name)):
            raise ImproperlyConfigured(f"{id_name} and {secret_name} must be set together.")
        if text(id_name):
            name, options = describe()
            keys = {"client_id": text(id_name), "secret": text(secret_name)}
            options |= {"oauth_pkce_enabled": True, "fetch_userinfo": False}
            found.append({"provider_id": key, "name": name, "settings": options, **keys})
    return found


def _google() -> tuple[str, dict[str, Any]]:
    # Anyone can make a Google account with a school's address. Only the school's own have `hd`.
    return "Google", {
        "server_url": "https://accounts.google.com",
        "auth_params": CHOOSE_ACCOUNT,
        "claim": "hd",
        "allowed": _domains("HANOI_GOOGLE_DOMAINS"),
    }


def _microsoft() -> tuple[str, dict[str, Any]]:
    name, must = "HANOI_MICROSOFT_TENANTS", "list your directory (tenant) IDs"
    tenants = read(name, lambda value: [str(UUID(one)) for one in _words(value)], [], must)
    if not tenants:
        raise ImproperlyConfigured(f"{name} must {must}.")
    return "Microsoft", {
        "server_url": MICROSOFT.format(tenants[0] if len(tenants) == 1 else "organizations"),
        # The address for all organizations gives only a pattern for its issuer.
        "openid_configuration_overrides": {"issuer": [MICROSOFT.format(one) for one in tenants]},
        "auth_params": CHOOSE_ACCOUNT,
        "claim": "tid",
        "allowed": tenants,
    }


def _other() -> tuple[str, dict[str, Any]]:
    if not is_secure(text("HANOI_OIDC_URL")):
        raise ImproperlyConfigured("HANOI_OIDC_URL must look like https://login.example.org.")
    return text("HANOI_OIDC_NAME"), {
        "server_url": text("HANOI_OIDC_URL").rstrip("/"),
        "auth_params": ASK_AGAIN,
        "claim": "email",
        "allowed": _domains("HANOI_OIDC_DOMAINS"),
    }


def _domains(name: str) -> list[str]:
    domains = [word.removeprefix("@") for word in _words(text(name))]
    if text(name) and not (domains and all(is_secure(f"https://{one}") for one in domains)):
        raise ImproperlyConfigured(f"{name} must list domains, such as school.example.org.")
    return domains


def _words(value: str) -> list[str]:
    return value.lower().replace(",", " ").split()
