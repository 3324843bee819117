"""Slow requests leave the worker by a lane, at whose end clerks answer them.

A clerk is a process, since a busy thread would share the interpreter with the moves. Each kind of work has a
lane of its own, so that a flood of one kind delays no other. All the workers of a server share the lanes.
"""

import asyncio
import pickle
import re
import socket
from contextlib import suppress
from typing import IO, NamedTuple
from weakref import WeakValueDictionary
from wsgiref.types import WSGIEnvironment

from config.middleware.proxies import client_address
from config.serving.replies import Busy, Reply

# Moves are far smaller, and parsing a large form takes as long as many of them.
LARGEST_QUICK_BODY = 16 * 1024
WAIT_SECONDS = 30
# Of each worker. The others wait in the worker, where they can give up.
MOST_IN_A_LANE = 8
CHUNK = 64 * 1024


class Work(NamedTuple):
    clerks: int
    # Matched against the start of "METHOD /path".
    requests: re.Pattern[str]


SLOW_WORK = {
    "passwords": Work(1, re.compile(r"POST /admin/login/")),
    "staff": Work(3, re.compile(r"\S+ /(admin|setup|password)/")),
    "lists": Work(1, re.compile(r"\S+ /\w+/(lists/|(list/[^/]+|missed)/export/)")),
    "players": Work(
        2, re.compile(r"\S+ /(progress/(backup|restore|send|receive)/|rooms/\w+/host/report/|.*/coach/$)")
    ),
}


def lane_for(environ: WSGIEnvironment) -> str | None:
    """None for a quick request."""
    request = f"{environ['REQUEST_METHOD']} {environ['PATH_INFO']}"
    for name, work in SLOW_WORK.items():
        if work.requests.match(request):
            return name
    return "players" if int(environ["CONTENT_LENGTH"]) > LARGEST_QUICK_BODY else None


class Lane:
    """For each request a worker drops a new socket in at the entrance, and the first free clerk takes it."""

    def __init__(self, entrance: socket.socket, clerks: int) -> None:
        self.entrance, self.clerks = entrance, clerks
        entrance.setblocking(False)
        self._room = asyncio.Semaphore(MOST_IN_A_LANE)
        self._shares: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()

    async def answer(self, environ: WSGIEnvironment, body: IO[bytes]) -> Reply:
        # Addresses take turns, so a stranger's flood is not all ahead of a teacher's one request.
        share = self._shares.setdefault(client_address(environ), asyncio.Semaphore(self.clerks))
        with suppress(OSError, EOFError, pickle.UnpicklingError):
            async with asyncio.timeout(WAIT_SECONDS) as waiting, share, self._room:
                waiting.reschedule(None)
                return await self._exchange(environ, body)
        # Its turn never came, or its clerk died.
        raise Busy

    async def _exchange(self, environ: WSGIEnvironment, body: IO[bytes]) -> Reply:
        loop = asyncio.get_running_loop()
        ours, theirs = socket.socketpair()
        with ours:
            with theirs:
                socket.send_fds(self.entrance, [b"."], [theirs.fileno()])
            ours.setblocking(False)
            await loop.sock_sendall(ours, pickle.dumps(environ))
            while chunk := body.read(CHUNK):
                await loop.sock_sendall(ours, chunk)
            ours.shutdown(socket.SHUT_WR)
            received = bytearray()
            while chunk := await loop.sock_recv(ours, CHUNK):
                received += chunk
        reply: Reply = pickle.loads(received)
        return reply
