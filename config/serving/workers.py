"""Runs config.asgi in Granian's worker processes."""

import gc
import multiprocessing
import os
import resource
import signal
import sys
from collections.abc import Callable
from copy import deepcopy
from functools import partial
from typing import Any

from django.conf import settings
from django.db import connections
from granian import Granian
from granian.constants import HTTPModes, Interfaces, RuntimeModes
from granian.http import HTTP1Settings
from granian.log import LogLevels

from config.middleware.refusals import LARGEST_HEAD
from config.serving import slow_process

DRAIN_SECONDS = 20
# For a request's head to arrive, and so also the life of an idle connection.
HEAD_SECONDS = 30
# A connection may need two: its socket, and the file in which a large body is gathered.
MOST_FILES, OTHER_FILES = 8320, 128
PROTOCOL: dict[str, Any] = {
    "interface": Interfaces.ASGINL,
    "http": HTTPModes.http1,
    # The gateway explains a head that is too large. Granian just refuses one that is far too large.
    "http1_settings": HTTP1Settings(HEAD_SECONDS * 1000, max_buffer_size=2 * LARGEST_HEAD),
    "websockets": False,
    "log_level": LogLevels.error,
}


def run_workers(address: str, port: int, count: int, on_start: Callable[[], None]) -> None:
    """Returns after SIGTERM, SIGHUP or Ctrl+C, once the requests under way have been answered."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    files = MOST_FILES if hard == resource.RLIM_INFINITY else min(MOST_FILES, hard)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, files), hard))
    server = Granian(
        "config.asgi:application",
        address=address,
        port=port,
        **PROTOCOL,
        runtime_mode=RuntimeModes.st,
        workers=count,
        backlog=4096,
        backpressure=(files - OTHER_FILES) // 2,
        respawn_failed_workers=True,
        workers_kill_timeout=DRAIN_SECONDS,
        log_dictconfig=deepcopy(settings.LOGGING),
    )
    # Granian would replace its workers, and serve on after its terminal had closed. `nohup` asks for that.
    is_nohup, own_id = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN, os.getpid()
    on_hangup = signal.SIG_IGN if is_nohup else lambda *_: os.kill(own_id, signal.SIGTERM)
    server.on_startup(partial(signal.signal, signal.SIGHUP, on_hangup))
    server.on_startup(on_start)
    connections.close_all()
    if sys.platform == "linux":
        # Forked workers share this process's memory, so long as the collector does not touch it.
        multiprocessing.set_start_method("fork", force=True)
        gc.freeze()
        slow_process.start()
    # Until a worker is ready it would have the server's handler, and so miss the order to stop.
    os.register_at_fork(after_in_child=partial(signal.signal, signal.SIGTERM, signal.SIG_DFL))
    server.serve()
