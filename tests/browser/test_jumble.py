import pytest
from playwright.sync_api import expect

from games.models import EntryRow
from lexicon.languages import LANGUAGES
from tests.browser.play import act, expect_slots, open_game, tap_tiles, wait_for_moves, wait_until_ready
from tests.server import wait_until
from tests.words import SAMPLE_WORDS, add_words


def start(page, word="otter", code="en"):
    add_words(word, language=code)
    open_game(page, f"/{code}/jumble/")
    act(page, "start")
    wait_for_moves(page, 1)
    return page


def let_time_pass(page, clock, seconds):
    """On the server. The reply to a free move tells the page."""
    clock.advance(seconds=seconds)
    act(page, "clear")
    wait_for_moves(page, 2)


def centres(page, selector):
    boxes = [each.bounding_box() for each in page.locator(selector).all()]
    return [(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for box in boxes]


# A ligature, and letters with keys of their own. The contract test plays every language.
@pytest.mark.parametrize("code", ["fr", "de"])
def test_a_word_is_spelt_by_touch_in_each_language(page, clock, code):
    start(page, SAMPLE_WORDS[code], code)
    for key in LANGUAGES[code].fold(SAMPLE_WORDS[code]):
        page.locator(f"[data-letter={key}]:not([aria-disabled])").first.tap()
    expect(page.locator("[data-score]")).to_have_text("1")
    expect(page.locator("#previous")).to_contain_text(SAMPLE_WORDS[code])
    expect_slots(page, "_____")


def test_a_placed_tile_leaves_its_gap_and_a_wrong_word_stays_editable(page, clock):
    before = centres(start(page), "[data-tile]")
    tap_tiles(page, "ttero")
    expect(page.locator("#notice")).to_have_text("TTERO is not in our dictionary.")
    assert centres(page, "[data-tile]") == before
    page.locator("[data-slot]").nth(1).tap()
    expect_slots(page, "T_ERO")
    act(page, "clear")
    expect_slots(page, "_____")
    act(page, "hint")
    expect_slots(page, "O____")


def test_a_keyboard_moves_the_same_tiles_and_p_pauses_a_word_with_no_p(page, clock):
    start(page).keyboard.type("tox")
    page.keyboard.press("Backspace")
    expect_slots(page, "T____")
    page.keyboard.press("p")
    expect(page.locator("[data-tile]")).to_have_count(0)
    page.keyboard.press("Escape")
    expect_slots(page, "T____")
    page.keyboard.type("orte")
    expect(page.locator("[data-score]")).to_have_text("1")


def test_p_is_a_tile_in_a_word_that_has_one(page, clock):
    start(page, "apple").keyboard.type("ppp")
    wait_for_moves(page, 3)
    expect_slots(page, "PP___")


@pytest.mark.parametrize("lost_replies", [set(), {1}, {2, 3}])
def test_no_quick_touch_is_lost_doubled_or_reordered_on_a_bad_line(phone_for, wire, clock, lost_replies):
    page = start(phone_for(wire.url), "daughter")
    tiles = dict(
        zip(page.locator("[data-tile]").all_inner_texts(), centres(page, "[data-tile]"), strict=True)
    )
    first_slot = centres(page, "[data-slot]")[0]
    touches = [*(tiles[letter] for letter in "TAUG"), first_slot, *(tiles[letter] for letter in "DHTER")]
    shown = ["T", "TA", "TAU", "TAUG", "AUG", "DAUG", "DAUGH", "DAUGHT", "DAUGHTE", "DAUGHTER"]
    wire.reset()
    wire.round_trip, wire.lost_replies = 0.4, lost_replies
    for touch, letters in zip(touches, shown, strict=True):
        page.touchscreen.tap(*touch)
        assert page.text_content("#slots").strip() == letters
        page.wait_for_timeout(90)
    expect(page.locator("[data-score]")).to_have_text("1")
    wait_for_moves(page, 1 + len(touches))
    assert wire.posts > max(lost_replies, default=0)


def test_at_zero_the_server_ends_the_run_and_the_summary_follows(page, clock):
    start(page).keyboard.type("otter")
    expect(page.locator("[data-score]")).to_have_text("1")
    clock.advance(seconds=67.5)
    act(page, "shuffle")
    wait_for_moves(page, 7)
    expect(page.locator("[data-clock]")).not_to_have_text("68")
    clock.advance(seconds=1)
    expect(page.locator("[data-answer]")).to_have_text("otter")
    expect(page.locator("#summary li")).to_have_count(2)
    page.locator("#summary [data-action=report]").tap()
    page.locator("#summary").get_by_text("Obscure").tap()
    expect(page.locator("#notice")).to_contain_text("Thank you")
    expect(page.locator("#summary li")).to_have_count(2)
    act(page, "next")
    expect(page.locator("[data-tile]")).to_have_count(5)


def test_the_devices_own_time_changes_nothing(page, clock):
    start(page).evaluate("Date.now = () => 0")
    clock.advance(seconds=20)
    act(page, "clear")
    wait_for_moves(page, 2)
    assert int(page.inner_text("[data-clock]")) <= 40


HIDE = """Object.defineProperty(document, "hidden", {value: true, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"))"""


def test_hiding_the_tab_pauses_even_as_the_game_is_resumed(page, clock):
    start(page).evaluate(HIDE)
    expect(page.locator("[data-tile]")).to_have_count(0)
    wait_for_moves(page, 2)
    page.evaluate(f"document.querySelector('[data-action=resume]').click(); {HIDE}")
    wait_for_moves(page, 4)
    expect(page.locator("[data-tile]")).to_have_count(0)


def test_leaving_the_game_pauses_it(page, clock):
    let_time_pass(start(page), clock, seconds=20)
    page.goto("/help/")
    wait_until(EntryRow.objects.filter(value__contains='"paused":true').exists)
    clock.advance(minutes=5)
    page.go_back()
    wait_until_ready(page)
    expect(page.locator("[data-clock]")).to_have_text("40")
    act(page, "resume")
    expect(page.locator("[data-tile]")).to_have_count(5)


@pytest.mark.parametrize("reloads", [False, True])
def test_a_word_and_a_pause_made_offline_count_minutes_later(phone_for, wire, clock, reloads):
    page = start(phone_for(wire.url))
    let_time_pass(page, clock, seconds=24)
    page.route("**/jumble/", lambda route: route.abort() if route.request.post_data else route.fallback())
    page.keyboard.type("otter")
    act(page, "pause")
    expect(page.locator("#connection")).to_contain_text("Moves made in time will count")
    shown = page.inner_text("[data-clock]")
    page.wait_for_timeout(1100)
    assert page.inner_text("[data-clock]") == shown
    clock.advance(minutes=5)
    if reloads:
        page.reload()
    page.unroute("**/jumble/")
    expect(page.locator("[data-score]")).to_have_text("1")
    expect(page.locator("[data-action=resume]")).to_be_visible()
    assert int(page.inner_text("[data-clock]")) == pytest.approx(int(shown) + 8, abs=1)


def test_a_reload_alone_gains_no_time(page, clock):
    let_time_pass(start(page), clock, seconds=20)
    page.reload()
    wait_for_moves(page, 3)
    assert page.inner_text("[data-clock]") == "40"


def test_a_hint_on_a_slow_line_does_not_spoil_the_letters_typed_behind_it(phone_for, wire, clock):
    page = start(phone_for(wire.url), "letter")
    wire.round_trip = 0.5
    page.keyboard.type("le?ter")
    expect(page.locator("[data-score]")).to_have_text("1")


def double_tap(page, selector):
    """The second tap comes after the reply to the first, and the page's timers wait for it."""
    [centre, *_], moves = centres(page, selector), int(page.get_attribute("#board", "data-moves"))
    expect(page.locator(".shield")).to_have_count(0)
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 1"))
    page.touchscreen.tap(*centre)
    wait_for_moves(page, moves + 1)
    page.touchscreen.tap(*centre)
    page.clock.resume()
    page.keyboard.press("Escape")
    expect(page.locator("[data-tile]")).to_have_count(0)
    return int(page.get_attribute("#board", "data-moves")) - moves - 1


@pytest.mark.parametrize("action", ["skip", "hint"])
def test_a_double_tap_on_what_costs_time_is_one_move(page, clock, action):
    assert double_tap(start(page), f"[data-action={action}]") == 1


def test_a_double_tap_on_a_words_last_tile_places_none_of_the_next(page, clock):
    start(page).keyboard.type("otte")
    wait_for_moves(page, 5)
    assert double_tap(page, "[data-letter=r]") == 1


def test_holding_enter_on_skip_skips_one_word(page, clock):
    start(page).focus("[data-action=skip]")
    for _ in range(3):
        page.keyboard.down("Enter")
        wait_for_moves(page, 2)
        page.wait_for_timeout(450)
    wait_for_moves(page, 2)


def test_the_hint_is_the_first_control_after_the_header(page, clock):
    start(page).focus("[data-action=options]")
    page.keyboard.press("Tab")
    expect(page.locator("[data-action=hint]")).to_be_focused()
