"""A loopback relay between the browser and the server, which counts what passes and can delay or lose it."""

import re
import socket
import socketserver
import time
from contextlib import suppress
from threading import Thread


class Wire(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, server_port):
        super().__init__(("127.0.0.1", 0), Relay)
        self.server_port = server_port
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.round_trip = 0
        # Of the moves posted, counted from 1: those that arrive, but whose replies are lost.
        self.lost_replies = set()
        self.is_cut = False
        # As a proxy answers while the server behind it is down.
        self.is_bad_gateway = False
        self.reset()

    def reset(self):
        self.received, self.posts, self.paths = 0, 0, []

    def __enter__(self):
        Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *fault):
        self.shutdown()
        self.server_close()


class Relay(socketserver.BaseRequestHandler):
    loses_reply = awaits_reply = False

    def handle(self):
        wire = self.server
        with socket.create_connection(("127.0.0.1", wire.server_port)) as server, suppress(OSError):
            Thread(target=self.pass_replies, args=[server], daemon=True).start()
            while (data := self.request.recv(65536)) and not wire.is_cut:
                if wire.is_bad_gateway:
                    self.request.sendall(b"HTTP/1.1 502 Bad Gateway\r\nContent-Length: 0\r\n\r\n")
                    break
                if line := re.match(rb"(GET|POST) (\S+)", data):
                    wire.paths.append(line[2].decode())
                    wire.posts += line[1] == b"POST"
                    self.loses_reply = line[1] == b"POST" and wire.posts in wire.lost_replies
                    self.awaits_reply = True
                    time.sleep(wire.round_trip / 2)
                server.sendall(data)
            server.shutdown(socket.SHUT_RDWR)

    def pass_replies(self, server):
        with suppress(OSError):
            while data := server.recv(65536):
                if self.awaits_reply:
                    self.awaits_reply = False
                    time.sleep(self.server.round_trip / 2)
                if self.loses_reply:
                    # Half a reply, since the browser would itself resend a request that got none at all.
                    self.request.sendall(b"HTTP/1.1 200 OK\r\nContent-Length: 999\r\n\r\n")
                    break
                self.server.received += len(data)
                self.request.sendall(data)
            self.request.shutdown(socket.SHUT_RDWR)
