"""What format 2 stored must open in every later version. The files in `2/` are never changed or remade."""

import csv
import json
from datetime import UTC, datetime
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command

from lexicon.models import Word
from tests.formats.playing import play
from tests.hosting.visitor import Visitor
from tests.player import Board
from tests.words import add_words

STORED = Path(__file__).parent / "2"
SESSION = json.loads((STORED / "session.json").read_text())

pytestmark = pytest.mark.xdist_group("format 2")


def test_two_open_boards_go_on(player):
    assert play(player, "/de/quintet-x2/", "guess:käfig").phase == "revealed"


def test_a_hinted_phrase_goes_on(player):
    url = SESSION["list"].replace("/list/", "/recall/list/")
    assert "Wie viel kostet das?" in player.get(url).text
    board = play(player, url, "guess:cuanto cuesta")
    assert (board.answer, board.score) == ("¿Cuánto cuesta?", 0)


def test_the_daily_and_the_review_are_kept_in_the_readers_language(player):
    assert Board(player.get("/en/quintet/daily/2026-03-01/").text).rows == ["-----", "GGGGG"]
    assert "le mot du conservateur" in player.get("/en/missed/").text
    assert 'data-due="3"' in player.get("/es/missed/").text


def test_rooms_keep_their_members_and_results(player):
    assert "First try" in player.get(f"/rooms/{SESSION['homework']}/host/report/1/csv/").text.splitlines()[1]
    assert "Mum" in player.get(f"/rooms/{SESSION['circle']}/").text


def test_links_still_lead_where_they_did(server):
    friend = Visitor(server.url)
    assert play(friend, SESSION["challenge"], "guess:otter").answer == "otter"
    assert "Week 3: beach" in friend.get(SESSION["list"]).text
    assert 'value="el/la"' in friend.get(SESSION["editor"]).text


@pytest.mark.django_db
def test_a_players_backup_restores_with_its_dates(client, settings, clock):
    settings.SECRET_KEY = SESSION["secret"]
    add_words("otter")
    file = SimpleUploadedFile("backup.json", (STORED / "backup.json").read_bytes())
    client.post("/progress/restore/", {"backup": file, "confirm": "bring"})
    assert "data-due" not in client.get("/en/").text
    clock.now = datetime(2026, 3, 3, tzinfo=UTC)
    assert 'data-due="1"' in client.get("/en/").text


@pytest.mark.django_db
def test_exports_import():
    call_command("import_words", STORED / "export.csv", "--language", "de", "--approve")
    call_command("import_words", STORED / "list.csv", "--language", "es", "--list", "beach", "--approve")
    assert {("der", "Käfig", ""), ("el/la", "camarero", "-a"), ("", "¿Cuánto cuesta?", "")} < set(
        Word.objects.values_list("article", "spelling", "note")
    )


def test_a_homework_room_is_a_class_with_its_results_in_the_gradebook(player):
    room = f"/rooms/{SESSION['homework']}/"
    assert "Class " in player.get(f"{room}host/").text
    [report] = csv.reader(player.get(f"{room}host/report/1/csv/").text.splitlines()[1:])
    [row] = csv.reader(player.get(f"{room}host/gradebook/csv/").text.splitlines()[1:])
    assert row == [report[0], report[7], report[7], "Begun"]
    assert 0 < int(row[1]) < 100
