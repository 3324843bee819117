"""Workers and clerks queue for SQLite's write lock.

SQLite waits for it by sleeping, from a millisecond up to far longer than a move takes. This lock, which all
inherit from the server, wakes the next in line at once. Safety does not rest on it, so a turn that does not
come is simply taken, and then passed on.
"""

import multiprocessing
from contextlib import suppress

LONGEST_TURN_SECONDS = 0.1

_queue = multiprocessing.Lock()


def take_turn() -> None:
    _queue.acquire(timeout=LONGEST_TURN_SECONDS)


def pass_turn() -> None:
    # Whoever took this turn may have passed it on already.
    with suppress(ValueError):
        _queue.release()
