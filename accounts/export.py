"""A user's own copy of their data. Other apps add their part by registering it."""

import json
from collections.abc import Callable, Iterator
from typing import Any

from allauth.socialaccount.models import SocialAccount
from django.core.serializers.json import DjangoJSONEncoder
from django.http import HttpResponseBase

from puzzles.guards import heavy_work

from .models import User

# A list that can be long is given as an iterator, so that it is never all in memory.
Exporter = Callable[[User], dict[str, Any]]

_exporters: list[Exporter] = []


def register(exporter: Exporter) -> None:
    _exporters.append(exporter)


def export_user(user: User) -> dict[str, Any]:
    fields = (
        "username",
        "teacher_name",
        "email",
        "language",
        "time_zone",
        "on_leaderboards",
        "hidden",
        "managed",
        "approved_teacher",
        "date_joined",
        "last_login",
    )
    data: dict[str, Any] = {"account": {name: getattr(user, name) for name in fields}}
    linked = SocialAccount.objects.filter(user=user)
    data["school_accounts"] = list(linked.values("provider", "date_joined", "last_login"))
    for exporter in _exporters:
        data.update(exporter(user))
    return data


def as_download(data: dict[str, Any]) -> HttpResponseBase:
    headers = {
        "Content-Type": "application/json",
        "Content-Disposition": 'attachment; filename="hanoi-data.json"',
    }
    return heavy_work.download(json_pieces(data), headers)


def json_pieces(value: Any) -> Iterator[bytes]:
    if isinstance(value, Iterator):
        yield b"["
        for index, item in enumerate(value):
            yield b",\n" if index else b"\n"
            yield from json_pieces(item)
        yield b"]"
    elif isinstance(value, dict) and any(isinstance(part, Iterator) for part in value.values()):
        for index, (name, part) in enumerate(value.items()):
            yield (b",\n" if index else b"{") + json.dumps(name).encode() + b": "
            yield from json_pieces(part)
        yield b"}"
    else:
        yield json.dumps(value, cls=DjangoJSONEncoder, ensure_ascii=False).encode()
