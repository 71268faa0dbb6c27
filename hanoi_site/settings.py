"""One settings module for every machine. What differs comes from the environment."""

from importlib.resources import files
from pathlib import Path

import django_stubs_ext
from csp.constants import NONE, SELF

from puzzles.classrooms import apps as classrooms
from puzzles.learn import apps as learn
from puzzles.lms import apps as lms
from puzzles.play import apps as play
from puzzles.rush import apps as rush

from . import environment, languages, school_services

# Lets annotations such as ModelAdmin[User] be evaluated.
django_stubs_ext.monkeypatch()

PACKAGE_DIR = Path(__file__).resolve().parent
# A wheel carries the templates and static files inside this package; a checkout, beside it.
ASSETS_DIR = PACKAGE_DIR if (PACKAGE_DIR / "templates").is_dir() else PACKAGE_DIR.parent

HANOI_DATA_DIR = environment.data_dir()
HANOI_MAX_MOVES_PER_SECOND = environment.whole_number("HANOI_MAX_MOVES_PER_SECOND", 15, lowest=1)
HANOI_TEACHERS_NEED_APPROVAL = environment.flag("HANOI_TEACHERS_NEED_APPROVAL")
HANOI_RUN_PROGRAMS = environment.flag("HANOI_RUN_PROGRAMS", default=True)
HANOI_SIGNUP = environment.one_of("HANOI_SIGNUP", "open", "closed")
HANOI_OPERATOR = environment.text("HANOI_OPERATOR")
HANOI_CONTACT = environment.text("HANOI_CONTACT")
# Unset, it is 0, which means for ever.
HANOI_KEEP_ARCHIVED_DAYS = environment.whole_number(
    "HANOI_KEEP_ARCHIVED_DAYS", 0, 1, highest=36_500
)
HANOI_METRICS_TOKEN = environment.text("HANOI_METRICS_TOKEN")
# How many moves and pages one worker runs at once. Others wait in puzzles/guards/lanes.py.
HANOI_SERVER_THREADS = 6

DEBUG = environment.flag("HANOI_DEBUG")
SECRET_KEY = environment.secret_key(HANOI_DATA_DIR)

# Where several apps fill one slot on a page, they appear in this order.
INSTALLED_APPS = [
    "hanoi_site",
    "accounts",
    "puzzles.levels",
    "puzzles.play",
    "puzzles.daily",
    "puzzles.rush",
    "puzzles.editor",
    "puzzles.leaderboards",
    "puzzles.learn",
    "puzzles.lab",
    "puzzles.course",
    "puzzles.classrooms",
    "puzzles.lms",
    "allauth",
    "allauth.account",
    "allauth.socialaccount",
    "allauth.socialaccount.providers.openid_connect",
    "csp",
    "django_htmx",
    "ninja",
    "template_partials",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
]

# Ours go by their released names, by which other settings modules look them up in this list.
# puzzles/moved.py says where each is now.
MIDDLEWARE = [
    "hanoi_site.middleware.trust_proxies",
    "hanoi_site.http.metering.measure_requests",
    "django.middleware.security.SecurityMiddleware",
    "hanoi_site.middleware.no_store",
    "hanoi_site.http.queueing.queue_requests",
    "puzzles.play.shortcut.answer_plain_moves",
    "hanoi_site.middleware.tidy_request",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "hanoi_site.http.refusals.refuse_large_headers",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "accounts.middleware.apply_preferences",
    "puzzles.play.middleware.remember_guest",
    "django.contrib.messages.middleware.MessageMiddleware",
    "hanoi_site.http.accepted_forms.name_accepted_form",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "puzzles.guards.page_memory.remember_reads",
    "hanoi_site.refusals.RefusalMiddleware",
]
# No session is loaded ahead of these.
HANOI_SESSIONLESS_PATHS = [
    "/healthz",
    "/metrics",
    *play.SESSIONLESS_PATHS,
    *learn.SESSIONLESS_PATHS,
    *rush.SESSIONLESS_PATHS,
    *classrooms.SESSIONLESS_PATHS,
    *lms.SESSIONLESS_PATHS,
]

# The largest request body, by a pattern for the path. The first match counts.
HANOI_BODY_MEGABYTES = {**learn.BODY_MEGABYTES, **classrooms.BODY_MEGABYTES, "(?s).*": 1}
# A form may tick every student of the largest class.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 2500
DATA_UPLOAD_MAX_MEMORY_SIZE = None

ROOT_URLCONF = "hanoi_site.urls"
WSGI_APPLICATION = "hanoi_site.wsgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "puzzles.play.context_processors.visitor",
            ],
        },
    },
]
FORM_RENDERER = "hanoi_site.forms.SiteFormRenderer"

# Data

DATABASES = {"default": environment.database(HANOI_DATA_DIR, HANOI_SERVER_THREADS)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
# In the database, so that every worker on every machine counts the same failed sign-ins.
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.db.DatabaseCache",
        "LOCATION": "shared_cache",
        "OPTIONS": {"MAX_ENTRIES": 20_000},
    },
    # For {% cache %}: parts of pages that are the same for everyone. Each key names all that its
    # part depends on, so nothing here goes stale.
    "template_fragments": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 1 if DEBUG else 3000},
    },
}

STATIC_URL = "/static/"
STATIC_ROOT = HANOI_DATA_DIR / "static"
STATICFILES_DIRS = [ASSETS_DIR / "static", ("fonts", str(files("fontpkg_nunito") / "files"))]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "hanoi_site.serving.static_files.SiteStaticStorage"},
}
WHITENOISE_USE_FINDERS = True
WHITENOISE_ALLOW_ALL_ORIGINS = False

# Address and security

SITE_URL = environment.site_url()
ALLOWED_HOSTS = ["*"]
if SITE_URL:
    ALLOWED_HOSTS = [str(SITE_URL.hostname), "localhost", "127.0.0.1", "[::1]"]
    CSRF_TRUSTED_ORIGINS = [f"{SITE_URL.scheme}://{SITE_URL.netloc}"]
    ACCOUNT_DEFAULT_HTTP_PROTOCOL = SITE_URL.scheme
if SITE_URL and SITE_URL.scheme == "https":
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST, SECURE_REDIRECT_EXEMPT = SITE_URL.netloc, ["^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
else:
    # On plain http a browser only complains about this header.
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None
CSRF_FAILURE_VIEW = "hanoi_site.http.views.csrf_failure"
HANOI_TRUSTED_PROXIES = environment.networks("HANOI_TRUSTED_PROXIES")

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    },
}

# Accounts

AUTH_USER_MODEL = "accounts.User"
PASSWORD_HASHERS = ["accounts.passwords.ClassroomArgon2Hasher"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "accounts.passwords.LengthValidator"},
    {"NAME": "accounts.passwords.CommonValidator"},
    {"NAME": "accounts.passwords.SimilarityValidator"},
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "/"
# A guest's progress lasts as long as their session.
SESSION_COOKIE_AGE = ACCOUNT_SESSION_COOKIE_AGE = 90 * 24 * 60 * 60
SESSION_ENGINE = "accounts.sessions"
# How long a card or an unremembered sign-in lasts. One at 8:00 covers an after-school club, and
# one at 18:00 is over before the next child picks the tablet up.
HANOI_SCHOOL_DAY_HOURS = 10
# Given the request, says whether the sign-up form starts with "Stay signed in" ticked.
HANOI_REMEMBER_SIGN_UP = "hanoi_site.sign_up.is_keeping_stars"

ACCOUNT_ADAPTER = "accounts.adapter.AccountAdapter"
ACCOUNT_FORMS = {
    "login": "accounts.forms.LoginForm",
    "signup": "accounts.forms.SignupForm",
    "change_password": "accounts.forms.ChangePasswordForm",
    "reset_password": "accounts.forms.ResetPasswordForm",
    "reset_password_from_key": "accounts.forms.ResetPasswordKeyForm",
}
ACCOUNT_LOGIN_METHODS = {"username"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "password1*", "password2*", "email"]
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_EMAIL_SUBJECT_PREFIX = ""
# Brothers and sisters share a parent's address.
ACCOUNT_UNIQUE_EMAIL = False
# Per account only. allauth refuses whoever waits a second for its lock on a counter, which a
# class behind one address would do, so the ceilings per address are in accounts.ratelimit.
ACCOUNT_RATE_LIMITS = {
    **dict.fromkeys(["login", "signup", "change_password", "reset_password_from_key"]),
    "login_failed": "8/5m/key",
    "reset_password": "5/m/key",
}

HANOI_SCHOOL_SERVICES = school_services.configured()
SOCIALACCOUNT_ADAPTER = "accounts.school.adapter.SchoolAdapter"
SOCIALACCOUNT_PROVIDERS = {
    "openid_connect": {
        "provider_class": "accounts.school.provider.SchoolProvider",
        "APPS": HANOI_SCHOOL_SERVICES,
    },
}

_mail = environment.mail_server()
EMAIL_HOST, EMAIL_PORT = _mail["host"], _mail["port"]
EMAIL_HOST_USER, EMAIL_HOST_PASSWORD = _mail["user"], _mail["password"]
EMAIL_USE_TLS, EMAIL_USE_SSL = _mail["scheme"] == "smtp+tls", _mail["scheme"] == "smtps"
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = environment.text("HANOI_EMAIL_FROM", f"hanoi@{SITE_URL and SITE_URL.hostname}")

# Language and time

LANGUAGE_CODE = "en"
LANGUAGES = languages.with_catalogues(PACKAGE_DIR / "locale")
LANGUAGE_COOKIE_AGE = 365 * 24 * 60 * 60
LANGUAGE_COOKIE_SAMESITE = "Lax"
LOCALE_PATHS = [PACKAGE_DIR / "locale"]
TIME_ZONE = environment.time_zone()

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "class": "hanoi_site.serving.log.DiscreetFormatter",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        },
    },
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    # With DEBUG off, Django's default only mails errors to admins, and there are none.
    "loggers": {
        "django": {"handlers": ["stderr"], "level": "ERROR", "propagate": False},
        "hanoi": {"handlers": ["stderr"], "level": "INFO"},
        **{app: {"handlers": ["stderr"]} for app in ("accounts", "hanoi_site", "puzzles")},
    },
}
