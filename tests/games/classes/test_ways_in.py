"""Teachers and pupils who come in by the wrong door."""

import pytest
from django.test import Client

from tests.editor import editor_of, make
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
