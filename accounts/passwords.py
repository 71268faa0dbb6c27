"""How passwords are stored and checked. Errors are lazy, so that they follow the language."""

from typing import Any

from django.contrib.auth.hashers import Argon2PasswordHasher
from django.contrib.auth.password_validation import (
    CommonPasswordValidator,
    MinimumLengthValidator,
    UserAttributeSimilarityValidator,
)
from django.utils.translation import gettext_lazy as _


class ClassroomArgon2Hasher(Argon2PasswordHasher):
    """Argon2id at OWASP's minimum. Django's heavier default stalls a class signing in together."""

    memory_cost = 19 * 1024
    time_cost = 2
    parallelism = 1


class LengthValidator(MinimumLengthValidator):
    """Django's check, in words that a child can follow."""

    def get_error_message(self) -> Any:
        # Django fills in the length.
        return _("That password is too short. Use %(min_length)d characters or more.")


class CommonValidator(CommonPasswordValidator):
    def get_error_message(self) -> Any:
        return _("That password is too easy to guess. Choose another.")


class SimilarityValidator(UserAttributeSimilarityValidator):
    def get_error_message(self) -> Any:
        return _("That password is too much like your username or e-mail. Choose another.")
