"""Who keeps a class, for how long, and where they find it."""

import pytest
from django.test import Client

from config.operations.pruning import prune
from games import limits
from games.models import Heat, Member, Room, Scoresheet, SessionRow
from lexicon.languages import LANGUAGES
from tests.games.classes.people import Teacher, answer
from tests.games.rooms.people import Host, link_in, new_list
from tests.keys import make_key
from tests.markup import find, page_text, texts


def colleague(host, name=""):
    client = Client()
    if name:
        make_key(client, name)
    client.get(link_in(host.page("members/")), follow=True)
    return client


def is_in(client, host):
    return client.get(host.url).status_code == 200


@pytest.mark.parametrize("kind", ["class", "race", "circle"])
def test_renewing_a_leaked_link_shuts_out_those_who_had_it(animals, kind):
    host = Host(kind=kind)
    leaked, stranger = link_in(host.page("members/")), colleague(host)
    assert is_in(stranger, host)
    host.post("renew/")
    assert stranger.get(leaked).status_code == 404
    assert not is_in(stranger, host)
    assert is_in(host.client, host)
    assert is_in(colleague(host), host)


def test_a_colleague_is_let_out_by_name_and_cannot_come_back_by_the_old_link(teacher):
    old, (mo, other) = link_in(teacher.page("members/")), (colleague(teacher, "Mo"), colleague(teacher))
    [form] = find(teacher.page("members/"), "//form[.//bdi='Mo']")
    teacher.client.post(form.get("action"))
    mo.get(old)
    assert (is_in(mo, teacher), is_in(other, teacher)) == (False, True)


def test_a_colleague_teaches_but_cannot_delete_the_class_or_shut_anyone_out(teacher):
    mo = colleague(teacher)
    assert "data-card" in mo.get(f"{teacher.url}cards/").text
    assert teacher.room.token not in mo.get(f"{teacher.url}members/").text
    for below in ("delete/", "renew/", f"hosts/{teacher.room.hosts.get(is_owner=True).pk}/remove/"):
        assert mo.post(teacher.url + below).status_code == 403
    assert is_in(teacher.client, teacher)


def test_one_host_too_many_is_refused_and_nobody_is_dropped(teacher, monkeypatch):
    monkeypatch.setattr(limits, "HOSTS", 2)
    first, second = colleague(teacher), colleague(teacher)
    assert (is_in(first, teacher), is_in(second, teacher)) == (True, False)


@pytest.mark.parametrize("user", ["teacher", "pupil"])
def test_a_class_is_kept_for_400_days_after_anyone_used_it(teacher, clock, user):
    [dev] = teacher.admit("Dev")
    for _ in range(2):
        clock.advance(days=399)
        prune()
        assert "Animals" in (teacher.page() if user == "teacher" else dev.home)
    clock.advance(days=401)
    prune()
    assert not Room.objects.exists()


def test_deleting_a_class_deletes_all_that_it_knew_of_its_pupils(teacher):
    answer(teacher.pupil("Ana"), "km")
    teacher.post("delete/")
    for rows in (
        Heat.objects,
        Member.objects,
        Scoresheet.objects,
        SessionRow.objects.exclude(key_digest=None),
    ):
        assert not rows.exists()


def test_one_page_has_her_classes_and_lists_in_every_language_with_a_search(teacher):
    Teacher("Français 8", language="fr", client=teacher.client)
    Teacher("Not hers")
    word_list = new_list("plage", language="fr", title="Français: la plage")
    word_list.keepers.create(player=teacher.room.hosts.get().player)
    teacher.post("name/", name="7 Blue")
    [link] = find(teacher.client.get("/").text, "//a[normalize-space()='Your classes and lists']")

    def found(query):
        return texts(teacher.client.get(link.get("href"), {"q": query}).text, "//main//li//bdi")

    assert found("") == ["7 Blue", "Français 8", "Français: la plage"]
    assert found("FRANCAIS") == ["Français 8", "Français: la plage"]
    assert found("plage fran") == ["Français: la plage"]
    assert "Your classes and lists" not in teacher.pupil("Ana").page("/")


def test_anyone_can_read_what_is_stored_in_each_language(teacher, settings, client):
    settings.SNAPSHOT_DAYS = 9
    pages = {code: client.get(f"/{code}/classes/privacy/").text for code in LANGUAGES}
    assert len({texts(page, "//dd")[0] for page in pages.values()}) == len(LANGUAGES)
    assert "deleted 400 days after anyone last used" in page_text(pages["en"])
    assert "backups for 9 days" in page_text(pages["en"])
    for page in (teacher.page(), teacher.page("cards/"), teacher.pupil("Ana").home):
        assert find(page, "//a[@href='/en/classes/privacy/']")


def test_classes_are_in_the_order_of_their_years(teacher):
    for name in ("10A", "8c", "8D"):
        Host(client=teacher.client, kind="class", name=name)
    assert find(teacher.client.get("/en/lists/").text, "//main//li//bdi/text()") == ["7B", "8c", "8D", "10A"]


def test_a_teacher_is_told_of_classes_colleagues_and_cards(teacher):
    assert "room" not in page_text(teacher.page("members/")).replace("/rooms/", "")
    assert "Let a colleague in" in teacher.page("members/")
    assert "their card stops working" in teacher.page(teacher.member_url("Ana") + "remove/")
