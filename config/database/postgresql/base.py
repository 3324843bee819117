from functools import partial
from time import monotonic
from typing import Any

import psycopg
from django.db.backends.postgresql import base

from config.database.postgresql.silence import Lookout, NoReply, TimedConnection
from config.database.waits import Patience, jam, patience

# Not options of the connection, which a pooler would refuse.
TIMEOUTS = """
    SET idle_in_transaction_session_timeout = '{0.idle}s';
    SET lock_timeout = '{0.lock}s';
    SET statement_timeout = '{0.statement}s'
"""
# A connection that is refused sooner than this can be tried by every request.
SLOW_REFUSAL_SECONDS = 1

lookout = Lookout()


class DatabaseWrapper(base.DatabaseWrapper):
    _patience: Patience | None = None

    def get_new_connection(self, conn_params: dict[str, Any]) -> TimedConnection:
        if lookout.is_watching:
            raise NoReply
        connect = partial(TimedConnection.connect, **conn_params)
        began = monotonic()
        try:
            connection = connect()
        except psycopg.OperationalError:
            if patience.get() and monotonic() - began > SLOW_REFUSAL_SECONDS:
                lookout.watch(connect)
            raise
        connection.on_silence = partial(lookout.watch, connect)
        self.isolation_level = psycopg.IsolationLevel.READ_COMMITTED
        self._patience = None
        return connection

    def init_connection_state(self) -> None:
        with self.wrap_database_errors:
            self._limit_waits()
            super().init_connection_state()

    def is_usable(self) -> bool:
        """Django asks before a request's first query. A worker that is busy saves itself the round trip."""
        try:
            self._limit_waits()
            return self.connection.has_just_answered() or super().is_usable()
        except psycopg.Error:
            return False

    def commit(self) -> None:
        super().commit()
        jam.clear()

    def _limit_waits(self) -> None:
        if (wanted := patience.get()) and wanted is not self._patience:
            self.connection.longest_silence = wanted.silence
            self.connection.execute(TIMEOUTS.format(wanted))
            self._patience = wanted
