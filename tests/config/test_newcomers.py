import pytest
from django.core.cache import cache
from django.test import Client

from games import limits
from games.models import SessionRow
from tests.player import Player
from tests.words import add_words

# Only ever written in a request's metadata. The ranges kept for examples would count as private.
SCHOOL, ELSEWHERE = "11.0.0.1", "11.0.0.2"


@pytest.fixture(autouse=True)
def _two_newcomers_a_day(db, monkeypatch):
    monkeypatch.setattr(limits, "NEWCOMERS_A_DAY", 2)
    cache.clear()
    add_words("crane")


def visitor_at(address):
    return Player(client=Client(raise_request_exception=False, REMOTE_ADDR=address))


def first_move(address):
    visitor = visitor_at(address)
    return visitor.client.post(visitor.action, visitor.board.form("guess:aaaaa")).status_code


def test_a_flood_of_newcomers_stores_no_more_and_troubles_nobody_else():
    regular = visitor_at(SCHOOL)
    regular.guess("aaaaa")

    assert [first_move(SCHOOL) for _ in range(3)] == [302, 429, 429]

    assert SessionRow.objects.count() == 2
    assert len(regular.guess("bbbbb").rows) == 2
    assert first_move(ELSEWHERE) == 302


@pytest.mark.parametrize(
    "addresses", [["2a00:0:1:1::1", "2a00:0:1:2::1", "2a00:0:1:3::1"], [SCHOOL, SCHOOL, f"::ffff:{SCHOOL}"]]
)
def test_one_subscribers_addresses_count_as_one(addresses):
    assert [first_move(address) for address in addresses] == [302, 302, 429]


@pytest.mark.parametrize("address", ["127.0.0.1", "192.168.1.20", "::1", ""])
def test_the_hosts_own_network_has_no_limit(address):
    assert [first_move(address) for _ in range(3)] == [302] * 3
