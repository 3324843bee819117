"""In format 2 a transfer made a phone the heir of all that the sending device would ever make."""

import sqlite3
from contextlib import closing

import pytest

from games.session.cookie import Player
from tests.formats.test_format_2 import SESSION, STORED
from tests.hosting.visitor import Visitor
from tests.server import Server

COMPUTER, PHONE, TABLET = SESSION["cookies"]["player"], "p" * 32, "t" * 32
OLD_LIST, NEW_LIST = SESSION["list"].replace("/list/", "/lists/") + "edit/", "/es/lists/later/edit/"
OLD_ROOM, NEW_ROOM = f"/rooms/{SESSION['homework']}/", "/rooms/BCDFGHJKMN/"
# The stored rows are of 1 March. The phone received them on the 2nd, and the tablet on the 4th.
# On the 3rd somebody made a list and a room on the computer.
LATER = """
    INSERT INTO games_session VALUES ('{phone}', '2999-01-01'), ('{tablet}', '2999-01-01');
    INSERT INTO games_entry (name, format, value, written, session_id) VALUES
        ('salt', 2, '"a"', 1772452800, '{phone}'), ('makers', 2, '["{computer}"]', 1772452800, '{phone}'),
        ('salt', 2, '"b"', 1772625600, '{tablet}'),
        ('makers', 2, '["{phone}","{computer}"]', 1772625600, '{tablet}');
    UPDATE games_entry SET written = 1772539200 WHERE name = 'makers' AND session_id = '{computer}';
    INSERT INTO lexicon_wordlist VALUES
        (2, 'Later', 'es', 'later', 'later', 0, NULL, 'a', 'de', 0, 0, 'own', '2999-01-01',
        '{computer}', 0, '');
    INSERT INTO games_room VALUES
        (3, 'BCDFGHJKMN', 'circle', 'en', '{computer}', 'a', 'a', '2026-03-03 12:00:00',
        '2999-01-01 00:00:00', 0, 1, '[]');
    INSERT INTO games_roomhost VALUES (3, '{computer}', 3);
    INSERT INTO games_member VALUES (3, '{computer}', 'Teacher', 0, 'a', 3);
"""

pytestmark = pytest.mark.xdist_group("heirs")


@pytest.fixture(scope="module")
def device(tmp_path_factory):
    folder = tmp_path_factory.mktemp("heirs")
    ids = {"computer": Player(COMPUTER).id, "phone": Player(PHONE).id, "tablet": Player(TABLET).id}
    with closing(sqlite3.connect(folder / "tinygames.sqlite3")) as database:
        database.executescript((STORED / "database.sql").read_text(encoding="utf-8") + LATER.format(**ids))
    with Server(folder, workers=1, TINYGAMES_SECRET_KEY=SESSION["secret"]) as server:

        def with_cookie(cookie):
            visitor = Visitor(server.url)
            visitor.cookies["player"] = cookie
            return visitor

        yield with_cookie


def opens(visitor):
    pages = (OLD_LIST, OLD_ROOM, f"{OLD_ROOM}host/", NEW_LIST, NEW_ROOM, f"{NEW_ROOM}host/")
    return [visitor.get(page).status == 200 for page in pages]


@pytest.mark.parametrize("heir", [PHONE, TABLET])
def test_an_heir_keeps_what_existed_and_nothing_later(device, heir):
    assert opens(device(heir)) == [True] * 3 + [False] * 3
    assert opens(device(COMPUTER)) == [True] * 6


def test_a_released_backup_brings_what_existed_and_nothing_later(device):
    visitor, computer = device("b" * 32), device(COMPUTER)
    computer.get("/en/rooms/new/")
    later = computer.post("/en/rooms/new/", {"kind": "circle"}).headers["Location"]
    page = visitor.upload("/progress/restore/", "backup", (STORED / "backup.json").read_text())
    signed = page.text.partition('name="signed" value="')[2].partition('"')[0]
    visitor.post("/progress/restore/", {"signed": signed, "confirm": "bring"})
    assert (opens(visitor)[:3], visitor.get(later).status) == ([True] * 3, 403)
    visitor.post("/progress/forget/", {})
    assert (opens(computer), computer.get(later).status) == ([True] * 6, 200)


def test_erasing_the_old_device_leaves_what_the_heir_uses(device):
    old = device(COMPUTER)
    assert "Week 3" not in (warning := old.get("/progress/forget/").text)
    assert "Later" in warning
    old.post("/progress/forget/", {})
    assert opens(device(PHONE))[:3] == [True] * 3
    assert old.get("/es/list/later/").status == 404
