"""Keeps the workers small. Each begins as a copy of the server, and Python seldom gives memory back."""

import ctypes
import gc
import multiprocessing
import platform
import sys
from collections.abc import Callable

from django.db import connections

M_ARENA_MAX = -8


def run_apart(work: Callable[[], None]) -> None:
    """In a process that takes its memory with it. If it fails there, it is run again here to say why."""
    # A fork is not safe on macOS.
    if sys.platform == "linux":
        connections.close_all()
        process = multiprocessing.get_context("fork").Process(target=_run_silently, args=[work], daemon=True)
        process.start()
        process.join()
        if process.exitcode == 0:
            return
    work()


def share_one_heap() -> None:
    """glibc would give each thread a heap of its own, whose free space no other could use."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)


def _run_silently(work: Callable[[], None]) -> None:
    # Its garbage ends with it.
    gc.disable()
    try:
        work()
        connections.close_all()
    except (Exception, KeyboardInterrupt):
        sys.exit(1)
