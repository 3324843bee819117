"""The real server's Granian, gateway and lanes, on threads that share the test's database and clock."""

import asyncio
import socket
from contextlib import suppress
from threading import Thread

from granian.log import LogLevels
from granian.server.embed import Server as Granian

from config.serving.clerks import answer_next
from config.serving.gateway import Gateway
from config.serving.handler import Handler
from config.serving.lanes import SLOW_WORK, Lane
from config.serving.workers import PROTOCOL
from tests.browser.gate import Gate
from tests.server import free_port, wait_until


class EmbeddedServer:
    def __init__(self):
        self.port = free_port()
        self.url = f"http://localhost:{self.port}"
        self.gate = Gate(Handler())

    def __enter__(self):
        self._thread = Thread(target=asyncio.run, args=[self._serve()], daemon=True)
        self._thread.start()
        wait_until(self._is_listening, "the embedded server")
        return self

    def __exit__(self, *fault):
        self._loop.call_soon_threadsafe(self._granian.stop)
        self._thread.join(timeout=10)

    async def _serve(self):
        gateway = Gateway(self.gate, {name: self._staffed_lane(work) for name, work in SLOW_WORK.items()})
        self._loop = asyncio.get_running_loop()
        self._granian = Granian(gateway, port=self.port, log_level=LogLevels.error, **PROTOCOL)
        await self._granian.serve()

    def _staffed_lane(self, work):
        entrance, lane_exit = socket.socketpair()

        def clerk():
            # The entrance closes with the server.
            with suppress(ValueError):
                while True:
                    answer_next(self.gate, lane_exit)

        for _ in range(work.clerks):
            Thread(target=clerk, daemon=True).start()
        return Lane(entrance, work.clerks)

    def _is_listening(self):
        assert self._thread.is_alive(), "the embedded server stopped"
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0
