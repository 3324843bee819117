"""Checking a password takes a core for a third of a second, and must not take it from the players."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from django.contrib.auth.hashers import PBKDF2PasswordHasher

# Only on Linux does a thread have a priority of its own.
NICENESS = 5 if sys.platform == "linux" else 0

_thread = ThreadPoolExecutor(1, initializer=os.nice, initargs=(NICENESS,))


class LowPriorityHasher(PBKDF2PasswordHasher):
    def encode(self, *args: Any, **kwargs: Any) -> str:
        return _thread.submit(super().encode, *args, **kwargs).result()
