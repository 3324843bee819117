"""How long the database may keep a request waiting. Commands, such as a migration, wait as long as it takes.

A worker answers few requests at a time, so if each in its queue waited these seconds the last would wait for
minutes. Once one has waited for a lock in vain, the rest therefore do not, until a write has gone through.
"""

from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass, replace
from threading import Event

from django.http import HttpRequest, HttpResponse


@dataclass(frozen=True)
class Patience:
    """In seconds."""

    # After this long with an open transaction and no word from us, PostgreSQL frees our locks.
    idle: float
    lock: float
    statement: float

    @property
    def silence(self) -> float:
        """By then a PostgreSQL that is running would have ended the statement itself."""
        return self.statement + 1


# A frozen server loses its locks before its neighbour gives up waiting for them.
FOR_PLAYERS = Patience(idle=3, lock=4, statement=5)
FOR_PLAYERS_IN_A_JAM = replace(FOR_PLAYERS, lock=0.01)
# An import is one long transaction.
FOR_STAFF = Patience(idle=60, lock=10, statement=20)

patience: ContextVar[Patience | None] = ContextVar("patience", default=None)
jam = Event()


def middleware(get_response: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    def limit_waits(request: HttpRequest) -> HttpResponse:
        if request.path.startswith("/admin/"):
            patience.set(FOR_STAFF)
        else:
            patience.set(FOR_PLAYERS_IN_A_JAM if jam.is_set() else FOR_PLAYERS)
        # It stays set, since Django checks the connection after the reply.
        return get_response(request)

    return limit_waits
