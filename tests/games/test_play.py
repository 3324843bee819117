import re
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy

import brotli
import pytest
from django.db import connection
from django.test import Client

from games.backends import GAMES
from games.models import SessionRow
from lexicon.languages import LANGUAGES
from lexicon.models import Word
from tests.markup import find
from tests.player import Board, Player
from tests.words import ONE_WORD_GAMES, SAMPLE_WORDS, add_words

pytestmark = pytest.mark.django_db
PAGES = [
    "/",
    "/help/",
    "/settings/",
    "/progress/",
    "/en/statistics/",
    "/en/quintet/coach/",
    "/en/quintet/summary/",
]


@pytest.fixture
def player():
    add_words("otter")
    return Player()


def test_looking_stores_nothing_and_neither_does_a_refused_move(player):
    for url in [*PAGES, *(f"/en/{game}/{mode}" for game in GAMES for mode in ("", "daily/"))]:
        player.page(url)
    player.guess("abc")
    assert not SessionRow.objects.exists()
    player.guess("crane")
    assert SessionRow.objects.count() == 1


def test_the_first_board_is_the_same_on_every_look():
    add_words("fish", "otter", "garden", "kitchen", "elephant")
    player = Player("/en/hangman/")
    assert len({player.look().round for _ in range(5)}) == 1
    assert player.play("letter:e").verdict == "accepted"


def test_a_first_guess_on_a_word_that_has_since_changed_is_stale(player):
    Word.objects.update(status="retired")
    add_words("crane")
    assert (player.guess("lemon").verdict, player.board.rows) == ("stale", [])


@pytest.mark.parametrize("game", ONE_WORD_GAMES)
@pytest.mark.parametrize("code", LANGUAGES)
def test_the_answer_stays_on_the_server_until_the_word_ends(game, code):
    [word] = add_words(SAMPLE_WORDS[code], language=code)
    player = Player(f"/{code}/{game}/")
    responses = [player.client.get(player.url)]
    for move in ["start", "guess:zzzzz", "letter:z", "place:0", "hint", "hint", "pause", "resume"]:
        responses.append(
            player.client.post(player.url, player.look().form(move), headers={"HX-Request": "true"})
        )
    responses += [player.client.get(player.url + page, follow=True) for page in ("", "summary/", "coach/")]
    for response in responses:
        sent = f"{response.headers}{response.cookies}{response.content.decode()}".lower()
        assert word.keys not in sent
        assert word.spelling.lower() not in sent


def test_a_finished_word_shows_its_spelling_article_meaning_and_link():
    add_words("Käfig", language="de", article="der", meaning="<b>x</b>")
    board = Player("/de/quintet/").guess("kafig", "Ka\N{COMBINING DIAERESIS}fig")
    assert (board.rows, board.answer) == (["G-GGG", "GGGGG"], "Käfig")
    for expected in ("<small>der ", "&lt;b&gt;x&lt;/b&gt;", "https://en.wiktionary.org/wiki/K%C3%A4fig"):
        assert expected in board.html


def test_the_run_and_the_best_run_are_kept(player):
    player.play("guess:otter", "next", "guess:otter", "next")
    assert (player.lose().score, player.play("next").score, player.look().text_of("data-best")) == (2, 0, "2")


def test_each_language_keeps_its_own_game(player):
    add_words("libro", language="es")
    player.guess("crane")
    assert player.tab("/es/quintet/").guess("lapiz").rows == ["G--A-"]
    assert player.look().rows == ["-A--A"]


def test_the_language_button_cycles_through_all_five(client):
    for code, word in SAMPLE_WORDS.items():
        add_words(word, language=code)
    following = [client.get(f"/{code}/hangman/").context["next_language_url"] for code in LANGUAGES]
    assert following == [f"/{code}/hangman/" for code in ("es", "fr", "de", "pt", "en")]


def test_editing_the_list_does_not_disturb_a_word_in_play(player):
    player.guess("crane")
    Word.objects.all().delete()
    assert player.guess("otter").answer == "otter"
    assert "no words" in player.play("next").notice
    add_words("lemon")
    assert (player.play("next", "guess:lemon").score) == 2


@pytest.mark.parametrize("url", ["/en/quintet/", "/en/jumble/daily/", "/en/hangman/"])
def test_an_empty_pool_gives_a_clear_page(client, url):
    assert "There are no words to play here" in client.get(url).content.decode()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"move": "guess:abc"}, "five letters"),
        ({"move": "guess:größe"}, "not on this keyboard"),
        ({"move": "guess:" + "a" * 1_000_000}, "too long"),
        ({"move": [], "guess": "a" * 1_000_000}, "too long"),
        ({"move": "guess:ab\0de"}, "not on this keyboard"),
        ({"move": "dance"}, "not a move"),
        ({"move": "report:obscure:otter"}, "just finished"),
        ({"round": "tampered"}, "current board"),
        ({"first": "0"}, "current board"),
        ({"first": "-1"}, "could not be read"),
        ({"first": "9" * 5000}, "could not be read"),
        ({"move": []}, "could not be read"),
    ],
    ids=range(12),
)
def test_bad_input_gets_a_message_and_changes_nothing(player, change, message):
    player.guess("crane")
    before = player.stored
    assert message in player.post(player.board.form("guess:lemon") | change).notice
    assert player.stored == before


def test_a_move_after_the_end_gets_a_message_and_changes_nothing(player):
    player.guess("otter")
    before = player.stored
    assert (player.guess("crane").notice, player.stored) == ("This word is finished.", before)


def test_without_scripts_a_move_redirects_and_a_refused_guess_comes_back_to_the_field(player):
    def submit(text):
        response = player.client.post(player.url, player.look().form() | {"guess": text}, follow=True)
        assert response.redirect_chain == [("/en/quintet/", 302)]
        return Board(response.content.decode())

    assert submit("Crane").rows == ["-A--A"]
    refused = submit("ab<").html
    assert "is not on this keyboard" in refused
    assert find(refused, "//input[@name='guess']/@value") == ["ab<"]
    assert "ab&lt;" in refused


def test_a_look_is_always_a_whole_page_that_no_cache_keeps(player):
    response = player.client.get(player.url, headers={"HX-Request": "true"})
    assert response.content.lstrip().startswith(b"<!DOCTYPE html>")
    assert "HX-Request" in response["Vary"]
    assert response["Cache-Control"] == "no-store"


def test_only_the_first_move_of_a_day_spends_bytes_on_the_cookie(player, clock):
    def renews():
        form = player.look().form("guess:zzzzz")
        return "player" in player.client.post(player.url, form, headers={"HX-Request": "true"}).cookies

    assert [renews(), renews()] == [True, False]
    clock.advance(days=1)
    assert [renews(), renews()] == [True, False]


def test_a_move_renews_the_session_and_its_cookie_for_400_days(player, clock):
    player.guess("crane")
    clock.advance(days=300)
    assert player.look().rows == ["-A--A"]
    response = player.client.post(player.url, player.board.form("hint"))
    assert response.cookies["player"]["max-age"] == 400 * 86400
    assert (SessionRow.objects.get().expires - clock.now.date()).days == 400


def test_a_browser_that_refuses_cookies_is_told_why_it_needs_one(player):
    response = Client(enforce_csrf_checks=True).post(player.url, player.board.form("guess:crane"))
    assert (response.status_code, "The game needs a cookie" in response.content.decode()) == (403, True)


def test_a_form_from_before_a_staff_login_still_posts(player, admin_user):
    client = Client(enforce_csrf_checks=True)
    board = Player(client=client).board
    token = {"csrfmiddlewaretoken": re.search(r'csrfmiddlewaretoken" value="(\w+)', board.html)[1]}
    client.post("/admin/login/", token | {"username": "admin", "password": "password"})
    assert client.get("/admin/").status_code == 200
    assert client.post(player.url, token | board.form("guess:crane")).status_code == 302


@pytest.mark.django_db(transaction=True)
def test_a_paused_jumble_holds_no_tiles_and_a_reload_adds_no_time(clock):
    add_words("otter")
    player = Player("/en/jumble/")
    assert not player.board.rack
    player.play("start")
    clock.advance(seconds=20)
    assert player.look().text_of("data-clock") == "40"
    assert not player.play("pause").rack
    clock.advance(minutes=5)
    assert not player.look().rack
    assert (player.play("resume").text_of("data-clock"), len(player.board.rack)) == ("40", 5)


def test_a_look_after_time_shows_the_end_and_counts_it_once(clock):
    add_words("otter")
    player = Player("/en/jumble/")
    player.play("start")
    player.spell("torte")
    clock.advance(seconds=70)
    assert [(player.look().phase, player.board.answer, player.board.notice) for _ in range(2)] == [
        ("over", "otter", None)
    ] * 2
    assert '"played":2' in player.stored["record/jumble/en"]


def timed(player, clock, *moves):
    """The form for moves that are made now, to be posted later."""
    return player.board.form(*moves) | {"at": [clock.now.timestamp()] * len(moves)}


def test_a_word_spelt_and_a_pause_made_in_a_tunnel_count_through_a_reload(clock):
    add_words("otter")
    player = Player("/en/jumble/")
    player.play("start")
    clock.advance(seconds=24)
    unsent = timed(player, clock, *player.board.taps_for("otter"), "pause")
    clock.advance(minutes=5)
    player.client.cookies["unsent"] = "1"
    assert player.look().phase == "playing"
    assert (player.post(unsent).score, player.board.text_of("data-clock")) == (1, "44")
    assert "paused" in player.board.data
    assert "Nothing is due" in player.page("/en/missed/")


@pytest.mark.parametrize("time", ["nan", "inf", "-1", "1e400", "soon", "9" * 400])
def test_a_move_with_an_unreadable_time_counts_on_arrival(clock, time):
    add_words("otter")
    player = Player("/en/jumble/")
    player.play("start")
    clock.advance(seconds=20)
    assert player.post(player.board.form("pause") | {"at": time}).text_of("data-clock") == "40"


def test_relaxed_play_is_offered_after_a_run_against_the_clock(clock):
    add_words("otter")
    player = Player("/en/jumble/")
    player.play("start")
    clock.advance(seconds=70)
    assert 'href="/en/jumble/relaxed/"' in player.look().html


def test_with_easy_words_the_hint_counts_and_offers_only_easy_words():
    add_words("otter", "lemon", level="easy")
    add_words("crane", "craze", "crate", level="hard")
    player = Player(level="easy")
    assert "2 answers still fit" in player.play("hint").html
    assert re.search(r">(OTTER|LEMON)</b>", player.play("hint").html)
    assert re.search(r'id="hint"[^>]* aria-disabled', player.board.html)


def test_relaxed_jumble_has_no_clock_and_a_record_of_its_own():
    add_words("otter")
    relaxed = Player("/en/jumble/relaxed/")
    assert (relaxed.spell("otter").text_of("data-best"), relaxed.board.text_of("data-clock")) == ("1", None)
    assert relaxed.tab("/en/jumble/").board.text_of("data-best") == "0"


def at_once(player, posts):
    """Sends each (address, form) from its own thread and connection, with one player's cookies."""

    def send(post):
        client = Client()
        client.cookies = deepcopy(player.client.cookies)
        try:
            return Board(client.post(*post, headers={"HX-Request": "true"}).content.decode())
        finally:
            connection.close()

    with ThreadPoolExecutor(8) as threads:
        return list(threads.map(send, posts))


@pytest.mark.django_db(transaction=True)
def test_overlapping_guesses_earn_no_free_row(player):
    boards = at_once(
        player, [(player.url, player.board.form(f"guess:{key * 5}")) for key in "abcdefghijklmnop"]
    )
    assert [board.verdict for board in boards].count("accepted") == 1
    assert {tuple(board.rows) for board in boards} == {tuple(player.look().rows)}
    assert len(player.board.rows) == 1


@pytest.mark.django_db(transaction=True)
def test_overlapping_moves_that_share_a_record_all_count(player):
    tabs = [player.tab(f"/en/quintet/daily/2026-01-{day:02}/") for day in range(1, 21)]
    at_once(player, [(tab.url, tab.board.form("guess:otter")) for tab in tabs for _ in range(2)])
    assert '"played":20,"won":20' in player.stored["record/quintet/en"]


def test_a_games_page_comes_in_the_smallest_encoding_that_the_browser_takes(client):
    add_words("otter")
    packed = client.get("/en/quintet/", headers={"Accept-Encoding": "gzip, deflate, br"})
    assert (packed["Content-Encoding"], "Accept-Encoding" in packed["Vary"]) == ("br", True)
    assert b'id="board"' in brotli.decompress(packed.content)
    assert client.get("/en/quintet/", headers={"Accept-Encoding": "gzip"})["Content-Encoding"] == "gzip"
