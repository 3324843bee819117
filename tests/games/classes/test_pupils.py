import pytest
from django.test import Client

from games import limits
from games.models import Room, Scoresheet, SessionRow
from tests.forms import form_of
from tests.games.classes.people import Teacher, answer
from tests.games.rooms.people import Pupil
from tests.keys import name_on
from tests.markup import find, page_text

LONG_NAME = "María de los Ángeles Fernández de la Torre Iglesias"


def test_the_form_opens_a_class_as_it_stands(animals, client):
    address = "/en/rooms/new/?kind=class"
    assert "data-code" in client.post(address, form_of(client.get(address)), follow=True).text


def test_a_double_tap_opens_one_class_and_each_pupil_has_a_card(animals, client):
    for _ in range(2):
        teacher = Teacher("7B", f"{LONG_NAME}\nAna\nAna", client=client)
    assert Room.objects.get().label == "7B"
    assert teacher.players == list(teacher.cards) == ["Ana", "Ana 2", LONG_NAME]
    assert name_on(teacher.pupil(LONG_NAME).client) == LONG_NAME


@pytest.mark.parametrize(
    ("roster", "fault"),
    [("Ana\n" + "x" * 61, "Shorten this one"), ("Ana\n" * 401, "A class holds up to 400 pupils")],
    ids=["long name", "many names"],
)
def test_a_roster_that_does_not_fit_comes_back_whole(animals, client, roster, fault):
    response = client.post("/en/rooms/new/", {"kind": "class", "roster": roster})
    assert fault in response.text
    assert form_of(response)["roster"] == roster
    assert not Room.objects.exists()


def test_pasting_the_roster_again_adds_only_newcomers(teacher):
    assert "not added again: ana, Ben" in teacher.post("members/add/", roster="ana\nBen\nDev").text
    assert list(teacher.cards) == ["Ana", "Ben", "Cleo", "Dev"]


def test_a_full_class_refuses_more(teacher, monkeypatch):
    monkeypatch.setitem(limits.MEMBERS, "class", 4)
    assert teacher.post("members/add/", roster="Dev\nEli").status_code == 409
    assert teacher.players == ["Ana", "Ben", "Cleo"]


def test_a_stranger_with_the_code_gets_no_seat_of_the_roster_and_sees_none_of_it(teacher):
    answer(teacher.pupil("Ana"), "kkk")
    stranger = Pupil(teacher.code)
    pages = stranger.home + stranger.join("Ana").text
    for below in (
        "results/",
        "1/",
        "pulse/?names",
        "pulse/?call",
        "host/",
        "host/scores/?roster",
        "host/cards/",
    ):
        pages += stranger.page(f"/rooms/{teacher.code}/{below}")
    assert "Cleo" not in pages
    assert "100" not in page_text(stranger.page(f"/rooms/{teacher.code}/results/"))
    assert teacher.marks["Ana 2"] == ["", "", "Not begun"]


def test_a_locked_class_still_leads_a_pupil_to_their_card(teacher):
    teacher.post(is_locked="on")
    page = Pupil(teacher.code).join("Dev").text
    assert "This room is locked" in page
    assert find(page, "//a[starts-with(@href, '/me/sign-in/')]")
    assert "Animals" in teacher.pupil("Ana").home
    assert "Dev" not in teacher.players


def test_a_pupil_who_joins_again_at_home_is_merged_with_their_work_and_both_ways_in(teacher):
    at_school = teacher.pupil("Ana")
    answer(at_school, "m")
    [at_home] = teacher.admit("Anita")
    answer(at_home, "kk")
    for _ in range(2):
        teacher.client.post(f"{teacher.url}members/{teacher.room.members.latest('pk').pk}/merge/")
    teacher.merge("Anita", "Ana")
    assert teacher.players == ["Ana", "Ben", "Cleo"]
    assert list(Scoresheet.objects.values_list("marks", "solved", "points")) == [("mk", 1, 3)]
    answer(at_home, "k")
    assert teacher.marks["Ana"] == ["67", "67", "Finished"]
    assert "Finished" in at_school.home


def test_a_second_way_into_a_seat_is_not_dealt_what_the_first_has_done(teacher):
    at_school = teacher.pupil("Ana")
    at_school.open("recall")
    at_school.winning_moves()
    [at_home] = teacher.admit("Anita")
    teacher.merge("Ana", "Anita")
    answer(at_home, "kk")
    answer(at_school, "kk")
    assert teacher.marks["Ana"][-1] == "Finished"


def test_two_pupils_with_cards_keep_both_when_merged_until_the_card_is_replaced(teacher):
    ana, ben = teacher.pupil("Ana"), teacher.pupil("Ben")
    teacher.merge("Ben", "Ana")
    assert name_on(ana.client) == name_on(ben.client) == "Ana"
    teacher.post(f"{teacher.member_url('Ana')}card/")
    assert name_on(ana.client) is name_on(ben.client) is None


def test_a_lost_card_is_replaced_and_nothing_is_lost(teacher):
    old, lost = teacher.cards, teacher.pupil("Ana")
    answer(lost, "kk")
    teacher.post(f"{teacher.member_url('Ana')}card/")
    assert [name for name, key in teacher.cards.items() if key != old[name]] == ["Ana"]
    assert "Animals" not in lost.home
    assert "has been replaced" in Client().post("/me/sign-in/", {"key": old["Ana"]}).text
    answer(teacher.pupil("Ana"), "k")
    assert teacher.marks["Ana"][0] == "100"
    teacher.post("cards/replace/")
    assert set(teacher.cards.values()).isdisjoint(old.values())


def test_cards_that_are_missing_are_made_once(teacher, settings):
    teacher.admit("Dev")
    assert 'data-action="make-cards"' in teacher.page("cards/")
    for _ in range(2):
        assert "make-cards" not in teacher.post("cards/").text
    assert SessionRow.objects.exclude(pupil=None).count() == len(teacher.cards) == 4
    printed = teacher.cards["Ana"]
    settings.SECRET_KEY = "another" * 10
    assert not teacher.cards
    teacher.post("cards/")
    assert name_on(teacher.pupil("Ana").client) == "Ana"
    assert Client().post("/me/sign-in/", {"key": printed}).status_code == 302


@pytest.mark.parametrize("act", ["/rooms/{}/leave/", "/progress/forget/"])
def test_no_tap_of_a_childs_deletes_the_record_of_a_pupil_on_the_roster(teacher, act):
    [at_home] = teacher.admit("Anita")
    answer(at_home, "kkk")
    teacher.merge("Ana", "Anita")
    for device in (teacher.pupil("Ana"), at_home):
        device.client.post(act.format(teacher.code))
    assert "Animals" not in at_home.home
    assert teacher.marks["Ana"][0] == "100"
    assert "Finished" in teacher.pupil("Ana").home


def test_a_pupil_who_only_joined_by_the_code_can_leave(teacher):
    [dev] = teacher.admit("Dev")
    assert "data-key-offer" in dev.home
    dev.client.post(f"/rooms/{teacher.code}/leave/")
    assert "Dev" not in teacher.players


def test_a_device_that_joined_by_the_code_is_shut_out_and_the_results_stay(teacher):
    [dev] = teacher.admit("Anita")
    answer(dev, "kkk")
    teacher.merge("Ana", "Anita")
    [button] = find(teacher.page(teacher.member_url("Ana")), "//button[@name='holder']")
    teacher.post(f"{teacher.member_url('Ana')}shut-out/", holder=button.get("value"))
    assert "The host has removed you" in dev.home
    assert "Finished" in teacher.pupil("Ana").home


def test_a_renamed_pupil_keeps_their_card_and_a_removed_one_leaves_nothing(teacher):
    ana = teacher.pupil("Ana")
    answer(ana, "k")
    teacher.post(teacher.member_url("Ana"), nickname=LONG_NAME)
    assert name_on(ana.client) == LONG_NAME
    teacher.post(f"{teacher.member_url(LONG_NAME)}remove/")
    assert name_on(ana.client) is None
    assert (Scoresheet.objects.count(), SessionRow.objects.exclude(pupil=None).count()) == (0, 2)
    assert not teacher.room.removals.exists()
