import pytest
from django.utils import timezone

from puzzles.rush.races import standings


@pytest.fixture
def wait(clock, time_machine):
    """Stop the clock, and return the function that moves it on by some seconds."""
    time_machine.move_to(timezone.now(), tick=False)
    return time_machine.shift


@pytest.fixture(autouse=True)
def _always_fresh(monkeypatch):
    """A test's clock jumps, and a process's half-second memory of a race does not."""
    monkeypatch.setattr(standings, "_read", standings._read.__wrapped__)
