"""Answers a worker's quick requests on one thread, and hands over to a new one whenever that is held up.

Threads that all ran at once would fight for the interpreter while one of them held the database's write lock.
With one alone, a request that waited for a lock would stop all those behind it.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from queue import Empty, SimpleQueue
from threading import Thread, current_thread
from time import monotonic
from typing import Any
from wsgiref.types import WSGIEnvironment

from django.db import connections

from config.serving.replies import Busy, Reply, reply_to

HELD_UP_SECONDS = 0.05
# Each has a connection to the database.
MOST_THREADS = 8
# With every thread held up for this long, waiting requests are refused.
GIVE_UP_SECONDS = 2
# Waking the event loop costs a tenth of a move, so while others wait it is given replies in batches.
REPLIES_AT_A_TIME = 16

Outcome = asyncio.Future[Reply | None]


class Relay:
    def __init__(self, application: Callable[..., Any]) -> None:
        self._application = application
        self._waiting: SimpleQueue[tuple[WSGIEnvironment, bytes, Outcome]] = SimpleQueue()
        self._answered: deque[tuple[Outcome, Reply]] = deque()
        # Only the last takes new requests. The others end with the one that they have.
        self._threads: list[Thread] = []
        self._busy_since: dict[Thread, float] = {}
        self._is_watching = False
        self._hand_over()

    async def answer(self, environ: WSGIEnvironment, body: bytes = b"") -> Reply:
        loop = asyncio.get_running_loop()
        outcome: Outcome = loop.create_future()
        self._waiting.put((environ, body, outcome))
        if not self._is_watching:
            self._is_watching = True
            loop.call_later(HELD_UP_SECONDS, self._watch)
        if reply := await outcome:
            return reply
        raise Busy

    def _watch(self) -> None:
        self._is_watching = not self._waiting.empty()
        # Replies must not wait for a request that is held up.
        self._deliver()
        if not self._is_watching:
            return
        asyncio.get_running_loop().call_later(HELD_UP_SECONDS / 2, self._watch)
        self._threads = [thread for thread in self._threads if thread.is_alive()]
        now = monotonic()
        held_up = now - self._busy_since.get(self._threads[-1], now)
        if held_up > HELD_UP_SECONDS and len(self._threads) < MOST_THREADS:
            self._hand_over()
        elif held_up > GIVE_UP_SECONDS:
            self._refuse_waiting()

    def _hand_over(self) -> None:
        self._threads.append(Thread(target=self._run, daemon=True))
        self._threads[-1].start()

    def _refuse_waiting(self) -> None:
        while True:
            try:
                *_, outcome = self._waiting.get_nowait()
            except Empty:
                return
            _settle(outcome, None)

    def _deliver(self) -> None:
        while self._answered:
            _settle(*self._answered.popleft())

    def _run(self) -> None:
        thread = current_thread()
        while self._threads[-1] is thread:
            environ, body, outcome = self._waiting.get()
            self._busy_since[thread] = monotonic()
            reply = reply_to(self._application, environ, body)
            del self._busy_since[thread]
            self._answered.append((outcome, reply))
            if self._waiting.empty() or len(self._answered) >= REPLIES_AT_A_TIME:
                outcome.get_loop().call_soon_threadsafe(self._deliver)
        connections.close_all()


def _settle(outcome: Outcome, reply: Reply | None) -> None:
    if not outcome.cancelled():
        outcome.set_result(reply)
