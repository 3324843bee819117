"""What a player does and sees, through Selenium. It reads the DOM, since WebKit's screenshots can lag."""

import time
from contextlib import suppress

from selenium.common import JavascriptException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By

PATIENCE = 30
# Storage outlives the page, so one look at the end of a test finds the faults of all its pages.
RECORD_FAULTS = """
    const record = (fault) => localStorage.faults = `${localStorage.faults ?? ""}${fault}\\n`;
    addEventListener("error", (event) => record(event.message));
    addEventListener("securitypolicyviolation", (event) => record(event.violatedDirective));
"""


class Phone:
    site = None

    def __init__(self, driver):
        self.driver = driver

    def start_afresh(self, site):
        self.site = site
        self.driver.get(f"{site}/help/")
        self.driver.delete_all_cookies()

    def open_game(self, path):
        self.driver.get(self.site + path)
        self.wait_until_ready()

    def wait_until_ready(self):
        self.expect_count("body[data-ready]", 1)
        self.driver.execute_script(RECORD_FAULTS)

    def faults(self):
        return self.read("localStorage.faults")

    def read(self, expression):
        return self.driver.execute_script(
            f"const all = (selector) => [...document.querySelectorAll(selector)]; return {expression}"
        )

    def expect(self, expression, wanted):
        deadline, found = time.monotonic() + PATIENCE, None
        while time.monotonic() < deadline:
            # The page may be reloading.
            with suppress(JavascriptException):
                if (found := self.read(expression)) == wanted:
                    return
            time.sleep(0.03)
        raise AssertionError(f"{expression} is {found!r}, not {wanted!r}")

    def expect_count(self, selector, count):
        self.expect(f"all({selector!r}).length", count)

    def expect_text(self, selector, text):
        """Of all that match, joined."""
        self.expect(f"all({selector!r}).map((each) => each.textContent.trim()).join('')", text)

    def find(self, selector):
        self.expect(f"all({selector!r}).length > 0", True)
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def tap(self, selector):
        self.expect_count("body.settling", 0)
        self.find(selector).click()

    def act(self, action):
        self.tap(f"[data-action={action}]")

    def tap_keys(self, keys):
        for key in keys:
            self.tap(f"[data-key={key}]")

    def tap_tiles(self, letters):
        for letter in letters:
            self.tap(f"[data-letter={letter}]:not([aria-disabled])")

    def type(self, text):
        ActionChains(self.driver).send_keys(text).perform()
