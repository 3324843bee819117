"""A class of 35 after 200 pieces of homework, against smaller ones, taking turns in one run."""

import re
import sqlite3
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from itertools import permutations
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from tests.benchmarks.bench_soak import megabytes
from tests.benchmarks.figures import Figures
from tests.forms import form_of
from tests.hosting.visitor import MISSES, Visitor
from tests.markup import find, texts
from tests.server import Server

PUPILS, ASSIGNMENTS, WORDS, LISTS = 35, 200, 50, 20
GAMES = ["hangman", "recall"]
THINGS = ["house", "garden", "window", "teacher", "river", "bread", "horse", "street"]
TURNS, RUSHES = 200, 5


def new_list(teacher, rng):
    """Through the editor: a paste, and then the preview's own form."""
    words = ["".join(rng.choice("bdlmnprst") + rng.choice("aeiou") for _ in range(4)) for _ in range(WORDS)]
    pasted = "\n".join(
        f"el {word} - the {one} by the {other}"
        for word, (one, other) in zip(words, permutations(THINGS, 2), strict=False)
    )
    preview = teacher.post("/es/lists/new/", {"pasted": pasted, "language": "es", "do": "check"})
    rows = {
        name: find(preview.text, f"//input[@name='{name}']/@value")
        for name in ("id", "shown", "article", "word", "forms", "note", "meaning")
    }
    assert len(rows["word"]) >= WORDS
    saved = teacher.post("/es/lists/new/", form_of(preview) | rows | {"do": "save"})
    return saved.headers["Location"].split("/")[-2]


class Class:
    """Its pupils have done all its homework but the last."""

    def __init__(self, server, teacher, lists):
        roster = "\n".join(f"Pupil {number}" for number in range(PUPILS))
        opened = teacher.post("/es/rooms/new/", {"kind": "class", "name": len(lists), "roster": roster})
        self.host_url = opened.headers["Location"]
        self.url = self.host_url.removesuffix("host/")
        for number, token in enumerate(lists):
            reply = teacher.post(f"{self.host_url}next/", {"list": token, "games": GAMES, "after": number})
            assert reply.status == 302, (reply.status, texts(reply.text, "//*[@role='alert']"))
        keys = re.findall(r"data-card[^>]*>([^<]*)", teacher.get(f"{self.host_url}cards/").text)
        self.pupils = [signed_in(server, key) for key in keys]
        assert len(self.pupils) == PUPILS
        with closing(sqlite3.connect(server.data_dir / "tinygames.sqlite3")) as database, database:
            database.execute(
                """INSERT INTO games_scoresheet (heat_id, member_id, game, marks, solved, points, is_late)
                SELECT heat.id, member.id, task.game, substr(?, 1, task.size), 0, 0, FALSE
                FROM games_room AS room JOIN games_member AS member ON member.room_id = room.id
                JOIN games_heat AS heat ON heat.room_id = room.id JOIN games_task AS task ON heat_id = heat.id
                WHERE room.code = ? AND heat.number < ?""",
                ["kkkhm" * WORDS, self.url.split("/")[2], len(lists)],
            )


def signed_in(server, key):
    visitor = Visitor(server.url)
    visitor.get("/me/sign-in/")
    assert visitor.post("/me/sign-in/", {"key": key}).status == 302
    return visitor


def milliseconds(request, *arguments):
    start = time.perf_counter()
    assert request(*arguments).status == 200
    return 1000 * (time.perf_counter() - start)


def in_turns(turns, *measures):
    """The median of each."""
    return map(median, zip(*([measure() for measure in measures] for _ in range(turns)), strict=True))


def a_move(visitor):
    if len(visitor.look().guesses) == len(MISSES):
        return milliseconds(visitor.play, "next")
    return milliseconds(visitor.guess, MISSES[int(visitor.board["moves"]) % (len(MISSES) + 1) % len(MISSES)])


def main(figures, server):
    teacher, rng = Visitor(server.url), Random(1)
    teacher.get("/es/lists/new/")
    lists = [new_list(teacher, rng) for _ in range(LISTS)] * (ASSIGNMENTS // LISTS)
    one, tenth, full = (
        Class(server, teacher, lists[:count]) for count in (1, ASSIGNMENTS // 10, ASSIGNMENTS)
    )

    few, many = in_turns(
        TURNS, *(partial(milliseconds, each.pupils[0].get, each.url) for each in (one, full))
    )
    figures.show("A pupil's page with one piece of homework", few, "ms")
    figures.show(f"A pupil's page with {ASSIGNMENTS}, against that", many / few, "x", at_most=2)

    books = (partial(milliseconds, teacher.get, f"{each.host_url}gradebook/") for each in (tenth, full))
    small, large = in_turns(15, *books)
    figures.show(f"The gradebook of {PUPILS} pupils by {ASSIGNMENTS}", large, "ms")
    figures.show("That against one with a tenth of the cells", large / small, "x", at_most=10)
    figures.show(
        "The hardest words of all of it", milliseconds(teacher.get, f"{full.host_url}hardest/"), "ms"
    )

    start, visits = time.perf_counter(), [(teacher, f"{full.host_url}gradebook/")]
    with ThreadPoolExecutor(PUPILS + 1) as pool:
        statuses = [
            status
            for below in ("", "results/", *(f"{number + 1}/recall/" for number in range(RUSHES - 2)))
            for status in pool.map(
                lambda visit: visit[0].get(visit[1]).status,
                visits + [(pupil, full.url + below) for pupil in full.pupils],
            )
        ]
    figures.show("The whole class opening a page at once", (time.perf_counter() - start) / RUSHES, "s")
    figures.show("Of those, not answered with a 200", len(statuses) - statuses.count(200), at_most=0)
    figures.show("All processes together, after that", megabytes(server), "MB", at_most=300)

    guest, pupil = in_turns(3 * TURNS, partial(a_move, Visitor(server.url)), partial(a_move, full.pupils[0]))
    figures.show("A guest's move", guest, "ms")
    figures.show("A signed-in move, against that", pupil / guest, "x", at_most=1.1)


if __name__ == "__main__":
    figures = Figures()
    with TemporaryDirectory() as scratch, Server(scratch) as server:
        main(figures, server)
    sys.exit(figures.missed)
