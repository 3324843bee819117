"""No move that was shown as made is lost or doubled, and play resumes."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPException
from threading import Event

import psutil
import psycopg
import pytest

from tests.hosting.visitor import MISSES, QUINTET, Visitor, administrator_link
from tests.server import wait_until


def play_until(stop, visitor, confirmed):
    """Loses word after word, resending each move until it is confirmed, as the browser does."""
    while not stop.is_set():
        move = "guess:aaaaa" if visitor.board["phase"] == "playing" else "next"
        before = int(visitor.board["moves"])
        reply = wait_until(lambda move=move: attempt(visitor, move), "a move to be confirmed")
        assert (reply.board["verdict"], int(reply.board["moves"])) == ("accepted", before + 1)
        confirmed.append(move)


def attempt(visitor, move):
    try:
        reply = visitor.play(move)
    except (OSError, HTTPException):
        return None
    assert reply.status in (200, 503)
    return reply.status == 200 and reply


def play_through(server, fault):
    """People play before, during and after the fault. Then each has just the moves that they were shown."""
    players = {Visitor(server.url): [] for _ in range(4)}
    stop = Event()

    def let_each_make_more_moves():
        goals = [len(moves) + 3 for moves in players.values()]
        is_done = lambda: all(len(moves) >= goal for moves, goal in zip(players.values(), goals, strict=True))  # noqa: E731
        wait_until(lambda: is_done() or any(game.done() for game in games), "play to go on")

    for visitor in players:
        visitor.look()
    with ThreadPoolExecutor(len(players)) as pool:
        games = [pool.submit(play_until, stop, *player) for player in players.items()]
        try:
            let_each_make_more_moves()
            fault()
            let_each_make_more_moves()
        finally:
            stop.set()
    for game, (visitor, confirmed) in zip(games, players.items(), strict=True):
        game.result()
        assert int(visitor.look().board["moves"]) == len(confirmed)


def assert_moves_wait_for_the_database(server, visitor):
    reply = visitor.guess("bbbbb")
    assert (reply.status, server.health()) == (503, 503)
    assert "<h1" in reply.text
    assert reply.headers["Retry-After"]
    assert "503 for POST" in server.log
    assert 'File "' not in server.log


def assert_play_resumes(server, visitor):
    assert visitor.guess("bbbbb").guesses == ["aaaaa", "bbbbb"]
    assert server.health() == 200


def test_killing_the_server_mid_play_loses_and_doubles_nothing(server):
    def kill_and_start():
        server.kill()
        server.start()

    play_through(server, kill_and_start)


def test_a_database_crash_mid_play_loses_and_doubles_nothing(on_postgresql, cluster):
    def crash_and_start():
        cluster.crash()
        cluster.start()

    play_through(on_postgresql, crash_and_start)


def test_while_the_database_is_down_players_get_a_message(on_postgresql, cluster):
    visitor = Visitor(on_postgresql.url)
    visitor.guess("aaaaa")

    cluster.crash()
    try:
        assert_moves_wait_for_the_database(on_postgresql, visitor)
        link = administrator_link(on_postgresql)
        assert [visitor.get(path).status for path in (QUINTET, link)] == [503, 503]
        assert link not in on_postgresql.log
    finally:
        cluster.start()

    assert_play_resumes(on_postgresql, visitor)


def test_a_restart_of_the_database_between_two_moves_goes_unnoticed(on_postgresql, cluster):
    visitor = Visitor(on_postgresql.url)
    visitor.guess("aaaaa")

    cluster.crash()
    cluster.start()

    assert_play_resumes(on_postgresql, visitor)


def test_so_does_the_end_of_a_connection_that_has_only_just_answered(on_postgresql):
    visitor = Visitor(on_postgresql.url)
    with psycopg.connect(on_postgresql.environment["DATABASE_URL"], autocommit=True) as other:
        visitor.guess("aaaaa")

        other.execute("""SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity
                         WHERE datname = current_database() AND pid <> pg_backend_pid()""")

        assert_play_resumes(on_postgresql, visitor)


def test_while_postgresql_refuses_writes_players_get_a_message(on_postgresql, cluster):
    url = on_postgresql.environment["DATABASE_URL"]
    visitor = Visitor(on_postgresql.url)
    visitor.guess("aaaaa")

    cluster.refuse_writes(url)
    assert_moves_wait_for_the_database(on_postgresql, visitor)
    assert visitor.look().guesses == ["aaaaa"]

    cluster.refuse_writes(url, False)
    # The look opened a connection that can only read. The first write to fail on it replaces it.
    wait_until(lambda: on_postgresql.health() == 200, "a connection that can write")
    assert_play_resumes(on_postgresql, visitor)


@pytest.mark.skipif(not psutil.LINUX, reason="only Linux can limit the files of another process")
def test_while_sqlite_cannot_write_to_its_disk_players_get_a_message(new_server):
    server = new_server(workers=1).start()
    (worker,) = server.worker_processes()
    visitor = Visitor(server.url)
    visitor.guess("aaaaa")
    usual = worker.rlimit(psutil.RLIMIT_FSIZE)

    # Room for a few log lines, but not for one page of the database.
    worker.rlimit(psutil.RLIMIT_FSIZE, (2000, usual[1]))
    assert_moves_wait_for_the_database(server, visitor)

    worker.rlimit(psutil.RLIMIT_FSIZE, usual)
    assert_play_resumes(server, visitor)


def test_a_move_sent_many_times_at_once_counts_once(server):
    visitor = Visitor(server.url)
    fields = visitor.move_fields("guess:aaaaa")

    with ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(visitor.send, [fields] * 24))

    assert {(reply.board["verdict"], *reply.guesses) for reply in replies} == {("accepted", "aaaaa")}
    assert visitor.look().guesses == ["aaaaa"]


def test_different_guesses_sent_at_once_earn_no_free_guess(server):
    visitor = Visitor(server.url)
    rivals = [visitor.move_fields(f"guess:{word}") for word in MISSES]

    with ThreadPoolExecutor(len(rivals)) as pool:
        replies = list(pool.map(visitor.send, rivals))

    assert sorted(reply.board["verdict"] for reply in replies) == ["accepted"] + ["stale"] * 5
    assert {tuple(reply.guesses) for reply in replies} == {tuple(visitor.look().guesses)}


def test_a_starting_server_prunes_what_has_expired(new_server):
    server = new_server()
    with closing(sqlite3.connect(server.data_dir / "tinygames.sqlite3", isolation_level=None)) as database:
        database.execute("INSERT INTO games_session (key, expires) VALUES ('gone', '2001-01-01')")

        server.start()

        assert wait_until(lambda: not database.execute("SELECT 1 FROM games_session").fetchall(), "pruning")
