"""Settings as operators write them, and the checks on those that they change."""

import re

import pytest
from django.contrib.auth.backends import ModelBackend
from django.core import checks
from django.core.exceptions import ImproperlyConfigured
from django.urls import reverse

from hanoi_site import environment


@pytest.mark.parametrize(
    ("value", "meaning"),
    [("1", True), (" TRUE ", True), ("on", True), ("0", False), ("No", False), ("", False)],
)
def test_a_flag(monkeypatch, value, meaning):
    monkeypatch.setenv("HANOI_DEBUG", value)
    assert environment.flag("HANOI_DEBUG") is meaning


@pytest.mark.parametrize("value", ["ture", "2", "$UNEXPANDED", "$HANOI_DEBUG"])
def test_a_flag_that_is_neither_on_nor_off_is_refused(monkeypatch, value):
    monkeypatch.setenv("HANOI_DEBUG", value)
    with pytest.raises(ImproperlyConfigured) as refusal:
        environment.flag("HANOI_DEBUG")
    assert str(refusal.value) == f"HANOI_DEBUG must be 1 or 0, not '{value}'."


def test_a_secret_key_may_begin_with_a_dollar_sign(monkeypatch, tmp_path):
    monkeypatch.setenv("HANOI_SECRET_KEY", "$HOME")
    assert environment.secret_key(tmp_path) == "$HOME"


@pytest.mark.parametrize(
    ("url", "parts"),
    [
        ("", ("", 25, "", "", "smtp")),
        ("smtp://mail.example.org", ("mail.example.org", 25, "", "", "smtp")),
        ("smtps://a%40b:p+w%2F@example.org", ("example.org", 465, "a@b", "p+w/", "smtps")),
        ("smtp+tls://me:007@example.org:2525", ("example.org", 2525, "me", "007", "smtp+tls")),
    ],
)
def test_a_mail_server(monkeypatch, url, parts):
    monkeypatch.setenv("HANOI_SITE_URL", "https://hanoi.example.org")
    monkeypatch.setenv("HANOI_EMAIL_URL", url)
    assert tuple(environment.mail_server().values()) == parts


def test_a_database_behind_a_socket(monkeypatch, tmp_path):
    monkeypatch.setenv("DATABASE_URL", "postgres://%2Fvar%2Frun%2Fpostgresql/hanoi")
    config = environment.database(tmp_path, threads=1)
    assert (config["HOST"], config["NAME"]) == ("/var/run/postgresql", "hanoi")


@pytest.mark.parametrize(
    ("page", "arguments", "megabytes"),
    [("checker", [], 50), ("api:check", [], 50), ("roster", [1], 5), ("roster_preview", [1], 7)],
)
def test_an_app_s_body_limit_matches_its_page_s_address(settings, page, arguments, megabytes):
    path = reverse(page, args=arguments)
    limits = settings.HANOI_BODY_MEGABYTES.items()
    assert [limit for pattern, limit in limits if re.fullmatch(pattern, path)] == [megabytes, 1]


class OnlyStaff(ModelBackend):
    def user_can_authenticate(self, user):
        return user.is_staff


def warnings():
    return [message.id for message in checks.run_checks() if message.id.startswith("play.")]


def test_the_short_path_warns_of_settings_that_it_would_pass_by(settings):
    settings.AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
    assert warnings() == []

    settings.SESSION_ENGINE = "django.contrib.sessions.backends.signed_cookies"
    settings.AUTHENTICATION_BACKENDS = [f"{__name__}.OnlyStaff"]
    assert warnings() == ["play.W001", "play.W002"]

    settings.MIDDLEWARE = [path for path in settings.MIDDLEWARE if "shortcut" not in path]
    assert warnings() == []


def site_warnings():
    return [message.id for message in checks.run_checks() if message.id.startswith("hanoi.")]


@pytest.mark.parametrize(
    ("name", "value", "warning"),
    [
        ("CSRF_COOKIE_NAME", "other", "hanoi.W001"),
        ("CSRF_COOKIE_HTTPONLY", True, "hanoi.W001"),
        ("CSRF_HEADER_NAME", "HTTP_X_OTHER", "hanoi.W001"),
        ("CSRF_USE_SESSIONS", True, "hanoi.W001"),
        ("SESSION_ENGINE", "django.contrib.sessions.backends.cached_db", "hanoi.W002"),
    ],
)
def test_a_setting_that_the_site_cannot_follow_is_warned_of(settings, name, value, warning):
    assert site_warnings() == []

    setattr(settings, name, value)

    assert site_warnings() == [warning]


def test_a_transaction_around_each_request_is_warned_of(settings, monkeypatch):
    monkeypatch.setitem(settings.DATABASES["default"], "ATOMIC_REQUESTS", True)

    assert site_warnings() == ["hanoi.W003"]
