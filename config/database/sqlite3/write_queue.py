"""Workers and clerks queue for SQLite's write lock.

SQLite waits for it by sleeping, from a millisecond up to far longer than a move takes, so in a crowd some
never get it. This lock, which all inherit from the server, wakes the next in line at once. Safety does not
rest on it, so a turn that lasts too long, as that of a killed worker does, is simply taken over.
"""

import multiprocessing
from contextlib import suppress
from mmap import mmap
from time import monotonic

LONGEST_TURN_SECONDS = 0.1
LONGEST_WAIT_SECONDS = 2

_queue = multiprocessing.Lock()
# A turn is known by the time at which it began. This is the present one, in memory that all share.
_turn = memoryview(mmap(-1, 8)).cast("d")


def take_turn() -> float:
    deadline = monotonic() + LONGEST_WAIT_SECONDS
    while not _queue.acquire(timeout=LONGEST_TURN_SECONDS):
        if monotonic() >= min(_turn[0] + LONGEST_TURN_SECONDS, deadline):
            break
    turn = _turn[0] = monotonic()
    return turn


def pass_turn(turn: float) -> None:
    """One that was taken over is passed on by whoever took it. Two would go on at once from then on."""
    if turn == _turn[0]:
        # The two may still cross.
        with suppress(ValueError):
            _queue.release()
