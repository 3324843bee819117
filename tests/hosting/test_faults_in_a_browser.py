import pytest
from playwright.sync_api import expect

from tests.hosting.visitor import QUINTET


@pytest.fixture
def open_game(browser, phone_for):
    def open_on(server):
        page = phone_for(server.url)
        page.goto(QUINTET)
        guess(page, "aaaaa")
        expect(page.locator("[data-mark]")).to_have_count(5)
        return page

    return open_on


def guess(page, word):
    page.keyboard.type(word)
    page.keyboard.press("Enter")


def assert_the_guess_waits(page):
    guess(page, "bbbbb")
    expect(page.locator("#connection")).to_contain_text("Reconnecting")
    expect(page.locator("[data-mark]")).to_have_count(5)


def assert_the_guess_arrives_once(page):
    expect(page.locator("[data-mark]")).to_have_count(10)
    expect(page.locator("#connection")).to_be_empty()
    page.reload()
    expect(page.locator("[data-mark]")).to_have_text(list("aaaaabbbbb"), ignore_case=True)


def test_a_guess_made_while_the_server_is_dead_arrives_when_it_is_back(open_game, server):
    page = open_game(server)

    server.kill()
    assert_the_guess_waits(page)

    server.start()
    assert_the_guess_arrives_once(page)


def test_a_guess_made_while_the_database_refuses_writes_arrives_later(open_game, on_postgresql, cluster):
    url = on_postgresql.environment["DATABASE_URL"]
    page = open_game(on_postgresql)

    cluster.refuse_writes(url)
    assert_the_guess_waits(page)

    cluster.refuse_writes(url, False)
    assert_the_guess_arrives_once(page)
