"""Takes the README's picture on a real server: `python -m tests.browser.screenshots`."""

import sqlite3
from base64 import b64encode
from contextlib import closing
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.browser.chromium import PHONE, find_chromium, launch
from tests.browser.play import act, guess, open_game, wait_for_moves
from tests.server import ROOT, Server

SMALLER_PHONE = PHONE | {"viewport": {"width": 360, "height": 660}, "device_scale_factor": 2}
KEEP_ONE_WORD_EACH = """
    UPDATE lexicon_word SET status = 'retired'
    WHERE language || '/' || keys NOT IN ('en/otter', 'es/jardin', 'fr/etoile', 'de/wolke');
    UPDATE lexicon_edition SET stamp = 'picture' || language;
"""
STRIP = '<body style="margin:0;display:flex;gap:20px">{}</body>'
PICTURE = (
    '<img src="data:image/png;base64,{}" style="width:270px;border:5px solid #2b2140;border-radius:22px">'
)


def quintet(page):
    open_game(page, "/en/quintet/")
    guess(page, "crane", "tower")
    page.keyboard.type("ott")


def jumble(page):
    open_game(page, "/es/jumble/")
    act(page, "start")
    wait_for_moves(page, 1)
    page.keyboard.type("jar")
    wait_for_moves(page, 4)


def hangman(page):
    open_game(page, "/fr/hangman/")
    page.keyboard.type("easi")
    wait_for_moves(page, 4)


def recall(page):
    open_game(page, "/de/recall/")
    guess(page, "wolle")
    page.keyboard.type("wol")


def main():
    with TemporaryDirectory() as scratch, Server(scratch) as server, sync_playwright() as playwright:
        with closing(sqlite3.connect(server.data_dir / "tinygames.sqlite3")) as database:
            database.executescript(KEEP_ONE_WORD_EACH)
        browser, pictures = launch(playwright, find_chromium()), []
        for scene, locale, scheme in (
            (quintet, "en", "light"),
            (jumble, "es", "dark"),
            (hangman, "fr", "light"),
            (recall, "pt", "dark"),
        ):
            page = browser.new_page(
                base_url=server.url, color_scheme=scheme, **SMALLER_PHONE | {"locale": locale}
            )
            scene(page)
            pictures.append(PICTURE.format(b64encode(page.screenshot(animations="disabled")).decode()))
        page = browser.new_page(viewport={"width": 1180, "height": 505}, device_scale_factor=1.25)
        page.set_content(STRIP.format("".join(pictures)))
        page.screenshot(path=ROOT / "docs" / "phones.png", omit_background=True)


if __name__ == "__main__":
    main()
