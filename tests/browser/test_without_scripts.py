import pytest
from playwright.sync_api import expect

from tests.browser.play import act, expect_slots, marks
from tests.words import add_words


@pytest.fixture
def page(phone):
    add_words("otter")
    return phone(java_script_enabled=False)


def test_quintet_has_a_text_field(page):
    page.goto("/en/quintet/")
    field = page.locator("[name=guess]")
    field.fill("cran")
    field.press("Enter")
    expect(page.locator("#notice")).to_have_text("A guess needs five letters.")
    expect(field).to_have_value("cran")
    act(page, "hint")
    expect(page.locator("#clue")).to_have_text("1 answer still fits.")
    field.fill("Otter")
    field.press("Enter")
    expect(page.locator("[data-answer]")).to_have_text("otter")
    act(page, "share")
    expect(page.locator("#share-grid")).to_contain_text("1/6")
    act(page, "next")
    expect(field).to_be_visible()
    assert marks(page) == ""


def test_jumble_posts_each_tile(page):
    page.goto("/en/jumble/")
    act(page, "start")
    act(page, "pause")
    act(page, "resume")
    for count, letter in enumerate("OTTE", start=1):
        page.locator("[data-tile]", has_text=letter).first.tap()
        expect_slots(page, "OTTE"[:count].ljust(5, "_"))
    page.locator("[data-tile]", has_text="R").tap()
    expect(page.locator("[data-score]")).to_have_text("1")


def test_hangman_posts_each_key(page):
    page.goto("/en/hangman/")
    page.tap("[data-key=t]")
    expect_slots(page, "_TT__")
