"""Reads and writes sessions.

Django's own sessions are saved after the view, so overlapping requests overwrite each other. Here a change
locks, loads, applies and saves in one transaction. The statements are plain SQL because the time spent
inside that lock bounds the whole site's throughput.
"""

import secrets
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from django.db import connection, transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac

from games import models
from games.session.cookie import Player
from games.session.formats import FORMAT, decode, encode
from games.session.lasting import LIFETIME
from games.session.newcomers import admit
from games.session.write_queue import turn_to_write

T = TypeVar("T")

SALT_ENTRY = "salt"

LOCK = "UPDATE games_session SET expires = %s WHERE key = %s"
CREATE_AND_LOCK = """
    INSERT INTO games_session (key, expires) VALUES (%s, %s)
    ON CONFLICT (key) DO UPDATE SET expires = excluded.expires
"""
READ = "SELECT name, format, value FROM games_entry WHERE session_id = %s AND name IN ({})"
WRITE = """
    INSERT INTO games_entry (session_id, name, format, value, written) VALUES (%s, %s, %s, %s, %s)
    ON CONFLICT (session_id, name) DO UPDATE
    SET format = excluded.format, value = excluded.value, written = excluded.written
"""


class Session:
    """A player's entries, to read. Each is fetched once."""

    def __init__(self, player: Player) -> None:
        self.key = player.key
        self._fetched: dict[str, tuple[int, str] | None] = {}

    def fetch(self, *names: str) -> None:
        """Reads several entries in one statement."""
        with connection.cursor() as cursor:
            cursor.execute(READ.format(", ".join(["%s"] * len(names))), [self.key, *names])
            found = {name: (format, text) for name, format, text in cursor.fetchall()}
        self._fetched |= dict.fromkeys(names) | found

    def get(self, name: str, kind: type[T]) -> T | None:
        if name not in self._fetched:
            self.fetch(name)
        stored = self._fetched[name]
        return decode(name, *stored, kind) if stored else None

    def stored(self, prefix: str = "") -> dict[str, tuple[int, str]]:
        """The format and text of each entry whose name begins with `prefix`, the last written first."""
        entries = models.EntryRow.objects.filter(session=self.key, name__startswith=prefix)
        rows = entries.order_by("-written", "-pk").values_list("name", "format", "value")
        return {name: (format, text) for name, format, text in rows}

    def seed_for(self, name: str) -> int:
        """The player's own luck, which needs no storing and which they cannot work out."""
        source = f"{self.key}/{self.get(SALT_ENTRY, str) or ''}/{name}"
        return int.from_bytes(salted_hmac("seed", source, algorithm="sha256").digest()[:8]) >> 1


class LockedSession(Session):
    has_changed = False

    def put(self, name: str, value: object) -> None:
        self.put_stored(name, FORMAT, encode(value))

    def put_stored(self, name: str, format: int, text: str) -> None:
        with connection.cursor() as cursor:
            cursor.execute(WRITE, [self.key, name, format, text, timezone.now().timestamp()])
        self._fetched[name] = format, text
        self.has_changed = True

    def trim(self, prefix: str, keep: int) -> None:
        """Drops all but the entries last written, of those whose names begin with `prefix`."""
        self.drop(list(self.stored(prefix))[keep:])

    def drop(self, names: Iterable[str]) -> None:
        models.EntryRow.objects.filter(session=self.key, name__in=names).delete()

    def clear(self) -> None:
        """Begins again with new luck, or the same words would be dealt again in the same order."""
        models.EntryRow.objects.filter(session=self.key).delete()
        self._fetched.clear()
        self.put(SALT_ENTRY, secrets.token_hex(8))

    def erase(self) -> None:
        self.clear()
        models.SessionRow.objects.filter(key=self.key).delete()


@contextmanager
def locked(player: Player) -> Iterator[LockedSession]:
    """Holds the session against every other request, on any server. If nothing is put, nothing is stored."""
    session = LockedSession(player)
    with turn_to_write(), transaction.atomic():
        _lock(session.key, player.address)
        yield session
        if not session.has_changed:
            transaction.set_rollback(True)


def _lock(key: str, address: str) -> None:
    expires = (timezone.now() + LIFETIME).date().isoformat()
    with connection.cursor() as cursor:
        cursor.execute(LOCK, [expires, key])
        if not cursor.rowcount:
            admit(address)
            cursor.execute(CREATE_AND_LOCK, [key, expires])
