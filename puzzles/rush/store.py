"""The SQL of a move in a run: one statement to read, and one to write."""

from operator import attrgetter
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS

from puzzles.play.fast_move import step_store

from .models import DERIVED_FIELDS, Rush

_FIELDS = [field.attname for field in Rush._meta.concrete_fields]
_SELECT = f"""
    SELECT {", ".join(f'a."{name}"' for name in _FIELDS)}, {step_store.OWNER_COLUMNS}
    FROM rush_rush a {step_store.OWNER_JOINS}
    WHERE a.id = %s
"""
_CHANGED = [*DERIVED_FIELDS, "log", "active_at"]
_UPDATE = f"""
    UPDATE rush_rush SET {", ".join(f'"{name}" = %s' for name in _CHANGED)}
    WHERE id = %s AND length("log") = %s AND NOT closed
"""
_changes_of = attrgetter(*_CHANGED)


def load(rush_id: UUID, session_key: str) -> tuple[Rush, step_store.Owner, str] | None:
    if (found := step_store.load_with_owner(_SELECT, rush_id, session_key)) is None:
        return None
    values, owner, session_data = found
    return Rush.from_db(DEFAULT_DB_ALIAS, _FIELDS, [rush_id, *values[1:]]), owner, session_data


def extend(rush: Rush, stored_log: str) -> bool:
    """Store the new moves, unless another request has added some or closed the run meanwhile."""
    return bool(step_store.change(_UPDATE, [*_changes_of(rush), rush.id, len(stored_log)]))
