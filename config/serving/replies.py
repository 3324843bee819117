"""A request and its reply as plain values, which can pass between threads and processes."""

import logging
import sys
from collections.abc import Callable
from contextlib import closing
from io import BytesIO
from typing import Any, NamedTuple
from wsgiref.types import WSGIEnvironment

logger = logging.getLogger(__name__)


class Reply(NamedTuple):
    status: int
    headers: list[tuple[str, str]]
    content: bytes = b""


class Busy(Exception):
    """A request could not be answered in time."""


def reply_to(application: Callable[..., Any], environ: WSGIEnvironment, body: bytes) -> Reply:
    head: list[Any] = []
    environ = environ | {"wsgi.input": BytesIO(body), "wsgi.errors": sys.stderr}
    try:
        with closing(application(environ, lambda *started: head.extend(started))) as content:
            return Reply(int(head[0][:3]), head[1], b"".join(content))
    except Exception:
        # Granian would log the exception's message, which may quote an answer.
        logger.exception("Not even an error page could be made")
        return Reply(500, [])
