"""Whatever is held up, the rest is answered. Things are stopped outright, so no test needs a stopwatch."""

import re
import resource
import socket
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager

import psutil
import pytest

from config.serving.lanes import SLOW_WORK
from config.serving.relay import MOST_THREADS
from tests.hosting.visitor import MISSES, QUINTET, Visitor
from tests.server import MANAGE, wait_until


@contextmanager
def frozen(processes):
    for process in processes:
        process.suspend()
    try:
        yield
    finally:
        for process in processes:
            process.resume()


def clerks_for(server, lane):
    """Clerks start lane by lane."""
    lanes = [name for name, work in SLOW_WORK.items() for _ in range(work.clerks)]
    clerks = sorted(server.clerk_processes(), key=lambda clerk: clerk.pid)
    return [clerk for clerk, name in zip(clerks, lanes, strict=True) if name == lane]


@pytest.fixture
def pool():
    with ThreadPoolExecutor(40) as pool:
        yield pool


def test_moves_are_answered_while_all_slow_work_stands_still(shared_server, pool):
    finished = Visitor(shared_server.url)
    finished.guess(*MISSES)
    with frozen(shared_server.clerk_processes()):
        paths = ["/admin/login/", f"{QUINTET}coach/", "/progress/backup/"]
        slow = [pool.submit(finished.get, path) for path in paths]
        slow.append(pool.submit(finished.post, "/settings/", {"padding": "a" * 100_000}))

        assert Visitor(shared_server.url).guess("aaaaa").guesses == ["aaaaa"]
        assert not any(request.done() for request in slow)
    assert [request.result().status for request in slow] == [200, 200, 200, 302]


def test_waiting_passwords_hold_up_neither_staff_nor_the_coach(new_server, pool):
    server = new_server(workers=1).start()
    staff, stranger = Visitor(server.url), Visitor(server.url)
    staff.become_administrator(server)
    stranger.guess(*MISSES)
    with frozen(clerks_for(server, "passwords")):
        flood = [pool.submit(stranger.post, "/admin/login/", {}) for _ in range(30)]

        assert staff.get("/admin/").status == 200
        assert stranger.get(f"{QUINTET}coach/").status == 200
        assert not any(login.done() for login in flood)


def test_one_addresss_flood_of_logins_does_not_go_ahead_of_anothers_login(new_server, pool):
    server = new_server(workers=1, TINYGAMES_PROXIES="127.0.0.1").start()
    (worker,) = server.worker_processes()
    stranger = Visitor(server.url, headers={"X-Forwarded-For": "11.0.0.1"})
    teacher = Visitor(server.url, headers={"X-Forwarded-For": "11.0.0.2"})
    stranger.look(), teacher.look()

    def connections():
        return sum(each.status == psutil.CONN_ESTABLISHED for each in worker.net_connections())

    with frozen(clerks_for(server, "passwords")):
        wrong = {"username": "ada", "password": "wrong"}
        flood = [pool.submit(stranger.post, "/admin/login/", wrong) for _ in range(5)]
        wait_until(lambda: connections() == 5, "the flood")
        login = pool.submit(teacher.post, "/admin/login/", {})
        wait_until(lambda: connections() == 6, "the teacher")

    assert login.result().status == 200
    assert sum(each.done() for each in flood) < 3


def test_a_clerk_that_dies_is_replaced(new_server):
    server = new_server(workers=1).start()

    for clerk in server.clerk_processes():
        clerk.kill()

    assert Visitor(server.url).get("/admin/login/").status == 200
    assert "A clerk for staff ended" in server.log


def test_clerks_do_not_outlive_a_killed_server(new_server):
    server = new_server(workers=1).start()
    clerks = server.clerk_processes()

    server.process.kill()

    def has_ended(clerk):
        try:
            return clerk.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    assert wait_until(lambda: all(map(has_ended, clerks)), "the clerks' end")


def test_the_server_outlives_workers_that_are_killed_as_they_start(new_server):
    server = new_server(workers=1).start()

    for _ in range(3):
        (worker,) = wait_until(server.worker_processes, "a worker")
        worker.kill()
        wait_until(lambda worker=worker: not worker.is_running(), "its end")

    assert server.wait().health() == 200


@pytest.fixture
def locked_out(new_server):
    """A server of one worker, and a connection that holds its database's write lock."""
    server = new_server(workers=1)
    file = server.data_dir / "tinygames.sqlite3"
    server.environment["DATABASE_URL"] = f"sqlite:///{file}?timeout=60"
    server.start()
    with closing(sqlite3.connect(file)) as hog:
        hog.execute("BEGIN IMMEDIATE")
        yield server, hog


def test_a_move_that_waits_for_a_lock_holds_up_no_page(locked_out, pool):
    server, hog = locked_out
    mover = Visitor(server.url)
    move = pool.submit(mover.send, mover.move_fields("guess:aaaaa"))

    assert [Visitor(server.url).get("/help/").status for _ in range(5)] == [200] * 5
    assert not move.done()

    hog.rollback()
    assert move.result().guesses == ["aaaaa"]


def test_when_every_thread_waits_the_rest_are_told_so_and_static_files_are_served(locked_out, pool):
    server, hog = locked_out
    mover = Visitor(server.url)
    script = re.search(r'"(/static/[^"]*\.js)"', mover.look().text)[1]
    moves = [pool.submit(mover.send, mover.move_fields("guess:aaaaa")) for _ in range(MOST_THREADS + 4)]

    wait_until(lambda: sum(move.done() for move in moves) >= 4, "refusals")
    refusals = [move.result() for move in moves if move.done()]
    assert {(reply.status, reply.headers["Retry-After"]) for reply in refusals} == {(503, "5")}
    assert mover.get(script).status == 200

    hog.rollback()
    assert wait_until(lambda: all(move.done() for move in moves), "the moves that waited")
    assert mover.guess("aaaaa").guesses == ["aaaaa"]


@pytest.mark.skipif(sys.platform != "linux", reason="only on Linux are idle connections closed early")
@pytest.mark.parametrize(
    "begun",
    [
        b"",
        b"GET / HTTP/1.1\r\nHost: a",
        b"POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 99999\r\n\r\n" + b"a" * 20_000,
    ],
    ids=["idle", "slow head", "slow body"],
)
def test_more_connections_than_the_server_may_have_files_shut_nobody_out(new_server, begun):
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 4096)), hard))
    server = new_server(workers=1, program=("sh", "-c", 'ulimit -n 1024; exec "$@"', "sh", *MANAGE)).start()
    with ExitStack() as connections:
        for _ in range(2200):
            last = connections.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            last.sendall(begun)

        assert Visitor(server.url).guess("aaaaa").guesses == ["aaaaa"]

        # So it was not their time that ran out.
        last.setblocking(False)
        with pytest.raises(BlockingIOError):
            last.recv(1)
    assert server.log == ""
