"""Workers queue for SQLite's write lock.

SQLite waits for it by sleeping a millisecond or more, which is longer than a move takes: under load, workers
spent a fifth of their time asleep. This lock, which workers inherit from the server, wakes the next in line
at once. Safety does not rest on it, so a turn that does not come is simply taken, and then passed on.
"""

import multiprocessing
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.conf import settings

LONGEST_TURN_SECONDS = 0.1

_queue = multiprocessing.Lock()


@contextmanager
def turn_to_write() -> Iterator[None]:
    if not settings.DATABASES["default"]["ENGINE"].endswith("sqlite3"):
        yield
        return
    _queue.acquire(timeout=LONGEST_TURN_SECONDS)
    try:
        yield
    finally:
        # Whoever took this turn may have passed it on already.
        with suppress(ValueError):
            _queue.release()
