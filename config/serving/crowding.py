"""Makes room for newcomers by closing connections that are idle or slow.

A worker can hold only so many, and Granian leaves the next one waiting until another ends.
"""

import os
import resource
import socket
import struct
import sys
from collections import Counter
from collections.abc import Container, Iterator
from contextlib import contextmanager, suppress
from time import sleep
from typing import NamedTuple, NoReturn

MOST_CONNECTIONS = 2048
# For the database, the lanes and the like.
OTHER_FILES = 128
# Its socket, and perhaps the file in which a large body is gathered.
FILES_A_CONNECTION = 2
CHECK_SECONDS = 0.1
# Long enough for a newcomer's request to arrive.
GRACE_MILLISECONDS = 500
OPEN_FILES = "/proc/self/fd"
# Linux's struct tcp_info, as far as tcpi_last_data_sent.
SINCE_LAST_SENT = struct.Struct("44xI")

Peer = tuple[str, int]


class Connection(NamedTuple):
    descriptor: int
    peer: Peer
    milliseconds_unanswered: int


def claim_files() -> int:
    """Raises the limit on open files as far as is needed and allowed. Returns a worker's most connections."""
    needed = OTHER_FILES + FILES_A_CONNECTION * MOST_CONNECTIONS
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    allowed = needed if hard == resource.RLIM_INFINITY else min(needed, hard)
    if 0 <= soft < allowed:
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
    return max((allowed - OTHER_FILES) // FILES_A_CONNECTION, 16)


def keep_room(port: int, most: int, being_answered: Container[Peer]) -> NoReturn:
    while True:
        sleep(CHECK_SECONDS)
        with suppress(OSError):
            # Since 6.2, Linux gives the number of open files as the size.
            if (os.stat(OPEN_FILES).st_size or len(os.listdir(OPEN_FILES))) >= most:  # noqa: PTH116, PTH208
                _thin_out(list(_connections(port)), most * 3 // 4, being_answered)


def can_keep_room() -> bool:
    return sys.platform == "linux"


def _thin_out(connections: list[Connection], keep: int, being_answered: Container[Peer]) -> None:
    """The first to go have been silent the longest, and come from the addresses that hold the most."""
    held = Counter(each.peer[0] for each in connections)
    idle = [each for each in connections if each.milliseconds_unanswered > GRACE_MILLISECONDS]
    idle.sort(key=lambda each: each.milliseconds_unanswered * held[each.peer[0]])
    surplus = len(connections) - keep
    while idle and surplus > 0:
        connection = idle.pop()
        with suppress(OSError), _borrowed(connection.descriptor) as open_socket:
            # The descriptor may have passed to another connection by now.
            if open_socket.getpeername()[:2] == connection.peer and connection.peer not in being_answered:
                open_socket.shutdown(socket.SHUT_RDWR)
                surplus -= 1


def _connections(port: int) -> Iterator[Connection]:
    for descriptor in map(int, os.listdir(OPEN_FILES)):  # noqa: PTH208
        with suppress(OSError), _borrowed(descriptor) as open_socket:
            info = open_socket.getsockopt(socket.IPPROTO_TCP, socket.TCP_INFO, SINCE_LAST_SENT.size)
            if open_socket.getsockname()[1] == port:
                yield Connection(descriptor, open_socket.getpeername()[:2], *SINCE_LAST_SENT.unpack(info))


@contextmanager
def _borrowed(descriptor: int) -> Iterator[socket.socket]:
    """Not a copy: closing a copy of SQLite's descriptor would release its locks."""
    borrowed = socket.socket(fileno=descriptor)
    try:
        yield borrowed
    finally:
        borrowed.detach()
