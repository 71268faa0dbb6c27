"""Tells this process's background thread of new work, which it would otherwise find later."""

import threading

from django.db import transaction

called = threading.Event()


def after_commit() -> None:
    transaction.on_commit(called.set)
