"""The key with which we sign what we send to an LMS."""

from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from pylti1p3.dynamic_registration import generate_key_pair
from pylti1p3.registration import Registration as Signer

from .models import Registration, SigningKey

KEY_BITS = 2048
PUBLISHED_AFTER_RETIRING = timedelta(days=7)


def current() -> SigningKey:
    """If two processes each make the first, both are published, so either will do."""
    return SigningKey.objects.filter(retired_at=None).order_by("pk").last() or _new_key()


@transaction.atomic
def rotate(revoke: bool = False) -> None:
    if revoke:
        SigningKey.objects.all().delete()
    SigningKey.objects.filter(retired_at=None).update(retired_at=timezone.now())
    _new_key()


def keyset() -> dict[str, Any]:
    current()
    published = SigningKey.objects.exclude(pk__in=withdrawn()).order_by("-pk")
    return {"keys": [Signer.get_jwk(key.public_pem) for key in published]}


def withdrawn() -> QuerySet[SigningKey]:
    return SigningKey.objects.filter(retired_at__lt=timezone.now() - PUBLISHED_AFTER_RETIRING)


def signer(registration: Registration) -> Signer:
    key, made = current(), Signer()
    made.set_issuer(registration.issuer)
    made.set_client_id(registration.client_id)
    made.set_auth_token_url(registration.token_url)
    made.set_tool_private_key(key.private_pem)
    made.set_tool_public_key(key.public_pem)
    return made


def _new_key() -> SigningKey:
    private_pem, public_pem = generate_key_pair(KEY_BITS)
    return SigningKey.objects.create(private_pem=private_pem, public_pem=public_pem)
