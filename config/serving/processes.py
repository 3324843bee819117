"""What workers and clerks both do as they start."""

import os
import signal
import sys
from collections.abc import Callable
from threading import Thread
from time import sleep
from typing import Any

from django.core.cache import close_caches
from django.core.signals import request_finished, request_started
from django.db import close_old_connections, reset_queries

# Between replacements, so that a process that cannot start does not keep a core busy.
REST_SECONDS = 0.2


def load_application() -> Callable[..., Any]:
    # Where processes are spawned and not forked, as on macOS, this sets Django up.
    from config.wsgi import application

    # Connections are checked as each request ends, and with DEBUG off there is no query log to reset.
    request_started.disconnect(close_old_connections)
    request_started.disconnect(reset_queries)
    # No cache has a connection.
    request_finished.disconnect(close_caches)
    return application


def stop_with_parent(parent_id: int, stop: signal.Signals) -> None:
    """The processes of a killed server would otherwise live on, and keep its port."""

    def watch() -> None:
        while os.getppid() == parent_id:
            sleep(0.5)
        os.kill(os.getpid(), stop)

    Thread(target=watch, daemon=True).start()


def take_own_core(number: int, workers: int) -> None:
    """Only where there is one each. Linux wakes a worker on the core of the one that passed it a lock."""
    if sys.platform == "linux" and len(cores := sorted(os.sched_getaffinity(0))) == workers:
        os.sched_setaffinity(0, {cores[number]})
