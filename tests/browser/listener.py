"""A player with no screen, who has only the accessibility tree, the live regions and a keyboard."""

from playwright.sync_api import expect

from tests.browser.play import open_game

# Whatever is added to a live region, with each stretch in another language as `[es:sueño]`.
EAVESDROP = """
window.heard = [];
const spoken = (node) => {
  if (!node.tagName) return node.data;
  const text = [...node.childNodes].map(spoken).join("");
  return node.lang && node.lang !== document.documentElement.lang ? `[${node.lang}:${text}]` : text;
};
addEventListener("DOMContentLoaded", () => {
  for (const region of document.querySelectorAll("[aria-live], [role=status]")) {
    const listen = (changes) => changes.forEach((each) => heard.push(...[...each.addedNodes].map(spoken)));
    new MutationObserver(listen).observe(region, { childList: true });
  }
});
"""
UNHEARD = r"heard.join(' ').replace(/\s+/g, ' ').trim()"


class Listener:
    def __init__(self, page):
        self.page = page
        page.add_init_script(EAVESDROP)

    def open(self, url):
        open_game(self.page, url)

    def hear(self):
        """All that has been said since the last time, once there is something."""
        self.page.wait_for_function(f"() => {UNHEARD}")
        return self.page.evaluate(f"() => [{UNHEARD}, heard.splice(0)][0]")

    def press(self, key):
        self.page.keyboard.press(key)
        return self.hear()

    def dictate(self, text):
        """Text arrives with no key being pressed, as it does from a braille display too."""
        expect(self.field).to_be_focused()
        self.page.keyboard.insert_text(text)
        return self.press("Enter")

    @property
    def field(self):
        return self.page.get_by_role("textbox")

    def descriptions_in(self, code):
        """The names of more than a letter, given by a label, that would be spoken in that language."""
        names = self.page.locator(f"[aria-label]:lang({code})").evaluate_all(
            "all => all.map(each => each.getAttribute('aria-label'))"
        )
        return [name for name in names if len(name) > 1]
