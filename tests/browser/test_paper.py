"""The sheets as Chromium prints them."""

import re
from itertools import islice, product

import pytest
from playwright.sync_api import expect

from lexicon.models import WordList
from tests.browser.play import follow
from tests.words import add_words


def list_of(count, meaning="a {}x"):
    word_list = WordList.objects.create(title="Week 3", slug="week", language="en")
    spellings = ("".join(letters) for letters in islice(product("bcdfg", repeat=3), count))
    for spelling in spellings:
        add_words(spelling, word_list=word_list, meaning=meaning.format(spelling))
    return word_list.get_absolute_url()


def pages(page, paper):
    return len(re.findall(rb"/Type /Page\b", page.pdf(format=paper)))


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_a_week_of_words_takes_a_page_for_each_sheet_version_and_key(phone, paper):
    page, counts = phone(java_script_enabled=False), {}
    page.goto(list_of(24))
    follow(page, "Print")
    for sheet in "Study sheet", "Word cards", "Written test", "Poster":
        follow(page, sheet)
        expect(page.get_by_role("heading", level=1)).to_have_text(sheet)
        counts[sheet] = pages(page, paper)
        follow(page, "Back")
    assert counts == {"Study sheet": 1, "Word cards": 2, "Written test": 4, "Poster": 1}


def test_the_dark_theme_prints_black_on_white_with_no_controls(phone):
    page = phone(color_scheme="dark")
    page.goto(list_of(2) + "print/test/")
    page.evaluate("() => { window.print = () => (document.title = 'printed') }")
    page.get_by_role("button", name="Print").tap()
    expect(page).to_have_title("printed")
    page.emulate_media(media="print")
    expect(page.locator("td").first).to_have_css("color", "rgb(0, 0, 0)")
    expect(page.locator("body")).to_have_css("background-color", "rgba(0, 0, 0, 0)")
    expect(page.locator("html")).to_have_css("color-scheme", "light")
    expect(page.locator("a:visible, button:visible")).to_have_count(0)


def test_a_test_of_25_wordy_meanings_fits_one_page(phone):
    page = phone()
    page.goto(list_of(25, "sagt man, wenn man jemanden sieht {}x") + "print/test/?only=a")
    assert pages(page, "A4") == 1
