from typing import Any, ClassVar

from django.contrib.auth import models as auth_models
from django.core.exceptions import ValidationError
from django.db import models
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext_lazy as _

from puzzles.guards.models import RateWindow as RateWindow

from .languages import language_choices
from .time_zones import validate_time_zone
from .usernames import MAX_LENGTH, username_key, validate_username

USERNAME_TAKEN = _("That name is taken. Try another, or sign in if it is yours.")

LONGEST_NAME = 100


def session_hash(password: str, session_round: int) -> str:
    """Return what a session must hold to be valid. It changes when either argument does."""
    return salted_hmac("session", f"{password} {session_round}", algorithm="sha256").hexdigest()


class UserManager(auth_models.UserManager["User"]):
    def named(self, username: str) -> models.QuerySet["User"]:
        return self.filter(username_key=username_key(username))

    def id_of(self, username: str | None) -> int | None:
        return self.named(username or "").values_list("pk", flat=True).first()

    def get_by_natural_key(self, username: str | None) -> "User":
        return self.named(username or "").get()


class User(auth_models.AbstractUser):
    first_name = None  # type: ignore[assignment]
    last_name = None  # type: ignore[assignment]
    username = models.CharField(
        _("username"),
        max_length=MAX_LENGTH,
        unique=True,
        validators=[validate_username],
        error_messages={"unique": USERNAME_TAKEN},
    )
    # Folded in Python, because the two databases disagree on the case of non-ASCII letters.
    username_key = models.CharField(max_length=4 * MAX_LENGTH, unique=True, editable=False)
    language = models.CharField(_("language"), max_length=8, blank=True, choices=language_choices)
    time_zone = models.CharField(
        _("time zone"), max_length=64, blank=True, validators=[validate_time_zone]
    )
    managed = models.BooleanField(
        _("managed"),
        default=False,
        help_text=_(
            "A teacher made this account, and can reset it. It is on no public leaderboard."
        ),
    )
    approved_teacher = models.BooleanField(
        _("approved teacher"),
        default=False,
        help_text=_("May create classes on a site where teachers need approval."),
    )
    # A school's teachers have made-up usernames, which tell their colleagues and admins nothing.
    teacher_name = models.CharField(
        _("Name"), max_length=LONGEST_NAME, blank=True, default="", db_default=""
    )
    on_leaderboards = models.BooleanField(_("Show me on leaderboards"), default=True)
    hidden = models.BooleanField(
        _("hidden"), default=False, help_text=_("Kept off every leaderboard by an admin.")
    )
    # Raising this ends every session of the user.
    session_round = models.PositiveIntegerField(default=0, editable=False)

    objects: ClassVar[UserManager] = UserManager()

    REQUIRED_FIELDS = []

    def save(self, **options: Any) -> None:
        self.username_key = username_key(self.username)
        if "username" in (options.get("update_fields") or ()):
            options["update_fields"] = {*options["update_fields"], "username_key"}
        super().save(**options)

    def clean(self) -> None:
        super().clean()
        if User.objects.named(self.username).exclude(pk=self.pk).exists():
            raise ValidationError({"username": USERNAME_TAKEN})

    @property
    def is_listed(self) -> bool:
        return self.is_active and self.on_leaderboards and not self.hidden

    @property
    def is_public(self) -> bool:
        return self.is_listed and not self.managed

    @property
    def known_as(self) -> str:
        """For colleagues and admins only."""
        return f"{self.teacher_name} ({self.username})" if self.teacher_name else self.username

    def name_teacher(self, name: str) -> None:
        name = " ".join(name.replace("\0", "").split())[:LONGEST_NAME]
        if name and name != self.teacher_name:
            self.teacher_name = name
            self.save(update_fields=["teacher_name"])

    def set_password(self, raw_password: str | None) -> None:
        super().set_password(raw_password and self._as_compared(raw_password))

    def check_password(self, raw_password: str) -> bool:
        return super().check_password(raw_password and self._as_compared(raw_password))

    def _as_compared(self, password: str) -> str:
        # A card's password is small letters and digits, and a tablet's keyboard has other ideas.
        return "".join(username_key(password).split()) if self.managed else password

    def get_session_auth_hash(self) -> str:
        return session_hash(self.password, self.session_round)

    def get_full_name(self) -> str:
        return self.username

    def get_short_name(self) -> str:
        return self.username
