import pytest
from django.test import Client

from games import limits
from games.models import QuotaUse, SessionRow, WordRequest
from tests.player import Player
from tests.words import add_words

# Only ever written in a request's metadata. The ranges kept for examples would count as private.
SCHOOL, ELSEWHERE = "11.0.0.1", "11.0.0.2"


@pytest.fixture(autouse=True)
def _a_word(db, clock):
    add_words("crane")


@pytest.fixture
def allow_two(monkeypatch):
    return lambda name: monkeypatch.setattr(limits, name, getattr(limits, name)._replace(most=2))


@pytest.fixture
def two_newcomers(allow_two):
    allow_two("NEWCOMERS_AN_ADDRESS")


def visitor_at(address):
    return Player(client=Client(raise_request_exception=False, REMOTE_ADDR=address))


def first_move(address):
    visitor = visitor_at(address)
    return visitor.client.post(visitor.action, visitor.board.form("guess:aaaaa")).status_code


def test_a_flood_of_newcomers_stores_no_more_and_troubles_nobody_else(two_newcomers):
    regular = visitor_at(SCHOOL)
    regular.guess("aaaaa")

    assert [first_move(SCHOOL) for _ in range(3)] == [302, 429, 429]

    assert SessionRow.objects.count() == 2
    assert len(regular.guess("bbbbb").rows) == 2
    assert first_move(ELSEWHERE) == 302


@pytest.mark.parametrize(
    "addresses", [["2a00:0:1:1::1", "2a00:0:1:2::1", "2a00:0:1:3::1"], [SCHOOL, SCHOOL, f"::ffff:{SCHOOL}"]]
)
def test_one_subscribers_addresses_count_as_one(two_newcomers, addresses):
    assert [first_move(address) for address in addresses] == [302, 302, 429]


@pytest.mark.parametrize("address", ["127.0.0.1", "192.168.1.20", "::1", ""])
def test_the_hosts_own_network_has_no_limit(two_newcomers, address):
    assert [first_move(address) for _ in range(3)] == [302] * 3


@pytest.mark.parametrize("flooder", [SCHOOL, "127.0.0.1"])
def test_a_flood_of_links_spends_only_its_own_addresss_share(allow_two, clock, flooder):
    def ask_without_a_cookie(address):
        form = {"word": "crane", "game": "quintet"}
        return Client(REMOTE_ADDR=address).post("/en/challenge/", form).status_code

    allow_two("CHALLENGES_AN_ADDRESS")
    assert [ask_without_a_cookie(flooder) for _ in range(3)] == [302, 302, 429]
    assert ask_without_a_cookie(ELSEWHERE) == 302

    clock.now += limits.CHALLENGES_AN_ADDRESS.period
    assert ask_without_a_cookie(flooder) == 302


def test_a_flood_of_word_requests_ends_but_its_address_may_still_second_one(allow_two):
    allow_two("WORD_REQUESTS_AN_ADDRESS")
    visitor_at(ELSEWHERE).play("vouch:zorpy")

    notices = [
        visitor_at(SCHOOL).play(f"vouch:{keys}").notice for keys in ("aaaaa", "bbbbb", "ccccc", "zorpy")
    ]

    assert ["Thank you" in notice for notice in notices] == [True, True, False, True]
    assert dict(WordRequest.objects.values_list("keys", "players")) == {"zorpy": 2, "aaaaa": 1, "bbbbb": 1}


def test_one_address_can_hold_at_most_half_of_the_sites_links():
    quota = limits.CHALLENGES_AN_ADDRESS
    assert quota.most * (limits.CHALLENGE_LIFETIME / quota.period + 1) <= limits.CHALLENGES / 2


def test_a_count_names_no_address_and_cannot_be_followed_to_the_next_day(clock):
    first_move(SCHOOL)
    clock.advance(days=1)
    first_move(SCHOOL)

    buckets = {key.rpartition("/")[2] for key in QuotaUse.objects.values_list("key", flat=True)}
    assert [len(bucket) for bucket in buckets] == [4, 4]
