"""The processes that answer slow requests, one at a time and at a low priority."""

import logging
import multiprocessing
import os
import pickle
import signal
import socket
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from multiprocessing.process import BaseProcess
from threading import Event, Thread
from typing import Any

import psutil
from django.db import connections

from config.serving.lanes import SLOW_WORK
from config.serving.processes import REST_SECONDS, load_application, stop_with_parent
from config.serving.replies import reply_to

NICENESS = 10
# Moves wait while a save holds SQLite's lock, so there staff go ahead of the other slow work.
STAFF_NICENESS_ON_SQLITE = 4
# Python keeps the memory of a large preview, so such a clerk makes way for a new one.
LARGEST_CLERK = 120_000_000
IDLE_SECONDS = 60

logger = logging.getLogger(__name__)


@contextmanager
def clerks_at_work(exits: Mapping[str, socket.socket]) -> Iterator[None]:
    """Keeps the exit of each lane fully staffed."""
    clerks = {_start(name, exits): name for name, work in SLOW_WORK.items() for _ in range(work.clerks)}
    closing_time = Event()

    def replace_those_that_end() -> None:
        while not closing_time.wait(REST_SECONDS):
            for clerk in [clerk for clerk in clerks if not clerk.is_alive()]:
                lane = clerks[clerk]
                if clerk.exitcode:
                    logger.error("A clerk for %s ended with status %s", lane, clerk.exitcode)
                # If memory is too short for a new process, the next round tries again.
                with suppress(OSError):
                    clerks[_start(lane, exits)] = lane
                    del clerks[clerk]

    watcher = Thread(target=replace_those_that_end, daemon=True)
    watcher.start()
    try:
        yield
    finally:
        closing_time.set()
        watcher.join()
        for clerk in clerks:
            clerk.kill()
            clerk.join()


def _start(lane: str, exits: Mapping[str, socket.socket]) -> BaseProcess:
    # A fork shares the server's memory, but is not safe on macOS.
    context: Any = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    clerk: BaseProcess = context.Process(target=_work, args=[exits[lane], _niceness(lane), os.getpid()])
    clerk.start()
    return clerk


def _niceness(lane: str) -> int:
    is_sqlite = connections["default"].vendor == "sqlite"
    return STAFF_NICENESS_ON_SQLITE if is_sqlite and lane == "staff" else NICENESS


def _work(lane_exit: socket.socket, niceness: int, server_id: int) -> None:
    # The server ends its clerks once the workers have had their last answers.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.SIG_IGN)
    stop_with_parent(server_id, signal.SIGKILL)
    os.nice(niceness)
    application = load_application()
    lane_exit.settimeout(IDLE_SECONDS)
    while True:
        try:
            answer_next(application, lane_exit)
        except TimeoutError:
            connections.close_all()
            continue
        if psutil.Process().memory_info().rss > LARGEST_CLERK:
            return


def answer_next(application: Callable[..., Any], lane_exit: socket.socket) -> None:
    _, [descriptor], *_ = socket.recv_fds(lane_exit, 1, 1)
    with socket.socket(fileno=descriptor) as worker, suppress(OSError, EOFError, pickle.UnpicklingError):
        _answer(application, worker)


def _answer(application: Callable[..., Any], worker: socket.socket) -> None:
    worker.settimeout(IDLE_SECONDS)
    with worker.makefile("rb") as request:
        environ, body = pickle.load(request), request.read()
    # A worker that dies leaves a request cut short.
    if len(body) == int(environ["CONTENT_LENGTH"]):
        worker.sendall(pickle.dumps(reply_to(application, environ, body)))
