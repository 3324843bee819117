"""What a phone fetches and how soon it can play, from a real server in Chromium."""

import sys
from itertools import cycle, islice
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from games.backends import GAMES
from tests.benchmarks.figures import Figures
from tests.browser.chromium import PHONE, find_chromium, launch
from tests.browser.wire import Wire
from tests.server import Server

VISITS = 7
# A variant has its family's script and styles.
FAMILIES = [slug for slug, game in GAMES.items() if slug == game.family]
SLOW_NETWORK = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 93_750}
# Playable is the first frame drawn after the game's script has begun to take input.
WHEN_PLAYABLE = """
window.playable = new Promise((resolve) => new MutationObserver(() => {
  if (document.body?.hasAttribute("data-ready")) requestAnimationFrame(() => resolve(performance.now()));
}).observe(document, {subtree: true, attributeFilter: ["data-ready"]}));
"""
LOADED = "performance.getEntriesByType('navigation')[0].loadEventEnd"
SENDING = "performance.getEntriesByName(document.getElementById('htmx-script').src)[0].responseEnd"


def slow_visit(browser, url, *moments):
    context = browser.new_context(**PHONE)
    page = context.new_page()
    page.add_init_script(WHEN_PLAYABLE)
    # A new window keeps both cores busy for a moment, with work of the browser's own.
    page.wait_for_timeout(500)
    tools = context.new_cdp_session(page)
    tools.send("Network.enable")
    tools.send("Network.emulateNetworkConditions", SLOW_NETWORK)
    tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.goto(url)
    milliseconds = [page.evaluate(moment) for moment in moments]
    context.close()
    return milliseconds


def speed(figures, browser, server):
    for game in FAMILIES:
        empty, playable, sending = [], [], []
        for _ in range(VISITS):
            empty += slow_visit(browser, f"{server.url}/healthz", LOADED)
            moments = slow_visit(browser, f"{server.url}/en/{game}/", "playable", SENDING)
            playable.append(moments[0])
            sending.append(moments[1])
        figures.show(f"{game}: playable when throttled", median(playable), "ms", at_most=700)
        figures.show(f"{game}: htmx has arrived", median(sending), "ms")
        name = f"{game}: playable against a near-empty page ({median(empty):.0f} ms)"
        figures.show(name, median(playable) / median(empty), "x", at_most=2)


def weight(figures, browser, server):
    for game in GAMES:
        with Wire(server.port) as wire, browser.new_context(**PHONE) as context:
            page = context.new_page()
            page.goto(f"{wire.url}/de/{game}/")
            page.evaluate("navigator.serviceWorker.ready")
            page.wait_for_timeout(1500)
            figures.show(
                f"{game}: a cold visit, with headers and the offline page", wire.received / 1000, "kB", 35
            )
            wire.reset()
            page.goto(f"{wire.url}/de/{game}/")
            page.wait_for_timeout(2500)
            figures.show(f"{game}: requests in a repeat visit", len(wire.paths), at_most=1)
            figures.show(
                f"{game}: the largest reply to a move", largest_reply(page, wire, game) / 1000, "kB", 2
            )


def largest_reply(page, wire, slug):
    """Over a word played to its end."""
    game = GAMES[slug]
    guesses = islice(cycle(["stein", "wucht", "blond", "pferd", "zebra", "quark"]), 20)
    moves = {
        "quintet": [[*(guess * 2)[: game.lengths[0]], "Enter"] for guess in guesses],
        "recall": ["hint", "skip"],
        "hangman": [[key] for key in "qxyjvwpfkzbgmcdhl"],
        "jumble": [["Enter"], *["hint"] * 9, "shuffle"],
    }
    sizes = []
    for move in moves[game.family]:
        if page.locator("#result").count():
            break
        wire.reset()
        with page.expect_response(lambda response: response.request.method == "POST") as reply:
            if isinstance(move, str):
                page.tap(f"[data-action={move}]")
            for key in move if isinstance(move, list) else ():
                page.keyboard.press(key)
        reply.value.finished()
        page.wait_for_timeout(100)
        sizes.append(wire.received)
    return max(sizes)


def main():
    figures = Figures()
    with TemporaryDirectory() as scratch, Server(scratch) as server, sync_playwright() as playwright:
        browser = launch(playwright, find_chromium() or sys.exit("This benchmark needs Chromium."))
        weight(figures, browser, server)
        speed(figures, browser, server)
    return figures.missed


if __name__ == "__main__":
    sys.exit(main())
