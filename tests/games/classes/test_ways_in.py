"""Teachers and pupils who come in by the wrong door."""

import pytest
from django.test import Client

from tests.editor import editor_of, make
from tests.games.rooms.people import Pupil
from tests.games.ways.scriptless import Scriptless
from tests.keys import make_key, name_on
from tests.markup import find, page_text


@pytest.mark.parametrize("bookmark", ["gradebook", "editor"])
def test_a_teachers_bookmark_on_a_pc_that_forgot_her_leads_through_signing_in(teacher, bookmark):
    url = f"{teacher.url}gradebook/" if bookmark == "gradebook" else editor_of(make(teacher.client))
    key, pc = make_key(teacher.client), Client()
    [way_in] = find(pc.get(url).text, "//main//a[.='Sign in']/@href")
    assert Scriptless(pc).open(way_in).fill_in(key=key).url == url


def test_a_card_typed_as_a_rooms_code_is_offered_for_signing_in(teacher):
    browser = Scriptless().open(f"/join/?code={teacher.cards['Ana'].lower()}")
    assert browser.url == "/me/sign-in/"
    browser.press(data_action="sign-in")
    assert name_on(browser.client) == "Ana"


def test_a_rooms_code_typed_as_a_key_leads_to_the_room(teacher):
    assert Scriptless().open("/me/sign-in/").fill_in(key=teacher.code).url == f"/join/{teacher.code}/"


def test_a_pupil_who_joins_under_a_name_on_the_roster_is_told_and_is_offered_for_merging(teacher):
    assert "already in this class" not in Pupil(teacher.code).join("Dev").text
    page = page_text(Pupil(teacher.code).join("Cleo").text)
    assert "Cleo is already in this class, so you are Cleo 2." in page
    assert find(teacher.page(teacher.member_url("Cleo 2")), "//option[@selected]/text()") == ["Cleo"]


def test_the_sheet_with_a_key_says_whose_it_is(teacher):
    make_key(teacher.client, "Ms Ito")
    assert find(teacher.client.get("/me/key/").text, "//section[*[@data-player-key]]//bdi/text()") == [
        "Ms Ito"
    ]


def test_the_next_child_at_a_page_of_one_who_joined_by_code_can_say_that_it_is_not_theirs(teacher):
    [dev] = teacher.admit("Dev")
    [not_you] = find(dev.home, "//a[.='Not you?']/@href")
    tablet = Scriptless(dev.client).open(not_you).follow(f"/me/sign-in/?next={dev.url}")
    assert "Ben · 7B" in page_text(tablet.fill_in(key=teacher.cards["Ben"]).response.text)
