"""What format 1 stored must open in every later version. The files in `1/` are never changed or remade."""

import json
import re
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command

from games.players.record import Record
from games.session import formats
from lexicon.models import Word
from tests.formats.playing import play
from tests.hosting.visitor import Visitor
from tests.player import Board, Player
from tests.words import add_words

STORED = Path(__file__).parent / "1"
SESSION = json.loads((STORED / "session.json").read_text())

pytestmark = pytest.mark.xdist_group("format 1")


def test_an_open_quintet_goes_on_at_its_difficulty(player):
    page = player.get("/en/quintet/").text
    assert (Board(page).rows, Board(page).score, 'class="dark' in page) == (["GA--A"], 1, True)
    assert play(player, "/en/quintet/", "guess:zzzzz").notice == "Letter 1 must be O."
    assert play(player, "/en/quintet/", "guess:otter").score == 2


def test_a_paused_jumble_keeps_its_time_score_and_tiles(player):
    board = play(player, "/en/jumble/", "resume")
    assert (board.text_of("data-clock"), board.score, board.text_of('data-slot="0"')) == ("62", 1, "O")


def test_an_open_hangman_keeps_its_letters_and_lives(player):
    board = play(player, "/de/hangman/", *(f"letter:{key}" for key in "kfig"))
    assert (board.answer, board.text_of("data-lives")) == ("Käfig", "6")


def test_the_daily_and_the_missed_words_are_kept(player):
    assert Board(player.get("/en/quintet/daily/2026-03-01/").text).answer == "otter"
    assert re.search(
        r'2026-03-01/"[^>]*data-daily="won"', player.get("/en/quintet/calendar/2026-03-01/").text
    )
    assert "otter" in player.get("/en/missed/").text
    assert play(player, "/en/recall/practice/", "guess:otter").score == 1


def test_links_still_lead_where_they_did(server):
    friend = Visitor(server.url)
    assert play(friend, SESSION["challenge"], "guess:otter").answer == "otter"
    assert "It is a draw." in friend.get(SESSION["challenge"]).text
    assert "Week 3: food" in friend.get(SESSION["list"]).text


def test_the_curators_work_is_kept(server):
    words = server.run("export_words", "--language", "en").stdout.splitlines()
    assert {"otter,a curator's meaning,live", "crane,a thing to find,retired"} <= set(words)
    assert "soup" in server.run("export_words", "--language", "en", "--list", "food").stdout


@pytest.mark.django_db
def test_a_players_backup_restores(client, settings):
    settings.SECRET_KEY = SESSION["secret"]
    file = SimpleUploadedFile("backup.json", (STORED / "backup.json").read_bytes())
    client.post("/progress/restore/", {"backup": file, "confirm": "bring"})
    record = client.get("/en/statistics/").context["games"][0]["record"]
    assert (record.played, record.won, record.tries) == (3, 2, {1: 2})
    add_words("otter")
    assert 'data-due="1"' in client.get("/en/").text
    Player("/en/quintet/", client).lose()
    figures = client.get("/en/statistics/").context["games"][0]
    tallies = {name: (each.played, each.won) for name, each in figures["tallies"].items()}
    assert tallies == {"earlier": (3, 2), "endless": (1, 0), "daily": (0, 0), "lists": (0, 0)}
    assert (figures["days"], figures["daily_percent"]) == (1, 100)


@pytest.mark.django_db
def test_an_export_imports():
    call_command("import_words", STORED / "export.csv", "--language", "en", "--approve")
    assert dict(Word.objects.values_list("keys", "status")) == {"crane": "retired", "otter": "live"}


def test_an_entry_passes_through_each_later_upgrade(monkeypatch):
    upgrades = {
        1: [lambda name, value: value.update(played=7)],
        2: [lambda name, value: value.update(won=len(name))],
    }
    monkeypatch.setattr(formats, "FORMAT", 3)
    monkeypatch.setattr(formats, "UPGRADES", upgrades)
    assert formats.decode("record", 1, '{"tries": {"2": 1}}', Record) == Record(7, 6, {2: 1})
    assert formats.decode("record", 2, "{}", Record) == Record(0, 6)
