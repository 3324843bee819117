"""A host's oversight stops with a sentence, or does no harm."""

import secrets
import sqlite3
from contextlib import closing

import pytest

from tests.hosting.test_backups import succeeds
from tests.hosting.test_starting import only_sentence
from tests.hosting.visitor import Visitor
from tests.server import manage_after


def change_database(server, statement):
    with closing(sqlite3.connect(server.data_dir / "tinygames.sqlite3", isolation_level=None)) as database:
        database.execute(statement)


def refusal_to_serve(server):
    return only_sentence(server.run("serve", "--port", server.port))


def test_sqlite_waits_for_the_disk_at_each_commit(shared_server):
    ask = "from django.db import connection as c; print(c.cursor().execute('PRAGMA synchronous').fetchone())"
    assert succeeds(shared_server.run("shell", "--command", ask)).endswith("(2,)")


def test_after_a_move_to_postgresql_nothing_uses_the_file_left_behind_until_the_move_back(
    new_server, cluster
):
    server = new_server().start()
    visitor, url = Visitor(server.url), cluster.new_database()
    visitor.guess("aaaaa")
    server.stop()
    file = succeeds(server.run("backup"))
    server.environment["DATABASE_URL"] = url
    assert "has moved" in succeeds(server.run("restore", file))
    server.start()
    visitor.guess("bbbbb")
    latest = succeeds(server.run("backup"))

    del server.environment["DATABASE_URL"]
    for command in (["backup"], ["password_link"], ["load_words"], ["restore", file, "--replace"], ["serve"]):
        assert "is served from the PostgreSQL database" in only_sentence(server.run(*command))

    server.stop()
    succeeds(server.run("restore", latest, "--replace"))
    server.start()
    assert visitor.look().guesses == ["aaaaa", "bbbbb"]


def test_a_lost_secret_comes_back_from_the_database(server):
    visitor, file = Visitor(server.url), server.data_dir / "secret"
    visitor.guess("aaaaa")
    secret, saved = file.read_text(), visitor.get("/progress/backup/").text
    server.stop()
    file.unlink()

    server.start()

    assert file.read_text() == secret
    assert "The file holds" in Visitor(server.url).upload("/progress/restore/", "backup", saved).text


def test_a_start_without_the_secret_that_the_host_chose_stops(new_server):
    server = new_server(TINYGAMES_SECRET_KEY=secrets.token_urlsafe(48))
    server.start().stop()
    del server.environment["TINYGAMES_SECRET_KEY"]

    assert "TINYGAMES_SECRET_KEY, and none is set" in refusal_to_serve(server)


def test_a_start_stops_every_time_if_an_earlier_versions_secret_is_lost(new_server):
    server = new_server()
    change_database(server, "DROP TABLE secret")
    change_database(server, "INSERT INTO games_session (key, expires) VALUES ('someone', '2999-01-01')")
    (server.data_dir / "secret").unlink()

    for _ in range(2):
        assert "is missing" in refusal_to_serve(server)


@pytest.mark.parametrize("command", ["serve", "load_words", "migrate", "backup"])
def test_the_data_of_a_newer_version_is_refused(new_server, command):
    server = new_server()
    change_database(
        server, "INSERT INTO django_migrations VALUES (NULL, 'games', '9999_later', '2099-01-01')"
    )

    assert "newer version" in only_sentence(server.run(command))


def test_a_system_like_windows_is_told_what_it_needs(new_server):
    server = new_server(program=manage_after("sys.modules['resource'] = None"))
    assert "WSL" in refusal_to_serve(server)
