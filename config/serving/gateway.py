"""Hands Django each request only once all of it has arrived.

A worker has one thread. Granian's own WSGI interface would read the body on it, so one phone that lost its
signal halfway through a move would hold up everyone else. Its RSGI interface waits without blocking.
"""

import asyncio
import logging
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from contextvars import Context
from io import BytesIO
from tempfile import SpooledTemporaryFile
from typing import IO, Any
from wsgiref.types import WSGIEnvironment

from granian.rsgi import HTTPProtocol, ProtocolClosed, ProtocolError, Scope

from config.body_limits import largest_plausible_body

LARGEST_IN_MEMORY = 64 * 1024
UPLOAD_SECONDS = 120
LINGER_SECONDS = 5

logger = logging.getLogger(__name__)

Reply = tuple[int, list[tuple[str, str]], bytes]


class Gateway:
    def __init__(self, application: Callable[..., Any]) -> None:
        self.application = application
        # Django keeps its connection in the context, and each request's task would bring an empty one.
        self.context = Context()

    async def __call__(self, scope: Scope, protocol: HTTPProtocol) -> None:
        environ = _environ(scope)
        try:
            body = await _receive(environ, protocol)
        except (TimeoutError, ProtocolClosed):
            protocol.response_empty(408, [("Connection", "close")])
            return
        with body or BytesIO() as environ["wsgi.input"]:
            protocol.response_bytes(*self.context.run(self._answer, environ))
        if not body:
            await _discard_the_rest(protocol)

    def _answer(self, environ: WSGIEnvironment) -> Reply:
        head: list[Any] = []
        try:
            with closing(self.application(environ, lambda *started: head.extend(started))) as content:
                return int(head[0][:3]), head[1], b"".join(content)
        except Exception:
            # Granian would log the exception's message, which may quote an answer.
            logger.exception("Not even an error page could be made")
            return 500, [], b""


def _environ(scope: Scope) -> WSGIEnvironment:
    server_name, _, server_port = scope.server.rpartition(":")
    environ: WSGIEnvironment = {
        "REQUEST_METHOD": scope.method,
        "PATH_INFO": scope.path.encode().decode("latin-1"),
        "QUERY_STRING": scope.query_string.encode().decode("latin-1"),
        "REMOTE_ADDR": scope.client.rpartition(":")[0].strip("[]"),
        "SERVER_NAME": server_name,
        "SERVER_PORT": server_port,
        "wsgi.url_scheme": scope.scheme,
        "wsgi.errors": sys.stderr,
    }
    for name, value in scope.headers.items():
        # X_Forwarded_For would otherwise pass for the X-Forwarded-For that a proxy vouches for.
        if "_" not in name:
            key = name.upper().replace("-", "_")
            key = key if key in ("CONTENT_LENGTH", "CONTENT_TYPE") else f"HTTP_{key}"
            separator = "; " if name == "cookie" else ","
            environ[key] = f"{environ[key]}{separator}{value}" if key in environ else value
    if ";" in environ.get("CONTENT_TYPE", ""):
        environ["CONTENT_TYPE"] = _without_charset(environ["CONTENT_TYPE"])
    return environ


def _without_charset(content_type: str) -> str:
    """Every form here is UTF-8, and Django fails on a request that names a codec such as "hex"."""
    kind, *parameters = content_type.split(";")
    return ";".join([kind, *(each for each in parameters if each.strip().lower().startswith("boundary="))])


async def _receive(environ: WSGIEnvironment, protocol: HTTPProtocol) -> IO[bytes] | None:
    """The body, or None if it is too large. Django then refuses the request by its CONTENT_LENGTH."""
    is_chunked = "HTTP_TRANSFER_ENCODING" in environ
    declared = 0 if is_chunked else int(environ.get("CONTENT_LENGTH", "0").partition(",")[0])
    environ["CONTENT_LENGTH"] = str(declared)
    if not (declared or is_chunked):
        return BytesIO()
    async with asyncio.timeout(UPLOAD_SECONDS):
        if 0 < declared <= LARGEST_IN_MEMORY:
            return BytesIO(await protocol())
        limit = largest_plausible_body(environ)
        if declared > limit:
            return None
        body, size = await _spool(protocol, limit)
    if size < declared:
        raise ProtocolClosed
    environ["CONTENT_LENGTH"] = str(size)
    return body if size <= limit else None


async def _spool(protocol: HTTPProtocol, limit: int) -> tuple[IO[bytes], int]:
    body, size = SpooledTemporaryFile(LARGEST_IN_MEMORY), 0  # noqa: SIM115 - closed once it is answered
    async for chunk in protocol:
        size += len(chunk)
        if size <= limit:
            body.write(chunk)
    body.seek(0)
    return body, size


async def _discard_the_rest(protocol: HTTPProtocol) -> None:
    """Closing on a client that is still sending would reset the connection before it read the refusal."""
    with suppress(TimeoutError, ProtocolClosed, ProtocolError):
        async with asyncio.timeout(LINGER_SECONDS):
            async for _ in protocol:
                pass
