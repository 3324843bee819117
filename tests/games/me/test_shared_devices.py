import pytest
from django.test import Client

from config.operations.pruning import prune
from games.models import Member, SessionRow
from games.players import keys
from tests.editor import NEW
from tests.forms import form_of
from tests.games.rooms.people import Host, Pupil
from tests.games.ways.scriptless import Scriptless
from tests.keys import close_browser, key_in, make_key, name_on, sign_in, sign_out
from tests.player import Player
from tests.staff import signed_in

pytestmark = pytest.mark.django_db


@pytest.fixture
def ben(ana):
    """The key of a player with three guesses on his board."""
    player = Player(theme="light")
    player.guess("aaaaa", "bbbbb", "ccccc")
    return make_key(player.client, "Ben")


@pytest.fixture
def card(ana):
    return keys.shown_key(keys.make_card(Host(kind="circle").room.members.create(nickname="Cy")))


def test_signing_in_covers_the_guest_and_signing_out_uncovers_her(ana, ben):
    before = ana.stored
    sign_in(ben, ana.client)
    board = ana.look()
    assert (len(board.rows), "Not you?" in board.html, 'class="light' in board.html) == (3, True, True)
    ana.client.post("/settings/", {"interface": "de"})
    Scriptless(ana.client).open("/me/").press(data_action="sign-out")
    board = ana.look()
    assert (ana.stored, "Ben" in board.html, 'lang="en" class="dark' in board.html) == (before, False, True)
    assert 'lang="de"' in sign_in(ben).get("/").text


@pytest.mark.parametrize(("is_own", "name"), [(False, None), (True, "Ben")])
def test_a_sign_in_ends_with_the_browser_unless_the_device_is_ones_own(ben, is_own, name):
    client = sign_in(ben, is_own=is_own)
    close_browser(client)
    assert name_on(client) == name


def test_following_ones_bookmark_again_leaves_the_device_ones_own(ben):
    client = sign_in(ben, sign_in(ben, is_own=True))
    close_browser(client)
    assert name_on(client) == "Ben"


def test_a_shared_sign_in_ends_after_two_idle_hours_whatever_a_page_polls(ben, clock):
    shared, own = sign_in(ben), sign_in(ben, is_own=True)
    for _ in range(3):
        clock.advance(minutes=110)
        assert name_on(shared) == "Ben"
    for _ in range(3):
        clock.advance(minutes=41)
        shared.get("/en/quintet/summary/", headers={"HX-Request": "true"})
    assert [name_on(shared), name_on(own)] == [None, "Ben"]


def test_a_player_who_only_looks_is_kept(ben, clock):
    own = sign_in(ben, is_own=True)
    for _ in range(2):
        clock.advance(days=300)
        prune()
        assert name_on(own) == "Ben"


def test_moves_and_forms_of_one_player_never_reach_the_next(ana, ben, clock):
    guests_erasure = form_of(ana.client.get("/progress/forget/"))
    sign_in(ben, ana.client)
    assert ana.client.post("/progress/forget/", guests_erasure).status_code == 409
    daily = ana.tab("/en/quintet/daily/")
    unsent = daily.board.form("guess:crane") | {"as": ana.client.cookies["as"].value}
    clock.advance(hours=3)
    assert ana.client.post("/en/rooms/new/").status_code == 409
    sign_in(make_key(Client(), "Cy"), ana.client)
    assert ana.client.post(daily.action, unsent, headers={"HX-Request": "true"}).status_code == 409
    assert daily.look().rows == []


def test_a_form_left_by_someone_who_has_signed_out_cannot_be_sent(ben):
    client = sign_in(ben, Client(enforce_csrf_checks=True))
    form = form_of(client.get("/en/challenge/")) | {"word": "crane"}
    sign_out(client)
    assert client.post("/en/challenge/", form).status_code == 403


def test_the_join_link_asks_and_a_second_pupil_gets_a_seat_and_a_key_of_their_own(ana):
    host = Host(kind="circle")
    Pupil(host.code, ana.client).join("Ana")
    browser = Scriptless(ana.client).open(f"/join/{host.code}/")
    assert "Are you <bdi>Ana</bdi>?" in browser.response.text
    key = key_in(browser.open(f"/join/{host.code}/?anew").fill_in(nickname="Ben").response.text)
    assert (host.players, name_on(ana.client)) == (["Ana", "Ben"], "Ben")
    sign_out(ana.client)
    assert (
        browser.open(f"/join/{host.code}/").press(data_action="join").response.context["seat"].nickname
        == "Ana"
    )
    assert sign_in(key).get(f"/rooms/{host.code}/").context["seat"].nickname == "Ben"


def test_both_posts_of_a_double_tap_are_one_newcomer(ana):
    host, twin = Host(kind="circle"), Client()
    Pupil(host.code, ana.client).join("Ana")
    twin.cookies["player"] = ana.client.cookies["player"].value
    for client in (ana.client, twin):
        client.post(f"/join/{host.code}/?anew", {"nickname": "Ben"})
    assert (host.players, name_on(twin)) == (["Ana", "Ben"], "Ben")


def test_a_card_opens_its_seat_on_any_number_of_devices(card):
    for browser in (Scriptless(), Scriptless()):
        assert browser.open("/me/sign-in/").fill_in(key=card).response.context["seat"].nickname == "Cy"
    Member.objects.update(nickname="Cyrus")
    assert name_on(browser.client) == "Cyrus"


def test_a_card_takes_in_nothing_and_opens_nothing_private(ana, card):
    circle = Host(kind="circle")
    sign_in(card, ana.client, is_own=True)
    assert "/me/add/" not in ana.page("/me/")
    private = ["/me/add/", "/me/key/replace/", "/progress/restore/", "/progress/forget/", NEW]
    private += ["/en/rooms/new/", f"/join/{circle.code}/", f"{circle.url}link/{circle.room.token}/"]
    assert {ana.client.post(page).status_code for page in private} == {403}
    assert card not in ana.page("/me/key/")


def test_a_card_lasts_as_long_as_its_pupil(card, clock):
    SessionRow.objects.update(expires=clock.now.date())
    clock.advance(days=2)
    prune()
    client = sign_in(card, is_own=True)
    Player(client=client).guess("crane")
    assert name_on(client) == "Cy"
    Member.objects.all().delete()
    assert (name_on(client), SessionRow.objects.count()) == (None, 0)


def test_a_staff_login_is_a_sign_in_that_ends_with_it(ana):
    teacher, elsewhere = signed_in("Teachers", "rivera"), Client()
    host = Host(client=teacher, kind="circle")
    elsewhere.force_login(teacher.user, "django.contrib.auth.backends.ModelBackend")
    assert name_on(teacher) == "rivera"
    teacher.post("/admin/logout/")
    assert [each.get(host.url).status_code for each in (teacher, elsewhere)] == [403, 200]
    sign_out(elsewhere)
    assert elsewhere.get("/admin/").status_code == 302


def test_a_key_opens_no_admin_even_on_a_device_where_staff_were(ben):
    client = sign_in(ben, signed_in("Teachers", "rivera"))
    assert (name_on(client), client.get("/admin/").status_code) == ("Ben", 302)
