import re

import pytest
from django.test import Client
from django.utils.html import escape

from lexicon.languages import LANGUAGES
from lexicon.models import WordList
from tests.markup import find, texts
from tests.player import Player
from tests.words import add_words

pytestmark = pytest.mark.django_db


def test_every_link_leads_to_a_page(clock):
    add_words("otter")
    player = Player()
    player.lose()
    player.tab("/en/quintet/daily/").guess("otter")
    seen, waiting = set(), {"/"}
    while waiting:
        seen.add(url := waiting.pop())
        response = player.client.get(url)
        assert response.status_code == 200, url
        if response.get("Content-Type").startswith("text/html"):
            links = re.findall(r'(?:href|src)="(/[^"#]*)', response.content.decode())
            waiting |= {
                link for link in links if not re.match(r"/(es|fr|de)/|.*daily/2026-0[12]", link)
            } - seen
    assert {"/en/quintet/coach/", "/en/jumble/relaxed/", "/progress/forget/", "/en/hangman/practice/"} <= seen


@pytest.mark.parametrize(
    ("accepted", "text"),
    [("es-MX", "Pista"), ("fr", "Indice"), ("de-AT,en;q=0.5", "Tipp"), ("pt-BR", "Dica"), ("ja", "Hint")],
)
def test_the_interface_follows_the_browser_and_not_the_words(client, accepted, text):
    add_words("libro", language="es")
    page = client.get("/es/quintet/", headers={"Accept-Language": accepted}).text
    assert texts(page, "//*[@data-action='hint']") == [text]


def test_the_interface_can_be_set_apart(client):
    add_words("Käfig", language="de")
    page = Player("/de/quintet/", client, interface="fr").guess("zzzzz", "käfig").html
    assert "Mot suivant" in page
    assert 'aria-label="K, vert, bien placée"' in page
    assert 'translate="no" lang="de"' in page


def test_home_offers_the_language_last_played():
    add_words("Käfig", language="de")
    assert 'href="/de/jumble/daily/"' in Player("/de/quintet/").page("/")


def test_the_language_chosen_at_home_outlasts_settings_and_a_challenge_in_another(client):
    client.get("/es/")
    client.post("/settings/", {"theme": "dark"})
    link = Client().post("/fr/challenge/", {"word": "pomme", "game": "hangman"}).url.partition("link/")[0]
    friend = Player(link, client)
    assert 'href="/es/jumble/daily/"' in friend.page(
        find(friend.board.html, "//a[@aria-label='All games']/@href")[0]
    )


def test_a_classs_list_is_never_left_with_no_way_back(client):
    word_list = WordList.objects.create(title="Week 3", slug="week", language="de")
    add_words("Käfig", language="de", word_list=word_list)
    link = f'href="{word_list.get_absolute_url()}"'
    pupil = Player(f"/de/quintet/list/{word_list.token}/")
    assert link in pupil.board.html
    assert 'data-action="language"' not in pupil.board.html
    pupil.guess("zzzzz")
    assert f"{link}><bdi>Week 3<" in pupil.page("/")
    assert 'href="/en/jumble/daily/"' in pupil.page("/")
    assert link not in client.get("/de/").content.decode()


def test_a_bad_setting_is_refused_and_a_bad_cookie_ignored(client):
    assert "valid choice" in client.post("/settings/", {"theme": '"><b>'}).content.decode()
    client.cookies["preferences"] = "theme=%22%3E%3Cb%3E&difficulty=silly&interface=xx&words=yy"
    assert '<html lang="en" class=" ">' in client.get("/").content.decode()


def test_the_level_setting_reaches_the_deal():
    add_words("crane", "lemon", "shape", level="hard")
    add_words("otter", level="easy")
    assert Player(level="easy").play("guess:otter", "next", "guess:otter", "next", "guess:otter").score == 3


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
def test_help_shows_a_repeated_letter_in_each_language(client, language):
    page = client.get(f"/{language.code}/help/").content.decode()
    assert (
        "".join(texts(page, "//*[@role='img'][@aria-label][@lang='en']")) == language.example["guess"].upper()
    )
    assert "data-mark" not in page


@pytest.mark.parametrize("url", ["/xx/quintet/", "/en/chess/", "/en/quintet/relaxed/", "/en/hangman/coach/"])
def test_an_unknown_page_is_friendly_and_translated(client, url):
    add_words("otter")
    response = client.get(url, headers={"Accept-Language": "de"})
    assert (response.status_code, "Diese Seite gibt es nicht" in response.content.decode()) == (404, True)


@pytest.mark.parametrize(("asked", "shown"), [("0001-01-01", "January 2026"), ("9999-12-31", "March 2026")])
def test_the_calendar_keeps_to_the_days_there_have_been(client, clock, asked, shown):
    assert f">{shown}</h2>" in client.get(f"/en/jumble/calendar/{asked}/").content.decode()


def test_help_and_settings_lead_back_to_the_game_that_they_were_opened_from(clock):
    add_words("otter")
    player = Player("/en/quintet/daily/")
    page = player.page(re.search(r'href="([^"#]*help/[^"#]*)', player.board.html)[1])
    assert f'href="{player.action}">Back to the game' in page
    settings = re.search(r'href="(/settings/[^"]*)', page)[1]
    assert f'href="{player.action}">Back to the game' in player.page(settings)
    assert player.client.post(settings, {"theme": "dark"}).url == player.action


@pytest.mark.parametrize(
    "address",
    ["https://example.org/", "//example.org/", "/\\example.org", "javascript:1", "/admin/\n", "settings"],
)
def test_the_way_back_is_only_ever_a_page_of_the_site(client, address):
    assert client.post("/settings/", query_params={"next": address}).url == "/settings/"


def test_the_notice_is_a_page_with_a_way_back_and_a_text_file(client):
    page, text = (client.get(url).content.decode() for url in ("/notice/", "/notice.txt"))
    assert (escape(text) in page, 'href="/help/"' in page) == (True, True)


@pytest.mark.parametrize("interface", ["es", "fr", "de", "pt"])
def test_the_settings_call_each_language_by_its_own_name(client, interface):
    page = client.get("/settings/", headers={"Accept-Language": interface}).text
    for name in "English", "Español", "Français", "Deutsch", "Português":
        assert page.count(f"<span>{name}</span>") == 2
