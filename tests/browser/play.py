"""What a player does and sees in the browser."""

from playwright.sync_api import expect

SIGNS = {"green": "G", "amber": "A", "grey": "-"}


def open_game(page, url="/en/quintet/"):
    page.goto(url)
    wait_until_ready(page)


def wait_until_ready(page):
    expect(page.locator("body[data-ready]")).to_be_attached()


def wait_for_moves(page, count):
    expect(page.locator("#board")).to_have_attribute("data-moves", str(count))


def wait_until_settled(page):
    """Until the server has confirmed every move."""
    page.wait_for_function("() => !document.cookie.includes('unsent=1')")


def tap_keys(page, keys):
    for key in keys:
        page.tap(f'[data-key="{key}"]')


def act(page, action):
    page.tap(f"[data-action={action}]")


def guess(page, *words):
    for word in words:
        marked = page.locator("[data-mark]").count()
        page.keyboard.type(word)
        page.keyboard.press("Enter")
        expect(page.locator("[data-mark]")).to_have_count(marked + 5)


def marks(page):
    names = page.locator("[data-mark]").evaluate_all("tiles => tiles.map(tile => tile.dataset.mark)")
    return "".join(SIGNS[name] for name in names)


def expect_row(page, number, letters):
    expect(page.locator("[data-row]").nth(number)).to_have_text(letters)


def expect_slots(page, letters):
    """With `_` for an empty place."""
    expect(page.locator("[data-slot]")).to_have_text([letter.strip("_") for letter in letters])


def tap_tiles(page, letters):
    for letter in letters:
        page.locator("[data-tile]", has_text=letter.upper()).first.tap()


def key_down(page, key, **options):
    """For keys that Playwright's US keyboard lacks. Returns whether the browser still gets the key."""
    script = """options => document.body.dispatchEvent(
        new KeyboardEvent("keydown", {bubbles: true, cancelable: true, ...options}))"""
    return page.evaluate(script, {"key": key, **options})


def choose_settings(page, *labels):
    page.goto("/settings/")
    for label in labels:
        page.get_by_label(label, exact=True).first.check()
    page.get_by_role("button", name="Save").tap()
    expect(page.get_by_role("status")).to_be_visible()


def choose_options(page, url, *labels):
    open_game(page, url)
    for label in labels:
        act(page, "options")
        with page.expect_navigation():
            press(page, label)
        wait_until_ready(page)


def follow(page, name):
    page.get_by_role("link", name=name).first.tap()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).tap()


def expect_text(page, text):
    expect(page.locator("main")).to_contain_text(text)
