"""Runs the site in Granian's worker processes."""

import gc
import multiprocessing
import os
import signal
from collections.abc import Callable
from copy import deepcopy
from importlib import import_module
from threading import Thread

from django.conf import settings
from django.core.signals import request_started
from django.db import close_old_connections, connections, reset_queries
from granian import Granian
from granian.constants import HTTPModes, Interfaces, RuntimeModes
from granian.log import LogLevels

DRAIN_SECONDS = 20


def run_workers(address: str, port: int, count: int, on_start: Callable[[], None]) -> None:
    """Returns after SIGTERM or Ctrl+C, once the requests under way have been answered."""
    # What is loaded before the fork is shared by all workers. A connection must not be.
    import_module(settings.ROOT_URLCONF)
    import_module("config.wsgi")
    connections.close_all()
    # None of it will ever be garbage, and looking would copy its memory into each worker.
    gc.freeze()
    # A request frees nearly all that it makes, so the collector need seldom look.
    gc.set_threshold(50_000)
    server = Granian(
        "tinygames",
        address=address,
        port=port,
        interface=Interfaces.ASGINL,
        runtime_mode=RuntimeModes.st,
        http=HTTPModes.http1,
        websockets=False,
        workers=count,
        backlog=4096,
        respawn_failed_workers=True,
        workers_kill_timeout=DRAIN_SECONDS,
        log_level=LogLevels.error,
        log_dictconfig=deepcopy(settings.LOGGING),
    )
    server.on_startup(on_start)
    server.serve(target_loader=_start_worker, wrap_loader=False)


def _start_worker() -> Callable[..., object]:
    # Where workers are spawned and not forked, as on macOS, Django is set up by the first of these imports.
    from config.wsgi import application  # noqa: I001
    from config.pruning import prune_forever
    from config.serving.gateway import Gateway

    # Django runs on the event loop's thread, one whole request at a time, so nothing is ever interleaved.
    # More threads would only queue for the write lock, and make the slowest moves far slower.
    os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"
    # Connections are checked as each request ends, and with DEBUG off there is no query log to reset.
    request_started.disconnect(close_old_connections)
    request_started.disconnect(reset_queries)
    Thread(target=prune_forever, daemon=True).start()
    Thread(target=_stop_with_parent, daemon=True).start()
    return Gateway(application)


def _stop_with_parent() -> None:
    """The workers of a killed server would otherwise keep its port."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
