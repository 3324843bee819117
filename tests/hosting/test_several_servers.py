import secrets
from concurrent.futures import ThreadPoolExecutor
from copy import copy
from itertools import cycle

import pytest

from tests.hosting.visitor import MISSES, Visitor


def two_servers(new_server, url):
    """They start at once, and share nothing but the database and the secret."""
    shared = {"DATABASE_URL": url, "TINYGAMES_SECRET_KEY": secrets.token_urlsafe(48)}
    launched = [new_server(workers=1, **shared).launch() for _ in range(2)]
    return [server.wait() for server in launched]


@pytest.fixture
def servers(new_server, postgresql_url):
    return two_servers(new_server, postgresql_url)


def test_one_game_is_played_alternately_through_two_servers_that_began_on_an_empty_database(
    new_server, cluster
):
    servers = two_servers(new_server, cluster.new_database())
    visitor = Visitor(servers[0].url)
    visitor.look()

    for count, (word, server) in enumerate(zip(MISSES, cycle(reversed(servers))), start=1):
        visitor.url = server.url
        assert visitor.guess(word).guesses == MISSES[:count]

    assert visitor.board["phase"] == "over"
    assert [server.log for server in servers] == ["", ""]


def test_of_guesses_that_reach_two_servers_at_once_only_one_counts(servers):
    here = Visitor(servers[0].url)
    for count in range(1, 6):
        first, second = here.move_fields(f"guess:{MISSES[count]}"), here.move_fields("guess:zzzzz")
        there = copy(here)
        there.url = servers[1].url
        with ThreadPoolExecutor(2) as pool:
            replies = list(pool.map(Visitor.send, [here, there], [first, second]))

        assert sorted(reply.board["verdict"] for reply in replies) == ["accepted", "stale"]
        assert len(here.look().guesses) == count


def test_a_staff_login_holds_on_every_server(servers):
    staff = Visitor(servers[0].url)
    staff.become_administrator(servers[0])

    staff.url = servers[1].url

    assert staff.get("/admin/").status == 200
