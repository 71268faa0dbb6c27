"""A school's sign-in service, played by oidc-provider-mock. All names are samples."""

import logging
from contextlib import contextmanager

import httpx
from oidc_provider_mock import run_server_in_thread

from hanoi_site import school_services


def environment_for(url, domains=""):
    keys = {"HANOI_OIDC_CLIENT_ID": "hanoi", "HANOI_OIDC_SECRET": "sample-secret"}
    return {"HANOI_OIDC_URL": url, "HANOI_OIDC_DOMAINS": domains, **keys}


def offer_service(settings, monkeypatch, url, domains=""):
    for name, value in environment_for(url, domains).items():
        monkeypatch.setenv(name, value)
    apps = settings.HANOI_SCHOOL_SERVICES = school_services.configured()
    provider = settings.SOCIALACCOUNT_PROVIDERS["openid_connect"]
    settings.SOCIALACCOUNT_PROVIDERS = {"openid_connect": {**provider, "APPS": apps}}


class Service:
    def __init__(self, url):
        self.url = url

    def knows(self, subject, **claims):
        httpx.put(f"{self.url}/users/{subject}", json=claims, trust_env=False).raise_for_status()

    def answers(self, address, **form):
        """Return where it sends the browser back to."""
        return httpx.post(address, data=form, trust_env=False).headers["Location"]


@contextmanager
def running_service(monkeypatch):
    monkeypatch.setenv("AUTHLIB_INSECURE_TRANSPORT", "1")
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    with run_server_in_thread() as server:
        yield Service(f"http://localhost:{server.server_port}")
