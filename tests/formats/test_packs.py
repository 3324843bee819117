"""Format 2's packs had entries of their own. Here its stored list, with homework and cards, is made one."""

import json
import sqlite3
from contextlib import closing

import pytest

from tests.formats.playing import play
from tests.formats.test_format_2 import SESSION, STORED
from tests.server import Server

pytestmark = pytest.mark.xdist_group("format 2 packs")

PACK = {
    "playa": {"spelling": "playa", "article": "la", "meaning": "Strand"},
    "camarero": {"spelling": "camarero", "article": "el/la", "meaning": "what a curator has changed"},
    "cuantocuesta": {"spelling": "¿Cuánto cuesta?", "meaning": "Wie viel kostet das?"},
    "navidad": {"spelling": "Navidad", "article": "la", "meaning": "Weihnachten"},
    "hotel": {"spelling": "hotel", "article": "el", "meaning": "Unterkunft"},
}
PUBLIC = {keys: {"spelling": keys, "meaning": "as shipped"} for keys in ("playa", "navidad", "hotel")}
AS_A_PACK = f"""
    UPDATE lexicon_wordlist SET topic = 'beach';
    INSERT INTO lexicon_word (id, language, spelling, keys, article, meaning, level, status, word_list_id)
    VALUES
        (7, 'es', 'Navidad', 'navidad', 'la', 'Weihnachten', 'easy', 'live', 1),
        (8, 'es', 'hotel', 'hotel', 'el', 'Unterkunft', 'easy', 'live', 1),
        (9, 'es', 'playa', 'playa', 'la', 'the curator’s beach', 'easy', 'live', NULL),
        (10, 'es', 'navidad', 'navidad', 'la', 'as shipped', 'easy', 'live', NULL),
        (11, 'es', 'hotel', 'hotel', 'el', 'as shipped', 'easy', 'retired', NULL);
    INSERT INTO games_wordplay VALUES (2, 'recall', 2, 1, 3, 0, 4), (3, 'recall', 5, 5, 5, 0, 9);
    INSERT INTO games_report VALUES (1, 'meaning', 2, 4, 'de');
    INSERT INTO lexicon_shipment (language, digest, words, blocked, packs)
    VALUES ('es', '', '{json.dumps(PUBLIC)}', '{{}}', '{json.dumps({"beach": PACK})}');
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packs")
    with closing(sqlite3.connect(folder / "tinygames.sqlite3")) as database:
        database.executescript((STORED / "database.sql").read_text(encoding="utf-8") + AS_A_PACK)
    with Server(folder, workers=1, TINYGAMES_SECRET_KEY=SESSION["secret"]) as server:
        yield server


def rows(server, query):
    with closing(sqlite3.connect(server.data_dir / "tinygames.sqlite3")) as database:
        return database.execute(query).fetchall()


def test_entries_give_way_to_public_words_unless_a_curator_has_changed_either(server):
    named = "SELECT word_id, spelling FROM lexicon_pick p JOIN lexicon_word w ON w.id = word_id"
    picks = rows(server, f"{named} WHERE p.word_list_id = 1 ORDER BY p.id")
    assert picks == [(9, "playa"), (6, "¿Cuánto cuesta?"), (10, "Navidad")]
    own = rows(server, "SELECT id, meaning FROM lexicon_word WHERE word_list_id = 1")
    assert sorted(own) == [(5, "Kellner"), (8, "Unterkunft")]


def test_an_entry_that_became_public_has_all_that_is_shipped_for_it(server):
    [(grade, example)] = rows(server, "SELECT grade, example FROM lexicon_word WHERE keys = 'cuantocuesta'")
    assert (grade, "[" in example) == ("A1", True)


def test_saved_words_plays_and_reports_follow_their_entry(server, player):
    assert rows(server, "SELECT word_id FROM games_reviewcard WHERE language = 'es' ORDER BY id") == [
        (9,),
        (5,),
        (6,),
    ]
    assert rows(server, "SELECT plays, solves FROM games_wordplay WHERE word_id IN (4, 9)") == [(7, 6)]
    assert rows(server, "SELECT word_id, players FROM games_report") == [(9, 2)]
    page = player.get("/es/missed/").text
    assert all(word in page for word in ("playa", "camarero", "¿Cuánto cuesta?"))


def test_the_link_an_open_run_and_the_homework_go_on(player):
    assert "Navidad" in player.get(SESSION["list"]).text
    board = play(player, SESSION["list"].replace("/list/", "/recall/list/"), "guess:cuanto cuesta")
    assert board.answer == "¿Cuánto cuesta?"
    heading, pupil = player.get(f"/rooms/{SESSION['homework']}/host/report/1/csv/").text.splitlines()[:2]
    assert ("la playa" in heading, "First try" in pupil) == (True, True)
