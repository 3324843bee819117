"""The workers share a process for each kind of slow work. A busy thread would hold the moves' interpreter.

A `ProcessPoolExecutor` cannot be shared, and each of its processes would run just one request at a time.
"""

import logging
import os
import secrets
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from multiprocessing.connection import Client, Connection, Listener, answer_challenge, deliver_challenge
from threading import Thread
from time import sleep
from typing import NoReturn
from wsgiref.types import WSGIEnvironment

from config.database import waits
from config.operations import housekeeping
from config.serving.site import Reply, call_site, load_site
from lexicon.slow import Work

THREADS = 12
NICENESS_FOR_FILES = 15
SWITCH_SECONDS = 0.0005
REST_SECONDS = 0.2
# Only this process and its forks know it.
KEY = secrets.token_bytes()

logger = logging.getLogger(__name__)


@cache
def start() -> dict[Work, Listener]:
    return {work: _start(work) for work in Work}


def _start(work: Work) -> Listener:
    """The socket outlives any one process. On Linux it has no file for a cleaner of /tmp to delete."""
    address = f"\0tinygames-{secrets.token_hex()}" if sys.platform == "linux" else None
    listener = Listener(address, "AF_UNIX", backlog=128)
    Thread(target=_replace_when_it_dies, args=[_fork(work, listener), work, listener], daemon=True).start()
    return listener


def call(work: Work, environ: WSGIEnvironment, body: bytes) -> Reply:
    with Client(start()[work].address) as connection:
        answer_challenge(connection, KEY)
        connection.send((environ, body))
        reply: Reply = connection.recv()
    return reply


def end_with_parent(parent_id: int) -> None:
    """The processes of a killed server would otherwise live on, and keep its port."""

    def watch() -> None:
        while os.getppid() == parent_id:
            sleep(REST_SECONDS)
        os.kill(os.getpid(), signal.SIGKILL)

    Thread(target=watch, daemon=True).start()


def _replace_when_it_dies(process_id: int, work: Work, listener: Listener) -> NoReturn:
    while True:
        os.waitpid(process_id, 0)
        logger.error("A process for slow work has died, and will be replaced")
        sleep(REST_SECONDS)
        process_id = _fork(work, listener)


def _fork(work: Work, listener: Listener) -> int:
    """A `Process` would be waited for at exit, or as a daemon could not start the reader of a file."""
    parent_id = os.getpid()
    if process_id := os.fork():
        return process_id
    try:
        end_with_parent(parent_id)
        _serve(work, listener)
    finally:
        os._exit(1)


def _serve(work: Work, listener: Listener) -> NoReturn:
    # It must outlast the workers' last requests.
    for stop in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(stop, signal.SIG_IGN)
    # A thread waits this long for the interpreter after each row that it reads beside a busy one.
    sys.setswitchinterval(SWITCH_SECONDS)
    waits.limit_to(waits.SLOW)
    if work == Work.READING_FILES:
        os.nice(NICENESS_FOR_FILES)
    else:
        # This one keeps its priority, since moves wait while its saves hold SQLite's lock.
        housekeeping.start_once()
    pool = ThreadPoolExecutor(THREADS)
    while True:
        pool.submit(_answer, listener.accept())


def _answer(connection: Connection) -> None:
    with connection:
        deliver_challenge(connection, KEY)
        connection.send(call_site(load_site(), *connection.recv()))
