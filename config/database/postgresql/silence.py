"""A frozen PostgreSQL enforces no timeout, and its machine still acknowledges every packet.

So libpq would wait for ever, and only the client's own clock can end the wait.
"""

import select
from collections.abc import Callable
from contextlib import suppress
from threading import Lock, Thread
from time import monotonic, sleep
from typing import Any, TypeVar

import psycopg
from psycopg.abc import PQGen

T = TypeVar("T")
REST_SECONDS = 0.2
JUST_NOW_SECONDS = 1


class NoReply(psycopg.OperationalError):
    pass


class Lookout:
    """Waits on a thread of its own for a silent database to answer, so that no more requests have to."""

    def __init__(self) -> None:
        self._watching = Lock()

    @property
    def is_watching(self) -> bool:
        return self._watching.locked()

    def watch(self, connect: Callable[[], "psycopg.Connection[Any]"]) -> None:
        if self._watching.acquire(blocking=False):
            Thread(target=self._until_it_answers, args=[connect], daemon=True).start()

    def _until_it_answers(self, connect: Callable[[], "psycopg.Connection[Any]"]) -> None:
        while True:
            with suppress(psycopg.Error):
                connect().close()
                break
            sleep(REST_SECONDS)
        self._watching.release()


class TimedConnection(psycopg.Connection[Any]):
    longest_silence: float | None = None
    on_silence: Callable[[], None]
    _answered = 0.0

    def wait(self, gen: PQGen[T], *args: Any, **kwargs: Any) -> T:
        """psycopg does all its waiting here."""
        if self.longest_silence is None:
            return super().wait(gen, *args, **kwargs)
        try:
            result = super().wait(_until(monotonic() + self.longest_silence, gen), *args, **kwargs)
        except NoReply:
            self.close()
            self.on_silence()
            raise
        self._answered = monotonic()
        return result

    def has_just_answered(self) -> bool:
        """And has not hung up since, which is all that it would send unasked."""
        unasked = select.poll()
        unasked.register(self.fileno(), select.POLLIN)
        return monotonic() - self._answered < JUST_NOW_SECONDS and not unasked.poll(0)


def _until(deadline: float, exchange: PQGen[T]) -> PQGen[T]:
    """psycopg resumes an exchange ten times a second, whether or not its socket is ready."""
    try:
        awaited = next(exchange)
        while (ready := (yield awaited)) or monotonic() < deadline:
            awaited = exchange.send(ready)
    except StopIteration as end:
        result: T = end.value
        return result
    raise NoReply
