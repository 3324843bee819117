"""Receives each request whole, and passes it to whoever should answer it. Nothing here ever blocks.

Granian's WSGI interface would read the body on Django's thread, so one phone that lost its signal halfway
through a move would hold up everyone else. Its RSGI interface drops a whole header for one byte beyond ASCII.
"""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from io import BytesIO
from tempfile import SpooledTemporaryFile
from typing import IO, Any
from wsgiref.types import WSGIEnvironment

from django.conf import settings

from config.middleware.body_limits import largest_plausible_body
from config.middleware.refusals import refusal_of
from config.serving.crowding import Peer
from config.serving.environ import LARGEST_HEAD, environ_of, head_size
from config.serving.lanes import LARGEST_QUICK_BODY, Lane, lane_for
from config.serving.relay import Relay
from config.serving.replies import Busy, Reply
from config.serving.streams import Hub, Receive, Send
from games.views.rooms.live import TOPIC_HEADER

UPLOAD_SECONDS = 120
LINGER_SECONDS = 5


class Gateway:
    def __init__(self, application: Callable[..., Any], lanes: Mapping[str, Lane]) -> None:
        self.lanes = lanes
        self.quick = Relay(application)
        # Static files and refusals are served however long the database keeps the others waiting.
        self.without_database = Relay(application)
        self.being_answered: set[Peer] = set()
        self.hub = Hub()

    async def __call__(self, scope: dict[str, Any], receive: Receive, send: Send) -> None:
        environ = environ_of(scope)
        try:
            body = await _receive(environ, receive)
        except (TimeoutError, ConnectionError):
            await _send(send, Reply(408, [("Connection", "close")]))
            return
        peer = scope["client"][0], int(scope["client"][1])
        self.being_answered.add(peer)
        try:
            if head_size(scope) > LARGEST_HEAD:
                reply = await self.without_database.answer(refusal_of(environ, 431))
            else:
                reply = await self._answer(environ, body)
        except Busy:
            reply = await self.without_database.answer(refusal_of(environ, 503))
        finally:
            self.being_answered.discard(peer)
            if body:
                body.close()
        topic = reply.status == 204 and dict(reply.headers).get(TOPIC_HEADER)
        if topic and scope["method"] == "GET" and self.hub.has_room:
            await self.hub.stream(topic, receive, send)
            return
        await _send(send, reply)
        if not body:
            await _discard_the_rest(receive)

    async def _answer(self, environ: WSGIEnvironment, body: IO[bytes] | None) -> Reply:
        if body is None:
            return await self.quick.answer(environ)
        if lane := lane_for(environ):
            return await self.lanes[lane].answer(environ, body)
        if environ["PATH_INFO"].startswith(settings.STATIC_URL):
            return await self.without_database.answer(environ | {"HTTP_COOKIE": ""}, body.read())
        return await self.quick.answer(environ, body.read())


async def _send(send: Send, reply: Reply) -> None:
    headers = [(name.encode(), value.encode("latin-1")) for name, value in reply.headers]
    await send({"type": "http.response.start", "status": reply.status, "headers": headers})
    await send({"type": "http.response.body", "body": reply.content})


async def _receive(environ: WSGIEnvironment, receive: Receive) -> IO[bytes] | None:
    """The body, or None if it is too large. Django then refuses the request by its CONTENT_LENGTH."""
    is_chunked = "HTTP_TRANSFER_ENCODING" in environ
    declared = 0 if is_chunked else int(environ.get("CONTENT_LENGTH", "0").partition(",")[0])
    environ["CONTENT_LENGTH"] = str(declared)
    if not (declared or is_chunked):
        return BytesIO()
    is_small = 0 < declared <= LARGEST_QUICK_BODY
    limit = declared if is_small else largest_plausible_body(environ)
    if declared > limit:
        return None
    body: IO[bytes] = BytesIO() if is_small else SpooledTemporaryFile(LARGEST_QUICK_BODY)  # noqa: SIM115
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
