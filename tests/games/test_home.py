import pytest
from django.contrib.staticfiles import finders

from games.backends import MAIN_GAMES
from games.models import Heat
from tests.games.rooms.people import Host, new_list
from tests.games.ways.scriptless import Scriptless
from tests.markup import find, text
from tests.player import Player
from tests.words import add_words

pytestmark = pytest.mark.django_db


def card(player, game):
    [found] = find(player.page("/"), f"//li[contains(@class, '{game}')]")
    return found.xpath(".//@data-daily")[0], text(found.find("p"))


def test_a_newcomer_sees_the_date_each_games_daily_and_few_links(client, clock):
    page = client.get("/").text
    assert text(find(page, "//h1")[0]) == "Sunday 1 March"
    assert find(page, "//a[@data-daily]/@href") == [f"/en/{slug}/daily/" for slug in MAIN_GAMES]
    assert len(find(page, "//a[not(ancestor::details)] | //summary")) <= 15


def test_each_puzzle_shows_its_state_or_result(clock):
    add_words("otter")
    player = Player("/en/quintet/daily/")
    assert card(player, "quintet") == ("open", "Five letters, six tries.")
    player.guess("crane")
    assert card(player, "quintet") == ("begun", "Carry on")
    player.guess("otter")
    assert card(player, "quintet") == ("won", "✓ 2/6")


def test_the_streak_counts_days_with_any_daily_won(clock):
    add_words("otter")
    add_words("libro", language="es")
    player = Player("/en/quintet/daily/")
    player.guess("otter")
    clock.advance(days=1)
    player.tab("/es/quintet/daily/").guess("libro")
    clock.advance(days=1)
    player.tab("/en/quintet/daily/").lose()
    assert find(player.page("/"), "//*[@data-streak]/text()") == ["2"]
    clock.advance(days=1)
    assert "data-streak" not in player.page("/")


@pytest.mark.parametrize("game", ["quintet", "hangman"])
def test_a_daily_of_one_word_shows_no_score(game):
    add_words("otter")
    assert "Solved" not in text(find(Player(f"/en/{game}/daily/").board.html, "//*[@id='status']")[0])


def choose_level(player, level):
    browser = Scriptless(player.client).open(f"{player.url}options/")
    return browser.press(name=f"level-{player.url.split('/')[2]}", value=level).url


def test_a_games_level_is_its_own_and_applies_at_once_to_a_word_not_begun():
    add_words("otter", grade="A1")
    add_words("lemon", grade="C1")
    player = Player(level="A1")
    player.play("guess:otter", "next")
    assert choose_level(player, "C1") == player.url
    player.look()
    assert player.guess("lemon").answer == "lemon"
    assert player.tab("/en/hangman/").play(*(f"letter:{key}" for key in "oter")).answer == "otter"
    player.play("next", "guess:crane")
    choose_level(player, "A1")
    player.look()
    assert player.guess("lemon").answer == "lemon"


def test_the_settings_page_keeps_what_is_general_and_leaves_a_games_own_alone():
    add_words("otter")
    player = Player(difficulty="hard")
    page = Scriptless(player.client).open("/settings/")
    assert not page.page.find("input", name="difficulty")
    page.fill_in(theme="dark")
    options = player.page("/en/quintet/options/")
    assert find(options, "//*[@name='difficulty'][@aria-pressed='true']/@value") == ["hard"]


def test_homework_is_shown_until_it_is_done():
    host = Host(kind="homework", list=new_list("tiger").token, games="hangman")
    [ana] = host.admit("Ana")
    assert "Homework: Week 1" in text(find(ana.page("/"), "//a[@data-homework]")[0])
    ana.open("hangman")
    ana.solve()
    assert "data-homework" not in ana.page("/")


@pytest.mark.parametrize(("game", "raced"), [("quintet", "quintet-6"), ("hangman", "hangman")])
def test_the_race_form_offers_games_and_then_a_games_variants(game, raced):
    add_words("otter", "planet")
    form = Scriptless().open("/en/rooms/new/")
    assert [each["value"] for each in form.page.find("input", name="game")] == list(MAIN_GAMES)
    form.fill_in(game=game, **{"variant-quintet": "quintet-6"})
    assert Heat.objects.get().games == [raced]


@pytest.mark.parametrize("game", MAIN_GAMES)
def test_each_game_has_a_picture_for_its_shared_links(game):
    assert finders.find(f"previews/{game}.png")


def test_a_shared_link_has_a_title_and_a_picture(client):
    def preview(url):
        return find(client.get(url).text, "//meta[@property='og:title' or @property='og:image']/@content")

    add_words("otter")
    circle = Host(kind="circle", name="The Riveras")
    assert preview("/en/hangman/") == ["Hangman · English", "http://testserver/static/previews/hangman.png"]
    assert preview(f"/join/{circle.code}/") == ["The Riveras", "http://testserver/static/previews/site.png"]


def test_a_newcomer_is_shown_where_classes_and_signing_in_are(client):
    links = {each.get("href"): text(each) for each in find(client.get("/").text, "//nav//a")}
    assert "classes" in links["/en/rooms/new/"]
    assert "sign in" in links["/me/"]
