"""SQLite goes on writing to a file that has been deleted, so each request and commit looks for it."""

import os
import sqlite3
from typing import Any

from django.db.backends.sqlite3 import base

from config.database.outages import DatabaseFileGone
from config.database.sqlite3.write_queue import pass_turn, take_turn
from config.database.waits import Patience, jam, patience


class Cursor(base.SQLiteCursorWrapper):
    def convert_query(self, query: str, *, param_names: Any = None) -> str:
        """The same result as Django's regular expression, which takes a fiftieth of a move."""
        if param_names is None and "%%" not in query:
            return query.replace("%s", "?")
        return super().convert_query(query, param_names=param_names)


class DatabaseWrapper(base.DatabaseWrapper):
    _opened_file: int | None = None
    _patience: Patience | None = None
    _turn: float | None = None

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

    def create_cursor(self, name: str | None = None) -> Cursor:
        cursor: Cursor = self.connection.cursor(Cursor)
        return cursor

    def is_usable(self) -> bool:
        """Django asks before a request's first query."""
        if (wanted := patience.get()) and wanted is not self._patience:
            self.connection.execute(f"PRAGMA busy_timeout = {self._lock_seconds(wanted) * 1000:.0f}")
            self._patience = wanted
        return self._file_now() == self._opened_file

    def set_autocommit(self, autocommit: bool, *args: Any, **kwargs: Any) -> None:
        """Django begins and ends each transaction so."""
        if autocommit:
            self._end_turn()
        else:
            self._turn = take_turn()
        try:
            super().set_autocommit(autocommit, *args, **kwargs)
        except BaseException:
            self._end_turn()
            raise

    def close(self) -> None:
        self._end_turn()
        super().close()

    def commit(self) -> None:
        if self._file_now() != self._opened_file:
            raise DatabaseFileGone
        super().commit()
        jam.clear()

    def _end_turn(self) -> None:
        if self._turn is not None:
            pass_turn(self._turn)
            self._turn = None

    def _lock_seconds(self, wanted: Patience) -> float:
        return min(wanted.lock, float(self.settings_dict["OPTIONS"]["timeout"]))

    def _file_now(self) -> int | None:
        try:
            return os.stat(self.settings_dict["NAME"]).st_ino  # noqa: PTH116 - twice a move, and a Path is slower
        except OSError:
            return None
