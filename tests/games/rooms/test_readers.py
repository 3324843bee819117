"""One room, in which everyone reads the meanings in a language of their own."""

import pytest
from django.test import Client

from games.views.rooms.live import TOPIC_HEADER, latest_updates
from lexicon.models import WordList
from tests.games.rooms.people import Host, Pupil, new_list

MEANINGS = {"en": "a striped cat", "de": "gestreifte Katze", "fr": "un chat rayé", "pt": "um gato listrado"}


@pytest.fixture
def pack():
    translations = {code: meaning for code, meaning in MEANINGS.items() if code != "en"}
    pack = new_list(
        "tigre", language="es", title="Animales", meaning=MEANINGS["en"], translations=translations
    )
    WordList.objects.update(topic="animals")
    return pack


def reading(code):
    client = Client()
    client.cookies["preferences"] = f"meanings={code}"
    return client


def admit(host, code):
    pupil = Pupil(host.code, reading(code))
    pupil.join(code)
    return pupil


def meanings_in(page):
    return [code for code, meaning in MEANINGS.items() if meaning in page]


@pytest.mark.parametrize("kind", ["race", "homework"])
def test_the_form_offers_the_starter_packs(pack, client, kind):
    page = client.get(f"/es/rooms/new/?kind={kind}").text
    assert pack.token in page.partition('<optgroup label="Starter packs">')[2]


def test_a_race_gives_each_their_own_prompt_and_words_and_the_wall_the_hosts(pack, clock):
    host = Host("es", reading("de"), list=pack.token, game="recall")
    pupils = {code: admit(host, code) for code in ("fr", "pt")}
    host.begin(clock)
    for code, pupil in pupils.items():
        assert meanings_in(pupil.home) == [code]
        pupil.skip()
    clock.advance(minutes=3)
    assert [meanings_in(pupil.home) for pupil in pupils.values()] == [["fr"], ["pt"]]
    topic = host.client.get(host.url + "stream/").headers[TOPIC_HEADER]
    for screen in host.page(), host.page("scores/"), latest_updates({topic: None})[topic].text:
        assert meanings_in(screen) == ["de"]
        assert "de.wiktionary.org" in screen


def test_homework_gives_the_pupils_hint_and_the_hosts_report_and_list(pack):
    host = Host("es", reading("de"), kind="homework", list=pack.token, games=["hangman"])
    pupil = admit(host, "fr")
    assert meanings_in(pupil.page(f"/rooms/{host.code}/1/")) == ["fr"]
    pupil.open("hangman")
    assert meanings_in(pupil.play("hint").html) == ["fr"]
    pupil.solve()
    assert meanings_in(host.page("report/1/")) == ["de"]
    for code in ("de", "pt"):
        host.client.cookies["preferences"] = f"meanings={code}"
        host.post("report/1/again/")
        made = WordList.objects.latest("pk")
        assert (made.meanings, made.words.get().meaning) == (code, MEANINGS[code])
    assert "Class: Animales" in host.client.get("/").text
