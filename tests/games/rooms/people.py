"""A host and the members of a room, who speak HTTP."""

import re
from html import unescape

from django.test import Client

from games.backends import GAMES
from games.frame.outbox import LONGEST_BATCH
from games.frame.run import Run
from games.models import Room
from games.session.formats import FORMAT, decode
from lexicon.models import WordList
from tests.forms import form_of
from tests.player import Player
from tests.words import add_words, winning_moves

WORDS = ["otter", "lemon", "crane", "plumb", "vouch"]


def new_list(*spellings, language="en", title="Week 1", **fields):
    word_list = WordList.objects.create(title=title, slug=title, language=language)
    add_words(*spellings, word_list=word_list, language=language, **fields)
    return word_list


def attributes(html, name):
    return [unescape(value) for value in re.findall(rf'\b{name}="([^"]*)"', html)]


def link_in(html):
    return unescape(re.search(r'id="link"[^>]*>http://testserver([^<]*)', html)[1])


class Host:
    def __init__(self, language="en", client=None, **fields):
        self.client = client or Client()
        response = self.client.post(f"/{language}/rooms/new/", fields, follow=True)
        [self.code] = attributes(response.text, "data-code")
        self.url = f"/rooms/{self.code}/host/"

    @property
    def room(self):
        return Room.objects.get(code=self.code)

    def page(self, below=""):
        return self.client.get(self.url + below, follow=True).text

    def post(self, below="", **fields):
        return self.client.post(self.url + below, fields, follow=True)

    @property
    def players(self):
        return attributes(self.page(), "data-player")

    def begin(self, clock):
        self.post(begin=self.room.heat.number)
        clock.advance(seconds=5)

    def member_url(self, nickname):
        return f"members/{self.room.members.get(nickname=nickname).pk}/"

    def admit(self, *nicknames):
        pupils = [Pupil(self.code) for _ in nicknames]
        for pupil, nickname in zip(pupils, nicknames, strict=True):
            assert pupil.join(nickname).redirect_chain
        return pupils


class Pupil(Player):
    def __init__(self, code, client=None):
        self.client, self.code, self.url = client or Client(), code, f"/rooms/{code}/"

    def join(self, nickname=None):
        url = f"/join/{self.code.lower()}/"
        fields = {"nickname": nickname} if nickname else form_of(self.client.get(url))
        return self.client.post(url, fields, follow=True)

    @property
    def home(self):
        return self.page(f"/rooms/{self.code}/")

    def open(self, game, number=1):
        self.url = f"/rooms/{self.code}/{number}/{game}/"
        return self.look()

    def winning_moves(self):
        """Any move stores the run, which holds the word."""
        self.look()
        self.play("next" if self.board.phase == "revealed" else "resume")
        name, text = next(each for each in self.stored.items() if self._holds_board(*each))
        game = GAMES[name.split("/")[2]]
        return winning_moves(game, decode(name, FORMAT, text, Run[game.state_type]).state)

    def _holds_board(self, name, text):
        if not name.startswith("heat/"):
            return False
        run = decode(name, FORMAT, text, Run[GAMES[name.split("/")[2]].state_type])
        return (run.round, run.moves) == (self.board.round, self.board.moves)

    def solve(self, times=1):
        for _ in range(times):
            moves = self.winning_moves()
            for start in range(0, len(moves), LONGEST_BATCH):
                self.play(*moves[start : start + LONGEST_BATCH])
        return self.board

    def skip(self):
        self.winning_moves()
        return self.play("skip")
