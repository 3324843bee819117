"""Asks axe what is wrong with a page."""

from axe_playwright_python.base import AXE_SCRIPT

WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
# The rules whose verdict can change with the theme, or with the length of a translation.
LOOKS = ["color-contrast", "link-in-text-block", "target-size", "scrollable-region-focusable"]
# Preloading would have axe itself add a style element, against the security policy.
RUN = """async runOnly => (await axe.run({runOnly, preload: false, resultTypes: ["violations"]})).violations
    .map(({id, nodes}) => [id, nodes.map(node => node.html.slice(0, 90))])"""


def violations(page, rules=WCAG):
    if not page.evaluate("'axe' in window"):
        # Playwright would take far longer to wrap and send so large a script.
        page.context.new_cdp_session(page).send("Runtime.evaluate", {"expression": f"{AXE_SCRIPT};0"})
    return page.evaluate(RUN, rules)


def violations_in_other_colours(page):
    """In the dark theme, then with high contrast too. Each is a class that changes only colours."""
    found = []
    for name in "dark", "high":
        page.evaluate("name => document.documentElement.classList.add(name)", name)
        found += violations(page, ["color-contrast", "link-in-text-block"])
    page.evaluate("document.documentElement.classList.remove('dark', 'high')")
    return found
