"""A player who speaks HTTP, as the browser's outbox does."""

import re
from functools import cached_property
from html import unescape

import lxml.html
from django.test import Client

from games.session.cookie import Player as PlayerCookie


class Board:
    """A page or a fragment."""

    def __init__(self, html):
        self.html = html
        opening = re.search(r'<div id="board"[^>]*>', html)
        assert opening, f"no board in: {html[-1500:]}"
        self.data = {
            name: unescape(value) for name, value in re.findall(r'data-(\w+)(?:="([^"]*)")?', opening[0])
        }
        self.round, self.moves = self.data["round"], int(self.data["moves"])
        self.phase, self.verdict, self.notice = (
            self.data["phase"],
            self.data["verdict"],
            self.data.get("notice"),
        )

    @cached_property
    def tree(self):
        return lxml.html.document_fromstring(self.html)

    def text_of(self, attribute):
        """Of the first element that has the attribute, such as `data-score` or `id="clue"`."""
        found = self.tree.xpath(f"//*[@{attribute}]")
        return found[0].text_content() if found else None

    @property
    def said(self):
        """What a screen reader is told."""
        return " ".join(self.text_of('id="say"').split())

    @property
    def answer(self):
        return self.text_of("data-answer")

    @property
    def score(self):
        return int(self.text_of("data-score"))

    @property
    def rows(self):
        """The marked rows, such as `AA--G`."""
        signs = {"green": "G", "amber": "A", "grey": "-"}
        marks = "".join(signs[mark] for mark in re.findall(r'data-mark="(\w+)"', self.html))
        return re.findall(".{5}", marks)

    @property
    def rack(self):
        """Each tile's letter, by its number."""
        return {tile.get("data-tile"): tile.get("data-letter") for tile in self.tree.xpath("//*[@data-tile]")}

    def taps_for(self, word):
        rack = self.rack
        tiles = {letter: [tile for tile in rack if rack[tile] == letter] for letter in word}
        return [f"place:{tiles[letter].pop()}" for letter in word]

    def form(self, *moves):
        return {"round": self.round, "first": self.moves, "move": list(moves)}


class Player:
    """One browser on the test's own database. `tab` opens another page in it."""

    def __init__(self, url="/en/quintet/", client=None, **settings):
        self.client = client or Client()
        if settings:
            self.client.post("/settings/", settings, follow=True)
        self.url = url
        self.look()

    def tab(self, url=None):
        return Player(url or self.url, self.client)

    def look(self):
        self.board = Board(self.page(self.url))
        self.action = re.search(r'hx-post="([^"]*)"', self.board.html)[1]
        return self.board

    def page(self, url):
        return self.client.get(url, follow=True).content.decode()

    def post(self, form):
        response = self.client.post(self.action, form, headers={"HX-Request": "true"})
        assert response.status_code == 200
        self.board = Board(response.content.decode())
        return self.board

    def play(self, *moves):
        return self.post(self.board.form(*moves))

    def guess(self, *words):
        return self.play(*(f"guess:{word}" for word in words))

    def lose(self):
        return self.guess(*["zzzzz"] * (6 - len(self.board.rows)))

    def spell(self, word):
        return self.play(*self.board.taps_for(word))

    @property
    def stored(self):
        # Imported late, so that `Board` can be used where Django is not set up.
        from games.models import EntryRow
        from games.session.devices import player_on

        cookies = {name: cookie.value for name, cookie in self.client.cookies.items()}
        player = player_on(PlayerCookie(cookies["player"]), cookies.get("as", ""), is_in_use=False)
        return dict(EntryRow.objects.filter(session=player.id).values_list("name", "value"))
