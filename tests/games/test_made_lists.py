import pytest
from django.utils import timezone

from config.operations import pruning
from games import limits
from games.players.lists import ListRefused, entries_of, make_list
from games.session.cookie import Player
from games.session.store import locked
from lexicon.languages import LANGUAGES
from lexicon.models import Word, WordList
from lexicon.piles import Answer

pytestmark = pytest.mark.django_db

BEACH = Answer("playa", "playa", "beach", "la")


def make(player, title="Week 3", answers=(BEACH,)):
    with locked(player) as session:
        return make_list(session, title, LANGUAGES["es"], "en", answers)


def test_the_same_call_twice_makes_one_list():
    player = Player.new()
    assert make(player) == make(player) != make(Player.new())
    assert [(each.article, each.spelling, each.meaning) for each in entries_of(make(player))] == [
        ("la", "playa", "beach")
    ]


def test_a_player_an_address_and_a_list_each_have_a_limit(monkeypatch):
    monkeypatch.setattr(limits, "LISTS", 1)
    monkeypatch.setattr(limits, "LISTS_AN_ADDRESS", limits.Quota("lists", 2))
    player = Player.new("192.0.2.1")
    with pytest.raises(ListRefused, match="up to 500 entries"):
        make(player, answers=[BEACH] * 501)
    make(player)
    with pytest.raises(ListRefused, match="up to 1 lists"):
        make(player, "Another")
    make(Player.new("192.0.2.1"))
    with pytest.raises(ListRefused, match="this network"):
        make(Player.new("192.0.2.1"))
    make(Player.new("192.0.2.2"))
    assert WordList.objects.count() == 3


def test_a_players_list_expires_after_400_days_unused(client, clock, monkeypatch):
    monkeypatch.setattr(pruning, "REST_SECONDS", 0)
    used, _unused = make(Player.new()), make(Player.new())
    staffs = WordList.objects.create(title="Staff", language="es", slug="staff")
    clock.advance(days=400)
    pruning.prune()
    assert WordList.objects.count() == 3
    client.get(used.get_absolute_url())
    clock.advance(days=1)
    pruning.prune()
    assert set(WordList.objects.all()) == {used, staffs}
    assert Word.objects.get().word_list.last_used < timezone.now().date()
