"""A race through a crash and a stop, with real processes."""

import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from http.client import HTTPException
from threading import Event

from tests.hosting.racing import RaceHost, hear, scores_in, stream_of
from tests.hosting.visitor import Visitor
from tests.server import wait_until

RACERS = 130


def test_every_score_is_exact_when_all_finish_at_once_and_twice_and_the_server_is_killed(server):
    host, confirmed, halfway = RaceHost(Visitor(server.url)), [], Event()

    def send(racer, form):
        with suppress(OSError, HTTPException):
            if racer.send(form).status == 200:
                confirmed.append(racers[racer])
        if len(confirmed) > RACERS // 2:
            halfway.set()

    with ThreadPoolExecutor(32) as pool:
        host.begin()
        names = [str(number) for number in range(RACERS)]
        racers = dict(zip(pool.map(host.admit, names), names, strict=True))
        # All have the same board.
        form = wait_until(next(iter(racers)).solution, "the start")
        deadline = re.search(r'data-until="[^"]*"', host.screen)[0]
        twice = [racer for racer in racers for _ in range(2)]
        sending = pool.map(send, twice, [form] * len(twice))
        assert halfway.wait(60)
        server.kill()
        list(sending)
        server.start()
        assert {name for name, points in scores_in(host.screen).items() if points == 3} >= set(confirmed)
        list(pool.map(send, twice, [form] * len(twice)))

    assert scores_in(host.screen) == dict.fromkeys(names, 3)
    assert deadline in host.screen
    assert server.log == ""


def test_streams_tell_their_news_and_end_with_their_room_or_the_server(server):
    host, other = RaceHost(Visitor(server.url)), RaceHost(Visitor(server.url))
    racer = host.admit("Ana")
    with stream_of(racer, host.path) as refused:
        assert refused.status == 403
    with ExitStack() as streams:
        screen = streams.enter_context(stream_of(host.visitor, host.path))
        doomed = streams.enter_context(stream_of(other.visitor, other.path))
        phones = [streams.enter_context(stream_of(racer, racer.path)) for _ in range(10)]
        host.admit("Ben")
        hear(screen, 'data-player="Ben"')
        host.begin()
        for phone in phones:
            hear(phone, "/countdown")
        other.visitor.post(other.path + "delete/", {})
        assert b"Ana" not in doomed.read()

        assert server.stop() == 0

        # Had a worker been killed for lingering, these would be cut short, and fail to be read.
        assert all(b"Ana" not in phone.read() for phone in phones)
    assert server.log == ""
