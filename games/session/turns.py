"""Workers queue for SQLite's write lock.

SQLite waits for it by sleeping a millisecond or more, which is longer than a move takes: under load, workers
spent a fifth of their time asleep. A file lock wakes the next in line at once. Safety does not rest on it.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.files import locks


@contextmanager
def turn_to_write() -> Iterator[None]:
    if not settings.DATABASES["default"]["ENGINE"].endswith("sqlite3"):
        yield
        return
    queue = os.open(f"{settings.DATA_DIR}/moves.lock", os.O_CREAT | os.O_WRONLY, 0o600)
    try:
        locks.lock(queue, locks.LOCK_EX)
        yield
    finally:
        os.close(queue)
