"""Back, a page left open, a second tap, a lost connection, and an app on an iPhone's home screen."""

import pytest
from playwright.sync_api import expect

from games.players.holdings import words_played
from games.players.progress import read_backup_file
from tests.browser.play import (
    act,
    choose_settings,
    expect_text,
    follow,
    guess,
    open_game,
    press,
    wait_until_ready,
)
from tests.words import add_words

RETURN_TO_VIEW = "document.dispatchEvent(new Event('visibilitychange'))"
INSTALLED = """
navigator.standalone = true;
window.shared = new Promise((resolve) => (navigator.share = async ({files}) => resolve(files[0])));
"""


@pytest.fixture(autouse=True)
def _words(transactional_db):
    add_words("otter")


def win(page, url="/en/quintet/"):
    open_game(page, url)
    guess(page, "otter")


def erase(page):
    page.goto("/progress/forget/")
    press(page, "Erase everything")
    expect_text(page, "has been erased")


def test_back_shows_the_finished_daily_and_never_erased_figures(page):
    page.goto("/")
    follow(page, "Quintet")
    wait_until_ready(page)
    guess(page, "otter")
    page.go_back()
    expect(page.locator("[data-daily=won]")).to_have_count(1)
    follow(page, "Statistics")
    played = page.locator("#quintet dd").first
    expect(played).to_have_text("1")
    erase(page)
    page.evaluate("history.go(-2)")
    expect(played).to_have_text("0")


def test_a_page_kept_in_the_browsers_memory_is_hidden_at_once_and_fetched_again(page):
    page.goto("/")
    restore = """dispatchEvent(new PageTransitionEvent("pageshow", {persisted: true})),
        getComputedStyle(document.body).opacity"""
    with page.expect_navigation():
        assert page.evaluate(restore) == "0"


def test_other_tabs_drop_erased_figures_but_keep_what_was_typed(page):
    win(page)
    page.goto("/en/statistics/")
    typing = page.context.new_page()
    typing.goto("/en/challenge/")
    typing.get_by_label("Your word").fill("lemon")
    erase(page.context.new_page())
    for tab in typing, page:
        tab.evaluate(RETURN_TO_VIEW)
    expect(page.locator("#quintet dd").first).to_have_text("0")
    expect(typing.get_by_label("Your word")).to_have_value("lemon")


def test_a_site_resumed_the_next_day_shows_that_day(page, clock):
    page.clock.set_fixed_time(clock.now)
    page.goto("/")
    expect_text(page, "1 March")
    clock.advance(days=1)
    page.clock.set_fixed_time(clock.now)
    page.evaluate(RETURN_TO_VIEW)
    expect_text(page, "2 March")


def test_the_second_tap_of_a_pair_does_not_erase(page):
    page.goto("/progress/forget/")
    is_let_through = """it => {
        it.form.addEventListener("submit", (event) => { window.sent = true; event.preventDefault() });
        return [2, 1].map((detail) => {
            it.dispatchEvent(new MouseEvent("click", {detail, bubbles: true, cancelable: true}));
            return Boolean(window.sent);
        });
    }"""
    assert page.get_by_role("button").evaluate(is_let_through) == [False, True]


@pytest.mark.parametrize("fault", ["is_cut", "is_bad_gateway"])
def test_a_form_that_cannot_be_sent_says_so_and_keeps_its_input(phone_for, wire, fault):
    page = phone_for(wire.url)
    page.goto("/en/challenge/")
    page.get_by_label("Your word").fill("lemon")
    setattr(wire, fault, True)
    press(page, "Make the link")
    expect(page.locator("#notice")).to_contain_text("No connection")
    expect(page.get_by_label("Your word")).to_have_value("lemon")
    setattr(wire, fault, False)
    page.get_by_label("Your word").press("Enter")
    expect(page.locator("#link")).to_be_visible()


def test_challenge_pressed_offline_leaves_the_result_in_view(page):
    win(page)
    page.context.set_offline(True)
    act(page, "challenge")
    expect(page.locator("#notice")).to_contain_text("No connection")
    expect(page.locator("[data-answer]")).to_be_visible()


def test_a_proxys_error_gives_the_offline_page_in_the_chosen_theme(phone_for, wire):
    page = phone_for(wire.url, service_workers="allow")
    choose_settings(page, "Dark")
    paper = page.evaluate("getComputedStyle(document.body).backgroundColor")
    page.evaluate("""new Promise((resolve) => setInterval(
        () => navigator.serviceWorker.controller?.scriptURL.endsWith("dark") && resolve(), 50))""")
    wire.is_bad_gateway = True
    page.goto("/en/help/")
    expect(page.get_by_role("heading")).to_have_text("No connection")
    expect(page.locator("html")).to_have_css("background-color", paper)
    wire.is_bad_gateway = False
    expect(page.locator("h1")).to_have_text("How to play")


def test_a_photo_is_refused_as_a_backup_without_being_sent(phone_for, wire):
    page = phone_for(wire.url)
    page.goto("/progress/")
    page.set_input_files("#backup", {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": bytes(3_000_000)})
    press(page, "Restore")
    expect_text(page, "too large to be a TinyGames backup")
    assert wire.posts == 0


def test_an_installed_app_gives_its_backup_to_the_share_sheet(page):
    page.add_init_script(INSTALLED)
    win(page)
    page.goto("/progress/")
    follow(page, "Download a backup")
    name, text = page.evaluate("shared.then(async (file) => [file.name, await file.text()])")
    assert (name.endswith(".json"), words_played(read_backup_file(text.encode()).named_entries)) == (True, 1)
