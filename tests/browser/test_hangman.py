import pytest
from playwright.sync_api import expect

from tests.browser.play import act, expect_slots, guess, open_game, tap_keys, wait_for_moves
from tests.words import SAMPLE_WORDS, add_words


# A ligature, and letters with keys of their own. The contract test plays every language.
@pytest.mark.parametrize("code", ["fr", "de"])
def test_a_word_is_won_by_touch_and_a_run_lost_by_keyboard(page, code):
    [word] = add_words(SAMPLE_WORDS[code], language=code)
    open_game(page, f"/{code}/hangman/")
    tap_keys(page, dict.fromkeys(word.keys))
    expect(page.locator("[data-answer]")).to_have_text(word.spelling)
    act(page, "next")
    page.keyboard.type("bdfhjkqz")
    expect(page.locator("[data-lives]")).to_have_text("0")
    expect(page.locator("[data-answer]")).to_have_text(word.spelling)
    expect(page.locator("[data-best]")).to_have_text("1")


def test_letters_show_their_accents_and_a_miss_or_a_hint_costs_a_balloon(page):
    add_words("pêche", language="fr", meaning="peach")
    open_game(page, "/fr/hangman/")
    page.keyboard.type("ezzz")
    act(page, "hint")
    expect(page.locator("#clue")).to_have_text("peach")
    expect_slots(page, "_Ê__E")
    expect(page.locator(".balloon:not(.popped)")).to_have_count(6)
    expect(page.locator("[data-key=z]")).to_have_accessible_name("Z, not in the word")


def test_two_games_in_two_tabs_keep_every_move(page):
    add_words("otter")
    other = page.context.new_page()
    open_game(page, "/en/hangman/")
    open_game(other)
    for letter in "tez":
        page.keyboard.press(letter)
        guess(other, letter * 5)
    for tab in page, other:
        wait_for_moves(tab, 3)
        tab.reload()
        wait_for_moves(tab, 3)


def test_a_doubled_tap_on_the_last_key_does_not_press_what_takes_its_place(page):
    add_words("otter")
    open_game(page, "/en/hangman/")
    page.clock.install()
    page.keyboard.type("bcdfhjk")
    box = page.locator("[data-key=g]").bounding_box()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 5"))
    for _ in range(2):
        page.touchscreen.tap(box["x"] + 10, box["y"] + 20)
        wait_for_moves(page, 8)
    assert page.locator("[data-action=next]:not(.pressed)").count() == 1
    page.clock.resume()
    act(page, "next")
    wait_for_moves(page, 9)


def test_a_doubled_tap_on_next_costs_no_life_in_the_next_word(page):
    add_words("otter")
    open_game(page, "/en/hangman/")
    page.keyboard.type("oter")
    page.locator("[data-action=next]").hover()
    box = page.locator("[data-action=next]").bounding_box()
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 5"))
    for _ in range(2):
        page.touchscreen.tap(box["x"] + 60, box["y"] + 20)
        wait_for_moves(page, 5)
        page.clock.run_for(300)
    page.clock.resume()
    page.keyboard.type("o")
    expect_slots(page, "O____")
    expect(page.locator("[data-lives]")).to_have_text("8")
