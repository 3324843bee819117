from playwright.sync_api import expect

from lexicon.models import WordList
from tests.browser.play import expect_text, follow, press


def test_a_list_outlives_a_reload_at_every_step_until_it_is_saved(page):
    page.goto("/es/")
    follow(page, "Make a list")
    page.get_by_label("Type or paste your list").fill("la playa - beach\nqu3so - cheese")
    page.reload()
    press(page, "Preview")
    page.get_by_label("Word or phrase 2").fill("queso")
    page.reload()
    press(page, "Bring it back")
    page.get_by_label("Meaning 1").press("Enter")
    expect(page.get_by_label("Meaning 2")).to_be_focused()
    page.get_by_role("button", name="Save the list").first.click()
    expect_text(page, "Send this link")
    assert [word.keys for word in WordList.objects.get().words.order_by("pk")] == ["playa", "queso"]
    follow(page, "Make a list")
    expect(page.get_by_role("button", name="Bring it back")).to_be_hidden()
    expect(page.get_by_label("Type or paste your list")).to_be_empty()
