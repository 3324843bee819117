import multiprocessing
from concurrent.futures import ThreadPoolExecutor

import pytest

from config.database.sqlite3 import write_queue
from config.database.sqlite3.write_queue import pass_turn, take_turn
from tests.server import wait_until


@pytest.fixture
def queue(monkeypatch):
    monkeypatch.setattr(write_queue, "_queue", multiprocessing.Lock())
    monkeypatch.setattr(write_queue, "LONGEST_TURN_SECONDS", 0.01)
    return write_queue._queue


def test_a_turn_that_was_taken_over_is_passed_on_only_once(queue):
    slow, next_in_line = take_turn(), take_turn()
    pass_turn(slow)
    assert not queue.acquire(block=False)
    pass_turn(next_in_line)
    assert queue.acquire(block=False)


def test_nobody_jumps_the_queue_while_the_present_turn_is_young(queue, monkeypatch):
    looks_at_the_clock = []
    monkeypatch.setattr(write_queue, "monotonic", lambda: looks_at_the_clock.append(1) or 0.0)
    turn = take_turn()
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(take_turn)
        wait_until(lambda: waiting.done() or len(looks_at_the_clock) > 8)
        has_jumped = waiting.done()
        pass_turn(turn)
    assert not has_jumped
