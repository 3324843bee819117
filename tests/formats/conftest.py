"""Each module names its format's folder as `STORED`, and its `session.json` as `SESSION`."""

import sqlite3
from contextlib import closing

import pytest

from tests.hosting.visitor import Visitor
from tests.server import Server


@pytest.fixture(scope="module")
def server(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("format")
    with closing(sqlite3.connect(folder / "tinygames.sqlite3")) as database:
        database.executescript((request.module.STORED / "database.sql").read_text(encoding="utf-8"))
    with Server(folder, workers=1, TINYGAMES_SECRET_KEY=request.module.SESSION["secret"]) as server:
        yield server


@pytest.fixture
def player(request, server):
    player = Visitor(server.url)
    for name, value in request.module.SESSION["cookies"].items():
        player.cookies[name] = value
    return player
