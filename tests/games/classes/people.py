"""A teacher and her pupils, who speak HTTP."""

import csv

from tests.forms import form_of
from tests.games.rooms.people import Host, Pupil
from tests.keys import sign_in
from tests.markup import find, text


class Teacher(Host):
    def __init__(self, name="", roster="", **options):
        super().__init__(kind="class", name=name, roster=roster, **options)

    def send(self, below, place=-1, **fields):
        """The page's own form, with these changes."""
        return self.post(below, **form_of(self.client.get(self.url + below), place) | fields)

    def set(self, *lists, games=("recall",), **fields):
        return self.send("next/", list=[each.token for each in lists], games=games, **fields)

    def change(self, number=1, **fields):
        games = self.room.heats.get(number=number).games
        return self.send(f"work/{number}/", place=1, **{"games": games} | fields)

    @property
    def cards(self):
        return {each.get("data-card"): text(each) for each in find(self.page("cards/"), "//*[@data-card]")}

    def pupil(self, name):
        """On a new device, by their card."""
        return Pupil(self.code, sign_in(self.cards[name]))

    def table(self):
        return list(csv.reader(self.page("gradebook/csv/").removeprefix("\ufeff").splitlines()))

    @property
    def marks(self):
        """Each pupil's row of the spreadsheet."""
        return {name: rest for name, *rest in self.table()[1:]}

    def merge(self, one, other):
        number = self.room.members.get(nickname=other).pk
        return self.post(f"{self.member_url(one)}merge/?with={number}")


def answer(pupil, marks, number=1, game="recall"):
    """Solves for each `k`, and skips for each `m`."""
    pupil.open(game, number)
    for mark in marks:
        pupil.solve() if mark == "k" else pupil.skip()
