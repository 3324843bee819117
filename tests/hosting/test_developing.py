import shutil
import sys
from contextlib import suppress
from http.client import HTTPException

from tests.hosting.visitor import QUINTET, Visitor
from tests.server import ROOT, wait_until

MANAGE = """
import sys
from config.command import main

if sys.argv[1] == "serve":  # as a Server asks, with its port
    sys.argv[1:] = ["dev", sys.argv[3]]
main()
"""


def wait_for_change(visitor, file, text, shown):
    def is_shown():
        with suppress(OSError, HTTPException):
            if shown in visitor.get(QUINTET).text:
                return True
            # The reloader misses a change that is made before its first look.
            file.touch()
        return False

    file.write_text(text)
    wait_until(is_shown, shown)


def test_the_developers_server_reloads_shows_tracebacks_and_lets_nothing_be_cached(new_server, tmp_path):
    checkout = tmp_path / "checkout"
    for folder in ("config", "games", "lexicon", "static", "templates"):
        shutil.copytree(ROOT / folder, checkout / folder)
    (checkout / "manage.py").write_text(MANAGE)
    server = new_server(program=(sys.executable, checkout / "manage.py")).start()
    visitor = Visitor(server.url)

    assert visitor.guess("aaaaa").guesses == ["aaaaa"]
    assert "/setup/" in server.printed
    assert visitor.get("/static/js/quintet.js").headers["Cache-Control"] == "no-store"

    wait_for_change(visitor, checkout / "static/css/quintet.css", ".newly-written{}", ".newly-written")
    wait_for_change(
        visitor, checkout / "templates/quintet/board.html", "{% misspelt %}", "TemplateSyntaxError"
    )
