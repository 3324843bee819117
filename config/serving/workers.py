"""Runs the site in Granian's worker processes."""

import multiprocessing
import os
import signal
from threading import Thread
from wsgiref.types import WSGIApplication

from django.db import connections
from django.urls import get_resolver
from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels

DRAIN_SECONDS = 20


def run_workers(address: str, port: int, count: int) -> None:
    """Returns after SIGTERM or Ctrl+C, once the requests under way have been answered."""
    # What is loaded before the fork is shared by all workers. A connection must not be.
    get_resolver().check()
    connections.close_all()
    Granian(
        "config.wsgi:application",
        address=address,
        port=port,
        interface=Interfaces.WSGI,
        http=HTTPModes.http1,
        websockets=False,
        workers=count,
        # More threads only queue for the write lock, and make the slowest moves far slower.
        blocking_threads=1,
        respawn_failed_workers=True,
        workers_kill_timeout=DRAIN_SECONDS,
        log_level=LogLevels.error,
    ).serve(target_loader=_start_worker, wrap_loader=False)


def _start_worker() -> WSGIApplication:
    from config.wsgi import application

    Thread(target=_stop_with_parent, daemon=True).start()
    return application


def _stop_with_parent() -> None:
    """The workers of a killed server would otherwise keep its port."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
