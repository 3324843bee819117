"""SQLite goes on writing to a file that has been deleted, so each request and commit looks for it."""

import os
import sqlite3
from typing import Any

from django.db.backends.sqlite3 import base

from config.database.outages import DatabaseFileGone
from config.database.waits import Patience, jam, patience


class DatabaseWrapper(base.DatabaseWrapper):
    _opened_file: int | None = None
    _patience: Patience | None = None

    def get_new_connection(self, conn_params: dict[str, Any]) -> sqlite3.Connection:
        self._patience = patience.get()
        if self._patience:
            # Only a command may make a database. An empty one would pass for the site's at the next start.
            if self._file_now() is None:
                raise DatabaseFileGone
            conn_params = conn_params | {"timeout": self._lock_seconds(self._patience)}
        connection: sqlite3.Connection = super().get_new_connection(conn_params)
        self._opened_file = self._file_now()
        return connection

    def is_usable(self) -> bool:
        """Django asks before a request's first query."""
        if (wanted := patience.get()) and wanted is not self._patience:
            self.connection.execute(f"PRAGMA busy_timeout = {self._lock_seconds(wanted) * 1000:.0f}")
            self._patience = wanted
        return self._file_now() == self._opened_file

    def commit(self) -> None:
        if self._file_now() != self._opened_file:
            raise DatabaseFileGone
        super().commit()
        jam.clear()

    def _lock_seconds(self, wanted: Patience) -> float:
        return min(wanted.lock, float(self.settings_dict["OPTIONS"]["timeout"]))

    def _file_now(self) -> int | None:
        try:
            return os.stat(self.settings_dict["NAME"]).st_ino  # noqa: PTH116 - twice a move, and a Path is slower
        except OSError:
            return None
