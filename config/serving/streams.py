"""Sends a room's changes as server-sent events. A view decides who may listen, and this does the sending.

A worker has one hub. It looks at all the rooms that it has listeners for at once, on a thread of its own, and
each listener is sent only the latest state. So a slow phone builds no queue, and holds up nobody.
"""

import asyncio
import logging
import signal
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import current_thread, main_thread
from typing import Any

from django.db import connections

from config.database.outages import is_outage
from config.database.waits import FOR_PLAYERS, patience
from games.views.rooms.live import Bulletin, bulletins

LOOK_SECONDS = 0.3
# Keeps proxies from closing a quiet stream, and tells the page that none is holding its events back.
HEARTBEAT_SECONDS = 5
# Of a worker, and well below its connections. Pages beyond these ask instead.
MOST_STREAMS = 1000
HEADERS = [
    (b"content-type", b"text/event-stream; charset=utf-8"),
    (b"cache-control", b"no-store, no-transform"),
    (b"x-content-type-options", b"nosniff"),
    (b"x-accel-buffering", b"no"),
]
HEARTBEAT = b"event: beat\ndata:\n\n"
RETRY = b"retry: 2000\n\n"

Receive = Callable[[], Awaitable[dict[str, Any]]]
Send = Callable[[dict[str, Any]], Awaitable[None]]

logger = logging.getLogger(__name__)


class Hub:
    def __init__(self) -> None:
        self._listeners: dict[asyncio.Event, str] = {}
        self._latest: dict[str, Bulletin] = {}
        self._gone: set[str] = set()
        self._thread = ThreadPoolExecutor(1, initializer=patience.set, initargs=(FOR_PLAYERS,))
        self._watcher: asyncio.Task[None] | None = None
        self._hears_signals = False
        self._is_closed = False

    @property
    def has_room(self) -> bool:
        return len(self._listeners) < MOST_STREAMS and not self._is_closed

    async def stream(self, topic: str, receive: Receive, send: Send) -> None:
        """Until the listener leaves, the room is deleted or the server stops."""
        self._close_on_signals()
        news = asyncio.Event()
        self._listeners[news] = topic
        if self._watcher is None or self._watcher.done():
            self._watcher = asyncio.create_task(self._watch())
        tasks = [asyncio.create_task(self._tell(topic, news, send)), asyncio.create_task(_departure(receive))]
        try:
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            del self._listeners[news]
            for task in tasks:
                task.cancel()
            # Sending to someone who has left fails, which is no fault.
            await asyncio.gather(*tasks, return_exceptions=True)

    async def _tell(self, topic: str, news: asyncio.Event, send: Send) -> None:
        await send({"type": "http.response.start", "status": 200, "headers": HEADERS})
        await send({"type": "http.response.body", "body": RETRY, "more_body": True})
        told, is_quiet = None, False
        while not (self._is_closed or topic in self._gone):
            news.clear()
            latest = self._latest.get(topic)
            if latest != told or is_quiet:
                body = _event(latest.text) if latest and latest != told else HEARTBEAT
                await send({"type": "http.response.body", "body": body, "more_body": True})
            told, is_quiet = latest, True
            with suppress(TimeoutError):
                async with asyncio.timeout(HEARTBEAT_SECONDS):
                    await news.wait()
                is_quiet = False
        await send({"type": "http.response.body", "body": b""})

    async def _watch(self) -> None:
        loop = asyncio.get_running_loop()
        while self._listeners and not self._is_closed:
            known = {topic: self._latest.get(topic) for topic in self._listeners.values()}
            if (current := await loop.run_in_executor(self._thread, _look, known)) is not None:
                self._latest, self._gone = current, known.keys() - current.keys()
                for news, topic in self._listeners.items():
                    if topic in self._gone or current.get(topic) != known.get(topic):
                        news.set()
            await asyncio.sleep(LOOK_SECONDS)
        self._latest = {}
        self._thread.submit(connections.close_all)

    def _close_on_signals(self) -> None:
        """A stream is a request that never ends, so a worker that was told to stop would wait for ever."""
        if self._hears_signals or current_thread() is not main_thread():
            return
        self._hears_signals, loop = True, asyncio.get_running_loop()
        # Granian's handlers are the loop's, which learns of a signal through a descriptor. So they still run.
        for stop in (signal.SIGTERM, signal.SIGINT):
            signal.signal(stop, lambda *_: loop.call_soon_threadsafe(self._close))

    def _close(self) -> None:
        self._is_closed = True
        for news in self._listeners:
            news.set()


def _look(known: dict[str, Bulletin | None]) -> dict[str, Bulletin] | None:
    try:
        return bulletins(known)
    except Exception as fault:
        # Requests report an outage, and the next look tries a new connection.
        if not is_outage(fault):
            logger.exception("The rooms could not be watched")
        connections.close_all()
        return None


def _event(text: str) -> bytes:
    return "".join([*(f"data: {line}\n" for line in text.splitlines()), "\n"]).encode()


async def _departure(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
