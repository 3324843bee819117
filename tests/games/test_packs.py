"""A starter pack names public words."""

from io import StringIO

import pytest
from django.core.management import call_command

from games.models import ReviewCard
from games.players.lists import as_entry, entries_of
from lexicon.curating.lists import set_entries
from lexicon.importing.entries import Entry
from lexicon.models import Pick, Word, WordList
from tests.editor import send
from tests.games.rooms.people import Host
from tests.player import Player
from tests.staff import WORDS, signed_in
from tests.words import add_words

pytestmark = pytest.mark.django_db


@pytest.fixture
def pack():
    pack = WordList.objects.create(title="Animales", slug="animals", language="es", topic="animals")
    add_words("gato", language="es", article="el", meaning="cat", translations={"fr": "chat"})
    add_words("oso polar", language="es", meaning="white bear", plain_translations={"en": "polar bear"})
    add_words("perro", language="es", article="el", meaning="dog")
    for keys in ("osopolar", "gato"):
        Pick.objects.create(word_list=pack, word=Word.objects.get(keys=keys))
    return pack


def held(pack, reader="en"):
    return [(each.spelling, each.meaning) for each in entries_of(WordList.objects.get(pk=pack.pk), reader)]


def test_a_correction_or_retirement_of_the_public_word_reaches_the_pack(pack):
    assert held(pack) == [("oso polar", "white bear"), ("gato", "cat")]
    Word.objects.filter(keys="gato").update(translations={"fr": "matou"})
    Word.objects.filter(keys="osopolar").update(status="retired")
    assert held(pack, "fr") == [("gato", "matou")]


def test_a_word_saved_from_a_pack_is_the_public_word_and_outlives_the_pack(pack, client):
    client.post(pack.get_absolute_url() + "save/", {"save": "gato"})
    pack.delete()
    assert ReviewCard.objects.get().word_id == Word.objects.get(keys="gato").pk
    assert "gato" in client.get("/es/missed/").text


def test_the_editor_names_what_is_public_and_keeps_the_rest_as_the_packs_own(pack):
    curator = signed_in("Curators", "curator")
    page = curator.get(f"/es/lists/{pack.token}/edit/")
    send(curator, send(curator, page, "check", pasted="el perro - dog\nel lince - lynx"))
    assert [word for word, _ in held(pack)] == ["oso polar", "gato", "perro", "lince"]
    assert list(pack.words.values_list("keys", flat=True)) == ["lince"]


def test_an_entry_changed_or_removed_in_the_pack_leaves_the_public_word_alone(pack):
    bear, cat = map(as_entry, entries_of(pack))
    set_entries(pack, [cat._replace(meaning="tomcat"), Entry(0, "perro")], replaced={bear.id, cat.id})
    assert held(pack) == [("perro", "dog"), ("gato", "tomcat")]
    assert held(pack, "fr")[1] == ("gato", "chat")
    assert set(Word.objects.filter(word_list=None).values_list("meaning", flat=True)) == {
        "cat",
        "white bear",
        "dog",
    }


def test_every_export_of_a_pack_has_its_title_and_words_in_order(pack, client):
    printed = StringIO()
    call_command("export_words", "--language", "es", "--list", "animals", "--full", stdout=printed)
    from_admin = signed_in("Curators", "curator").get(f"{WORDS}export/", {"list": pack.pk})
    assert "list-animales-es" in from_admin.headers["Content-Disposition"]
    for text in printed.getvalue(), from_admin.text, client.get(pack.get_absolute_url() + "export/").text:
        rows = text.splitlines()[1:]
        assert [(row.split(",")[0], "Animales" in row) for row in rows] == [
            ("oso polar", True),
            ("gato", True),
        ]


def test_an_import_into_a_pack_repeats_no_word_and_corrects_the_public_one(pack, tmp_path):
    (tmp_path / "words.csv").write_text("word,meaning\ngato,house cat\n")
    options = ["--language", "es", "--list", "animals", "--update-meanings", "--meanings", "en"]
    held(pack)
    call_command("import_words", tmp_path / "words.csv", *options, stdout=StringIO(), stderr=StringIO())
    assert (held(pack)[1:], pack.words.count()) == ([("gato", "house cat")], 0)


def test_the_admin_lists_and_counts_a_packs_words(pack):
    curator = signed_in("Curators", "curator")
    page = curator.get(WORDS, {"list": pack.pk}).text
    assert ("oso polar" in page, "perro" in page) == (True, False)
    assert "<b>2</b> Recall" in curator.get(f"/admin/lexicon/wordlist/{pack.pk}/change/").text


def test_a_study_sheet_shows_the_translation_and_a_test_asks_by_the_clue(pack, client):
    study, test = (client.get(f"{pack.get_absolute_url()}print/{sheet}/").text for sheet in ("study", "test"))
    assert ("polar bear" in study, "white bear" in study) == (True, False)
    assert ("polar bear" in test, "white bear" in test) == (False, True)


def test_a_pack_is_played_and_set_as_homework(pack):
    player = Player(f"/es/recall/list/{pack.token}/")
    assert player.play("skip").answer in ("gato", "oso polar")
    host = Host("es", kind="homework", list=pack.token, games=["recall"])
    assert {each.spelling for each in host.room.heats.get().answers["recall"]} == {"gato", "oso polar"}
