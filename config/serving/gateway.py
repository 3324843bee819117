"""Hands Django each request only once all of it has arrived.

A worker has one thread. Granian's own WSGI interface would read the body on it, so one phone that lost its
signal halfway through a move would hold up everyone else. Its ASGI interface waits without blocking. So does
RSGI, but that drops a whole Cookie header for one byte beyond ASCII.
"""

import asyncio
import logging
import sys
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress
from contextvars import Context
from io import BytesIO
from tempfile import SpooledTemporaryFile
from typing import IO, Any
from wsgiref.types import WSGIEnvironment

from config.body_limits import largest_plausible_body
from config.serving.environ import environ_of

LARGEST_IN_MEMORY = 64 * 1024
UPLOAD_SECONDS = 120
LINGER_SECONDS = 5

logger = logging.getLogger(__name__)

Reply = tuple[int, list[tuple[str, str]], bytes]
Receive = Callable[[], Awaitable[dict[str, Any]]]
Send = Callable[[dict[str, Any]], Awaitable[None]]


class Gateway:
    def __init__(self, application: Callable[..., Any]) -> None:
        self.application = application
        # Django keeps its connection in the context, and each request's task would bring an empty one.
        self.context = Context()

    async def __call__(self, scope: dict[str, Any], receive: Receive, send: Send) -> None:
        environ = environ_of(scope) | {"wsgi.errors": sys.stderr}
        try:
            body = await _receive(environ, receive)
        except (TimeoutError, ConnectionError):
            await _send(send, 408, [("Connection", "close")], b"")
            return
        with body or BytesIO() as environ["wsgi.input"]:
            await _send(send, *self.context.run(self._answer, environ))
        if not body:
            await _discard_the_rest(receive)

    def _answer(self, environ: WSGIEnvironment) -> Reply:
        head: list[Any] = []
        try:
            with closing(self.application(environ, lambda *started: head.extend(started))) as content:
                return int(head[0][:3]), head[1], b"".join(content)
        except Exception:
            # Granian would log the exception's message, which may quote an answer.
            logger.exception("Not even an error page could be made")
            return 500, [], b""


async def _send(send: Send, status: int, headers: list[tuple[str, str]], content: bytes) -> None:
    encoded = [(name.encode(), value.encode("latin-1")) for name, value in headers]
    await send({"type": "http.response.start", "status": status, "headers": encoded})
    await send({"type": "http.response.body", "body": content})


async def _receive(environ: WSGIEnvironment, receive: Receive) -> IO[bytes] | None:
    """The body, or None if it is too large. Django then refuses the request by its CONTENT_LENGTH."""
    is_chunked = "HTTP_TRANSFER_ENCODING" in environ
    declared = 0 if is_chunked else int(environ.get("CONTENT_LENGTH", "0").partition(",")[0])
    environ["CONTENT_LENGTH"] = str(declared)
    if not (declared or is_chunked):
        return BytesIO()
    is_small = 0 < declared <= LARGEST_IN_MEMORY
    limit = declared if is_small else largest_plausible_body(environ)
    if declared > limit:
        return None
    body: IO[bytes] = BytesIO() if is_small else SpooledTemporaryFile(LARGEST_IN_MEMORY)  # noqa: SIM115
    size, has_more = 0, True
    async with asyncio.timeout(UPLOAD_SECONDS):
        while has_more and size <= limit and (is_chunked or size < declared):
            message = await receive()
            if message["type"] == "http.disconnect":
                raise ConnectionError
            size += body.write(message["body"])
            has_more = message["more_body"]
    if size < declared:
        raise ConnectionError
    environ["CONTENT_LENGTH"] = str(size)
    body.seek(0)
    return body if size <= limit else None


async def _discard_the_rest(receive: Receive) -> None:
    """Closing on a client that is still sending would reset the connection before it read the refusal."""
    with suppress(TimeoutError):
        async with asyncio.timeout(LINGER_SECONDS):
            while (await receive()).get("more_body"):
                pass
